#pragma once

#include <QStringList>

#include <optional>

// From a file's bytes to rows of cells. libmagic, iconv and libcsv do the work.
namespace croupier::lists {

using Cells = QList<QStringList>;

// The last row is the one that is being filled. Ending it starts another; blank rows in a run count as one.
void addCell(Cells& rows, QString cell);
void endRow(Cells& rows);

// Empty unless it is UTF-8, UTF-16 or Windows-1252.
std::optional<QString> decoded(QByteArray bytes);
// Without blank rows at the top, or blank cells at the end of a row. Empty if a quotation is never closed.
std::optional<Cells> cellsOf(const QString& text);

} // namespace croupier::lists
