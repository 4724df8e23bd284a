#pragma once

#include <QString>

#include <vector>

namespace croupier::words {

// A text with a line for each word of a lexicon. A word past its end has an empty one.
template <class Text, class View>
class Lines {
public:
    explicit Lines(Text text) : m_text(std::move(text)) {
        m_text.squeeze();
        m_starts.reserve(m_text.count('\n') + 1);
        m_starts.push_back(0);
        for (qsizetype end = m_text.indexOf('\n'); end >= 0; end = m_text.indexOf('\n', end + 1))
            m_starts.push_back(end + 1);
    }
    View operator[](quint32 place) const {
        return place + 1 < m_starts.size()
                   ? View(m_text).sliced(m_starts[place], m_starts[place + 1] - m_starts[place] - 1)
                   : View();
    }

private:
    Text m_text;
    std::vector<quint32> m_starts;
};

} // namespace croupier::words
