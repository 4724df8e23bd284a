#pragma once

#include "app/shell/game_rows.h"
#include "app/shell/open_tables.h"
#include "app/shell/setup/new_game.h"
#include "app/shell/transfers/jobs.h"

namespace croupier {

// One of the games that can be set up.
struct GameKind {
    VIEW_TYPE(GameKind, gameKind);
    VIEW_FIELD(QString, game);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, tagline);
    VIEW_FIELD(QString, players);
    // The page on which a game is entered afterwards, as its result. Empty if it has none.
    VIEW_FIELD(QUrl, resultScreen);
};

// That of something which the app is built with.
struct Licence {
    VIEW_TYPE(Licence, licence);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, text);
};

// What the home screen lists, and the way from there to a set-up, a table or a review.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given one")
    Q_PROPERTY(croupier::Settings* settings READ settings CONSTANT)
    Q_PROPERTY(croupier::Platform* platform READ platform CONSTANT)
    Q_PROPERTY(croupier::Jobs* jobs READ jobs CONSTANT)
    Q_PROPERTY(croupier::OpenTables* tables READ tables CONSTANT)
    Q_PROPERTY(QList<croupier::GameKind> leadingGames READ leadingGames NOTIFY listsChanged)
    Q_PROPERTY(QList<croupier::GameKind> otherGames READ otherGames NOTIFY listsChanged)
    Q_PROPERTY(QList<croupier::GameRow> inProgress READ inProgress NOTIFY listsChanged)
    // The id of each is the class's.
    Q_PROPERTY(QList<croupier::GameRow> classes MEMBER m_classes NOTIFY listsChanged)
    Q_PROPERTY(QList<croupier::GameRow> pastGames MEMBER m_pastGames NOTIFY listsChanged)
    Q_PROPERTY(QString dataFolder MEMBER m_dataFolder CONSTANT)
    Q_PROPERTY(QList<croupier::Licence> licences READ licences NOTIFY listsChanged)

public:
    // Throws StorageError if the database cannot be opened.
    Shell(const QString& dataFolder, const QString& language, Platform& platform);
    static QString databasePath(const QString& dataFolder) { return dataFolder + "/croupier.sqlite"; }

    Settings* settings() { return &m_settings; }
    Platform* platform() { return &m_platform; }
    Jobs* jobs() { return &m_jobs; }
    OpenTables* tables() { return &m_tables; }
    GameStore& store() { return m_store; }
    [[nodiscard]] QList<GameRow> inProgress() const { return m_inProgress; }
    static QList<GameKind> leadingGames() { return games(true); }
    static QList<GameKind> otherGames() { return games(false); }
    static QList<Licence> licences();

    Q_INVOKABLE void refreshLists();
    // With the figures of that table, or of that set-up as it stands.
    Q_INVOKABLE static QList<croupier::Section> rulesAt(croupier::Table* table);
    Q_INVOKABLE static QList<croupier::Section> rulesFor(croupier::NewGame* newGame);

    // Starts from the table of `earlierId`, or else from the last one. A class's table has its class dealt
    // again.
    Q_INVOKABLE void setUp(const QString& game, const QString& earlierId = {});
    // Its tables; or, if it has none, the page that deals it.
    Q_INVOKABLE void openClass(const QString& id);
    // Its tables; or, without an id, the page that draws a new one.
    Q_INVOKABLE void openEvening(const QString& id) { emit eveningOpened(id); }
    // A spreadsheet is looked at first, whatever its headings. Any other file is just imported.
    Q_INVOKABLE void importResults(const croupier::UserFile& file);
    Q_INVOKABLE void start(croupier::NewGame* newGame);
    Q_INVOKABLE void open(const QString& id);
    Q_INVOKABLE void review(const QString& id);
    // Imports it, and opens its table with the clocks running.
    void openRecord(const Session& session);

    Q_INVOKABLE void setBinned(const QString& id, bool binned);
    Q_INVOKABLE void emptyBin();

    // Both tell what goes wrong through `failed`, or `unreadable`.
    void guarded(const std::function<void()>& work);
    std::optional<StoredGame> load(const QString& id);

signals:
    void listsChanged();
    // The receiver's QML engine owns the object.
    void setupOpened(croupier::NewGame* newGame);
    void classOpened(const QUrl& screen, const QString& id);
    void eveningOpened(const QString& id);
    void resultsArrived(const QUrl& screen, const croupier::UserFile& file);
    // The receiver holds the table, and leaves it through `tables`.
    void tableOpened(croupier::Table* table);
    void reviewOpened(croupier::Table* table);
    void failed(const QString& message);
    void unreadable(const QString& id, const QString& reason);

private:
    static QList<GameKind> games(bool leading);
    NewGame* openSetup(const QString& game, const QString& earlierId, QString classId);
    void previewList(const UserFile& file);
    void backUpIfDue();

    // The game that the latest set-up plays again, if it does.
    QString m_playedAgain;
    QString m_dataFolder;
    Platform& m_platform;
    Database m_database;
    GameStore m_store;
    Settings m_settings;
    Jobs m_jobs;
    OpenTables m_tables;
    QList<GameRow> m_inProgress;
    QList<GameRow> m_classes;
    QList<GameRow> m_pastGames;
};

} // namespace croupier
