pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A class played by simulated pupils, a step at a time or to the end.
Page {
    id: page

    required property Rehearsal rehearsal
    readonly property guidedView board: rehearsal.board

    objectName: "rehearsal-page"
    overline: qsTr("Simulated pupils. Nothing is kept.")
    title: qsTr("Rehearsal")

    ColumnBox {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        spacing: Theme.gap

        Scroller {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0

            GridBox {
                columns: Math.max(1, Math.min(page.rehearsal.cards.length, Math.floor(page.width / (Theme.touch * 6 * Theme.textScale))))
                rowSpacing: Theme.gap
                columnSpacing: Theme.gap

                Repeater {
                    model: Rows {
                        source: page.rehearsal.cards
                    }

                    TableCardDelegate {
                        brief: true
                        lit: index === page.rehearsal.watched
                        onTapped: page.rehearsal.watched = index
                    }
                }
            }
            GridBox {
                columns: Viewport.landscape ? 2 : 1
                rowSpacing: Theme.gap
                columnSpacing: Theme.gapLarge

                Repeater {
                    model: Rows {
                        source: page.board.boards
                    }

                    BoardView {
                        required property boardPicture view

                        Box.fillWidth: true
                        implicitHeight: Math.max(Theme.touch * 6, page.height * (Viewport.landscape ? 0.53 : 0.3))
                        even: Viewport.narrow
                        picture: view
                    }
                }
            }
        }
        Paragraph {
            objectName: "rehearsed"
            Box.preferredHeight: Math.ceil(size * Theme.proseLeading * maximumLineCount)
            text: page.rehearsal.latest
            size: Viewport.phone ? Theme.textSmall : Theme.textLarge
            maximumLineCount: Viewport.narrow ? 3 : 2
            mayElide: true
        }
        RowBox {
            Box.fillHeight: false
            spacing: Theme.gap

            WideButton {
                objectName: "rehearse-step"
                visible: !page.rehearsal.finished
                kind: Button.Ivory
                repeatable: true
                text: qsTr("Next step")
                onTapped: page.rehearsal.step()
            }
            WideButton {
                objectName: "rehearse-end"
                kind: Button.Brass
                text: page.rehearsal.finished ? qsTr("Debrief") : qsTr("To the end")
                onTapped: {
                    page.rehearsal.playToTheEnd();
                    page.navigator.show("../cities/classes/DebriefPage.qml", { debriefing: page.rehearsal.debrief() });
                }
            }
        }
    }
}
