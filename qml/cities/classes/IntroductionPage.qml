pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What the class is told before it plays, a page at a time and large enough for a projector.
Page {
    id: page

    required property Lesson lesson
    readonly property list<lecture> pages: lesson?.introduction() ?? []
    property int step: 0
    property lecture none
    readonly property lecture shown: pages[step] ?? none
    readonly property bool last: step === pages.length - 1

    objectName: "introduction-page"
    overline: qsTr("A Tale of Two Cities")
    title: qsTr("Introduction, %1 of %2").arg(step + 1).arg(pages.length)

    ColumnBox {
        anchors.fill: parent
        anchors.margins: Viewport.margin
        spacing: Theme.gap

        Card {
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            raised: false

            Scroller {
                objectName: "lecture"
                anchors.fill: parent
                padding: Viewport.phone ? Theme.gapMedium : Theme.touch
                maximumWidth: Theme.pageWidth
                centred: true
                spacing: Viewport.phone ? Theme.gap : Theme.gapHuge

                RowBox {
                    spacing: Theme.gapHuge

                    Picture {
                        name: page.shown.drawing
                        size: Theme.touch * (Viewport.phone ? 1.5 : 3.5)
                    }
                    Paragraph {
                        text: page.shown.title
                        size: Viewport.phone ? Theme.textLarge : Theme.textFigure
                        strong: true
                        color: Theme.cardInk
                    }
                }
                Paragraph {
                    text: page.shown.text
                    size: Viewport.phone ? Theme.textBody : Theme.textDisplay
                    color: Theme.cardInk
                }
            }
        }
        RowBox {
            Box.fillHeight: false
            spacing: Theme.gap

            WideButton {
                objectName: "step-back"
                enabled: page.step > 0
                drawing: "back"
                text: qsTr("Previous")
                onTapped: --page.step
            }
            WideButton {
                objectName: "step-on"
                kind: Button.Brass
                drawing: "forward"
                text: page.last ? qsTr("Class vote") : qsTr("Next")
                onTapped: {
                    const [navigator, lesson] = [page.navigator, page.lesson];
                    if (page.last) {
                        navigator.back();
                        navigator.show("../cities/classes/VotePage.qml", { lesson: lesson });
                    } else {
                        ++page.step;
                    }
                }
            }
        }
    }
}
