pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

// A championship's table. Each total opens to show how it was reached.
Page {
    id: page

    required property string championshipId

    objectName: "championship-page"
    overline: qsTr("Championship")
    title: contest.name

    tools: [
        Button {
            objectName: "championship-rules"
            kind: Button.Bare
            iconOnly: Viewport.phone
            drawing: "pencil"
            text: qsTr("Rules")
            onTapped: page.navigator.show("../club/ChampionshipRulesPage.qml", { championship: contest })
        },
        Button {
            objectName: "export"
            kind: Button.Bare
            iconOnly: Viewport.phone
            drawing: "export"
            text: qsTr("Export")
            whyNot: lines.count > 0 ? "" : empty.text
            onTapped: (formats.get() as Sheet).open()
        }
    ]

    OpenChampionship {
        id: contest

        shell: page.navigator.shell
        championshipId: page.championshipId
    }
    ColumnBox {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.readingWidth, parent.width - 2 * Viewport.margin)
        height: parent.height - y
        spacing: Theme.gap

        Paragraph {
            objectName: "championship-scope"
            text: contest.scope + (Viewport.phone ? "" : "\n" + contest.rules)
            size: Theme.textSmall
            maximumLineCount: Viewport.phone ? 2 : 5
            mayElide: true
            color: Theme.feltSoftInk
        }
        Paragraph {
            id: empty

            visible: lines.count === 0
            text: qsTr("No game counts yet. Those that are finished between its dates will.")
        }
        ScrollList {
            id: lines

            objectName: "contenders"
            Box.fillWidth: true
            Box.fillHeight: true
            spacing: Theme.gapTiny
            bottomMargin: Viewport.margin
            cacheBuffer: 0
            clip: true
            T.ScrollBar.vertical: ScrollHint {}

            model: Rows {
                source: contest.lines
            }
            delegate: PointsRow {
                required property int index
                required property contenderLine view

                objectName: "contender-" + index
                width: lines.width
                lead: view.rank > 0 ? String(view.rank) : "–"
                name: view.name
                detail: view.detail
                points: view.total
                lit: view.rank === 1
                onTapped: page.navigator.show("../club/AwardsPage.qml", { championship: contest, name: view.name })
            }
        }
    }
    Lazy {
        id: formats

        MenuSheet {
            title: contest.name
            entries: [
                MenuEntry {
                    name: "championship-pdf"
                    drawing: "export"
                    text: qsTr("A page to print (PDF)")
                    onTriggered: pdf.askToSave(contest.fileName("pdf"))
                },
                MenuEntry {
                    name: "championship-csv"
                    drawing: "export"
                    text: qsTr("A spreadsheet (CSV)")
                    onTriggered: csv.askToSave(contest.fileName("csv"))
                }
            ]
        }
    }
    FilePicker {
        id: pdf

        platform: page.navigator.shell.platform
        title: qsTr("Export")
        onPicked: files => contest.exportPdf(files[0])
    }
    FilePicker {
        id: csv

        platform: page.navigator.shell.platform
        title: qsTr("Export")
        onPicked: files => contest.exportCsv(files[0])
    }
}
