#include "app/gatherings/club/evening.h"

#include "app/gatherings/club/evening_report.h"
#include "app/ground/wording/formats.h"
#include "app/shell/transfers/tasks.h"
#include "app/table/season/choices.h"

namespace croupier {

void Evening::componentComplete() {
    connect(&shell(), &Shell::listsChanged, this, &Evening::holdTables);
    connect(this, &Evening::played, this, &Evening::changed);
    holdTables();
}

void Evening::holdTables() {
    shell().guarded([this] {
        m_all = club::tablesOf(shell().store().database(), m_id);
        for (const club::EveningSummary& evening : club::evenings(shell().store().database()))
            m_title = evening.id == m_id ? club::eveningTitle(evening.started) : m_title;
    });
    QStringList ids;
    for (const club::EveningTable& table : std::as_const(m_all))
        if (table.round == round() || !table.finished)
            ids.append(table.gameId);
    hold(ids);
    for (Table* table : tables())
        connect(OpenTables::sharingOf(table), &Sharing::replaced, &shell(), &Shell::refreshLists,
                Qt::UniqueConnection);
}

QList<EveningCard> Evening::cards() const {
    QList<EveningCard> all;
    for (Table* table : tables()) {
        const auto place = std::ranges::find(m_all, table->gameId(), &club::EveningTable::gameId);
        if (place == m_all.end())
            continue;
        const Sharing& sharing = *OpenTables::sharingOf(table);
        EveningCard card{.gameId = table->gameId(),
                         .title = club::tableTitle(place->number, table->gameName()),
                         .stage = place->round < round() ? tr("Of round %1").arg(place->round)
                                  : table->finished()    ? wording::Tr::tr("Finished")
                                  : table->unplayed()    ? QString()
                                                         : wording::Tr::tr("In progress"),
                         .players = table->standings(),
                         .unplayed = table->unplayed() && !table->finished(),
                         .finished = table->finished(),
                         .scored = sharing.scorer().present,
                         .sign = sharing.requested() ? tr("A phone asks for a correction") : QString()};
        if (table->unplayed()) {
            card.players.clear();
            for (const QString& name : table->names())
                card.players.append({.seat = static_cast<int>(card.players.size()) + 1, .name = name});
        }
        all.append(card);
    }
    return all;
}

Sharing* Evening::firstShared() const {
    for (Table* table : tables())
        if (Sharing* sharing = OpenTables::sharingOf(table); sharing->on())
            return sharing;
    return nullptr;
}

bool Evening::has(const QString& gameId) const {
    QList<club::EveningTable> all;
    shell().guarded([&] { all = club::tablesOf(shell().store().database(), m_id); });
    return std::ranges::count(all, gameId, &club::EveningTable::gameId) > 0;
}

QList<Pick> Evening::earlierTables() const {
    QList<Pick> picks;
    shell().guarded([&] {
        for (const club::EveningTable& table : m_all)
            if (table.round < round())
                for (const GameSummary& game :
                     catalogue::find(shell().store().database(), {.onlyKey = table.key}, 1))
                    picks.append({static_cast<int>(picks.size()),
                                  club::tableTitle(table.number, choices::gameName(choices::gameValue(
                                                                     game.game, game.subject))),
                                  tr("Of round %1").arg(table.round), game.id});
    });
    return picks;
}

QList<Section> Evening::report() const {
    QList<Section> sections(1);
    shell().guarded([&] { sections = club::reportOf(shell().store().database(), m_id); });
    return sections;
}

QString Evening::fileName() const {
    return exports::safeName(m_title, "pdf");
}

void Evening::printTo(const UserFile& file) const {
    shell().jobs()->start(tr("Saving"), tasks::print(club::sheetOf(report(), m_title), file));
}

void Evening::discard() {
    shell().guarded([this] {
        Database& database = shell().store().database();
        database.transaction([&] {
            for (const club::EveningTable& table : std::as_const(m_all))
                catalogue::setBinned(database, table.gameId, true);
        });
    });
    shell().refreshLists();
}

} // namespace croupier
