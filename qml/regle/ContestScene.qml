pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Betting and the showdown. While they bet on a tablet, everybody keeps their place in the ring. Otherwise those who
// have a word take the room, and the others sit beneath.
GridBox {
    id: scene

    required property Table table
    required property regleView view
    readonly property regleOffers offers: table.offers
    readonly property bool showdown: view.phase === "showdown"
    readonly property bool ringed: !Viewport.phone && !showdown
    readonly property bool inRows: ringed && Viewport.landscape
    readonly property bool inColumns: ringed && !Viewport.landscape
    readonly property bool spread: !Viewport.phone && showdown
    readonly property int mostAbreast: {
        const least = view.contest.length > 6 ? 4.6 : Viewport.landscape ? 5 : 7;
        return Math.max(1, Math.floor(width / (Theme.touch * least)));
    }
    readonly property int spreadRows: Math.ceil(view.contest.length / mostAbreast)
    readonly property int gap: Viewport.phone ? Theme.gap : Theme.gapMedium
    readonly property int half: Math.ceil(view.tiles.length / 2)
    readonly property real ringWidth: Math.min(Theme.touch * 7, (width - gap * (half - 1)) / half)
    // In columns, each place has the height that it had while words were proposed. Idle ones give way to a taller card.
    readonly property real placeHeight: !Viewport.landscape ? Math.min(Theme.touch * 6, scroller.height / half - Theme.gap) : 0

    columns: Viewport.low ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    columnSpacing: Theme.gap
    // The round can end under a sheet: by a phone's entry, or an undo.
    onVisibleChanged: {
        for (const sheet of [ruleSheets, raiseSheet, battleSheet])
            sheet.close();
    }

    component Middle: GridBox {
        Box.alignment: Qt.AlignCenter
        Box.fillWidth: Viewport.narrow
        Box.fillHeight: false
        columns: Viewport.low ? 1 : 3
        columnSpacing: Viewport.narrow ? Theme.gap : Theme.gapHuge

        Pot {
            Box.alignment: Qt.AlignCenter
            chips: scene.view.pot
            small: !scene.inRows || scene.height < Theme.touch * 11
        }
        Button {
            objectName: "compare"
            Box.alignment: Qt.AlignCenter
            visible: scene.view.hasCheckedRules
            browses: true
            iconOnly: Viewport.narrow
            drawing: "regle/scales"
            text: Viewport.phone ? qsTr("Compare") : qsTr("Compare in the dictionary")
            onTapped: ruleSheets.compare()
        }
        Button {
            objectName: "battle"
            Box.alignment: Qt.AlignCenter
            visible: scene.offers.battle.shown && !scene.table.readOnly
            whyNot: scene.offers.battle.whyNot
            kind: Button.Brass
            text: Viewport.phone ? qsTr("Battle") : qsTr("Too close to call: battle")
            onTapped: scene.offers.battle.complete ? scene.table.take(scene.offers.battle) : (battleSheet.get() as BattleSheet).ask()
        }
    }
    component Side: GridBox {
        id: side

        required property list<tileView> tiles
        required property bool ring
        property bool nearSide: false
        // None of the rest follows the phase, so that a hidden side is not laid out again.
        readonly property bool shown: ring === scene.ringed
        readonly property bool inRows: ring && Viewport.landscape
        readonly property bool inColumns: ring && !Viewport.landscape
        readonly property bool spread: !ring && !Viewport.phone
        readonly property bool dense: {
            // Larger text has taller lines, and more of them.
            const cardHeight = Theme.touch * 7 * Theme.textScale * Theme.textScale;
            if (spread)
                return scene.view.contest.length > 6 || scene.height < scene.spreadRows * cardHeight;
            return Viewport.phone || scene.half > (inRows || Theme.textScale > 1 ? 4 : 5);
        }

        Box.alignment: Qt.AlignCenter
        Box.fillHeight: side.inColumns || side.spread
        Box.preferredWidth: Theme.touch
        Box.maximumWidth: side.inRows ? columns * (scene.ringWidth + scene.gap) - scene.gap : scene.width
        visible: shown && tiles.length > 0
        columns: Math.max(1, side.inRows ? tiles.length : side.spread ? Math.ceil(tiles.length / Math.max(1, scene.spreadRows))
            : Viewport.low ? Math.floor(scroller.width / (Theme.touch * 4.6)) : 1)
        rowSpacing: Theme.gap
        columnSpacing: scene.gap

        Repeater {
            model: Rows {
                // Hidden cards are kept as they are, since making them again would take several frames.
                Binding on source {
                    when: side.shown
                    value: side.tiles
                    restoreMode: Binding.RestoreNone
                }
            }

            Item {
                id: place

                required property tileView view

                Box.fillWidth: true
                Box.fillHeight: !side.inColumns || !card.hasBid
                Box.preferredWidth: Theme.touch
                implicitHeight: Math.max(card.implicitHeight, card.hasBid && side.inColumns ? scene.placeHeight : 0)

                ContenderCard {
                    id: card
                    y: side.nearSide && side.inRows ? place.height - height : 0
                    width: place.width
                    height: hasBid ? place.height : implicitHeight
                    view: place.view
                    table: scene.table
                    showdown: side.spread || (Viewport.phone && scene.showdown)
                    buildable: scene.view.adviser.language !== ""
                    dense: side.dense
                    mostLines: Viewport.phone || !dense || scene.view.contest.length < 5 ? 6
                        : Theme.textScale > 1 || side.inColumns ? 1 : 2
                    wordBeside: dense && (Viewport.phone || side.inColumns || width > Theme.touch * 6)
                    ruleSize: Viewport.phone || (dense && width < Theme.touch * 6) ? Theme.textSmall
                        : dense ? Theme.textLarge : width > Theme.touch * 6 ? Theme.textTitle : Theme.textLarge
                    onRaiseWanted: (raiseSheet.get() as RaiseSheet).askFor(view.seat)
                    onRuleWanted: build => ruleSheets.askFor(view.seat, build)
                }
            }
        }
    }

    Middle {
        visible: !scene.inRows
    }
    Scroller {
        id: scroller
        objectName: "contest"
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0
        // The places follow its height, so its height must not follow them.
        implicitHeight: 0
        centred: !Viewport.phone
        holdsTheTable: true
        spacing: scene.gap

        GridBox {
            Box.minimumHeight: scene.inRows ? scroller.height - Theme.strokeBold
                : scene.spread ? Math.min(scene.spreadRows * Theme.touch * 10, scroller.height - benchRoom.implicitHeight - 2 * scene.gap)
                : scene.inColumns ? scene.half * (scene.placeHeight + Theme.gap) - Theme.gap : 0
            columns: scene.inColumns ? 2 : 1
            rowSpacing: Theme.gapTiny
            columnSpacing: scene.gap

            Side {
                ring: false
                tiles: scene.view.contest
            }
            Side {
                ring: true
                tiles: Viewport.landscape ? scene.view.firstSide : scene.view.secondSide
            }
            Rectangle {
                Box.fillWidth: true
                Box.fillHeight: true
                implicitHeight: middle.implicitHeight
                visible: scene.inRows
                radius: Math.min(height / 2, Theme.touch)
                color: Theme.well

                Middle {
                    id: middle
                    anchors.centerIn: parent
                }
            }
            Side {
                ring: true
                tiles: Viewport.landscape ? scene.view.secondSide : scene.view.firstSide
                nearSide: true
            }
        }
        GridBox {
            id: benchRoom
            visible: !scene.ringed && bench.count > 0
            columns: Math.max(1, Math.min(bench.count, Math.floor(scroller.width / (Theme.touch * 3))))
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                id: bench

                model: Rows {
                    Binding on source {
                        when: !scene.ringed
                        value: scene.view.bench
                        restoreMode: Binding.RestoreNone
                    }
                }

                PlayerTile {
                    tableOffers: scene.offers
                    Box.fillWidth: true
                    Box.preferredWidth: Theme.touch
                    Box.preferredHeight: Theme.touch * Theme.textScale
                    small: true
                }
            }
        }
    }

    RuleSheets {
        id: ruleSheets
        table: scene.table
    }
    Lazy {
        id: raiseSheet

        RaiseSheet {
            table: scene.table
        }
    }
    Lazy {
        id: battleSheet

        BattleSheet {
            table: scene.table
            offer: scene.offers.battle
        }
    }
}
