import QtQuick

// A list that stops as a ScrollArea does.
ListView {
    boundsBehavior: Flickable.StopAtBounds
    rebound: Transition {}
}
