import Croupier
import Croupier.App

// One of our SVG files, square.
DrawingItem {
    color: Theme.feltInk
    size: Theme.icon
}
