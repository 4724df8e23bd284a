import QtQuick
import Croupier
import Croupier.App

// The game's main choices and what it says of this table; then the other options, folded away.
ColumnBox {
    id: options

    required property NewGame newGame
    required property Navigator navigator

    Box.fillHeight: false
    spacing: Theme.gapMedium

    Slot {
        readonly property bool present: String(options.newGame.screen) !== ""

        Box.fillWidth: true
        implicitHeight: item?.implicitHeight ?? 0
        visible: present
        component: present ? Qt.createComponent(options.newGame.screen) : null
        initialProperties: ({ newGame: options.newGame, navigator: options.navigator })
    }
    FormView {
        form: options.newGame.featured
    }
    Heading {
        text: options.newGame.preferencesTitle
    }
    FormView {
        form: options.newGame.preferences
    }
    Rectangle {
        Box.fillWidth: true
        implicitHeight: notes.implicitHeight + 2 * Theme.gapLarge
        visible: options.newGame.notes.length > 0
        radius: Theme.radius
        color: Theme.well

        ColumnBox {
            id: notes
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.gapLarge
            spacing: Theme.gap

            Heading {
                text: qsTr("For this table")
            }
            Paragraph {
                objectName: "setup-notes"
                text: Texts.joined(options.newGame.notes, "\n")
                lineHeight: Theme.proseLeading
            }
        }
    }
    FoldedOptions {
        newGame: options.newGame
    }
}
