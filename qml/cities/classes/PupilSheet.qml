pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Moves one pupil of a deal: to another table, city, colour or bank.
Sheet {
    id: sheet

    required property Dealer dealer
    property string pupilId: ""
    property dealtPupil nobody
    readonly property dealtPupil pupil: Array.from(dealer.pupils).find(each => each.pupilId === pupilId) ?? nobody

    function askFor(id: string) {
        pupilId = id;
        open();
    }

    title: pupil.name

    buttons: [
        WideButton {
            objectName: "remove-pupil"
            text: qsTr("Take off the list")
            onTapped: {
                sheet.close();
                sheet.dealer.removePupil(sheet.pupilId);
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
                selected: index === sheet.pupil.table
                text: view.name
                onTapped: sheet.dealer.move(sheet.pupilId, index, sheet.pupil.post)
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
                selected: view.key === sheet.pupil.post
                text: view.name
                onTapped: sheet.dealer.move(sheet.pupilId, sheet.pupil.table, view.key)
            }
        }
    }
}
