#pragma once

#include "core/json/fields.h"
#include "core/words/letters.h"

namespace croupier::words {

enum class WordClass { Noun, Verb, Adjective, Adverb };
enum class Gender { Feminine, Masculine };

inline constexpr int mostLetters = 30;

// A rule about a word's form. A word fits if all of these hold.
struct Criteria {
    std::optional<int> length{};
    std::optional<int> minLength{};
    std::optional<int> maxLength{};
    QString starts{};
    QString ends{};
    // Each of these groups of letters, somewhere.
    QString contains{};
    // Every one of these letters.
    QString lacks{};
    std::optional<int> vowels{};
    bool doubled = false;
    bool sameEnds = false;
    bool palindrome = false;
    std::optional<WordClass> wordClass{};
    // Without a class, it is a noun's.
    std::optional<Gender> gender{};
    bool accentsCount = false;

    [[nodiscard]] Accents accents() const { return accentsCount ? Accents::Count : Accents::Fold; }
    bool operator==(const Criteria&) const = default;

    static auto fields() {
        using namespace json;
        const Maybe<Whole> letters{{1, mostLetters}};
        return std::tuple{
            optional("length", &Criteria::length, letters),
            optional("min_length", &Criteria::minLength, letters),
            optional("max_length", &Criteria::maxLength, letters),
            optional("starts", &Criteria::starts, anyText),
            optional("ends", &Criteria::ends, anyText),
            optional("contains", &Criteria::contains, anyText),
            optional("lacks", &Criteria::lacks, anyText),
            optional("vowels", &Criteria::vowels, Maybe<Whole>{{0, mostLetters}}),
            optional("doubled", &Criteria::doubled, Flag{}),
            optional("same_ends", &Criteria::sameEnds, Flag{}),
            optional("palindrome", &Criteria::palindrome, Flag{}),
            optional("class", &Criteria::wordClass, Maybe<Choice>{{{"noun", "verb", "adjective", "adverb"}}}),
            optional("gender", &Criteria::gender, Maybe<Choice>{{{"f", "m"}}}),
            optional("accents", &Criteria::accentsCount, Flag{})};
    }
};

// Null for a rule that is only text. Shared, since every later state of a game holds it.
using CriteriaPtr = std::shared_ptr<const Criteria>;

struct SharedCriteria {
    static Objection errorReading(const QJsonValue& json, CriteriaPtr& out) {
        if (json.isNull())
            return {};
        Criteria criteria;
        Objection objection = json::Object<Criteria>::errorReading(json, criteria);
        out = std::make_shared<const Criteria>(std::move(criteria));
        return objection;
    }
    static QJsonValue write(const CriteriaPtr& criteria) {
        return criteria ? QJsonValue(json::Object<Criteria>::write(*criteria)) : QJsonValue();
    }
    static Shape shape() { return json::Object<Criteria>::shape(); }
};

} // namespace croupier::words
