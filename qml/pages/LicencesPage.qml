pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What Croupier contains that others have made.
Page {
    id: page

    objectName: "licences-page"
    title: qsTr("Third parties’ licences")

    ScrollList {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.sheetWidth, parent.width - 2 * Viewport.margin)
        height: parent.height - 2 * y
        clip: true
        spacing: Theme.gap

        model: Rows {
            source: page.navigator.shell.licences
        }
        delegate: Button {
            required property int index
            required property licence view

            objectName: "licence-" + index
            width: ListView.view.width
            alignLeft: true
            mayElide: true
            text: view.name
            onTapped: {
                licence.title = view.name;
                terms.text = view.text;
                licence.open();
            }
        }
    }
    Sheet {
        id: licence
        preferredWidth: Theme.readingWidth

        Paragraph {
            id: terms
            size: Theme.textSmall
        }
    }
}
