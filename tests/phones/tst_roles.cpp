// Every role against every entry, and entries made on a view that has gone stale.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"

#include "app/table/phones/admission.h"
#include "app/table/phones/frame.h"

using namespace croupier;
using namespace croupier::testing;

class RolesTest : public QObject {
    Q_OBJECT

    struct Case {
        QString before;
        QString entry;
        // The ids of the roles that may make it. Every other one is refused.
        QString allowed{};
    };

    // Empty if it was entered, or had been.
    static QString submit(Session& session, const QString& role, const QString& text, int seen = -1,
                          QString id = {}) {
        id = id.isEmpty() ? QString::number(session.size()) : id;
        if (phones::alreadyEntered(Role::fromId(role), session, id))
            return "";
        const auto admitted =
            phones::admit(Role::fromId(role), session, {id, seen < 0 ? session.size() : seen, entry(text)});
        if (!admitted)
            return (admitted.error().echo ? "Queried. " : "") + admitted.error().reason;
        return session.append(*admitted) ? "refused by the rules" : "";
    }

    static void checkAll(const QList<std::pair<Session, QList<Case>>>& games) {
        QStringList untried = games.first().first.rules().entryShapes().keys() +
                              QStringList{"undo", "redo", "retract", "amend"};
        for (const auto& [opening, cases] : games) {
            for (const Case& one : cases) {
                Session session = opening;
                play(session, one.before);
                // The host can, so a refusal is the role's and not the rules'.
                QVERIFY2(!Session(session).append(entry(one.entry)), qPrintable(one.entry));
                QStringList allowed;
                for (const Role& role : phones::rolesOf(session))
                    if (Session copy = session; submit(copy, role.id(), one.entry).isEmpty())
                        allowed.append(role.id());
                // A scorer may do all that the host may, but takes entries back in place of undoing them.
                QCOMPARE(allowed.removeOne("scorer"), one.entry != "undo" && one.entry != "redo");
                QCOMPARE(one.entry + ": " + allowed.join(u' '), one.entry + ": " + one.allowed);
                untried.removeAll(entry(one.entry).value("do").toString());
            }
        }
        QCOMPARE(untried.join(u' '), "");
    }

