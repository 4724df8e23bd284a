import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

T.ApplicationWindow {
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
        Viewport.x = Qt.binding(() => shell.platform.leftInset);
        Viewport.y = Qt.binding(() => shell.platform.topInset);
        Viewport.width = Qt.binding(() => window.width - shell.platform.leftInset - shell.platform.rightInset);
        Viewport.height = Qt.binding(() => window.height - shell.platform.topInset - shell.platform.bottomInset);
        Viewport.keyboardHeight = Qt.binding(() => Math.max(0, shell.platform.keyboardHeight - shell.platform.bottomInset));
        Viewport.messageHeight = Qt.binding(() => toast.visible ? toast.height : 0);
        TapGuard.watch(window);
        navigator.show("HomePage.qml", {});
        if (shell.platform.checking)
            navigator.show("DeviceCheckPage.qml", {});
    }

    Navigator {
        id: navigator
        objectName: "navigator"
        // From Qt 6.9 the window has already moved its content into the safe area.
        x: Viewport.x - parent.x
        y: Viewport.y - parent.y
        width: Viewport.width
        height: Viewport.freeHeight
        focus: true
        shell: window.shell
        onComplained: message => toast.show(message, true)
        onAnnounced: message => toast.show(message, false)
        onSatisfied: toast.text = ""
    }

    Binding {
        target: window.shell.platform
        property: "atRest"
        value: navigator.depth === 1 && window.shell.jobs.idle
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => window.shell.jobs.importFiles(Files.at(drop.urls))
    }
    JobsBar {
        anchors.fill: navigator
        navigator: navigator
    }

    // An open sheet takes these keys first. On the home page, Back is the system's.
    Shortcut {
        sequences: ["Escape", "Back"]
        enabled: navigator.depth > 1
        onActivated: (navigator.currentItem as Page).goBack()
    }

    Connections {
        target: Messages

        function onComplained(message: string) {
            toast.show(message, true);
        }
    }
    Announcer {
        platform: window.shell.platform
    }
    Toast {
        id: toast
        parent: T.Overlay.overlay
        z: 1
    }
}
