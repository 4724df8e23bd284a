#include "db/results.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace croupier::results {
namespace {

// A seat's placing as it is stored. The season reads ten thousand games in a frame or two, so it is not
// parsed.
struct Stored {
    // Not a number for none.
    double score;
    qint32 person;
    qint16 place;
    quint8 side;
    quint8 flags;
};
static_assert(sizeof(Stored) == 16 && std::endian::native == std::endian::little);
constexpr qsizetype storedSize = sizeof(Stored);
constexpr unsigned wonFlag = 1;
constexpr unsigned lowestWinsFlag = 2;

} // namespace

season::Outcome read(const QVariant& column) {
    const QByteArray bytes = column.toByteArray();
    season::Outcome outcome;
    outcome.people.reserve(bytes.size() / storedSize);
    outcome.ranking.seats.reserve(bytes.size() / storedSize);
    for (qsizetype start = 0; start + storedSize <= bytes.size(); start += storedSize) {
        Stored seat{};
        std::memcpy(&seat, bytes.constData() + start, storedSize);
        outcome.people.append(seat.person);
        outcome.ranking.seats.append({seat.side, seat.place, (seat.flags & wonFlag) != 0,
                                      std::isnan(seat.score) ? std::nullopt : std::optional(seat.score)});
        outcome.ranking.lowestWins = (seat.flags & lowestWinsFlag) != 0;
    }
    return outcome;
}

void save(Database& database, qint64 gameKey, const Ranking& ranking) {
    const QList<Row> people = database.run(
        "SELECT number FROM seats JOIN players ON id = player WHERE game = ? ORDER BY seat", {gameKey});
    QByteArray bytes;
    for (const Placing& placing : ranking.seats) {
        const Stored seat{
            placing.score.value_or(NAN), people.value(bytes.size() / storedSize).value(0).toInt(),
            static_cast<qint16>(placing.place), static_cast<quint8>(placing.side),
            static_cast<quint8>((placing.won ? wonFlag : 0) | (ranking.lowestWins ? lowestWinsFlag : 0))};
        bytes.append(reinterpret_cast<const char*>(&seat), storedSize);
    }
    database.run("UPDATE catalogue SET result = ? WHERE game = ?",
                 {bytes.isEmpty() ? QVariant() : bytes, gameKey});
}

void reseat(Database& database, qint64 gameKey) {
    if (const QVariant stored = database.value("SELECT result FROM catalogue WHERE game = ?", {gameKey});
        !stored.isNull())
        save(database, gameKey, read(stored).ranking);
}

} // namespace croupier::results
