// Sharing all of a lesson's tables, and the sheet of their codes.
#include "app/cities/classes/lesson.h"

#include "app/cities/board/board_painter.h"
#include "app/quick/qr_code.h"

namespace croupier::cities {
namespace {

struct TableLinks {
    QString title;
    QList<RoleLink> links;
};

// Three tables of ten fit on a page.
void printLinks(Paper& paper, const QList<TableLinks>& tables) {
    constexpr int across = 7;
    constexpr qreal titleHeight = 30;
    constexpr qreal labelHeight = 38;
    QRectF left;
    for (const TableLinks& table : tables) {
        const auto rows = static_cast<int>((table.links.size() + across - 1) / across);
        if (left.height() < titleHeight + (rows * ((left.width() / across) + labelHeight)))
            left = paper.blankPage(QPageLayout::Portrait);
        const QSizeF cell(left.width() / across, (left.width() / across) + labelHeight);
        QPainter& painter = paper.painter();
        painter.setPen(Qt::black);
        paintFitted(painter, {left.topLeft(), QSizeF(left.width(), titleHeight)}, table.title, 18, true,
                    Qt::AlignLeft | Qt::AlignVCenter);
        for (int index = 0; index < table.links.size(); ++index) {
            const int row = index / across;
            const QRectF box(left.topLeft() +
                                 QPointF(index % across * cell.width(), titleHeight + (row * cell.height())),
                             cell);
            // Enlarged first, because a PDF reader smooths a small picture.
            const QImage code = qrModules(table.links[index].url);
            painter.drawImage(QRectF(box.topLeft(), QSizeF(box.width(), box.width())),
                              code.scaled(code.size() * 8));
            painter.setPen(Qt::black);
            paintFitted(painter, box.adjusted(3, box.width() - 4, -3, -2), table.links[index].name, 12, true,
                        Qt::AlignHCenter | Qt::AlignTop);
            painter.setPen(QPen(Qt::gray, 0.5, Qt::DashLine));
            painter.drawRect(box);
        }
        left.setTop(left.top() + titleHeight + (rows * cell.height()) + 6);
    }
}

} // namespace

bool Lesson::shared() const {
    return !sharedTables().isEmpty();
}

QList<Pick> Lesson::sharedTables() const {
    QList<Pick> all;
    for (int index = 0; index < m_tables.size(); ++index)
        if (const Sharing* sharing = sharingAt(index); sharing && sharing->on())
            all.append({index, tableName(m_tables[index]->session().header()),
                        Tr::tr("%n seat(s) taken", nullptr, sharing->present())});
    return all;
}

Sharing* Lesson::firstShared() const {
    const QList<Pick> tables = sharedTables();
    return tables.isEmpty() ? nullptr : sharingAt(tables.first().key);
}

bool Lesson::share() {
    return std::ranges::all_of(m_tables, [](Table* table) { return OpenTables::sharingOf(table)->start(); });
}

void Lesson::stopSharing() const {
    for (const Pick& table : sharedTables())
        sharingAt(table.key)->stop();
}

void Lesson::printCodes(const UserFile& file) const {
    QList<TableLinks> tables;
    for (const Pick& table : sharedTables()) {
        sharingAt(table.key)->findAddresses();
        tables.append({m_tables[table.key]->title(), sharingAt(table.key)->links()});
    }
    const Document sheet{
        .title = Tr::tr("Whoever has a code has that seat. Cut them out, and hand each to its owner."),
        .parts = {[tables](Paper& paper) { printLinks(paper, tables); }}};
    m_shell->jobs()->start(Tr::tr("Saving"), tasks::print(sheet, file));
}

} // namespace croupier::cities
