#pragma once

#include "app/regle/wording.h"
#include "core/regle/findings.h"

namespace croupier::regle {

// The dictionary's advice on one position, in words. Without a dictionary it has none.
class Adviser {
public:
    // `language` is the game's own for words. Its lexicon is not read until something needs it.
    Adviser(const State& state, const Names& names, QString language);

    // Empty without a dictionary.
    [[nodiscard]] QString language() const { return m_language; }
    // Of a proposed word that fits, or may fit, an earlier winning rule.
    [[nodiscard]] QString flagOn(const QString& word) const;
    // Of a contender's or a challenger's rule: {size, verdict, faulty, narrowest}. Blank unless it was built.
    [[nodiscard]] QJsonObject summary(Seat seat) const;

    // Those that depend on what is being typed or built. Undefined for any other question.
    [[nodiscard]] QJsonValue answer(const QJsonObject& question) const;

private:
    [[nodiscard]] const words::Lexicon& lexicon() const;
    [[nodiscard]] const QMap<Seat, Findings>& findings() const;
    [[nodiscard]] QJsonArray lines(Seat seat, const Findings& found) const;
    [[nodiscard]] QString narrowestText(Seat seat) const;
    [[nodiscard]] QString examples(const Findings& found) const;
    [[nodiscard]] QString briefFor(Seat seat) const;
    [[nodiscard]] QJsonObject draft(Seat seat, const QJsonValue& fields) const;
    [[nodiscard]] QJsonArray comparison(bool withExamples) const;
    [[nodiscard]] QJsonObject battleCheck(const QString& word) const;

    const State& m_state;
    const Names& m_names;
    QString m_language;
    mutable std::optional<QMap<Seat, Findings>> m_findings;
};

} // namespace croupier::regle
