pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What the bell asks for: its time today, or, once it has rung, the choice between stopping and ending.
Rectangle {
    id: banner

    required property Lesson lesson
    required property Navigator navigator
    readonly property bool waiting: lesson.needsBell || (lesson.inClass && lesson.stopped)
    readonly property string question: lesson.needsBell ? qsTr("When is today’s bell?") : qsTr("Every table is paused.")

    function askForTheBell() {
        lesson.suggestBell();
        (bell.get() as Sheet).open();
    }
    function askToStop() {
        (stopping.get() as StopSheet).ask(lesson.reminder);
    }
    function askToEnd() {
        (ending.get() as Sheet).open();
    }

    objectName: lesson.timeIsUp ? "time-is-up" : "lesson-banner"
    Box.fillWidth: true
    implicitHeight: row.implicitHeight + 2 * (Viewport.phone ? Theme.gapTiny : Theme.gap)
    visible: (waiting || lesson.timeIsUp) && !Viewport.cramped
    color: lesson.timeIsUp ? Theme.alarm : Theme.cardLit

    GridBox {
        id: row
        anchors.centerIn: parent
        width: parent.width - 2 * Viewport.margin
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gap

        ColumnBox {
            Box.fillHeight: false
            spacing: 0

            Paragraph {
                text: banner.lesson.timeIsUp ? qsTr("Time is up") : banner.question
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                strong: true
                color: banner.lesson.timeIsUp ? Theme.alarmInk : Theme.cardInk
            }
            Paragraph {
                objectName: "stopped-note"
                text: banner.lesson.reminder || (banner.lesson.needsBell && !Viewport.phone ? banner.lesson.pace : "")
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                maximumLineCount: 2
                mayElide: true
                color: Theme.cardInk
            }
        }
        RowBox {
            Box.fillWidth: Viewport.narrow
            Box.fillHeight: false
            spacing: Theme.gap

            BellStepper {
                visible: banner.lesson.needsBell
                overCard: true
                time: banner.lesson.nextBell
                onMoved: minutes => banner.lesson.moveBell(minutes)
            }
            WideButton {
                objectName: "play-on"
                visible: banner.waiting
                kind: Button.Baize
                drawing: Viewport.narrow ? "" : "play"
                text: banner.lesson.begun ? qsTr("Play on") : qsTr("Start")
                onTapped: banner.lesson.playOn()
            }
            WideButton {
                objectName: "bell-stop"
                visible: !banner.waiting
                kind: Button.Ivory
                text: qsTr("Stop for today")
                onTapped: banner.askToStop()
            }
            WideButton {
                objectName: "bell-end"
                visible: !banner.waiting
                kind: Button.Ivory
                text: banner.lesson.inClass ? qsTr("End every game") : qsTr("End the game")
                onTapped: banner.askToEnd()
            }
        }
    }

    Lazy {
        id: bell

        Sheet {
            id: bellSheet
            title: qsTr("When is today’s bell?")

            buttons: WideButton {
                objectName: "set-bell"
                kind: Button.Brass
                text: qsTr("Play until then")
                onTapped: {
                    bellSheet.close();
                    banner.lesson.playOn();
                }
            }

            BellStepper {
                Box.alignment: Qt.AlignCenter
                time: banner.lesson.nextBell
                onMoved: minutes => banner.lesson.moveBell(minutes)
            }
            Paragraph {
                text: banner.lesson.pace
                horizontalAlignment: Text.AlignHCenter
                color: Theme.feltSoftInk
            }
        }
    }
    Lazy {
        id: stopping

        StopSheet {
            onSubmitted: text => {
                if (banner.lesson.stop(text)) {
                    close();
                    banner.navigator.home();
                }
            }
        }
    }
    Lazy {
        id: ending

        EndSheet {
            title: banner.lesson.inClass ? qsTr("End every table’s game now?") : qsTr("End the game now?")
            action: banner.lesson.inClass ? qsTr("End every game") : qsTr("End the game")
            tables: banner.lesson.unfinished
            unplayed: banner.lesson.unplayed.length
            onConfirmed: banner.lesson.end()
            onAlternativeTaken: {
                if (!banner.lesson.inClass)
                    banner.navigator.bin(banner.lesson.table.gameId);
                else if (!banner.lesson.endOrDiscard())
                    banner.navigator.home();
            }
        }
    }
}
