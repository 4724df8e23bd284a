#include "tests/support/screen_state.h"

namespace croupier::testing {
namespace {

bool isInASheet(const QQuickItem* item) {
    return item && (item->inherits("QQuickPopupItem") || isInASheet(item->parentItem()));
}

bool draws(const QQuickItem* item) {
    if (item->inherits("QQuickText"))
        return !item->property("text").toString().isEmpty();
    const bool paints = item->flags().testFlag(QQuickItem::ItemHasContents) && !item->size().isEmpty();
    return (paints || item->inherits("QQuickAbstractButton")) &&
           !item->parentItem()->inherits("QQuickScrollBar");
}

void waitOutThePassing(TestApp& app) {
    app.settle();
    QSet<QObject*> timers;
    forEachVisible(app.window()->contentItem(), [&](QQuickItem* item) {
        for (QObject* child : item->children())
            if (child->inherits("QQmlTimer") && child->property("running").toBool())
                timers.insert(child);
    });
    for (QObject* timer : std::as_const(timers)) {
        timer->setProperty("running", false);
        QMetaObject::invokeMethod(timer, "triggered");
    }
    if (QQuickItem* toast = app.find("toast"))
        toast->setProperty("text", "");
    // A scroll bar takes its room a frame later.
    app.settle();
    app.settle();
}

} // namespace

QString describe(const QQuickItem* item) {
    QRectF box = sceneRect(item);
    for (const QQuickItem* view = item->parentItem(); view; view = view->parentItem())
        if (view->inherits("QQuickFlickable") && !view->inherits("QQuickListView") && !isInASheet(view))
            box.translate(view->property("contentX").toReal(), view->property("contentY").toReal());
    QStringList parts{QString(item->metaObject()->className()).section(u'_', 0, 0), item->objectName()};
    for (const char* property : {"text", "color", "source", "whyNot"})
        parts.append(item->property(property).toString());
    parts << (item->isEnabled() ? "" : "dead") << (item->property("truncated").toBool() ? "cut" : "")
          << (item->inherits("QQuickTextInput") && item->hasActiveFocus() ? "focused" : "")
          << (item->opacity() < 1 ? QString::number(item->opacity()) : "")
          << QString("%1,%2 %3×%4")
                 .arg(qRound(box.x()))
                 .arg(qRound(box.y()))
                 .arg(qRound(box.width()))
                 .arg(qRound(box.height()));
    parts.removeAll("");
    return parts.join(" · ");
}

bool scrolledOutOfItsList(const QQuickItem* item) {
    for (const QQuickItem* view = item->parentItem(); view; view = view->parentItem())
        if (view->inherits("QQuickListView") && !sceneRect(view).contains(sceneRect(item).center()))
            return true;
    return false;
}

QStringList screenState(TestApp& app) {
    waitOutThePassing(app);
    QStringList lines;
    forEachVisible(app.window()->contentItem(), [&](const QQuickItem* item) {
        if (draws(item) && !scrolledOutOfItsList(item))
            lines.append(describe(item));
    });
    lines.sort();
    return lines;
}

QStringList differences(const QStringList& one, const QStringList& other) {
    QStringList lines;
    const auto add = [&](const QString& sign, const QStringList& from, const QStringList& without) {
        QStringList own;
        std::ranges::set_difference(from, without, std::back_inserter(own));
        for (const QString& line : own.mid(0, 5))
            lines.append(sign + line);
    };
    add("< ", one, other);
    add("> ", other, one);
    return lines;
}

} // namespace croupier::testing
