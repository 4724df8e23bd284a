#pragma once

#include "app/interfaces/offer.h"
#include "core/words/criteria.h"

#include <QJsonDocument>

namespace croupier::regle {

// A rule being built by touch. A criterion is named as in a record, and so is a word class or a gender.
struct RuleCriteria {
    VIEW_TYPE(RuleCriteria, ruleCriteria);
    Q_PROPERTY(bool built READ built CONSTANT)
    QJsonObject fields{};

    [[nodiscard]] bool built() const { return !fields.isEmpty(); }
    [[nodiscard]] Q_INVOKABLE bool has(const QString& name) const;
    // -1 for none.
    [[nodiscard]] Q_INVOKABLE int number(const QString& name) const { return fields[name].toInt(-1); }
    [[nodiscard]] Q_INVOKABLE QString letters(const QString& name) const { return fields[name].toString(); }
    // What its button shows of its value.
    [[nodiscard]] Q_INVOKABLE QString caption(const QString& name) const;

    [[nodiscard]] Q_INVOKABLE croupier::regle::RuleCriteria toggled(const QString& name) const;
    // The same number again takes it away.
    [[nodiscard]] Q_INVOKABLE croupier::regle::RuleCriteria withNumber(const QString& name, int value) const;
    [[nodiscard]] Q_INVOKABLE croupier::regle::RuleCriteria withLetters(const QString& name,
                                                                        const QString& text) const;

    [[nodiscard]] Q_INVOKABLE QString json() const {
        return QString::fromUtf8(QJsonDocument(fields).toJson());
    }
    [[nodiscard]] Q_INVOKABLE croupier::regle::RuleCriteria fromJson(const QString& text) const {
        RuleCriteria read = *this;
        read.fields = QJsonDocument::fromJson(text.toUtf8()).object();
        return read;
    }

    // Fills the offer's next blank.
    [[nodiscard]] Q_INVOKABLE croupier::Offer givenTo(const croupier::Offer& offer) const {
        return offer.given(fields);
    }
};

} // namespace croupier::regle
