#include "app/table/phones/own_entries.h"

#include "app/ground/parts/texts.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "app/table/phones/admission.h"
#include "app/table/phones/form_sheet.h"
#include "app/table/preview.h"

namespace croupier::phones {
namespace {

QString listName(const Role& role) {
    return role == Role::scorer() ? Tr::tr("Log") : Tr::tr("My entries");
}

// Latest first.
QList<int> ownEntries(const Phone& phone, int most) {
    const Session& session = *phone.moment.session;
    QList<int> own;
    for (int number = session.size(); number > 0 && own.size() < most; --number)
        if (owns(phone.role, session, number))
            own.append(number);
    return own;
}

Parts ownEntryList(const Phone& phone) {
    constexpr int most = 2000;
    const int count = std::clamp(phone.asked.lines.value_or(0), 12, most);
    const QList<int> own = ownEntries(phone, count + 1);
    const Narrator narrator(*phone.moment.session);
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

// What would change, and the button that makes the change or asks the host to.
std::pair<Parts, Button> outcomeOf(const Phone& phone, QJsonObject correction, Button confirm) {
    const Session& session = *phone.moment.session;
    const Preview preview = previewOf(session, correction);
    const bool sound = !preview.entry.isEmpty() || preview.objection->is(Fault::LaterEntryRefused) ||
                       preview.objection->is(Fault::AnswerNeeded);
    const std::optional<QString> problem =
        sound ? whyOnlyTheHost(phone.role, session, *readAction(correction, session.rules()), preview)
              : wording::refusal(*preview.objection, &moduleOf(session), &session);
    Parts changes;
    for (const Difference& difference : preview.differences)
        changes.append(phrase("", difference.text()));
    confirm.live = !problem;
    if (problem && sound && phone.attended) {
        confirm = {.name = "ask-host", .text = Tr::tr("Ask the host"), .style = "brass"};
        correction.insert("ask", true);
    }
    confirm.entry = correction;
    return {{phrase("alarming", problem.value_or(QString()), "entry-problem"),
             phrase("overline", changes.isEmpty() ? QString() : Tr::tr("What would change")),
             box("rows", changes, "changes")},
            confirm};
}

Parts correctionParts(const Phone& phone, int number) {
    const Session& session = *phone.moment.session;
    const GameModule& game = moduleOf(session);
    const QJsonObject original = session.rules().write(session.currentMove(number));
    const FormSheet form = formSheetOf(phone, original);
    const bool retracting = form.parts.isEmpty() || phone.asked.retract == true;
    Parts parts{phrase(retracting ? "strong struck" : "strong", Narrator(session).line(number).text)};
    parts += retracting ? Parts() : form.parts;
    QJsonObject correction{{"do", retracting ? "retract" : "amend"}, {"entry", number}};
    if (!retracting)
        correction.insert("with", game.corrections.corrected(original, form.entry));
    const Button idle{.name = "confirm",
                      .text = retracting ? Tr::tr("Take back") : Tr::tr("Save"),
                      .style = retracting ? "alarm" : "brass"};
    const auto [outcome, confirm] =
        retracting || form.entry != original ? outcomeOf(phone, correction, idle) : std::pair(Parts(), idle);
    return parts << outcome
                 << box("even pinned",
                        {button({.name = "toggle-retract",
                                 .text = retracting ? Tr::tr("Correct instead") : Tr::tr("Take back…"),
                                 .sets = {.retract = !retracting},
                                 .shown = !form.parts.isEmpty()}),
                         button(confirm)});
}

} // namespace

Part ownEntriesBar(const Phone& phone) {
    const Session& session = *phone.moment.session;
    const int number = ownEntries(phone, 1).value(0);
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
                        .text = listName(phone.role),
                        .style = "bare grow",
                        .face = {drawing("drawings/log"), phrase("grow latest plain", latest, "latest")},
                        .opens = Ask{.sheet = Ask::Sheet::Entries},
                        .live = number != 0}),
                button(undo)});
}

void addOwnEntrySheet(const Phone& phone, Screen& screen) {
    const Session& session = *phone.moment.session;
    const int number = phone.asked.number.value_or(0);
    if (phone.asked.sheet == Ask::Sheet::Entries && keepsBooks(phone.role, session)) {
        screen.sheetTitle = listName(phone.role);
        screen.sheet = ownEntryList(phone);
    } else if (phone.asked.sheet == Ask::Sheet::Entry && owns(phone.role, session, number)) {
        screen.sheetTitle = Tr::tr("Entry %1").arg(session.shownNumber(number));
        screen.sheet = correctionParts(phone, number);
    }
}

} // namespace croupier::phones
