import QtQuick
import Croupier
import Croupier.App

// A rule's button; and until there is a rule, the one that builds it by touch.
RowBox {
    id: row

    required property string name
    required property string rule
    required property bool buildable
    property bool small: false
    property alias button: button

    signal wanted(bool build)

    Box.fillHeight: false
    spacing: Theme.gapTiny

    RuleButton {
        id: button
        objectName: row.name
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch
        rule: row.rule
        invitation: row.buildable ? qsTr("Type the rule") : qsTr("Note the rule (optional)")
        onTapped: row.wanted(false)
    }
    Button {
        objectName: "build-" + row.name
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch * 0.8
        visible: row.buildable && row.rule === ""
        horizontalPadding: Theme.gapTiny
        radius: Theme.gap
        kind: Button.Tinted
        size: row.small ? Theme.textSmall : Theme.textBody
        drawing: row.small ? "" : "regle/blocks"
        text: qsTr("Build it")
        onTapped: row.wanted(true)
    }
}
