#pragma once

#include <QJsonValue>

namespace croupier::phones {

// What turns one JSON value into another; undefined if they are equal. A list of one holds a new value, and
// an empty list takes a field away. An object holds the patch of each field or index that differs, with a
// list's "length". There, a number names the index at which the same text was. page/patch.js applies it.
QJsonValue patchBetween(const QJsonValue& before, const QJsonValue& after);

} // namespace croupier::phones
