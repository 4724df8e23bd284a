pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

Page {
    id: page

    property pick player
    readonly property string playerId: player.value ?? ""

    function giveName(name: string) {
        if (people.taken(playerId, name)) {
            merging.name = name;
            merging.open();
        } else {
            people.rename(playerId, name);
        }
    }

    objectName: "players-page"
    title: qsTr("Players")

    People {
        id: people
        shell: page.navigator.shell
    }
    GridView {
        id: tiles
        anchors.horizontalCenter: parent.horizontalCenter
        y: Viewport.margin
        width: Math.min(Theme.pageWidth, parent.width - Viewport.margin)
        height: parent.height - y
        cellWidth: Math.floor(width / Math.max(2, Math.floor(width / (Theme.touch * 5))))
        cellHeight: Theme.touch * 1.5 * Theme.textScale
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollHint {}

        model: Rows {
            source: people.all
        }
        delegate: Button {
            required property pick view

            objectName: "player-" + view.name
            width: tiles.cellWidth - Theme.gap
            height: tiles.cellHeight - Theme.gap
            kind: Button.Ivory
            mayElide: true
            text: view.name
            caption: view.detail
            onTapped: {
                page.player = view;
                career.grid = people.career(page.playerId);
                person.open();
            }
        }

        Paragraph {
            width: tiles.width
            text: tiles.count === 0 ? qsTr("Nobody has played yet.") : ""
            color: Theme.feltSoftInk
        }
    }

    Sheet {
        id: person
        title: page.player.name
        preferredWidth: Theme.readingWidth

        buttons: [
            WideButton {
                objectName: "rename-player"
                text: qsTr("Rename")
                onTapped: {
                    person.close();
                    naming.ask(page.player.name);
                }
            },
            WideButton {
                objectName: "merge-player"
                text: qsTr("Merge…")
                onTapped: {
                    person.close();
                    other.candidates = people.allBut(page.playerId);
                    other.open();
                }
            },
            WideButton {
                objectName: "their-games"
                kind: Button.Brass
                text: qsTr("Games")
                onTapped: {
                    person.close();
                    page.navigator.showHistory({ player: page.player });
                }
            }
        ]

        GridCard {
            id: career
            objectName: "career"
            visible: grid.rowCount > 0
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
        }
        Button {
            objectName: "erase-player"
            drawing: "erase"
            text: qsTr("Erase this person")
            onTapped: {
                person.close();
                erasing.open();
            }
        }
    }
    ConfirmSheet {
        id: erasing
        title: qsTr("Erase “%1”?").arg(page.player.name)
        explanation: qsTr("Their games stay, under a neutral label. The name goes from every game, class and automatic backup. Files that you exported keep it. This cannot be undone.")
        action: qsTr("Erase")
        onConfirmed: people.erase(page.playerId)
    }
    TextSheet {
        id: naming
        title: qsTr("Rename in every game")
        label: qsTr("Name")
        onSubmitted: text => {
            close();
            page.giveName(text);
        }
    }
    PickSheet {
        id: other
        title: qsTr("Who is “%1” really?").arg(page.player.name)
        onPicked: pick => page.giveName(pick.name)
    }
    ConfirmSheet {
        id: merging

        property string name: ""

        title: qsTr("Are these the same person?")
        explanation: qsTr("“%1” becomes “%2” in every game. This cannot be undone.").arg(page.player.name).arg(name)
        refusal: qsTr("No")
        action: qsTr("Merge")
        onConfirmed: people.rename(page.playerId, name)
    }
}
