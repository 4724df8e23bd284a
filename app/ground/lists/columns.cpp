#include "app/ground/lists/columns.h"

#include "app/ground/lists/person.h"
#include "core/values/word_set.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>

namespace croupier::lists {
namespace {

// After those of Holds. "Nom" and "Name" take their meaning from the other columns.
enum class Heading { Other, First, Last, Usage, FirstLast, LastFirst, Whole, Nom, Name };

Heading headingOf(const QString& cell) {
    static const QRegularExpression gaps(R"(\([^()]*\)|[^a-z0-9(]+|\()");
    static const QRegularExpression somebody(
        R"(\b(eleve|etudiant|enfant|apprenant|participant|joueur|student|pupil|learner|child|player)s?\b)");
    static const QRegularExpression fillers(
        R"(\b(de|du|des|d|l|la|le|et|of|the|s|and)\b|(?<=nom|name)s\b| )");
    static const QString first = "(prenom|first|firstname|givenname|forename)";
    static const QString last = "(nom|nomfamille|last|lastname|surname|familyname)";
    static const QList<std::pair<QRegularExpression, Heading>> known{
        {QRegularExpression("^nom$"), Heading::Nom},
        {QRegularExpression("^name$"), Heading::Name},
        {QRegularExpression("^(nomcomplet|fullname|displayname|identite)$"), Heading::Whole},
        {QRegularExpression("^nom(usage|usuel)$"), Heading::Usage},
        {QRegularExpression("^(1er|premier|legal)?" + first + "(1|usuel|usage)?$"), Heading::First},
        {QRegularExpression("^(legal)?" + last + "(naissance)?$"), Heading::Last},
        {QRegularExpression("^" + first + last + "$"), Heading::FirstLast},
        {QRegularExpression("^" + last + first + "$"), Heading::LastFirst}};
    const QString words = folded(cell.left(80)).replace(gaps, " ");
    const QString rest = QString(words).remove(somebody).remove(fillers);
    for (const auto& [pattern, heading] : known)
        if (rest.contains(pattern))
            return heading;
    return rest.isEmpty() && words.contains(somebody) ? Heading::Whole : Heading::Other;
}

// Those of its cells that are names.
QStringList namesDown(const Cells& rows, qsizetype column) {
    QStringList names;
    for (const QStringList& row : rows)
        names.append(nameIn(row.value(column)));
    names.removeAll(QString());
    return names;
}

bool mostly(const QStringList& names, const std::function<bool(const QString&)>& holds) {
    return 2 * std::ranges::count_if(names, holds) > names.size();
}

bool hasSeveralWords(const QString& name) {
    return name.contains(u' ');
}

// People write the first name first, and a register in capitals the surname.
void holdWholeNames(Columns& columns, const Cells& rows, qsizetype column) {
    const QStringList names = namesDown(rows, column);
    const qsizetype lean = firstNamesIn(names, true) - firstNamesIn(names);
    const bool capitals =
        mostly(names, [](const QString& name) { return !showsItsSurname(name) && inCapitals(name); });
    columns.guessed = capitals && lean == 0 && mostly(names, hasSeveralWords);
    const bool surnameFirst =
        mostly(names, showsItsSurname)
            ? mostly(names, [](const QString& name) { return name.startsWith(split(name, false).last); })
            : lean >= (capitals ? 0 : 2);
    columns.holds[column] = surnameFirst ? Holds::LastFirst : Holds::FirstLast;
}

// Not a class, a sex or a remark that only a few have.
bool couldBeNames(const QStringList& names, qsizetype rows) {
    static const QRegularExpression code(
        R"(^([a-z]|[a-z]{1,3} ?\d.?|feminin|masculin|fille|garcon|female|male|girl|boy|oui|non|yes|no|mme|mrs?)$)");
    return 2 * names.size() >= rows && 4 * QSet(names.begin(), names.end()).size() > rows &&
           !mostly(names, [](const QString& name) { return folded(name).contains(code); });
}

} // namespace

qsizetype firstNamesIn(const QStringList& names, bool atTheEnd) {
    static const QSet<QString> known = [] {
        QFile file(":/lists/first-names");
        const QStringList all =
            folded(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split(u'\n');
        return QSet(all.begin(), all.end());
    }();
    const int word = atTheEnd ? -1 : 0;
    return std::ranges::count_if(names, [&](const QString& name) {
        return known.contains(folded(name.section(u' ', word, word).section(u'-', 0, 0)));
    });
}

bool isHeader(const QStringList& row) {
    return std::ranges::any_of(row, [](const QString& cell) { return headingOf(cell) != Heading::Other; });
}

Columns byHeadings(const QStringList& header, const Cells& rows) {
    QList<Heading> headings;
    for (const QString& cell : header)
        headings.append(headingOf(cell));
    const auto firstOf = [&](std::initializer_list<Heading> wanted) {
        for (const Heading heading : wanted)
            if (headings.contains(heading))
                return headings.indexOf(heading);
        return qsizetype(-1);
    };
    const qsizetype first = headings.contains(Heading::Last) ? firstOf({Heading::First, Heading::Name})
                                                             : firstOf({Heading::First});
    const qsizetype whole = firstOf({Heading::LastFirst, Heading::FirstLast, Heading::Whole, Heading::Nom,
                                     Heading::Name, Heading::Last, Heading::Usage});
    const qsizetype last = firstOf({Heading::Last, Heading::Nom, Heading::Name, Heading::Usage});
    Columns columns{QList<Holds>(header.size(), Holds::Nothing)};
    if (first >= 0 && (last >= 0 || whole < 0)) {
        columns.holds[first] = Holds::First;
        if (const qsizetype usage = firstOf({Heading::Usage}); usage >= 0)
            columns.holds[usage] = Holds::Usage;
        if (last >= 0)
            columns.holds[last] = Holds::Last;
    } else if (headings[whole] == Heading::LastFirst || headings[whole] == Heading::FirstLast) {
        columns.holds[whole] = static_cast<Holds>(headings[whole]);
    } else {
        holdWholeNames(columns, rows, whole);
    }
    return columns;
}

Columns byContents(const Cells& rows, bool typed) {
    Columns columns{QList<Holds>(std::ranges::max(rows, {}, &QStringList::size).size(), Holds::Nothing)};
    QList<qsizetype> found;
    for (qsizetype column = 0; column < columns.holds.size() && found.size() < 2; ++column)
        if (columns.holds.size() == 1 || couldBeNames(namesDown(rows, column), rows.size()))
            found.append(column);
    if (found.isEmpty())
        return columns;
    const QStringList left = namesDown(rows, found.first());
    const QStringList right = namesDown(rows, found.last());
    const auto isWhole = [](const QString& name) { return showsItsSurname(name) && !inCapitals(name); };
    const auto inSmallLetters = [](const QString& name) { return name == name.toLower(); };
    const bool hurried = mostly(left, inCapitals) && 2 * firstNamesIn(right) > right.size();
    const bool remarks = mostly(right, inSmallLetters) && !mostly(left, inSmallLetters) && !hurried;
    if (found.size() == 1 || mostly(left, isWhole) || remarks) {
        holdWholeNames(columns, rows, found.first());
        // A list that was printed in two columns, or else pupils and their parents.
        if (found.size() == 2 && mostly(left, isWhole) && mostly(right, isWhole)) {
            holdWholeNames(columns, rows, found.last());
            columns.guessed = true;
        }
        return columns;
    }
    const bool told = mostly(left, inCapitals) != mostly(right, inCapitals);
    const qsizetype lean = firstNamesIn(right) - firstNamesIn(left);
    const bool surnameFirst = told ? mostly(left, inCapitals) : lean >= (typed ? -1 : 0);
    columns.holds[found.first()] = surnameFirst ? Holds::Last : Holds::First;
    columns.holds[found.last()] = surnameFirst ? Holds::First : Holds::Last;
    columns.guessed = !told && !typed && lean == 0;
    return columns;
}

} // namespace croupier::lists
