#include "app/gatherings/club/open_championship.h"

#include "app/ground/reports/csv.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/interfaces/refusals.h"
#include "app/shell/transfers/tasks.h"
#include "app/table/season/championship_report.h"
#include "app/table/season/choices.h"

namespace croupier {

void OpenChampionship::componentComplete() {
    const QString period = choices::clubSeasonOf(m_shell->platform()->localTime().date());
    m_rules = {.id = m_id,
               .name = tr("Championship %1").arg(period.left(4) + u'–' + period.section(u'/', 1).mid(2, 2)),
               .period = period};
    connect(m_shell, &Shell::listsChanged, this, &OpenChampionship::refresh);
    refresh();
}

void OpenChampionship::refresh() {
    m_shell->guarded([this] {
        for (const season::Championship& stored : club::championships(m_shell->store().database()))
            m_rules = stored.id == m_rules.id ? stored : m_rules;
        m_standings = season::standingsIn(m_shell->store().database(), m_rules);
    });
    emit changed();
}

void OpenChampionship::change(const std::function<void(season::Championship&)>& edit) {
    m_shell->guarded([&] {
        season::Championship edited = m_rules;
        edit(edited);
        club::save(m_shell->store().database(), edited);
        m_rules = edited;
    });
    refresh();
}

QList<Pick> OpenChampionship::games() const {
    QList<Pick> picks;
    for (const QString& game : m_rules.games)
        picks.append(
            {.key = static_cast<int>(picks.size()), .name = choices::gameName(game), .selected = true});
    return picks;
}

QList<ScaleLine> OpenChampionship::scales() const {
    QList<ScaleLine> all{
        {0,
         m_rules.scales.size() > std::ranges::count(m_rules.scales, 0, &season::Scale::players)
             ? tr("At any other table")
             : tr("At any table"),
         season::scaleText(m_rules, 0)}};
    for (const season::Scale& scale : m_rules.scales) {
        ScaleLine& line =
            scale.players == 0
                ? all.first()
                : all.emplace_back(ScaleLine{scale.players, tr("At a table of %1").arg(scale.players),
                                             season::scaleText(m_rules, scale.players)});
        const qsizetype places = scale.players > 0
                                     ? scale.players
                                     : std::min<qsizetype>(scale.points.size() + 1, season::mostPlaces);
        for (qsizetype place = 0; place < places; ++place)
            line.points.append(scale.points.value(place).units());
    }
    return all;
}

void OpenChampionship::setTiesShare(bool shared) {
    change([&](season::Championship& rules) { rules.tiesShare = shared; });
}

void OpenChampionship::setBest(int results) {
    change([&](season::Championship& rules) { rules.best = results; });
}

void OpenChampionship::setFewest(int games) {
    change([&](season::Championship& rules) { rules.fewest = games; });
}

QString OpenChampionship::scope() const {
    return season::scopeOf(m_rules);
}

QString OpenChampionship::rules() const {
    return season::rulesOf(m_rules);
}

QList<ContenderLine> OpenChampionship::lines() const {
    QList<ContenderLine> all;
    for (const season::Contender& contender : m_standings) {
        const auto games = static_cast<int>(contender.awards.size());
        all.append({contender.rank, contender.person.name,
                    wording::joined({tr("%Ln game(s)", nullptr, games),
                                     contender.rank == 0
                                         ? tr("%Ln more to be ranked", nullptr, m_rules.fewest - games)
                                         : tr("%Ln win(s)", nullptr, contender.won)},
                                    " · "),
                    wording::number(contender.total), games});
    }
    return all;
}

AwardLine OpenChampionship::award(int line, int index) const {
    const season::Award award = m_standings.value(line).awards.value(index);
    GameSummary game;
    if (award.game == 0)
        return {};
    m_shell->guarded(
        [&] { game = catalogue::find(m_shell->store().database(), {.onlyKey = award.game}, 1).value(0); });
    QStringList shared;
    for (int place = award.place; m_rules.tiesShare && place <= award.lastPlace; ++place)
        shared.append(wording::number(m_rules.pointsFor(place, award.players)));
    const QString place = award.place == award.lastPlace ? tr("%1 of %2") : tr("Joint %1 of %2");
    return {
        game.id,
        choices::gameName(choices::gameValue(game.game, game.subject)) + " · " +
            currentLocale().toString(game.started.date(), "d MMM yyyy"),
        wording::joined(
            {place.arg(season::placeText(award.place)).arg(award.players),
             shared.size() > 1 ? QString("(%1) ÷ %2").arg(shared.join(" + ")).arg(shared.size()) : QString(),
             award.counts ? QString() : tr("not among the best")},
            " · "),
        wording::number(award.points), award.counts};
}

QString OpenChampionship::placeName(int place) {
    return season::placeText(place);
}

QString OpenChampionship::keep() {
    if (m_rules.id.isEmpty())
        change([](season::Championship& /*unchanged*/) {});
    return m_rules.id;
}

bool OpenChampionship::rename(const QString& name) {
    if (const Objection objection = checkName(name, {})) {
        emit m_shell->failed(wording::refusal(*objection, nullptr, nullptr));
        return false;
    }
    change([&](season::Championship& rules) { rules.name = name.trimmed(); });
    return true;
}

void OpenChampionship::setDays(const QString& first, const QString& last) {
    const QString period = first <= last         ? first + u'/' + last
                           : first == firstDay() ? last + u'/' + last
                                                 : first + u'/' + first;
    if (period != m_rules.period)
        change([&](season::Championship& rules) { rules.period = period; });
}

QList<Pick> OpenChampionship::gameChoices() const {
    QStringList names;
    m_shell->guarded([&] {
        for (const Pick& played : choices::games(m_shell->store().database()).mid(1))
            names.append(played.name);
    });
    names += gameWithResults().extras.shippedSubjects();
    names.removeDuplicates();
    QList<Pick> picks;
    for (const QString& name : std::as_const(names))
        if (std::ranges::count(games(), name, &Pick::name) == 0)
            picks.append({static_cast<int>(picks.size()), name});
    return picks;
}

void OpenChampionship::addGame(const QString& name) {
    if (const QString game = choices::gameValue({}, name.left(limits::idLength * 4LL));
        !game.isEmpty() && !m_rules.games.contains(game, Qt::CaseInsensitive))
        change([&](season::Championship& rules) { rules.games.append(game); });
}

void OpenChampionship::removeGame(int index) {
    change([&](season::Championship& rules) { rules.games.removeAt(index); });
}

void OpenChampionship::setScaled(int players, bool scaled) {
    season::Scale scale{players};
    for (int place = 1; place <= players; ++place)
        scale.points.append(m_rules.pointsFor(place, players));
    if (players == 0)
        for (const int points : {10, 7, 5, 3, 2, 1})
            scale.points.append(season::Points::whole(points));
    if (scaled != (std::ranges::count(m_rules.scales, players, &season::Scale::players) > 0))
        change([&](season::Championship& rules) {
            if (rules.scales.removeIf([&](const season::Scale& each) { return each.players == players; }) ==
                0)
                rules.scales.append(scale);
            std::ranges::sort(rules.scales, {}, &season::Scale::players);
        });
}

void OpenChampionship::setPoints(int players, int place, double points) {
    change([&](season::Championship& rules) {
        for (season::Scale& scale : rules.scales)
            if (scale.players == players) {
                scale.points.resize(std::max<qsizetype>(scale.points.size(), place));
                scale.points[place - 1] = {qRound64(points * 100)};
            }
    });
}

void OpenChampionship::remove() {
    if (!m_rules.id.isEmpty())
        m_shell->guarded([this] { club::removeChampionship(m_shell->store().database(), m_rules.id); });
}

QString OpenChampionship::fileName(const QString& suffix) const {
    return exports::safeName(name().left(100), suffix);
}

void OpenChampionship::exportCsv(const UserFile& file) const {
    m_shell->jobs()->start(tr("Exporting"), tasks::save(csvOf(season::gridOf(m_standings, true)), file));
}

void OpenChampionship::exportPdf(const UserFile& file) const {
    Document document{name()};
    document.add(
        {.title = name(), .paragraphs = {scope(), rules()}, .grid = season::gridOf(m_standings, false)});
    m_shell->jobs()->start(tr("Exporting"), tasks::print(document, file));
}

} // namespace croupier
