#pragma once

#include "db/catalogue.h"
#include "db/import.h"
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
