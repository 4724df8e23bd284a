#pragma once

#include "db/backups.h"
#include "db/catalogue.h"
#include "tests/support/fake_platform.h"
#include "tests/support/script.h"

#include <QTemporaryDir>

namespace croupier::testing {

struct Store {
    QTemporaryDir folder;
    QString path = folder.filePath("croupier.sqlite");
    Database database{path};
    GameStore games{database, findRules};
    Instant now = FakePlatform().now();

    QString import(const Session& session) { return importGame(games, arriving(session, now), now).id; }
    QList<Imported> restore(const QByteArray& backup) {
        backups::Restoration restoration(games, backup, now);
        while (restoration.advance() < 1) {
        }
        return restoration.games();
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
