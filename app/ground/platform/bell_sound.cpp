#include "app/ground/platform/bell_sound.h"

#include <QtMath>

namespace croupier {

QByteArray bellSamples(Alert alert) {
    const bool rings = alert == Alert::TimeUp;
    const double seconds = rings ? 1.6 : 0.25;
    const double pitch = rings ? 880 : 1320;
    QList<qint16> wave(qRound(seconds * bellSampleRate));
    for (qsizetype index = 0; index < wave.size(); ++index) {
        const double time = static_cast<double>(index) / bellSampleRate;
        const double phase = 2 * M_PI * pitch * time;
        // A struck bell: partials that are not harmonics, a sharp attack and a long decay.
        const double tone = std::sin(phase) + (0.5 * std::sin(2.76 * phase)) + (0.2 * std::sin(5.4 * phase));
        const double envelope = std::min(1.0, time * 400) * std::exp(-6 * time / seconds);
        wave[index] = static_cast<qint16>(tone * envelope * (rings ? 17'000 : 9'000));
    }
    return QByteArrayView(reinterpret_cast<const char*>(wave.constData()), wave.size() * 2).toByteArray();
}

} // namespace croupier
