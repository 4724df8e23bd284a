#include "app/games/regle/phones/screens.h"

#include "app/games/regle/dictionary/rule_text.h"
#include "app/games/regle/regle_offers.h"
#include "app/games/regle/regle_view.h"

namespace croupier::regle {

using namespace phones;

const RegleView& viewAt(const Phone& phone) {
    return phone.moment.once("view", [&] { return viewOf(phone.moment); });
}

// The croupier's own prompts say where to tap.
QString publicPrompt(const Phone& phone) {
    const State& state = stateOf(phone.position());
    if (state.phase == Phase::Setup)
        return Tr::tr("Waiting for the pilot word");
    if (state.phase == Phase::Proposals)
        return Tr::tr("Who has a word? Bid out loud");
    if (state.phase == Phase::Banco)
        return Tr::tr("%1 calls banco. Who counters?").arg(phone.moment.names[state.round.bancoCaller]);
    return promptFor(state, phone.moment.names);
}

Part seriesPart(const RegleView& view) {
    Parts cards;
    for (const SeriesView& item : view.series)
        cards.append(box("card", {phrase("word", item.word), phrase("soft", item.rule, "rule")}));
    return box("series", cards, "series");
}

Part trialPart(const RuleView& trial) {
    if (trial.seat == 0)
        return {};
    return box("card lit hero grow",
               {phrase("overline", Tr::tr("On trial") + " · " + trial.name),
                phrase("word", shownWord(trial.word)), phrase("strong", trial.text, "trial-rule")});
}

namespace {

// How the last round ended, until the next has a bid.
Part newsPart(const Phone& phone) {
    return phrase("strong centred", newsOf(positionOf(phone.position()).outcome(), phone.moment.names),
                  "news");
}

// The latest first.
Part bidsPart(const Phone& phone) {
    const State& state = stateOf(phone.position());
    Grid grid{{Tr::tr("Player"), Tr::tr("Word"), Tr::tr("Stake")}, {}, {1, 1, -1}};
    for (const Seat seat : contenders(state))
        grid.rows.prepend({phone.moment.names[seat], shownWord(state[seat].proposals.last().word),
                           wording::number(state.stake(seat).value)});
    return table("bids", grid);
}

QString playersPrompt(const Phone& phone) {
    const State& state = stateOf(phone.position());
    const Seat seat = phone.role.player;
    if (state.phase == Phase::Betting && owesDecision(state, seat))
        return Tr::tr("Fold, call or raise?");
    if (state.phase == Phase::Showdown && isContender(state, seat) && state[seat].rule.isEmpty())
        return Tr::tr("Say your rule, and send it");
    return publicPrompt(phone);
}

Part saveButton(const char* name, Offer offer) {
    offer.name = name;
    offer.text = Tr::tr("Save");
    Button save = buttonFor(offer, "brass");
    save.face = {drawing("drawings/check")};
    return button(save);
}

Part wordField(const Phone& phone, const RegleOffers& offers) {
    const State& state = stateOf(phone.position());
    const SharedList<Proposal>& proposals = state[phone.role.player].proposals;
    if (state.series.isEmpty())
        return {};
    const int number = proposals.isEmpty() ? state.series.last().entry : proposals.last().entry;
    const QString word = proposals.isEmpty() ? QString() : proposals.last().word;
    const Part save = saveButton("save-word", offers.wordFor(number));
    if (save.isEmpty())
        return proposals.isEmpty() ? Part() : box("card hero", {phrase("word", word, "own-word")});
    return field(QString("word-%1").arg(number), "word",
                 word.isEmpty() ? Tr::tr("Type the word of your bid")
                                : Tr::tr("Your word, as the table has it"),
                 word, save);
}

// It can be typed ahead, and stays on the phone until the showdown.
Part ruleField(const Phone& phone, const Offer& stating) {
    const State& state = stateOf(phone.position());
    const Seat seat = phone.role.player;
    if (!isContender(state, seat))
        return {};
    const QString rule = ruleText(state[seat].rule);
    const Part save = saveButton("save-rule", stating);
    if (save.isEmpty())
        return phrase("strong", rule, "own-rule");
    QString label = Tr::tr("Your rule: keep it ready for the showdown");
    if (stating.live)
        label = rule.isEmpty() ? Tr::tr("Your rule: send it when it is your turn")
                               : Tr::tr("Your rule, as the croupier has it");
    return field(QString("rule-%1").arg(state.round.number), "rule", label, rule, save);
}

Part bets(const PlayerOffers& offers) {
    if (!offers.fold.shown)
        return {};
    return box(
        "even tall",
        {button(buttonFor(offers.fold)),
         button(opener(offers.raise, {.sheet = Ask::Sheet::Raise, .stake = offers.raise.next().least})),
         button(buttonFor(offers.call, "brass"))},
        "bets");
}

Parts raiseSheet(const Phone& phone, const Offer& raise) {
    if (phone.asked.sheet != Ask::Sheet::Raise || !raise.live)
        return {};
    // It does not follow a rival's raise: the button goes dead, and never stakes more than was chosen.
    const int lowest = raise.next().least;
    const int most = raise.next().most;
    const int stake = std::clamp(phone.asked.stake.value_or(0), 1, most);
    const auto step = [&](const char* name, const QString& text, int to) {
        return button({.name = name,
                       .text = text,
                       .sets = {.stake = to},
                       .live = to >= lowest && to <= most && to != stake});
    };
    return {box("even",
                {step("less", "−1", stake - 1), step("more", "+1", std::max(lowest, stake + 1)),
                 step("more-5", "+5", std::max(lowest, stake + 5)), step("all-in", Tr::tr("All-in"), most)}),
            phrase("alarming", stake < lowest ? Tr::tr("The stake has gone up. The least raise is now to %1.")
                                                    .arg(wording::number(lowest))
                                              : QString()),
            button({.name = "confirm-raise",
                    .text = Tr::tr("Raise to %1").arg(wording::number(stake)),
                    .style = "brass tall",
                    .entry = raise.given(stake).entry,
                    .live = stake >= lowest})};
}

} // namespace

Screen playerScreen(const Phone& phone) {
    const RegleView& view = viewAt(phone);
    const State& state = stateOf(phone.position());
    const Seat seat = phone.role.player;
    const RegleOffers offers = offersFor(phone.viewpoint());
    const PlayerOffers own = offers.of(seat.number);
    const TileView& tile = view.tiles.at(state.circle.seats.indexOf(seat));
    const Part purse = box(tile.leading ? "card hero lit" : "card hero",
                           {box("even", {figure("chips", {}, state.hand(seat).value, Tr::tr("Your chips")),
                                         figure("stake", {}, state.stake(seat).value, Tr::tr("Your stake")),
                                         figure("pot", {}, pot(state).value, Tr::tr("Pot"))}),
                            phrase("strong", tile.status, "status")});
    const QString earlier = state.phase == Phase::Proposals ? view.winningRules : QString();
    const QStringList rivals = isContender(state, seat) ? rivalWords(state, seat) : QStringList();
    return {.prompt = playersPrompt(phone),
            .parts = {seriesPart(view), purse, newsPart(phone), bets(own), trialPart(view.trial),
                      wordField(phone, offers), ruleField(phone, own.stateRule),
                      phrase("soft", rivals.isEmpty() ? QString()
                                                      : Tr::tr("Must not cover: %1").arg(rivals.join(", "))),
                      phrase("soft",
                             earlier.isEmpty() ? earlier : Tr::tr("The word must not fit: %1").arg(earlier),
                             "earlier"),
                      bidsPart(phone)},
            .sheetTitle = Tr::tr("Raise", "to oneself"),
            .sheet = raiseSheet(phone, own.raise)};
}

Screen displayScreen(const Phone& phone) {
    const RegleView& view = viewAt(phone);
    Parts tiles;
    for (const TileView& tile : view.tiles) {
        const QString look = tile.out ? " out" : "";
        tiles.append(
            box(tile.leading ? "card lit" : "card" + look,
                {box("row", {badge(tile.seat), phrase("strong line grow", tile.name), phrase("chip", " "),
                             phrase("word", wording::number(tile.chips))}),
                 phrase("word line held", tile.word + u' '),
                 phrase("soft line",
                        wording::joined(
                            {tile.status,
                             tile.stake ? Tr::tr("%1 staked").arg(wording::number(tile.stake)) : QString()},
                            " · ") +
                            u' ')}));
    }
    return {.prompt = publicPrompt(phone),
            .parts = {seriesPart(view), newsPart(phone),
                      box("row centre", {trialPart(view.trial), clock("large"),
                                         figure("pot", "regle/pot", view.pot, Tr::tr("Pot"))}),
                      box("tiles", tiles)}};
}

} // namespace croupier::regle
