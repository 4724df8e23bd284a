#include "app/gatherings/club/club_shelf.h"

#include "app/gatherings/club/evening_report.h"
#include "app/ground/wording/formats.h"
#include "app/table/season/championship_report.h"
#include "db/share_store.h"

namespace croupier {
namespace {

GameRow rowOf(const season::Championship& championship, Database& database) {
    QStringList leaders;
    const QList<season::Contender> standings = season::standingsIn(database, championship);
    for (const season::Contender& contender : standings.mid(0, 3))
        if (contender.rank > 0)
            leaders.append(QString("%1.\u00a0").arg(contender.rank) +
                           wording::withReason(wording::isolated(contender.person.name),
                                               wording::number(contender.total)));
    return {.gameId = championship.id,
            .title = championship.name,
            .players = leaders.mid(1).join(" · "),
            .when = season::scopeOf(championship),
            .remark = leaders.value(0, standings.isEmpty() ? ClubShelf::tr("No game counts yet")
                                                           : ClubShelf::tr("Nobody is ranked yet")),
            .finished = true};
}

QString progressOf(const club::EveningSummary& evening, Database& database) {
    const auto awaited = [&](const club::EveningTable& table) {
        return !table.finished && shares::of(database, table.key).on;
    };
    if (evening.unfinished == 0)
        return ClubShelf::tr("Every result is in");
    return std::ranges::any_of(club::tablesOf(database, evening.id), awaited)
               ? ClubShelf::tr("Phones wait until you resume")
               : ClubShelf::tr("%n still playing", nullptr, evening.unfinished);
}

} // namespace

void ClubShelf::attach(Shell* shell) {
    m_shell = shell;
    if (!shell)
        return;
    connect(shell, &Shell::listsChanged, this, [this] {
        if (m_follows)
            refresh();
    });
    refresh();
}

void ClubShelf::refresh() {
    // Time enough to draw another round.
    constexpr qint64 lingering = 6LL * 3600;
    m_underWay.clear();
    m_past.clear();
    m_championships.clear();
    m_shell->guarded([this] {
        Database& database = m_shell->store().database();
        const QDateTime now = m_shell->platform()->localTime();
        for (const club::EveningSummary& evening : club::evenings(database)) {
            const QString tables = wording::Tr::tr("%n table(s)", nullptr, evening.tables);
            if (evening.unfinished > 0 || std::abs(evening.updated.secsTo(now)) < lingering)
                m_underWay.append({.gameId = evening.id,
                                   .title = club::eveningTitle(evening.started),
                                   .players = tables,
                                   .when = progressOf(evening, database)});
            else
                m_past.append({static_cast<int>(m_past.size()), club::eveningTitle(evening.started), tables,
                               evening.id});
        }
        for (const season::Championship& championship : club::championships(database))
            m_championships.append(rowOf(championship, database));
    });
    emit changed();
}

} // namespace croupier
