pragma ComponentBehavior: Bound
import QtQuick
import Croupier

// The sheets that a banker can open from any scene.
Item {
    id: sheets

    required property Desk desk

    visible: false

    Connections {
        target: sheets.desk

        function onShowAccount(account: int) {
            (accountSheet.get() as AccountSheet).askFor(account);
        }
        function onPay(account: int, mode: int) {
            (paySheet.get() as PaySheet).askFor(account, mode);
        }
        function onBeg(account: int) {
            (beggarSheet.get() as BeggarSheet).askFor(account);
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
}
