#include "app/seats/requests.h"

#include "app/game/narrator.h"
#include "app/parts/texts.h"
#include "app/table/preview.h"

namespace croupier::seats {

Failure Requests::take(const Role& role, const Submission& submission) {
    const Session& session = m_game.session();
    if (m_latestIds.value(role.id()) == submission.id)
        return {};
    const Result<Action> action = readAction(submission.entry, session.rules());
    if (!action)
        return m_game.word(action.error());
    if (action->changes.size() != 1 || !owns(role, session, action->target()))
        return Tr::tr("Your seat cannot do that. Ask the host.");
    m_latestIds.insert(role.id(), submission.id);
    forgetRefusal(role);
    m_asked.removeIf([&](const Asked& asked) { return asked.role == role; });
    // Rewritten, so that it is the host's entry, and carries nothing else that the page put in it.
    m_asked.append({role, writeAction({.kind = action->kind, .changes = action->changes}, session.rules()),
                    action->target(), session.at(action->target()).version});
    return {};
}

QList<Requests::Asked> Requests::waiting() const {
    const Session& session = m_game.session();
    QList<Asked> open = m_asked;
    open.removeIf([&](const Asked& asked) {
        return !session.stands(asked.target) || session.at(asked.target).version != asked.version;
    });
    return open;
}

CorrectionRequest Requests::first() const {
    const Asked asked = waiting().value(0);
    if (asked.target == 0)
        return {};
    const Session& session = m_game.session();
    const Preview preview = previewOf(session, asked.entry);
    const bool possible = !preview.entry.isEmpty();
    QStringList changes;
    for (const Difference& difference : preview.differences)
        changes.append(difference.text());
    return {
        asked.target,
        (asked.entry.contains("with") ? Tr::tr("%1 asks to correct: %2") : Tr::tr("%1 asks to take back: %2"))
            .arg(nameOf(asked.role, session), Narrator(session).line(asked.target).text),
        possible ? changes.join(u'\n') : m_game.word(*preview.objection),
        {.shown = true, .live = possible, .entry = preview.entry}};
}

void Requests::refuseFirst() {
    forgetSettled();
    if (!m_asked.isEmpty())
        m_refused.insert(m_asked.takeFirst().role.id());
}

Appeal Requests::appealOf(const Role& role) const {
    if (std::ranges::any_of(waiting(), [&](const Asked& asked) { return asked.role == role; }))
        return Appeal::Waiting;
    return m_refused.contains(role.id()) ? Appeal::Refused : Appeal::Possible;
}

} // namespace croupier::seats
