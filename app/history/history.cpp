#include "app/history/history.h"

#include "app/history/game_rows.h"
#include "app/wording/language.h"
#include "db/players.h"

namespace croupier {

History::History(QObject* parent) : QObject(parent) {
    connect(this, &History::asked, this, [this] {
        m_limit = pageSize;
        refresh();
    });
}

void History::attach(Shell* shell) {
    m_shell = shell;
    if (!shell)
        return;
    shell->guarded([&] { catalogue::catchUp(shell->store()); });
    connect(shell, &Shell::listsChanged, this, &History::refresh);
    refresh();
}

QVariantList History::choices(const QString& filter) const {
    QVariantList rows;
    const auto add = [&](const QString& value, const QString& name) {
        rows.append(
            QVariantMap{{"seat", rows.size()}, {"value", value}, {"name", name}, {"detail", QString()}});
    };
    m_shell->guarded([&] {
        if (filter == "game") {
            add({}, tr("Any game"));
            for (const GameModule* game : gameModules())
                add(game->rules().id(), game->name());
        } else if (filter == "player") {
            add({}, tr("Anybody"));
            for (const players::Person& person : players::all(m_shell->store().database()))
                add(person.id, person.name);
        } else if (filter == "date") {
            add({}, tr("Any date"));
            add("0", tr("Today"));
            add("6", tr("The last 7 days"));
            for (const QDate month : catalogue::months(m_shell->store().database()))
                add(month.toString(Qt::ISODate), currentLocale().toString(month, "MMMM yyyy"));
        } else {
            add({}, tr("Any state"));
            add("finished", tr("Finished"));
            add("unfinished", tr("In progress"));
        }
    });
    return rows;
}

void History::showMore() {
    if (m_games.size() < m_limit)
        return;
    m_limit *= 2;
    refresh();
}

// A date is a number of days back, or the first day of a month.
GameFilter History::filter() const {
    GameFilter filter{.text = m_text,
                      .game = m_filters["game"].toString(),
                      .playerId = m_filters["player"].toString(),
                      .exceptId = m_filters["except"].toString(),
                      .binned = m_binned};
    if (const QString state = m_filters["state"].toString(); !state.isEmpty())
        filter.finished = state == "finished";
    const QString date = m_filters["date"].toString();
    if (const QDate month = QDate::fromString(date, Qt::ISODate); month.isValid()) {
        filter.from = month.startOfDay();
        filter.before = month.addMonths(1).startOfDay();
    } else if (!date.isEmpty()) {
        filter.from = m_shell->platform()->localTime().date().addDays(-date.toInt()).startOfDay();
    }
    return filter;
}

void History::refresh() {
    if (!m_shell)
        return;
    m_shell->guarded([this] {
        m_games =
            gameRows(catalogue::find(m_shell->store().database(), filter(), m_limit), *m_shell->platform());
    });
    emit changed();
}

} // namespace croupier
