#pragma once

#include "app/ground/platform/platform.h"
#include "app/interfaces/game_module.h"
#include "db/game_store.h"

namespace croupier {

// Says why, in the user's language; empty on success.
using Failure = std::optional<QString>;

// A stored game in use. Every change is committed before it returns, or else is not made at all.
class OpenGame {
public:
    OpenGame(StoredGame game, GameStore& store, const Platform& platform)
        : m_game(std::move(game)), m_store(store), m_platform(platform) {}

    [[nodiscard]] const Session& session() const { return m_game.session; }
    [[nodiscard]] const GameModule& game() const { return moduleOf(session()); }
    [[nodiscard]] qint64 key() const { return m_game.key; }
    [[nodiscard]] const Clocks& clocks() const { return m_game.clocks; }
    [[nodiscard]] QJsonObject preferences() const { return preferencesOf(session()); }

    // Stores all of these entries, or none of them.
    Failure enter(const QList<QJsonObject>& entries);
    Failure changeClocks(const std::function<void(Clocks&, const Instant&)>& change);
    Failure rename(Seat seat, const QString& name);
    // A game that is given another day keeps its time of day.
    Failure describe(const QString& title, const QString& note, QDate day = {});
    // What was played at this table, and perhaps at every other that bears the same name.
    Failure nameGame(const QString& name, bool everywhere);
    [[nodiscard]] QStringList namesakes() const;
    // Those whom a typed name may mean: its class, or else everybody outside one.
    [[nodiscard]] QStringList knownPeople() const;
    [[nodiscard]] QDate day() const { return session().header().started.toLocalTime().date(); }
    [[nodiscard]] QStringList taught() const;
    Failure teach(const QString& lesson, bool kept);
    Failure stopForToday(const QString& reminder);
    // Makes that clock a bell, and plays on.
    Failure playUntil(const QString& clockId, const QDateTime& bell);
    Failure setPreferences(const QJsonObject& preferences);
    // Brings the search index of the history up to date. If that fails, the next search does it.
    void index();
    // The warning or ring that has fallen due. Each is given once, even if the clocks cannot be saved.
    Alert takeAlert();
    // Saves the clocks afresh if the date has been set, or the device restarted, since they were last saved.
    void followTheDate();
    // Brings in what another program has changed. False if there was nothing.
    bool catchUp();
    // Whether `catchUp`, or a failed change, found that another program has erased the game.
    [[nodiscard]] bool erased() const { return m_erased; }

    // Reads it again, as it is stored.
    void reload();

    [[nodiscard]] QString word(const Refusal& refusal) const;

private:
    Failure commit(const std::function<void()>& change);
    void relabel(const std::function<void(Header&)>& change);
    [[nodiscard]] Objection checkNewNames(const QStringList& before) const;
    void saveClocksUnasked();

    StoredGame m_game;
    GameStore& m_store;
    const Platform& m_platform;
    std::optional<Instant> m_dateFollowed;
    bool m_erased = false;
};

} // namespace croupier
