// The part of Session that changes older entries.
#include "core/session/session.h"

#include <map>

namespace croupier {
namespace {

// So many entries are replayed to restore a game's corrections exactly, which is enough for a usual evening.
constexpr size_t replayAllowance = 2'000;
// Past that, a correction still reaches the entries that were being played when it was made.
constexpr size_t nearby = 16;

} // namespace

Objection Session::insert(Logged& entry) {
    if (!stands(entry.action.before))
        return Refusal{.reason = Fault::NotStanding, .entry = entry.action.before};
    entry.placeInLine = at(entry.action.before).placeInLine;
    entry.tip = at(m_done.back()).tip;
    entry.exact = at(m_done.back()).exact;
    return makeRoom(size() + 1, entry);
}

// It moves every later entry, so it counts as a correction each time that it is redone too.
Objection Session::makeRoom(int number, const Logged& entry) {
    if (m_corrections == limits::corrections)
        return Refusal{.reason = Fault::TooManyCorrections, .bound = limits::corrections};
    ++m_corrections;
    const size_t place = entry.placeInLine;
    for (size_t later = place; later < m_line.size(); ++later)
        ++mutableAt(m_line[later]).placeInLine;
    m_line.insert(m_line.begin() + entry.placeInLine, number);
    m_positions.insert(m_positions.begin() + entry.placeInLine, PositionPtr(lastKnownBefore(place)));
    m_fresh += m_fresh >= place ? 1 : 0;
    return {};
}

void Session::closeRoom(const Logged& entry) {
    const size_t place = entry.placeInLine;
    m_line.erase(m_line.begin() + entry.placeInLine);
    m_positions.erase(m_positions.begin() + entry.placeInLine);
    for (size_t later = place; later < m_line.size(); ++later)
        --mutableAt(m_line[later]).placeInLine;
    m_fresh -= m_fresh > place ? 1 : 0;
}

Objection Session::correct(Logged& entry, bool restoring) {
    const QList<Change>& changes = entry.action.changes;
    if (m_corrections + changes.size() > limits::corrections)
        return Refusal{.reason = Fault::TooManyCorrections, .bound = limits::corrections};
    size_t first = m_line.size();
    size_t last = 0;
    for (const Change& change : changes) {
        const bool fills = change.with.has_value() && change.target >= 1 && change.target <= size() &&
                           at(change.target).action.kind == Action::Kind::Insert && !at(change.target).undone;
        if (!fills && !stands(change.target))
            return Refusal{.reason = Fault::NotStanding, .entry = change.target};
        first = std::min<size_t>(first, at(change.target).placeInLine);
        last = std::max<size_t>(last, at(change.target).placeInLine);
    }
    m_replayedToRestore += restoring ? m_line.size() - std::min(first, m_fresh) : 0;
    if (restoring && m_replayedToRestore > replayAllowance && !applyChanges(entry, first, last, true))
        return {};
    return applyChanges(entry, first, last, false);
}

// Roughly, it starts from the game as it was last worked out there, and stops at the last change.
Objection Session::applyChanges(Logged& entry, size_t first, size_t last, bool roughly) {
    const QList<Change>& changes = entry.action.changes;
    const bool fromTheTruth = roughly ? m_fresh >= first : positionBefore(first) != nullptr;
    const size_t end = roughly && m_line.size() - last > nearby ? last + 1 : m_line.size();
    const auto place = [this](size_t index) {
        return m_positions.begin() + static_cast<std::ptrdiff_t>(index);
    };
    const Result<Positions> before =
        m_fresh > last ? Positions(place(first), place(last + 1)) : replay(first, last + 1, {});
    Result<Positions> after = before ? replay(first, end, changes) : before;
    if (!after)
        return after.error();

    entry.targetWasLatest = std::none_of(m_line.begin() + static_cast<std::ptrdiff_t>(last) + 1, m_line.end(),
                                         [this](int number) { return stands(number); });
    entry.exact = fromTheTruth && end == m_line.size();
    entry.tip = end == m_line.size() ? after->back() : at(m_done.back()).tip;
    for (const Change& change : changes) {
        Logged& target = mutableAt(change.target);
        const size_t offset = target.placeInLine - first;
        const bool amends = change.with.has_value();
        entry.revisions.append({std::exchange(target.version, amends ? size() + 1 : 0), before->at(offset),
                                amends ? after->at(offset) : nullptr});
        if (!amends)
            target.whenRetracted = before->at(offset);
    }
    std::move(after->begin(), after->end(), place(first));
    m_fresh = fromTheTruth ? end : m_fresh;
    m_corrections += changes.size();
    return {};
}

// The position after each of those places in the line, with these changes.
Result<Session::Positions> Session::replay(size_t first, size_t end, const QList<Change>& changes) const {
    std::map<int, const Move*> changed;
    for (const Change& change : changes)
        changed.emplace(change.target, &change.with);
    Positions positions;
    positions.reserve(end - first);
    for (size_t place = first; place < end; ++place) {
        const int number = m_line[place];
        const PositionPtr& before = place == first ? lastKnownBefore(first) : positions.back();
        const Move* move = stands(number) ? &currentMove(number) : nullptr;
        if (const auto change = changed.find(number); change != changed.end())
            move = change->second;
        Result<PositionPtr> next = move && move->has_value() ? before->after(*move, number) : before;
        if (!next && changes.size() == 1 && place == first)
            return next.error();
        if (!next)
            return Refusal{.reason = Fault::LaterEntryRefused,
                           .entry = number,
                           .cause = std::make_shared<const Refusal>(next.error())};
        positions.push_back(std::move(*next));
    }
    return positions;
}

} // namespace croupier
