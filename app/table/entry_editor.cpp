#include "app/table/entry_editor.h"

#include "app/game/narrator.h"
#include "app/game/refusals.h"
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

} // namespace

EntryEditor::EntryEditor(const OpenGame& game) : m_game(game), m_form(game.game()) {
    connect(&m_form, &Form::changed, this, &EntryEditor::preview);
}

void EntryEditor::correct(int number, const QString& field) {
    const Session& session = m_game.session();
    if (!session.stands(number))
        return;
    const Narrator narrator(session);
    m_title =
        wording::Tr::tr("Entry %1").arg(session.shownNumber(number)) + " · " + narrator.shortName(number);
    m_sentence = narrator.line(number).text;
    open(number, session.rules().write(session.currentMove(number)));
    emit m_form.focusWanted(field);
}

void EntryEditor::compose(const Offer& offer) {
    QJsonObject entry = offer.skipped().entry;
    const QString id = entry["do"].toString();
    const Shape shape = m_game.session().rules().entryShapes().value(id);
    for (const Shape& field : shape.children)
        if (field.kind == Shape::Kind::Whole && !field.optional && !entry.contains(field.key))
            entry.insert(field.key, std::clamp<qint64>(field.step, field.min, field.max));
    m_title = wording::label(&m_game.game(), id);
    m_sentence.clear();
    open(0, entry);
    if (!shape.children.empty() && shape.children.front().kind == Shape::Kind::Text)
        emit m_form.focusWanted(shape.children.front().key);
}

void EntryEditor::adjustInstead() {
    const Session& session = m_game.session();
    const Position& done = session.positionAfter(m_number);
    const Position& before = session.positionBeforeMove(m_number);
    QJsonObject draft;
    if (m_retracting)
        draft = m_game.game().corrections.adjustment(done, before);
    else if (const Result<Move> move = session.rules().read(pending().value("with").toObject()))
        if (const Result<PositionPtr> meant = before.after(*move, m_number))
            draft = m_game.game().corrections.adjustment(done, **meant);
    draft.insert("do", "adjust");
    draft.insert("reason", wording::Tr::tr("to put entry %1 right").arg(session.shownNumber(m_number)));
    compose({.entry = draft});
}

void EntryEditor::open(int number, const QJsonObject& entry) {
    const Shape shape = m_game.game().corrections.entryForm(
        m_game.session().rules().entryShapes().value(entry["do"].toString()), m_game.session().position());
    m_number = number;
    m_original = entry;
    m_retracting = number != 0 && shape.children.empty();
    m_form.reset(shape, entry, namesOf(m_game.session()));
    emit opened();
}

void EntryEditor::setRetracting(bool retracting) {
    m_retracting = retracting;
    preview();
}

QJsonObject EntryEditor::pending() const {
    if (m_number == 0)
        return m_form.value();
    if (m_retracting)
        return {{"do", "retract"}, {"entry", m_number}};
    return {{"do", "amend"},
            {"entry", m_number},
            {"with", m_game.game().corrections.corrected(m_original, m_form.value())}};
}

Offer EntryEditor::offer() const {
    return {.entry = together() > 0 ? writeAction(m_together, m_game.session().rules()) : pending()};
}

void EntryEditor::preview() {
    m_changes.clear();
    m_problem.clear();
    m_together.changes.clear();
    m_ready = false;
    m_obstacle = 0;
    if (m_number == 0 || m_retracting || m_form.value() != m_original) {
        Session trial = m_game.session();
        const Objection objection = trial.append(pending());
        m_ready = !objection;
        // A form that is still being filled in is no mistake.
        if (objection && (m_number != 0 || !objection->is(Fault::MissingField)))
            m_problem = m_game.word(*objection);
        if (objection && objection->is(Fault::LaterEntryRefused))
            m_obstacle = objection->entry;
        if (const Result<Action> alone = readAction(pending(), trial.rules());
            objection && alone && trial.stands(m_number))
            m_together.changes = withConsequences(trial, alone->changes.first());
        if (together() > 0 && trial.append(m_together))
            m_together.changes.clear();
        if (m_ready || together() > 0)
            listChanges(trial);
    }
    emit changed();
}

void EntryEditor::listChanges(const Session& trial) {
    const Narrator before(m_game.session());
    const Narrator after(trial);
    for (const Change& change : trial.at(trial.size()).action.changes) {
        const bool amends = change.with.has_value();
        const QString label = together() > 0
                                  ? wording::Tr::tr("Entry %1").arg(trial.shownNumber(change.target))
                                  : wording::Tr::tr("Log");
        if (amends || together() > 0)
            m_changes.append(
                changeRow(label, before.line(change.target).text,
                          amends ? after.line(change.target).text : wording::Tr::tr("taken back")));
    }
    m_changes += differences(before.facts(), after.facts());
}

} // namespace croupier
