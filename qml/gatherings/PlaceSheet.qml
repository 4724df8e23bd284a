pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Moves one person of a deal: to another table, or to another post.
Sheet {
    id: sheet

    required property Dealer dealer
    property string personId: ""
    property dealtGuest nobody
    readonly property dealtGuest guest: Array.from(dealer.guests).find(each => each.personId === personId) ?? nobody

    function askFor(id: string) {
        personId = id;
        open();
    }

    title: guest.name
    preferredWidth: Theme.readingWidth

    buttons: [
        WideButton {
            objectName: "remove-pupil"
            text: qsTr("Take off the list")
            onTapped: {
                sheet.close();
                sheet.dealer.remove(sheet.personId);
            }
        },
        WideButton {
            objectName: "pupil-done"
            kind: Button.Brass
            text: qsTr("Done")
            onTapped: sheet.close()
        }
    ]

    Flow {
        Box.fillWidth: true
        visible: sheet.dealer.tables.length > 1
        spacing: Theme.gap

        Repeater {
            model: Rows {
                source: sheet.dealer.tables
            }

            Choice {
                required property int index
                required property dealtTable view

                objectName: "to-table-" + index
                selected: index === sheet.guest.table
                text: view.name
                onTapped: sheet.dealer.move(sheet.personId, index, sheet.guest.post)
            }
        }
    }
    Heading {
        text: qsTr("Their place")
    }
    GridBox {
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: Rows {
                source: sheet.dealer.posts
            }

            Choice {
                required property pick view

                objectName: "to-post-" + view.key
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                selected: view.key === sheet.guest.post
                text: view.name
                onTapped: sheet.dealer.move(sheet.personId, sheet.guest.table, view.key)
            }
        }
    }
}
