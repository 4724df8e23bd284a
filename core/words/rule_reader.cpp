#include "core/words/rule_reader.h"

#include "core/words/referee.h"
#include "core/words/rule_phrases.h"
#include "core/words/rule_words.h"
#include "core/words/spelling.h"

#include <QCache>
#include <QRegularExpression>

namespace croupier::words {
namespace {

using Kind = Clause::Kind;

constexpr qsizetype longestRule = 200;

Clause about(const QString& term, Kind kind) {
    static const QHash<QString, Unit> units{{"#letter", Unit::Letter},
                                            {"#vowel", Unit::Vowel},
                                            {"#consonant", Unit::Consonant},
                                            {"#syllable", Unit::Syllable},
                                            {"#accent", Unit::Accent},
                                            {"#hyphen", Unit::Hyphen},
                                            {"#different_letter", Unit::DifferentLetter},
                                            {"#different_vowel", Unit::DifferentVowel},
                                            {"#repeat", Unit::Repeat},
                                            {"#pair", Unit::Double},
                                            {"#pair_vowel", Unit::DoubleVowel},
                                            {"#pair_consonant", Unit::DoubleConsonant}};
    if (units.contains(term))
        return {kind, units[term]};
    return term.startsWith("#any_") ? Clause{kind, Unit::AnyOf, term.sliced(5)}
                                    : Clause{kind, Unit::Group, term.toLower()};
}

Clause counted(const QString& amount, const QString& term) {
    Clause clause = about(term, Kind::Count);
    const QChar sign = amount.front();
    const int number =
        std::min(amount.section(u'~', -1).mid(sign.isDigit() ? 0 : 1, 3).toInt(), Clause::many);
    clause.least = sign.isDigit() ? amount.section(u'~', 0, 0).left(3).toInt() : number;
    clause.most = number;
    if (sign == u'>' || sign == u'+')
        std::tie(clause.least, clause.most) = std::pair(number + (sign == u'+' ? 1 : 0), Clause::many);
    if (sign == u'<' || sign == u'-')
        std::tie(clause.least, clause.most) = std::pair(0, number - (sign == u'-' ? 1 : 0));
    clause.perhapsMore = sign == u'=' && number > 0 && clause.unit > Unit::Syllable &&
                         clause.unit != Unit::DifferentLetter && clause.unit != Unit::DifferentVowel;
    return clause;
}

// Gathers the clauses of one rule. Each method returns whether it has understood.
class Gatherer {
public:
    Gatherer(const Dictionary& dictionary, QString pilot, const QString& clauses)
        : m_dictionary(dictionary), m_pilot(std::move(pilot)),
          m_ofWords(clauses.contains("#word") || clauses.contains("{is:")),
          m_ofThings(clauses.contains("#thing") || clauses.contains(u'@') || clauses.contains("{category")) {}

    bool take(const QString& written, bool negated) {
        const QStringList parts = written.split(u':');
        if (parts[0] == "count")
            return count(counted(parts[1], parts[2]), negated);
        if (!negated)
            return take(parts);
        Gatherer exception(*this);
        exception.m_fields = {};
        exception.m_rule = {};
        // A list that is never complete cannot say what is not in it.
        const RulePtr excepted = parts[0] != "category" && exception.take(parts) ? exception.rule() : nullptr;
        if (excepted)
            m_rule.exceptions.push_back(*excepted);
        return excepted != nullptr;
    }

    [[nodiscard]] RulePtr rule() const {
        Rule whole = m_rule;
        const bool empty = m_fields.isEmpty() && whole.clauses.isEmpty() && whole.exceptions.empty();
        const bool genderless =
            m_fields.contains("gender") && m_dictionary.lexicon().language() == Language::English;
        return empty || genderless || json::Object<Criteria>::errorReading(m_fields, whole.criteria)
                   ? nullptr
                   : std::make_shared<const Rule>(std::move(whole));
    }

private:
    bool take(const QStringList& parts) {
        static const QHash<QString, Kind> bare{
            {"balanced", Kind::Balanced},      {"first_again", Kind::FirstAgain},
            {"more_vowels", Kind::MoreVowels}, {"more_consonants", Kind::MoreConsonants},
            {"alternates", Kind::Alternates},  {"alphabetical", Kind::Alphabetical}};
        const QString& name = parts[0];
        const QString first = parts.value(1);
        if (bare.contains(name))
            return add(Clause{bare[name]});
        if (name == "odd" || name == "even")
            return add(about(first, name == "odd" ? Kind::Odd : Kind::Even));
        if (name == "fact" || name == "category")
            return (!first.front().isDigit() || m_dictionary.lexicon().language() == Language::French) &&
                   add(Clause{.kind = name == "fact" ? Kind::Fact : Kind::Category, .text = first});
        if (name == "silent")
            return QString("bdghklpstw").contains(first.toLower()) &&
                   add(Clause{.kind = Kind::Silent, .text = first.toLower()});
        if (name == "hides")
            return add(Clause{.kind = Kind::Hides, .text = first});
        if (name == "stress")
            return m_dictionary.lexicon().language() == Language::English && first.toInt() >= -1 &&
                   add(Clause{.kind = Kind::Stress, .place = first.toInt()});
        if (name == "form")
            return add(Clause{.kind = first == "plural" ? Kind::Plural : Kind::Past});
        return name == "is" ? is(first) : takeLikeness(parts);
    }

