import QtQuick
import Croupier
import Croupier.App

// A link, as a QR code for another device.
Sheet {
    id: sheet

    property string link: ""
    property alias explanation: explanation.text

    buttons: [
        WideButton {
            objectName: "copy-link"
            text: qsTr("Copy the link")
            onTapped: {
                Files.copyText(sheet.link);
                sheet.close();
            }
        },
        WideButton {
            objectName: "open-link"
            text: qsTr("Open it here")
            onTapped: Files.openLink(sheet.link)
        }
    ]

    GridBox {
        columns: Viewport.low ? 2 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        QrCode {
            id: code
            objectName: "qr-code"
            Box.alignment: Qt.AlignCenter
            implicitWidth: Math.min(sheet.availableWidth, Viewport.height - Theme.touch * (Viewport.low ? 3.2 : 6))
            implicitHeight: implicitWidth
            visible: valid
            text: sheet.link
        }
        Paragraph {
            id: explanation
            visible: code.valid
            color: Theme.feltSoftInk
        }
        Paragraph {
            visible: !code.valid
            text: qsTr("No QR code can be made for this link. Copy it, or open it here.")
        }
    }
}
