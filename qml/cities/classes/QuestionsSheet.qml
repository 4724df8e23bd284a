pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The teacher's own questions, which every debrief and handout then asks.
Sheet {
    id: sheet

    required property Debriefing debriefing

    title: qsTr("Your own questions")
    preferredWidth: Theme.readingWidth

    Field {
        id: field
        objectName: "new-question"
        Box.fillWidth: true
        label: qsTr("A question for your classes")
        actionText: qsTr("Add")
        actionDrawing: "plus"
        onSubmitted: text => {
            if (sheet.debriefing.keepQuestion(text, true))
                field.clear();
        }
    }
    Repeater {
        model: sheet.debriefing.ownQuestions

        RowBox {
            id: row

            required property int index
            required property string modelData

            Paragraph {
                text: row.modelData
            }
            IconButton {
                objectName: "drop-question-" + row.index
                drawing: "bin"
                text: qsTr("Remove")
                onTapped: sheet.debriefing.keepQuestion(row.modelData, false)
            }
        }
    }
}
