#include "app/seats/seating.h"

#include "app/seats/admission.h"
#include "app/seats/texts.h"

namespace croupier::seats {
namespace {

Result<Action> actionFor(const Sitting& sitting, const QJsonObject& entry) {
    const Session& session = sitting.moment.session;
    return readAction(moduleOf(session).seating().completed(sitting.role, entry), session.rules());
}

} // namespace

const QJsonObject& Moment::view() const {
    return once("view",
                [this] { return moduleOf(session).view(session.position(), names, preferencesOf(session)); });
}

bool Sitting::may(const QJsonObject& entry) const {
    const Result<Action> action = actionFor(*this, entry);
    return action && permits(role, moment.session, *action);
}

bool Sitting::can(const QJsonObject& entry) const {
    const Result<Action> action = actionFor(*this, entry);
    return action && permits(role, moment.session, *action) &&
           (action->corrects() || position().after(action->move, moment.session.size() + 1));
}

Part Sitting::offer(Button offered) const {
    if (!may(offered.entry))
        return {};
    offered.live = offered.live && can(offered.entry);
    return button(offered);
}

QString Seating::reportName() const {
    return Tr::tr("Charts");
}

QList<Role> rolesOf(const Session& session) {
    QList<Role> roles = QList<Role>{Role::display()} + moduleOf(session).seating().officials();
    for (qsizetype index = 0, players = session.position().scores().size(); index < players; ++index)
        roles.append(Role::of(Seat::at(index)));
    return roles;
}

QString nameOf(const Role& role, const Session& session) {
    if (role.player)
        return namesOf(session)[role.player];
    const Seating& seating = moduleOf(session).seating();
    if (seating.officials().contains(role))
        return seating.title(role, session.header().preferences);
    return role == Role::display() ? Tr::tr("Display") : role.kind;
}

} // namespace croupier::seats
