import QtQuick
import Croupier
import Croupier.App

// A whole number, as the current language writes it.
Label {
    property real value: 0

    text: Numbers.whole(value, Numbers.language)
    strong: true
}
