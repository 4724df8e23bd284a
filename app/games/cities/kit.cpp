#include "app/games/cities/kit.h"

#include "app/games/cities/wording.h"
#include "app/interfaces/refusals.h"
#include "app/shell/setup/kit_file.h"
#include "db/kit_store.h"

namespace croupier::cities {
namespace {

KitFormat kitFormat() {
    return {"croupier-kit", Tr::tr("A kit is limited to 1 MiB."),
            Tr::tr("This is not a kit: it is not one JSON object in UTF-8."),
            Tr::tr("This is not a kit: its “format” must be “croupier-kit”."),
            Tr::tr("This kit comes from a newer Croupier. Update the app.")};
}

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
    return kitFormat().bytes(kit.name, kit.kit);
}

Result<NamedKit, UserFile::Error> readKitFile(const UserFile& source, const QString& databasePath) {
    const Result<QJsonObject, UserFile::Error> file = kitFormat().read(source, databasePath);
    if (!file)
        return file.error();
    const Result<QJsonObject> kit = checkedKit(*file);
    if (!kit)
        return UserFile::Error{
            0, wording::refusal(kit.error(), findModule(Game::id), nullptr, wording::FieldNames::Keys)};
    const QString name = KitFormat::nameIn(*file);
    return NamedKit{name.isEmpty() ? Tr::tr("Our kit") : name, *kit};
}

OwnFile keepKitFile(const QByteArray& bytes, Database& database) {
    const Result<NamedKit, UserFile::Error> read = readKitFile(UserFile(NamedBytes{{}, bytes}), {});
    if (!read)
        return {{}, read.error().message, read.error().line};
    return {Tr::tr("the kit “%1” is kept. Choose it when you set up Two Cities.")
                .arg(kits::add(database, Game::id, read->name, read->kit))};
}

} // namespace croupier::cities
