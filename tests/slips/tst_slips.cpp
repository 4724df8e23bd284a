// A true game, and the same game with one wrong tap, which is then corrected with what the sheet offers.
// CROUPIER_SLIPS says how many slips to try in each way of playing.
#include "tests/slips/cities_table.h"
#include "tests/slips/open_table.h"
#include "tests/slips/regle_table.h"
#include "tests/slips/rise_table.h"
#include "tests/slips/wrong_taps.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/table/entry_editor.h"

using namespace croupier;
using namespace croupier::testing;

namespace {

// The person at the sheet. They know what happened, and never look at the result before they save.
class Corrector {
public:
    Corrector(const Pastime& pastime, Evening& evening, Store& store)
        : m_pastime(pastime), m_evening(evening), m_game({evening.logged}, store.games, m_platform),
          m_editor(m_game, m_drafts) {}

    // What is saved. Empty if the sheet says why it cannot be, or has no true answer to a question of its
    // own.
    QList<QJsonObject> correct(int number) {
        const bool missed = m_evening.slip == "missed";
        m_editor.correct(number);
        if (m_evening.slip == "doubled") {
            m_editor.setRetracting(true);
        } else {
            const QJsonObject meant =
                m_evening.truth.entryJson(missed ? m_evening.slipStep : m_evening.steps[number]);
            if (missed || m_evening.slip == "button") {
                missed ? m_editor.insertBefore() : m_editor.offerKinds();
                pickKindOf(meant);
            }
            m_editor.setRetracting(false);
            fillIn(meant);
        }
        for (int key = 0; key < m_editor.questions().size(); ++key) {
            const Query question = m_editor.questions().at(m_editor.questions().size() - 1 - key);
            const int answer = trueAnswer(question);
            m_asked += question.answered ? 0 : 1;
            if (answer < 0) {
                m_said = question.text;
                return {};
            }
            m_editor.answer(key, answer);
        }
        m_said = m_editor.property("problem").toString();
        return m_editor.property("ready").toBool() ? m_editor.confirmed() : QList<QJsonObject>();
    }
    [[nodiscard]] QString said() const { return m_said; }
    [[nodiscard]] int asked() const { return m_asked; }

private:
    void pickKindOf(const QJsonObject& meant) {
        for (const Pick& kind : m_editor.property("kinds").value<QList<Pick>>())
            if (kind.value.toJsonObject().value("do") == meant["do"])
                m_editor.pickKind(kind);
    }

    // Only through the rows that the form has.
    void fillIn(const QJsonObject& meant) {
        for (const FormField& row : m_editor.form()->rows()) {
            QJsonValue value = meant;
            for (const QString& key : row.path.split(u'.'))
                value = value.isArray() ? value.toArray().at(key.toInt()) : value.toObject().value(key);
            value.isUndefined() ? m_editor.form()->clear(row.path)
                                : m_editor.form()->set(row.path, value.toVariant());
        }
    }

    int trueAnswer(const Query& question) {
        const auto find = [&](bool before, const std::function<bool(const QJsonObject&, int)>& fits) {
            for (const Pick& answer : question.answers)
                if (const QJsonObject edit = answer.value.toJsonObject();
                    edit["before"] == before && fits(edit["with"].toObject(), edit["entry"].toInt()))
                    return answer.key;
            return -1;
        };
        for (qsizetype index = 0; index < m_evening.untapped.size(); ++index) {
            const Evening::Untapped untapped = m_evening.untapped[index];
            const QJsonObject gist =
                untapped.step == 0 ? untapped.entry : m_pastime.gist(m_evening.truth, untapped.step);
            const int answer = find(true, [&](const QJsonObject& move, int entry) {
                return move == gist && untapped.before <= entry;
            });
            if (answer >= 0) {
                m_evening.untapped.removeAt(index);
                return answer;
            }
            // It happened, but with another sum than those that the sheet offers.
            if (gist.contains("amount") && find(true, [&](const QJsonObject& move, int entry) {
                                               return with(move, "amount", gist["amount"]) == gist &&
                                                      untapped.before <= entry;
                                           }) >= 0)
                return -1;
        }
        const int same = find(false, [&](const QJsonObject& move, int entry) {
            return m_evening.steps.contains(entry) &&
                   move == m_pastime.gist(m_evening.truth, m_evening.steps[entry]);
        });
        const int never = find(false, [&](const QJsonObject& move, int entry) {
            return move.isEmpty() && !m_evening.steps.contains(entry);
        });
        return same >= 0    ? same
               : never >= 0 ? never
                            : find(true, [](const QJsonObject& move, int) { return move.isEmpty(); });
    }

