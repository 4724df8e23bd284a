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

// The players and accounts that an entry names.
QJsonArray namedIn(const QJsonObject& entry, const Shape& shape) {
    QJsonArray named;
    for (const Shape& field : shape.children)
        if (field.kind == Shape::Kind::Seat && entry.contains(field.key))
            named.append(entry[field.key]);
    return named;
}

class Search {
public:
    Search(const Session& session, const Change& wanted) : m_session(session), m_wanted(wanted) {
        const QJsonObject before = session.rules().write(session.currentMove(wanted.target));
        const QJsonObject after = wanted.with.has_value() ? session.rules().write(wanted.with) : before;
        m_named = namedIn(before, shapeOf(before));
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
                const auto fits = [&](const Move& move) { return move.has_value() && allowed(move, number); };
                if (const Move other = swappedMove(number); fits(other))
                    changes.append({number, other});
                else if (const Move forced = forcedMove(number); fits(forced))
                    changes.append({number, forced});
                else if (concernsTheSamePlayer(number))
                    changes.append(Change{number});
                else
                    return {};
            }
        }
        return changes.size() <= mostChanges ? changes : QList<Change>();
    }

private:
    // A round that was scored or a council that met did happen, even if the count then comes out wrong.
    [[nodiscard]] Move forcedMove(int number) const {
        QJsonObject entry = m_session.rules().write(m_session.currentMove(number));
        entry.insert("force", true);
        const Result<Move> move = m_session.rules().read(entry);
        return move ? *move : Move();
    }

    [[nodiscard]] bool concernsTheSamePlayer(int number) const {
        const QJsonObject entry = m_session.rules().write(m_session.currentMove(number));
        const QJsonArray named = namedIn(entry, shapeOf(entry));
        return std::any_of(named.begin(), named.end(), [this](const QJsonValue& each) {
            return each.isDouble() && m_named.contains(each);
        });
    }

    [[nodiscard]] const Shape& shapeOf(const QJsonObject& entry) const {
        return *m_session.rules().entryShapes().constFind(entry["do"].toString());
    }

    const Session& m_session;
    const Change& m_wanted;
    std::optional<Swap> m_swap;
    QJsonArray m_named;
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
