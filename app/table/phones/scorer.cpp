#include "app/table/phones/scorer.h"

#include "app/ground/parts/texts.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/offer_sheet.h"
#include "app/interfaces/refusals.h"
#include "app/table/phones/form_sheet.h"
#include "core/session/unplayed.h"

namespace croupier::phones {
namespace {

// A class's table has a debrief to feed.
bool takesAResult(const Session& table) {
    return !wasPlayed(table) && !table.position().finished() && table.header().inClass.classId.isEmpty();
}

void addOtherEntries(const Phone& phone, Screen& screen) {
    const GameModule& game = moduleOf(*phone.moment.session);
    screen.sheetTitle = Tr::tr("Another entry");
    Parts kinds;
    for (const QJsonObject& draft : game.corrections.drafts(phone.position())) {
        const QString id = draft["do"].toString();
        if (phone.asked.offer == id) {
            const FormSheet form = formSheetOf(phone, draft);
            screen.sheetTitle = entryName(game, id);
            screen.sheet = form.parts + stepsOf(phone, {.entry = form.entry});
            return;
        }
        kinds.append(button({.name = "other-" + id,
                             .text = entryName(game, id),
                             .opens = Ask{.sheet = Ask::Sheet::Others, .offer = id}}));
    }
    screen.sheet = {box("pairs", kinds)};
}

} // namespace

Screen scorerScreen(const Phone& phone) {
    const Session& session = *phone.moment.session;
    const GameModule& game = moduleOf(session);
    Screen screen = game.roles.scorerScreen(phone);
    // Only a host that somebody is at can put another game in this one's place.
    const bool resultWanted = takesAResult(session) && (phone.attended || &game == &gameWithResults());
    screen.parts.prepend(button({.name = "send-result",
                                 .text = Tr::tr("Just send the result"),
                                 .style = "ivory",
                                 .drawing = "drawings/crown",
                                 .opens = Ask{.sheet = Ask::Sheet::Result},
                                 .shown = resultWanted}));
    const bool playing = !phone.position().finished();
    const Offer end{.name = "end",
                    .text = Tr::tr("End the game"),
                    .consent = {Tr::tr("End the game now?"),
                                Tr::tr("The scores as they stand are the result."),
                                {},
                                Tr::tr("End the game")},
                    .shown = true,
                    .live = playing && wasPlayed(session) && !screen.endsItself,
                    .entry = {{"do", "end"}}};
    const Part ending = Offering{phone, screen}(end);
    screen.parts.append(box("even", {button({.name = "others",
                                             .text = Tr::tr("Another entry…"),
                                             .opens = Ask{.sheet = Ask::Sheet::Others},
                                             .shown = playing}),
                                     ending}));
    if (phone.asked.sheet == Ask::Sheet::Others && playing)
        addOtherEntries(phone, screen);
    if (phone.asked.sheet == Ask::Sheet::Result && resultWanted) {
        screen.sheetTitle = Tr::tr("The result");
        screen.sheet = gameWithResults().roles.resultSheet(phone);
    }
    return screen;
}

bool isForeignResult(const Session& table, const QJsonObject& entry) {
    return entry["do"] == resultEntry && &moduleOf(table) != &gameWithResults();
}

Result<Session, QString> resultInPlaceOf(const Session& table, const QJsonObject& entry) {
    if (!takesAResult(table))
        return Tr::tr("This table’s score is being kept, so it takes no bare result.");
    const GameModule& game = gameWithResults();
    QJsonArray players;
    for (const Participant& player : participants(table.header(), table.position().latecomers()))
        players.append(QJsonObject{{"name", player.name}, {"id", player.id}});
    Result<Header> header = newHeader(game.rules, players, {});
    if (!header)
        return wording::refusal(header.error(), &game, nullptr);
    setSubject(*header, gameNameOf(table));
    Session result(*header);
    if (const Objection objection = result.append(entry))
        return wording::refusal(*objection, &game, &result);
    return result;
}

} // namespace croupier::phones
