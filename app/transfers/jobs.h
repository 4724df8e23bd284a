#pragma once

#include "app/platform/platform.h"
#include "app/transfers/tasks.h"

#include <QThreadPool>
#include <QUrl>

namespace croupier {

// Runs long work one piece at a time, on another thread and another connection, so that a clock never
// freezes.
class Jobs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    // What is being done; empty when nothing is.
    Q_PROPERTY(QString activity READ activity NOTIFY progressed)
    Q_PROPERTY(qreal fraction MEMBER m_fraction NOTIFY progressed)

public:
    using Task = std::function<tasks::Verdict(const tasks::Context&)>;

    Jobs(QString databasePath, const Platform& platform);

    // Without an activity, only a failure is heard of.
    void start(const QString& activity, const Task& task);
    [[nodiscard]] QString activity() const { return m_waiting.value(0); }
    [[nodiscard]] bool idle() const { return m_waiting.isEmpty(); }

    Q_INVOKABLE void importFiles(const QList<QUrl>& files);
    Q_INVOKABLE void backUp(const QUrl& file);
    Q_INVOKABLE void restore(const QUrl& file);
    // A name for a backup made now.
    [[nodiscard]] Q_INVOKABLE QString backupName() const;

signals:
    void progressed();
    // The stored games may have changed.
    void finished(const QStringList& done, const QStringList& failed);

private:
    QString m_databasePath;
    const Platform& m_platform;
    QStringList m_waiting;
    qreal m_fraction = 0;
    // Last, so that its destructor waits for the work while the rest is still there.
    QThreadPool m_worker;
};

// What QFile opens: a local path, or an Android content:// address.
QString pathOf(const QUrl& url);

} // namespace croupier
