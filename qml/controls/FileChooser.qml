import QtQuick

// What chooses paths for a FilePicker.
Item {
    property string title: ""
    property string filter: ""

    // With a suggested name it is for saving, and else for opening.
    signal ask(bool several, string fileName)
    signal chosen(var urls)
}
