pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The debrief, as the host steers it. The displays of shared tables show what this page shows.
Page {
    id: page

    required property Debriefing debriefing
    // Null for a rehearsal.
    property Lesson lesson: null
    readonly property bool asking: report.section.id === "questions"

    objectName: "report-page"
    overline: debriefing.projected ? qsTr("Debrief · also on the display") : qsTr("Debrief")
    title: debriefing.title

    Component.onCompleted: debriefing.project(report.section)
    onVisibleChanged: {
        if (visible)
            debriefing.project(report.section);
    }
    Component.onDestruction: debriefing?.stopProjecting()

    tools: [
        Tool {
            objectName: "debrief-scope"
            visible: page.debriefing.scopes.length > 0
            drawing: "down"
            text: qsTr("Tables")
            onTapped: scopes.open()
        },
        Tool {
            objectName: "debrief-against"
            visible: page.debriefing.rivals.length > 0
            drawing: "swap"
            text: qsTr("Compare")
            onTapped: rivals.open()
        },
        Tool {
            objectName: "hide-names"
            kind: page.debriefing.hidesNames ? Button.Brass : Button.Bare
            drawing: page.debriefing.hidesNames ? "check" : "person"
            text: qsTr("Hide names")
            Accessible.role: Accessible.CheckBox
            Accessible.checkable: true
            Accessible.checked: page.debriefing.hidesNames
            onTapped: page.debriefing.hidesNames = !page.debriefing.hidesNames
        },
        Tool {
            objectName: "handout"
            drawing: "export"
            text: qsTr("Handout")
            onTapped: picker.askToSave(qsTr("handout") + ".pdf")
        }
    ]

    component Step: WideButton {
        Box.preferredHeight: Math.max(implicitHeight, Theme.touch)
        iconOnly: Viewport.phone && page.asking
    }
    component Tool: Button {
        kind: Button.Bare
        iconOnly: Viewport.width < Theme.readingWidth + Theme.touch * 5 || Theme.textScale > 1
    }

    ColumnBox {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        spacing: Theme.gap

        ReportView {
            id: report
            Box.preferredHeight: 0
            sections: page.debriefing.sections
            onSectionChanged: page.debriefing.project(section)
        }
        RowBox {
            Box.fillHeight: false
            spacing: Theme.gap

            Step {
                objectName: "what-if"
                visible: page.debriefing.replayable
                drawing: "restart"
                text: qsTr("What if?")
                onTapped: page.navigator.show("../cities/classes/WhatIfPage.qml", {
                    lab: page.debriefing.whatIf(),
                    debriefing: page.debriefing
                })
            }
            Step {
                objectName: "notes"
                visible: page.asking && notes.explanation !== ""
                drawing: "book"
                text: qsTr("Notes")
                onTapped: notes.open()
            }
            Step {
                objectName: "own-questions"
                visible: page.asking
                drawing: "pencil"
                text: qsTr("Your own questions")
                onTapped: questions.open()
            }
            Step {
                objectName: "vote"
                visible: page.lesson?.gathering?.inClass ?? false
                drawing: "person"
                text: qsTr("Vote again")
                onTapped: page.navigator.show("../cities/classes/VotePage.qml", { lesson: page.lesson })
            }
        }
    }
    PickSheet {
        id: notes
        title: qsTr("Notes")
        explanation: page.asking ? page.debriefing.notes[report.step] ?? "" : ""
    }
    QuestionsSheet {
        id: questions
        debriefing: page.debriefing
    }
    PickSheet {
        id: scopes
        title: qsTr("Over which tables?")
        candidates: page.debriefing.scopes
        onPicked: pick => page.debriefing.scope = pick.key
    }
    PickSheet {
        id: rivals
        title: qsTr("Against which class?")
        candidates: page.debriefing.rivals
        onPicked: pick => {
            page.debriefing.rival = pick.key;
            report.turnTo(pick.key > 0 ? "against" : "outcome");
        }
    }
    FilePicker {
        id: picker
        platform: page.navigator.shell.platform
        onPicked: files => page.debriefing.printTo(files[0])
    }
}
