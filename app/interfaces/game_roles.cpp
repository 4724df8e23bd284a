#include "app/interfaces/game_roles.h"

#include "app/ground/parts/texts.h"
#include "app/interfaces/game_module.h"

namespace croupier::phones {

Button buttonFor(const Offer& offer, const QString& style) {
    QStringList takes;
    for (const Blank& blank : offer.blanks)
        takes.append(blank.path);
    return {.name = offer.name,
            .text = offer.text,
            .caption = offer.caption,
            .style = style,
            .entry = offer.entry,
            .takes = takes,
            .live = offer.live,
            .shown = offer.shown};
}

Button opener(const Offer& offer, const Ask& sheet, const QString& style) {
    return {.name = offer.name,
            .text = offer.text,
            .caption = offer.caption,
            .style = style,
            .opens = sheet,
            .live = offer.live,
            .shown = offer.shown};
}

void askAbout(const Offer& offer, const Ask& back, Screen& screen) {
    const Blank blank = offer.next();
    const Consent& consent = offer.consent;
    Button confirm = buttonFor(offer, offer.complete() ? "alarm" : "brass");
    confirm.name = "confirm";
    confirm.text = offer.complete() ? consent.yes : Tr::tr("Save");
    confirm.caption.clear();
    Parts choices;
    for (const Pick& pick : blank.choices)
        choices.append(button({.name = QString("pick-%1").arg(pick.key),
                               .text = pick.name,
                               .entry = offer.given(pick.value).entry}));
    screen.sheetTitle = offer.complete() ? consent.question : blank.question;
    if (offer.complete())
        screen.sheet = {
            phrase("", consent.warning),
            box("even", {button({.name = "cancel", .text = consent.no, .opens = back}), button(confirm)})};
    else
        screen.sheet = choices.isEmpty() ? Parts{keypad(blank.path, blank.most), button(confirm)}
                                         : Parts{box("pairs", choices)};
}

bool keepsBooks(const Role& role, const Session& session) {
    return role == Role::scorer() || moduleOf(session).roles.keepsBooks(role, session);
}

bool owns(const Role& role, const Session& session, int number) {
    return keepsBooks(role, session) && session.stands(number) &&
           (role == Role::scorer() || session.at(number).action.role == role.id());
}

bool permits(const Role& role, const Session& session, const Action& action) {
    if (role == Role::host() || role == Role::display())
        return role == Role::host();
    switch (action.kind) {
    case Action::Kind::Undo:
    case Action::Kind::Redo:
    case Action::Kind::Correct:
    case Action::Kind::Insert:
        return false;
    case Action::Kind::Retract:
        return owns(role, session, action.target());
    case Action::Kind::Amend:
        if (keepsBooks(role, session) && !owns(role, session, action.target()))
            return false;
        break;
    case Action::Kind::Play:
        break;
    }
    return role == Role::scorer() || moduleOf(session).roles.grants(role, session, action);
}

QString GameRoles::reportName() const {
    return Tr::tr("Charts");
}

QList<Role> rolesOf(const Session& session) {
    QList<Role> roles = QList<Role>{Role::display()} + moduleOf(session).roles.officials();
    for (qsizetype index = 0, players = session.position().scores().size(); index < players; ++index)
        roles.append(Role::of(Seat::at(index)));
    return roles << Role::scorer();
}

QString nameOf(const Role& role, const Session& session) {
    if (role.player)
        return namesOf(session)[role.player];
    const GameRoles& roles = moduleOf(session).roles;
    if (roles.officials().contains(role))
        return roles.title(role, session.header().preferences);
    if (role == Role::scorer())
        return Tr::tr("Scorer");
    return role == Role::display() ? Tr::tr("Display") : role.kind;
}

} // namespace croupier::phones
