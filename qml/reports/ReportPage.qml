import QtQuick
import Croupier

Page {
    id: page

    required property var sections

    objectName: "report-page"

    ReportView {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        sections: page.sections
    }
}
