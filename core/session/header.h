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
};

// Null for a game that this build does not have.
using RulesFinder = std::function<const Rules*(const QString& game)>;

Result<Header> readHeader(const QJsonObject& json, const RulesFinder& findRules);
Result<Header> newHeader(const Rules& rules, const QJsonArray& players, const QJsonObject& options);
QJsonObject writeHeader(const Header& header);

// Refuses a name that is empty, too long, or already among the others.
Objection checkName(const QString& name, const QStringList& others);

} // namespace croupier
