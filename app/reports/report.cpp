#include "app/reports/report.h"

namespace croupier {

QVariantList sectionRows(const QList<Section>& sections) {
    QVariantList rows;
    for (const Section& section : sections) {
        QVariantList charts;
        for (const Chart& chart : section.charts)
            charts.append(QVariantMap{{"chart", QVariant::fromValue(chart)}, {"title", chart.title}});
        QVariantList lines;
        if (!section.grid.rows.isEmpty())
            for (const QStringList& cells : QList<QStringList>{section.grid.header} + section.grid.rows)
                lines.append(QVariantMap{{"cells", cells}});
        rows.append(
            QVariantMap{{"section", section.id},
                        {"title", section.title},
                        {"paragraphs", section.paragraphs},
                        {"charts", charts},
                        {"lines", lines},
                        {"widths", QVariantList(section.grid.widths.begin(), section.grid.widths.end())}});
    }
    return rows;
}

} // namespace croupier
