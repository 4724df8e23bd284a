#include "app/ground/lists/doubts.h"

#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::lists {
namespace {

// What a school's sheets call their own rows.
bool isJargon(const QString& word) {
    static const QRegularExpression jargon(
        "^(total|totaux|effectif|moyenne|average|mean|mediane?|generale?|overall|classe?|groupe?|eleve|pupil|student|"
        "etudiant|point|possible|max|maximum|maximale|min|minimum|minimale|score|mark|note|grade|bareme|coeff?|"
        "coefficient|weight|poids|date|due|devoir|test|demo|sample|exemple|example|preview|user|muted|out|of|de|du|la|sur)s?$");
    return folded(word).contains(jargon);
}

QStringList wordsOf(const QString& text) {
    static const QRegularExpression gaps(R"(\P{L}+)");
    return text.split(gaps, Qt::SkipEmptyParts);
}

// Under such a heading, every real pupil has something.
bool identifies(const QString& heading) {
    static const QRegularExpression pattern(
        R"(\b(id|identifiant|ine|login|username|e?mail|courriel|naissance|birth|dob)\b|^ne\(?e?\)? le)");
    return folded(heading).contains(pattern);
}

} // namespace

// Some of its words are surnames too, and then a first name follows them.
bool isCaption(const QStringList& row) {
    static const QRegularExpression sum(
        R"(^(total|totaux|effectif|moyenne|average)\b|^\d+ (eleves|pupils|students)\b)");
    static const QRegularExpression alone(
        R"(^(?i:#|//|sep=|(classe|liste|coll[eè]ge|lycée|école|school|class list|année|professeur|teacher)(?!\p{L}))|)"
        R"(^(?i:class|list|groupe?|year|table|page|source|notes?|date|nombre|export\p{L}*|report|rapport|imprimé|)"
        R"(édité|généré|printed|generated|absents?|présents?)( ?[:\d]| \p{Ll}|$)|:$)");
    const QString text = row.join(u' ').trimmed();
    if (folded(text.left(40)).contains(sum)) {
        const QString next = wordsOf(text.left(80)).value(1);
        const bool named = !next.isEmpty() && next.front().isUpper() && !isJargon(next) &&
                           !text.left(text.indexOf(next)).contains(QRegularExpression(R"([\d:])"));
        return !named;
    }
    return row.size() - row.count(QString()) == 1 && text.contains(alone);
}

void markDoubts(QList<Person>& people, const Cells& rows, const QStringList& headings) {
    const auto hasBothNames = [](const Person& person) {
        return !person.first.isEmpty() && !person.last.isEmpty();
    };
    const auto isIdentified = [&](const QStringList& row) {
        for (qsizetype column = 0; column < headings.size(); ++column)
            if (!row.value(column).isEmpty() && identifies(headings[column]))
                return true;
        return false;
    };
    const bool bothAreUsual = 2 * std::ranges::count_if(people, hasBothNames) > people.size();
    const bool idsAreUsual = 2 * std::ranges::count_if(rows, isIdentified) > rows.size();
    // Above the first pupil, a row with figures has only to be unlike theirs.
    bool above = !headings.isEmpty();
    for (qsizetype index = 0; index < people.size(); ++index) {
        const QStringList words = wordsOf(people[index].full());
        // Max and Mark are first names too.
        const bool jargon = (words.size() > 1 || bothAreUsual) && std::ranges::all_of(words, isJargon);
        const bool hasFigures = rows[index].join(u' ').contains(QRegularExpression(R"(\d)"));
        const bool unlike =
            idsAreUsual ? !isIdentified(rows[index]) : bothAreUsual && !hasBothNames(people[index]);
        above = above && (jargon || (unlike && hasFigures));
        people[index].doubtful = above || (jargon && !headings.isEmpty());
    }
}

} // namespace croupier::lists
