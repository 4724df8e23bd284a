import QtQuick
import Croupier

// Its alternative is to discard the tables at which nothing was played.
ConfirmSheet {
    // How many tables it ends, and how many of them those are.
    property int tables: 1
    property int unplayed: 0
    readonly property string fromHowThingsStand: qsTr("The result will be worked out from how things stand. To go on another day, choose “Stop for today” instead.")

    title: qsTr("End the game now?")
    explanation: {
        if (unplayed === 0)
            return fromHowThingsStand;
        if (unplayed === tables)
            return qsTr("Nothing has been played, so nobody wins and nothing counts in the season.");
        return fromHowThingsStand + " " + qsTr("Nothing has been played at %n table(s), where nobody wins.", "", unplayed);
    }
    alternative: {
        if (unplayed === 0)
            return "";
        return unplayed === tables ? qsTr("Discard the game(s)", "", unplayed) : qsTr("End, and discard %n table(s)", "", unplayed);
    }
    refusal: qsTr("Keep playing")
    action: qsTr("End the game")
}
