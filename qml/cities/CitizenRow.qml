pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A citizen, with the buttons that a banker needs on most turns.
Card {
    id: row

    required property Desk desk
    required property citizenView view

    readonly property bool paper: desk.view.paper
    readonly property accountOffers offers: desk.offers.of(view.account)
    readonly property string cashAndStatus: Texts.joined([view.cash, view.status], " · ")
    readonly property bool twoLines: paper && width < Theme.touch * 8
    readonly property bool tall: height >= Theme.touch * 1.4 && !Viewport.phone && !twoLines
    readonly property int inset: height >= Theme.touchLarge ? Theme.gapTiny : 0
    readonly property int buttonWidth: Math.max(Theme.touchLarge + Theme.gapMedium, Math.min(Theme.touch * 2, width / (paper ? 6.2 : 5.2)))

    objectName: "account-" + view.seat
    Box.fillWidth: true
    Box.fillHeight: true
    Box.minimumHeight: implicitHeight
    Box.maximumHeight: Math.max(implicitHeight, Theme.touch * 1.75)
    implicitHeight: twoLines ? 2 * Theme.touch + Theme.gap : Theme.touch
    raised: false
    color: view.beggar ? Theme.cardShade : Theme.card
    edge: view.beggar ? Theme.alarm : Theme.cardEdge
    edgeWidth: view.beggar ? Math.min(inset, Theme.strokeBold) : Theme.stroke

    component Action: OfferButton {
        Box.fillWidth: row.twoLines
        Box.fillHeight: true
        Box.preferredWidth: row.buttonWidth
        Box.preferredHeight: Theme.touch
        horizontalPadding: Theme.stroke
        radius: Theme.gap
        kind: Button.Tinted
        size: row.tall ? Theme.textLarge : Theme.textBody
        captionSize: row.tall ? Theme.textSmall : Theme.textFloor
        Accessible.name: Texts.joined([text, caption, row.view.name])
    }
    component Line: Label {
        Box.fillWidth: true
        Box.preferredHeight: Math.ceil(size * 1.2)
        shrinks: true
        mayElide: true
    }

    TextMetrics {
        id: wholeLine
        font.family: Theme.typeface
        font.pixelSize: means.minimumPixelSize
        font.bold: means.strong
        text: row.cashAndStatus
    }
    GridBox {
        anchors.fill: parent
        anchors.margins: row.inset
        columns: row.twoLines ? 1 : 2
        rowSpacing: 0
        columnSpacing: 0

        Tappable {
            objectName: "citizen-" + row.view.seat
            browses: true
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredWidth: Theme.touch
            Box.preferredHeight: Theme.touch
            horizontalPadding: Theme.gapTiny
            text: Texts.joined([row.view.name, row.view.colourName, row.view.cash, row.view.status])
            onTapped: row.desk.showAccount(row.view.account)

            contentItem: RowBox {
                spacing: Theme.gapTiny

                Pawn {
                    seat: row.view.seat
                    blue: row.view.colour === "blue"
                    size: row.tall ? Theme.touch - Theme.gapTiny : Theme.icon + Theme.gapTiny
                }
                ColumnBox {
                    spacing: 0

                    Line {
                        text: row.view.name
                        size: row.tall ? Theme.textLarge : Theme.textBody
                        strong: true
                        // Names that begin alike differ at the end.
                        elide: Text.ElideMiddle
                        color: Theme.cardInk
                    }
                    // The text depends on this width, which must not depend on the text.
                    Item {
                        id: room
                        Box.fillWidth: true
                        Box.preferredHeight: Math.ceil(means.size * 1.2)

                        Line {
                            id: means
                            objectName: "cash-" + row.view.seat
                            anchors.fill: parent
                            // A figure cut short would mislead, and the buttons say the rest.
                            text: wholeLine.advanceWidth <= room.width ? row.cashAndStatus : row.view.cash || row.view.status
                            size: row.tall ? Theme.textBody : Theme.textSmall
                            strong: row.view.cash !== ""
                            color: row.view.beggar && text !== row.view.cash ? Theme.cardAlarmInk : Theme.cardSoftInk
                        }
                    }
                }
            }
        }
        RowBox {
            Box.fillWidth: row.twoLines
            spacing: Theme.strokeBold

            Action {
                offer: row.offers.salary
                kind: Button.Baize
                onTapped: row.desk.table.take(offer)
            }
            Action {
                offer: row.offers.tax
                kind: Button.Brass
                onTapped: row.desk.table.take(offer)
            }
            Action {
                offer: row.offers.unpaidTax
                size: Theme.textSmall
                onTapped: row.desk.table.take(offer)
            }
            Action {
                offer: row.offers.beggarRoll
                kind: Button.Alarm
                size: Theme.textSmall
                onTapped: row.desk.beg(row.view.account)
            }
            Action {
                offer: row.offers.settle
                kind: enabled ? Button.Baize : Button.Tinted
                onTapped: row.desk.table.take(offer)
            }
            Action {
                Box.preferredWidth: row.buttonWidth * 0.8
                offer: row.offers.pay
                size: Theme.textSmall
                onTapped: row.desk.pay(row.view.account, PayMode.Pays)
            }
        }
    }
}
