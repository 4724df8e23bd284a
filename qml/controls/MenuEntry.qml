import QtQuick

QtObject {
    property string name: ""
    property string text: ""
    property string drawing: ""
    property bool enabled: true
    property bool visible: true

    signal triggered
}
