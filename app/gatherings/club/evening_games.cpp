#include "app/gatherings/club/evening_games.h"

#include "app/table/season/choices.h"
#include "core/values/word_set.h"
#include "db/stored_settings.h"

#include <QJsonDocument>

namespace croupier::club {
namespace {

constexpr auto sizesSetting = "evening/games";

QJsonObject remembered(Database& database) {
    return QJsonDocument::fromJson(storedSetting(database, sizesSetting).toUtf8()).object();
}

Playable asRemembered(Playable game, const QJsonObject& all) {
    if (const QJsonValue kept = all[game.key]; kept.isArray()) {
        game.fewest = kept[0].toInt();
        game.most = kept[1].toInt();
        game.lowestWins = kept[2].toBool();
    }
    return game;
}

// Nearly every board game takes three or four.
Playable plainGame(const QString& name, Database& database) {
    GameFilter filter = choices::filter(choices::gameValue({}, name));
    filter.finished = true;
    return {gameWithResults().rules.id(),
            "named " + nameKey(name),
            name,
            3,
            4,
            true,
            catalogue::find(database, filter, 1).value(0).ranking.lowestWins};
}

} // namespace

QList<Playable> playables(Database& database) {
    constexpr int largestThatSuits = 8;
    QList<Playable> all;
    for (const GameModule* game : gameModules()) {
        const QList<Playable> own = game->setup.playables(database);
        const SeatRange seats = game->rules.seats();
        all += own.isEmpty() ? QList{Playable{game->rules.id(), game->rules.id(), game->words.name(),
                                              std::max(3, seats.min), std::min(largestThatSuits, seats.max)}}
                             : own;
    }
    for (const QString& subject : catalogue::subjects(database))
        if (const QString name = choices::gameName(choices::gameValue({}, subject)); std::ranges::none_of(
                all, [&](const Playable& game) { return nameKey(game.name) == nameKey(name); }))
            all.append(plainGame(name, database));
    const QJsonObject kept = remembered(database);
    for (Playable& game : all)
        game = asRemembered(game, kept);
    return all;
}

Playable playableNamed(const QString& name, Database& database) {
    const QString wanted = choices::gameName(choices::gameValue({}, name));
    for (const Playable& game : playables(database))
        if (folded(game.name) == folded(wanted))
            return game;
    return asRemembered(plainGame(wanted, database), remembered(database));
}

void remember(const Playable& game, Database& database) {
    QJsonObject all = remembered(database);
    all.insert(game.key, QJsonArray{game.fewest, game.most, game.lowestWins});
    storeSetting(database, sizesSetting, jsonLine(all));
}

Result<Header> tableOf(const Playable& game, const QStringList& names, Database& database) {
    const GameModule& module = *findModule(game.kind);
    QJsonArray players;
    for (const QString& name : names) {
        QJsonObject player = module.setup.place(players);
        player.insert("name", name);
        players.append(player);
    }
    QVariantMap options = module.rules.defaultOptions().toVariantMap();
    options.insert(module.setup.optionsFor(game, static_cast<int>(names.size()), database).toVariantMap());
    return newHeader(module.rules, players, QJsonObject::fromVariantMap(options));
}

} // namespace croupier::club
