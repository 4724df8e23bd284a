#pragma once

#include "core/words/criteria.h"

#include <vector>

namespace croupier::words {

// What a clause counts or looks for.
enum class Unit {
    Letter,
    Vowel,
    Consonant,
    Syllable,
    // The clause's text; and any one of its letters.
    Group,
    AnyOf,
    Accent,
    Hyphen,
    DifferentLetter,
    DifferentVowel,
    // A letter that the word has had already.
    Repeat,
    Double,
    DoubleVowel,
    DoubleConsonant,
};

// One thing that a typed rule asks, and that the builder cannot.
struct Clause {
    enum class Kind {
        // From `least` to `most` of the unit; an odd or an even number; or `least` in a row.
        Count,
        Odd,
        Even,
        Run,
        // At `place`, `least` times in a row.
        At,
        MoreVowels,
        MoreConsonants,
        Balanced,
        Alternates,
        Alphabetical,
        FirstAgain,
        // With the word that `text` is.
        Anagram,
        Rhyme,
        // At `place`: 1, -1, or 0 for anywhere.
        Sound,
        // On the syllable at `place`.
        Stress,
        // The letter that `text` is.
        Silent,
        // `text` is its mark in the lexicon, or its id.
        Fact,
        Category,
        // These cannot be counted. The first spells a word of that category inside another.
        Hides,
        Plural,
        Past,
    };
    static constexpr int many = 99;

    Kind kind = Kind::Count;
    Unit unit = Unit::Letter;
    QString text{};
    int least = 1;
    int most = many;
    // From 1 for the first letter, and from -1 for the last. 0 is the middle.
    int place = 0;
    // Of an anagram or a rhyme: the rule does not cite its word.
    bool ofThePilot = false;
    // "Two Es" does not say whether three will do.
    bool perhapsMore = false;
    // The sounds that it stands for, and those that only some speakers would accept.
    QStringList sounds{};
    QStringList doubtful{};
};

// A rule that the app can judge. A word fits if it meets the criteria and every clause, and fits no
// exception.
struct Rule {
    Criteria criteria{};
    QList<Clause> clauses{};
    std::vector<Rule> exceptions{};
};
// Null for one that it cannot.
using RulePtr = std::shared_ptr<const Rule>;

} // namespace croupier::words
