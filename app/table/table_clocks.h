#pragma once

#include "app/table/open_game.h"

#include <QTimer>

namespace croupier {

// Its text is empty for a clock that is not on the table.
struct ClockFace {
    VIEW_TYPE(ClockFace, clockFace);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(int, seconds);
    VIEW_FIELD(double, fraction);
    VIEW_FIELD(bool, running);
    VIEW_FIELD(bool, fresh);
    VIEW_FIELD(bool, warning);
    VIEW_FIELD(bool, over);
    // It rings at a time of day.
    VIEW_FIELD(bool, bell);
    // The seat or the level that it is timing, if it steps through several.
    VIEW_FIELD(int, step);
};

struct ClockFaces {
    VIEW_TYPE(ClockFaces, clockFaces);
    QMap<QString, ClockFace> byId{};

    [[nodiscard]] Q_INVOKABLE croupier::ClockFace of(const QString& id) const {
        return byId.value(id, {.fresh = true});
    }
};

// Shows an open game's clocks and sounds their alerts. It wakes only when a displayed second changes.
class TableClocks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table provides it")
    Q_PROPERTY(croupier::ClockFaces faces MEMBER m_faces NOTIFY ticked)
    Q_PROPERTY(bool stopped READ stopped NOTIFY ticked)
    Q_PROPERTY(QString reminder READ reminder NOTIFY ticked)

public:
    TableClocks(OpenGame& game, const Platform& platform);

    [[nodiscard]] const ClockFaces& faces() const { return m_faces; }
    [[nodiscard]] bool stopped() const { return m_game.clocks().stopped(); }
    [[nodiscard]] QString reminder() const { return m_game.clocks().reminder(); }

    Q_INVOKABLE void toggle(const QString& id) { change(&Clocks::toggle, id); }
    Q_INVOKABLE void restart(const QString& id) { change(&Clocks::restart, id); }
    Q_INVOKABLE void extend(const QString& id) { change(&Clocks::extend, id); }
    Q_INVOKABLE void pass(const QString& id) { change(&Clocks::pass, id); }
    Q_INVOKABLE void goTo(const QString& id, int step);
    Q_INVOKABLE void resume();

    void refresh();
    void close();

signals:
    void ticked();
    void alerted(croupier::Alert alert);
    void rang();
    void failed(const QString& message);

private:
    void change(void (Clocks::*operation)(const QString&, const Instant&), const QString& id);
    void conclude(const Failure& failure);

    OpenGame& m_game;
    const Platform& m_platform;
    QTimer m_timer;
    // For a game whose only running clock is its playing time, which is not shown.
    QTimer m_dateCheck;
    ClockFaces m_faces;
    bool m_closed = false;
};

} // namespace croupier
