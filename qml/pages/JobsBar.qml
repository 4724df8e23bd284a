pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Shows the work going on in the background, says how it ended, and offers to undo a deletion.
Item {
    id: bar

    required property Navigator navigator
    readonly property Jobs jobs: navigator.shell.jobs
    property string binnedId: ""

    Connections {
        target: bar.jobs

        function onFinished(done: var, failed: var) {
            if (done.length + failed.length > 1 || failed.length > 0)
                (report.get() as MessageSheet).tell(Texts.joined(failed, "\n"), Texts.joined(done, "\n"));
            else if (done.length > 0)
                bar.navigator.announced(done[0]);
        }
    }
    Connections {
        target: bar.navigator

        function onBinned(gameId: string) {
            bar.binnedId = gameId;
            patience.restart();
        }
        function onSatisfied() {
            bar.binnedId = "";
        }
    }
    Timer {
        id: patience
        interval: Theme.regretTime
        onTriggered: bar.binnedId = ""
    }
    Lazy {
        id: report

        MessageSheet {
            id: sheet

            WideButton {
                objectName: "undelete"
                visible: bar.jobs.mayUndelete
                drawing: "undo"
                text: qsTr("Bring the deleted games back")
                onTapped: {
                    sheet.close();
                    bar.jobs.undelete();
                }
            }
        }
    }

    Rectangle {
        objectName: "activity"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.gapTiny
        width: activity.implicitWidth + Theme.gapHuge
        height: activity.implicitHeight + Theme.gap
        visible: bar.jobs.activity !== ""
        radius: height / 2
        color: Theme.brass

        RowBox {
            id: activity
            anchors.centerIn: parent

            Label {
                text: bar.jobs.activity + "… " + (bar.jobs.fraction > 0 ? qsTr("%1%").arg(Math.round(bar.jobs.fraction * 100)) : "")
                strong: true
                color: Theme.brassInk
            }
            IconButton {
                objectName: "cancel-job"
                visible: bar.jobs.fraction > 0
                kind: Button.Brass
                drawing: "close"
                text: qsTr("Cancel")
                onTapped: bar.jobs.cancel()
            }
        }
    }
    Slot {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - Viewport.margin
        width: Math.min(Theme.sheetWidth * 0.7, parent.width - 2 * Viewport.margin)
        height: Theme.touchLarge
        component: bar.binnedId === "" ? null : undo
    }
    Component {
        id: undo

        Button {
            objectName: "undo-bin"
            kind: Button.Brass
            drawing: "undo"
            text: qsTr("Undo")
            caption: qsTr("The game is in the bin")
            onTapped: {
                bar.navigator.shell.setBinned(bar.binnedId, false);
                bar.binnedId = "";
            }
        }
    }
}