    bool takeLikeness(const QStringList& parts) {
        const QString& name = parts[0];
        const QString first = parts.value(1);
        const QString model = first.isEmpty() ? m_pilot : first.toLower();
        if (name == "anagram")
            return !model.isEmpty() && add(Clause{.kind = Kind::Anagram,
                                                  .text = lettersOf(model, Accents::Fold),
                                                  .ofThePilot = first.isEmpty()});
        if (name == "rhyme")
            return rhyme(model, first.isEmpty());
        if (name == "sound")
            return sound(first.toInt(), parts[2].toLower().replace(u'_', u' '), parts[3]);
        if (name == "same")
            return likeThePilot(first);
        return takeLetters(parts);
    }

    bool takeLetters(const QStringList& parts) {
        static const QRegularExpression links(R"(#\w+|\pL{2,}'?|d' |(?<=\S )a(?= \p{Lu}))");
        const QString& name = parts[0];
        if (name == "run" || name == "at") {
            Clause clause = about(spelledOut(parts[2]), name == "at" ? Kind::At : Kind::Run);
            std::tie(clause.place, clause.least) =
                std::pair(parts[1].toInt(), parts.value(3, parts[1]).toInt());
            const QString key = clause.place == 1 ? "starts" : "ends";
            if (clause.unit == Unit::Group && clause.text.isEmpty())
                return false;
            return clause.unit == Unit::Group && std::abs(clause.place) == 1 ? set(key, clause.text)
                                                                             : add(clause);
        }
        if (name == "only") {
            const QString vowels = m_dictionary.lexicon().language() == Language::French ? "aeiouy" : "aeiou";
            return vowels.contains(parts[1].toLower()) && extend("contains", parts[1]) &&
                   extend("lacks", QString(vowels).remove(parts[1].toLower()));
        }
        return name == "has" ? extend("contains", spelledOut(parts[1]))
                             : extend("lacks", QString(parts[1]).remove(links).remove(u' '));
    }

    // "With sugar" and "en or" spell nothing. Empty for those.
    [[nodiscard]] QString spelledOut(const QString& term) const {
        const bool doubtful = term.startsWith(u'?');
        QString letters = term.mid(doubtful ? 1 : 0);
        if (letters.size() < 2 || letters != letters.toLower() || letters.startsWith(u'#'))
            return letters;
        const bool known = !Referee(m_dictionary).headwordsOf(letters).empty();
        const bool plausible = letters.size() <= (m_ofWords ? 4 : 2) && !m_ofThings;
        return (doubtful && !plausible && (known || m_ofThings)) || (known && letters.size() > 5) ? QString()
                                                                                                  : letters;
    }

    bool is(const QString& what) {
        if (what == "f" || what == "m")
            return set("gender", what);
        return QStringList{"noun", "verb", "adjective", "adverb"}.contains(what) ? set("class", what)
                                                                                 : set(what, true);
    }

    bool likeThePilot(const QString& what) {
        const QString plain = lettersOf(m_pilot, Accents::Fold);
        if (plain.isEmpty())
            return false;
        if (const int letters = what.toInt(); letters != 0)
            return letters > 0 ? set("starts", plain.left(letters)) : set("ends", plain.right(-letters));
        const Selection places = Referee(m_dictionary).headwordsOf(m_pilot);
        if (what.endsWith("sound")) {
            const std::optional<Clause> clause =
                places.empty() ? std::nullopt
                               : m_dictionary.sounds().soundOf(places.front(), what == "#sound");
            return clause && add(*clause);
        }
        int number =
            countOf(about(what, Kind::Count).unit, {plain, plain}, m_dictionary.lexicon().language());
        if (what == "#syllable") {
            const auto syllables =
                places.empty() ? std::nullopt : m_dictionary.sounds().syllables(places.front());
            if (!syllables || syllables->least != syllables->most)
                return false;
            number = syllables->least;
        }
        return count(counted(QString("!%1").arg(number), what), false);
    }

    bool rhyme(const QString& model, bool ofThePilot) {
        std::optional<Clause> clause = m_dictionary.sounds().rhymeOf(model);
        if (!clause)
            return !ofThePilot && sound(-1, model, {});
        clause->ofThePilot = ofThePilot;
        return add(*clause);
    }

    bool sound(int place, const QString& letters, const QString& example) {
        const std::optional<Clause> clause = m_dictionary.sounds().spelled(letters, place);
        if (!clause)
            return false;
        Clause anywhere = *clause;
        anywhere.place = 0;
        return (example.isEmpty() ||
                Referee(m_dictionary).judge({.clauses = {anywhere}}, example) == Fit::Yes) &&
               add(*clause);
    }

