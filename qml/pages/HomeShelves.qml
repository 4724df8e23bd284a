pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The games in progress, those that can be started, and the latest past ones.
Scroller {
    id: page

    required property Navigator navigator
    readonly property Shell shell: navigator.shell
    readonly property int columns: Math.max(1, Math.min(3, Math.floor(width / (Theme.touch * 7.5 * Theme.textScale))))

    padding: Viewport.phone ? Theme.gapMedium : Theme.gapHuge
    maximumWidth: Theme.pageWidth

    component Shelf: GridBox {
        rowSpacing: Theme.gapMedium
        columnSpacing: Theme.gapMedium
    }

    ClubShelf {
        id: clubShelf

        shell: page.shell
        followsTheLists: page.visible
    }
    RowBox {
        Box.bottomMargin: Viewport.phone ? 0 : Theme.gap
        spacing: Theme.gapMedium

        Drawing {
            name: "logo"
            size: Viewport.phone ? Theme.touch : Theme.touchLarge + Theme.gapLarge
        }
        ColumnBox {
            spacing: 0

            Paragraph {
                text: "Croupier"
                size: Viewport.phone ? Theme.textTitle : Theme.textDisplay
                strong: true
            }
            Paragraph {
                visible: !Viewport.phone
                text: qsTr("You run the table. It keeps the count.")
                color: Theme.feltSoftInk
            }
        }
        Button {
            objectName: "settings"
            iconOnly: Viewport.narrow
            drawing: "settings"
            text: qsTr("Settings")
            onTapped: page.navigator.showSettings()
        }
    }
    OfflineNote {
        platform: page.shell.platform
    }

    Heading {
        visible: page.shell.inProgress.length + clubShelf.underWay.length > 0
        text: qsTr("In progress")
    }
    Shelf {
        visible: page.shell.inProgress.length + clubShelf.underWay.length > 0
        columns: Math.min(2, page.columns)

        Repeater {
            model: Rows {
                source: clubShelf.underWay
            }

            StoredGameDelegate {
                objectName: "evening-" + index
                onTapped: page.shell.openEvening(view.gameId)
            }
        }
        Repeater {
            model: Rows {
                source: page.shell.inProgress
            }

            StoredGameDelegate {
                onTapped: page.shell.open(view.gameId)
            }
        }
    }

    Heading {
        visible: page.shell.classes.length > 0
        text: qsTr("Classes")
    }
    Shelf {
        visible: page.shell.classes.length > 0
        columns: Math.min(2, page.columns)

        Repeater {
            model: Rows {
                source: page.shell.classes
            }

            StoredGameDelegate {
                objectName: "class-" + index
                onTapped: page.shell.openClass(view.gameId)
            }
        }
    }

    Repeater {
        model: page.shell.platform.keeping === Platform.AtRisk ? 1 : 0

        StorageNotice {
            Box.fillWidth: true
            shell: page.shell
        }
    }

    Heading {
        Box.topMargin: Theme.gap
        text: qsTr("New game")
    }
    Shelf {
        columns: page.columns >= page.shell.leadingGames.length ? page.columns : 1

        Repeater {
            model: Rows {
                source: page.shell.leadingGames
            }

            GameDelegate {
                upright: page.columns >= 3 && page.shell.leadingGames.length >= 3
                onTapped: page.shell.setUp(view.game)
            }
        }
    }
    Repeater {
        model: Rows {
            source: page.shell.otherGames
        }

        Shelf {
            id: other

            required property gameKind view

            columns: Viewport.narrow ? 1 : 2

            HomeShortcut {
                objectName: "new-" + other.view.game
                drawing: other.view.game + "/emblem"
                text: other.view.name
                detail: other.view.tagline
                onTapped: page.shell.setUp(other.view.game)
            }
            HomeShortcut {
                objectName: "result-" + other.view.game
                visible: String(other.view.resultScreen) !== ""
                drawing: "crown"
                text: qsTr("Enter a result")
                detail: qsTr("Already played? Note who won, for the season.")
                onTapped: page.navigator.show(String(other.view.resultScreen), {})
            }
        }
    }

    ClubShelves {
        navigator: page.navigator
        club: clubShelf
        columns: page.columns
    }
    RowBox {
        Box.topMargin: Theme.gap

        Heading {
            text: qsTr("Past games")
        }
        Button {
            objectName: "history"
            drawing: "history"
            text: qsTr("All games")
            onTapped: page.navigator.showHistory({})
        }
    }
    Paragraph {
        visible: page.shell.pastGames.length === 0
        text: qsTr("Finished games will be kept here, with their whole log.")
        color: Theme.feltSoftInk
    }
    Shelf {
        columns: Math.min(2, page.columns)

        Repeater {
            model: Rows {
                source: page.shell.pastGames
            }

            StoredGameDelegate {
                onTapped: page.shell.review(view.gameId)
            }
        }
    }
}
