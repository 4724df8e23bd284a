#include "app/seats/admission.h"

#include "app/game/narrator.h"
#include "app/game/refusals.h"
#include "app/parts/texts.h"
#include "app/seats/echoes.h"
#include "app/seats/naming.h"
#include "app/seats/own_entries.h"
#include "app/table/preview.h"
#include "app/wording/formats.h"

namespace croupier::seats {
namespace {

QString movedOn() {
    return Tr::tr("The game has moved on since your screen showed this.");
}

// Sending it again agrees to what `now` tells.
Rebuff overtaken(const Session& session, const QString& now) {
    return {movedOn() + u' ' + now, QJsonObject{{"agreed", session.size()}}};
}

QString worded(const Refusal& refusal, const Session& session) {
    return wording::refusal(refusal, &moduleOf(session), &session);
}

Rebuff notTheirs(const Session& session, const Submission& submission) {
    if (submission.seen != session.size())
        return {movedOn()};
    return {Tr::tr("Your seat cannot do that. Ask the host."), std::nullopt};
}

Rebuff echoing(const Session& session, const QList<int>& echoes) {
    const Narrator narrator(session);
    QStringList lines;
    for (const int number : echoes) {
        const LogLine line = narrator.line(number);
        lines.append(wording::labelled(line.role.isEmpty() ? Tr::tr("The host") : line.role, line.text));
    }
    return {lines.join(u'\n'), QJsonObject{{"compared", session.size()}}, true};
}

// A game that was restored from a backup may be shorter than the phone knew it.
bool isPast(const Session& session, int count) {
    return count >= 0 && count <= session.size();
}

std::optional<Rebuff> checkMove(const Role& role, const Session& session, const Action& action,
                                const Submission& submission) {
    if (!permits(role, session, action))
        return notTheirs(session, submission);
    if (const QList<int> echoes = echoesOf(session, action, submission); !echoes.isEmpty())
        return echoing(session, echoes);
    const Result<PositionPtr> now = session.position().after(action.move, session.size() + 1);
    if (!now)
        return Rebuff{worded(now.error(), session)};
    if (isPast(session, submission.shown())) {
        const Seating& seating = moduleOf(session).seating;
        const Result<PositionPtr> then =
            session.positionAt(submission.shown())->after(action.move, session.size() + 1);
        if (then && seating.meaning(**then) == seating.meaning(**now))
            return {};
    }
    return overtaken(
        session,
        Tr::tr("It would now be: %1").arg(nameOfEntry(role, session, submission.entry, session.size())));
}

// Whether the entry that it corrects is still the one that the phone showed.
std::optional<Rebuff> checkTarget(const Role& role, const Session& session, const Action& correction,
                                  const Submission& submission) {
    const int target = correction.target();
    if (!isPast(session, submission.shown()))
        return Rebuff{movedOn(), std::nullopt};
    if (!session.stands(target))
        return Rebuff{Tr::tr("That entry has been taken back already."), std::nullopt};
    if (!(keepsBooks(role, session) ? owns(role, session, target) : permits(role, session, correction)))
        return notTheirs(session, submission);
    if (changedSince(session, submission.shown()).contains(target))
        return overtaken(session,
                         Tr::tr("That entry now reads: %1").arg(Narrator(session).line(target).text));
    return {};
}

std::optional<Rebuff> checkCorrection(const Role& role, const Session& session, const Action& correction,
                                      const Submission& submission) {
    if (std::optional<Rebuff> rebuff = checkTarget(role, session, correction, submission))
        return rebuff;
    if (!keepsBooks(role, session))
        return {};
    if (const auto problem = whyOnlyTheHost(role, session, correction,
                                            previewOf(session, writeAction(correction, session.rules()))))
        return Rebuff{.reason = *problem,
                      .retry = std::nullopt,
                      .opens = {.sheet = Ask::Sheet::Entry,
                                .number = correction.target(),
                                .retract = correction.kind == Action::Kind::Retract}};
    return {};
}

Result<Action, Rebuff> actionOf(const Role& role, const Session& session, const Submission& submission) {
    if (submission.id.isEmpty() || submission.id.size() > limits::idLength)
        return Rebuff{Tr::tr("An entry needs an id of at most %1 characters.").arg(limits::idLength),
                      std::nullopt};
    Result<Action> action =
        readAction(moduleOf(session).seating.completed(role, submission.entry), session.rules());
    if (!action)
        return Rebuff{worded(action.error(), session), std::nullopt};
    if (action->kind != Action::Kind::Play && action->kind != Action::Kind::Retract &&
        action->kind != Action::Kind::Amend)
        return notTheirs(session, submission);
    action->id = submission.id;
    action->role = role.id();
    return std::move(*action);
}

} // namespace

bool alreadyEntered(const Role& role, const Session& session, const QString& id) {
    for (int number = session.size(); number > 0 && !id.isEmpty(); --number)
        if (const Action& action = session.at(number).action; action.id == id && action.role == role.id())
            return true;
    return false;
}

std::optional<QString> whyOnlyTheHost(const Role& role, const Session& session, const Action& correction,
                                      const Preview& preview) {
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
    bool depended = objection || preview.objection || !preview.together.isEmpty();
    for (int later = 1; !depended && later <= session.size(); ++later)
        depended =
            session.stands(later) && session.shownNumber(later) > session.shownNumber(target) &&
            !owns(role, session, later) &&
            seating.meaning(session.positionAfter(later)) != seating.meaning(corrected.positionAfter(later));
    if (depended)
        return Tr::tr("A later entry depends on this one. Ask the host to correct it.");
    return {};
}

Result<QJsonObject, Rebuff> admit(const Role& role, const Session& session, const Submission& submission) {
    const Result<Action, Rebuff> action = actionOf(role, session, submission);
    if (!action)
        return action.error();
    if (const std::optional<Rebuff> rebuff = action->corrects()
                                                 ? checkCorrection(role, session, *action, submission)
                                                 : checkMove(role, session, *action, submission))
        return *rebuff;
    return writeAction(*action, session.rules());
}

Result<Action, Rebuff> admitRequest(const Role& role, const Session& session, const Submission& submission) {
    const Result<Action, Rebuff> action = actionOf(role, session, submission);
    if (!action)
        return action.error();
    if (!action->corrects() || !keepsBooks(role, session))
        return notTheirs(session, submission);
    if (const std::optional<Rebuff> rebuff = checkTarget(role, session, *action, submission))
        return *rebuff;
    // It becomes the host's entry, and carries nothing else that the page put in it.
    return Action{.kind = action->kind, .changes = action->changes};
}

} // namespace croupier::seats
