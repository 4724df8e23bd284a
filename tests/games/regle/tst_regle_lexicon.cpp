// The embedded lexicons, against the lists that they come from.
#include "tests/support/programs.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/games/regle/dictionary/lexicons.h"
#include "app/games/regle/dictionary/rule_text.h"

using namespace croupier;
using namespace croupier::testing;
using words::Fit;

namespace {

// It shares nothing with the app: it reads the lists itself, and tries regular expressions on every word.
class BruteForce {
public:
    explicit BruteForce(const QString& language) : m_french(language == "fr") {
        if (m_french)
            readHunspell();
        else
            readWordNet();
    }

    [[nodiscard]] QSet<QString> filter(const QJsonObject& rule) const {
        const bool exact = rule["accents"].toBool();
        const auto letters = [&](const char* key) {
            return exact ? rule[key].toString() : plain(rule[key].toString());
        };
        const QString vowel = m_french ? "aeiouyàâäáãåéèêëîïíôöóùûüúÿœæ" : "aeiou";
        QStringList patterns{letters("starts"), QString(".*%1$").arg(letters("ends")),
                             QString(".{%1,}$").arg(rule["min_length"].toInt()),
                             QString(".{0,%1}$").arg(rule["max_length"].toInt(99))};
        for (const QString& group : letters("contains").split(u' '))
            patterns.append(".*" + group);
        const QMap<QString, QString> others{
            {"length", QString(".{%1}$").arg(rule["length"].toInt())},
            {"lacks", QString("[^%1]*$").arg(letters("lacks"))},
            {"vowels", QString("[^%1]*(?:[%1][^%1]*){%2}$").arg(vowel).arg(rule["vowels"].toInt())},
            {"doubled", ".*(?<twin>.)\\k<twin>"},
            {"same_ends", "(?<end>.).*\\k<end>$"},
            {"palindrome", ".."}};
        for (const QString& key : others.keys())
            if (rule.contains(key))
                patterns.append(others[key]);
        const QRegularExpression pattern("^(?=" + patterns.join(")(?=") + ')');
        const QString sense =
            rule["class"].toString(rule.contains("gender") ? "noun" : "") + rule["gender"].toString();
        const bool mirrored = rule.contains("palindrome");
        QSet<QString> found;
        for (auto word = m_words.begin(); word != m_words.end(); ++word) {
            const QString& spelling = exact ? word.key() : word->plain;
            if ((sense.isEmpty() || word->senses.contains(sense)) && pattern.match(spelling).hasMatch() &&
                (!mirrored || std::equal(spelling.begin(), spelling.end(), spelling.rbegin())))
                found.insert(word.key());
        }
        return found;
    }

private:
    struct Word {
        QString plain;
        QStringList senses;
    };

