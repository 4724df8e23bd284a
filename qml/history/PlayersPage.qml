pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// The season: everybody, ranked by one column, for a game and a period.
Page {
    id: page

    readonly property real figureWidth: Viewport.narrow ? Theme.touch : Theme.touch * (Viewport.phone ? 1.5 : 2)
    readonly property real formWidth: Viewport.narrow ? 0 : Theme.touch * (Viewport.phone ? 2.25 : 3)

    objectName: "players-page"
    title: qsTr("Players")

    tools: Button {
        objectName: "export"
        kind: Button.Bare
        iconOnly: Viewport.narrow
        drawing: "export"
        text: qsTr("Export")
        whyNot: ranking.games > 0 ? "" : empty.text
        onTapped: (sheets.get() as SeasonSheets).askToExport()
    }

    component Filter: Choice {
        Box.fillWidth: Viewport.narrow
        Box.preferredWidth: Viewport.narrow ? Theme.touch : Math.min(implicitWidth, Theme.touch * 5)
        drawing: "down"
        Accessible.role: Accessible.ComboBox
    }

    Season {
        id: ranking
        shell: page.navigator.shell
    }
    ColumnBox {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.low ? Theme.gapTiny : Viewport.margin
        width: Math.min(Theme.pageWidth, parent.width - 2 * Viewport.margin)
        height: parent.height - y
        spacing: Viewport.low ? 0 : Theme.gap

        RowBox {
            Box.fillHeight: false
            spacing: Theme.gap

            Filter {
                objectName: "filter-game"
                selected: ranking.game !== ""
                text: ranking.gameName
                onTapped: (sheets.get() as SeasonSheets).askForGame()
            }
            Filter {
                objectName: "filter-period"
                selected: ranking.period !== ""
                text: ranking.periodName
                onTapped: (sheets.get() as SeasonSheets).askForPeriod()
            }
            Label {
                objectName: "season-games"
                Box.fillWidth: true
                visible: !Viewport.narrow
                text: qsTr("%Ln finished game(s)", "", ranking.games)
                shrinks: true
                horizontalAlignment: Text.AlignRight
                color: Theme.feltSoftInk
            }
        }
        RowBox {
            Box.fillHeight: false
            visible: lines.count > 0
            spacing: 0

            Item {
                Box.fillWidth: true
            }
            Repeater {
                model: Rows {
                    source: ranking.columns
                }

                Button {
                    required property pick view

                    objectName: "order-" + view.key
                    Box.preferredWidth: page.figureWidth
                    horizontalPadding: Theme.stroke
                    kind: ranking.order === view.key ? Button.Brass : Button.Bare
                    size: Viewport.phone ? Theme.textSmall : Theme.textBody
                    text: view.name
                    Accessible.name: qsTr("Rank by: %1").arg(view.detail)
                    onTapped: ranking.order = view.key
                }
            }
            Label {
                Box.preferredWidth: page.formWidth
                visible: page.formWidth > 0
                text: qsTr("Form")
                size: Viewport.phone ? Theme.textSmall : Theme.textBody
                strong: true
                horizontalAlignment: Text.AlignHCenter
            }
            Item {
                Box.preferredWidth: Theme.gap
            }
        }
        Paragraph {
            id: empty
            objectName: "no-season"
            visible: ranking.games === 0
            text: ranking.game + ranking.period === "" ? qsTr("No game is finished yet. Play one, enter a result, or import a BG Stats export.")
                                                     : qsTr("No finished game matches.")
            color: Theme.feltSoftInk
        }
        ScrollList {
            id: lines
            objectName: "season"
            Box.fillWidth: true
            Box.fillHeight: true
            spacing: Theme.gapTiny
            bottomMargin: Viewport.margin
            cacheBuffer: 0
            clip: true

            T.ScrollBar.vertical: ScrollHint {}

            model: Rows {
                source: ranking.lines
            }
            delegate: SeasonRow {
                width: lines.width
                order: ranking.order
                figureWidth: page.figureWidth
                formWidth: page.formWidth
                onTapped: page.navigator.show("../history/PlayerPage.qml", { season: ranking, line: view })
            }
        }
    }
    Lazy {
        id: sheets

        SeasonSheets {
            season: ranking
            onNarrowed: lines.positionViewAtBeginning()
        }
    }
}
