#pragma once

#include "db/database.h"

#include <QObject>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// All that has been begun at one table. It lies beside the log, outside undo.
class Drafts : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table provides it")

public:
    // Without a database, they start empty and are not stored.
    Drafts(Database* database, qint64 game);

    [[nodiscard]] QStringList of(const QString& name) const { return m_all.value(name); }
    void keep(const QString& name, const QStringList& texts);

signals:
    void kept(const QString& name);

private:
    Database* m_database;
    qint64 m_game;
    QHash<QString, QStringList> m_all;
};

// One thing that a screen would otherwise keep to itself: a half-typed word, a count, the step that it is at.
// The screen reads it from here, so it is the same after Back or a restart.
class Draft : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Drafts* among READ among WRITE setAmong NOTIFY changed REQUIRED)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed REQUIRED)
    // What it belongs to, such as a round. One that was made about something else counts as empty.
    Q_PROPERTY(QString about MEMBER m_about NOTIFY aboutChanged)
    Q_PROPERTY(bool held READ held NOTIFY changed)
    // Its value, as whichever of these suits it.
    Q_PROPERTY(QList<QString> texts READ texts WRITE setTexts NOTIFY changed)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    Q_PROPERTY(int number READ number WRITE setNumber NOTIFY changed)
    Q_PROPERTY(bool on READ held WRITE setOn NOTIFY changed)

public:
    explicit Draft(QObject* parent = nullptr);

    [[nodiscard]] Drafts* among() const { return m_drafts; }
    void setAmong(Drafts* drafts);

    [[nodiscard]] bool held() const { return !texts().isEmpty(); }
    [[nodiscard]] QStringList texts() const;
    void setTexts(const QStringList& texts);
    [[nodiscard]] QString text() const { return texts().value(0); }
    void setText(const QString& text) { setTexts({text}); }
    [[nodiscard]] int number() const { return text().toInt(); }
    void setNumber(int number) { number == 0 ? clear() : setText(QString::number(number)); }
    void setOn(bool on) { setNumber(on ? 1 : 0); }
    Q_INVOKABLE void clear() { setTexts({}); }

signals:
    void changed();
    void aboutChanged();

private:
    QPointer<Drafts> m_drafts;
    QString m_name;
    QString m_about;
};

} // namespace croupier
