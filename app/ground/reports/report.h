#pragma once

#include "app/ground/quick/view_type.h"

#include <QPointF>

// What a game has to show of itself, as data: the screen and the PDF each lay it out.
namespace croupier {

struct Series {
    enum class Stroke { Solid, Dashed, Dotted, PointsOnly };
    static constexpr int blue = 0;
    static constexpr int red = 1;
    static constexpr int green = 2;
    static constexpr int ochre = 3;

    QString name{};
    // For bars, x is the index of a category.
    QList<QPointF> points{};
    // A place in the palette, which repeats.
    int hue = 0;
    Stroke stroke = Stroke::Solid;
    // It is a player's, and ends in their badge.
    bool badged = false;
    // For bars, by point: where each starts, if not at zero; and what it reads, if not its figures.
    QList<qreal> starts{};
    QStringList captions{};

    // Neighbours differ in both hue and stroke.
    static Series inTurn(const QString& name, qsizetype index, const QList<QPointF>& points = {}) {
        return {name, points, static_cast<int>(index), static_cast<Stroke>(index % 3)};
    }
    static Series ofPlayer(const QString& name, qsizetype index, const QList<QPointF>& points) {
        Series series = inTurn(name, index, points);
        series.badged = true;
        return series;
    }
    bool operator==(const Series&) const = default;
};

// A numbered disc on a chart. The section's table says what it stands for.
struct Mark {
    QPointF point{};
    QString label{};

    bool operator==(const Mark&) const = default;
};

struct Chart {
    VIEW_TYPE(Chart, chart);
    // Steps are lines that keep each value until the next.
    enum class Kind { Lines, Steps, Bars };

    Kind kind = Kind::Lines;
    VIEW_FIELD(QString, title);
    QString xLabel{};
    QList<Series> series{};
    QStringList categories{};
    QList<Mark> marks{};
    // The axes reach at least this far, so that two charts can share a scale.
    QPointF least{};
    QPointF most{};
    int decimals = 0;

    // Widens `least` and `most` to take in every point.
    void fitPoints();
    [[nodiscard]] QString figure(qreal value) const;
    [[nodiscard]] QString captionOf(const Series& bars, qsizetype point) const;
    // For a screen reader. Of a long line, a dozen points at even steps, with both ends.
    [[nodiscard]] Q_INVOKABLE QString figures() const;
};

struct Grid {
    VIEW_TYPE(Grid, grid);
    Q_PROPERTY(int rowCount READ rowCount CONSTANT)
    VIEW_FIELD(QList<QString>, header);
    QList<QStringList> rows{};
    // Relative widths. A negative one is for figures, which are set to the right.
    QList<int> widths{};

    [[nodiscard]] int rowCount() const { return static_cast<int>(rows.size()); }
    // Line 0 is the header.
    [[nodiscard]] Q_INVOKABLE QString cell(int line, int column) const {
        return rows.value(line - 1, header).value(column);
    }
    [[nodiscard]] Q_INVOKABLE int width(int column) const { return widths.value(column, 1); }
};

struct Section {
    VIEW_TYPE(Section, section);
    VIEW_FIELD(QString, id);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QList<QString>, paragraphs);
    VIEW_FIELD(QList<croupier::Chart>, charts);
    VIEW_FIELD(croupier::Grid, grid);
    // A screen shows its paragraphs one at a time.
    VIEW_FIELD(bool, stepped);

    [[nodiscard]] Q_INVOKABLE croupier::Section atStep(int step) const {
        return stepped ? Section{id, title, paragraphs.mid(step, 1), charts, grid, true} : *this;
    }
};

// Makes every chart reach as far as any of them does.
void shareScale(QList<Chart>& charts);

} // namespace croupier
