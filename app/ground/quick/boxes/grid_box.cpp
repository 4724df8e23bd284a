#include "app/ground/quick/boxes/grid_box.h"

#include <QQmlInfo>

#include <cmath>

namespace croupier {
namespace {

// Wrapped text changes its height once it has a width, so a box takes a few passes to settle.
constexpr int mostPasses = 12;
constexpr Extent unbounded{0, 0, 1e9};

GridBox* boxHolding(const QObject* item) {
    const auto* held = qobject_cast<const QQuickItem*>(item);
    return held ? qobject_cast<GridBox*>(held->parentItem()) : nullptr;
}

// Negative parts of `asked` fall back on the item's own.
Extent extentOf(const Extent& asked, Extent own, qreal implicit, bool fills) {
    qreal preferred = asked.preferred >= 0 ? asked.preferred : std::ceil(implicit);
    if (asked.max >= 0)
        preferred = std::min(preferred, asked.max);
    preferred = std::max(preferred, asked.min);
    if (!fills)
        return {preferred, preferred, preferred};
    return {asked.min >= 0 ? asked.min : std::min(own.min, preferred), preferred,
            std::max(preferred, asked.max >= 0 ? asked.max : own.max)};
}

Extent padded(const Extent& extent, qreal margins, qreal parts = 1) {
    return {(extent.min + margins) / parts, (extent.preferred + margins) / parts,
            (extent.max + margins) / parts};
}

// Where each track starts, and where one more would.
QList<qreal> starts(const QList<Extent>& tracks, qreal room, qreal spacing) {
    QList<qreal> edges{0};
    for (const qreal size : share(tracks, room - (spacing * static_cast<qreal>(tracks.size() - 1))))
        edges.append(edges.last() + size + spacing);
    return edges;
}

// The start and the size of an item in its cell, on whole pixels. `towardsTheEnd` is from 0 to 1.
std::pair<qreal, qreal> place(qreal start, qreal end, const Extent& extent, qreal towardsTheEnd) {
    const qreal room = std::round(end) - std::round(start);
    const qreal size = std::max(extent.min, std::min(room, extent.max));
    return {std::round(start) + std::round(std::max(0.0, room - size) * towardsTheEnd), size};
}

qreal pull(int alignment, Qt::AlignmentFlag start, Qt::AlignmentFlag middle, Qt::AlignmentFlag end,
           qreal otherwise) {
    if ((alignment & (start | middle | end).toInt()) == 0)
        return otherwise;
    if ((alignment & middle) != 0)
        return 0.5;
    return (alignment & end) != 0 ? 1 : 0;
}

} // namespace

BoxHints::BoxHints(QObject* item)
    : QObject(item), fillWidth(qobject_cast<GridBox*>(item)), fillHeight(fillWidth) {
    connect(this, &BoxHints::changed, this, [item] {
        if (GridBox* box = boxHolding(item))
            box->invalidate();
    });
}

GridBox::GridBox(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &GridBox::changed, this, &GridBox::invalidate);
}

void GridBox::invalidate() {
    m_measured = m_arranged = false;
    if (GridBox* holder = boxHolding(this))
        holder->invalidate();
    else if (!m_polishing)
        polish();
}

void GridBox::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemChildAddedChange) {
        // Its children still signal while it is being destroyed, when it is no longer a box.
        const auto childChanged = [self = static_cast<QQuickItem*>(this)] {
            if (auto* box = dynamic_cast<GridBox*>(self))
                box->invalidate();
        };
        for (const auto signal : {&QQuickItem::implicitWidthChanged, &QQuickItem::implicitHeightChanged,
                                  &QQuickItem::visibleChanged})
            connect(data.item, signal, this, childChanged);
    } else if (change == ItemChildRemovedChange) {
        data.item->disconnect(this);
    }
    if (change == ItemChildAddedChange || change == ItemChildRemovedChange || change == ItemVisibleHasChanged)
        invalidate();
    QQuickItem::itemChange(change, data);
}

void GridBox::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() == before.size())
        return;
    m_arranged = false;
    if (!m_polishing && !boxHolding(this))
        polish();
}

