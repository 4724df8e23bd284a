import QtQuick
import Croupier
import Croupier.App

// The options that few tables change.
ColumnBox {
    id: options

    required property NewGame newGame
    property bool unfolded: false

    Box.fillHeight: false
    spacing: Theme.gapMedium

    WideButton {
        objectName: "options"
        alignLeft: true
        mayElide: true
        drawing: options.unfolded ? "up" : "down"
        text: qsTr("Options")
        caption: options.newGame.departures || qsTr("The usual rules")
        onTapped: {
            options.unfolded = !options.unfolded;
            laidOut.restart();
        }
    }
    // At the foot of a page, they would unfold out of sight.
    Timer {
        id: laidOut
        interval: 50
        onTriggered: {
            for (let item = options.parent; item; item = item.parent)
                (item as Scroller)?.reveal(options);
        }
    }
    FormView {
        visible: options.unfolded
        form: options.newGame.options
    }
    WideButton {
        objectName: "defaults"
        visible: options.unfolded && options.newGame.departures !== ""
        drawing: "restart"
        text: qsTr("Back to the usual rules")
        onTapped: options.newGame.restoreDefaults()
    }
}
