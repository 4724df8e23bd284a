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
        objectName: chooser.picker.objectName + "-dialog"
        title: chooser.picker.title
        nameFilters: chooser.picker.filter === "" ? [qsTr("Any file (*)")] : [chooser.picker.filter, qsTr("Any file (*)")]
        onAccepted: chooser.picker.picked(Files.at(fileMode === FileDialog.OpenFiles ? selectedFiles : [selectedFile]))
    }
}
