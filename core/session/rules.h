#pragma once

#include "core/clock/clocks.h"
#include "core/values/winners.h"

#include <QJsonObject>

// What the session knows of a game. `RulesOf` builds these from a game's plain structs and functions.
namespace croupier {

// One of a game's own entries, already read.
using Move = std::any;

// Somebody who took a seat after the start.
struct Latecomer {
    int entry = 0;
    QString name{};

    bool operator==(const Latecomer&) const = default;
};

class Position;
using PositionPtr = std::shared_ptr<const Position>;

// A game just after one entry. It never changes.
class Position {
public:
    Position() = default;
    Q_DISABLE_COPY_MOVE(Position)
    virtual ~Position() = default;

    // `number` is the entry's place in the record, which a state may keep in order to point back at it.
    [[nodiscard]] virtual Result<PositionPtr> after(const Move& move, int number) const = 0;

    [[nodiscard]] virtual bool finished() const = 0;
    // One for each seat.
    [[nodiscard]] virtual QList<Score> scores() const = 0;
    [[nodiscard]] virtual Ranking ranking() const = 0;
    [[nodiscard]] virtual QList<ClockSpec> clocks() const = 0;
    // The game's own fields of `replay --json`, with one object a seat under "players".
    [[nodiscard]] virtual QJsonObject json() const = 0;
    // In seat order, after the header's players.
    [[nodiscard]] virtual QList<Latecomer> latecomers() const = 0;

    [[nodiscard]] QList<Seat> winners() const { return finished() ? ranking().winners() : QList<Seat>(); }
};

struct Opening {
    PositionPtr position;
    // The header's "players" and "options" as they were understood, with every option written out.
    QJsonObject setup;
};

struct SeatRange {
    int min = 0;
    int max = 0;
};

class Rules {
public:
    Rules() = default;
    Q_DISABLE_COPY_MOVE(Rules)
    virtual ~Rules() = default;

    [[nodiscard]] virtual QString id() const = 0;
    [[nodiscard]] virtual SeatRange seats() const = 0;
    [[nodiscard]] virtual Result<Opening> open(const QJsonObject& header) const = 0;
    [[nodiscard]] virtual Result<Move> read(const QJsonObject& entry) const = 0;
    [[nodiscard]] virtual QJsonObject write(const Move& move) const = 0;

    [[nodiscard]] virtual QJsonObject defaultOptions() const = 0;
    [[nodiscard]] virtual Shape playerShape() const = 0;
    [[nodiscard]] virtual Shape optionsShape() const = 0;
    // By the entries' "do".
    [[nodiscard]] virtual const QMap<QString, Shape>& entryShapes() const = 0;
};

} // namespace croupier
