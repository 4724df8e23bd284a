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
    traits.push_back(traitsOf(at(traits.size()), language, senses));
}

Lexicon::Lexicon(Language language, QStringView lines) : m_language(language) {
    const qsizetype count = lines.count(u'\n');
    for (const Accents accents : {Accents::Count, Accents::Fold}) {
        if (accents == Accents::Fold && language == Language::English)
            break;
        Spellings& spellings = accents == Accents::Count ? m_written : m_folded;
        spellings.letters.reserve(lines.size() - (2 * count));
        spellings.starts.reserve(count + 1);
        spellings.traits.reserve(count);
        for (const QStringView line : lines.tokenize(u'\n', Qt::SkipEmptyParts)) {
            const QStringView marks = line.sliced(line.indexOf(u' ') + 1);
            if (accents == Accents::Count && marks.contains(u'!'))
                m_everyday.push_back(size());
            spellings.append(line.chopped(marks.size()), accents, language, sensesMarked(marks));
        }
    }
}

const Lexicon::Spellings& Lexicon::spellings(Accents accents) const {
    return accents == Accents::Count || m_folded.traits.empty() ? m_written : m_folded;
}

Selection Lexicon::select(const Criteria& criteria) const {
    const Matcher matcher(criteria);
    const Spellings& all = spellings(criteria.accents());
    Selection found(size());
    size_t kept = 0;
    for (quint32 place = 0; place < found.size(); ++place) {
        found[kept] = place;
        kept += static_cast<size_t>(matcher.traitsFit(all.traits[place])) &
                static_cast<size_t>(matcher.sensesFit(all.traits[place].senses));
    }
    found.resize(kept);
    if (matcher.needsSpelling())
        std::erase_if(found, [&](quint32 place) { return !matcher.spellingFits(all.at(place)); });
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
            senses = senses.value_or(0) | m_written.traits[place].senses;
        if (senses)
            return senses;
    }
    return {};
}

Fit Lexicon::judge(const Criteria& criteria, const QString& word) const {
    const Matcher matcher(criteria);
    const QString letters = lettersOf(word, criteria.accents());
    if (!matcher.traitsFit(traitsOf(letters, m_language)) || !matcher.spellingFits(letters))
        return Fit::No;
    if (!matcher.needsSenses())
        return Fit::Yes;
    const std::optional<Senses> senses = sensesOf(word.trimmed());
    if (!senses)
        return Fit::Unknown;
    return matcher.sensesFit(*senses) ? Fit::Yes : Fit::No;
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
