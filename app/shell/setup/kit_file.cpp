#include "app/shell/setup/kit_file.h"

#include <QJsonDocument>

namespace croupier {
namespace {

constexpr int kitVersion = 1;

} // namespace

QByteArray KitFormat::bytes(const QString& name, QJsonObject contents) const {
    contents.insert("format", id);
    contents.insert("version", kitVersion);
    contents.insert("name", name);
    return QJsonDocument(contents).toJson();
}

Result<QJsonObject, UserFile::Error> KitFormat::read(const UserFile& source,
                                                     const QString& databasePath) const {
    constexpr qint64 mostBytes = 1 << 20;
    const Result<QByteArray, UserFile::Error> text = source.read(mostBytes, databasePath);
    if (!text)
        return text.error();
    if (text->size() > mostBytes)
        return UserFile::Error{0, tooLarge};
    QJsonParseError error{};
    const QJsonObject file = QJsonDocument::fromJson(*text, &error).object();
    if (error.error != QJsonParseError::NoError)
        return UserFile::Error{static_cast<int>(text->left(error.offset).count('\n')) + 1, notJson};
    if (file["format"] != id)
        return UserFile::Error{0, otherFormat};
    if (file["version"].toInt() > kitVersion)
        return UserFile::Error{0, newer};
    return file;
}

QString KitFormat::nameIn(const QJsonObject& file) {
    return file["name"].toString().trimmed().left(limits::textLength / 2);
}

} // namespace croupier
