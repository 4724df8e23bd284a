// An amount, then who is at the other end: that last tap makes the entry.
#include "app/cities/seats/screens.h"

#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

using namespace seats;

class PayForm {
public:
    PayForm(const Sitting& sitting, Account account)
        : m_sitting(sitting), m_state(stateFor(sitting)), m_account(account),
          m_mode(sitting.asked["mode"].toString("pay")) {}

    [[nodiscard]] Parts parts() const {
        Parts likely;
        Parts others;
        QString warning;
        for (const QJsonValue row : m_sitting.moment.view()["accounts"].toArray()) {
            const Account other{row["seat"].toInt()};
            const QJsonObject entry = entryWith(other, m_mode);
            if (!m_sitting.can(entry))
                continue;
            const bool first = isLikely(other);
            (first ? likely : others)
                .append(button({.name = "with-" + row["account"].toVariant().toString(),
                                .text = first ? direction(other) : row["name"].toString(),
                                .style = first ? "brass" : "",
                                .entry = entry,
                                .takes = gift() ? QStringList{"amount"} : QStringList{"amount", "memo"}}));
            if (likely.size() + others.size() == 1 && !incoming())
                warning = foreseen(entry);
        }
        if (likely.isEmpty() && others.isEmpty())
            return {};
        const bool mayDefault = m_state.options->paperMoney && seatOf(m_account) && m_mode == "pay";
        const QString whom = incoming() ? Tr::tr("From whom?") : Tr::tr("To whom?");
        return {quickAmounts(),
                modes(),
                keypad("amount", someEms.max),
                mayDefault ? button({.name = "unpaid",
                                     .text = Tr::tr("Can’t pay"),
                                     .sets = {{"unpaid", !unpaid()}},
                                     .chosen = unpaid()})
                           : Part(),
                gift() ? Part() : field("memo", "memo", Tr::tr("What for (optional)")),
                box("even", likely, "likely"),
                phrase("alarming", warning, "pay-warning"),
                phrase("overline",
                       others.isEmpty()   ? QString()
                       : likely.isEmpty() ? whom
                                          : Tr::tr("Or somebody else"),
                       "others-heading"),
                box("pairs", others, "others"),
                button({.name = "statement",
                        .text = Tr::tr("Statement, and more…"),
                        .opens = sheetOn("account", m_account)})};
    }

private:
    [[nodiscard]] bool incoming() const { return m_mode == "receive" || m_mode == "alms"; }
    [[nodiscard]] bool gift() const { return m_mode == "give" || m_mode == "alms"; }
    [[nodiscard]] bool unpaid() const { return m_sitting.asked["unpaid"].toBool(); }

    // With the least amount, which the page replaces.
    [[nodiscard]] QJsonObject entryWith(Account other, const QString& mode) const {
        const Movement movement = mode == "receive" || mode == "alms" ? Movement{other, m_account, {1}}
                                                                      : Movement{m_account, other, {1}};
        if (mode == "give" || mode == "alms")
            return entryJson(Entry(Give{movement}));
        return entryJson(Entry(Pay{movement, {}, mode == "pay" && unpaid()}));
    }

    [[nodiscard]] bool isLikely(Account other) const {
        const Seat seat = seatOf(m_account);
        if (m_sitting.asked.contains("with") && m_mode == "give")
            return AccountName::write(other) == m_sitting.asked["with"];
        return !seatOf(other) &&
               (other == bank || m_account == bank || (seat && other == accountOf(m_state[seat].city)));
    }

    [[nodiscard]] QString direction(Account other) const {
        if (other == bank)
            return incoming() ? Tr::tr("From the bank") : Tr::tr("To the bank");
        return (incoming() ? Tr::tr("From %1") : Tr::tr("To %1"))
            .arg(accountText(other, m_sitting.moment.names));
    }

    // Such as that the payer would become a beggar.
    [[nodiscard]] QString foreseen(QJsonObject entry) const {
        entry.insert("amount", m_sitting.asked["amount"]);
        const Result<Move> move = rules().read(entry);
        if (!move)
            return {};
        const Result<Step<State, Outcome>> step = apply(m_state, std::any_cast<const Entry&>(*move), 0);
        if (!step)
            return refusalText(step.error(), m_sitting.moment.names);
        const QString news = newsOf(step->state, step->outcome, m_sitting.moment.names);
        return news.isEmpty() ? news : wording::labelled(Tr::tr("If you go on"), news);
    }

    [[nodiscard]] Part quickAmounts() const {
        Parts amounts;
        for (const QJsonValue amount : m_sitting.moment.view()["quickAmounts"].toArray())
            amounts.append(button({.name = QString("amount-%1").arg(amount.toInt()),
                                   .text = wording::number(amount.toInt()),
                                   .style = "ivory",
                                   .sets = {{"amount", amount}}}));
        return box("even", amounts, "amounts");
    }

    [[nodiscard]] Part modes() const {
        if (m_mode == "alms")
            return {};
        const auto mode = [&](const QString& name, const QString& text) {
            return button(
                {.name = "mode-" + name, .text = text, .sets = {{"mode", name}}, .chosen = m_mode == name});
        };
        const Seat seat = seatOf(m_account);
        const bool gives = seat && m_sitting.can(entryWith(accountOf(m_state[seat].city), "give"));
        return box("even",
                   {mode("pay", Tr::tr("Pays")), mode("receive", Tr::tr("Receives")),
                    gives ? mode("give", Tr::tr("Gives")) : Part()},
                   "modes");
    }

    const Sitting& m_sitting;
    const State& m_state;
    Account m_account;
    QString m_mode;
};

} // namespace

void addPaySheet(const Sitting& sitting, Account account, Screen& screen) {
    if (sitting.asked["mode"] == "alms")
        screen.sheetTitle = Tr::tr("A gift for %1").arg(screen.sheetTitle);
    screen.sheet = PayForm(sitting, account).parts();
    // It waits with what was typed, since a council is not this banker's doing.
    const std::optional<Council>& council = stateFor(sitting).council;
    if (screen.sheet.isEmpty() && council && cityKeptBy(sitting.role) != council->city)
        screen.sheet = {
            phrase("strong", Tr::tr("Everybody waits for the council of %1").arg(cityText(council->city)))};
}

} // namespace croupier::cities
