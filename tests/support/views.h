#pragma once

#include "app/interfaces/offer.h"

#include <QMetaProperty>

// Reads any game's view or offers, without knowing their types.
namespace croupier::testing {

// Calls `visit` with the value, then with each field and item inside it.
inline void forEachInside(const QVariant& value, const std::function<void(const QVariant&)>& visit) {
    visit(value);
    if (const QMetaObject* type = value.metaType().metaObject())
        for (int index = 0; index < type->propertyCount(); ++index)
            forEachInside(type->property(index).readOnGadget(value.constData()), visit);
    else if (value.typeId() != QMetaType::QString && value.canConvert<QVariantList>())
        for (const QVariant& item : value.toList())
            forEachInside(item, visit);
}

// Every text, number and flag, a line each.
inline QString textOf(const QVariant& view) {
    QStringList lines;
    forEachInside(view, [&](const QVariant& value) { lines.append(value.toString()); });
    return lines.join(u'\n');
}

// Those of a game's offers that its `of` gives for a seat or an account are included.
inline QList<Offer> offersIn(const QVariant& offers) {
    QVariantList groups{offers};
    const QMetaObject* type = offers.metaType().metaObject();
    const QMetaMethod of = type->method(type->indexOfMethod("of(int)"));
    for (int key = 0; of.isValid() && key < 30; ++key) {
        QVariant group(of.returnMetaType());
        QVariant copy = offers;
        of.invokeOnGadget(copy.data(), QGenericReturnArgument(of.typeName(), group.data()),
                          QGenericArgument("int", &key));
        groups.append(group);
    }
    QList<Offer> found;
    forEachInside(groups, [&](const QVariant& value) {
        if (value.metaType() == QMetaType::fromType<Offer>())
            found.append(value.value<Offer>());
    });
    return found;
}

} // namespace croupier::testing
