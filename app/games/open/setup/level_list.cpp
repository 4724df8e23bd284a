#include "app/games/open/setup/level_list.h"

#include <QRegularExpression>

namespace croupier::open {

double LevelList::minutes() const {
    const double first = m_levels.value(0).minutes;
    return std::ranges::count(m_levels, first, &LevelView::minutes) == m_levels.size() ? first : 0;
}

void LevelList::load() {
    constexpr int unnamedLevels = 12;
    const Options options = optionsOf(m_newGame);
    const int seconds = options.levelSeconds.value_or(0);
    m_levels.clear();
    for (const QString& label :
         seconds > 0 ? options.levels.value_or(QStringList(unnamedLevels)) : QStringList())
        m_levels.append({label, qRound(options.levelLengths.value(m_levels.size(), seconds) / 0.6) / 100.0});
    emit changed();
}

void LevelList::addAfter(int level) {
    static const QRegularExpression blinds(R"(^(\d{1,9})(\s*/\s*)(\d{1,9})$)");
    const LevelView before = m_levels.value(level, {{}, 15});
    const QRegularExpressionMatch match = blinds.match(before.label);
    const auto doubled = [&](int group) { return QString::number(2 * match.captured(group).toLongLong()); };
    const bool last = level + 1 == m_levels.size();
    m_levels.insert(
        level + 1,
        {match.hasMatch() && last ? doubled(1) + match.captured(2) + doubled(3) : QString(), before.minutes});
    publish();
}

void LevelList::remove(int level) {
    m_levels.removeAt(level);
    publish();
}

void LevelList::setLabel(int level, const QString& label) {
    m_levels[level].label = label;
    publish();
}

void LevelList::setMinutes(int level, double minutes) {
    for (int index = 0; index < m_levels.size(); ++index)
        m_levels[index].minutes = level < 0 || level == index ? minutes : m_levels[index].minutes;
    publish();
}

void LevelList::publish() {
    QJsonArray labels;
    QJsonArray lengths;
    for (const LevelView& level : std::as_const(m_levels)) {
        lengths.append(qRound(level.minutes * 60));
        labels.append(level.label.trimmed().isEmpty() ? levelText({}, static_cast<int>(lengths.size()))
                                                      : level.label);
    }
    m_newGame->setOwnOptions({{"levels", labels.isEmpty() ? QJsonValue() : labels},
                              {"level_seconds", lengths.isEmpty() ? QJsonValue() : lengths.first()},
                              {"level_lengths", minutes() > 0 ? QJsonArray() : lengths}});
    emit changed();
}

} // namespace croupier::open
