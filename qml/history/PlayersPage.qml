pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Croupier
import Croupier.App

Page {
    id: page

    property string playerId: ""
    property string playerName: ""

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
        id: grid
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
            required property string playerId
            required property string name
            required property string detail

            objectName: "player-" + name
            width: grid.cellWidth - Theme.gap
            height: grid.cellHeight - Theme.gap
            kind: Button.Ivory
            mayElide: true
            text: name
            caption: detail
            onTapped: {
                page.playerId = playerId;
                page.playerName = name;
                person.open();
            }
        }

        Paragraph {
            width: grid.width
            text: grid.count === 0 ? qsTr("Nobody has played yet.") : ""
            color: Theme.feltSoftInk
        }
    }

    Sheet {
        id: person

        readonly property var career: visible ? people.career(page.playerId) : { lines: [], widths: [] }

        title: page.playerName
        preferredWidth: Theme.readingWidth

        buttons: [
            WideButton {
                objectName: "rename-player"
                text: qsTr("Rename")
                onTapped: {
                    person.close();
                    naming.ask(page.playerName);
                }
            },
            WideButton {
                objectName: "merge-player"
                text: qsTr("Merge…")
                onTapped: {
                    person.close();
                    other.candidates = Array.from(people.all).filter(each => each.playerId !== page.playerId);
                    other.open();
                }
            },
            WideButton {
                objectName: "their-games"
                kind: Button.Brass
                text: qsTr("Games")
                onTapped: {
                    person.close();
                    page.navigator.showHistory({ filters: { player: page.playerId }, filterNames: { player: page.playerName } });
                }
            }
        ]

        GridCard {
            objectName: "career"
            lines: person.career.lines
            widths: person.career.widths
            size: Viewport.phone ? Theme.textSmall : Theme.textBody
        }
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
        title: qsTr("Who is “%1” really?").arg(page.playerName)
        onPicked: seat => page.giveName(candidates.find(each => each.seat === seat).name)
    }
    ConfirmSheet {
        id: merging

        property string name: ""

        title: qsTr("Are these the same person?")
        explanation: qsTr("“%1” becomes “%2” in every game. This cannot be undone.").arg(page.playerName).arg(name)
        refusal: qsTr("No")
        action: qsTr("Merge")
        onConfirmed: people.rename(page.playerId, name)
    }
}
