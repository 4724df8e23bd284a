import QtQuick
import Croupier
import Croupier.App

// As many columns of names as fit.
GridBox {
    columns: Math.max(2, Math.floor(width / (Theme.touch * 3.6 * Theme.textScale)))
    rowSpacing: Theme.gapTiny
    columnSpacing: Theme.gapTiny
}
