#pragma once

#include <QStringList>

// One cell of a list as a name, and what people are then called.
namespace croupier::lists {

struct Person {
    QString first{};
    QString last{};
    // Their row is more likely something else.
    bool doubtful = false;

    [[nodiscard]] QString full() const { return (first + u' ' + last).trimmed(); }
    bool operator==(const Person&) const = default;
};

// Without the number or bullet before it, or the date, address or remark after it. Empty if no name is left.
QString nameIn(const QString& cell);
bool isBulleted(const QString& cell);
bool inCapitals(const QString& text);
// Whether a comma, or capitals, say which part is the surname.
bool showsItsSurname(const QString& name);
// Where nothing does, the first name is taken to be one word.
Person split(const QString& name, bool surnameFirst);

// First names, each with as much of the surname as tells it from the others; or else full names. Namesakes
// are numbered.
QStringList shownNames(const QList<Person>& people, bool inFull);

} // namespace croupier::lists
