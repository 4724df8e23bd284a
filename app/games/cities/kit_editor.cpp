#include "app/games/cities/kit_editor.h"

#include "app/games/cities/kit.h"
#include "app/games/cities/pictures.h"
#include "app/games/cities/print/print_kit.h"
#include "app/games/cities/wording.h"
#include "app/interfaces/refusals.h"
#include "app/shell/transfers/tasks.h"
#include "db/kit_store.h"
#include "db/stored_settings.h"

#include <QUuid>

namespace croupier {
namespace {

using cities::Game;

using cities::Shipped;

// A table and a class each remember their own kit: its name, or else which of the shipped ones it is.
QString lastUsed(const NewGame& newGame) {
    return newGame.classId().isEmpty() ? "kit/cities" : "class kit/cities";
}

const GameModule& citiesModule() {
    return *findModule(Game::id);
}

QString titleOf(Shipped kit) {
    return kit == Shipped::Long ? cities::Tr::tr("The long kit") : cities::Tr::tr("The lesson kit");
}

cities::Does doesNamed(const QJsonValue& name) {
    cities::Does does = cities::Does::Nothing;
    cities::doesNames().errorReading(name, does);
    return does;
}

void keepWhatSuitsACard(QJsonArray& names) {
    for (qsizetype index = names.size() - 1; index >= 0; --index)
        if (!suitsACard(doesNamed(names.at(index))))
            names.removeAt(index);
}

bool isRelevant(const QString& key, const QJsonObject& item) {
    const cities::Does does = doesNamed(item["does"]);
    if (key == "amount")
        return takesAnAmount(does);
    if (key == "steps")
        return does == cities::Does::Back;
    return key != "benefit" || item["effect"] == "welfare";
}

template <class Item>
QString pictureOfJson(QJsonObject fields) {
    // Reading stops at a missing name.
    if (fields.value("name").toString().trimmed().isEmpty())
        fields.insert("name", "?");
    Item item;
    json::Object<Item>::errorReading(fields, item);
    return pictureOf(item);
}

QString pictureOfItem(const QString& list, const QJsonObject& item) {
    return list == "policies" ? pictureOfJson<cities::Policy>(item) : pictureOfJson<cities::Square>(item);
}

} // namespace

KitEditor::KitEditor(QObject* parent) : QObject(parent), m_form(citiesModule(), isRelevant) {
    connect(&m_form, &Form::changed, this, &KitEditor::picturesChanged);
}

void KitEditor::attach(NewGame* newGame) {
    m_newGame = newGame;
    if (!newGame)
        return;
    QString name;
    guarded([&] {
        m_saved = kits::all(newGame->database(), Game::id);
        name = storedSetting(newGame->database(), lastUsed(*newGame));
        const QString shipped = storedSetting(newGame->database(), "shipped " + lastUsed(*newGame));
        m_shipped = (shipped.isEmpty() ? newGame->classId().isEmpty() : shipped == "long") ? Shipped::Long
                                                                                           : Shipped::Lesson;
    });
    use(name);
}

QString KitEditor::title() const {
    return m_name.isEmpty() ? titleOf(m_shipped) : m_name;
}

QList<Pick> KitEditor::kits() const {
    QList<Pick> rows;
    for (const Shipped kit : {Shipped::Long, Shipped::Lesson})
        rows.append({.key = static_cast<int>(kit),
                     .name = titleOf(kit),
                     .selected = m_name.isEmpty() && kit == m_shipped});
    for (const QString& name : m_saved.keys())
        rows.append({.name = name, .value = name, .selected = name == m_name});
    return rows;
}

void KitEditor::choose(const Pick& kit) {
    m_shipped = kit.value.isValid() ? m_shipped : static_cast<Shipped>(kit.key);
    use(kit.value.toString());
}

QList<Pick> KitEditor::cards() const {
    QList<Pick> rows;
    for (const QJsonValue card : m_kit["policies"].toArray()) {
        cities::Policy policy;
        json::Object<cities::Policy>::errorReading(card, policy);
        rows.append({.name = wording::joined(
                         {cities::retranslated(policy.name), cities::emsText(policy.price)}, " · "),
                     .detail = cities::policyDetail(policy),
                     .value = cities::drawingOf(pictureOf(policy))});
    }
    return rows;
}

QList<Pick> KitEditor::pictures() const {
    return m_list.isEmpty() ? QList<Pick>() : cities::pictureChoices(pictureOfItem(m_list, m_form.value()));
}

QList<Pick> KitEditor::papers() {
    return {{0, "A4", {}, int(QPageSize::A4)}, {1, "Letter", {}, int(QPageSize::Letter)}};
}

void KitEditor::use(const QString& name) {
    const Result<QJsonObject> saved = cities::checkedKit(m_saved.value(name));
    const bool known = m_saved.contains(name) && saved;
    const bool chosenByHand = !m_kit.isEmpty();
    m_name = known ? name : QString();
    m_kit = known ? *saved : cities::shippedKit(m_shipped);
    if (chosenByHand)
        guarded([&] {
            storeSetting(m_newGame->database(), lastUsed(*m_newGame), m_name);
            storeSetting(m_newGame->database(), "shipped " + lastUsed(*m_newGame),
                         m_shipped == Shipped::Long ? "long" : "lesson");
        });
    m_newGame->setOwnOptions(m_kit);
    emit changed();
}

bool KitEditor::saveAs(const QString& name) {
    if (const Objection objection = checkName(name, {}))
        return refuse(*objection);
    return store(kits::freeName(name.trimmed(), m_saved.keys()), m_kit);
}

void KitEditor::remove() {
    if (guarded([&] { kits::remove(m_newGame->database(), Game::id, m_name); })) {
        m_saved.remove(m_name);
        use({});
    }
}

void KitEditor::editItem(const QString& list, int index) {
    m_list = list;
    m_index = index;
    Shape shape;
    for (const Shape& option : cities::rules().optionsShape().children)
        if (option.key == list)
            shape = option.children.front();
    std::erase_if(shape.children,
                  [](const Shape& field) { return field.key == "id" || field.key == "picture"; });
    if (list == "policies")
        keepWhatSuitsACard(std::ranges::find(shape.children, "does", &Shape::key)->choices);
    const QJsonObject fresh{
        {"id", QUuid::createUuid().toString(QUuid::Id128).left(8)}, {"price", 100}, {"does", "nothing"}};
    QJsonObject item = m_kit.value(list).toArray().at(index).toObject(fresh);
    for (const char* key : {"name", "text"})
        item.insert(key, cities::retranslated(item.value(key).toString()));
    // A picture that came with its name stays when the name changes.
    if (index < m_kit.value(list).toArray().size())
        item.insert("picture", pictureOfItem(list, item));
    m_form.reset(shape, item);
}

void KitEditor::editFigures() {
    m_list.clear();
    Shape shape = cities::rules().optionsShape();
    std::erase_if(shape.children, [](const Shape& option) {
        return !cities::kitKeys().contains(option.key) || option.kind == Shape::Kind::List;
    });
    m_form.reset(shape, m_kit);
}

bool KitEditor::commit() {
    if (m_list.isEmpty())
        return store(m_name, m_form.value());
    if (m_index < m_kit.value(m_list).toArray().size())
        return change({m_list}, [this](QJsonArray& items) { items.replace(m_index, m_form.value()); });
    return change(listsInStep(), [this](QJsonArray& items) { items.append(m_form.value()); });
}

bool KitEditor::removeItem() {
    return change(listsInStep(), [this](QJsonArray& items) { items.removeAt(m_index); });
}

bool KitEditor::moveItem(int by) {
    const auto to =
        static_cast<int>(std::clamp<qsizetype>(m_index + by, 0, m_kit.value(m_list).toArray().size() - 1));
    const bool moved = change({m_list}, [&](QJsonArray& items) {
        items.removeAt(m_index);
        items.insert(to, m_form.value());
    });
    m_index = moved ? to : m_index;
    return moved;
}

void KitEditor::splitTracks(bool split) {
    change({"track_b"},
           [&](QJsonArray& items) { items = split ? m_kit.value("track").toArray() : QJsonArray(); });
}

QStringList KitEditor::listsInStep() const {
    return m_list == "policies" || squaresB().isEmpty() ? QStringList{m_list}
                                                        : QStringList{"track", "track_b"};
}

bool KitEditor::change(const QStringList& lists, const std::function<void(QJsonArray&)>& edit) {
    QJsonObject kit = m_kit;
    for (const QString& list : lists) {
        QJsonArray items = kit.value(list).toArray();
        edit(items);
        kit.insert(list, items);
    }
    return store(m_name, kit);
}

QList<Pick> KitEditor::squareRows(const char* list) const {
    QList<Pick> rows;
    for (const QJsonValue item : m_kit[list].toArray()) {
        cities::Square square;
        json::Object<cities::Square>::errorReading(item, square);
        rows.append({.name = QString::number(rows.size() + 1) + ". " + cities::retranslated(square.name),
                     .detail = cities::squareText(square),
                     .value = cities::drawingOf(pictureOf(square))});
    }
    return rows;
}

bool KitEditor::importFrom(const UserFile& file) {
    const Result<cities::NamedKit, UserFile::Error> read =
        cities::readKitFile(file, m_newGame->database().path());
    if (!read) {
        emit m_newGame->refused(file.failure(read.error()).failed.first());
        return false;
    }
    QString name = read->name;
    if (!guarded([&] { name = kits::add(m_newGame->database(), Game::id, name, read->kit); }))
        return false;
    keep(name, read->kit);
    return true;
}

void KitEditor::exportTo(const UserFile& file, Jobs* jobs) const {
    jobs->start(cities::Tr::tr("Saving"), tasks::save(cities::kitFile({m_name, m_kit}), file));
}

void KitEditor::printTo(const UserFile& file, int paper, Jobs* jobs) const {
    const QPageSize size(static_cast<QPageSize::PageSizeId>(paper));
    QJsonObject options = m_newGame ? m_newGame->allOptions() : QJsonObject();
    for (const QString& key : m_kit.keys())
        options.insert(key, m_kit[key]);
    jobs->start(cities::Tr::tr("Saving"), tasks::print(cities::printedKit(options, size), file));
}

bool KitEditor::store(QString name, const QJsonObject& kit) {
    const Result<QJsonObject> checked = cities::checkedKit(kit);
    if (!checked)
        return refuse(checked.error());
    if (name.isEmpty())
        name = kits::freeName(cities::Tr::tr("Our kit"), m_saved.keys());
    if (!guarded([&] { kits::save(m_newGame->database(), Game::id, name, *checked); }))
        return false;
    keep(name, *checked);
    return true;
}

void KitEditor::keep(const QString& name, const QJsonObject& stored) {
    m_saved.insert(name, stored);
    emit m_newGame->accepted();
    use(name);
}

bool KitEditor::refuse(const Refusal& refusal) {
    emit m_newGame->refused(wording::refusal(refusal, &citiesModule(), nullptr));
    return false;
}

bool KitEditor::guarded(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const StorageError& error) {
        emit m_newGame->refused(wording::storageError(error));
        return false;
    }
}

} // namespace croupier
