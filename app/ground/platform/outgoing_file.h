#pragma once

#include <QByteArray>
#include <QString>

namespace croupier {

// A file that the platform has picked, or is to hand over.
struct NamedBytes {
    QString name{};
    QByteArray bytes{};
    // False if the file was too large to hold, or could not be read.
    bool whole = true;
};

struct OutgoingFile {
    enum class Way { Download, ShareSheet };

    Way way = Way::Download;
    NamedBytes file{};
};

} // namespace croupier
