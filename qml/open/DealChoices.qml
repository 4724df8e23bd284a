pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One thing that is said of a deal, and the ways to say it.
GridBox {
    id: row

    required property dealRow view

    signal said(string deal)

    Box.fillHeight: false
    columns: Viewport.phone ? 1 : 2
    rowSpacing: 0
    columnSpacing: Theme.gap

    Label {
        Box.fillWidth: Viewport.phone
        Box.preferredWidth: Theme.touch * 2.5
        Box.preferredHeight: Viewport.phone ? implicitHeight : Theme.touch
        text: row.view.label
        size: Viewport.phone ? Theme.textFloor : Theme.textSmall
        strong: true
        mayElide: true
        wrapMode: Text.Wrap
        maximumLineCount: Viewport.phone ? 1 : 2
        color: Theme.feltBrassInk
    }
    GridBox {
        columns: Math.min(5, row.view.choices.length)
        rowSpacing: Theme.gapTiny
        columnSpacing: Theme.gapTiny

        Repeater {
            model: Rows {
                source: row.view.choices
            }

            WideButton {
                required property pick view

                objectName: `${row.view.name}-${view.key}`
                Box.preferredWidth: Theme.touch
                Box.preferredHeight: Math.max(implicitHeight, Theme.touch)
                kind: view.selected ? Button.Brass : Button.Outline
                horizontalPadding: Theme.strokeBold
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                mayElide: true
                text: view.name
                caption: view.detail
                Accessible.description: row.view.label
                Accessible.checkable: true
                Accessible.checked: view.selected
                onTapped: row.said(view.value)
            }
        }
    }
}
