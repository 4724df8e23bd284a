import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// A panel over the page. It keeps clear of the keyboard; its body scrolls and its buttons stay.
T.Popup {
    id: sheet

    default property alias items: body.items
    // Stays in sight above the buttons while the body scrolls.
    property alias summary: summary.items
    property alias buttons: footer.data
    // The most that the summary takes of the screen's height.
    property real summaryShare: 0.25
    property string title: ""
    property real preferredWidth: Theme.sheetWidth
    readonly property bool tight: Viewport.freeHeight < Theme.touch * 5

    function showTop() {
        body.contentY = 0;
    }
    function reveal(item: Item) {
        body.reveal(item);
    }
    function showTopOfSummary() {
        summary.contentY = 0;
    }

    parent: T.Overlay.overlay
    x: Viewport.x + Math.round((Viewport.width - width) / 2)
    y: Viewport.y + Math.round(Viewport.narrow ? Viewport.freeHeight - height - Viewport.margin : (Viewport.freeHeight - height) / 2)
    width: Math.min(preferredWidth, Viewport.width - 2 * Viewport.margin)
    height: Math.min(implicitHeight, Viewport.freeHeight - 2 * Viewport.margin)
    implicitHeight: contentHeight + topPadding + bottomPadding
    padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
    topPadding: Viewport.phone ? Theme.gap : Theme.gapMedium
    modal: true
    focus: true
    onAboutToShow: body.contentY = summary.contentY = 0

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Rectangle {
        radius: Theme.radiusLarge
        color: Theme.panel
        border.color: Theme.line
    }

    contentItem: ColumnBox {
        spacing: Theme.gap
        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title

        Shortcut {
            sequence: "Back"
            enabled: sheet.opened
            onActivated: sheet.close()
        }
        RowBox {
            visible: !sheet.tight

            Paragraph {
                leftPadding: Math.max(0, Math.max(sheet.padding, Theme.gapMedium) - sheet.leftPadding)
                text: sheet.title
                size: Theme.textLarge
                strong: true
                mayElide: true
                maximumLineCount: 2
                Accessible.role: Accessible.Heading
            }
            IconButton {
                objectName: "close-sheet"
                drawing: "close"
                text: qsTr("Close")
                onTapped: sheet.close()
            }
        }
        Scroller {
            id: body
            Box.fillWidth: true
            Box.fillHeight: true
        }
        Scroller {
            id: summary

            readonly property real share: Math.max(body.implicitHeight < Theme.touch * 2 ? 0.4 : 0, sheet.summaryShare)
            // For the title, the buttons and one field.
            readonly property real least: Theme.touch * 4.75

            Box.fillWidth: true
            Box.preferredHeight: Math.min(implicitHeight, Viewport.freeHeight * share, Math.max(0, Viewport.freeHeight - least))
            Box.topMargin: contentHeight > 0 && !Viewport.low ? Theme.gap : 0
            visible: !sheet.tight
            spacing: Theme.gapTiny
        }
        RowBox {
            id: footer
            Box.topMargin: sheet.tight ? 0 : Theme.gapTiny
            visible: children.length > 0
            spacing: Theme.gap
        }
    }
}
