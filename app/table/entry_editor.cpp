#include "app/table/entry_editor.h"

#include "app/game/narrator.h"
#include "app/game/refusals.h"
#include "app/wording/formats.h"

namespace croupier {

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
    return {.entry = together() > 0 ? m_preview.entry : pending()};
}

void EntryEditor::preview() {
    const bool touched = m_number == 0 || m_retracting || m_form.value() != m_original;
    m_preview = touched ? previewOf(m_game.session(), pending()) : Preview();
    const Objection& objection = m_preview.objection;
    m_ready = touched && !objection;
    // A form that is still being filled in is no mistake.
    m_problem = objection && (m_number != 0 || !objection->is(Fault::MissingField)) ? m_game.word(*objection)
                                                                                    : QString();
    m_obstacle = objection && objection->is(Fault::LaterEntryRefused) ? objection->entry : 0;
    emit changed();
}

} // namespace croupier
