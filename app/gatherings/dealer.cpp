#include "app/gatherings/dealer.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "core/values/word_set.h"
#include "db/drafts.h"
#include "db/stored_settings.h"

namespace croupier {
namespace {

constexpr auto lastWay = "deal/way";

QJsonObject placesOf(const Plan& plan) {
    QJsonObject places;
    for (const Guest& guest : plan.guests)
        places.insert(guest.id, guest.place ? QJsonArray{guest.absent, guest.place->table, guest.place->post}
                                            : QJsonArray{true});
    return places;
}

} // namespace

void Dealer::attach(NewGame* newGame) {
    m_newGame = newGame;
    if (!newGame)
        return;
    m_plan = {findModule(newGame->game())};
    m_plan.way = m_plan.rules().ways().first();
    QJsonObject draft;
    store({}, [&](Database& database) {
        m_plan.schoolClass = classes::find(database, newGame->classId());
        for (const Participant& person : classes::pupils(database, newGame->classId()))
            m_plan.guests.append(Guest{person});
        if (const QString way = storedSetting(database, lastWay); m_plan.rules().ways().contains(way))
            m_plan.way = way;
        draft =
            QJsonDocument::fromJson(drafts::of(database, 0).value(draftName()).value(0).toUtf8()).object();
    });
    if (!resume(draft)) {
        m_plan.deal();
        agree(newGame->allOptions(), true);
    }
    connect(newGame, &NewGame::changed, this, &Dealer::publish);
    publish();
}

bool Dealer::resume(const QJsonObject& draft) {
    if (draft.isEmpty())
        return false;
    m_plan.way = draft["way"].toString();
    m_plan.tables = draft["tables"].toVariant().toStringList();
    for (Guest& guest : m_plan.guests) {
        const QJsonArray place = draft["places"][guest.id].toArray();
        guest.absent = place.at(0).toBool();
        if (place.size() == 3)
            guest.place = {place[1].toInt(), place[2].toInt()};
    }
    followTheList();
    QVariantMap options = m_newGame->allOptions().toVariantMap();
    options.insert(draft["options"].toObject().toVariantMap());
    agree(QJsonObject::fromVariantMap(options), false);
    return true;
}

void Dealer::agree(const QJsonObject& options, bool chosen) {
    const Terms terms = m_plan.rules().terms(m_plan.way, options, chosen);
    m_newGame->setOptions(terms.options, terms.featured, terms.hidden);
}

void Dealer::publish() {
    QJsonObject options = m_newGame->allOptions();
    // The game's own part of the page remembers those by itself.
    for (const QString& key : m_plan.game->setup.ownOptions())
        if (key != "minutes")
            options.remove(key);
    const QJsonObject draft{{"way", m_plan.way},
                            {"tables", QJsonArray::fromStringList(m_plan.tables)},
                            {"places", placesOf(m_plan)},
                            {"options", options}};
    if (!m_made)
        store({}, [&](Database& database) { drafts::save(database, 0, draftName(), {jsonLine(draft)}); });
    emit changed();
}

int Dealer::present() const {
    return static_cast<int>(std::ranges::count(m_plan.guests, false, &Guest::absent));
}

QList<DealtGuest> Dealer::guests() const {
    QList<DealtGuest> all;
    const QList<PostName> names = m_newGame ? m_plan.rules().posts(m_plan) : QList<PostName>();
    for (const Guest& guest : m_plan.guests) {
        const Place place = guest.place.value_or(Place());
        const PostName post = names.value(place.post);
        all.append({guest.id, guest.name, guest.absent, place.table, place.post, post.colour, post.caption,
                    post.name});
    }
    std::ranges::sort(all, {}, [](const DealtGuest& guest) { return folded(guest.name); });
    return all;
}

QList<DealtTable> Dealer::tables() const {
    QList<DealtTable> all;
    const QList<DealtGuest> everybody = guests();
    for (int table = 0; table < tableCount(); ++table) {
        all.append({m_plan.tables[table], {}, m_plan.rules().remark(m_plan, table)});
        QList<DealtGroup>& groups = all.last().groups;
        const QList<PostName> names = m_plan.rules().posts(m_plan);
        for (int post = 0; post < names.size(); ++post) {
            if (groups.isEmpty() || groups.last().heading != names[post].heading)
                groups.append({names[post].heading});
            std::ranges::copy_if(
                everybody, std::back_inserter(groups.last().members), [&](const DealtGuest& guest) {
                    return !guest.absent && Place{guest.table, guest.post} == Place{table, post};
                });
        }
    }
    return all;
}

QList<Pick> Dealer::posts() const {
    QList<Pick> all;
    for (const PostName& post : m_newGame ? m_plan.rules().posts(m_plan) : QList<PostName>())
        all.append({static_cast<int>(all.size()), post.name});
    return all;
}

void Dealer::setWay(const QString& way) {
    if (way == m_plan.way)
        return;
    m_plan.way = way;
    m_plan.tables.clear();
    m_plan.deal();
    store({}, [&](Database& database) { storeSetting(database, lastWay, way); });
    agree(m_newGame->allOptions(), true);
}

QString Dealer::summary() const {
    const int absent = static_cast<int>(m_plan.guests.size()) - present();
    return wording::joined(
        {wording::Tr::tr("%n pupil(s)", nullptr, present()),
         absent > 0 ? tr("%n absent", nullptr, absent) : QString(),
         tableCount() > 1 ? wording::Tr::tr("%n table(s)", nullptr, tableCount()) : QString()},
        " · ");
}

QString Dealer::problem() const {
    if (!m_newGame)
        return {};
    const Result<QList<Header>, QString> made = headers();
    return made ? QString() : made.error();
}

Result<QList<Header>, QString> Dealer::headers() const {
    return m_plan.headers(m_newGame->allOptions(), m_newGame->preferences()->value());
}

void Dealer::deal(int tables) {
    m_plan.deal(std::clamp(tables, 1, mostTables()));
    publish();
}

void Dealer::toggleAbsent(const QString& personId) {
    for (Guest& guest : m_plan.guests)
        guest.absent = guest.absent != (guest.id == personId);
    followTheList();
    publish();
}

void Dealer::move(const QString& personId, int table, int post) {
    for (Guest& guest : m_plan.guests)
        if (guest.id == personId)
            guest.place = {table, post};
    publish();
}

bool Dealer::renameClass(const QString& name) {
    if (!store(checkName(name, {}),
               [&](Database& database) { classes::rename(database, m_plan.schoolClass.id, name.trimmed()); }))
        return false;
    m_plan.schoolClass.name = name.trimmed();
    publish();
    return true;
}

bool Dealer::renameTable(int table, const QString& name) {
    const bool named =
        store(checkName(name, {}), [&](Database& /*unused*/) { m_plan.tables[table] = name.trimmed(); });
    publish();
    return named;
}

bool Dealer::add(const QList<QString>& newcomers) {
    QStringList taken = names();
    for (const QString& name : newcomers) {
        const Objection objection = checkName(name, taken);
        if (objection && objection->is(Fault::DuplicateName)) {
            emit m_newGame->refused(
                tr("This class already has a “%1”. Add the start of their surname.").arg(name));
            return false;
        }
        if (objection)
            return store(objection, {});
        taken.append(name);
    }
    const bool added = store({}, [&](Database& database) {
        for (const QString& name : newcomers)
            classes::enlist(database, m_plan.schoolClass.id, name);
    });
    followTheList();
    publish();
    return added;
}

QStringList Dealer::names() const {
    QStringList all;
    for (const Guest& guest : m_plan.guests)
        all.append(guest.name);
    return all;
}

void Dealer::remove(const QString& personId) {
    if (!store({}, [&](Database& database) { classes::unlist(database, personId); }))
        return;
    m_removed = *std::ranges::find(m_plan.guests, personId, &Guest::id);
    followTheList();
    publish();
}

void Dealer::putBack() {
    const Guest back = std::exchange(m_removed, {});
    if (add({back.name}) && back.place && back.place->table < tableCount())
        move(std::ranges::find(m_plan.guests, back.name, &Guest::name)->id, back.place->table,
             back.place->post);
}

bool Dealer::deleteClass() {
    return m_made = store({}, [&](Database& database) {
               classes::remove(database, m_plan.schoolClass.id);
               drafts::save(database, 0, draftName(), {});
           });
}

void Dealer::makeTables(Shell* shell) {
    const Result<QList<Header>, QString> made = headers();
    m_made = made && store({}, [&](Database& database) {
                 database.transaction([&] {
                     storeTables(shell->store(), *made, shell->platform()->now());
                     drafts::save(database, 0, draftName(), {});
                 });
             });
    if (m_made)
        shell->openClass(m_plan.schoolClass.id);
}

bool Dealer::store(const Objection& objection, const std::function<void(Database&)>& work) {
    if (objection) {
        emit m_newGame->refused(wording::refusal(*objection, nullptr, nullptr));
        return false;
    }
    try {
        work(m_newGame->database());
        return true;
    } catch (const StorageError& error) {
        emit m_newGame->refused(wording::notSaved(error));
        return false;
    }
}

// Whoever is here, and has no place, is given one.
void Dealer::followTheList() {
    store({}, [this](Database& database) {
        const QList<Participant> listed = classes::pupils(database, m_plan.schoolClass.id);
        m_plan.guests.removeIf(
            [&](const Guest& guest) { return std::ranges::count(listed, guest.id, &Participant::id) == 0; });
        for (const Participant& person : listed)
            if (std::ranges::count(m_plan.guests, person.id, &Participant::id) == 0)
                m_plan.guests.append(Guest{person});
    });
    for (Guest& guest : m_plan.guests)
        if (!guest.absent && !guest.place)
            guest.place = m_plan.rules().vacancy(m_plan);
}

} // namespace croupier
