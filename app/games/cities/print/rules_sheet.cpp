#include "app/games/cities/print/rules_sheet.h"

#include "app/games/cities/board/brushes.h"
#include "app/games/cities/pictures.h"
#include "app/games/cities/print/cutouts.h"
#include "app/ground/reports/chart_painter.h"

namespace croupier::cities {
namespace {

// A picture for each paragraph of the sections that are printed.
const QMap<QString, QStringList>& illustrations() {
    static const QMap<QString, QStringList> pictures{{"setup", {"houses", "briefcase"}},
                                                     {"turn", {"die", "flag", "umbrella", "signpost"}},
                                                     {"council", {"vote", "school", "storm"}},
                                                     {"beggars", {"bed", "die"}},
                                                     {"end", {"trophy", "bill"}}};
    return pictures;
}

// Returns where it ends. Unless `paints`, it only measures.
qreal layRules(QPainter& painter, const QList<Section>& rules, const QRectF& page, qreal size, bool paints) {
    const qreal pictureSize = size * 3.4;
    constexpr qreal headingHeight = 25;
    constexpr qreal dieHeight = 136;
    qreal y = page.top();
    const auto next = [&](qreal height) {
        return QRectF(page.left(), std::exchange(y, y + height + 4), page.width(), height);
    };
    for (const Section& section : rules) {
        if (!illustrations().contains(section.id))
            continue;
        if (const QRectF heading = next(headingHeight); paints) {
            fillRounded(painter, heading, 6, 0x14493a);
            painter.setPen(Qt::white);
            paintFitted(painter, heading.adjusted(10, 0, 0, 0), section.title, 17, true,
                        Qt::AlignLeft | Qt::AlignVCenter);
        }
        QStringList pictures = illustrations()[section.id];
        for (const QString& text : section.paragraphs) {
            const QString picture = pictures.isEmpty() ? QString() : pictures.takeFirst();
            // The faces of the die are drawn in place of their paragraph.
            if (text == beggarsDieText()) {
                if (const QRectF faces = next(dieHeight); paints)
                    paintBeggarsDie(painter, faces);
                continue;
            }
            const QMarginsF indent(pictureSize + 10, 0, 0, 0);
            painter.setFont(typeface(size));
            const QRectF line = next(std::max(
                pictureSize, painter.boundingRect(page - indent, Qt::TextWordWrap, text).height() + 3));
            if (!paints)
                continue;
            paintDrawing(painter, {line.topLeft(), QSizeF(pictureSize, line.height())}, drawingOf(picture));
            painter.setPen(Qt::black);
            paintFitted(painter, line - indent, text, size, false, Qt::AlignLeft | Qt::AlignVCenter);
        }
    }
    return y;
}

} // namespace

void printRules(Paper& paper, const QJsonObject& options) {
    const QList<Section> rules = rulesSections(options);
    const QRectF page = paper.blankPage(QPageLayout::Portrait);
    QPainter& painter = paper.painter();
    printCaption(painter, page, {});
    painter.setPen(Qt::black);
    paintFitted(painter, {page.left(), page.top() - 14, page.width(), 40}, Tr::tr("How to play"), 32, true,
                Qt::AlignLeft);
    const QRectF body = page.adjusted(0, 32, 0, 0);
    qreal size = Paper::bodySize;
    while (size > 9 && layRules(painter, rules, body, size, false) > body.bottom())
        --size;
    layRules(painter, rules, body, size, true);
}

void paintBeggarsDie(QPainter& painter, const QRectF& area) {
    painter.setPen(QColor(boardInk));
    paintFitted(painter, band(area, 0, 0.15), Tr::tr("A beggar’s die"), area.height() / 9, true);
    for (int die = 1; die <= 6; ++die) {
        const QRectF face = shrunk(band(strip(area, (die - 1) / 6.0, die / 6.0), 0.15, 1), 3);
        paintDrawing(painter, band(strip(face, 0.08, 0.4), 0.04, 0.38), QString("cities/die%1").arg(die));
        paintDrawing(painter, band(strip(face, 0.4, 0.98), 0, 0.42), findDrawing(die));
        painter.setPen(QColor(boardInk));
        paintFitted(painter, band(face, 0.44, 1), findRule(die), std::max(12.0, area.height() / 14), false,
                    Qt::AlignHCenter | Qt::AlignTop);
    }
}

} // namespace croupier::cities
