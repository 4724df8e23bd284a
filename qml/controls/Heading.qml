import QtQuick
import Croupier

Paragraph {
    size: Theme.textSmall
    strong: true
    color: Theme.feltBrassInk
    font.capitalization: Font.AllUppercase
    font.letterSpacing: Theme.tracking
    Accessible.role: Accessible.Heading
}
