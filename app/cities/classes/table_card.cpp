#include "app/cities/classes/table_card.h"

#include "app/cities/classes/plan.h"
#include "app/game/narrator.h"

namespace croupier::cities {
namespace {

constexpr int quietMinutes = 3;

QStringList signsOf(const State& state, const Names& names, qint64 silence) {
    QStringList signs;
    if (finished(state))
        return signs;
    for (const City city : bothCities)
        if (state[city].councilDue)
            signs.append(Tr::tr("Council due in %1").arg(cityText(city)));
    QList<Seat> beggars = present(state);
    beggars.removeIf([&](Seat seat) { return !state[seat].beggar(); });
    if (!beggars.isEmpty())
        signs.append(
            Tr::tr("Beggar(s): %1", nullptr, static_cast<int>(beggars.size())).arg(names.list(beggars)));
    // A council talks for as long as its clock runs.
    const qint64 allowed = (quietMinutes * 60LL) + (state.council ? state.options->councilSeconds : 0);
    if (silence >= allowed * 1000)
        signs.append(Tr::tr("Quiet for %1").arg(wording::duration(silence)));
    return signs;
}

} // namespace

QString tableName(const Header& header) {
    const QString lead = header.inClass.className + " · ";
    return header.title.startsWith(lead) ? header.title.mid(lead.size()) : header.title;
}

TableCard cardOf(const Session& session, qint64 silence, bool paused) {
    const State& state = stateOf(session.position());
    const GameStory& story = moduleOf(session).story;
    const Names names = namesOf(session);
    const Header& header = session.header();
    const bool eventful = state.options->guided || state.council || finished(state);
    TableCard card{.gameId = header.id,
                   .title = tableName(header),
                   .stage = finished(state) ? Tr::tr("Finished")
                            : paused        ? Tr::tr("Paused")
                                            : story.stage(session.position()),
                   .prompt = eventful ? story.prompt(session.position(), names) : QString(),
                   .signs = signsOf(state, names, paused ? 0 : silence)};
    if (finished(state) && !session.position().winners().isEmpty())
        card.prompt = Narrator(session).verdict();
    for (const City city : bothCities)
        card.cities.append({static_cast<int>(city), cityText(city), names.list(citizensOf(state, city)),
                            wording::number(state.funds(city).value)});
    QStringList bankers;
    for (const Post banker : bankersPosts)
        bankers.append(header.preferences[preferenceFor(banker)].toString());
    if (const QString all = wording::joined(bankers, " · "); !all.isEmpty())
        card.bankers = wording::labelled(Tr::tr("The bankers"), all);
    QList<Seat> absent = inTheGame(state);
    absent.removeIf([&](Seat seat) { return !state[seat].absent; });
    if (!absent.isEmpty())
        card.bankers =
            wording::joined({card.bankers, wording::labelled(Tr::tr("Absent"), names.list(absent))}, "\n");
    return card;
}

} // namespace croupier::cities
