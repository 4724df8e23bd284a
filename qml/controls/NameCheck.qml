pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// Turns what was typed into names, and asks about each that is spelt almost like somebody's.
Item {
    id: check

    property list<string> names
    property int doubted: 0
    property string likely: ""
    property list<string> known

    // `names` are ready.
    signal settled

    // Those who are `seated` are not asked about: whoever is typed now is somebody else.
    function take(text: string, people: list<string>, seated: list<string>) {
        names = TypedNames.among(text);
        known = Array.from(people).filter(name => !Array.from(seated).includes(name));
        askFrom(0);
    }
    function askFrom(index: int) {
        for (doubted = index; doubted < names.length; ++doubted) {
            likely = TypedNames.lookalike(names[doubted], known);
            if (likely !== "") {
                (question.get() as Sheet).open();
                return;
            }
        }
        settled();
    }
    function answer(same: bool) {
        question.close();
        if (same)
            names[doubted] = likely;
        askFrom(doubted + 1);
    }

    visible: false

    Lazy {
        id: question

        Sheet {
            title: qsTr("Is this %1?").arg(check.likely)

            WideButton {
                objectName: "same-person"
                kind: Button.Brass
                mayElide: true
                text: qsTr("Yes, it is %1").arg(check.likely)
                onTapped: check.answer(true)
            }
            WideButton {
                objectName: "somebody-else"
                mayElide: true
                text: qsTr("No, %1 is somebody else").arg(check.names[check.doubted] ?? "")
                onTapped: check.answer(false)
            }
        }
    }
}
