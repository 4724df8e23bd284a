#pragma once

#include "core/words/traits.h"

#include <QHash>

namespace croupier::words {

struct Category {
    QString id;
    // How a rule brings it in. k: a kind ("birds"), p: a place ("in a kitchen"), t: a theme, q: a quality
    // ("it flies").
    QChar sort;
    // Those that hold all of it, itself included.
    QStringList within;
    QString englishName;
    QString frenchName;
    // Its words in the lexicon; and the others' folded letters, each between two spaces.
    Selection listed;
    QString others;
};

// Lists of words by meaning. None is complete.
class Categories {
public:
    // Each line has the fields of a category between tabs, with the ways of saying it after its names.
    explicit Categories(const QByteArray& lines);

    [[nodiscard]] const QList<Category>& all() const { return m_all; }
    [[nodiscard]] const Category& operator[](const QString& id) const { return m_all[m_byId.value(id)]; }
    // The one that the longest run of these folded words names, from the first; and how many that takes.
    [[nodiscard]] std::pair<const Category*, qsizetype> namedBy(const QStringList& words) const;

private:
    QList<Category> m_all;
    QHash<QString, qsizetype> m_byId;
    QHash<QString, qsizetype> m_bySaying;
};

} // namespace croupier::words
