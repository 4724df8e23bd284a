// Expected chips are worked out from the rules: 20 each and an ante of 1, unless the test says otherwise.
#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "core/regle/advice.h"
#include "core/regle/game.h"

using namespace croupier;
using namespace croupier::testing;

class RegleRulesTest : public QObject {
    Q_OBJECT

    using Reason = regle::Reason;
    using Advice = regle::Advice;

    static Session opened(const QString& script, const QString& options = {}) {
        return played("regle", 3, "pilot word=chat;" + script, options);
    }
    // Ana has 3 chips in hand, Bo 35 and Chloé 19.
    static Session withAnaShort(const QString& script, const QString& options = {}) {
        return opened("adjust from=1 to=2 chips=16;" + script, options);
    }
    static Session showdown(const QString& script = {}) {
        return opened("propose 2 stake=1 word=rat; propose 3 stake=2 word=plat; propose 1 stake=3 word=mat;"
                      "close_proposals; call 2; call 3;" +
                      script);
    }
    static const regle::State& state(const Session& session) {
        return PositionOf<regle::Game>::from(session.position()).state();
    }
    static QString chips(const Session& session) { return reportedByPlayer(session, "chips"); }

private slots:
    void theAnteIsPaidOncePerGame() {
        QCOMPARE(chips(opened("propose 1 stake=2 word=rat; close_proposals")), "[22,19,19]");
        QCOMPARE(chips(opened("", "ante=0")), "[20,20,20]");
    }
    void aProposalBeatsTheHighestStakeOrIsAllIn() {
        Session session = withAnaShort("propose 2 stake=5 word=rat");
        QVERIFY(refuses(session, "propose 3 stake=5", Reason::StakeTooLow));
        QVERIFY(refuses(session, "propose 3 stake=20", Reason::NotEnoughChips));
        QVERIFY(refuses(session, "propose 2 stake=6", Reason::AlreadyHighest));
        QVERIFY(refuses(session, "propose 1 stake=2", Reason::StakeTooLow));
        play(session, "propose 1 stake=3");
        QVERIFY(refuses(session, "propose 1 stake=3", Reason::AlreadyAllIn));
        QCOMPARE(chips(session), "[0,30,19]");
    }
    void wordsCompareWithoutCaseButWithAccents() {
        Session session = opened("propose 1 stake=1 word=côte");
        QVERIFY(refuses(session, R"(propose 2 stake=2 word=" CHAT ")", Reason::WordInSeries));
        QVERIFY(refuses(session, "propose 2 stake=2 word=CO\u0302TE", Reason::WordAlreadyProposed));
        play(session, "propose 2 stake=2 word=cote; propose 1 stake=3 word=straße");
        QVERIFY(refuses(session, "propose 2 stake=4 word=côte", Reason::WordAlreadyProposed));
        QVERIFY(refuses(session, "propose 2 stake=4 word=STRASSE", Reason::WordAlreadyProposed));
        play(session, "close_proposals; fold 2; propose 2 stake=1 word=côte");
    }
    void wordlessProposalsNeverClash() {
        const Session session =
            opened("propose 1 stake=1; close_proposals; propose 1 stake=1; propose 2 stake=2");
        QCOMPARE(reported(session, "series"), "[chat,]");
    }
    void aStrikeBringsBackTheEarlierWordStakeAndPlace() {
        Session session = opened(
            "propose 1 stake=1 word=rat; propose 2 stake=2 word=plat; propose 1 stake=5 word=mat; strike 1");
        QCOMPARE(chips(session), "[18,17,19]");
        QCOMPARE(regle::contenders(state(session)), (QList<Seat>{{1}, {2}}));
        play(session, "propose 3 stake=3 word=mat; strike 3; strike 2; close_proposals");
        QCOMPARE(reported(session, "series"), "[chat,rat]");
        QVERIFY(refuses(session, "strike 1", Reason::NotAContender));
        QVERIFY(refuses(session, "close_proposals", Reason::NoContender));
    }
    void onlyThoseWhoOweADecisionBet() {
        Session session = opened("propose 1 stake=1; propose 2 stake=2; close_proposals");
        QVERIFY(refuses(session, "fold 2", Reason::OwesNoDecision));
        QVERIFY(refuses(session, "call 3", Reason::NotAContender));
        QVERIFY(refuses(session, "raise 1 stake=2", Reason::StakeTooLow));
        QVERIFY(refuses(session, "raise 1 stake=20", Reason::NotEnoughChips));
        play(session, "raise 1 stake=6");
        QCOMPARE(reported(session, "phase"), "betting");
        play(session, "fold 2");
        QCOMPARE(chips(session), "[24,17,19]");
    }
    void aShortAllInWinsAllOrWhatItMatched() {
        const QString round =
            "propose 1 stake=1; propose 3 stake=2; propose 2 stake=10; close_proposals; fold 3; call 1; award 1";
        QCOMPARE(chips(withAnaShort(round)), "[18,25,17]");
        QCOMPARE(chips(withAnaShort(round, "short_call=capped")), "[11,32,17]");
    }
    void theLastChipEliminates() {
        Session session = withAnaShort("propose 2 stake=4; propose 1 stake=3; close_proposals; award 2");
        QCOMPARE(reportedByPlayer(session, "eliminated"), "[true,false,false]");
        QVERIFY(refuses(session, "banco 1", Reason::Eliminated));
        play(session, "propose 3 stake=19; propose 2 stake=20; close_proposals; award 2");
        QCOMPARE(chips(session), "[0,60,0]");
        QCOMPARE(reported(session, "winners"), "[2]");
    }
    void aLoneContenderAfterRejectionsStillNeedsTheAward() {
        Session session = showdown("reject 1; reject 2");
        QCOMPARE(reported(session, "phase"), "showdown");
        QVERIFY(refuses(session, "award 1", Reason::NotAContender));
        QVERIFY(refuses(session, "battle", Reason::BattleNeedsTwo));
        play(session, "state_rule 3 rule=un; state_rule 3 rule=deux; award 3");
        QCOMPARE(chips(session), "[16,16,28]");
        QCOMPARE(state(session).winningRules.size(), 1);
        QCOMPARE(state(session).winningRules.last().text, "deux");
    }
    void rejectingEveryRuleVoidsTheRound() {
        const Session session = showdown("reject 1; reject 2; reject 3");
        QCOMPARE(chips(session), "[19,19,19]");
        QCOMPARE(reported(session, "pot"), "3");
        QCOMPARE(reported(session, "series"), "[chat]");
    }
    void aBattleGoesRoundInSpeakingOrder() {
        QCOMPARE(reported(showdown("battle; battle_timeout"), "series"), "[chat,rat]");
        QCOMPARE(reported(showdown("battle; battle_word; battle_word; battle_timeout"), "series"),
                 "[chat,mat]");
        QCOMPARE(
            reported(showdown("battle players=[1,3]; battle_word word=chat; battle_word; battle_timeout"),
                     "series"),
            "[chat,plat]");
        Session session = showdown("battle; reject 3");
        QCOMPARE(reported(session, "phase"), "showdown");
        QVERIFY(refuses(session, "battle players=[1,1]", Reason::BattleNeedsTwo));
        QVERIFY(refuses(session, "battle players=[1,3]", Reason::NotAContender));
        QVERIFY(refuses(session, "battle players=[1,9]", Fault::NoSuchSeat));
    }
    void aBancoTakesEverythingEvenWhenCapped() {
        const Session session = withAnaShort(
            "propose 2 stake=10; banco 1; counter_banco 3 word=rat; counter_invalid; banco_stands",
            "short_call=capped");
        QCOMPARE(chips(session), "[35,25,0]");
        QCOMPARE(reported(session, "winners"), "[1]");
    }
    void aCounterBancoHasItsConditions() {
        Session session = opened("propose 2 stake=1 word=rat; propose 3 stake=2 word=plat; banco 1");
        QVERIFY(refuses(session, "counter_banco 1 word=mat", Reason::OwnBanco));
        QVERIFY(refuses(session, "counter_banco 2 word=plat", Reason::WordAlreadyProposed));
        QVERIFY(refuses(session, "counter_banco 2 word=chat", Reason::WordInSeries));
        play(session, "counter_banco 2 word=rat; counter_invalid");
        QVERIFY(refuses(session, "counter_banco 2 word=mat", Reason::AlreadyCountered));
        play(session, "counter_banco 3 word=mat; counter_valid");
        QCOMPARE(chips(session), "[0,0,60]");
        QCOMPARE(reported(session, "finished"), "true");
    }
    void aVoidRoundGivesBackFailedCountersToo() {
        QCOMPARE(chips(opened("banco 1; counter_banco 2 word=rat; counter_invalid; void_round")),
                 "[19,19,19]");
        Session session = played("regle", 2, "");
        QVERIFY(refuses(session, "void_round", Reason::WrongPhase));
    }
    void endingLeavesTheAntesInThePot() {
        const Session session = showdown("end");
        QCOMPARE(chips(session), "[19,19,19]");
        QCOMPARE(reported(session, "pot"), "3");
        QCOMPARE(reported(session, "winners"), "[1,2,3]");
    }
    void aLeaverKeepsTheirChipsAndCannotWin() {
        Session session = withAnaShort("propose 1 stake=2; leave 2");
        QVERIFY(refuses(session, "leave 1", Reason::ContenderCannotLeave));
        QVERIFY(refuses(session, "propose 2 stake=3", Reason::HasLeft));
        play(session, "leave 3");
        QCOMPARE(chips(session), "[3,35,19]");
        QCOMPARE(reported(session, "winners"), "[1]");
    }
    void anAdjustmentHasItsConditions() {
        Session session = opened("");
        QVERIFY(refuses(session, "adjust from=1 to=2 chips=19", Reason::MustKeepAChip));
        QVERIFY(refuses(session, "adjust from=1 to=1 chips=1", Fault::SameSeat));
        play(session, "adjust from=1 to=2 chips=18; propose 3 stake=1");
        QVERIFY(refuses(session, "adjust from=2 to=1 chips=1", Reason::ChipsAreStaked));
    }

