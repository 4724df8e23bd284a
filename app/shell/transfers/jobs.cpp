#include "app/shell/transfers/jobs.h"

namespace croupier {

Jobs::Jobs(QString databasePath, Platform& platform)
    : m_databasePath(std::move(databasePath)), m_platform(platform), m_background(platform.background()) {
    connect(&platform, &Platform::filesDropped, this, [this](const QList<NamedBytes>& dropped) {
        start(tasks::Tr::tr("Importing"),
              tasks::importFiles(QList<UserFile>(dropped.begin(), dropped.end())));
    });
}

void Jobs::start(const QString& activity, const Work::Step& first) {
    m_waiting.append(activity);
    emit progressed();
    const auto work = std::make_shared<Work>(m_databasePath, m_platform.now(), first);
    m_background->run([this, work, percent = 0]() mutable {
        const bool cancelled = m_cancelled.exchange(false);
        if (cancelled || !work->advance()) {
            work->stop();
            Verdict verdict = work->verdict();
            if (cancelled)
                verdict.done.append(tasks::Tr::tr("Cancelled"));
            QMetaObject::invokeMethod(this, [this, verdict] { finish(verdict); });
            return false;
        }
        if (const int before = std::exchange(percent, qRound(100 * work->fraction())); before != percent)
            QMetaObject::invokeMethod(this, [this, fraction = work->fraction()] {
                m_fraction = fraction;
                emit progressed();
            });
        return true;
    });
}

void Jobs::finish(Verdict verdict) {
    for (const OutgoingFile& file : std::as_const(verdict.files))
        if (const std::optional<QString> failure = m_platform.handOver(file))
            verdict.failed.append(*failure);
    m_waiting.removeFirst();
    m_fraction = 0;
    // A tap that came too late is not meant for the next piece of work.
    m_cancelled = false;
    if (!verdict.done.isEmpty() || !verdict.failed.isEmpty())
        m_undelete = verdict.undelete;
    if (verdict.lists.size() > 1)
        verdict.failed.append(
            tasks::Tr::tr("Lists of names are looked at one by one. Import the others again."));
    if (!verdict.lists.isEmpty())
        emit listArrived(UserFile(verdict.lists.first()));
    emit finished(verdict.done, verdict.failed);
    emit progressed();
}

void Jobs::importFiles(const QVariantList& files) {
    QList<UserFile> sources;
    for (const QVariant& file : files)
        sources.append(file.value<UserFile>());
    start(tasks::Tr::tr("Importing"), tasks::importFiles(sources));
}

void Jobs::backUp(const UserFile& file) {
    start(tasks::Tr::tr("Backing up"), tasks::backUp(file));
}

void Jobs::undelete() {
    if (m_undelete)
        start(tasks::Tr::tr("Restoring"), std::exchange(m_undelete, {}));
}

QString Jobs::backupName() const {
    return m_platform.today() + ".croupier-backup";
}

} // namespace croupier
