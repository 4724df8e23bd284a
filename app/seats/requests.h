#pragma once

#include "app/seats/admission.h"
#include "app/table/open_game.h"

namespace croupier {

// A correction that an official asks the host for, in words. `number` is 0 if there is none.
struct CorrectionRequest {
    VIEW_TYPE(CorrectionRequest, correctionRequest);
    VIEW_FIELD(int, number);
    VIEW_FIELD(QString, title);
    // What would change, or what stands in the way.
    VIEW_FIELD(QString, detail);
    VIEW_FIELD(croupier::Offer, offer);
};

} // namespace croupier

namespace croupier::seats {

// Each role's latest request. They are not stored: after a restart, a banker asks again.
class Requests {
public:
    explicit Requests(const OpenGame& game) : m_game(game) {}

    Failure take(const Role& role, const Submission& submission);
    [[nodiscard]] bool any() const { return !waiting().isEmpty(); }
    // It replays the game, to say what would change.
    [[nodiscard]] CorrectionRequest first() const;
    void refuseFirst();
    // Or an undo would bring them back.
    void forgetSettled() { m_asked = waiting(); }
    // The role has moved on.
    void forgetRefusal(const Role& role) { m_refused.remove(role.id()); }
    [[nodiscard]] Appeal appealOf(const Role& role) const;

private:
    struct Asked {
        Role role;
        QJsonObject entry;
        int target = 0;
        // A request is settled once its target is changed, by any means.
        int version = 0;
    };

    [[nodiscard]] QList<Asked> waiting() const;

    const OpenGame& m_game;
    QList<Asked> m_asked;
    QHash<QString, QString> m_latestIds;
    QSet<QString> m_refused;
};

} // namespace croupier::seats
