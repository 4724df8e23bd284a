#pragma once

#include "app/ground/platform/platform.h"
#include "app/shell/transfers/importing.h"

#include <atomic>

namespace croupier {

// Runs long work one piece at a time, in the background, so that a clock never freezes.
class Jobs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    // What is being done; empty when nothing is.
    Q_PROPERTY(QString activity READ activity NOTIFY progressed)
    Q_PROPERTY(bool idle READ idle NOTIFY progressed)
    Q_PROPERTY(bool mayUndelete READ mayUndelete NOTIFY progressed)
    Q_PROPERTY(qreal fraction MEMBER m_fraction NOTIFY progressed)

public:
    Jobs(QString databasePath, Platform& platform);

    // Without an activity, only a failure is heard of.
    void start(const QString& activity, const Work::Step& first);
    [[nodiscard]] QString activity() const { return m_waiting.value(0); }
    [[nodiscard]] bool idle() const { return m_waiting.isEmpty(); }
    [[nodiscard]] bool mayUndelete() const { return bool(m_undelete); }

    // Of the work in hand. What it has done stays done.
    Q_INVOKABLE void cancel() { m_cancelled = true; }

    // A list of UserFile.
    Q_INVOKABLE void importFiles(const QVariantList& files);
    Q_INVOKABLE void backUp(const croupier::UserFile& file);
    // Of the backup that was restored last.
    Q_INVOKABLE void undelete();
    // A name for a backup made now.
    [[nodiscard]] Q_INVOKABLE QString backupName() const;

signals:
    void progressed();
    // The stored games may have changed.
    void finished(const QStringList& done, const QStringList& failed);
    void listArrived(const croupier::UserFile& file);

private:
    void finish(Verdict verdict);

    QString m_databasePath;
    Platform& m_platform;
    QStringList m_waiting;
    Work::Step m_undelete;
    qreal m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
    // Last, so that its destructor waits for the work while the rest is still there.
    std::unique_ptr<Background> m_background;
};

} // namespace croupier
