#include "app/table/preview.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "core/session/retelling.h"

namespace croupier {
namespace {

Difference changeRow(const QString& label, const QString& before, const QString& after) {
    const auto shown = [](const QString& value) { return value.isEmpty() ? QString("—") : value; };
    return {label, shown(before), shown(after)};
}

QList<Difference> differences(const QList<Fact>& before, QList<Fact> after) {
    QList<Difference> rows;
    for (const Fact& fact : before) {
        const auto same = std::find_if(after.begin(), after.end(),
                                       [&](const Fact& other) { return other.label == fact.label; });
        const QString value = same == after.end() ? QString() : same->value;
        if (same != after.end())
            after.erase(same);
        if (value != fact.value)
            rows.append(changeRow(fact.label, fact.value, value));
    }
    for (const Fact& fact : std::as_const(after))
        rows.append(changeRow(fact.label, {}, fact.value));
    return rows;
}

// Entries go by the numbers that the log shows now.
Difference editRow(const Session& session, const Told& told, bool alone) {
    using wording::Tr;
    const int shown = session.shownNumber(told.edit.entry);
    const QString after = told.position ? moduleOf(session).story.sentence(
                                              *told.position, {playerNames(session.header(), *told.position)})
                                        : Tr::tr("taken back");
    if (told.edit.before)
        return changeRow(Tr::tr("Added before entry %1").arg(shown), Tr::tr("missed"), after);
    return changeRow(alone ? Tr::tr("Log") : Tr::tr("Entry %1").arg(shown),
                     Narrator(session).line(told.edit.entry).text, after);
}

// Tries the actions, and adds what comes of them.
Preview tried(const Session& session, const QList<Action>& actions, Preview preview) {
    Session trial = session;
    for (const Action& action : actions) {
        if (const Objection objection = trial.append(action))
            return {objection};
        preview.entries.append(writeAction(action, session.rules()));
    }
    if (actions.size() == 1)
        preview.entry = preview.entries.first();
    preview.differences += differences(Narrator(session).facts(), Narrator(trial).facts());
    return preview;
}

Preview retold(const Session& session, const Edit& wanted, const QList<int>& answers) {
    const Retelling told = retell(session, moduleOf(session).corrections.hindsight(), wanted, answers);
    Preview preview{told.objection};
    for (const Question& question : told.questions)
        preview.questions.append(queryFor(session, question, static_cast<int>(preview.questions.size())));
    if (told.objection)
        return preview;
    const QList<Action> actions = actionsFor(session, told.edits);
    const bool alone = told.edits.size() == 1;
    if (!alone)
        preview.together = actions.last().changes;
    for (const Told& each : told.edits)
        if (!alone || each.position)
            preview.differences.append(editRow(session, each, alone));
    if (told.pastTheEnd > 0)
        preview.note =
            wording::Tr::tr("The game now ends sooner. The %n entries after its end are taken back.", nullptr,
                            told.pastTheEnd);
    return tried(session, actions, preview);
}

} // namespace

Preview previewOf(const Session& session, const QJsonObject& entry, const QList<int>& answers) {
    const Result<Action> action = readAction(entry, session.rules());
    if (!action)
        return {action.error()};
    if (action->changes.size() == 1 && session.stands(action->target()))
        return retold(session, {action->target(), action->changes.first().with}, answers);
    if (!session.stands(action->before))
        return tried(session, {*action}, {});
    const Result<Move> missed = session.rules().read(entry["with"].toObject());
    return missed ? retold(session, {action->before, *missed, true}, answers) : Preview{missed.error()};
}

} // namespace croupier
