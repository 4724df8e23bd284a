import QtQuick
import QtQuick.Dialogs
import Croupier
import Croupier.App

// The desktop's or the phone's own file dialog.
FileChooser {
    id: chooser

    onAsk: (several, fileName) => {
        dialog.fileMode = fileName !== "" ? FileDialog.SaveFile : several ? FileDialog.OpenFiles : FileDialog.OpenFile;
        dialog.defaultSuffix = fileName.split(".").slice(1).join(".");
        dialog.currentFolder = Files.documents();
        if (fileName !== "")
            dialog.selectedFile = Files.inside(Files.documents(), fileName);
        dialog.open();
    }

    FileDialog {
        id: dialog
        objectName: "desktop-dialog"
        title: chooser.title
        // Android drops "*" from a list of filters, and does not know a record by its name.
        nameFilters: chooser.filter === "" || Qt.platform.os === "android" ? [qsTr("Any file (*)")] : [chooser.filter, qsTr("Any file (*)")]
        onAccepted: chooser.chosen(fileMode === FileDialog.OpenFiles ? selectedFiles : [selectedFile])
    }
}
