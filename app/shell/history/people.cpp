#include "app/shell/history/people.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/interfaces/refusals.h"
#include "app/table/season/choices.h"
#include "core/values/word_set.h"
#include "db/players.h"
#include "db/roster.h"

namespace croupier {

QList<Pick> People::allBut(const QString& id) const {
    QList<Pick> others;
    m_shell->guarded([&] {
        Database& database = m_shell->store().database();
        const QString classId = roster::find(database, id).value_or(roster::Member()).classId;
        for (const players::Person& person : players::all(database))
            if (person.id != id && !person.erased && person.classId == classId &&
                !players::sharedATable(database, id, person.id))
                others.append({static_cast<int>(others.size()), person.name, person.className, person.id});
    });
    return others;
}

Grid People::career(const QString& id) const {
    Grid grid{{tr("Game"), tr("Played"), tr("Won"), tr("In a row"), tr("Best")}, {}, {7, -4, -4, -4, -6}};
    if (!m_shell)
        return grid;
    m_shell->guarded([&] {
        Database& database = m_shell->store().database();
        const QMap<QString, players::Career> careers =
            players::careers(database, id, [](const QString& kind, const QString& subject) {
                return subject.isEmpty() ? kind : nameKey(choices::gameValue(kind, subject));
            });
        for (const Pick& game : choices::games(database)) {
            const players::Career career = careers.value(nameKey(game.value.toString()));
            if (career.games == 0)
                continue;
            QString best = "–";
            if (const GameModule* own = findModule(game.value.toString()); career.best)
                best = own && *career.best == std::trunc(*career.best)
                           ? own->words.score(qRound64(*career.best))
                           : wording::decimal(*career.best);
            grid.rows.append({game.name, wording::number(career.games), wording::number(career.wins),
                              wording::number(career.longestStreak), best});
        }
    });
    return grid;
}

bool People::taken(const QString& id, const QString& name) const {
    QString namesake;
    m_shell->guarded([&] {
        Database& database = m_shell->store().database();
        namesake =
            players::called(database, name, roster::find(database, id).value_or(roster::Member()).classId);
    });
    return !namesake.isEmpty() && namesake != id;
}

void People::rename(const QString& id, const QString& name) {
    m_shell->jobs()->start(tr("Renaming"), [id, name](Work& work) {
        const Objection objection = players::rename(work.store(), id, name);
        return objection ? Verdict{.failed = {wording::refusal(*objection, nullptr, nullptr)}} : Verdict();
    });
}

void People::findMentions(const QString& id) {
    m_mentions.clear();
    m_shown.clear();
    m_shell->guarded([&] {
        m_mentions = mentions::of(m_shell->store(), id);
        Database& database = m_shell->store().database();
        for (const Mention& mention : std::as_const(m_mentions)) {
            const GameFilter itsGame{.onlyId = mention.gameId,
                                     .binned = catalogue::isBinned(database, mention.gameId)};
            const GameRow game =
                gameRows(catalogue::find(database, itsGame, 1), *m_shell->platform()).value(0);
            m_shown.append(
                {.key = static_cast<int>(m_shown.size()),
                 .name = mention.text,
                 .detail = wording::joined(
                     {mention.theirGame ? QString() : tr("Not one of their games"), game.title, game.when},
                     " · "),
                 .selected = mention.ticked});
        }
    });
    emit changed();
}

void People::toggleMention(int index) {
    m_shown[index].selected = m_mentions[index].ticked = !m_mentions[index].ticked;
    emit changed();
}

void People::erase(const QString& id) {
    m_shell->jobs()->start(tr("Erasing"), [id, ticks = m_mentions](Work& work) {
        return Verdict{{tr("The name is erased, in the automatic backups too. Their games are under “%1”.")
                            .arg(players::erase(work.store(), id, tr("Anonymous %1"), ticks))}};
    });
}

} // namespace croupier
