#include "app/shell/settings.h"

#include "app/interfaces/refusals.h"
#include "app/table/phones/switchboard.h"
#include "db/stored_settings.h"

namespace croupier {

Settings::Settings(Database& database, const QString& languageForThisRun)
    : m_database(database), m_values{
                                {"language", systemLanguage()}, {"theme", "system"}, {"textPercent", "100"},
                                {"animations", "true"},         {"sound", "true"},   {"broker", ""}} {
    for (auto setting = m_values.begin(); setting != m_values.end(); ++setting)
        *setting = storedSetting(database, setting.key(), *setting);
    // A backup may come from a build that speaks more languages.
    m_values["language"] = spokenAmong({languageForThisRun, language()}, systemLanguage());
    useLanguage(language());
}

QStringList Settings::languageNames() {
    QStringList names;
    std::transform(languages().begin(), languages().end(), std::back_inserter(names), languageName);
    return names;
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

bool Settings::chooseBroker(const QString& typed) {
    const QString address = typed.trimmed();
    if (const Failure failure = address.isEmpty() ? Failure() : phones::checkBroker(address))
        emit failed(*failure);
    else
        choose("broker", address);
    return broker() == address;
}

} // namespace croupier
