#include "core/session/header.h"

#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier {
namespace {

constexpr auto formatName = "croupier-game";

struct Labels {
    qint64 version = 0;
    QString game{};
    QString title{};
    QString note{};
    QList<Alias> aliases{};

    static auto fields() {
        using namespace json;
        return std::tuple{
            required("version", &Labels::version, Whole{1}), required("game", &Labels::game, Text{}),
            optional("title", &Labels::title, anyText), optional("note", &Labels::note, anyText),
            optional("latecomers", &Labels::aliases, ListOf<Object<Alias>>{{}, 0, limits::entries})};
    }
};

// Another program may use "id" for something else, which then counts as an unknown key.
QString idOf(const QJsonObject& object, const char* key = "id") {
    const QString id = object[key].toString();
    return id.size() <= limits::textLength ? id : QString();
}

// Likewise "class".
ClassTable classTableOf(const QJsonValue& json) {
    ClassTable table;
    return json::Object<ClassTable>::errorReading(json, table) ? ClassTable() : table;
}

Result<QList<Participant>> readParticipants(const QJsonArray& players) {
    QList<Participant> participants;
    QStringList names;
    for (const QJsonValue player : players) {
        const QString name = player["name"].toString().trimmed();
        if (Objection objection = checkName(name, {}))
            return *objection;
        // Not `nameKey`, which is stricter: released records may seat two who differ by a kind of space.
        if (names.contains(comparable(name)))
            return Refusal{.reason = Fault::DuplicateName, .text = name};
        names.append(comparable(name));
        participants.append({name, idOf(player.toObject())});
    }
    return participants;
}

// ISO 8601, with or without its separators. Invalid if there is none.
Result<QDateTime> readStart(const QJsonValue& json) {
    static const QRegularExpression basicDate(R"(^(\d{4})(\d\d)(\d\d)(?=T|$))");
    static const QRegularExpression basicTime(R"(T(\d\d)(\d\d)(\d\d)?(?=[Z+.,-]|$))");
    const QString written = json.toVariant().toString().trimmed();
    if (json.isUndefined() || json.isNull() || (json.isString() && written.isEmpty()))
        return QDateTime();
    QString text = QString(written).replace(basicDate, R"(\1-\2-\3)");
    if (const QRegularExpressionMatch time = basicTime.match(text); time.hasMatch())
        text.replace(time.capturedStart(), time.capturedLength(),
                     QString("T%1:%2:%3")
                         .arg(time.captured(1), time.captured(2), time.captured(3).leftJustified(2, u'0')));
    const QDateTime start = json.isString() ? QDateTime::fromString(text, Qt::ISODate) : QDateTime();
    // Also one that could not be written again, past the year 9999.
    if (start.toUTC().toString(Qt::ISODate).isEmpty())
        return json::within("started",
                            {.reason = Fault::ExpectedTime, .text = written.left(limits::idLength)});
    return start;
}

} // namespace

Objection checkName(const QString& name, const QStringList& others) {
    QString trimmed;
    if (Objection objection = json::Text{}.errorReading(name, trimmed))
        return json::within("name", *objection);
    for (const QString& other : others)
        if (nameKey(other) == nameKey(name))
            return Refusal{.reason = Fault::DuplicateName, .text = trimmed};
    return {};
}

Result<Header> readHeader(const QJsonObject& json, const RulesFinder& findRules) {
    if (json["format"] != formatName)
        return Refusal{Fault::NotARecord};
    // First, because a newer version may have changed anything else.
    if (const qint64 version = json["version"].toInteger(); version > formatVersion)
        return Refusal{
            .reason = Fault::NewerVersion, .bound = formatVersion, .text = QString::number(version)};
    Labels labels;
    if (Objection objection = json::Object<Labels>::errorReading(json, labels))
        return *objection;
    const Rules* rules = findRules(labels.game);
    if (!rules)
        return Refusal{.reason = Fault::UnknownGame, .text = labels.game};

    const QJsonArray players = json["players"].toArray();
    const SeatRange seats = rules->seats();
    if (json["players"].isArray() && (players.size() < seats.min || players.size() > seats.max))
        return Refusal{.reason = Fault::PlayerCount, .least = seats.min, .bound = seats.max};
    const Result<Opening> opening = rules->open(json);
    if (!opening)
        return opening.error();
    const Result<QList<Participant>> seated = readParticipants(players);
    if (!seated)
        return seated.error();
    if (Objection objection = checkPreferences(json["preferences"].toObject()))
        return json::within("preferences", *objection);
    const Result<QDateTime> started = readStart(json["started"]);
    if (!started)
        return started.error();

    return Header{.rules = rules,
                  .version = static_cast<int>(labels.version),
                  .opening = *opening,
                  .players = *seated,
                  .id = idOf(json),
                  .title = labels.title,
                  .note = labels.note,
                  .started = *started,
                  .aliases = labels.aliases,
                  .preferences = json["preferences"].toObject(),
                  .copyOf = idOf(json, "copy_of"),
                  .edited = json["edited"].toObject(),
                  .inClass = classTableOf(json["class"]),
                  .bankers = json["bankers"].toObject()};
}

