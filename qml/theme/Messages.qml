pragma Singleton
import QtQuick

// How any control reaches the window's message line.
QtObject {
    signal complained(string message)
}
