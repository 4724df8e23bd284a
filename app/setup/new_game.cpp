#include "app/setup/new_game.h"

#include "app/wording/formats.h"
#include "app/wording/refusals.h"
#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier {
namespace {

constexpr int maxSuggestions = 24;

std::pair<Shape, QJsonObject> part(Shape shape, const QJsonObject& options, const QStringList& keys,
                                   bool inside) {
    std::erase_if(shape.children, [&](const Shape& field) { return keys.contains(field.key) != inside; });
    QJsonObject values;
    for (const Shape& field : shape.children)
        values.insert(field.key, options[field.key]);
    return {shape, values};
}

} // namespace

NewGame::NewGame(const GameModule& game, QStringList roster)
    : m_game(game), m_roster(std::move(roster)), m_featured(game), m_options(game), m_preferences(game) {
    setOptions(game.rules().defaultOptions());
    m_preferences.reset(game.preferencesShape(), game.defaultPreferences());
    for (const Form* form : {&m_featured, &m_options, &m_preferences})
        connect(form, &Form::changed, this, &NewGame::changed);
}

void NewGame::setOptions(const QJsonObject& options) {
    for (Form* form : {&m_featured, &m_options}) {
        const auto [shape, values] =
            part(m_game.rules().optionsShape(), options, m_game.featuredOptions(), form == &m_featured);
        form->reset(shape, values);
    }
}

void NewGame::startFrom(const StoredGame& earlier) {
    const QStringList names = playerNames(earlier.session);
    if (names.size() <= maxSeats())
        m_seated = names;
    if (&earlier.session.rules() != &m_game.rules())
        return;
    setOptions(earlier.session.header().opening.setup["options"].toObject());
    if (!earlier.preferences.isEmpty())
        m_preferences.reset(m_game.preferencesShape(), earlier.preferences);
}

void NewGame::restoreDefaults() {
    const auto [shape, values] =
        part(m_game.rules().optionsShape(), m_game.rules().defaultOptions(), m_game.featuredOptions(), false);
    m_options.reset(shape, values);
}

Result<StoredGame> NewGame::build() const {
    QJsonArray players;
    for (const QString& name : m_seated)
        players.append(QJsonObject{{"name", name}});
    QVariantMap options = m_options.value().toVariantMap();
    options.insert(m_featured.value().toVariantMap());
    const Result<Header> header = newHeader(m_game.rules(), players, QJsonObject::fromVariantMap(options));
    if (!header)
        return header.error();
    return StoredGame{Session(*header), Clocks(), m_preferences.value()};
}

QString NewGame::departures() const {
    const QJsonObject defaults = m_game.rules().defaultOptions();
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
    return built ? m_game.setupNotes(built->session.position()) : QStringList();
}

QString NewGame::problem() const {
    const Result<StoredGame> built = build();
    return built ? QString() : wording::refusal(built.error(), &m_game, nullptr);
}

QStringList NewGame::suggestions(const QString& typed) const {
    QStringList found;
    for (const QString& name : m_roster)
        if (found.size() < maxSuggestions && comparable(name).contains(comparable(typed)) &&
            !checkName(name, m_seated))
            found.append(name);
    return found;
}

bool NewGame::seat(const QString& text) {
    static const QRegularExpression lineBreaks("\\s*[\\r\\n]\\s*");
    QStringList seated = m_seated;
    for (const QString& line : text.trimmed().split(lineBreaks)) {
        const SeatRange seats = m_game.rules().seats();
        if (seated.size() == seats.max)
            return conclude(Refusal{.reason = Fault::PlayerCount, .amount = seats.min, .bound = seats.max},
                            {});
        // A row pasted from a spreadsheet has a tab between its first name and surname.
        const QString name = QString(line).replace(u'\t', u' ');
        if (const Objection objection = checkName(name, seated))
            return conclude(objection, {});
        seated.append(name);
    }
    return conclude({}, seated);
}

bool NewGame::rename(int index, const QString& name) {
    QStringList seated = m_seated;
    seated.removeAt(index);
    const Objection objection = checkName(name, seated);
    seated.insert(index, name.trimmed());
    return conclude(objection, seated);
}

void NewGame::unseat(int index) {
    QStringList seated = m_seated;
    // It stays within one tap, even if it was only just typed.
    if (const QString name = seated.takeAt(index); !checkName(name, m_roster))
        m_roster.prepend(name);
    conclude({}, seated);
}

void NewGame::unseatAll() {
    while (!m_seated.isEmpty())
        unseat(static_cast<int>(m_seated.size()) - 1);
}

void NewGame::move(int from, int to) {
    m_seated.move(from, std::clamp<qsizetype>(to, 0, m_seated.size() - 1));
    emit changed();
}

bool NewGame::conclude(const Objection& objection, const QStringList& seated) {
    if (objection) {
        emit refused(wording::refusal(*objection, &m_game, nullptr));
        return false;
    }
    m_seated = seated;
    emit changed();
    emit accepted();
    return true;
}

} // namespace croupier
