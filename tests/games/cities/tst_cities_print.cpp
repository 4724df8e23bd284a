// The printed kit, read back with Poppler.
#include "tests/games/cities/games.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include "app/games/cities/print/board_sheets.h"
#include "app/games/cities/print/print_kit.h"
#include "app/games/cities/wording.h"

using namespace croupier;
using namespace croupier::cities;
using namespace croupier::testing;

class CitiesPrintTest : public QObject {
    Q_OBJECT

    // Each square is called "Nr7x", and says "Sq7x" among its words. There is one card, "Cardx".
    static QJsonObject kitOf(int squares, int words) {
        QJsonArray track;
        for (int number = 1; number <= squares; ++number)
            track.append(
                QJsonObject{{"name", QString("Nr%1x").arg(number)},
                            {"text", QString("Sq%1x").arg(number) + QString(" word").repeated(words)},
                            {"does", number == 1   ? "start"
                                     : number == 2 ? "tax"
                                                   : "nothing"}});
        QJsonObject kit = fields("policies=[{'id':'c','name':'Cardx','price':10}]");
        kit.insert("track", track);
        return *checkedKit(kit);
    }
    static QList<Tiling> tilings(const QJsonObject& kit, QPageSize::PageSizeId paper) {
        return tilingsFor(stateOf(*openWith(kit)->position), QPageSize(paper));
    }
    QString print(const QJsonObject& kit, QPageSize::PageSizeId paper = QPageSize::A4) {
        QString path = m_folder.filePath("kit.pdf");
        writeFile(path, Printing(printedKit(kit, QPageSize(paper))).pdf());
        return path;
    }
    static QString pageOf(const QString& pdf, int page, const QString& how = "-raw") {
        const QString number = QString::number(page);
        return runProgram("pdftotext", {how, "-f", number, "-l", number, pdf, "-"}).output;
    }
    // In points, for each time that it is printed.
    static QList<QRectF> boxesOf(const QString& words, const QString& word) {
        const QRegularExpression box(R"re(xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">[^<]*)re" +
                                     word + u'<');
        QList<QRectF> boxes;
        for (const QRegularExpressionMatch& match : box.globalMatch(words))
            boxes.append({QPointF(match.captured(1).toDouble(), match.captured(2).toDouble()),
                          QPointF(match.captured(3).toDouble(), match.captured(4).toDouble())});
        return boxes;
    }
    QString wordsOf(const QJsonObject& kit) {
        return runProgram("pdftotext", {"-bbox", print(kit), "-"}).output;
    }

    QTemporaryDir m_folder;

