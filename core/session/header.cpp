#include "core/session/header.h"

#include "core/values/word_set.h"

namespace croupier {
namespace {

constexpr auto formatName = "croupier-game";

struct Labels {
    qint64 version = 0;
    QString game{};
    QString title{};
    QString note{};

    static auto fields() {
        using namespace json;
        return std::tuple{required("version", &Labels::version, Whole{1}),
                          required("game", &Labels::game, Text{}), optional("title", &Labels::title, anyText),
                          optional("note", &Labels::note, anyText)};
    }
};

// Another program may use "id" for something else, which then counts as an unknown key.
QString idOf(const QJsonObject& object) {
    const QString id = object["id"].toString();
    return id.size() <= limits::textLength ? id : QString();
}

Result<QList<Participant>> readParticipants(const QJsonArray& players) {
    QList<Participant> participants;
    QStringList names;
    for (const QJsonValue player : players) {
        const QString name = player["name"].toString().trimmed();
        if (Objection objection = checkName(name, names))
            return *objection;
        names.append(name);
        participants.append({name, idOf(player.toObject())});
    }
    return participants;
}

} // namespace

Objection checkName(const QString& name, const QStringList& others) {
    QString trimmed;
    if (Objection objection = json::Text{}.read(name, trimmed))
        return json::within("name", *objection);
    for (const QString& other : others)
        if (comparable(other) == comparable(name))
            return Refusal{.reason = Fault::DuplicateName, .text = trimmed};
    return {};
}

Result<Header> readHeader(const QJsonObject& json, const RulesFinder& findRules) {
    if (json["format"] != formatName)
        return Refusal{Fault::NotARecord};
    // First, because a newer version may have changed anything else.
    if (const qint64 version = json["version"].toInteger(); version > formatVersion)
        return Refusal{.reason = Fault::NewerVersion, .amount = version, .bound = formatVersion};
    Labels labels;
    if (Objection objection = json::Object<Labels>::read(json, labels))
        return *objection;
    const Rules* rules = findRules(labels.game);
    if (!rules)
        return Refusal{.reason = Fault::UnknownGame, .text = labels.game};

    const QJsonArray players = json["players"].toArray();
    const SeatRange seats = rules->seats();
    if (json["players"].isArray() && (players.size() < seats.min || players.size() > seats.max))
        return Refusal{.reason = Fault::PlayerCount, .amount = seats.min, .bound = seats.max};
    const Result<Opening> opening = rules->open(json);
    if (!opening)
        return opening.error();
    const Result<QList<Participant>> participants = readParticipants(players);
    if (!participants)
        return participants.error();

    return Header{.rules = rules,
                  .version = static_cast<int>(labels.version),
                  .opening = *opening,
                  .players = *participants,
                  .id = idOf(json),
                  .title = labels.title,
                  .note = labels.note,
                  .started = QDateTime::fromString(json["started"].toString(), Qt::ISODate)};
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
    insertText(json, "started", header.started.toUTC().toString(Qt::ISODate));
    return json;
}

} // namespace croupier
