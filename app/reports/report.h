#pragma once

#include <QPointF>
#include <QStringList>
#include <QVariantList>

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

    // Neighbours differ in both hue and stroke.
    static Series inTurn(const QString& name, qsizetype index, const QList<QPointF>& points = {}) {
        return {name, points, static_cast<int>(index), static_cast<Stroke>(index % 3)};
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
    // Steps are lines that keep each value until the next.
    enum class Kind { Lines, Steps, Bars };

    Kind kind = Kind::Lines;
    QString title{};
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
    bool operator==(const Chart&) const = default;
};

struct Grid {
    QStringList header{};
    QList<QStringList> rows{};
    // Relative widths. A negative one is for figures, which are set to the right.
    QList<int> widths{};
};

struct Section {
    QString id{};
    QString title{};
    QStringList paragraphs{};
    QList<Chart> charts{};
    Grid grid{};
};

// Makes every chart reach as far as any of them does.
void shareScale(QList<Chart>& charts);

// For ReportView.qml.
QVariantList sectionRows(const QList<Section>& sections);

} // namespace croupier
