import QtQuick
import Croupier

// What chooses paths for a FilePicker.
Item {
    required property FilePicker picker

    // With a suggested name it is for saving, and else for opening.
    signal ask(bool several, string fileName)
}
