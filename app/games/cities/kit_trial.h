#pragma once

#include "app/games/cities/kit_editor.h"
#include "app/shell/work/slices.h"
#include "core/cities/balance.h"

namespace croupier::cities {

struct Goal {
    VIEW_TYPE(Goal, goal);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(QString, figure);
    VIEW_FIELD(bool, met);
};

// What a lesson asks of a kit, and how that one did.
QList<Goal> goalsOf(const Balance& balance);
// How they were measured, and what Equaland left unspent.
QString methodOf(const Balance& balance);

// Plays the editor's kit again whenever it changes.
class KitTrial : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::KitEditor* editor READ editor WRITE attach NOTIFY changed)
    // Empty for a kit without a board.
    Q_PROPERTY(QList<croupier::cities::Goal> goals MEMBER m_goals NOTIFY changed)
    Q_PROPERTY(QString method MEMBER m_method NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] KitEditor* editor() const { return m_editor; }
    void attach(KitEditor* editor);

signals:
    void changed();

private:
    void play();

    QPointer<KitEditor> m_editor;
    Slices m_slices;
    QList<Goal> m_goals;
    QString m_method;
};

} // namespace croupier::cities
