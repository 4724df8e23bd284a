#include "core/session/action.h"

#include <QSet>

namespace croupier {
namespace {

// In the order of Action::Kind.
const QStringList& kindNames() {
    static const QStringList names{"", "undo", "redo", "retract", "amend", "correct", "insert"};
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

struct Successor {
    int before = 0;
    static auto fields() {
        return std::tuple{json::required("before", &Successor::before, json::Whole{1, limits::entries})};
    }
};

Result<Move> readReplacement(const QJsonValue& with, const Rules& rules) {
    if (with.isUndefined())
        return Refusal{Fault::MissingField};
    Envelope envelope;
    if (Objection objection = json::Object<Envelope>::errorReading(with, envelope))
        return *objection;
    if (kindNames().contains(envelope.name))
        return Refusal{.reason = Fault::NotAGameEntry, .text = envelope.name};
    return rules.read(with.toObject());
}

struct ChangeCodec {
    const Rules* rules = nullptr;
    // Without one, `with` tells.
    std::optional<bool> amends{};

    Objection errorReading(const QJsonValue& json, Change& out) const {
        Target target;
        if (Objection objection = json::Object<Target>::errorReading(json, target))
            return objection;
        out.target = target.entry;
        if (!amends.value_or(!json["with"].isUndefined()))
            return {};
        Result<Move> move = readReplacement(json["with"], *rules);
        if (!move)
            return json::within("with", move.error());
        out.with = std::move(*move);
        return {};
    }
    [[nodiscard]] QJsonObject write(const Change& change) const {
        QJsonObject json{{"entry", change.target}};
        if (change.with.has_value())
            json.insert("with", rules->write(change.with));
        return json;
    }
};

json::ListOf<ChangeCodec> changeList(const Rules& rules) {
    return {{&rules}, 1, limits::corrections};
}

Objection readChanges(const QJsonValue& json, const Rules& rules, QList<Change>& out) {
    if (json.isUndefined())
        return Refusal{Fault::MissingField};
    if (Objection objection = changeList(rules).errorReading(json, out))
        return objection;
    QSet<int> targets;
    for (const Change& change : std::as_const(out)) {
        if (targets.contains(change.target))
            return Refusal{.reason = Fault::ChangedTwice, .entry = change.target};
        targets.insert(change.target);
    }
    return {};
}

// Anything else under these keys is somebody else's, and unknown keys are accepted.
QString tagIn(const QJsonObject& json, QLatin1String key) {
    const QString text = json.value(key).toString();
    return text.size() <= limits::idLength ? text : QString();
}

} // namespace

Result<Action> readAction(const QJsonObject& json, const Rules& rules) {
    Envelope envelope;
    if (Objection objection = json::Object<Envelope>::errorReading(json, envelope))
        return *objection;
    Action action{.kind =
                      static_cast<Action::Kind>(std::max<qsizetype>(0, kindNames().indexOf(envelope.name))),
                  .at = envelope.at,
                  .id = tagIn(json, QLatin1String("id")),
                  .role = tagIn(json, QLatin1String("seat"))};
    if (action.kind == Action::Kind::Play) {
        Result<Move> move = rules.read(json);
        if (!move)
            return move.error();
        action.move = std::move(*move);
    } else if (action.kind == Action::Kind::Correct) {
        if (Objection objection = readChanges(json["changes"], rules, action.changes))
            return json::within("changes", *objection);
    } else if (action.kind == Action::Kind::Retract || action.kind == Action::Kind::Amend) {
        const ChangeCodec codec{&rules, action.kind == Action::Kind::Amend};
        if (Objection objection = codec.errorReading(json, action.changes.emplace_back()))
            return *objection;
    } else if (action.kind == Action::Kind::Insert) {
        Successor successor;
        if (Objection objection = json::Object<Successor>::errorReading(json, successor))
            return *objection;
        action.before = successor.before;
    }
    return action;
}

qsizetype Action::changeFor(int number) const {
    const auto isIts = [number](const Change& change) { return change.target == number; };
    return std::find_if(changes.begin(), changes.end(), isIts) - changes.begin();
}

QJsonObject writeAction(const Action& action, const Rules& rules) {
    QJsonObject json;
    if (action.kind == Action::Kind::Play)
        json = rules.write(action.move);
    else if (action.kind == Action::Kind::Correct)
        json.insert("changes", changeList(rules).write(action.changes));
    else if (action.kind == Action::Kind::Insert)
        json = json::Object<Successor>::write({action.before});
    else if (action.corrects())
        json = ChangeCodec{&rules}.write(action.changes.first());
    if (action.kind != Action::Kind::Play)
        json.insert("do", kindNames().at(static_cast<int>(action.kind)));
    if (action.at)
        json.insert("at", *action.at);
    if (!action.id.isEmpty())
        json.insert("id", action.id);
    if (!action.role.isEmpty())
        json.insert("seat", action.role);
    return json;
}

} // namespace croupier
