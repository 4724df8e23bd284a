pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A month at a time, from Monday to Sunday. It keeps its height, so that its arrows stay under the finger.
Sheet {
    id: sheet

    // All as in "2026-09-21".
    required property string chosen
    required property string today
    required property string latest
    property date month: new Date()

    signal picked(string day)

    function ask(around: date) {
        month = around;
        turn(0);
        open();
    }
    function turn(months: int) {
        month = new Date(month.getFullYear(), month.getMonth() + months, 1, 12);
    }
    function dateIn(cell: int): date {
        return new Date(month.getFullYear(), month.getMonth(), 1 + cell - (month.getDay() + 6) % 7, 12);
    }

    component Turn: WideButton {
        required property int months

        objectName: "months" + (months > 0 ? "+" : "") + months
        Box.preferredWidth: Theme.touch
        horizontalPadding: Theme.gapTiny
        repeatable: true
        onTapped: sheet.turn(months)
    }

    title: month.toLocaleDateString(Qt.locale(Numbers.language), "MMMM yyyy")
    preferredWidth: Theme.touch * 9
    // Seven targets just fit across a phone.
    horizontalPadding: Viewport.narrow ? Theme.gapTiny : padding

    buttons: [
        Turn {
            months: -12
            text: String(sheet.month.getFullYear() - 1)
        },
        Turn {
            months: -1
            iconOnly: true
            drawing: "back"
            text: qsTr("The month before")
        },
        Turn {
            months: 1
            iconOnly: true
            drawing: "forward"
            text: qsTr("The month after")
        },
        Turn {
            months: 12
            text: String(sheet.month.getFullYear() + 1)
        }
    ]

    GridBox {
        columns: 7
        rowSpacing: 0
        columnSpacing: 0

        Repeater {
            model: 7

            Heading {
                required property int index

                Box.preferredWidth: Theme.touch
                horizontalAlignment: Text.AlignHCenter
                text: sheet.dateIn(index).toLocaleDateString(Qt.locale(Numbers.language), "ddd").slice(0, 2)
            }
        }
        Repeater {
            model: 42

            Button {
                required property int index
                readonly property date shown: sheet.dateIn(index)
                readonly property string day: Qt.formatDate(shown, "yyyy-MM-dd")
                readonly property bool inMonth: shown.getMonth() === sheet.month.getMonth()

                objectName: "day-" + day
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                horizontalPadding: 0
                kind: !inMonth ? Button.Bare : day === sheet.chosen ? Button.Brass : day === sheet.today ? Button.Outline : Button.Bare
                enabled: inMonth && day <= sheet.latest
                text: inMonth ? String(shown.getDate()) : ""
                Accessible.name: shown.toLocaleDateString(Qt.locale(Numbers.language), "dddd d MMMM yyyy")
                onTapped: {
                    sheet.close();
                    sheet.picked(day);
                }
            }
        }
    }
}
