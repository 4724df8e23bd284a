import QtQuick
import Croupier
import Croupier.App

// The time that a gathering has left, for a page's bar.
Button {
    required property SharedBell bell
    readonly property clockFace face: bell.face

    objectName: "lesson-clock"
    kind: face.warning ? Button.Alarm : Button.Bare
    drawing: Viewport.narrow ? "" : "bell"
    size: Viewport.phone ? Math.min(Theme.textBody, Theme.iconSmall) : Theme.icon
    captionSize: Theme.textFloor
    text: bell.stopped && bell.time !== "" ? bell.time : face.text || "–:––"
    caption: bell.time === "" || bell.stopped ? "" : (Viewport.narrow ? "→ %1" : qsTr("Bell at %1")).arg(bell.time)
    Accessible.name: Texts.joined([qsTr("Clock"), text, caption])
}
