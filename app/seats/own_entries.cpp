#include "app/seats/own_entries.h"

#include "app/forms/form.h"
#include "app/game/narrator.h"
#include "app/game/refusals.h"
#include "app/parts/texts.h"
#include "app/seats/admission.h"
#include "app/table/preview.h"
#include "app/wording/formats.h"

namespace croupier::seats {
namespace {

// Latest first.
QList<int> ownEntries(const Sitting& sitting, int most) {
    const Session& session = *sitting.moment.session;
    QList<int> own;
    for (int number = session.size(); number > 0 && own.size() < most; --number)
        if (owns(sitting.role, session, number))
            own.append(number);
    return own;
}

Parts ownEntryList(const Sitting& sitting) {
    constexpr int most = 2000;
    const int count = std::clamp(sitting.asked.lines.value_or(0), 12, most);
    const QList<int> own = ownEntries(sitting, count + 1);
    const Narrator narrator(*sitting.moment.session);
    Parts lines;
    for (const int number : own.mid(0, count)) {
        const LogLine line = narrator.line(number);
        lines.append(
            button({.name = QString("entry-%1").arg(number),
                    .text = line.text,
                    .style = "card left",
                    .face = {phrase("soft place", line.shown),
                             box("grow", {phrase("plain", line.text),
                                          phrase("soft", wording::joined({line.time, line.mark}, " · "))})},
                    .opens = Ask{.sheet = Ask::Sheet::Entry, .number = number}}));
    }
    return {phrase("soft", Tr::tr("Tap an entry to correct it or to take it back.")), box("rows", lines),
            button({.name = "older-entries",
                    .text = Tr::tr("Older lines"),
                    .sets = {.lines = count * 3},
                    .shown = own.size() > count && count < most})};
}

// Its value, and once that is tapped, the means to change it.
Part fieldEditor(const FormField& row, const FormField& original, bool open) {
    if (row.isText)
        return field("edit-" + row.path, Ask::editKey(row.path), row.label, original.text);
    Parts choices;
    QStringList chosen{row.isNumber && row.filled ? wording::decimal(row.number) : QString()};
    for (const Pick& pick : row.choices) {
        choices.append(
            button({.name = QString("choice-%1").arg(choices.size() + 1),
                    .text = pick.name,
                    .sets = {.row = "", .edits = {{row.path, QJsonValue::fromVariant(pick.value)}}},
                    .chosen = pick.selected}));
        chosen.append(pick.selected ? pick.name : QString());
    }
    const Part editor =
        row.isNumber ? keypad(Ask::editKey(row.path), row.max, row.decimals) : box("pairs", choices);
    return box("rows", {button({.name = "edit-" + row.path,
                                .text = wording::labelled(row.label, wording::joined(chosen, ", ")),
                                .style = "ivory left",
                                .drawing = "drawings/pencil",
                                .sets = {.row = open ? QString() : row.path}}),
                        open ? editor : Part()});
}

// What would change, and the button that makes the change or asks the host to.
std::pair<Parts, Button> outcomeOf(const Sitting& sitting, QJsonObject correction, Button confirm) {
    const Session& session = *sitting.moment.session;
    const Preview preview = previewOf(session, correction);
    const bool sound = !preview.entry.isEmpty() || preview.objection->is(Fault::LaterEntryRefused) ||
                       preview.objection->is(Fault::AnswerNeeded);
    const std::optional<QString> problem =
        sound ? whyOnlyTheHost(sitting.role, session, *readAction(correction, session.rules()), preview)
              : wording::refusal(*preview.objection, &moduleOf(session), &session);
    Parts changes;
    for (const Difference& difference : preview.differences)
        changes.append(phrase("", difference.text()));
    confirm.live = !problem;
    if (problem && sound && sitting.attended) {
        confirm = {.name = "ask-host", .text = Tr::tr("Ask the host"), .style = "brass"};
        correction.insert("ask", true);
    }
    confirm.entry = correction;
    return {{phrase("alarming", problem.value_or(QString()), "entry-problem"),
             phrase("overline", changes.isEmpty() ? QString() : Tr::tr("What would change")),
             box("rows", changes, "changes")},
            confirm};
}

Parts correctionParts(const Sitting& sitting, int number) {
    const Session& session = *sitting.moment.session;
    const GameModule& game = moduleOf(session);
    const QJsonObject original = session.rules().write(session.currentMove(number));
    Form form(game);
    form.reset(game.corrections.entryForm(session.rules().entryShapes().value(original["do"].toString()),
                                          session.position()),
               original, sitting.moment.names);
    const QList<FormField> before = form.rows();
    for (const FormField& row : before)
        if (sitting.asked.edits.contains(row.path))
            form.set(row.path, sitting.asked.edits[row.path].toVariant());
    const QList<FormField> rows = form.rows();
    const bool retracting = rows.isEmpty() || sitting.asked.retract == true;

    Parts parts{phrase(retracting ? "strong struck" : "strong", Narrator(session).line(number).text)};
    for (qsizetype index = 0; !retracting && index < rows.size(); ++index)
        parts.append(fieldEditor(rows[index], before.value(index),
                                 sitting.asked.row.value_or(rows.size() == 1 ? rows[0].path : QString()) ==
                                     rows[index].path));
    QJsonObject correction{{"do", retracting ? "retract" : "amend"}, {"entry", number}};
    if (!retracting)
        correction.insert("with", game.corrections.corrected(original, form.value()));
    const Button idle{.name = "confirm",
                      .text = retracting ? Tr::tr("Take back") : Tr::tr("Save"),
                      .style = retracting ? "alarm" : "brass"};
    const auto [outcome, confirm] = retracting || form.value() != original
                                        ? outcomeOf(sitting, correction, idle)
                                        : std::pair(Parts(), idle);
    return parts << outcome
                 << box("even pinned",
                        {button({.name = "toggle-retract",
                                 .text = retracting ? Tr::tr("Correct instead") : Tr::tr("Take back…"),
                                 .sets = {.retract = !retracting},
                                 .shown = !rows.isEmpty()}),
                         button(confirm)});
}

} // namespace

Part ownEntriesBar(const Sitting& sitting) {
    const Session& session = *sitting.moment.session;
    const int number = ownEntries(sitting, 1).value(0);
    const Narrator narrator(session);
    const QString latest = number ? narrator.line(number).text : Tr::tr("Nothing to take back");
    const Button undo{.name = "undo",
                      .text = Tr::tr("Undo"),
                      .caption = number ? narrator.shortName(number) : QString(),
                      .drawing = "drawings/undo",
                      .entry = {{"do", "retract"}, {"entry", number}},
                      .live = number != 0};
    return box("row",
               {button({.name = "own-entries",
                        .text = Tr::tr("My entries"),
                        .style = "bare grow",
                        .face = {drawing("drawings/log"), phrase("grow latest plain", latest, "latest")},
                        .opens = Ask{.sheet = Ask::Sheet::Entries},
                        .live = number != 0}),
                button(undo)});
}

void addOwnEntrySheet(const Sitting& sitting, Screen& screen) {
    const Session& session = *sitting.moment.session;
    const int number = sitting.asked.number.value_or(0);
    if (sitting.asked.sheet == Ask::Sheet::Entries && keepsBooks(sitting.role, session)) {
        screen.sheetTitle = Tr::tr("My entries");
        screen.sheet = ownEntryList(sitting);
    } else if (sitting.asked.sheet == Ask::Sheet::Entry && owns(sitting.role, session, number)) {
        screen.sheetTitle = Tr::tr("Entry %1").arg(session.shownNumber(number));
        screen.sheet = correctionParts(sitting, number);
    }
}

} // namespace croupier::seats
