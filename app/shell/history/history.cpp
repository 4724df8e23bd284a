#include "app/shell/history/history.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/table/season/choices.h"
#include "db/players.h"

namespace croupier {
namespace {

void addChoice(QList<Pick>& choices, const QString& name, const QString& value) {
    choices.append({.key = static_cast<int>(choices.size()), .name = name, .value = value});
}

} // namespace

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

QList<Pick> History::gameChoices() const {
    QList<Pick> games;
    m_shell->guarded([&] { games = choices::games(m_shell->store().database()); });
    return games;
}

QList<Pick> History::playerChoices() const {
    QList<Pick> choices{{0, tr("Anybody")}};
    m_shell->guarded([&] {
        for (const players::Person& person : players::all(m_shell->store().database()))
            addChoice(choices, person.name, person.id);
    });
    return choices;
}

QList<Pick> History::dateChoices() const {
    QList<Pick> choices{{0, tr("Any date")}, {1, tr("Today"), {}, "0"}, {2, tr("The last 7 days"), {}, "6"}};
    m_shell->guarded([&] {
        for (const QDate month : catalogue::months(m_shell->store().database()))
            addChoice(choices, currentLocale().toString(month, "MMMM yyyy"), month.toString(Qt::ISODate));
    });
    return choices;
}

QList<Pick> History::stateChoices() {
    return {{0, tr("Any state")},
            {1, tr("Finished"), {}, "finished"},
            {2, tr("In progress"), {}, "unfinished"},
            {3, wording::Tr::tr("In two versions"), {}, "disputed"}};
}

void History::showMore() {
    if (m_games.size() < m_limit)
        return;
    m_limit *= 2;
    refresh();
}

// A date is a number of days back, or the first day of a month.
GameFilter History::filter() const {
    GameFilter filter = choices::filter(m_game);
    filter.text = m_text;
    filter.playerId = m_player;
    filter.exceptId = m_exceptId;
    filter.binned = m_binned;
    filter.disputed = m_state == "disputed";
    if (!m_state.isEmpty() && !filter.disputed)
        filter.finished = m_state == "finished";
    if (const QDate month = QDate::fromString(m_date, Qt::ISODate); month.isValid()) {
        filter.from = month.startOfDay();
        filter.before = month.addMonths(1).startOfDay();
    } else if (!m_date.isEmpty()) {
        filter.from = m_shell->platform()->localTime().date().addDays(-m_date.toInt()).startOfDay();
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
