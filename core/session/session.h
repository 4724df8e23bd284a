#pragma once

#include "core/session/action.h"
#include "core/session/header.h"

#include <deque>
#include <vector>

namespace croupier {

// What one change of a correction found, and left.
struct Revision {
    // 0 if the change filled the room that an insert had made.
    int previousVersion = 0;
    // The game just after the target, before and after the change. A retract leaves no replacement.
    PositionPtr replaced{};
    PositionPtr replacement{};
};

// An entry in the log, with what has become of it.
struct Logged {
    Action action;
    bool undone = false;
    // The whole game just after this entry was made. Keeping it makes undo and redo constant time.
    PositionPtr tip{};
    // False if `tip` leaves out a distant correction. It then serves only to word the log: see
    // `Session::restore`.
    bool exact = true;

    // For a move: the entry whose version of it stands (itself or a correction), or 0 once retracted.
    // An insert is a move too, with no version until a correction gives it one.
    int version = 0;
    int placeInLine = 0;
    PositionPtr whenRetracted{};

    // For a correction: one for each of its changes.
    QList<Revision> revisions{};
    bool targetWasLatest = false;
};

// A game of any kind: its header and its log, with undo, redo and corrections. Entries count from 1.
class Session {
public:
    explicit Session(Header header) : m_header(std::move(header)) {}

    // A refused entry changes nothing.
    Objection append(Action action);
    Objection append(const QJsonObject& entry);
    // For an entry that was accepted before, as in a stored game. Checking a correction replays all that
    // follows its target; this leaves that to the one replay in `checkRestored`, which follows the last of
    // them.
    Objection restore(Action action);
    [[nodiscard]] bool checkRestored() const;

    [[nodiscard]] const Header& header() const { return m_header; }
    Header& header() { return m_header; }
    [[nodiscard]] const Rules& rules() const { return *m_header.rules; }
    [[nodiscard]] const Position& position() const { return *tip(); }

    [[nodiscard]] int size() const { return static_cast<int>(m_log.size()); }
    [[nodiscard]] const Logged& at(int number) const { return m_log.at(number - 1); }
    [[nodiscard]] QJsonObject entryJson(int number) const { return writeAction(at(number).action, rules()); }
    // As the table saw it with that many entries.
    [[nodiscard]] PositionPtr positionAt(int count) const;
    // The same at no cost, but it may leave out a distant correction.
    [[nodiscard]] const Position& roughlyAt(int count) const {
        return count == 0 ? *m_header.opening.position : *at(count).tip;
    }
    // The same game, as it was with that many entries.
    [[nodiscard]] Session prefix(int count) const;

    // The actions that undo, and redo, would reach: the next one last.
    [[nodiscard]] const std::vector<int>& undoable() const { return m_done; }
    [[nodiscard]] const std::vector<int>& redoable() const { return m_undone; }

    [[nodiscard]] bool stands(int number) const;
    // In the order of play, which is not that of their numbers once one has been inserted.
    [[nodiscard]] std::vector<int> standingMoves() const;
    // What people call a move: its place among those that are not undone. 0 for any other entry.
    [[nodiscard]] int shownNumber(int number) const;
    // These are for a move that stands, and take its amends and the corrections before it into account.
    [[nodiscard]] const Move& currentMove(int number) const;
    [[nodiscard]] const Position& positionAfter(int number) const;
    [[nodiscard]] const Position& positionBeforeMove(int number) const {
        return *positionBefore(at(number).placeInLine);
    }

private:
    using Positions = std::vector<PositionPtr>;

    [[nodiscard]] const PositionPtr& tip() const;
    Logged& mutableAt(int number) { return m_log.at(number - 1); }
    Objection add(Action action, bool restoring);
    Objection play(Logged& entry, bool restoring);
    Objection correct(Logged& entry, bool restoring);
    Objection insert(Logged& entry);
    Objection makeRoom(int number, const Logged& entry);
    void closeRoom(const Logged& entry);
    Objection applyChanges(Logged& entry, size_t first, size_t last, bool roughly);
    [[nodiscard]] Result<Positions> replay(size_t first, size_t end, const QList<Change>& changes) const;
    Objection undo();
    Objection redo();
    void extendLine(int number, const Logged& entry);
    void setVersion(int number, int version);
    [[nodiscard]] const PositionPtr& lastKnownBefore(size_t place) const;
    [[nodiscard]] const PositionPtr& positionBefore(size_t place) const;

    Header m_header;
    // Not a vector, whose growing would now and then make one entry move all the others.
    std::deque<Logged> m_log;
    std::vector<int> m_done;
    std::vector<int> m_undone;
    qsizetype m_corrections = 0;
    size_t m_replayedToRestore = 0;

    // The moves that are not undone, in order, and the position after each. Undoing a correction only
    // lowers `m_fresh`; the positions past it are worked out again when somebody asks for them.
    std::vector<int> m_line;
    mutable Positions m_positions;
    mutable size_t m_fresh = 0;
    mutable bool m_broken = false;
    // The prefix that `positionAt` last had to replay.
    mutable std::shared_ptr<const Session> m_earlier;
};

} // namespace croupier
