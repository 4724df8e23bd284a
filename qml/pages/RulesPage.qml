pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    required property string game
    required property list<section> sections
    // The section that is in play, if any.
    required property string openAt

    objectName: "rules-page"
    title: qsTr("Rules")

    Scroller {
        id: scroller

        // Followed until the reader scrolls, because the sections take a few frames to find their heights.
        property Item anchorItem: null
        readonly property real anchorY: anchorItem ? Math.max(0, Math.min(anchorItem.y, contentHeight - height)) : -1

        anchors.fill: parent
        padding: Viewport.margin
        maximumWidth: Theme.readingWidth
        onAnchorYChanged: {
            if (anchorY >= 0)
                contentY = anchorY;
        }
        onMovementStarted: anchorItem = null

        WorkedRoundCard {
            navigator: page.navigator
            game: page.game
        }
        Repeater {
            model: Rows {
                source: page.sections
            }

            Card {
                id: card

                required property section view
                readonly property bool current: view.id === page.openAt

                objectName: "section-" + view.id
                Box.fillWidth: true
                implicitHeight: prose.implicitHeight + 2 * Theme.gapLarge
                edge: current ? Theme.brass : Theme.cardEdge
                edgeWidth: current ? Theme.strokeBold : Theme.stroke
                Component.onCompleted: {
                    if (current)
                        scroller.anchorItem = card;
                }

                ColumnBox {
                    id: prose
                    anchors.centerIn: parent
                    width: parent.width - 2 * Theme.gapLarge
                    spacing: Theme.gap

                    Heading {
                        visible: card.current
                        text: qsTr("Now in play")
                        color: Theme.cardBrassInk
                    }
                    Paragraph {
                        text: card.view.title
                        size: Theme.textLarge
                        strong: true
                        color: Theme.cardInk
                    }
                    Repeater {
                        model: card.view.paragraphs

                        Paragraph {
                            required property string modelData

                            text: modelData
                            lineHeight: Theme.proseLeading
                            color: Theme.cardInk
                        }
                    }
                }
            }
        }
    }
}
