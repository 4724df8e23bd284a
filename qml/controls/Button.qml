import QtQuick
import Croupier

Tappable {
    id: button

    enum Kind {
        Outline,
        Brass,
        Ivory,
        Bare,
        Alarm,
        // For a button that lies on a card.
        Tinted,
        Baize,
        BareOnCard
    }

    property int kind: Button.Outline
    property string drawing: ""
    // A smaller second line.
    property string caption: ""
    // Shows the drawing alone; `text` still names it for a screen reader.
    property bool iconOnly: false
    // It holds something of the game, such as a word, so a review still shows it.
    property bool informs: false
    property bool mayElide: false
    // False for a name in a list, where all share one size.
    property bool shrinks: true
    property bool alignLeft: false
    property int size: Theme.textBody
    property int captionSize: Theme.textSmall

    // A review leaves its room empty, so that the table looks as it did.
    readonly property bool withheld: !browses && !informs && frozenIn(parent)
    // It gives up its colour rather than fading, so that its words can still be read.
    readonly property bool dimmed: !enabled || whyNot !== ""
    readonly property bool bare: kind === Button.Bare || kind === Button.BareOnCard
    // Each list is in the order of the kinds.
    readonly property color fill: dimmed
        ? [Theme.well, Theme.well, Theme.well, Theme.none, Theme.well, Theme.none, Theme.cardShade, Theme.none][kind]
        : [Theme.none, Theme.brass, Theme.card, Theme.none, Theme.alarm, Theme.cardShade, Theme.baize, Theme.none][kind]
    readonly property color ink: dimmed
        ? (kind < Button.Tinted ? Theme.feltDimInk : Theme.cardDimInk)
        : [Theme.feltInk, Theme.brassInk, Theme.cardInk, Theme.feltInk,
            Theme.alarmInk, Theme.cardInk, Theme.baizeInk, Theme.cardSoftInk][kind]

    horizontalPadding: iconOnly ? 0 : Viewport.phone ? Theme.gap : Theme.gapLarge
    verticalPadding: Theme.stroke
    opacity: withheld ? 0 : dimmed && bare && iconOnly ? Theme.mutedOpacity : 1
    activeFocusOnTab: !withheld
    Accessible.ignored: withheld
    Accessible.name: caption === "" ? text : text + ", " + caption

    background: Rectangle {
        radius: button.radius
        color: button.fill
        border.color: {
            if (button.dimmed)
                return button.kind < Button.Tinted ? Theme.hairline : Theme.cardShade;
            return button.kind === Button.Outline ? Theme.line : Theme.cardEdge;
        }
        border.width: button.kind === Button.Outline || button.kind === Button.Ivory || button.dimmed && !button.bare ? Theme.stroke : 0
    }

    contentItem: Item {
        id: content

        readonly property real lead: button.drawing === "" ? 0 : picture.width + (button.iconOnly ? 0 : Theme.gap)
        readonly property real captionWidth: button.caption === "" ? 0 : measureCaption.advanceWidth
        readonly property real natural: button.iconOnly ? 0 : Math.ceil(Math.max(measure.advanceWidth, captionWidth)) + Theme.strokeBold

        implicitWidth: lead + natural
        implicitHeight: button.iconOnly ? picture.height : lines.height

        TextMetrics {
            id: measure
            font: title.font
            text: button.text
        }
        TextMetrics {
            id: measureCaption
            font: second.font
            text: button.caption
        }
        Drawing {
            id: picture
            x: button.alignLeft ? 0 : Math.max(0, Math.round((content.width - content.lead - content.natural) / 2))
            anchors.verticalCenter: parent.verticalCenter
            visible: name !== ""
            name: button.drawing
            color: button.ink
        }
        Column {
            id: lines
            x: picture.x + content.lead
            width: Math.min(content.natural, content.width - content.lead)
            anchors.verticalCenter: parent.verticalCenter
            visible: !button.iconOnly

            Label {
                id: title
                width: parent.width
                height: Math.ceil(button.size * Theme.proseLeading)
                text: button.iconOnly ? "" : button.text
                size: button.size
                strong: true
                shrinks: button.shrinks
                mayElide: button.mayElide
                color: button.ink
                horizontalAlignment: button.drawing === "" && !button.alignLeft ? Text.AlignHCenter : Text.AlignLeft
                Accessible.ignored: true
            }
            Label {
                id: second
                width: parent.width
                height: Math.ceil(size * Theme.proseLeading)
                visible: text !== ""
                text: button.caption
                size: button.captionSize
                shrinks: true
                mayElide: button.mayElide
                color: button.ink
                horizontalAlignment: title.horizontalAlignment
                Accessible.ignored: true
            }
        }
    }
}
