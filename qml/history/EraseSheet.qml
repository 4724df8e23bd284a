pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Before somebody is erased: every text that holds their name, each with a tick.
ConfirmSheet {
    id: sheet

    required property People people

    explanation: qsTr("Their games stay, under a neutral label. The name goes from this device, and from any that restores its backup. Files that you exported keep it. This cannot be undone.")
    action: qsTr("Erase")

    Heading {
        visible: texts.count > 0
        text: qsTr("Replace the name in these texts")
    }
    Repeater {
        id: texts

        model: Rows {
            source: sheet.people.mentions
        }

        ColumnBox {
            id: mention

            required property pick view

            spacing: 0

            NameTick {
                objectName: "mention-" + mention.view.key
                ticked: mention.view.selected
                shrinks: false
                text: mention.view.detail
                Accessible.description: mention.view.name
                onTapped: sheet.people.toggleMention(mention.view.key)
            }
            Paragraph {
                padding: Theme.gapTiny
                text: mention.view.name
            }
        }
    }
}
