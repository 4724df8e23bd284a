#pragma once

#include <QByteArray>
#include <QString>

#include <emscripten/val.h>

#include <functional>

// The way to the page's scripts, in site/.
namespace croupier::web {

using emscripten::val;

// One of the objects that site/start.js gives the program: "device", "editor", "folder"…
val page(const char* part);

// A JavaScript function of one argument.
val callback(std::function<void(const val&)> function);

val toJs(const QString& text);
val toJs(const QByteArray& bytes);
QString textOf(const val& text);
QByteArray bytesOf(const val& array);

} // namespace croupier::web
