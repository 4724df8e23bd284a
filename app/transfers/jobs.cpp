#include "app/transfers/jobs.h"

#include "app/wording/refusals.h"

namespace croupier {

QString pathOf(const QUrl& url) {
    return url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded);
}

Jobs::Jobs(QString databasePath, const Platform& platform)
    : m_databasePath(std::move(databasePath)), m_platform(platform) {
    m_worker.setMaxThreadCount(1);
}

void Jobs::start(const QString& activity, const Task& task) {
    m_waiting.append(activity);
    emit progressed();
    m_worker.start([this, task, now = m_platform.now()] {
        qint64 percent = 0;
        const Progress progress = [&](qint64 done, qint64 total) {
            if (const qint64 before = std::exchange(percent, 100 * done / total); before != percent)
                QMetaObject::invokeMethod(this, [this, percent] {
                    m_fraction = static_cast<qreal>(percent) / 100;
                    emit progressed();
                });
        };
        tasks::Verdict verdict;
        try {
            Database database(m_databasePath, Database::patient);
            GameStore store(database, findRules);
            verdict = task({store, now, progress});
        } catch (const StorageError& error) {
            verdict.failed.append(wording::storageError(error));
        }
        QMetaObject::invokeMethod(this, [this, verdict] {
            m_waiting.removeFirst();
            m_fraction = 0;
            emit progressed();
            emit finished(verdict.done, verdict.failed);
        });
    });
}

void Jobs::importFiles(const QList<QUrl>& files) {
    QStringList paths;
    std::transform(files.begin(), files.end(), std::back_inserter(paths), pathOf);
    start(tasks::Tr::tr("Importing"),
          [paths](const tasks::Context& context) { return tasks::importFiles(context, paths); });
}

void Jobs::backUp(const QUrl& file) {
    start(tasks::Tr::tr("Backing up"),
          [file](const tasks::Context& context) { return tasks::backUp(context, pathOf(file)); });
}

void Jobs::restore(const QUrl& file) {
    start(tasks::Tr::tr("Restoring"),
          [file](const tasks::Context& context) { return tasks::restore(context, pathOf(file)); });
}

QString Jobs::backupName() const {
    return m_platform.localTime().date().toString(Qt::ISODate) + ".croupier-backup";
}

} // namespace croupier
