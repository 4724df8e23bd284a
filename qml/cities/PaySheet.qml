pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// An amount, then who is at the other end: that last tap makes the entry.
Sheet {
    id: sheet

    required property Desk desk
    property var account: "bank"
    property string mode: "pay"
    property bool unpaid: false

    readonly property var own: desk.rowOf(account)
    readonly property var citizen: desk.citizen(account)
    readonly property bool incoming: mode === "receive" || mode === "alms"
    readonly property bool gift: mode === "give" || mode === "alms"
    readonly property string otherEnd: incoming ? "from" : "to"
    readonly property var others: desk.view.accounts.filter(other => other.account !== account && (mode === "alms" ? other.mayGive && (desk.view.inPlay || desk.view.cities[desk.view.council.cityIndex].citizens.some(each => each.seat === other.account)) : !gift || other.account !== "bank"))
    // The likeliest of them get a button of their own.
    readonly property var likely: others.filter(other => typeof other.account === "string" && (other.account === "bank" || account === "bank" || citizen && other.account === desk.view.cities[citizen.cityIndex].city))
    readonly property var entry: ({ do: gift ? "give" : "pay", [incoming ? "to" : "from"]: account, amount: keypad.value, memo: memo.text, unpaid: unpaid && mode === "pay" })

    function askFor(whose: var, what: string) {
        account = whose;
        mode = what;
        unpaid = false;
        memo.clear();
        keypad.reset("");
        open();
        keypad.forceActiveFocus();
    }
    function settle(other: var) {
        Keyboard.commit();
        if (desk.table.submit(entry, { [otherEnd]: other }))
            close();
    }

    title: Texts.joined([mode === "alms" ? qsTr("A gift for %1").arg(own.name) : own.name, own.detail], " · ")
    preferredWidth: Viewport.low ? Theme.readingWidth : Theme.touch * 10

    summary: Note {
        objectName: "pay-warning"
        text: sheet.visible && keypad.valid && sheet.others.length > 0 ? sheet.desk.table.foresee(Object.assign({ [sheet.otherEnd]: sheet.others[0].account }, sheet.entry)) : ""
        visible: text !== "" && !sheet.incoming
        size: Theme.textSmall
    }

    buttons: [
        Repeater {
            model: Rows {
                source: sheet.likely
            }

            WideButton {
                required property var account
                required property string name

                objectName: "with-" + account
                Layout.preferredWidth: Theme.touch
                enabled: keypad.valid
                kind: Button.Brass
                text: account === "bank" ? (sheet.incoming ? qsTr("From the bank") : qsTr("To the bank")) : (sheet.incoming ? qsTr("From %1") : qsTr("To %1")).arg(name)
                horizontalPadding: Theme.gapTiny
                onTapped: sheet.settle(account)
            }
        },
        WideButton {
            objectName: "with-other"
            Layout.preferredWidth: Theme.touch * 0.8
            enabled: keypad.valid
            kind: sheet.likely.length === 0 ? Button.Brass : Button.Outline
            text: sheet.likely.length === 0 ? qsTr("From whom?") : qsTr("Other…")
            horizontalPadding: Theme.gapTiny
            onTapped: picker.open()
        }
    ]

    component Mode: WideButton {
        required property string name

        objectName: "mode-" + name
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.touch
        kind: sheet.mode === name ? Button.Brass : Button.Outline
        drawing: sheet.mode === name && !Viewport.phone ? "check" : ""
        Accessible.checked: sheet.mode === name
        onTapped: sheet.mode = name
    }

    GridLayout {
        columns: Viewport.low ? 2 : 1
        rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
        columnSpacing: Theme.gapLarge

        RowLayout {
            Layout.columnSpan: sheet.mode === "alms" ? 2 : 1
            spacing: Theme.gapTiny

            Repeater {
                model: sheet.desk.view.quickAmounts

                WideButton {
                    required property int modelData

                    objectName: "amount-" + modelData
                    Layout.preferredWidth: Theme.touch
                    horizontalPadding: Theme.stroke
                    kind: keypad.value === modelData ? Button.Brass : Button.Tinted
                    text: Numbers.whole(modelData, Numbers.language)
                    onTapped: keypad.reset(String(modelData))
                }
            }
        }
        RowLayout {
            Layout.preferredWidth: Theme.touch * 6
            visible: sheet.mode !== "alms"
            spacing: Theme.gapTiny

            Mode {
                name: "pay"
                text: qsTr("Pays")
            }
            Mode {
                name: "receive"
                text: qsTr("Receives")
            }
            Mode {
                name: "give"
                visible: sheet.own.mayGive ?? false
                text: qsTr("Gives")
            }
        }
        KeypadDisplay {
            Layout.columnSpan: 2
            keypad: keypad
        }
        Keypad {
            id: keypad
            Layout.columnSpan: 2
            min: 1
            max: sheet.desk.view.mostEms
            columns: Viewport.phone ? 6 : 3
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny
        }
        Choice {
            objectName: "pay-unpaid"
            Layout.columnSpan: 2
            visible: sheet.desk.view.paper && sheet.citizen !== null && sheet.mode === "pay"
            selected: sheet.unpaid
            text: qsTr("Can’t pay")
            onTapped: sheet.unpaid = !sheet.unpaid
        }
        Field {
            id: memo
            objectName: "memo"
            Layout.fillWidth: true
            Layout.columnSpan: 2
            visible: !sheet.gift
            label: qsTr("What for (optional)")
            onSubmitted: keypad.forceActiveFocus()
        }
    }

    PickSheet {
        id: picker
        title: sheet.incoming ? qsTr("From whom?") : qsTr("To whom?")
        candidates: sheet.others
        onPicked: seat => sheet.settle(sheet.others.find(other => other.seat === seat).account)
    }
}
