#pragma once

#include "core/words/dictionary.h"

namespace croupier::words {

// The words that a rule covers.
struct Extent {
    Selection listed{};
    // With those that only its categories have.
    size_t size = 0;
    // It covers more than can be counted.
    bool open = false;
    // What it would cover without its categories; and every category that holds one of these.
    Selection byForm{};
    QStringList categories{};
    QStringList within{};

    // For certain, whatever the lists lack.
    [[nodiscard]] bool liesInside(const Extent& other) const;
};

// Judges words by a dictionary, and by the words that the croupier has added to its categories.
class Referee {
public:
    // The words are by category.
    explicit Referee(const Dictionary& dictionary, QMultiHash<QString, QString> added = {})
        : m_dictionary(dictionary), m_added(std::move(added)) {}

    [[nodiscard]] const Dictionary& dictionary() const { return m_dictionary; }
    [[nodiscard]] const Lexicon& lexicon() const { return m_dictionary.lexicon(); }
    [[nodiscard]] Fit judge(const Rule& rule, const QString& word) const;
    [[nodiscard]] Extent extentOf(const Rule& rule) const;
    [[nodiscard]] bool lists(const Category& category, const QString& word) const;
    // Without those that hold another.
    [[nodiscard]] QList<const Category*> categoriesOf(const QString& word) const;
    // What was typed may lack its accents, or be a plural.
    [[nodiscard]] Selection headwordsOf(const QString& word) const;
    // The words that fit, and also those that may, if `doubtful`. It leaves the rule's categories aside.
    [[nodiscard]] Selection select(const Rule& rule, bool doubtful = false) const;

private:
    [[nodiscard]] Fit listedFit(const Clause& clause, quint32 place) const;
    [[nodiscard]] Fit clauseFit(const Clause& clause, const QString& word) const;
    [[nodiscard]] bool lists(const Category& category, const QString& word, const Selection& headwords) const;
    [[nodiscard]] QStringList addedTo(const Category& category) const;

    const Dictionary& m_dictionary;
    QMultiHash<QString, QString> m_added;
};

} // namespace croupier::words
