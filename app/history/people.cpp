#include "app/history/people.h"

#include "app/wording/formats.h"
#include "app/wording/refusals.h"
#include "db/players.h"

namespace croupier {

void People::attach(Shell* shell) {
    m_shell = shell;
    if (!shell)
        return;
    connect(shell, &Shell::listsChanged, this, &People::refresh);
    refresh();
}

void People::refresh() {
    m_all.clear();
    m_shell->guarded([this] {
        for (const players::Person& person : players::all(m_shell->store().database()))
            m_all.append(QVariantMap{{"seat", m_all.size()},
                                     {"playerId", person.id},
                                     {"name", person.name},
                                     {"detail", tr("%Ln game(s)", nullptr, person.games)}});
    });
    emit changed();
}

QVariantMap People::career(const QString& id) const {
    Section section{
        .grid = {{tr("Game"), tr("Played"), tr("Won"), tr("In a row"), tr("Best")}, {}, {7, -4, -4, -4, -6}}};
    m_shell->guarded([&] {
        const QMap<QString, players::Career> careers = players::careers(m_shell->store().database(), id);
        for (const GameModule* game : gameModules())
            if (const players::Career career = careers.value(game->rules().id()); career.games > 0)
                section.grid.rows.append({game->name(), wording::number(career.games),
                                          wording::number(career.wins), wording::number(career.longestStreak),
                                          career.best ? game->score(*career.best) : "–"});
    });
    return sectionRows({section}).first().toMap();
}

bool People::taken(const QString& id, const QString& name) const {
    QString namesake;
    m_shell->guarded([&] { namesake = players::called(m_shell->store().database(), name); });
    return !namesake.isEmpty() && namesake != id;
}

void People::rename(const QString& id, const QString& name) {
    m_shell->jobs()->start(tr("Renaming"), [id, name](Work& work) {
        const auto renaming = std::make_shared<players::Renaming>(work.store(), id, name);
        if (const Objection objection = renaming->check())
            return Verdict{.failed = {wording::refusal(*objection, nullptr, nullptr)}};
        work.repeat([renaming] { return renaming->prepare(); });
        work.then([renaming](Work& later) {
            renaming->commit(later.now());
            return Verdict();
        });
        return Verdict();
    });
}

} // namespace croupier
