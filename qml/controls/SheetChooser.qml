pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// A file dialog for a desktop that has none.
FileChooser {
    id: chooser

    property url folder: Files.documents()
    property bool several: false
    property string suggested: ""
    property list<string> ticked
    readonly property bool saving: suggested !== ""
    property url target

    function enter(name: string) {
        folder = Files.inside(folder, name);
        ticked = [];
    }
    function touch(name: string, isFolder: bool) {
        if (isFolder) {
            enter(name);
        } else if (saving) {
            field.text = name;
        } else if (several) {
            const others = Array.from(ticked).filter(each => each !== name);
            ticked = others.length < ticked.length ? others : others.concat(name);
        } else {
            finish([Files.inside(folder, name)]);
        }
    }
    function confirm() {
        const name = field.value().trim();
        if (name === "") {
            if (ticked.length > 0)
                finish(Array.from(ticked).map(each => Files.inside(folder, each)));
        } else if (Files.isFolder(Files.inside(folder, name))) {
            enter(name);
            field.text = suggested;
        } else {
            const suffix = saving && !/\.[^./]+$/.test(name) ? suggested.slice(suggested.indexOf(".")) : "";
            target = Files.inside(folder, name + suffix);
            if (!Files.isFolder(Files.inside(target, "..")))
                problem.text = qsTr("There is no folder %1.").arg(Files.pathOf(Files.inside(target, "..")));
            else if (saving && Files.exists(target))
                replacing.open();
            else
                finish([target]);
        }
    }
    function finish(urls: var) {
        sheet.close();
        chosen(urls);
    }

    onAsk: (several, fileName) => {
        chooser.several = several;
        ticked = [];
        field.text = suggested = fileName;
        sheet.open();
    }

    Sheet {
        id: sheet
        title: chooser.title || (chooser.saving ? qsTr("Save") : qsTr("Open"))
        preferredWidth: Theme.readingWidth

        buttons: WideButton {
            objectName: "choose-file"
            kind: Button.Brass
            enabled: field.displayText.trim() !== "" || chooser.ticked.length > 0
            text: chooser.saving ? qsTr("Save") : qsTr("Open")
            onTapped: chooser.confirm()
        }

        Field {
            id: field
            objectName: "file-name"
            Box.fillWidth: true
            label: qsTr("File name")
            inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
            onSubmitted: chooser.confirm()
            onTextChanged: problem.text = ""
        }
        Note {
            id: problem
            objectName: "file-problem"
        }
        WideButton {
            objectName: "folder-up"
            alignLeft: true
            mayElide: true
            drawing: "up"
            text: Files.pathOf(chooser.folder)
            Accessible.name: qsTr("Go up from %1").arg(text)
            onTapped: chooser.enter("..")
        }
        ScrollList {
            id: list
            Box.fillWidth: true
            Box.preferredHeight: Math.max(Theme.touch * 2, Math.min(Theme.touch * 7, Viewport.freeHeight - Theme.touch * 7))
            clip: true
            spacing: Theme.gapTiny
            currentIndex: -1

            model: Rows {
                source: sheet.visible ? Files.contentsOf(chooser.folder) : []
            }

            T.ScrollBar.vertical: ScrollHint {}

            delegate: Button {
                required property folderItem view
                readonly property bool ticked: chooser.ticked.indexOf(view.name) >= 0

                objectName: "file-" + view.name
                width: list.width - Theme.gap
                alignLeft: true
                mayElide: true
                kind: ticked ? Button.Brass : view.isFolder ? Button.Outline : Button.Ivory
                drawing: ticked ? "check" : view.isFolder ? "forward" : "log"
                text: view.name
                onTapped: chooser.touch(view.name, view.isFolder)
            }
        }
    }
    ConfirmSheet {
        id: replacing
        title: qsTr("A file of that name is already there.")
        action: qsTr("Replace it")
        onConfirmed: chooser.finish([chooser.target])
    }
}
