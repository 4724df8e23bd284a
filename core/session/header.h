#pragma once

#include "core/session/rules.h"

#include <QDateTime>

#include <functional>

namespace croupier {

inline constexpr int formatVersion = 1;

struct Participant {
    QString name;
    // Stays with the person from game to game. Empty in a record written by hand.
    QString id{};
};

// Who a latecomer turned out to be. The name in their entry stays as it was typed.
struct Alias {
    int entry = 0;
    QString joinedAs{};
    QString name{};
    QString id{};

    static auto fields() {
        using namespace json;
        return std::tuple{required("entry", &Alias::entry, Whole{1, limits::entries}),
                          required("joined_as", &Alias::joinedAs, Text{}),
                          required("name", &Alias::name, Text{}), optional("id", &Alias::id, anyText)};
    }
};

// Which of a class's tables a game is.
struct ClassTable {
    QString classId{};
    QString className{};
    // When the class was dealt, in milliseconds since 1970. The tables of one deal share it.
    qint64 dealt = 0;
    int number = 0;

    static auto fields() {
        using namespace json;
        return std::tuple{required("id", &ClassTable::classId, Text{}),
                          required("name", &ClassTable::className, Text{}),
                          required("dealt", &ClassTable::dealt, Whole{}),
                          required("table", &ClassTable::number, Whole{1, limits::entries})};
    }
};

// The first line of a record: the set-up, and what stands beside the log.
struct Header {
    const Rules* rules = nullptr;
    int version = formatVersion;
    Opening opening{};
    QList<Participant> players{};
    QString id{};
    QString title{};
    QString note{};
    QDateTime started{};
    QList<Alias> aliases{};
    // How this table likes its screen, and other labels of the game's own. No rule reads them.
    QJsonObject preferences{};
    // The id that this game first had, if it has parted ways with another copy.
    QString copyOf{};
    // When each label was last changed by hand: see labels.h.
    QJsonObject edited{};
    // Its id is empty for a game that belongs to no class.
    ClassTable inClass{};
    // The id of each person whom the preferences name as a banker.
    QJsonObject bankers{};

    // What all its copies have in common.
    [[nodiscard]] const QString& root() const { return copyOf.isEmpty() ? id : copyOf; }
};

// Null for a game that this build does not have.
using RulesFinder = std::function<const Rules*(const QString& game)>;

Result<Header> readHeader(const QJsonObject& json, const RulesFinder& findRules);
Result<Header> newHeader(const Rules& rules, const QJsonArray& players, const QJsonObject& options);
QJsonObject writeHeader(const Header& header);

// By seat: the header's players, then the latecomers.
QList<Participant> participants(const Header& header, const QList<Latecomer>& latecomers);
void setParticipants(Header& header, const QList<Latecomer>& latecomers, const QList<Participant>& all);
void renameSeat(Header& header, const QList<Latecomer>& latecomers, Seat seat, const QString& name);

// The name of what is played, at a table that serves any game. No rule reads it.
QString subjectOf(const Header& header);
void setSubject(Header& header, const QString& name);

Objection checkPreferences(const QJsonObject& preferences);

// Refuses a name that is empty, too long, or already among the others.
Objection checkName(const QString& name, const QStringList& others);

} // namespace croupier
