pragma Singleton
import QtQuick

// Every colour and size. Text colours are named after the surface on which they reach 4.5:1.
QtObject {
    property bool dark: true
    property real textScale: 1
    property bool animations: true

    readonly property color felt: dark ? "#14493a" : "#eef1e6"
    readonly property color feltEdge: dark ? "#0c3026" : "#dde5d5"
    readonly property color rail: dark ? "#09241c" : "#fbfaf3"
    readonly property color well: dark ? "#0e382c" : "#d9e3d2"
    readonly property color panel: dark ? "#123d31" : "#f3f4ea"
    readonly property color line: dark ? "#5d8877" : "#7b8d7f"
    readonly property color hairline: dark ? "#28594a" : "#c6d0bf"
    readonly property color feltInk: dark ? "#f7f1e1" : "#17261f"
    readonly property color feltSoftInk: dark ? "#b9cfc1" : "#46584d"
    readonly property color feltDimInk: dark ? "#9ab8aa" : "#55665b"
    readonly property color feltBrassInk: dark ? "#ecc873" : "#73520c"
    readonly property color feltAlarmInk: dark ? "#ffb09c" : "#a02c18"

    readonly property color card: dark ? "#f8f1df" : "#fffefa"
    readonly property color cardShade: dark ? "#eadfc4" : "#f0ebda"
    readonly property color cardEdge: dark ? "#f8f1df" : "#c6d0bf"
    readonly property color cardLit: "#fbe7b0"
    readonly property color cardInk: "#17261f"
    readonly property color cardSoftInk: "#505c52"
    readonly property color cardDimInk: "#5a655c"
    readonly property color cardBrassInk: "#73520c"
    readonly property color cardAlarmInk: "#a02c18"

    readonly property color brass: "#dfb558"
    readonly property color brassInk: "#221a06"
    readonly property color baize: "#14493a"
    readonly property color baizeInk: "#f7f1e1"
    readonly property color alarm: "#a8341f"
    readonly property color alarmInk: "#fff8ee"
    readonly property color chip: "#b8482f"
    readonly property color redPawn: "#b8341f"
    readonly property color bluePawn: "#1f5fae"
    readonly property color shadow: dark ? "#55000000" : "#22102018"
    readonly property color scrim: "#b0051510"
    readonly property color pressed: "#33808080"
    readonly property color none: "transparent"

    readonly property string typeface: "Lato"
    readonly property int textSmall: Math.round(13 * textScale)
    readonly property int textBody: Math.round(16 * textScale)
    readonly property int textLarge: Math.round(20 * textScale)
    readonly property int textTitle: Math.round(26 * textScale)
    readonly property int textDisplay: Math.round(36 * textScale)
    // Figures that read from two metres are large enough already.
    readonly property int textFigure: 56
    readonly property int textAcross: 38
    // Below this, a label is cut rather than shrunk.
    readonly property int textFloor: 11
    readonly property real tracking: 1.2
    readonly property real proseLeading: 1.25

    readonly property int touch: 48
    readonly property int touchLarge: 56
    readonly property int stroke: 1
    readonly property int strokeBold: 3
    readonly property int gapTiny: 4
    readonly property int gap: 8
    readonly property int gapMedium: 12
    readonly property int gapLarge: 16
    readonly property int gapHuge: 24
    readonly property int radius: 12
    readonly property int radiusLarge: 20
    readonly property int iconSmall: 18
    readonly property int icon: 24
    readonly property int iconLarge: 36
    readonly property int sheetWidth: 560
    readonly property int readingWidth: 760
    readonly property int pageWidth: 1120

    // For a drawing; and for whatever holds words, which must still be read.
    readonly property real disabledOpacity: 0.4
    readonly property real mutedOpacity: 0.75
    readonly property int quick: animations ? 120 : 0
    readonly property int slide: animations ? 280 : 0
    readonly property int flashTime: 900
    readonly property int confettiTime: 1400
    readonly property int regretTime: 7000
    readonly property int stepTime: 1500
    readonly property int newsTime: 4000
}
