#pragma once

#include <QObject>
#include <QtQml/qqml.h>

namespace croupier {

// What an item asks of the box that holds it, as `Box.fillWidth` and so on. A negative size is unset.
class BoxHints : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Box)
    QML_UNCREATABLE("It only provides attached properties")
    QML_ATTACHED(croupier::BoxHints)
    Q_PROPERTY(bool fillWidth MEMBER fillWidth NOTIFY changed)
    Q_PROPERTY(bool fillHeight MEMBER fillHeight NOTIFY changed)
    Q_PROPERTY(qreal minimumWidth MEMBER minimumWidth NOTIFY changed)
    Q_PROPERTY(qreal minimumHeight MEMBER minimumHeight NOTIFY changed)
    Q_PROPERTY(qreal preferredWidth MEMBER preferredWidth NOTIFY changed)
    Q_PROPERTY(qreal preferredHeight MEMBER preferredHeight NOTIFY changed)
    Q_PROPERTY(qreal maximumWidth MEMBER maximumWidth NOTIFY changed)
    Q_PROPERTY(qreal maximumHeight MEMBER maximumHeight NOTIFY changed)
    Q_PROPERTY(qreal margins MEMBER margins NOTIFY changed)
    Q_PROPERTY(qreal topMargin MEMBER topMargin NOTIFY changed)
    Q_PROPERTY(qreal bottomMargin MEMBER bottomMargin NOTIFY changed)
    Q_PROPERTY(int alignment MEMBER alignment NOTIFY changed)
    Q_PROPERTY(int columnSpan MEMBER columnSpan NOTIFY changed)

public:
    explicit BoxHints(QObject* item);
    static BoxHints* qmlAttachedProperties(QObject* item) { return new BoxHints(item); }

    // A box fills its cell unless told not to; any other item keeps its preferred size.
    bool fillWidth;
    bool fillHeight;
    qreal minimumWidth = -1;
    qreal minimumHeight = -1;
    qreal preferredWidth = -1;
    qreal preferredHeight = -1;
    qreal maximumWidth = -1;
    qreal maximumHeight = -1;
    qreal margins = 0;
    qreal topMargin = 0;
    qreal bottomMargin = 0;
    int alignment = 0;
    int columnSpan = 1;

signals:
    void changed();
};

} // namespace croupier
