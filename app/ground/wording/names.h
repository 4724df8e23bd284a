#pragma once

#include "app/ground/wording/formats.h"
#include "core/values/units.h"

namespace croupier {

// The players' names, by seat.
struct Names {
    QStringList all;

    // Ready to go into a sentence.
    QString operator[](Seat seat) const {
        return wording::isolated(all.value(seat.index(), QString::number(seat.number)));
    }
    // "Ana, Bo and Chloé".
    [[nodiscard]] QString list(const QList<Seat>& seats) const {
        QStringList picked;
        for (const Seat seat : seats)
            picked.append((*this)[seat]);
        return wording::list(picked);
    }
    bool operator==(const Names&) const = default;
};

} // namespace croupier
