#pragma once

#include "app/games/cities/board/board_layout.h"
#include "app/games/cities/board/board_picture.h"
#include "app/games/cities/board/brushes.h"

#include <QQuickItem>

namespace croupier {

// Each piece has a texture of its own, so that a roll paints and uploads only the few that it changes.
class BoardView : public QQuickItem {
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
    Q_PROPERTY(QVariantList route READ route NOTIFY routeChanged)

public:
    explicit BoardView(QQuickItem* parent = nullptr);

    [[nodiscard]] QVariantList cells() const { return m_cells; }
    [[nodiscard]] QVariantList route() const;
    // In pixels.
    [[nodiscard]] QSize paintedSize() const { return m_shown.value(0).pixels.size(); }

signals:
    void changed();
    void cellsChanged();
    void routeChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    struct Shown {
        QRect pixels{};
        QVariantList look{};
        QSGNode* node = nullptr;
    };

    [[nodiscard]] cities::BoardLayout layout() const;
    [[nodiscard]] QList<cities::Piece> pieces() const;
    void refresh();
    void followScale();

    cities::BoardPicture m_picture;
    bool m_even = false;
    int m_lit = -1;
    bool m_walking = false;
    QVariantList m_cells;
    // Pixels to a point, as it is seen.
    qreal m_scale = 1;
    QList<Shown> m_shown;
    QMetaObject::Connection m_eachFrame;
};

} // namespace croupier
