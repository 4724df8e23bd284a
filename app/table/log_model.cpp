#include "app/table/log_model.h"

namespace croupier {

void LogModel::refresh() {
    const Narrator narrator(m_game.session());
    m_lastLine = {};
    QList<int> added;
    for (; m_seen < m_game.session().size(); ++m_seen)
        if (m_showsCorrections ? narrator.hasLine(m_seen + 1) : m_game.session().stands(m_seen + 1))
            added.append(m_seen + 1);
    if (!added.isEmpty()) {
        beginInsertRows({}, 0, static_cast<int>(added.size()) - 1);
        m_numbers += added;
        endInsertRows();
    }
    if (!m_numbers.isEmpty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

void LogModel::setShowsCorrections(bool shown) {
    beginResetModel();
    m_showsCorrections = shown;
    m_numbers.clear();
    m_seen = 0;
    endResetModel();
    refresh();
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_numbers.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    const int number = m_numbers.value(m_numbers.size() - 1 - index.row());
    if (number == 0)
        return {};
    if (m_lastLine.number != number) {
        const Narrator narrator(m_game.session());
        m_lastLine = narrator.line(number);
        // Only the first line of a round is headed by it.
        const int above = m_numbers.value(m_numbers.size() - index.row());
        if (above > 0 && narrator.stageOf(above) == m_lastLine.stage)
            m_lastLine.stage.clear();
    }
    if (!m_showsCorrections)
        m_lastLine.mark = m_lastLine.before = {};
    const LogLine& line = m_lastLine;
    return QVariantList{line.number,    line.time,        line.text,  line.mark,     line.before,
                        line.struckOut, line.correctable, line.stage, line.origin(), line.shown}
        .value(role - Qt::UserRole);
}

QHash<int, QByteArray> LogModel::roleNames() const {
    QHash<int, QByteArray> roles;
    int role = Qt::UserRole;
    for (const char* name : {"number", "time", "sentence", "mark", "before", "struckOut", "correctable",
                             "heading", "origin", "shown"})
        roles.insert(role++, name);
    return roles;
}

} // namespace croupier
