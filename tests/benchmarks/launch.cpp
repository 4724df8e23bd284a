#include "tests/benchmarks/launch.h"

#include <QFile>
#include <QProcess>
#include <QThread>

namespace croupier::bench {
namespace {

// Qt Quick's own timing log says when a frame is done, so the program needs no hook for this.
Launch launch(const Program& program) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop=true");
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    const double taken = milliseconds([&] {
        process.start(program.path, program.arguments);
        for (QByteArray log; !log.toLower().contains("frame rendered"); log += process.readAll())
            if (!process.waitForReadyRead())
                qFatal("No frame came: %s", log.constData());
    });
    QThread::msleep(150);
    const Launch measured{taken, residentMebibytes(process.processId())};
    process.kill();
    process.waitForFinished();
    return measured;
}

} // namespace

QList<Launch> launches(const QList<Program>& programs) {
    QList<Samples> times(programs.size());
    QList<Samples> memory(programs.size());
    for (int round = 0; round < 11; ++round) {
        for (qsizetype index = 0; index < programs.size(); ++index) {
            const Launch one = launch(programs[index]);
            times[index].push_back(one.milliseconds);
            memory[index].push_back(one.mebibytes);
        }
    }
    QList<Launch> medians;
    for (qsizetype index = 0; index < programs.size(); ++index)
        medians.append({percentile(times[index], 50), percentile(memory[index], 50)});
    return medians;
}

double residentMebibytes(qint64 processId) {
    QFile status(QString("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace croupier::bench
