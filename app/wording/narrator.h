#pragma once

#include "app/game_module.h"
#include "core/session/record.h"

namespace croupier {

struct LogLine {
    // In the record.
    int number = 0;
    // What people call it. Only the moves that are not undone are numbered, so that no number is skipped.
    QString shown{};
    QString time{};
    // The round in which it was made.
    QString stage{};
    QString text{};
    // "undone", "taken back" or "corrected".
    QString mark{};
    // What a corrected entry said before.
    QString before{};
    bool struckOut = false;
    // The entry that a tap on this line corrects; 0 for none.
    int correctable = 0;
    // The seat of a shared table that made it, or typed its word. Empty for the host.
    QString seat{};

    // "Seat: Ana"; empty for the host.
    [[nodiscard]] QString origin() const;
};

struct Standing {
    Seat seat;
    int place = 0;
    QString name;
    QString score;
    QString remark;
    bool winner = false;
};

// A session, put into words in the current language.
class Narrator {
public:
    explicit Narrator(const Session& session) : Narrator(session, session.position()) {}
    // The standings, verdict and facts are those of that position.
    Narrator(const Session& session, const Position& position)
        : m_session(session), m_position(position),
          m_game(moduleOf(session)), m_names{playerNames(session.header(), position)} {}

    // For a file that goes beside the record: lines then cite the record's numbers.
    void useRecordNumbers() { m_recordNumbers = true; }

    // An undo, a redo and an amend that completes an entry only change other lines.
    [[nodiscard]] bool hasLine(int number) const;
    [[nodiscard]] LogLine line(int number) const;
    [[nodiscard]] QString stageOf(int number) const;
    // One or two words for the Undo button.
    [[nodiscard]] QString shortName(int number) const;

    // The entries that one tap on Undo or Redo covers, in the order in which they were made: an entry
    // and the amends that completed it at once are one line of the log, so they are one step.
    [[nodiscard]] QList<int> undoStep() const;
    [[nodiscard]] QList<int> redoStep() const;

    // Best first.
    [[nodiscard]] QList<Standing> standings() const;
    // Empty until the game is over.
    [[nodiscard]] QString verdict() const;
    // Each player's score, then the game's own facts.
    [[nodiscard]] QList<Fact> facts() const;

private:
    [[nodiscard]] bool isCompletion(int number) const;
    [[nodiscard]] QString seatOf(int number) const;
    [[nodiscard]] LogLine moveLine(int number) const;
    [[nodiscard]] LogLine correctionLine(int number) const;
    [[nodiscard]] QString sentence(const Position& position) const {
        return m_game.sentence(position, {playerNames(m_session.header(), position)});
    }

    const Session& m_session;
    const Position& m_position;
    const GameModule& m_game;
    Names m_names;
    bool m_recordNumbers = false;
};

QString verdictFor(const QStringList& winners);

} // namespace croupier
