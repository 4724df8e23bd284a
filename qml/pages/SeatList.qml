pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The players in seat order. Drag a handle to reseat one, or tap a name to correct it.
ColumnLayout {
    id: list

    required property NewGame newGame
    // Where a seat's traits do not fit beside its name, they go below it.
    readonly property bool twoLines: newGame.hasTraits && width < Theme.touch * 9 * Theme.textScale
    readonly property int pitch: Theme.touch * (twoLines ? 2 : 1) + Theme.gapTiny
    // While a drag lasts: the seat that is held, and the one that it would take.
    property int held: -1
    property int target: -1

    function shownAt(index: int): int {
        if (held < index && index <= target)
            return index - 1;
        return target <= index && index < held ? index + 1 : index;
    }

    spacing: 0

    RowLayout {
        Heading {
            Layout.minimumHeight: Theme.touch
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
            onTapped: list.newGame.unseatAll()
        }
    }
    Paragraph {
        visible: list.newGame.seated.length === 0
        text: qsTr("Add the players in the order in which they sit, or paste a list.")
        color: Theme.feltSoftInk
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: list.newGame.seated.length * list.pitch

        Repeater {
            model: list.newGame.seated.length

            Card {
                id: row

                required property int index
                readonly property string name: list.newGame.seated[index] ?? ""

                y: drag.active ? index * list.pitch + drag.activeTranslation.y : list.shownAt(index) * list.pitch
                z: drag.active ? 1 : 0
                width: parent.width
                height: list.pitch - Theme.gapTiny
                raised: drag.active
                color: drag.active ? Theme.cardLit : Theme.card

                RowLayout {
                    width: parent.width
                    spacing: 0

                    Item {
                        objectName: "grip-" + row.index
                        implicitWidth: Theme.touch
                        implicitHeight: Theme.touch
                        activeFocusOnTab: true
                        Accessible.role: Accessible.Button
                        Accessible.name: qsTr("Move %1 up one seat").arg(row.name)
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
                                    list.target = Math.max(0, Math.min(list.newGame.seated.length - 1, row.index + Math.round(activeTranslation.y / list.pitch)));
                            }
                            onActiveChanged: {
                                if (!active)
                                    list.newGame.move(list.held, list.target);
                                list.held = list.target = active ? row.index : -1;
                            }
                        }
                    }
                    Figure {
                        Layout.preferredWidth: Theme.icon * Theme.textScale
                        value: row.index + 1
                        color: Theme.cardBrassInk
                    }
                    Tappable {
                        objectName: "seated-" + row.index
                        Layout.fillWidth: true
                        text: qsTr("Rename %1").arg(row.name)
                        onTapped: {
                            renameSheet.index = row.index;
                            renameSheet.ask(row.name);
                        }

                        contentItem: Label {
                            text: row.name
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
                        text: qsTr("Remove %1").arg(row.name)
                        onTapped: list.newGame.unseat(row.index)
                    }
                }
                Row {
                    id: traits
                    x: list.twoLines ? Theme.touch : row.width - Theme.touch - width
                    y: row.height - height
                    spacing: Theme.strokeBold

                    Repeater {
                        model: Rows {
                            source: list.newGame.traits[row.index] ?? []
                        }

                        Button {
                            required property string key
                            required property string label

                            objectName: key + "-" + row.index
                            width: Theme.touch * 1.9 * Theme.textScale
                            horizontalPadding: Theme.gapTiny
                            kind: Button.Tinted
                            repeatable: true
                            text: label
                            Accessible.name: row.name + ", " + label
                            onTapped: list.newGame.cycleTrait(row.index, key)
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
