pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The winners and the standings, beside the log where there is room. A game may add to the standings.
GridBox {
    id: result

    required property Table table
    required property Navigator navigator
    // A game that names its report shows it too.
    property string reportName: ""
    // The buttons that settle a tie.
    property alias tieBreaks: settling.data
    // It answers `againWanted`, where a set-up would otherwise open.
    property bool playsAgainItself: false
    default property alias extras: extras.data

    signal reportWanted
    signal againWanted

    objectName: "result"
    columns: Viewport.landscape ? 2 : 1
    columnSpacing: Theme.gapHuge
    rowSpacing: Theme.gapLarge

    ColumnBox {
        Box.preferredWidth: Theme.touch * 6
        Box.preferredHeight: Theme.touch * 6
        spacing: Theme.gap

        Scroller {
            Box.fillWidth: true
            Box.fillHeight: true
            spacing: Theme.gapTiny

            Laurels {
                Box.fillWidth: true
                Box.bottomMargin: Viewport.low ? Theme.gapTiny : Theme.gap
                name: "verdict"
                small: Viewport.phone || standings.count > 8
                seat: result.table.soleWinner
                headline: result.table.verdict
            }
            RowBox {
                id: settling
                Box.bottomMargin: implicitHeight > 0 ? Theme.gap : 0
                spacing: Theme.gap
            }
            GridBox {
                columns: !Viewport.narrow && (Viewport.low || standings.count > 5) ? 2 : 1
                rowSpacing: Theme.gap
                columnSpacing: Theme.gap

                Repeater {
                    id: standings

                    model: Rows {
                        source: result.table.standings
                    }

                    StandingDelegate {}
                }
            }
            ColumnBox {
                id: extras
                Box.topMargin: Theme.gap
            }
        }
        RowBox {
            Box.fillHeight: false
            visible: !result.table.readOnly
            spacing: Theme.gap

            WideButton {
                objectName: "go-home"
                kind: result.navigator.evening ? Button.Brass : Button.Outline
                text: result.navigator.evening ? qsTr("The evening") : result.navigator.openClass === "" ? qsTr("Home") : qsTr("The class")
                onTapped: result.navigator.back()
            }
            WideButton {
                objectName: "show-report"
                kind: Button.Ivory
                text: result.reportName || qsTr("Charts")
                onTapped: {
                    const table = result.table;
                    if (result.reportName)
                        result.reportWanted();
                    else
                        result.navigator.followReport(text, table, () => table.report());
                }
            }
            WideButton {
                objectName: "play-again"
                visible: !result.navigator.evening
                kind: Button.Brass
                drawing: Viewport.narrow ? "" : "restart"
                text: qsTr("Play again")
                onTapped: {
                    if (result.playsAgainItself)
                        result.againWanted();
                    else
                        result.navigator.shell.setUp(result.table.game, result.table.gameId);
                }
            }
        }
    }
    LogList {
        Box.fillWidth: true
        Box.fillHeight: true
        Box.preferredWidth: Theme.touch * 4
        Box.preferredHeight: Theme.touch * 4
        visible: !Viewport.phone && !result.table.readOnly
        table: result.table
    }
}
