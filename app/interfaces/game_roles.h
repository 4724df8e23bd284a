#pragma once

#include "app/ground/parts/parts.h"
#include "app/interfaces/game_parts.h"

#include <map>

namespace croupier::phones {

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

// One phone: its role, and the sheet that it asks to see.
struct Phone {
    const CachedMoment& moment;
    Role role;
    Ask asked{};
    // Whether anybody is at the host, to be asked for a correction.
    bool attended = true;

    [[nodiscard]] const Position& position() const { return *moment.position; }
    [[nodiscard]] Viewpoint viewpoint() const { return {moment, role}; }
};

// It sends the offer's entry, with what was typed laid over the blanks.
Button buttonFor(const Offer& offer, const QString& style = {});
// It opens a sheet instead.
Button opener(const Offer& offer, const Ask& sheet, const QString& style = {});

struct Screen {
    // What the game is waiting for, where the croupier's own prompt would not do.
    QString prompt{};
    Parts parts{};
    QString sheetTitle{};
    Parts sheet{};
    // A scorer's that has its own way to end the game.
    bool endsItself = false;
};

// Fills the sheet with what the offer still asks: an amount, a choice, or consent. Saying no opens the
// sheet `back`.
void askAbout(const Offer& offer, const Ask& back, Screen& screen);

// A game's part in a shared table.
struct GameRoles : GamePart {
    // The roles besides the display, the players and the scorer.
    [[nodiscard]] virtual QList<Role> officials() const { return {}; }
    [[nodiscard]] virtual QString title(const Role& /*official*/, const QJsonObject& /*preferences*/) const {
        return {};
    }
    // For a tab among several.
    [[nodiscard]] virtual QString shortTitle(const Role& official) const { return title(official, {}); }

    // Whether that role has a list of its own entries, and may correct them.
    [[nodiscard]] virtual bool keepsBooks(const Role& role, const Session& /*session*/) const {
        return role.official();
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
    // What two entries have in common if they may record one event, however each was typed.
    [[nodiscard]] virtual QJsonArray gist(const QJsonObject& entry) const { return {QJsonValue(entry)}; }
    // Whether several people may each enter it. It is then queried even if the phone's screen already counted
    // the other's entry, provided that is recent.
    [[nodiscard]] virtual bool seenByMany(const QJsonObject& /*entry*/) const { return false; }
    // What a finished game still needs before its winner is named, if anything.
    [[nodiscard]] virtual QString awaited(const Moment& /*moment*/) const { return {}; }

    [[nodiscard]] virtual QString reportName() const;
    // The display of a finished game is the same for every game, and is not asked for.
    [[nodiscard]] virtual Screen screen(const Phone& phone) const = 0;
    // What a scorer enters on most turns. Any other entry has a form, which every game gets.
    [[nodiscard]] virtual Screen scorerScreen(const Phone& phone) const = 0;
    // For the game that keeps results: the sheet that makes one, for a table of any game.
    [[nodiscard]] virtual Parts resultSheet(const Phone& /*phone*/) const { return {}; }
};

// The one place that decides what a role may do.
bool permits(const Role& role, const Session& session, const Action& action);
bool keepsBooks(const Role& role, const Session& session);
// Whether it is the own move of a role that keeps books, and still stands. All are the scorer's own.
bool owns(const Role& role, const Session& session, int number);

// The display, the officials, the players, then the scorer.
QList<Role> rolesOf(const Session& session);
// "Display", "Equaland’s banker", "Ana".
QString nameOf(const Role& role, const Session& session);

} // namespace croupier::phones
