#include "app/quick/drawings.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace croupier {

QImage Drawings::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    QFile file(":/assets/" + id.section(u'/', 1) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer renderer(file.readAll().replace("currentColor", '#' + id.section(u'/', 0, 0).toLatin1()));
    *size = requestedSize.isEmpty() ? renderer.defaultSize() : requestedSize;
    QImage image(*size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return image;
}

} // namespace croupier
