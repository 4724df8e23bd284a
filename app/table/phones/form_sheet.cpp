#include "app/table/phones/form_sheet.h"

#include "app/ground/wording/formats.h"
#include "app/table/form.h"

namespace croupier::phones {
namespace {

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
    const Part editor = row.isNumber ? keypad(Ask::editKey(row.path), row.max, row.decimals, row.min < 0)
                                     : box("pairs", choices);
    return box("rows", {button({.name = "edit-" + row.path,
                                .text = wording::labelled(row.label, wording::joined(chosen, ", ")),
                                .style = "ivory left",
                                .drawing = "drawings/pencil",
                                .sets = {.row = open ? QString() : row.path}}),
                        open ? editor : Part()});
}

} // namespace

FormSheet formSheetOf(const Phone& phone, const QJsonObject& original) {
    const Session& session = *phone.moment.session;
    const GameModule& game = moduleOf(session);
    Form form(game);
    form.reset(game.corrections.entryForm(session.rules().entryShapes().value(original["do"].toString()),
                                          session.position()),
               original, phone.moment.names);
    const QList<FormField> before = form.rows();
    for (const FormField& row : before)
        if (phone.asked.edits.contains(row.path))
            form.set(row.path, phone.asked.edits[row.path].toVariant());

    const QList<FormField> rows = form.rows();
    const QString open = phone.asked.row.value_or(rows.size() == 1 ? rows[0].path : QString());
    FormSheet sheet{.entry = form.value()};
    for (qsizetype index = 0; index < rows.size(); ++index)
        sheet.parts.append(fieldEditor(rows[index], before.value(index), open == rows[index].path));
    return sheet;
}

} // namespace croupier::phones
