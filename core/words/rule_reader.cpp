#include "core/words/rule_reader.h"

#include <QRegularExpression>

namespace croupier::words {
namespace {

// Each at its value's place.
const QList<QStringList>& numberWords() {
    static const QList<QStringList> all{
        QString("zéro une deux trois quatre cinq six sept huit neuf dix onze douze").split(u' '),
        QString("zero one two three four five six seven eight nine ten eleven twelve").split(u' ')};
    return all;
}

// A named group is a field of Criteria, a choice of one, or a bound that is left out: "over" and "under".
// Every word ends in one space. The first phrase that fits is taken, and the last says nothing.
constexpr std::array phrases{
    "(?<doubled>(?:une |an? )?(?:lettres? doubl(?:e|[ée]e)s?|doubles? lettres?|doubled? letters?) )",
    "(?:entre |between )?(?<min_length>NUMBER)(?:[àa]|et|and|to) (?<max_length>NUMBER)LETTERS",
    "(?:au moins|at least) (?<min_length>NUMBER)LETTERS",
    "(?:au plus|at most|up to) (?<max_length>NUMBER)LETTERS",
    "(?<min_length>NUMBER)LETTERS(?:ou plus|au moins|minimum|or more) ",
    "(?<max_length>NUMBER)LETTERS(?:ou moins|au plus|maximum|or fewer|or less) ",
    "(?:plus de|more than|longer than) (?<over>NUMBER)LETTERS",
    "(?:moins de|fewer than|less than|shorter than) (?<under>NUMBER)LETTERS",
    "(?:en )?(?<length>NUMBER)LETTERS(?:long )?",
    "(?<vowels>NUMBER)(?:voyelles?|vowels?) ",
    "(?<no_vowel>(?:sans|n' (?:ont|a) (?:aucune|pas de)|no|without) (?:voyelles?|vowels?) )",
    "(?<same_ends>(?:la )?m[êe]me lettre au d[ée]but et [àa] la fin |(?:the )?same first and last letter "
    "|START(?:et|and) END(?:par la m[êe]me lettre|with the same letter) )",
    "(?<palindrome>palindromes? )",
    "START(?:par|with|in) ARTICLE(?<starts>GROUP)",
    "END(?:par|en|in|with) ARTICLE(?<ends>GROUP)",
    "(?:en|in) (?<ends>MARKED|(?:er|ir|re|oir) )",
    "(?:conten(?:ant|ir)|contien(?:t|nent)|contain(?:s|ing)?) ARTICLE(?<contains>GROUP(?:AND?(?:MARKED|SINGLE))*)",
    "(?:avec|with|ont|ayant|(?:il )?y a|ha(?:ve|s|ving)) ARTICLE(?<contains>(?:MARKED|SINGLE)(?:AND?(?:MARKED|SINGLE))*)",
    "(?:sans|(?:(?:il )?n' y a )?pas d[e']|n' (?:ont|a) (?:pas d[e']|ni)|ne contien(?:t|nent) (?:pas(?: d[e'])?|ni)"
    "|without|no|lack(?:s|ing)?"
    "|do(?:es)? not contain) ARTICLE(?<lacks>SINGLE(?:(?:(?:ni|et|n?or|and) )?SINGLE)*)",
    "(?<noun>(?:noms?(?: communs?)?|substantifs?|(?:common )?nouns?) )",
    "(?<verb>verbe?s? )",
    "(?<adjective>adjecti(?:f|ve)s? )",
    "(?<adverb>adverbe?s? )",
    "(?<f>f[ée]minine?s? )",
    "(?<m>masculine?s? )",
    "(?<accents>(?:les accents comptent|accents count) )",
    "(?:mots?|tous|tout|les?|une?|des?|d'|[àa]|qui|sont|est|ont|ayant|avec|et|exactement|contenant|contien(?:t|nent)"
    "|[çc]a|dedans|it|they|words?|all|any|the|an|of|that|which|are|is|ha(?:ve|s|ving)|with|and|exactly|contain(?:s|ing)?) "};

const QList<QRegularExpression>& patterns() {
    static const QList<QRegularExpression> all = [] {
        const QString number = R"((?:\d+|)" + (numberWords()[0] + numberWords()[1]).join(u'|') + ") ";
        // In this order, since some use the later ones.
        const QList<std::pair<QString, QString>> terms{
            {"GROUP", R"((?:MARKED|SINGLE|(?!NUMBER|(?:un|an|the|des?|les?|la|du) )\p{L}{2,4} ))"},
            {"MARKED", R"((?-i:\p{Lu}+ ))"},
            // A small "a" is an article or a verb, unless nothing but letters follow.
            {"SINGLE", R"((?:(?-i:[^\P{L}a]) |a (?=$|(?:et|ni|n?or|and|\p{L}) )))"},
            {"ARTICLE", "(?:(?:la lettre|les lettres|the letters?|(?-i:un|an|(?<!sans |no |ni )a)) )?"},
            {"AND", "(?:(?:et|and) (?:(?-i:un|an?) )?)"},
            {"START", "(?:commen[cç](?:e|ent|ant)|d[ée]but(?:e|ent|ant)|start(?:s|ing)?|begin(?:s|ning)?) "},
            {"END", "(?:fini(?:t|ssent|ssant)|(?:se )?termin(?:e|ent|ant|[ée]e?s?)|end(?:s|ing)?) "},
            {"LETTERS", "(?:lettres?|letters?) "},
            {"NUMBER", number}};
        QList<QRegularExpression> compiled;
        for (QString phrase : phrases) {
            for (const auto& [name, meaning] : terms)
                phrase.replace(name, meaning);
            compiled.append(QRegularExpression(phrase, QRegularExpression::CaseInsensitiveOption));
        }
        return compiled;
    }();
    return all;
}

// Letters that are quoted or hang on a hyphen come out in capitals, as people also mark them.
QString tidied(const QString& typed) {
    static const QRegularExpression cited(
        R"((?:[«“"]\s*-?|(?<!\p{L})['‘-])(\p{L}+)(?:-?\s*[»”"]|['’](?!\p{L}))?)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression punctuation("[-.,;:()]");
    QString text = typed.normalized(QString::NormalizationForm_C);
    text = text == text.toUpper() ? text.toLower() : text;
    for (auto found = cited.match(text); found.hasMatch(); found = cited.match(text))
        text.replace(found.capturedStart(), found.capturedLength(),
                     u' ' + found.captured(1).toUpper() + u' ');
    // A small "a" before a comma is in a list of letters, and no article.
    text.replace(" a,", " A,");
    return text.replace(u'’', u'\'').replace("'", "' ").replace(punctuation, " ").simplified() + u' ';
}

