#pragma once

#include "db/changes.h"
#include "db/facts.h"

#include <optional>

// Everybody who is known here: a row for each of the identities that the facts give, to be found quickly.
namespace croupier::roster {

struct Member {
    // One of theirs.
    QString id;
    QString name;
    QString classId;
    QString claim;
    qint64 named = 0;
    bool erased = false;

    // That this other id is theirs too.
    [[nodiscard]] facts::Fact sharedWith(const QString& other) const {
        return {erased ? facts::topic::erased : facts::topic::name, other, claim, name, named};
    }
};

// By any of their ids.
std::optional<Member> find(Database& database, const QString& id);
// However it is capitalised, in that class or in none.
std::optional<Member> called(Database& database, const QString& name, const QString& classId = {});
// Whoever had that name last, if nobody has it now.
std::optional<Member> onceCalled(Database& database, const QString& name, const QString& classId);
QStringList idsOf(Database& database, const Member& member);

// Without pupils, mere bankers or those who were erased. Those who played most recently come first.
QStringList names(Database& database);

// That the person with this id has this name. It makes them one with whoever has it already.
facts::Fact naming(Database& database, const QString& id, const QString& name, const QString& classId,
                   qint64 stamp);
// Finds them by their id, or else by their name, or else adds them.
Member enrol(Database& database, QString id, const QString& name, const QString& classId, qint64 stamp = 0);
// Gives them another id, which nobody had.
void adopt(Database& database, const Member& member, const QString& id);

// Follows the facts. Returns the ids of those whose games must be labelled again.
QStringList rebuild(Database& database, Changes& changes);
// Drops the names of those who have no seat and are on no list; of one of them, if an id is given.
void forgetTheUnseated(Database& database, const QString& id = {});

} // namespace croupier::roster
