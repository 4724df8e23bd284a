import QtQuick
import Croupier
import Croupier.App

// A player's colour and mark.
Rectangle {
    id: badge

    required property int seat
    property real size: Theme.icon

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: Badges.colour(seat)
    border.color: Theme.card

    Drawing {
        anchors.centerIn: parent
        name: Badges.mark(badge.seat)
        size: 2 * Math.round(badge.size * 0.31)
        color: Theme.card
    }
}
