#include "app/cities/kit.h"

#include "app/cities/wording.h"
#include "app/game/refusals.h"

#include <QJsonDocument>

namespace croupier::cities {
namespace {

constexpr auto kitFormat = "croupier-kit";
constexpr int kitVersion = 1;

QJsonObject kitPartOf(const QJsonObject& options) {
    QJsonObject part;
    for (const QString& key : kitKeys())
        part.insert(key, options[key]);
    return part;
}

} // namespace

const QStringList& kitKeys() {
    static const QStringList keys{"city_funds", "salaries", "taxes", "policies", "track", "track_b"};
    return keys;
}

Result<Opening> openWith(const QJsonObject& kit) {
    const QJsonObject anybody = json::Object<Newcomer>::write({"?"});
    return rules().open({{"players", QJsonArray{anybody, anybody}}, {"options", kitPartOf(kit)}});
}

Result<QJsonObject> checkedKit(const QJsonObject& kit) {
    const Result<Opening> opening = openWith(kit);
    if (!opening)
        return opening.error();
    return kitPartOf(opening->setup["options"].toObject());
}

QByteArray kitFile(const NamedKit& kit) {
    QJsonObject file = kit.kit;
    file.insert("format", kitFormat);
    file.insert("version", kitVersion);
    file.insert("name", kit.name);
    return QJsonDocument(file).toJson();
}

Result<NamedKit, UserFile::Error> readKitFile(const UserFile& source, const QString& databasePath) {
    constexpr qint64 mostBytes = 1 << 20;
    const Result<QByteArray, UserFile::Error> bytes = source.read(mostBytes, databasePath);
    if (!bytes)
        return bytes.error();
    if (bytes->size() > mostBytes)
        return UserFile::Error{0, Tr::tr("A kit is limited to 1 MiB.")};
    QJsonParseError error{};
    const QJsonObject file = QJsonDocument::fromJson(*bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return UserFile::Error{static_cast<int>(bytes->left(error.offset).count('\n')) + 1,
                               Tr::tr("This is not a kit: it is not one JSON object in UTF-8.")};
    if (file["format"] != kitFormat)
        return UserFile::Error{0, Tr::tr("This is not a kit: its “format” must be “croupier-kit”.")};
    if (file["version"].toInt() > kitVersion)
        return UserFile::Error{0, Tr::tr("This kit comes from a newer Croupier. Update the app.")};
    const Result<QJsonObject> kit = checkedKit(file);
    if (!kit)
        return UserFile::Error{
            0, wording::refusal(kit.error(), findModule(Game::id), nullptr, wording::FieldNames::Keys)};
    return NamedKit{file["name"].toString().trimmed().left(limits::textLength / 2), *kit};
}

} // namespace croupier::cities
