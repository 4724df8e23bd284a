// The figures of tests/playthroughs/cities-class, worked out from its entries and the rules.
#include "tests/games/cities/games.h"
#include "tests/support/main.h"

#include "app/cities/debrief_report.h"
#include "core/cities/debrief.h"

using namespace croupier;
using namespace croupier::cities;
using namespace croupier::testing;

class CitiesDebriefTest : public QObject {
    Q_OBJECT

    static Session record(const QString& name) {
        return *readRecord(
            readFile(CROUPIER_SOURCE_DIR "/tests/playthroughs/cities-" + name + ".croupier.jsonl"),
            findRules);
    }
    static QString rows(const Section& section) {
        QStringList lines;
        for (const QStringList& row : section.grid.rows)
            lines.append(row.join(u'|').replace(u'\u00a0', u' '));
        return lines.join(u'\n');
    }

private slots:
    void giniOfKnownShares() {
        QCOMPARE(*gini({{7}, {7}, {7}}), 0.0);
        QCOMPARE(*gini({{0}, {-50}, {0}, {100}}), 0.75);
        QVERIFY(!gini({{5}}) && !gini({{0}, {-1}}));
    }
    void taxAgainstIncome() {
        // Ana: three salaries and three taxes. Bo: two salaries, a benefit of 50, then Dédé's salary after
        // moving.
        QCOMPARE(rows(debriefSections(record("class"))[2]), "Equaland · Blue|1,500|600|40%|40%|150\n"
                                                            "Equaland · Red|350|25|7%|10%|25\n"
                                                            "Egoland · Blue|500|50|10%|10%|200\n"
                                                            "Egoland · Red|100|10|10%|10%|10");
    }
    void inequalityAtTheStartAndNow() {
        const Session session = record("class");
        const Debrief debrief = debriefOf(foliosOf(session));
        QCOMPARE(*debrief.overall.atTheStart, 3200.0 / (2 * 4 * 1200));
        // 800, 420, 225 and 100 differ by 380, 575, 700, 195, 320 and 125.
        QCOMPARE(*debrief.overall.now, 2 * 2295.0 / (2 * 4 * 1545));
        QCOMPARE(rows(debriefSections(session)[3]),
                 "Equaland|0.33|0.41\nEgoland|0.33|–\nEverybody|0.33|0.37");
    }
    void wealthFollowsACitizenFromCityToCity() {
        const Section wealth = debriefSections(record("class"))[0];
        QCOMPARE(wealth.charts[1].series.last().points,
                 (QList<QPointF>{{0, 100}, {4, 90}, {19, -60}, {23, -50}, {24, 0}, {26, 0}}));
        QCOMPARE(wealth.charts[0].series.last().name, "Dédé");
        QCOMPARE(wealth.charts[0].series.last().points, (QList<QPointF>{{26, 0}, {27, 100}, {28, 100}}));
    }
    void purchasesAreMarkedOnTheFunds() {
        const Section funds = debriefSections(record("class"))[1];
        QCOMPARE(funds.charts[0].marks, (QList<Mark>{{{12, 420}, "1"}, {{13, 320}, "2"}, {{14, 370}, "3"}}));
        QVERIFY(rows(funds).endsWith("3|Equaland|Renovated park|sold for 50 Ems"));
    }
    void beggarsMoversAndQuestions() {
        const QList<Section> sections = debriefSections(record("class"));
        QCOMPARE(
            sections[4].paragraphs,
            (QStringList{
                "Dédé (red) was a beggar in Egoland from entry 19 to 25 (3 rolls), then repaid everything.",
                "Dédé (red) moved to Equaland, at entry 26."}));
        QVERIFY(sections[5].paragraphs.first().startsWith(
            "1. Ana (blue) has 800\u00a0Ems, and Dédé (red) has 100\u00a0Ems."));
    }
    void lateTaxCountsAsTaxPaid() {
        const Session session =
            playedCities(2, "count account=1 amount=0; tax 1; count account=1 amount=200; settle 1");
        QCOMPARE(debriefOf(foliosOf(session)).taxes[0].paid.value, 200);
    }
    void paperMoneyPlotsOnlyCounts() {
        const QList<Section> sections = debriefSections(record("paper").prefix(7));
        QCOMPARE(sections[0].charts[0].series[0].points, (QList<QPointF>{{0, 500}, {6, 640}}));
        QCOMPARE(sections[0].paragraphs.last(), "Not counted, so left out: Chloé and Dédé.");
        QVERIFY(rows(sections[2]).startsWith("Equaland · Blue|1,500|600|40%|40%|150"));
        QVERIFY(rows(sections[3]).endsWith("Everybody|0.33|0.34"));
    }
};

CROUPIER_TEST_MAIN(CitiesDebriefTest)
#include "tst_cities_debrief.moc"
