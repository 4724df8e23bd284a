import QtQuick
import Croupier
import Croupier.App

// The time that a lesson has left, for a page's bar.
Button {
    required property Lesson lesson
    property clockFace unset
    readonly property clockFace face: lesson.clocks?.faces.of("game") ?? unset

    objectName: "lesson-clock"
    kind: face.warning ? Button.Alarm : Button.Bare
    drawing: Viewport.narrow ? "" : "bell"
    size: Viewport.phone ? Math.min(Theme.textBody, Theme.iconSmall) : Theme.icon
    captionSize: Theme.textFloor
    text: lesson.stopped && lesson.bell !== "" ? lesson.bell : face.text || "–:––"
    caption: lesson.bell === "" || lesson.stopped ? "" : (Viewport.narrow ? "→ %1" : qsTr("Bell at %1")).arg(lesson.bell)
    Accessible.name: Texts.joined([qsTr("Clock"), text, caption])
}
