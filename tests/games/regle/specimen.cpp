#include "app/games/regle/dictionary/lexicons.h"
#include "app/games/regle/wording.h"
#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

#include <QRegularExpression>

namespace croupier::regle {
namespace {

using namespace testing;

Session randomStart(QRandomGenerator& random) {
    return newSession("regle", asPlayers(people(random.bounded(2, 11))),
                      QString("chips=%1 ante=%2 short_call=%3")
                          .arg(random.bounded(3, 25))
                          .arg(random.bounded(3))
                          .arg(random.bounded(2) == 0 ? "capped" : "wins_all"));
}

void steer(QJsonObject& entry, const Position& position, QRandomGenerator& random) {
    const State& state = stateOf(position);
    // Most rounds then reach a showdown.
    if (const QList<Seat> rivals = contenders(state); state.phase != Phase::Proposals && !rivals.isEmpty() &&
                                                      entry.contains("player") && random.bounded(2) == 0)
        entry["player"] = rivals[random.bounded(static_cast<int>(rivals.size()))].number;
    const Seat seat{entry["player"].toInt()};
    if (entry.contains("stake") && !checkSeat(seat, state.players.size()))
        entry["stake"] = lowestBid(state, seat).value + random.bounded(-1, 3);
    static const QStringList rules{"animaux", "deux syllabes", "anagrammes", "sans E", "choses tristes"};
    if (entry.contains("rule") && random.bounded(2) == 0)
        entry["rule"] = rules[random.bounded(static_cast<int>(rules.size()))];
    if (entry["do"] == "join")
        entry["chips"] = random.bounded(1, 25);
    // These cut a round or the game short, and would leave little else to be played.
    static const QStringList rare{"leave", "banco",  "banco_stands", "void_round", "strike",
                                  "join",  "reseat", "fold",         "award",      "reject"};
    if (rare.contains(entry["do"].toString()) && random.bounded(6) != 0)
        entry = {};
}

// From the report and the transfers, not from the ledger's own sums.
QString audit(const Session& session) {
    const QJsonObject report = replayJson(session);
    const qint64 each = stateOf(session.position()).options.chips.value;
    const QJsonArray players = report["players"].toArray();
    QHash<int, qint64> moved;
    for (const int number : session.standingMoves()) {
        for (const auto& transfer :
             PositionOf<Game>::from(session.positionAfter(number)).outcome().transfers) {
            if (transfer.amount.value <= 0)
                return "a transfer of nothing, or less";
            moved[transfer.from.index] -= transfer.amount.value;
            moved[transfer.to.index] += transfer.amount.value;
        }
    }
    qint64 total = report["pot"].toInteger();
    const qsizetype founders = session.header().players.size();
    qint64 dealt = each * founders;
    for (const int number : session.standingMoves())
        if (const QJsonObject move = session.rules().write(session.currentMove(number)); move["do"] == "join")
            dealt += move["chips"].toInteger();
    for (qsizetype index = 0; index < players.size(); ++index) {
        const qint64 chips = players[index]["chips"].toInteger();
        if (chips < 0 ||
            chips != (index < founders ? each : 0) + moved[accounts::hand(Seat::at(index)).index])
            return "a hand that its transfers do not explain";
        const bool broke = chips == 0 && players[index]["stake"] == 0;
        if (broke != players[index]["eliminated"].toBool())
            return "a player who is out with chips, or in without";
        total += chips;
    }
    return total == dealt ? "" : "chips were made or lost";
}

// Words are French first, English second.
Session tableOfTen(const QString& script) {
    const bool french = QLocale().language() == QLocale::French;
    QStringList names = people(10);
    names[5] = longName;
    Session session = newSession("regle", asPlayers(names));
    play(session,
         QString(script).replace(QRegularExpression(R"(\{([^{|}]*)\|([^{|}]*)\})"), french ? "\\1" : "\\2"));
    return session;
}

// Three rounds of an evening; then `more`.
Session evening(const QString& more = {}) {
    return tableOfTen(R"(
        pilot word={banane|carrot} at=8000;
        propose 2 stake=1 word={bougie|candle} at=41000; propose 3 stake=3 word={cabane|parrot} at=66000;
        propose 1 stake=4 word={ananas|turnip} at=95000; close_proposals at=188000; fold 2 at=195000; call 3 at=201000;
        state_rule 1 rule="{fruit exotique|root vegetable}" at=230000;
        state_rule 3 rule="{six lettres, en -ane|six letters, ending in -rrot}" at=251000; award 3 at=280000;
        propose 7 stake=2 word={sultane|ballot} at=330000; propose 9 stake=3 word={tisane|maggot} at=352000;
        close_proposals at=410000; call 7 at=415000;
        state_rule 7 rule="{nom féminin en -ane|double letter, then -ot}" at=440000; award 7 at=470000;
        propose 5 stake=2 word={savate|mallet} at=520000; propose 8 stake=3 word={patate|rabbit} at=531000; undo at=533000;
        propose 10 stake=3 word={patate|rabbit} at=540000; close_proposals at=600000; fold 5 at=611000;)" +
                      more);
}

constexpr auto bidding = "propose 1 stake=1 word={tomate|tomato}; propose 6 stake=2 word={salade|lettuce};"
                         "propose 4 stake=4 word={valise|basket};";
constexpr auto calling =
    "close_proposals; call 1; call 6;"
    R"(state_rule 4 rule="{six lettres ou bien un objet|six letters or else an object}";)"
    R"(state_rule 6 rule="{nom féminin avec un A en deuxième place|a noun with a vowel in second place}";)";

Session sample(bool finished) {
    return evening(bidding + QString(finished
                                         ? "close_proposals; fold 1; fold 6; leave 2; banco 3;"
                                           "counter_banco 8 word={courir|run}; counter_invalid; banco_stands"
                                         : ""));
}

QString everybodyBids() {
    const QStringList words =
        QString("lune soleil étoile comète nuage orage marée vague rivière montagne").split(u' ');
    QString script;
    for (int seat = 1; seat <= 10; ++seat)
        script += QString("propose %1 stake=%1 word=%2;").arg(seat).arg(words[seat - 1]);
    return script + "close_proposals;";
}

QString longSeries(int rounds) {
    QString script;
    for (const QString& word :
         QString("lune soleil étoile comète nuage orage marée vague rivière montagne forêt désert")
             .split(u' ')
             .first(rounds))
        script += QString("propose 1 stake=1 word=%1; close_proposals;").arg(word);
    return script;
}

Scene after(const QString& name, const QString& script, const QStringList& taps = {}, qint64 wait = 0) {
    return {name, [=](TestApp& app) {
                app.open(evening(script));
                app.tapAll(taps);
                app.pass(wait);
            }};
}

Scene typing(const QString& name, const QString& script, const QString& tap, const QString& text) {
    return {name, [=](TestApp& app) {
                app.open(evening(script));
                app.tap(tap);
                app.showKeyboard(true);
                app.type(text);
            }};
}

// A fresh series, whose first round is won by a built rule; then a showdown among three more.
QList<Scene> dictionaryScenes(const QString& allCall) {
    const QString built = "state_rule %1 rule=built criteria={%2};";
    const QString won =
        "pilot word={banane|carrot}; propose 2 stake=1 word={bougie|candle}; propose 3 stake=2 word={cabane|parrot};"
        "close_proposals; call 2;" +
        built.arg(3).arg("'length':6,'ends':'{ane|rot}','class':'noun'") + "award 3;";
    const QString bids =
        won +
        "propose 1 stake=1 word={tisane|tarrot}; propose 6 stake=2 word={salade|radish}; propose 4 stake=3 word={cabine|barrel};";
    const QString showdown = bids + "close_proposals; call 1; call 6;" +
                             built.arg(1).arg("'length':6,'class':'noun'") +
                             built.arg(4).arg("'min_length':5,'contains':'{b,n|rr}','lacks':'z'");
    QString ten = "pilot word=piano;" + allCall;
    for (int seat = 1; seat <= 10; ++seat)
        ten += built.arg(seat).arg(QString("'min_length':%1,'class':'noun','lacks':'z'").arg(seat));
    const auto scene = [](const QString& name, const QString& script, const QStringList& taps = {},
                          const QString& text = {}) {
        return Scene{"dictionary-" + name, [=](TestApp& app) {
                         app.open(tableOfTen(script));
                         app.tapAll(taps);
                         app.showKeyboard(!text.isEmpty());
                         app.type(text);
                     }};
    };
    return {
        scene("pilot", "", {"pilot"}, "cha"),
        scene("flag", bids),
        scene("showdown", showdown),
        scene("typed", showdown + R"(state_rule 6 rule="{noms féminins de six lettres|six-letter nouns}")"),
        scene(
            "meaning",
            bids +
                R"(close_proposals; call 1; call 6; state_rule 1 rule="{ça se mange|things you can eat}";)"
                R"(state_rule 4 rule="{deux syllabes et un a|two syllables}"; state_rule 6 rule={légumes|vegetables})"),
        scene("missed", won + "banco 2", {"menu", "menu-missed"}),
        scene("look-up", bids, {"menu", "menu-look-up"}, "cabane"),
        scene("showdown-ten", ten),
        scene("builder", showdown, {"rule-1"}),
        scene("builder-blank", showdown, {"build-rule-6"}),
        scene("builder-letters", showdown, {"rule-4", "criterion-contains"}),
        scene("compare", showdown + built.arg(6).arg("'length':6"), {"compare", "examples"}),
        scene("battle", showdown + "battle", {"battle-word-field"}, "cara")};
}

QList<Scene> scenes() {
    const QString showdown = QString(bidding) + calling;
    QString allCall = everybodyBids();
    for (int seat = 1; seat < 10; ++seat)
        allCall += QString("call %1;").arg(seat);
    QList<Scene> all{
        {"pilot", [](TestApp& app) { app.open(played("regle", 4, "")); }},
        {"proposals-three",
         [](TestApp& app) { app.open(played("regle", 3, "pilot word=piano; propose 2 stake=1")); }},
        after("proposals", bidding, {}, 47'000),
        typing("proposals-typing", bidding, "seat-2", "cara"),
        after("round-won", QString(bidding) + "close_proposals; fold 1", {"fold-6"}),
        after("long-series", longSeries(4)),
        after("longer-series", longSeries(12)),
        after("forbidden", "", {"forbidden"}),
        after("reseat", "", {"menu", "menu-reseat", "place-3"}),
        after("refusal", "", {"close-proposals"}),
        {"join",
         [](TestApp& app) {
             app.open(played("regle", 3, "pilot word=piano"));
             app.tapAll({"menu", "menu-join"});
         }},
        after("keypad", bidding, {"bid-stake-value"}),
        after("banco-picker", bidding, {"banco"}),
        after("correction", bidding, {"series-1", "form-stake-less"}),
        {"wrong-bidder",
         [](TestApp& app) {
             app.open(tableOfTen(
                 "pilot word=rose; propose 1 stake=1 word={tulipe|tulip}; propose 2 stake=4 word=iris; close_proposals; fold 1"));
             app.tapAll({"log", "line-2", "form-player-2"});
         }},
        after("obstacle", bidding, {"series-1", "toggle-retract"}),
        after("adjust", "", {"menu", "menu-adjust", "form-from-2", "form-to-0"}),
        after("betting", QString(bidding) + "close_proposals"),
        after("betting-ten", everybodyBids() + "fold 1; call 2"),
        after("raise", QString(bidding) + "close_proposals", {"raise-1"}),
        after("showdown", showdown),
        after("showdown-ten", allCall),
        typing("rule-typing", showdown, "rule-1", "fruit ou légume"),
        after("rejection", showdown, {"reject-4"}),
        after("battle-picker", showdown, {"battle"}),
        after("battle", showdown + "battle; battle_word word=cabine", {"clock-battle"}, 3'000),
        after("banco", "banco 3; counter_banco 8 word=courir; counter_invalid"),
        typing("counter-typing", "banco 3", "seat-1", "valise"),
        after("counter-banco",
              R"(banco 3; counter_banco 1 word={valise|basket} rule="{nom commun|a common noun}")"),
    };
    return lexiconLanguages().size() < 2 ? all : all + dictionaryScenes(allCall);
}

} // namespace

const GameSpecimen& gameSpecimen() {
    static const GameSpecimen specimen{"regle", randomStart, steer, audit, sample, scenes()};
    return specimen;
}

} // namespace croupier::regle
