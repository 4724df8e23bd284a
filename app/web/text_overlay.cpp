#include "app/web/text_overlay.h"

#include "app/web/items.h"
#include "app/web/page.h"

#include <QFile>
#include <QGuiApplication>
#include <QQuickWindow>

namespace croupier::web {
namespace {

val toJs(const QRectF& rect) {
    return val::array(std::vector{rect.left(), rect.top(), rect.right(), rect.bottom()});
}

} // namespace

TextOverlay::TextOverlay() {
    connect(qGuiApp, &QGuiApplication::focusObjectChanged, this, &TextOverlay::cover);
    page("editor").call<void>("onEdit", callback([this](const val& text) { type(textOf(text)); }));
    if (QFile typeface(":/assets/fonts/Lato-Regular.ttf"); typeface.open(QIODevice::ReadOnly))
        page("editor").call<void>("useTypeface", web::toJs(typeface.readAll()));
}

void TextOverlay::cover(QObject* focused) {
    if (m_field && focused == m_field)
        return;
    if (m_field) {
        m_field->disconnect(this);
        m_field->setProperty("overlaid", false);
    }
    m_field =
        focused && focused->property("overlaid").isValid() ? qobject_cast<QQuickItem*>(focused) : nullptr;
    if (!m_field) {
        page("editor").call<void>("end");
        return;
    }
    m_ink = m_field->property("color").value<QColor>().name();
    m_field->setProperty("overlaid", true);
    connect(m_field, SIGNAL(textChanged()), this, SLOT(copyText()));
    connect(m_field->window(), &QQuickWindow::afterAnimating, this, &TextOverlay::place,
            Qt::UniqueConnection);
    place();
    const auto hints = Qt::InputMethodHints::fromInt(m_field->inputMethodQuery(Qt::ImHints).toInt());
    page("editor").call<void>("begin", web::toJs(m_field->property("text").toString()),
                              !hints.testFlag(Qt::ImhNoPredictiveText),
                              !hints.testFlag(Qt::ImhNoAutoUppercase));
}

void TextOverlay::place() {
    if (!m_field)
        return;
    m_field->setProperty("cursorVisible", false);
    const auto padding = [this](const char* side) { return m_field->property(side).toReal(); };
    // The field's own button stays uncovered.
    const QRectF box = sceneRect(m_field).adjusted(0, 0, -padding("rightPadding"), 0);
    val look = val::object();
    look.set("box", toJs(box));
    look.set("text",
             toJs(box.adjusted(padding("leftPadding"), padding("topPadding"), 0, -padding("bottomPadding"))));
    look.set("seen", toJs(box & unclippedRect(m_field)));
    look.set("size", m_field->property("font").value<QFont>().pixelSize());
    look.set("ink", web::toJs(m_ink));
    look.set("label", web::toJs(m_field->property("label").toString()));
    page("editor").call<void>("place", look);
}

void TextOverlay::copyText() {
    if (!m_typing)
        page("editor").call<void>("setText", web::toJs(m_field->property("text").toString()));
}

// As a keyboard would, so that the field counts it as the user's edit.
void TextOverlay::type(const QString& text) {
    if (!m_field)
        return;
    const auto length = static_cast<int>(m_field->property("text").toString().size());
    m_field->setProperty("cursorPosition", 0);
    QInputMethodEvent replacement;
    replacement.setCommitString(text, 0, length);
    m_typing = true;
    QCoreApplication::sendEvent(m_field, &replacement);
    m_typing = false;
    if (m_field)
        copyText();
}

} // namespace croupier::web
