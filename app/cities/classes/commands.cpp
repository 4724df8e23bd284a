#include "app/cities/classes/commands.h"

#include "app/cities/classes/plan.h"
#include "app/cities/debrief/sections.h"
#include "app/cities/kit.h"
#include "app/game/refusals.h"
#include "app/shell/terminal_lists.h"
#include "app/transfers/tasks.h"

#include <QJsonDocument>

namespace croupier::cities {
namespace {

Verdict dealtText(const Plan& plan, const QStringList& ids, bool asJson) {
    Verdict verdict;
    QJsonArray tables;
    for (int table = 0; table < ids.size(); ++table) {
        QStringList bankers;
        for (const Post banker : bankersPosts)
            bankers += plan.namesAt({table, banker});
        QStringList citizens;
        for (const Newcomer& citizen : plan.citizensAt(table))
            citizens.append(citizen.name);
        tables.append(QJsonObject{{"id", ids[table]}, {"bankers", QJsonArray::fromStringList(bankers)}});
        verdict.done << ids[table] + "  " + plan.tables[table]
                     << "  " + wording::labelled(Tr::tr("Citizens"), citizens.join(", "))
                     << "  " + wording::labelled(Tr::tr("The bankers"), bankers.join(", "));
    }
    return asJson ? Verdict{{jsonLine({{"class", plan.schoolClass.id}, {"tables", tables}})}} : verdict;
}

Verdict dealClass(const cli::Request& request, Work& work) {
    const Result<QList<lists::Person>, Verdict> people = cli::peopleIn(request, work);
    if (!people)
        return people.error();
    const QString title = request.options.value("title", Tr::tr("My class")).trimmed();
    if (Objection objection = checkName(title, {})) {
        objection->field = "--title";
        return {.failed = {wording::refusal(*objection, nullptr, nullptr, wording::FieldNames::Keys)}};
    }
    QJsonObject options = shippedKit();
    options.insert("minutes", usualMinutes);
    options.insert("guided", request.options.contains("guided"));
    const auto header = [&](const QJsonArray& players) { return newHeader(rules(), players, options); };
    const QStringList names = shownNames(*people, request.options.contains("full-names"));
    Plan plan;
    for (const QString& name : names)
        plan.pupils.append(Pupil{{name}});
    plan.deal(request.options.contains("pairs"));
    if (const Result<QList<Header>, QString> tried = plan.headers(header); !tried)
        return {.failed = {tried.error()}};
    Database& database = work.store().database();
    QStringList ids;
    database.transaction([&] {
        plan.schoolClass = classes::find(database, classes::create(database, Game::id, title, names));
        ids = storeTables(work.store(), *plan.headers(header), work.now());
    });
    return dealtText(plan, ids, request.options.contains("json"));
}

// An id is a game's, or a class's.
Result<QList<Session>, Verdict> gamesOf(const cli::Request& request, GameStore& store) {
    QStringList ids;
    for (const QString& start : request.arguments) {
        const QStringList tables = classes::dealOf(store.database(), start).tables;
        const Result<QString, Verdict> id = cli::findGame(store.database(), start);
        if (tables.isEmpty() && !id)
            return id.error();
        ids += tables.isEmpty() ? QStringList{*id} : tables;
    }
    ids.removeDuplicates();
    QList<Session> games;
    for (const QString& id : std::as_const(ids)) {
        const Result<StoredGame, RecordError> game = store.load(id);
        if (!game)
            return Verdict{.failed = {wording::labelled(id, wording::recordError(game.error()))}};
        if (&game->session.rules() != &rules())
            return Verdict{
                .failed = {Tr::tr("“%1” is not a game of Two Cities, so it has no debrief.").arg(id)}};
        games.append(game->session);
    }
    return games;
}

QJsonObject groupsJson(const Totals& totals) {
    QJsonObject groups;
    for (const City city : bothCities) {
        QJsonObject colours;
        for (const Colour colour : bothColours) {
            const Group& group = totals.of(city, colour);
            colours.insert(colourNames().write(colour), QJsonObject{{"citizens", group.citizens},
                                                                    {"counted", group.wealths.size()},
                                                                    {"tax", group.paid.value},
                                                                    {"wealth", group.wealth().value}});
        }
        groups.insert(cityNames().write(city), colours);
    }
    return {{"groups", groups}};
}

Verdict debriefGames(const cli::Request& request, Work& work) {
    const Result<QList<Session>, Verdict> games = gamesOf(request, work.store());
    if (!games)
        return games.error();
    QList<const Session*> sessions;
    QStringList titles;
    for (const Session& game : *games) {
        sessions.append(&game);
        titles.append(games->size() > 1 && !game.header().inClass.className.isEmpty()
                          ? game.header().inClass.className
                          : game.header().title);
    }
    titles.removeDuplicates();
    const Figures figures(sessions);
    Verdict verdict;
    if (request.options.contains("output"))
        verdict = UserFile(request.options["output"])
                      .write(Printing(handoutOf(wording::joined(titles, ", "), figures)).pdf(),
                             work.databasePath());
    if (request.options.contains("json") && verdict.failed.isEmpty())
        verdict.done = {jsonLine(groupsJson(figures.totals))};
    else if (!request.options.contains("output"))
        for (const Fact& fact : keyFiguresOf(figures))
            verdict.done.append(wording::labelled(fact.label, fact.value));
    return verdict;
}

template <Verdict (*step)(const cli::Request&, Work&)>
int runStep(const cli::Request& request) {
    return cli::runWork(request, [&](Work& work) { return step(request, work); });
}

QString dealSummary() {
    return Tr::tr("keep a class, and deal it into tables of Two Cities");
}

QString debriefSummary() {
    return Tr::tr("add up games of Two Cities, and save the class’s handout as a PDF");
}

} // namespace

QList<cli::Command> classCommands() {
    return {{"deal", "FILE [--title T] [--pairs] [--guided] [--full-names] [--columns LIST] [--json]",
             dealSummary(), runStep<dealClass>},
            {"debrief", "ID… [--output FILE] [--json]", debriefSummary(), runStep<debriefGames>,
             cli::Command::Needs::Painting}};
}

} // namespace croupier::cities
