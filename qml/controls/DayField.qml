pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A day: a step either way, or a calendar.
RowBox {
    id: field

    // Both as in "2026-09-21".
    property string day: today
    property string today: ""
    // Its owner sets the day that is `wanted`, which may then be in the future.
    property bool steered: false
    readonly property string latest: steered ? "9999" : today

    signal wanted(string day)

    // At noon, which no change of the clocks moves to another day.
    function dateOf(text: string, daysLater: int): date {
        const parts = text.split("-").map(Number);
        return new Date(parts[0], parts[1] - 1, parts[2] + daysLater, 12);
    }
    function step(days: int) {
        choose(Qt.formatDate(dateOf(day, days), "yyyy-MM-dd"));
    }
    function choose(chosen: string) {
        if (steered)
            wanted(chosen);
        else
            day = chosen;
    }

    Box.fillWidth: true
    Box.fillHeight: false
    spacing: Theme.gapTiny

    IconButton {
        objectName: "day-before"
        kind: Button.Outline
        repeatable: true
        drawing: "back"
        text: qsTr("The day before")
        onTapped: field.step(-1)
    }
    WideButton {
        readonly property date shown: field.dateOf(field.day, 0)

        objectName: "day"
        kind: Button.Ivory
        text: shown.toLocaleDateString(Qt.locale(Numbers.language), "d MMMM yyyy")
        caption: field.day === field.today ? qsTr("today") : shown.toLocaleDateString(Qt.locale(Numbers.language), "dddd")
        onTapped: (calendar.get() as CalendarSheet).ask(shown)
    }
    IconButton {
        objectName: "day-after"
        kind: Button.Outline
        repeatable: true
        whyNot: field.day < field.latest ? "" : qsTr("That day is still to come.")
        drawing: "forward"
        text: qsTr("The day after")
        onTapped: field.step(1)
    }
    Lazy {
        id: calendar

        CalendarSheet {
            chosen: field.day
            today: field.today
            latest: field.latest
            onPicked: day => field.choose(day)
        }
    }
}
