#include "tests/support/layout_audit.h"

#include <QAccessible>
#include <QJSValue>

namespace croupier::testing {
namespace {

constexpr qreal smallestTarget = 48;
constexpr qreal slack = 1.5;

bool isTarget(const QQuickItem* item) {
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput");
}

QString nameOf(const QQuickItem* item) {
    return item->objectName() + " “" + item->property("text").toString().left(40) + "”";
}

bool fitsIn(const QRectF& inner, const QRectF& outer) {
    return outer.adjusted(-slack, -slack, slack, slack).contains(inner);
}

// Whether the item lies within the window, or within what its scrolling ancestors can bring into view.
bool withinReach(const QQuickItem* item, const QRectF& screen) {
    for (const QQuickItem* view = item->parentItem(); view; view = view->parentItem()) {
        if (!view->inherits("QQuickFlickable"))
            continue;
        const QRectF frame = sceneRect(view);
        const QRectF content(
            frame.x() - view->property("contentX").toReal() + view->property("originX").toReal(),
            frame.y() - view->property("contentY").toReal() + view->property("originY").toReal(),
            std::max(frame.width(), view->property("contentWidth").toReal()),
            std::max(frame.height(), view->property("contentHeight").toReal()));
        return fitsIn(sceneRect(item), content) &&
               frame.height() >= std::min(smallestTarget, sceneRect(item).height()) &&
               withinReach(view, screen);
    }
    return fitsIn(sceneRect(item), screen);
}

QRectF seenPart(const QQuickItem* item) {
    QRectF part = sceneRect(item);
    for (const QQuickItem* ancestor = item->parentItem(); ancestor; ancestor = ancestor->parentItem())
        if (ancestor->clip())
            part &= sceneRect(ancestor);
    return part;
}

// The nearest item that paints a ground for it, unless it scrolls over that.
const QQuickItem* groundOf(const QQuickItem* text) {
    for (const QQuickItem* item = text->parentItem(); item && !item->inherits("QQuickFlickable");
         item = item->parentItem())
        if (item->property("radius").isValid() && item->property("color").value<QColor>().alpha() > 0)
            return item;
    return nullptr;
}

// Without the blank that a line has above and below its letters.
QRectF inkOf(const QQuickItem* text) {
    const qreal blank = text->property("fontInfo").value<QJSValue>().property("pixelSize").toNumber() / 5;
    return text->mapRectToScene(text->boundingRect()).adjusted(0, blank, 0, -blank);
}

QStringList textFaults(QQuickItem* text) {
    QStringList faults;
    if (text->property("textFormat").toInt() != Qt::PlainText)
        faults.append("reads markup");
    if (text->property("truncated").toBool() && !text->property("mayElide").toBool())
        faults.append("is cut");
    if (text->property("contentWidth").toReal() > text->width() + slack || text->width() < 1)
        faults.append("is wider than its room");
    if (inkOf(text).height() > text->height() + slack)
        faults.append("is taller than its room");
    if (const QQuickItem* ground = groundOf(text); ground && !fitsIn(inkOf(text), sceneRect(ground)))
        faults.append("leaves its background");
    for (const QQuickItem* owner = text->parentItem(); owner; owner = owner->parentItem())
        if (isTarget(owner) && !fitsIn(sceneRect(text), sceneRect(owner)))
            faults.append("spills out of " + nameOf(owner));
    return faults;
}

QStringList targetFaults(QQuickItem* target, const QList<QQuickItem*>& others) {
    QStringList faults;
    if (std::min(target->width(), target->height()) < smallestTarget - 0.5)
        faults.append(QString("is only %1×%2").arg(target->width()).arg(target->height()));
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(target);
    if (!accessible || accessible->text(QAccessible::Name).isEmpty())
        faults.append("has no accessible name");
    for (const QQuickItem* other : others) {
        const QRectF common = seenPart(target) & seenPart(other);
        if (common.width() > slack && common.height() > slack && !other->isAncestorOf(target))
            faults.append("overlaps " + nameOf(other));
    }
    return faults;
}

} // namespace

QStringList layoutFaults(TestApp& app) {
    app.settle();
    const QRectF screen(0, 0, app.window()->width(),
                        app.window()->height() - app.platform().keyboardHeight());
    QStringList faults;
    QList<QQuickItem*> targets;
    forEachVisible(app.front(), [&](QQuickItem* item) {
        if (item->inherits("QQuickFlickable") && !item->property("rebound").value<QObject*>())
            faults.append(nameOf(item) + " is neither a ScrollArea nor a ScrollList");
        const bool isText = item->inherits("QQuickText") && !item->property("text").toString().isEmpty();
        if (!isText && !isTarget(item))
            return;
        QStringList own = isText ? textFaults(item) : targetFaults(item, targets);
        if (!isText)
            targets.append(item);
        if (!withinReach(item, screen))
            own.append("is out of reach");
        if (!own.isEmpty())
            faults.append(nameOf(item) + u' ' + own.join(", "));
    });
    return faults;
}

} // namespace croupier::testing
