#pragma once

#include "core/json/codecs.h"

#include <QJsonObject>

#include <tuple>

// A struct names its JSON fields once, in a static `fields()`; `Object` reads, writes and describes it.
namespace croupier::json {

enum class Presence {
    Required,
    // May be left out, and is when it holds its default.
    Optional,
    // May be left out, but is always written, so that a later default cannot change an old game.
    Defaulted,
};

template <class Owner, class T, class Codec>
struct Field {
    QLatin1String key;
    T Owner::*member;
    Codec codec;
    Presence presence;

    Objection errorReading(const QJsonObject& object, Owner& owner) const {
        const QJsonValue value = object.value(key);
        if (value.isUndefined())
            return presence == Presence::Required ? within(key, {Fault::MissingField}) : Objection();
        if (Objection objection = codec.errorReading(value, owner.*member))
            return within(key, *objection);
        return {};
    }
    void write(QJsonObject& object, const Owner& owner) const {
        static const Owner defaults{};
        const QJsonValue value = codec.write(owner.*member);
        if (presence != Presence::Optional || value != QJsonValue(codec.write(defaults.*member)))
            object.insert(key, value);
    }
    [[nodiscard]] Shape shape() const {
        Shape described = codec.shape();
        described.key = key;
        described.optional = presence == Presence::Optional;
        return described;
    }
};

template <class Owner, class T, class Codec>
Field<Owner, T, Codec> required(const char* key, T Owner::*member, Codec codec) {
    return {QLatin1String(key), member, std::move(codec), Presence::Required};
}

template <class Owner, class T, class Codec>
Field<Owner, T, Codec> optional(const char* key, T Owner::*member, Codec codec) {
    return {QLatin1String(key), member, std::move(codec), Presence::Optional};
}

template <class Owner, class T, class Codec>
Field<Owner, T, Codec> defaulted(const char* key, T Owner::*member, Codec codec) {
    return {QLatin1String(key), member, std::move(codec), Presence::Defaulted};
}

// The base of a struct without fields.
struct NoFields {
    static auto fields() { return std::tuple{}; }
};

template <class T>
struct Object {
    static Objection errorReading(const QJsonValue& json, T& out) {
        if (!json.isObject())
            return Refusal{Fault::ExpectedObject};
        const QJsonObject object = json.toObject();
        Objection objection;
        forEachField([&](const auto& field) {
            if (!objection)
                objection = field.errorReading(object, out);
        });
        return objection;
    }
    static QJsonObject write(const T& value) {
        QJsonObject object;
        forEachField([&](const auto& field) { field.write(object, value); });
        return object;
    }
    static Shape shape() {
        Shape described;
        forEachField([&](const auto& field) { described.children.push_back(field.shape()); });
        return described;
    }

private:
    static const auto& fields() {
        static const auto all = T::fields();
        return all;
    }
    template <class Visit>
    static void forEachField([[maybe_unused]] Visit visit) {
        std::apply([&](const auto&... field) { (visit(field), ...); }, fields());
    }
};

} // namespace croupier::json
