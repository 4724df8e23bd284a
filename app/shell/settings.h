#pragma once

#include "app/ground/quick/view_type.h"
#include "app/ground/wording/language.h"
#include "db/database.h"

namespace croupier {

// The user's choices for the whole app. Each is stored as soon as it is made.
class Settings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    Q_PROPERTY(QString language READ language NOTIFY languageChanged)
    Q_PROPERTY(QList<QString> languageCodes READ languageCodes CONSTANT)
    Q_PROPERTY(QList<QString> languageNames READ languageNames CONSTANT)
    // "system", "dark" or "light".
    Q_PROPERTY(QString theme READ theme NOTIFY changed)
    Q_PROPERTY(int textPercent READ textPercent NOTIFY changed)
    Q_PROPERTY(bool animations READ animations NOTIFY changed)
    Q_PROPERTY(bool sound READ sound NOTIFY changed)
    // Empty for the one that the site presets, if any.
    Q_PROPERTY(QString broker READ broker NOTIFY changed)

public:
    // `languageForThisRun` comes from the command line, and is not stored.
    Settings(Database& database, const QString& languageForThisRun);

    [[nodiscard]] QString language() const { return m_values["language"]; }
    static QStringList languageCodes() { return languages(); }
    static QStringList languageNames();
    [[nodiscard]] QString theme() const { return m_values["theme"]; }
    [[nodiscard]] int textPercent() const { return m_values["textPercent"].toInt(); }
    [[nodiscard]] bool animations() const { return m_values["animations"] == "true"; }
    [[nodiscard]] bool sound() const { return m_values["sound"] == "true"; }
    [[nodiscard]] QString broker() const { return m_values["broker"]; }

    Q_INVOKABLE void choose(const QString& name, const QString& value);
    // Returns whether it was taken; if not, `failed` has said why.
    Q_INVOKABLE bool chooseBroker(const QString& typed);

signals:
    void changed();
    void languageChanged();
    void failed(const QString& message);

private:
    Database& m_database;
    QHash<QString, QString> m_values;
};

} // namespace croupier
