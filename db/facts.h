#pragma once

#include "db/database.h"

// All that devices share outside a game's record is a dated fact about an id. docs/storage.md lists them.
namespace croupier::facts {

// These words are stored.
namespace topic {
inline constexpr auto name = "name";
inline constexpr auto erased = "erased";
inline constexpr auto listed = "listed";
inline constexpr auto text = "text";
inline constexpr auto className = "class";
inline constexpr auto classBin = "class bin";
inline constexpr auto kit = "kit";
inline constexpr auto championship = "championship";
inline constexpr auto evening = "evening";
inline constexpr auto taught = "taught";
inline constexpr auto bin = "bin";
inline constexpr auto choice = "choice";
inline constexpr auto apart = "apart";
inline constexpr auto twin = "twin";
inline constexpr auto old = "old";
} // namespace topic

// One value stands for each topic, subject and detail.
struct Fact {
    QString topic;
    QString subject;
    QString detail{};
    QString value{};
    // 0 for what nobody has decided, such as the name with which somebody arrived.
    qint64 stamp = 0;
};

QList<Fact> all(Database& database);
QList<Fact> about(Database& database, const QString& topic);
QList<Fact> about(Database& database, const QString& topic, const QString& subject);
// Empty if there is none.
QString valueOf(Database& database, const QString& topic, const QString& subject, const QString& detail = {});

// The details of what this device has been taught about a kind of game, and has not been told to forget.
QStringList taught(Database& database, const QString& game);

// The later stamp wins, and then the greater value. Returns whether this one did.
bool merge(Database& database, const Fact& fact);
// A change made here. It is dated after the fact that it replaces, even if this device's clock is behind.
void set(Database& database, Fact fact);

QString randomId();
// The same text gives the same id on every device.
QString idFrom(const QString& text);

} // namespace croupier::facts
