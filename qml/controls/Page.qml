import QtQuick
import Croupier
import Croupier.App

// A screen, under a bar with Back, a title and its own tools.
FocusScope {
    id: page

    required property Navigator navigator
    default property alias items: body.data
    property alias tools: tools.data
    property string title: ""
    property string overline: ""
    property bool barVisible: true
    // It is at a step of its own, from which Back goes to the one before.
    property bool stepsBack: false

    signal steppedBack

    function goBack() {
        if (stepsBack)
            steppedBack();
        else
            navigator.back();
    }

    Rectangle {
        id: bar
        z: 1
        width: parent.width
        height: visible ? Math.max(Viewport.phone ? Theme.touch : Theme.touchLarge + Theme.gapTiny, row.implicitHeight) : 0
        visible: page.barVisible
        color: Theme.rail

        RowBox {
            id: row
            anchors.fill: parent
            anchors.leftMargin: Viewport.phone ? 0 : Theme.gap
            anchors.rightMargin: anchors.leftMargin
            spacing: Viewport.phone ? 0 : Theme.gap

            IconButton {
                objectName: "back"
                drawing: "back"
                text: qsTr("Back")
                onTapped: page.goBack()
            }
            ColumnBox {
                // Room for the accent of a capital.
                spacing: Theme.gapTiny

                Heading {
                    visible: text !== "" && !Viewport.phone
                    text: page.overline
                }
                Paragraph {
                    objectName: "title"
                    text: page.title
                    size: Viewport.phone ? Math.min(Theme.textBody, Theme.iconSmall) : Theme.textLarge
                    strong: true
                    mayElide: true
                    maximumLineCount: Viewport.narrow ? 2 : 1
                    // The bar keeps its height whatever the title, so that the table below never moves.
                    Box.preferredHeight: Viewport.phone ? Theme.touch : implicitHeight
                    wrapMode: Viewport.phone || Viewport.narrow ? Text.Wrap : Text.NoWrap
                    fontSizeMode: Viewport.phone ? Text.Fit : Viewport.narrow ? Text.FixedSize : Text.HorizontalFit
                    Accessible.role: Accessible.Heading
                }
            }
            RowBox {
                id: tools
                Box.fillWidth: false
                spacing: row.spacing
            }
        }
    }
    Item {
        id: body
        anchors.fill: parent
        anchors.topMargin: bar.height
    }
}
