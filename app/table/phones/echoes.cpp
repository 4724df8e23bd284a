#include "app/table/phones/echoes.h"

#include "app/interfaces/game_module.h"

namespace croupier::phones {
namespace {

// A page starts its ids with a mark of its own, and a full stop.
QString deviceOf(const Action& action) {
    return action.role + u' ' + action.id.section(u'.', 0, -2);
}

} // namespace

QList<int> changedSince(const Session& session, int count) {
    QList<int> changed;
    for (int number = count + 1; number <= session.size(); ++number)
        changed.append(number);
    const auto isMove = [&](int number) { return session.at(number).action.kind == Action::Kind::Play; };
    if (std::ranges::all_of(changed, isMove))
        return changed;
    changed.clear();
    const Session then = session.prefix(count);
    for (const int number : session.standingMoves())
        if (!then.stands(number) || then.at(number).version != session.at(number).version)
            changed.append(number);
    return changed;
}

QList<int> echoesOf(const Session& session, const Action& move, const Submission& submission) {
    const GameRoles& roles = moduleOf(session).roles;
    const QJsonObject entry = session.rules().write(move.move);
    const auto elsewhere = [&](int number) {
        return deviceOf(session.at(session.at(number).version).action) != deviceOf(move);
    };
    const int known = std::clamp(submission.compared.value_or(submission.seen), 0, session.size());
    QList<int> echoes = changedSince(session, known);
    // A device's taps are separate events, except that somebody who was refused may have tapped afresh.
    if (submission.attempt == 0)
        echoes.removeIf(std::not_fn(elsewhere));
    if (!submission.compared && roles.seenByMany(entry)) {
        for (int number = known; number > 0; --number) {
            const std::optional<qint64> at = session.at(number).action.at;
            if (!at || *at < submission.begun - echoSeconds * 1000LL)
                break;
            if (session.stands(number) && elsewhere(number) && !echoes.contains(number))
                echoes.append(number);
        }
    }
    const QJsonArray gist = roles.gist(entry);
    echoes.removeIf(
        [&](int number) { return roles.gist(session.rules().write(session.currentMove(number))) != gist; });
    std::ranges::sort(echoes);
    return echoes;
}

} // namespace croupier::phones
