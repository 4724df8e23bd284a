#include "app/shell/terminal_lists.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/game_module.h"
#include "app/shell/setup/list_preview.h"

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

// Why it could not.
QString chooseSheet(const QString& name, lists::NameList& list) {
    QStringList names;
    for (const lists::NameList& each : list.sheets)
        names.append(each.sheet);
    if (names.contains(name))
        list = lists::NameList(list.sheets.at(names.indexOf(name)));
    else if (!names.isEmpty() || (!name.isEmpty() && name != list.sheet))
        return Tr::tr("Say which sheet to read with --sheet. Those that hold names are: %1.")
            .arg(names.isEmpty() ? list.sheet : names.join(", "));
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

} // namespace

Result<QList<lists::Person>, Verdict> peopleIn(const Request& request, const Work& work) {
    const UserFile file(request.arguments.first());
    Result<lists::NameList, QString> list = readListFile(file, work.databasePath());
    if (!list)
        return Verdict{.failed = {list.error()}};
    if (const QString problem = chooseSheet(request.options.value("sheet"), *list); !problem.isEmpty())
        return file.failure({0, problem});
    QString problem = request.options.contains("columns")
                          ? applyColumns(request.options["columns"], list->columns)
                          : QString();
    if (problem.isEmpty())
        problem = list->problem();
    if (problem.isEmpty() && list->columns.guessed)
        problem = whichIsWhich(*list);
    if (!problem.isEmpty())
        return file.failure({0, problem});
    for (const lists::Person& person : list->people())
        if (person.doubtful)
            printError(Tr::tr("“%1” is probably not a person, and is left out.").arg(person.full()));
    return list->certain();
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
