pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

ColumnBox {
    id: head

    required property Desk desk
    required property cityView city
    readonly property accountOffers offers: desk.offers.of(city.account)

    spacing: 0

    Tappable {
        objectName: "account-" + head.city.letter
        browses: true
        Box.fillWidth: true
        horizontalPadding: Viewport.phone ? Theme.gapTiny : Theme.gap
        text: Texts.joined([head.city.name, Numbers.whole(head.city.funds, Numbers.language), qsTr("Statement")])
        onTapped: head.desk.showAccount(head.city.account)

        contentItem: GridBox {
            columns: Viewport.low ? 1 : 2
            rowSpacing: 0

            ColumnBox {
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
            RowBox {
                Box.fillWidth: false

                Drawing {
                    name: "cities/coin"
                    size: Viewport.phone ? Theme.icon : Theme.iconLarge
                }
                Figure {
                    objectName: "funds-" + head.city.letter
                    value: head.city.funds
                    size: Viewport.phone ? Theme.iconLarge : Theme.touch
                    color: Theme.feltBrassInk
                }
            }
        }
    }
    // One height with or without a council due, so that no citizen's button moves under a finger.
    Item {
        Box.fillWidth: true
        implicitHeight: Theme.touch * (Viewport.low ? 2 : 1) + Theme.gapTiny

        GridBox {
            anchors.fill: parent
            anchors.leftMargin: Viewport.phone ? Theme.gapTiny : Theme.gap
            visible: !head.offers.openCouncil.shown
            columns: Viewport.low ? 1 : 2
            columnSpacing: Theme.gapMedium

            ColumnBox {
                Box.fillWidth: false
                Box.fillHeight: false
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
                objectName: "policies-" + head.city.letter
                Box.fillHeight: true
                Box.preferredHeight: Theme.icon
                text: head.city.policies || qsTr("No policy yet")
                size: Theme.textSmall
                strong: head.city.policies !== ""
                fontSizeMode: Text.Fit
                mayElide: true
                horizontalAlignment: Viewport.low ? Text.AlignLeft : Text.AlignRight
                color: head.city.policies === "" ? Theme.feltSoftInk : Theme.feltInk
            }
        }
        GridBox {
            anchors.fill: parent
            visible: head.offers.openCouncil.shown
            columns: Viewport.low ? 1 : 2
            rowSpacing: Theme.gapTiny

            OfferButton {
                Box.preferredHeight: implicitHeight
                offer: head.offers.openCouncil
                kind: Button.Brass
                onTapped: head.desk.table.take(offer)
            }
            OfferButton {
                Box.preferredHeight: implicitHeight
                offer: head.offers.skipCouncil
                onTapped: head.desk.table.take(offer)
            }
        }
    }
}
