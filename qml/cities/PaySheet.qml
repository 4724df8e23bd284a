pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// An amount, then who is at the other end: that last tap makes the entry.
Sheet {
    id: sheet

    required property Desk desk
    property int account: 0
    property int mode: PayMode.Pays
    property bool unpaid: false
    readonly property payment payment: desk.offers.payment(account, mode, keypad.valid ? keypad.value : 0, unpaid)

    function askFor(whose: int, what: int) {
        account = whose;
        mode = what;
        unpaid = false;
        const [amount, purpose] = Array.from(begun.texts);
        memo.text = purpose ?? "";
        keypad.reset(amount ?? "");
        open();
        keypad.forceActiveFocus();
    }
    function keep() {
        if (visible)
            begun.texts = keypad.digits + memo.text === "" ? [] : [keypad.digits, memo.text];
    }
    function settle(other: pick) {
        Keyboard.commit();
        if (desk.table.take(payment.offer.given(other.value).given(keypad.value).given(memo.text)))
            close();
    }

    title: payment.title
    preferredWidth: Viewport.low ? Theme.readingWidth : Theme.touch * 10

    summary: Note {
        objectName: "pay-warning"
        text: sheet.payment.warning
        size: Theme.textSmall
    }

    buttons: [
        Repeater {
            model: Rows {
                source: sheet.payment.likely
            }

            WideButton {
                required property pick view

                objectName: "with-" + view.value
                Box.preferredWidth: Theme.touch
                enabled: keypad.valid
                kind: Button.Brass
                text: view.name
                horizontalPadding: Theme.gapTiny
                onTapped: sheet.settle(view)
            }
        },
        WideButton {
            objectName: "with-other"
            Box.preferredWidth: Theme.touch * 0.8
            enabled: keypad.valid
            whyNot: sheet.payment.offer.live ? "" : sheet.payment.warning
            kind: sheet.payment.likely.length === 0 ? Button.Brass : Button.Outline
            text: sheet.payment.likely.length === 0 ? picker.title : qsTr("Other…")
            horizontalPadding: Theme.gapTiny
            onTapped: picker.open()
        }
    ]

    Draft {
        id: begun
        among: sheet.desk.table.drafts
        name: "payment"
        about: `${sheet.desk.table.entries} ${sheet.account}`
    }
    GridBox {
        columns: Viewport.low ? 2 : 1
        rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gap
        columnSpacing: Theme.gapLarge

        QuickAmounts {
            Box.columnSpan: sheet.mode === PayMode.Alms ? 2 : 1
            payment: sheet.payment
            chosen: keypad.value
            kind: Button.Tinted
            onPicked: amount => keypad.reset(String(amount))
        }
        RowBox {
            Box.preferredWidth: Theme.touch * 6
            visible: sheet.mode !== PayMode.Alms
            spacing: Theme.gapTiny

            Repeater {
                model: Rows {
                    source: sheet.payment.modes
                }

                WideButton {
                    required property pick view

                    objectName: "mode-" + view.value
                    Box.preferredWidth: Theme.touch
                    Box.preferredHeight: Theme.touch
                    kind: view.selected ? Button.Brass : Button.Outline
                    drawing: view.selected && !Viewport.phone ? "check" : ""
                    text: view.name
                    Accessible.checked: view.selected
                    onTapped: sheet.mode = view.key
                }
            }
        }
        KeypadDisplay {
            Box.columnSpan: 2
            keypad: keypad
        }
        Keypad {
            id: keypad
            Box.columnSpan: 2
            min: 1
            // Not the sheet's own payment, which depends on this keypad.
            max: sheet.desk.offers.payment(sheet.account, sheet.mode, 0, sheet.unpaid).most
            columns: Viewport.phone ? 6 : 3
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny
            onDigitsChanged: sheet.keep()
        }
        Choice {
            objectName: "pay-unpaid"
            Box.columnSpan: 2
            visible: sheet.payment.mayBeUnpaid
            selected: sheet.unpaid
            text: qsTr("Can’t pay")
            onTapped: sheet.unpaid = !sheet.unpaid
        }
        Field {
            id: memo
            objectName: "memo"
            Box.fillWidth: true
            Box.columnSpan: 2
            visible: sheet.payment.hasMemo
            label: qsTr("What for (optional)")
            onTextChanged: sheet.keep()
            onSubmitted: keypad.forceActiveFocus()
        }
    }

    PickSheet {
        id: picker
        title: sheet.payment.offer.next.question
        candidates: sheet.payment.offer.next.choices
        onPicked: pick => sheet.settle(pick)
    }
}
