#pragma once

#include "app/games/regle/dictionary/lexicons.h"
#include "app/games/regle/dictionary/rule_criteria.h"
#include "app/games/regle/wording.h"
#include "core/regle/findings.h"

namespace croupier::regle {

// One line of advice. It may be neither good nor a fault.
struct Remark {
    VIEW_TYPE(Remark, remark);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(bool, good);
    VIEW_FIELD(bool, fault);
    // What the table can be taught about it, or has been; and the button that adds or removes it.
    VIEW_FIELD(QString, lesson);
    VIEW_FIELD(bool, learnt);
};

// What the builder says of its rule so far.
struct RuleDraft {
    VIEW_TYPE(RuleDraft, ruleDraft);
    VIEW_FIELD(bool, begun);
    VIEW_FIELD(QString, brief);
    VIEW_FIELD(QString, sentence);
    VIEW_FIELD(QString, size);
    VIEW_FIELD(QList<croupier::regle::Remark>, remarks);
};

struct ComparedRule {
    VIEW_TYPE(ComparedRule, comparedRule);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, rule);
    VIEW_FIELD(QString, size);
    // Of the widest rule's size.
    VIEW_FIELD(double, share);
    // Of all the rules: never while one of them cannot be counted.
    VIEW_FIELD(bool, narrowest);
    VIEW_FIELD(QList<croupier::regle::Remark>, remarks);
    VIEW_FIELD(QString, examples);
    // The entry that holds the rule.
    VIEW_FIELD(int, entry);
};

// The advice on one position, in words. Without a dictionary, only its first two questions have an answer.
class Adviser {
    Q_GADGET
    QML_VALUE_TYPE(adviser)
    // Empty without a dictionary.
    Q_PROPERTY(QString language MEMBER m_language CONSTANT)
    // No bid is open, so `missed` gives nothing away.
    Q_PROPERTY(bool mayLookBack READ mayLookBack CONSTANT)

public:
    Adviser() = default;
    // Its lexicon is not read until something needs it.
    explicit Adviser(const Moment& moment);
    bool operator==(const Adviser& other) const {
        return m_moment == other.m_moment && m_language == other.m_language;
    }

    [[nodiscard]] Q_INVOKABLE QString onRule(const QString& rule, const QString& ownWord) const;
    [[nodiscard]] Q_INVOKABLE QString onBattleWord(const QString& word) const;

    // What the app makes of a rule's text. Empty if it does not understand it all.
    [[nodiscard]] Q_INVOKABLE QString readingOf(const QString& typed) const;
    [[nodiscard]] bool checks(const NotedRule& rule) const;
    // Of a proposed word that fits, or may fit, an earlier winning rule.
    [[nodiscard]] Q_INVOKABLE QString flagOn(const QString& word) const;
    // Of a contender's or a challenger's rule. Empty unless it is checked.
    [[nodiscard]] Remark summary(Seat seat) const;
    [[nodiscard]] Q_INVOKABLE croupier::regle::RuleDraft
    draft(int player, const croupier::regle::RuleCriteria& built) const;
    // Narrowest first, then the rules that cannot be counted.
    [[nodiscard]] Q_INVOKABLE QList<croupier::regle::ComparedRule> comparison(bool withExamples) const;
    [[nodiscard]] Q_INVOKABLE croupier::regle::Remark battleCheck(const QString& typed) const;
    [[nodiscard]] Q_INVOKABLE QList<QString> completions(const QString& start) const;
    [[nodiscard]] Q_INVOKABLE QString drawPilot() const;
    [[nodiscard]] Q_INVOKABLE QList<croupier::regle::Remark> lookUp(const QString& typed) const;
    [[nodiscard]] bool mayLookBack() const;
    // The narrowest rules that the app finds for the series, and whether a word could still extend it.
    [[nodiscard]] Q_INVOKABLE QList<croupier::regle::ComparedRule> missed() const;
    [[nodiscard]] Q_INVOKABLE QString extension() const;
    // False without a dictionary.
    [[nodiscard]] bool lacks(const QString& word) const;
    [[nodiscard]] bool hasDictionary() const { return !m_language.isEmpty(); }

private:
    [[nodiscard]] const State& state() const { return stateOf(*m_moment.position); }
    [[nodiscard]] words::Referee referee() const { return refereeFor(m_language, m_moment.taught); }
    [[nodiscard]] const words::Lexicon& lexicon() const { return dictionaryFor(m_language)->lexicon(); }
    [[nodiscard]] QString sentence(const words::Rule& rule) const;
    // For each of the rule's categories that lacks the word.
    [[nodiscard]] QList<Remark> gaps(const words::Rule& rule, const QString& word) const;
    [[nodiscard]] QList<Remark> soundsAndMeaning(quint32 place) const;
    [[nodiscard]] QList<Remark> listsHolding(const QString& word) const;
    [[nodiscard]] const QMap<Seat, Findings>& findings() const;
    [[nodiscard]] QList<Remark> remarks(Seat seat, const Findings& found) const;
    [[nodiscard]] QString narrowestText(Seat seat) const;
    [[nodiscard]] QString examples(const Findings& found) const;
    [[nodiscard]] QString briefFor(Seat seat) const;

    Moment m_moment;
    QString m_language;
    mutable std::optional<QMap<Seat, Findings>> m_findings;
};

} // namespace croupier::regle
