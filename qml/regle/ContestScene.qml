pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Betting and the showdown. On a tablet everybody keeps their place in the ring; a phone lists those who have a word.
GridBox {
    id: scene

    required property Table table
    required property regleView view
    readonly property regleOffers offers: table.offers
    readonly property bool showdown: view.phase === "showdown"
    readonly property bool inRows: !Viewport.phone && Viewport.landscape
    readonly property bool inColumns: !Viewport.phone && !inRows
    readonly property int gap: Viewport.phone ? Theme.gap : Theme.gapMedium
    readonly property int half: Math.ceil(view.tiles.length / 2)
    readonly property real ringWidth: Math.min(Theme.touch * 7, (width - gap * (half - 1)) / half)
    // In columns, each place has the height that it had while words were proposed. Idle ones give way to a taller card.
    readonly property real placeHeight: inColumns ? Math.min(Theme.touch * 6, scroller.height / half - Theme.gap) : 0
    // A showdown's large cards fit on one side of the table only.
    readonly property bool denseRows: half > 4 || (showdown && (view.facing || half > 3 || Theme.textScale > 1))
    readonly property bool dense: Viewport.phone || (inRows ? denseRows : half > (showdown ? 3 : Theme.textScale > 1 ? 4 : 5))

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
            small: !scene.inRows || scene.showdown
        }
        Button {
            objectName: "compare"
            Box.alignment: Qt.AlignCenter
            visible: scene.view.hasBuiltRules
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
        property bool nearSide: false

        Box.alignment: Qt.AlignCenter
        Box.fillHeight: scene.inColumns
        Box.preferredWidth: Theme.touch
        Box.maximumWidth: scene.inRows ? columns * (scene.ringWidth + scene.gap) - scene.gap : scene.width
        visible: tiles.length > 0
        columns: Math.max(1, scene.inRows ? tiles.length : Viewport.low ? Math.floor(scroller.width / (Theme.touch * 4.6)) : 1)
        rowSpacing: Theme.gap
        columnSpacing: scene.gap

        Repeater {
            model: Rows {
                source: side.tiles
            }

            Item {
                id: place

                required property tileView view

                Box.fillWidth: true
                Box.fillHeight: !scene.inColumns || !card.hasBid
                Box.preferredWidth: Theme.touch
                implicitHeight: Math.max(card.implicitHeight, card.hasBid ? scene.placeHeight : 0)

                ContenderCard {
                    id: card
                    y: side.nearSide && scene.inRows ? place.height - height : 0
                    width: place.width
                    height: hasBid ? place.height : implicitHeight
                    view: place.view
                    table: scene.table
                    showdown: scene.showdown
                    buildable: scene.view.adviser.language !== ""
                    dense: scene.dense
                    mostLines: Viewport.phone || !dense || scene.half < 3 ? 6 : Theme.textScale > 1 || !scene.inRows ? 1 : 2
                    wordBeside: dense && (!scene.inRows || width > Theme.touch * 6)
                    ruleSize: !dense ? Theme.textLarge : Viewport.phone || scene.half > 3 ? Theme.textSmall : Theme.textBody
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
                : scene.inColumns ? scene.half * (scene.placeHeight + Theme.gap) - Theme.gap : 0
            columns: Viewport.phone || scene.inRows ? 1 : 2
            rowSpacing: Theme.gapTiny
            columnSpacing: scene.gap

            Side {
                tiles: Viewport.phone ? scene.view.contest : scene.view.side(!scene.inRows)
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
                tiles: Viewport.phone ? [] : scene.view.side(scene.inRows)
                nearSide: true
            }
        }
        GridBox {
            visible: bench.count > 0
            columns: Math.max(1, Math.min(bench.count, Math.floor(scroller.width / (Theme.touch * 3))))
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                id: bench

                model: Rows {
                    source: Viewport.phone ? scene.view.bench : []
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
