#include "app/table/log_model.h"

namespace croupier {

void LogModel::refresh() {
    const Narrator narrator(m_game.session());
    const auto hidden = [&](int number) {
        return m_showsCorrections ? !narrator.hasLine(number) : !m_game.session().stands(number);
    };
    QList<int> added;
    for (; m_seen < m_game.session().size(); ++m_seen) {
        m_reordered = m_reordered || m_game.session().at(m_seen + 1).action.kind == Action::Kind::Insert;
        if (!hidden(m_seen + 1))
            added.append(m_seen + 1);
    }
    if (m_reordered && !m_forATimeline) {
        QList<int> all = narrator.lines();
        all.removeIf(hidden);
        if (all != m_numbers + added) {
            beginResetModel();
            m_numbers = all;
            endResetModel();
            return;
        }
    }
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

QVariant LogModel::data(const QModelIndex& index, int /*role*/) const {
    const Narrator narrator(m_game.session());
    const int number = m_numbers.value(m_numbers.size() - 1 - index.row());
    LogLine line = number == 0 ? LogLine() : narrator.line(number);
    // Only the first line of a round is headed by it.
    const int above = m_numbers.value(m_numbers.size() - index.row());
    if (above > 0 && narrator.stageOf(above) == line.stage)
        line.stage.clear();
    if (!m_showsCorrections)
        line.mark = line.before = {};
    return QVariant::fromValue(line);
}

} // namespace croupier
