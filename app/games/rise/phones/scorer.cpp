#include "app/games/rise/phones/scorer.h"

#include "app/games/rise/rise_offers.h"
#include "app/games/rise/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/offer_sheet.h"

namespace croupier::rise {
namespace {

using namespace phones;

// On a tablet, these blanks are filled by tapping the table itself.
Offer withChoices(Offer offer, const RiseView& view) {
    for (Blank& blank : offer.blanks) {
        blank.question = blank.question.isEmpty() ? labelFor(blank.path) : blank.question;
        if (blank.path == "player")
            for (const ScoreView& tile : view.tiles)
                blank.choices.append({tile.seat, tile.name, {}, tile.seat});
        else if (blank.path == "cards")
            for (int cards = 1; cards <= view.longestTrick; ++cards)
                blank.choices.append({cards, wording::number(cards), {}, cards});
        else
            for (const Family family : families)
                blank.choices.append(
                    {static_cast<int>(family), familyText(family), {}, familyNames().write(family)});
    }
    return offer;
}

Part reinforcing(const RiseView& view, const Offer& reinforce) {
    Parts bases;
    for (const BaseView& base : view.following&& reinforce.live ? view.bases : QList<BaseView>())
        bases.append(button({.name = "base-" + base.family,
                             .text = base.name,
                             .style = base.leads ? "card base lit" : "card base",
                             .face = {drawing("rise/" + base.family, base.family),
                                      phrase("word", wording::number(base.cards))},
                             .entry = reinforce.given(base.family).entry}));
    return box("even", bases);
}

Parts scoringSheet(const Phone& phone, const RiseOffers& offers) {
    QStringList count;
    for (qsizetype index = 0; index < std::ssize(families); ++index)
        if (const QJsonValue cards = phone.asked.cell(index); cards.isDouble())
            count =
                offers.scoring(count, {}).countWith(familyNames().write(families.at(index)), cards.toInt());
    QStringList contracts;
    for (int seat = 1; seat <= phone.moment.names.all.size(); ++seat)
        contracts.append(phone.asked.edits.value(QString("contract %1").arg(seat)).toString());
    const Scoring scoring = offers.scoring(count, contracts);

    Parts piles;
    for (const BaseView& pile : scoring.piles) {
        const auto index = static_cast<int>(piles.size());
        piles.append(button({.name = "pile-" + pile.family,
                             .text = pile.name,
                             .style = phone.asked.typing == index ? "card base lit" : "card base",
                             .face = {drawing("rise/" + pile.family, pile.family),
                                      phrase("word", pile.cards < 0 ? "?" : wording::number(pile.cards))},
                             .sets = {.typing = index}}));
    }
    Parts parts{box("even", piles), phone.asked.typing ? keypad(Ask::cellKey(), maxPile) : Part(),
                phrase(scoring.miscount ? "alarming" : "soft", scoring.verdict, "verdict"),
                phrase("overline", Tr::tr("Each player’s contract"))};
    for (const ContractView& contract : scoring.contracts) {
        Parts row{box("grow", {phrase("strong line", contract.name), phrase("soft line", contract.sum)})};
        for (const BaseView& pile : scoring.piles)
            row.append(button({.name = QString("contract-%1-%2").arg(contract.seat).arg(pile.family),
                               .text = contract.name + ", " + pile.name,
                               .style = contract.family == pile.family ? "brass" : "ivory",
                               .face = {drawing("rise/" + pile.family, pile.family)},
                               .sets = {.edits = {{QString("contract %1").arg(contract.seat), pile.family}}},
                               .chosen = contract.family == pile.family}));
        parts.append(box("row tight", row));
    }
    return scoring.offer.live ? parts + stepsOf(phone, scoring.offer) : parts;
}

} // namespace

Screen scorersScreen(const Phone& phone) {
    const RiseView& view = phone.moment.once("view", [&] { return viewOf(phone.moment); });
    const RiseOffers offers = offersFor(phone.viewpoint());
    Screen screen;
    const Offering offering{phone, screen};
    if (phone.position().finished()) {
        screen.parts = {box("even", {offering(offers.extraRound), offering(offers.nameWinner)})};
        return screen;
    }
    Parts players;
    for (const ScoreView& tile : view.tiles) {
        Offer trick = withChoices(offers.trick.given(tile.seat), view);
        trick.name = QString("trick-%1").arg(tile.seat);
        trick.text = labelFor(Trick::id);
        const Part taking = offering(trick, "baize");
        if (phone.asked.isAboutOffer(trick.name))
            screen.sheetTitle = wording::labelled(trick.text, tile.name);
        players.append(box("card row",
                           {badge(tile.seat),
                            box("grow", {phrase("strong line", tile.name), phrase("soft line", tile.duties)}),
                            phrase("word", wording::number(tile.score)), taking}));
    }
    Parts powers;
    for (Offer power : offers.powers + QList{offers.king}) {
        power.caption.clear();
        powers.append(offering(withChoices(power, view), "small"));
    }
    screen.prompt =
        view.following ? Tr::tr("Tap a trick, or a base to add a card") : Tr::tr("Tap each trick");
    const Ask scoring{.sheet = Ask::Sheet::Offer,
                      .offer = ScoreRound::id,
                      .typing = view.following ? std::nullopt : std::optional(0)};
    screen.parts = {
        reinforcing(view, offers.reinforce), box("rows", players), box("pairs", powers),
        button(
            {.name = "score-round", .text = Tr::tr("Score the round"), .style = "brass", .opens = scoring})};
    if (phone.asked.isAboutOffer(ScoreRound::id)) {
        screen.sheetTitle = Tr::tr("Score the round");
        screen.sheet = scoringSheet(phone, offers);
    }
    return screen;
}

} // namespace croupier::rise
