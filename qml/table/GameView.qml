import QtQuick
import Croupier
import Croupier.App

// The base of each game's screen, qml/<game>/<Game>Table.qml.
FocusScope {
    id: gameView

    required property Table table
    required property Navigator navigator
    // Each Tappable inside looks for this.
    readonly property bool frozen: table.readOnly
    // Replaces the table's prompt while the screen is at a step of its own.
    property string prompt: ""
    // The game's own lines in the table's menu.
    property list<MenuEntry> menu
    // Swapping two players' places, which the menu offers.
    property offer reseat
    // False for a game that shows them in a place of its own.
    property bool preferencesInMenu: true
    // For the page's bar.
    property Component tool: null
    // It has a banner of its own for playing on.
    property bool asksToResume: false
    // It answers `endWanted`, where the menu would otherwise ask and end the game.
    property bool endsItself: false
    // As for a Page.
    property bool stepsBack: false

    signal steppedBack
    signal endWanted
}
