pragma Singleton
import QtQuick

// The part of the window that is clear of notches and system bars, in the classes that layouts choose between.
QtObject {
    property real x: 0
    property real y: 0
    property real width: 0
    property real height: 0
    property real keyboardHeight: 0
    property real messageHeight: 0

    readonly property int minimumSide: 320
    readonly property real freeHeight: height - keyboardHeight - messageHeight
    readonly property bool narrow: width < 600
    readonly property bool low: height < 560
    readonly property bool phone: narrow || low
    readonly property bool landscape: width > height
    // The keyboard leaves so little that only what is being typed, and its context, stay.
    readonly property bool cramped: keyboardHeight > 0 && freeHeight < 700
    readonly property int margin: phone ? 8 : 16
}
