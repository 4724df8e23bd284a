import QtQuick
import QtQuick.Templates as T

// Creates a sheet when it is first wanted.
Item {
    id: lazy

    default property Component component
    property QtObject made: null

    function get(): QtObject {
        if (!made)
            made = component.createObject(lazy);
        return made;
    }

    function close() {
        (made as T.Popup)?.close();
    }

    visible: false
}
