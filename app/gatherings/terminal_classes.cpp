#include "app/gatherings/terminal_classes.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/game_module.h"
#include "app/shell/setup/list_preview.h"
#include "db/classes.h"

#include <QFileInfo>

namespace croupier::cli {
namespace {

Verdict keepAsClass(const UserFile& file, Database& database) {
    const Result<lists::NameList, QString> list = readListFile(file, database.path());
    if (!list)
        return {.failed = {list.error()}};
    if (!list->problem().isEmpty() || list->certain().size() < 2)
        return file.failure({0, Tr::tr("This is neither a record nor a list of names.")});
    if (!list->sheets.empty())
        return file.failure({0, Tr::tr("Several of its sheets hold names. Run croupier deal with --sheet.")});
    if (list->columns.guessed)
        return file.failure(
            {0,
             Tr::tr(
                 "This list does not say which is the first name. Add a header, or run croupier deal with --columns.")});
    QStringList names = shownNames(list->certain(), false);
    const QFileInfo source(file.name());
    for (const classes::SchoolClass& each : classes::all(database))
        if (const QList<Participant> pupils = classes::pupils(database, each.id);
            std::ranges::is_permutation(pupils, names, {}, &Participant::name))
            return {{wording::labelled(source.fileName(),
                                       Tr::tr("already here, as the class “%1”").arg(each.name))}};
    const QString id =
        classes::create(database, gameWithClasses(), source.completeBaseName().left(limits::idLength), names);
    return {{wording::labelled(source.fileName(),
                               Tr::tr("kept as the class “%1”, with %2")
                                   .arg(classes::find(database, id).name, wording::list(names)))}};
}

} // namespace

Verdict keepAsClasses(const QList<NamedBytes>& files, Work& work) {
    Verdict all;
    for (const NamedBytes& file : files) {
        const Verdict verdict = keepAsClass(UserFile(file), work.store().database());
        all.done += verdict.done;
        all.failed += verdict.failed;
    }
    return all;
}

} // namespace croupier::cli
