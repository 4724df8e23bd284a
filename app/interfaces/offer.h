#pragma once

#include "app/ground/quick/pick.h"
#include "app/ground/wording/names.h"
#include "app/interfaces/role.h"
#include "core/session/session.h"

namespace croupier {

// What is asked before an entry that has grave effects.
struct Consent {
    VIEW_TYPE(Consent, consent);
    VIEW_FIELD(QString, question);
    VIEW_FIELD(QString, warning);
    VIEW_FIELD(QString, no);
    VIEW_FIELD(QString, yes);
    // Another entry that the host may make instead, if there is one.
    VIEW_FIELD(QString, alternative);
    QJsonObject alternativeEntry{};
};

// A field of an offer's entry that is still to be filled in.
struct Blank {
    VIEW_TYPE(Blank, blank);
    // "amount", or in an amend "with.word".
    QString path{};
    VIEW_FIELD(QString, question);
    // For an amount.
    VIEW_FIELD(int, least);
    VIEW_FIELD(int, most);
    VIEW_FIELD(QList<croupier::Pick>, choices);
    // An amount outside this range is likely to be a slip, and needs `doubt`, whose question takes it as
    // "%1".
    std::optional<std::pair<qint64, qint64>> likely{};
    Consent doubt{};

    [[nodiscard]] Consent doubtAbout(qint64 amount) const;
};

// Something that may be done now. The tablet and the phones draw the same ones.
struct Offer {
    VIEW_TYPE(Offer, offer);
    Q_PROPERTY(bool complete READ complete CONSTANT)
    Q_PROPERTY(croupier::Blank next READ next CONSTANT)
    // Its button keeps this from one moment to the next.
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(QString, caption);
    QList<Blank> blanks{};
    VIEW_FIELD(croupier::Consent, consent);

    // A Viewpoint sets the rest. An offer that is shown is the role's to take; one that is live, the rules
    // would take.
    VIEW_FIELD(bool, shown);
    VIEW_FIELD(bool, live);
    VIEW_FIELD(QString, whyNot);
    // Each blank holds a sample.
    QJsonObject entry{};

    [[nodiscard]] bool complete() const { return blanks.isEmpty(); }
    [[nodiscard]] Blank next() const { return blanks.value(0); }
    // With its next blank filled in, if it has one.
    [[nodiscard]] Q_INVOKABLE croupier::Offer given(const QVariant& value) const;
    // With the remaining ones left out of the entry.
    [[nodiscard]] Q_INVOKABLE croupier::Offer skipped() const;
    [[nodiscard]] Q_INVOKABLE croupier::Offer agreed() const;
    [[nodiscard]] Q_INVOKABLE croupier::Offer alternative() const {
        return {.entry = consent.alternativeEntry};
    }

    [[nodiscard]] Offer onlyIf(bool wanted) const;
    [[nodiscard]] Offer ifLive() const { return onlyIf(live); }
};

// A game as it stood with `count` entries. It must not outlive its session.
struct Moment {
    Moment() = default;
    explicit Moment(const Session& whole) : Moment(whole, whole.size()) {}
    Moment(const Session& whole, int entries);
    bool operator==(const Moment&) const = default;

    // What `read` makes of the session, without the entries that came later.
    template <class Read>
    [[nodiscard]] auto soFar(Read read) const {
        return count < session->size() ? read(session->prefix(count)) : read(*session);
    }

    const Session* session = nullptr;
    int count = 0;
    PositionPtr position;
    Names names;
    QJsonObject preferences;
    // What the device has been taught about this kind of game. Only a table fills it in.
    QStringList taught;
};

// One role at one moment. It makes offers by asking what the role may send, then what the rules would take.
struct Viewpoint {
    Moment moment{};
    Role role{};

    [[nodiscard]] Offer offer(Offer draft, const Move& sample) const;
    [[nodiscard]] Offer amendment(Offer draft, int number, const Move& sample) const;
    // The choices of its first blank are the candidates whose move is live.
    [[nodiscard]] Offer choice(const Offer& draft, const QList<std::pair<Pick, Move>>& candidates) const;
    bool operator==(const Viewpoint&) const = default;
};

} // namespace croupier
