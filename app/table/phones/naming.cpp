#include "app/table/phones/naming.h"

#include "app/ground/parts/texts.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "app/table/form.h"

namespace croupier::phones {
namespace {

// Its fields, for a move that the rules cannot tell as a sentence.
QString outlineOf(const Session& session, const QJsonObject& move) {
    const GameModule& game = moduleOf(session);
    const QString id = move["do"].toString();
    Form form(game);
    form.reset(session.rules().entryShapes().value(id), move, namesOf(session));
    QStringList parts{wording::label(&game, id)};
    for (const FormField& row : form.rows()) {
        QStringList values{row.isText ? row.text : row.isNumber ? wording::decimal(row.number) : QString()};
        for (const Pick& pick : row.choices)
            values.append(pick.selected && !row.isNumber ? pick.name : QString());
        if (const QString value = wording::joined(values);
            !value.isEmpty() && move.contains(row.path.section(u'.', 0, 0)))
            parts.append(wording::labelled(row.label, value));
    }
    return wording::joined(parts, " · ");
}

QString sentenceOf(const Session& session, const Position& before, const Move& move, int number) {
    const Result<PositionPtr> after = before.after(move, number);
    return after ? moduleOf(session).story.sentence(**after, {playerNames(session.header(), **after)})
                 : outlineOf(session, session.rules().write(move));
}

QString nameOfCorrection(const Role& role, const Session& session, const Action& correction) {
    const auto& [target, with] = correction.changes.first();
    if (with.has_value())
        return wording::labelled(Tr::tr("Correction"),
                                 owns(role, session, target) && permits(role, session, correction)
                                     ? sentenceOf(session, session.positionBeforeMove(target), with, target)
                                     : outlineOf(session, session.rules().write(with)));
    const bool own = target <= session.size() && session.at(target).action.role == role.id();
    return own ? wording::labelled(Tr::tr("Take back"), Narrator(session).line(target).text)
               : Tr::tr("Take back");
}

} // namespace

QString nameOfEntry(const Role& role, const Session& session, const QJsonObject& entry, int count) {
    const QJsonObject whole = moduleOf(session).roles.completed(role, entry);
    const Result<Action> action = readAction(whole, session.rules());
    if (action && action->corrects())
        return nameOfCorrection(role, session, *action);
    // A die that is yet to be rolled has no sentence.
    if (!action || action->kind != Action::Kind::Play || whole != entry || !permits(role, session, *action))
        return outlineOf(session, entry);
    return sentenceOf(session, *session.positionAt(std::clamp(count, 0, session.size())), action->move,
                      session.size() + 1);
}

} // namespace croupier::phones
