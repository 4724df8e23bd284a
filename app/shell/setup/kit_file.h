#pragma once

#include "app/shell/work/user_file.h"

#include <QJsonObject>

namespace croupier {

// The file of a named set of options, with the game's own words for what may be wrong with one.
struct KitFormat {
    QString id;
    QString tooLarge;
    QString notJson;
    QString otherFormat;
    QString newer;

    [[nodiscard]] QByteArray bytes(const QString& name, QJsonObject contents) const;
    [[nodiscard]] Result<QJsonObject, UserFile::Error> read(const UserFile& source,
                                                            const QString& databasePath) const;
    static QString nameIn(const QJsonObject& file);
};

} // namespace croupier
