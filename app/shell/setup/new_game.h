#pragma once

#include "app/ground/platform/platform.h"
#include "app/shell/setup/list_preview.h"
#include "app/table/form.h"
#include "db/game_store.h"

namespace croupier {

struct SetupPlayer {
    VIEW_TYPE(SetupPlayer, setupPlayer);
    VIEW_FIELD(QString, name);
    // What the rules need to know besides. The value of each is its key in a record.
    VIEW_FIELD(QList<croupier::Pick>, traits);
};

// A game being set up: who sits where, and with which options.
class NewGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    Q_PROPERTY(QString game READ game CONSTANT)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    // The game's own part of the page; empty if it has none.
    Q_PROPERTY(QUrl screen READ screen CONSTANT)
    // The page that deals a class into tables; empty for a game that has no classes.
    Q_PROPERTY(QUrl dealScreen READ dealScreen CONSTANT)
    // The class that is to be dealt, if any.
    Q_PROPERTY(QString classId READ classId NOTIFY changed)
    Q_PROPERTY(croupier::ListPreview* list READ list CONSTANT)
    Q_PROPERTY(int freeSeats READ freeSeats NOTIFY changed)
    Q_PROPERTY(QStringList seated READ seated NOTIFY changed)
    // Those just taken off the table, latest first. They are offered again apart from the suggestions.
    Q_PROPERTY(QStringList removed READ removed NOTIFY changed)
    Q_PROPERTY(QList<croupier::SetupPlayer> players READ players NOTIFY changed)
    // What is being typed; and the roster's names that contain it, and are not seated.
    Q_PROPERTY(QString typed MEMBER m_typed NOTIFY suggestionsChanged)
    Q_PROPERTY(QList<QString> suggestions READ suggestions NOTIFY suggestionsChanged)
    Q_PROPERTY(QList<QString> roster MEMBER m_roster NOTIFY changed)
    Q_PROPERTY(bool hasTraits READ hasTraits CONSTANT)
    Q_PROPERTY(int maxSeats READ maxSeats CONSTANT)
    Q_PROPERTY(croupier::Form* featured READ featured CONSTANT)
    Q_PROPERTY(croupier::Form* options READ options CONSTANT)
    Q_PROPERTY(croupier::Form* preferences READ preferences CONSTANT)
    Q_PROPERTY(QString preferencesTitle READ preferencesTitle NOTIFY changed)
    // The folded options that differ from the printed rules.
    Q_PROPERTY(QString departures READ departures NOTIFY changed)
    Q_PROPERTY(QStringList notes READ notes NOTIFY changed)
    // Why the game cannot start yet; empty when it can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    NewGame(const GameModule& game, Database& database, const Platform& platform, QString classId = {});

    // Takes the players of an earlier game; and its options and preferences, if it is of this kind.
    void startFrom(const StoredGame& earlier);
    // From now on its players and options outlive it, until another game is set up after `latestId`. With
    // `resume`, it starts from those that did.
    void keepDraft(const QString& latestId, bool resume);
    void dropDraft();
    [[nodiscard]] Result<StoredGame> build() const;
    [[nodiscard]] QJsonObject allOptions() const;

    [[nodiscard]] QString game() const { return m_game.rules.id(); }
    [[nodiscard]] QString gameName() const { return m_game.words.name(); }
    [[nodiscard]] QUrl screen() const { return screenOf(m_game, "Setup"); }
    [[nodiscard]] QUrl dealScreen() const { return screenOf(m_game, "Deal"); }
    [[nodiscard]] QString classId() const { return m_classId; }
    ListPreview* list() { return &m_list; }
    [[nodiscard]] int freeSeats() const { return maxSeats() - static_cast<int>(m_players.size()); }
    [[nodiscard]] QStringList seated() const;
    [[nodiscard]] QStringList removed() const;
    [[nodiscard]] QList<SetupPlayer> players() const;
    [[nodiscard]] QStringList suggestions() const;
    [[nodiscard]] bool hasTraits() const { return !m_game.setup.place({}).isEmpty(); }
    [[nodiscard]] int maxSeats() const { return m_game.rules.seats().max; }
    Form* featured() { return &m_featured; }
    Form* options() { return &m_options; }
    Form* preferences() { return &m_preferences; }
    [[nodiscard]] QString preferencesTitle() const { return m_game.words.label("preferences"); }
    [[nodiscard]] QString departures() const;
    [[nodiscard]] QStringList notes() const;
    [[nodiscard]] QString problem() const;

