#include "app/games/cities/closing_form.h"

#include "app/games/cities/kit.h"
#include "app/games/cities/print/class_pack.h"
#include "app/ground/wording/formats.h"
#include "app/shell/transfers/tasks.h"
#include "core/cities/debrief.h"

namespace croupier::cities {
namespace {

constexpr auto draftName = "closing sheet";
// Cash, tax and debts. The cities' funds follow the last citizen's.
constexpr int figuresToALine = 3;

// With the figures that still hold. Those of a game that was carried over are last week's, so none of them
// does.
ClosingSheet startedFrom(const Session& session, bool noMorePlay = false) {
    const State& state = stateOf(session.position());
    const Knowledge knowledge = knowledgeOf(foliosOf(session));
    const bool current = noMorePlay || finished(state) || knowledge == Knowledge::Entries;
    const bool booked = current && knowledge >= Knowledge::ClosingSheet;
    ClosingSheet sheet;
    for (const Seat seat : inTheGame(state)) {
        SheetCitizen& line = sheet.citizens.emplace_back(
            SheetCitizen{.player = seat, .city = state[seat].city, .debt = state[seat].debt()});
        if (cashKnown(state, seat) && (booked || state[seat].counted) && current)
            line.cash = state.cash(seat);
        if (booked && !state[seat].taxUnknown)
            line.tax = state[seat].taxPaid;
    }
    for (const City city : bothCities) {
        sheet.cities.append({city, {}, state[city].policies});
        if (booked && !state[city].fundsUnknown)
            sheet.cities.last().funds = state.funds(city);
    }
    return sheet;
}

QString digitsOf(std::optional<Ems> amount) {
    return amount ? QString::number(amount->value) : QString();
}

} // namespace

void ClosingForm::attach(Table* table) {
    m_table = table;
    if (!table)
        return;
    const QStringList draft = table->drafts()->of(draftName);
    if (draft.value(0) != QString::number(table->entries()) ||
        json::Object<ClosingSheet>::errorReading(QJsonDocument::fromJson(draft.value(1).toUtf8()).object(),
                                                 m_sheet))
        m_sheet = startedFrom(table->session());
    emit changed();
}

void ClosingForm::keep() {
    m_table->drafts()->keep(draftName, {QString::number(m_table->entries()),
                                        jsonLine(json::Object<ClosingSheet>::write(m_sheet))});
    emit changed();
}

ClosingFigure ClosingForm::figure(int key) const {
    const qsizetype town = key - (m_sheet.citizens.size() * figuresToALine);
    if (!m_table || town >= m_sheet.cities.size())
        return {};
    if (town >= 0) {
        const SheetCity& line = m_sheet.cities[town];
        return {key, "funds-" + cityNames().write(line.city), labelFor("funds"),
                wording::labelled(cityText(line.city), labelFor("funds").toLower()), digitsOf(line.funds)};
    }
    const SheetCitizen& line = m_sheet.citizens[key / figuresToALine];
    const std::array figures{std::tuple("cash", labelFor("cash"), line.cash),
                             std::tuple("tax", Tr::tr("All tax paid"), line.tax),
                             std::tuple("debt", labelFor("debt"), std::optional(line.debt))};
    const auto& [name, label, amount] = figures.at(key % figuresToALine);
    return {key, QString("%1-%2").arg(name).arg(line.player.number), label,
            wording::labelled(m_table->names().value(line.player.index()), label.toLower()),
            digitsOf(amount)};
}

int ClosingForm::after(int key) const {
    return key + (key < m_sheet.citizens.size() * figuresToALine && key % figuresToALine == 1 ? 2 : 1);
}

QList<ClosingLine> ClosingForm::lines() const {
    QList<ClosingLine> all;
    for (const SheetCitizen& line : m_table ? m_sheet.citizens : QList<SheetCitizen>()) {
        const auto first = static_cast<int>(all.size()) * figuresToALine;
        all.append({line.player.number,
                    m_table->names().value(line.player.index()),
                    stateOf(m_table->session().position()).citizens.value(line.player.index()).colour ==
                        Colour::Blue,
                    cityText(line.city),
                    {figure(first), figure(first + 1), figure(first + 2)}});
    }
    return all;
}

QList<ClosingTown> ClosingForm::towns() const {
    QList<ClosingTown> all;
    for (const SheetCity& line : m_table ? m_sheet.cities : QList<SheetCity>()) {
        all.append({cityNames().write(line.city), cityText(line.city),
                    figure(static_cast<int>((m_sheet.citizens.size() * figuresToALine) + all.size()))});
        for (const Policy& card : stateOf(m_table->session().position()).options->policies)
            all.last().cards.append({.name = retranslated(card.name),
                                     .value = card.id,
                                     .selected = line.policies.contains(card.id)});
    }
    return all;
}

void ClosingForm::fill(int key, const QString& digits) {
    const std::optional<Ems> amount =
        digits.isEmpty() ? std::nullopt : std::optional(Ems{digits.toLongLong()});
    if (const qsizetype town = key - (m_sheet.citizens.size() * figuresToALine); town >= 0)
        m_sheet.cities[town].funds = amount;
    else if (SheetCitizen& line = m_sheet.citizens[key / figuresToALine]; key % figuresToALine == 2)
        line.debt = {digits.toLongLong()};
    else
        (key % figuresToALine == 0 ? line.cash : line.tax) = amount;
    keep();
}

void ClosingForm::changeCity(int line) {
    m_sheet.citizens[line].city = otherThan(m_sheet.citizens[line].city);
    keep();
}

void ClosingForm::toggleCard(int town, const QString& id) {
    if (!m_sheet.cities[town].policies.removeOne(id))
        m_sheet.cities[town].policies.append(id);
    keep();
}

bool ClosingForm::repeatsTheLast() const {
    return m_table && !m_table->finished() &&
           knowledgeOf(foliosOf(m_table->session())) == Knowledge::ClosingSheet &&
           entryJson(GameMove(m_sheet)) == entryJson(GameMove(startedFrom(m_table->session())));
}

bool ClosingForm::enter(bool last) {
    if (repeatsTheLast())
        m_sheet = startedFrom(m_table->session(), true);
    m_sheet.last = last;
    if (!m_table->submit(entryJson(GameMove(m_sheet))))
        return false;
    m_table->drafts()->keep(draftName, {});
    if (!m_table->finished())
        m_table->stopForToday(m_table->clocks()->reminder());
    return true;
}

void ClosingForm::printTo(const UserFile& file, Jobs* jobs) const {
    const Session game = m_table->session();
    jobs->start(Tr::tr("Saving"), tasks::print({.title = titleOf(game), .parts = {[game](Paper& paper) {
                                                                            printClosingSheet(paper, game);
                                                                        }}},
                                               file));
}

} // namespace croupier::cities
