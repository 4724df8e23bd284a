#include "app/games/regle/wording.h"
#include "app/ground/wording/formats.h"

namespace croupier::regle {

QList<Section> rulesSections(const QJsonObject& options) {
    Options inForce;
    json::Object<Options>::errorReading(options, inForce);
    return {
        {"setup",
         Tr::tr("The idea"),
         {Tr::tr(
              "Two to ten players grow a series of words. Each round, they bid chips for the right to add the next one. Behind every word stands a rule: a definition that fits the whole series. The narrowest rule takes the pot."),
          (inForce.ante
               ? Tr::tr(
                     "Everyone gets %1 and antes %2, once, when the croupier announces the first word, the pilot.")
                     .arg(chipsText(inForce.chips), wording::number(inForce.ante.value))
               : Tr::tr(
                     "Everyone gets %1, and there is no ante. The croupier announces the first word, the pilot.")
                     .arg(chipsText(inForce.chips))) +
              u' ' + Tr::tr("People judge words and rules; the app keeps chips, order and time.")}},
        {"proposals",
         Tr::tr("Proposals"),
         {Tr::tr(
              "Anyone may propose a word by staking a chip or more. To beat it, shout “J’ai mieux !”, give another word and stake more. The table has %1.")
              .arg(wording::timeAllowed(inForce.roundSeconds)),
          Tr::tr(
              "A new word must not fit any rule that won an earlier round, so the rules widen as the game goes on.")}},
        {"betting",
         Tr::tr("Betting"),
         {Tr::tr(
             "Once proposals close, each contender below the highest stake folds, calls or raises. A folded stake stays in the pot. A contender who is left alone wins the round without showing a rule.")}},
        {"showdown",
         Tr::tr("Showdown"),
         {Tr::tr(
              "The contenders give their rules, last speaker first. A rule has to fit the series and the player’s word, and be quick for everyone to check, with notions that they all share."),
          Tr::tr(
              "It is rejected if it offers an alternative (“either … or”), names one of the words that it should explain, or fits a rival word proposed earlier in the round."),
          Tr::tr(
              "The rule that covers the fewest words wins. Its owner takes the pot, and their word joins the series. Anybody left without a chip is out.")}},
        {"battle",
         Tr::tr("Battle"),
         {Tr::tr(
              "When nobody can tell which rule is narrower, they go on trial in turn, first speaker first. The opponents get %1 to name a word that fits. The first rule to leave them speechless wins the round.")
              .arg(wording::timeAllowed(inForce.battleSeconds))}},
        {"banco",
         Tr::tr("Banco and the end"),
         {Tr::tr(
              "Sooner or later only a catch-all rule, such as “words”, can hold the series together. Whoever sees it calls “banco!” and stakes everything. If nobody objects, they take the pot and the game ends."),
          Tr::tr(
              "To object, call “counter-banco!”, stake everything, and give a word and a rule. If the rule holds, the challenger takes the pot, the word joins the series and play goes on."),
          Tr::tr("Whoever has the most chips at the end wins.")}},
        {"rulings",
         Tr::tr("Our rulings"),
         {Tr::tr("The published rules leave these points open. The answers are Croupier’s own."),
          Tr::tr("1. An outbid player may propose again, with a new word. The old one remains a rival word."),
          Tr::tr(
              "2. A word cannot be in the series twice, or be proposed twice in a round. Capitals make no difference; accents do."),
          Tr::tr(
              "3. Going all-in is always enough to propose or to call, so the richest player cannot buy every round."),
          inForce.shortCall == ShortCall::Capped
              ? Tr::tr(
                    "4. At this table, a short all-in wins only the antes and what it matched of each stake. A banco always takes everything.")
              : Tr::tr(
                    "4. A short all-in wins the whole pot. An option limits it to the antes and what it matched of each stake. A banco always takes everything."),
          Tr::tr(
              "5. The speaking order follows each contender’s latest proposal. The screen says whose turn it is, but takes decisions and rules in any order."),
          Tr::tr(
              "6. A clock rings, but never refuses an entry or decides a round. The battle clock starts at the croupier’s tap."),
          Tr::tr(
              "7. The published rules count two rules that cover the same words as one. We give it to whoever proposed their word first."),
          Tr::tr("8. Players with equal chips share the win."),
          Tr::tr("9. If every rule is rejected, the round is void: stakes go back and no word is added."),
          Tr::tr(
              "10. The croupier strikes out a word that fits an earlier winning rule, and its stake goes back."),
          Tr::tr("11. When a counter-banco fails, its chips stay in the pot, and someone else may counter."),
          Tr::tr("12. A latecomer joins between rounds, with the chips that the croupier chooses.")}},
    };
}

} // namespace croupier::regle
