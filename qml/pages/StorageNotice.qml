import QtQuick
import Croupier
import Croupier.App

// Says that the browser may erase the games, and offers what prevents it.
Rectangle {
    id: notice

    required property Shell shell
    readonly property Platform platform: shell.platform

    function advice(): string {
        switch (platform.installing) {
        case Platform.ByButton:
            return qsTr("Install Croupier to keep them, or back them up.");
        case Platform.ByShareMenu:
            return qsTr("To keep them, tap Share, then Add to Home Screen. That app starts empty: back up here, and restore there.");
        case Platform.ByBrowserMenu:
            return qsTr("A private window always does. Install Croupier from the browser’s menu, or back them up.");
        }
        return qsTr("Back them up from time to time.");
    }

    objectName: "storage-notice"
    implicitHeight: content.implicitHeight + 2 * Theme.gapMedium
    radius: Theme.radius
    color: Theme.well
    border.color: Theme.line

    GridBox {
        id: content
        x: Theme.gapMedium
        y: Theme.gapMedium
        width: parent.width - 2 * x
        columns: Viewport.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gapMedium

        Note {
            color: Theme.feltBrassInk
            text: qsTr("This browser may erase your games.") + " " + notice.advice()
        }
        RowBox {
            Box.fillWidth: Viewport.narrow
            spacing: Theme.gap

            Button {
                objectName: "install"
                Box.fillWidth: Viewport.narrow
                visible: notice.platform.installing === Platform.ByButton
                kind: Button.Brass
                text: qsTr("Install")
                onTapped: notice.platform.install()
            }
            Button {
                objectName: "back-up-now"
                Box.fillWidth: Viewport.narrow
                drawing: "export"
                text: qsTr("Back up")
                onTapped: backup.askToSave(notice.shell.jobs.backupName())
            }
        }
    }
    FilePicker {
        id: backup
        platform: notice.platform
        onPicked: files => notice.shell.jobs.backUp(files[0])
    }
}
