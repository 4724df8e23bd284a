pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Everybody at the table: for the pilot word, the proposals and a banco.
FocusScope {
    id: scene

    required property Table table
    readonly property regleView view: table.view
    readonly property regleOffers offers: table.offers
    readonly property string phase: view.phase

    readonly property int gap: Viewport.phone ? Theme.gapTiny + Theme.stroke : Theme.gapMedium
    readonly property bool bare: Viewport.phone && Viewport.cramped
    // On a phone held sideways, the centre and the buttons stand in a column on the left.
    readonly property int sideWidth: Viewport.low && !bare ? Theme.touch * 4.25 : 0
    readonly property int mainX: sideWidth > 0 ? sideWidth + Theme.gap : 0
    // On a tablet held sideways, the buttons are beside the field.
    readonly property bool oneLine: ring.inRows && phase === "proposals"
    readonly property bool buttonsBelow: actions.visible && sideWidth === 0 && !oneLine

    signal missedWanted

    function take(chosen: offer) {
        if (composer.flush())
            table.take(chosen);
    }
    function editWord(tile: tileView) {
        if (phase === "proposals" && tile.word === "") {
            if (composer.flush())
                composer.typeFor(tile.wordEntry);
        } else {
            table.editor.correct(tile.wordEntry, "word");
        }
    }
    function tap(tile: tileView) {
        const own = offers.of(tile.seat);
        if (own.propose.live)
            composer.propose(own.propose);
        else if (own.counter.live)
            (counterSheet.get() as CounterSheet).askFor(tile.seat);
        else
            editWord(tile);
    }

    onVisibleChanged: {
        for (const sheet of [bancoSheet, strikeSheet, counterSheet])
            sheet.close();
    }

    FloorCentre {
        // Above the ring, so that its buttons can be tapped.
        z: 1
        x: Viewport.phone ? 0 : ring.centre.x
        y: Viewport.phone ? 0 : ring.centre.y
        width: Viewport.phone ? scene.sideWidth || scene.width : ring.centre.width
        height: Viewport.phone ? Theme.touch : ring.centre.height
        visible: !scene.bare
        table: scene.table
        upright: ring.inColumns
        onMissedWanted: scene.missedWanted()
    }
    SeatRing {
        id: ring
        x: scene.mainX
        y: Viewport.phone && !Viewport.low && !scene.bare ? Theme.touch + scene.gap : 0
        width: scene.width - x
        height: help.y - y - (line.height > 0 ? scene.gap : 0)
        tiles: scene.view.tiles
        offers: scene.offers
        onWordTapped: tile => scene.editWord(tile)
        onTileTapped: tile => scene.tap(tile)
    }
    WordHelp {
        id: help
        x: scene.mainX
        y: line.y - (visible ? height + Theme.gapTiny : 0)
        width: scene.width - x
        visible: available && scene.phase !== "banco" && (!Viewport.phone || needed)
        table: scene.table
        choosingPilot: scene.phase === "setup"
        field: choosingPilot ? pilot : composer.wordField
        onMissedWanted: scene.missedWanted()
    }
    Item {
        id: line
        visible: !scene.table.readOnly
        x: scene.mainX
        y: (scene.buttonsBelow ? actions.y - scene.gap : scene.height) - height
        width: scene.oneLine ? actions.x - Theme.gapHuge : scene.width - x
        height: scene.phase === "banco" || !visible ? 0 : pilot.implicitHeight

        Field {
            id: pilot
            objectName: "pilot"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(parent.width, Theme.sheetWidth)
            visible: scene.phase === "setup"
            focus: visible
            label: qsTr("Pilot word")
            draft: Draft {
                among: scene.table.drafts
                name: "pilot"
            }
            actionText: qsTr("Open the series")
            onSubmitted: text => {
                if (scene.table.take(scene.offers.pilot.given(text)))
                    clear();
            }
        }
        BidComposer {
            id: composer
            anchors.fill: parent
            visible: scene.phase === "proposals"
            table: scene.table
        }
    }
    GridBox {
        id: actions
        x: scene.oneLine ? scene.width - width : scene.sideWidth > 0 ? 0 : Math.round((scene.width - width) / 2)
        y: scene.height - height
        width: scene.sideWidth || (scene.oneLine ? Math.min(implicitWidth, scene.width / 2) : Math.min(scene.width, Theme.readingWidth))
        visible: scene.phase !== "setup" && !scene.bare && !scene.table.readOnly
        columns: scene.sideWidth > 0 ? 2 : 3
        rowSpacing: scene.gap
        columnSpacing: scene.gap

        OfferButton {
            offer: scene.offers.strike
            text: Viewport.phone ? qsTr("Strike") : offer.text
            onTapped: (strikeSheet.get() as PickSheet).open()
        }
        OfferButton {
            offer: scene.offers.banco
            onTapped: (bancoSheet.get() as PickSheet).open()
        }
        OfferButton {
            Box.columnSpan: scene.sideWidth > 0 ? 2 : 1
            offer: scene.offers.closeProposals
            kind: Button.Brass
            onTapped: {
                // Saving a half-typed word can change what the offer asks.
                if (composer.flush())
                    scene.table.take(scene.offers.closeProposals);
            }
        }
        OfferButton {
            offer: scene.offers.bancoStands
            kind: Button.Brass
            onTapped: scene.take(offer)
        }
    }

    Lazy {
        id: bancoSheet

        PickSheet {
            title: scene.offers.banco.next.question
            explanation: qsTr("They stake all their chips.")
            candidates: scene.offers.banco.next.choices
            onPicked: pick => scene.take(scene.offers.banco.given(pick.value))
        }
    }
    Lazy {
        id: strikeSheet

        PickSheet {
            title: scene.offers.strike.next.question
            explanation: scene.view.winningRules === "" ? qsTr("Its stake goes back.")
                : qsTr("Its stake goes back. Earlier winning rules: %1").arg(scene.view.winningRules)
            candidates: scene.offers.strike.next.choices
            onPicked: pick => {
                // A refused word is often the very one to strike, so it does not stand in the way.
                composer.flush();
                scene.table.take(scene.offers.strike.given(pick.value));
            }
        }
    }
    Lazy {
        id: counterSheet

        CounterSheet {
            table: scene.table
        }
    }
}
