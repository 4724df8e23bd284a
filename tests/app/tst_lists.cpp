#include "tests/support/programs.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/ground/lists/name_list.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace croupier;
using namespace croupier::lists;
using namespace croupier::testing;

class ListsTest : public QObject {
    Q_OBJECT

    // "Léa/MARTIN, Tom/", or the message. "!" marks the doubtful.
    static QString told(const Result<NameList, QString>& list) {
        if (!list || !list->problem().isEmpty())
            return list ? list->problem() : list.error();
        QStringList people;
        for (const Person& person : list->people())
            people.append(person.first + u'/' + person.last + (person.doubtful ? "!" : ""));
        return people.join(", ") + (list->columns.guessed ? " ?" : "");
    }
    Ended names(const QByteArray& bytes, const QStringList& flags = {"--json"}) {
        writeFile(m_folder.filePath("list"), bytes);
        return runProgram(
            CROUPIER_PROGRAM,
            QStringList{"names", m_folder.filePath("list"), "--data-dir", m_folder.filePath("data")} + flags);
    }

    QTemporaryDir m_folder;

private slots:
    void readsEachShape_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text,
                            const char* expected = "Inès/LE ROY, Jean-Noé/PETIT") {
            QTest::newRow(name) << QString(text) << QString(expected);
        };
        const char* plainly = "Inès/Le Roy, Jean-Noé/Petit";
        row("Pronote",
            "Élèves;Né(e) le;Sexe;Adresse E-mail;;Projet\r\n\"LE ROY Inès\";\"01/02/2012\";\"Féminin\";\"i@x.org\";\"\";\"PAP\"\r\n"
            "\"PETIT Jean-Noé\";\"03/04/2012\";\"Masculin\";\"\";\"\";\"\"\r\n2 élèves\r\n");
        row("two columns of people", "LE ROY Inès\tPETIT Jean-Noé\nROUX Tom\tBLANC Rose\nMOREL Adam",
            "Inès/LE ROY, Jean-Noé/PETIT, Tom/ROUX, Rose/BLANC, Adam/MOREL ?");
        row("Onde", "Nom élève;Nom d’usage élève;Prénom élève;Nom responsable;Prénom responsable\n"
                    "ROUX;LE ROY;Inès;ROUX;Anne\nPETIT;;Jean-Noé;PETIT;Luc\n");
        row("Moodle",
            "\"First name\",\"Last name\",\"Email address\"\nInès,Le Roy,i@x.org\nJean-Noé,Petit,j@x.org",
            plainly);
        row("Moodle in French", "Prénom,\"Nom de famille\",Groupes\nInès,Le Roy,\"A, B\"\nJean-Noé,Petit,",
            plainly);
        row("Teams",
            "1. Summary\nMeeting title\tMaths, 4B\nAttended participants\t2\n\n2. Participants\n"
            "Name\tFirst Join\tEmail\tRole\nInès Le Roy\t9/1/26, 8:00\ti@x.org\tAttendee\nJean-Noé Petit (Guest)\t9/1/26, 8:01\t\tAttendee\n\n"
            "3. In-Meeting Activities\nName\tJoin Time\tEmail\nInès Le Roy\t9/1/26, 8:00\ti@x.org\n",
            plainly);
        row("Teams, rejoining",
            "Nom complet\tAction de l’utilisateur\tHorodatage\nInès LE ROY\tA rejoint\t08:00\nInès LE ROY\tA quitté\t08:05\n"
            "Jean-Noé PETIT\tA rejoint\t08:06\n");
        row("a title and a total",
            "Collège Colette;;\nAnnée 2026;;\n;;\nN°;Prénom;Nom\n1;Inès;LE ROY\n2;Jean-Noé;PETIT\nTotal;2;\n");
        row("a stray tab", "Nom;Prénom;Note\nLE ROY;Inès;a\tb\nPETIT;Jean-Noé;\n");
        row("a header on each page", "Nom\tPrénom\nLE ROY\tInès\nNom\tPrénom\nPETIT\tJean-Noé\n");
        row("no header", "1\t4B\tLE ROY\tInès\tF\n2\t4B\tPETIT\tJean-Noé\tM\n");
        row("a title, and no header", "Les latinistes\nLE ROY;Inès\nPETIT;Jean-Noé\n");
        row("no header, and no capitals", "Le Roy;Inès\nPetit;Jean-Noé\n", plainly);
        row("the other way round", "Inès,Le Roy\nJean-Noé,Petit\n", plainly);
        row("surnames first", "Le Roy Inès\nPetit Jean-Noé\n", plainly);
        row("numbered", "Classe de 4B\n1. Inès LE ROY\n2) PETIT Jean-Noé\n");
        row("bulleted, with remarks", "• Inès LE ROY - PAP\n- Jean-Noé PETIT <j@x.org> 03/04/2012\n");
        row("NOM, Prénom", "LE ROY, Inès\rPETIT, Jean-Noé\r");
        row("the same on one line", "LE ROY, Inès; PETIT, Jean-Noé");
        row("one line", "Tom, Inès, Hugo et Zoé.", "Tom/, Inès/, Hugo/, Zoé/");
        row("one line, in any case", "INES, hugo", "INES/, hugo/");
        row("one line of pairs, in a hurry", "DUBOIS, léa, ROUX, tom", "léa/DUBOIS, tom/ROUX");
        row("first names in small letters", "DUBOIS, léa\nROUX, tom", "léa/DUBOIS, tom/ROUX");
        row("lines of first names", "Élèves :\nTom, Inès, Hugo\nZoé, Ali", "Tom/, Inès/, Hugo/, Zoé/, Ali/");
        row("particles", "Anne de LA TOUR\nd’ARC Jeanne Marie\nIan McLEOD\nPAGE Eva",
            "Anne/de LA TOUR, Jeanne Marie/d’ARC, Ian/McLEOD, Eva/PAGE");
        row("nicknames", "Zoé 🎲\nLéa 2\n李明", "Zoé 🎲/, Léa 2/, 李明/");
        row("nothing says which", "Xqa;Wzb\nXqc;Wzd", "Wzb/Xqa, Wzd/Xqc ?");
    }
    void readsEachShape() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(told(readText(text)), expected);
    }
    void eachEncodingGivesTheSameNames() {
        const QString text = "N’DIAYE Lœiza\r\nROUX Inès\r\n";
        QList<QByteArray> files{text.toUtf8(), text.normalized(QString::NormalizationForm_D).toUtf8(),
                                "N\x92"
                                "DIAYE L\x9ciza\r\nROUX In\xe8s\r\n"};
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            files.append(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        for (const QByteArray& bytes : std::as_const(files))
            QCOMPARE(told(readBytes(bytes)), "Lœiza/N’DIAYE, Inès/ROUX");
        // A single accent is the hardest to tell.
        for (const QByteArray& bytes : {QByteArray("Inès"), QByteArray("In\xe8s")})
            QCOMPARE(told(readBytes(bytes)), "Inès/");
    }
    void anEmojiIsNotTakenForACodePage() {
        QCOMPARE(told(readBytes("Tom 🎲\nLéa\nInès\n")), "Tom 🎲/, Léa/, Inès/");
    }
    void aRowThatIsNobodyIsMarked_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a gradebook")
            << "Student,ID,Essay\n,,Manual Posting\n  Points Possible,,20.00\n\"Roux, Ana\",11,14\n\"Le Roy, Bo\",12,16\n\"Blanc, Cy\",13,9\n\"Student, Test\",99,"
            << "Possible/Points!, Ana/Roux, Bo/Le Roy, Cy/Blanc, Test/Student!";
        QTest::newRow("unknown words, and no first name")
            << "Nom;Prénom;DS1\nPondération;;2\nROUX;Ana;14\nBLANC;Cy;9\nPETIT;Bo;12"
            << "/Pondération!, Ana/ROUX, Cy/BLANC, Bo/PETIT";
        QTest::newRow("unknown words, and no address")
            << "Name,Email,Quiz\nAnswer Key,,10\nAna Roux,a@x.org,7\nCy Blanc,c@x.org,9"
            << "Answer/Key!, Ana/Roux, Cy/Blanc";
        QTest::newRow("a surname that is also a sum")
            << "Nom;Prénom\nROUX;Inès\nTOTAL;Jean\nMOYENNE;Eva\nTotal élèves;3\nMoyenne de la classe;12"
            << "Inès/ROUX, Jean/TOTAL, Eva/MOYENNE";
        QTest::newRow("first names that are also jargon") << "Prénom;Note\nMax;12\nMark;14\nAna;9"
                                                          << "Max/, Mark/, Ana/";
    }
    void aRowThatIsNobodyIsMarked() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(told(readText(text)), expected);
    }
    void theCommandNamesWhomItLeavesOut() {
        const Ended ended = names("Nom;Prénom;DS1\nBarème;;20\nROUX;Ana;14\nBLANC;Cy;9", {});
        QCOMPARE(ended.output, "Ana\nCy\n");
        QVERIFY(ended.errors.contains("“Barème” is probably not a person"));
    }
    // Each has a name in two styles. The first two have a formula too, and the last has a comment.
    void aWorkbookIsReadLikeItsCsv() {
        for (const QString file : {"styled.xlsx", "inline.xlsx", "styled.ods"}) {
            const QByteArray bytes = readFile(CROUPIER_SOURCE_DIR "/tests/app/workbooks/" + file);
            QCOMPARE(told(readBytes(bytes)), "Inès/LE ROY, Jean-Noé/PETIT");
            QVERIFY(told(readBytes(bytes.left(bytes.size() / 2))).contains("Save it as CSV"));
        }
    }
    void ofSeveralSheetsOneMustBeChosen() {
        const QByteArray bytes = readFile(CROUPIER_SOURCE_DIR "/tests/app/workbooks/two-classes.xlsx");
        QVERIFY(names(bytes, {}).errors.contains("4B, 5A"));
        QCOMPARE(names(bytes, {"--sheet", "5A"}).output, "Tom\nZoé\n");
    }
    void aRefusalSaysWhatToDo() {
        const QByteArray pupil = "ROUX Tom\n";
        QCOMPARE(readBytes(pupil.repeated(500))->people().size(), 500);
        for (const int count : {501, 100'000})
            QVERIFY(told(readBytes(pupil.repeated(count))).contains("500 names. Export one class"));
        QVERIFY(told(readBytes(QByteArray(1024 * 1024 + 1, 'a'))).contains("1 MiB"));
        QVERIFY(told(readBytes(QByteArray(1024LL * 1024, 'a'))).contains("too long for a name"));
        QVERIFY(told(readBytes("PK\x03\x04 a workbook")).contains("Save it as CSV"));
        QVERIFY(told(readBytes(QByteArray("\x89PNG\0\0", 6))).contains("not a list in plain text"));
        QVERIFY(told(readBytes("\"Tom\nInès\n")).contains("quotation mark"));
        for (const char* empty : {"", " \n;;\n", "Nom;Prénom\n", "12;13\n14;15"})
            QVERIFY2(told(readBytes(empty)).contains("No name"), empty);
    }
    void namesakesAreToldApartByAsLittleAsWillDo() {
        QCOMPARE(shownNames({{"Luc", "Martin"}, {"Luc", "Martinez"}}, false).join(", "),
                 "Luc Martin, Luc Martinez");
        const QList<Person> people{{"Léa", "MARTIN"},  {"Lea", "DUBOIS"}, {"Léa", "MASSON"}, {"Tom", "ROUX"},
                                   {"Ali", "LE GALL"}, {"Ali", "LE ROY"}, {"Bo", "LI"},      {"Bo", "LIN"},
                                   {"Eva", "PAGE"},    {"Eva", "PAGE"}};
        QCOMPARE(
            shownNames(people, false).join(", "),
            "Léa Mar., Lea D., Léa Mas., Tom, Ali Le G., Ali Le R., Bo LI, Bo LIN, Eva PAGE, Eva PAGE 2");
        QCOMPARE(shownNames(people, true).mid(2, 2).join(", "), "Léa MASSON, Tom ROUX");
    }
    void theCommandPrintsNamesAndGuessesNothing() {
        QCOMPARE(names("Nom;Prénom;Né le\nROUX;Inès;01/02/2012\n").output.trimmed(),
                 R"([{"first":"Inès","last":"ROUX"}])");
        const Ended unsure = names("7;Xqa;Wzb\n8;Xqc;Wzd");
        QVERIFY(unsure.code == 1 && unsure.output.isEmpty() &&
                unsure.errors.contains("--columns skip,first,last"));
        QCOMPARE(names("7;Xqa;Wzb\n8;Xqc;Wzd", {"--columns", "skip,first,last"}).output, "Xqa\nXqc\n");
        QVERIFY(names("Tom", {"--columns", "middle"}).errors.contains("last-first"));
        QVERIFY(!QFile::exists(m_folder.filePath("data")));
    }
};

CROUPIER_SUITE(ListsTest)
#include "tst_lists.moc"
