pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The register of tables that are under way.
Sheet {
    id: sheet

    required property Attendance attendance

    title: qsTr("Who is here?")
    preferredWidth: Theme.pageWidth

    buttons: WideButton {
        objectName: "register-done"
        kind: Button.Brass
        text: qsTr("Done")
        onTapped: sheet.close()
    }

    Paragraph {
        text: qsTr("Untick whoever is absent: their game waits for them. Whoever arrives goes where they are most needed.")
        color: Theme.feltSoftInk
    }
    NameGrid {
        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.attendance.people : []
            }

            NameTick {
                required property attendee view

                objectName: "here-" + view.name
                enabled: !view.done
                ticked: view.here
                text: view.name
                caption: view.whereabouts
                onTapped: sheet.attendance.toggle(view.personId)
            }
        }
    }
}
