#pragma once

#include "db/backups.h"
#include "db/season.h"
#include "tests/support/fake_platform.h"
#include "tests/support/script.h"

#include <QProcess>
#include <QTemporaryDir>

namespace croupier::testing {

struct Store {
    QTemporaryDir folder;
    QString path = folder.filePath("croupier.sqlite");
    Database database{path};
    GameStore games{database, findRules};
    Instant now = FakePlatform().now();

    QString import(const Session& session) { return importGame(games, arriving(session, now), now).id; }
    Changes restore(const QByteArray& backup, bool undelete = false) {
        backups::Restoration restoration(games, backup, now, undelete);
        while (restoration.advance() < 1) {
        }
        return restoration.changes();
    }
    Changes restore(Store& other) { return restore(backups::snapshot(other.database)); }
    void playOn(const QString& id, const QString& script) {
        StoredGame game = *games.load(id);
        const int before = game.session.size();
        play(game.session, script);
        games.append(game, before, now);
        games.relabel(game.key, game.session.position().latecomers(), [](Header& /*unchanged*/) {});
        games.index(game);
    }
    void edit(const QString& id, const std::function<void(Header&)>& change) {
        const StoredGame game = *games.load(id);
        ++now.wall;
        games.edit(game.key, game.session.position().latecomers(), now, change);
    }
    Objection rename(const QString& name, const QString& to, const QString& classId = {}) {
        return players::rename(games, players::called(database, name, classId), to);
    }
    // Returns their label.
    QString erase(const QString& name, const QString& classId = {}) {
        return players::erase(games, players::called(database, name, classId), "Anonymous %1");
    }
    // "Ana 2/3, Bo 1/3": wins and games, in order of rank.
    QString season() {
        QStringList lines;
        for (const season::Tally& tally : season::table(database, {}).tallies)
            if (tally.played > 0)
                lines.append(QString("%1 %2/%3").arg(tally.person.name).arg(tally.won).arg(tally.played));
        return lines.join(", ");
    }
    // In a process of its own, or closing a file would drop SQLite's locks.
    [[nodiscard]] bool holds(const QString& text) const {
        return QProcess::execute("grep", {"-qriaF", text, folder.path()}) == 0;
    }
    qsizetype count() { return catalogue::find(database, {}, -1).size(); }
};

inline std::optional<StorageError::Cause> failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const StorageError& error) {
        return error.cause();
    }
    return {};
}

} // namespace croupier::testing
