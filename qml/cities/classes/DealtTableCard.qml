pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One table of a deal: its two cities and its bankers, or its households. A tap on a pupil moves them.
Card {
    id: card

    required property int index
    required property dealtTable view
    required property bool households

    signal nameTapped
    signal pupilTapped(string personId)

    objectName: "dealt-" + index
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    implicitHeight: column.implicitHeight + 2 * Theme.gap

    component Pupils: ColumnBox {
        id: pupils

        required property int index
        required property dealtGroup view
        readonly property bool bankers: !card.households && index === 2

        visible: view.members.length > 0 || !bankers
        Box.columnSpan: bankers ? 2 : 1
        Box.alignment: Qt.AlignTop
        Box.fillHeight: false
        Box.preferredWidth: Theme.touch
        spacing: Theme.gapTiny

        Paragraph {
            text: pupils.view.heading
            size: Theme.textSmall
            strong: true
            color: Theme.cardBrassInk
        }
        GridBox {
            columns: pupils.bankers ? 3 : 1
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny

            Repeater {
                model: Rows {
                    source: pupils.view.members
                }

                Button {
                    id: pupil

                    required property dealtGuest view

                    objectName: "pupil-" + view.name
                    Box.fillWidth: true
                    Box.preferredWidth: Theme.touch
                    leftPadding: pawn.visible ? pawn.x + pawn.width + Theme.gapTiny : Theme.gap
                    rightPadding: Theme.gapTiny
                    kind: Button.Tinted
                    alignLeft: true
                    mayElide: true
                    text: view.name
                    caption: view.caption
                    captionSize: Theme.textFloor
                    Accessible.name: view.name + ", " + view.postName
                    onTapped: card.pupilTapped(view.personId)

                    Pawn {
                        id: pawn
                        x: Theme.gapTiny
                        anchors.verticalCenter: parent.verticalCenter
                        visible: pupil.view.colour !== ""
                        blue: pupil.view.colour === "blue"
                        size: Theme.icon
                    }
                }
            }
        }
    }

    ColumnBox {
        id: column
        x: Theme.gapMedium
        y: card.households ? Theme.gap : Theme.gapTiny
        width: parent.width - 2 * x
        spacing: Theme.gap

        WideButton {
            objectName: "table-name-" + card.index
            visible: !card.households
            Box.preferredHeight: Theme.touch
            horizontalPadding: 0
            kind: Button.BareOnCard
            alignLeft: true
            mayElide: true
            size: Theme.textLarge
            drawing: "pencil"
            text: card.view.name
            onTapped: card.nameTapped()
        }
        GridBox {
            columns: card.households && card.width > Theme.readingWidth * Theme.textScale ? 4 : 2
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: Rows {
                    source: card.view.groups
                }

                Pupils {}
            }
        }
        Note {
            text: card.view.remark
            size: Theme.textSmall
            color: Theme.cardAlarmInk
        }
    }
}
