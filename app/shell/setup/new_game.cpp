#include "app/shell/setup/new_game.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "core/values/word_set.h"
#include "db/drafts.h"
#include "db/identities.h"
#include "db/roster.h"

#include <QRandomGenerator>

namespace croupier {
namespace {

constexpr int maxSuggestions = 24;

// Gives a form the options whose keys are among these, or those whose keys are not.
void fill(Form& form, Shape shape, const QJsonObject& options, const QStringList& keys, bool inside) {
    std::erase_if(shape.children, [&](const Shape& field) { return keys.contains(field.key) != inside; });
    QJsonObject values;
    for (const Shape& field : shape.children)
        values.insert(field.key, options[field.key]);
    form.reset(shape, values);
}

QStringList namesIn(const QList<QJsonObject>& players) {
    QStringList names;
    for (const QJsonObject& player : players)
        names.append(player["name"].toString());
    return names;
}

QJsonArray asArray(const QList<QJsonObject>& players) {
    QJsonArray array;
    std::copy(players.begin(), players.end(), std::back_inserter(array));
    return array;
}

} // namespace

NewGame::NewGame(const GameModule& game, Database& database, const Platform& platform, QString classId)
    : m_game(game), m_database(database), m_platform(platform), m_classId(std::move(classId)),
      m_roster(roster::names(database)), m_featured(game), m_options(game), m_preferences(game) {
    setOptions(game.rules.defaultOptions(), game.setup.featuredOptions());
    m_own = game.setup.suggestedOptions();
    // Pupils go by their first names. In a club, "Tom Evans" is not the member called Tom.
    m_list.setFullNames(game.rules.id() != gameWithClasses());
    m_preferences.reset(game.setup.preferencesShape(), game.setup.defaultPreferences());
    for (const Form* form : {&m_featured, &m_options, &m_preferences})
        connect(form, &Form::changed, this, &NewGame::changed);
    connect(this, &NewGame::changed, this, &NewGame::suggestionsChanged);
}

void NewGame::setOptions(const QJsonObject& options, QStringList featured, const QStringList& hidden) {
    for (const QString& key : m_game.setup.ownOptions()) {
        m_own.insert(key, options[key]);
        featured.removeAll(key);
    }
    const Shape shape = m_game.rules.optionsShape();
    fill(m_featured, shape, options, featured, true);
    fill(m_options, shape, options, featured + hidden + m_game.setup.ownOptions(), false);
}

void NewGame::setOwnOptions(const QJsonObject& options) {
    for (auto option = options.begin(); option != options.end(); ++option)
        m_own.insert(option.key(), option.value());
    emit changed();
}

void NewGame::startFrom(const StoredGame& earlier) {
    const Header& header = earlier.session.header();
    const QStringList names = playerNames(earlier.session);
    const bool sameKind = header.rules == &m_game.rules;
    // Latecomers keep the places that they are dealt here.
    const QJsonArray places = sameKind ? header.opening.setup["players"].toArray() : QJsonArray();
    for (qsizetype index = 0; index < names.size() && names.size() <= maxSeats() && m_classId.isEmpty();
         ++index) {
        if (isErasedLabel(names[index]) || checkName(names[index], seated()))
            continue;
        addPlaced(m_players, names[index]);
        for (const QString& key : index < places.size() ? m_game.setup.place({}).keys() : QStringList())
            m_players.last().insert(key, places[index][key]);
    }
    if (!sameKind)
        return;
    m_lastBell = earlier.clocks.lastBell();
    QJsonObject options = header.opening.setup["options"].toObject();
    // Their seats have moved up.
    if (options.contains("teams") && m_players.size() < places.size())
        options.insert("teams", QJsonValue());
    setOptions(options, m_game.setup.featuredOptions());
    QJsonObject preferences = preferencesOf(earlier.session);
    for (const QString& key : m_game.setup.personalPreferences())
        preferences.remove(key);
    m_preferences.reset(m_game.setup.preferencesShape(), preferences);
}

void NewGame::keepDraft(const QString& latestId, bool resume) {
    if (const QStringList kept = drafts::of(m_database, 0).value(game());
        resume && kept.size() == 2 && kept[0] == latestId) {
        const QJsonDocument draft = QJsonDocument::fromJson(kept[1].toUtf8());
        m_players.clear();
        for (const QJsonValue player : draft["players"].toArray())
            m_players.append(player.toObject());
        setOptions(draft["options"].toObject(), m_game.setup.featuredOptions());
        m_preferences.reset(m_game.setup.preferencesShape(), draft["preferences"].toObject());
    }
    // Not before somebody has been seated or unseated: the page fills its options in by itself as it opens.
    connect(this, &NewGame::changed, this, [this, latestId, first = m_players, begun = false]() mutable {
        begun = begun || m_players != first;
        if (begun && m_classId.isEmpty())
            saveDraft({latestId, jsonLine({{"players", asArray(m_players)},
                                           {"options", allOptions()},
                                           {"preferences", m_preferences.value()}})});
    });
}

void NewGame::dropDraft() {
    saveDraft({});
}

void NewGame::saveDraft(const QStringList& texts) {
    try {
        drafts::save(m_database, 0, game(), texts);
    } catch (const StorageError&) {
        // It is still on the screen. Starting the game meets the same obstacle, and names it.
        return;
    }
}

void NewGame::restoreDefaults() {
    fill(m_options, m_game.rules.optionsShape(), m_game.rules.defaultOptions(), m_options.value().keys(),
         true);
}

QJsonObject NewGame::allOptions() const {
    QVariantMap options = m_options.value().toVariantMap();
    options.insert(m_featured.value().toVariantMap());
    options.insert(m_own.toVariantMap());
    return QJsonObject::fromVariantMap(options);
}

Result<StoredGame> NewGame::build() const {
    if (Objection objection = checkPreferences(m_preferences.value()))
        return *objection;
    Result<Header> header = newHeader(m_game.rules, asArray(m_players), allOptions());
    if (!header)
        return header.error();
    header->preferences = m_preferences.value();
    return StoredGame{Session(*header)};
}

QString NewGame::departures() const {
    const QJsonObject defaults = m_game.rules.defaultOptions();
    QStringList changedOptions;
    for (const QString& key : m_options.value().keys()) {
        const QJsonValue value = m_options.value()[key];
        const QString label = wording::label(&m_game, key);
        if (value == defaults[key])
            continue;
        const QString shown = wording::label(&m_game, value.toVariant().toString());
        changedOptions.append(shown.isEmpty() ? label : wording::labelled(label, shown));
    }
    return changedOptions.join(" · ");
}

QStringList NewGame::notes() const {
    const Result<StoredGame> built = build();
    return built ? m_game.setup.notes(built->session.position()) : QStringList();
}

QString NewGame::problem() const {
    const Result<StoredGame> built = build();
    return built ? QString() : wording::refusal(built.error(), &m_game, nullptr);
}

QStringList NewGame::matching(const QString& typed, const QStringList& except) const {
    const QString wanted = folded(typed).simplified();
    QStringList found = m_roster;
    found.removeIf([&](const QString& name) {
        return !folded(name).simplified().contains(wanted) || checkName(name, except);
    });
    return found;
}

QStringList NewGame::suggestions() const {
    QStringList found = matching(m_typed, m_typed.isEmpty() ? seated() + m_removed : seated());
    std::stable_partition(found.begin(), found.end(),
                          [&](const QString& name) { return folded(name).startsWith(folded(m_typed)); });
    return found.mid(0, maxSuggestions);
}

QStringList NewGame::everybody(const QString& typed) const {
    QStringList found = matching(typed, {});
    std::sort(found.begin(), found.end(),
              [](const QString& left, const QString& right) { return folded(left) < folded(right); });
    return found;
}

bool NewGame::hasLongRoster() const {
    return m_roster.size() > maxSuggestions;
}

bool NewGame::toggle(const QString& name) {
    const qsizetype index = seated().indexOf(name);
    if (index < 0)
        return add(name);
    remove(static_cast<int>(index));
    return true;
}

QStringList NewGame::removed() const {
    QStringList names = m_removed;
    names.removeIf([this](const QString& name) { return checkName(name, seated()).has_value(); });
    return names;
}

QStringList NewGame::seated() const {
    return namesIn(m_players);
}

QList<SetupPlayer> NewGame::players() const {
    QList<SetupPlayer> all;
    for (const QJsonObject& player : m_players) {
        all.append({player["name"].toString()});
        for (const QString& key : m_game.setup.place({}).keys())
            all.last().traits.append({.name = wording::label(&m_game, player[key].toString()), .value = key});
    }
    return all;
}

void NewGame::addPlaced(QList<QJsonObject>& players, const QString& name) const {
    players.append(m_game.setup.place(asArray(players)));
    players.last().insert("name", name);
}

bool NewGame::seat(const QList<QString>& names) {
    const SeatRange seats = m_game.rules.seats();
    if (names.size() > freeSeats())
        return conclude(Refusal{.reason = Fault::PlayerCount, .least = seats.min, .bound = seats.max}, {});
    QList<QJsonObject> players = m_players;
    for (const QString& name : names) {
        if (const Objection objection = checkName(name, namesIn(players)))
            return conclude(objection, {});
        addPlaced(players, name);
    }
    return conclude({}, players);
}

bool NewGame::rename(int index, const QString& name) {
    QStringList others = seated();
    others.removeAt(index);
    QList<QJsonObject> players = m_players;
    players[index].insert("name", name.trimmed());
    return conclude(checkName(name, others), players);
}

void NewGame::remove(int index) {
    QList<QJsonObject> players = m_players;
    // It stays within one tap, even if it was only just typed.
    const QString name = players.takeAt(index).value("name").toString();
    if (!checkName(name, m_roster))
        m_roster.prepend(name);
    m_removed.removeAll(name);
    m_removed.prepend(name);
    conclude({}, players);
}

void NewGame::removeAll() {
    while (!m_players.isEmpty())
        remove(static_cast<int>(m_players.size()) - 1);
    m_removed.clear();
    emit changed();
}

void NewGame::move(int from, int to) {
    m_players.move(from, std::clamp<qsizetype>(to, 0, m_players.size() - 1));
    emit changed();
}

void NewGame::cycleTrait(int index, const QString& key) {
    for (const Shape& field : m_game.rules.playerShape().children) {
        if (field.key != key)
            continue;
        const QVariantList choices = field.choices.toVariantList();
        const qsizetype next = choices.indexOf(m_players[index].value(key).toVariant()) + 1;
        m_players[index].insert(key, field.choices[next % choices.size()]);
    }
    emit changed();
}

void NewGame::dealAgain() {
    const QStringList names = seated();
    m_players.clear();
    for (const QString& name : names)
        addPlaced(m_players, name);
    std::shuffle(m_players.begin(), m_players.end(), *QRandomGenerator::global());
    for (qsizetype index = 0; index < names.size(); ++index)
        m_players[index].insert("name", names[index]);
    emit changed();
}

bool NewGame::conclude(const Objection& objection, const QList<QJsonObject>& players) {
    if (objection) {
        emit refused(wording::refusal(*objection, &m_game, nullptr));
        return false;
    }
    m_players = players;
    emit changed();
    emit accepted();
    return true;
}

} // namespace croupier
