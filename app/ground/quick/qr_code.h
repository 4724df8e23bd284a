#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace croupier {

// A pixel for each module, with the quiet zone. Null if the text is too long for a code.
QImage qrModules(const QString& text);

// Black on white, with its quiet zone, in any theme.
class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    // False if the text is too long for a code.
    Q_PROPERTY(bool valid READ valid NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] QString text() const { return m_text; }
    void setText(const QString& text);
    [[nodiscard]] bool valid() const { return !m_modules.isNull(); }
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString m_text;
    QImage m_modules;
};

} // namespace croupier
