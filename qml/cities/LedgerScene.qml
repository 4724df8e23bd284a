pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The two cities with the bank between them; on a phone, a tab each.
ColumnBox {
    id: scene

    required property Desk desk
    readonly property string tab: desk.tab.text || "A"

    spacing: Theme.gapTiny

    component Tab: WideButton {
        required property string account

        objectName: "tab-" + account
        browses: true
        Box.preferredWidth: Theme.touch
        kind: scene.tab === account ? Button.Ivory : Button.Outline
        captionSize: Theme.textFloor
        Accessible.role: Accessible.PageTab
        Accessible.checked: scene.tab === account
        onTapped: scene.desk.tab.text = account
    }
    component CityTab: Tab {
        required property cityView city

        account: city.letter
        text: city.name
        caption: scene.desk.offers.of(city.account).openCouncil.shown ? qsTr("council due") : ""
    }
    component City: CityPanel {
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch
        Box.preferredHeight: Viewport.landscape || Viewport.phone ? 0 : wantedHeight
        visible: !Viewport.phone || scene.tab === city.letter
        desk: scene.desk
    }

    RowBox {
        Box.fillHeight: false
        visible: Viewport.phone
        spacing: Theme.gapTiny

        CityTab {
            city: scene.desk.view.cityA
        }
        Tab {
            account: "bank"
            text: qsTr("Bank")
        }
        CityTab {
            city: scene.desk.view.cityB
        }
    }
    GridBox {
        Box.preferredHeight: 0
        columns: Viewport.landscape ? 3 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.gapMedium

        City {
            city: scene.desk.view.cityA
        }
        Scroller {
            Box.alignment: Qt.AlignCenter
            Box.fillWidth: Viewport.phone || !bank.upright
            Box.fillHeight: Viewport.phone || bank.upright
            Box.preferredWidth: Theme.touch * 3.4
            Box.preferredHeight: Viewport.phone || bank.upright ? 0 : implicitHeight
            visible: !Viewport.phone || scene.tab === "bank"
            centred: true

            BankPanel {
                id: bank
                desk: scene.desk
                upright: Viewport.phone ? !Viewport.low : Viewport.landscape
            }
        }
        City {
            city: scene.desk.view.cityB
        }
    }
}
