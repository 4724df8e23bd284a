#include "core/words/referee.h"

#include "core/words/spelling.h"

#include <QRegularExpression>

namespace croupier::words {
namespace {

using Kind = Clause::Kind;

// The word, and what its singular would be. A French compound has its plural first: "pommes de terre".
QStringList singulars(const QString& word) {
    static const QRegularExpression mark(R"((?<!s)[sx](?=$|[ -]))");
    static const QRegularExpression ending("(aux|ies|ves|es)$");
    static const QHash<QString, QString> changes{{"aux", "al"}, {"ies", "y"}, {"ves", "f"}, {"es", ""}};
    const QString lower = word.trimmed().toLower();
    const QString end = ending.match(lower).captured();
    return {lower, QString(lower).remove(mark), lower.chopped(end.size()) + changes.value(end)};
}

Fit both(Fit one, Fit other) {
    return one == Fit::Yes || other == Fit::No ? other : one;
}

Fit syllableFit(const Clause& clause, const std::optional<Syllables>& syllables) {
    if (!syllables)
        return Fit::Unknown;
    const Fit spoken = countFit(clause, syllables->least);
    for (int count = syllables->least; count <= (spoken == Fit::Yes ? syllables->most : syllables->drawnOut);
         ++count)
        if (countFit(clause, count) != spoken)
            return Fit::Disputed;
    return spoken;
}

bool isHeard(const Clause& clause) {
    return clause.kind >= Kind::Rhyme && clause.kind <= Kind::Silent;
}

bool isUncounted(const Clause& clause) {
    return clause.kind >= Kind::Hides || (clause.unit == Unit::Hyphen && clause.least > 0);
}

// "Paris" is a town as well as some bets.
bool isAName(const QString& word, const Categories& categories) {
    const QString letters = u' ' + lettersOf(word, Accents::Fold) + u' ';
    return std::ranges::any_of(categories.all(),
                               [&](const Category& one) { return one.others.contains(letters); });
}

Fit pluralFit(const QString& word, const Dictionary& dictionary) {
    const Lexicon& lexicon = dictionary.lexicon();
    static const QRegularExpression irregular(
        "(?:m[ae]n|children|people|feet|teeth|geese|[ml]ice|oxen|dice|sheep|deer|fish|[ai])$");
    const bool marked = word.endsWith(u's') || word.endsWith(u'x');
    if (!marked)
        return lexicon.language() == Language::English && word.contains(irregular) ? Fit::Unknown : Fit::No;
    const QStringList forms = singulars(word).sliced(1);
    const bool hasSingular =
        std::ranges::any_of(forms, [&](const QString& form) { return form != word && lexicon.knows(form); });
    return hasSingular && !lexicon.knows(word) && !isAName(word, dictionary.categories()) ? Fit::Yes
                                                                                          : Fit::Unknown;
}

// Only the regular ones are known: "mangé", "walked".
Fit pastFit(const QString& word, const Lexicon& lexicon) {
    const QString stem = word.left(word.size() - 2);
    QStringList verbs;
    if (lexicon.language() == Language::French && word.contains(QRegularExpression("ée?s?$")))
        verbs = {word.left(word.lastIndexOf(u'é')) + "er"};
    else if (lexicon.language() == Language::English && word.size() > 3 && word.endsWith("ed") &&
             !word.endsWith("eed"))
        verbs = {stem, stem + u'e', stem.chopped(1), stem.chopped(1) + u'y'};
    const auto isVerb = [&](const QString& verb) {
        return (lexicon.sensesOf(verb, Accents::Count).value_or(0) & sense::verb) != 0;
    };
    return std::ranges::any_of(verbs, isVerb) ? Fit::Yes : Fit::NotInList;
}

// "Six" and "ananas" are said with their last letter, or without.
bool mayLoseItsLastSound(const QStringList& ways) {
    return std::ranges::any_of(ways, [&](const QString& way) { return ways.contains(way.chopped(1)); });
}

// A word that was typed without its accents is judged with them.
Fit formFit(const Criteria& criteria, const QString& word, const Lexicon& lexicon) {
    std::optional<Fit> agreed;
    if (criteria.accentsCount && lexicon.placesOf(word, Accents::Count).empty())
        for (const quint32 place : lexicon.placesOf(word, Accents::Fold)) {
            const Fit fit = lexicon.judge(criteria, lexicon.word(place));
            agreed = agreed.value_or(fit) == fit ? fit : Fit::Unknown;
        }
    return agreed ? *agreed : lexicon.judge(criteria, word);
}

} // namespace

bool Extent::liesInside(const Extent& other) const {
    // Two rules for which the list has no word may still differ.
    return size > 0 && other.size > 0 &&
           std::ranges::all_of(other.categories, [&](const QString& id) { return within.contains(id); }) &&
           std::includes(other.byForm.begin(), other.byForm.end(), byForm.begin(), byForm.end());
}

Selection Referee::headwordsOf(const QString& word) const {
    for (const QString& form : singulars(word))
        for (const Accents accents : {Accents::Count, Accents::Fold})
            if (Selection places = lexicon().placesOf(form, accents); !places.empty())
                return places;
    return {};
}

QStringList Referee::addedTo(const Category& category) const {
    QStringList words;
    for (auto each = m_added.begin(); each != m_added.end(); ++each)
        if (const Category& own = m_dictionary.categories()[each.key()];
            own.id == each.key() && own.within.contains(category.id))
            words.append(lettersOf(*each, Accents::Fold));
    return words;
}

bool Referee::lists(const Category& category, const QString& word, const Selection& headwords) const {
    const auto isListed = [&](quint32 place) { return std::ranges::binary_search(category.listed, place); };
    const auto isOther = [&](const QString& form) {
        const QString letters = lettersOf(form, Accents::Fold);
        return !letters.isEmpty() &&
               (category.others.contains(u' ' + letters + u' ') || addedTo(category).contains(letters));
    };
    // A headword is not the plural of a name: "Cannes" does not make "canne" a town, nor "Mar" "mars".
    const QStringList forms = singulars(word);
    const bool singular = !headwords.empty() && lexicon().letters(headwords.front(), Accents::Fold) ==
                                                    lettersOf(word, Accents::Fold);
    // WordNet has "shoes" and "glasses" as words of their own.
    const bool hasListedSingular = singular && lexicon().language() == Language::English &&
                                   forms[1] != forms[0] &&
                                   std::ranges::any_of(lexicon().placesOf(forms[1], Accents::Fold), isListed);
    return std::ranges::any_of(headwords, isListed) || hasListedSingular ||
           std::ranges::any_of(forms.first(singular ? 1 : forms.size()), isOther);
}

bool Referee::lists(const Category& category, const QString& word) const {
    return lists(category, word, headwordsOf(word));
}

QList<const Category*> Referee::categoriesOf(const QString& word) const {
    const Selection headwords = headwordsOf(word);
    QList<const Category*> found;
    QStringList wider;
    for (const Category& category : m_dictionary.categories().all()) {
        if (!lists(category, word, headwords))
            continue;
        found.append(&category);
        wider += category.within;
    }
    found.removeIf([&](const Category* category) { return wider.count(category->id) > 1; });
    return found;
}

Fit Referee::listedFit(const Clause& clause, quint32 place) const {
    if (isHeard(clause))
        return m_dictionary.sounds().fit(clause, place);
    if (clause.unit == Unit::Syllable)
        return syllableFit(clause, m_dictionary.sounds().syllables(place));
    if (clause.kind != Kind::Fact)
        return spellingFit(
            clause, {lexicon().letters(place, Accents::Fold), lexicon().letters(place, Accents::Count)},
            lexicon().language());
    const QChar mark = clause.text.front();
    if (mark == u's' && mayLoseItsLastSound(m_dictionary.sounds().inIpa(place)))
        return Fit::Disputed;
    if (lexicon().hasFact(place, mark))
        return Fit::Yes;
    if (QStringView(u"esz").contains(mark))
        return m_dictionary.sounds().syllables(place) ? Fit::No : Fit::Unknown;
    if (mark == u'h' && lexicon().hasFact(place, u'i'))
        return Fit::Disputed;
    // No dictionary can prove that some letters make no word.
    return mark.isDigit() || mark == u'v' || mark == u'x' ? Fit::No : Fit::NotInList;
}

Fit Referee::clauseFit(const Clause& clause, const QString& word) const {
    if (clause.kind == Kind::Category)
        return lists(m_dictionary.categories()[clause.text], word) ? Fit::Yes : Fit::NotInList;
    if (clause.kind == Kind::Past)
        return pastFit(word.trimmed().toLower(), lexicon());
    if (clause.kind == Kind::Plural)
        return pluralFit(word.trimmed().toLower(), m_dictionary);
    const QString plain = lettersOf(word, Accents::Fold);
    if (clause.kind == Kind::Hides) {
        const auto hidden = [&](quint32 place) {
            const QStringView inner = lexicon().letters(place, Accents::Fold);
            return inner.size() > 2 && inner.size() < plain.size() && plain.contains(inner);
        };
        return std::ranges::any_of(m_dictionary.categories()[clause.text].listed, hidden) ? Fit::Yes
                                                                                          : Fit::NotInList;
    }
    const bool heard = isHeard(clause) || clause.unit == Unit::Syllable;
    const bool onLetters = !heard && clause.kind != Kind::Fact;
    Selection places = headwordsOf(word);
    // Only a French plural in S or X is said like its singular, and "œufs" is not.
    std::erase_if(places, [&](quint32 place) {
        const QStringView letters = lexicon().letters(place, Accents::Fold);
        return letters != plain && !(heard && lexicon().language() == Language::French &&
                                     !plain.endsWith("oeufs") && letters == QStringView(plain).chopped(1));
    });
    if (onLetters && (places.empty() || clause.unit == Unit::Hyphen))
        return spellingFit(clause,
                           {plain, lettersOf(word, Accents::Count), static_cast<int>(word.count(u'-'))},
                           lexicon().language());
    std::optional<Fit> agreed;
    for (const quint32 place : places)
        agreed = agreed.value_or(listedFit(clause, place)) == listedFit(clause, place)
                     ? listedFit(clause, place)
                     : Fit::Unknown;
    return agreed.value_or(Fit::Unknown);
}

Fit Referee::judge(const Rule& rule, const QString& word) const {
    Fit fit = formFit(rule.criteria, word, lexicon());
    for (const Clause& clause : rule.clauses)
        fit = fit == Fit::No ? fit : both(fit, clauseFit(clause, word));
    // "Cerise" is masculine as a colour, and not as a fruit.
    constexpr Senses genders = sense::feminineNoun | sense::masculineNoun;
    if (rule.criteria.gender && std::ranges::count(rule.clauses, Kind::Category, &Clause::kind) > 0 &&
        (lexicon().sensesOf(word, Accents::Fold).value_or(0) & genders) == genders)
        fit = both(fit, Fit::Disputed);
    for (const Rule& exception : rule.exceptions) {
        const Fit excepted = judge(exception, word);
        fit = both(fit, excepted == Fit::Yes || excepted == Fit::No ? fitIf(excepted == Fit::No) : excepted);
    }
    return fit;
}

Selection Referee::select(const Rule& rule, bool doubtful) const {
    Selection found = lexicon().select(rule.criteria);
    for (const Clause& clause : rule.clauses)
        if (clause.kind != Kind::Category && !isUncounted(clause))
            std::erase_if(found, [&](quint32 place) {
                const Fit fit = listedFit(clause, place);
                return doubtful ? fit == Fit::No : fit != Fit::Yes;
            });
    for (const Rule& exception : rule.exceptions) {
        const Selection excepted =
            std::ranges::any_of(exception.clauses, isUncounted) ? Selection() : select(exception, !doubtful);
        Selection kept;
        std::set_difference(found.begin(), found.end(), excepted.begin(), excepted.end(),
                            std::back_inserter(kept));
        found = std::move(kept);
    }
    return found;
}

Extent Referee::extentOf(const Rule& rule) const {
    if (std::ranges::any_of(rule.clauses, isUncounted))
        return {.open = true};
    Extent extent{.byForm = select(rule)};
    extent.listed = extent.byForm;
    std::optional<QStringList> others;
    for (const Clause& clause : rule.clauses) {
        if (clause.kind != Kind::Category)
            continue;
        const Category& category = m_dictionary.categories()[clause.text];
        extent.open = true;
        extent.categories.append(category.id);
        extent.within += category.within;
        Selection kept;
        std::set_intersection(extent.listed.begin(), extent.listed.end(), category.listed.begin(),
                              category.listed.end(), std::back_inserter(kept));
        extent.listed = std::move(kept);
        if (const QStringList own = category.others.split(u' ', Qt::SkipEmptyParts) + addedTo(category);
            !others || own.size() < others->size())
            others = own;
    }
    const bool bare = rule.clauses.size() == 1 && rule.exceptions.empty() && rule.criteria == Criteria{};
    extent.size = extent.listed.size() +
                  std::ranges::count_if(others.value_or(QStringList()), [&](const QString& word) {
                      return bare || judge(rule, word) == Fit::Yes;
                  });
    return extent;
}

} // namespace croupier::words
