#include "app/history/people.h"

#include "app/game/refusals.h"
#include "app/wording/formats.h"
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
        for (const players::Person& person : players::all(m_shell->store().database())) {
            const QString detail =
                wording::joined({person.className, tr("%Ln game(s)", nullptr, person.games)}, " · ");
            m_all.append({static_cast<int>(m_all.size()), person.name, detail, person.id});
            m_classIds.insert(person.id, person.classId);
        }
    });
    emit changed();
}

QList<Pick> People::allBut(const QString& id) const {
    QList<Pick> others = m_all;
    others.removeIf([&](const Pick& person) {
        return person.value == id || m_classIds[person.value.toString()] != m_classIds[id];
    });
    return others;
}

Grid People::career(const QString& id) const {
    Grid grid{{tr("Game"), tr("Played"), tr("Won"), tr("In a row"), tr("Best")}, {}, {7, -4, -4, -4, -6}};
    m_shell->guarded([&] {
        const QMap<QString, players::Career> careers = players::careers(m_shell->store().database(), id);
        for (const GameModule* game : gameModules())
            if (const players::Career career = careers.value(game->rules.id()); career.games > 0)
                grid.rows.append({game->words.name(), wording::number(career.games),
                                  wording::number(career.wins), wording::number(career.longestStreak),
                                  career.best ? game->words.score(*career.best) : "–"});
    });
    return grid;
}

bool People::taken(const QString& id, const QString& name) const {
    QString namesake;
    m_shell->guarded([&] { namesake = players::called(m_shell->store().database(), name, m_classIds[id]); });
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

void People::erase(const QString& id) {
    m_shell->jobs()->start(tr("Erasing"), [id](Work& work) {
        players::erase(work.store(), id, tr("Anonymous %1"), work.now());
        return Verdict{{tr("The name is erased, in the automatic backups too.")}};
    });
}

} // namespace croupier
