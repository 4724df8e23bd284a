import QtQuick
import Croupier
import Croupier.App

Page {
    id: page

    readonly property Settings settings: navigator.shell.settings
    readonly property bool inAFolder: navigator.shell.platform.keeping === Platform.InAFolder

    objectName: "settings-page"
    title: qsTr("Settings")

    Scroller {
        anchors.fill: parent
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
        maximumWidth: Theme.sheetWidth
        spacing: Theme.gapHuge

        SettingRow {
            settings: page.settings
            name: "language"
            title: qsTr("Language")
            current: page.settings.language
            values: page.settings.languageCodes
            labels: page.settings.languageNames
        }
        SettingRow {
            settings: page.settings
            name: "theme"
            title: qsTr("Look")
            current: page.settings.theme
            values: ["system", "dark", "light"]
            labels: [qsTr("Automatic"), qsTr("Green felt"), qsTr("Light")]
        }
        SettingRow {
            settings: page.settings
            name: "textPercent"
            title: qsTr("Text size")
            current: String(page.settings.textPercent)
            values: ["100", "115", "130"]
            labels: [qsTr("Normal"), qsTr("Large"), qsTr("Larger")]
        }
        SettingRow {
            settings: page.settings
            name: "sound"
            title: qsTr("Clocks")
            current: String(page.settings.sound)
            values: ["true", "false"]
            labels: [qsTr("Ring and flash"), qsTr("Flash only")]
        }
        SettingRow {
            settings: page.settings
            name: "animations"
            title: qsTr("Animations")
            current: String(page.settings.animations)
            values: ["true", "false"]
            labels: [qsTr("On"), qsTr("Off")]
        }
        WideButton {
            objectName: "broker"
            visible: page.navigator.shell.platform.sharesByBroker
            alignLeft: true
            mayElide: true
            drawing: "share"
            text: qsTr("The broker’s address")
            caption: page.navigator.broker() || qsTr("None yet. Sharing a table needs one.")
            onTapped: page.navigator.askForBroker(null)
        }
        WideButton {
            objectName: "check-device"
            visible: !page.inAFolder
            alignLeft: true
            drawing: "check"
            text: qsTr("Check this device")
            caption: qsTr("It takes two minutes")
            onTapped: page.navigator.show("DeviceCheckPage.qml", {})
        }
        ColumnBox {
            spacing: Theme.gap

            Heading {
                text: qsTr("About")
            }
            Paragraph {
                text: page.inAFolder ? qsTr("Croupier works offline. Every entry is saved as it is made, in this folder:")
                                     : qsTr("Croupier works offline. Every entry is saved as it is made, in this browser’s data for this site. Clearing that data erases the games.")
                color: Theme.feltSoftInk
            }
            Paragraph {
                text: page.inAFolder ? page.navigator.shell.dataFolder : ""
                size: Theme.textSmall
            }
            WideButton {
                objectName: "licences"
                text: qsTr("Third parties’ licences")
                onTapped: page.navigator.show("LicencesPage.qml", {})
            }
        }
    }
}
