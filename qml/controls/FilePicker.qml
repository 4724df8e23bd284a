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
    property url chosen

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
        dialog.defaultSuffix = fileName.split(".").slice(1).join(".");
        dialog.currentFolder = Files.inDocuments("");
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
            nameFilters: picker.filter === "" ? [qsTr("Any file (*)")] : [picker.filter, qsTr("Any file (*)")]
            acceptLabel: fileMode === FileDialog.SaveFile ? qsTr("Save") : qsTr("Open")
            rejectLabel: qsTr("Cancel")
            // Qt's own dialog, which stands in where the system has none, does not ask.
            options: FileDialog.DontConfirmOverwrite // qmllint disable
            onAccepted: {
                picker.chosen = selectedFile;
                if (fileMode === FileDialog.SaveFile && Files.exists(selectedFile))
                    (replacing.get() as ConfirmSheet).open();
                else
                    picker.picked(fileMode === FileDialog.OpenFiles ? selectedFiles : [selectedFile]);
            }
        }
    }
    Lazy {
        id: replacing

        ConfirmSheet {
            title: qsTr("A file of that name is already there.")
            action: qsTr("Replace it")
            onConfirmed: picker.picked([picker.chosen])
        }
    }
}