    static QString plain(QString text) {
        static const QRegularExpression accents("\\p{Mn}");
        return text.replace("œ", "oe")
            .replace("æ", "ae")
            .normalized(QString::NormalizationForm_D)
            .remove(accents);
    }
    void add(const QString& word, const QStringList& senses) {
        m_words[word].plain = plain(word);
        m_words[word].senses += senses;
    }
    // The affix's fields are SFX, its flag, what goes, what comes, and when.
    void addFeminine(const QString& masculine, const QStringList& affix, QStringList senses) {
        QString feminine = masculine.left(masculine.size() - (affix[2] == "0" ? 0 : affix[2].size())) +
                           affix[3].section(u'/', 0, 0);
        feminine.remove(u'0');
        if (masculine.contains(QRegularExpression(affix[4] + u'$')) &&
            std::all_of(feminine.begin(), feminine.end(), [](QChar each) { return each.isLower(); }))
            add(feminine, senses.replaceInStrings(QRegularExpression("m$"), "f"));
    }
    void readHunspell() {
        const QRegularExpression line(
            "^(?![^\n]*(?:\\|\\||po:err|po:[ps]fx))([a-zà-öø-ÿœ]+)(?:/(\\S*))?( .*)?$",
            QRegularExpression::MultilineOption);
        const QString list = readFile(CROUPIER_WORDS_FR "/fr.dic");
        QMultiHash<QString, QStringList> feminines;
        for (const QString& affix : QString(readFile(CROUPIER_WORDS_FR "/fr.aff")).split(u'\n'))
            if (affix.contains(QRegularExpression("^SFX [FGW]")) && affix.contains(" is:fem is:sg"))
                feminines.insert(affix.mid(4, 2), affix.split(u' '));
        for (const QRegularExpressionMatch& match : line.globalMatch(list)) {
            const QString tags = match.captured(3) + u' ';
            QStringList senses;
            for (const auto& [tag, name] : {std::pair{"po:nom ", "noun"}, {"po:adj ", "adjective"}}) {
                if (!tags.contains(tag))
                    continue;
                senses << name << name + QString(tags.contains("is:fem") ? "f" : "m");
                if (tags.contains("is:epi"))
                    senses << name + QString("f");
            }
            for (qsizetype flag = 0; flag < match.capturedLength(2); flag += 2)
                for (const QStringList& affix : feminines.values(match.captured(2).mid(flag, 2)))
                    addFeminine(match.captured(1), affix, senses);
            add(match.captured(1), senses << (tags.contains("po:v") ? "verb" : "-")
                                          << (tags.contains("po:adv ") ? "adverb" : "-"));
        }
    }
    // After a synset's count of words, every other field is one of them.
    void readWordNet() {
        const QRegularExpression lemma(R"(^([a-z]+)(\(\w+\))?$)");
        for (const auto& [file, name] :
             {std::pair{"noun", "noun"}, {"verb", "verb"}, {"adj", "adjective"}, {"adv", "adverb"}}) {
            for (const QByteArray& line : readFile(CROUPIER_WORDS_EN "/data." + QString(file)).split('\n')) {
                const QByteArrayList fields = line.split(' ');
                for (int index = 0; !line.startsWith(' ') && index < fields.value(3).toInt(nullptr, 16);
                     ++index)
                    if (const QRegularExpressionMatch match = lemma.match(fields[4 + (2 * index)]);
                        match.hasMatch())
                        add(match.captured(1), {name});
            }
        }
    }

    bool m_french;
    QHash<QString, Word> m_words;
};

words::Criteria criteriaIn(const QJsonObject& rule) {
    words::Criteria criteria;
    if (json::Object<words::Criteria>::errorReading(rule, criteria))
        throw std::runtime_error("These are no criteria");
    return criteria;
}

// One to three criteria, mostly taken from a real word, so that few rules are empty.
QJsonObject randomRule(const QString& word, bool french, QRandomGenerator& random) {
    const auto few = [&] { return random.bounded(1, 5); };
    const auto piece = [&] { return word.mid(random.bounded(static_cast<int>(word.size())), few()); };
    const QString letters = french ? "aeéèsrtouçœz" : "aesrtouyz";
    const auto letter = [&] { return QString(letters[random.bounded(static_cast<int>(letters.size()))]); };
    QJsonObject all{{"length", word.size()},
                    {"min_length", random.bounded(1, 12)},
                    {"max_length", random.bounded(2, 12)},
                    {"starts", word.left(few())},
                    {"ends", word.right(few())},
                    {"contains", random.bounded(2) == 0 ? piece() : piece() + u' ' + letter()},
                    {"lacks", letter() + letter()},
                    {"vowels", random.bounded(6)},
                    {"doubled", true},
                    {"same_ends", true},
                    {"palindrome", true},
                    {"class", QStringList{"noun", "verb", "adjective", "adverb"}[random.bounded(4)]}};
    if (french)
        all.insert("gender", random.bounded(2) == 0 ? "f" : "m");
    QJsonObject rule{{"accents", french && random.bounded(3) == 0}};
    for (int count = random.bounded(1, 4); count > 0; --count) {
        const QString key = all.keys()[random.bounded(static_cast<int>(all.size()))];
        rule.insert(key, all.value(key));
    }
    return rule;
}

} // namespace

class RegleLexiconTest : public QObject {
    Q_OBJECT