    static QString shownTo(const Session& session, const QString& role, const QString& asked = {}) {
        const phones::CachedMoment moment(session);
        return jsonLine(phones::viewFor({moment, Role::fromId(role), phones::Ask::read(fields(asked))}));
    }

private slots:
    // Equaland has 1 (blue) and 3 (red); Egoland has 2 (red) and 4 (blue).
    void twoCities() {
        const QString a = "banker_a";
        const QString b = "banker_b";
        const QString bank = "banker_game";
        const QString begs = "pay from=3 to=bank amount=150;";
        const QString due = "tax 3; tax 3; tax 3; tax 3; tax 3;";
        const QString council = "open_council city=B force=true;";
        const QString opened = "opening_roll 1 die=1; opening_roll 2 die=6;";
        const QString track =
            "track=[{'name':'Start','does':'start'},{'name':'Move','does':'change'},{'name':'Tax','does':'tax'},"
            "{'name':'d'},{'name':'e'},{'name':'f'},{'name':'g'},{'name':'h'}] policies=[]";
        checkAll({{classOf(4, "one_screen=true vote_rates=true"),
                   {{council, "set_rates city=A percent=5 upper_percent=50", a},
                    {council, "buy_policy policy=park city=A", a},
                    {council, "buy_policy policy=park city=B", b},
                    {council, "close_council", a + u' ' + b}}},
                  {classOf(4),
                   {{"", "salary 1", bank},
                    {"", "closing_sheet citizens=[{'player':1,'city':'A','cash':5}]"},
                    {"", "tax 1", a},
                    {"", "tax 2", b},
                    {"move_city 1", "tax 1", b},
                    {"", "pay from=1 to=bank amount=5", a + u' ' + bank},
                    {"", "pay from=bank to=2 amount=5", b + u' ' + bank},
                    {"", "pay from=1 to=2 amount=5", a},
                    {"", "pay from=2 to=A amount=5", b},
                    {"", "pay from=A to=bank amount=5", a},
                    {"", "pay from=B to=1 amount=5", b},
                    {"", "give from=4 to=1 amount=5", b},
                    {"", "adjust from=1 to=3 amount=5"},
                    {"", "set_salary 2 salary=300", b + u' ' + bank},
                    {"", "move_city 3", a},
                    {due, "open_council city=A", a},
                    {due, "skip_council city=A", a},
                    {"", "open_council city=A force=true"},
                    {council, "buy_policy policy=park", b},
                    {council + "buy_policy policy=park", "sell_policy policy=park", b},
                    {council, "close_council", b},
                    {begs, "beggar_roll 3 die=6", a},
                    {begs + "beggar_roll 3 die=4", "passer_by 1 beggar=3", a},
                    {begs + "beggar_roll 3 die=4", "passer_by 2 beggar=3", a + u' ' + b},
                    {begs + "open_council city=A force=true; buy_policy policy=shelter; close_council",
                     "shelter 3", a},
                    {begs + "beggar_roll 3 die=6", "settle 3", a},
                    {"", "count account=2 amount=0"},
                    {"end", "count account=2 amount=0"},
                    {begs, "give from=1 to=3 amount=5", a + " player_1"},
                    {begs, "give from=4 to=3 amount=5", b},
                    {"", "give from=4 to=B amount=5", b},
                    {council, "give from=4 to=B amount=5", b + " player_4"},
                    {"", "join name=Zoé city=A colour=red"},
                    {"", "leave 1"},
                    {"", "reseat 1 other=3"},
                    {"", "absent 1"},
                    {"absent 1", "come_back 1"},
                    {"", "end"},
                    {"tax 1 seat=banker_a", "undo"},
                    {"tax 1 seat=banker_a; undo", "redo"},
                    {"tax 1 seat=banker_a", "amend entry=1 with={'do':'tax','player':3}", a},
                    {"tax 1 seat=banker_a", "amend entry=1 with={'do':'tax','player':2}"},
                    {"tax 1", "amend entry=1 with={'do':'tax','player':3}"},
                    {"tax 1 seat=banker_a; tax 2 seat=banker_b", "retract entry=1", a},
                    {"tax 1", "retract entry=1"},
                    {"tax 1 seat=banker_a; tax 3 seat=banker_a", "retract entry=1", a},
                    {"set_salary 1 salary=0 seat=banker_a; tax 1 seat=banker_a", "retract entry=1", a},
                    {"tax 1 seat=banker_a; end", "retract entry=1"},
                    {"tax 1 seat=banker_a; amend entry=1 with={'do':'tax','player':3}", "retract entry=1"},
                    {"set_salary 1 salary=0 seat=banker_a; salary 1", "retract entry=1"}}},
                  {classOf(4, "paper_money=true"),
                   {{"end", "count account=2 amount=0", b}, {"", "count account=A amount=0", a}}},
                  {playedCities(2, opened + "roll 2 die=1", "guided=true " + track),
                   {{"", "move_city 2", b + " player_2"},
                    {"", "decline 2", b + " player_2"},
                    {"", "roll 1 die=3"},
                    {"decline 2", "roll 1 die=3", a + u' ' + bank + " player_1"},
                    {"absent 2", "roll 1 die=3", a + u' ' + bank + " player_1"}}},
                  {onOurBoard(2, {}),
                   {{"", "opening_roll 1 die=3", a + u' ' + bank + " player_1"},
                    {opened, "place_pawn 2 square=3"},
                    {opened, "roll 2 die=3", b + u' ' + bank + " player_2"},
                    {opened + "roll 2 die=3 seat=player_2", "retract entry=3"}}}});
    }
    void regle() {
        const QString bids = "pilot word=chat; propose 1 stake=1; propose 2 stake=2 word=rat;";
        const QString betting = bids + "close_proposals;";
        const QString showdown = betting + "call 1;";
        const QString battle = showdown + "state_rule 1 rule=short; battle;";
        const QString banco = "pilot word=chat; banco 1;";
        const QString counter = "counter_banco 2 word=rat";
        const auto spell = [](int number, int player, int stake, const char* word = "chien") {
            return QString("amend entry=%1 with={'do':'propose','player':%2,'stake':%3,'word':'%4'}")
                .arg(number)
                .arg(player)
                .arg(stake)
                .arg(word);
        };
        const QString spelt = bids + spell(2, 1, 1, "chein") + " seat=player_1;";
        checkAll({{played("regle", 3, ""),
                   {{"", "pilot word=chat"},
                    {bids, "propose 3 stake=3"},
                    {bids, "strike 2"},
                    {bids, "leave 3"},
                    {"pilot word=chat", "adjust from=1 to=2 chips=1"},
                    {bids, "close_proposals"},
                    {betting, "fold 1", "player_1"},
                    {betting, "call 1", "player_1"},
                    {betting, "raise 1 stake=5", "player_1"},
                    {showdown, "state_rule 2 rule=short", "player_2"},
                    {battle, "state_rule 2 rule=long", "player_2"},
                    {battle, "state_rule 1 rule=long"},
                    {showdown, "reject 1"},
                    {showdown, "award 1"},
                    {showdown, "battle"},
                    {battle, "battle_word"},
                    {battle, "battle_timeout"},
                    {bids, "banco 3"},
                    {banco, counter},
                    {banco + counter, "counter_valid"},
                    {banco + counter, "counter_invalid"},
                    {banco, "banco_stands"},
                    {bids, "void_round"},
                    {"", "join name=Zoé chips=5"},
                    {"", "reseat 1 other=2"},
                    {bids, "end"},
                    {betting + "fold 1 seat=player_1", "undo"},
                    {betting + "fold 1 seat=player_1; undo", "redo"},
                    {betting + "fold 1 seat=player_1", "retract entry=5"},
                    {bids, spell(2, 1, 1), "player_1"},
                    {showdown + "award 1", spell(2, 1, 1), "player_1"},
                    {showdown + "award 2", spell(2, 1, 1)},
                    {spelt, spell(2, 1, 1), "player_1"},
                    {spelt + "close_proposals", spell(2, 1, 1)},
                    {bids, spell(2, 3, 1)},
                    {bids, spell(3, 2, 2)},
                    {"pilot word=chat; propose 1 stake=1", spell(2, 1, 4)},
                    {bids, "amend entry=1 with={'do':'pilot','word':'loup'}"}}}});
    }
    void rise() {
        const QString trick = "trick 1 family=hearts cards=3";
        checkAll({{played("rise", 3, "", "powers=true"),
                   {{"", trick},
                    {"", "reinforce family=clubs"},
                    {"", "power 1 suit=diamonds"},
                    {trick, "king 1 from=hearts to=clubs"},
                    {"", "score_round contracts=['clubs','clubs','clubs'] force=true"},
                    {"", "adjust 1 points=2"},
                    {"", "dealer 1"},
                    {"", "opener 2"},
                    {"", "reseat 1 other=2"},
                    {"end", "extra_round"},
                    {"end", "name_winner 1"},
                    {"", "end"},
                    {trick, "undo"},
                    {trick + "; undo", "redo"},
                    {trick, "retract entry=1"},
                    {trick, "amend entry=1 with={'do':'reinforce','family':'clubs'}"}}}});
    }

