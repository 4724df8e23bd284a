#include "app/ground/parts/parts.h"

#include "app/ground/reports/chart_painter.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QJsonArray>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace croupier::phones {
namespace {

// The typeface is too large to send. Whichever one stands in, each line keeps the width that it was given.
QString withFixedWidths(const QString& svg) {
    static const QRegularExpression line(
        R"re(<text [^>]*font-size="([0-9.]+)" font-weight="([0-9]+)"[^>]*(>)([^<]*)<)re");
    QString fixed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : line.globalMatch(svg)) {
        const QString text = match.captured(4)
                                 .replace("&lt;", "<")
                                 .replace("&gt;", ">")
                                 .replace("&quot;", "\"")
                                 .replace("&amp;", "&");
        const QFontMetricsF metrics(
            typeface(match.captured(1).toDouble(), match.captured(2).toInt() > QFont::Normal));
        fixed += QStringView(svg).sliced(copied, match.capturedStart(3) - copied);
        fixed += QString(R"(textLength="%1" lengthAdjust="spacingAndGlyphs")")
                     .arg(metrics.horizontalAdvance(text));
        copied = match.capturedStart(3);
    }
    fixed += QStringView(svg).sliced(copied);
    // XML has no way to hold most control characters, which a name may have.
    fixed.removeIf([](QChar character) { return character < u' ' && character != u'\n'; });
    return fixed.replace(R"(font-family="Lato")", R"(font-family="Lato,Roboto,Arial,sans-serif")");
}

// The generator opens a group at each change of pen or brush, and repeats the font and the defaults in each.
QString withoutWaste(QString svg) {
    static const QRegularExpression waste(
        R"re(<g [^>]*>\s*</g>\s*|\nfont-family="[^>]*(?=>)| vector-effect="none"| font-style="normal")re"
        R"re(| stroke-linecap="square" stroke-linejoin="bevel"(?= transform)| transform="matrix\(1,0,0,1,0,0\)")re");
    return svg.remove(waste);
}

// So that a patch holds only those that have changed.
QJsonArray inGroups(const QString& svg) {
    static const QRegularExpression beforeAGroup("(?=<g )");
    return QJsonArray::fromStringList(svg.split(beforeAGroup));
}

} // namespace

Part picture(const QString& name, const QString& description, QSize size,
             const std::function<void(QPainter&, const QRectF&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    {
        QPainter painter(&generator);
        paint(painter, QRectF({}, size));
    }
    return {{"is", "picture"},
            {"name", name},
            {"text", description},
            {"width", size.width()},
            {"height", size.height()},
            {"svg", inGroups(withoutWaste(withFixedWidths(QString::fromUtf8(buffer.data()))))}};
}

Part collage(const QString& name, QSize size, const QList<Cutout>& cutouts) {
    QJsonArray parts;
    for (auto [shown, places] : cutouts) {
        QJsonArray boxes;
        for (const QRectF& place : std::as_const(places))
            boxes.append(QJsonArray{qRound(place.x()), qRound(place.y()), qRound(place.width())});
        shown.insert("places", boxes);
        parts.append(shown);
    }
    return {{"is", "collage"},
            {"name", name},
            {"width", size.width()},
            {"height", size.height()},
            {"parts", parts}};
}

} // namespace croupier::phones
