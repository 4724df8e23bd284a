pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The two cities with the bank between them; on a phone, a tab each.
ColumnLayout {
    id: scene

    required property Desk desk
    readonly property var cities: desk.view.cities
    readonly property string tab: desk.tab

    spacing: Theme.gapTiny

    component Tab: WideButton {
        required property string account

        objectName: "tab-" + account
        browses: true
        Layout.preferredWidth: Theme.touch
        kind: scene.tab === account ? Button.Ivory : Button.Outline
        captionSize: Theme.textFloor
        Accessible.role: Accessible.PageTab
        Accessible.checked: scene.tab === account
        onTapped: scene.desk.tab = account
    }
    component CityTab: Tab {
        required property var city

        account: city.city
        text: city.name
        caption: city.councilDue ? qsTr("council due") : ""
    }
    component City: CityPanel {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Viewport.landscape || Viewport.phone ? 0 : wantedHeight
        visible: !Viewport.phone || scene.tab === city.city
        desk: scene.desk
    }

    RowLayout {
        Layout.fillHeight: false
        visible: Viewport.phone
        spacing: Theme.gapTiny

        CityTab {
            city: scene.cities[0]
        }
        Tab {
            account: "bank"
            text: qsTr("Bank")
            caption: scene.desk.gameClock?.text ?? ""
        }
        CityTab {
            city: scene.cities[1]
        }
    }
    GridLayout {
        Layout.preferredHeight: 0
        columns: Viewport.landscape ? 3 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.gapMedium

        City {
            city: scene.cities[0]
        }
        BankPanel {
            Layout.alignment: Qt.AlignCenter
            Layout.fillWidth: Viewport.phone || !upright
            Layout.fillHeight: false
            Layout.preferredWidth: Theme.touch * 3.4
            visible: !Viewport.phone || scene.tab === "bank"
            desk: scene.desk
            upright: Viewport.phone ? !Viewport.low : Viewport.landscape
        }
        City {
            city: scene.cities[1]
        }
    }
}