    void advisesOnARule() {
        const Session session = showdown();
        const auto advice = [&](const QString& rule) {
            return regle::adviseOnRule(state(session), rule, "rat");
        };
        using Kind = Advice::Kind;
        QCOMPARE(advice("félin OU BIEN rongeur"), (QList<Advice>{{Kind::Composite, "ou bien"}}));
        QCOMPARE(advice("soit un félin, soit un rongeur"), (QList<Advice>{{Kind::Composite, "soit … soit"}}));
        QCOMPARE(advice("either big or small"), (QList<Advice>{{Kind::Composite, "either … or"}}));
        QCOMPARE(advice("big, or else small"), (QList<Advice>{{Kind::Composite, "or else"}}));
        QCOMPARE(advice("big or small"), (QList<Advice>{{Kind::MaybeComposite, "or"}}));
        QCOMPARE(advice("comme «Chat» et l'rat"),
                 (QList<Advice>{{Kind::CitesWord, "chat"}, {Kind::CitesWord, "rat"}}));
        QVERIFY(advice("pour un chaton, où qu'il soit, sort du gratin").isEmpty());
    }
    void listsEarlierRivalWords() {
        const Session session =
            opened("propose 1 stake=1 word=rat; propose 2 stake=2 word=plat; propose 3 stake=3 word=bat;"
                   "strike 3; propose 1 stake=3 word=mat");
        QCOMPARE(regle::rivalWords(state(session), {1}), (QStringList{"rat", "plat"}));
        QCOMPARE(regle::rivalWords(state(session), {2}), QStringList{"rat"});
    }
    void advisesOnABattleWordForTheRuleOnTrial() {
        Session session = showdown("battle players=[2,3]; battle_word word=Fat");
        QVERIFY(regle::adviseOnBattleWord(state(session), "fat").isEmpty());
        play(session, "battle_word");
        QCOMPARE(regle::adviseOnBattleWord(state(session), "fat"),
                 (QList<Advice>{{Advice::Kind::AlreadyGiven, "Fat"}}));
        QCOMPARE(regle::adviseOnBattleWord(state(session), "chat"),
                 (QList<Advice>{{Advice::Kind::InSeries, "chat"}}));
    }
    void aLatecomerJoinsBetweenRoundsAndPaysNoAnte() {
        Session session = opened("join name=Zoé chips=12; propose 4 stake=2 word=rat");
        QVERIFY(refuses(session, "join name=Yan chips=12", Reason::RoundBegun));
        QVERIFY(refuses(session, "reseat 1 other=2", Reason::RoundBegun));
        play(session, "close_proposals; reseat 1 other=4");
        QCOMPARE(chips(session), "[19,19,19,15]");
        QCOMPARE(reportedByPlayer(session, "name"), "[Ana,Bo,Chloé,Zoé]");
        QCOMPARE(reported(session, "seating"), "[4,2,3,1]");
        QVERIFY(refuses(session, "reseat 1 other=1", Fault::SameSeat));
    }
    void oneWhoJoinsBeforeThePilotWordAntes() {
        Session session = played("regle", 2, "");
        QVERIFY(refuses(session, "join name=Zoé chips=1", Reason::AnteTooHigh));
        play(session, "join name=Zoé chips=5; pilot word=chat");
        QCOMPARE(chips(session), "[19,19,4]");
        Session full = played("regle", 10, "");
        QVERIFY(refuses(full, "join name=Zoé chips=5", Reason::TableFull));
    }
};

CROUPIER_SUITE(RegleRulesTest)
#include "tst_regle_rules.moc"
