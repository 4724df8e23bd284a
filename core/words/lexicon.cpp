#include "core/words/lexicon.h"

namespace croupier::words {
namespace {

Senses sensesMarked(QStringView marks) {
    using namespace sense;
    constexpr std::array<std::pair<char16_t, Senses>, 8> meanings{
        {{u'f', feminineNoun},
         {u'm', masculineNoun},
         {u'n', feminineNoun | masculineNoun},
         {u'F', feminineAdjective},
         {u'M', masculineAdjective},
         {u'a', feminineAdjective | masculineAdjective},
         {u'v', verb},
         {u'd', adverb}}};
    Senses senses = 0;
    for (const QChar mark : marks)
        for (const auto& [letter, meaning] : meanings)
            senses |= mark == letter ? meaning : 0;
    return senses;
}

quint16 factsMarked(QStringView marks) {
    unsigned facts = 0;
    for (const QChar mark : marks)
        if (const qsizetype bit = QStringView(u"123vhibcrgoeslzx").indexOf(mark); bit >= 0)
            facts |= 1U << bit;
    return facts;
}

// What is left of two words without the letters that both start and end with.
std::pair<QStringView, QStringView> differences(QStringView one, QStringView other) {
    const auto start = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
    one = one.sliced(start);
    other = other.sliced(start);
    const auto end =
        std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
    return {one.chopped(end), other.chopped(end)};
}

// As a speller hears it: without doubled letters, or the usual two ways to write one sound.
QString skeleton(QStringView letters) {
    QString bones;
    for (QChar letter : letters) {
        if (letter == u'h' && bones.endsWith(u'p'))
            bones.back() = u'f';
        letter = letter == u'y' ? u'i' : letter;
        if (letter != u'h' && !bones.endsWith(letter))
            bones.append(letter);
    }
    return bones;
}

} // namespace

void Lexicon::Spellings::append(QStringView word, Accents accents, Language language, Senses senses) {
    appendLetters(letters, word, accents);
    starts.push_back(letters.size());
    traits.append(traitsOf(at(traits.size()), language, senses));
}

Lexicon::Lexicon(Language language, const QByteArray& lines) : m_language(language) {
    QList<Spellings*> tables{&m_written};
    if (language == Language::French)
        tables.append(&m_folded);
    const qsizetype count = lines.count('\n');
    m_facts.reserve(count);
    for (Spellings* table : tables) {
        table->letters.reserve(lines.size() - (2 * count) + Matcher::slack);
        table->starts.reserve(count + 1);
        table->traits.reserve(count);
    }
    for (const QLatin1String bytes : qTokenize(QLatin1String(lines), u'\n', Qt::SkipEmptyParts)) {
        const QString line = QString::fromUtf8(bytes.data(), bytes.size());
        const QStringView word = QStringView(line).left(line.indexOf(u' '));
        const QStringView marks = QStringView(line).sliced(word.size());
        if (marks.contains(u'!'))
            m_everyday.push_back(size());
        m_facts.push_back(factsMarked(marks));
        for (Spellings* table : tables)
            table->append(word, table == &m_written ? Accents::Count : Accents::Fold, language,
                          sensesMarked(marks));
    }
    for (Spellings* table : tables)
        table->letters.append(QString(Matcher::slack, u' ')).squeeze();
}

const Lexicon::Spellings& Lexicon::spellings(Accents accents) const {
    return accents == Accents::Count || m_folded.traits.size() == 0 ? m_written : m_folded;
}

Selection Lexicon::select(const Criteria& criteria) const {
    const Matcher matcher(criteria);
    const Spellings& all = spellings(criteria.accents());
    Selection found = all.traits.passing(matcher.sieve());
    if (!matcher.needsSpelling())
        return found;
    // Twice as quick as erase_if, whose branch cannot be foreseen.
    size_t kept = 0;
    for (const quint32 place : found) {
        found[kept] = place;
        kept += static_cast<size_t>(matcher.spellingFits(all.at(place)));
    }
    found.resize(kept);
    return found;
}

bool Lexicon::hasFact(quint32 place, QChar mark) const {
    return (m_facts[place] & factsMarked({&mark, 1})) != 0;
}

Selection Lexicon::placesOf(const QString& word, Accents accents) const {
    // "Porte-clé" and "pomme de terre" are not in the list, whatever their letters spell.
    if (std::any_of(word.begin(), word.end(), [](QChar each) { return !each.isLetter() && !each.isMark(); }))
        return {};
    const QString letters = lettersOf(word, accents);
    return select({.length = letters.size(), .starts = letters, .accentsCount = accents == Accents::Count});
}

std::optional<Senses> Lexicon::sensesOf(const QString& word, Accents accents) const {
    std::optional<Senses> senses;
    for (const quint32 place : placesOf(word, accents))
        senses = senses.value_or(0) | m_written.traits.senses(place);
    return senses;
}

Fit Lexicon::judge(const Criteria& criteria, const QString& word) const {
    const Matcher matcher(criteria);
    Sieve sieve = matcher.sieve();
    const bool asksSense = !std::exchange(sieve.anySense, true);
    Spellings alone;
    alone.append(lettersOf(word, Accents::Count), criteria.accents(), m_language, 0);
    alone.letters.append(QString(Matcher::slack, u' '));
    if (alone.traits.passing(sieve).empty() || !matcher.spellingFits(alone.at(0)))
        return Fit::No;
    if (!asksSense)
        return Fit::Yes;
    if (const std::optional<Senses> senses = sensesOf(word.trimmed(), Accents::Count))
        return (*senses & sieve.wanted.senses) != 0 ? Fit::Yes : Fit::No;
    // A word typed without its accents gets the benefit of the doubt, and is never ruled out for another's
    // sake.
    return (sensesOf(word.trimmed(), Accents::Fold).value_or(0) & sieve.wanted.senses) != 0 ? Fit::Yes
                                                                                            : Fit::Unknown;
}

QStringList Lexicon::completions(const QString& typed, qsizetype most) const {
    const QString written = lettersOf(typed, Accents::Count);
    const QString plain = lettersOf(typed, Accents::Fold);
    if (written.isEmpty() ||
        written.size() != typed.trimmed().normalized(QString::NormalizationForm_C).size())
        return {};
    const Selection found = select({.starts = typed, .accentsCount = written != plain});
    QStringList words;
    // Whatever its rank, the word itself comes first: "ete" gives "été".
    for (const bool whole : {true, false})
        for (const quint32 place : found)
            if (words.size() < most && (spellings(Accents::Fold).at(place) == plain) == whole)
                words.append(word(place));
    return words;
}

QStringList Lexicon::lookalikes(const QString& typed, qsizetype most) const {
    const QString plain = lettersOf(typed, Accents::Fold);
    const QString bones = skeleton(plain);
    QStringList heard;
    QStringList mistyped;
    for (const quint32 place : select({.minLength = plain.size() - 2, .maxLength = plain.size() + 3})) {
        const auto [ours, theirs] = differences(letters(place, Accents::Fold), plain);
        const bool swapped =
            ours.size() == 2 && theirs.size() == 2 && ours[0] == theirs[1] && ours[1] == theirs[0];
        if (letters(place, Accents::Fold).back() == plain.right(1) &&
            skeleton(letters(place, Accents::Fold)) == bones)
            heard.append(word(place));
        else if (swapped || std::max(ours.size(), theirs.size()) == 1)
            mistyped.append(word(place));
    }
    return (heard + mistyped).mid(0, most);
}

} // namespace croupier::words
