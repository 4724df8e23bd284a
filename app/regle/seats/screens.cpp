#include "app/regle/seats/screens.h"

#include "app/regle/dictionary/rule_text.h"
#include "app/regle/view.h"
#include "app/wording/formats.h"

namespace croupier::regle {
namespace {

using namespace seats;

const State& stateFor(const Sitting& sitting) {
    return PositionOf<Game>::from(sitting.position()).state();
}

// The croupier's own prompts say where to tap.
QString publicPrompt(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    if (state.phase == Phase::Setup)
        return Tr::tr("Waiting for the pilot word");
    if (state.phase == Phase::Proposals)
        return Tr::tr("Who has a word? Bid out loud");
    if (state.phase == Phase::Banco)
        return Tr::tr("%1 calls banco. Who counters?").arg(sitting.moment.names[state.round.bancoCaller]);
    return promptFor(state, sitting.moment.names);
}

Part seriesPart(const QJsonObject& view) {
    Parts cards;
    for (const QJsonValue item : view["series"].toArray())
        cards.append(box("card", {phrase("word", item["word"].toString()),
                                  phrase("soft", item["rule"].toString(), "rule")}));
    return box("series", cards, "series");
}

Part trialPart(const QJsonValue& trial) {
    if (trial["seat"] == 0)
        return {};
    return box("card lit hero grow",
               {phrase("overline", Tr::tr("On trial") + " · " + trial["name"].toString()),
                phrase("word", shownWord(trial["word"].toString())),
                phrase("strong", trial["rule"].toString(), "trial-rule")});
}

// How the last round ended, until the next has a bid.
Part newsPart(const Sitting& sitting) {
    return phrase("strong centred",
                  newsOf(PositionOf<Game>::from(sitting.position()).outcome(), sitting.moment.names), "news");
}

// The latest first.
Part bidsPart(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    Grid grid{{Tr::tr("Player"), Tr::tr("Word"), Tr::tr("Stake")}, {}, {1, 1, -1}};
    for (const Seat seat : contenders(state))
        grid.rows.prepend({sitting.moment.names[seat], shownWord(state[seat].proposals.last().word),
                           wording::number(state.stake(seat).value)});
    return table("bids", grid);
}

QString playersPrompt(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const Seat seat = sitting.role.player;
    if (state.phase == Phase::Betting && owesDecision(state, seat))
        return Tr::tr("Fold, call or raise?");
    if (state.phase == Phase::Showdown && isContender(state, seat) && state[seat].rule.isEmpty())
        return Tr::tr("Say your rule, and send it");
    return publicPrompt(sitting);
}

Part wordField(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const SharedList<Proposal>& proposals = state[sitting.role.player].proposals;
    if (state.series.isEmpty())
        return {};
    const int number = proposals.isEmpty() ? state.series.last().entry : proposals.last().entry;
    const Session& session = sitting.moment.session;
    QJsonObject with = session.rules().write(session.currentMove(number));
    const QString word = with.value("word").toString();
    with.insert("word", "?");
    const Part save = sitting.offer({.name = "save-word",
                                     .text = Tr::tr("Save"),
                                     .style = "brass",
                                     .face = {drawing("drawings/check")},
                                     .entry = {{"do", "amend"}, {"entry", number}, {"with", with}},
                                     .takes = {"with.word"}});
    if (save.isEmpty())
        return proposals.isEmpty() ? Part() : box("card hero", {phrase("word", word, "own-word")});
    return field(QString("word-%1").arg(number), "word",
                 word.isEmpty() ? Tr::tr("Type the word of your bid")
                                : Tr::tr("Your word, as the table has it"),
                 word, save);
}

// It can be typed ahead, and stays on the phone until the showdown.
Part ruleField(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const Seat seat = sitting.role.player;
    if (!isContender(state, seat))
        return {};
    const QString rule = ruleText(state[seat].rule, state[seat].criteria);
    const Part save = sitting.offer({.name = "save-rule",
                                     .text = Tr::tr("Save"),
                                     .style = "brass",
                                     .face = {drawing("drawings/check")},
                                     .entry = entryJson(Entry(StateRule{.player = seat, .rule = "?"})),
                                     .takes = {"rule"}});
    if (save.isEmpty())
        return phrase("strong", rule, "own-rule");
    QString label = Tr::tr("Your rule: keep it ready for the showdown");
    if (save.contains("entry"))
        label = rule.isEmpty() ? Tr::tr("Your rule: send it when it is your turn")
                               : Tr::tr("Your rule, as the croupier has it");
    return field(QString("rule-%1").arg(state.round.number), "rule", label, rule, save);
}

Part bets(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const Seat seat = sitting.role.player;
    const QJsonObject fold = entryJson(Entry(Fold{{seat}}));
    if (!sitting.can(fold))
        return {};
    const Chips lowest = lowestBid(state, seat);
    const bool canRaise = sitting.can(entryJson(Entry(Raise{seat, lowest})));
    return box("even tall",
               {button({.name = "fold", .text = Tr::tr("Fold", "to oneself"), .entry = fold}),
                button({.name = "raise",
                        .text = Tr::tr("Raise", "to oneself"),
                        .opens = QJsonObject{{"sheet", "raise"}, {"stake", lowest.value}},
                        .live = canRaise}),
                button({.name = "call",
                        .text = (canRaise ? Tr::tr("Call at %1") : Tr::tr("All-in %1"))
                                    .arg(wording::number(callStake(state, seat).value)),
                        .style = "brass",
                        .entry = entryJson(Entry(Call{{seat}}))})},
               "bets");
}

Parts raiseSheet(const Sitting& sitting) {
    const State& state = stateFor(sitting);
    const Seat seat = sitting.role.player;
    const qint64 lowest = lowestBid(state, seat).value;
    if (sitting.asked["sheet"] != "raise" || !sitting.can(entryJson(Entry(Raise{seat, {lowest}}))))
        return {};
    // It does not follow a rival's raise: the button goes dead, and never stakes more than was chosen.
    const qint64 most = state.allIn(seat).value;
    const qint64 stake = std::clamp<qint64>(sitting.asked["stake"].toInteger(), 1, most);
    const auto step = [&](const char* name, const QString& text, qint64 to) {
        return button({.name = name,
                       .text = text,
                       .sets = {{"stake", to}},
                       .live = to >= lowest && to <= most && to != stake});
    };
    return {box("even",
                {step("less", "−1", stake - 1), step("more", "+1", std::max(lowest, stake + 1)),
                 step("more-5", "+5", std::max(lowest, stake + 5)), step("all-in", Tr::tr("All-in"), most)}),
            phrase("alarming", stake < lowest ? Tr::tr("The stake has gone up. The least raise is now to %1.")
                                                    .arg(wording::number(lowest))
                                              : QString()),
            sitting.offer({.name = "confirm-raise",
                           .text = Tr::tr("Raise to %1").arg(wording::number(stake)),
                           .style = "brass tall",
                           .entry = entryJson(Entry(Raise{seat, {stake}}))})};
}

} // namespace

Screen playerScreen(const Sitting& sitting) {
    const QJsonObject& view = sitting.moment.view();
    const State& state = stateFor(sitting);
    const Seat seat = sitting.role.player;
    const QJsonValue tile = view["tiles"].toArray().at(seat.index());
    const Part purse = box(tile["look"] == "leading" ? "card hero lit" : "card hero",
                           {box("even", {figure("chips", {}, state.hand(seat).value, Tr::tr("Your chips")),
                                         figure("stake", {}, state.stake(seat).value, Tr::tr("Your stake")),
                                         figure("pot", {}, pot(state).value, Tr::tr("Pot"))}),
                            phrase("strong", tile["status"].toString(), "status")});
    const QString earlier = state.phase == Phase::Proposals ? view["winningRules"].toString() : QString();
    const QStringList rivals = isContender(state, seat) ? rivalWords(state, seat) : QStringList();
    return {.prompt = playersPrompt(sitting),
            .parts = {seriesPart(view), purse, newsPart(sitting), bets(sitting), trialPart(view["trial"]),
                      wordField(sitting), ruleField(sitting),
                      phrase("soft", rivals.isEmpty() ? QString()
                                                      : Tr::tr("Must not cover: %1").arg(rivals.join(", "))),
                      phrase("soft",
                             earlier.isEmpty() ? earlier : Tr::tr("The word must not fit: %1").arg(earlier),
                             "earlier"),
                      bidsPart(sitting)},
            .sheetTitle = Tr::tr("Raise", "to oneself"),
            .sheet = raiseSheet(sitting)};
}

Screen displayScreen(const Sitting& sitting) {
    const QJsonObject& view = sitting.moment.view();
    Parts tiles;
    for (const QJsonValue tile : view["tiles"].toArray()) {
        static const QHash<QString, QString> styles{{"leading", " lit"}, {"out", " out"}};
        const qint64 stake = tile["stake"].toInteger();
        tiles.append(
            box("card" + styles[tile["look"].toString()],
                {box("row", {phrase("strong line grow", tile["name"].toString()), phrase("chip", " "),
                             phrase("word", wording::number(tile["chips"].toInteger()))}),
                 phrase("word line held", tile["word"].toString() + u' '),
                 phrase("soft line",
                        wording::joined({tile["status"].toString(),
                                         stake ? Tr::tr("%1 staked").arg(wording::number(stake)) : QString()},
                                        " · ") +
                            u' ')}));
    }
    return {.prompt = publicPrompt(sitting),
            .parts = {seriesPart(view), newsPart(sitting),
                      box("row centre", {trialPart(view["trial"]), clock("large"),
                                         figure("pot", "regle/pot", view["pot"].toInteger(), Tr::tr("Pot"))}),
                      box("tiles", tiles)}};
}

} // namespace croupier::regle
