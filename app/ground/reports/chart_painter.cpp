#include "app/ground/reports/chart_painter.h"

#include "app/ground/reports/badge.h"

#include <QFontDatabase>
#include <QPainter>
#include <QtMath>

#include <array>
#include <cmath>

namespace croupier {
namespace {

constexpr QRgb ink = 0x17261f;
constexpr QRgb softInk = 0x505c52;
constexpr QRgb gridLine = 0xd5d0bd;

QColor colourOf(const Series& series) {
    return badgeColour(series.hue + 1);
}

struct Axis {
    qreal low = 0;
    qreal high = 1;
    qreal step = 1;

    // Whole steps of 1, 2 or 5 times a power of ten.
    static Axis spanning(qreal low, qreal high, qreal ticks) {
        const qreal rough = std::max(1.0, (high - low) / std::max(2.0, ticks));
        qreal step = std::pow(10, std::floor(std::log10(rough)));
        for (const qreal factor : {2.0, 2.5, 2.0})
            step *= step < rough ? factor : 1;
        return {low, std::max(high, low + 1), step};
    }
    [[nodiscard]] QList<qreal> ticks() const {
        QList<qreal> values;
        for (int index = qCeil(low / step); index * step <= high; ++index)
            values.append(index * step);
        return values;
    }
    [[nodiscard]] qreal fraction(qreal value) const { return (value - low) / (high - low); }
};

class ChartPainter {
public:
    ChartPainter(QPainter& painter, Chart chart, qreal textSize)
        : m_painter(painter), m_chart(std::move(chart)), m_em(textSize), m_line(textSize * 1.3) {
        m_chart.fitPoints();
    }

    void paint(QRectF area) {
        m_painter.setFont(typeface(m_em * 1.15, true));
        write({area.topLeft(), QSizeF(area.width(), m_line * 1.2)}, m_chart.title, ink, Qt::AlignLeft);
        area.setTop(area.top() + (m_line * 1.7));
        m_painter.setFont(typeface(m_em));
        m_chart.kind == Chart::Kind::Bars ? paintBars(area) : paintLines(area);
    }

private:
    [[nodiscard]] qreal widthOf(const QString& text) const {
        return QFontMetricsF(m_painter.font(), m_painter.device()).horizontalAdvance(text) + 2;
    }
    [[nodiscard]] QString figure(qreal value) const { return m_chart.figure(value); }
    void write(const QRectF& box, const QString& text, const QColor& colour, Qt::Alignment alignment) {
        m_painter.setPen(colour);
        const QFontMetricsF metrics(m_painter.font(), m_painter.device());
        m_painter.drawText(
            box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
            metrics.elidedText(text, Qt::ElideRight, box.width()));
    }
    [[nodiscard]] QRectF lineAt(qreal left, qreal middle, qreal width) const {
        return {left, middle - (m_line / 2), width, m_line};
    }

    void paintLines(const QRectF& area) {
        qreal nameWidth = 0;
        for (const Series& series : m_chart.series)
            nameWidth = std::clamp(widthOf(series.name), nameWidth, std::max(nameWidth, area.width() * 0.25));
        m_y = Axis::spanning(m_chart.least.y(), m_chart.most.y() * 1.04, area.height() / (m_line * 3));
        const qreal left = std::max(widthOf(figure(m_y.low)), widthOf(figure(m_y.high))) + (m_em / 2);
        m_plot = area.adjusted(left, 0, -nameWidth - (m_em * 1.2), -m_line * 2.2);
        m_x = Axis::spanning(m_chart.least.x(), m_chart.most.x(), m_plot.width() / (m_em * 4));
        for (const qreal value : m_y.ticks()) {
            const qreal y = at({0, value}).y();
            m_painter.setPen(QPen(QColor(value == 0 ? softInk : gridLine), m_em / 14));
            m_painter.drawLine(QLineF(m_plot.left(), y, m_plot.right(), y));
            write(lineAt(area.left(), y, left - (m_em / 2)), figure(value), softInk, Qt::AlignRight);
        }
        paintScale(area);
        for (const Series& series : m_chart.series)
            paintSeries(series);
        paintNames(nameWidth);
        paintMarks();
    }

