import QtQuick
import Croupier

// What went wrong and what went well, to be read at leisure.
Sheet {
    id: sheet

    function tell(bad: string, good: string) {
        failures.text = bad;
        successes.text = good;
        open();
    }

    title: failures.text === "" ? qsTr("Done") : qsTr("Something could not be done")

    Note {
        id: failures
        objectName: "failures"
        maximumLineCount: 100000
    }
    Paragraph {
        id: successes
        objectName: "successes"
    }
}
