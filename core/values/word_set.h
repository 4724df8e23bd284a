#pragma once

#include <QString>

#include <memory>

namespace croupier {

// The form in which two words or names are compared: trimmed, composed and case-folded. Accents count.
QString comparable(const QString& text);
// For telling people apart: also whatever the kind of space, apostrophe or hyphen, and without invisible
// marks.
QString nameKey(const QString& name);

// The form in which text is searched: without case, accents or ligatures.
QString folded(const QString& text);

// An immutable set of words, compared by `comparable`. Copies share their nodes, and both operations
// take logarithmic time, which keeps a long replay from going quadratic.
class WordSet {
public:
    [[nodiscard]] bool contains(const QString& word) const;
    void insert(const QString& word);

private:
    struct Node;
    using Link = std::shared_ptr<const Node>;
    static Link with(const Link& node, const QString& key, size_t path);

    Link m_root;
};

} // namespace croupier
