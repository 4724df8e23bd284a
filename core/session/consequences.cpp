#include "core/session/consequences.h"

namespace croupier {
namespace {

// More than this is another game, not a correction.
constexpr qsizetype mostChanges = 8;
constexpr qsizetype mostEarlierEntries = 20;

// Two players, or accounts, that change places.
using Swap = std::pair<QJsonValue, QJsonValue>;

QJsonValue swapped(const QJsonValue& value, const Shape& shape, const Swap& swap) {
    if (shape.kind == Shape::Kind::Seat && (value == swap.first || value == swap.second))
        return value == swap.first ? swap.second : swap.first;
    if (shape.kind == Shape::Kind::List) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(swapped(item, shape.children.front(), swap));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (const Shape& field : shape.children)
        if (object.contains(field.key))
            object.insert(field.key, swapped(object.value(field.key), field, swap));
    return object;
}

class Search {
public:
    Search(const Session& session, const Change& wanted) : m_session(session), m_wanted(wanted) {
        const QJsonObject before = session.rules().write(session.currentMove(wanted.target));
        const QJsonObject after = wanted.with.has_value() ? session.rules().write(wanted.with) : before;
        for (const Shape& field : shapeOf(before).children)
            if (field.kind == Shape::Kind::Seat && before["do"] == after["do"] &&
                before[field.key] != after[field.key])
                m_swap = {before[field.key], after[field.key]};
    }

    // Empty if the swap does not touch that entry.
    [[nodiscard]] Move swappedMove(int number) const {
        const QJsonObject before = m_session.rules().write(m_session.currentMove(number));
        const QJsonObject after = m_swap ? swapped(before, shapeOf(before), *m_swap).toObject() : before;
        const Result<Move> move = m_session.rules().read(after);
        return move && after != before ? *move : Move();
    }

    // Plays on from a first change, and changes what has to be.
    [[nodiscard]] QList<Change> from(const Change& first) const {
        QList<Change> changes;
        PositionPtr held;
        const Position* position = &m_session.positionBeforeMove(first.target);
        const auto allowed = [&](const Move& move, int number) {
            const Result<PositionPtr> next = position->after(move, number);
            if (next)
                position = (held = *next).get();
            return static_cast<bool>(next);
        };
        for (int number = first.target; number <= m_session.size() && changes.size() <= mostChanges;
             ++number) {
            if (number == first.target || number == m_wanted.target) {
                changes.append(number == m_wanted.target ? m_wanted : first);
                if (changes.last().with.has_value() && !allowed(changes.last().with, number))
                    return {};
            } else if (m_session.stands(number) && !allowed(m_session.currentMove(number), number)) {
                const Move other = swappedMove(number);
                changes.append({number, other.has_value() && allowed(other, number) ? other : Move()});
            }
        }
        return changes.size() <= mostChanges ? changes : QList<Change>();
    }

private:
    [[nodiscard]] const Shape& shapeOf(const QJsonObject& entry) const {
        return *m_session.rules().entryShapes().constFind(entry["do"].toString());
    }

    const Session& m_session;
    const Change& m_wanted;
    std::optional<Swap> m_swap;
};

} // namespace

QList<Change> withConsequences(const Session& session, const Change& wanted) {
    const Search search(session, wanted);
    QList<Change> changes = search.from(wanted);
    // The mistake may have begun earlier: a fold is the wrong player's because the bid was. Nothing is taken
    // back on such a guess.
    const auto takesBack = [](const Change& change) { return !change.with.has_value(); };
    for (int earlier = wanted.target - 1;
         changes.isEmpty() && earlier > 0 && wanted.target - earlier <= mostEarlierEntries; --earlier) {
        if (const Move move = session.stands(earlier) ? search.swappedMove(earlier) : Move();
            move.has_value())
            changes = search.from({earlier, move});
        if (std::any_of(changes.begin(), changes.end(), takesBack))
            changes.clear();
    }
    return changes;
}

} // namespace croupier
