import QtQuick

QtObject {
    property string name: ""
    property string text: ""
    property string drawing: ""
    property bool enabled: true

    signal triggered
}
