#include "app/ground/parts/parts.h"

#include "app/ground/reports/badge.h"
#include "app/ground/wording/formats.h"
#include "core/values/limits.h"

#include <QJsonArray>

namespace croupier::phones {
namespace {

Part partOf(const char* kind, std::initializer_list<std::pair<const char*, QString>> texts) {
    Part part{{"is", kind}};
    for (const auto& [key, text] : texts)
        if (!text.isEmpty())
            part.insert(QLatin1String(key), text);
    return part;
}

QJsonArray arrayOf(const Parts& parts) {
    QJsonArray array;
    for (const Part& part : parts)
        if (!part.isEmpty())
            array.append(part);
    return array;
}

} // namespace

Part box(const QString& style, const Parts& parts, const QString& name) {
    const QJsonArray inside = arrayOf(parts);
    if (inside.isEmpty())
        return {};
    Part part = partOf("box", {{"style", style}, {"name", name}});
    part.insert("parts", inside);
    return part;
}

Part phrase(const QString& style, const QString& text, const QString& name) {
    return text.isEmpty() ? Part() : partOf("words", {{"style", style}, {"text", text}, {"name", name}});
}

Part drawing(const QString& name, const QString& style) {
    return partOf("drawing", {{"style", style}, {"drawing", name}});
}

Part badge(int seat) {
    Part part = box("badge", {drawing(badgeMark(seat))});
    part.insert("colour", badgeColour(seat).name());
    return part;
}

Part figure(const QString& name, const QString& drawingName, qint64 value, const QString& caption) {
    return box("amount", {box("row", {drawingName.isEmpty() ? Part() : drawing(drawingName, "painted"),
                                      phrase("figure", wording::number(value), name)}),
                          phrase("soft", caption)});
}

Part steppedClock(const QString& id, const QJsonObject& captions, const QString& style) {
    Part part = partOf("clock", {{"style", "stepped " + style}, {"name", "clock-" + id}, {"key", id}});
    part.insert("captions", captions);
    return part;
}

Part clock(const QString& style) {
    return partOf("clock", {{"style", style}, {"name", "clock"}});
}

Part keypad(const QString& key, qint64 most, bool decimals, bool negatives) {
    Part part = partOf("keypad", {{"key", key}, {"name", "keypad"}});
    part.insert("most", most);
    if (decimals)
        part.insert("decimals", true);
    if (negatives)
        part.insert("signed", true);
    return part;
}

Part table(const QString& name, const Grid& grid) {
    if (grid.rows.isEmpty())
        return {};
    QJsonArray rows;
    for (const QStringList& row : QList<QStringList>{grid.header} + grid.rows)
        rows.append(QJsonArray::fromStringList(row));
    QJsonArray figures;
    for (const int width : grid.widths)
        figures.append(width < 0);
    return {{"is", "table"}, {"name", name}, {"rows", rows}, {"figures", figures}};
}

Part button(const Button& button) {
    if (!button.shown)
        return {};
    Part part = partOf("button", {{"name", button.name},
                                  {"text", button.text},
                                  {"caption", button.caption},
                                  {"style", button.style},
                                  {"drawing", button.drawing}});
    if (!button.face.isEmpty())
        part.insert("parts", arrayOf(button.face));
    if (button.chosen)
        part.insert("chosen", *button.chosen);
    if (!button.live)
        return part;
    if (!button.entry.isEmpty())
        part.insert("entry", button.entry);
    if (!button.takes.isEmpty())
        part.insert("takes", QJsonArray::fromStringList(button.takes));
    if (button.opens)
        part.insert("opens", button.opens->json());
    if (button.sets != Ask())
        part.insert("sets", button.sets.json());
    if (button.waits)
        part.insert("waits", true);
    if (button.adds)
        part.insert(
            "adds",
            QJsonObject{{"key", button.adds->key}, {"by", button.adds->by}, {"most", button.adds->most}});
    return part;
}

Part field(const QString& name, const QString& key, const QString& label, const QString& value,
           const Part& action) {
    Part part = partOf("field", {{"name", name}, {"key", key}, {"text", label}, {"value", value}});
    part.insert("most", limits::textLength);
    part.insert("parts", arrayOf({action}));
    return part;
}

} // namespace croupier::phones
