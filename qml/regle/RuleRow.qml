import QtQuick
import Croupier
import Croupier.App

// A rule's button; and until there is a rule, the one that builds it by touch.
RowLayout {
    id: row

    required property string name
    required property string rule
    required property bool buildable
    property alias button: button

    signal wanted(bool build)

    Layout.fillHeight: false
    spacing: Theme.gapTiny

    RuleButton {
        id: button
        objectName: row.name
        Layout.fillHeight: true
        rule: row.rule
        invitation: row.buildable ? qsTr("Type the rule") : qsTr("Note the rule (optional)")
        onTapped: row.wanted(false)
    }
    Button {
        objectName: "build-" + row.name
        Layout.fillHeight: true
        visible: row.buildable && row.rule === ""
        horizontalPadding: iconOnly ? 0 : Theme.gap
        radius: Theme.gap
        kind: Button.Tinted
        iconOnly: row.width < Theme.touch * 6
        drawing: "regle/blocks"
        text: qsTr("Build it")
        onTapped: row.wanted(true)
    }
}