QList<Participant> participants(const Header& header, const QList<Latecomer>& latecomers) {
    QList<Participant> all = header.players;
    for (const Latecomer& latecomer : latecomers) {
        all.append({latecomer.name});
        for (const Alias& alias : header.aliases)
            if (latecomer == Latecomer{alias.entry, alias.joinedAs})
                all.last() = {alias.name, alias.id};
    }
    return all;
}

void setParticipants(Header& header, const QList<Latecomer>& latecomers, const QList<Participant>& all) {
    qsizetype index = header.players.size();
    header.players = all.first(index);
    for (const Latecomer& latecomer : latecomers) {
        header.aliases.removeIf([&](const Alias& alias) { return alias.entry == latecomer.entry; });
        header.aliases.append({latecomer.entry, latecomer.name, all[index].name, all[index].id});
        ++index;
    }
}

void renameSeat(Header& header, const QList<Latecomer>& latecomers, Seat seat, const QString& name) {
    QList<Participant> seated = participants(header, latecomers);
    seated[seat.index()].name = name;
    setParticipants(header, latecomers, seated);
}

QString subjectOf(const Header& header) {
    return header.opening.setup["options"]["name"].toString();
}

void setSubject(Header& header, const QString& name) {
    QJsonObject setup = header.opening.setup;
    QJsonObject options = setup["options"].toObject();
    options.insert("name", name);
    setup.insert("options", options);
    if (const Result<Opening> opening = header.rules->open(setup))
        header.opening = *opening;
}

Objection checkPreferences(const QJsonObject& preferences) {
    QString text;
    for (auto preference = preferences.begin(); preference != preferences.end(); ++preference)
        if (Objection objection = json::anyText.errorReading(preference->toString(), text))
            return json::within(preference.key(), *objection);
    return {};
}

Result<Header> newHeader(const Rules& rules, const QJsonArray& players, const QJsonObject& options) {
    return readHeader({{"format", formatName},
                       {"version", formatVersion},
                       {"game", rules.id()},
                       {"players", players},
                       {"options", options}},
                      [&](const QString& /*game*/) { return &rules; });
}

QJsonObject writeHeader(const Header& header) {
    const auto insertText = [](QJsonObject& object, const char* key, const QString& text) {
        if (!text.isEmpty())
            object.insert(key, text);
    };
    QJsonObject json = header.opening.setup;
    QJsonArray players = json["players"].toArray();
    for (qsizetype index = 0; index < players.size(); ++index) {
        QJsonObject player = players[index].toObject();
        insertText(player, "name", header.players[index].name);
        insertText(player, "id", header.players[index].id);
        players[index] = player;
    }
    json.insert("players", players);
    json.insert("format", formatName);
    json.insert("version", header.version);
    json.insert("game", header.rules->id());
    insertText(json, "id", header.id);
    insertText(json, "title", header.title);
    insertText(json, "note", header.note);
    if (!header.aliases.isEmpty())
        json.insert("latecomers", json::ListOf<json::Object<Alias>>().write(header.aliases));
    if (!header.preferences.isEmpty())
        json.insert("preferences", header.preferences);
    if (!header.bankers.isEmpty())
        json.insert("bankers", header.bankers);
    if (!header.edited.isEmpty())
        json.insert("edited", header.edited);
    if (!header.inClass.classId.isEmpty())
        json.insert("class", json::Object<ClassTable>::write(header.inClass));
    insertText(json, "copy_of", header.copyOf);
    insertText(json, "started", header.started.toUTC().toString(Qt::ISODate));
    return json;
}

} // namespace croupier
