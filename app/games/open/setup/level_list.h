#pragma once

#include "app/games/open/setup/templates.h"

namespace croupier::open {

struct LevelView {
    VIEW_TYPE(LevelView, levelView);
    VIEW_FIELD(QString, label);
    VIEW_FIELD(double, minutes);
};

// The levels of the table that is being set up, such as a tournament's blinds.
class LevelList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::NewGame* newGame MEMBER m_newGame NOTIFY changed)
    Q_PROPERTY(QList<croupier::open::LevelView> levels MEMBER m_levels NOTIFY changed)
    Q_PROPERTY(bool full READ full NOTIFY changed)
    // 0 unless they all last as long.
    Q_PROPERTY(double minutes READ minutes NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] bool full() const { return m_levels.size() == maxLevels; }
    [[nodiscard]] double minutes() const;

    Q_INVOKABLE void load();
    // After the last, its blinds are twice as large.
    Q_INVOKABLE void addAfter(int level);
    Q_INVOKABLE void remove(int level);
    Q_INVOKABLE void setLabel(int level, const QString& label);
    // Of every level, for -1.
    Q_INVOKABLE void setMinutes(int level, double minutes);

signals:
    void changed();

private:
    void publish();

    NewGame* m_newGame = nullptr;
    QList<LevelView> m_levels;
};

} // namespace croupier::open
