pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The register of a lesson that is under way.
Sheet {
    id: sheet

    required property Lesson lesson

    title: qsTr("Who is here?")
    preferredWidth: Theme.pageWidth

    buttons: WideButton {
        objectName: "register-done"
        kind: Button.Brass
        text: qsTr("Done")
        onTapped: sheet.close()
    }

    Paragraph {
        text: qsTr("Untick whoever is absent: a citizen keeps their square and their money. Whoever arrives takes an empty bank, or joins the smallest table.")
        color: Theme.feltSoftInk
    }
    NameGrid {
        Repeater {
            model: Rows {
                source: sheet.visible ? sheet.lesson.attendance : []
            }

            NameTick {
                required property pick view

                objectName: "here-" + view.name
                enabled: view.key >= 0
                ticked: view.selected
                text: view.name
                caption: view.detail
                onTapped: sheet.lesson.toggleAttendance(view.value)
            }
        }
    }
}
