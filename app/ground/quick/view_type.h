#pragma once

#include <QList>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

// A view is a plain struct whose fields the compiler and qmllint both know. With these two, it names each
// once. Write a field's type with its namespaces, or qmllint does not find it.

// NOLINTBEGIN(bugprone-macro-parentheses): their arguments are types and names
#define VIEW_TYPE(Type, qmlName)                                                                             \
    Q_GADGET                                                                                                 \
    QML_VALUE_TYPE(qmlName)                                                                                  \
public:                                                                                                      \
    bool operator==(const Type&) const = default

#define VIEW_FIELD(Type, name)                                                                               \
    Q_PROPERTY(Type name MEMBER name CONSTANT)                                                               \
    Type name {}
// NOLINTEND(bugprone-macro-parentheses)
