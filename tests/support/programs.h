#pragma once

#include <QProcess>

namespace croupier::testing {

struct Ended {
    // -1 if it crashed or could not start.
    int code = -1;
    QString output;
    QString errors;
};

// In English, with no display unless `offscreen`.
inline void startProgram(QProcess& process, const QString& program, const QStringList& arguments,
                         bool offscreen = false) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    if (offscreen)
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("LANGUAGE", "en");
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
}

inline Ended runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    startProgram(process, program, arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

inline QString playthrough(const QString& file) {
    return CROUPIER_SOURCE_DIR "/tests/playthroughs/" + file;
}

} // namespace croupier::testing
