#include "app/games/cities/classes/commands.h"

#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/debrief/questions.h"
#include "app/games/cities/debrief/sections.h"
#include "app/games/cities/debrief/what_if_lab.h"
#include "app/games/cities/kit.h"
#include "app/gatherings/attendance.h"
#include "app/gatherings/shared_bell.h"
#include "app/interfaces/refusals.h"
#include "app/shell/terminal_lists.h"
#include "app/shell/transfers/tasks.h"

#include <QJsonDocument>

namespace croupier::cities {
namespace {

Verdict dealtText(const QList<Header>& headers, const QStringList& ids, bool asJson) {
    Verdict verdict;
    QJsonArray tables;
    for (int table = 0; table < ids.size(); ++table) {
        const Header& header = headers[table];
        QStringList bankers;
        for (const QString& key : bankersKeys())
            bankers += holdersOf(header, key);
        QJsonObject described{{"id", ids[table]}, {"bankers", QJsonArray::fromStringList(bankers)}};
        verdict.done << ids[table] + "  " + tableName(header);
        QStringList citizens = playerNames(Session(header));
        if (stateOf(*header.opening.position).options->oneScreen) {
            QJsonArray households;
            for (const QString& name : std::as_const(citizens)) {
                const QStringList members = holdersOf(header, householdKey(Seat::at(households.size())));
                households.append(QJsonArray::fromStringList(members));
                verdict.done << "  " + wording::labelled(name, members.join(", "));
            }
            described.insert("households", households);
        } else {
            verdict.done << "  " + wording::labelled(Tr::tr("Citizens"), citizens.join(", "))
                         << "  " + wording::labelled(Tr::tr("The bankers"), bankers.join(", "));
        }
        tables.append(described);
    }
    return asJson ? Verdict{{jsonLine({{"class", headers.first().inClass.classId}, {"tables", tables}})}}
                  : verdict;
}

QString faultyDeal(const cli::Request& request, qsizetype pupils) {
    const QHash<QString, QString>& given = request.options;
    if (given.contains("one-screen") && (given.contains("pairs") || given.contains("tables")))
        return Tr::tr("One screen has one table and no bankers, so it goes without --pairs and --tables.");
    if (given.contains("one-screen") && pupils < 4)
        return Tr::tr("One screen needs at least 4 pupils, one for each household.");
    const qsizetype most = std::max<qsizetype>(1, pupils / 4);
    if (const int tables = given.value("tables", "1").toInt(); tables < 1 || tables > most)
        return Tr::tr("--tables takes a number from 1 to %1 for this list.").arg(most);
    return {};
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
    if (const QString fault = faultyDeal(request, people->size()); !fault.isEmpty())
        return {.failed = {fault}};
    Plan plan{findModule(Game::id), request.options.contains("one-screen") ? way::oneScreen
                                    : request.options.contains("pairs")    ? way::pairs
                                                                           : way::tables};
    QJsonObject options = shippedKit(request.options.contains("long-kit") ? Shipped::Long : Shipped::Lesson);
    options.insert("minutes", usualMinutes);
    options.insert("council_seconds", Options().councilSeconds);
    options.insert("guided", request.options.contains("guided"));
    options.insert("vote_rates", request.options.contains("vote-rates"));
    options = seatingAClass().terms(plan.way, options, true).options;
    const QStringList names = shownNames(*people, request.options.contains("full-names"));
    for (const QString& name : names)
        plan.guests.append(Guest{{name}});
    plan.deal(request.options.value("tables").toInt());
    if (const Result<QList<Header>, QString> tried = plan.headers(options); !tried)
        return {.failed = {tried.error()}};
    Database& database = work.store().database();
    QStringList ids;
    database.transaction([&] {
        plan.schoolClass = classes::find(database, classes::create(database, Game::id, title, names));
        ids = storeTables(work.store(), *plan.headers(options), work.now());
    });
    return dealtText(*plan.headers(options), ids, request.options.contains("json"));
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
            colours.insert(colourNames().write(colour),
                           QJsonObject{{"citizens", group.citizens},
                                       {"counted", group.wealths.size()},
                                       {"tax", group.paid.value},
                                       {"tax_known", group.citizens - group.taxUnknown},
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
    QStringList titles;
    for (const Session& game : *games) {
        titles.append(games->size() > 1 && !game.header().inClass.className.isEmpty()
                          ? game.header().inClass.className
                          : game.header().title);
    }
    titles.removeDuplicates();
    const Figures figures(addressesOf(*games));
    Verdict verdict;
    if (request.options.contains("output"))
        verdict = UserFile(request.options["output"])
                      .write(Printing(handoutOf(wording::joined(titles, ", "), figures,
                                                ownQuestions(work.store().database())))
                                 .pdf(),
                             work.databasePath());
    if (request.options.contains("json") && verdict.failed.isEmpty())
        verdict.done = {jsonLine(groupsJson(figures.totals))};
    else if (!request.options.contains("output"))
        for (const Fact& fact : keyFiguresOf(figures))
            verdict.done.append(wording::labelled(fact.label, fact.value));
    return verdict;
}

// "A=20,B=30", into the place of each name. Returns what is wrong with it.
template <class Value>
QString readPairs(const cli::Request& request, const QString& option, const json::Choice& keys,
                  const json::Whole& range, std::array<std::optional<Value>, 2>& values) {
    for (const QString& pair :
         request.options.contains(option) ? request.options[option].split(u',') : QStringList()) {
        const qsizetype place = keys.names.indexOf(pair.section(u'=', 0, 0).trimmed());
        bool whole = false;
        const int number = pair.section(u'=', 1).toInt(&whole);
        if (place < 0 || !whole || range.errorReading(number, values.at(place).emplace()))
            return Tr::tr("--%1 takes %2=N or %3=N, where N is a whole number from %4 to %5, and not “%6”.")
                .arg(option, keys.names[0], keys.names[1], QString::number(range.min),
                     QString::number(range.max), pair);
    }
    return {};
}

Verdict supposeGames(const cli::Request& request, Work& work) {
    constexpr int mostLaps = 200;
    Supposition supposition{.swapped = request.options.contains("swap"),
                            .moreLaps = request.options.value("more-laps").toInt()};
    for (const QString& fault :
         {readPairs(request, "rate", cityNames(), {0, 100}, supposition.percent),
          readPairs(request, "upper-rate", cityNames(), {0, 100}, supposition.upperPercent),
          readPairs(request, "salary", colourNames(), someEms, supposition.salary)})
        if (!fault.isEmpty())
            return {.failed = {fault}};
    const bool playsOn = request.options.contains("more-laps");
    if (playsOn && (supposition.moreLaps < 1 || supposition.moreLaps > mostLaps))
        return {.failed = {Tr::tr("--more-laps takes a number from 1 to %1.").arg(mostLaps)}};
    const Result<QList<Session>, Verdict> games = gamesOf(request, work.store());
    if (!games)
        return games.error();
    const Figures real(addressesOf(*games));
    QList<Session> again;
    for (const TableFigures& table : real.tables) {
        if (!canBeReplayed(*table.session) && supposition != Supposition())
            return {
                .failed = {
                    Tr::tr(
                        "“%1” was played on paper, so its passes and its bills are not known, and it cannot be replayed.")
                        .arg(titleOf(*table.session))}};
        if (playsOn && !table.last().options->guided)
            return {.failed = {Tr::tr("Only a guided game can be played on.")}};
        again.append(replayed(*table.session, supposition));
    }
    const Figures supposed(addressesOf(again));
    if (request.options.contains("json"))
        return {{jsonLine(groupsJson(supposed.totals))}};
    Verdict verdict;
    const QList<Fact> before = keyFiguresOf(real);
    for (const Fact& fact : keyFiguresOf(supposed))
        verdict.done.append(
            wording::labelled(fact.label, before[verdict.done.size()].value + " → " + fact.value));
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

QString whatIfSummary() {
    return Tr::tr("play games of Two Cities again, with the same dice and other rules");
}

} // namespace

QList<cli::Command> classCommands() {
    return {
        {"deal",
         "FILE [--title T] [--one-screen] [--tables N] [--pairs] [--guided] [--vote-rates] [--long-kit] [--full-names] [--columns LIST] [--sheet NAME] [--json]",
         dealSummary(), runStep<dealClass>},
        {"debrief", "ID… [--output FILE] [--json]", debriefSummary(), runStep<debriefGames>,
         cli::Command::Needs::Painting},
        {"what-if",
         "ID… [--rate PAIRS] [--upper-rate PAIRS] [--salary PAIRS] [--swap] [--more-laps N] [--json]",
         whatIfSummary(), runStep<supposeGames>}};
}

} // namespace croupier::cities
