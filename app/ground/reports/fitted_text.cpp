#include "app/ground/reports/fitted_text.h"

#include "app/ground/reports/chart_painter.h"

namespace croupier {

int fitFont(QPainter& painter, const QRectF& box, const QString& text, qreal size, bool bold) {
    // Measured apart, since an SVG would keep every font that was tried.
    const auto fits = [&](int pixels) {
        const QSizeF needed = QFontMetricsF(typeface(pixels, bold), painter.device())
                                  .boundingRect(box, Qt::TextWordWrap, text)
                                  .size();
        return needed.width() <= box.width() && needed.height() <= box.height();
    };
    int pixels = qRound(size);
    while (pixels > 1 && !fits(pixels))
        pixels -= 1 + (pixels / 16);
    painter.setFont(typeface(pixels, bold));
    return pixels;
}

void paintFitted(QPainter& painter, const QRectF& box, const QString& text, qreal size, bool bold,
                 Qt::Alignment alignment) {
    if (text.isEmpty())
        return;
    fitFont(painter, box, text, size, bold);
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip, text);
}

} // namespace croupier
