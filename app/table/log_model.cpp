#include "app/table/log_model.h"

namespace croupier {

void LogModel::refresh() {
    const Narrator narrator(m_game.session());
    m_lastLine = {};
    QList<int> added;
    for (; m_seen < m_game.session().size(); ++m_seen)
        if (narrator.hasLine(m_seen + 1))
            added.append(m_seen + 1);
    if (!added.isEmpty()) {
        beginInsertRows({}, 0, static_cast<int>(added.size()) - 1);
        m_numbers += added;
        endInsertRows();
    }
    if (!m_numbers.isEmpty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_numbers.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    const int number = m_numbers.value(m_numbers.size() - 1 - index.row());
    if (number == 0)
        return {};
    if (m_lastLine.number != number)
        m_lastLine = Narrator(m_game.session()).line(number);
    const LogLine& line = m_lastLine;
    return QVariantList{line.number, line.time,      line.text,       line.mark,
                        line.before, line.struckOut, line.correctable}
        .value(role - Qt::UserRole);
}

QHash<int, QByteArray> LogModel::roleNames() const {
    QHash<int, QByteArray> roles;
    int role = Qt::UserRole;
    for (const char* name : {"number", "time", "sentence", "mark", "before", "struckOut", "correctable"})
        roles.insert(role++, name);
    return roles;
}

} // namespace croupier
