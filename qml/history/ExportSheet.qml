pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

Sheet {
    id: sheet

    required property Review review
    property int format: 0

    function save(chosen: int, fileName: string) {
        format = chosen;
        // In this order: a closed sheet has no window, and a current Qt opens no dialog without one.
        picker.askToSave(fileName);
        close();
    }

    title: qsTr("Take this game with you")

    Repeater {
        model: Rows {
            source: sheet.review.formats
        }

        RowBox {
            id: row

            required property pick view

            spacing: Theme.gap

            WideButton {
                objectName: "export-" + row.view.key
                kind: Button.Ivory
                alignLeft: true
                drawing: "export"
                text: row.view.name
                caption: row.view.detail
                onTapped: sheet.save(row.view.key, row.view.value)
            }
            IconButton {
                objectName: "share-" + row.view.key
                visible: sheet.review.shareable
                drawing: "share"
                text: qsTr("Share: %1").arg(row.view.name)
                onTapped: {
                    sheet.close();
                    sheet.review.share(row.view.key);
                }
            }
        }
    }
    WideButton {
        objectName: "bg-stats"
        visible: sheet.review.bgStatsLink !== ""
        alignLeft: true
        drawing: "chart"
        text: qsTr("Log the play in BG Stats")
        onTapped: {
            sheet.close();
            link.open();
        }
    }

    FilePicker {
        id: picker
        objectName: "export"
        platform: sheet.review.shell.platform
        title: sheet.title
        onPicked: files => sheet.review.exportTo(sheet.format, files[0])
    }
    LinkSheet {
        id: link
        title: "BG Stats"
        link: visible ? sheet.review.bgStatsLink : ""
        explanation: qsTr("Scan this with the phone that has BG Stats. The link holds the players’ names and scores.")
    }
}
