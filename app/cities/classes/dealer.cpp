#include "app/cities/classes/dealer.h"

#include "app/game/refusals.h"
#include "core/values/word_set.h"

namespace croupier::cities {
namespace {

DealtPupil dealtAs(const Pupil& pupil) {
    DealtPupil view{.pupilId = pupil.id, .name = pupil.name, .absent = !pupil.place};
    if (!pupil.place)
        return view;
    const Post post = pupil.place->post;
    view.table = pupil.place->table;
    view.post = static_cast<int>(post);
    view.postName = Dealer::posts().at(view.post).name;
    if (const std::optional<Newcomer> citizen = citizenAt(post))
        view.colour = colourNames().write(citizen->colour);
    else
        view.duty = labelFor(preferenceFor(post));
    return view;
}

} // namespace

void Dealer::attach(NewGame* newGame) {
    m_newGame = newGame;
    if (!newGame)
        return;
    connect(newGame, &NewGame::changed, this, &Dealer::changed);
    followTheList();
}

QList<DealtPupil> Dealer::pupils() const {
    QList<DealtPupil> all;
    for (const Pupil& pupil : m_plan.pupils)
        all.append(dealtAs(pupil));
    std::ranges::sort(all, {}, [](const DealtPupil& pupil) { return folded(pupil.name); });
    return all;
}

QList<DealtTable> Dealer::tables() const {
    QList<DealtTable> all;
    for (const QString& name : m_plan.tables)
        all.append({name});
    QList<DealtPupil> placed = pupils();
    std::ranges::stable_sort(placed, {}, &DealtPupil::post);
    for (const DealtPupil& pupil : std::as_const(placed)) {
        if (pupil.absent)
            continue;
        DealtTable& table = all[pupil.table];
        const std::optional<Newcomer> citizen = citizenAt(static_cast<Post>(pupil.post));
        (!citizen ? table.bankers : citizen->city == City::A ? table.cityA : table.cityB).append(pupil);
    }
    for (int table = 0; table < all.size(); ++table)
        all[table].remark = m_plan.remarkAbout(table);
    return all;
}

// In the order of Post.
QList<Pick> Dealer::posts() {
    QList<Pick> all;
    for (const City city : bothCities)
        for (const Colour colour : bothColours)
            all.append({static_cast<int>(postOf(city, colour)), cityText(city) + " · " + colourText(colour)});
    for (const City city : bothCities)
        all.append({static_cast<int>(all.size()), Tr::tr("%1’s banker").arg(cityText(city))});
    return all << Pick{static_cast<int>(Post::GameBanker), Tr::tr("Game banker")};
}

void Dealer::setInPairs(bool inPairs) {
    m_inPairs = inPairs;
    dealAgain();
}

int Dealer::mostCitizens() const {
    qsizetype most = 0;
    for (int table = 0; table < m_plan.tables.size(); ++table)
        most = std::max(most, m_plan.citizensAt(table).size());
    return static_cast<int>(most);
}

QString Dealer::summary() const {
    const auto absent = static_cast<int>(std::ranges::count(pupils(), true, &DealtPupil::absent));
    return wording::joined(
        {wording::Tr::tr("%n pupil(s)", nullptr, static_cast<int>(m_plan.pupils.size()) - absent),
         absent > 0 ? Tr::tr("%n absent", nullptr, absent) : QString(),
         wording::Tr::tr("%n table(s)", nullptr, static_cast<int>(m_plan.tables.size()))},
        " · ");
}

QString Dealer::problem() const {
    if (!m_newGame)
        return {};
    const Result<QList<Header>, QString> made = headers();
    return made ? QString() : made.error();
}

void Dealer::dealAgain() {
    m_movedByHand = false;
    rearrange();
}

void Dealer::toggleAbsent(const QString& pupilId) {
    const Place free = freePlace();
    for (Pupil& pupil : m_plan.pupils)
        if (pupil.id == pupilId)
            pupil.place = pupil.place ? std::nullopt : std::optional(free);
    rearrange();
}

void Dealer::move(const QString& pupilId, int table, int post) {
    for (Pupil& pupil : m_plan.pupils)
        if (pupil.id == pupilId)
            pupil.place = {table, static_cast<Post>(post)};
    m_movedByHand = true;
    emit changed();
}

bool Dealer::renameClass(const QString& name) {
    if (!store(checkName(name, {}),
               [&](Database& database) { classes::rename(database, m_plan.schoolClass.id, name.trimmed()); }))
        return false;
    m_plan.schoolClass.name = name.trimmed();
    emit changed();
    return true;
}

bool Dealer::renameTable(int table, const QString& name) {
    const bool named =
        store(checkName(name, {}), [&](Database& /*unused*/) { m_plan.tables[table] = name.trimmed(); });
    emit changed();
    return named;
}

bool Dealer::addPupils(const QList<QString>& names) {
    QStringList taken = pupilNames();
    for (const QString& name : names) {
        const Objection objection = checkName(name, taken);
        if (objection && objection->is(Fault::DuplicateName)) {
            emit m_newGame->refused(
                Tr::tr("This class already has a “%1”. Add the start of their surname.").arg(name));
            return false;
        }
        if (objection)
            return store(objection, {});
        taken.append(name);
    }
    const bool added = store({}, [&](Database& database) {
        for (const QString& name : names)
            classes::enlist(database, m_plan.schoolClass.id, name);
    });
    followTheList();
    return added;
}

QStringList Dealer::pupilNames() const {
    QStringList names;
    for (const Pupil& pupil : m_plan.pupils)
        names.append(pupil.name);
    return names;
}

void Dealer::removePupil(const QString& pupilId) {
    if (store({}, [&](Database& database) { classes::unlist(database, pupilId); }))
        followTheList();
}

bool Dealer::deleteClass() {
    return store({}, [&](Database& database) { classes::remove(database, m_plan.schoolClass.id); });
}

void Dealer::makeTables(Shell* shell) {
    const Result<QList<Header>, QString> made = headers();
    if (made && store({}, [&](Database& /*the shell's*/) {
            storeTables(shell->store(), *made, shell->platform()->now());
        }))
        shell->openClass(m_plan.schoolClass.id);
}

Rehearsal* Dealer::rehearse(Shell* shell) const {
    return problem().isEmpty() ? new Rehearsal(*shell, m_plan, m_newGame->allOptions()) : nullptr;
}

Result<QList<Header>, QString> Dealer::headers() const {
    return m_plan.headers([this](const QJsonArray& players) { return m_newGame->headerFor(players); });
}

// At the smallest table.
Place Dealer::freePlace() const {
    int smallest = 0;
    for (int table = 1; table < m_plan.tables.size(); ++table)
        smallest = m_plan.citizensAt(table).size() < m_plan.citizensAt(smallest).size() ? table : smallest;
    const Newcomer even = evenPlace(m_plan.citizensAt(smallest));
    return {smallest, postOf(even.city, even.colour)};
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

void Dealer::followTheList() {
    store({}, [this](Database& database) {
        m_plan.schoolClass = classes::find(database, m_newGame->classId());
        const QList<Participant> listed = classes::pupils(database, m_newGame->classId());
        m_plan.pupils.removeIf(
            [&](const Pupil& pupil) { return std::ranges::count(listed, pupil.id, &Participant::id) == 0; });
        for (const Participant& pupil : listed)
            if (std::ranges::count(m_plan.pupils, pupil.id, &Participant::id) == 0)
                m_plan.pupils.append(Pupil{pupil, m_movedByHand ? freePlace() : Place()});
    });
    rearrange();
}

void Dealer::rearrange() {
    if (!m_movedByHand)
        m_plan.deal(m_inPairs);
    emit changed();
}

} // namespace croupier::cities
