#pragma once

#include "core/session/session.h"

// A table that ends before any play has winners by its rules, but none that count.
namespace croupier {

// False for an entry that only says who is at the table, where they sit, or that it has ended.
inline bool isPlay(const QJsonObject& entry) {
    static const QStringList arrangements{"end",    "join",   "leave",  "absent",     "come_back",
                                          "reseat", "dealer", "opener", "set_target", "extra_round"};
    return !arrangements.contains(entry["do"].toString());
}

inline bool wasPlayed(const Session& session) {
    for (int number = 1; number <= session.size(); ++number)
        if (session.stands(number) && isPlay(session.rules().write(session.currentMove(number))))
            return true;
    return false;
}

} // namespace croupier
