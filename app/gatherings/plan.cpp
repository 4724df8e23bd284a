#include "app/gatherings/plan.h"

#include "app/gatherings/game_gathering.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "core/session/labels.h"

#include <QRandomGenerator>

namespace croupier {

void Plan::deal(int tableCount) {
    std::shuffle(guests.begin(), guests.end(), *QRandomGenerator::global());
    QList<Place> places =
        rules().deal(way, static_cast<int>(std::ranges::count(guests, false, &Guest::absent)), tableCount);
    int count = 1;
    for (Guest& guest : guests) {
        guest.place.reset();
        if (guest.absent)
            continue;
        guest.place = places.takeFirst();
        count = std::max(count, guest.place->table + 1);
    }
    while (tables.size() < count)
        tables.append(wording::Tr::tr("Table %1").arg(tables.size() + 1));
    tables.resize(count);
}

QStringList Plan::namesAt(const Place& place) const {
    QStringList names;
    for (const Guest& guest : guests)
        if (guest.place == place && !guest.absent)
            names.append(guest.name);
    return names;
}

Result<QList<Header>, QString> Plan::headers(const QJsonObject& options,
                                             const QJsonObject& preferences) const {
    QList<Header> all;
    for (int table = 0; table < tables.size(); ++table) {
        // The store knows a pupil by their class and their name.
        Result<Header> header = rules().header(*this, table, options);
        if (!header)
            return wording::labelled(tables[table], wording::refusal(header.error(), game, nullptr));
        header->title =
            wording::joined({schoolClass.name, header->title.isEmpty() ? tables[table] : header->title},
                            " · ")
                .left(limits::textLength);
        header->inClass = {schoolClass.id, schoolClass.name, 0, table + 1};
        for (const QString& key : preferences.keys())
            if (!header->preferences.contains(key))
                header->preferences.insert(key, preferences[key]);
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
            header.inClass.dealt = header.inClass.dealt == 0 ? dealt : header.inClass.dealt;
            labels::guessStart(header, now.wall);
            StoredGame game{Session(header)};
            game.clocks.setStopped(true, now);
            game.clocks.follow(game.session.position().clocks(), false, now);
            game.clocks.ringAt(gatheringOf(game.session).bellClock(), 0, now);
            store.create(game, now);
            ids.append(game.session.header().id);
        }
    });
    return ids;
}

} // namespace croupier
