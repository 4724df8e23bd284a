#include "app/web/reader.h"

#include "app/web/items.h"
#include "app/web/page.h"

#include <QAccessible>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>
#include <QQuickWindow>

namespace croupier::web {
namespace {

QString idOf(const QQuickItem* item) {
    return QString::number(reinterpret_cast<quintptr>(item));
}

// What QML has attached to it as `Accessible`.
QObject* accessibleOf(const QQuickItem* item) {
    const auto found = std::ranges::find_if(
        item->children(), [](const QObject* child) { return child->inherits("QQuickAccessibleAttached"); });
    return found == item->children().end() ? nullptr : *found;
}

bool isField(const QQuickItem* item) {
    return item->inherits("QQuickTextInput");
}

// Empty for plain text, and null for what is not read.
QString roleOf(const QQuickItem* item, const QObject& accessible) {
    using enum QAccessible::Role;
    static const QHash<int, QString> roles{{StaticText, ""},
                                           {Heading, "heading"},
                                           {Button, "button"},
                                           {ComboBox, "button"},
                                           {PageTab, "radio"},
                                           {RadioButton, "radio"},
                                           {CheckBox, "checkbox"},
                                           {Graphic, "img"},
                                           {Chart, "figure"},
                                           {Dialog, "dialog"},
                                           {Table, "table"},
                                           {Row, "row"},
                                           {ColumnHeader, "columnheader"},
                                           {Cell, "cell"}};
    if (accessible.property("ignored").toBool())
        return {};
    return isField(item)                    ? "textbox"
           : item->inherits("QQuickSlider") ? "slider"
                                            : roles.value(accessible.property("role").toInt());
}

QJsonObject controlOf(const QQuickItem* item, const QObject& accessible, const QString& role) {
    const QRectF box = sceneRect(item);
    const bool pressed = QStringList{"button", "radio", "checkbox"}.contains(role);
    const QString name = accessible.property("name").toString();
    const QString description = accessible.property("description").toString();
    QJsonObject control{{"id", idOf(item)},
                        {"role", role},
                        {"name", name},
                        {"description", role == "cell" || role == "figure" ? QString() : description},
                        {"box", QJsonArray{box.left(), box.top(), box.right(), box.bottom()}},
                        {"focusable", item->isEnabled() && item->activeFocusOnTab()},
                        {"disabled", !item->isEnabled() && (pressed || isField(item))}};
    if (const bool checked = accessible.property("checked").toBool();
        pressed && (checked || role != "button"))
        control.insert("checked", checked);
    if (isField(item))
        control.insert("text", item->property("text").toString());
    if (role == "figure")
        control.insert("text", name + ".\n" + description);
    if (role == "slider")
        control.insert("range",
                       QJsonArray{item->property("from").toDouble(), item->property("value").toDouble(),
                                  item->property("to").toDouble()});
    return control;
}

// In the order of the tree, which is that of Tab.
void collect(const QQuickItem* item, QJsonArray& controls, const QString& said = {}) {
    if (!item->isVisible() || item->opacity() == 0)
        return;
    const QObject* accessible = accessibleOf(item);
    const QString role = accessible ? roleOf(item, *accessible) : QString();
    const QString name = role.isNull() ? QString() : accessible->property("name").toString();
    if (role == "dialog" || role == "table" || role == "row") {
        QJsonArray parts;
        for (const QQuickItem* child : item->childItems())
            collect(child, parts);
        QJsonObject holder = controlOf(item, *accessible, role);
        holder.insert("parts", parts);
        controls.append(holder);
        return;
    }
    // A control's name often has the words that are drawn on it.
    const bool repeats = (role.isEmpty() || role == "heading") && said.contains(name);
    if (!role.isNull() && !repeats)
        controls.append(controlOf(item, *accessible, role));
    for (const QQuickItem* child : item->childItems())
        collect(child, controls, repeats ? said : said + u'\n' + name);
}

void describe(const QQuickWindow& window) {
    QQuickItem* front = window.contentItem();
    forEachItem(window.contentItem(), [&front](QQuickItem* item) {
        if (item->isVisible() && item->inherits("QQuickPopupItem"))
            front = item;
    });
    QJsonArray controls;
    collect(front, controls);
    const QJsonObject screen{
        {"controls", controls}, {"focus", idOf(window.activeFocusItem())}, {"front", idOf(front)}};
    page("reader").call<void>("show", QJsonDocument(screen).toJson(QJsonDocument::Compact).toStdString());
}

void act(QQuickWindow& window, const QString& id, const QString& action) {
    QQuickItem* target = nullptr;
    forEachItem(window.contentItem(), [&](QQuickItem* item) {
        if (item->isVisible() && item->isEnabled() && idOf(item) == id)
            target = item;
    });
    QObject* accessible = target && action == "press" ? accessibleOf(target) : nullptr;
    if (target && (action == "focus" ? target->activeFocusOnTab() : isField(target)))
        target->forceActiveFocus(Qt::TabFocusReason);
    else if (accessible)
        // From within Qt's loop, or a page that it leaves would outlive its table.
        QMetaObject::invokeMethod(accessible, "pressAction", Qt::QueuedConnection);
    window.update();
}

} // namespace

void describeToTheReader(QQuickWindow* window) {
    // With the frame, so that nothing is read out before it is stored.
    QObject::connect(window, &QQuickWindow::frameSwapped, window, [window] {
        if (page("reader")["on"].as<bool>())
            describe(*window);
    });
    page("reader").call<void>("onAction", callback([alive = QPointer(window)](const val& request) {
                                  if (alive)
                                      act(*alive, textOf(request["id"]), textOf(request["action"]));
                              }));
}

} // namespace croupier::web
