pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Something to look at, and beside or below it the keypad, which a review leaves out.
FocusScope {
    id: scene

    required property Table table
    default property alias shown: shown.data
    property alias abovePad: abovePad.data
    property alias pad: pad
    // For the page's bar.
    property string prompt: ""
    readonly property bool beside: Viewport.landscape
    // The keys take the whole height, so what belongs above them goes beside them.
    readonly property bool squeezed: beside && pad.visible && height < pad.implicitHeight + pad.gap + Theme.touch
    readonly property real padHeight: Math.min(Theme.touch * 7, height * (beside ? 0.68 : 0.28))

    Box.fillWidth: true
    Box.fillHeight: true

    GridBox {
        anchors.fill: parent
        columns: scene.beside ? 2 : 1
        rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapLarge
        columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

        ColumnBox {
            id: rest
            Box.fillHeight: true
            Box.preferredWidth: 0
            Box.preferredHeight: 0
            spacing: pad.gap

            Item {
                id: shown
                Box.fillWidth: true
                Box.fillHeight: true
            }
        }
        Scroller {
            readonly property real side: Viewport.phone ? Theme.touch * 5.5 : Theme.touch * 7.5

            Box.fillWidth: !scene.beside
            Box.fillHeight: scene.beside
            Box.preferredWidth: side
            Box.preferredHeight: scene.beside ? Theme.touch : implicitHeight
            visible: !scene.table.readOnly
            centred: true
            maximumWidth: Theme.sheetWidth
            spacing: pad.gap

            ColumnBox {
                id: overKeys
                Box.fillHeight: false
                visible: !scene.squeezed
            }
            SumPad {
                id: pad
                Box.preferredHeight: Viewport.phone ? implicitHeight : scene.padHeight
                focus: true
            }
        }
    }
    ColumnBox {
        id: abovePad
        parent: scene.squeezed ? rest : overKeys
        Box.fillHeight: false
        spacing: pad.gap
    }
}
