#pragma once

#include "core/words/criteria.h"
#include "core/words/traits.h"

namespace croupier::words {

// Criteria, ready to be tried on many words. The letters must be folded as the criteria say.
class Matcher {
public:
    // `spellingFits` reads this many characters past a word's end, which must be there.
    static constexpr int slack = 16;

    explicit Matcher(const Criteria& criteria);

    // What it stops does not fit. For what it passes, ask `spellingFits` if `needsSpelling`.
    [[nodiscard]] const Sieve& sieve() const { return m_sieve; }
    [[nodiscard]] bool needsSpelling() const { return m_needsSpelling; }
    [[nodiscard]] bool spellingFits(QStringView letters) const;

private:
    QString m_starts;
    QString m_ends;
    QStringList m_contains;
    QString m_lacks;
    Sieve m_sieve;
    bool m_needsSpelling = false;
};

} // namespace croupier::words
