#include "core/words/categories.h"

#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::words {
namespace {

// What a singular and its plural share, in both languages. Empty for a word that makes no difference to a
// saying.
QString stemOf(const QString& word) {
    static const QStringList little =
        QString("le la les l' l un une des du de d' d the a an of peut peuvent can be").split(u' ');
    static const QRegularExpression plural("(?<=..)(?:(?<=ch|sh|x|ss)es|(?<!s)s|(?<=u)x)$");
    static const QRegularExpression changing("(?:(?<=..)ie|(?<!e)au)$");
    if (little.contains(word))
        return {};
    if (word == "we" || word == "one" || word == "people")
        return "you";
    // A doubled consonant is the commonest slip, but "poison" is not "poisson", nor "pâte" "patte".
    static const QRegularExpression doubled(R"((?<=([cflmnprt]))\1)");
    QString stem = QString(word).remove(plural).remove(u'\'');
    if (const QString single = QString(stem).remove(doubled); single.size() > 5)
        stem = single;
    if (stem.contains(changing))
        stem.replace(stem.size() - 2, 2, stem.endsWith(u'e') ? "y" : "al");
    // "Vaches" has lost its e, as "peaches" must.
    return stem.endsWith("che") || stem.endsWith("sse") || stem.endsWith("xe") ? stem.chopped(1) : stem;
}

QString keyOf(const QString& saying) {
    static const QRegularExpression gaps(R"([\s-]+|(?<='))");
    QString key;
    for (const QString& word : folded(saying).replace(u'’', u'\'').split(gaps, Qt::SkipEmptyParts))
        if (const QString stem = stemOf(word); !stem.isEmpty())
            key += stem + u' ';
    return key;
}

} // namespace

Categories::Categories(const QByteArray& lines) {
    for (const QString& line : QString::fromUtf8(lines).split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split(u'\t');
        Selection listed;
        for (const QStringView place : fields[6].tokenize(u' ', Qt::SkipEmptyParts))
            listed.push_back(place.toUInt());
        m_byId.insert(fields[0], m_all.size());
        for (const QString& saying : fields[5].split(", "))
            m_bySaying.insert(keyOf(saying), m_all.size());
        m_all.append({fields[0], fields[1].front(), fields[2].split(u' '), fields[3], fields[4], listed,
                      u' ' + fields[7] + u' '});
    }
}

std::pair<const Category*, qsizetype> Categories::namedBy(const QStringList& words) const {
    std::pair<const Category*, qsizetype> longest{nullptr, 0};
    QString key;
    for (qsizetype count = 1; count <= words.size(); ++count) {
        const QString stem = stemOf(words[count - 1]);
        if (stem.isEmpty() && count == 1)
            break;
        key += stem.isEmpty() ? stem : stem + u' ';
        if (!stem.isEmpty() && m_bySaying.contains(key))
            longest = {&m_all[m_bySaying[key]], count};
    }
    return longest;
}

} // namespace croupier::words
