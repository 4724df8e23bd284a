// A scorer keeps each game's score through the buttons of their own page.
#include "tests/games/cities/games.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/table/phones/admission.h"
#include "app/table/phones/frame.h"
#include "app/table/phones/scorer.h"

using namespace croupier;
using namespace croupier::testing;

class ScorerTest : public QObject {
    Q_OBJECT

    // What page/phone.js does, without a browser.
    struct Page {
        Session session;
        QJsonObject asked{};
        QJsonObject sent{};

        static QJsonObject find(const QJsonValue& part, const QString& name) {
            if (part["name"] == name && part["is"] != "box")
                return part.toObject();
            for (const QJsonValue inner : part["parts"].toArray())
                if (QJsonObject found = find(inner, name); !found.isEmpty())
                    return found;
            return {};
        }
        [[nodiscard]] QJsonObject part(const QString& name) const {
            const phones::CachedMoment moment(session);
            const QJsonObject view = phones::viewFor({moment, Role::scorer(), phones::Ask::read(asked)});
            return view["sheet"].toObject().isEmpty()
                       ? find(QJsonObject{{"parts", QJsonArray{view["body"], view["foot"]}}}, name)
                       : find(view["sheet"], name);
        }
        void send(const QJsonObject& entry) {
            constexpr qint64 muchLater = 86'400'000;
            const auto admitted = phones::admit(
                Role::scorer(), session, {QString::number(session.size()), session.size(), entry, muchLater});
            if (!admitted)
                throw std::runtime_error(admitted.error().reason.toStdString());
            sent = *admitted;
            if (!phones::isForeignResult(session, sent) && session.append(sent))
                throw std::runtime_error("The rules refuse " + jsonLine(sent).toStdString());
            asked = {};
        }
        // Names of buttons; "=12" types on the keypad, and "name:text" in a field.
        void tap(const QString& steps) {
            for (const QString& step : steps.split(u' ')) {
                const QJsonObject found = part(step.startsWith(u'=') ? "keypad" : step.section(u':', 0, 0));
                if (step.startsWith(u'=') && !found.isEmpty())
                    asked.insert(found["key"].toString().replace(
                                     "{typing}", QString::number(asked.value("typing").toInt())),
                                 step.mid(1).toDouble());
                else if (found["is"] == "field")
                    asked.insert(found["key"].toString(), step.section(u':', 1));
                else
                    press(step, found);
            }
        }
        void press(const QString& step, const QJsonObject& button) {
            QJsonObject entry = button["entry"].toObject();
            for (const QJsonValue key : button["takes"].toArray())
                entry.insert(key.toString(), asked.value(key.toString()));
            for (const QString& key : button["sets"].toObject().keys())
                asked.insert(key, button["sets"][key]);
            if (const QString key = button["adds"]["key"].toString(); !key.isEmpty())
                asked.insert(key, asked.value(key).toInt() + button["adds"]["by"].toInt());
            else if (button.contains("opens"))
                asked = button["opens"].toObject();
            else if (button.contains("entry"))
                send(entry);
            else if (!button.contains("sets"))
                throw std::runtime_error("Nothing live is called " + step.toStdString());
        }
        [[nodiscard]] QString places() const {
            QStringList all;
            for (const Placing& seat : session.position().ranking().seats)
                all.append(QString::number(seat.place) + (seat.won ? "*" : ""));
            return all.join(u' ');
        }
    };

private slots:
    void aPlainSheetIsKeptCorrectedAndEnded() {
        Page page{played("open", 3, "", "bank=false")};
        page.tap("score-round =12 next-cell =-3 next-cell =7.5 confirm score-round =1 cell-2 =20 confirm");
        QCOMPARE(reportedByPlayer(page.session, "score"), "[13,-3,27.5]");
        QVERIFY(page.part("send-result").isEmpty());
        page.tap("end agree");
        QCOMPARE(page.places(), "2 3 1*");

        // Even the host's own entry, and even after the end.
        play(page.session, "amend entry=1 with round points=[12,0,7]");
        page.tap("own-entries entry-1 edit-points.1 =40 confirm");
        QCOMPARE(page.places(), "3 1* 2");
        page.tap("undo");
        QVERIFY(!page.session.position().finished());
    }
    void skyjoAsksWhoClosed() {
        Page page{played("open", 2, "", "scoring=skyjo wins=lowest target=100")};
        page.tap("score-round =20 next-cell =9 closer-1");
        QCOMPARE(reportedByPlayer(page.session, "score"), "[40,9]");
    }
    // A garde with two bouts needs 41: (25 + 8) × 2.
    void aDealOfTarotIsSaid() {
        Page page{played("open", 4, "", "scoring=tarot")};
        page.tap("score-deal taker-2 contract-1 bouts-2 =49 confirm");
        QCOMPARE(reportedByPlayer(page.session, "score"), "[-66,198,-66,-66]");
    }
    void cellsStakesAndPaymentsAreEntered() {
        Page cells{
            played("open", 2, "",
                   "scoring=categories sheet=[{'name':'Twos','formula':'x*2','most':5},{'name':'Rest'}]")};
        cells.tap("cells-2 row-1 value-3 cells-2 row-2 =11 confirm");
        QCOMPARE(reportedByPlayer(cells.session, "score"), "[0,17]");

        Page knockout{played("open", 3, "", "scoring=knockout start=100 bank=false")};
        knockout.tap("stakes-1 knock-out stakes-3 knock-out");
        QCOMPARE(knockout.places(), "3 1* 2");

        Page bank{played("open", 2, "", "bank=true start=100")};
        bank.tap("payer-1 =30 with-2");
        QCOMPARE(reportedByPlayer(bank.session, "score"), "[70,130]");
    }
    void anyOtherEntryHasAForm() {
        Page page{played("open", 2, "", "bank=false")};
        page.tap(
            "others other-score edit-player choice-2 edit-points =5 confirm others other-join edit-name:Cy confirm");
        QCOMPARE(reportedByPlayer(page.session, "score"), "[0,5,0]");
    }

