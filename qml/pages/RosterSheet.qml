pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Everybody who has played, from A to Z. A tap seats somebody, and no name moves.
Sheet {
    id: sheet

    required property NewGame newGame

    title: qsTr("Who is playing?")
    preferredWidth: Theme.pageWidth
    onOpened: search.clear()

    buttons: WideButton {
        objectName: "roster-done"
        kind: Button.Brass
        text: qsTr("Done")
        caption: qsTr("%n player(s)", "", sheet.newGame.seated.length)
        onTapped: sheet.close()
    }

    Field {
        id: search
        objectName: "roster-search"
        Box.fillWidth: true
        label: qsTr("Find a name")
        inputMethodHints: Qt.ImhNoPredictiveText
    }
    NameGrid {
        Repeater {
            model: sheet.visible ? sheet.newGame.everybody(search.displayText) : []

            Choice {
                required property string modelData

                objectName: "everybody-" + modelData
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                mayElide: true
                selected: Array.from(sheet.newGame.seated).includes(modelData)
                text: modelData
                Accessible.role: Accessible.CheckBox
                onTapped: sheet.newGame.toggle(modelData)
            }
        }
    }
}
