#include "app/interfaces/offer_sheet.h"

#include "app/ground/parts/texts.h"
#include "app/interfaces/game_module.h"
#include "app/interfaces/refusals.h"

namespace croupier::phones {
namespace {

// With `last`, a tap makes the entry.
Part choicesOf(const Phone& phone, const Offer& offer, bool last) {
    const Blank blank = offer.next();
    Parts choices;
    for (const Pick& pick : blank.choices) {
        const QJsonValue value = QJsonValue::fromVariant(pick.value);
        Button choice{.name = QString("%1-%2").arg(blank.path).arg(pick.key),
                      .text = pick.name,
                      .caption = pick.detail,
                      .chosen =
                          phone.asked.edits.contains(blank.path) && phone.asked.edits[blank.path] == value};
        if (last) {
            choice.entry = offer.given(pick.value).entry;
            choice.live = tryMove(phone, choice.entry).allowed;
        } else {
            choice.sets.edits.insert(blank.path, value);
        }
        choices.append(button(choice));
    }
    return box("rows", {phrase("overline", blank.question), box("pairs", choices)});
}

Parts conclusionOf(const Phone& phone, const Offer& offer, bool answered) {
    const Consent& consent = offer.consent;
    const bool doubted = answered && consent != Consent();
    const Trial move = tryMove(phone, offer.entry);
    return {phrase(move.allowed ? "soft" : "alarming", answered ? move.words : QString(), "outcome"),
            phrase("strong", doubted ? consent.question : QString()),
            phrase("alarming", doubted ? consent.warning : QString()),
            box("even pinned", {button({.name = "alternative",
                                        .text = consent.alternative,
                                        .entry = consent.alternativeEntry,
                                        .shown = !consent.alternative.isEmpty()}),
                                button({.name = doubted ? "agree" : "confirm",
                                        .text = doubted ? consent.yes : Tr::tr("Save"),
                                        .style = doubted ? "alarm" : "brass",
                                        .entry = offer.entry,
                                        .live = answered && move.allowed})})};
}

} // namespace

Trial tryMove(const Phone& phone, const QJsonObject& entry) {
    const Session& session = *phone.moment.session;
    const Result<Action> action = readAction(entry, session.rules());
    if (action && action->corrects()) {
        const Objection objection = Session(session).append(*action);
        return {!objection,
                objection ? wording::refusal(*objection, &moduleOf(session), &session) : QString()};
    }
    const Result<PositionPtr> after =
        action ? phone.position().after(action->move, session.size() + 1) : action.error();
    if (!after)
        return {false, wording::refusal(after.error(), &moduleOf(session), &session)};
    return {true, moduleOf(session).story.sentence(**after, {playerNames(session.header(), **after)})};
}

Parts stepsOf(const Phone& phone, const Offer& offer) {
    Offer filled = offer;
    bool answered = true;
    Parts parts;
    for (const Blank& blank : offer.blanks) {
        const QVariant said = phone.asked.edits.value(blank.path).toVariant();
        const bool isAmount = blank.choices.isEmpty() && blank.most > 0;
        if (isAmount)
            parts << phrase("overline", blank.question) << keypad(Ask::editKey(blank.path), blank.most);
        else if (blank.choices.isEmpty())
            parts.append(field("type-" + blank.path, Ask::editKey(blank.path), blank.question));
        else
            parts.append(choicesOf(phone, filled,
                                   answered && filled.blanks.size() == 1 && offer.consent == Consent()));
        if (phone.asked.edits.contains(blank.path) && said != QVariant(QString())) {
            filled = filled.given(said);
        } else {
            answered = answered && isAmount;
            filled.blanks.removeFirst();
        }
    }
    return parts + conclusionOf(phone, filled, answered);
}

Part Offering::operator()(const Offer& offer, const QString& style) const {
    if (!offer.live)
        return {};
    if (offer.complete() && offer.consent == Consent())
        return button(buttonFor(offer, style));
    if (phone.asked.isAboutOffer(offer.name)) {
        screen.sheetTitle = offer.text;
        screen.sheet = stepsOf(phone, offer);
    }
    return button(opener(offer, Ask::aboutOffer(offer.name), style));
}

} // namespace croupier::phones
