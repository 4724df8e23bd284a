pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

ColumnLayout {
    id: head

    required property Desk desk
    required property var city

    spacing: 0

    Tappable {
        objectName: "account-" + head.city.city
        browses: true
        Layout.fillWidth: true
        horizontalPadding: Viewport.phone ? Theme.gapTiny : Theme.gap
        text: Texts.joined([head.city.name, Numbers.whole(head.city.funds, Numbers.language), qsTr("Statement")])
        onTapped: head.desk.showAccount(head.city.city)

        contentItem: GridLayout {
            columns: Viewport.low ? 1 : 2
            rowSpacing: 0

            ColumnLayout {
                spacing: 0

                Paragraph {
                    visible: !Viewport.phone
                    text: head.city.name
                    size: Theme.textTitle
                    strong: true
                }
                Paragraph {
                    text: Texts.joined([head.city.rates, head.city.banker], Viewport.phone ? "\n" : " · ")
                    size: Viewport.phone ? Theme.textFloor : Theme.textSmall
                    maximumLineCount: 2
                    mayElide: true
                    color: Theme.feltSoftInk
                }
            }
            RowLayout {
                Layout.fillWidth: false

                Drawing {
                    name: "cities/coin"
                    size: Viewport.phone ? Theme.icon : Theme.iconLarge
                }
                Figure {
                    objectName: "funds-" + head.city.city
                    value: head.city.funds
                    size: Viewport.phone ? Theme.iconLarge : Theme.touch
                    color: Theme.feltBrassInk
                }
            }
        }
    }
    // One height with or without a council due, so that no citizen's button moves under a finger.
    Item {
        Layout.fillWidth: true
        implicitHeight: Theme.touch * (Viewport.low ? 2 : 1) + Theme.gapTiny

        GridLayout {
            anchors.fill: parent
            anchors.leftMargin: Viewport.phone ? Theme.gapTiny : Theme.gap
            visible: !head.city.councilDue
            columns: Viewport.low ? 1 : 2
            columnSpacing: Theme.gapMedium

            ColumnLayout {
                Layout.fillWidth: false
                Layout.fillHeight: false
                spacing: Theme.gapTiny
                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("%1 of %2 taxes towards a council").arg(head.city.pips).arg(head.city.pipCount)

                Row {
                    spacing: Theme.gapTiny

                    Repeater {
                        model: head.city.pipCount

                        Rectangle {
                            required property int index

                            width: Theme.gapLarge
                            height: width
                            radius: width / 2
                            color: index < head.city.pips ? Theme.feltBrassInk : Theme.none
                            border.color: Theme.feltBrassInk
                        }
                    }
                }
                Label {
                    text: qsTr("Next council")
                    size: Theme.textFloor
                    color: Theme.feltSoftInk
                }
            }
            Paragraph {
                objectName: "policies-" + head.city.city
                Layout.fillHeight: true
                Layout.preferredHeight: Theme.icon
                text: head.city.policies || qsTr("No policy yet")
                size: Theme.textSmall
                strong: head.city.policies !== ""
                fontSizeMode: Text.Fit
                mayElide: true
                horizontalAlignment: Viewport.low ? Text.AlignLeft : Text.AlignRight
                color: head.city.policies === "" ? Theme.feltSoftInk : Theme.feltInk
            }
        }
        GridLayout {
            anchors.fill: parent
            visible: head.city.councilDue
            columns: Viewport.low ? 1 : 2
            rowSpacing: Theme.gapTiny

            Button {
                objectName: "open-council-" + head.city.city
                Layout.fillWidth: true
                kind: Button.Brass
                text: qsTr("Hold the council")
                onTapped: head.desk.table.submit({ do: "open_council", city: head.city.city })
            }
            Button {
                objectName: "skip-council-" + head.city.city
                Layout.fillWidth: true
                text: qsTr("Skip it")
                onTapped: head.desk.table.submit({ do: "skip_council", city: head.city.city })
            }
        }
    }
}
