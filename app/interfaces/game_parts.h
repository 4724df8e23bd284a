#pragma once

#include "app/ground/reports/report.h"
#include "app/ground/terminal/command.h"
#include "app/interfaces/offer.h"

// What a game provides, one small interface for each concern. Everything is a plain function of a position,
// so the live table, a review, the log and the command line all read the same.
namespace croupier {

class Database;
struct GameGathering;
struct Hindsight;

// One line of the state of a game: in the standings, or in the preview of a correction.
struct Fact {
    QString label;
    QString value;
};

struct GamePart {
    GamePart() = default;
    Q_DISABLE_COPY_MOVE(GamePart)
    virtual ~GamePart() = default;
};

// Its own terms, in the current language.
struct GameWords : GamePart {
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual QString tagline() const = 0;
    // The short name of an entry, a field, an option or a choice. Empty if the game has none of its own.
    [[nodiscard]] virtual QString label(const QString& key) const = 0;
    // With its unit: "12 chips".
    [[nodiscard]] virtual QString score(qint64 score) const = 0;
    // For the game's own reasons.
    [[nodiscard]] virtual QString refusal(const Refusal& refusal, const Names& names) const = 0;
};

// A position, in words.
struct GameStory : GamePart {
    // The entry that led to it, and what that brought about.
    [[nodiscard]] virtual QString sentence(const Position& position, const Names& names) const = 0;
    // The part of that which the whole table should hear, if any.
    [[nodiscard]] virtual QString news(const Position& position, const Names& names) const = 0;
    // How far the game has got: "Round 3". The log is headed by these.
    [[nodiscard]] virtual QString stage(const Position& position) const = 0;
    // What the game is waiting for, in one line.
    [[nodiscard]] virtual QString prompt(const Position& position, const Names& names) const = 0;
    // A player's score, where it takes more than `GameWords::score` to write it. Otherwise empty.
    [[nodiscard]] virtual QString ownScore(const Position& /*position*/, Seat /*seat*/) const { return {}; }
    // Shown beside a player's score: "eliminated".
    [[nodiscard]] virtual QString remark(const Position& /*position*/, Seat /*seat*/) const { return {}; }
    // The game is over, and its winners may still change.
    [[nodiscard]] virtual bool awaitsScores(const Position& /*position*/) const { return false; }
    // What there is to say besides the scores.
    [[nodiscard]] virtual QList<Fact> facts(const Position& position) const = 0;
};

// A short round that the rules page plays on the game's own table.
struct Example {
    struct Step {
        QString text{};
        // The name of the control to point at, and the moves that follow.
        QString control{};
        QList<Move> moves{};
        // In place of the table: what qml/<game>/<Game>Picture.qml is to draw.
        QString picture{};
    };
    QJsonArray players{};
    QJsonObject options{};
    QList<Step> steps{};
};

// What its table draws. Both values are of the game's own view types, which its QML declares.
struct GameScreens : GamePart {
    [[nodiscard]] virtual QVariant view(const Moment& moment) const = 0;
    [[nodiscard]] virtual QVariant offers(const Viewpoint& viewpoint) const = 0;
    // With the figures of these options, which are those of a record.
    [[nodiscard]] virtual QList<Section> rulesPage(const QJsonObject& options) const = 0;
    [[nodiscard]] virtual Example example() const = 0;
    // The id of the section that is in play.
    [[nodiscard]] virtual QString rulesSection(const Position& position) const = 0;
};

// What follows from a correction, and where it can do better than the form that every entry gets from its
// fields.
struct GameCorrections : GamePart {
    [[nodiscard]] virtual const Hindsight& hindsight() const = 0;
    // A draft of each kind of entry that could have been made there, with the fields that go without saying.
    [[nodiscard]] virtual QList<QJsonObject> drafts(const Position& position) const = 0;
    [[nodiscard]] virtual Shape entryForm(Shape shape, const Position& /*position*/) const { return shape; }
    // What that form makes of an entry, where a change to one field outdates another.
    [[nodiscard]] virtual QJsonObject corrected(const QJsonObject& /*before*/, QJsonObject after) const {
        return after;
    }
    [[nodiscard]] virtual bool mayAdjust(const Position& /*position*/) const { return true; }
    // The fields of the one `adjust` that turns what an entry did into what was meant. Empty if the user
    // has to work them out; none if the two differ by something that no adjustment moves.
    [[nodiscard]] virtual std::optional<QJsonObject> adjustment(const Position& /*done*/,
                                                                const Position& /*meant*/) const {
        return QJsonObject();
    }
    // Whether an amend only finishes an entry that was made in a hurry. The log then shows one entry.
    [[nodiscard]] virtual bool completes(const Logged& /*amend*/) const { return false; }
};

// Drafts that have nothing but their "do".
inline QList<QJsonObject> blankDrafts(const QStringList& ids) {
    QList<QJsonObject> drafts;
    for (const QString& id : ids)
        drafts.append(QJsonObject{{"do", id}});
    return drafts;
}

// Its charts and figures, for the screen and for paper.
struct GameReports : GamePart {
    [[nodiscard]] virtual QList<Section> report(const Session& session) const = 0;
    // A game with accounts prints its statements, and exports its ledger for a spreadsheet.
    [[nodiscard]] virtual bool hasLedger() const { return false; }
    [[nodiscard]] virtual QList<Section> statements(const Session& /*session*/) const { return {}; }
    [[nodiscard]] virtual Grid ledger(const Session& /*session*/) const { return {}; }
    // The same labels for every game of the kind, to compare two. Empty if that would tell nothing.
    [[nodiscard]] virtual QList<Fact> keyFigures(const Session& /*session*/) const { return {}; }
};

// A game that an evening can draw tables for.
struct Playable {
    VIEW_TYPE(Playable, playable);
    // Its module's id, and what tells it from that module's others in any language.
    QString kind{};
    QString key{};
    VIEW_FIELD(QString, name);
    // The sizes of table that suit it.
    VIEW_FIELD(int, fewest);
    VIEW_FIELD(int, most);
    // It is only a name, so the organiser says which score wins.
    VIEW_FIELD(bool, plain);
    VIEW_FIELD(bool, lowestWins);
};

// Its part in setting a table up.
struct GameSetup : GamePart {
    // What the rules need to know of a new player besides a name, given those who are placed already.
    [[nodiscard]] virtual QJsonObject place(const QJsonArray& /*placed*/) const { return {}; }
    // What to say about a table that is ready to start, such as how to deal.
    [[nodiscard]] virtual QStringList notes(const Position& opening) const = 0;
    // The options that are shown unfolded.
    [[nodiscard]] virtual QStringList featuredOptions() const { return {}; }
    // The options that qml/<game>/<Game>Setup.qml edits, instead of the shared form.
    [[nodiscard]] virtual QStringList ownOptions() const { return {}; }
    // What a first game starts with, where that differs from a record's defaults.
    [[nodiscard]] virtual QJsonObject suggestedOptions() const { return {}; }
    // Choices about the screen, which the table can change too, with their defaults.
    [[nodiscard]] virtual Shape preferencesShape() const { return {}; }
    [[nodiscard]] virtual QJsonObject defaultPreferences() const { return {}; }
    // For a table that serves any game: those that it has a set-up for. Any other game is its own.
    [[nodiscard]] virtual QList<Playable> playables(Database& /*database*/) const { return {}; }
    // Those of an evening's table, over the defaults.
    [[nodiscard]] virtual QJsonObject optionsFor(const Playable& /*game*/, int /*players*/,
                                                 Database& /*database*/) const {
        return suggestedOptions();
    }
    // Null for a game that is not dealt into several tables.
    [[nodiscard]] virtual const GameGathering* gathering() const { return nullptr; }
    // Those that name people, and so do not pass from one table to the next.
    [[nodiscard]] virtual QStringList personalPreferences() const { return {}; }
};

// The games in another program's file. They are read one at a time, so that a long file can be given up.
struct ForeignFile {
    struct Game {
        // Its id is the same whenever it is read. None if the game cannot be kept.
        std::optional<Session> session{};
        // What could not be read, if anything, after words that say which game it is.
        QString problem{};
        // Its owner left it out of their statistics, so it goes to the bin.
        bool setAside = false;
        // It is here already, under another id.
        bool known = false;
        // The game here that it differs from, if any.
        QString versionOf{};
        // This very version of it was imported before.
        bool seenBefore = false;
    };
    // Why nothing in it can be read.
    QString problem{};
    qsizetype count = 0;
    std::function<Game(qsizetype index)> game{};
};

// What became of a file of a game's own, such as a kit.
struct OwnFile {
    QString done{};
    QString problem{};
    int line = 0;
};

// What it adds outside its table.
struct GameExtras : GamePart {
    // False for one that the home screen shows small, beneath the others.
    [[nodiscard]] virtual bool leadsHome() const { return true; }
    // None unless the file is of a kind that this game reads.
    [[nodiscard]] virtual std::optional<ForeignFile> readForeign(const QByteArray& /*bytes*/) const {
        return {};
    }
    // A club's own sheet of results. `game` and `dates` are the terminal's answers to what it
    // leaves unsaid. On a screen, qml/<game>/<Game>Import.qml asks instead.
    [[nodiscard]] virtual bool isResultsSheet(const QByteArray& /*bytes*/) const { return false; }
    [[nodiscard]] virtual ForeignFile readSheet(const QByteArray& /*bytes*/, const QString& /*game*/,
                                                const QString& /*dates*/, Database& /*database*/) const {
        return {};
    }
    // None unless that is the "format" of a file of its own, which it then keeps.
    [[nodiscard]] virtual std::optional<OwnFile>
    keepOwn(const QString& /*format*/, const QByteArray& /*bytes*/, Database& /*database*/) const {
        return {};
    }
    // The games that it ships a set-up for, in the current language and always in the same order.
    [[nodiscard]] virtual QStringList shippedSubjects() const { return {}; }
    [[nodiscard]] virtual QList<cli::Command> commands() const { return {}; }
};

} // namespace croupier
