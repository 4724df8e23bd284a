import QtQuick
import QtQuick.Layouts
import Croupier

Label {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
    elide: mayElide ? Text.ElideRight : Text.ElideNone
    visible: text !== ""
}
