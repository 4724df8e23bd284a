#include "app/ground/lists/workbook.h"

#include <QTemporaryFile>

#include <freexl.h>

namespace croupier::lists {
namespace {

QString textOf(const FreeXL_CellValue& cell) {
    // NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): FreeXL's
    if (cell.type == FREEXL_CELL_INT)
        return QString::number(cell.value.int_value);
    if (cell.type == FREEXL_CELL_DOUBLE)
        return QString::number(cell.value.double_value, 'g', 15);
    return cell.type == FREEXL_CELL_NULL ? QString() : QString::fromUtf8(cell.value.text_value);
    // NOLINTEND(cppcoreguidelines-pro-type-union-access)
}

Cells cellsOfTheActiveSheet(const void* workbook, qsizetype mostRows) {
    constexpr unsigned short mostColumns = 256;
    unsigned int height = 0;
    unsigned short width = 0;
    freexl_worksheet_dimensions(workbook, &height, &width);
    Cells rows(1);
    for (unsigned int row = 0; row < std::min(height, static_cast<unsigned int>(mostRows)); ++row) {
        for (unsigned short column = 0; column < std::min(width, mostColumns); ++column) {
            FreeXL_CellValue cell{};
            addCell(rows, freexl_get_cell_value(workbook, row, column, &cell) == FREEXL_OK ? textOf(cell)
                                                                                           : QString());
        }
        endRow(rows);
    }
    rows.removeLast();
    return rows;
}

} // namespace

QList<Worksheet> worksheetsOf(const QByteArray& bytes, qsizetype mostRows) {
    constexpr unsigned int mostSheets = 50;
    // FreeXL opens only files.
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
        return {};
    QList<Worksheet> sheets;
    const void* workbook = nullptr;
    unsigned int count = 0;
    // An archive lists its parts in the clear.
    const auto open = bytes.contains("xl/workbook.xml") ? freexl_open_xlsx : freexl_open_ods;
    if (open(QFile::encodeName(file.fileName()).constData(), &workbook) == FREEXL_OK)
        freexl_get_worksheets_count(workbook, &count);
    for (unsigned short sheet = 0; sheet < std::min(count, mostSheets); ++sheet) {
        const char* name = nullptr;
        freexl_get_worksheet_name(workbook, sheet, &name);
        if (freexl_select_active_worksheet(workbook, sheet) == FREEXL_OK)
            sheets.append({QString::fromUtf8(name), cellsOfTheActiveSheet(workbook, mostRows)});
    }
    freexl_close(workbook);
    return sheets;
}

} // namespace croupier::lists
