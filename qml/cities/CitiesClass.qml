pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A class's tables, among the steps of its lesson.
GatheringPage {
    id: page

    overline: qsTr("A Tale of Two Cities")
    busyRoom: !lesson.oneScreen

    steps: [
        Step {
            objectName: "pack"
            drawing: "export"
            text: qsTr("Teacher’s pack")
            onTapped: picker.askToSave(qsTr("pack") + ".pdf")
        },
        Step {
            objectName: "introduction"
            drawing: "book"
            text: qsTr("Introduction")
            onTapped: page.navigator.show("../cities/classes/IntroductionPage.qml", { lesson: lesson })
        },
        Step {
            objectName: "vote"
            drawing: "person"
            text: qsTr("Class vote")
            onTapped: page.navigator.show("../cities/classes/VotePage.qml", { lesson: lesson })
        }
    ]
    actions: [
        WideButton {
            objectName: "play"
            visible: lesson.oneScreen && !page.gathering.finished
            kind: Button.Brass
            drawing: "play"
            text: qsTr("Play")
            onTapped: {
                if (page.gathering.bell.unset || page.gathering.bell.stopped)
                    page.gathering.bell.playOn();
                page.navigator.shell.open(page.gathering.tableAt(0).gameId);
            }
        },
        WideButton {
            objectName: "debrief"
            iconOnly: Viewport.narrow && !page.gathering.finished
            kind: page.gathering.finished ? Button.Brass : Button.Outline
            drawing: "chart"
            text: qsTr("Debrief")
            onTapped: page.navigator.show("../cities/classes/DebriefPage.qml", { debriefing: lesson.debrief(), lesson: lesson })
        }
    ]
    entries: MenuEntry {
        name: "closing-sheet"
        drawing: "pencil"
        visible: lesson.paperTables.length > 0
        text: qsTr("Enter a table played on paper")
        onTriggered: paper.open()
    }

    component Step: WideButton {
        kind: Button.Ivory
        iconOnly: Viewport.narrow
    }

    Lesson {
        id: lesson
        gathering: page.gathering
    }
    PickSheet {
        id: paper
        title: qsTr("Which table?")
        candidates: lesson.paperTables
        onPicked: pick => page.navigator.show("../cities/ClosingPage.qml", { table: page.gathering.tableAt(pick.key) })
    }
    FilePicker {
        id: picker
        objectName: "pack-out"
        platform: page.navigator.shell.platform
        onPicked: files => lesson.printPack(files[0])
    }
}
