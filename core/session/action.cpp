#include "core/session/action.h"

namespace croupier {
namespace {

// In the order of Action::Kind.
const QStringList& kindNames() {
    static const QStringList names{"", "undo", "redo", "retract", "amend"};
    return names;
}

struct Envelope {
    QString name{};
    std::optional<qint64> at{};

    static auto fields() {
        using namespace json;
        return std::tuple{required("do", &Envelope::name, Text{}),
                          optional("at", &Envelope::at, Maybe<Whole>{})};
    }
};

struct Target {
    int entry = 0;
    static auto fields() {
        return std::tuple{json::required("entry", &Target::entry, json::Whole{1, limits::entries})};
    }
};

Result<Move> readReplacement(const QJsonValue& with, const Rules& rules) {
    if (with.isUndefined())
        return Refusal{Fault::MissingField};
    Envelope envelope;
    if (Objection objection = json::Object<Envelope>::read(with, envelope))
        return *objection;
    if (kindNames().contains(envelope.name))
        return Refusal{.reason = Fault::NotAGameEntry, .text = envelope.name};
    return rules.read(with.toObject());
}

// Anything else under these keys is somebody else's, and unknown keys are accepted.
QString tagIn(const QJsonObject& json, QLatin1String key) {
    const QString text = json.value(key).toString();
    return text.size() <= limits::idLength ? text : QString();
}

} // namespace

Result<Action> readAction(const QJsonObject& json, const Rules& rules) {
    Envelope envelope;
    if (Objection objection = json::Object<Envelope>::read(json, envelope))
        return *objection;
    Action action{.kind =
                      static_cast<Action::Kind>(std::max<qsizetype>(0, kindNames().indexOf(envelope.name))),
                  .at = envelope.at,
                  .id = tagIn(json, QLatin1String("id")),
                  .seat = tagIn(json, QLatin1String("seat"))};
    if (action.corrects()) {
        Target target;
        if (Objection objection = json::Object<Target>::read(json, target))
            return *objection;
        action.target = target.entry;
    }
    if (action.kind == Action::Kind::Play) {
        Result<Move> move = rules.read(json);
        if (!move)
            return move.error();
        action.move = std::move(*move);
    } else if (action.kind == Action::Kind::Amend) {
        Result<Move> move = readReplacement(json["with"], rules);
        if (!move)
            return json::within("with", move.error());
        action.move = std::move(*move);
    }
    return action;
}

QJsonObject writeAction(const Action& action, const Rules& rules) {
    QJsonObject json = action.kind == Action::Kind::Play
                           ? rules.write(action.move)
                           : QJsonObject{{"do", kindNames().at(static_cast<int>(action.kind))}};
    if (action.corrects())
        json.insert("entry", action.target);
    if (action.kind == Action::Kind::Amend)
        json.insert("with", rules.write(action.move));
    if (action.at)
        json.insert("at", *action.at);
    if (!action.id.isEmpty())
        json.insert("id", action.id);
    if (!action.seat.isEmpty())
        json.insert("seat", action.seat);
    return json;
}

} // namespace croupier
