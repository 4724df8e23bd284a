import QtQuick
import Croupier
import Croupier.App

// Shown in place of the app when its database cannot be opened.
Window {
    id: window

    required property string message
    required property string folder
    required property int retryCode

    visible: true
    width: Theme.sheetWidth
    height: Viewport.minimumSide
    title: "Croupier"
    color: Theme.felt

    Scroller {
        anchors.fill: parent
        padding: Theme.gapHuge
        centred: true

        Paragraph {
            text: qsTr("Croupier cannot open its games")
            size: Theme.textTitle
            strong: true
        }
        Note {
            text: window.message
        }
        Paragraph {
            text: window.folder
            color: Theme.feltSoftInk
        }
        Button {
            Layout.alignment: Qt.AlignRight
            kind: Button.Brass
            text: qsTr("Try again")
            onTapped: Qt.exit(window.retryCode)
        }
    }
}
