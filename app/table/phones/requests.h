#pragma once

#include "app/table/open_game.h"
#include "db/share_store.h"

namespace croupier {

// A correction that an official asks the host for, in words. `number` is 0 if there is none.
struct CorrectionRequest {
    VIEW_TYPE(CorrectionRequest, correctionRequest);
    VIEW_FIELD(int, number);
    // How many are waiting, this one included.
    VIEW_FIELD(int, waiting);
    VIEW_FIELD(QString, title);
    // What would change, or what stands in the way.
    VIEW_FIELD(QString, detail);
    VIEW_FIELD(croupier::Offer, offer);
};

} // namespace croupier

namespace croupier::phones {

// The stored queue of what officials have asked the host for. What writes to it throws a StorageError.
class Requests {
public:
    static constexpr int mostPerRole = 20;

    Requests(const OpenGame& game, Database& database) : m_game(game), m_database(database) {}

    // False if the role has too many waiting.
    bool add(const Role& role, const QString& id, const Action& correction);
    // Reads the queue, and answers those whose entry has been changed since, by any means.
    void refresh();
    void turnDownFirst();
    [[nodiscard]] std::optional<shares::Answer> answerTo(const Role& role, const QString& id) const;

    [[nodiscard]] bool any() const { return !m_waiting.isEmpty(); }
    // It replays the game, to say what would change.
    [[nodiscard]] CorrectionRequest first() const;

private:
    const OpenGame& m_game;
    Database& m_database;
    QList<shares::Request> m_waiting;
};

} // namespace croupier::phones
