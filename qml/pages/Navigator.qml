pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// The stack of pages. Each is loaded when it is first wanted, and none slides: a tap never waits.
T.StackView {
    id: navigator

    required property Shell shell
    property Table openTable: null
    // The class whose overview lies on the home page, if one does.
    property string openClass: ""
    // Or the club's evening.
    property Evening evening: null

    signal complained(string message)
    signal announced(string message)
    signal satisfied
    signal binned(string gameId)

    function show(file: string, properties: var) {
        properties.navigator = navigator;
        satisfied();
        push(Qt.resolvedUrl(file), properties, T.StackView.Immediate);
    }
    function back() {
        satisfied();
        pop(T.StackView.Immediate);
    }
    function home() {
        pop(null, T.StackView.Immediate);
    }
    // For a page that may replace the game of the table that is open.
    function showOverHome(file: string, properties: var) {
        const stack = navigator;
        stack.home();
        stack.show(file, properties);
    }
    function showSetup(newGame: NewGame) {
        if (newGame.classId !== "")
            home();
        show(newGame.classId === "" ? "SetupPage.qml" : String(newGame.dealScreen), { newGame: newGame });
    }
    function showRules(table: Table) {
        show("RulesPage.qml", { game: table.game, overline: table.gameName, sections: shell.rulesAt(table), openAt: table.rulesSection });
    }
    function showRulesFor(newGame: NewGame) {
        show("RulesPage.qml", { game: newGame.game, overline: newGame.gameName, sections: shell.rulesFor(newGame), openAt: "" });
    }
    function showLog(table: Table) {
        show("../table/LogPage.qml", { table: table });
    }
    function broker(): string {
        return shell.settings.broker || shell.platform.presetBroker();
    }
    function askForBroker(onward: var) {
        (brokerSheet.get() as BrokerSheet).askFor(onward);
    }
    // Where sharing needs a broker and there is none, it first asks for one.
    function onceAbleToShare(onward: var) {
        if (shell.platform.sharesByBroker && broker() === "")
            askForBroker(() => broker() !== "" && onward());
        else
            onward();
    }
    function share(sharing: Sharing, tableName: string) {
        onceAbleToShare(() => sharing.start() && show("../table/SharePage.qml", { sharing: sharing, overline: tableName }));
    }
    function showReport(title: string, sections: list<section>) {
        show("../reports/ReportPage.qml", { title: title, sections: sections });
    }
    // `make` gives its sections, again whenever the table changes.
    function followReport(title: string, table: Table, make: var) {
        show("../reports/ReportPage.qml", { title: title, sections: Qt.binding(() => table.view ? make() : []) });
    }
    function showHistory(properties: var) {
        show("../history/HistoryPage.qml", properties);
    }
    function bin(gameId: string) {
        if (openTable?.gameId === gameId && evening && evening.cards.length > 1)
            pop(get(1), T.StackView.Immediate);
        else if (openTable?.gameId === gameId)
            home();
        else
            back();
        shell.setBinned(gameId, true);
        binned(gameId);
    }
    function showSettings() {
        show("SettingsPage.qml", {});
    }

    // Without any transition, Qt never destroys a page that was left.
    popExit: Transition {}

    onCurrentItemChanged: {
        if (depth === 1) {
            openClass = "";
            evening = null;
        }
        if (depth <= (openClass === "" && !evening ? 1 : 2))
            openTable = null;
        currentItem?.forceActiveFocus();
    }

    Connections {
        target: navigator.shell

        function onSetupOpened(newGame: NewGame) {
            navigator.showSetup(newGame);
        }
        function onClassOpened(screen: url, id: string) {
            navigator.home();
            navigator.show(String(screen), { classId: id });
            navigator.openClass = id;
        }
        function onEveningOpened(id: string) {
            navigator.showOverHome(id === "" ? "../club/DrawPage.qml" : "../club/EveningPage.qml", { eveningId: id });
        }
        function onResultsArrived(screen: url, file: userFile) {
            navigator.show(String(screen), { file: file });
        }
        function onTableOpened(table: Table) {
            const fromItsClass = table.classId !== "" && table.classId === navigator.openClass;
            const fromItsEvening = navigator.evening?.has(table.gameId) ?? false;
            navigator.pop(fromItsClass || fromItsEvening ? navigator.get(1) : null, T.StackView.Immediate);
            navigator.show("../table/TablePage.qml", { table: table });
            navigator.openTable = table;
        }
        function onReviewOpened(table: Table) {
            navigator.show("../history/ReviewPage.qml", { table: table });
        }
        function onFailed(message: string) {
            navigator.complained(message);
        }
        function onUnreadable(id: string, reason: string) {
            (unreadable.get() as UnreadableSheet).tell(id, reason);
        }
    }
    Lazy {
        id: brokerSheet

        BrokerSheet {
            settings: navigator.shell.settings
        }
    }
    Lazy {
        id: unreadable

        UnreadableSheet {
            shell: navigator.shell
        }
    }
}
