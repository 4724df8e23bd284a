import QtQuick
import Croupier

Button {
    kind: Button.Bare
    iconOnly: true
}
