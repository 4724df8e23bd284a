import QtQuick
import Croupier.App

// What every scene of the game shares. An account is a seat number, "A", "B" or "bank".
QtObject {
    required property Table table
    readonly property var view: table.view
    readonly property var citizens: view.cities[0].citizens.concat(view.cities[1].citizens)
    readonly property var clocks: table.clocks.faces
    readonly property var gameClock: clocks.game ?? null
    // On a phone, the account whose tab is open.
    property string tab: "A"

    // DeskSheets answers these.
    signal showAccount(var account)
    // `mode` is "pay", "receive", "give" or "alms".
    signal pay(var account, string mode)
    signal beg(int seat)
    // Both lay what is given over `entry`, as its field `key`, and submit it.
    signal askAmount(string title, var entry, string key)
    signal askAccount(string title, var candidates, var entry, string key)
    signal debriefWanted

    function citizen(account: var): var {
        return citizens.find(each => each.seat === account) ?? null;
    }
    function rowOf(account: var): var {
        return view.accounts.find(each => each.account === account) ?? { name: "", detail: "" };
    }
}
