pragma Singleton
import QtQuick

// How any control reaches the window's message line, and a screen reader.
QtObject {
    signal said(string message)
    signal complained(string message)
}
