#pragma once

#include "app/ground/lists/columns.h"
#include "app/ground/lists/person.h"
#include "core/values/refusal.h"

#include <QCoreApplication>

// A list of people, as a school exports it or somebody types it. docs/lists.md gives the shapes that it
// reads.
namespace croupier::lists {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Lists)
};

inline constexpr qint64 mostBytes = 1 << 20;
inline constexpr int mostNames = 500;

struct NameList {
    // Empty without a header.
    QStringList headings{};
    Cells rows{};
    Columns columns{};
    // Nothing was left out or taken apart, so there is nothing to check.
    bool plain = false;
    // In a workbook: its sheet's name; and, where several sheets hold names, the list of each.
    QString sheet{};
    std::vector<NameList> sheets{};

    [[nodiscard]] QList<Person> people() const;
    // Without the doubtful.
    [[nodiscard]] QList<Person> certain() const;
    // Why those cannot be used; empty if they can.
    [[nodiscard]] QString problem() const;
};

// Each says why it could not, and what to do instead.
Result<NameList, QString> readText(const QString& text);
Result<NameList, QString> readBytes(const QByteArray& bytes);

// Rather than one name.
bool looksLikeAList(const QString& text);
// Of what was typed or pasted where a name is asked for: that one, or each of a list's, in full.
QStringList namesTyped(const QString& text);
// One of `known` that differs from this name only by accents, hyphens or spaces, unless the name is there
// too.
QString lookalike(const QString& name, const QStringList& known);

} // namespace croupier::lists
