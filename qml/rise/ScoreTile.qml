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
    text: Texts.joined([view.name, qsTr("%n pt(s)", "", view.score), view.detail, qsTr("Wins the trick")])

    background: Card {}

    component Line: Label {
        Box.fillWidth: true
        Box.preferredHeight: Math.ceil(size * Theme.proseLeading)
        shrinks: true
        mayElide: true
    }

    GridBox {
        x: tile.inset
        y: Math.round((tile.height - height) / 2)
        width: tile.width - tile.inset - (power.visible && !tile.tall ? power.width + tile.inset + Theme.gapTiny : tile.inset)
        columns: tile.tall ? 1 : 2
        rowSpacing: 0

        ColumnBox {
            spacing: 0

            Line {
                text: tile.view.name
                size: Viewport.phone ? Theme.textBody : Theme.textTitle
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
        visible: tile.hasPowers
        kind: Button.Tinted
        radius: Theme.gap
        iconOnly: tile.width < Theme.touch * 8
        horizontalPadding: iconOnly ? 0 : Theme.gap
        size: Theme.textSmall
        drawing: "rise/power"
        text: qsTr("Power")
        Accessible.name: qsTr("%1 uses a power").arg(tile.view.name)
        onTapped: tile.powerWanted()
    }
}
