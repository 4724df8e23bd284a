#include "app/ground/quick/qr_code.h"

#include <QPainter>

#include <qrcodegen.hpp>

namespace croupier {

QImage qrModules(const QString& text) {
    constexpr int quietZone = 4;
    constexpr int capacity = 2953;
    if (const QByteArray bytes = text.toUtf8(); !bytes.isEmpty() && bytes.size() <= capacity) {
        const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::LOW);
        QImage image(QSize(1, 1) * (code.getSize() + (2 * quietZone)), QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixelColor(x, y,
                                    code.getModule(x - quietZone, y - quietZone) ? Qt::black : Qt::white);
        return image;
    }
    return {};
}

void QrCode::setText(const QString& text) {
    m_text = text;
    m_modules = qrModules(text);
    update();
    emit changed();
}

void QrCode::paint(QPainter* painter) {
    if (!valid())
        return;
    // Whole pixels to a module, so that a camera sees them all alike.
    const qreal ratio = painter->device()->devicePixelRatio();
    const qreal side = std::max(1.0, std::floor(std::min(width(), height()) * ratio / m_modules.width())) *
                       m_modules.width() / ratio;
    painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter->drawImage(
        QRectF(std::floor((width() - side) / 2), std::floor((height() - side) / 2), side, side), m_modules);
}

} // namespace croupier
