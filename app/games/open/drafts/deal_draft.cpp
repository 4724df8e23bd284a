#include "app/games/open/open_offers.h"

#include "app/interfaces/refusals.h"
#include "core/session/record.h"

#include <QJsonDocument>

// What has been said of a deal is its entry's fields so far, with two more in place of its points.
namespace croupier::open {
namespace {

constexpr auto countKey = "count";
constexpr auto defenceKey = "defence";
// Nobody has yet said who sits out.
constexpr auto guessedKey = "guessed";

QString withSaid(QJsonObject said, const QString& key, const QJsonValue& value) {
    said.insert(key, value);
    return jsonLine(said);
}

QString termsText(const QString& first, const QList<int>& others) {
    QString text = first;
    for (const int term : others)
        if (term != 0)
            text += (term > 0 ? " + " : " − ") + wording::number(std::abs(term));
    return text;
}

class DealForm {
public:
    DealForm(const Moment& moment, int round, QJsonObject said)
        : m_names(moment.names), m_state(stateBefore(moment, round)), m_tarot(m_state.is(Scoring::Tarot)),
          m_said(std::move(said)) {
        if (m_tarot && !m_said.contains("out")) {
            m_said.insert("out", json::ListOf<json::SeatNumber>{}.write(likelyOut(m_state)));
            m_said.insert(guessedKey, true);
        }
    }

    [[nodiscard]] QList<DealRow> rows() const { return m_tarot ? tarotRows() : beloteRows(); }

    // What is still to be said, if anything.
    [[nodiscard]] QString missing() const {
        if (!m_said.contains("taker"))
            return wording::joined({Tr::tr("Tap who took."), heldOverText({.heldOver = m_state.heldOver})},
                                   "\n");
        if (m_tarot && !m_said.contains("contract"))
            return Tr::tr("Tap the contract.");
        if (callsAKing() && !m_said.contains("partner"))
            return Tr::tr("Tap the partner, or the taker if they play alone.");
        if (m_tarot && !m_said.contains("bouts"))
            return Tr::tr("Tap how many bouts the attack has.");
        if (m_said.contains("capot"))
            return {};
        if (count() > all())
            return m_tarot ? Tr::tr("A count goes up to 91.")
                           : Tr::tr("A count goes up to 162, without the belote. For a capot, tap its side.");
        if (!m_said[countKey].toString().isEmpty())
            return {};
        return m_tarot ? Tr::tr("The attack needs %1. Type the count.")
                             .arg(pointsNeeded(std::clamp(m_said["bouts"].toInt(), 0, 3)))
                       : Tr::tr("Type the count, without the belote.");
    }

    [[nodiscard]] QJsonObject entry() const {
        QJsonObject entry = m_said;
        entry.insert("do", m_tarot ? TarotDeal::id : BeloteDeal::id);
        if (!m_said.contains("capot"))
            entry.insert("points", m_said[defenceKey].toBool() ? all() - count() : count());
        if (!hasPartner())
            entry.remove("partner");
        return entry;
    }

    [[nodiscard]] QString sumOf(const GameMove& deal, const Step<State, Outcome>& step) const {
        if (const auto* tarot = std::get_if<TarotDeal>(&deal)) {
            const TarotCount count = countOf(*tarot);
            const QString contract =
                QString("%1(25 + %2) × %3").arg(count.made ? "" : "−").arg(count.margin).arg(count.factor);
            return QString("%1 · %2 %3\n%4 = %5")
                .arg(outcomeText(count), m_names[tarot->taker],
                     wording::withSign(step.state.rounds.last().points[m_state.sideOf(tarot->taker)]),
                     termsText(contract, {count.petit, count.handfuls, count.slam}),
                     wording::number(count.share()));
        }
        const BeloteCount& count = step.outcome.belote;
        const auto shown = [](const Holding& own) {
            return termsText(QString::number(own.cards), {own.announcements, own.belote});
        };
        return Tr::tr("%1 against %2").arg(shown(count.takers), shown(count.defence)) + u'\n' +
               wording::withReason(
                   wording::labelled(verdictText(count.verdict),
                                     Tr::tr("%1 to %2").arg(count.takersScore).arg(count.defenceScore)),
                   heldOverText(count));
    }

private:
    [[nodiscard]] int all() const { return m_tarot ? tarotPoints : belotePoints; }
    [[nodiscard]] double count() const { return m_said[countKey].toString().replace(u'½', ".5").toDouble(); }
    [[nodiscard]] bool callsAKing() const {
        return m_tarot && present(m_state).size() - m_said["out"].toArray().size() == mostAtTarot;
    }

