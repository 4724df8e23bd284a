#include "app/table/phones/requests.h"

#include "app/ground/parts/texts.h"
#include "app/interfaces/narrator.h"
#include "app/table/preview.h"

namespace croupier::phones {
namespace {

// The log says it, so an accepted correction and its answer cannot be stored one without the other.
shares::Answer answerIn(const Session& session, const shares::Request& request) {
    using shares::Answer;
    const int target = request.entry["entry"].toInt();
    if (!session.stands(target))
        return request.entry.contains("with") ? Answer::Overtaken : Answer::Accepted;
    if (request.entry["with"] == QJsonValue(session.rules().write(session.currentMove(target))))
        return Answer::Accepted;
    return session.at(target).version == request.version ? Answer::Waiting : Answer::Overtaken;
}

} // namespace

bool Requests::add(const Role& role, const QString& id, const Action& correction) {
    if (std::ranges::count(m_waiting, role.id(), &shares::Request::role) >= mostPerRole)
        return false;
    const Session& session = m_game.session();
    shares::ask(
        m_database, m_game.key(),
        {role.id(), id, writeAction(correction, session.rules()), session.at(correction.target()).version});
    return true;
}

void Requests::refresh() {
    const auto settled = [this](const shares::Request& request) {
        return answerIn(m_game.session(), request) != shares::Answer::Waiting;
    };
    // Before anything can fail.
    m_waiting.removeIf(settled);
    const QList<shares::Request> stored = shares::waiting(m_database, m_game.key());
    m_waiting = stored;
    m_waiting.removeIf(settled);
    for (const shares::Request& request : stored)
        if (settled(request))
            shares::answer(m_database, m_game.key(), request, answerIn(m_game.session(), request));
}

void Requests::turnDownFirst() {
    if (any())
        shares::answer(m_database, m_game.key(), m_waiting.first(), shares::Answer::TurnedDown);
}

std::optional<shares::Answer> Requests::answerTo(const Role& role, const QString& id) const {
    const auto isIt = [&](const shares::Request& each) { return each.role == role.id() && each.id == id; };
    return std::ranges::any_of(m_waiting, isIt) ? shares::Answer::Waiting
                                                : shares::answerTo(m_database, m_game.key(), role.id(), id);
}

CorrectionRequest Requests::first() const {
    if (!any())
        return {};
    const shares::Request& asked = m_waiting.first();
    const int target = asked.entry["entry"].toInt();
    const Session& session = m_game.session();
    const Preview preview = previewOf(session, asked.entry);
    const bool possible = !preview.entry.isEmpty();
    QStringList changes;
    for (const Difference& difference : preview.differences)
        changes.append(difference.text());
    return {
        target,
        static_cast<int>(m_waiting.size()),
        (asked.entry.contains("with") ? Tr::tr("%1 asks to correct: %2") : Tr::tr("%1 asks to take back: %2"))
            .arg(nameOf(Role::fromId(asked.role), session), Narrator(session).line(target).text),
        possible ? changes.join(u'\n') : m_game.word(*preview.objection),
        {.shown = true, .live = possible, .entry = preview.entry}};
}

} // namespace croupier::phones
