pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The debrief, as the host steers it. The displays of shared tables show what this page shows.
Page {
    id: page

    required property Debriefing debriefing

    objectName: "report-page"
    overline: debriefing.projected ? qsTr("Debrief · also on the display") : qsTr("Debrief")
    title: debriefing.title

    Component.onCompleted: debriefing.project(report.section)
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

    component Tool: Button {
        kind: Button.Bare
        iconOnly: Viewport.width < Theme.pageWidth
    }

    ReportView {
        id: report
        anchors.fill: parent
        anchors.margins: Viewport.margin
        sections: page.debriefing.sections
        onSectionChanged: page.debriefing.project(section)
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
