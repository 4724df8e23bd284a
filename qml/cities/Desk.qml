import QtQuick
import Croupier.App

// What every scene of the game shares.
QtObject {
    id: desk

    required property Table table
    readonly property citiesView view: table.view
    readonly property citiesOffers offers: table.offers
    readonly property int bank: 0
    // On a phone, the account whose tab is open.
    readonly property Draft tab: Draft {
        among: desk.table.drafts
        name: "tab"
    }

    // DeskSheets answers these. `mode` is a PayMode.
    signal showAccount(int account)
    signal pay(int account, int mode)
    signal beg(int account)
    signal debriefWanted
    signal closingSheetWanted
    signal bellWanted
}
