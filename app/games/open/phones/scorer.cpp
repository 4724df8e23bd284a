#include "app/games/open/phones/scorer.h"

#include "app/games/open/open_offers.h"
#include "app/games/open/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/offer_sheet.h"
#include "app/interfaces/pay_sheet.h"

#include <QJsonDocument>

namespace croupier::open {
namespace {

using namespace phones;

// Each scene's buttons, and the sheet that is asked for if it is one of its own.
class Scorer {
public:
    Scorer(const Phone& phone, const OpenView& view, Screen& screen)
        : m_phone(phone), m_asked(phone.asked), m_view(view), m_state(stateOf(phone.position())),
          m_offers(offersFor(phone.viewpoint())), m_screen(screen) {}

    [[nodiscard]] Part scene(const QString& name) const {
        if (name == "sheet")
            return opening(Round::id, Tr::tr("Score the round"), &Scorer::roundParts);
        if (name == "deal")
            return opening("deal", Tr::tr("Score the deal"), &Scorer::dealParts);
        if (name == "categories")
            return bySide("cells", Tr::tr("Whose cell is it?"), &Scorer::cellParts);
        if (name == "bank")
            return payers();
        return name == "stakes"
                   ? bySide("stakes", m_offers.staking(-1, {}, false).prompt, &Scorer::stakeParts)
                   : Part();
    }

    [[nodiscard]] Part endings() const {
        const Offering offering{m_phone, m_screen};
        m_screen.endsItself = m_offers.end.shown;
        const bool counts = m_view.hasLastCount && !m_state.over();
        return box("rows", {counts ? bySide("count", Tr::tr("The last count"), &Scorer::stakeParts) : Part(),
                            box("even", {offering(m_offers.bankruptcy), offering(m_offers.extraRound),
                                         offering(m_offers.end)})});
    }

private:
    using Sheet = Parts (Scorer::*)() const;

    [[nodiscard]] Part opening(const QString& name, const QString& text, Sheet sheet) const {
        if (m_asked.isAboutOffer(name))
            std::tie(m_screen.sheetTitle, m_screen.sheet) = std::pair(text, (this->*sheet)());
        return button(
            {.name = "score-" + name, .text = text, .style = "brass tall", .opens = Ask::aboutOffer(name)});
    }

    [[nodiscard]] Part bySide(const QString& name, const QString& heading, Sheet sheet) const {
        Parts sides;
        for (const int side : m_state.playing()) {
            const HolderView& holder = m_view.sides[side];
            sides.append(
                button({.name = QString("%1-%2").arg(name).arg(holder.seat),
                        .text = holder.name,
                        .style = "ivory",
                        .opens = Ask{.sheet = Ask::Sheet::Offer, .offer = name, .account = holder.account}}));
            if (m_asked.isAboutOffer(name) && m_asked.account == holder.account)
                std::tie(m_screen.sheetTitle, m_screen.sheet) = std::pair(holder.name, (this->*sheet)());
        }
        return box("rows", {phrase("overline", heading), box("pairs", sides)});
    }

    [[nodiscard]] Parts roundParts() const {
        const QList<int> playing = m_state.playing();
        const int last = static_cast<int>(playing.size()) - 1;
        const int typing = std::max(0, std::min(m_asked.typing.value_or(0), last));
        QStringList typed(m_state.sides.size());
        for (int index = 0; index <= last; ++index)
            typed[playing[index]] = typedOnAPhone(m_asked.cell(index));
        const RoundDraft draft = m_offers.draft(typed, playing.value(typing), 0);
        Parts cells;
        for (int index = 0; index <= last; ++index)
            cells.append(button({.name = QString("cell-%1").arg(index),
                                 .text = m_view.sides[playing[index]].name,
                                 .caption = draft.cells[playing[index]].text + u'\u00a0',
                                 .style = index == typing ? "brass" : "ivory",
                                 .sets = {.typing = index}}));
        const Parts parts{box("pairs", cells), keypad(Ask::cellKey(), maxPoints, true, true),
                          button({.name = "next-cell",
                                  .text = Tr::tr("Next player"),
                                  .adds = {{"typing", 1, last}},
                                  .live = typing < last}),
                          phrase("soft", draft.advice, "advice")};
        const bool made = (typing == last || draft.next < 0) && !typed.join(QString()).isEmpty();
        return made ? parts + stepsOf(m_phone, draft.offer) : parts;
    }

    // Only the fields that it changes, so that taps made faster than the network all count.
    static Ask saying(const QJsonObject& said, const Pick& pick) {
        const QJsonObject after = QJsonDocument::fromJson(pick.value.toByteArray()).object();
        Ask ask;
        for (const QString& key : said.keys() + after.keys())
            if (said[key] != after[key])
                ask.edits.insert(key, after.contains(key) ? after[key] : QJsonValue());
        return ask;
    }

