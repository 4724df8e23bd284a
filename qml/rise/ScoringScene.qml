import QtQuick
import Croupier
import Croupier.App

// The end of a round. No contract is asked for until the count is settled.
ColumnLayout {
    id: scene

    required property Table table
    required property var view
    property bool revealing: false
    property var contracts: view.tiles.map(() => "")
    // The count at the table; null for as long as the followed piles stand.
    required property var counted

    readonly property var followed: view.bases.reduce((all, base) => Object.assign(all, { [base.family]: base.cards }), {})
    readonly property var piles: counted ?? (view.following ? followed : {})
    readonly property var draft: counted || !view.following ? { contracts: contracts, piles: piles } : { contracts: contracts }
    readonly property var preview: view && table.ask(draft)

    signal recounted(var piles)
    signal dismissed

    spacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        maximumWidth: Theme.pageWidth - Theme.touch * 3
        centred: !Viewport.phone
        holdsTheTable: true

        CountStep {
            id: count
            visible: !scene.revealing
            table: scene.table
            view: scene.view
            piles: scene.piles
            onCounted: (family, cards) => scene.recounted(Object.assign({}, scene.piles, { [family]: cards }))
        }
        RevealStep {
            visible: scene.revealing
            bases: scene.view.bases
            preview: scene.preview
            contracts: scene.contracts
            onRevealed: (seat, family) => scene.contracts = scene.contracts.map((held, index) => index === seat - 1 ? family : held)
        }
    }
    Paragraph {
        objectName: "count-verdict"
        visible: !scene.revealing
        text: scene.preview.verdict
        size: Viewport.phone ? Theme.textSmall : Theme.textLarge
        strong: true
        horizontalAlignment: Text.AlignHCenter
        color: scene.preview.miscount ? Theme.feltAlarmInk : Theme.feltInk
    }
    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: Theme.readingWidth
        Layout.fillHeight: false
        spacing: Theme.gap

        WideButton {
            objectName: "scoring-back"
            text: scene.revealing ? qsTr("Count again") : qsTr("Keep playing")
            onTapped: scene.revealing ? scene.revealing = false : scene.dismissed()
        }
        WideButton {
            objectName: "count-piles"
            visible: !scene.preview.counted
            kind: Button.Brass
            text: qsTr("Count the piles")
            onTapped: count.countNext()
        }
        WideButton {
            objectName: "reveal"
            visible: scene.preview.counted && !scene.revealing
            kind: scene.preview.miscount ? Button.Alarm : Button.Brass
            text: scene.preview.miscount ? qsTr("Accept this count") : qsTr("Rank and reveal")
            onTapped: scene.revealing = true
        }
        WideButton {
            objectName: "score-round"
            visible: scene.preview.counted && scene.revealing
            enabled: !scene.contracts.includes("")
            kind: Button.Brass
            text: qsTr("Add it up")
            onTapped: scene.table.submit(scene.draft, { do: "score_round", force: scene.preview.miscount })
        }
    }
}
