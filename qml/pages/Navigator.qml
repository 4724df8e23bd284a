import QtQuick
import QtQuick.Controls.Basic as Basic
import Croupier
import Croupier.App

// The stack of pages. Each is loaded when it is first wanted, and none slides: a tap never waits.
Basic.StackView {
    id: navigator

    required property Shell shell
    property Table openTable: null

    signal complained(string message)
    signal announced(string message)
    signal satisfied

    function show(file: string, properties: var) {
        properties.navigator = navigator;
        satisfied();
        push(Qt.resolvedUrl(file), properties, Basic.StackView.Immediate);
    }
    function back() {
        satisfied();
        pop(Basic.StackView.Immediate);
    }
    function home() {
        pop(null, Basic.StackView.Immediate);
    }
    function showRules(game: string, title: string, section: string) {
        show("RulesPage.qml", { game: game, overline: title, openAt: section });
    }
    function showLog(table: Table) {
        show("../table/LogPage.qml", { table: table });
    }
    // A tablet shows a past game's log beside its result; a phone has room for one at a time.
    function review(gameId: string) {
        shell.open(gameId);
        if (Viewport.phone && depth > 1)
            showLog(openTable);
    }
    function showReport(table: Table, title: string) {
        show("../reports/ReportPage.qml", { table: table, title: title });
    }
    function showSettings() {
        show("SettingsPage.qml", {});
    }

    onCurrentItemChanged: currentItem?.forceActiveFocus()

    Connections {
        target: navigator.shell

        function onSetupOpened(newGame: NewGame) {
            navigator.show("SetupPage.qml", { newGame: newGame });
        }
        function onTableOpened(table: Table) {
            navigator.home();
            navigator.openTable = table;
            navigator.show("../table/TablePage.qml", { table: table });
        }
        function onFailed(message: string) {
            navigator.complained(message);
        }
    }
}
