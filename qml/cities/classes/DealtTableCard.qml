pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// One table of a deal: its two cities, then its bankers. A tap on a pupil moves them.
Card {
    id: card

    required property int index
    required property dealtTable view

    signal nameTapped
    signal pupilTapped(string pupilId)

    objectName: "dealt-" + index
    Box.fillWidth: true
    Box.fillHeight: true
    Box.preferredWidth: Theme.touch
    implicitHeight: column.implicitHeight + 2 * Theme.gap

    component Pupils: ColumnBox {
        id: pupils

        required property string heading
        required property list<dealtPupil> members
        property int across: 1

        Box.alignment: Qt.AlignTop
        Box.fillHeight: false
        Box.preferredWidth: Theme.touch
        spacing: Theme.gapTiny

        Heading {
            text: pupils.heading
            color: Theme.cardBrassInk
        }
        GridBox {
            columns: pupils.across
            rowSpacing: Theme.gapTiny
            columnSpacing: Theme.gapTiny

            Repeater {
                model: Rows {
                    source: pupils.members
                }

                Button {
                    id: pupil

                    required property dealtPupil view

                    objectName: "pupil-" + view.name
                    Box.fillWidth: true
                    Box.preferredWidth: Theme.touch
                    leftPadding: pawn.visible ? pawn.x + pawn.width + Theme.gapTiny : Theme.gap
                    rightPadding: Theme.gapTiny
                    kind: Button.Tinted
                    alignLeft: true
                    mayElide: true
                    text: view.name
                    caption: view.duty
                    captionSize: Theme.textFloor
                    Accessible.name: view.name + ", " + view.postName
                    onTapped: card.pupilTapped(view.pupilId)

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
        y: Theme.gapTiny
        width: parent.width - 2 * x
        spacing: Theme.gap

        WideButton {
            objectName: "table-name-" + card.index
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
        RowBox {
            spacing: Theme.gap

            Pupils {
                heading: "Equaland"
                members: card.view.cityA
            }
            Pupils {
                heading: "Egoland"
                members: card.view.cityB
            }
        }
        Pupils {
            visible: card.view.bankers.length > 0
            heading: qsTr("The bankers")
            members: card.view.bankers
            across: 3
        }
        Note {
            text: card.view.remark
            size: Theme.textSmall
            color: Theme.cardAlarmInk
        }
    }
}
