#include "app/seats/admission.h"

#include "app/game/refusals.h"
#include "app/parts/texts.h"

namespace croupier::seats {
namespace {

bool alreadyEntered(const Role& role, const Session& session, const QString& id) {
    for (int number = session.size(); number > 0; --number)
        if (const Action& action = session.at(number).action; action.id == id && action.role == role.id())
            return true;
    return false;
}

// Two bankers, or a banker and the host, saw the same pawn pass.
bool enteredMeanwhile(const Session& session, const Move& move, int seen) {
    const QJsonObject written = session.rules().write(move);
    for (int number = seen + 1; number <= session.size(); ++number)
        if (session.stands(number) && session.rules().write(session.currentMove(number)) == written)
            return true;
    return false;
}

QString overtaken() {
    return Tr::tr("The game has moved on since your screen showed this. Nothing was entered: look again.");
}

QString worded(const Refusal& refusal, const Session& session) {
    return wording::refusal(refusal, &moduleOf(session), &session);
}

std::optional<QString> checkMove(const Session& session, const Move& move, int seen) {
    if (enteredMeanwhile(session, move, seen))
        return Tr::tr("This has just been entered, so it was not counted twice.");
    const Result<PositionPtr> now = session.position().after(move, session.size() + 1);
    if (!now)
        return worded(now.error(), session);
    const Result<PositionPtr> then = session.positionAt(seen)->after(move, session.size() + 1);
    const Seating& seating = moduleOf(session).seating;
    if (!then || seating.meaning(**then) != seating.meaning(**now))
        return overtaken();
    return {};
}

// A page starts its ids with a mark of its own, and a full stop.
QString deviceOf(const Action& action) {
    return action.role + u' ' + action.id.section(u'.', 0, -2);
}

} // namespace

std::optional<QString> whyOnlyTheHost(const Role& role, const Session& session, const Action& correction) {
    const int target = correction.target();
    if (!permits(role, session, correction))
        return Tr::tr("Your seat cannot do that. Ask the host.");
    if (session.at(session.at(target).version).action.role != role.id())
        return Tr::tr("The host has corrected this entry. Ask the host to change it.");
    if (session.position().finished() && !session.positionAfter(target).finished())
        return Tr::tr("The game has ended since. Ask the host to correct it.");
    Session corrected = session;
    const Objection objection = corrected.append(correction);
    if (objection && !objection->is(Fault::LaterEntryRefused))
        return worded(*objection, session);
    const Seating& seating = moduleOf(session).seating;
    bool depended = objection.has_value();
    for (int later = target + 1; !depended && later <= session.size(); ++later)
        depended =
            session.stands(later) && !owns(role, session, later) &&
            seating.meaning(session.positionAfter(later)) != seating.meaning(corrected.positionAfter(later));
    if (depended)
        return Tr::tr("A later entry depends on this one. Ask the host to correct it.");
    return {};
}

int echoed(const Session& session, const QJsonObject& admitted, qint64 played) {
    const Seating& seating = moduleOf(session).seating;
    const QJsonArray gist = seating.gist(admitted);
    const QString device = deviceOf(*readAction(admitted, session.rules()));
    for (int number = session.size(); !gist.isEmpty() && number > 0; --number) {
        const Action& earlier = session.at(number).action;
        if (!earlier.at || played - *earlier.at > echoSeconds * 1000LL)
            break;
        if (session.stands(number) && deviceOf(earlier) != device &&
            seating.gist(session.rules().write(session.currentMove(number))) == gist)
            return number;
    }
    return 0;
}

Result<std::optional<QJsonObject>, QString> admit(const Role& role, const Session& session,
                                                  const Submission& submission) {
    if (submission.id.isEmpty() || submission.id.size() > limits::idLength)
        return Tr::tr("An entry needs an id of at most %1 characters.").arg(limits::idLength);
    if (alreadyEntered(role, session, submission.id))
        return std::optional<QJsonObject>();
    if (submission.seen < 0 || submission.seen > session.size())
        return overtaken();

    Result<Action> action =
        readAction(moduleOf(session).seating.completed(role, submission.entry), session.rules());
    if (!action)
        return worded(action.error(), session);
    if (!permits(role, session, *action))
        return submission.seen == session.size() ? Tr::tr("Your seat cannot do that. Ask the host.")
                                                 : overtaken();
    std::optional<QString> problem;
    if (action->kind == Action::Kind::Play)
        problem = checkMove(session, action->move, submission.seen);
    else if (role.official())
        problem = whyOnlyTheHost(role, session, *action);
    if (problem)
        return *problem;
    action->id = submission.id;
    action->role = role.id();
    return std::optional(writeAction(*action, session.rules()));
}

} // namespace croupier::seats
