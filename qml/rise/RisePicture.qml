pragma ComponentBehavior: Bound
import QtQuick
import Croupier

// The cards on the table, for the first steps of the worked round. They move from one step to the next.
Item {
    id: scene

    // "hand", "choices", "trick" or "contract".
    required property string picture
    readonly property bool played: picture === "trick" || picture === "contract"
    readonly property bool over: picture === "contract"
    // The scene is 8 cards wide and 5 high.
    readonly property real unit: Math.min(width / 8, height / 5.2)
    readonly property list<string> families: ["spades", "hearts", "diamonds", "clubs"]

    component PlayingCard: Rectangle {
        id: card

        required property real across
        required property real down
        property string rank: ""
        // Face down without one.
        property string family: ""

        x: (scene.width - 8 * scene.unit) / 2 + across * scene.unit
        y: (scene.height - 5.2 * scene.unit) / 2 + down * scene.unit
        width: scene.unit * 0.9
        height: scene.unit * 1.25
        radius: scene.unit / 10
        color: family === "" ? Theme.chip : Theme.card
        border.color: family === "" ? Theme.card : Theme.line
        border.width: family === "" ? Theme.strokeBold : Theme.stroke

        Behavior on x { NumberAnimation { duration: 2 * Theme.slide } }
        Behavior on y { NumberAnimation { duration: 2 * Theme.slide } }

        Label {
            x: Theme.gapTiny
            text: card.rank
            size: Math.max(Theme.textFloor, Math.round(scene.unit * 0.32))
            strong: true
            color: sign.color
        }
        Suit {
            id: sign
            anchors.centerIn: parent
            anchors.verticalCenterOffset: scene.unit / 8
            family: card.family
            size: Math.round(scene.unit / 2)
        }
    }
    component Caption: Label {
        required property real across
        required property real down

        x: (scene.width - 8 * scene.unit) / 2 + (across + 0.45) * scene.unit - width / 2
        y: (scene.height - 5.2 * scene.unit) / 2 + down * scene.unit
        size: Math.max(Theme.textFloor, Math.round(scene.unit * 0.22))
        strong: true
        horizontalAlignment: Text.AlignHCenter
        color: scene.picture === "choices" || scene.over ? Theme.feltBrassInk : Theme.feltSoftInk
    }

    objectName: "picture-" + picture

    Repeater {
        model: 4

        Item {
            id: base

            required property int index
            readonly property real across: 0.6 + 1.95 * index

            Repeater {
                model: scene.over ? [4, 5, 2, 3][base.index] : 0

                PlayingCard {
                    required property int index

                    across: base.across - 0.08 * (index + 1)
                    down: 0.1
                    z: -1 - index
                }
            }
            PlayingCard {
                across: base.across
                down: 0.1
                rank: qsTr("A", "ace")
                family: scene.families[base.index]
            }
            Caption {
                across: base.across
                down: 1.45
                visible: scene.over
                text: qsTr("%n card(s)", "", [13, 16, 7, 10][base.index]) + "\n" + qsTr("%n pt(s)", "", [3, 4, 1, 2][base.index])
            }
        }
    }
    Caption {
        across: 6.2
        down: 1.45
        visible: !scene.played
        text: scene.picture === "choices" ? qsTr("3. Reinforce") : qsTr("The bases")
    }
    Repeater {
        model: 3

        PlayingCard {
            required property int index
            readonly property bool held: scene.picture === "hand" || index === 2

            across: scene.played ? 2.8 + 0.25 * index : held ? 2.3 + 0.9 * index : 2.9 + 0.5 * index
            down: scene.played ? 0.1 + 0.04 * index : !held ? 1.75 : scene.picture === "choices" ? 3.3 : 3.55
            visible: index !== 1 || scene.picture !== "hand"
            z: index === 0 && held ? -2 : 0
            rank: ["7", "9", qsTr("Q", "queen")][index]
            family: ["clubs", "spades", "hearts"][index]
        }
    }
    Caption {
        across: 1.5
        down: 2.2
        visible: scene.picture === "choices"
        text: qsTr("1. Play higher")
    }
    Caption {
        across: 2.9
        down: 1.55
        visible: scene.picture === "trick"
        text: qsTr("Hearts gain 3 cards")
    }
    Repeater {
        model: scene.over ? 0 : 2

        PlayingCard {
            required property int index

            across: 2.9 + 0.6 * index
            down: 3.55
            z: -1
            rank: ["5", "10"][index]
            family: ["diamonds", "spades"][index]
        }
    }
    Caption {
        across: 3.2
        down: 4.85
        visible: !scene.over
        text: qsTr("Ana’s hand")
    }
    PlayingCard {
        across: 0.6
        down: 3.55
        visible: !scene.over
    }
    Caption {
        across: 0.6
        down: 4.85
        visible: !scene.over
        text: scene.picture === "choices" ? qsTr("2. Draw") : qsTr("Her deck")
    }
    PlayingCard {
        across: scene.over ? 2.55 : 6.45
        down: scene.over ? 2.9 : 3.55
        rank: scene.over ? "8" : ""
        family: scene.over ? "hearts" : ""
    }
    Caption {
        across: scene.over ? 2.55 : 6.45
        down: scene.over ? 4.2 : 4.85
        text: scene.over ? qsTr("Her contract: 4 points") : qsTr("Her contract")
    }
}
