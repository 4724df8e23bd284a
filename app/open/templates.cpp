#include "app/open/templates.h"

#include "app/exports/exports.h"
#include "app/game/refusals.h"
#include "app/setup/kit_file.h"
#include "app/transfers/tasks.h"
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

QJsonObject written(const Options& options) {
    return written(options, options.teams.value_or(Teams()).size());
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
    const Options earlier = options();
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

Options Templates::options() const {
    Options read;
    if (m_newGame)
        std::ignore = OptionsCodec::errorReading(m_newGame->allOptions(), read);
    return read;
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

// Only the name and what departs from a plain sheet are shown unfolded.
void Templates::take(const Options& options) {
    const QJsonObject wanted = OptionsCodec::write(options);
    const QJsonObject plain = OptionsCodec::write({});
    QStringList featured = wanted == plain ? QStringList{"name", "wins", "target"} : QStringList{"name"};
    for (const QString& key : wanted.keys())
        if (wanted[key] != plain[key])
            featured.append(key);
    m_teams = static_cast<int>(options.teams.value_or(Teams()).size());
    m_moved.clear();
    m_levels = options.levels.value_or(QStringList()).join("; ");
    m_newGame->setOptions(wanted, featured);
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

void Templates::setLevels(const QString& typed) {
    m_levels = typed;
    const QStringList labels = typed.simplified().split(QRegularExpression(" ?; ?"), Qt::SkipEmptyParts);
    m_newGame->setOwnOptions(
        {{"levels", labels.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(labels)}});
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