private slots:
    void theShippedBoardComesOnOneSheetAndOnFour() {
        for (const QString& language : languages()) {
            const InLanguage speaking(language);
            for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
                const QList<Tiling> sizes = tilings(shippedKit(), paper);
                QCOMPARE(sizes.size(), 2);
                QCOMPARE(sizes[0].sheets(), QSize(1, 1));
                QCOMPARE(sizes[1].sheets(), QSize(2, 2));
            }
        }
    }
    void theRulesAreLegibleOnBothPapers() {
        for (const QString& language : languages()) {
            const InLanguage speaking(language);
            for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
                const QString words = pageOf(print(shippedKit(), paper), 2, "-bbox");
                const QList<QRectF> boxes = boxesOf(words, "Ems");
                QVERIFY(!boxes.isEmpty());
                for (const QRectF& box : boxes)
                    QVERIFY2(box.height() >= 8, QTest::toString(box));
            }
        }
    }
    void theFirstPageSaysWhichBoardsToPrint() {
        const QString pdf = print(kitOf(20, 3));
        // Two boards and a page of cards; then eight sheets and a page of cards.
        QVERIFY(pageOf(pdf, 1).simplified().contains("small on pages 3–5, or large on pages 6–14"));
        QVERIFY(pageOf(pdf, 6).contains("row 1, sheet 1"));
    }
    void aCardsLargeFigureIsWhatALandingCosts() {
        QJsonObject kit = kitOf(20, 3);
        kit["policies"] =
            fields("cards=[{'id':'c','name':'Cardx','price':220,'does':'fee','amount':30}]")["cards"];
        const QString cards = pageOf(print(kit), 5).simplified();
        QVERIFY2(cards.contains("Cardx −30") && cards.contains("Price: 220 Ems"), qPrintable(cards));
    }
    void aCardIsAsWideAsASquare() {
        const QString words = wordsOf(kitOf(20, 3));
        const QList<QRectF> cards = boxesOf(words, "Cardx");
        const QList<QRectF> first = boxesOf(words, "Sq1x");
        const QList<QRectF> third = boxesOf(words, "Nr3x");
        const QList<QRectF> fourth = boxesOf(words, "Nr4x");
        QCOMPARE(first.size(), 4);
        // In each size, the two cities' cards lie side by side, like two squares of the bottom row.
        for (const int index : {0, 2})
            QVERIFY(std::abs((cards[index + 1].x() - cards[index].x()) -
                             (fourth[index].x() - third[index].x())) < 1);
    }
    void noSquareIsCutOrTooSmallToRead_data() {
        QTest::addColumn<int>("squares");
        QTest::addColumn<int>("words");
        QTest::addColumn<int>("sizes");
        QTest::newRow("shortest") << 8 << 3 << 2;
        QTest::newRow("odd") << 21 << 3 << 2;
        QTest::newRow("wordy") << 20 << 90 << 1;
        QTest::newRow("longest") << 60 << 30 << 1;
    }
    void noSquareIsCutOrTooSmallToRead() {
        QFETCH(const int, squares);
        QFETCH(const int, words);
        QFETCH(const int, sizes);
        const QString printed = wordsOf(kitOf(squares, words));
        QVERIFY(printed.count(">word<") == qsizetype{2} * sizes * squares * words);
        const QRectF page(0, 0, 842, 595);
        for (int number = 1; number <= squares; ++number) {
            const QList<QRectF> boxes = boxesOf(printed, QString("Sq%1x").arg(number));
            QCOMPARE(boxes.size(), 2 * sizes);
            // A box is as tall as its type, and the margins are 39.6 points.
            for (const QRectF& box : boxes)
                QVERIFY2(box.height() >= 6.4 && page.adjusted(39, 39, -39, -39).contains(box),
                         QTest::toString(box));
        }
    }
    void banknotesDifferInGrey() {
        const QString pdf = print(shippedKit());
        const QStringList pages = QString(runProgram("pdftotext", {pdf, "-"}).output).split(u'\f');
        QList<int> greys;
        for (const char* value : {"500", "100", "50", "10", "5"}) {
            const auto page = std::ranges::find_if(pages, [&](const QString& text) {
                return text.contains("Bank of the two cities") && text.split(u'\n').contains(value);
            });
            const QString number = QString::number(page - pages.begin() + 1);
            runProgram("pdftoppm",
                       {"-gray", "-png", "-singlefile", "-r", "100", "-f", number, "-l", number, pdf, pdf});
            // Near the right end of the first note.
            greys.append(qGray(QImage(pdf + ".png").pixel(275, 68)));
        }
        for (qsizetype index = 1; index < greys.size(); ++index)
            QVERIFY(greys[index] >= greys[index - 1] + 20);
    }
    void theSheetsGiveTheTablesFigures() {
        QJsonObject kit = kitOf(20, 3);
        const QJsonObject own = fields("salaries={'blue':640,'red':130} laps=7 council_seconds=120 "
                                       "taxes={'A':{'percent':15,'upper_percent':55,'upper_from':600}}");
        for (const QString& key : own.keys())
            kit.insert(key, own[key]);
        const QString pdf = print(kit);
        for (const char* figure : {"640 Ems", "130 Ems", "15%, or 55%", "600 Ems", "7 laps", "2 minutes"})
            QVERIFY2(pageOf(pdf, 2).simplified().contains(figure), figure);
        const QString all = runProgram("pdftotext", {"-raw", pdf, "-"}).output.simplified();
        QVERIFY(all.contains("Keep councils to 2 minutes"));
        for (const char* usual : {"40%", "earn 500", "five minutes"})
            QVERIFY2(!all.contains(usual), usual);
    }
};

CROUPIER_SUITE(CitiesPrintTest)
#include "tst_cities_print.moc"
