#include "app/shell/terminal_lists.h"

#include "app/game/game_module.h"
#include "app/setup/list_preview.h"
#include "app/wording/formats.h"
#include "db/classes.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace croupier::cli {
namespace {

// Why it could not.
QString applyColumns(const QString& option, lists::Columns& columns) {
    // In the order of Holds.
    static const QStringList words{"skip", "first", "last", "usage", "first-last", "last-first"};
    columns = {};
    for (const QString& word : option.split(u',')) {
        if (!words.contains(word.trimmed()))
            return Tr::tr("--columns takes one of these for each column, with commas between: %1.")
                .arg(words.join(", "));
        columns.holds.append(static_cast<lists::Holds>(words.indexOf(word.trimmed())));
    }
    return {};
}

QString whichIsWhich(const lists::NameList& list) {
    const bool twoColumns = list.columns.holds.contains(lists::Holds::First);
    const QString skipped = QString("skip,").repeated(
        std::ranges::find_if(list.columns.holds,
                             [](lists::Holds holds) { return holds != lists::Holds::Nothing; }) -
        list.columns.holds.begin());
    return Tr::
        tr("In “%1”, nothing says which is the first name. Add a header, or say it with --columns %2 or --columns %3.")
            .arg(list.people().first().full(), skipped + (twoColumns ? "first,last" : "first-last"),
                 skipped + (twoColumns ? "last,first" : "last-first"));
}

Verdict keepAsClass(const UserFile& file, Database& database) {
    const Result<lists::NameList, QString> list = readListFile(file, database.path());
    if (!list)
        return {.failed = {list.error()}};
    if (!list->problem().isEmpty() || list->people().size() < 2)
        return file.failure({0, Tr::tr("This is neither a record nor a list of names.")});
    if (list->columns.guessed)
        return file.failure(
            {0,
             Tr::tr(
                 "This list does not say which is the first name. Add a header, or run croupier deal with --columns.")});
    QStringList names = shownNames(list->people(), false);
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

Result<QList<lists::Person>, Verdict> peopleIn(const Request& request, const Work& work) {
    const UserFile file(request.arguments.first());
    Result<lists::NameList, QString> list = readListFile(file, work.databasePath());
    if (!list)
        return Verdict{.failed = {list.error()}};
    QString problem = request.options.contains("columns")
                          ? applyColumns(request.options["columns"], list->columns)
                          : QString();
    if (problem.isEmpty())
        problem = list->problem();
    if (problem.isEmpty() && list->columns.guessed)
        problem = whichIsWhich(*list);
    if (!problem.isEmpty())
        return file.failure({0, problem});
    return list->people();
}

int printNames(const Request& request) {
    return runWork(request, [&](Work& work) -> Verdict {
        const Result<QList<lists::Person>, Verdict> people = peopleIn(request, work);
        if (!people)
            return people.error();
        QJsonArray all;
        for (const lists::Person& person : *people)
            all.append(QJsonObject{{"first", person.first}, {"last", person.last}});
        return {request.options.contains("json")
                    ? QStringList{QJsonDocument(all).toJson(QJsonDocument::Compact)}
                    : shownNames(*people, false)};
    });
}

} // namespace croupier::cli
