pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The picture of the square or the card that is being edited. A tap unfolds all the others.
ColumnBox {
    id: picker

    required property KitEditor kit
    readonly property list<pick> pictures: kit.pictures
    property bool unfolded: false

    Box.fillWidth: true
    visible: pictures.length > 0
    spacing: Theme.gap

    Flow {
        Box.fillWidth: true
        spacing: Theme.gapTiny

        Repeater {
            model: Rows {
                source: picker.pictures
            }

            Tappable {
                id: choice

                required property pick view

                objectName: "picture-" + view.value
                visible: picker.unfolded || view.selected
                text: view.name
                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: view.selected
                onTapped: {
                    picker.kit.form.choose("picture", view);
                    picker.unfolded = !picker.unfolded;
                }

                contentItem: Picture {
                    name: choice.visible ? choice.view.detail : ""
                    size: Theme.touchLarge
                    border.color: Theme.brass
                    border.width: choice.view.selected ? Theme.gapTiny : 0
                }
            }
        }
        Button {
            objectName: "other-pictures"
            height: Theme.touchLarge
            visible: !picker.unfolded
            text: qsTr("Change the picture")
            onTapped: picker.unfolded = true
        }
    }
}
