#include "app/ground/reports/csv.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"

namespace croupier {
namespace {

QString textCell(QString text) {
    // A spreadsheet would take these for the start of a formula, even between quotes.
    if (!text.isEmpty() && QString("=+-@\t\r＝＋－＠").contains(text.front()))
        text.prepend(u'\'');
    return text.isEmpty() ? text : u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

QByteArray csvOf(const Grid& grid) {
    const QChar separator = currentLocale().decimalPoint() == "," ? u';' : u',';
    QByteArray bytes = "\xEF\xBB\xBF";
    const auto addLine = [&](QStringList cells, bool header) {
        for (qsizetype column = 0; column < cells.size(); ++column)
            if (header || grid.widths.value(column) >= 0)
                cells[column] = textCell(wording::unmarked(cells[column]));
        bytes += cells.join(separator).toUtf8() + "\r\n";
    };
    addLine(grid.header, true);
    for (const QStringList& row : grid.rows)
        addLine(row, false);
    return bytes;
}

} // namespace croupier
