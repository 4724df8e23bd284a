#pragma once

#include <QList>

namespace croupier {

// The sizes that an item, a row or a column can take along one axis.
struct Extent {
    qreal min = 0;
    qreal preferred = 0;
    qreal max = 0;

    void widenTo(const Extent& other) {
        *this = {std::max(min, other.min), std::max(preferred, other.preferred), std::max(max, other.max)};
    }
};

Extent total(const QList<Extent>& tracks, qreal spacing);

// The size of each track. Spare room goes to those that can grow, in proportion to their preferred sizes.
QList<qreal> share(const QList<Extent>& tracks, qreal room);

} // namespace croupier
