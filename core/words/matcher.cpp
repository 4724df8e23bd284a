#include "core/words/matcher.h"

#include <algorithm>
#include <array>

namespace croupier::words {
namespace {

bool allPlain(QStringView letters) {
    return std::all_of(letters.begin(), letters.end(), isPlain);
}

// Whether the group starts anywhere from `first` to `last`. It tries a whole window of places at once, and
// without a branch, which compilers turn into a few vector instructions.
bool holds(QStringView letters, QStringView group, qsizetype first, qsizetype last) {
    quint16 found = 0;
    last = std::min(last, letters.size() - group.size());
    for (qsizetype start = std::max<qsizetype>(0, first); start <= last; start += Matcher::slack) {
        const auto places = static_cast<qint16>(std::min<qsizetype>(last - start + 1, Matcher::slack));
        std::array<quint16, Matcher::slack> hits{};
        for (qint16 place = 0; place < Matcher::slack; ++place)
            hits[place] = place < places;
        const char16_t* window = letters.utf16() + start;
        for (const QChar letter : group) {
            for (int place = 0; place < Matcher::slack; ++place)
                hits[place] &= window[place] == letter.unicode() ? 1 : 0;
            ++window;
        }
        for (const quint16 hit : hits)
            found |= hit;
    }
    return found != 0;
}

Senses sensesOf(const Criteria& criteria) {
    const auto ofGender = [&](Senses feminine, Senses masculine) -> Senses {
        return (criteria.gender == Gender::Masculine ? 0 : feminine) |
               (criteria.gender == Gender::Feminine ? 0 : masculine);
    };
    switch (criteria.wordClass.value_or(WordClass::Noun)) {
    case WordClass::Noun:
        return ofGender(sense::feminineNoun, sense::masculineNoun);
    case WordClass::Adjective:
        return ofGender(sense::feminineAdjective, sense::masculineAdjective);
    case WordClass::Verb:
        return criteria.gender ? 0 : sense::verb;
    case WordClass::Adverb:
        break;
    }
    return criteria.gender ? 0 : sense::adverb;
}

} // namespace

Matcher::Matcher(const Criteria& criteria)
    : m_starts(lettersOf(criteria.starts, criteria.accents())),
      m_ends(lettersOf(criteria.ends, criteria.accents())),
      m_contains(groupsOf(criteria.contains, criteria.accents())),
      m_lacks(lettersOf(criteria.lacks, criteria.accents())) {
    Traits& wanted = m_sieve.wanted;
    Traits& barred = m_sieve.barred;
    wanted.length = std::max(criteria.length.value_or(0), criteria.minLength.value_or(0));
    barred.length =
        std::min(criteria.length.value_or(Traits::longest), criteria.maxLength.value_or(Traits::longest));
    wanted.vowels = criteria.vowels.value_or(0);
    barred.vowels = criteria.vowels.value_or(Traits::longest);
    m_sieve.anySense = !criteria.wordClass && !criteria.gender;
    wanted.senses = m_sieve.anySense ? 0 : sensesOf(criteria);
    wanted.outline = (criteria.doubled ? Traits::doubled : 0) | (criteria.sameEnds ? Traits::sameEnds : 0) |
                     (criteria.palindrome ? Traits::palindrome : 0);

    const auto traits = [](QStringView letters) { return traitsOf(letters, Language::French); };
    barred.letters = traits(m_lacks).letters;
    for (quint32 place = 0; place < 4; ++place) {
        const QString& end = place < 2 ? m_starts : m_ends;
        const quint32 asked = end.size() > static_cast<qsizetype>(place % 2) ? Traits::letterAt(place) : 0;
        wanted.outline |= asked & traits(end).outline;
        barred.outline |= asked & ~traits(end).outline;
    }
    m_needsSpelling = m_starts.size() > 2 || m_ends.size() > 2 ||
                      !allPlain(m_starts + m_ends + m_lacks + m_contains.join(QString())) ||
                      std::any_of(m_contains.begin(), m_contains.end(),
                                  [](const QString& group) { return group.size() > 1; });
    for (const QString& group : m_contains + QStringList{m_starts, m_ends}) {
        wanted.letters |= traits(group).letters;
        wanted.pairs |= traits(group).pairs;
    }
}

bool Matcher::spellingFits(QStringView letters) const {
    bool fits = true;
    for (const QString& group : m_contains)
        fits &= holds(letters, group, 0, letters.size());
    if (!m_starts.isEmpty())
        fits &= holds(letters, m_starts, 0, 0);
    if (!m_ends.isEmpty())
        fits &= holds(letters, m_ends, letters.size() - m_ends.size(), letters.size());
    for (const QChar& letter : m_lacks)
        fits &= !holds(letters, {&letter, 1}, 0, letters.size());
    return fits;
}

} // namespace croupier::words
