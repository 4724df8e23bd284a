#include "core/words/rule_finder.h"

#include "core/words/rule_reader.h"

namespace croupier::words {
namespace {

// They are put as a player would put them, so whatever is found can be typed.
QStringList sayingsFor(const QStringList& series, const Referee& referee) {
    QStringList sayings =
        QString(
            "anagrams,rhyme,same length,same number of vowels,same number of consonants,same number of syllables,"
            "even length,odd length,palindromes,same first and last letter,with a double letter,no repeated letter,"
            "with a repeated letter,with an accent,alternating vowels and consonants,as many vowels as consonants,"
            "more vowels than consonants,more consonants than vowels,start with a vowel,start with a consonant,"
            "end with a vowel,end with a consonant,nouns,feminine nouns,masculine nouns,verbs,adjectives,adverbs,"
            "no A,no E,no I,no O,no U")
            .split(u',');
    QList<qsizetype> sizes;
    for (const QString& word : series)
        sizes.append(lettersOf(word, Accents::Fold).size());
    const auto [shortest, longest] = std::minmax_element(sizes.cbegin(), sizes.cend());
    sayings << QString("at least %1 letters").arg(*shortest) << QString("at most %1 letters").arg(*longest);
    const QString first = lettersOf(series.first(), Accents::Fold).toUpper().left(mostLetters);
    const auto shared = [&](const QString& group) {
        return std::ranges::all_of(series, [&](const QString& word) {
            return lettersOf(word, Accents::Fold).contains(group.toLower());
        });
    };
    // Shorter than any word, since a rule may not cite one.
    for (qsizetype size = 1; size < std::min(*shortest, first.size()); ++size)
        for (qsizetype start = 0; start + size <= first.size(); ++start)
            if (const QString group = first.mid(start, size); shared(group))
                sayings << "exactly 2 " + group << "contain " + group << "start with " + group
                        << "end with " + group
                        << QString("%1 in position %2").arg(size == 1 ? group : "?").arg(start + 1);
    // The lists of places and qualities are too short to be ranked by their size.
    for (const Category& category : referee.dictionary().categories().all())
        if (category.sort == u'k' &&
            std::ranges::all_of(series, [&](const QString& word) { return referee.lists(category, word); }))
            sayings.append(category.frenchName);
    sayings.removeDuplicates();
    return sayings;
}

struct Said {
    QString saying;
    FoundRule found;
};

FoundRule measured(const RulePtr& rule, const Referee& referee) {
    Extent extent = referee.extentOf(*rule);
    return {rule, std::move(extent.listed), extent.size, extent.open};
}

QList<Said> narrowestFirst(QList<Said> all) {
    std::stable_sort(all.begin(), all.end(),
                     [](const Said& one, const Said& other) { return one.found.size < other.found.size; });
    return all;
}

QList<Said> covering(const QStringList& series, const Referee& referee) {
    QList<Said> all;
    for (const QString& saying : series.isEmpty() ? series : sayingsFor(series, referee)) {
        const RulePtr rule = readRule(saying, referee.dictionary(), series.first());
        if (rule && std::ranges::all_of(
                        series, [&](const QString& word) { return referee.judge(*rule, word) == Fit::Yes; }))
            all.append({saying, measured(rule, referee)});
    }
    return narrowestFirst(all);
}

// The narrowest of these, each with one more clause. Only their words are worked out.
QList<Said> narrowed(const QList<Said>& rules, const QList<Said>& clauses) {
    constexpr qsizetype tried = 10;
    QList<Said> all;
    for (const auto& [saying, rule] : rules.mid(0, tried)) {
        for (const auto& [more, clause] : clauses) {
            Selection both;
            std::set_intersection(rule.listed.begin(), rule.listed.end(), clause.listed.begin(),
                                  clause.listed.end(), std::back_inserter(both));
            // A clause must be worth saying, and the overlap of two lists shows mostly their gaps.
            if (4 * both.size() <= 3 * rule.listed.size() && !clause.open)
                all.append({saying + " and " + more, {nullptr, both, both.size(), rule.open}});
        }
    }
    return narrowestFirst(all);
}

} // namespace

QList<FoundRule> simpleRulesFor(const QStringList& series, const Referee& referee) {
    QList<FoundRule> rules;
    for (const Said& said : covering(series, referee))
        rules.append(said.found);
    return rules;
}

QList<FoundRule> narrowestRules(const QStringList& series, const Referee& referee, qsizetype most) {
    const QList<Said> simple = covering(series, referee);
    const QList<Said> twos = narrowed(simple, simple);
    const QList<Said> longer = narrowestFirst(twos + narrowed(twos, simple));
    QList<FoundRule> found;
    const auto keep = [&](const FoundRule& rule) {
        if (std::ranges::none_of(found, [&](const FoundRule& kept) { return kept.listed == rule.listed; }))
            found.append(rule);
    };
    // Half are simple, since those are what a table could have seen.
    for (qsizetype index = 0; index < simple.size() && found.size() < (most + 1) / 2; ++index)
        keep(simple[index].found);
    for (qsizetype index = 0; index < longer.size() && found.size() < std::max<qsizetype>(2, most); ++index)
        if (const RulePtr rule = readRule(longer[index].saying, referee.dictionary(), series.first()))
            keep(measured(rule, referee));
    std::stable_sort(found.begin(), found.end(),
                     [](const FoundRule& one, const FoundRule& other) { return one.size < other.size; });
    return found.mid(0, most);
}

} // namespace croupier::words
