#include "app/games/open/setup/row_form.h"

#include <QRegularExpression>

namespace croupier::open {
namespace {

// With the fields that each has, besides a name.
const QList<std::pair<QString, QStringList>>& rowKinds() {
    static const QList<std::pair<QString, QStringList>> kinds{
        {"as_typed", {"most"}},
        {"all_or_nothing", {"worth"}},
        {"so_much_each", {"worth", "most"}},
        {"one_for_every", {"every", "most"}},
        {"squared", {"most"}},
        {"bonus", {"first_row", "last_row", "threshold", "worth"}},
        {"formula", {"formula", "most"}}};
    return kinds;
}

Shape keyed(const char* key, Shape shape) {
    shape.key = key;
    return shape;
}

} // namespace

Shape rowShape(const QList<Category>& sheet, qsizetype row) {
    using namespace json;
    Shape kinds{Shape::Kind::Choice};
    for (const auto& [kind, fields] : rowKinds())
        if (kind != "bonus" || row > 0)
            kinds.choices.append(kind);
    Shape above{Shape::Kind::Choice};
    for (const Category& other : sheet.first(row)) {
        above.choices.append(above.choices.size() + 1);
        above.choiceLabels.append(other.name);
    }
    return {.children = {keyed("name", Text::shape()), keyed("kind", kinds), keyed("formula", Text::shape()),
                         keyed("first_row", above), keyed("last_row", above),
                         keyed("threshold", anyPoints.shape()), keyed("worth", anyPoints.shape()),
                         keyed("every", Whole{1, maxPoints}.shape()),
                         keyed("most", Maybe<Whole>{{1, maxPoints}, true}.shape())}};
}

bool isRelevant(const QString& key, const QJsonObject& form) {
    return key == "name" || key == "kind" || std::ranges::any_of(rowKinds(), [&](const auto& kind) {
               return form["kind"] == kind.first && kind.second.contains(key);
           });
}

Category rowOf(const QJsonObject& form) {
    const auto figure = [&](const char* key) {
        return QString::number(form[key].toDouble(), 'f', QLocale::FloatingPointShortest);
    };
    QStringList summed;
    const auto [first, last] = std::minmax({form["first_row"].toInt(), form["last_row"].toInt()});
    for (int row = first; row <= std::min(last, maxCategories); ++row)
        summed.append(QString("r%1").arg(row));
    const QHash<QString, QString> formulas{
        {"all_or_nothing", "x*" + figure("worth")},
        {"so_much_each", "x*" + figure("worth")},
        {"one_for_every", "floor(x/" + figure("every") + u')'},
        {"squared", "x^2"},
        {"bonus", QString("%1>=%2?%3:0").arg(summed.join(u'+'), figure("threshold"), figure("worth"))},
        {"formula", form["formula"].toString().replace(u'×', u'*').replace(u'−', u'-').replace(u'÷', u'/')}};
    Category row{form["name"].toString(), formulas[form["kind"].toString()]};
    if (form["kind"] == "all_or_nothing")
        row.most = 1;
    else if (isRelevant("most", form) && form["most"].isDouble())
        row.most = form["most"].toInt();
    return row;
}

// The first kind that gives the row back, with the figures that its formula holds.
QJsonObject formOf(const Category& row) {
    static const QRegularExpression usual(
        R"(^(?:x\*(?<each>.*)|floor\(x/(?<every>\d+)\)|r(?<first>\d+)(?:.*r(?<last>\d+))?>=(?<threshold>.*)\?(?<bonus>.*):0)$)");
    const QRegularExpressionMatch match = usual.match(row.formula);
    const auto figure = [&](const char* name, double otherwise) {
        return match.captured(name).isEmpty() ? otherwise : match.captured(name).toDouble();
    };
    QJsonObject form{{"name", row.name},
                     {"formula", row.formula},
                     {"most", row.most ? QJsonValue(*row.most) : QJsonValue()},
                     {"worth", figure("each", figure("bonus", 2))},
                     {"every", figure("every", 2)},
                     {"first_row", figure("first", 1)},
                     {"last_row", figure("last", figure("first", 1))},
                     {"threshold", figure("threshold", 10)}};
    for (const auto& [kind, fields] : rowKinds()) {
        form.insert("kind", kind);
        if (const Category made = rowOf(form); made.formula == row.formula && made.most == row.most)
            break;
    }
    return form;
}

QString worthText(const QList<Category>& sheet, qsizetype row) {
    const QJsonObject form = formOf(sheet[row]);
    const auto figure = [&](const char* key) { return wording::decimal(form[key].toDouble()); };
    const auto nameAt = [&](const char* key) {
        return wording::quoted(sheet.value(form[key].toInt() - 1).name);
    };
    const QHash<QString, QString> texts{
        {"as_typed", Tr::tr("what is typed")},
        {"all_or_nothing", Tr::tr("%1, or nothing").arg(figure("worth"))},
        {"so_much_each", Tr::tr("%1 each").arg(figure("worth"))},
        {"one_for_every", Tr::tr("one point for every %1").arg(figure("every"))},
        {"squared", Tr::tr("the square of what is typed")},
        {"bonus", Tr::tr("%1 once the rows from %2 to %3 reach %4")
                      .arg(figure("worth"), nameAt("first_row"), nameAt("last_row"), figure("threshold"))}};
    return texts.value(form["kind"].toString(), sheet[row].formula);
}

} // namespace croupier::open