    [[nodiscard]] Parts dealParts() const {
        QJsonObject said;
        for (auto edit = m_asked.edits.begin(); edit != m_asked.edits.end(); ++edit)
            if (!edit->isNull())
                said.insert(edit.key(), edit.key() == "count" ? typedOnAPhone(*edit) : *edit);
        const DealDraft draft = m_offers.deal(jsonLine(said), 0);
        Parts parts{button({.name = "whose", .text = draft.whose.name, .sets = saying(said, draft.whose)}),
                    keypad(Ask::editKey("count"), belotePoints, draft.halves)};
        for (const DealRow& row : draft.rows) {
            Parts choices;
            for (const Pick& pick : row.choices)
                choices.append(button({.name = QString("%1-%2").arg(row.name).arg(pick.key),
                                       .text = pick.name,
                                       .sets = saying(said, pick),
                                       .chosen = pick.selected}));
            parts.append(box("rows", {phrase("overline", row.label), box("pairs", choices)}, row.name));
        }
        const Offer& offer = draft.round.offer;
        return parts << box("rows pinned",
                            {phrase("strong", draft.sum, "sum"), button({.name = "confirm",
                                                                         .text = offer.text,
                                                                         .style = "brass",
                                                                         .entry = offer.entry,
                                                                         .live = offer.live})});
    }

    [[nodiscard]] Parts cellParts() const {
        const int side = m_state.sideOf(seatOf({m_asked.account.value_or(0)}));
        Parts rows;
        for (int row = 0; row < m_view.categories.size(); ++row) {
            const CategoryView& category = m_view.categories[row];
            if (!category.typed)
                continue;
            if (m_asked.number == row)
                return cellEditor(side, row);
            rows.append(button({.name = QString("row-%1").arg(row + 1),
                                .text = category.name,
                                .caption = category.cells[side],
                                .style = category.cells[side].isEmpty() ? "ivory" : "",
                                .sets = {.number = row}}));
        }
        return {box("pairs", rows)};
    }

    [[nodiscard]] Parts cellEditor(int side, int row) const {
        const QString typed = typedOnAPhone(m_asked.edits.value("value"));
        const CellDraft draft = m_offers.cell(side, row, typed);
        Parts quick;
        for (const Offer& offer : draft.quick)
            quick.append(button(buttonFor(offer, "ivory")));
        const Parts heading{phrase("strong", m_view.categories[row].name), phrase("soft", draft.hint)};
        if (!quick.isEmpty())
            return heading + Parts{box("pairs", quick)};
        return heading + Parts{keypad(Ask::editKey("value"), maxPoints, true, true)} +
               (typed.isEmpty() ? Parts() : stepsOf(m_phone, draft.offer));
    }

    [[nodiscard]] Parts stakeParts() const {
        MoneyDraft draft =
            m_offers.staking(m_asked.account.value_or(-1), typedOnAPhone(m_asked.edits.value("stake")),
                             m_asked.offer == "count");
        draft.others.removeIf([this](const Offer& offer) { return offer.name == m_offers.end.name; });
        Parts buttons;
        for (const Offer& offer : draft.others << draft.offer)
            buttons.append(button(buttonFor(offer, "brass")));
        return {phrase("soft", draft.prompt),
                draft.offer.shown ? keypad(Ask::editKey("stake"), maxPoints, true) : Part(),
                box("even", buttons)};
    }

    [[nodiscard]] Part payers() const {
        Points amount;
        const bool typed = !anyAmount.errorReading(m_asked.amount.value_or(0), amount);
        Parts payers;
        for (const HolderView& holder : m_view.holders) {
            const Payment payment = m_offers.payment(holder.account, typed ? amount : Points());
            payers.append(button({.name = "payer-" + holder.value.toString(),
                                  .text = holder.name,
                                  .style = "ivory",
                                  .opens = Ask{.sheet = Ask::Sheet::Pay, .account = holder.account},
                                  .shown = m_offers.payment(holder.account, {}).offer.live}));
            if (m_asked.sheet == Ask::Sheet::Pay && m_asked.account == holder.account && payment.offer.shown)
                std::tie(m_screen.sheetTitle, m_screen.sheet) =
                    std::pair(wording::labelled(payment.title, holder.name), paySheet(payment, m_asked));
        }
        return box("rows", {phrase("overline", Tr::tr("Who pays?")), box("pairs", payers)});
    }

    const Phone& m_phone;
    const Ask& m_asked;
    const OpenView& m_view;
    const State& m_state;
    OpenOffers m_offers;
    Screen& m_screen;
};

} // namespace

QString typedOnAPhone(const QJsonValue& number) {
    return number.isDouble() && std::abs(number.toDouble()) <= maxPoints
               ? QString::number(number.toDouble(), 'f', QLocale::FloatingPointShortest).replace(u'-', u'−')
               : QString();
}

void addScoring(const Phone& phone, const OpenView& view, Screen& screen) {
    const Scorer scorer(phone, view, screen);
    if (phone.position().finished()) {
        screen.parts = {table("settlement", view.settlement), scorer.endings()};
        return;
    }
    screen.parts = Parts{scorer.scene(view.scene)} + screen.parts + Parts{scorer.endings()};
}

} // namespace croupier::open
