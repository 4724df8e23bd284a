#include "app/games/rise/wording.h"
#include "app/ground/wording/formats.h"

namespace croupier::rise {

QList<Section> rulesSections(const QJsonObject& options) {
    Options inForce;
    json::Object<Options>::errorReading(options, inForce);
    const auto dealt = [&](int players) {
        return deal({.options = inForce, .scores = QList<Points>(players)}).each;
    };
    QList<Section> sections{
        {"setup",
         Tr::tr("The idea"),
         {Tr::tr(
              "Spades, Hearts, Diamonds and Clubs are four families who fight for power. Each round, every player secretly works for one of them. You score for the tricks you win, and for how high your family ends. Rise was designed by Vincent."),
          Tr::tr(
              "The aces mark the four bases. Each player draws a hidden card, whose suit is their contract. The other cards are dealt into personal decks, and everyone takes four in hand."),
          Tr::tr("With %1, two, three or four players get %2, %3 or %4 each.")
              .arg(cardsText(inForce.deck))
              .arg(dealt(2))
              .arg(dealt(3))
              .arg(dealt(4))}},
        {"turn",
         Tr::tr("On your turn"),
         {Tr::tr(
              "Do one of three things. Play a card to the trick: any card to open it, a higher one of any suit after that. Or draw one card from your deck, if you hold fewer than four. Or reinforce a base with one card, face down."),
          Tr::tr(
              "When nobody beats your card, you win the trick and one point. Its cards go face up, in the order in which they were played, onto the base of your card’s suit. You then act again.")}},
        {"powers",
         inForce.powers ? Tr::tr("Powers") : Tr::tr("Powers (not at this table)"),
         {Tr::tr("You may spend your turn on three cards of one suit from your hand."),
          Tr::tr("Diamonds: discard them, and score 3 points."),
          Tr::tr("Hearts: lay them on a base of your choice, and score 1 point."),
          Tr::tr("Clubs: discard them, and take the top card of every pile into your hand."),
          Tr::tr("Spades: discard them, and take the top three cards of one pile into your hand."),
          Tr::tr(
              "With the king among the three, you may instead discard them and move one whole pile onto another.")}},
        {"scoring",
         Tr::tr("The end of a round"),
         {Tr::tr(
              "Once every card is played, count the piles, aces aside. From the largest to the smallest, the families are worth 4, 3, 2 and 1 points. Tied families share their places’ points: second and third get 2 each. Contracts are turned over, and each player scores their family’s worth."),
          Tr::tr("Then shuffle and deal again, with new contracts. After %Ln round(s), the most points win.",
                 nullptr, inForce.rounds)}},
        {"rulings",
         Tr::tr("Our rulings"),
         {Tr::tr("The published rules leave these points open. The answers are Croupier’s own."),
          Tr::tr(
              "1. Shared points are always rounded down, as in the author’s example. Two tied get 3, 2 or 1 each; three tied get 3 or 2; four tied get 2."),
          Tr::tr("2. An empty base still ranks, and an ace never leaves its base."),
          Tr::tr("3. Two players may work for the same family. Both score it in full."),
          Tr::tr(
              "4. A king of hearts that moves a pile gives up the whole power: the cards are discarded, and score nothing."),
          Tr::tr("5. The limit of four cards is for drawing only. Clubs and Spades may take a hand past it."),
          Tr::tr(
              "6. The king is the highest card. A trick is won once all the others have had a turn without beating it. A player without cards is skipped. Each round, the deal and the first card pass one place on."),
          Tr::tr(
              "7. Players with equal points share the win, unless the table plays one more round or names a winner.")}},
    };
    if (inForce.deck == 36)
        sections.last().paragraphs.append(Tr::tr(
            "8. For 36 cards, take out the 2s, 3s, 4s and 5s. With three players, the two cards left over are set aside."));
    return sections;
}

} // namespace croupier::rise
