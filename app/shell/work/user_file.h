#pragma once

#include "app/shell/work/work.h"

#include <QCoreApplication>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// A file that the user has named, to be read or written: by its path, or as bytes that the platform moves.
class UserFile {
    Q_GADGET
    QML_VALUE_TYPE(userFile)
    Q_DECLARE_TR_FUNCTIONS(UserFile)

public:
    struct Error {
        // 0 if the file could not be read at all.
        int line = 0;
        QString message;
    };

    UserFile() = default;
    // A local path, or an Android content:// address.
    explicit UserFile(QString path) : m_name(std::move(path)) {}
    explicit UserFile(const QUrl& url);
    explicit UserFile(const NamedBytes& picked) : m_name(picked.name), m_picked(picked) {}
    UserFile(QString name, OutgoingFile::Way way) : m_name(std::move(name)), m_way(way) {}

    [[nodiscard]] const QString& name() const { return m_name; }
    // With the file's name and the line.
    [[nodiscard]] Verdict failure(const Error& error) const;

    // Both refuse the database that is in use, without opening it: that alone would drop SQLite's locks.
    // Reading stops soon after `limit` bytes, so the caller can tell a file that is too large; or at once, if
    // `startsWell` rejects the first piece.
    [[nodiscard]] Result<QByteArray, Error> read(qint64 limit, const QString& databasePath,
                                                 bool (*startsWell)(const QByteArray&) = nullptr) const;
    [[nodiscard]] Verdict write(const QByteArray& bytes, const QString& databasePath) const;

private:
    [[nodiscard]] std::optional<Error> refuseTheDatabase(const QString& databasePath) const;

    QString m_name;
    std::optional<NamedBytes> m_picked;
    std::optional<OutgoingFile::Way> m_way;
};

} // namespace croupier
