pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// What the dictionary knows of any word. It enters nothing.
Sheet {
    id: sheet

    required property Table table
    readonly property regleView view: table.view

    function ask() {
        word.clear();
        open();
        word.forceActiveFocus();
    }

    title: qsTr("Look a word up")

    Field {
        id: word
        objectName: "look-up-word"
        Box.fillWidth: true
        label: qsTr("Word")
    }
    Repeater {
        model: Rows {
            source: sheet.visible ? sheet.view.adviser.lookUp(word.displayText) : []
        }

        Remark {
            table: sheet.table
        }
    }
}