    void riseIsKeptToTheEndOfARound() {
        Page page{played("rise", 2, "", "rounds=1")};
        page.tap("trick-1 family-1 cards-2 base-hearts score-round contract-1-hearts contract-2-spades");
        QVERIFY(!page.part("verdict").value("text").toString().isEmpty());
        page.tap("pile-spades =10 pile-hearts =20 pile-diamonds =9 pile-clubs =5 confirm");
        QCOMPARE(page.places(), "1* 2");
    }
    void regleIsKeptThroughARound() {
        Page page{played("regle", 3, "")};
        page.tap(
            "pilot type-word:oak confirm bid-1 word-1 type-with.word:elm confirm bid-2 word-2 type-with.word:ash confirm");
        page.tap("close-proposals fold-1");
        // The three antes and Ana's one chip go to Bo.
        QCOMPARE(reportedByPlayer(page.session, "chips"), "[18,23,19]");
        QVERIFY(reported(page.session, "series").contains("ash"));
    }
    // Equaland has Ana (500) and Chloé (100); Egoland has Bo (100) and Dédé (500).
    void oneDeviceIsEveryBankOfTwoCities() {
        Page page{classOf(4)};
        page.tap("salary-2 tax-1 tax-4");
        QCOMPARE(reportedByPlayer(page.session, "cash"), "[300,200,100,450]");
        page.tap("account-B force-council");
        QVERIFY(page.part("salary-2").isEmpty());
        page.tap("close-council");
        QVERIFY(!page.part("salary-2").isEmpty());
    }

    void aPupilCannotTakeBackTheTeachersEnding() {
        Page page{classOf(4)};
        page.session.header().inClass.classId = "4B";
        page.tap("salary-2 end agree undo");
        QVERIFY(!page.session.position().finished());
        play(page.session, "end");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, page.tap("undo"));
        QVERIFY(page.session.position().finished());
    }

    void aResultIsPlacesOrScores() {
        for (const auto& [steps, places] : {std::pair{"place-3 place-1 place-4", "2 4 1* 3"},
                                            {"place-2", "0 1* 0 0"},
                                            {"place-2 place-4 place-4 place-1", "3 1* 4 1*"},
                                            {"score-1 =5 score-2 =-1 score-3 =9 score-4 =2", "2 4 1* 3"}}) {
            Page page{played("open", 4, "")};
            page.tap(QString("send-result %1 confirm").arg(steps));
            QCOMPARE(page.places(), places);
        }
        Page teams{played("open", 4, "", "teams=[[1,3],[2,4]]")};
        teams.tap("send-result place-2 confirm");
        QCOMPARE(teams.places(), "2 1* 2 1*");
    }
    void theResultOfOneOfOurOwnGamesTakesItsPlace() {
        Page page{played("rise", 3, "")};
        page.tap("send-result place-2 place-3 confirm");
        const Session result = *phones::resultInPlaceOf(page.session, page.sent);
        QCOMPARE(subjectOf(result.header()), "Rise");
        QCOMPARE(Page{result}.places(), "3 1* 2");
        play(page.session, "trick 1");
        QVERIFY(!phones::resultInPlaceOf(page.session, page.sent));
    }
};

CROUPIER_SUITE(ScorerTest)
#include "tst_scorer.moc"
