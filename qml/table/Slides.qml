pragma ComponentBehavior: Bound
import QtQuick
import Croupier

// Slides a token from one item to another, both found by their object names. Taps go through it.
Item {
    id: slides

    required property Item stage
    property string drawing: "chip"
    property var waiting: []

    function find(item: Item, name: string): Item {
        if (!item.visible || item.objectName === name)
            return item.visible ? item : null;
        for (let index = 0; index < item.children.length; ++index) {
            const found = find(item.children[index], name);
            if (found)
                return found;
        }
        return null;
    }
    // It starts once the screen has its new layout.
    function run(fromName: string, toName: string) {
        waiting.push([fromName, toName]);
        later.start();
    }
    function launch(fromName: string, toName: string) {
        const from = Theme.animations ? find(stage, fromName) : null;
        const to = from ? find(stage, toName) : null;
        if (to)
            token.createObject(slides, {
                start: from.mapToItem(slides, from.width / 2, from.height / 2),
                end: to.mapToItem(slides, to.width / 2, to.height / 2)
            });
    }

    objectName: "slides"
    anchors.fill: parent

    Timer {
        id: later
        interval: 0
        onTriggered: slides.waiting.splice(0).forEach(names => slides.launch(names[0], names[1]))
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
