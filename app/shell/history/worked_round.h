#pragma once

#include "app/shell/shell.h"

namespace croupier {

// A game's example, step by step, on a table that is never stored.
class WorkedRound : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Table* table MEMBER m_table NOTIFY moved)
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY moved)
    Q_PROPERTY(int steps READ steps NOTIFY moved)
    Q_PROPERTY(QString text READ text NOTIFY moved)
    Q_PROPERTY(QString picture READ picture NOTIFY moved)
    Q_PROPERTY(QUrl pictures MEMBER m_pictures NOTIFY moved)
    Q_PROPERTY(QString control READ control NOTIFY moved)

public:
    using QObject::QObject;

    Q_INVOKABLE void open(croupier::Shell* shell, const QString& game);
    [[nodiscard]] int step() const { return m_step; }
    // Past the last, it starts again.
    void setStep(int step);
    [[nodiscard]] int steps() const { return static_cast<int>(m_steps.size()); }
    [[nodiscard]] QString text() const { return m_steps.value(m_step).text; }
    [[nodiscard]] QString picture() const { return m_steps.value(m_step).picture; }
    [[nodiscard]] QString control() const { return m_steps.value(m_step).control; }

signals:
    void moved();

private:
    QList<Example::Step> m_steps;
    QUrl m_pictures;
    Table* m_table = nullptr;
    int m_step = 0;
};

} // namespace croupier
