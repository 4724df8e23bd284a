#pragma once

#include "app/interfaces/game_module.h"

namespace croupier {

struct FormField {
    VIEW_TYPE(FormField, formField);
    // Keys and list indexes, joined by dots.
    VIEW_FIELD(QString, path);
    VIEW_FIELD(QString, label);
    // A field that is neither is a choice.
    VIEW_FIELD(bool, isText);
    VIEW_FIELD(bool, isNumber);
    VIEW_FIELD(QString, text);
    VIEW_FIELD(double, number);
    VIEW_FIELD(bool, filled);
    VIEW_FIELD(bool, clearable);
    VIEW_FIELD(int, step);
    VIEW_FIELD(int, min);
    VIEW_FIELD(int, max);
    VIEW_FIELD(bool, decimals);
    VIEW_FIELD(QList<croupier::Pick>, choices);
};

// A JSON object being edited, as rows that a screen can draw: text, a number, or a choice.
class Form : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner provides it")
    Q_PROPERTY(QList<croupier::FormField> rows READ rows NOTIFY changed)

public:
    // Whether a field has a row, given the others.
    using Relevance = bool (*)(const QString& key, const QJsonObject& value);

    explicit Form(const GameModule& game, Relevance relevant = nullptr)
        : m_game(game), m_relevant(relevant) {}

    void reset(Shape shape, QJsonObject value, Names names = {});
    void setNames(Names names) { reset(m_shape, m_value, std::move(names)); }
    [[nodiscard]] const QJsonObject& value() const { return m_value; }
    [[nodiscard]] QList<FormField> rows() const;

    Q_INVOKABLE void set(const QString& path, const QVariant& value);
    Q_INVOKABLE void choose(const QString& path, const croupier::Pick& pick) { set(path, pick.value); }
    Q_INVOKABLE void clear(const QString& path);

signals:
    void changed();
    // From a screen: Enter was pressed in a text row.
    void submitted();
    // To a screen: this row is the one to type in.
    void focusWanted(const QString& path);

private:
    void addRows(QList<FormField>& rows, const Shape& shape, const QJsonValue& value, const QString& path,
                 const QString& label) const;
    [[nodiscard]] QString itemLabel(const Shape& shape, qsizetype index, const QString& otherwise) const;
    [[nodiscard]] QList<Pick> choicesFor(const Shape& shape, const QJsonValue& value) const;
    [[nodiscard]] QList<Pick> seatToggles(const QJsonArray& picked) const;

    const GameModule& m_game;
    Relevance m_relevant;
    Shape m_shape;
    QJsonObject m_value;
    Names m_names;
};

} // namespace croupier
