import QtQuick
import Croupier
import Croupier.App

// Tries what only a real device can show, and ends in a few lines for a bug report.
Page {
    id: page

    readonly property Platform platform: navigator.shell.platform
    property bool examined: false
    property string storageTrouble: ""
    property string brokerTrouble: ""
    property string facts: ""
    readonly property string verdicts: {
        const steps = ["keyboard", "bell", "file", "sleep", "awake"];
        return Texts.joined(steps.map(step => step + " " + (platform.verdicts[step] ?? "untried")), ", ");
    }

    function examine() {
        examined = false;
        platform.examine(navigator.broker());
    }

    objectName: "device-check"
    title: qsTr("Check this device")
    stepsBack: true
    onSteppedBack: {
        platform.checking = false;
        platform.keepAwake(false);
        navigator.back();
    }
    Component.onCompleted: {
        platform.checking = true;
        platform.keepAwake(true);
        examine();
    }

    Connections {
        target: page.platform

        function onExamined(storageTrouble: string, brokerTrouble: string, facts: string) {
            page.storageTrouble = storageTrouble;
            page.brokerTrouble = brokerTrouble;
            page.facts = facts;
            page.examined = true;
        }
        function onResumed() {
            page.examine();
        }
    }
    FilePicker {
        id: backup
        platform: page.platform
        onPicked: files => page.navigator.shell.jobs.backUp(files[0])
    }

    Scroller {
        anchors.fill: parent
        padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
        maximumWidth: Theme.sheetWidth
        spacing: Theme.gapHuge

        CheckStep {
            platform: page.platform
            name: "keyboard"
            title: qsTr("Keyboard")
            task: qsTr("Type a name with an accent, then close the keyboard. The field should stay in sight, and no blank band remain.")

            Field {
                objectName: "check-typing"
                Box.fillWidth: true
                label: qsTr("Name")
            }
        }
        CheckStep {
            platform: page.platform
            name: "bell"
            title: qsTr("Bell")
            task: qsTr("Turn the volume up, and silent mode off.")

            WideButton {
                objectName: "check-ring"
                drawing: "bell"
                text: qsTr("Ring the bell")
                onTapped: page.platform.ring()
            }
        }
        CheckStep {
            platform: page.platform
            name: "file"
            title: qsTr("Saving a file")
            task: qsTr("Save a backup, then look for it among your files.")

            WideButton {
                objectName: "check-save"
                drawing: "export"
                text: qsTr("Back up")
                onTapped: backup.askToSave(page.navigator.shell.jobs.backupName())
            }
        }
        CheckStep {
            platform: page.platform
            name: "sleep"
            title: qsTr("Sleeping and waking")
            task: qsTr("Lock the device, count to ten and unlock it. This page should be back, and the bell should still ring.")
        }
        CheckStep {
            platform: page.platform
            name: "awake"
            title: qsTr("Staying awake")
            task: page.platform.mayDoze
                ? qsTr("This browser has not promised to keep the screen on. If it dims on this page, turn Auto-Lock off while you play.")
                : qsTr("The screen should not dim while this page is open, even if you leave it alone.")
        }
        ColumnBox {
            spacing: Theme.gap

            Heading {
                text: qsTr("Storage and network")
            }
            Paragraph {
                visible: !page.examined
                text: qsTr("Trying them…")
            }
            Finding {
                objectName: "check-storage"
                visible: page.examined
                trouble: {
                    if (page.storageTrouble !== "")
                        return qsTr("Entries cannot be saved (%1).").arg(page.storageTrouble);
                    const atRisk = page.platform.keeping === Platform.AtRisk;
                    return atRisk ? qsTr("Entries are saved, but this browser may erase them. See the home screen.") : "";
                }
                well: qsTr("Entries are saved, and the browser has promised to keep them.")
            }
            OfflineNote {
                platform: page.platform
                size: Theme.textBody
            }
            Finding {
                objectName: "check-network"
                visible: page.examined
                trouble: page.brokerTrouble
                well: qsTr("A message went to the broker and came back: phones can join.")
            }
            WideButton {
                objectName: "check-again"
                drawing: "restart"
                text: qsTr("Try them again")
                onTapped: page.examine()
            }
        }
        ColumnBox {
            spacing: Theme.gap

            Heading {
                text: qsTr("For a bug report")
            }
            Paragraph {
                id: report
                objectName: "check-report"
                text: Texts.joined([page.facts, page.verdicts], "\n")
                size: Theme.textSmall
            }
            WideButton {
                objectName: "check-copy"
                kind: Button.Brass
                text: qsTr("Copy these lines")
                onTapped: {
                    Files.copyText(report.text);
                    page.navigator.announced(qsTr("Copied. They hold no name and no game."));
                }
            }
        }
    }

    component Finding: Note {
        required property string trouble
        required property string well

        text: trouble || well
        drawing: trouble === "" ? "check" : "warning"
        color: trouble === "" ? Theme.feltSoftInk : Theme.feltAlarmInk
    }
}
