pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A citizen, with the buttons that a banker needs on most turns.
Card {
    id: row

    required property Desk desk
    required property int seat
    required property string name
    required property string colour
    required property string colourName
    required property string cash
    required property string status
    required property string incomeName
    required property string income
    required property string taxName
    required property string tax
    required property bool mayDefault
    required property bool beggar
    required property string debt
    required property bool canSettle

    readonly property bool paper: desk.view.paper
    // In a guided game, a roll does what these buttons do.
    readonly property bool byHand: !desk.view.guided
    readonly property bool twoLines: paper && width < Theme.touch * 8
    readonly property bool tall: height >= Theme.touch * 1.4 && !Viewport.phone && !twoLines
    readonly property int inset: height >= Theme.touchLarge ? Theme.gapTiny : 0
    readonly property int buttonWidth: Math.max(Theme.touchLarge + Theme.gapMedium, Math.min(Theme.touch * 2, width / (paper ? 6.2 : 5.2)))

    objectName: "account-" + seat
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumHeight: implicitHeight
    Layout.maximumHeight: Math.max(implicitHeight, Theme.touch * 1.75)
    implicitHeight: twoLines ? 2 * Theme.touch + Theme.gap : Theme.touch
    raised: false
    color: beggar ? Theme.cardShade : Theme.card
    edge: beggar ? Theme.alarm : Theme.cardEdge
    edgeWidth: beggar ? Math.min(inset, Theme.strokeBold) : Theme.stroke

    component Action: Button {
        Layout.fillWidth: row.twoLines
        Layout.fillHeight: true
        Layout.preferredWidth: row.buttonWidth
        Layout.preferredHeight: Theme.touch
        horizontalPadding: Theme.stroke
        radius: Theme.gap
        kind: Button.Tinted
        size: row.tall ? Theme.textLarge : Theme.textBody
        captionSize: row.tall ? Theme.textSmall : Theme.textFloor
        Accessible.description: row.name
    }
    component Line: Label {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.ceil(size * 1.2)
        shrinks: true
        mayElide: true
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: row.inset
        columns: row.twoLines ? 1 : 2
        rowSpacing: 0
        columnSpacing: 0

        Tappable {
            objectName: "citizen-" + row.seat
            browses: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.touch
            Layout.preferredHeight: Theme.touch
            horizontalPadding: Theme.gapTiny
            text: Texts.joined([row.name, row.colourName, row.cash, row.status])
            onTapped: row.desk.showAccount(row.seat)

            contentItem: RowLayout {
                spacing: Theme.gapTiny

                Pawn {
                    colour: row.colour
                    size: row.tall ? Theme.iconLarge : Theme.icon
                }
                ColumnLayout {
                    spacing: 0

                    Line {
                        text: row.name
                        size: row.tall ? Theme.textLarge : Theme.textBody
                        strong: true
                        color: Theme.cardInk
                    }
                    Line {
                        objectName: "cash-" + row.seat
                        text: Texts.joined([row.cash, row.status], " · ")
                        size: row.tall ? Theme.textBody : Theme.textSmall
                        strong: row.cash !== ""
                        color: row.beggar ? Theme.cardAlarmInk : Theme.cardSoftInk
                    }
                }
            }
        }
        RowLayout {
            Layout.fillWidth: row.twoLines
            spacing: Theme.strokeBold

            Action {
                objectName: "salary-" + row.seat
                visible: row.byHand && !row.beggar
                kind: Button.Baize
                text: row.income
                caption: row.incomeName
                onTapped: row.desk.table.submit({ do: "salary", player: row.seat })
            }
            Action {
                objectName: "tax-" + row.seat
                visible: row.byHand && !row.beggar
                kind: Button.Brass
                text: row.tax
                caption: row.taxName
                onTapped: row.desk.table.submit({ do: "tax", player: row.seat })
            }
            Action {
                objectName: "unpaid-" + row.seat
                visible: row.paper && !row.beggar
                enabled: row.mayDefault
                size: Theme.textSmall
                text: qsTr("Can’t pay")
                caption: qsTr("the tax")
                onTapped: row.desk.table.submit({ do: "tax", player: row.seat, unpaid: true })
            }
            Action {
                objectName: "beg-" + row.seat
                visible: row.byHand && row.beggar
                kind: Button.Alarm
                size: Theme.textSmall
                text: qsTr("Beggar")
                caption: qsTr("roll, alms")
                onTapped: row.desk.beg(row.seat)
            }
            Action {
                objectName: "settle-" + row.seat
                visible: row.byHand && row.beggar
                enabled: row.canSettle
                kind: enabled ? Button.Baize : Button.Tinted
                text: row.debt
                caption: qsTr("Repay")
                onTapped: row.desk.table.submit({ do: "settle", player: row.seat })
            }
            Action {
                objectName: "pay-" + row.seat
                Layout.preferredWidth: row.buttonWidth * 0.8
                size: Theme.textSmall
                text: qsTr("Pay…")
                onTapped: row.desk.pay(row.seat, "pay")
            }
        }
    }
}
