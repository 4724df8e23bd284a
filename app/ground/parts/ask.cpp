#include "app/ground/parts/ask.h"

#include <QStringList>

namespace croupier::phones {
namespace {

const QStringList& sheetNames() {
    static const QStringList names{"offer", "account", "pay",   "beggar", "card",  "square",
                                   "raise", "entries", "entry", "others", "result"};
    return names;
}

template <class AnyAsk, class Visit>
void forEachPlainField(AnyAsk& ask, Visit visit) {
    visit("offer", ask.offer);
    visit("lines", ask.lines);
    visit("account", ask.account);
    visit("with", ask.with);
    visit("mode", ask.mode);
    visit(Ask::amountKey, ask.amount);
    visit("unpaid", ask.unpaid);
    visit("register", ask.taxRegister);
    visit("policy", ask.policy);
    visit("typing", ask.typing);
    visit("stake", ask.stake);
    visit("number", ask.number);
    visit("retract", ask.retract);
    visit("row", ask.row);
    visit("section", ask.section);
    visit("tall", ask.tall);
}

} // namespace

Ask Ask::read(const QJsonObject& json) {
    Ask ask;
    if (const qsizetype index = sheetNames().indexOf(json["sheet"].toString()); index >= 0)
        ask.sheet = static_cast<Sheet>(index);
    forEachPlainField(ask, [&]<class T>(const char* key, std::optional<T>& field) {
        if (const QJsonValue value = json[QLatin1String(key)]; value.type() == QJsonValue(T()).type())
            field = value.toVariant().value<T>();
    });
    for (auto field = json.begin(); field != json.end(); ++field) {
        const QString rest = field.key().section(u' ', 1);
        if (field.key() == givenKey(rest.toInt()))
            ask.given.insert(rest.toInt(), field->toInt());
        else if (field.key() == editKey(rest))
            ask.edits.insert(rest, *field);
    }
    return ask;
}

QJsonObject Ask::json() const {
    QJsonObject object;
    if (sheet)
        object.insert("sheet", sheetNames().at(static_cast<int>(*sheet)));
    forEachPlainField(*this, [&](const char* key, const auto& field) {
        if (field)
            object.insert(QLatin1String(key), *field);
    });
    for (auto part = given.begin(); part != given.end(); ++part)
        object.insert(givenKey(part.key()), part->has_value() ? QJsonValue(part->value_or(0)) : QJsonValue());
    for (auto edit = edits.begin(); edit != edits.end(); ++edit)
        object.insert(editKey(edit.key()), *edit);
    return object;
}

QString Ask::sheetName() const {
    if (!sheet)
        return {};
    return (sheet == Sheet::Offer ? QString() : sheetNames().at(static_cast<int>(*sheet))) +
           offer.value_or(QString());
}

} // namespace croupier::phones
