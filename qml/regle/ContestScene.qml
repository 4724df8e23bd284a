pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Betting and the showdown: a card for each word in play, in the order in which the table hears them.
GridBox {
    id: scene

    required property Table table
    required property regleView view
    readonly property regleOffers offers: table.offers
    readonly property bool showdown: view.phase === "showdown"
    readonly property int count: view.contest.length
    readonly property int gap: Viewport.phone ? Theme.gap : Theme.gapMedium
    readonly property int mostAcross: Math.max(1, Math.floor(scroller.width / (Theme.touch * 4.6)))
    readonly property int across: Math.max(1, Math.ceil(count / Math.max(1, Math.ceil(count / mostAcross))))

    columns: Viewport.low ? 2 : 1
    rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
    columnSpacing: Theme.gap
    // The round can end under a sheet: by a phone's entry, or an undo.
    onVisibleChanged: {
        for (const sheet of [ruleSheets, raiseSheet, battleSheet])
            sheet.close();
    }

    GridBox {
        Box.alignment: Qt.AlignCenter
        Box.fillWidth: Viewport.narrow
        Box.fillHeight: false
        columns: Viewport.low ? 1 : 3
        columnSpacing: Viewport.narrow ? Theme.gap : Theme.gapHuge

        Pot {
            Box.alignment: Qt.AlignCenter
            chips: scene.view.pot
            small: Viewport.phone || scene.count > scene.mostAcross * (Viewport.landscape ? 1 : 3)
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
            visible: scene.offers.battle.shown
            enabled: scene.offers.battle.live
            kind: Button.Brass
            text: Viewport.phone ? qsTr("Battle") : qsTr("Too close to call: battle")
            onTapped: scene.offers.battle.complete ? scene.table.take(scene.offers.battle) : (battleSheet.get() as BattleSheet).ask()
        }
    }
    Scroller {
        id: scroller
        objectName: "contest"
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredHeight: 0
        centred: !Viewport.phone
        holdsTheTable: true
        spacing: scene.gap

        GridBox {
            Box.alignment: Qt.AlignHCenter
            Box.maximumWidth: scene.across * Theme.touch * 8
            columns: scene.across
            rowSpacing: scene.gap
            columnSpacing: scene.gap

            Repeater {
                model: Rows {
                    source: scene.view.contest
                }

                ContenderCard {
                    Box.fillWidth: true
                    Box.fillHeight: true
                    Box.preferredWidth: Theme.touch
                    table: scene.table
                    showdown: scene.showdown
                    buildable: scene.view.adviser.language !== ""
                    dense: Viewport.phone || scene.count > (Viewport.landscape ? scene.mostAcross : 2 * scene.mostAcross)
                    onRaiseWanted: (raiseSheet.get() as RaiseSheet).ask(offers.raise)
                    onRuleWanted: build => ruleSheets.askFor(view.rule, offers.stateRule, build)
                }
            }
        }
        GridBox {
            Box.alignment: Qt.AlignHCenter
            Box.maximumWidth: columns * Theme.touch * 4
            visible: bench.count > 0
            columns: Math.max(1, Math.min(bench.count, Math.floor(scroller.width / (Theme.touch * 3))))
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                id: bench

                model: Rows {
                    source: scene.view.bench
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
