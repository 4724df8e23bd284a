#include "app/table/phones/admission.h"

#include "app/ground/parts/texts.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "app/table/phones/echoes.h"
#include "app/table/phones/naming.h"
#include "app/table/phones/own_entries.h"
#include "app/table/phones/scorer.h"
#include "app/table/preview.h"

namespace croupier::phones {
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
    return {Tr::tr("Your role cannot do that. Ask the host."), std::nullopt};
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
        const GameRoles& roles = moduleOf(session).roles;
        const Result<PositionPtr> then =
            session.positionAt(submission.shown())->after(action.move, session.size() + 1);
        if (then && roles.meaning(**then) == roles.meaning(**now))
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
        readAction(moduleOf(session).roles.completed(role, submission.entry), session.rules());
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
        return Tr::tr("Your role cannot do that. Ask the host.");
    if (role == Role::scorer() && session.at(target).action.role != role.id() &&
        !session.header().inClass.classId.isEmpty() && session.position().finished())
        return Tr::tr("The game has ended since. Ask the host to correct it.");
    if (role == Role::scorer() && !preview.entry.isEmpty())
        return {};
    if (role != Role::scorer() && session.at(session.at(target).version).action.role != role.id())
        return Tr::tr("The host has corrected this entry. Ask the host to change it.");
    if (role != Role::scorer() && session.position().finished() && !session.positionAfter(target).finished())
        return Tr::tr("The game has ended since. Ask the host to correct it.");
    Session corrected = session;
    const Objection objection = corrected.append(correction);
    if (objection && !objection->is(Fault::LaterEntryRefused))
        return worded(*objection, session);
    const GameRoles& roles = moduleOf(session).roles;
    bool depended = role == Role::scorer() || objection || preview.objection || !preview.together.isEmpty();
    for (int later = 1; !depended && later <= session.size(); ++later)
        depended =
            session.stands(later) && session.shownNumber(later) > session.shownNumber(target) &&
            !owns(role, session, later) &&
            roles.meaning(session.positionAfter(later)) != roles.meaning(corrected.positionAfter(later));
    if (depended)
        return Tr::tr("A later entry depends on this one. Ask the host to correct it.");
    return {};
}

Result<QJsonObject, Rebuff> admit(const Role& role, const Session& session, const Submission& submission) {
    const auto signedBy = [&](QJsonObject entry) {
        entry.insert("id", submission.id.left(limits::idLength));
        entry.insert("seat", role.id());
        return entry;
    };
    if (role == Role::scorer() && isForeignResult(session, submission.entry))
        return signedBy(submission.entry);
    const Result<Action, Rebuff> action = actionOf(role, session, submission);
    if (!action)
        return action.error();
    if (const std::optional<Rebuff> rebuff = action->corrects()
                                                 ? checkCorrection(role, session, *action, submission)
                                                 : checkMove(role, session, *action, submission))
        return *rebuff;
    const QJsonObject entry = writeAction(*action, session.rules());
    // With whatever has to follow from it, as on the host.
    return role == Role::scorer() && action->corrects() ? signedBy(previewOf(session, entry).entry) : entry;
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

} // namespace croupier::phones
