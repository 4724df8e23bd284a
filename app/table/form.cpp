#include "app/table/form.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"

namespace croupier {
namespace {

QJsonValue withValueAt(const QJsonValue& parent, QStringList path, const QJsonValue& value) {
    if (path.isEmpty())
        return value;
    const QString step = path.takeFirst();
    if (bool isAnIndex = false; step.toInt(&isAnIndex) >= 0 && isAnIndex && !parent.isObject()) {
        QJsonArray items = parent.toArray();
        while (items.size() <= step.toInt())
            items.append(0);
        if (const QJsonValue item = withValueAt(items.at(step.toInt()), path, value); item.isUndefined())
            items.removeAt(step.toInt());
        else
            items[step.toInt()] = item;
        return items;
    }
    QJsonObject object = parent.toObject();
    const QJsonValue child = withValueAt(object.value(step), path, value);
    // An object whose last field was cleared is itself absent.
    const bool emptied = child.isObject() && child.toObject().isEmpty();
    object.insert(step, emptied ? QJsonValue(QJsonValue::Undefined) : child);
    return object;
}

bool isNullable(const Shape& shape, QStringList path) {
    if (path.isEmpty())
        return shape.nullable;
    const QString step = path.takeFirst();
    return std::any_of(shape.children.begin(), shape.children.end(), [&](const Shape& child) {
        return (child.key == step || shape.kind == Shape::Kind::List) && isNullable(child, path);
    });
}

Pick choice(const QJsonValue& value, const QString& label, bool selected) {
    return {.name = label, .value = value.toVariant(), .selected = selected};
}

} // namespace

void Form::reset(Shape shape, QJsonObject value, Names names) {
    m_shape = std::move(shape);
    m_value = std::move(value);
    m_names = std::move(names);
    emit changed();
}

void Form::set(const QString& path, const QVariant& value) {
    m_value = withValueAt(m_value, path.split(u'.'), QJsonValue::fromVariant(value)).toObject();
    emit changed();
}

void Form::clear(const QString& path) {
    const QStringList steps = path.split(u'.');
    const QJsonValue absent(isNullable(m_shape, steps) ? QJsonValue::Null : QJsonValue::Undefined);
    m_value = withValueAt(m_value, steps, absent).toObject();
    emit changed();
}

QList<FormField> Form::rows() const {
    QList<FormField> rows;
    for (const Shape& field : m_shape.children)
        if (!m_relevant || m_relevant(field.key, m_value))
            addRows(rows, field, m_value[field.key], field.key, wording::label(&m_game, field.key));
    return rows;
}

void Form::addRows(QList<FormField>& rows, const Shape& shape, const QJsonValue& value, const QString& path,
                   const QString& label) const {
    using Kind = Shape::Kind;
    const bool listsSeats = shape.kind == Kind::List && shape.children.front().kind == Kind::Seat;
    if (shape.kind == Kind::Object) {
        for (Shape field : shape.children) {
            field.optional = field.optional || shape.optional;
            addRows(rows, field, value[field.key], path + u'.' + field.key,
                    label + " · " + wording::label(&m_game, field.key));
        }
    } else if (shape.kind == Kind::List && !listsSeats) {
        const QJsonArray items = value.toArray();
        // "Ana · Score" says enough, without "Players".
        const QString prefix = shape.key == "players" ? QString() : label + " · ";
        Shape item = shape.children.front();
        // A list that may be left out has a row for each side, or else one more choice than it holds.
        const bool grows = shape.optional && item.kind == Kind::Choice;
        item.optional = item.optional || grows;
        const qsizetype count = std::max(shape.optional ? shape.owners.size() : 0,
                                         items.size() + (grows && items.size() < shape.max ? 1 : 0));
        for (qsizetype index = 0; index < count; ++index)
            addRows(rows, item, items.at(index), path + u'.' + QString::number(index),
                    prefix + itemLabel(shape, index, QString::number(index + 1)));
    } else {
        rows.append(
            {.path = path,
             .label = label,
             .isText = shape.kind == Kind::Text,
             .isNumber = shape.kind == Kind::Number,
             .text = value.toString(),
             .number = value.toDouble(static_cast<double>(shape.min)),
             .filled = !value.isUndefined() && !value.isNull(),
             .clearable = (shape.optional || shape.nullable) && shape.kind != Kind::Flag && !listsSeats,
             .step = shape.step,
             .min = static_cast<int>(shape.min),
             .max = static_cast<int>(std::min<qint64>(shape.max, std::numeric_limits<int>::max())),
             .decimals = shape.decimals,
             .choices = listsSeats ? seatToggles(value.toArray()) : choicesFor(shape, value)});
    }
}

QString Form::itemLabel(const Shape& shape, qsizetype index, const QString& otherwise) const {
    if (shape.bySeat)
        return m_names[Seat::at(index)];
    return index < shape.owners.size() ? m_names.list(shape.owners[index])
                                       : shape.choiceLabels.value(index, otherwise);
}

QList<Pick> Form::choicesFor(const Shape& shape, const QJsonValue& value) const {
    QList<Pick> choices;
    if (shape.kind == Shape::Kind::Flag)
        for (const bool flag : {false, true})
            choices.append(
                choice(flag, wording::label(&m_game, flag ? "true" : "false"), value.toBool() == flag));
    if (shape.kind == Shape::Kind::Seat)
        for (int seat = 1; seat <= m_names.all.size(); ++seat)
            choices.append(choice(seat, m_names[Seat{seat}], value == seat));
    for (qsizetype index = 0; index < shape.choices.size(); ++index) {
        const QJsonValue named = shape.choices[index];
        const QString label = wording::label(&m_game, named.toVariant().toString());
        choices.append(choice(named, itemLabel(shape, index, label), value == named));
    }
    return choices;
}

QList<Pick> Form::seatToggles(const QJsonArray& picked) const {
    QList<Pick> choices;
    for (int seat = 1; seat <= m_names.all.size(); ++seat) {
        QJsonArray toggled;
        for (int other = 1; other <= m_names.all.size(); ++other)
            if (picked.contains(other) != (other == seat))
                toggled.append(other);
        choices.append(choice(toggled, m_names[Seat{seat}], picked.contains(seat)));
    }
    return choices;
}

} // namespace croupier
