#include "core/rise/game.h"
#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

namespace croupier::rise {
namespace {

using namespace testing;

Session randomStart(QRandomGenerator& random) {
    return newSession("rise", asPlayers(people(random.bounded(2, 5))),
                      QString("deck=%1 powers=%2 rounds=%3")
                          .arg(random.bounded(2) == 0 ? 52 : 36)
                          .arg(random.bounded(4) == 0 ? "false" : "true")
                          .arg(random.bounded(2, 6)));
}

// Keeps most rounds followed, and lets them run for a while.
void steer(QJsonObject& entry, const Position& position, QRandomGenerator& random) {
    if (random.bounded(25) == 0)
        return;
    const State& state = PositionOf<Game>::from(position).state();
    const bool baseless = entry.value("do") == "power" && !entry.contains("base");
    const bool cardless = entry.value("do") == "trick" && !entry.contains("cards");
    const bool early = entry.value("do") == "score_round" && state.piles && cardsLeft(state) > 0;
    const bool idle = QStringList{"dealer", "opener", "reseat"}.contains(entry.value("do").toString());
    // After the end, ties the first seat with the second.
    if (state.over && entry.value("do") == "adjust")
        entry = {{"do", "adjust"}, {"player", 1}, {"points", (state.scores[1] - state.scores[0]).value}};
    if (baseless || cardless || early || idle)
        entry = {};
}

// Follows the players' cards and points from the entries, apart from the rules' own sums.
struct Auditor {
    int inPlay = 0;
    int held = 0;
    int discarded = 0;
    QHash<QString, int> piles{};
    qint64 points = 0;

    void take(const QString& family, int most) {
        held += std::min(most, piles[family]);
        piles[family] -= std::min(most, piles[family]);
    }
    void lay(const QString& family, int cards) {
        held -= cards;
        (family.isEmpty() ? discarded : piles[family]) += cards;
    }
    void power(const QString& suit, const QString& base) {
        lay(suit == "hearts" ? base : "", 3);
        points += QHash<QString, int>{{"diamonds", 3}, {"hearts", 1}}.value(suit);
        for (const QString& family : familyNames().names)
            if (suit == "clubs" || (suit == "spades" && family == base))
                take(family, suit == "clubs" ? 1 : 3);
    }
    void follow(const QJsonObject& entry, const QJsonObject& report) {
        const QString id = entry["do"].toString();
        points += entry["points"].toInt(id == "trick" ? 1 : 0);
        if (id == "trick" || id == "reinforce")
            lay(entry["family"].toString(), entry["cards"].toInt(1));
        if (id == "power")
            power(entry["suit"].toString(), entry["base"].toString());
        if (id == "king") {
            lay("", 3);
            const int moved = piles.take(entry["from"].toString());
            piles[entry["to"].toString()] += moved;
        }
        if (id == "score_round") {
            for (const QJsonValue contract : entry["contracts"].toArray())
                points += report["family_points"].toArray().last()[contract.toString()].toInt();
            *this = {inPlay, inPlay, 0, {}, points};
        }
    }
};

QString audit(const Session& session) {
    const QJsonObject report = replayJson(session);
    const bool large = session.header().opening.setup["options"]["deck"] == 52;
    const int inPlay =
        (large ? QList{46, 45, 44} : QList{30, 27, 28}).at(session.header().players.size() - 2);
    Auditor auditor{inPlay, inPlay};
    for (const int number : session.standingMoves())
        auditor.follow(session.rules().write(session.currentMove(number)),
                       session.positionAfter(number).json());
    for (const QJsonValue player : report["players"].toArray())
        auditor.points -= player["score"].toInteger();
    if (auditor.points != 0)
        return "points were made or lost";
    if (!report.contains("piles"))
        return {};
    int cards = report["cards_left"].toInt() + auditor.discarded;
    for (const QString& family : familyNames().names) {
        if (report["piles"][family] != auditor.piles.value(family))
            return "a pile that its entries do not explain";
        cards += auditor.piles.value(family);
    }
    return cards == inPlay && auditor.held >= 0 && report["cards_left"] == auditor.held
               ? ""
               : "cards were made or lost";
}

constexpr auto opening =
    "trick 1 family=spades cards=4; reinforce family=hearts; trick 3 family=hearts cards=7;"
    "trick 2 family=clubs cards=3; power 4 suit=diamonds; reinforce family=hearts;"
    "trick 3 family=diamonds cards=2; trick 4 family=spades cards=3; trick 1 family=hearts cards=4;";
constexpr auto closing =
    "trick 2 family=clubs cards=6; trick 1 family=spades cards=5; trick 2 family=diamonds cards=5;";

Session afterRounds(int rounds, const QString& more) {
    Session session = newSession("rise", asPlayers({"Ana", longName, "Chloé", "Dédé"}), "powers=true");
    QStringList contracts{"'hearts'", "'clubs'", "'spades'", "'hearts'"};
    for (int round = 0; round < rounds; ++round) {
        play(session, QString(opening) + closing + "score_round contracts=[" + contracts.join(u',') + u']');
        contracts.move(0, 3);
    }
    play(session, more);
    return session;
}

Session sample(bool finished) {
    return finished ? afterRounds(5, "") : afterRounds(2, opening);
}

Scene after(const QString& name, const QString& script, const QStringList& taps = {}) {
    return {name, [=](TestApp& app) {
                app.open(afterRounds(2, opening + script));
                app.tapAll(taps);
            }};
}

} // namespace

const GameSpecimen& gameSpecimen() {
    static const GameSpecimen specimen{
        "rise",
        randomStart,
        steer,
        audit,
        sample,
        {{"start", [](TestApp& app) { app.open(played("rise", 2, "")); }},
         after("table", ""),
         {"tie", [](TestApp& app) { app.open(played("rise", 3, "trick 1; trick 3; end")); }},
         after("dealer", "", {"menu", "menu-dealer"}),
         after("lost-track", "trick 2"),
         after("score-only", "", {"menu", "form-keeping-1", "close-sheet"}),
         after("trick", "", {"seat-2", "family-hearts"}),
         after("power", "", {"power-2"}),
         after("king", "", {"power-2", "king", "target-clubs"}),
         after("sheet", "", {"score-sheet"}),
         after("count", closing, {"end-round"}),
         after("miscount", "", {"end-round"}),
         after("count-by-hand", "trick 2", {"end-round", "count-piles", "key-9", "keypad-ok"}),
         after("reveal", closing, {"end-round", "reveal", "contract-1-hearts", "contract-2-clubs"})}};
    return specimen;
}

} // namespace croupier::rise
