pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// An evening's standings and results, and the page that they are sent round as.
Page {
    id: page

    required property Evening evening

    objectName: "evening-summary"
    title: evening?.title ?? ""
    Component.onCompleted: report.sections = evening.report()

    tools: Button {
        objectName: "save-page"
        kind: Button.Bare
        iconOnly: Viewport.narrow
        drawing: "export"
        text: qsTr("Save as a page (PDF)")
        onTapped: picker.askToSave(page.evening.fileName())
    }

    Connections {
        target: page.evening

        function onPlayed() {
            report.sections = page.evening.report();
        }
    }
    ReportView {
        id: report

        anchors.fill: parent
        anchors.margins: Viewport.margin
        sections: []
    }
    FilePicker {
        id: picker

        platform: page.navigator.shell.platform
        title: qsTr("Export")
        onPicked: files => page.evening.printTo(files[0])
    }
}