    [[nodiscard]] bool hasPartner() const {
        return m_said.contains("partner") && m_said["partner"] != m_said["taker"];
    }

    // A tap on the one that is chosen takes it back.
    [[nodiscard]] Pick choice(const QString& key, int number, const QString& name,
                              const QJsonValue& value) const {
        const bool chosen = m_said[key] == value;
        return {number,
                name,
                {},
                withSaid(m_said, key, chosen ? QJsonValue(QJsonValue::Undefined) : value),
                chosen};
    }
    [[nodiscard]] DealRow named(const QString& key, const QStringList& values) const {
        DealRow row{key, labelFor(key)};
        for (const QString& value : values)
            row.choices.append(choice(key, static_cast<int>(row.choices.size()), labelFor(value), value));
        return row;
    }
    [[nodiscard]] DealRow players(const QString& key) const {
        DealRow row{key, labelFor(key)};
        for (const Seat seat : present(m_state)) {
            const bool alone = key == "partner" && m_said["taker"] == seat.number;
            row.choices.append(
                choice(key, seat.number, alone ? Tr::tr("Alone") : m_names[seat], seat.number));
            if (key == "taker")
                row.choices.last().detail = wording::joined(
                    {wording::number(m_state.score(m_state.sideOf(seat))),
                     m_state.options.target ? wording::number(*m_state.options.target) : QString()},
                    "/");
        }
        return row;
    }
    // Each tap adds one more of it, up to `most`, then takes them all away.
    [[nodiscard]] Pick several(const QString& key, Pick pick, const QVariant& value, int most) const {
        QVariantList items = m_said[key].toArray().toVariantList();
        const qsizetype held = items.removeAll(value);
        items += QVariantList(held < most ? held + 1 : 0, value);
        pick.name += held > 1 ? QString(" ×%1").arg(held) : QString();
        pick.value = withSaid(m_said, key, QJsonArray::fromVariantList(items));
        pick.selected = held > 0;
        return pick;
    }

    // A tap on somebody else replaces the guess.
    [[nodiscard]] DealRow sittingOut() const {
        DealRow row{"out", labelFor("out")};
        QJsonObject said = m_said;
        const bool guessed = said.take(guessedKey).toBool();
        for (const Seat seat : present(m_state)) {
            QVariantList out = m_said["out"].toArray().toVariantList();
            const bool chosen = out.removeOne(seat.number);
            if (!chosen)
                out = (guessed ? out.mid(1) : out) << seat.number;
            row.choices.append({seat.number,
                                m_names[seat],
                                {},
                                withSaid(said, "out", QJsonArray::fromVariantList(out)),
                                chosen});
        }
        return row;
    }

    [[nodiscard]] QList<DealRow> tarotRows() const {
        DealRow bouts{"bouts", labelFor("bouts")};
        for (int count = 0; count <= 3; ++count)
            bouts.choices.append(choice("bouts", count, QString::number(count), count));
        DealRow handfuls{"handfuls", labelFor("handfuls")};
        for (const QString& size : QStringList{"single", "double", "triple"})
            handfuls.choices.append(
                several("handfuls", {static_cast<int>(handfuls.choices.size()), labelFor(size)}, size, 2));
        QList<DealRow> rows{players("taker"),
                            named("contract", {"petite", "garde", "garde_sans", "garde_contre"})};
        if (callsAKing() || hasPartner())
            rows.append(players("partner"));
        rows << bouts << named("petit", {"attack", "defence"}) << handfuls
             << named("slam", {"announced", "unannounced", "failed", "defence"});
        // Where somebody must sit out, it is not to be overlooked.
        if (const qsizetype seated = present(m_state).size(); seated > fewestAtTarot)
            rows.insert(seated > mostAtTarot ? 0 : rows.size(), sittingOut());
        return rows;
    }

