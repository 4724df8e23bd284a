import QtQuick
import Croupier
import Croupier.App

Label {
    Box.fillWidth: true
    wrapMode: Text.Wrap
    elide: mayElide ? Text.ElideRight : Text.ElideNone
    visible: text !== ""
}
