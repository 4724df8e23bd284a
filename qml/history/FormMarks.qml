pragma ComponentBehavior: Bound
import QtQuick
import Croupier

// A disc for each of somebody's last games, on a card: full for a win, half full for a shared one.
Row {
    id: marks

    property list<int> form
    property int size: Theme.iconSmall

    spacing: Theme.gapTiny

    Repeater {
        model: marks.form.length

        Rectangle {
            id: mark

            required property int index
            readonly property int halves: marks.form[index] ?? 0

            width: marks.size
            height: width
            radius: width / 2
            border.color: Theme.cardSoftInk
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0.49
                    color: mark.halves > 0 ? Theme.baize : Theme.card
                }
                GradientStop {
                    position: 0.51
                    color: mark.halves > 1 ? Theme.baize : Theme.card
                }
            }
        }
    }
}
