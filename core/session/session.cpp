#include "core/session/session.h"

#include <algorithm>

namespace croupier {

Objection Session::append(const QJsonObject& entry) {
    Result<Action> action = readAction(entry, rules());
    return action ? append(std::move(*action)) : action.error();
}

Objection Session::append(Action action) {
    if (size() >= limits::entries)
        return Refusal{.reason = Fault::TooManyEntries, .bound = limits::entries};
    const Action::Kind kind = action.kind;
    Logged entry{std::move(action)};
    if (kind == Action::Kind::Undo || kind == Action::Kind::Redo) {
        if (Objection objection = kind == Action::Kind::Undo ? undo() : redo())
            return objection;
        entry.tip = tip();
    } else {
        if (Objection objection = kind == Action::Kind::Play ? play(entry) : correct(entry))
            return objection;
        m_done.push_back(size() + 1);
        m_undone.clear();
    }
    m_log.push_back(std::move(entry));
    return {};
}

Objection Session::play(Logged& entry) {
    const int number = size() + 1;
    const Result<PositionPtr> next = position().after(entry.action.move, number);
    if (!next)
        return next.error();
    entry.tip = *next;
    entry.version = number;
    entry.placeInLine = static_cast<int>(m_line.size());
    extendLine(number, *next);
    return {};
}

Objection Session::correct(Logged& entry) {
    const int target = entry.action.target;
    if (m_corrections >= limits::corrections)
        return Refusal{.reason = Fault::TooManyCorrections, .bound = limits::corrections};
    if (!stands(target))
        return Refusal{.reason = Fault::NotStanding, .amount = target};

    const bool amends = entry.action.kind == Action::Kind::Amend;
    const size_t place = at(target).placeInLine;
    const PositionPtr replaced = positionBefore(place + 1);
    std::vector<PositionPtr> replayed{positionBefore(place)};
    if (amends) {
        const Result<PositionPtr> next = replayed.back()->after(entry.action.move, target);
        if (!next)
            return next.error();
        replayed.back() = entry.replacement = *next;
    }
    entry.targetWasLatest = true;
    for (size_t later = place + 1; later < m_line.size(); ++later) {
        const int number = m_line[later];
        const Result<PositionPtr> next =
            stands(number) ? replayed.back()->after(currentMove(number), number) : replayed.back();
        if (!next)
            return Refusal{.reason = Fault::LaterEntryRefused,
                           .amount = number,
                           .cause = std::make_shared<const Refusal>(next.error())};
        entry.targetWasLatest = entry.targetWasLatest && !stands(number);
        replayed.push_back(*next);
    }

    entry.tip = replayed.back();
    entry.replaced = replaced;
    if (!amends)
        mutableAt(target).whenRetracted = replaced;
    entry.previousVersion = std::exchange(mutableAt(target).version, amends ? size() + 1 : 0);
    std::move(replayed.begin(), replayed.end(), m_positions.begin() + static_cast<std::ptrdiff_t>(place));
    m_fresh = m_line.size();
    ++m_corrections;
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
        setVersion(entry.action.target, entry.previousVersion);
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
    m_undone.pop_back();
    m_done.push_back(number);
    Logged& entry = mutableAt(number);
    entry.undone = false;
    if (entry.action.corrects())
        setVersion(entry.action.target, entry.action.kind == Action::Kind::Amend ? number : 0);
    else
        extendLine(number, entry.tip);
    return {};
}

void Session::extendLine(int number, const PositionPtr& position) {
    if (m_fresh == m_line.size())
        ++m_fresh;
    m_line.push_back(number);
    m_positions.push_back(position);
}

void Session::setVersion(int number, int version) {
    mutableAt(number).version = version;
    m_fresh = std::min<size_t>(m_fresh, at(number).placeInLine);
}

const PositionPtr& Session::tip() const {
    return m_done.empty() ? m_header.opening.position : at(m_done.back()).tip;
}

const PositionPtr& Session::positionBefore(size_t place) const {
    const auto known = [this](size_t before) -> const PositionPtr& {
        return before == 0 ? m_header.opening.position : m_positions[before - 1];
    };
    for (; m_fresh < place; ++m_fresh) {
        // These moves were all accepted in this very order before, so none can be refused.
        const int number = m_line[m_fresh];
        m_positions[m_fresh] =
            stands(number) ? *known(m_fresh)->after(currentMove(number), number) : known(m_fresh);
    }
    return known(place);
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
        earlier.append(at(number).action);
    return earlier;
}

} // namespace croupier
