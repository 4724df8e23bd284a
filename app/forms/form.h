#pragma once

#include "app/game_module.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// A JSON object being edited, as rows that a screen can draw: text, a number, or a choice.
class Form : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner provides it")
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed)

public:
    // Whether a field has a row, given the others.
    using Relevance = bool (*)(const QString& key, const QJsonObject& value);

    explicit Form(const GameModule& game, Relevance relevant = nullptr)
        : m_game(game), m_relevant(relevant) {}

    void reset(Shape shape, QJsonObject value, Names names = {});
    [[nodiscard]] const QJsonObject& value() const { return m_value; }
    [[nodiscard]] QVariantList rows() const;

    // `path` is a row's: keys and list indexes, joined by dots.
    Q_INVOKABLE void set(const QString& path, const QVariant& value);
    Q_INVOKABLE void clear(const QString& path);

signals:
    void changed();
    // From a screen: Enter was pressed in a text row.
    void submitted();
    // To a screen: this row is the one to type in.
    void focusWanted(const QString& path);

private:
    void addRows(QJsonArray& rows, const Shape& shape, const QJsonValue& value, const QString& path,
                 const QString& label) const;
    [[nodiscard]] QJsonArray choicesFor(const Shape& shape, const QJsonValue& value) const;
    [[nodiscard]] QJsonArray seatToggles(const QJsonArray& picked) const;

    const GameModule& m_game;
    Relevance m_relevant;
    Shape m_shape;
    QJsonObject m_value;
    Names m_names;
};

} // namespace croupier
