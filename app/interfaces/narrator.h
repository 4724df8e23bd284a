#pragma once

#include "app/interfaces/game_module.h"
#include "core/session/record.h"

namespace croupier {

struct LogLine {
    VIEW_TYPE(LogLine, logLine);
    Q_PROPERTY(QString origin READ origin CONSTANT)
    // In the record.
    VIEW_FIELD(int, number);
    // What people call it. Only the moves that are not undone are numbered, so that no number is skipped.
    VIEW_FIELD(QString, shown);
    VIEW_FIELD(QString, time);
    // The round in which it was made.
    VIEW_FIELD(QString, stage);
    VIEW_FIELD(QString, text);
    // "undone", "taken back", "corrected" or "added later".
    VIEW_FIELD(QString, mark);
    // What a corrected entry said before.
    VIEW_FIELD(QString, before);
    VIEW_FIELD(bool, struckOut);
    // The entry that a tap on this line corrects; 0 for none.
    VIEW_FIELD(int, correctable);
    // The name of the role that made it, or typed its word. Empty for the host.
    QString role{};

    // "By: Ana"; empty for the host.
    [[nodiscard]] QString origin() const;
};

struct Standing {
    VIEW_TYPE(Standing, standing);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(int, place);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, score);
    VIEW_FIELD(QString, remark);
    VIEW_FIELD(bool, winner);
};

// A session, put into words in the current language.
class Narrator {
public:
    explicit Narrator(const Session& session) : Narrator(session, session.position()) {}
    // The standings, verdict and facts are those of that position.
    Narrator(const Session& session, const Position& position)
        : m_session(session), m_position(position),
          m_game(moduleOf(session)), m_names{playerNames(session.header(), position)} {}

    // An undo, a redo and an amend that completes an entry only change other lines.
    [[nodiscard]] bool hasLine(int number) const;
    // The entries that have a line, oldest first. One that was added later comes at its place in the game.
    [[nodiscard]] QList<int> lines() const;
    [[nodiscard]] LogLine line(int number) const;
    [[nodiscard]] QString stageOf(int number) const;
    // One or two words for the Undo button.
    [[nodiscard]] QString shortName(int number) const;

    // The entries that one tap on Undo or Redo covers, the one that names the step first. An entry and the
    // amends that completed it at once are one step; so are a correction and the inserts that made room for
    // it.
    [[nodiscard]] QList<int> undoStep() const;
    [[nodiscard]] QList<int> redoStep() const;

    // Best first.
    [[nodiscard]] QList<Standing> standings() const;
    // Empty until the game is over.
    [[nodiscard]] QString verdict() const;
    // Each player's score, then the game's own facts.
    [[nodiscard]] QList<Fact> facts() const;

private:
    [[nodiscard]] bool endedUnplayed() const;
    [[nodiscard]] bool isCompletion(int number) const;
    [[nodiscard]] bool isInsert(int number) const;
    [[nodiscard]] bool fills(int correction, int insert) const;
    [[nodiscard]] QString roleOf(int number) const;
    void tellVersions(int number, LogLine& line) const;
    [[nodiscard]] LogLine moveLine(int number) const;
    [[nodiscard]] LogLine correctionLine(int number) const;
    [[nodiscard]] QString sentence(const Position& position) const {
        return m_game.story.sentence(position, {playerNames(m_session.header(), position)});
    }

    const Session& m_session;
    const Position& m_position;
    const GameModule& m_game;
    Names m_names;
};

// What a kind of entry is called, given its "do".
QString entryName(const GameModule& game, const QString& id);

// Several winners are of one team, unless the win is shared.
QString verdictFor(const QStringList& winners, bool shared = true);

} // namespace croupier
