#pragma once

#include "app/game/game_parts.h"
#include "app/parts/parts.h"

#include <map>

namespace croupier::seats {

// A moment in one language. It keeps what several phones show, so that this is worked out once.
class CachedMoment : public Moment {
public:
    using Moment::Moment;

    template <class Make>
    const auto& once(const QString& key, Make make) const {
        std::any& kept = m_kept[key];
        if (!kept.has_value())
            kept = make();
        return std::any_cast<const decltype(make())&>(kept);
    }

private:
    mutable std::map<QString, std::any> m_kept;
};

// One phone: its role, and the sheet that it asks to see. Nothing in `asked` can be trusted.
struct Sitting {
    const CachedMoment& moment;
    Role role;
    QJsonObject asked{};

    [[nodiscard]] const Position& position() const { return *moment.position; }
    [[nodiscard]] Viewpoint viewpoint() const { return {moment, role}; }
};

// It sends the offer's entry, with what was typed laid over the blanks.
Button buttonFor(const Offer& offer, const QString& style = {});
// It opens a sheet instead.
Button opener(const Offer& offer, const QJsonObject& sheet, const QString& style = {});

struct Screen {
    // What the game is waiting for, where the croupier's own prompt would not do.
    QString prompt{};
    Parts parts{};
    QString sheetTitle{};
    Parts sheet{};
};

// Fills the sheet with what the offer still asks: an amount, a choice, or consent. Saying no opens the
// sheet `back`.
void askAbout(const Offer& offer, const QJsonObject& back, Screen& screen);

// A game's part in a shared table.
struct Seating : GamePart {
    // The roles besides the display and the players.
    [[nodiscard]] virtual QList<Role> officials() const { return {}; }
    [[nodiscard]] virtual QString title(const Role& /*official*/, const QJsonObject& /*preferences*/) const {
        return {};
    }

    // The moves and amends that a player or an official may make. Only `permits` asks.
    [[nodiscard]] virtual bool grants(const Role& /*role*/, const Session& /*session*/,
                                      const Action& /*action*/) const {
        return false;
    }
    // With what only the host may decide, such as a player's die.
    [[nodiscard]] virtual QJsonObject completed(const Role& /*role*/, const QJsonObject& entry) const {
        return entry;
    }
    // What the move that led here did to whoever made it: the sums moved, say. An entry from a phone that was
    // behind is taken only if this is the same as on the screen that it was made on.
    [[nodiscard]] virtual QJsonArray meaning(const Position& /*after*/) const { return {}; }

    [[nodiscard]] virtual QString reportName() const;
    // The display of a finished game is the same for every game, and is not asked for.
    [[nodiscard]] virtual Screen screen(const Sitting& sitting) const = 0;
};

// The one place that decides what a role may do.
bool permits(const Role& role, const Session& session, const Action& action);
// The number of the entry that this role could take back; 0 for none.
int latestOwn(const Role& role, const Session& session);

// The display, the officials, then the players.
QList<Role> rolesOf(const Session& session);
// "Display", "Equaland’s banker", "Ana".
QString nameOf(const Role& role, const Session& session);

} // namespace croupier::seats
