import QtQuick
import Croupier
import Croupier.App

// One of the game's clocks, as a ring around its time.
Tappable {
    id: dial

    required property TableClocks clocks
    required property string clockId
    property real diameter: Theme.touch * 3
    // Counts in seconds alone, for a short clock.
    property bool bare: false
    // A small clock shows its time beside its ring.
    readonly property bool small: diameter < Theme.touch * 2

    readonly property clockFace face: clocks.faces.of(clockId)
    readonly property color ink: face.warning ? Theme.feltAlarmInk : Theme.feltInk
    readonly property string whyStill: face.fresh ? qsTr("Tap to start") : qsTr("Paused")
    readonly property string status: face.over ? qsTr("Time is up") : face.running || face.bell ? "" : whyStill

    objectName: "clock-" + clockId
    implicitWidth: small ? ring.width + Theme.gap + time.implicitWidth : diameter
    implicitHeight: Math.max(Theme.touch, diameter)
    radius: small ? Theme.radius : diameter / 2
    text: Texts.joined([qsTr("Clock"), face.text, status])

    Arc {
        id: ring
        anchors.verticalCenter: parent.verticalCenter
        width: dial.small ? Theme.iconLarge : dial.diameter
        height: width
        thickness: Math.max(Theme.gapTiny, width / 20)
        fraction: dial.face.over ? 1 : dial.face.fraction
        color: dial.face.warning ? Theme.feltAlarmInk : Theme.dark ? Theme.brass : Theme.feltBrassInk
        trackColor: Theme.hairline

        Drawing {
            anchors.centerIn: parent
            visible: dial.small && dial.status !== ""
            name: dial.face.over ? "warning" : dial.face.fresh ? "play" : "pause"
            size: Theme.iconSmall
            color: dial.ink
        }
    }
    Label {
        id: time
        objectName: "time-" + dial.clockId
        x: dial.small ? ring.width + Theme.gap : (dial.diameter - width) / 2
        y: (dial.height - height) / 2 - (hint.visible ? dial.diameter / 20 : 0)
        text: dial.bare ? dial.face.seconds : dial.face.text
        size: dial.small ? Theme.iconLarge - Theme.gapTiny : dial.diameter * (text.length <= 2 ? 0.44 : 1.3 / Math.max(4, text.length))
        strong: true
        color: dial.ink
    }
    Label {
        id: hint
        anchors.horizontalCenter: parent.horizontalCenter
        y: dial.diameter * 0.65
        width: dial.diameter * 0.7
        visible: !dial.small && text !== ""
        text: dial.status
        size: Math.max(Theme.textFloor, dial.diameter / 13)
        shrinks: true
        horizontalAlignment: Text.AlignHCenter
        color: dial.ink
    }
}
