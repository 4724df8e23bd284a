#include "tests/benchmarks/launch.h"
#include "tests/support/test_app.h"

#include "app/games/regle/dictionary/lexicons.h"
#include "core/words/rule_finder.h"
#include "core/words/rule_reader.h"

#include <QProcess>
#include <QResource>

#include <malloc.h>

namespace croupier::bench {
namespace {

double medianOf(const std::function<void()>& work) {
    Samples times;
    for (int round = 0; round < 31; ++round)
        times.push_back(milliseconds(work));
    return percentile(times, 50);
}

// grep gets the list folded to ASCII, in the C locale, and the same question as a pattern.
void measureCounts() {
    const words::Lexicon& lexicon = regle::dictionaryFor("fr")->lexicon();
    QByteArray list;
    for (quint32 place = 0; place < lexicon.size(); ++place)
        list += words::lettersOf(lexicon.word(place), words::Accents::Fold).toLatin1() + '\n';
    const QTemporaryDir folder;
    testing::writeFile(folder.filePath("words"), list);
    const QList<std::pair<words::Criteria, QString>> rules{
        {{.starts = "b"}, "^b"},
        {{.starts = "b", .ends = "e"}, "^b.*e$"},
        {{.length = 6}, "^.{6}$"},
        {{.ends = "tion"}, "tion$"},
        {{.contains = "e"}, "e"},
        {{.contains = "er"}, "er"},
        {{.contains = "ou"}, "ou"},
        {{.lacks = "ae"}, "^[^ae]*$"},
        {{.vowels = 3}, "^[^aeiouy]*([aeiouy][^aeiouy]*){3}$"}};
    std::vector<std::array<double, 3>> results;
    for (const auto& rule : rules) {
        size_t count = 0;
        QProcess grep;
        grep.setEnvironment({"LC_ALL=C"});
        const double ours = medianOf([&] { count = lexicon.select(rule.first).size(); });
        const double theirs = medianOf([&] {
            grep.start("grep", {"-cE", rule.second, folder.filePath("words")});
            grep.waitForFinished();
        });
        if (grep.readAll().trimmed().toULongLong() != count)
            qFatal("grep counts otherwise for %s", qPrintable(rule.second));
        results.push_back({ours / theirs, ours, theirs});
    }
    std::sort(results.begin(), results.end());
    reportRatio("Counting a rule's words, the median of nine rules", results[4][1], results[4][2], 0.2);
    reportRatio("The same, for the worst of them", results.back()[1], results.back()[2], 0.2);
}

void measureBuilder() {
    testing::TestApp app({.language = "fr"});
    app.open(testing::played(
        "regle", 2,
        "pilot word=banane; propose 1 stake=1 word=cabane; propose 2 stake=2 word=bougie; close_proposals; call 1"));
    app.tapAll({"build-rule-2", "criterion-contains"});
    Samples times;
    for (int round = 0; round < 20; ++round)
        for (const char* key :
             {"letter-e", "letter-r", "criterion-f", "letter-erase", "letter-erase", "criterion-f"})
            times.push_back(app.workOf([&] { QMetaObject::invokeMethod(app.item(key), "tapped"); }));
    reportBound("A tap in the rule builder to its count, 99th percentile", percentile(times, 99),
                1000.0 / 60);
}

void measureTypedRules() {
    const words::Referee referee = regle::refereeFor("fr");
    Samples times;
    for (const char* typed :
         {"fruits de cinq lettres", "villes de France en -on", "objets ronds", "mots qui riment en ange",
          "mots avec le son ou", "mots de deux syllabes", "mots sans lettre répétée", "anagrammes",
          "mots avec 3 consonnes", "mots qui ne commencent pas par une voyelle"})
        times.push_back(medianOf([&] {
            std::ignore = referee.extentOf(*words::readRule(typed, referee.dictionary(), "orange"));
        }));
    reportBound("Counting a typed rule's words, the worst of ten rules", percentile(times, 100), 1000.0 / 60);
    reportBound("Finding the narrowest rules for three words", milliseconds([&] {
                    words::narrowestRules({"orange", "organe", "oracle"}, referee, 5);
                }),
                1000);
}

void measureDictionary() {
    if (regle::lexiconLanguages().size() < 2)
        return;
    const auto held = [] {
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1U << 20U);
    };
    double before = held();
    // A browser holds the compressed files too.
    for (const QFileInfo& file : QDir(":/lexicons").entryInfoList())
        before -= static_cast<double>(QResource(file.filePath()).size()) / (1U << 20U);
    const double reading = milliseconds([] { regle::dictionaryFor("fr"); });
    for (const char* language : {"fr", "en"})
        if (const words::Dictionary& dictionary = *regle::dictionaryFor(language);
            !words::readRule("animals of 2 syllables", dictionary) || !dictionary.sounds().syllables(0))
            qFatal("The dictionary lacks a part");
    reportBound("Both languages' words, sounds, categories and meanings in memory", held() - before, 20,
                "MiB");
    reportBound("Reading the French lexicon, at its first use", reading, 100);
    measureCounts();
    measureTypedRules();
    measureBuilder();
}

const Group dictionaryGroup("dictionary", measureDictionary);

} // namespace
} // namespace croupier::bench
