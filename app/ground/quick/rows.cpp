#include "app/ground/quick/rows.h"

namespace croupier {

void Rows::setSource(const QVariant& list) {
    const QVariantList rows = list.toList();
    followSlide(rows);
    const int wanted = static_cast<int>(rows.size());
    if (wanted < m_rows.size()) {
        beginRemoveRows({}, wanted, rowCount({}) - 1);
        m_rows.resize(wanted);
        endRemoveRows();
    }
    for (int row = 0; row < std::min(wanted, rowCount({})); ++row)
        if (std::exchange(m_rows[row], rows[row]) != rows[row])
            emit dataChanged(index(row), index(row));
    if (wanted > m_rows.size()) {
        beginInsertRows({}, rowCount({}), wanted - 1);
        m_rows = rows;
        endInsertRows();
    }
    emit sourceChanged();
}

// When a list of the latest few moves on or back by one, its other rows keep their delegates.
void Rows::followSlide(const QVariantList& rows) {
    if (rows.size() < 3 || rows.size() != m_rows.size() || rows.first() == m_rows.first())
        return;
    if (std::equal(m_rows.cbegin() + 1, m_rows.cend(), rows.cbegin())) {
        beginMoveRows({}, 0, 0, {}, rowCount({}));
        m_rows.move(0, m_rows.size() - 1);
        endMoveRows();
    } else if (std::equal(rows.cbegin() + 1, rows.cend(), m_rows.cbegin())) {
        beginMoveRows({}, rowCount({}) - 1, rowCount({}) - 1, {}, 0);
        m_rows.move(m_rows.size() - 1, 0);
        endMoveRows();
    }
}

int Rows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

} // namespace croupier
