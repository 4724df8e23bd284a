#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/ground/platform/bell.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtMultimedia/QAudioDevice>
#include <QtMultimedia/QMediaDevices>

#include <complex>
#include <cstring>

using namespace croupier;
using namespace croupier::testing;

class WordingTest : public QObject {
    Q_OBJECT

    static QStringList keysOf(const Shape& shape) {
        QStringList keys{shape.key};
        for (const QJsonValue choice : shape.choices)
            keys.append(choice.toString());
        for (const Shape& child : shape.children)
            keys += keysOf(child);
        keys.removeAll(QString());
        return keys;
    }
    static QList<qint16> waveOf(Alert alert) {
        const QByteArray bytes = bellSamples(alert);
        QList<qint16> wave(bytes.size() / 2);
        std::memcpy(wave.data(), bytes.constData(), wave.size() * sizeof(qint16));
        return wave;
    }
    static int peakOf(const QList<qint16>& wave) {
        const auto [lowest, highest] = std::ranges::minmax(wave);
        return std::max<int>(-lowest, highest);
    }
    static double strengthAt(double hertz, const QList<qint16>& wave) {
        std::complex<double> sum;
        for (int index = 0; index < wave.size(); ++index)
            sum +=
                std::polar(1.0, 2 * M_PI * hertz * index / bellSampleRate) * static_cast<double>(wave[index]);
        return std::abs(sum);
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void frenchIsWrittenAsFrench() {
        useLanguage("fr");
        const GameModule& regle = *findModule("regle");
        QCOMPARE(regle.words.score(0), "0 jeton");
        QCOMPARE(regle.words.score(1), "1 jeton");
        QCOMPARE(regle.words.score(1500), "1\u202f500 jetons");
        useLanguage("en");
        QCOMPARE(regle.words.score(0), "0 chips");
        QCOMPARE(regle.words.score(1), "1 chip");
    }
    void frenchElidesBeforeANameThatStartsWithAVowel() {
        useLanguage("fr");
        const Session battle = played("regle", 3,
                                      "pilot word=a; propose 1 stake=1 word=b; propose 2 stake=2 word=c;"
                                      "close_proposals; call 1; battle");
        const auto prompt = [&](const QString& name) {
            return moduleOf(battle).story.prompt(battle.position(), {{name, name, name}}).simplified();
        };
        QCOMPARE(prompt("Anne"), "Qui a un mot pour la règle d’Anne ?");
        QCOMPARE(prompt("Émile"), "Qui a un mot pour la règle d’Émile ?");
        QCOMPARE(prompt("Yann"), "Qui a un mot pour la règle de Yann ?");
        QCOMPARE(prompt("Jo de Arc"), "Qui a un mot pour la règle de Jo de Arc ?");
        QCOMPARE(wording::elided("Il ne reste que %2, de %1", "Inès", "%2"), "Il ne reste qu’%2, de %1");
    }
    void frenchPunctuationNeverStartsALine() {
        QXmlStreamReader catalogue(readFile(CROUPIER_SOURCE_DIR "/translations/croupier_fr.ts"));
        const QRegularExpression wrong("[^\u00a0\u202f][!?:;»]|«[^\u00a0\u202f]|'");
        int checked = 0;
        for (bool inTranslation = false; !catalogue.atEnd(); catalogue.readNext()) {
            if (catalogue.name() == u"translation")
                inTranslation = catalogue.isStartElement();
            if (inTranslation && catalogue.isCharacters()) {
                QVERIFY2(!catalogue.text().toString().contains(wrong), catalogue.text().toUtf8());
                ++checked;
            }
        }
        QVERIFY(checked > 300);
    }
    void everyFieldAndChoiceHasALabel() {
        for (const GameModule* game : gameModules()) {
            QStringList keys = keysOf(game->rules.optionsShape()) + keysOf(game->setup.preferencesShape());
            for (const Shape& shape : game->rules.entryShapes())
                keys += keysOf(shape);
            for (const QString& key : std::as_const(keys))
                QVERIFY2(wording::label(game, key) != key, qPrintable(key));
        }
    }
    void aNameIsNeverTakenForAPlaceholder() {
        Session session = newSession("regle", asPlayers({"%2 %1", "Bo"}));
        play(session, "pilot word=chat; propose 1 stake=2 word=%1%3");
        QCOMPARE(Narrator(session).line(2).text, "%2 %1 bids 2 chips on “%1%3”");
    }
    void theLogMarksWhatWasChanged() {
        const Session session =
            played("regle", 3,
                   "pilot word=chta; propose 1 stake=1 word=rat; propose 2 stake=2 word=loup;"
                   "undo; amend entry=1 with pilot word=chat; retract entry=2");
        const Narrator narrator(session);
        QCOMPARE(narrator.line(1).text, "The pilot word is “chat”");
        QCOMPARE(narrator.line(1).before, "The pilot word is “chta”");
        QCOMPARE(narrator.line(1).mark, "corrected");
        QCOMPARE(narrator.line(2).mark, "taken back");
        QCOMPARE(narrator.line(3).mark, "undone");
        QCOMPARE(narrator.line(3).text, "Bo bids 2 chips on “loup”");
        QCOMPARE(narrator.line(6).text, "Entry 2 taken back: Ana bids 1 chip on “rat”");
    }
    void aCountdownShowsZeroOnlyAtZero() {
        QCOMPARE(wording::countdown(1), "0:01");
        QCOMPARE(wording::countdown(0), "0:00");
        QCOMPARE(wording::countdown(179'001), "3:00");
    }
    void theBellRingsLongerLouderAndLowerThanItWarns() {
        const QList<qint16> ring = waveOf(Alert::TimeUp);
        const QList<qint16> warning = waveOf(Alert::Warning);
        QVERIFY(ring.size() > bellSampleRate && ring.size() > 4 * warning.size());
        QVERIFY(peakOf(ring) > peakOf(warning) && peakOf(warning) > 5'000);
        QVERIFY(strengthAt(880, ring) > 10 * strengthAt(1320, ring));
        QVERIFY(strengthAt(1320, warning) > 10 * strengthAt(880, warning));
        // A jump at either end, or where a sample overflows, is heard as a click.
        for (const QList<qint16>& wave : {ring, warning}) {
            QVERIFY(peakOf(wave.first(3)) < peakOf(wave) / 20 && peakOf(wave.last(200)) < peakOf(wave) / 100);
            QVERIFY(std::ranges::adjacent_find(
                        wave, [](int one, int next) { return std::abs(next - one) > 16'000; }) == wave.end());
        }
    }
    void theBellHoldsOneOutputOrNoneWithoutADevice() {
        Bell bell;
        bell.play(Alert::Warning);
        bell.play(Alert::Warning);
        QCOMPARE(bell.children().size(), QMediaDevices::defaultAudioOutput().isNull() ? 0 : 1);
    }
};

CROUPIER_SUITE(WordingTest)
#include "tst_wording.moc"
