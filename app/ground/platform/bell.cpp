#include "app/ground/platform/bell.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace croupier {

Bell::~Bell() {
    delete m_sink;
}

void Bell::play(Alert alert) {
    delete std::exchange(m_sink, nullptr);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(bellSampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sound.close();
    m_sound.setData(bellSamples(alert));
    m_sound.open(QIODevice::ReadOnly);
    m_sink = new QAudioSink(device, format, this);
    m_sink->start(&m_sound);
}

} // namespace croupier
