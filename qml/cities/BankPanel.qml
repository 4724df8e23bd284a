import QtQuick
import Croupier
import Croupier.App

// The game's bank, its clock and its lap count.
GridBox {
    id: panel

    required property Desk desk
    property bool upright: true
    readonly property citiesView view: desk.view

    columns: upright ? 1 : Viewport.low ? 2 : 4
    rowSpacing: Viewport.phone ? Theme.gap : Theme.gapLarge
    columnSpacing: Theme.gapLarge

    ClockPanel {
        Box.alignment: Qt.AlignCenter
        visible: panel.view.timed
        clocks: panel.desk.table.clocks
        clockId: "game"
        guarded: true
        diameter: panel.upright ? Theme.touch * 3.2 : Theme.touch
        onBellWanted: panel.desk.bellWanted()
    }
    Label {
        objectName: "lap"
        Box.fillWidth: true
        text: panel.desk.table.stage
        size: Theme.textLarge
        strong: true
        shrinks: true
        horizontalAlignment: Text.AlignHCenter
    }
    Tappable {
        objectName: "account-bank"
        browses: true
        Box.fillWidth: true
        padding: Theme.gapTiny
        text: qsTr("Bank") + ", " + qsTr("Statement")
        onTapped: panel.desk.showAccount(panel.desk.bank)

        background: Card {
            raised: false
            color: Theme.well
            edge: Theme.line
        }

        contentItem: ColumnBox {
            spacing: 0

            Drawing {
                Box.alignment: Qt.AlignCenter
                Box.margins: Theme.gapTiny
                visible: panel.upright
                name: "bank"
                size: Theme.touch
                color: Theme.feltBrassInk
            }
            Label {
                Box.alignment: Qt.AlignCenter
                text: qsTr("Bank")
                strong: true
            }
            Paragraph {
                text: Texts.joined([qsTr("%1 in play").arg(panel.view.paidOut), panel.upright ? panel.view.banker : ""], "\n")
                size: Theme.textSmall
                maximumLineCount: 4
                mayElide: true
                horizontalAlignment: Text.AlignHCenter
                color: Theme.feltSoftInk
            }
        }
    }
    WideButton {
        objectName: "debrief"
        browses: true
        horizontalPadding: Theme.gap
        drawing: "chart"
        text: qsTr("Debrief")
        onTapped: panel.desk.debriefWanted()
    }
}
