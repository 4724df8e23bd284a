#include "app/settings.h"

#include "app/wording/language.h"
#include "app/wording/refusals.h"
#include "db/stored_settings.h"

namespace croupier {

Settings::Settings(Database& database, const QString& languageForThisRun)
    : m_database(database), m_values{{"language", systemLanguage()},
                                     {"theme", "system"},
                                     {"textPercent", "100"},
                                     {"animations", "true"},
                                     {"sound", "true"}} {
    for (auto setting = m_values.begin(); setting != m_values.end(); ++setting)
        *setting = storedSetting(database, setting.key(), *setting);
    if (!languageForThisRun.isEmpty())
        m_values["language"] = languageForThisRun;
    useLanguage(language());
}

void Settings::choose(const QString& name, const QString& value) {
    try {
        storeSetting(m_database, name, value);
    } catch (const StorageError& error) {
        emit failed(wording::storageError(error));
        return;
    }
    m_values[name] = value;
    if (name == "language") {
        useLanguage(value);
        emit languageChanged();
    }
    emit changed();
}

} // namespace croupier
