#include "app/gatherings/codes.h"

#include "app/gatherings/gathering.h"
#include "app/ground/quick/qr_code.h"
#include "app/ground/reports/fitted_text.h"
#include "app/shell/transfers/tasks.h"

namespace croupier {
namespace {

struct TableLinks {
    QString title;
    QList<RoleLink> links;
};

// Three tables of ten fit on a page.
void printLinks(Paper& paper, const QList<TableLinks>& tables) {
    constexpr int across = 8;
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

Sharing* Codes::sharingAt(int index) const {
    return OpenTables::sharingOf(m_gathering.tables()[index]);
}

QList<Pick> Codes::tables() const {
    QList<Pick> all;
    for (int index = 0; index < m_gathering.tables().size(); ++index)
        if (const Sharing* sharing = sharingAt(index); sharing && sharing->on())
            all.append({index, tableName(m_gathering.tables()[index]->session().header()),
                        tr("%n connected", nullptr, sharing->present())});
    return all;
}

Sharing* Codes::first() const {
    const QList<Pick> shared = tables();
    return shared.isEmpty() ? nullptr : sharingAt(shared.first().key);
}

bool Codes::share() {
    return std::ranges::all_of(m_gathering.tables(),
                               [](Table* table) { return OpenTables::sharingOf(table)->start(); });
}

void Codes::stop() const {
    for (const Pick& table : tables())
        sharingAt(table.key)->stop();
}

void Codes::printTo(const UserFile& file) const {
    QList<TableLinks> all;
    for (const Pick& table : tables()) {
        sharingAt(table.key)->findAddresses();
        all.append({m_gathering.tables()[table.key]->title(), sharingAt(table.key)->links()});
    }
    const Document sheet{
        .title = tr("Whoever has a code has that role. Cut them out, and hand each to its owner."),
        .parts = {[all](Paper& paper) { printLinks(paper, all); }}};
    m_gathering.shell().jobs()->start(tr("Saving"), tasks::print(sheet, file));
}

} // namespace croupier