    void openTable() {
        const QString round = "round points=[3,1,2]";
        const QString paid = "pay from=1 to=2 amount=5";
        checkAll({{played("open", 3, "", "bank=false target=100"),
                   {{"", round},
                    {"", "score 1 points=2"},
                    {"", "join name=Zoé"},
                    {"", "leave 1"},
                    {"leave 1", "come_back 1"},
                    {"", "dealer 2"},
                    {"", "reseat 1 other=2"},
                    {"", "set_target target=50"},
                    {"round points=[100,100,0]", "extra_round"},
                    {"", "result players=[{'won':true},{},{}]"},
                    {"", "end"},
                    {round, "undo"},
                    {round + "; undo", "redo"},
                    {round, "retract entry=1"},
                    {round, "amend entry=1 with={'do':'round','points':[1,1,1]}"}}},
                  {played("open", 3, "", "scoring=knockout bank=true start=100"),
                   {{"", paid, "player_1"},
                    {"", "pay from=bank to=1 amount=5"},
                    {"", "knock_out 1"},
                    {"", "assets 1 amount=9"}}},
                  {played("open", 3, "", "scoring=cash start=20"),
                   {{"", "buy_in 1 amount=5"}, {"", "cash_out 1 amount=5"}}},
                  {played("open", 3, "", "scoring=categories sheet=[{'name':'Ones'}]"),
                   {{"", "category 1 row=1 value=2"}}},
                  {played("open", 3, "", "scoring=tarot"),
                   {{"", "tarot taker=1 contract=garde bouts=2 points=50"}}},
                  {played("open", 2, "", "scoring=belote"), {{"", "belote taker=1 points=90"}}}});
    }

