pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A category sheet. A long one stands in two halves, where they fit side by side.
RowBox {
    id: scene

    required property openView view
    readonly property int rows: view.categories.length
    readonly property bool halved: !Viewport.phone && Viewport.height < Theme.touch * (rows + 5)
        && Viewport.width > Theme.touch * (3 * view.sides.length + 9)

    signal cellTapped(int side, int row)

    spacing: Theme.gapLarge

    Repeater {
        model: scene.halved ? 2 : 1

        CategoryCard {
            required property int index

            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            view: scene.view
            first: index * Math.ceil(scene.rows / 2)
            count: scene.halved && index === 0 ? Math.ceil(scene.rows / 2) : scene.rows - first
            onCellTapped: (side, row) => scene.cellTapped(side, row)
        }
    }
}
