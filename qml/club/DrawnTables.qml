pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The tables as they are drawn. A tap picks somebody up, and the next says where they go.
ColumnBox {
    id: drawn

    required property EveningDraw draw
    property string picked: ""
    readonly property string held: Array.from(draw.here).includes(picked) ? picked : ""

    function touch(name: string) {
        const other = held;
        picked = other === "" ? name : "";
        if (other !== "" && other !== name)
            draw.exchange(other, name);
    }
    function putAt(table: int) {
        const name = held;
        picked = "";
        draw.move(name, table);
    }

    visible: draw.tables.length + draw.waiting.length > 0
    spacing: Theme.gap

    component Member: Button {
        required property string modelData

        objectName: "drawn-" + modelData
        Box.fillWidth: true
        Box.preferredWidth: Theme.touch
        horizontalPadding: Theme.gap
        mayElide: true
        text: modelData
    }

    Heading {
        text: qsTr("Tables")
    }
    RowBox {
        Box.fillHeight: false

        EitherOr {
            names: ["at-random", "by-standing"]
            texts: [qsTr("At random"), qsTr("By standing")]
            second: drawn.draw.byStanding
            onWanted: second => drawn.draw.byStanding = second
        }
        IconButton {
            objectName: "draw-again"
            kind: Button.Outline
            drawing: "restart"
            text: qsTr("Draw again")
            onTapped: drawn.draw.draw()
        }
    }
    Paragraph {
        text: drawn.held === "" ? qsTr("To move somebody, tap their name.") : qsTr("Tap a table, or somebody to change places with.")
        size: Theme.textSmall
        color: Theme.feltSoftInk
    }
    GridBox {
        columns: Math.max(1, Math.floor(width / (Theme.touch * 5.5 * Theme.textScale)))
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: Rows {
                source: drawn.draw.tables
            }

            Card {
                id: card

                required property int index
                required property drawnTable view

                objectName: "drawn-table-" + index
                Box.fillWidth: true
                Box.fillHeight: true
                Box.preferredWidth: Theme.touch
                implicitHeight: content.implicitHeight + 2 * Theme.gap

                ColumnBox {
                    id: content

                    x: Theme.gap
                    y: Theme.gap
                    width: card.width - 2 * x
                    spacing: Theme.gapTiny

                    Button {
                        objectName: "table-title-" + card.index
                        Box.fillWidth: true
                        horizontalPadding: Theme.gap
                        alignLeft: true
                        mayElide: true
                        kind: drawn.held === "" ? Button.BareOnCard : Button.Baize
                        drawing: drawn.held !== "" ? "down" : drawn.draw.games.length > 1 ? "swap" : ""
                        text: card.view.title
                        onTapped: drawn.held === "" ? drawn.draw.changeGame(card.index) : drawn.putAt(card.index)
                    }
                    GridBox {
                        columns: 2
                        rowSpacing: Theme.gapTiny
                        columnSpacing: Theme.gapTiny

                        Repeater {
                            model: card.view.names

                            Member {
                                kind: modelData === drawn.held ? Button.Brass : Button.Tinted
                                onTapped: drawn.touch(modelData)
                            }
                        }
                    }
                    Note {
                        text: card.view.remark
                        size: Theme.textSmall
                        color: Theme.cardAlarmInk
                    }
                }
            }
        }
    }
    Heading {
        text: drawn.draw.waiting.length > 0 ? qsTr("Without a table") : ""
    }
    NameGrid {
        Repeater {
            model: drawn.draw.waiting

            Member {
                kind: modelData === drawn.held ? Button.Brass : Button.Outline
                onTapped: drawn.touch(modelData)
            }
        }
    }
    RowBox {
        visible: drawn.held !== ""

        WideButton {
            objectName: "to-new-table"
            text: qsTr("To a new table")
            onTapped: drawn.putAt(drawn.draw.tables.length)
        }
        WideButton {
            objectName: "to-no-table"
            text: qsTr("Sits this one out")
            onTapped: drawn.putAt(-1)
        }
    }
}
