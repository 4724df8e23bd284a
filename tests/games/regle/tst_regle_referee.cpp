// Which typed rules the app understands, and what it makes of them.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "app/games/regle/dictionary/lexicons.h"
#include "app/games/regle/dictionary/rule_text.h"
#include "app/ground/wording/language.h"
#include "core/words/rule_finder.h"
#include "core/words/rule_reader.h"

#include <QJsonDocument>

using namespace croupier;
using namespace croupier::testing;

class RegleRefereeTest : public QObject {
    Q_OBJECT

    static words::Criteria criteriaIn(const QString& text) {
        words::Criteria criteria;
        if (json::Object<words::Criteria>::errorReading(fields(text), criteria))
            throw std::runtime_error("These are no criteria");
        return criteria;
    }
    static QString understood(const QString& typed) {
        const words::Dictionary& french = *regle::dictionaryFor("fr");
        const words::RulePtr rule = words::readRule(typed, french);
        return rule ? regle::sentenceOf(*rule, french) : QString();
    }
    // A sign for each word: + fits, - does not, ~ is disputed, and ? cannot be told. The first word is the
    // pilot.
    static QString verdicts(const QString& language, const QString& typed, const QStringList& tried) {
        const words::Referee referee = regle::refereeFor(language);
        const words::RulePtr rule = words::readRule(typed, referee.dictionary(), tried.first());
        QString signs;
        for (const QString& word : rule ? tried : QStringList())
            signs += QStringView(u"+-?~?")[static_cast<int>(referee.judge(*rule, word))];
        return signs;
    }

private slots:
    void init() {
        if (regle::lexiconLanguages().size() < 2)
            QSKIP("This build lacks a dictionary");
        useLanguage("en");
    }
    void aPlainRuleIsRead_data() {
        QTest::addColumn<QString>("meant");
        const QList<std::pair<const char*, const char*>> cases{
            {"mots qui commencent par C", "starts=c"},
            {"Commence par un c.", "starts=c"},
            {"MOTS QUI COMMENCENT PAR CH", "starts=ch"},
            {"les mots commençant par « ch »", "starts=ch"},
            {"mots qui commencent par a", "starts=a"},
            {"words starting with the letter a", "starts=a"},
            {"words that begin with an A", "starts=a"},
            {"noms féminins de six lettres", "class=noun gender=f length=6"},
            {"noms feminins en 6 lettres", "class=noun gender=f length=6"},
            {"six-letter nouns", "class=noun length=6"},
            {"verbes en -er", "class=verb ends=er"},
            {"mots qui se terminent par tion", "ends=tion"},
            {"words ending in 'ing'", "ends=ing"},
            {"mots de plus de 5 lettres", "min_length=6"},
            {"words of fewer than five letters", "max_length=4"},
            {"mots de 4 à 6 lettres", "min_length=4 max_length=6"},
            {"ça finit en -ette", "ends=ette"},
            {"ça commence par un C", "starts=c"},
            {"noms communs", "class=noun"},
            {"pas de Z", "lacks=z"},
            {"il y a un E dedans", "contains=e"},
            {"il n’y a pas de E", "lacks=e"},
            {"it starts with B", "starts=b"},
            {"mots sans e", "lacks=e"},
            {"mots sans a e", "lacks=ae"},
            {"words without a t", "lacks=t"},
            {"words without a, e or i", "lacks=aei"},
            {"mots qui n’ont ni a ni e", "lacks=ae"},
            {"mots avec un T et un A", "contains=t,a"},
            {"mots avec deux voyelles", "vowels=2"},
            {"words with a double letter", "doubled=true"},
            {"mots qui commencent et finissent par la même lettre", "same_ends=true"},
            {"mots qui finissent par É", "ends=é accents=true"}};
        for (const auto& [typed, meant] : cases)
            QTest::newRow(typed) << meant;
    }
    void aPlainRuleIsRead() {
        QFETCH(const QString, meant);
        QCOMPARE(understood(QTest::currentDataTag()), regle::sentenceOf(criteriaIn(meant)));
    }
    void whatTheBuilderWritesIsReadBack() {
        TestApp app;
        for (const char* language : {"en", "fr"}) {
            app.shell().settings()->choose("language", language);
            for (const char* built :
                 {"starts=a", "length=1", "min_length=3 ends=an", "max_length=7 class=adverb", "contains=a",
                  "min_length=3 max_length=9 lacks=a", "contains=ou,a,et", "lacks=aez vowels=1", "vowels=0",
                  "class=adjective gender=m doubled=true", "same_ends=true palindrome=true class=verb",
                  "gender=f starts=de ends=le contains=un lacks=z", "starts=é accents=true"}) {
                const QString sentence = regle::sentenceOf(criteriaIn(built));
                QCOMPARE(understood(sentence), sentence);
            }
        }
    }
    void eachWordHasItsVerdict() {
        const QList<std::array<const char*, 3>> cases{
            {"fr", "anagrammes les uns des autres", "+orange +onagre +Organe -orage"},
            {"fr", "la troisième lettre est une voyelle", "+chat -table -or"},
            {"fr", "avant-dernière lettre est un R", "+terre -mer"},
            {"fr", "mots au pluriel", "+chats ?Paris -chat"},
            {"fr", "contient un é", "+elephant +été -chat"},
            {"fr", "riment avec a", "+chat +papa -lit"},
            {"fr", "riment avec neuf", "+œuf ?œufs"},
            {"fr", "on n'entend pas la dernière lettre", "+chat ~six -mer"},
            {"fr", "se termine par un t muet", "+chat -ouest -nid"},
            {"fr", "ça commence et ça finit par une voyelle", "+arbre -avion"},
            {"fr", "un R au milieu", "+terre ~orange -rat"},
            {"fr", "commence et finit par une voyelle", "+arbre +été -avion -table"},
            {"fr", "mots sans lettre répétée", "+chien -été -banane"},
            {"fr", "avec 3 consonnes", "+chat +table -lit"},
            {"fr", "contient deux A", "+salade ~ananas -chat"},
            {"fr", "exactement deux A", "+salade -ananas"},
            {"fr", "alternance consonne-voyelle", "+banane +ami -chat"},
            {"fr", "autant de voyelles que de consonnes", "+orange -chat"},
            {"fr", "mots qui contiennent un autre mot", "+chapeau ~oui"},
            {"fr", "verbes du deuxième groupe", "+finir -partir -manger -soupir"},
            {"fr", "verbes du 3e groupe", "+aller +partir -finir"},
            {"fr", "plus de trois consonnes", "+citron -table"},
            {"fr", "5 lettres dont 2 voyelles", "+table -avion -oiseau"},
            {"fr", "mots qui ne commencent pas par C", "+table -chat"},
            {"fr", "n'ont pas six lettres", "+table -orange"},
            {"fr", "mots qui n’ont ni a ni e", "+loup -chat -mer"},
            {"fr", "sans accent", "+chat -été -elephant"},
            {"fr", "avec un tiret", "+arc-en-ciel -ciel"},
            {"fr", "tous au pluriel", "+chevaux +tables -table ?souris"},
            {"fr", "mots qui riment en « ange »", "+orange +mélange -langue -danger"},
            {"fr", "ils riment", "+bateau +vélo +bateaux -table ?zlorpeau"},
            {"fr", "rime avec pomme", "+homme ~paume -pompe"},
            {"fr", "rime en -tion", "+nation +passion -maison"},
            {"fr", "mots de deux syllabes", "+orange +citron +cheval ~table ~samedi -chat -papillon"},
            {"fr", "trois syllabes", "+papillon ~orange ~samedi -citron"},
            {"fr", "on entend le son an", "+vent +chambre -âne"},
            {"fr", "commence par le son o", "+automne +orange +hôtel -oiseau"},
            {"fr", "ne finit pas par le son i", "+fille -nid"},
            {"fr", "finit par un e muet", "+table +vie -été -le"},
            {"fr", "fruits de cinq lettres", "+pomme +peche ?table -orange"},
            {"fr", "des animaux", "+chevaux +éléphant +elephant ?table"},
            {"fr", "villes de France", "+nice +Orange +saint-malo ?canne"},
            {"fr", "fruits", "+pêche +pommes ?péché"},
            {"fr", "ça vole", "+avion +aigle ?autruche"},
            {"fr", "objets qui volent", "+avion ?aigle"},
            {"fr", "on trouve ca dans une cuisine", "+fourchette ?oreiller"},
            {"en", "they all rhyme with cat", "+hat +flat -cut -cart"},
            {"en", "they rhyme", "+tree +sea ~happy -try"},
            {"en", "one syllable", "+cake ~fire -table"},
            {"en", "starts with an f sound", "+phone +fish -pie"},
            {"en", "long a sound as in cake", "+rain -cat"},
            {"en", "the first letter is silent", "+knife +hour -king -house"},
            {"en", "not a verb", "+elephant -run"},
            {"en", "at least two e's", "+cheese -red"},
            {"en", "no two vowels together", "+table -boat"},
            {"en", "can be a noun and a verb", "+walk -elephant"},
            {"en", "past tense", "+walked +tried ?bed"},
            {"en", "you can hear sh", "+sugar +ship -sip"},
            {"en", "stress on the second syllable", "+banana +hotel -table"},
            {"en", "same vowel sound", "+cat +map -cot"},
            {"en", "they hide an animal", "+crate +scatter ?window"},
            {"fr", "C'est rouge", "+cerise ?citron"},
            {"fr", "un S qui se prononce Z", "+maison -poisson -zèbre"},
            {"fr", "deux syllabes et un a", "+lapin -citron"},
            {"en", "a silent b", "+bomb +debt -table -cat"},
            {"en", "same last two letters", "+table +ale -tab"},
            {"fr", "leur pluriel est en x", "+cheval +bijou -clou -bal"},
            {"en", "opens with two consonants", "+bread -boat"},
            {"en", "starts with a sss sound", "+city -zoo"},
            {"fr", "ça pousse dans le jardin", "+rose ?brouette"},
            {"fr", "un mamifere dont le nom finit par eau", "+chameau -chat ?bateau"},
            {"fr", "les trois dernières lettres sont eau", "+bateau -tuyau"},
            {"en", "anything but five letters", "+carrot -river"},
            {"en", "any word but a verb", "+elephant -run"},
            {"en", "they all rhyme", "+carrot +parrot ~ferret"},
            {"en", "sea birds", "+gull ?sparrow"},
            {"en", "footwear", "+shoes ?hat"}};
        QStringList faults;
        for (const auto& [language, typed, signedWords] : cases) {
            QStringList tried = QString(signedWords).split(u' ');
            QString signs;
            for (QString& word : tried)
                signs += std::exchange(word, word.sliced(1)).front();
            if (const QString given = verdicts(language, typed, tried); given != signs)
                faults.append(QString("%1 (%2): %3").arg(typed, signedWords, given));
        }
        QCOMPARE(faults.join("; "), "");
    }
    void aRuleHalfUnderstoodIsLeftToTheCroupier() {
        for (const char* typed : {"",
                                  "mots",
                                  "fruits et légumes",
                                  "fruits ou légumes",
                                  "pas un animal",
                                  "animaux sauf les oiseaux",
                                  "choses en or",
                                  "contient du lait",
                                  "mots en anglais",
                                  "mots en latin",
                                  "maladies des animaux",
                                  "jus de fruits",
                                  "noms de rues",
                                  "choses qu'on trouve dans un arbre",
                                  "vêtements de sport",
                                  "things that cut vegetables",
                                  "qui se coupent",
                                  "start with a number",
                                  "rhyme with a colour",
                                  "six lettres et un an",
                                  "prefix un",
                                  "everything but insects",
                                  "contains R but does not start with it",
                                  "ce sont des homophones",
                                  "commence par une consonne et une voyelle",
                                  "mots qui commencent par C ou par D",
                                  "doesn't start and end with a vowel",
                                  "first letter is tall",
                                  "noms et verbes",
                                  "mots de 4 lettres et de 5 lettres",
                                  "words with a meaning",
                                  "mots de 9999999999 lettres",
                                  "animaux tristes",
                                  "anagrammes",
                                  "{fact:h}",
                                  "#vowel"})
            QVERIFY2(understood(typed).isEmpty(), typed);
    }
    void everyCategoryAnswersToItsNames() {
        for (const char* language : {"fr", "en"}) {
            const words::Dictionary& dictionary = *regle::dictionaryFor(language);
            QStringList faults;
            for (const words::Category& category : dictionary.categories().all())
                for (const QString& name : {category.frenchName, category.englishName})
                    if (const words::RulePtr rule = words::readRule(name, dictionary);
                        !rule || rule->clauses.size() != 1 || rule->clauses.first().text != category.id ||
                        words::Referee(dictionary).extentOf(*rule).size < 4)
                        faults.append(name);
            QCOMPARE(faults.join("; "), "");
            QVERIFY(dictionary.categories().all().size() >= 150);
        }
    }
    void aCountIsOfTheWordsThatFit() {
        const words::Referee referee = regle::refereeFor("fr");
        for (const char* typed :
             {"deux syllabes", "ne contient pas le son ou", "3 consonnes", "sans accent", "fruits en -e"}) {
            const words::RulePtr rule = words::readRule(typed, referee.dictionary());
            const words::Selection counted = referee.extentOf(*rule).listed;
            for (quint32 place = 0; place < referee.lexicon().size(); place += 97)
                QCOMPARE(std::ranges::binary_search(counted, place),
                         referee.judge(*rule, referee.lexicon().word(place)) == words::Fit::Yes);
        }
    }
    void theNarrowestRuleIsFound() {
        const words::Referee referee = regle::refereeFor("fr");
        const auto best = [&](const QStringList& series) {
            return regle::sentenceOf(*words::narrowestRules(series, referee, 1).first().rule,
                                     referee.dictionary());
        };
        QVERIFY(best({"orange", "organe", "onagre"}).contains("anagrams of one another"));
        QVERIFY(best({"orange", "citron", "pamplemousse"}).startsWith("citrus fruits"));
    }
    void noJumbleOfItsWordsBreaksIt() {
        const QStringList pieces =
            QString(
                "mots qui ne pas sans un a E -er le son 2 0 99 lettres voyelle commence finit par avec et "
                "rime même double fruits dans la cuisine première syllabes plus de no with « ( fois")
                .split(u' ');
        const words::Referee referee = regle::refereeFor("fr");
        QRandomGenerator random(7);
        int read = 0;
        for (int round = 0; round < 4000; ++round) {
            QString typed;
            for (int count = random.bounded(1, 6); count > 0; --count)
                typed += pieces[random.bounded(static_cast<int>(pieces.size()))] + u' ';
            if (const words::RulePtr rule =
                    words::readRule(typed, referee.dictionary(), round % 2 == 0 ? "chat" : "42")) {
                QVERIFY(!regle::sentenceOf(*rule, referee.dictionary()).contains(u'%'));
                read += referee.judge(*rule, round % 3 == 0 ? "-" : "été") == words::Fit::No ? 1 : 0;
            }
        }
        QVERIFY(read > 20);
    }
    // docs/typed-rules.md has the figures that this prints. Each line is a language, a kind, a rule, and
    // words that do and do not fit.
    void theSamplesMeetTheGoals() {
        const QDir folder(CROUPIER_SOURCE_DIR "/tests/games/regle/said");
        for (const QString& name : folder.entryList({"*.tsv"})) {
            QHash<QString, int> counts;
            for (const QString& line :
                 QString::fromUtf8(readFile(folder.filePath(name))).split(u'\n', Qt::SkipEmptyParts)) {
                const QStringList cells = line.split(u'\t');
                const QStringList fitting = cells[3].split(", ");
                const QString signs = verdicts(cells[0], cells[2], fitting + cells[4].split(", "));
                const auto among = [](const QString& part, char sign) {
                    return static_cast<int>(part.count(sign));
                };
                ++counts[cells[1]];
                counts[cells[1] + " understood"] += signs.isEmpty() ? 0 : 1;
                counts["verdicts"] += among(signs, '+') + among(signs, '-');
                counts["wrong"] +=
                    among(signs.left(fitting.size()), '-') + among(signs.mid(fitting.size()), '+');
                counts["members"] +=
                    cells[1] == "meaning" && !signs.isEmpty() ? static_cast<int>(fitting.size()) : 0;
                counts["known"] += cells[1] == "meaning" ? among(signs.left(fitting.size()), '+') : 0;
            }
            qInfo() << name << counts;
            QVERIFY(100 * counts["form understood"] >= 85 * counts["form"]);
            QVERIFY(2 * counts["meaning understood"] >= counts["meaning"]);
            QVERIFY(50 * counts["wrong"] < counts["verdicts"]);
            QVERIFY(10 * counts["known"] >= 9 * counts["members"]);
        }
    }
    void theCommandPrintsItsVerdicts() {
        const QTemporaryDir folder;
        const auto asked = [&](const QStringList& arguments) {
            const QStringList command{"rule",   "--lang",     "fr",
                                      "--json", "--data-dir", folder.filePath("none")};
            return QJsonDocument::fromJson(runProgram(CROUPIER_PROGRAM, command + arguments).output.toUtf8())
                .object();
        };
        const QJsonObject fruit = asked({"fruits de cinq lettres", "pomme", "orange", "table"});
        QVERIFY(fruit["understood"].toBool() && fruit["at_least"].toBool() && fruit["count"].toInt() > 10);
        QCOMPARE(fruit["fits"].toObject(),
                 (QJsonObject{{"pomme", true}, {"orange", false}, {"table", QJsonValue()}}));
        const QJsonObject vague = asked({"choses tristes", "pluie"});
        QVERIFY(vague["understood"] == false && vague["count"].isNull() && vague["fits"]["pluie"].isNull());
        QVERIFY(!QFile::exists(folder.filePath("none")));
    }
};

CROUPIER_SUITE(RegleRefereeTest)
#include "tst_regle_referee.moc"
