#include "app/cities/wording.h"

namespace croupier::cities {

QString labelFor(const QString& key) {
    static const QHash<QString, const char*> labels{
        {"salary", QT_TRANSLATE_NOOP("Cities", "Salary")},
        {"tax", QT_TRANSLATE_NOOP("Cities", "Tax")},
        {"pay", QT_TRANSLATE_NOOP("Cities", "Payment")},
        {"give", QT_TRANSLATE_NOOP("Cities", "Gift")},
        {"set_salary", QT_TRANSLATE_NOOP("Cities", "New salary")},
        {"move_city", QT_TRANSLATE_NOOP("Cities", "Change of city")},
        {"open_council", QT_TRANSLATE_NOOP("Cities", "Council")},
        {"skip_council", QT_TRANSLATE_NOOP("Cities", "No council")},
        {"buy_policy", QT_TRANSLATE_NOOP("Cities", "Purchase")},
        {"sell_policy", QT_TRANSLATE_NOOP("Cities", "Resale")},
        {"close_council", QT_TRANSLATE_NOOP("Cities", "End of council")},
        {"beggar_roll", QT_TRANSLATE_NOOP("Cities", "Beggar’s roll")},
        {"passer_by", QT_TRANSLATE_NOOP("Cities", "Passer-by")},
        {"shelter", QT_TRANSLATE_NOOP("Cities", "Shelter")},
        {"settle", QT_TRANSLATE_NOOP("Cities", "Debts repaid")},
        {"join", QT_TRANSLATE_NOOP("Cities", "Latecomer")},
        {"leave", QT_TRANSLATE_NOOP("Cities", "Departure")},
        {"count", QT_TRANSLATE_NOOP("Cities", "Count")},
        {"amount", QT_TRANSLATE_NOOP("Cities", "Amount")},
        {"account", QT_TRANSLATE_NOOP("Cities", "Account")},
        {"memo", QT_TRANSLATE_NOOP("Cities", "What for (optional)")},
        {"unpaid", QT_TRANSLATE_NOOP("Cities", "Can’t pay")},
        {"force", QT_TRANSLATE_NOOP("Cities", "Called by the facilitator")},
        {"policy", QT_TRANSLATE_NOOP("Cities", "Card")},
        {"policies", QT_TRANSLATE_NOOP("Cities", "Cards")},
        {"contributions", QT_TRANSLATE_NOOP("Cities", "Contribution")},
        {"die", QT_TRANSLATE_NOOP("Cities", "Die")},
        {"beggar", QT_TRANSLATE_NOOP("Cities", "Beggar")},
        {"city", QT_TRANSLATE_NOOP("Cities", "City")},
        {"colour", QT_TRANSLATE_NOOP("Cities", "Colour")},
        {"blue", QT_TRANSLATE_NOOP("Cities", "Blue")},
        {"red", QT_TRANSLATE_NOOP("Cities", "Red")},
        {"bank", QT_TRANSLATE_NOOP("Cities", "Bank")},
        {"laps", QT_TRANSLATE_NOOP("Cities", "Laps to end the game")},
        {"minutes", QT_TRANSLATE_NOOP("Cities", "Minutes")},
        {"council_seconds", QT_TRANSLATE_NOOP("Cities", "Seconds for a council")},
        {"city_funds", QT_TRANSLATE_NOOP("Cities", "Each city starts with")},
        {"paper_money", QT_TRANSLATE_NOOP("Cities", "Citizens hold paper money")},
        {"salaries", QT_TRANSLATE_NOOP("Cities", "Salary")},
        {"taxes", QT_TRANSLATE_NOOP("Cities", "Tax")},
        {"percent", QT_TRANSLATE_NOOP("Cities", "Lower rate, %")},
        {"upper_percent", QT_TRANSLATE_NOOP("Cities", "Upper rate, %")},
        {"upper_from", QT_TRANSLATE_NOOP("Cities", "Upper rate from")},
        {"id", QT_TRANSLATE_NOOP("Cities", "Identifier")},
        {"text", QT_TRANSLATE_NOOP("Cities", "What it says")},
        {"price", QT_TRANSLATE_NOOP("Cities", "Price")},
        {"effect", QT_TRANSLATE_NOOP("Cities", "Effect on the whole city, if any")},
        {"benefit", QT_TRANSLATE_NOOP("Cities", "Benefit")},
        {"welfare", QT_TRANSLATE_NOOP("Cities", "Unemployment benefit")},
        {"recycling", QT_TRANSLATE_NOOP("Cities", "Recycling")},
        {"park", QT_TRANSLATE_NOOP("Cities", "Park")},
        {"preferences", QT_TRANSLATE_NOOP("Cities", "The bankers, alone or in pairs")},
        {"banker_title", QT_TRANSLATE_NOOP("Cities", "Their title, if not “Banker”")},
        {"banker_a", QT_TRANSLATE_NOOP("Cities", "For Equaland")},
        {"banker_b", QT_TRANSLATE_NOOP("Cities", "For Egoland")},
        {"banker_game", QT_TRANSLATE_NOOP("Cities", "For the bank")},
    };
    if (City city{}; !cityNames().read(key, city))
        return cityText(city);
    return labels.contains(key) ? Tr::tr(labels[key]) : QString();
}

} // namespace croupier::cities
