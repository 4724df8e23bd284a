#pragma once

#include "db/database.h"

namespace croupier {

inline QString storedSetting(Database& database, const QString& name, const QString& fallback = {}) {
    const QVariant value = database.value("SELECT value FROM settings WHERE name = ?", {name});
    return value.isValid() ? value.toString() : fallback;
}

inline void storeSetting(Database& database, const QString& name, const QString& value) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
}

} // namespace croupier
