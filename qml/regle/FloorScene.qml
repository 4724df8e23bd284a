pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Everybody at the table: for the pilot word, the proposals and a banco.
FocusScope {
    id: scene

    required property Table table
    required property var view
    readonly property string phase: view.phase

    readonly property int gap: Viewport.phone ? Theme.gapTiny + Theme.stroke : Theme.gapMedium
    readonly property bool bare: Viewport.phone && Viewport.cramped
    // On a phone held sideways, the centre and the buttons stand in a column on the left.
    readonly property int sideWidth: Viewport.low && !bare ? Theme.touch * 4.25 : 0
    readonly property int mainX: sideWidth > 0 ? sideWidth + Theme.gap : 0
    // On a tablet held sideways, the buttons are beside the field.
    readonly property bool oneLine: ring.inRows && phase === "proposals"
    readonly property bool buttonsBelow: actions.visible && sideWidth === 0 && !oneLine

    function submit(entry: var) {
        if (composer.flush())
            table.submit(entry);
    }
    function editWord(tile: PlayerTile) {
        if (phase === "proposals" && tile.word === "") {
            if (composer.flush())
                composer.typeFor(tile.wordEntry);
        } else {
            table.editor.correct(tile.wordEntry, "word");
        }
    }

    onVisibleChanged: {
        for (const sheet of [bancoSheet, strikeSheet, counterSheet])
            sheet.close();
    }

    FloorCentre {
        x: Viewport.phone ? 0 : ring.centre.x
        y: Viewport.phone ? 0 : ring.centre.y
        width: Viewport.phone ? scene.sideWidth || scene.width : ring.centre.width
        height: Viewport.phone ? Theme.touch : ring.centre.height
        visible: !scene.bare
        table: scene.table
        view: scene.view
        upright: ring.inColumns
    }
    SeatRing {
        id: ring
        x: scene.mainX
        y: Viewport.phone && !Viewport.low && !scene.bare ? Theme.touch + scene.gap : 0
        width: scene.width - x
        height: help.y - y - (line.height > 0 ? scene.gap : 0)
        tiles: scene.view.tiles
        onWordTapped: tile => scene.editWord(tile)
        onTileTapped: tile => {
            if (tile.canPropose)
                composer.propose(tile.seat, tile.lowestStake);
            else if (tile.canCounter)
                (counterSheet.get() as CounterSheet).ask(tile.seat, tile.name);
            else
                scene.editWord(tile);
        }
    }
    WordHelp {
        id: help
        x: scene.mainX
        y: line.y - (visible ? height + Theme.gapTiny : 0)
        width: scene.width - x
        visible: scene.view.dictionary !== "" && scene.phase !== "banco" && !scene.table.readOnly && (!Viewport.phone || field.activeFocus || choosingPilot || flags !== "")
        table: scene.table
        tiles: scene.view.tiles
        choosingPilot: scene.phase === "setup"
        field: choosingPilot ? pilot : composer.wordField
    }
    Item {
        id: line
        enabled: !scene.table.readOnly
        x: scene.mainX
        y: (scene.buttonsBelow ? actions.y - scene.gap : scene.height) - height
        width: scene.oneLine ? actions.x - Theme.gapHuge : scene.width - x
        height: scene.phase === "banco" ? 0 : pilot.implicitHeight

        Field {
            id: pilot
            objectName: "pilot"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(parent.width, Theme.sheetWidth)
            visible: scene.phase === "setup"
            focus: visible
            label: qsTr("Pilot word")
            actionText: qsTr("Open the series")
            onSubmitted: text => {
                if (scene.table.submit({ do: "pilot", word: text }))
                    clear();
            }
        }
        BidComposer {
            id: composer
            anchors.fill: parent
            visible: scene.phase === "proposals"
            table: scene.table
            bids: scene.view.bids
        }
    }
    GridLayout {
        id: actions
        enabled: !scene.table.readOnly
        x: scene.oneLine ? scene.width - width : scene.sideWidth > 0 ? 0 : Math.round((scene.width - width) / 2)
        y: scene.height - height
        width: scene.sideWidth || (scene.oneLine ? Math.min(implicitWidth, scene.width / 2) : Math.min(scene.width, Theme.readingWidth))
        visible: scene.phase !== "setup" && !scene.bare
        columns: scene.sideWidth > 0 ? 2 : 3
        rowSpacing: scene.gap
        columnSpacing: scene.gap

        WideButton {
            objectName: "strike"
            visible: scene.phase === "proposals"
            enabled: scene.view.mayStrike.length > 0
            text: Viewport.phone ? qsTr("Strike") : qsTr("Strike a word")
            onTapped: (strikeSheet.get() as PickSheet).open()
        }
        WideButton {
            objectName: "banco"
            visible: scene.phase === "proposals"
            text: qsTr("Banco!")
            onTapped: (bancoSheet.get() as PickSheet).open()
        }
        WideButton {
            objectName: "close-proposals"
            Layout.columnSpan: scene.sideWidth > 0 ? 2 : 1
            visible: scene.phase === "proposals"
            kind: Button.Brass
            enabled: scene.view.canClose
            text: qsTr("Close proposals")
            onTapped: scene.submit({ do: "close_proposals" })
        }
        WideButton {
            objectName: "banco-stands"
            visible: scene.phase === "banco"
            kind: Button.Brass
            text: qsTr("The banco stands")
            caption: qsTr("This ends the game")
            onTapped: scene.submit({ do: "banco_stands" })
        }
    }

    Lazy {
        id: bancoSheet

        PickSheet {
            title: qsTr("Who calls banco?")
            explanation: qsTr("They stake all their chips.")
            candidates: scene.view.mayBanco
            onPicked: seat => scene.submit({ do: "banco", player: seat })
        }
    }
    Lazy {
        id: strikeSheet

        PickSheet {
            title: qsTr("Which word is not allowed?")
            explanation: scene.view.winningRules === "" ? qsTr("Its stake goes back.") : qsTr("Its stake goes back. Earlier winning rules: %1").arg(scene.view.winningRules)
            candidates: scene.view.mayStrike
            onPicked: seat => {
                // A refused word is often the very one to strike, so it does not stand in the way.
                composer.flush();
                scene.table.submit({ do: "strike", player: seat });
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
