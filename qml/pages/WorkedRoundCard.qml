import QtQuick
import Croupier
import Croupier.App

// A game's own table, scaled down, playing one short round. A ring points at the control that the text speaks of.
ColumnBox {
    id: card

    required property Navigator navigator
    required property string game
    property Item target: null

    function aim() {
        target = Items.find(screen, round.control);
        const spot = target ? target.mapToItem(room, 0, 0, target.width, target.height) : Qt.rect(0, 0, 0, 0);
        ring.x = spot.x - Theme.gapTiny;
        ring.y = spot.y - Theme.gapTiny;
        ring.width = spot.width + Theme.gap;
        ring.height = spot.height + Theme.gap;
    }

    objectName: "worked-round"
    Box.fillHeight: false
    spacing: Theme.gap
    Component.onCompleted: {
        round.open(navigator.shell, game);
        screen.initialProperties = { table: round.table, navigator: navigator };
        screen.component = Qt.createComponent(round.table.screen);
        if (round.picture !== "") {
            drawn.initialProperties = { picture: round.picture };
            drawn.component = Qt.createComponent(round.pictures);
        }
    }
    Component.onDestruction: navigator.shell.tables.leave(round.table)

    WorkedRound {
        id: round
    }
    // The table takes a few frames to lay itself out, after each step and each turn of the device.
    Connections {
        target: card.Window.window

        function onAfterAnimating() {
            card.aim();
        }
    }
    Heading {
        text: qsTr("An example from another table") + " · " + (round.step + 1) + "/" + round.steps
    }
    RowBox {
        Box.fillHeight: false
        spacing: Theme.gap

        Paragraph {
            objectName: "example-text"
            Box.minimumHeight: size * Theme.proseLeading * (Viewport.narrow ? 5 : 2)
            text: round.text
            size: Viewport.phone ? Theme.textBody : Theme.textLarge
            strong: true
        }
        GridBox {
            Box.fillWidth: false
            columns: Viewport.narrow ? 1 : 2
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny

            IconButton {
                objectName: "example-back"
                enabled: round.step > 0
                repeatable: true
                kind: Button.Outline
                drawing: "back"
                text: qsTr("Previous step")
                onTapped: round.step -= 1
            }
            IconButton {
                objectName: "example-next"
                repeatable: true
                kind: Button.Brass
                drawing: round.step + 1 < round.steps ? "forward" : "restart"
                text: qsTr("Next step")
                onTapped: round.step += 1
            }
        }
    }
    Rectangle {
        id: room
        Box.alignment: Qt.AlignHCenter
        Box.fillWidth: !screen.visible
        implicitWidth: screen.width * screen.scale
        implicitHeight: screen.visible ? screen.height * screen.scale : Theme.touch * (Viewport.phone ? 5 : 9)
        radius: Theme.radius
        color: Theme.felt
        border.color: Theme.line

        Slot {
            id: screen
            visible: round.picture === ""
            width: Viewport.width
            height: Viewport.height - Theme.touch * (Viewport.phone ? 2 : 2.6)
            transformOrigin: Item.TopLeft
            scale: Math.min(card.width / width, 0.7)
            // The software renderer leaves seams in the cards that it scales, unless they are also turned.
            rotation: GraphicsInfo.api === GraphicsInfo.Software ? 0.001 : 0
        }
        Slot {
            id: drawn
            anchors.fill: parent
            anchors.margins: Theme.gap
            visible: !screen.visible
        }
        Binding {
            target: drawn.item
            property: "picture"
            value: round.picture
        }
        Rectangle {
            id: ring
            objectName: "example-ring"
            visible: card.target !== null
            radius: Theme.radius
            color: Theme.none
            border.color: Theme.feltAlarmInk
            border.width: Theme.gapTiny
        }
        MouseArea {
            anchors.fill: parent
            onClicked: round.step += 1
        }
    }
}
