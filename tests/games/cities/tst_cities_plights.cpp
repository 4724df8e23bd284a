// What the register and the board say of a citizen in trouble.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"

#include "app/games/cities/board/board_painter.h"
#include "app/games/cities/statements.h"

using namespace croupier;
using namespace croupier::cities;
using namespace croupier::testing;

class CitiesPlightsTest : public QObject {
    Q_OBJECT

private slots:
    void theRegisterFollowsADebtUntilItIsRepaid() {
        // Ana and Chloé are in Equaland, and owe 200 and 10 at each pass.
        Session game =
            playedCities(4, "pay from=1 to=bank amount=450; pay from=3 to=bank amount=100; tax 1; tax 3");
        const auto taxes = [&] {
            QStringList column;
            for (const QStringList& row : registerGrid(foliosOf(game), City::A, namesOf(game)).rows)
                column.append(row.last());
            return column;
        };
        QCOMPARE(taxes(), (QStringList{"200 unpaid", "10 unpaid"}));
        play(game, "give from=2 to=1 amount=100; give from=4 to=1 amount=100; settle 1");
        QCOMPARE(taxes(), (QStringList{"200 paid late", "10 unpaid"}));
        play(game, "tax 1");
        QCOMPARE(taxes(), (QStringList{"200 paid late", "10 unpaid", "200 unpaid"}));
    }
    void aSmallBoardStillShowsWhoHasNoJob() {
        const Session game = onOurBoard(10, {});
        for (const int side : {170, 340, 600}) {
            const auto drawn = [&](Ems salary) {
                State state = stateOf(game.position());
                state.citizens[8].salary = salary;
                const BoardPicture board = boardPicture(state, City::A, namesOf(game));
                QImage image(side, side, QImage::Format_RGB32);
                image.fill(Qt::white);
                QPainter painter(&image);
                const BoardLayout layout(board.squares.size(), image.rect(), false);
                paintPieces(painter, piecesOn(layout, board, true));
                return image.copy(noticeBoard(layout).toRect());
            };
            QVERIFY2(drawn({0}) != drawn({500}), qPrintable(QString::number(side)));
        }
    }
};

CROUPIER_SUITE(CitiesPlightsTest)
#include "tst_cities_plights.moc"
