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

        RowLayout {
            id: row

            required property int format
            required property string name
            required property string fileName
            required property string suffix

            spacing: Theme.gap

            WideButton {
                objectName: "export-" + row.format
                kind: Button.Ivory
                alignLeft: true
                drawing: "export"
                text: row.name
                caption: "." + row.suffix
                onTapped: sheet.save(row.format, row.fileName)
            }
            IconButton {
                objectName: "share-" + row.format
                visible: sheet.review.shareable
                drawing: "share"
                text: qsTr("Share: %1").arg(row.name)
                onTapped: {
                    sheet.close();
                    sheet.review.share(row.format);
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
