pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Croupier
import Croupier.App

// The system's file dialog, made only when it is first wanted.
Item {
    id: picker

    property string title: ""
    // "Records (*.jsonl)". Any file can be picked too, because other systems rename them.
    property string filter: ""

    signal picked(var files)

    function askToOpen(several: bool) {
        show(several ? FileDialog.OpenFiles : FileDialog.OpenFile, "");
    }
    function askToSave(fileName: string) {
        show(FileDialog.SaveFile, fileName);
    }
    function show(mode: int, fileName: string) {
        const dialog = lazy.get() as FileDialog;
        dialog.fileMode = mode;
        if (fileName !== "")
            dialog.selectedFile = Files.inDocuments(fileName);
        dialog.open();
    }

    visible: false

    Lazy {
        id: lazy

        FileDialog {
            objectName: picker.objectName + "-dialog"
            title: picker.title
            nameFilters: picker.filter === "" ? [] : [picker.filter, qsTr("Any file (*)")]
            onAccepted: picker.picked(fileMode === FileDialog.OpenFiles ? selectedFiles : [selectedFile])
        }
    }
}
