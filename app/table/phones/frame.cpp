#include "app/table/phones/frame.h"

#include "app/ground/parts/texts.h"
#include "app/ground/reports/chart_painter.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/interfaces/narrator.h"
#include "app/table/phones/own_entries.h"
#include "app/table/phones/scorer.h"

namespace croupier::phones {
namespace {

// The move that ended the game, with its die and its cause.
Part endingOf(const Session& session) {
    int ending = 0;
    for (int number = session.size(); number > 0; --number) {
        if (session.stands(number) && !session.positionAfter(number).finished())
            break;
        ending = session.stands(number) ? number : ending;
    }
    return phrase("strong centred", ending ? Narrator(session).line(ending).text : QString(), "ending");
}

Part standingsOf(const Moment& moment) {
    const Session& session = *moment.session;
    if (const QString awaited = moduleOf(session).roles.awaited(moment); !awaited.isEmpty())
        return box("column", {endingOf(session), phrase("card hero word", awaited, "awaited")});
    Parts rows;
    for (const Standing& standing : Narrator(session).standings())
        rows.append(
            box(standing.winner ? "card row lit" : "card row",
                {standing.winner
                     ? drawing("drawings/crown", "place")
                     : phrase("strong place", standing.place == 0 ? "–" : QString::number(standing.place)),
                 badge(standing.seat),
                 box("grow", {phrase("strong line", standing.name), phrase("soft line", standing.remark)}),
                 phrase("strong", standing.score)}));
    return box("column", {endingOf(session), box("standings", rows, "standings")});
}

Part sectionOf(const Section& section) {
    Parts charts;
    for (const Chart& chart : section.charts)
        charts.append(
            picture("chart", chart.title, {section.charts.size() > 1 ? 620 : 1000, 420},
                    [&](QPainter& painter, const QRectF& area) { paintChart(painter, area, chart, 16); }));
    Parts parts{box("charts", charts)};
    for (const QString& paragraph : section.paragraphs)
        parts.append(phrase("prose", paragraph));
    return box("column", parts << table("grid", section.grid), "section-" + section.id);
}

// The report is worked out only when it is wanted, since a long game's takes a while.
Screen displayOf(const Phone& phone, const SeasonSource& season, Parts& tools) {
    const Session& session = *phone.moment.session;
    const GameModule& game = moduleOf(session);
    const bool finished = phone.position().finished();
    const bool reporting = phone.asked.section.has_value();
    if (!finished && !reporting) {
        tools.append(button({.name = "report",
                             .text = game.roles.reportName(),
                             .style = "bare",
                             .drawing = "drawings/chart",
                             .opens = Ask{.section = 0}}));
        return game.roles.screen(phone);
    }
    QList<Section> sections = phone.moment.once("report", [&] { return game.reports.report(session); });
    // A class has no season, and the season would give away a winner who is still awaited.
    if (season && finished && session.header().inClass.classId.isEmpty() &&
        game.roles.awaited(phone.moment).isEmpty())
        sections += season();
    Parts tabs{button({.name = "tab-table",
                       .text = finished ? Tr::tr("Result") : Tr::tr("The table"),
                       .opens = Ask(),
                       .chosen = !reporting})};
    const int open = phone.asked.section.value_or(0);
    for (int index = 0; index < sections.size(); ++index)
        tabs.append(button({.name = "tab-" + sections[index].id,
                            .text = sections[index].title,
                            .opens = Ask{.section = index},
                            .chosen = reporting && index == open}));
    const Part section = sectionOf(sections.value(open));
    if (reporting)
        return {.parts = {box("tabs", tabs), section}};
    return {.parts = {box("tabs", tabs), standingsOf(phone.moment),
                      game.roles.awaited(phone.moment).isEmpty() ? section : Part()}};
}

} // namespace

QJsonObject viewFor(const Phone& phone, const SeasonSource& season) {
    const Session& session = *phone.moment.session;
    const GameModule& game = moduleOf(session);
    const bool display = phone.role == Role::display();
    const bool finished = phone.position().finished();
    Parts tools;
    const bool scorer = phone.role == Role::scorer();
    Screen screen = display  ? displayOf(phone, season, tools)
                    : scorer ? scorerScreen(phone)
                             : game.roles.screen(phone);
    if (finished) {
        screen.prompt = game.roles.awaited(phone.moment).isEmpty()
                            ? Narrator(session).verdict()
                            : game.story.prompt(phone.position(), phone.moment.names);
        screen.parts.insert(
            scorer ? 0 : screen.parts.size(),
            display ? Part() : phone.moment.once("standings", [&] { return standingsOf(phone.moment); }));
    }
    addOwnEntrySheet(phone, screen);
    const QString name = nameOf(phone.role, session);
    const QString title = titleOf(session);
    const Part heading =
        box("grow", {phrase("overline line",
                            wording::joined({display ? (screen.prompt.isEmpty() ? QString() : title) : name,
                                             scorer && !screen.prompt.isEmpty() ? title : QString(),
                                             game.story.stage(phone.position())},
                                            " · "),
                            "seat"),
                     phrase("prompt", screen.prompt.isEmpty() ? title : screen.prompt, "prompt")});
    return {{"name", name},
            {"tab", phone.role.official() ? game.roles.shortTitle(phone.role) : name},
            {"display", display},
            {"head", box("row", Parts{phone.role.player ? badge(phone.role.player.number) : Part(), heading} +
                                    tools + Parts{display ? Part() : clock()})},
            {"body", box("column", screen.parts)},
            {"foot", keepsBooks(phone.role, session) ? ownEntriesBar(phone) : Part()},
            {"sheetTitle", screen.sheetTitle},
            {"sheet", box("column", screen.sheet, phone.asked.sheetName())}};
}

QJsonObject viewOf(const Section& presented, const Session& session) {
    return {{"name", nameOf(Role::display(), session)},
            {"display", true},
            {"head", box("row", {box("grow", {phrase("prompt", presented.title, "prompt")})})},
            {"body", box("column presented", {sectionOf(presented)})},
            {"foot", Part()},
            {"sheetTitle", QString()},
            {"sheet", box("column", {})}};
}

QJsonObject clocksFor(const Clocks& clocks, const Instant& now) {
    QList<Clock> onTable = clocks.onTable();
    onTable.removeIf([&](const Clock& clock) { return clock.until && clock.lapsed(now); });
    const auto bell =
        std::ranges::find_if(onTable, [](const Clock& clock) { return clock.until.has_value(); });
    const QString rings =
        bell == onTable.end() ? QString() : QDateTime::fromMSecsSinceEpoch(*bell->until).toString("HH:mm");
    // The table's is the one that was called for last: a council's, rather than the game's.
    const Clock* latest = nullptr;
    const auto faceOf = [&](const Clock& clock) {
        return QJsonObject{{"bell", rings},          {"remaining", clock.remaining(now)},
                           {"length", clock.length}, {"warning", clock.warning},
                           {"step", clock.step},     {"running", clock.watch.running()}};
    };
    QJsonObject stepped;
    for (const Clock& clock : std::as_const(onTable)) {
        if (!clock.steps.isEmpty())
            stepped.insert(clock.id, faceOf(clock));
        else if (!latest || clock.occasion > latest->occasion)
            latest = &clock;
    }
    return {{"clock", latest ? faceOf(*latest) : QJsonValue()},
            {"steppedClocks", stepped},
            {"played", clocks.played(now)}};
}

QJsonObject pagePhrases() {
    return {{"offline", Tr::tr("Offline. Trying to reach the table…")},
            {"waiting", Tr::tr("Offline. Your entry is not confirmed yet, and will be sent again.")},
            {"sent", Tr::tr("Not confirmed by the host")},
            {"refused", Tr::tr("Not recorded")},
            {"alike", Tr::tr("Is it this one, which is already entered?")},
            {"asked", Tr::tr("Waiting for the host’s answer…")},
            {"accepted", Tr::tr("Accepted by the host")},
            {"again", Tr::tr("Send again")},
            {"dismiss", Tr::tr("Dismiss")},
            {"another", Tr::tr("Enter it again")},
            {"same", Tr::tr("It is the same one")},
            {"open", Tr::tr("Open the entry")},
            {"rejoin", Tr::tr("Use it here")},
            {"close", Tr::tr("Close")},
            {"erase", Tr::tr("Erase")},
            {"point", currentLocale().decimalPoint()},
            {"amount", Tr::tr("Amount")},
            {"paused", Tr::tr("Paused")},
            {"bell", Tr::tr("Bell at %1")},
            {"timeUp", Tr::tr("Time is up")},
            {"licences", Tr::tr("Third parties’ licences")},
            {"seats", Tr::tr("Roles on this device")}};
}

} // namespace croupier::phones
