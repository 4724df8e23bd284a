// Each figure is worked out from the entries and the rules: for tests/playthroughs/cities-class, and for a
// class of two tables.
#include "tests/games/cities/games.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/games/cities/debrief/sections.h"
#include "app/ground/reports/chart_painter.h"

#include <QJsonDocument>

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
    // Ana is blue and Chloé red in Equaland; Dédé is blue and Bo red in Egoland. Each city starts with 200.
    static Session guidedTable() {
        const QString kit =
            "guided=true track=[{'name':'Start','does':'start'},{'name':'Rent','does':'bill','amount':90},{'name':'Tax','does':'tax'},"
            "{'name':'Vet','does':'bill','amount':150},{'name':'e'},{'name':'f'},{'name':'g'},{'name':'h'}] "
            "policies=[{'id':'c','name':'Clinic','price':100},{'id':'s','name':'Beds','price':60,'effect':'shelter'}]";
        return playedCities(
            4,
            "opening_roll 1 die=6; opening_roll 2 die=1; opening_roll 3 die=1; opening_roll 4 die=1;"
            // Ana pays 30 of the clinic.
            "open_council city=A force=true; buy_policy policy=c square=4 contributions=[{'player':1,'amount':30}]; close_council;"
            // Tax, then the vet: Ana 270, Bo 90 and a debt of 150, Chloé 90, Dédé 300.
            "roll 1 die=3; roll 2 die=3; roll 3 die=3; roll 4 die=3;"
            // Bo has been one turn in the street when he goes to the shelter.
            "open_council city=B force=true; buy_policy policy=s square=6; close_council; roll 1 die=1; shelter 2; roll 3 die=1; roll 4 die=1;"
            // He finds 50, and is given 20. Dédé, with 280, lands on the shelter's square.
            "roll 1 die=1; roll 2 die=6; give from=4 to=2 amount=20; roll 3 die=1; roll 4 die=1;"
            // Two turns after going there, he repays, and keeps 10.
            "roll 1 die=1; roll 2 die=1; end",
            kit);
    }
    // Ana ends with 100, Bo 90, Chloé 200, and Dédé with 500 and a debt of 501, for the last three minutes.
    static Session ledgerTable() {
        return playedCities(
            4, "tax 1; tax 1; salary 3; tax 2; pay from=4 to=bank amount=501 at=60000; end at=240000");
    }
    static Section sectionOf(const QList<const Session*>& tables, const QString& id, bool hideNames = false) {
        const QList<Section> sections = debriefSections(Figures(tables, hideNames));
        return sections.at(std::ranges::find(sections, id, &Section::id) - sections.begin());
    }
    static Section sectionOf(const Session& table, const QString& id) { return sectionOf({&table}, id); }
    static QString said(const Section& section) {
        return section.paragraphs.join(u'\n').replace(u'\u00a0', u' ');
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
    void aBankruptcyIsNamed() {
        const Session ruined = playedCities(4, "pay from=B to=bank amount=201; close_council");
        const Session sound = ledgerTable();
        QVERIFY(said(sectionOf(ruined, "outcome"))
                    .contains("Egoland could not pay a bill: its bankruptcy ended the game."));
        QVERIFY(said(sectionOf({&ruined, &sound}, "outcome"))
                    .contains("Egoland could not pay a bill: its bankruptcy ended 1 of the 2 games."));
        QVERIFY(!said(sectionOf(sound, "outcome")).contains("bankruptcy"));
    }
    void taxAgainstIncome() {
        // Ana: three salaries and three taxes. Bo: two salaries, a benefit of 50, then Dédé's salary after
        // moving.
        QCOMPARE(rows(sectionOf(record("class"), "taxes")), "Equaland · Blue|1,500|600|40%|40%|150\n"
                                                            "Equaland · Red|350|25|7%|10%|25\n"
                                                            "Egoland · Blue|500|50|10%|10%|200\n"
                                                            "Egoland · Red|100|10|10%|10%|10");
    }
    void inequalityAtTheStartAndNow() {
        const Session session = record("class");
        const Debrief debrief = debriefOf(foliosOf(session));
        QCOMPARE(*debrief.totals.gini(&Group::wealthsAtTheStart), 3200.0 / (2 * 4 * 1200));
        // 800, 420, 225 and 100 differ by 380, 575, 700, 195, 320 and 125.
        QCOMPARE(*debrief.totals.gini(&Group::wealths), 2 * 2295.0 / (2 * 4 * 1545));
        QCOMPARE(rows(sectionOf(session, "inequality")),
                 "Equaland|0.33|0.41\nEgoland|0.33|–\nEverybody|0.33|0.37");
    }
    void wealthFollowsACitizenFromCityToCity() {
        const Section wealth = sectionOf(record("class"), "wealth");
        QCOMPARE(wealth.charts[1].series.last().points,
                 (QList<QPointF>{{0, 100}, {4, 90}, {19, -60}, {23, -50}, {24, 0}, {26, 0}}));
        QCOMPARE(wealth.charts[0].series.last().name, "Dédé");
        QCOMPARE(wealth.charts[0].series.last().points, (QList<QPointF>{{26, 0}, {27, 100}, {28, 100}}));
    }
    void purchasesAreMarkedOnTheFunds() {
        const Section funds = sectionOf(record("class"), "funds");
        QCOMPARE(funds.charts[0].marks, (QList<Mark>{{{12, 420}, "1"}, {{13, 320}, "2"}, {{14, 370}, "3"}}));
        QVERIFY(rows(funds).endsWith("3|Equaland|Renovated park|sold for 50 Ems"));
    }
    void aClassIsAddedUpFromItsPlainPictureToItsGini() {
        const Session guided = guidedTable();
        const Session ledger = ledgerTable();
        const QList<Section> sections = debriefSections(Figures({&guided, &ledger}));
        QStringList ids;
        for (const Section& section : sections)
            ids.append(section.id);
        QCOMPARE(ids.join(u' '), "outcome taxes cards lives words questions inequality");
        // Blue: (270 + 100) / 2 and (280 - 1) / 2. Red: (90 + 200) / 2 and (10 + 90) / 2.
        QCOMPARE(sections[0].charts[0].series[0].points, (QList<QPointF>{{0, 185}, {1, 140}}));
        QCOMPARE(sections[0].charts[0].series[1].points, (QList<QPointF>{{0, 145}, {1, 50}}));
        QCOMPARE(rows(sections[1]), "Equaland · Blue|1,000|600|60%|40%|150\n"
                                    "Equaland · Red|300|10|3%|10%|10\n"
                                    "Egoland · Blue|1,000|50|5%|10%|200\n"
                                    "Egoland · Red|200|20|10%|10%|20");
        QCOMPARE(rows(sections[2]), "Equaland · Clinic|100|2|150|150\nEgoland · Beds|60|2|0|0");
        QVERIFY(said(sections[2]).startsWith("The citizens of Equaland paid 30 Ems"));
        QCOMPARE(rows(sections[3]).replace(u'\u00a0', u' '),
                 "Bo (red)|Egoland|150 Ems (Vet)|20 Ems in gifts, 50 Ems in finds, shelter|Repaid\n"
                 "Dédé (blue)|Egoland|501 Ems (Bill)||In debt");
        // Bo fell half-way through the first turn, and repaid three turns later.
        const Series spell = sections[3].charts[1].series[1];
        QVERIFY(spell.starts == QList{0.5} && spell.points == QList{QPointF(0, 3.5)});
        QVERIFY(
            said(sections[5])
                .startsWith(
                    "1. In Equaland, a blue citizen has 185 Ems and a red one 145 Ems. In Egoland, 140 Ems and 50 Ems."));
        // 270, 100, 90 and 200 differ by 640 in all, and sum to 660. 280, 0, 10 and 90: by 920, and to 380.
        QVERIFY(rows(sections[6]).startsWith("Equaland|0.33|0.24\nEgoland|0.33|0.61"));
        QVERIFY(!rows(sectionOf({&guided, &ledger}, "lives", true)).contains(QRegularExpression("Bo|Dédé")));
        QCOMPARE(sectionOf(guided, "wealth").charts[0].xLabel, "Turns");
        QCOMPARE(sectionOf(ledger, "funds").charts[0].most.x(), 4);
    }
    void aCardIsCreditedWithItsBenefitsAndFinds() {
        const Session session = playedCities(
            4,
            "tax 1; tax 1; open_council city=A force=true; buy_policy policy=welfare; buy_policy policy=park; close_council;"
            "set_salary 1 salary=0; salary 1; pay from=3 to=bank amount=900; beggar_roll 3 die=2; beggar_roll 3 die=6;"
            "open_council city=A force=true; sell_policy policy=park; close_council; beggar_roll 3 die=2");
        QCOMPARE(rows(sectionOf(session, "cards")),
                 "Equaland · Social security|300|≥ 1|≥ 50|–\nEqualand · Renovated park|41|≥ 1|–|≥ 10");
    }
    void theCommandPrintsTheSumsAndATwoPageHandout() {
        Store store;
        const QStringList ids{store.import(guidedTable()), store.import(ledgerTable())};
        const auto debrief = [&](const QStringList& more) {
            return runProgram(CROUPIER_PROGRAM,
                              QStringList{"debrief", "--data-dir", store.folder.path()} + ids + more);
        };
        const QString pdf = store.folder.filePath("handout.pdf");
        for (const char* language : {"fr", "en"}) {
            const Ended ended = debrief({ids.first(), "--json", "--output", pdf, "--lang", language});
            QCOMPARE(
                firstDifference(
                    fields(
                        "A={'blue':{'citizens':2,'tax':600,'wealth':370},'red':{'citizens':2,'tax':10,'wealth':290}} "
                        "B={'blue':{'citizens':2,'tax':50,'wealth':279},'red':{'citizens':2,'tax':20,'wealth':100}}"),
                    QJsonDocument::fromJson(ended.output.toUtf8())["groups"]),
                "");
            QVERIFY(runProgram("pdfinfo", {pdf}).output.simplified().contains("Pages: 2 "));
        }
        const QString text = runProgram("pdftotext", {pdf, "-"}).output;
        QVERIFY(text.contains("185") && text.contains("10. Which city") && !text.contains("Dédé"));
        QVERIFY(
            debrief({store.import(played("rise", 2, "end"))}).errors.contains("not a game of Two Cities"));
        QVERIFY(debrief({"nothing"}).errors.contains("No game has the id"));
    }
    void aMoveIsTold() {
        QCOMPARE(said(sectionOf(record("class"), "lives")), "Dédé (red) moved to Equaland.");
    }
    void whatIsNotKnownIsNeverAZero() {
        const Session counted = playedCities(4, "end; count account=1 amount=700", "paper_money=true");
        const Session idle = playedCities(4, "absent 2; end");
        const Figures figures({&counted, &idle});
        QCOMPARE(figures.totals.of(City::A, Colour::Blue).meanWealth(), Ems{700});
        const QList<Section> sections = debriefSections(figures);
        QVERIFY(said(sections[0]).contains("1 table did not play, and is left out"));
        QVERIFY(rows(sections[1]).startsWith("Equaland · Blue|–|–|–|–|–") &&
                said(sections[2]).contains("not known"));
        for (const Section& section : sections.mid(1, 3))
            for (const Chart& chart : section.charts)
                QVERIFY(std::ranges::all_of(chart.series,
                                            [](const Series& series) { return series.points.isEmpty(); }));
        for (const Fact& fact : keyFiguresOf(figures))
            QVERIFY2(fact.value != "0" && !fact.value.startsWith("0\u00a0"), qPrintable(fact.label));
    }
    void aLaterSheetReplacesAnEarlierOne() {
        const Session game = playedCities(
            2,
            "tax 1; closing_sheet citizens=[{'player':1,'city':'A','cash':10,'tax':6000}] cities=[{'city':'A','policies':['park']}] last=true;"
            "closing_sheet citizens=[{'player':1,'city':'A','cash':10,'tax':600,'debt':30}] cities=[{'city':'A','policies':['buses']}]");
        const Totals totals = Figures({&game}).totals;
        QVERIFY(totals.of(City::A, Colour::Blue).paid == Ems{600} &&
                totals.of(City::A, Colour::Blue).wealth() == Ems{-20});
        QCOMPARE(rows(sectionOf(game, "cards")), "Equaland · Free buses|150|–|–|–");
    }
    void whatASheetLeavesOutIsInNoFigure() {
        const Session game = playedCities(
            4,
            "closing_sheet citizens=[{'player':1,'city':'A','cash':700,'tax':400},{'player':3,'city':'A','cash':50,'tax':20}];"
            "closing_sheet citizens=[{'player':1,'city':'A'},{'player':3,'city':'A','cash':0,'tax':30,'debt':40},"
            "{'player':2,'city':'B','cash':100,'tax':10}] last=true",
            "paper_money=true");
        const Totals totals = Figures({&game}).totals;
        QCOMPARE(totals.of(City::A, Colour::Blue).paid.value, 0);
        QVERIFY(totals.of(City::A, Colour::Blue).wealthsAtTheStart.isEmpty());
        QCOMPARE(sectionOf(game, "taxes").charts[0].series[1].points, (QList<QPointF>{{0, 30}, {1, 10}}));
        QCOMPARE(rows(sectionOf(game, "lives")), "Chloé (red)|Equaland|40 Ems|–|In debt");
        QVERIFY(said(sectionOf(game, "questions")).contains("1 citizen ended in debt."));
    }
    void anUnfinishedTableIsSaidToCount() {
        const Session over = playedCities(2, "tax 1; end");
        const Session going = playedCities(2, "tax 1");
        QVERIFY(said(debriefSections(Figures({&over, &going})).first()).contains("1 table has not finished"));
        QVERIFY(!said(debriefSections(Figures({&going})).first()).contains("not finished"));
    }
    void aComparisonNamesTheRatesThatDiffer() {
        const Session ours = ledgerTable();
        const Session theirs = playedCities(4, "tax 1", "taxes={'A':{'upper_percent':25}}");
        QCOMPARE(
            said(sideBySide("4A", Figures({&ours}), "4B", Figures({&theirs}))),
            "They did not play under the same rules:\nEqualand. 4A (Tax: 10%, or 40% from 500), 4B (Tax: 10%, or 25% from 500).");
    }
    void aNegativeMeanHasABar() {
        QImage picture(600, 300, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        paintChart(painter, picture.rect(),
                   {.kind = Chart::Kind::Bars, .series = {{{}, {{0, -100}}}}, .categories = {""}}, 10);
        QVERIFY(picture.pixelColor(300, 170) != Qt::white);
    }
    void lateTaxCountsAsTaxPaid() {
        const Session session =
            playedCities(2, "count account=1 amount=0; tax 1; count account=1 amount=200; settle 1");
        QCOMPARE(debriefOf(foliosOf(session)).totals.groups[0].paid.value, 200);
    }
    void paperMoneyPlotsOnlyCounts() {
        const Session paper = record("paper").prefix(7);
        QCOMPARE(sectionOf(paper, "wealth").charts[0].series[0].points, (QList<QPointF>{{0, 500}, {6, 640}}));
        QCOMPARE(sectionOf(paper, "outcome").paragraphs.last(), "Not counted, so left out: Chloé and Dédé.");
        QVERIFY(rows(sectionOf(paper, "taxes")).startsWith("Equaland · Blue|1,500|600|40%|40%|150"));
        QVERIFY(rows(sectionOf(paper, "inequality")).endsWith("Everybody|0.33|0.34"));
    }
};

CROUPIER_SUITE(CitiesDebriefTest)
#include "tst_cities_debrief.moc"
