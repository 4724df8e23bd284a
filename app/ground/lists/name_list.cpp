#include "app/ground/lists/name_list.h"

#include "app/ground/lists/doubts.h"
#include "app/ground/lists/workbook.h"
#include "core/values/limits.h"
#include "core/values/word_set.h"

#include <QRegularExpression>
#include <QSet>

namespace croupier::lists {
namespace {

// An attendance list has several rows for each person.
constexpr qsizetype mostRows = 10LL * mostNames;

QString tooMany() {
    return Tr::tr("A list is limited to %1 names. Export one class at a time.").arg(mostNames);
}

QString tooLarge() {
    return Tr::tr(
        "A list is limited to 1 MiB. Export one class at a time, or copy its columns of names and paste them.");
}

QString noNames() {
    return Tr::tr("No name was found. Put one on each line, or say which columns hold them.");
}

qsizetype filledCells(const QStringList& row) {
    return row.size() - row.count(QString());
}

// The widest of the first rows that has a heading: a title or a summary above it may say "Pupils" too.
qsizetype headerIn(const Cells& rows) {
    qsizetype found = -1;
    for (qsizetype index = 0; index < std::min<qsizetype>(rows.size(), 30); ++index)
        if ((found < 0 || filledCells(rows[index]) > filledCells(rows[found])) && isHeader(rows[index]))
            found = index;
    return found;
}

// A header comes again at the top of each page. Another one starts another table, under a title of its own.
Cells rowsUnder(const QStringList& header, const Cells& rest) {
    Cells rows;
    for (const QStringList& row : rest) {
        if (row == header)
            continue;
        if (header.size() > 1 && row.size() > 1 && isHeader(row.first(1)) && row.first() == header.first()) {
            if (!rows.isEmpty() && filledCells(rows.last()) == 1)
                rows.removeLast();
            break;
        }
        rows.append(row);
    }
    return rows;
}

// A first row that is unlike most of the others.
bool startsWithATitle(const Cells& rows) {
    static const QRegularExpression digit(R"(\d)");
    const auto most = [&](const auto& holds) {
        return 2 * std::ranges::count_if(rows, holds) >= rows.size();
    };
    const auto bulleted = [](const QStringList& row) { return isBulleted(row.first()); };
    const auto wide = [](const QStringList& row) { return filledCells(row) > 1; };
    const auto digitless = [](const QStringList& row) { return !row.join(u' ').contains(digit); };
    return rows.size() > 2 && !wide(rows.first()) &&
           ((most(bulleted) && !bulleted(rows.first())) || most(wide) ||
            (most(digitless) && !digitless(rows.first()) && !bulleted(rows.first())));
}

// Where each cell is somebody, as in "Tom, Inès and Hugo", gives each a row.
Cells oneToARow(const Cells& rows, bool typed) {
    static const QRegularExpression conjunction("(^| )(et|and|&) ");
    static const QRegularExpression lead("^[^:]*: ?");
    QStringList cells;
    for (QStringList row : rows) {
        row.first().remove(lead);
        cells += row;
    }
    cells.removeAll(QString());
    const bool allNames =
        std::ranges::none_of(cells, [](const QString& cell) { return nameIn(cell).isEmpty(); });
    const bool wide = std::ranges::any_of(rows, [](const QStringList& row) { return row.size() > 2; });
    const bool allWhole = std::ranges::all_of(
        cells, [](const QString& cell) { return showsItsSurname(cell) && !inCapitals(cell); });
    if (!allNames || (rows.size() > 1 && !(typed && (wide || allWhole))))
        return rows;
    // "MARTIN, Léa, DUBOIS, Tom", but not "INES, hugo", which no register would write.
    const bool hurried =
        firstNamesIn(cells) == cells.size() &&
        std::ranges::any_of(cells, [](const QString& cell) { return cell == cell.toLower(); });
    bool paired = cells.size() % 2 == 0 && !hurried;
    for (qsizetype index = 1; index < cells.size(); ++index)
        paired = paired && inCapitals(cells[index - 1]) != inCapitals(cells[index]);
    Cells single;
    for (qsizetype index = 0; index < cells.size(); index += paired ? 2 : 1)
        if (paired)
            single.append(cells.mid(index, 2));
        else
            for (const QString& name : cells[index].split(conjunction, Qt::SkipEmptyParts))
                single.append(QStringList{name});
    return single;
}

// Those who lose their line, and join again, are in it twice.
bool isAttendance(const QStringList& headings) {
    static const QRegularExpression pattern(
        R"(\b(join|action|timestamp|horodatage|arrivee|duration|duree|participation)\b)");
    return folded(headings.join(u' ')).contains(pattern);
}

// `typed` is for a list with a space after its commas.
Result<NameList, QString> readCells(Cells cells, bool typed, bool hasSemicolons) {
    cells.removeAll(QStringList());
    qsizetype count = 0;
    for (const QStringList& row : cells)
        count = std::max(count, row.size());
    if (cells.size() > mostRows || count > 2LL * mostNames)
        return tooMany();

    NameList list{.rows = cells};
    if (const qsizetype header = headerIn(cells); header >= 0) {
        list.headings = cells.at(header);
        list.rows = rowsUnder(list.headings, cells.mid(header + 1));
    }
    list.rows.removeIf(isCaption);
    // One heading over several columns is a title.
    if (list.headings.size() == 1 && list.rows.value(0).size() > 1)
        list.headings.clear();
    while (list.headings.isEmpty() && startsWithATitle(list.rows))
        list.rows.removeFirst();
    if (list.rows.isEmpty())
        return noNames();
    const bool whole = list.rows == cells;
    if (list.headings.isEmpty())
        list.rows = oneToARow(list.rows, typed);
    if (list.rows.isEmpty())
        return noNames();
    list.columns = list.headings.isEmpty() ? byContents(list.rows, typed && !hasSemicolons)
                                           : byHeadings(list.headings, list.rows);
    list.plain = whole && std::ranges::all_of(list.rows, [](const QStringList& row) {
                     return row.size() == 1 && split(nameIn(row.first()), false).first == row.first();
                 });
    if (list.people().size() > mostNames)
        return tooMany();
    return list;
}

Result<NameList, QString> readWorkbook(const QByteArray& bytes) {
    const QList<Worksheet> sheets = worksheetsOf(bytes, mostRows + 1);
    if (sheets.isEmpty())
        return Tr::tr(
            "This is not an .xlsx or .ods workbook that can be read. Save it as CSV, or copy its columns of names and paste them.");
    std::vector<NameList> lists;
    for (const Worksheet& sheet : sheets)
        if (Result<NameList, QString> list = readCells(sheet.cells, false, false);
            list && list->problem().isEmpty()) {
            list->sheet = sheet.name;
            lists.push_back(*list);
        }
    if (lists.empty())
        return readCells(sheets.first().cells, false, false);
    NameList first = lists.front();
    if (lists.size() > 1)
        first.sheets = lists;
    return first;
}

} // namespace

QList<Person> NameList::people() const {
    const bool attendance = isAttendance(headings);
    QList<Person> all;
    Cells sources;
    QSet<QString> met;
    for (const QStringList& row : rows) {
        const auto cell = [&](Holds holds) { return nameIn(row.value(columns.holds.indexOf(holds))); };
        QList<Person> whole;
        for (qsizetype column = 0; column < columns.holds.size(); ++column)
            if (const Holds holds = columns.holds[column];
                holds == Holds::LastFirst || holds == Holds::FirstLast)
                whole.append(split(nameIn(row.value(column)), holds == Holds::LastFirst));
        whole.removeAll(Person());
        Person person = whole.value(0);
        if (const QString first = cell(Holds::First); !first.isEmpty())
            person.first = first;
        for (const QString& last : {cell(Holds::Last), cell(Holds::Usage)})
            person.last = last.isEmpty() ? person.last : last;
        // A line that lacks its comma.
        if (headings.isEmpty() && filledCells(row) == 1 && person.first.isEmpty())
            person = split(person.last, false);
        const QString key = person.full() + row.filter("@").value(0);
        if (person != Person() && !(attendance && met.contains(key)))
            all.append(person);
        all += whole.mid(1);
        sources.resize(all.size(), row);
        met.insert(key);
    }
    markDoubts(all, sources, headings);
    return all;
}

QList<Person> NameList::certain() const {
    QList<Person> all = people();
    all.removeIf([](const Person& person) { return person.doubtful; });
    return all;
}

QString NameList::problem() const {
    const QList<Person> all = people();
    for (const Person& person : all)
        if (person.full().size() > limits::textLength - 10)
            return Tr::tr("“%1…” is too long for a name. Put one name on each line.")
                .arg(person.full().left(30));
    return all.isEmpty() ? noNames() : all.size() > mostNames ? tooMany() : QString();
}

Result<NameList, QString> readText(const QString& text) {
    if (text.size() > mostBytes)
        return tooLarge();
    const std::optional<Cells> cells = cellsOf(text);
    if (!cells)
        return Tr::tr("A quotation mark (\") opens a name, and none closes it. Remove it, then try again.");
    return readCells(*cells, text.contains(", ") && !text.trimmed().contains(u'\t'), text.contains(u';'));
}

Result<NameList, QString> readBytes(const QByteArray& bytes) {
    if (bytes.size() > mostBytes)
        return tooLarge();
    // A zip archive, as .xlsx, .ods and .numbers are; or an older Office file.
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return readWorkbook(bytes);
    static const QRegularExpression markup(R"(^\s*(%PDF|\{|<[?!]|<html|<table))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (bytes.trimmed().isEmpty())
        return noNames();
    const std::optional<QString> text = decoded(bytes);
    if (!text || text->contains(markup))
        return Tr::tr(
            "This is not a list in plain text. Save it as CSV in UTF-8, or copy the names and paste them.");
    return readText(*text);
}

bool looksLikeAList(const QString& text) {
    // A comma or a semicolon separates only once a name has begun.
    static const QRegularExpression separators(R"([\r\n\t]|^\P{L}*+[^,;]++[,;])");
    return text.size() > mostBytes || text.trimmed().contains(separators);
}

QStringList namesTyped(const QString& text) {
    if (looksLikeAList(text))
        if (const Result<NameList, QString> list = readText(text); list && list->problem().isEmpty())
            return shownNames(list->certain(), true);
    return {text.trimmed()};
}

QString lookalike(const QString& name, const QStringList& known) {
    const auto letters = [](const QString& text) {
        return folded(text).removeIf([](QChar mark) { return mark.isSpace() || mark.isPunct(); });
    };
    QString found;
    for (const QString& other : known) {
        if (nameKey(other) == nameKey(name))
            return {};
        if (found.isEmpty() && letters(other) == letters(name))
            found = other;
    }
    return found;
}

} // namespace croupier::lists
