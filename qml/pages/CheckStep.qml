import QtQuick
import Croupier
import Croupier.App

// Something for a device's owner to try, and their verdict on it.
ColumnBox {
    id: step

    default property alias items: trial.data
    required property Platform platform
    required property string name
    required property string title
    required property string task

    spacing: Theme.gap

    Heading {
        text: step.title
    }
    Paragraph {
        text: step.task
    }
    ColumnBox {
        id: trial
        visible: children.length > 0
    }
    Flow {
        Box.fillWidth: true
        spacing: Theme.gap

        Choice {
            objectName: step.name + "-works"
            text: qsTr("It works")
            selected: step.platform.verdicts[step.name] === "works"
            Accessible.description: step.title
            onTapped: step.platform.judge(step.name, "works")
        }
        Choice {
            objectName: step.name + "-fails"
            text: qsTr("It does not")
            selected: step.platform.verdicts[step.name] === "fails"
            Accessible.description: step.title
            onTapped: step.platform.judge(step.name, "fails")
        }
    }
}
