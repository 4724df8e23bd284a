pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The series, above whichever scene the phase calls for.
GameView {
    id: game

    readonly property string phase: view.phase
    readonly property bool contested: phase === "betting" || phase === "showdown"
    // The latest view that had a contest; null before the first.
    property var contestView: null
    // What stands in for both the floor and the contest, if anything.
    readonly property Component scene: {
        if (phase === "battle" || phase === "counter_banco")
            return trial;
        return phase === "finished" ? result : null;
    }

    function slideChips() {
        const spot = seat => seat === 0 ? "pot" : "seat-" + seat;
        for (const slide of view.slides)
            slides.run(spot(slide.from), spot(slide.to));
    }

    onViewChanged: {
        if (view.contest.length > 0)
            contestView = view;
    }

    menu: [
        MenuEntry {
            name: "leave"
            drawing: "leave"
            enabled: game.view.mayLeave.length > 0
            text: qsTr("A player leaves")
            onTriggered: (leaveSheet.get() as PickSheet).open()
        },
        MenuEntry {
            name: "adjust"
            drawing: "swap"
            enabled: game.view.canAdjust
            text: qsTr("Adjust chips")
            onTriggered: game.table.editor.compose({ do: "adjust" })
        },
        MenuEntry {
            name: "void"
            drawing: "ban"
            enabled: game.view.canVoid
            text: qsTr("Void this round")
            onTriggered: game.table.submit({ do: "void_round" })
        }
    ]

    Connections {
        target: game.table

        function onPlayed() {
            game.slideChips();
        }
    }

    ColumnLayout {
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
            open: game.phase === "proposals"
            warns: game.view.winningRules !== ""
        }
        // These two are only hidden in turn, since making ten tiles again would take several frames.
        FloorScene {
            id: floor
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            visible: game.scene === null && !game.contested
            focus: visible
            table: game.table
            view: game.view
        }
        Slot {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            visible: game.contested
            focus: visible
            component: game.contestView ? contest : null
        }
        Slot {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            visible: game.scene !== null
            focus: visible
            component: game.scene
        }
    }
    Slides {
        id: slides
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
            view: game.view
        }
    }
    Component {
        id: result

        ResultView {
            table: game.table
            navigator: game.navigator
        }
    }

    Lazy {
        id: leaveSheet

        PickSheet {
            title: qsTr("Who is leaving?")
            explanation: qsTr("They keep their chips, but can no longer win.")
            candidates: game.view.mayLeave
            onPicked: seat => game.table.submit({ do: "leave", player: seat })
        }
    }
}
