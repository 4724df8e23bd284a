#pragma once

#include <QStringList>

namespace croupier {

// What a merge did here.
struct Changes {
    // Games.
    int added = 0;
    int known = 0;
    int continued = 0;
    int parted = 0;
    int relabelled = 0;
    int binned = 0;
    int unbinned = 0;
    // Those whose versions somebody else has chosen between, or set apart.
    int decided = 0;
    // Those that the other side has, and that stay deleted.
    int deletedHere = 0;
    int unreadable = 0;

    int erased = 0;
    // People and classes: the old name, and the new.
    QList<std::pair<QString, QString>> renamed{};
    QStringList newClasses{};
    QStringList deletedClasses{};
    // Put on, or taken off, the list of a class that was here.
    int pupils = 0;
    int kits = 0;
    int championships = 0;
};

} // namespace croupier
