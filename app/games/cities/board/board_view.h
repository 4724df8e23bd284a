#pragma once

#include "app/games/cities/board/board_layout.h"
#include "app/games/cities/board/board_picture.h"

#include <QImage>
#include <QQuickPaintedItem>

namespace croupier {

class BoardView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::cities::BoardPicture picture MEMBER m_picture NOTIFY changed)
    // As many columns as rows, so that no square changes side when the board's room does.
    Q_PROPERTY(bool even MEMBER m_even NOTIFY changed)
    // A square to frame, in place of the one that was landed on; or -1.
    Q_PROPERTY(int lit MEMBER m_lit NOTIFY changed)
    // Leaves out the walker, while something else draws it on its way.
    Q_PROPERTY(bool walking MEMBER m_walking NOTIFY changed)
    // A rectangle for each square, and one for each step of the walker.
    Q_PROPERTY(QVariantList cells READ cells NOTIFY cellsChanged)
    Q_PROPERTY(QVariantList route READ route NOTIFY cellsChanged)

public:
    explicit BoardView(QQuickItem* parent = nullptr);

    [[nodiscard]] QVariantList cells() const;
    [[nodiscard]] QVariantList route() const;
    void paint(QPainter* painter) override;

signals:
    void changed();
    void cellsChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    [[nodiscard]] cities::BoardLayout layout() const;
    void followScale();

    cities::BoardPicture m_picture;
    bool m_even = false;
    int m_lit = -1;
    bool m_walking = false;
    // The ground and the pictures, which take far longer to paint than the pieces; and what they show.
    QImage m_still;
    std::tuple<cities::City, QList<cities::SquarePicture>, QList<QRectF>, QSize> m_stillOf;
    QMetaObject::Connection m_eachFrame;
};

} // namespace croupier
