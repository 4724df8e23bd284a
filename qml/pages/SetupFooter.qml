import QtQuick
import Croupier
import Croupier.App

// Under a set-up: how it stands, and the button that goes on.
Rectangle {
    id: footer

    property alias summary: summary.text
    property alias action: button.text
    property alias ready: button.enabled

    signal tapped

    anchors.bottom: parent.bottom
    width: parent.width
    height: visible ? row.implicitHeight + 2 * (Viewport.low ? Theme.gapTiny : Theme.gap) : 0
    visible: !Viewport.cramped || !Viewport.phone
    color: Theme.rail

    RowBox {
        id: row
        anchors.centerIn: parent
        width: Math.min(Theme.pageWidth, parent.width - 2 * Theme.gapMedium)
        spacing: Theme.gapMedium

        Paragraph {
            id: summary
            objectName: "setup-summary"
            visible: true
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
            color: Theme.feltSoftInk
            horizontalAlignment: Viewport.narrow ? Text.AlignLeft : Text.AlignRight
        }
        WideButton {
            id: button
            objectName: "start"
            Box.fillWidth: false
            Box.preferredWidth: Math.max(implicitWidth, Theme.touch * (Viewport.narrow ? 3 : 5))
            kind: Button.Brass
            size: Viewport.narrow ? Theme.textBody : Theme.textLarge
            onTapped: footer.tapped()
        }
    }
}
