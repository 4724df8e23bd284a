pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The middle of the table: the clock, the pot, and what no new word may fit. For a moment, a round's winner.
Rectangle {
    id: centre

    required property Table table
    readonly property regleView view: table.view
    property bool upright: false
    readonly property bool small: Viewport.phone || height < Theme.touch * 2.5
    readonly property bool banco: view.phase === "banco"
    readonly property int ruleCount: view.phase === "proposals" ? view.forbidden.length : 0
    readonly property bool celebrating: view.win.seat > 0 && (cheer.running || table.readOnly) && !Viewport.phone
    readonly property string reminder: {
        if (view.phase === "setup")
            return qsTr("The pilot word opens the series. Everyone antes, and the clock starts.");
        return banco ? qsTr("%1 says that only a catch-all rule is left.").arg(view.bancoCaller) : "";
    }

    signal missedWanted

    radius: Math.min(Math.min(width, height) / 2, Theme.touch)
    color: Viewport.phone ? Theme.none : Theme.well
    border.color: Viewport.phone ? Theme.none : Theme.hairline

    Connections {
        target: centre.table

        function onPlayed() {
            if (centre.view.win.seat > 0 && !centre.table.finished) {
                cheer.restart();
                confetti.burst();
            }
        }
    }
    Timer {
        id: cheer
        interval: Theme.newsTime
    }
    GridBox {
        readonly property real inset: Viewport.phone ? 0 : centre.upright ? Theme.gapHuge : Theme.touch

        anchors.centerIn: parent
        width: aside.visible ? parent.width - inset : Math.min(implicitWidth, parent.width - inset)
        height: aside.visible ? parent.height - (centre.upright ? Theme.touch : Theme.gap) : implicitHeight
        columns: centre.upright ? 1 : 4
        rowSpacing: Theme.gapLarge
        columnSpacing: Viewport.low ? Theme.gap : Theme.gapHuge

        ClockPanel {
            Box.alignment: Qt.AlignCenter
            visible: centre.view.phase === "proposals"
            clocks: centre.table.clocks
            clockId: "round"
            upright: centre.upright
            diameter: centre.small ? Theme.touch : Math.min(Theme.touch * 4, Math.min(centre.width, centre.height) - Theme.gapHuge)
        }
        Label {
            Box.alignment: Qt.AlignCenter
            visible: centre.banco
            text: qsTr("Banco!")
            size: Viewport.low ? Theme.textLarge : centre.small ? Theme.textTitle : Theme.textFigure
            strong: true
            color: Theme.feltBrassInk
        }
        Pot {
            Box.alignment: Qt.AlignCenter
            chips: centre.view.pot
            small: centre.small
        }
        Scroller {
            id: aside
            objectName: "reminder"
            Box.fillWidth: true
            Box.fillHeight: true
            Box.preferredHeight: 0
            visible: !Viewport.phone && !(centre.upright && Viewport.cramped)
                && (centre.ruleCount > 0 || centre.reminder !== "" || centre.celebrating)
            centred: true
            spacing: Theme.gapTiny

            Laurels {
                objectName: "round-won"
                Box.fillWidth: true
                visible: centre.celebrating
                small: centre.small || centre.upright
                seat: centre.view.win.seat
                headline: centre.view.win.headline
                detail: Texts.joined([qsTr("%Ln chip(s)", "", centre.view.win.chips), centre.view.win.word], " · ")
            }
            Paragraph {
                text: centre.reminder
                size: centre.small || centre.upright ? Theme.textBody : Theme.textTitle
                horizontalAlignment: centre.upright ? Text.AlignHCenter : Text.AlignLeft
            }
            Button {
                objectName: "missed-at-banco"
                Box.fillWidth: true
                Box.preferredWidth: Theme.touch
                Box.maximumWidth: centre.upright ? centre.width : implicitWidth
                horizontalPadding: Theme.gap
                visible: centre.banco && centre.view.adviser.mayLookBack
                text: qsTr("What did we miss?")
                onTapped: centre.missedWanted()
            }
            Heading {
                visible: rules.visible
                text: qsTr("A new word must not fit")
            }
            ForbiddenRules {
                id: rules
                visible: centre.ruleCount > 0 && (centre.upright || !centre.celebrating)
                table: centre.table
                forbidden: centre.view.forbidden
                columns: centre.upright || centre.ruleCount < 2 ? 1 : 2
                size: centre.small || centre.upright || centre.ruleCount > 4 ? Theme.textLarge
                    : centre.ruleCount > 1 ? Theme.textTitle : Theme.textAcross
            }
        }
    }
    Confetti {
        id: confetti
        parent: centre.parent
        z: 1
        seat: centre.view.win.seat
    }
}
