import QtQuick

// Stops dead at its ends. Qt's own rebound would run there unseen for 400 ms, and swallow a tap.
Flickable {
    boundsBehavior: Flickable.StopAtBounds
    rebound: Transition {}
}
