#pragma once

#include "core/words/categories.h"
#include "core/words/sounds.h"

#include <mutex>

namespace croupier::words {

// All that is known of one language. Each part after the lexicon is read when it is first wanted.
class Dictionary {
public:
    // Gives the bytes of "words", "sounds", "categories" or "meanings".
    using Source = std::function<QByteArray(const QString& part)>;

    Dictionary(Language language, Source source)
        : m_source(std::move(source)), m_lexicon(language, m_source("words")) {}

    [[nodiscard]] const Lexicon& lexicon() const { return m_lexicon; }
    [[nodiscard]] const Sounds& sounds() const { return read(m_sounds, "sounds", m_lexicon); }
    [[nodiscard]] const Categories& categories() const { return read(m_categories, "categories"); }
    // They are wanted too seldom to be kept.
    [[nodiscard]] QString meaningOf(quint32 place) const {
        const QByteArray lines = m_source("meanings");
        for (const QLatin1String line : qTokenize(QLatin1String(lines), u'\n'))
            if (place-- == 0)
                return QString::fromUtf8(line.data(), line.size());
        return {};
    }

private:
    template <class Part>
    struct Lazy {
        // A report is made in the background.
        std::once_flag once;
        std::optional<Part> part;
    };

    template <class Part>
    const Part& read(Lazy<Part>& lazy, const char* name, const auto&... needs) const {
        std::call_once(lazy.once, [&] { lazy.part.emplace(needs..., m_source(name)); });
        return *lazy.part;
    }

    Source m_source;
    Lexicon m_lexicon;
    mutable Lazy<Sounds> m_sounds;
    mutable Lazy<Categories> m_categories;
};

} // namespace croupier::words
