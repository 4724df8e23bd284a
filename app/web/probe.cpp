// What is on the canvas, for the tests, which have no other way to find a control. It only reads.
#include "app/web/items.h"
#include "app/web/page.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQuickWindow>

#include <emscripten/bind.h>
#include <emscripten/heap.h>

namespace croupier::web {
namespace {

QJsonArray edgesOf(const QRectF& rect) {
    return {rect.left(), rect.top(), rect.right(), rect.bottom()};
}

std::string describeScreen() {
    QJsonArray items;
    const auto* window = qobject_cast<QQuickWindow*>(QGuiApplication::topLevelWindows().value(0));
    const auto describe = [&](QQuickItem* item) {
        const bool sheet = item->inherits("QQuickPopupItem");
        if (item->isVisible() && (sheet || item->inherits("QQuickText") || !item->objectName().isEmpty()))
            items.append(QJsonObject{{"name", item->objectName()},
                                     {"sheet", sheet},
                                     {"text", item->property("text").toString()},
                                     {"live", item->isEnabled()},
                                     {"box", edgesOf(sceneRect(item))},
                                     {"seen", edgesOf(unclippedRect(item))}});
    };
    if (window)
        forEachItem(window->contentItem(), describe);
    return QJsonDocument(items).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

EMSCRIPTEN_BINDINGS(probe) {
    emscripten::function("describeScreen", &describeScreen);
    emscripten::function("heapSize", &emscripten_get_heap_size);
}

} // namespace croupier::web
