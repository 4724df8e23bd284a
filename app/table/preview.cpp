#include "app/table/preview.h"

#include "app/game/narrator.h"
#include "app/wording/formats.h"
#include "core/session/consequences.h"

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

QList<Difference> differences(const Session& session, const Session& trial, bool several) {
    const Narrator before(session);
    const Narrator after(trial);
    QList<Difference> rows;
    for (const Change& change : trial.at(trial.size()).action.changes) {
        const bool amends = change.with.has_value();
        const QString label = several ? wording::Tr::tr("Entry %1").arg(trial.shownNumber(change.target))
                                      : wording::Tr::tr("Log");
        if (amends || several)
            rows.append(changeRow(label, before.line(change.target).text,
                                  amends ? after.line(change.target).text : wording::Tr::tr("taken back")));
    }
    return rows + differences(before.facts(), after.facts());
}

} // namespace

Preview previewOf(const Session& session, const QJsonObject& entry) {
    Session trial = session;
    const Objection objection = trial.append(entry);
    if (!objection)
        return {.entry = entry, .differences = differences(session, trial, false)};
    const Result<Action> alone = readAction(entry, session.rules());
    if (!alone || !session.stands(alone->target()))
        return {objection};
    const Action all{.kind = Action::Kind::Correct,
                     .changes = withConsequences(session, alone->changes.first())};
    if (!all.corrects() || trial.append(all))
        return {objection};
    return {objection, all.changes, writeAction(all, session.rules()), differences(session, trial, true)};
}

} // namespace croupier
