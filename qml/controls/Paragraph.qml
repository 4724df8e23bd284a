import QtQuick
import Croupier
import Croupier.App

Label {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
    elide: mayElide ? Text.ElideRight : Text.ElideNone
    visible: text !== ""
}
