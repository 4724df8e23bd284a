import QtQuick
import Croupier
import Croupier.App

// A player and their score. A tap gives them the trick.
Tappable {
    id: tile

    required property scoreView view
    required property bool hasPowers
    readonly property bool tall: height >= Theme.touch * 3.5 * Theme.textScale
    readonly property int inset: Viewport.phone ? Theme.gap : Theme.gapMedium

    signal powerWanted

    objectName: "seat-" + view.seat
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    Box.minimumHeight: Theme.touch
    text: Texts.joined([view.name, qsTr("%n pt(s)", "", view.score), view.duties, view.detail, qsTr("Wins the trick")])

    background: Card {}

    component Line: Label {
        Box.fillWidth: true
        Box.preferredHeight: Math.ceil(size * Theme.proseLeading)
        shrinks: true
        mayElide: true
    }

    Rectangle {
        id: band
        x: Theme.strokeBold
        y: x
        width: Viewport.phone ? Theme.touch : Theme.touch * 1.75
        height: tile.height - 2 * y
        radius: Theme.radius - x
        color: Badges.colour(tile.view.seat)

        Column {
            anchors.centerIn: parent
            width: parent.width - Theme.gapTiny
            spacing: Viewport.phone ? 0 : Theme.gapTiny

            Drawing {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: !Viewport.phone || !duties.text.includes("\n")
                name: Badges.mark(tile.view.seat)
                size: Viewport.phone ? Theme.icon : Theme.touch - Theme.gapTiny
                color: Theme.card
            }
            Label {
                id: duties
                objectName: "duties-" + tile.view.seat
                width: parent.width
                visible: text !== ""
                text: tile.view.duties.replace(" · ", "\n")
                size: Viewport.phone ? Theme.textFloor + Theme.stroke : Theme.textBody
                strong: true
                shrinks: true
                horizontalAlignment: Text.AlignHCenter
                color: Theme.card
            }
        }
    }
    GridBox {
        x: band.width + tile.inset
        y: Math.round((tile.height - height) / 2)
        width: tile.width - x - (power.visible && !tile.tall ? power.width + tile.inset + Theme.gapTiny : tile.inset)
        columns: tile.tall ? 1 : 2
        rowSpacing: 0

        ColumnBox {
            spacing: 0

            Line {
                text: tile.view.name
                size: Viewport.phone ? Theme.textBody : Theme.textTitle
                shrinks: false
                strong: true
                horizontalAlignment: tile.tall ? Text.AlignHCenter : Text.AlignLeft
                color: Theme.cardInk
            }
            Line {
                text: tile.view.detail
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                horizontalAlignment: tile.tall ? Text.AlignHCenter : Text.AlignLeft
                color: Theme.cardSoftInk
            }
        }
        Figure {
            objectName: "score-" + tile.view.seat
            Box.alignment: Qt.AlignCenter
            value: tile.view.score
            size: Math.min(tile.tall ? Theme.textFigure * 2 : Theme.textFigure, Math.max(Theme.icon, tile.height * 0.4))
            color: Theme.cardInk
        }
    }
    Button {
        id: power
        objectName: "power-" + tile.view.seat
        x: tile.width - width - Theme.gapTiny
        y: tile.tall ? tile.height - height - Theme.gapTiny : Math.round((tile.height - height) / 2)
        visible: tile.hasPowers && !withheld
        kind: Button.Tinted
        radius: Theme.gap
        iconOnly: tile.width < Theme.touch * 10
        horizontalPadding: iconOnly ? 0 : Theme.gap
        size: Theme.textSmall
        drawing: "rise/power"
        text: qsTr("Power")
        Accessible.name: qsTr("%1 uses a power").arg(tile.view.name)
        onTapped: tile.powerWanted()
    }
}
