pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// After an entry, slides a token along each of its moves. Taps go through it.
Item {
    id: slides

    required property Table table
    required property list<slide> moves
    required property Item stage
    property string drawing: "chip"

    function launch(move: slide) {
        const from = Theme.animations ? Items.find(stage, move.from) : null;
        const to = from ? Items.find(stage, move.to) : null;
        if (to)
            token.createObject(slides, {
                start: from.mapToItem(slides, from.width / 2, from.height / 2),
                end: to.mapToItem(slides, to.width / 2, to.height / 2)
            });
    }

    objectName: "slides"
    anchors.fill: parent

    Connections {
        target: slides.table

        function onPlayed() {
            later.start();
        }
    }
    // They start once the screen has its new layout.
    Timer {
        id: later
        interval: 0
        onTriggered: Array.from(slides.moves).forEach(move => slides.launch(move))
    }
    Component {
        id: token

        Drawing {
            id: moving

            required property point start
            required property point end
            property real progress

            objectName: "slide"
            x: start.x + (end.x - start.x) * progress - width / 2
            y: start.y + (end.y - start.y) * progress - height / 2
            name: slides.drawing
            size: Theme.iconLarge
            color: Theme.chip

            NumberAnimation on progress {
                to: 1
                duration: Theme.slide
                easing.type: Easing.OutQuad
                onFinished: slides.discard(moving)
            }
        }
    }

    function discard(finished: var) {
        finished.destroy();
    }
}