// The outermost box settles all those nested in it.
void GridBox::updatePolish() {
    if (boxHolding(this) || !isVisible())
        return;
    m_polishing = true;
    for (int pass = 0; !m_measured || !m_arranged; ++pass) {
        if (pass == mostPasses) {
            qmlWarning(this) << "This box does not settle";
            break;
        }
        measure();
        arrange();
    }
    m_polishing = false;
}

void GridBox::measure() {
    if (m_measured)
        return;
    // Inner boxes first: their new implicit sizes invalidate this one.
    for (QQuickItem* child : childItems())
        if (auto* inner = qobject_cast<GridBox*>(child); inner && inner->isVisible())
            inner->measure();
    m_measured = true;
    // Its holder may have arranged it since it changed, with the cells that it had before.
    m_arranged = false;
    m_cells.clear();
    m_widths.clear();
    m_heights.clear();
    qsizetype row = 0;
    qsizetype column = 0;
    for (QQuickItem* child : childItems()) {
        if (!child->isVisible() || child->inherits("QQuickRepeater"))
            continue;
        addCell(child, row, column);
        column += m_cells.last().span;
        if (m_columns > 0 && column >= m_columns) {
            column = 0;
            ++row;
        }
    }
    setImplicitSize(total(m_widths, m_columnSpacing).preferred, total(m_heights, m_rowSpacing).preferred);
}

void GridBox::addCell(QQuickItem* item, qsizetype row, qsizetype column) {
    const auto* hints = qobject_cast<BoxHints*>(qmlAttachedPropertiesObject<BoxHints>(item));
    const auto* inner = qobject_cast<GridBox*>(item);
    const Cell cell{item,
                    hints,
                    row,
                    column,
                    m_columns > 0 ? std::clamp<qsizetype>(hints->columnSpan, 1, m_columns - column) : 1,
                    extentOf({hints->minimumWidth, hints->preferredWidth, hints->maximumWidth},
                             inner ? total(inner->m_widths, inner->m_columnSpacing) : unbounded,
                             hints->preferredWidth < 0 ? item->implicitWidth() : 0, hints->fillWidth),
                    extentOf({hints->minimumHeight, hints->preferredHeight, hints->maximumHeight},
                             inner ? total(inner->m_heights, inner->m_rowSpacing) : unbounded,
                             hints->preferredHeight < 0 ? item->implicitHeight() : 0, hints->fillHeight)};
    m_widths.resize(std::max(m_widths.size(), column + cell.span));
    m_heights.resize(row + 1);
    const auto parts = static_cast<qreal>(cell.span);
    for (qsizetype part = 0; part < cell.span; ++part)
        m_widths[column + part].widenTo(
            padded(cell.width, (2 * hints->margins) - (m_columnSpacing * (parts - 1)), parts));
    m_heights[row].widenTo(
        padded(cell.height, (2 * hints->margins) + hints->topMargin + hints->bottomMargin));
    m_cells.append(cell);
}

void GridBox::arrange() {
    if (std::exchange(m_arranged, true))
        return;
    const QList<qreal> lefts = starts(m_widths, width(), m_columnSpacing);
    const QList<qreal> tops = starts(m_heights, height(), m_rowSpacing);
    for (const Cell& cell : QList<Cell>(m_cells)) {
        if (!cell.item)
            continue;
        const BoxHints& hints = *cell.hints;
        const auto [x, width] =
            place(lefts[cell.column] + hints.margins,
                  lefts[cell.column + cell.span] - m_columnSpacing - hints.margins, cell.width,
                  pull(hints.alignment, Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, 0));
        const auto [y, height] =
            place(tops[cell.row] + hints.margins + hints.topMargin,
                  tops[cell.row + 1] - m_rowSpacing - hints.margins - hints.bottomMargin, cell.height,
                  pull(hints.alignment, Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom, 0.5));
        cell.item->setPosition({x, y});
        cell.item->setSize({width, height});
        if (auto* inner = qobject_cast<GridBox*>(cell.item))
            inner->arrange();
    }
}

} // namespace croupier
