// What the guided board shows. On the shipped track, square 2 is Groceries, 4 Tax, 5 Dentist and 12
// Roadworks.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "app/games/cities/board/board_painter.h"
#include "app/games/cities/board/board_view.h"
#include "app/games/cities/board/pawns.h"
#include "app/games/cities/guided_view.h"
#include "app/games/cities/phones/duties.h"
#include "app/games/cities/pictures.h"
#include "app/ground/quick/painted_node.h"

#include <QSvgGenerator>

using namespace croupier;
using namespace croupier::cities;
using namespace croupier::testing;

class CitiesBoardTest : public QObject {
    Q_OBJECT

    // Ana starts, in Equaland; then Bo, in Egoland.
    static Session onTheBoard(const QString& script) {
        Session session = underWayOnOurBoard(2);
        play(session, script);
        return session;
    }
    static GuidedView seen(const Session& session) {
        return guidedView(stateOf(session.position()), namesOf(session),
                          positionOf(session.position()).outcome());
    }
    static QString buying(const QString& card) {
        return "open_council city=A force=true; buy_policy policy=" + card + "; close_council;";
    }
    static QString picture(const TestApp& app) {
        return app.item("read-picture")->property("name").toString();
    }
    static QByteArray svgOf(const QList<Piece>& pieces) {
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        QPainter painter(&generator);
        paintPieces(painter, pieces);
        painter.end();
        return buffer.data();
    }

private slots:
    void everyPictureHasItsFileAndEveryFileIsOffered() {
        QStringList offered;
        for (const Pick& choice : pictureChoices({}))
            offered.append(choice.value.toString() + ".svg");
        offered.sort();
        QCOMPARE(offered, QDir(":/assets/pictures").entryList({"*.svg"}, QDir::Files, QDir::Name));
        QSet<QString> shipped;
        for (const char* list : {"track", "policies"})
            for (const QJsonValue item : shippedKit().value(list).toArray())
                shipped.insert(item["picture"].toString() + ".svg");
        QCOMPARE(shipped.size(), 20 + 17);
        QVERIFY(QSet(offered.begin(), offered.end()).contains(shipped));
    }
    void aKitWithoutPicturesGetsSensibleOnes() {
        QCOMPARE(pictureOf(Square{.name = "Dentiste", .does = Does::Bill}), "tooth");
        QCOMPARE(pictureOf(Square{.name = "Dentist", .picture = "dog"}), "dog");
        QCOMPARE(pictureOf(Square{.name = "Vet", .does = Does::Bill}), "bill");
        QCOMPARE(pictureOf(Square{.name = "Vet", .picture = "../cities/coin", .does = Does::Tax}),
                 "townhall");
        QCOMPARE(pictureOf(Policy{.name = "Médiathèque"}), "books");
        QCOMPARE(pictureOf(Policy{.name = "Hostel", .effect = Effect::Shelter}), "bed");
    }
    void aPictureIsChosenInTheKitAndShownOnTheBoard() {
        TestApp app;
        app.store(classOf(2));
        app.tapAll({"new-cities", "form-guided-1", "kit", "track-4"});
        QVERIFY(app.shows("picture-tooth") && !app.shows("picture-dog"));
        app.tapAll({"other-pictures", "picture-dog", "save-item", "back", "start", "read-Egoland-5"});
        QCOMPARE(writeHeader(app.stored().header()).value("options")["track"][4]["picture"], "dog");
        QCOMPARE(picture(app), "pictures/dog");
    }
    void aCityGainsWhatItBuysAndLosesWhatItSells() {
        const auto inTown = [](const Session& session, int city) {
            const BoardLayout layout(20, {0, 0, 620, 480});
            QStringList drawings;
            for (const PlacedDrawing& each : picturesOn(layout, seen(session).boards[city], Medium::Screen))
                if (layout.centre().contains(each.box))
                    drawings.append(each.name);
            return drawings.join(u' ');
        };
        Session session = onTheBoard(buying("park square=2") + buying("shelter square=9"));
        QCOMPARE(inTown(session, 0), "pictures/tree pictures/bed");
        QCOMPARE(inTown(session, 1), "");
        play(session, "open_council city=A force=true; sell_policy policy=park");
        QCOMPARE(inTown(session, 0), "pictures/bed");
    }
    void noPieceIsCutByItsBox() {
        for (const int citizens : {2, 9, 20}) {
            Session session = underWayOnOurBoard(citizens);
            play(session, "count account=1 amount=0; roll 1 die=6");
            BoardPicture board = seen(session).boards[0];
            board.pawns.last().name = "Marie-Clémentine Aignan";
            board.pawns.last().next = true;
            for (const QSize size : {QSize(330, 240), QSize(620, 480), QSize(780, 1000)}) {
                const BoardLayout layout(board.squares.size(), QRectF({20, 20}, size));
                for (const Piece& piece : piecesOn(layout, board, true)) {
                    const auto painted = [&](const QRectF& clip) {
                        return paintedImage(size + QSize(40, 40), [&](QPainter& painter) {
                            piece.paint(painter);
                            painter.setCompositionMode(QPainter::CompositionMode_Clear);
                            painter.fillRect(clip.toAlignedRect(), Qt::black);
                        });
                    };
                    const QImage blank = painted({0, 0, 2000, 2000});
                    QVERIFY(painted({}) != blank);
                    QVERIFY(painted(piece.box) == blank);
                }
            }
        }
    }
    // Each piece is painted only when it changes, so one that forgot a part of its look would go stale.
    void theBoardsAfterPlayAreThoseOfAFreshWindow() {
        const auto boards = [](const TestApp& app) {
            const QRectF both = sceneRect(app.item("board-0")) | sceneRect(app.item("board-1"));
            return app.window()->grabWindow().copy(both.toRect());
        };
        std::optional<TestApp> app(std::in_place);
        app->open(onTheBoard("count account=1 amount=0"));
        const QImage atFirst = boards(*app);
        app->tapAll({"die-6", "die-4", "die-2", "undo", "die-1", "die-5"});
        QVERIFY(app->table().submit(entry("open_council city=B force=true")));
        for (const QJsonObject& each : entries("buy_policy policy=park square=2; close_council"))
            QVERIFY(app->table().submit(each));
        app->settle();
        app->tapAll({"die-3", "die-2"});
        const QImage afterPlay = boards(*app);
        const Session played = app->stored();
        app.emplace();
        app->open(played);
        QVERIFY(afterPlay != atFirst);
        QCOMPARE(afterPlay, boards(*app));
    }
    void tappingASquareReadsItUntilTheNextEntry() {
        for (const QSize size : {QSize(1280, 800), QSize(360, 640)}) {
            TestApp app({.size = size});
            const Session session = onTheBoard(buying("park square=5") + "roll 1 die=4");
            app.open(session);
            QVERIFY(app.shows("thrown-4"));
            app.tap("read-Equaland-11");
            QVERIFY(app.allText("reading").simplified().contains("Pay 90 Ems to the bank."));
            QCOMPARE(picture(app), "pictures/key");
            app.tap("read-Equaland-5");
            QVERIFY(app.allText("reading").contains("This card covers “Dentist”. On this square: Ana"));
            QCOMPARE(app.stored().size(), session.size());
            app.tap("die-1");
            QVERIFY(app.allText("reading").contains("Bo · Groceries") && app.shows("thrown-1"));
        }
    }
    void thePawnWalksEverySquareAndBack() {
        Session session = onTheBoard("roll 1 die=5; roll 2 die=2; roll 1 die=6");
        const BoardPicture board = seen(session).boards[0];
        QCOMPARE(board.trail, (QList{5, 6, 7, 8, 9, 10, 11, 10, 9, 8}));
        QCOMPARE(board.landed, 11);
        QCOMPARE(board.walker.seat, 1);
        QVERIFY(seen(session).boards[1].trail.isEmpty());
        play(session, "pay from=bank to=1 amount=5");
        QVERIFY(seen(session).boards[0].trail.isEmpty());
        // Whoever cannot pay stops on Tax.
        QCOMPARE(seen(onTheBoard("count account=1 amount=0; roll 1 die=6")).boards[0].trail,
                 (QList{0, 1, 2, 3}));
    }
    void theWalkDelaysNoTapAndCanBeTurnedOff() {
        for (const bool animations : {false, true}) {
            TestApp app({.animations = animations});
            const Session session = onTheBoard({});
            app.open(session);
            app.tap("die-6");
            QCOMPARE(app.shows("walker"), animations);
            app.tap("die-5");
            QCOMPARE(app.stored().size(), session.size() + 2);
            QTRY_VERIFY(!app.shows("walker"));
        }
    }
    void aBeggarsDieTellsItsStory() {
        const auto told = [](const QString& before, int die) {
            const GuidedView view =
                seen(onTheBoard(before + QString("count account=1 amount=0; roll 1 die=1; roll 2 die=2;"
                                                 "roll 2 die=3; roll 1 die=%1")
                                             .arg(die)));
            return view.drawing + ": " + view.text.simplified();
        };
        QCOMPARE(told({}, 6), "pictures/bin: 50 Ems at the bottom of a bin");
        QCOMPARE(told({}, 5), "pictures/bottle: Empty bottles, and nowhere to recycle them");
        QCOMPARE(told(buying("recycling square=9"), 5),
                 "pictures/bottle: Empty bottles, recycled for 50 Ems");
        QCOMPARE(told({}, 2), "cities/bench: 10 Ems under a park bench");
    }
    void eachFaceShowsWhatABeggarWouldFind() {
        TestApp app;
        app.open(onTheBoard("count account=1 amount=0; roll 1 die=1; roll 2 die=2; roll 2 die=3"));
        QVERIFY(app.allText("die-6").contains("+50") && app.allText("die-2").contains("+10"));
    }
    void theBoardsStayStillWhateverIsOffered() {
        TestApp app;
        app.open(onTheBoard(buying("shelter square=9") + "count account=1 amount=0"));
        const QRectF before = sceneRect(app.item("board-0"));
        app.tap("die-1");
        QVERIFY(app.shows("offer-shelter"));
        QCOMPARE(sceneRect(app.item("board-0")), before);
    }
    void theOpeningRollsNameWhoLeads() {
        Session session = onOurBoard(3, {});
        play(session, "opening_roll 1 die=2; opening_roll 2 die=5");
        QCOMPARE(seen(session).text, "The highest so far is 5: Bo");
        play(session, "opening_roll 3 die=3");
        QCOMPARE(seen(session).title, "Bo rolled highest, and starts");
    }
    void theTaxSquareGivesItsCitysRates() {
        QVERIFY(seen(onTheBoard({})).about(0, 3).text.endsWith("Tax: 10%, or 40% from 500"));
    }
    void theShelterIsOfferedAtOnce() {
        const QString falls = "count account=1 amount=0; roll 1 die=1;";
        for (const QString& script :
             {buying("shelter square=9") + falls, falls + buying("shelter square=9")}) {
            const Session session = onTheBoard(script);
            const State& state = stateOf(session.position());
            QVERIFY(mayEnter(Role::of(Seat{1}), state, Shelter{{Seat{1}}}));
            QVERIFY(!mayEnter(Role::of(Seat{2}), state, Shelter{{Seat{1}}}));
            TestApp app;
            app.open(session);
            app.tap("offer-shelter");
            QCOMPARE(replayJson(app.stored()).value("players")[0]["square"], 9);
        }
    }
    void aCityOfTenKeepsItsPawnsLargeOnOneSquare() {
        const BoardLayout layout(20, {0, 0, 620, 464});
        for (int square = 0; square < 20; ++square)
            QVERIFY(layout.pawnPlaces(square, 10).last().width() >= 24);
    }
    void theBoardKeepsANameBesideALongAmount() {
        for (const int width : {240, 400, 800}) {
            const QByteArray svg = svgOf(rollOf(
                QRectF(0, 0, width, 120), {{.seat = 1, .name = "Marie-Clémentine Aignan", .cash = "1090"},
                                           {.seat = 2, .name = "Marie-Clémentine Moretti", .cash = "90"}}));
            for (const char* whole : {"ignan", "retti", "1090"})
                QVERIFY2(svg.contains(whole), whole);
        }
    }
    void aShortenedNameStaysOnItsLine() {
        for (int width = 140; width <= 400; ++width) {
            const QByteArray svg = svgOf(rollOf(
                QRectF(0, 0, width, width / 4.0),
                {{.seat = 1, .name = "Marie-Charlotte de La Rochefoucauld-Montmorency", .cash = "40"}}));
            QVERIFY2(QString(svg).contains(QRegularExpression(">Marie[^<]*rency<")),
                     QByteArray::number(width));
        }
    }
    void aPhoneKeepsEachSquareOnItsSide() {
        const auto inBottomRow = [](const QSizeF& size) {
            const QList<QRectF> cells = BoardLayout(20, {{}, size}, true).squares();
            return std::ranges::count_if(cells, [&](const QRectF& cell) { return cell.y() == cells[0].y(); });
        };
        QCOMPARE(inBottomRow({344, 240}), 6);
        QCOMPARE(inBottomRow({330, 400}), 6);
    }
    void aScaledBoardIsPaintedAtTheSizeThatIsSeen() {
        TestApp app;
        app.tapAll({"new-cities", "rules"});
        const auto* board = app.item("board-0")->findChild<BoardView*>();
        QVERIFY(sceneRect(board).width() < board->width() * 0.8);
        QVERIFY(std::abs(board->paintedSize().width() - sceneRect(board).width()) <= 1);
    }
    void noPawnHidesAnother() {
        for (const auto& [size, square] :
             {std::pair{QSizeF(620, 480), 0}, {{344, 270}, 2}, {{344, 270}, 8}, {{776, 390}, 10}}) {
            const BoardLayout layout(20, {{}, size});
            const QRectF cell = layout.plot(square);
            for (int count = 1; count <= 20; ++count) {
                const QList<QRectF> pawns = layout.pawnPlaces(square, count);
                QCOMPARE(pawns.size(), count);
                for (const QRectF& pawn : pawns) {
                    QVERIFY(cell.contains(pawn));
                    QCOMPARE(std::ranges::count_if(
                                 pawns, [&](const QRectF& other) { return other.intersects(pawn); }),
                             1);
                }
            }
        }
    }
};

CROUPIER_SUITE(CitiesBoardTest)
#include "tst_cities_board.moc"
