// A review shows nothing that came after its moment.
#include "tests/support/game_specimen.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "app/games/open/open_view.h"
#include "app/shell/history/review.h"

using namespace croupier;
using namespace croupier::testing;

class ReviewMomentsTest : public QObject {
    Q_OBJECT

    static Review* review(TestApp& app, const Session& game) {
        app.shell().review(app.store(game));
        app.settle();
        return app.item("review-page")->findChild<Review*>();
    }
    // Every step must look as the same game would, had it stopped there.
    static void compareWithItsPast(const Session& game, int stride) {
        TestApp app;
        const auto seen = [&](const Review* timeline) {
            app.settle();
            QVariantList parts{app.allText("reviewed-table"),
                               QVariant::fromValue(timeline->table()->report())};
            if (const QQuickItem* chart = app.find("race"))
                parts.append(chart->property("chart"));
            app.tap("back");
            return parts;
        };
        for (int count = 1; count < game.size(); count += stride) {
            if (!game.stands(count) || game.at(count + 1).action.corrects())
                continue;
            Session past = game.prefix(count);
            past.header().id = QString("past-%1").arg(count);
            const QVariantList expected = seen(review(app, past));
            Session whole = game;
            whole.header().id = QString("whole-%1").arg(count);
            Review* timeline = review(app, whole);
            timeline->goTo(count);
            const QVariantList shown = seen(timeline);
            QCOMPARE(shown.first(), expected.first());
            QVERIFY2(shown == expected, qPrintable(QString::number(count)));
        }
    }
    static Session sheet() {
        return played("open", 2,
                      "round points=[10,20]; score 1 points=5; round points=[1,2]; score 2 points=70;"
                      "amend entry=1 with={'do':'round','points':[40,20]}; pay from=1 to=2 amount=3");
    }

private slots:
    void everyGameShowsOnlyItsPast() {
        for (const GameSpecimen* specimen : gameSpecimens()) {
            const Session game = specimen->sample(true);
            compareWithItsPast(game, std::max(1, game.size() / 4));
        }
    }
    void theOpenTablesChartAndStatementsStopAtTheMoment() {
        const Session game = sheet();
        compareWithItsPast(game, 1);
        const open::OpenView view = open::viewOf(Moment(game, 1));
        QCOMPARE(view.chart().series.first().points, (QList<QPointF>{{0, 0}, {1, 10}}));
        QCOMPARE(view.statements(-1).first().grid.rows.size(), 1);
    }
    void theSentenceIsWhatTheTableShows() {
        TestApp app;
        review(app, sheet())->goTo(1);
        app.settle();
        QCOMPARE(app.text("total-1"), "10");
        const QString sentence = app.text("step-sentence");
        QVERIFY2(sentence.contains("10") && sentence.endsWith("(corrected later)"), qPrintable(sentence));
    }
};

CROUPIER_SUITE(ReviewMomentsTest)
#include "tst_review_moments.moc"
