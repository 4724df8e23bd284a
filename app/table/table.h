#pragma once

#include "app/seats/sharing.h"
#include "app/settings.h"
#include "app/table/entry_editor.h"
#include "app/table/log_model.h"
#include "app/table/table_clocks.h"

namespace croupier {

// An open game of any kind, as the screens see it. It publishes only what has been committed.
class Table : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell opens tables")
    Q_PROPERTY(QString gameId READ gameId CONSTANT)
    Q_PROPERTY(QString game READ game CONSTANT)
    Q_PROPERTY(QUrl screen READ screen CONSTANT)
    Q_PROPERTY(croupier::TableClocks* clocks READ clocks CONSTANT)
    Q_PROPERTY(croupier::LogModel* log READ log CONSTANT)
    Q_PROPERTY(croupier::EntryEditor* editor READ editor CONSTANT)
    Q_PROPERTY(croupier::Form* preferences READ preferences CONSTANT)
    Q_PROPERTY(croupier::Sharing* sharing READ sharing CONSTANT)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(bool readOnly READ readOnly CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString stage READ stage NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString rulesSection READ rulesSection NOTIFY changed)
    Q_PROPERTY(bool finished READ finished NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    // Rows for a PickSheet.
    Q_PROPERTY(QVariantList everybody READ everybody NOTIFY changed)
    // The game's own: see GameModule::view.
    Q_PROPERTY(QVariantMap view MEMBER m_view NOTIFY changed)
    Q_PROPERTY(QVariantList standings READ standings NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    // The sentence and the short name of what Undo would take back, and Redo's sentence. Empty for none.
    Q_PROPERTY(QString latest MEMBER m_latest NOTIFY changed)
    Q_PROPERTY(QString undoName MEMBER m_undoName NOTIFY changed)
    Q_PROPERTY(QString redoable MEMBER m_redoable NOTIFY changed)

public:
    // A review takes no entry, and can show any moment of the game.
    enum class Use { Play, Review };

    Table(StoredGame game, Use use, GameStore& store, Platform& platform, const Settings& settings);

    [[nodiscard]] const Session& session() const { return m_game.session(); }
    [[nodiscard]] QString gameId() const { return session().header().id; }
    [[nodiscard]] QString game() const { return session().rules().id(); }
    [[nodiscard]] QUrl screen() const { return screenOf(m_game.game(), "Table"); }
    TableClocks* clocks() { return &m_clocks; }
    LogModel* log() { return &m_log; }
    EntryEditor* editor() { return &m_editor; }
    Sharing* sharing() { return &m_sharing; }
    Form* preferences() { return &m_preferences; }
    [[nodiscard]] QString gameName() const { return m_game.game().name(); }
    [[nodiscard]] bool readOnly() const { return m_use == Use::Review; }
    [[nodiscard]] QString title() const { return session().header().title; }
    [[nodiscard]] QString stage() const { return m_game.game().stage(position()); }
    [[nodiscard]] qint64 timePlayed(const Instant& now) const { return m_game.clocks().played(now); }
    [[nodiscard]] QString note() const { return session().header().note; }
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] QString rulesSection() const { return m_game.game().rulesSection(position()); }
    [[nodiscard]] bool finished() const { return position().finished(); }
    [[nodiscard]] QStringList names() const { return playerNames(session().header(), position()); }
    [[nodiscard]] QVariantList everybody() const;
    [[nodiscard]] QVariantList standings() const;
    [[nodiscard]] QString verdict() const { return Narrator(session(), position()).verdict(); }

    // Each of these returns whether it was done; if not, `refused` has said why.
    // `fields` are laid over the entry: what was typed or picked, over what the view offered.
    Q_INVOKABLE bool submit(const QVariantMap& entry, const QVariantMap& fields = {});
    Q_INVOKABLE bool amend(int number, const QVariantMap& fields);
    Q_INVOKABLE bool undo();
    Q_INVOKABLE bool redo();
    Q_INVOKABLE bool rename(int seat, const QString& name);
    Q_INVOKABLE bool describe(const QString& title, const QString& note);
    Q_INVOKABLE bool stopForToday(const QString& note);

    [[nodiscard]] Q_INVOKABLE QVariant ask(const QVariantMap& question) const;
    // Why this entry would be refused, or else the news that it would make.
    [[nodiscard]] Q_INVOKABLE QString foresee(const QVariantMap& entry) const;
    [[nodiscard]] Q_INVOKABLE QVariantList report() const;
    // For a review: the game as it stood with that many entries.
    void showMoment(int count);
    // Shows what another program has changed since. A shared table does so by itself.
    void catchUp();
    // Works out again all that the screens show.
    void publish();
    [[nodiscard]] bool closed() const { return m_closed; }
    // Stops its timers and its sharing, and lets the screen sleep.
    Q_INVOKABLE void close();

signals:
    void changed();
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
    [[nodiscard]] const Position& position() const {
        return m_moment ? *m_positionThen : session().position();
    }
    bool enter(const QList<QJsonObject>& entries);
    Failure enterForSeat(const QJsonObject& entry, const QString& language);
    void announceMove();
    bool conclude(const Failure& failure);

    OpenGame m_game;
    Use m_use;
    std::optional<int> m_moment;
    PositionPtr m_positionThen;
    Platform& m_platform;
    TableClocks m_clocks;
    LogModel m_log;
    EntryEditor m_editor;
    Form m_preferences;
    Sharing m_sharing;
    QTimer m_watch;
    QVariantMap m_view;
    QString m_latest;
    QString m_undoName;
    QString m_redoable;
    bool m_published = false;
    bool m_closed = false;
};

} // namespace croupier
