import QtQuick
import Croupier

// All text goes through this, so that what users typed is never read as markup.
Text {
    property int size: Theme.textBody
    property bool strong: false
    // Users' own text may be cut short where it has no room. Ours never is.
    property bool mayElide: false
    // Shrinks to its width before it is cut.
    property bool shrinks: false

    textFormat: Text.PlainText
    color: Theme.feltInk
    font.pixelSize: size
    font.bold: strong
    fontSizeMode: shrinks ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: mayElide ? Math.max(Theme.textFloor, Math.round(size * 0.7)) : Theme.textFloor
    elide: Text.ElideRight
    // Or a name in Arabic would leave the others in its list.
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