    // What the builder can say is quicker to count as its criteria.
    bool count(Clause clause, bool negated) {
        if (negated && (clause.most == Clause::many || clause.perhapsMore)) {
            clause = {clause.kind, clause.unit, clause.text, 0, clause.least - 1};
        } else if (negated) {
            m_rule.exceptions.push_back({.clauses = {clause}});
            return true;
        }
        const bool exact = clause.least == clause.most;
        const bool some = clause.least == 1 && clause.most == Clause::many;
        if (clause.least > clause.most || clause.least > mostLetters)
            return false;
        if (clause.unit == Unit::Letter)
            return exact ? set("length", clause.least)
                         : (clause.least == 0 || set("min_length", clause.least)) &&
                               (clause.most == Clause::many || set("max_length", clause.most));
        if (clause.unit == Unit::Vowel && exact)
            return set("vowels", clause.least);
        if (clause.unit == Unit::Group && some)
            return extend("contains", clause.text);
        return clause.unit == Unit::Double && some ? set("doubled", true) : add(clause);
    }

    bool add(const Clause& clause) {
        m_rule.clauses.append(clause);
        return true;
    }
    bool set(const QString& key, const QJsonValue& value) {
        const bool agrees = !m_fields.contains(key) || m_fields[key] == value;
        m_fields.insert(key, value);
        if (lettersOf(value.toString(), Accents::Count) != lettersOf(value.toString(), Accents::Fold))
            m_fields.insert("accents", true);
        return agrees;
    }
    bool extend(const QString& key, const QString& letters) {
        const QString before = m_fields.take(key).toString();
        return !letters.isEmpty() &&
               set(key, before + (before.isEmpty() || key == "lacks" ? "" : ",") + letters.toLower());
    }

    const Dictionary& m_dictionary;
    QString m_pilot;
    bool m_ofWords;
    bool m_ofThings;
    QJsonObject m_fields;
    Rule m_rule;
};

// What is left between the clauses must say nothing.
bool saysNothingElse(const QString& clauses) {
    static const QRegularExpression idle(
        R"(^(?: (?:\{[^}]*\}|@k\w+|#(?:word|thing|also|exactly|mutual|have|not)|les?|la|l'|une?|des?|d'|du|the|an?|of|ce|ca|cela|ceux)"
        R"(|ils?|elles?|it|they|ones|them|those|is|qui|que|qu'?|that|which|et|and|mais|but|avec|with|en|(?:on |you )?(?:y )?#found(?= \{)|(?:on|you)(?= \{(?:alt|fact:[bcr]))|in(?= #word| \{count)|you(?= $))(?= ))*+ $)");
    static const QRegularExpression misleading(
        // "With a fruit", "birds of a tree" and "fruits and vegetables" are no kind, or not one.
        R"((?:#have|#found|avec|with|de|d'|du|of|en|#not) (?:(?:les?|la|l'|une?|des|the|an?) )?@k|^(?!.*#also).*(?:@k|\{category).*@k)"
        // A small word that leads nowhere may be letters: "two syllables and an a".
        R"(| (?:an?|une?|les?|la|des?|du|the|of|en|et|and|avec|with|#have) (?:$|et |and )| (?:une?|an?|the) (?:an?|en|l[ae]|de|ce|il|it|is|on) )"
        // "Starts with a consonant and a vowel" does not count its vowels.
        R"(|\{at:\S+ (?:et|and) \{count:\S+:#(?:vowel|consonant)|#not(?![^{]*\}) [^{]*(?:#not|$|@|\{\S+\}\{)|#not[^{]*\{[^}]*\} (?:et|and) \{has:[^?])");
    return QString(clauses).replace("}{", "} {").contains(idle) && !clauses.contains(misleading);
}

RulePtr readAfresh(const QString& typed, const Dictionary& dictionary, const QString& pilot) {
    static const QRegularExpression meaningful(R"(\{([^}]*)\}|@k(\w+)|#not)");
    const QString clauses = clausesOf(termsOf(typed, dictionary.categories()));
    if (!saysNothingElse(clauses))
        return nullptr;
    Gatherer gatherer(dictionary, pilot, clauses);
    bool negated = false;
    for (const QRegularExpressionMatch& found : meaningful.globalMatch(clauses)) {
        const QString clause = found.hasCaptured(2) ? "category:" + found.captured(2) : found.captured(1);
        if (!clause.isEmpty() && !gatherer.take(clause, negated))
            return nullptr;
        negated = clause.isEmpty();
    }
    return gatherer.rule();
}

} // namespace

// Every winning rule is wanted again at each entry.
RulePtr readRule(const QString& typed, const Dictionary& dictionary, const QString& pilot) {
    thread_local QCache<std::pair<const Dictionary*, QStringList>, RulePtr> readings(2000);
    if (typed.size() > longestRule)
        return nullptr;
    const std::pair key(&dictionary, QStringList{typed, pilot});
    if (!readings.contains(key))
        readings.insert(key, new RulePtr(readAfresh(typed, dictionary, pilot)));
    return *readings[key];
}

} // namespace croupier::words
