#pragma once

#include "app/cli/command_line.h"
#include "app/reports/report.h"
#include "core/session/session.h"

#include <QUrl>

namespace croupier {

namespace seats {
class Seating;
}

// The players' names, by seat.
struct Names {
    QStringList all;

    // Ready to go into a sentence.
    QString operator[](Seat seat) const;
    // "Ana, Bo and Chloé".
    [[nodiscard]] QString list(const QList<Seat>& seats) const;
};

// One line of the state of a game: in the standings, or in the preview of a correction.
struct Fact {
    QString label;
    QString value;
};

struct RulesSection {
    QString id;
    QString title;
    QStringList paragraphs;
};

// How one game is worded and shown. Everything is a plain function of a position, so the live table,
// the log and the command line all read the same.
class GameModule {
public:
    GameModule() = default;
    Q_DISABLE_COPY_MOVE(GameModule)
    virtual ~GameModule() = default;

    [[nodiscard]] virtual const Rules& rules() const = 0;
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual QString tagline() const = 0;

    // The entry that led to this position, and what it brought about.
    [[nodiscard]] virtual QString sentence(const Position& position, const Names& names) const = 0;
    // What that entry brought about that the whole table should hear, if anything.
    [[nodiscard]] virtual QString news(const Position& /*position*/, const Names& /*names*/) const {
        return {};
    }
    // For the game's own reasons.
    [[nodiscard]] virtual QString refusal(const Refusal& refusal, const Names& names) const = 0;
    // The short name of an entry, a field, an option or a choice. Empty if the game has none of its own.
    [[nodiscard]] virtual QString label(const QString& key) const = 0;
    // With its unit: "12 chips".
    [[nodiscard]] virtual QString score(qint64 score) const = 0;
    // Shown beside a player's score: "eliminated".
    [[nodiscard]] virtual QString remark(const Position& /*position*/, Seat /*seat*/) const { return {}; }
    // What there is to say of a position besides the scores.
    [[nodiscard]] virtual QList<Fact> facts(const Position& position, const Names& names) const = 0;

    // How far the game has got: "Round 3". The log is headed by these.
    [[nodiscard]] virtual QString stage(const Position& position) const = 0;
    // What the game is waiting for, in one line.
    [[nodiscard]] virtual QString prompt(const Position& position, const Names& names) const = 0;
    // All that the game's screen shows and can do.
    [[nodiscard]] virtual QJsonObject view(const Position& position, const Names& names,
                                           const QJsonObject& preferences) const = 0;
    // For what depends on something not yet entered, such as advice on a rule while it is typed.
    [[nodiscard]] virtual QJsonValue answer(const Session& /*session*/,
                                            const QJsonObject& /*question*/) const {
        return {};
    }
    // The fields of an entry's correction form, where the game can offer better than their plain shape.
    [[nodiscard]] virtual Shape entryForm(Shape shape, const Position& /*position*/) const { return shape; }
    // What that form makes of an entry, where a change to one field outdates another.
    [[nodiscard]] virtual QJsonObject corrected(const QJsonObject& /*before*/, QJsonObject after) const {
        return after;
    }
    // The fields of the one `adjust` that turns what an entry did into what was meant. Empty if there is
    // none.
    [[nodiscard]] virtual QJsonObject adjustment(const Position& /*done*/, const Position& /*meant*/) const {
        return {};
    }
    // Whether an amend only finishes an entry that was made in a hurry. The log then shows one entry.
    [[nodiscard]] virtual bool completes(const Logged& /*amend*/) const { return false; }

    [[nodiscard]] virtual QList<RulesSection> rulesPage() const = 0;
    // The id of the section that is in play.
    [[nodiscard]] virtual QString rulesSection(const Position& position) const = 0;

    // The game's charts and figures, for the screen and for paper.
    [[nodiscard]] virtual QList<Section> report(const Session& session) const = 0;
    // A game with accounts prints its statements, and exports its ledger for a spreadsheet.
    [[nodiscard]] virtual bool hasLedger() const { return false; }
    [[nodiscard]] virtual QList<Section> statements(const Session& /*session*/) const { return {}; }
    [[nodiscard]] virtual Grid ledger(const Session& /*session*/) const { return {}; }
    // The same labels for every game of the kind, to compare two. Empty if that would tell nothing.
    [[nodiscard]] virtual QList<Fact> keyFigures(const Session& /*session*/) const { return {}; }

    // What the seats of a shared table see and may do.
    [[nodiscard]] virtual const seats::Seating& seating() const = 0;

    [[nodiscard]] virtual QList<cli::Command> commands() const { return {}; }
    // Of what it embeds from elsewhere: a title and a text for each.
    [[nodiscard]] virtual QList<Fact> licences() const { return {}; }

    // What the rules need to know of a new player besides a name, given those who are placed already.
    [[nodiscard]] virtual QJsonObject place(const QJsonArray& /*placed*/) const { return {}; }
    // What set-up says about a table that is ready to start, such as how to deal.
    [[nodiscard]] virtual QStringList setupNotes(const Position& /*opening*/) const { return {}; }
    // The options that set-up shows unfolded.
    [[nodiscard]] virtual QStringList featuredOptions() const { return {}; }
    // Those that the game's own part of set-up, qml/<game>/<Game>Setup.qml, takes care of.
    [[nodiscard]] virtual QStringList ownOptions() const { return {}; }
    // What those are before any game was played, where that is not a record's default.
    [[nodiscard]] virtual QJsonObject suggestedOptions() const { return {}; }
    // Choices about the screen, which set-up offers and the table can change, with their defaults.
    [[nodiscard]] virtual Shape preferencesShape() const { return {}; }
    [[nodiscard]] virtual QJsonObject defaultPreferences() const { return {}; }
};

// In the order of the registry.
const QList<const GameModule*>& gameModules();
const GameModule* findModule(const QString& game);
const GameModule& moduleOf(const Session& session);
const Rules* findRules(const QString& game);
// qml/<game>/<Game><part>.qml; empty if the game has none.
QUrl screenOf(const GameModule& game, const QString& part);
Names namesOf(const Session& session);
// With the game's defaults for those that were never set.
QJsonObject preferencesOf(const Session& session);

} // namespace croupier
