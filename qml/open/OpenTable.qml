pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

GameView {
    id: game

    readonly property openView view: table.view
    readonly property openOffers offers: table.offers
    readonly property int correcting: offers.roundOf(corrected.number)
    readonly property string chosenScene: side.text === view.otherScene && side.held ? view.otherScene : view.scene
    // A last count and the large clocks are steps aside, from which one comes back.
    readonly property string scene: {
        if (correcting > 0)
            return offers.dealAt(correcting) === "" ? "sheet" : "deal";
        if (table.finished)
            return "result";
        if (aside.text === "clocks" ? view.clocks.length > 0 : aside.held)
            return aside.text;
        return chosenScene;
    }
    readonly property string otherScene: chosenScene === view.scene ? view.otherScene : view.scene

    function correct(round: int, index: int) {
        oldCells.texts = offers.typedFor(round, index);
        oldCursor.number = index;
        oldDeal.text = offers.dealAt(round);
        replacing.on = true;
        corrected.number = offers.entryOf(round);
    }
    function fill(index: int, row: int) {
        (cellSheet.get() as CellSheet).ask(index, row);
    }
    function stepBack() {
        if (correcting > 0)
            corrected.clear();
        else
            aside.clear();
    }

    component Begun: Draft {
        among: game.table.drafts
    }
    component OfferEntry: MenuEntry {
        property bool hasForm: false

        visible: offer.shown
        onTriggered: hasForm ? game.table.editor.compose(offer) : game.table.take(offer)
    }

    prompt: {
        if (correcting > 0)
            return qsTr("Correcting round %1").arg(correcting);
        return scene === "clocks" ? qsTr("The clocks") : (stage.item as PadScene)?.prompt ?? "";
    }
    reseat: offers.reseat
    stepsBack: scene !== "result" && (correcting > 0 || scene !== chosenScene)
    endsItself: offers.end.shown
    onSteppedBack: stepBack()
    onEndWanted: {
        if (view.hasLastCount)
            aside.text = "count";
        else
            table.take(offers.end);
    }

    tool: Button {
        objectName: "other-side"
        visible: game.stepsBack || (!game.table.finished && game.otherScene !== "")
        kind: Button.Bare
        browses: true
        iconOnly: Viewport.phone
        drawing: game.stepsBack ? "close" : ({ bank: "bank", deal: "plus" })[game.otherScene] ?? "log"
        text: game.stepsBack ? qsTr("Close") : ({ bank: qsTr("Bank"), deal: qsTr("Enter a deal") })[game.otherScene] ?? qsTr("Score sheet")
        onTapped: {
            if (game.stepsBack)
                game.stepBack();
            else
                side.text = game.otherScene;
        }
    }
    menu: [
        OfferEntry {
            offer: game.offers.bankruptcy
            drawing: "ban"
        },
        OfferEntry {
            offer: game.offers.score
            drawing: "plus"
            hasForm: true
        },
        MenuEntry {
            name: "clocks"
            visible: game.view.clocks.length > 0
            drawing: "open/enlarge"
            text: qsTr("Show the clocks large")
            onTriggered: aside.text = "clocks"
        },
        MenuEntry {
            name: "charts"
            drawing: "chart"
            text: qsTr("Charts")
            onTriggered: game.navigator.followReport(text, game.table, () => game.table.report())
        },
        OfferEntry {
            offer: game.offers.join
            drawing: "person"
            hasForm: true
        },
        OfferEntry {
            offer: game.offers.leave
            drawing: "leave"
        },
        OfferEntry {
            offer: game.offers.comeBack
            drawing: "person"
        },
        OfferEntry {
            offer: game.offers.dealer
            drawing: "swap"
        },
        OfferEntry {
            offer: game.offers.setTarget
            drawing: "flag"
            hasForm: true
        }
    ]

    // The scenes share these by their names.
    Begun { id: corrected; name: "corrected-round" }
    Begun { id: oldCells; name: "old-cells" }
    Begun { id: oldCursor; name: "old-cursor" }
    Begun { id: oldDeal; name: "old-deal" }
    Begun { id: replacing; name: "replacing-cell" }
    Begun { id: side; name: "side" }
    Begun { id: aside; name: "aside" }
    ColumnBox {
        anchors.fill: parent
        anchors.margins: Viewport.low ? Theme.gapTiny : Viewport.margin
        spacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge

        GridBox {
            readonly property bool large: game.scene === "clocks"

            Box.fillHeight: large
            Box.preferredHeight: large ? Theme.touch : implicitHeight
            visible: game.view.clocks.length > 0 && !game.table.readOnly
            columns: Viewport.narrow || (large && !Viewport.landscape) ? 1 : 2
            rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge
            columnSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge

            Repeater {
                model: Rows {
                    source: game.view.clocks
                }

                SteppedClock {
                    clocks: game.table.clocks
                    large: game.scene === "clocks"
                    onLargeWanted: aside.text = "clocks"
                }
            }
        }
        Slot {
            id: stage
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: Theme.touch
            visible: component !== null
            focus: true
            component: ({ sheet, deal, bank, stakes, count, categories, result })[game.scene] ?? null
        }
    }
    Lazy {
        id: cellSheet

        CellSheet {
            table: game.table
        }
    }

    Component {
        id: sheet

        SheetScene {
            table: game.table
            onPastTapped: (round, index) => game.correct(round, index)
        }
    }
    Component {
        id: deal

        DealScene {
            table: game.table
            onPastTapped: (round, index) => game.correct(round, index)
        }
    }
    Component {
        id: bank

        BankScene {
            table: game.table
            navigator: game.navigator
        }
    }
    Component {
        id: stakes

        StakesScene {
            table: game.table
        }
    }
    Component {
        id: count

        StakesScene {
            table: game.table
            counting: true
        }
    }
    Component {
        id: categories

        CategoryScene {
            view: game.view
            onCellTapped: (index, row) => game.fill(index, row)
        }
    }
    Component {
        id: result

        OpenResult {
            table: game.table
            navigator: game.navigator
            onPastTapped: (round, index) => game.correct(round, index)
            onCellTapped: (index, row) => game.fill(index, row)
        }
    }
}
