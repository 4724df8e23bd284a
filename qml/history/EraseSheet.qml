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
                text: mention.view.name
                onTapped: sheet.people.toggleMention(mention.view.key)
            }
            // The button shows only the start of a long text, which may not be where the name is.
            Paragraph {
                text: Texts.joined([mention.view.name.length > 24 ? mention.view.name : "", mention.view.detail], "\n")
                size: Theme.textSmall
                color: Theme.feltSoftInk
            }
        }
    }
}
