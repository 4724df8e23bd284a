pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What the bell asks for: its time today, or, once it has rung, the choice between stopping and ending.
Rectangle {
    id: banner

    required property Gathering gathering
    required property Navigator navigator
    // False where another button starts play.
    property bool asks: true
    readonly property SharedBell bell: gathering.bell
    readonly property bool waiting: bell.unset || (gathering.inClass && bell.stopped)
    readonly property string question: bell.unset ? qsTr("When is today’s bell?") : qsTr("Every table is paused.")

    function askForTheBell() {
        bell.suggest();
        (setting.get() as Sheet).open();
    }
    function askToStop() {
        (stopping.get() as StopSheet).ask(bell.reminder);
    }
    function askToEnd() {
        (ending.get() as Sheet).open();
    }

    objectName: bell.timeIsUp ? "time-is-up" : "lesson-banner"
    Box.fillWidth: true
    implicitHeight: row.implicitHeight + 2 * (Viewport.phone ? Theme.gapTiny : Theme.gap)
    visible: ((waiting && asks) || bell.timeIsUp) && !Viewport.cramped
    color: bell.timeIsUp ? Theme.alarm : Theme.cardLit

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
                text: banner.bell.timeIsUp ? qsTr("Time is up") : banner.question
                size: Viewport.phone ? Theme.textSmall : Theme.textLarge
                strong: true
                color: banner.bell.timeIsUp ? Theme.alarmInk : Theme.cardInk
            }
            Paragraph {
                objectName: "stopped-note"
                text: banner.bell.reminder || (banner.bell.unset && !Viewport.phone ? banner.bell.pace : "")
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
                visible: banner.bell.unset
                overCard: true
                time: banner.bell.nextTime
                onMoved: minutes => banner.bell.move(minutes)
            }
            WideButton {
                objectName: "play-on"
                visible: banner.waiting
                kind: Button.Baize
                drawing: Viewport.narrow ? "" : "play"
                text: banner.bell.begun ? qsTr("Play on") : qsTr("Start")
                onTapped: banner.bell.playOn()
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
                text: banner.gathering.inClass ? qsTr("End every game") : qsTr("End the game")
                onTapped: banner.askToEnd()
            }
        }
    }

    Lazy {
        id: setting

        Sheet {
            id: bellSheet
            title: qsTr("When is today’s bell?")

            buttons: WideButton {
                objectName: "set-bell"
                kind: Button.Brass
                text: qsTr("Play until then")
                onTapped: {
                    bellSheet.close();
                    banner.bell.playOn();
                }
            }

            BellStepper {
                Box.alignment: Qt.AlignCenter
                time: banner.bell.nextTime
                onMoved: minutes => banner.bell.move(minutes)
            }
            Paragraph {
                text: banner.bell.pace
                horizontalAlignment: Text.AlignHCenter
                color: Theme.feltSoftInk
            }
        }
    }
    Lazy {
        id: stopping

        StopSheet {
            onSubmitted: text => {
                if (banner.bell.stop(text)) {
                    close();
                    banner.navigator.home();
                }
            }
        }
    }
    Lazy {
        id: ending

        EndSheet {
            title: banner.gathering.inClass ? qsTr("End every table’s game now?") : qsTr("End the game now?")
            action: banner.gathering.inClass ? qsTr("End every game") : qsTr("End the game")
            tables: banner.gathering.unfinished
            unplayed: banner.gathering.unplayed.length
            onConfirmed: banner.gathering.end()
            onAlternativeTaken: {
                if (!banner.gathering.inClass)
                    banner.navigator.bin(banner.gathering.table.gameId);
                else if (!banner.gathering.endOrDiscard())
                    banner.navigator.home();
            }
        }
    }
}