    [[nodiscard]] QList<DealRow> beloteRows() const {
        QList<DealRow> rows{players("taker"), players("belote"), named("capot", {"takers", "defence"})};
        for (int side = 0; side < 2; ++side) {
            const int held = m_said["announcements"][side].toInt();
            DealRow row{QString("announced-%1").arg(side + 1),
                        Tr::tr("Announced by %1").arg(sideText(m_state.sides[side], m_names))};
            for (const int more : {0, 20, 50, 100}) {
                QJsonArray both{m_said["announcements"][0].toInt(), m_said["announcements"][1].toInt()};
                both[side] = more == 0 ? 0 : held + more;
                row.choices.append(
                    {more, more == 0 ? QString::number(held) : QString("+%1").arg(more),
                     more == 0 && held > 0 ? Tr::tr("Erase") : QString(),
                     withSaid(m_said, "announcements", both == QJsonArray{0, 0} ? QJsonArray() : both),
                     more == 0 && held > 0});
            }
            rows.append(row);
        }
        return rows;
    }

    const Names& m_names;
    const State& m_state;
    bool m_tarot;
    QJsonObject m_said;
};

} // namespace

DealDraft OpenOffers::deal(const QString& text, int round) const {
    const State& state = stateBefore(viewpoint.moment, round);
    if (!state.is(Scoring::Tarot) && !state.is(Scoring::Belote))
        return {};
    const QJsonObject said = QJsonDocument::fromJson(text.toUtf8()).object();
    const DealForm form(viewpoint.moment, round, said);
    const bool defence = said[defenceKey].toBool();
    const QString attack =
        state.is(Scoring::Tarot) ? Tr::tr("The attack’s count") : Tr::tr("The takers’ count");
    DealDraft draft{.said = said,
                    .rows = form.rows(),
                    .count = said.contains("capot") ? labelFor("capot") : said[countKey].toString(),
                    .whose = {0,
                              defence ? Tr::tr("The defence’s count") : attack,
                              {},
                              withSaid(said, defenceKey, !defence),
                              defence},
                    .halves = state.is(Scoring::Tarot),
                    .sum = form.missing(),
                    .round = {.cells = QList<DraftCell>(state.sides.size()), .cursor = -1}};
    Offer& offer = draft.round.offer = {.text = round == 0 ? Tr::tr("Add the deal") : Tr::tr("Correct"),
                                        .whyNot = draft.sum};
    if (!draft.sum.isEmpty())
        return draft;
    const Result<Move> move = rules().read(form.entry());
    const GameMove entry = move ? std::any_cast<GameMove>(*move) : GameMove();
    const Result<Step<State, Outcome>> step = move ? apply(state, entry, 0) : move.error();
    if (!step) {
        const Session& session = *viewpoint.moment.session;
        offer.whyNot = draft.sum = wording::refusal(step.error(), &moduleOf(session), &session);
        return draft;
    }
    draft.sum = form.sumOf(entry, *step);
    for (qsizetype side = 0; side < state.sides.size(); ++side)
        draft.round.cells[side] = {wording::number(step->state.rounds.last().points[side]), true};
    offer = roundOffer(viewpoint, {.text = offer.text}, entry, round);
    return draft;
}

QString OpenOffers::dealAt(int round) const {
    const Session& session = *viewpoint.moment.session;
    QJsonObject said =
        session.stands(entryOf(round)) ? entryJson(moveAt(session, entryOf(round))) : QJsonObject();
    if (!said.contains("taker"))
        return {};
    if (const QJsonValue points = said.take("points"); points.isDouble())
        said.insert(countKey, QString::number(points.toDouble()).replace(".5", "½"));
    said.insert("out", said.value("out").toArray());
    said.insert("partner", said.value("partner").toInt(said.value("taker").toInt()));
    // The first digit starts the count afresh.
    return withSaid(said, "stale", true);
}

QString DealDraft::pressed(const QString& key) const {
    QJsonObject after = said;
    const bool stale = after.take("stale").toBool();
    QString typed = said[countKey].toString();
    if (key == "erase")
        typed.chop(1);
    else if (key == "½")
        typed = typed.endsWith(u'½') ? typed.chopped(1) : typed + key;
    else if (key.isEmpty())
        return jsonLine(said);
    else if (stale || typed.endsWith(u'½') || typed.size() == 3)
        typed = key;
    else
        typed += key;
    after.remove("capot");
    return withSaid(after, countKey, typed);
}

} // namespace croupier::open
