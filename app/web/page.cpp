#include "app/web/page.h"

#include <emscripten/bind.h>

namespace croupier::web {
namespace {

struct Callback {
    std::function<void(const val&)> function;
    void call(const val& argument) const { function(argument); }
};

} // namespace

val page(const char* part) {
    return val::module_property("page")[part];
}

val callback(std::function<void(const val&)> function) {
    [[maybe_unused]] static const auto registered =
        emscripten::class_<Callback>("Callback").function("call", &Callback::call);
    return page("app").call<val>("asFunction", Callback{std::move(function)});
}

val toJs(const QString& text) {
    return val(text.toStdString());
}

val toJs(const QByteArray& bytes) {
    const auto* first = reinterpret_cast<const quint8*>(bytes.constData());
    return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

QString textOf(const val& text) {
    return QString::fromStdString(text.as<std::string>());
}

QByteArray bytesOf(const val& array) {
    QByteArray bytes(array["length"].as<int>(), Qt::Uninitialized);
    auto* first = reinterpret_cast<quint8*>(bytes.data());
    val(emscripten::typed_memory_view(bytes.size(), first)).call<void>("set", array);
    return bytes;
}

} // namespace croupier::web
