import QtQuick
import Croupier

// A family's sign, for an ivory ground.
Drawing {
    required property string family

    name: family === "" ? "" : "rise/" + family
    color: family === "hearts" || family === "diamonds" ? Theme.cardAlarmInk : Theme.cardInk
}
