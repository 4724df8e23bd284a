#pragma once

#include "app/table/draft.h"
#include "app/table/entry_editor.h"
#include "app/table/log_model.h"
#include "app/table/table_clocks.h"
#include "core/session/unplayed.h"

namespace croupier {

// An open game of any kind, as the screens see it. It publishes only what has been committed.
class Table : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell opens tables")
    Q_PROPERTY(QString gameId READ gameId CONSTANT)
    Q_PROPERTY(QString game READ game CONSTANT)
    // Empty unless it is one of a class's tables.
    Q_PROPERTY(QString classId READ classId CONSTANT)
    Q_PROPERTY(QUrl screen READ screen CONSTANT)
    Q_PROPERTY(croupier::TableClocks* clocks READ clocks CONSTANT)
    Q_PROPERTY(croupier::LogModel* log READ log CONSTANT)
    Q_PROPERTY(croupier::EntryEditor* editor READ editor CONSTANT)
    Q_PROPERTY(croupier::Form* preferences READ preferences CONSTANT)
    Q_PROPERTY(croupier::Drafts* drafts READ drafts CONSTANT)
    // How many the moment that is shown has had.
    Q_PROPERTY(int entries READ entries NOTIFY changed)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(bool readOnly READ readOnly CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    // It serves any game, and `subject` names the one that is played.
    Q_PROPERTY(bool hasSubject READ hasSubject CONSTANT)
    Q_PROPERTY(QString subject READ subject NOTIFY changed)
    Q_PROPERTY(QString stage READ stage NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    // As in "2026-09-21".
    Q_PROPERTY(QString day READ day NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString rulesSection READ rulesSection NOTIFY changed)
    Q_PROPERTY(bool finished READ finished NOTIFY changed)
    // It has ended, after some play, and every score is in.
    Q_PROPERTY(bool won READ won NOTIFY changed)
    Q_PROPERTY(bool unplayed READ unplayed NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> everybody READ everybody NOTIFY changed)
    // Of the game's own types: see GameScreens.
    Q_PROPERTY(QVariant view MEMBER m_view NOTIFY changed)
    Q_PROPERTY(QVariant offers MEMBER m_offers NOTIFY changed)
    Q_PROPERTY(QList<croupier::Standing> standings READ standings NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    // 0 unless one player has won.
    Q_PROPERTY(int soleWinner READ soleWinner NOTIFY changed)
    // The sentence and the short name of what Undo would take back, and Redo's sentence. Empty for none.
    Q_PROPERTY(QString latest MEMBER m_latest NOTIFY changed)
    Q_PROPERTY(QString undoName MEMBER m_undoName NOTIFY changed)
    Q_PROPERTY(QString redoable MEMBER m_redoable NOTIFY changed)

public:
    // A review takes no entry, and can show any moment of the game. So does an example, but with its controls
    // drawn.
    enum class Use { Play, Review, Example };

    Table(StoredGame game, Use use, GameStore& store, const Platform& platform);

    [[nodiscard]] const OpenGame& openGame() const { return m_game; }
    [[nodiscard]] const Session& session() const { return m_game.session(); }
    [[nodiscard]] QString gameId() const { return session().header().id; }
    [[nodiscard]] QString game() const { return session().rules().id(); }
    [[nodiscard]] QString classId() const { return session().header().inClass.classId; }
    [[nodiscard]] QUrl screen() const { return screenOf(m_game.game(), "Table"); }
    TableClocks* clocks() { return &m_clocks; }
    LogModel* log() { return &m_log; }
    EntryEditor* editor() { return &m_editor; }
    Form* preferences() { return &m_preferences; }
    Drafts* drafts() { return &m_drafts; }
    [[nodiscard]] int entries() const { return m_moment.count; }
    [[nodiscard]] QString gameName() const { return gameNameOf(session()); }
    [[nodiscard]] bool readOnly() const { return m_use == Use::Review; }
    [[nodiscard]] QString title() const { return session().header().title; }
    [[nodiscard]] bool hasSubject() const { return session().rules().defaultOptions().contains("name"); }
    [[nodiscard]] QString subject() const { return subjectOf(session().header()); }
    // How many other games have that subject.
    [[nodiscard]] Q_INVOKABLE int namesakes();
    [[nodiscard]] Q_INVOKABLE QList<QString> knownPeople();
    [[nodiscard]] QString stage() const { return m_game.game().story.stage(position()); }
    [[nodiscard]] qint64 timePlayed(const Instant& now) const { return m_game.clocks().played(now); }
    [[nodiscard]] QString note() const { return session().header().note; }
    [[nodiscard]] QString day() const { return m_game.day().toString(Qt::ISODate); }
    [[nodiscard]] QString prompt() const { return m_game.game().story.prompt(position(), m_moment.names); }
    [[nodiscard]] QString rulesSection() const { return m_game.game().screens.rulesSection(position()); }
    [[nodiscard]] bool finished() const { return position().finished(); }
    [[nodiscard]] bool unplayed() const { return !wasPlayed(session()); }
    [[nodiscard]] bool won() const {
        return finished() && !unplayed() && !m_game.game().story.awaitsScores(position());
    }
    [[nodiscard]] QStringList names() const { return m_moment.names.all; }
    [[nodiscard]] QList<Pick> everybody() const;
    [[nodiscard]] QList<Standing> standings() const { return Narrator(session(), position()).standings(); }
    [[nodiscard]] QString verdict() const { return Narrator(session(), position()).verdict(); }
    [[nodiscard]] int soleWinner() const;

    // Each of these returns whether it was done; if not, `refused` has said why.
    // An offer that still has a blank, or needs consent, is not taken but `asked` about. An amend that
    // other entries must follow opens in the editor.
    Q_INVOKABLE bool take(const croupier::Offer& offer);
    Q_INVOKABLE bool end() { return submit({{"do", "end"}}); }
    // Enters what the editor shows.
    Q_INVOKABLE bool saveEdit();
    // Enters the arrival that the editor shows, once for each of these people.
    Q_INVOKABLE bool seatLatecomers(const QList<QString>& newcomers);
    bool submit(const QJsonObject& entry);
    Q_INVOKABLE bool undo();
    Q_INVOKABLE bool redo();
    Q_INVOKABLE bool rename(int seat, const QString& name);
    Q_INVOKABLE bool describe(const QString& title, const QString& note, const QString& day);
    Q_INVOKABLE bool nameGame(const QString& name, bool everywhere) {
        return conclude(m_game.nameGame(name, everywhere));
    }
    // For every game of this kind.
    Q_INVOKABLE bool teach(const QString& lesson, bool kept) { return conclude(m_game.teach(lesson, kept)); }
    Q_INVOKABLE bool stopForToday(const QString& reminder);
    bool playUntil(const QString& clockId, const QDateTime& bell) {
        return conclude(m_game.playUntil(clockId, bell));
    }

    // Its phone hears of a refusal, in its own language. The host is not disturbed by it.
    Failure enterForPhone(const QJsonObject& entry, const QString& language);

    [[nodiscard]] Q_INVOKABLE QList<croupier::Section> report() const {
        return m_moment.soFar([&](const Session& shown) { return m_game.game().reports.report(shown); });
    }
    [[nodiscard]] Q_INVOKABLE QString reportName() const { return m_game.game().roles.reportName(); }
    // For a review: the game as it stood with that many entries.
    void showMoment(int count);
    // Shows what another program has changed since.
    void catchUp();
    // Works out again all that the screens show.
    void publish();
    [[nodiscard]] bool closed() const { return m_closed; }
    // Stops its timers.
    void close();

signals:
    // The game is stored as it now stands, and the screens are about to hear of it.
    void aboutToChange();
    void changed();
    void asked(const croupier::Offer& offer);
    // After `changed`, for a new move of the game.
    void played();
    void announced(const QString& news);
    // The game has ended or been left, so work in the background would disturb nobody.
    void restful();
    // Another program has erased the game, and the table has closed.
    void erased(const QString& message);
    void accepted();
    void refused(const QString& message);

private:
    [[nodiscard]] const Position& position() const { return *m_moment.position; }
    [[nodiscard]] bool inPlay() const { return m_use == Use::Play; }
    void look(int count);
    bool enter(const QList<QJsonObject>& entries);
    void announceMove();
    bool concludeEntry(const Failure& failure);
    bool conclude(const Failure& failure);

    OpenGame m_game;
    Use m_use;
    Moment m_moment;
    TableClocks m_clocks;
    LogModel m_log;
    Drafts m_drafts;
    EntryEditor m_editor;
    Form m_preferences;
    QVariant m_view;
    QVariant m_offers;
    QString m_latest;
    QString m_undoName;
    QString m_redoable;
    bool m_published = false;
    bool m_closed = false;
};

} // namespace croupier
