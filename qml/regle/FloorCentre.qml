import QtQuick
import Croupier
import Croupier.App

// The middle of the table: the clock, the pot, and what the croupier should keep in mind.
Rectangle {
    id: centre

    required property Table table
    readonly property regleView view: table.view
    property bool upright: false
    readonly property bool small: Viewport.phone || height < Theme.touch * 2.5
    readonly property bool banco: view.phase === "banco"

    radius: Math.min(Math.min(width, height) / 2, Theme.touch * 2)
    color: Viewport.phone ? Theme.none : Theme.well
    border.color: Viewport.phone ? Theme.none : Theme.hairline

    GridBox {
        anchors.centerIn: parent
        width: Math.min(implicitWidth, parent.width - (Viewport.phone ? 0 : centre.upright ? Theme.gapHuge : Theme.touch * 2))
        columns: centre.upright ? 1 : 3
        rowSpacing: Theme.gapHuge
        columnSpacing: Viewport.low ? Theme.gap : centre.small ? Theme.gapHuge : Theme.touch

        ClockPanel {
            Box.alignment: Qt.AlignCenter
            visible: centre.view.phase === "proposals"
            clocks: centre.table.clocks
            clockId: "round"
            upright: centre.upright
            diameter: centre.small ? Theme.touch : Math.min(Theme.touch * 4, Math.min(centre.width, centre.height) - Theme.gapHuge)
        }
        Label {
            Box.alignment: Qt.AlignCenter
            visible: centre.banco
            text: qsTr("Banco!")
            size: Viewport.low ? Theme.textLarge : centre.small ? Theme.textTitle : Theme.textFigure
            strong: true
            color: Theme.feltBrassInk
        }
        Pot {
            Box.alignment: Qt.AlignCenter
            chips: centre.view.pot
            small: centre.small
        }
        ColumnBox {
            Box.maximumWidth: Theme.touch * 9
            visible: !Viewport.phone && reminder.text !== "" && !(centre.upright && Viewport.cramped)
            spacing: Theme.gapTiny

            Heading {
                text: centre.view.phase === "proposals" ? qsTr("A new word must not fit") : ""
                horizontalAlignment: reminder.horizontalAlignment
            }
            Paragraph {
                id: reminder
                objectName: "reminder"
                visible: true
                text: {
                    if (centre.view.phase === "setup")
                        return qsTr("The pilot word opens the series. Everyone antes, and the clock starts.");
                    if (centre.banco)
                        return qsTr("%1 says that only a catch-all rule is left.").arg(centre.view.bancoCaller);
                    return centre.view.winningRules;
                }
                maximumLineCount: centre.upright ? (centre.height > Theme.touch * 14 ? 9 : 3) : centre.small ? 1 : 4
                mayElide: true
                horizontalAlignment: centre.upright ? Text.AlignHCenter : Text.AlignLeft
            }
        }
    }
}
