#include "core/session/session.h"

#include <algorithm>

namespace croupier {

Objection Session::append(const QJsonObject& entry) {
    Result<Action> action = readAction(entry, rules());
    return action ? append(std::move(*action)) : action.error();
}

Objection Session::append(Action action) {
    return add(std::move(action), false);
}

Objection Session::restore(Action action) {
    return add(std::move(action), true);
}

bool Session::checkRestored() const {
    return positionBefore(m_line.size()) && !m_broken;
}

Objection Session::add(Action action, bool restoring) {
    if (size() >= limits::entries)
        return Refusal{.reason = Fault::TooManyEntries, .bound = limits::entries};
    const Action::Kind kind = action.kind;
    Logged entry{std::move(action)};
    if (kind == Action::Kind::Undo || kind == Action::Kind::Redo) {
        if (Objection objection = kind == Action::Kind::Undo ? undo() : redo())
            return objection;
        entry.tip = m_done.empty() ? m_header.opening.position : at(m_done.back()).tip;
        entry.exact = m_done.empty() || at(m_done.back()).exact;
    } else {
        if (Objection objection = kind == Action::Kind::Play     ? play(entry, restoring)
                                  : kind == Action::Kind::Insert ? insert(entry)
                                                                 : correct(entry, restoring))
            return objection;
        m_done.push_back(size() + 1);
        m_undone.clear();
    }
    m_log.push_back(std::move(entry));
    return {};
}

Objection Session::play(Logged& entry, bool restoring) {
    const int number = size() + 1;
    entry.exact = !restoring || m_done.empty() || at(m_done.back()).exact;
    const Result<PositionPtr> next =
        (entry.exact ? tip() : at(m_done.back()).tip)->after(entry.action.move, number);
    if (!next)
        return entry.exact ? next.error() : play(entry, false);
    entry.tip = *next;
    entry.version = number;
    entry.placeInLine = static_cast<int>(m_line.size());
    extendLine(number, entry);
    return {};
}

Objection Session::undo() {
    if (m_done.empty())
        return Refusal{Fault::NothingToUndo};
    m_undone.push_back(m_done.back());
    m_done.pop_back();
    Logged& entry = mutableAt(m_undone.back());
    entry.undone = true;
    if (entry.action.corrects()) {
        for (qsizetype index = 0; index < entry.revisions.size(); ++index)
            setVersion(entry.action.changes.at(index).target, entry.revisions.at(index).previousVersion);
    } else if (entry.action.kind == Action::Kind::Insert) {
        closeRoom(entry);
    } else {
        m_line.pop_back();
        m_positions.pop_back();
        m_fresh = std::min(m_fresh, m_line.size());
    }
    return {};
}

Objection Session::redo() {
    if (m_undone.empty())
        return Refusal{Fault::NothingToRedo};
    const int number = m_undone.back();
    Logged& entry = mutableAt(number);
    if (entry.action.kind == Action::Kind::Insert)
        if (Objection objection = makeRoom(number, entry))
            return objection;
    m_undone.pop_back();
    m_done.push_back(number);
    entry.undone = false;
    for (const Change& change : std::as_const(entry.action.changes))
        setVersion(change.target, change.with.has_value() ? number : 0);
    if (entry.action.kind == Action::Kind::Play)
        extendLine(number, entry);
    return {};
}

void Session::extendLine(int number, const Logged& entry) {
    if (m_fresh == m_line.size() && entry.exact)
        ++m_fresh;
    m_line.push_back(number);
    m_positions.push_back(entry.tip);
}

void Session::setVersion(int number, int version) {
    mutableAt(number).version = version;
    m_fresh = std::min<size_t>(m_fresh, at(number).placeInLine);
}

const PositionPtr& Session::tip() const {
    return !m_done.empty() && at(m_done.back()).exact ? at(m_done.back()).tip : positionBefore(m_line.size());
}

const PositionPtr& Session::lastKnownBefore(size_t place) const {
    return place == 0 ? m_header.opening.position : m_positions[place - 1];
}

const PositionPtr& Session::positionBefore(size_t place) const {
    for (; m_fresh < place; ++m_fresh) {
        const int number = m_line[m_fresh];
        const PositionPtr& before = lastKnownBefore(m_fresh);
        // These moves were all accepted in this very order, unless what was restored had been tampered with.
        const Result<PositionPtr> next = stands(number) ? before->after(currentMove(number), number) : before;
        m_broken = m_broken || !next;
        m_positions[m_fresh] = next ? *next : before;
    }
    return lastKnownBefore(place);
}

PositionPtr Session::positionAt(int count) const {
    if (count == size())
        return tip();
    if (count == 0)
        return m_header.opening.position;
    if (at(count).exact)
        return at(count).tip;
    // Up to the next correction or undo the game only grows, so one replay serves all those moments.
    int end = count;
    while (end < size() && at(end + 1).action.kind == Action::Kind::Play)
        ++end;
    if (!m_earlier || m_earlier->size() != end)
        m_earlier = std::make_shared<const Session>(prefix(end));
    return m_earlier->positionBefore(m_earlier->m_line.size() - (end - count));
}

const Move& Session::currentMove(int number) const {
    const Action& action = at(at(number).version).action;
    return action.corrects() ? action.changes[action.changeFor(number)].with : action.move;
}

int Session::shownNumber(int number) const {
    if (number < 1 || number > size() || at(number).undone)
        return 0;
    return at(number).version != 0 || at(number).whenRetracted ? at(number).placeInLine + 1 : 0;
}

const Position& Session::positionAfter(int number) const {
    return *positionBefore(at(number).placeInLine + 1);
}

bool Session::stands(int number) const {
    return number >= 1 && number <= size() && !at(number).undone && at(number).version != 0;
}

std::vector<int> Session::standingMoves() const {
    std::vector<int> numbers;
    std::copy_if(m_line.begin(), m_line.end(), std::back_inserter(numbers),
                 [this](int number) { return stands(number); });
    return numbers;
}

Session Session::prefix(int count) const {
    Session earlier(m_header);
    for (int number = 1; number <= count; ++number)
        earlier.restore(at(number).action);
    return earlier;
}

} // namespace croupier
