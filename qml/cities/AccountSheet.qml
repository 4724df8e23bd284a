pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One account: what can be done to it, over its statement, latest line first.
Sheet {
    id: sheet

    required property Desk desk
    property var account: "bank"
    property bool showsRegister: false
    property int linesShown: 0

    readonly property var own: desk.rowOf(account)
    readonly property var citizen: desk.citizen(account)
    readonly property var city: desk.view.cities.find(each => each.city === account) ?? null
    readonly property bool inPlay: desk.view.inPlay
    readonly property var book: visible && desk.view ? desk.table.ask({ account: account, register: showsRegister, lines: linesShown }) : { lines: [], widths: [], more: false }

    function askFor(whose: var) {
        account = whose;
        showsRegister = false;
        linesShown = 20;
        open();
    }

    title: Texts.joined([own.name, own.detail], " · ")
    preferredWidth: Theme.readingWidth

    component Action: WideButton {
        signal chosen

        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.touch
        horizontalPadding: Theme.gapTiny
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
        onTapped: {
            sheet.close();
            chosen();
        }
    }

    Paragraph {
        objectName: "account-facts"
        text: sheet.citizen?.facts ?? sheet.city?.policies ?? ""
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
        color: Theme.feltSoftInk
    }
    GridLayout {
        visible: !sheet.desk.table.readOnly
        columns: Viewport.narrow ? 2 : 3
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Action {
            objectName: "account-pay"
            visible: sheet.inPlay
            text: qsTr("Pay or receive…")
            onChosen: sheet.desk.pay(sheet.account, "pay")
        }
        Action {
            objectName: "new-salary"
            visible: sheet.inPlay && sheet.citizen !== null
            text: qsTr("New salary…")
            onChosen: sheet.desk.askAmount(qsTr("%1’s new salary").arg(sheet.own.name), { do: "set_salary", player: sheet.account }, "salary")
        }
        Action {
            objectName: "lose-job"
            visible: sheet.inPlay && sheet.citizen?.salary > 0
            text: qsTr("Loses their job")
            onChosen: sheet.desk.table.submit({ do: "set_salary", player: sheet.account, salary: 0 })
        }
        Action {
            objectName: "move-city"
            visible: sheet.inPlay && sheet.citizen !== null && !sheet.citizen.beggar && !sheet.desk.view.guided
            text: qsTr("Moves to %1").arg(sheet.desk.view.cities[sheet.citizen?.cityIndex === 0 ? 1 : 0].name)
            onChosen: sheet.desk.table.submit({ do: "move_city", player: sheet.account })
        }
        Action {
            objectName: "to-shelter"
            visible: sheet.citizen?.canShelter ?? false
            text: qsTr("Go to the shelter")
            onChosen: sheet.desk.table.submit({ do: "shelter", player: sheet.account })
        }
        Action {
            objectName: "force-council"
            visible: sheet.inPlay && sheet.city !== null
            text: qsTr("Call a council")
            onChosen: sheet.desk.table.submit({ do: "open_council", city: sheet.account, force: !sheet.city.councilDue })
        }
        Action {
            objectName: "count-notes"
            visible: sheet.account !== "bank"
            text: qsTr("Count the notes…")
            onChosen: sheet.desk.askAmount(qsTr("%1: the notes counted").arg(sheet.own.name), { do: "count", account: sheet.account }, "amount")
        }
        Action {
            objectName: "leave"
            visible: sheet.citizen?.canLeave ?? false
            text: qsTr("Leaves the game")
            onChosen: sheet.desk.table.submit({ do: "leave", player: sheet.account })
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: sheet.city !== null
        spacing: Theme.gap

        Choice {
            objectName: "show-statement"
            selected: !sheet.showsRegister
            text: qsTr("Statement")
            onTapped: sheet.showsRegister = false
        }
        Choice {
            objectName: "show-register"
            selected: sheet.showsRegister
            text: qsTr("Tax register")
            onTapped: sheet.showsRegister = true
        }
    }
    GridCard {
        objectName: "book"
        lines: sheet.book.lines
        widths: sheet.book.widths
        size: Viewport.phone ? Theme.textSmall : Theme.textBody
    }
    WideButton {
        objectName: "older-lines"
        visible: sheet.book.more
        drawing: "down"
        text: qsTr("Older lines")
        onTapped: sheet.linesShown *= 3
    }
}
