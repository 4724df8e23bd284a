pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The series, above whichever scene the phase calls for.
GameView {
    id: game

    readonly property regleView view: table.view
    readonly property regleOffers offers: table.offers
    readonly property string phase: view.phase
    readonly property bool contested: phase === "betting" || phase === "showdown"
    // The latest view that had a contest.
    property regleView contestView
    readonly property bool hadContest: contestView.contest.length > 0
    // What stands in for both the floor and the contest, if anything.
    readonly property Component scene: {
        if (phase === "battle" || phase === "counter_banco")
            return trial;
        return phase === "finished" ? result : null;
    }

    reseat: offers.reseat
    tool: view.adviser.language !== "" && !Viewport.phone ? lookUpTool : null
    onViewChanged: {
        if (view.contest.length > 0)
            contestView = view;
    }

    menu: [
        MenuEntry {
            name: "look-up"
            visible: game.view.adviser.language !== ""
            drawing: "search"
            text: qsTr("Look a word up")
            onTriggered: (lookUp.get() as LookUpSheet).ask()
        },
        MenuEntry {
            name: "missed"
            visible: seriesSheets.mayLookBack
            drawing: "book"
            text: qsTr("What did we miss?")
            onTriggered: seriesSheets.showMissed()
        },
        MenuEntry {
            name: "picture"
            visible: game.phase !== "setup"
            drawing: "share"
            text: qsTr("Save the series as a picture")
            onTriggered: seriesSheets.savePicture()
        },
        MenuEntry {
            offer: game.offers.join
            drawing: "plus"
            onTriggered: game.table.editor.compose(offer)
        },
        MenuEntry {
            offer: game.offers.leave
            drawing: "leave"
            onTriggered: (leaveSheet.get() as PickSheet).open()
        },
        MenuEntry {
            offer: game.offers.adjust
            drawing: "swap"
            onTriggered: game.table.editor.compose(offer)
        },
        MenuEntry {
            offer: game.offers.voidRound
            drawing: "ban"
            onTriggered: game.table.take(offer)
        }
    ]

    ColumnBox {
        id: layout
        anchors.fill: parent
        anchors.margins: Viewport.low ? Theme.gapTiny : Viewport.phone ? Theme.gap : Theme.gapMedium
        anchors.leftMargin: Viewport.margin
        anchors.rightMargin: Viewport.margin
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

        SeriesStrip {
            visible: game.phase !== "setup" && !Viewport.cramped && !(Viewport.low && !floor.visible)
            table: game.table
            series: game.view.series
            line: game.view.seriesLine
            open: game.phase === "proposals"
            warns: game.view.winningRules !== "" && !game.table.finished
            onSeriesWanted: seriesSheets.showSeries()
            onRulesWanted: (forbidden.get() as Sheet).open()
        }
        // These two are only hidden in turn, since making ten tiles again would take several frames.
        FloorScene {
            id: floor
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            visible: game.scene === null && !game.contested
            focus: visible
            table: game.table
            onMissedWanted: seriesSheets.showMissed()
        }
        Slot {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            visible: game.contested
            focus: visible
            component: game.hadContest ? contest : null
        }
        Slot {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            visible: game.scene !== null
            focus: visible
            component: game.scene
        }
    }
    Slides {
        table: game.table
        moves: game.view.slides
        stage: layout
    }

    Component {
        id: contest

        ContestScene {
            table: game.table
            view: game.contestView
        }
    }
    Component {
        id: trial

        TrialScene {
            table: game.table
        }
    }
    Component {
        id: result

        ResultView {
            table: game.table
            navigator: game.navigator

            GridBox {
                columns: Viewport.phone ? 1 : 2
                rowSpacing: Theme.gap
                columnSpacing: Theme.gap

                WideButton {
                    objectName: "save-picture"
                    drawing: "share"
                    text: qsTr("Save a picture")
                    onTapped: seriesSheets.savePicture()
                }
                WideButton {
                    objectName: "missed-at-end"
                    visible: seriesSheets.mayLookBack
                    text: qsTr("What did we miss?")
                    onTapped: seriesSheets.showMissed()
                }
            }
        }
    }
    Component {
        id: lookUpTool

        Button {
            objectName: "look-up"
            kind: Button.Bare
            iconOnly: !Viewport.landscape
            drawing: "search"
            text: qsTr("Dictionary")
            onTapped: (lookUp.get() as LookUpSheet).ask()
        }
    }

    SeriesSheets {
        id: seriesSheets
        table: game.table
        shell: game.navigator.shell
    }
    Lazy {
        id: lookUp

        LookUpSheet {
            table: game.table
        }
    }
    Lazy {
        id: forbidden

        Sheet {
            title: qsTr("A new word must not fit")

            ForbiddenRules {
                table: game.table
                forbidden: game.view.forbidden
                columns: 1
            }
        }
    }
    Lazy {
        id: leaveSheet

        PickSheet {
            title: game.offers.leave.next.question
            explanation: qsTr("They keep their chips, but can no longer win.")
            candidates: game.offers.leave.next.choices
            onPicked: pick => game.table.take(game.offers.leave.given(pick.value))
        }
    }
}
