#include "core/values/word_set.h"

#include <QHash>

#include <array>

namespace croupier {

QString comparable(const QString& text) {
    constexpr auto composed = QString::NormalizationForm_C;
    // Qt folds one character to one; going through capitals first also folds "ß" to "ss".
    return text.trimmed().normalized(composed).toLower().toUpper().toCaseFolded().normalized(composed);
}

QString nameKey(const QString& name) {
    QString key = comparable(name);
    key.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    return key.simplified().replace(u'’', u'\'').replace(u'\u2011', u'-').replace(u'\u2010', u'-');
}

QString folded(const QString& text) {
    QString plain = comparable(text).normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar character) { return character.category() == QChar::Mark_NonSpacing; });
    plain.replace(u'ø', u'o').replace(u'ł', u'l').replace(u'đ', u'd');
    return plain.replace(u'œ', "oe").replace(u'æ', "ae").replace(u'’', u'\'');
}

// A digital search tree: each bit of a word's hash picks the next branch.
struct WordSet::Node {
    QString key;
    std::array<Link, 2> branches;
};

bool WordSet::contains(const QString& word) const {
    const QString key = comparable(word);
    size_t path = qHash(key);
    for (const Node* node = m_root.get(); node; path >>= 1U) {
        if (node->key == key)
            return true;
        node = node->branches.at(path & 1U).get();
    }
    return false;
}

void WordSet::insert(const QString& word) {
    const QString key = comparable(word);
    if (!key.isEmpty())
        m_root = with(m_root, key, qHash(key));
}

WordSet::Link WordSet::with(const Link& node, const QString& key, size_t path) {
    if (!node)
        return std::make_shared<const Node>(Node{key, {}});
    if (node->key == key)
        return node;
    Node copy = *node;
    Link& branch = copy.branches.at(path & 1U);
    branch = with(branch, key, path >> 1U);
    return std::make_shared<const Node>(std::move(copy));
}

} // namespace croupier