    void paintScale(const QRectF& area) {
        for (const qreal value : m_x.ticks())
            write(lineAt(at({value, 0}).x() - (m_em * 3), m_plot.bottom() + (m_line * 0.7), m_em * 6),
                  figure(value), softInk, Qt::AlignHCenter);
        write(lineAt(m_plot.left(), area.bottom() - (m_line / 2), m_plot.width()), m_chart.xLabel, softInk,
              Qt::AlignHCenter);
    }

    [[nodiscard]] QPointF at(QPointF value) const {
        return {m_plot.left() + (m_x.fraction(value.x()) * m_plot.width()),
                m_plot.bottom() - (m_y.fraction(value.y()) * m_plot.height())};
    }

    void paintSeries(const Series& series) {
        QPolygonF path;
        for (const QPointF& point : series.points) {
            if (m_chart.kind == Chart::Kind::Steps && !path.isEmpty())
                path.append({at(point).x(), path.last().y()});
            path.append(at(point));
        }
        constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::NoPen};
        m_painter.setPen(QPen(colourOf(series), m_em / 6, styles.at(static_cast<size_t>(series.stroke)),
                              Qt::FlatCap, Qt::RoundJoin));
        m_painter.drawPolyline(path);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colourOf(series));
        const bool pointsOnly = series.stroke == Series::Stroke::PointsOnly;
        for (const QPointF& point : pointsOnly ? series.points : series.points.mid(series.points.size() - 1))
            m_painter.drawEllipse(at(point), m_em * 0.3, m_em * 0.3);
    }

    // Beside the ends of their lines, pushed apart where they would overlap.
    void paintNames(qreal width) {
        QList<Series> named = m_chart.series;
        named.removeIf([](const Series& series) { return series.name.isEmpty() || series.points.isEmpty(); });
        std::stable_sort(named.begin(), named.end(), [](const Series& left, const Series& right) {
            return left.points.last().y() > right.points.last().y();
        });
        const qreal pitch =
            std::min(m_em * 1.1, (m_plot.height() + m_line) / static_cast<qreal>(named.size() + 1));
        m_painter.setFont(typeface(pitch / 1.1));
        qreal y = m_plot.top() - pitch;
        for (qsizetype index = 0; index < named.size(); ++index) {
            const QPointF end = at(named[index].points.last());
            y = std::min(std::max(y + pitch, end.y()),
                         m_plot.bottom() - (pitch * static_cast<qreal>(named.size() - 1 - index)));
            m_painter.setPen(QPen(colourOf(named[index]), m_em / 20, Qt::DotLine));
            m_painter.drawLine(end, {m_plot.right() + m_em, y});
            if (named[index].badged)
                paintBadge(m_painter, {m_plot.right() + (m_em * 1.1) - pitch, y - (pitch / 2), pitch, pitch},
                           named[index].hue + 1);
            write(lineAt(m_plot.right() + (m_em * 1.2), y, width), named[index].name, colourOf(named[index]),
                  Qt::AlignLeft);
        }
    }

    void paintMarks() {
        m_painter.setFont(typeface(m_em * 0.85, true));
        const qreal radius = m_em * 0.7;
        QList<QPointF> taken;
        for (const Mark& mark : m_chart.marks) {
            QPointF centre = at(mark.point);
            while (std::any_of(taken.begin(), taken.end(),
                               [&](QPointF other) { return QLineF(other, centre).length() < 2.2 * radius; }))
                centre.ry() -= radius / 2;
            taken.append(centre);
            m_painter.setPen(QPen(QColor(ink), m_em / 10));
            m_painter.setBrush(Qt::white);
            m_painter.drawEllipse(centre, radius, radius);
            write(lineAt(centre.x() - m_em, centre.y(), 2 * m_em), mark.label, ink, Qt::AlignHCenter);
        }
    }

