#include "app/games/open/setup/templates.h"

#include "app/interfaces/refusals.h"
#include "app/shell/setup/kit_file.h"
#include "app/shell/transfers/exports.h"
#include "app/shell/transfers/tasks.h"
#include "db/kit_store.h"

namespace croupier::open {
namespace {

using OptionsCodec = json::Object<Options>;

KitFormat templateFormat() {
    return {"croupier-template", Tr::tr("A template is limited to 1 MiB."),
            Tr::tr("This is not a template: it is not one JSON object in UTF-8."),
            Tr::tr("This is not a template: its “format” must be “croupier-template”."),
            Tr::tr("This template comes from a newer Croupier. Update the app.")};
}

// Who is in which team does not pass from one table to the next.
QJsonObject written(Options options, qsizetype teamCount) {
    Teams teams;
    for (qsizetype index = 0; index < teamCount; ++index)
        teams.append(QList{Seat::at(index)});
    options.teams = teamCount < 2 ? std::nullopt : std::optional(teams);
    return OptionsCodec::write(options);
}

// What 0.2.0 left to a guess.
Options spelledOut(Options options) {
    if (!options.scoring) {
        options.bank = isBanked({options});
        options.hasDealer = options.hasDealer.value_or(true);
    }
    options.countsDown = options.target && *options.target < options.start;
    return options;
}

// A table of 0.2.0 had a game's name without its scoring. The next one gets both.
Options upToDate(const Options& earlier) {
    for (const Template& each : earlier.bank || earlier.scoring ? QList<Template>() : shippedTemplates())
        if (each.options.scoring && !earlier.name.isEmpty() && each.options.name == earlier.name) {
            Options options = each.options;
            options.teams = options.teams && earlier.teams ? earlier.teams : options.teams;
            options.target = options.target && earlier.target ? earlier.target : options.target;
            return options;
        }
    return earlier;
}

QJsonObject written(const Options& options) {
    return written(spelledOut(options), options.teams.value_or(Teams()).size());
}

// lupdate loses the context of a function whose return type is qualified.
using ReadTemplate = Result<Template, UserFile::Error>;

ReadTemplate readTemplate(const UserFile& file, const QString& databasePath) {
    const Result<QJsonObject, UserFile::Error> read = templateFormat().read(file, databasePath);
    if (!read)
        return read.error();
    Template found{KitFormat::nameIn(*read).isEmpty() ? Tr::tr("Our template") : KitFormat::nameIn(*read),
                   {}};
    if (const Objection objection = OptionsCodec::errorReading(read->value("options"), found.options))
        return UserFile::Error{0, wording::refusal(json::within("options", *objection), findModule(Game::id),
                                                   nullptr, wording::FieldNames::Keys)};
    return found;
}

} // namespace

Options optionsOf(const NewGame* newGame) {
    Options read;
    if (newGame)
        std::ignore = OptionsCodec::errorReading(newGame->allOptions(), read);
    return read;
}

OwnFile keepTemplateFile(const QByteArray& bytes, Database& database) {
    const ReadTemplate read = readTemplate(UserFile(NamedBytes{{}, bytes}), {});
    if (!read)
        return {{}, read.error().message, read.error().line};
    return {Tr::tr("the template “%1” is kept. Choose it when you set up an open table.")
                .arg(kits::add(database, Game::id, read->name, written(read->options)))};
}

void Templates::attach(NewGame* newGame) {
    m_newGame = newGame;
    if (!newGame)
        return;
    const bool first = OptionsCodec::write(options()) == OptionsCodec::write({});
    const Options earlier = first ? shippedTemplates().first().options : upToDate(options());
    store([](Database& /*database*/) { return QString(); });
    take(earlier);
    const Teams teams = earlier.teams.value_or(Teams());
    for (int team = 0; team < teams.size(); ++team)
        for (const Seat seat : teams[team])
            if (seat.index() % teams.size() != team)
                m_moved.insert(newGame->seated().value(seat.index()), team);
    for (qsizetype index = 0; index < m_all.size(); ++index)
        m_chosen = written(m_all[index].options) == written(earlier) ? index : m_chosen;
    connect(newGame, &NewGame::changed, this, &Templates::follow);
    follow();
}

bool Templates::allowsTeams() const {
    return options().scoring != Scoring::Tarot && options().scoring != Scoring::Belote &&
           (m_teams > 0 || (m_newGame && m_newGame->seated().size() > 2));
}

QString Templates::levels() const {
    const Options now = options();
    if (now.levelSeconds)
        return now.levels ? now.levels->join(" · ") : wording::timeAllowed(*now.levelSeconds);
    return !now.scoring || now.scoring == Scoring::Cash ||
                   (now.scoring == Scoring::Knockout && now.bank != true)
               ? Tr::tr("None")
               : QString();
}

QString Templates::sheet() const {
    QStringList names;
    for (const Category& row : options().sheet)
        names.append(row.name);
    if (options().scoring != Scoring::Categories)
        return {};
    return names.isEmpty() ? Tr::tr("None") : wording::joined(names, " · ");
}

QList<Pick> Templates::all() const {
    QList<Pick> picks;
    for (int index = 0; index < m_all.size(); ++index)
        picks.append({.key = index, .name = m_all[index].name, .selected = index == m_chosen});
    return picks;
}

QString Templates::own() const {
    return m_chosen >= m_shipped ? m_all[m_chosen].name : QString();
}

QString Templates::suggestedName() const {
    return own().isEmpty() ? options().name : own();
}

int Templates::teamOf(int index) const {
    return m_moved.value(m_newGame->seated().value(index), index % m_teams);
}

QList<Pick> Templates::members() const {
    QList<Pick> picks;
    for (const QString& name : m_teams > 0 ? m_newGame->seated() : QStringList()) {
        const auto index = static_cast<int>(picks.size());
        picks.append({index, name, Tr::tr("Team %1").arg(teamOf(index) + 1), teamOf(index)});
    }
    return picks;
}

void Templates::use(int index) {
    m_chosen = index;
    take(m_all.at(index).options);
}

// Only the name, the scoring's own options and what departs from a plain sheet are shown unfolded.
void Templates::take(const Options& options) {
    const QJsonObject wanted = OptionsCodec::write(spelledOut(options));
    const QJsonObject plain = OptionsCodec::write({});
    QStringList featured{"name"};
    QStringList hidden{"round_to_tens", "equal_is_dedans", "fee", "second_prize", "third_prize"};
    if (options.scoring == Scoring::Belote)
        featured << "round_to_tens"
                 << "equal_is_dedans";
    else if (options.scoring == Scoring::Knockout && options.bank != true)
        featured << "fee"
                 << "second_prize"
                 << "third_prize";
    else if (!options.scoring && options.name.isEmpty())
        featured << "wins"
                 << "target";
    if (options.scoring)
        hidden << "round_sum"
               << "bank"
               << "has_dealer";
    if (options.scoring >= Scoring::Categories)
        hidden << "target"
               << "rounds";
    for (const QString& key : wanted.keys())
        if (wanted[key] != plain[key])
            featured.append(key);
    m_teams = static_cast<int>(options.teams.value_or(Teams()).size());
    m_moved.clear();
    m_newGame->setOptions(wanted, featured, hidden);
}

void Templates::setTeams(int teams) {
    m_teams = teams;
    m_moved.clear();
    follow();
}

void Templates::moveToNextTeam(int index) {
    m_moved.insert(m_newGame->seated().value(index), (teamOf(index) + 1) % m_teams);
    follow();
}

void Templates::follow() {
    Teams teams(m_teams);
    for (const Pick& member : members())
        teams[member.value.toInt()].append(Seat::at(member.key));
    teams.removeAll(QList<Seat>());
    const QJsonValue wanted =
        OptionsCodec::write({.teams = teams.isEmpty() ? std::nullopt : std::optional(teams)})["teams"];
    if (m_newGame->ownOptions().value("teams") != wanted)
        m_newGame->setOwnOptions({{"teams", wanted}});
    const Options now = options();
    if (const bool down = now.target && *now.target < now.start;
        m_newGame->ownOptions().value("counts_down").toBool() != down)
        m_newGame->setOwnOptions({{"counts_down", down}});
    emit changed();
}

Result<QJsonObject> Templates::asTemplate() const {
    Options read;
    if (const Objection objection = OptionsCodec::errorReading(m_newGame->allOptions(), read))
        return *objection;
    return written(read, m_teams);
}

// `change` returns the name of the user's template that is then chosen, if any.
bool Templates::store(const std::function<QString(Database&)>& change) {
    m_all = shippedTemplates() + m_all.mid(m_shipped);
    m_shipped = shippedTemplates().size();
    try {
        const QString chosen = change(m_newGame->database());
        const QMap<QString, QJsonObject> saved = kits::all(m_newGame->database(), Game::id);
        m_all.resize(m_shipped);
        m_chosen = -1;
        for (const QString& name : saved.keys())
            if (Options read; !OptionsCodec::errorReading(saved[name], read)) {
                m_chosen = name == chosen ? m_all.size() : m_chosen;
                m_all.append({name, read});
            }
    } catch (const StorageError& error) {
        emit m_newGame->refused(wording::storageError(error));
        return false;
    }
    emit changed();
    return true;
}

bool Templates::saveAs(const QString& name) {
    QStringList others;
    for (const Template& one : std::as_const(m_all))
        if (one.name != own())
            others.append(one.name);
    const Result<QJsonObject> options = asTemplate();
    QString wanted;
    Objection objection = options ? json::Text{}.errorReading(name, wanted) : options.error();
    if (objection) {
        objection->field = options ? "name" : objection->field;
        emit m_newGame->refused(wording::refusal(*objection, findModule(Game::id), nullptr));
        return false;
    }
    return store([&](Database& database) {
        QString free = kits::freeName(wanted, others);
        kits::save(database, Game::id, free, *options);
        return free;
    });
}

bool Templates::remove() {
    return store([name = own()](Database& database) {
        kits::remove(database, Game::id, name);
        return QString();
    });
}

QString Templates::fileName() const {
    return exports::safeName(suggestedName(), "json");
}

bool Templates::importFrom(const UserFile& file) {
    const ReadTemplate read = readTemplate(file, m_newGame->database().path());
    if (!read) {
        emit m_newGame->refused(file.failure(read.error()).failed.first());
        return false;
    }
    if (!store([&](Database& database) {
            return kits::add(database, Game::id, read->name, written(read->options));
        }))
        return false;
    take(read->options);
    return true;
}

void Templates::exportTo(const UserFile& file, Jobs* jobs) const {
    const Result<QJsonObject> options = asTemplate();
    if (!options) {
        emit m_newGame->refused(wording::refusal(options.error(), findModule(Game::id), nullptr));
        return;
    }
    jobs->start(Tr::tr("Saving"),
                tasks::save(templateFormat().bytes(suggestedName(), {{"options", *options}}), file));
}

} // namespace croupier::open
