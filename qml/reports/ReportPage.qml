import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property list<section> sections

    objectName: "report-page"

    ReportView {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        sections: page.sections
    }
}