    const Pastime& m_pastime;
    Evening& m_evening;
    FakePlatform m_platform;
    OpenGame m_game;
    Drafts m_drafts{nullptr, 0};
    EntryEditor m_editor;
    QString m_said;
    int m_asked = 0;
};

} // namespace

class SlipsTest : public QObject {
    Q_OBJECT

    static QList<Pastime> pastimes() {
        return {regle::pastime(), rise::pastime(), cities::pastime(false), cities::pastime(true),
                open::pastime()};
    }

    // Makes the slip and plays on, until the table notices. Returns the line to correct, or 0 if the rules
    // refuse the slip, or if there is nothing to correct because a missed tap can still just be made.
    static int playWrongly(const Pastime& pastime, Evening& evening, const WrongTaps& taps) {
        const int last = oneIn(2, evening.random)
                             ? evening.truth.size()
                             : std::min(evening.truth.size(), evening.step + evening.random.bounded(25));
        int line = evening.step + (evening.slip == "doubled" ? 1 : 0);
        for (int number = 1; number < evening.step; ++number)
            evening.steps.insert(number, number);
        for (const QJsonObject& tap : taps.first())
            if (!evening.tap(tap))
                return 0;
        if (evening.slip == "doubled")
            evening.steps.remove(line);
        while (++evening.step <= last) {
            if (!(taps.contains(evening.step) ? evening.tap(taps[evening.step].first())
                                              : pastime.carryOn(evening)))
                break;
            if (taps.contains(evening.step) && oneIn(2, evening.random))
                line = evening.logged.size();
        }
        if (evening.step > evening.truth.size())
            pastime.playOn(evening);
        return line <= evening.logged.size() ? line : 0;
    }

    // All that a replay reports, but for the wording of a rule that nobody could type, and for a council that
    // could not be skipped because it was not shown: it stays due, to be skipped again.
    static QJsonObject resultOf(const Position& position, const Evening& evening) {
        QJsonObject result = position.json();
        for (const Seat seat : position.winners())
            result.insert(QString("winner %1").arg(seat.number), true);
        if (std::ranges::any_of(evening.untapped,
                                [](const auto& each) { return each.entry["do"] == "state_rule"; }))
            result.remove("rules");
        for (const auto& [one, before, step] : evening.untapped) {
            const QJsonObject all = result.value("cities").toObject();
            if (const QString city = one["city"].toString(); one["do"] == "skip_council")
                result.insert("cities", with(all, city, with(all[city].toObject(), "council_due", false)));
        }
        return with(result, "finished", position.finished());
    }

    // What differs from the true game, at once or by its end. Empty if nothing does.
    static QString faultAfter(const QList<QJsonObject>& saved, const Evening& evening) {
        Session session = evening.logged;
        for (const QJsonObject& one : saved)
            if (session.append(one))
                return "refused: " + jsonLine(one);
        // The choices that the screen still offers are made as they were. Folds and calls go in any order.
        const Position& truth = evening.truth.positionAfter(evening.step - 1);
        int settled = 0;
        for (const int number : evening.steps.keys())
            if (const QJsonValue id = evening.logged.entryJson(number).value("do");
                id != "fold" && id != "call")
                settled = number;
        for (const auto& [one, before, step] : evening.untapped)
            if (before > settled)
                session.append(one);
        const auto difference = [&](const Position& expected, const Position& actual) {
            const QString lacking = firstDifference(resultOf(expected, evening), resultOf(actual, evening));
            return lacking.isEmpty() ? firstDifference(resultOf(actual, evening), resultOf(expected, evening))
                                     : lacking;
        };
        if (QString fault = difference(truth, session.position()); !fault.isEmpty())
            return fault;
        for (int step = evening.step; step <= evening.truth.size(); ++step)
            if (session.append(evening.truth.entryJson(step)))
                return QString("true entry %1 is then refused").arg(step);
        const Result<Session, RecordError> read = readRecord(writeRecord(session), findRules);
        return read ? difference(evening.truth.position(), read->position()) : "its record does not replay";
    }

