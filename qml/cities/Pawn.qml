import QtQuick
import Croupier

// A citizen's colour, which its shape tells too.
Drawing {
    required property string colour

    name: "cities/" + colour
    color: colour === "red" ? Theme.redPawn : Theme.bluePawn
}
