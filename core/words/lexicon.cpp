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

} // namespace

void Lexicon::Spellings::append(QStringView word, Accents accents, Language language, Senses senses) {
    appendLetters(letters, word, accents);
    starts.push_back(letters.size());
    traits.append(traitsOf(at(traits.size()), language, senses));
}

Lexicon::Lexicon(Language language, QStringView lines) : m_language(language) {
    const qsizetype count = lines.count(u'\n');
    for (const Accents accents : {Accents::Count, Accents::Fold}) {
        if (accents == Accents::Fold && language == Language::English)
            break;
        Spellings& spellings = accents == Accents::Count ? m_written : m_folded;
        spellings.letters.reserve(lines.size() - (2 * count) + Matcher::slack);
        spellings.starts.reserve(count + 1);
        spellings.traits.reserve(count);
        for (const QStringView line : lines.tokenize(u'\n', Qt::SkipEmptyParts)) {
            const QStringView marks = line.sliced(line.indexOf(u' ') + 1);
            if (accents == Accents::Count && marks.contains(u'!'))
                m_everyday.push_back(size());
            spellings.append(line.chopped(std::min(line.size(), marks.size() + 1)), accents, language,
                             sensesMarked(marks));
        }
        spellings.letters.append(QString(Matcher::slack, u' '));
    }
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

// A word typed without its accents stands for all that it could be.
std::optional<Senses> Lexicon::sensesOf(const QString& word) const {
    for (const Accents accents : {Accents::Count, Accents::Fold}) {
        const QString letters = lettersOf(word, accents);
        // "Porte-clé" and "pomme de terre" are not in the list, whatever their letters spell.
        if (std::any_of(word.begin(), word.end(),
                        [](QChar each) { return !each.isLetter() && !each.isMark(); }))
            return {};
        std::optional<Senses> senses;
        for (const quint32 place :
             select({.length = letters.size(), .starts = letters, .accentsCount = accents == Accents::Count}))
            senses = senses.value_or(0) | m_written.traits.senses(place);
        if (senses)
            return senses;
    }
    return {};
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
    const std::optional<Senses> senses = sensesOf(word.trimmed());
    if (!senses)
        return Fit::Unknown;
    return (*senses & sieve.wanted.senses) != 0 ? Fit::Yes : Fit::No;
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

} // namespace croupier::words
