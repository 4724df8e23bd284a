pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Tappable {
    id: cell

    // For a screen reader.
    property string owner: ""
    property int size: Theme.textBody
    // It is in the column that the keypad fills.
    property bool drafted: false
    property bool current: false
    property bool filledItself: false

    repeatable: true
    Accessible.name: Texts.joined([owner, text])

    background: Item {
        Rectangle {
            anchors.centerIn: parent
            width: parent.width - Theme.gapTiny
            height: Math.min(parent.height - Theme.gapTiny, Theme.touch * 1.6)
            visible: cell.drafted
            radius: Theme.gap
            color: cell.current ? Theme.card : Theme.cardShade
            border.color: Theme.chip
            border.width: cell.current ? Theme.strokeBold : 0
        }
    }
    contentItem: Label {
        leftPadding: cell.drafted ? Theme.gap : Theme.gapTiny
        rightPadding: leftPadding
        text: cell.text
        size: cell.size
        strong: cell.drafted && !cell.filledItself
        shrinks: true
        mayElide: true
        minimumPixelSize: Theme.textFloor
        elide: Text.ElideLeft
        horizontalAlignment: Text.AlignHCenter
        color: cell.filledItself ? Theme.cardBrassInk : Theme.cardInk
        Accessible.ignored: true
    }
}
