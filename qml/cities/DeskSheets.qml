pragma ComponentBehavior: Bound
import QtQuick
import Croupier

// The sheets that a banker can open from any scene.
Item {
    id: sheets

    required property Desk desk

    function made(lazy: Lazy): var {
        return lazy.get();
    }

    visible: false

    Connections {
        target: sheets.desk

        function onShowAccount(account: var) {
            sheets.made(accountSheet).askFor(account);
        }
        function onPay(account: var, mode: string) {
            sheets.made(paySheet).askFor(account, mode);
        }
        function onBeg(seat: int) {
            sheets.made(beggarSheet).askFor(seat);
        }
        function onAskAmount(title: string, entry: var, key: string) {
            sheets.made(amountSheet).askFor(title, entry, key);
        }
        function onAskAccount(title: string, candidates: var, entry: var, key: string) {
            sheets.made(pickSheet).askFor(title, candidates, entry, key);
        }
    }
    Lazy {
        id: accountSheet

        AccountSheet {
            desk: sheets.desk
        }
    }
    Lazy {
        id: paySheet

        PaySheet {
            desk: sheets.desk
        }
    }
    Lazy {
        id: beggarSheet

        BeggarSheet {
            desk: sheets.desk
        }
    }
    Lazy {
        id: amountSheet

        KeypadSheet {
            property var entry: null
            property string key: ""

            function askFor(question: string, draft: var, field: string) {
                title = question;
                entry = draft;
                key = field;
                ask("");
            }

            max: sheets.desk.view.mostEms
            onPicked: amount => sheets.desk.table.submit(entry, { [key]: amount })
        }
    }
    Lazy {
        id: pickSheet

        PickSheet {
            property var entry: null
            property string key: ""

            function askFor(question: string, accounts: var, draft: var, field: string) {
                title = question;
                candidates = accounts;
                entry = draft;
                key = field;
                open();
            }

            onPicked: seat => sheets.desk.table.submit(entry, { [key]: candidates.find(each => each.seat === seat).account })
        }
    }
}
