#pragma once

#include "app/ground/platform/bell_sound.h"

#include <QBuffer>

class QAudioSink;

namespace croupier {

// Plays the clocks' two sounds. It opens the audio device only when it first has to, and stays silent
// without one.
class Bell : public QObject {
public:
    Bell() = default;
    Q_DISABLE_COPY_MOVE(Bell)
    ~Bell() override;

    void play(Alert alert);

private:
    QBuffer m_sound;
    QAudioSink* m_sink = nullptr;
};

} // namespace croupier
