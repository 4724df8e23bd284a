#include "app/table/entry_editor.h"

#include "app/ground/lists/name_list.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "core/session/record.h"

namespace croupier {

EntryEditor::EntryEditor(const OpenGame& game, Drafts& drafts)
    : m_game(game), m_drafts(drafts), m_form(game.game()) {
    connect(&m_form, &Form::changed, this, [this] {
        m_answers.clear();
        keepWhatIsTyped();
        preview();
    });
}

// The same form, opened again before anything else is entered.
QString EntryEditor::subject() const {
    return QString("%1 %2 %3").arg(m_game.session().size()).arg(m_number).arg(m_original["do"].toString());
}

// The draft is the subject, then each field that was typed in and its text.
void EntryEditor::keepWhatIsTyped() {
    QStringList typed;
    const QJsonObject& value = m_form.value();
    for (const FormField& row : m_form.rows())
        if (row.isText && value.contains(row.path) && row.text != m_original.value(row.path).toString())
            typed << row.path << row.text;
    const bool sameEntry = !m_inserting && value["do"] == m_original.value("do");
    if (sameEntry && (!typed.isEmpty() || m_drafts.of("form").value(0) == subject()))
        m_drafts.keep("form", typed.isEmpty() ? typed : QStringList{subject()} + typed);
}

void EntryEditor::reword() {
    if (m_game.session().stands(m_number) && !m_inserting)
        m_sentence = Narrator(m_game.session()).line(m_number).text;
    m_form.setNames(namesOf(m_game.session()));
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

bool EntryEditor::takeOver(int number, const QJsonObject& with) {
    const Session& session = m_game.session();
    const QJsonObject amend{{"do", "amend"}, {"entry", number}, {"with", with}};
    const Preview preview = previewOf(session, amend);
    if (preview.objection ? !preview.objection->is(Fault::AnswerNeeded) : preview.together.isEmpty())
        return false;
    correct(number);
    fillForm(with);
    return true;
}

QString EntryEditor::outcome() const {
    QStringList lines;
    for (const Difference& difference : m_preview.differences.mid(changes().size()))
        lines.append(difference.text());
    return lines.join(u'\n');
}

void EntryEditor::compose(const Offer& offer) {
    const QJsonObject entry = offer.skipped().entry;
    const QString id = entry["do"].toString();
    const Shape shape = m_game.session().rules().entryShapes().value(id);
    m_title = wording::label(&m_game.game(), id);
    m_sentence.clear();
    open(0, entry);
    if (!shape.children.empty() && shape.children.front().kind == Shape::Kind::Text)
        emit m_form.focusWanted(shape.children.front().key);
}

void EntryEditor::insertBefore() {
    m_inserting = true;
    m_title = wording::Tr::tr("Missed before entry %1").arg(m_game.session().shownNumber(m_number));
    offerKinds();
}

void EntryEditor::offerKinds() {
    if (!m_game.session().stands(m_number))
        return;
    m_retracting = false;
    m_kinds.clear();
    for (const QJsonObject& draft :
         m_game.game().corrections.drafts(m_game.session().positionBeforeMove(m_number)))
        m_kinds.append({.key = static_cast<int>(m_kinds.size()),
                        .name = entryName(m_game.game(), draft["do"].toString()),
                        .value = draft});
    preview();
}

void EntryEditor::pickKind(const Pick& kind) {
    QJsonObject draft = kind.value.toJsonObject();
    const QString id = draft.value("do").toString();
    if (!m_inserting && m_original.contains("player") && !draft.contains("player"))
        draft.insert("player", m_original.value("player"));
    m_sentence = m_inserting ? entryName(m_game.game(), id) : m_sentence;
    if (!m_inserting)
        m_title = wording::Tr::tr("Entry %1").arg(m_game.session().shownNumber(m_number)) + " · " +
                  entryName(m_game.game(), id);
    fillForm(!m_inserting && m_original.value("do") == id ? m_original : draft);
}

void EntryEditor::answer(int question, int answer) {
    m_answers.resize(std::max(0, question), -1);
    m_answers.append(answer);
    preview();
}

std::optional<QJsonObject> EntryEditor::adjustment() const {
    const Session& session = m_game.session();
    const GameCorrections& corrections = m_game.game().corrections;
    if (!session.stands(m_number))
        return {};
    const Position& before = session.positionBeforeMove(m_number);
    const Position& done = m_inserting ? before : session.positionAfter(m_number);
    if (m_retracting)
        return corrections.adjustment(done, before);
    if (const Result<Move> move = session.rules().read(pending().value("with").toObject()))
        if (const Result<PositionPtr> meant = before.after(*move, m_number))
            return corrections.adjustment(done, **meant);
    return QJsonObject();
}

QString EntryEditor::whyNotAdjust() const {
    if (!m_game.game().corrections.mayAdjust(m_game.session().position()))
        return wording::Tr::tr("Not at this point of the game");
    return m_obstacle == 0 || adjustment() ? QString() : wording::Tr::tr("It would not put this right");
}

void EntryEditor::adjustInstead() {
    std::optional<QJsonObject> draft = adjustment();
    if (!draft)
        return;
    draft->insert("do", "adjust");
    draft->insert("reason",
                  wording::Tr::tr("to put entry %1 right").arg(m_game.session().shownNumber(m_number)));
    compose({.entry = *draft});
}

void EntryEditor::open(int number, const QJsonObject& entry) {
    m_number = number;
    m_original = entry;
    m_inserting = m_retracting = false;
    QJsonObject begun = entry;
    const QStringList typed = m_drafts.of("form");
    for (qsizetype index = 1; index + 1 < typed.size() && typed[0] == subject(); index += 2)
        begun.insert(typed[index], typed[index + 1]);
    fillForm(begun);
    if (number != 0 && m_form.rows().isEmpty())
        setRetracting(true);
    emit opened();
}

void EntryEditor::fillForm(QJsonObject draft) {
    const Session& session = m_game.session();
    const Shape shape = m_game.game().corrections.entryForm(
        session.rules().entryShapes().value(draft.value("do").toString()), session.position());
    for (const Shape& field : shape.children)
        if (field.kind == Shape::Kind::Number && !field.optional && !draft.contains(field.key))
            draft.insert(field.key, std::clamp<qint64>(field.step, field.min, field.max));
    m_kinds.clear();
    m_form.reset(shape, draft, namesOf(session));
}

void EntryEditor::setRetracting(bool retracting) {
    m_retracting = retracting;
    m_answers.clear();
    preview();
}

QJsonObject EntryEditor::pending() const {
    // The first of several people stands for them all.
    if (QJsonObject entry = m_form.value(); m_number == 0) {
        if (!newcomer().isEmpty())
            entry.insert("name", lists::namesTyped(newcomer()).first());
        return entry;
    }
    if (m_inserting)
        return {{"do", "insert"}, {"before", m_number}, {"with", m_form.value()}};
    if (m_retracting)
        return {{"do", "retract"}, {"entry", m_number}};
    return {{"do", "amend"},
            {"entry", m_number},
            {"with", m_game.game().corrections.corrected(m_original, m_form.value())}};
}

QList<QJsonObject> EntryEditor::confirmed() {
    const Preview shown = m_preview;
    preview();
    // The numbers that inserts get, and the scores, move with each entry from a phone.
    const auto edits = [](const Preview& each) { return each.differences.mid(0, each.together.size()); };
    return edits(shown) == edits(m_preview) ? m_preview.entries : QList<QJsonObject>();
}

void EntryEditor::preview() {
    const bool fresh = m_number == 0 || m_inserting || m_form.value()["do"] != m_original.value("do");
    const bool touched = m_kinds.isEmpty() && (fresh || m_retracting || m_form.value() != m_original);
    m_preview = touched ? previewOf(m_game.session(), pending(), m_answers) : Preview();
    if (touched && fresh && !m_preview.objection && m_form.value()["do"] == "join")
        if (const Objection taken =
                checkName(m_form.value()["name"].toString(), playerNames(m_game.session()))) {
            m_preview = {};
            m_preview.objection = taken;
        }
    const Objection& objection = m_preview.objection;
    m_ready = touched && !objection;
    // A form that is still being filled in is no mistake, and a question speaks for itself.
    const bool unfinished =
        objection &&
        (objection->is(Fault::AnswerNeeded) ||
         (fresh && (objection->is(Fault::MissingField) || objection->is(Fault::ExpectedChoice))));
    m_problem = objection && !unfinished ? m_game.word(*objection) : QString();
    m_obstacle = objection && objection->is(Fault::LaterEntryRefused) ? objection->entry : 0;
    emit changed();
}

} // namespace croupier
