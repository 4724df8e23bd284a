#include "app/games/open/setup/evening_tables.h"

#include "app/games/open/setup/templates.h"
#include "app/table/season/choices.h"
#include "db/kit_store.h"

namespace croupier::open {
namespace {

// By a key that no change of language alters.
QList<std::pair<QString, Template>> keyedTemplates(Database& database) {
    QList<std::pair<QString, Template>> all;
    for (const Template& each : shippedTemplates())
        if (!each.options.name.isEmpty())
            all.append({QString("shipped %1").arg(all.size()), each});
    const QMap<QString, QJsonObject> saved = kits::all(database, Game::id);
    for (auto each = saved.begin(); each != saved.end(); ++each)
        if (Options read; !json::Object<Options>::errorReading(*each, read))
            all.append({"own " + each.key(), {each.key(), read}});
    return all;
}

SeatRange sizesThatSuit(const Options& options) {
    if (const auto teams = static_cast<int>(options.teams.value_or(Teams()).size()); teams > 0)
        return {2 * teams, 2 * teams};
    if (options.scoring == Scoring::Tarot)
        return {fewestAtTarot, mostAtTarot};
    const bool takesMany = options.scoring == Scoring::Skyjo || options.scoring == Scoring::Cash ||
                           (options.scoring == Scoring::Knockout && options.bank != true);
    return {3, takesMany ? 8 : 4};
}

} // namespace

QList<Playable> templatesToPlay(Database& database) {
    QList<Playable> all;
    for (const auto& [key, each] : keyedTemplates(database))
        all.append(
            {Game::id, key, each.name, sizesThatSuit(each.options).min, sizesThatSuit(each.options).max});
    return all;
}

QJsonObject eveningOptions(const Playable& game, int players, Database& database) {
    Options options = shippedTemplates().first().options;
    options.wins = game.lowestWins ? Wins::Lowest : Wins::Highest;
    for (const auto& [key, each] : keyedTemplates(database))
        options = key == game.key ? each.options : options;
    options.name = options.name.isEmpty() ? game.name : options.name;
    options.countsDown = options.target && *options.target < options.start;
    if (options.teams) {
        Teams teams(std::min<qsizetype>(options.teams->size(), players));
        for (qsizetype index = 0; index < players && !teams.isEmpty(); ++index)
            teams[index % teams.size()].append(Seat::at(index));
        options.teams = teams;
    }
    return json::Object<Options>::write(options);
}

bool lowestWinsAt(const QString& name, Database& database) {
    const QString value = choices::gameValue({}, name);
    GameFilter filter = choices::filter(value);
    filter.finished = true;
    for (const GameSummary& latest : catalogue::find(database, filter, 1))
        return latest.ranking.lowestWins;
    return std::ranges::any_of(keyedTemplates(database), [&](const auto& each) {
        return each.second.options.wins == Wins::Lowest &&
               choices::gameValue({}, each.second.options.name) == value;
    });
}

} // namespace croupier::open
