pragma ComponentBehavior: Bound
import QtQuick
import Croupier
import Croupier.App

// The code that makes a phone one table's scorer.
LinkSheet {
    id: sheet

    property Sharing sharing: null
    property bool wasThere: false
    readonly property bool there: sharing?.scorer.present ?? false

    function ask(wanted: Sharing, table: string) {
        wasThere = wanted.scorer.present;
        sharing = wanted;
        title = table;
        open();
    }

    link: sharing?.scorer.url ?? ""
    explanation: qsTr("Whoever scans this keeps this table’s score on their phone, or just sends its result.")
    // It has done its work.
    onThereChanged: {
        if (there && !wasThere)
            close();
    }

    Note {
        text: sheet.sharing?.trouble ?? ""
        size: Theme.textSmall
    }
}
