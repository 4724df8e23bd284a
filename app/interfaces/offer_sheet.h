#pragma once

#include "app/interfaces/game_roles.h"

// Any offer on a phone, with all that it still lacks on one sheet.
namespace croupier::phones {

// Its blanks, its consent and the button that takes it. A blank is a choice if it has choices, an amount if
// it has a range, and otherwise a text. An amount that is not typed keeps its sample.
Parts stepsOf(const Phone& phone, const Offer& offer);

// Makes the buttons of offers, and fills the screen's sheet for the one that the phone asks about.
struct Offering {
    const Phone& phone;
    Screen& screen;

    // Nothing for one that is not live.
    Part operator()(const Offer& offer, const QString& style = {}) const;
};

struct Trial {
    bool allowed = false;
    // What the move would be, or why the rules would refuse it.
    QString words{};
};

Trial tryMove(const Phone& phone, const QJsonObject& entry);

} // namespace croupier::phones
