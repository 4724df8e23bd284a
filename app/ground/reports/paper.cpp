#include "app/ground/reports/paper.h"

#include "app/ground/reports/chart_painter.h"

#include <QLocale>

namespace croupier {
namespace {

constexpr int unitsToAnInch = 100;
constexpr qreal margin = 55;
constexpr qreal cellPadding = 4;
constexpr qreal gridSize = 12;

struct Wrapped {
    int flag = Qt::TextWordWrap;
    qreal height = 0;
};

// A word that is wider than its room has to break somewhere.
Wrapped wrap(QPainter& painter, const QString& text, qreal width) {
    const QRectF room(0, 0, width, 1e6);
    const QRectF byWords = painter.boundingRect(room, Qt::TextWordWrap, text);
    if (byWords.width() <= width)
        return {Qt::TextWordWrap, byWords.height()};
    return {Qt::TextWrapAnywhere, painter.boundingRect(room, Qt::TextWrapAnywhere, text).height()};
}

} // namespace

QPageSize Paper::usualSize() {
    const QLocale::Territory where = QLocale::system().territory();
    return QPageSize(where == QLocale::UnitedStates || where == QLocale::Canada ? QPageSize::Letter
                                                                                : QPageSize::A4);
}

QRectF Paper::bodyOf(const QPageSize& size, QPageLayout::Orientation orientation) {
    return QRectF(QPageLayout(size, orientation, {}).fullRectPixels(unitsToAnInch))
        .adjusted(margin, margin, -margin, -margin);
}

Paper::Paper(QIODevice& device, const QString& title, const QPageSize& size) : m_writer(&device) {
    m_writer.setTitle(title);
    m_writer.setCreator("Croupier");
    m_writer.setResolution(unitsToAnInch);
    m_writer.setPageSize(size);
    m_writer.setPageMargins({});
}

void Paper::newPage(QPageLayout::Orientation orientation) {
    m_writer.setPageOrientation(orientation);
    m_page == 0 ? m_painter.begin(&m_writer) : m_writer.newPage();
    m_body = bodyOf(m_writer.pageLayout().pageSize(), orientation);
    m_y = m_body.top();
    const QRectF foot(m_body.left(), m_body.bottom() + 8, m_body.width() - 40, 16);
    m_painter.setFont(typeface(10));
    m_painter.setPen(Qt::darkGray);
    m_painter.drawText(foot, m_painter.fontMetrics().elidedText(m_writer.title().simplified(), Qt::ElideRight,
                                                                qRound(foot.width())));
    m_painter.drawText(foot.adjusted(0, 0, 40, 0), Qt::AlignRight, QString::number(++m_page));
}

QRectF Paper::blankPage(QPageLayout::Orientation orientation) {
    newPage(orientation);
    m_y = m_body.bottom();
    return m_body;
}

void Paper::need(qreal height) {
    if (m_page == 0 || (m_y + height > m_body.bottom() && m_y > m_body.top()))
        newPage();
}

void Paper::write(const QString& text, qreal size, bool bold, qreal gapBelow) {
    if (text.isEmpty())
        return;
    need(size);
    m_painter.setFont(typeface(size, bold));
    const auto [flag, height] = wrap(m_painter, text, m_body.width());
    need(height);
    m_painter.setFont(typeface(size, bold));
    m_painter.setPen(Qt::black);
    m_painter.drawText(QRectF(m_body.left(), m_y, m_body.width(), height), flag, text);
    m_y += height + gapBelow;
}

void Paper::title(const QString& text) {
    write(text, 32, true, 8);
}

void Paper::heading(const QString& text, qreal roomBelow) {
    m_y += m_y > m_body.top() ? 16 : 0;
    need(roomBelow + 40);
    write(text, 20, true, 4);
    m_painter.drawLine(QLineF(m_body.left(), m_y, m_body.right(), m_y));
    m_y += 10;
}

void Paper::paragraph(const QString& text, qreal size) {
    write(text, size, false, size / 2);
}

void Paper::charts(const QList<Chart>& charts, qreal height) {
    for (qsizetype first = 0; first < charts.size(); first += 2) {
        need(height);
        const QList<Chart> row = charts.mid(first, 2);
        QRectF area(m_body.left(), m_y, row.size() == 1 ? m_body.width() : (m_body.width() / 2) - 10, height);
        for (const Chart& chart : row) {
            paintChart(m_painter, area, chart, gridSize - 1);
            area.moveRight(m_body.right());
        }
        m_y += height + 10;
    }
}

void Paper::ruled(int lines) {
    constexpr qreal pitch = 28;
    for (int line = 0; line < lines; ++line) {
        need(pitch);
        m_y += line == 0 ? pitch - 8 : pitch;
        m_painter.setPen(QPen(Qt::gray, 0.7));
        m_painter.drawLine(QLineF(m_body.left(), m_y, m_body.right(), m_y));
    }
    m_y += 12;
}

Paper::LaidRow Paper::layOut(const QStringList& cells, const QList<QRectF>& columns, const Grid& grid) {
    LaidRow row{cells};
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const Wrapped cell = wrap(m_painter, cells[column], columns[column].width());
        row.flags.append(cell.flag | (grid.widths[column] < 0 ? Qt::AlignRight : Qt::AlignLeft));
        row.height = std::max(row.height, cell.height + cellPadding);
    }
    return row;
}

void Paper::paintRow(const LaidRow& row, const QList<QRectF>& columns, const QColor& ground) {
    m_painter.fillRect(QRectF(m_body.left(), m_y, m_body.width(), row.height), ground);
    m_painter.setPen(Qt::black);
    for (qsizetype column = 0; column < row.cells.size(); ++column)
        m_painter.drawText(
            QRectF(columns[column].left(), m_y + (cellPadding / 2), columns[column].width(), row.height),
            row.flags[column], row.cells[column]);
    m_y += row.height;
}

void Paper::rows(const Grid& grid, qsizetype first, qsizetype count) {
    if (first == 0)
        need(gridSize * 5);
    const qsizetype end = std::min(first + count, grid.rows.size());
    qreal parts = 0;
    for (const int width : grid.widths)
        parts += std::abs(width);
    QList<QRectF> columns;
    qreal left = m_body.left();
    for (const int part : grid.widths) {
        const qreal width = m_body.width() * std::abs(part) / parts;
        columns.append({left + cellPadding, 0, width - (2 * cellPadding), 0});
        left += width;
    }
    for (qsizetype index = first; index < end; ++index) {
        m_painter.setFont(typeface(gridSize));
        const int page = m_page;
        const LaidRow row = layOut(grid.rows[index], columns, grid);
        need(row.height);
        if (index == 0 || m_page != page) {
            m_painter.setFont(typeface(gridSize, true));
            paintRow(layOut(grid.header, columns, grid), columns, QColor(0xdcdcdc));
            m_painter.setFont(typeface(gridSize));
        }
        paintRow(row, columns, index % 2 == 1 ? QColor(0xf3f3f3) : QColor(Qt::white));
    }
    m_y += end == grid.rows.size() ? 10 : 0;
}

void Paper::opening(const Section& section) {
    heading(section.title, section.charts.isEmpty() ? 80 : chartHeight + 50);
    charts(section.charts);
    for (const QString& text : section.paragraphs)
        paragraph(text);
}

} // namespace croupier