    void aRetryCountsOnceEvenAfterAnUndo() {
        Session session = classOf(4);
        for (int attempt = 0; attempt < 2; ++attempt)
            QCOMPARE(submit(session, "banker_a", "tax 1", 0, "x"), "");
        QCOMPARE(session.size(), 1);
        play(session, "undo");
        Session reread = *readRecord(writeRecord(session), findRules);
        QCOMPARE(submit(reread, "banker_a", "tax 1", 0, "x"), "");
        QCOMPARE(reread.size(), 2);
        // An id is its seat's own.
        QCOMPARE(submit(reread, "banker_b", "tax 2", 0, "x"), "");
        QCOMPARE(reread.size(), 3);
    }
    void anUndoThatOthersDependOnIsLeftToTheHost() {
        Session session = playedCities(4, "salary 3 seat=banker_game; give from=3 to=1 amount=200");
        QVERIFY(submit(session, "banker_game", "retract entry=1").contains("Ask the host"));
    }
    void aRoleCannotSignForAnother() {
        Session session = classOf(4);
        QCOMPARE(submit(session, "banker_a", "tax 1 seat=banker_b id=forged", 0, "x"), "");
        QCOMPARE(session.entryJson(1), entry("tax 1 seat=banker_a id=x"));
    }
    void aPlayerCannotPickTheirDie() {
        QSet<int> thrown;
        for (int attempt = 0; attempt < 60; ++attempt) {
            Session session = onOurBoard(2, {});
            QCOMPARE(submit(session, "player_1", "opening_roll 1 die=6"), "");
            thrown.insert(session.entryJson(1).value("die").toInt());
        }
        QVERIFY(thrown.size() > 1);
    }
    void aStaleEntry_data() {
        QTest::addColumn<QString>("meanwhile");
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("other citizens") << "tax 3; salary 2; tax 4; pay from=A to=3 amount=5"
                                        << "tax 1"
                                        << "";
        QTest::newRow("the fifth tax") << "tax 3; tax 3; tax 3; tax 3"
                                       << "tax 1"
                                       << "";
        QTest::newRow("a salary paid") << "salary 1"
                                       << "tax 1"
                                       << "";
        QTest::newRow("another tax") << "set_salary 1 salary=600"
                                     << "tax 1"
                                     << "moved on";
        QTest::newRow("now a debt") << "pay from=1 to=bank amount=400"
                                    << "tax 1"
                                    << "moved on";
        QTest::newRow("moved away") << "move_city 1"
                                    << "tax 1"
                                    << "moved on";
        QTest::newRow("the same, twice") << "tax 1"
                                         << "tax 1"
                                         << "Queried";
        QTest::newRow("the same, undone") << "tax 1; undo"
                                          << "tax 1"
                                          << "";
        QTest::newRow("a council") << "open_council city=B force=true"
                                   << "tax 1"
                                   << "council";
    }
    void aStaleEntry() {
        QFETCH(const QString, meanwhile);
        QFETCH(const QString, sent);
        QFETCH(const QString, refusal);
        Session session = playedCities(4, meanwhile);
        const int before = session.size();
        const QString answer = submit(session, "banker_a", sent, 0);
        QVERIFY2(answer.contains(refusal), qPrintable(answer));
        QCOMPARE(session.size(), before + (refusal.isEmpty() ? 1 : 0));
    }
    void aStaleBet() {
        const QString round = "propose 1 stake=1; propose 2 stake=2; propose 3 stake=3; close_proposals;";
        const Session betting = played("regle", 3, "pilot word=chat;" + round);
        const auto after = [&](const QString& meanwhile, const QString& sent) {
            Session session = betting;
            play(session, meanwhile);
            return submit(session, "player_1", sent, betting.size());
        };
        QCOMPARE(after("fold 2", "call 1"), "");
        QCOMPARE(after("fold 2", "fold 1"), "");
        QCOMPARE(after("raise 2 stake=5", "fold 1"), "");
        QVERIFY(after("raise 2 stake=5", "call 1").contains("moved on"));
        QVERIFY(after("void_round;" + round, "fold 1").contains("moved on"));
    }

    void aRoleIsSentOnlyWhatItMaySee() {
        const Session cities = playedCities(4, "pay from=2 to=bank amount=37 memo=dentist");
        const QString statement = QString("sheet=account account=%1").arg(cities::accountOf(Seat{2}).index);
        QVERIFY(shownTo(cities, "banker_b", statement).contains("dentist"));
        QVERIFY(shownTo(cities, "player_2").contains("dentist"));
        for (const char* role : {"banker_a", "player_1"})
            for (const QString& asked : {statement, QString("sheet=entry number=1")})
                QVERIFY(!shownTo(cities, role, asked).contains("dentist"));

        const Session paper = playedCities(4, "pay from=2 to=bank amount=37", "paper_money=true");
        for (const char* role : {"banker_b", "player_2", "display"})
            QVERIFY(!shownTo(paper, role, statement).contains("63"));

        const Session showdown = played("regle", 2,
                                        "pilot word=chat; propose 1 stake=1; propose 2 stake=2;"
                                        "close_proposals; call 1; state_rule 1 rule=whiskers");
        QVERIFY(shownTo(showdown, "player_1").contains("whiskers"));
        for (const char* role : {"player_2", "display"})
            for (const char* asked : {"", "section=0", "section=1"})
                QVERIFY(!shownTo(showdown, role, asked).contains("whiskers"));
    }
};

CROUPIER_SUITE(RolesTest)
#include "tst_roles.moc"
