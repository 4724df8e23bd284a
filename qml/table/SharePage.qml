pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// A shared table's seats: who is there, and the code that gives each one.
Page {
    id: page

    required property Sharing sharing
    // The display comes first, since its code gives away nothing.
    property string chosen: "display"
    readonly property var seats: sharing.seats
    readonly property var seat: seats.find(each => each.seat === chosen) ?? seats[0] ?? { seat: "", name: "", url: "" }

    objectName: "share-page"
    title: qsTr("Seats")

    tools: Button {
        objectName: "stop-sharing"
        kind: Button.Bare
        text: qsTr("Stop sharing")
        onTapped: {
            page.sharing.stop();
            page.navigator.back();
        }
    }

    ConfirmSheet {
        id: revoking
        title: qsTr("Revoke this seat?")
        explanation: qsTr("%1: whoever has this seat is sent away, and it gets a new code.").arg(page.seat.name)
        action: qsTr("Revoke")
        onConfirmed: page.sharing.revoke(page.seat.seat)
    }
    // The device may join a network while the codes are up.
    Timer {
        interval: 2000
        running: page.visible
        repeat: true
        triggeredOnStart: true
        onTriggered: page.sharing.findAddresses()
    }
    GridLayout {
        anchors.fill: parent
        anchors.margins: Viewport.phone ? Theme.gap : Theme.gapHuge
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: anchors.margins
        columnSpacing: anchors.margins

        GridLayout {
            Layout.fillWidth: !Viewport.landscape
            Layout.fillHeight: false
            Layout.alignment: Qt.AlignCenter
            Layout.preferredWidth: code.implicitWidth
            columns: Viewport.landscape ? 1 : 2
            rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
            columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

            QrCode {
                id: code
                objectName: "qr-code"
                implicitWidth: Viewport.phone ? Theme.touch * 3.9 : Math.min(Theme.touch * 9, Viewport.height * 0.55, Viewport.width / 2)
                implicitHeight: implicitWidth
                text: page.seat.url
                Accessible.role: Accessible.Graphic
                Accessible.name: page.seat.url
            }
            ColumnLayout {
                spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

                Paragraph {
                    objectName: "seat-name"
                    text: page.seat.name
                    size: Viewport.phone ? Theme.textBody : Theme.textTitle
                    strong: true
                    maximumLineCount: Viewport.landscape ? 1 : 3
                    mayElide: true
                    horizontalAlignment: Text.AlignHCenter
                }
                Paragraph {
                    objectName: "seat-link"
                    visible: !Viewport.phone
                    text: page.seat.url
                    size: Theme.textSmall
                    wrapMode: Text.WrapAnywhere
                    color: Theme.feltSoftInk
                    horizontalAlignment: Text.AlignHCenter
                }
                GridLayout {
                    columns: Viewport.landscape ? 3 : 1
                    rowSpacing: Theme.gapTiny
                    columnSpacing: Theme.gapTiny

                    WideButton {
                        objectName: "copy-link"
                        horizontalPadding: Theme.gapTiny
                        text: qsTr("Copy")
                        onTapped: {
                            Files.copyText(page.seat.url);
                            page.navigator.announced(qsTr("The link is copied."));
                        }
                    }
                    WideButton {
                        objectName: "open-link"
                        visible: !Viewport.phone
                        horizontalPadding: Theme.gapTiny
                        text: qsTr("Open it here")
                        onTapped: Files.openLink(page.seat.url)
                    }
                    WideButton {
                        objectName: "revoke"
                        horizontalPadding: Theme.gapTiny
                        text: qsTr("Revoke")
                        onTapped: revoking.open()
                    }
                }
            }
        }
        Scroller {
            id: list
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            spacing: Theme.gap

            Note {
                objectName: "no-network"
                text: page.sharing.reachable ? "" : qsTr("Only this device can open these links. For phones, join a Wi-Fi network or start a hotspot.")
                size: Theme.textSmall
            }
            Paragraph {
                text: qsTr("Tap a seat, and have its code scanned from the same Wi-Fi. Whoever has a code has that seat. Traffic is not encrypted.")
                size: Theme.textSmall
                color: Theme.feltSoftInk
            }
            GridLayout {
                columns: Math.max(1, Math.floor(list.width / (Theme.touch * 4.4 * Theme.textScale)))
                rowSpacing: Theme.gap
                columnSpacing: Theme.gap

                Repeater {
                    model: Rows {
                        source: page.seats
                    }

                    WideButton {
                        required property string seat
                        required property string name
                        required property string status
                        required property bool present

                        objectName: "seat-" + seat
                        Layout.preferredWidth: Theme.touch
                        Layout.preferredHeight: Theme.touchLarge
                        kind: seat === page.seat.seat ? Button.Brass : present ? Button.Ivory : Button.Outline
                        drawing: present ? "check" : "person"
                        alignLeft: true
                        mayElide: true
                        text: name
                        caption: status
                        Accessible.checked: seat === page.seat.seat
                        onTapped: page.chosen = seat
                    }
                }
            }
            Heading {
                text: networks.count > 0 ? qsTr("If phones cannot connect, try another address") : ""
            }
            Flow {
                Layout.fillWidth: true
                spacing: Theme.gap

                Repeater {
                    id: networks
                    model: page.sharing.addresses.length > 1 ? page.sharing.addresses : []

                    Choice {
                        required property string modelData

                        selected: modelData === page.sharing.address
                        text: modelData
                        onTapped: page.sharing.address = modelData
                    }
                }
            }
        }
    }
}
