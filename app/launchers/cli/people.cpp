#include "app/launchers/cli/commands.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "app/table/season/choices.h"
#include "app/table/season/season_report.h"
#include "core/values/word_set.h"
#include "db/classes.h"
#include "db/facts.h"

#include <QJsonDocument>

namespace croupier::cli {
namespace {

// lupdate loses the context of a function whose return type is qualified.
using FoundPerson = Result<QString, Verdict>;

// Somebody outside any class comes first, since --class can name the others.
FoundPerson personIn(const Request& request, Database& database) {
    const QString name = request.arguments.first();
    const QString wanted = request.options.value("class");
    if (QString id = players::called(database, name); !id.isEmpty() && wanted.isEmpty())
        return id;
    QStringList ids;
    QStringList where;
    // Also those of a deleted class, whose tables may still be in the bin.
    for (const facts::Fact& known : facts::about(database, facts::topic::className))
        if (const QString id = players::called(database, name, known.subject);
            !id.isEmpty() &&
            (wanted.isEmpty() || known.subject == wanted || nameKey(known.value) == nameKey(wanted))) {
            ids.append(id);
            where.append(wording::withReason(known.value, known.subject));
        }
    if (ids.size() == 1)
        return ids.first();
    return Verdict{.failed = {ids.isEmpty()
                                  ? Tr::tr("Nobody is called “%1”. See croupier season.").arg(name)
                                  : Tr::tr("Several classes have a “%1”. Say which with --class: %2.")
                                        .arg(name, where.join(", "))}};
}

} // namespace

int printSeason(const Request& request) {
    return runWork(request, [&](Work& work) -> Verdict {
        Database& database = work.store().database();
        const QString asked = request.options.value("game");
        const QString game = findModule(asked) ? asked : choices::gameValue({}, asked);
        const season::Table table = season::table(database, choices::filter(game));
        QJsonArray all;
        QStringList lines;
        for (const season::Tally& tally : table.tallies) {
            if (tally.played == 0)
                break;
            all.append(
                QJsonObject{{"name", tally.person.name}, {"played", tally.played}, {"won", tally.won}});
            lines.append(Tr::tr("%1. %2: %3 won of %4")
                             .arg(QString::number(tally.rank),
                                  wording::withReason(tally.person.name, tally.person.className),
                                  wording::number(tally.won), wording::number(tally.played)));
        }
        if (request.options.contains("json"))
            return {{QJsonDocument(all).toJson(QJsonDocument::Compact)}};
        return {lines.isEmpty() ? QStringList{Tr::tr("No finished game matches.")} : lines};
    });
}

int renamePerson(const Request& request) {
    return runWork(request, [&](Work& work) -> Verdict {
        const FoundPerson id = personIn(request, work.store().database());
        if (!id)
            return id.error();
        if (const Objection objection = players::rename(work.store(), *id, request.arguments[1]))
            return {.failed = {wording::refusal(*objection, nullptr, nullptr)}};
        return {{Tr::tr("“%1” is now “%2”, in every game.")
                     .arg(request.arguments[0], request.arguments[1].trimmed())}};
    });
}

int erasePerson(const Request& request) {
    return runWork(request, [&](Work& work) -> Verdict {
        const FoundPerson id = personIn(request, work.store().database());
        if (!id)
            return id.error();
        QList<Mention> texts = mentions::of(work.store(), *id);
        QStringList left;
        for (Mention& text : texts) {
            text.ticked = text.ticked || request.options.contains("everywhere");
            if (!text.ticked)
                left.append(Tr::tr("Left as it is in %1, which is not one of their games: %2")
                                .arg(text.gameId, text.text));
        }
        const QString label = players::erase(
            work.store(), *id, QCoreApplication::translate("croupier::People", "Anonymous %1"), texts);
        if (label.isEmpty())
            return {{Tr::tr("That person is erased already.")}};
        return {QStringList{Tr::tr("The name is erased. Their games are under “%1”.").arg(label)} + left};
    });
}

} // namespace croupier::cli
