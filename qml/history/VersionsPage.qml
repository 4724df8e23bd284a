pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The versions of one game, side by side from where they part.
Page {
    id: page

    required property string gameId
    property list<versionCard> cards

    function leave(news: string) {
        const navigator = page.navigator;
        navigator.showOverHome("../history/HistoryPage.qml", {});
        navigator.announced(news);
    }

    objectName: "versions-page"
    title: qsTr("Which version counts?")
    Component.onCompleted: cards = versions.cards()

    GameVersions {
        id: versions
        shell: page.navigator.shell
        gameId: page.gameId
    }
    Scroller {
        anchors.fill: parent
        padding: Viewport.margin
        maximumWidth: Theme.pageWidth

        Paragraph {
            text: qsTr("Copies of this game were changed in different ways. All are kept, and only one counts.")
            color: Theme.feltSoftInk
        }
        GridBox {
            columns: Viewport.narrow ? 1 : 2
            rowSpacing: Theme.gapMedium
            columnSpacing: Theme.gapMedium

            Repeater {
                model: Rows {
                    source: page.cards
                }

                Card {
                    id: card

                    required property int index
                    required property versionCard view

                    objectName: "version-" + index
                    Box.fillWidth: true
                    Box.fillHeight: true
                    Box.preferredWidth: Theme.touch
                    implicitHeight: words.implicitHeight + 2 * Theme.gapMedium
                    color: view.counts ? Theme.cardLit : Theme.card

                    ColumnBox {
                        id: words
                        anchors.fill: parent
                        anchors.margins: Theme.gapMedium
                        spacing: Theme.gap

                        Paragraph {
                            text: card.view.counts ? qsTr("Counts now") : qsTr("Does not count")
                            size: Theme.textSmall
                            strong: true
                            color: Theme.cardBrassInk
                        }
                        Paragraph {
                            text: card.view.heading
                            size: Theme.textLarge
                            strong: true
                            color: Theme.cardInk
                        }
                        Paragraph {
                            text: Texts.joined([card.view.setup, card.view.standings], "\n")
                            color: Theme.cardInk
                        }
                        Paragraph {
                            text: qsTr("Only in this version") + "\n" + card.view.entries
                            size: Theme.textSmall
                            color: Theme.cardSoftInk
                        }
                        Item {
                            Box.fillHeight: true
                        }
                        WideButton {
                            objectName: "keep-" + card.index
                            kind: Button.Baize
                            drawing: "check"
                            text: qsTr("Keep this one")
                            onTapped: {
                                if (versions.keep(card.view.versionId))
                                    page.leave(qsTr("That version counts. The other is kept, in the game’s menu."));
                            }
                        }
                        WideButton {
                            objectName: "apart-" + card.index
                            visible: !card.view.counts && page.cards.length > 2
                            kind: Button.Baize
                            text: qsTr("This is another game")
                            onTapped: splitting.askAbout(card.view.versionId)
                        }
                    }
                }
            }
        }
        WideButton {
            objectName: "two-games"
            visible: page.cards.length === 2
            text: qsTr("These are two games")
            onTapped: splitting.askAbout(page.cards[1].versionId)
        }
    }
    ConfirmSheet {
        id: splitting

        property string versionId: ""

        function askAbout(id: string) {
            versionId = id;
            open();
        }

        title: qsTr("Count both?")
        explanation: qsTr("Each becomes a game of its own, and counts in the season.")
        refusal: qsTr("No")
        action: qsTr("Count both")
        onConfirmed: {
            if (versions.setApart(versionId))
                page.leave(qsTr("They are two games now."));
        }
    }
}