    static QString story(const Evening& evening, const QList<QJsonObject>& saved) {
        QString text;
        for (int number = evening.slipStep; number <= evening.logged.size(); ++number) {
            const QJsonObject logged = evening.logged.entryJson(number);
            const QJsonObject meant = evening.steps.contains(number)
                                          ? evening.truth.entryJson(evening.steps[number])
                                          : QJsonObject();
            text += QString("\n%1 %2 ").arg(number).arg(QString(jsonLine(logged))) +
                    (meant == logged ? QByteArray() : "for " + jsonLine(meant));
        }
        for (const auto& untapped : evening.untapped)
            text += QString("\nuntapped before %1: ").arg(untapped.before) + jsonLine(untapped.entry);
        for (const QJsonObject& one : saved)
            text += "\nsaved " + jsonLine(one);
        return text;
    }

    struct Tally {
        QMap<QString, int> tried{};
        QMap<QString, int> putRight{};
        int total = 0;
        int right = 0;
        int questioned = 0;
        int wrong = 0;

        void add(const QString& kind, const QString& slip, const QList<QJsonObject>& saved,
                 Corrector& corrector, Evening& evening) {
            QString fault = saved.isEmpty() ? QString() : faultAfter(saved, evening);
            if (saved.isEmpty() && corrector.said().isEmpty())
                fault = "the sheet says nothing";
            if (!fault.isEmpty() && ++wrong <= 10)
                qWarning().noquote() << slip + fault + story(evening, saved);
            if (saved.isEmpty() && qEnvironmentVariableIsSet("CROUPIER_SLIPS_SAID"))
                qInfo().noquote() << slip + corrector.said();
            const int success = !saved.isEmpty() && fault.isEmpty() ? 1 : 0;
            ++total;
            ++tried[kind];
            right += success;
            putRight[kind] += success;
            questioned += corrector.asked() > 0 ? 1 : 0;
        }
    };

private slots:
    void aCorrectionGivesTheTrueGame_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < pastimes().size(); ++index)
            QTest::newRow(qPrintable(pastimes().at(index).name)) << index;
    }
    void aCorrectionGivesTheTrueGame() {
        QFETCH(const int, index);
        const Pastime pastime = pastimes().at(index);
        const int slips = qEnvironmentVariableIsSet("CROUPIER_SLIPS")
                              ? qEnvironmentVariableIntValue("CROUPIER_SLIPS")
                              : 1000;
        Store store;
        Tally tally;
        auto& [tried, putRight, total, right, questioned, wrong] = tally;
        for (int seed = 1; total < slips; ++seed) {
            QRandomGenerator random(seed);
            const Session truth = pastime.trueGame(random);
            for (const QString& kind : slipKinds()) {
                for (int tries = 0; tries < 20 && total < slips; ++tries) {
                    const int step = random.bounded(truth.size()) + 1;
                    const WrongTaps taps = wrongTaps(truth, step, kind, random);
                    Evening evening{truth, random, truth.prefix(step - 1), step, {}, {}, kind, step};
                    const int line = taps.isEmpty() ? 0 : playWrongly(pastime, evening, taps);
                    if (line == 0)
                        continue;
                    Corrector corrector(pastime, evening, store);
                    tally.add(kind,
                              QString("seed %1, %2, %3: ")
                                  .arg(seed)
                                  .arg(kind, QString(jsonLine(truth.entryJson(step)))),
                              corrector.correct(line), corrector, evening);
                    break;
                }
            }
        }
        QStringList kinds;
        for (const QString& kind : tried.keys())
            kinds.append(QString("%1 %2/%3").arg(kind).arg(putRight[kind]).arg(tried[kind]));
        qInfo().noquote()
            << QString("%1: %2% of %3 put right in one sheet, %4 wrong, %5 with a question to answer (%6)")
                   .arg(pastime.name)
                   .arg(100.0 * right / total, 0, 'f', 2)
                   .arg(total)
                   .arg(wrong)
                   .arg(questioned)
                   .arg(kinds.join(", "));
        QCOMPARE(wrong, 0);
        QVERIFY(100 * right >= 95 * total);
    }
};

CROUPIER_SUITE(SlipsTest)
#include "tst_slips.moc"
