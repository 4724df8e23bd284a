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
    property roleLink none
    readonly property roleLink link: Array.from(sharing.links).find(each => each.role === chosen) ?? sharing.links[0] ?? none
    readonly property bool byBroker: navigator.shell.platform.sharesByBroker
    // How often the timer has found nobody there.
    property int vainLooks: 0

    objectName: "share-page"
    title: qsTr("Sharing")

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
        title: qsTr("Revoke this code?")
        explanation: qsTr("%1: whoever has this role is sent away, and it gets a new code.").arg(page.link.name)
        action: qsTr("Revoke")
        onConfirmed: page.sharing.revoke(page.link.role)
    }
    // The device may join a network while the codes are up.
    Timer {
        objectName: "look-again"
        interval: 2000
        running: page.visible
        repeat: true
        triggeredOnStart: true
        onTriggered: {
            page.sharing.findAddresses();
            page.vainLooks = page.sharing.present > 0 ? 0 : page.vainLooks + 1;
        }
    }
    GridBox {
        anchors.fill: parent
        anchors.margins: Viewport.phone ? Theme.gap : Theme.gapHuge
        columns: Viewport.landscape ? 2 : 1
        rowSpacing: anchors.margins
        columnSpacing: anchors.margins

        GridBox {
            Box.fillWidth: !Viewport.landscape
            Box.fillHeight: false
            Box.alignment: Qt.AlignCenter
            Box.preferredWidth: code.implicitWidth
            columns: Viewport.landscape ? 1 : 2
            rowSpacing: Viewport.phone ? Theme.gapTiny : Theme.gapMedium
            columnSpacing: Viewport.phone ? Theme.gap : Theme.gapHuge

            QrCode {
                id: code
                objectName: "qr-code"
                implicitWidth: Viewport.phone ? Theme.touch * 3.9 : Math.min(Theme.touch * 9, Viewport.height * 0.55, Viewport.width / 2)
                implicitHeight: implicitWidth
                text: page.link.url
                Accessible.role: Accessible.Graphic
                Accessible.name: page.link.url
            }
            ColumnBox {
                spacing: Viewport.phone ? Theme.gapTiny : Theme.gap

                Paragraph {
                    objectName: "seat-name"
                    text: page.link.name
                    size: Viewport.phone ? Theme.textBody : Theme.textTitle
                    strong: true
                    maximumLineCount: Viewport.landscape ? 1 : 3
                    mayElide: true
                    horizontalAlignment: Text.AlignHCenter
                }
                Paragraph {
                    objectName: "seat-link"
                    visible: !Viewport.phone
                    text: page.link.url
                    size: Theme.textSmall
                    wrapMode: Text.WrapAnywhere
                    color: Theme.feltSoftInk
                    horizontalAlignment: Text.AlignHCenter
                }
                GridBox {
                    columns: Viewport.landscape ? 3 : 1
                    rowSpacing: Theme.gapTiny
                    columnSpacing: Theme.gapTiny

                    WideButton {
                        objectName: "copy-link"
                        horizontalPadding: Theme.gapTiny
                        text: qsTr("Copy")
                        onTapped: {
                            Files.copyText(page.link.url);
                            page.navigator.announced(qsTr("The link is copied."));
                        }
                    }
                    WideButton {
                        objectName: "open-link"
                        visible: !Viewport.phone
                        horizontalPadding: Theme.gapTiny
                        text: qsTr("Open it here")
                        onTapped: Files.openLink(page.link.url)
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
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            spacing: Theme.gap

            ReachNote {
                sharing: page.sharing
                platform: page.navigator.shell.platform
            }
            Note {
                objectName: "nobody-connects"
                visible: page.vainLooks > 10 && page.sharing.present === 0
                text: page.byBroker ? qsTr("Nobody is connected. A phone must reach both this site and the broker: try it on the Wi-Fi, then on mobile data.")
                                    : qsTr("Nobody is connected. On the phones, turn mobile data off and join this device’s Wi-Fi. If that network keeps devices apart, use a hotspot. A firewall here may also be in the way.")
                size: Theme.textSmall
            }
            Paragraph {
                text: page.byBroker ? qsTr("Tap a role, and have its code scanned. Whoever has a code has that role. Keep Croupier in front on this device.")
                                    : qsTr("Tap a role, and have its code scanned from the same Wi-Fi. Whoever has a code has that role. Traffic is not encrypted.")
                size: Theme.textSmall
                color: Theme.feltSoftInk
            }
            GridBox {
                columns: Math.max(1, Math.floor(list.width / (Theme.touch * 4.4 * Theme.textScale)))
                rowSpacing: Theme.gap
                columnSpacing: Theme.gap

                Repeater {
                    model: Rows {
                        source: page.sharing.links
                    }

                    WideButton {
                        required property roleLink view

                        objectName: "seat-" + view.role
                        Box.preferredWidth: Theme.touch
                        Box.preferredHeight: Theme.touchLarge
                        kind: view.role === page.link.role ? Button.Brass : view.present ? Button.Ivory : Button.Outline
                        drawing: view.present ? "check" : "person"
                        alignLeft: true
                        mayElide: true
                        text: view.name
                        caption: view.status
                        Accessible.checked: view.role === page.link.role
                        onTapped: page.chosen = view.role
                    }
                }
            }
            Heading {
                text: networks.count > 0 ? qsTr("If phones cannot connect, try another address") : ""
            }
            Flow {
                Box.fillWidth: true
                spacing: Theme.gap

                Repeater {
                    id: networks
                    model: page.sharing.addresses.length > 1 ? page.sharing.addresses : []

                    Choice {
                        required property string modelData

                        objectName: "address-" + modelData
                        selected: modelData === page.sharing.address
                        text: modelData
                        onTapped: page.sharing.address = modelData
                    }
                }
            }
        }
    }
}