int numberIn(const QString& word) {
    for (const QStringList& language : numberWords())
        if (language.contains(word))
            return static_cast<int>(language.indexOf(word));
    return word.toInt();
}

std::pair<QString, QJsonValue> fieldFor(const QString& name, const QString& captured) {
    static const QRegularExpression link(" (?:(?:et|and)(?: un| an?(?= ))?|ni|n?or)(?= )");
    const QString said = QString(captured).trimmed().remove(link).toLower();
    if (name.endsWith("length") || name == "vowels")
        return {name, numberIn(said)};
    if (name == "over" || name == "under")
        return name == "over" ? std::pair("min_length", numberIn(said) + 1)
                              : std::pair("max_length", numberIn(said) - 1);
    if (name == "no_vowel")
        return {"vowels", 0};
    if (name == "starts" || name == "ends" || name == "contains" || name == "lacks")
        return {name, said.split(u' ').join(name == "contains" ? "," : "")};
    if (name == "f" || name == "m")
        return {"gender", name};
    const bool isClass = QStringList{"noun", "verb", "adjective", "adverb"}.contains(name);
    return isClass ? std::pair<QString, QJsonValue>("class", name)
                   : std::pair<QString, QJsonValue>(name, true);
}

QRegularExpressionMatch phraseAt(const QString& text, qsizetype place) {
    for (const QRegularExpression& pattern : patterns())
        if (auto found = pattern.match(text, place, QRegularExpression::NormalMatch,
                                       QRegularExpression::AnchorAtOffsetMatchOption);
            found.hasMatch())
            return found;
    return {};
}

} // namespace

CriteriaPtr readRule(const QString& typed) {
    const QString text = tidied(typed);
    QJsonObject fields;
    for (qsizetype place = 0; place < text.size();) {
        const QRegularExpressionMatch found = phraseAt(text, place);
        if (!found.hasMatch())
            return {};
        for (const QString& name : found.regularExpression().namedCaptureGroups()) {
            if (name.isEmpty())
                continue;
            const auto [key, value] = fieldFor(name, found.captured(name));
            if (fields.contains(key) && fields[key] != value)
                return {};
            fields.insert(key, value);
            if (lettersOf(value.toString(), Accents::Count) != lettersOf(value.toString(), Accents::Fold))
                fields.insert("accents", true);
        }
        place = found.capturedEnd();
    }
    CriteriaPtr criteria;
    return fields.isEmpty() || SharedCriteria::errorReading(fields, criteria) ? CriteriaPtr() : criteria;
}

} // namespace croupier::words
