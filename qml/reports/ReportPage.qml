import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property Table table

    objectName: "report-page"
    overline: table.gameName

    ReportView {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        sections: page.table.view && page.table.report()
    }
}
