// A championship's points, and an evening's tables.
#include "tests/support/suite.h"

#include "core/season/championship.h"
#include "core/season/draw.h"

#include <QRandomGenerator>

class ClubRulesTest : public QObject {
    Q_OBJECT

    using Championship = croupier::season::Championship;
    using Outcome = croupier::season::Outcome;

    // "A B=C D": from first to last, with a tie. "A ? B C" names only the winner, and "A+B C+D" has teams.
    static Outcome finish(const QString& text) {
        Outcome game;
        bool placed = true;
        int side = 0;
        for (const QString& group : text.split(u' ')) {
            placed = placed && group != "?";
            const int place = static_cast<int>(game.people.size()) + 1;
            for (const QChar mark : group) {
                side += static_cast<int>(mark == u'=');
                if (!mark.isLetter())
                    continue;
                game.people.append(mark.unicode());
                game.ranking.seats.append({side, placed ? place : 0, place == 1});
            }
            ++side;
        }
        return game;
    }
    // "1 A 7.5": rank, name and total. The games are given oldest first, and P is a pupil.
    static QString standings(const Championship& rules, const QStringList& played) {
        QList<croupier::season::Person> people;
        for (const QChar name : QString("ABCDEP"))
            people.append({name, name, name == u'P' ? "4B" : "", {}, name.unicode()});
        QList<Outcome> games;
        for (const QString& text : played)
            games.prepend(finish(text));
        QStringList lines;
        for (const auto& each : standingsOf(rules, people, games))
            lines.append(QString("%1 %2 %3").arg(each.rank).arg(each.person.name).arg(each.total.units()));
        return lines.join(", ");
    }
    static croupier::season::Scale scale(int players, const QList<int>& points) {
        croupier::season::Scale made{players};
        for (const int each : points)
            made.points.append(croupier::season::Points::whole(each));
        return made;
    }
    // "0:4 1:3": game and size.
    static QString sizes(int people, const QList<croupier::SeatRange>& games) {
        QStringList tables;
        for (const auto& table : croupier::season::sizesFor(people, games))
            tables.append(QString("%1:%2").arg(table.game).arg(table.players));
        return tables.join(u' ');
    }

private slots:
    void byDefaultEachPlayerBeatenIsAPoint() {
        QCOMPARE(standings({}, {"A B C D", "C A"}), "1 A 5, 2 C 4, 3 B 3, 4 D 1");
    }
    void aTablesSizeHasItsOwnScale() {
        const Championship rules{.scales = {scale(0, {10, 7, 5}), scale(2, {4, 1})}};
        QCOMPARE(standings(rules, {"A B C D", "D A"}), "1 A 11, 2 B 7, 3 C 5, 4 D 4");
    }
    void equalsAndTeammatesShareTheirPlaces() {
        Championship rules{.scales = {scale(0, {10, 7, 5, 3})}};
        QCOMPARE(standings(rules, {"A B=C D"}), "1 A 10, 2 B 6, 2 C 6, 4 D 3");
        QCOMPARE(standings(rules, {"A+B C+D"}), "1 A 8.5, 1 B 8.5, 3 C 4, 3 D 4");
        QCOMPARE(standings(rules, {"D ? A B C"}), "1 D 10, 2 A 5, 2 B 5, 2 C 5");
        QCOMPARE(standings(rules, {"A=B=C D"}), "1 A 7.33, 1 B 7.33, 1 C 7.33, 4 D 3");
        rules.tiesShare = false;
        QCOMPARE(standings(rules, {"A B=C D"}), "1 A 10, 2 B 7, 2 C 7, 4 D 3");
    }
    void onlyTheBestResultsCountAndAFewGamesAreNeeded() {
        const QStringList played{"A B C", "B C A", "A C B", "E D C B A"};
        QCOMPARE(standings({.best = 2}, played), "1 A 6, 2 B 5, 2 C 5, 2 E 5, 5 D 4");
        QCOMPARE(standings({.best = 2, .fewest = 2}, played), "1 A 6, 2 B 5, 2 C 5, 0 E 5, 0 D 4");
    }
    void gamesAgainstNobodyAndPupilsAreLeftOut() {
        QCOMPARE(standings({}, {"A", "A+B+C", "P B A"}), "1 B 2, 2 A 1");
    }

    void tablesSuitTheirGames() {
        QCOMPARE(sizes(14, {{3, 4}}), "0:4 0:4 0:3 0:3");
        QCOMPARE(sizes(9, {{4, 4}, {3, 5}}), "0:4 1:5");
        QCOMPARE(sizes(6, {{4, 4}, {3, 5}}), "1:3 1:3");
        QCOMPARE(sizes(10, {{4, 4}}), "0:4 0:4");
        QCOMPARE(sizes(16, {{3, 4}, {3, 4}}), "0:4 0:4 1:4 1:4");
        QCOMPARE(sizes(2, {{3, 4}}), "");
        QCOMPARE(sizes(5, {}), "");
    }
    void everybodyIsSeatedWheneverTheSizesAllowIt() {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const int people = random.bounded(1, croupier::season::mostMembers + 1);
            QList<croupier::SeatRange> games(random.bounded(1, 5));
            QSet<int> reachable{0};
            for (croupier::SeatRange& game : games) {
                game.min = random.bounded(2, 7);
                game.max = game.min + random.bounded(3);
            }
            int most = 0;
            for (int count = 1; count <= people; ++count)
                for (const croupier::SeatRange& game : std::as_const(games))
                    for (int size = game.min; size <= game.max; ++size)
                        if (reachable.contains(count - size))
                            reachable.insert(most = count);
            int seated = 0;
            for (const auto& table : croupier::season::sizesFor(people, games)) {
                QVERIFY(table.players >= games[table.game].min && table.players <= games[table.game].max);
                seated += table.players;
            }
            QCOMPARE(seated, most);
        }
    }
    void aFullHouseKeepsToTheLimitIfItCan() {
        QCOMPARE(croupier::season::sizesFor(200, {{3, 5}}).size(), 40);
    }
    void nobodyMeetsTwiceInThreeRounds() {
        for (int seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            QList<croupier::season::Meeting> meetings;
            QSet<std::pair<int, int>> pairs;
            for (int round = 0; round < 3; ++round) {
                QList<QList<int>> tables(5);
                for (int person = 0; person < 20; ++person)
                    tables[person / 4].append(person);
                avoidRepeats(tables, meetings, random);
                for (const QList<int>& table : std::as_const(tables)) {
                    meetings.append({table});
                    for (const int one : table)
                        for (const int other : table)
                            pairs.insert({one, other});
                }
            }
            // Each has met nine others, and themselves.
            QCOMPARE(pairs.size(), 20 * 10);
        }
    }
};

CROUPIER_SUITE(ClubRulesTest)
#include "tst_club_rules.moc"
