#pragma once

#include "app/cities/board_picture.h"

#include <QQuickPaintedItem>

namespace croupier {

class BoardView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::cities::BoardPicture picture MEMBER m_picture NOTIFY changed)
    // As many columns as rows, so that no square changes side when the board's room does.
    Q_PROPERTY(bool even MEMBER m_even NOTIFY changed)
    // A rectangle for each square.
    Q_PROPERTY(QVariantList cells READ cells NOTIFY cellsChanged)

public:
    explicit BoardView(QQuickItem* parent = nullptr);

    [[nodiscard]] QVariantList cells() const;
    void paint(QPainter* painter) override;

signals:
    void changed();
    void cellsChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    void followScale();

    cities::BoardPicture m_picture;
    bool m_even = false;
    QMetaObject::Connection m_eachFrame;
};

} // namespace croupier