    static Fit judged(const QString& language, const QString& rule, const QString& word) {
        return regle::dictionaryFor(language)->lexicon().judge(criteriaIn(fields(rule)), word);
    }
    static QString listed(const QString& flags) {
        const Ended ended = runProgram(CROUPIER_PROGRAM, ("words " + flags).split(u' '));
        return ended.code == 0 ? ended.output : QString::number(ended.code) + ended.errors;
    }

private slots:
    void initTestCase() {
        if (regle::lexiconLanguages().size() < 2)
            QSKIP("This build lacks a dictionary");
    }
    void randomRulesAgreeWithBruteForce_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("fr") << "fr";
        QTest::newRow("en") << "en";
    }
    void randomRulesAgreeWithBruteForce() {
        QFETCH(const QString, language);
        const words::Lexicon& lexicon = regle::dictionaryFor(language)->lexicon();
        const BruteForce slow(language);
        QRandomGenerator random(2026);
        const auto anyWord = [&] {
            return lexicon.word(random.bounded(static_cast<quint32>(lexicon.size())));
        };
        int empty = 0;
        for (int count = 0; count < 200; ++count) {
            const QString model = anyWord();
            const QJsonObject rule = count == 0 ? QJsonObject() : randomRule(model, language == "fr", random);
            const QSet<QString> expected = slow.filter(rule);
            QSet<QString> selected;
            for (const quint32 place : lexicon.select(criteriaIn(rule)))
                selected.insert(lexicon.word(place));
            QVERIFY2(selected == expected,
                     jsonLine(rule) +
                         " too many: " + (selected - expected).values().mid(0, 9).join(u' ').toUtf8() +
                         "; too few: " + (expected - selected).values().mid(0, 9).join(u' ').toUtf8());
            for (const QString& word : {model, anyWord()})
                QCOMPARE(lexicon.judge(criteriaIn(rule), word), expected.contains(word) ? Fit::Yes : Fit::No);
            empty += expected.isEmpty() ? 1 : 0;
        }
        QVERIFY(empty < 60);
    }
    void accentsAndLigaturesFoldUnlessTheyCount() {
        QCOMPARE(judged("fr", "starts=e length=3 palindrome=true", "Été"), Fit::Yes);
        QCOMPARE(judged("fr", "starts=e accents=true", "été"), Fit::No);
        QCOMPARE(judged("fr", "starts=É accents=true", "e\u0301te\u0301"), Fit::Yes);
        QCOMPARE(judged("fr", "length=5 contains=oe vowels=3", "cœur"), Fit::Yes);
        QCOMPARE(judged("fr", "length=4 accents=true", "cœur"), Fit::Yes);
        QCOMPARE(judged("fr", "gender=f", "fenetre"), Fit::Yes);
        QCOMPARE(judged("fr", "vowels=2", "stylo"), Fit::Yes);
        QCOMPARE(judged("en", "vowels=1", "style"), Fit::Yes);
        QCOMPARE(judged("en", "ends=e class=noun", "café"), Fit::Yes);
    }
    void aFeminineIsAWordOfItsOwn() {
        for (const char* word : {"lionne", "plante", "actrice", "amie"})
            QCOMPARE(judged("fr", "gender=f", word), Fit::Yes);
        QCOMPARE(judged("fr", "gender=f class=adjective", "heureuse"), Fit::Yes);
        QCOMPARE(judged("fr", "gender=f class=adjective", "heureux"), Fit::No);
        QCOMPARE(judged("fr", "gender=m", "actrice"), Fit::No);
    }
    void aMissingWordIsJudgedOnItsLetters() {
        QCOMPARE(judged("fr", "length=9 starts=arce", "arc-en-ciel"), Fit::Yes);
        QCOMPARE(judged("fr", "starts=z gender=f", "zlorpe"), Fit::Unknown);
        QCOMPARE(judged("fr", "starts=b gender=f", "zlorpe"), Fit::No);
        QCOMPARE(judged("fr", "gender=f", "cheval"), Fit::No);
        // It may be "congrès" without its accent, or a word that the list lacks.
        QCOMPARE(judged("fr", "gender=f", "congres"), Fit::Unknown);
        QCOMPARE(judged("en", "class=noun", "black bird"), Fit::Unknown);
        QCOMPARE(judged("en", "lacks=e", "42"), Fit::No);
    }
    void everydayWordsTakeFourLetters() {
        const QMap<QString, QString> everyday{
            {"fr",
             "armoire baleine château dentiste écureuil fantôme gâteau hérisson igloo jambon kangourou légume miroir "
             "navire oreiller pirate quille renard sorcière tambour univers vampire wagon yaourt zèbre"},
            {"en",
             "apple bridge castle dragon engine forest garden hammer island jungle kitten ladder mirror needle "
             "orange pirate queen rocket spider tiger umbrella village window yellow zebra"}};
        for (const QString& language : everyday.keys()) {
            int found = 0;
            for (const QString& word : everyday[language].split(u' '))
                found += regle::dictionaryFor(language)
                                 ->lexicon()
                                 .completions(words::lettersOf(word, words::Accents::Fold).left(4), 4)
                                 .contains(word)
                             ? 1
                             : 0;
            QVERIFY2(found >= 20, qPrintable(QString::number(found)));
        }
        QCOMPARE(regle::dictionaryFor("fr")->lexicon().completions("ETE", 4).first(), "été");
        QVERIFY(!regle::dictionaryFor("fr")->lexicon().completions("côt", 8).contains("coton"));
        QCOMPARE(regle::dictionaryFor("fr")->lexicon().completions("pomme de", 8), QStringList());
    }
    void aRuleReadsBackInEitherLanguage_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("french");
        QTest::newRow("gender") << "gender=f length=6"
                                << "feminine nouns of 6 letters"
                                << "noms féminins de 6 lettres";
        QTest::newRow("ends") << "starts=b ends=é"
                              << "words that start with B and end in E"
                              << "mots qui commencent par B et finissent par E";
        QTest::newRow("letters")
            << "class=verb min_length=1 contains=\"a ou\" lacks=xyz vowels=1"
            << "verbs of at least 1 letter that contain A and OU, have no X, Y or Z and have 1 vowel"
            << "verbes d’au moins 1 lettre qui contiennent A et OU, n’ont ni X ni Y ni Z et ont 1 voyelle";
        QTest::newRow("accents")
            << "min_length=3 max_length=5 lacks=é palindrome=true accents=true"
            << "words of 3 to 5 letters that lack the letter É and are palindromes (accents count)"
            << "mots de 3 à 5 lettres qui n’ont pas de É et sont des palindromes (les accents comptent)";
    }
    void aRuleReadsBackInEitherLanguage() {
        QFETCH(const QString, rule);
        QTEST(regle::sentenceOf(criteriaIn(fields(rule))), "english");
        const InLanguage speaking("fr");
        QTEST(regle::sentenceOf(criteriaIn(fields(rule))), "french");
    }
    void theCommandPrintsAWordALine() {
        const QStringList feminine =
            listed("--lang fr --length 6 --starts B --ends ane --class noun --gender f").split(u'\n');
        QVERIFY(feminine.contains("banane") && !feminine.contains("butane"));
        QCOMPARE(listed("--lang fr --starts hopit --length 7"), "hôpital\n");
        QCOMPARE(listed("--lang en --contains zzl --starts pu --class verb"), "puzzle\n");
        QCOMPARE(listed("--lang en --starts zzzz"), "");
        QVERIFY(listed("--starts a").startsWith("2croupier: words needs --lang"));
        QVERIFY(listed("--lang en --gender f").startsWith("2croupier: English words have no gender"));
        QVERIFY(listed("--lang fr --gender f --class verb").startsWith("2croupier: Seuls les noms"));
        QVERIFY(listed("--lang en --length six").startsWith("2croupier: --length takes a number"));
        QVERIFY(
            listed("--lang en --starts a.*").startsWith("2croupier: --starts takes from 1 to 30 letters"));
    }
};

CROUPIER_SUITE(RegleLexiconTest)
#include "tst_regle_lexicon.moc"
