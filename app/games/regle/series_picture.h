#pragma once

#include "app/shell/transfers/jobs.h"
#include "app/table/table.h"

#include <QImage>

namespace croupier::regle {

// The series with its rules and winners, as wide as a phone's screen likes it.
QImage pictureOf(const Session& session);

class SeriesPicture : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString fileName(croupier::Table* table);
    Q_INVOKABLE static void save(croupier::Table* table, const croupier::UserFile& file,
                                 croupier::Jobs* jobs);
};

} // namespace croupier::regle
