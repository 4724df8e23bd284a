pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Asks for files in the platform's way. A dialog is made only when it is first wanted.
Item {
    id: picker

    required property Platform platform
    property string title: ""
    // "Records (*.jsonl)". Any file can be picked too, because other systems rename them.
    property string filter: ""
    property FileChooser chooser: null

    // A list of UserFile.
    signal picked(var files)

    function askToOpen(several: bool) {
        if (platform.picker === Platform.Platforms)
            Files.pickWith(platform, several, files => picker.picked(files));
        else
            choose(several, "");
    }
    function askToSave(fileName: string) {
        if (platform.picker === Platform.Platforms)
            picked(Files.handedOver(platform, fileName));
        else
            choose(false, fileName);
    }
    function choose(several: bool, fileName: string) {
        // By its name, because a build for a browser has no dialog to import.
        const file = platform.picker === Platform.Desktops ? "DesktopChooser.qml" : "SheetChooser.qml";
        if (!chooser)
            chooser = Qt.createComponent(file).createObject(picker) as FileChooser;
        chooser.title = title;
        chooser.filter = filter;
        chooser.ask(several, fileName);
    }

    visible: false

    Connections {
        target: picker.chooser

        function onChosen(urls: var) {
            picker.picked(Files.at(urls));
        }
    }
}
