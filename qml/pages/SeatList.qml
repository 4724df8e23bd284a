pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The players in seat order. Drag a handle to reseat one, or tap a name to correct it.
ColumnBox {
    id: list

    required property NewGame newGame
    // Where a seat's traits do not fit beside its name, they go below it.
    readonly property bool twoLines: newGame.hasTraits && width < Theme.touch * 9 * Theme.textScale
    readonly property int pitch: Theme.touch * (twoLines ? 2 : 1) + Theme.gapTiny
    // While a drag lasts: the seat that is held, and the one that it would take.
    property int held: -1
    property int target: -1

    function aimAt(index: int) {
        target = Math.max(0, Math.min(newGame.seated.length - 1, index));
    }
    function shownAt(index: int): int {
        if (held < index && index <= target)
            return index - 1;
        return target <= index && index < held ? index + 1 : index;
    }

    spacing: 0

    RowBox {
        Heading {
            Box.minimumHeight: Theme.touch
            text: qsTr("Around the table")
        }
        Button {
            objectName: "deal-again"
            visible: list.newGame.hasTraits && list.newGame.seated.length > 1
            kind: Button.Bare
            size: Theme.textSmall
            text: qsTr("Deal again")
            onTapped: list.newGame.dealAgain()
        }
        Button {
            objectName: "unseat-all"
            visible: list.newGame.seated.length > 0
            kind: Button.Bare
            size: Theme.textSmall
            text: qsTr("Clear")
            onTapped: list.newGame.removeAll()
        }
    }
    Paragraph {
        visible: list.newGame.seated.length === 0
        text: qsTr("Add the players in the order in which they sit, or paste a list.")
        color: Theme.feltSoftInk
    }
    Item {
        Box.fillWidth: true
        implicitHeight: list.newGame.seated.length * list.pitch

        Repeater {
            model: Rows {
                source: list.newGame.players
            }

            Card {
                id: row

                required property int index
                required property setupPlayer view

                y: drag.active ? index * list.pitch + drag.activeTranslation.y : list.shownAt(index) * list.pitch
                z: drag.active ? 1 : 0
                width: parent.width
                height: list.pitch - Theme.gapTiny
                raised: drag.active
                color: drag.active ? Theme.cardLit : Theme.card

                RowBox {
                    width: parent.width
                    spacing: 0

                    Item {
                        objectName: "grip-" + row.index
                        implicitWidth: Theme.touch
                        implicitHeight: Theme.touch
                        activeFocusOnTab: true
                        Accessible.role: Accessible.Button
                        Accessible.name: qsTr("Move %1 up one seat").arg(row.view.name)
                        Accessible.onPressAction: list.newGame.move(row.index, row.index - 1)
                        Keys.onReturnPressed: list.newGame.move(row.index, row.index - 1)

                        Drawing {
                            anchors.centerIn: parent
                            name: parent.activeFocus ? "up" : "grip"
                            color: Theme.cardSoftInk
                        }
                        DragHandler {
                            id: drag
                            target: null
                            dragThreshold: 0
                            xAxis.enabled: false
                            grabPermissions: PointerHandler.CanTakeOverFromAnything
                            onActiveTranslationChanged: {
                                if (active)
                                    list.aimAt(row.index + Math.round(activeTranslation.y / list.pitch));
                            }
                            onActiveChanged: {
                                if (!active)
                                    list.newGame.move(list.held, list.target);
                                list.held = list.target = active ? row.index : -1;
                            }
                        }
                    }
                    Badge {
                        Box.margins: Theme.gapTiny
                        seat: row.index + 1
                        size: Theme.icon + Theme.gapTiny
                    }
                    Tappable {
                        objectName: "seated-" + row.index
                        Box.fillWidth: true
                        text: qsTr("Rename %1").arg(row.view.name)
                        onTapped: {
                            renameSheet.index = row.index;
                            renameSheet.ask(row.view.name);
                        }

                        contentItem: Label {
                            text: row.view.name
                            strong: true
                            mayElide: true
                            color: Theme.cardInk
                        }
                    }
                    Item {
                        implicitWidth: list.twoLines ? 0 : traits.width
                    }
                    IconButton {
                        objectName: "unseat-" + row.index
                        kind: Button.BareOnCard
                        drawing: "close"
                        text: qsTr("Remove %1").arg(row.view.name)
                        onTapped: list.newGame.remove(row.index)
                    }
                }
                Row {
                    id: traits
                    x: list.twoLines ? Theme.touch : row.width - Theme.touch - width
                    y: row.height - height
                    spacing: Theme.strokeBold

                    Repeater {
                        model: Rows {
                            source: row.view.traits
                        }

                        Button {
                            required property pick view

                            objectName: view.value + "-" + row.index
                            width: Theme.touch * 1.9 * Theme.textScale
                            horizontalPadding: Theme.gapTiny
                            kind: Button.Tinted
                            repeatable: true
                            text: view.name
                            Accessible.name: row.view.name + ", " + view.name
                            onTapped: list.newGame.cycleTrait(row.index, view.value)
                        }
                    }
                }
            }
        }
    }

    TextSheet {
        id: renameSheet

        property int index: 0

        title: qsTr("Correct a name")
        label: qsTr("Name")
        onSubmitted: text => {
            if (list.newGame.rename(index, text))
                close();
        }
    }
}
