#pragma once

#include "app/ground/reports/report.h"

#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

namespace croupier {

// Lays text, charts and tables down the pages of a PDF. All text is plain. A unit is a hundredth of an inch.
class Paper {
public:
    static constexpr qreal bodySize = 14;
    static constexpr qreal chartHeight = 270;

    // Letter where the system's locale uses it, else A4.
    static QPageSize usualSize();
    // What a page has inside its margins.
    static QRectF bodyOf(const QPageSize& size, QPageLayout::Orientation orientation);

    Paper(QIODevice& device, const QString& title, const QPageSize& size = usualSize());

    void title(const QString& text);
    // Starts a new page unless `roomBelow` is left for what follows.
    void heading(const QString& text, qreal roomBelow = 80);
    void paragraph(const QString& text, qreal size = bodySize);
    void charts(const QList<Chart>& charts, qreal height = chartHeight);
    // Lines to write on.
    void ruled(int lines);
    // A section, up to its grid.
    void opening(const Section& section);
    // The grid's header comes before its first row, and at the top of each page.
    void rows(const Grid& grid, qsizetype first, qsizetype count);

    // A page of its own to draw on, inside the margins.
    QRectF blankPage(QPageLayout::Orientation orientation);
    void newPage(QPageLayout::Orientation orientation = QPageLayout::Portrait);
    // Starts a new page unless that much room is left.
    void need(qreal height);
    // On this page.
    [[nodiscard]] qreal roomLeft() const { return m_body.bottom() - m_y; }
    QPainter& painter() { return m_painter; }

private:
    void write(const QString& text, qreal size, bool bold, qreal gapBelow);
    struct LaidRow {
        QStringList cells;
        QList<int> flags{};
        qreal height = 0;
    };
    LaidRow layOut(const QStringList& cells, const QList<QRectF>& columns, const Grid& grid);
    void paintRow(const LaidRow& row, const QList<QRectF>& columns, const QColor& ground);

    QPdfWriter m_writer;
    QPainter m_painter;
    QRectF m_body;
    qreal m_y = 0;
    int m_page = 0;
};

} // namespace croupier
