#include "app/ground/quick/drawings.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace croupier {

void paintDrawing(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour) {
    QFile file(":/assets/" + name + ".svg");
    if (file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter, area);
}

QImage Drawings::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    const QString name = id.section(u'/', 1);
    if (!QFile::exists(":/assets/" + name + ".svg"))
        return {};
    *size = requestedSize.expandedTo({1, 1});
    QImage image(*size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintDrawing(painter, image.rect(), name, QColor('#' + id.section(u'/', 0, 0)));
    painter.end();
    return image;
}

} // namespace croupier