    // The whole roster, in alphabetical order, for when it has more names than are suggested.
    [[nodiscard]] Q_INVOKABLE QStringList everybody(const QString& typed) const;
    [[nodiscard]] Q_INVOKABLE bool hasLongRoster() const;
    // Seats them, or takes their seat away.
    Q_INVOKABLE bool toggle(const QString& name);
    Q_INVOKABLE bool add(const QString& name) { return seat({name.trimmed()}); }
    Q_INVOKABLE bool seat(const QList<QString>& names);
    // A typed list goes to `list`, unless it is of plain names that fit. Returns whether it went.
    Q_INVOKABLE bool previewIfList(const QString& text);
    // The same without waiting for Enter, since a school's list holds what the room must not see.
    Q_INVOKABLE bool previewIfPasted(const QString& text);
    Q_INVOKABLE void preview(const croupier::UserFile& file);
    Q_INVOKABLE bool seatTheList() { return seat(m_list.wanted()); }
    // Keeps a class, of those in the list or else of those who are seated, and sets `classId`.
    Q_INVOKABLE bool makeClass(bool ofTheList);
    Q_INVOKABLE bool rename(int index, const QString& name);
    Q_INVOKABLE void remove(int index);
    Q_INVOKABLE void removeAll();
    Q_INVOKABLE void move(int from, int to);
    Q_INVOKABLE void cycleTrait(int index, const QString& key);
    Q_INVOKABLE void dealAgain();
    Q_INVOKABLE void restoreDefaults();

    // For the game's own part of the page.
    [[nodiscard]] const QJsonObject& ownOptions() const { return m_own; }
    void setOwnOptions(const QJsonObject& options);
    // Replaces them all, and shows the featured ones unfolded. The hidden ones are dropped.
    void setOptions(const QJsonObject& options, QStringList featured, const QStringList& hidden = {});
    // That of the game which it starts from; 0 if that had none.
    [[nodiscard]] qint64 lastBell() const { return m_lastBell; }
    [[nodiscard]] Database& database() const { return m_database; }
    [[nodiscard]] const Platform& platform() const { return m_platform; }

signals:
    void changed();
    void suggestionsChanged();
    // The last moment to bring an option up to date.
    void starting();
    // For the game's own part of the page, which may set the clocks before they are stored.
    void clocksMade(croupier::Clocks* clocks);
    void accepted();
    void refused(const QString& message);

private:
    [[nodiscard]] QStringList matching(const QString& typed, const QStringList& except) const;
    void saveDraft(const QStringList& texts);
    bool preview(const Result<lists::NameList, QString>& list);
    [[nodiscard]] bool needsNoPreview(const Result<lists::NameList, QString>& list) const;
    bool conclude(const Objection& objection, const QList<QJsonObject>& players);
    void addPlaced(QList<QJsonObject>& players, const QString& name) const;

    const GameModule& m_game;
    Database& m_database;
    const Platform& m_platform;
    QString m_classId;
    ListPreview m_list;
    QStringList m_roster;
    QStringList m_removed;
    QString m_typed;
    QList<QJsonObject> m_players;
    QJsonObject m_own;
    qint64 m_lastBell = 0;
    Form m_featured;
    Form m_options;
    Form m_preferences;
};

} // namespace croupier
