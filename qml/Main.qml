import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Templates as T
import Croupier
import Croupier.App

Basic.ApplicationWindow {
    id: window

    required property Shell shell
    readonly property Settings settings: shell.settings

    visible: true
    minimumWidth: Viewport.minimumSide
    minimumHeight: Viewport.minimumSide
    title: "Croupier"
    color: Theme.feltEdge

    background: Rectangle {
        gradient: Gradient {
            GradientStop { position: 0; color: Theme.feltEdge }
            GradientStop { position: 0.45; color: Theme.felt }
            GradientStop { position: 1; color: Theme.feltEdge }
        }
    }

    Component.onCompleted: {
        Theme.dark = Qt.binding(() => settings.theme === "system" ? shell.platform.prefersDark : settings.theme === "dark");
        Theme.textScale = Qt.binding(() => settings.textPercent / 100);
        Theme.animations = Qt.binding(() => settings.animations);
        Numbers.language = Qt.binding(() => settings.language);
        Viewport.width = Qt.binding(() => window.width);
        Viewport.height = Qt.binding(() => window.height);
        Viewport.keyboardHeight = Qt.binding(() => shell.platform.keyboardHeight);
        TapGuard.watch(window);
        navigator.show("HomePage.qml", {});
    }

    Navigator {
        id: navigator
        objectName: "navigator"
        width: parent.width
        height: Viewport.freeHeight
        focus: true
        shell: window.shell
        onComplained: message => toast.show(message)
        onAnnounced: message => news.show(message)
        onSatisfied: toast.text = news.text = ""
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => window.shell.jobs.importFiles(drop.urls)
    }
    JobsBar {
        navigator: navigator
    }

    // An open sheet takes these keys first. On the home page, Back is the system's.
    Shortcut {
        sequences: ["Escape", "Back"]
        enabled: navigator.depth > 1
        onActivated: navigator.back()
    }

    Toast {
        id: news
        objectName: "news"
        parent: T.Overlay.overlay
        z: 1
        alarming: false
    }
    Toast {
        id: toast
        objectName: "toast"
        parent: T.Overlay.overlay
        z: 1
    }
}
