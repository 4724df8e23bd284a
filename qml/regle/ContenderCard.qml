import QtQuick
import Croupier
import Croupier.App

// A player during a contest. With a word in play: their bets, then their rule and the croupier's verdict on it.
TileCard {
    id: card

    required property Table table
    required property bool showdown
    required property bool dense
    required property bool wordBeside
    // For each piece of advice.
    required property int mostLines
    required property int ruleSize
    required property bool buildable
    required property tileView view
    readonly property regleOffers tableOffers: table.offers
    readonly property playerOffers offers: tableOffers.of(view.seat)

    readonly property int padding: Theme.gapTiny + Theme.stroke
    readonly property bool hasBid: view.wordEntry !== 0
    readonly property bool judged: offers.award.shown
    readonly property bool roomy: width >= Theme.touch * 5.5
    readonly property int wordSize: Viewport.phone ? Theme.textLarge : dense ? Theme.textTitle
        : showdown ? Theme.textFigure : Theme.textDisplay

    signal raiseWanted
    signal ruleWanted(bool build)

    objectName: "seat-" + view.seat
    tile: view
    implicitHeight: column.implicitHeight + 2 * padding

    component CardButton: OfferButton {
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Theme.touch
        horizontalPadding: Theme.gapTiny
        radius: Theme.gap
        kind: Button.Tinted
    }

    ColumnBox {
        id: column
        anchors.fill: parent
        anchors.margins: card.padding
        spacing: card.dense ? Theme.gapTiny : Theme.gap

        GridBox {
            Box.fillHeight: false
            columns: card.wordBeside && card.hasBid ? 2 : 1
            rowSpacing: column.spacing
            columnSpacing: Theme.gap

            TileFace {
                Box.preferredWidth: Theme.touch * 1.3
                tile: card.view
                small: card.dense && (card.hasBid || Viewport.phone)
                detail: Texts.joined([card.view.unlisted ? qsTr("unknown word") : "", card.view.status], " · ")
            }
            Tappable {
                objectName: "word-" + card.view.seat
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                Box.topMargin: card.dense && !card.wordBeside ? -Theme.gapMedium : 0
                visible: card.hasBid
                text: card.view.word || qsTr("Type the word")
                onTapped: card.table.editor.correct(card.view.wordEntry, "word")

                contentItem: Label {
                    text: card.view.word || (card.view.out || card.table.readOnly ? "…" : qsTr("Type the word"))
                    minimumPixelSize: Theme.textFloor
                    size: card.view.word === "" ? Theme.textBody : card.wordSize
                    strong: true
                    shrinks: true
                    mayElide: true
                    font.strikeout: card.view.out
                    horizontalAlignment: Text.AlignHCenter
                    color: card.view.out ? Theme.feltSoftInk : card.view.word === "" ? Theme.cardBrassInk : Theme.cardInk
                }
            }
        }
        RuleRow {
            name: "rule-" + card.view.seat
            visible: card.judged && (rule !== "" || !card.table.readOnly)
            rule: card.view.rule.text
            buildable: card.buildable
            small: card.dense
            button.size: card.ruleSize
            button.maximumLineCount: card.dense ? 2 : 3
            onWanted: build => card.ruleWanted(build)
        }
        ReadingButton {
            id: reading
            size: card.dense ? Theme.textSmall : Theme.textBody
            table: card.table
            entry: card.judged ? card.view.rule.entry : 0
        }
        Remark {
            objectName: "summary-" + card.view.seat
            view: card.view.rule.summary
            table: card.dense ? null : card.table
            overCard: true
            size: card.dense ? Theme.textSmall : Theme.textBody
            maximumLineCount: card.mostLines
        }
        Note {
            objectName: "advice-" + card.view.seat
            text: card.judged ? card.view.rule.advice : card.view.out ? "" : card.view.flag
            size: Theme.textSmall
            maximumLineCount: card.mostLines
            color: Theme.cardAlarmInk
        }
        Paragraph {
            objectName: "rivals-" + card.view.seat
            // The dictionary has checked them already.
            text: card.judged && card.view.rule.summary.text === "" && !(card.dense && reading.visible) ? card.view.rule.notes : ""
            size: card.dense ? Theme.textSmall : Theme.textBody
            leftPadding: Theme.gapTiny
            maximumLineCount: card.dense && !Viewport.phone ? 1 : 4
            mayElide: true
            color: Theme.cardSoftInk
        }
        Item {
            Box.fillHeight: true
            Box.topMargin: -column.spacing
        }
        // On a tablet, the room for the bets stays when they go, so that no other card moves under a finger.
        Item {
            Box.fillWidth: true
            implicitHeight: card.roomy ? Theme.touch : 2 * Theme.touch + Theme.gapTiny
            visible: !card.showdown && card.hasBid && !card.table.readOnly && (card.offers.fold.shown || !Viewport.phone)

            GridBox {
                anchors.fill: parent
                visible: card.offers.fold.shown
                columns: card.roomy ? 3 : 2
                rowSpacing: Theme.gapTiny
                columnSpacing: Theme.gapTiny

                CardButton {
                    offer: card.offers.fold
                    onTapped: card.table.take(offer)
                }
                CardButton {
                    offer: card.offers.raise
                    onTapped: card.raiseWanted()
                }
                CardButton {
                    Box.columnSpan: card.roomy ? 1 : 2
                    offer: card.offers.call
                    kind: Button.Baize
                    onTapped: card.table.take(offer)
                }
            }
        }
        RowBox {
            Box.fillHeight: false
            visible: card.judged && !card.table.readOnly
            spacing: Theme.gapTiny

            CardButton {
                offer: card.offers.reject
                onTapped: card.table.take(offer)
            }
            CardButton {
                offer: card.offers.award
                kind: Button.Baize
                Accessible.name: qsTr("Award the round to %1").arg(card.view.name)
                onTapped: card.table.take(offer)
            }
        }
    }
}
