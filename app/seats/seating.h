#pragma once

#include "app/game_module.h"
#include "app/seats/parts.h"
#include "app/seats/role.h"

#include <map>

namespace croupier::seats {

// A game at one moment, in one language. What several seats show is worked out once.
class Moment {
public:
    explicit Moment(const Session& shown) : session(shown), names(namesOf(shown)) {}

    template <class Make>
    const auto& once(const QString& key, Make make) const {
        std::any& kept = m_kept[key];
        if (!kept.has_value())
            kept = make();
        return std::any_cast<const decltype(make())&>(kept);
    }
    // The tablet's own, secrets and all: see GameModule::view. A seat is sent only the parts made from it.
    [[nodiscard]] const QJsonObject& view() const;

    const Session& session;
    const Names names;

private:
    mutable std::map<QString, std::any> m_kept;
};

// One seat, and the sheet that it asks to see. Nothing in `asked` can be trusted.
struct Sitting {
    const Moment& moment;
    Role role;
    QJsonObject asked{};

    [[nodiscard]] const Position& position() const { return moment.session.position(); }
    // Whether the role may send it, and whether the rules would take it too.
    [[nodiscard]] bool may(const QJsonObject& entry) const;
    [[nodiscard]] bool can(const QJsonObject& entry) const;
    // Nothing if the role may not send its entry; and live only if the rules would take it.
    [[nodiscard]] Part offer(Button offered) const;
};

struct Screen {
    // What the game is waiting for, where the croupier's own prompt would not do.
    QString prompt{};
    Parts parts{};
    QString sheetTitle{};
    Parts sheet{};
};

// A game's part in a shared table.
class Seating {
public:
    Seating() = default;
    Q_DISABLE_COPY_MOVE(Seating)
    virtual ~Seating() = default;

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
    // What the move that led here came to, for whoever made it. Other people's business stays out of it.
    [[nodiscard]] virtual QJsonArray meaning(const Position& /*after*/) const { return {}; }

    [[nodiscard]] virtual QString reportName() const;
    // The display of a finished game is the same for every game, and is not asked for.
    [[nodiscard]] virtual Screen screen(const Sitting& sitting) const = 0;
};

// The display, the officials, then the players.
QList<Role> rolesOf(const Session& session);
// "Display", "Equaland’s banker", "Ana".
QString nameOf(const Role& role, const Session& session);

} // namespace croupier::seats
