#include "tests/benchmarks/launch.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

namespace croupier::bench {
namespace {

// Qt Quick's own timing log says when a frame is done, so the program needs no hook for this.
constexpr auto frameDone = "frame rendered";

void startUntilFirstFrame(QProcess& process, const Program& program) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop=true");
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    process.start(program.path, program.arguments);
    // Its first line is of a frame with nothing in it, which takes no time.
    const QRegularExpression drawn(frameDone + QString(".* in [1-9]"),
                                   QRegularExpression::CaseInsensitiveOption);
    for (QByteArray log; !QString(log).contains(drawn); log += process.readAll())
        if (!process.waitForReadyRead())
            qFatal("No frame came: %s", log.constData());
}

Launch launch(const Program& program) {
    QProcess process;
    const double taken = milliseconds([&] { startUntilFirstFrame(process, program); });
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

double idleFrames(const Program& program, int seconds) {
    QProcess process;
    startUntilFirstFrame(process, program);
    process.waitForFinished(1'500);
    process.readAll();
    process.waitForFinished(seconds * 1000);
    process.kill();
    process.waitForFinished();
    return static_cast<double>(process.readAll().toLower().count(frameDone));
}

double residentMebibytes(qint64 processId) {
    QFile status(QString("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace croupier::bench