    void paintBar(const QRectF& bar, const Series& series) {
        QColor fill = colourOf(series);
        fill.setAlphaF(series.stroke == Series::Stroke::Solid    ? 1.0F
                       : series.stroke == Series::Stroke::Dashed ? 0.55F
                                                                 : 0.2F);
        m_painter.setPen(QPen(colourOf(series), m_em / 10,
                              series.stroke == Series::Stroke::Dashed ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(fill);
        m_painter.drawRect(bar);
    }

    // Returns where it ends.
    qreal paintKey(const QRectF& area) {
        QPointF key = area.topLeft() + QPointF(0, m_line / 2);
        for (const Series& series : m_chart.series) {
            const qreal width = widthOf(series.name) + (m_em * 2.4);
            if (key.x() > area.left() && key.x() + width > area.right())
                key = {area.left(), key.y() + m_line};
            paintBar({key.x(), key.y() - (m_em * 0.4), m_em, m_em * 0.8}, series);
            write(lineAt(key.x() + (m_em * 1.4), key.y(), area.width() - (m_em * 1.4)), series.name, ink,
                  Qt::AlignLeft);
            key.rx() += width;
        }
        return key.y() + m_line;
    }

    void paintBars(QRectF area) {
        area.setTop(paintKey(area));
        qreal nameWidth = 0;
        for (const QString& category : m_chart.categories)
            nameWidth = std::min(area.width() * 0.4, std::max(nameWidth, widthOf(category)));
        // By category: the series and the point of each of its bars.
        QList<QList<std::pair<const Series*, qsizetype>>> rows(m_chart.categories.size());
        qreal captionWidth = 0;
        qsizetype fullest = 1;
        for (const Series& series : std::as_const(m_chart.series))
            for (qsizetype point = 0; point < series.points.size(); ++point) {
                auto& row = rows[qRound(series.points[point].x())];
                row.append({&series, point});
                fullest = std::max(fullest, row.size());
                captionWidth = std::max(
                    captionWidth, std::min(area.width() * 0.3, widthOf(m_chart.captionOf(series, point))));
            }
        m_plot = area.adjusted(nameWidth + (m_em / 2), 0, -captionWidth - (m_em / 2),
                               m_chart.xLabel.isEmpty() ? 0 : -m_line * 2);
        m_x = Axis::spanning(m_chart.least.y(), m_chart.most.y(), m_plot.width() / (m_em * 4));
        const auto xOf = [&](qreal value) { return at({value, 0}).x(); };
        if (!m_chart.xLabel.isEmpty())
            paintScale(area);
        const qreal band = m_plot.height() / static_cast<qreal>(rows.size());
        const qreal thickness = std::min(m_em * 3, band * 0.8 / static_cast<qreal>(fullest));
        for (qsizetype index = 0; index < rows.size(); ++index) {
            const qreal middle = area.top() + (band * (static_cast<qreal>(index) + 0.5));
            m_painter.setFont(typeface(std::min(m_em, band * 0.9)));
            write(lineAt(area.left(), middle, nameWidth), m_chart.categories[index], ink, Qt::AlignRight);
            m_painter.setFont(typeface(std::min(m_em, thickness)));
            qreal top = middle - (thickness * static_cast<qreal>(rows[index].size()) / 2);
            for (const auto& [series, point] : rows[index]) {
                const QRectF bar = QRectF(QPointF(xOf(series->starts.value(point)), top),
                                          QPointF(xOf(series->points[point].y()), top + (thickness * 0.88)))
                                       .normalized();
                paintBar(bar, *series);
                write(lineAt(bar.right() + (m_em / 3), bar.center().y(), area.right() - bar.right()),
                      m_chart.captionOf(*series, point), ink, Qt::AlignLeft);
                top += thickness;
            }
        }
    }

    QPainter& m_painter;
    Chart m_chart;
    qreal m_em;
    qreal m_line;
    QRectF m_plot;
    Axis m_x;
    Axis m_y;
};

} // namespace

QFont typeface(qreal size, bool bold) {
    [[maybe_unused]] static const std::array fonts{
        QFontDatabase::addApplicationFont(":/assets/fonts/Lato-Regular.ttf"),
        QFontDatabase::addApplicationFont(":/assets/fonts/Lato-Bold.ttf")};
    QFont font;
    // A PDF cannot hold the system's emoji, which are coloured pictures. These two have outlines.
    font.setFamilies({"Lato", "Noto Emoji", "Symbola"});
    font.setPixelSize(std::max(1, qRound(size)));
    font.setBold(bold);
    // Any spacing switches ligatures off, which a PDF reader could not search.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.02);
    return font;
}

void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, qreal textSize) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ChartPainter(painter, chart, textSize).paint(area);
    painter.restore();
}

} // namespace croupier
