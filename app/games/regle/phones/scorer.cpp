// The scorer is the table's croupier, and so sees every rule.
#include "app/games/regle/phones/screens.h"
#include "app/games/regle/regle_offers.h"
#include "app/games/regle/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/offer_sheet.h"

namespace croupier::regle {
namespace {

using namespace phones;

// A tablet has fields and a rule builder of its own for these blanks.
Offer typedIn(Offer offer, const QString& name, const QString& text) {
    offer.name = name;
    offer.text = text;
    offer.blanks.removeIf([](const Blank& blank) { return blank.path.endsWith("criteria"); });
    for (Blank& blank : offer.blanks)
        blank.question = labelFor(blank.path.section(u'.', -1));
    return offer;
}

Parts bidButtons(const TileView& tile, const RegleView& view, const RegleOffers& offers,
                 const Offering& offering) {
    const QString seat = QString::number(tile.seat);
    const BidView bid = view.bid(tile.wordEntry);
    if (tile.wordEntry == 0 || bid.entry != tile.wordEntry)
        return {};
    Offer stake = typedIn(offers.stakeFor(bid.entry), "stake-" + seat, labelFor("stake") + u'…');
    if (stake.live)
        stake.blanks.first().most = bid.most;
    return {offering(typedIn(offers.wordFor(bid.entry), "word-" + seat, labelFor("word") + u'…'),
                     bid.word.isEmpty() ? "brass" : "baize"),
            offering(stake.onlyIf(offers.closeProposals.shown), "baize")};
}

Part playerCard(const TileView& tile, const RegleView& view, const RegleOffers& offers,
                const Offering& offering) {
    const QString seat = QString::number(tile.seat);
    const PlayerOffers own = offers.of(tile.seat);
    const bool spelling = offers.closeProposals.shown || tile.word == shownWord({});
    Parts buttons = spelling ? bidButtons(tile, view, offers, offering) : Parts();
    for (const Offer& offer :
         {typedIn(own.propose, "bid-" + seat, own.propose.text),
          typedIn(own.counter, "counter-" + seat, own.counter.text), own.fold, own.call, own.raise,
          typedIn(own.stateRule, "rule-" + seat, labelFor("rule") + u'…'), own.reject, own.award})
        buttons.append(offering(offer, "baize"));
    const QString staked = tile.stake ? Tr::tr("%1 staked").arg(wording::number(tile.stake)) : QString();
    return box(
        tile.leading ? "card rows lit" : "card rows",
        {box("row",
             {badge(tile.seat),
              box("grow", {phrase("strong line", wording::joined({tile.name, tile.word}, " · ")),
                           phrase("soft", wording::joined({tile.status, staked, tile.rule.text}, " · "))}),
              phrase("word", wording::number(tile.chips))}),
         phrase("strong", tile.flag), box("even", buttons)},
        "player-" + seat);
}

} // namespace

Screen croupierScreen(const Phone& phone) {
    Screen screen{.prompt = publicPrompt(phone)};
    if (phone.position().finished())
        return screen;
    const RegleView& view = viewAt(phone);
    const RegleOffers offers = offersFor(phone.viewpoint());
    const Offering offering{phone, screen};
    Parts players;
    for (const TileView& tile : view.tiles)
        players.append(playerCard(tile, view, offers, offering));
    const bool counterStated = view.trial.entry != 0 && !view.trial.text.isEmpty();
    const Parts steps{
        offering(typedIn(offers.pilot, "pilot", labelFor(Pilot::id) + u'…'), "brass"),
        offering(offers.closeProposals, "brass"),
        offering(offers.banco),
        offering(offers.strike),
        offering(offers.bancoStands, "alarm"),
        offering(typedIn(offers.battle.skipped(), "battle", labelFor(Battle::id)), "brass"),
        offering(typedIn(offers.trialRule, "trial-rule", labelFor("rule") + u'…').onlyIf(!counterStated)),
        offering(offers.ruleFails.skipped(), "brass"),
        offering(offers.ruleHolds, "brass")};
    const QString earlier = offers.closeProposals.shown ? view.winningRules : QString();
    screen.parts = {
        seriesPart(view),
        phrase("strong centred", wording::labelled(Tr::tr("Pot"), wording::number(view.pot)), "pot"),
        phrase("soft", earlier.isEmpty() ? earlier : Tr::tr("The word must not fit: %1").arg(earlier)),
        trialPart(view.trial),
        box("rows", players),
        box("pairs", steps)};
    return screen;
}

} // namespace croupier::regle
