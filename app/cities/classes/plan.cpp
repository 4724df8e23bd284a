#include "app/cities/classes/plan.h"

#include "app/game/refusals.h"
#include "core/session/labels.h"

#include <QRandomGenerator>

namespace croupier::cities {

QString preferenceFor(Post banker) {
    return banker == Post::GameBanker ? "banker_game" : banker == Post::BankerA ? "banker_a" : "banker_b";
}

void Plan::deal(bool bankersInPairs) {
    std::shuffle(pupils.begin(), pupils.end(), *QRandomGenerator::global());
    const auto present =
        std::ranges::count_if(pupils, [](const Pupil& pupil) { return pupil.place.has_value(); });
    QList<Place> places = cities::deal(static_cast<int>(present), bankersInPairs);
    int count = 1;
    for (Pupil& pupil : pupils) {
        if (!pupil.place)
            continue;
        pupil.place = places.takeFirst();
        count = std::max(count, pupil.place->table + 1);
    }
    while (tables.size() < count)
        tables.append(Tr::tr("Table %1").arg(tables.size() + 1));
    tables.resize(count);
}

QStringList Plan::namesAt(const Place& place) const {
    QStringList names;
    for (const Pupil& pupil : pupils)
        if (pupil.place == place)
            names.append(pupil.name);
    return names;
}

QList<Newcomer> Plan::citizensAt(int table) const {
    QList<Newcomer> citizens;
    for (const Pupil& pupil : pupils)
        if (const std::optional<Newcomer> citizen =
                pupil.place && pupil.place->table == table ? citizenAt(pupil.place->post) : std::nullopt)
            citizens.append({pupil.name, citizen->city, citizen->colour});
    return citizens;
}

QString Plan::remarkAbout(int table) const {
    const auto count = [&](City city, Colour colour) {
        return namesAt({table, postOf(city, colour)}).size();
    };
    const auto size = [&](City city) { return count(city, Colour::Blue) + count(city, Colour::Red); };
    if (size(City::A) != size(City::B))
        return Tr::tr("The printed rules ask for two cities of the same size.");
    if (size(City::A) + size(City::B) > citizensToATable)
        return Tr::tr("The printed rules stop at 10 citizens.");
    for (const City city : bothCities)
        if (size(city) > 1 && (count(city, Colour::Blue) == 0 || count(city, Colour::Red) == 0))
            return Tr::tr("Everybody in %1 has the same colour.").arg(cityText(city));
    const auto vacant = std::ranges::count_if(bankersPosts, [&](Post post) {
        return namesAt({table, post}).isEmpty();
    });
    return vacant == 1 || vacant == 2 ? Tr::tr("A bank has no banker.") : QString();
}

Result<QList<Header>, QString> Plan::headers(const HeaderMaker& make) const {
    QList<Header> all;
    for (int table = 0; table < tables.size(); ++table) {
        // The store knows a pupil by their class and their name.
        Result<Header> header =
            make(json::ListOf<json::Object<Newcomer>>().write(citizensAt(table)).toArray());
        if (!header)
            return wording::labelled(tables[table],
                                     wording::refusal(header.error(), findModule(Game::id), nullptr));
        header->title = wording::joined({schoolClass.name, tables[table]}, " · ").left(limits::textLength);
        header->inClass = {schoolClass.id, schoolClass.name, 0, table + 1};
        for (const Post banker : bankersPosts)
            header->preferences.insert(preferenceFor(banker),
                                       namesAt({table, banker}).join(", ").left(limits::textLength));
        all.append(*header);
    }
    return all;
}

QStringList storeTables(GameStore& store, const QList<Header>& headers, const Instant& now) {
    QStringList ids;
    store.database().transaction([&] {
        // After the last deal, even if that device's date was ahead.
        const qint64 dealt =
            std::max(now.wall, classes::dealOf(store.database(), headers.first().inClass.classId).dealt + 1);
        for (Header header : headers) {
            header.inClass.dealt = dealt;
            labels::guessStart(header, now.wall);
            StoredGame game{Session(header)};
            game.clocks.setStopped(true, now);
            game.clocks.follow(game.session.position().clocks(), false, now);
            game.clocks.ringAt(gameClock, 0, now);
            store.create(game, now);
            ids.append(game.session.header().id);
        }
    });
    return ids;
}

} // namespace croupier::cities
