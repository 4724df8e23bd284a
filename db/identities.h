#pragma once

#include "db/facts.h"

// Which ids are one person. It follows from the facts alone, so every device finds the same.
namespace croupier {

struct Identity {
    // In order.
    QStringList ids{};
    // Their erasure, or else the name that was given last.
    facts::Fact latest{};
    // No two in one class, or in none, have the same.
    QString name{};
    // Every name that they have had.
    QStringList spellings{};
    bool listed = false;

    [[nodiscard]] bool erased() const { return latest.topic == facts::topic::erased; }
    [[nodiscard]] QString classId() const { return latest.detail.section(u'\n', 1, -2); }
};

// The detail of a name's fact. Ids that have ever made the same claim are one person, so a renaming reaches
// whoever another device knew by the old name. Somebody else who takes that name afterwards has a later era.
QString claimTo(const QString& name, const QString& classId, int era);
// What no two people share. The class is empty for somebody who is not a pupil.
QString personKey(const QString& name, const QString& classId);

// Finds an erased person's label, in any language.
inline constexpr auto erasedLabel = R"(Anonym(?:ous|e)\W\d+(?: \(\d+\))?)";
bool isErasedLabel(const QString& name);

// Facts on other topics are ignored.
QList<Identity> identitiesIn(const QList<facts::Fact>& known);

} // namespace croupier
