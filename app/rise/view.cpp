#include "app/rise/view.h"

#include "app/wording/formats.h"

namespace croupier::rise {
namespace {

QJsonArray bases(const std::optional<ByFamily>& piles) {
    const ByFamily cards = piles.value_or(ByFamily());
    const ByFamily points = familyPoints(cards);
    const int most = std::max({cards.spades, cards.hearts, cards.diamonds, cards.clubs});
    QJsonArray rows;
    for (const Family family : families)
        rows.append(QJsonObject{{"family", familyNames().write(family)},
                                {"name", familyText(family)},
                                {"cards", cards[family]},
                                {"most", most},
                                {"points", points[family]},
                                {"leads", most > 0 && cards[family] == most}});
    return rows;
}

QString roundSoFar(const Tally& tally) {
    QStringList parts{Tr::tr("%n trick(s)", nullptr, static_cast<int>(tally.tricks.value))};
    if (tally.powers)
        parts.append(Tr::tr("powers %1").arg(signedText(tally.powers)));
    if (tally.adjustments)
        parts.append(Tr::tr("adjusted %1").arg(signedText(tally.adjustments)));
    return wording::labelled(Tr::tr("This round"), parts.join(" · "));
}

QJsonArray tiles(const State& state, const Names& names) {
    QJsonArray rows;
    for (qsizetype index = 0; index < state.scores.size(); ++index)
        rows.append(QJsonObject{{"seat", Seat::at(index).number},
                                {"name", names[Seat::at(index)]},
                                {"score", state.scores[index].value},
                                {"roundPoints", state.tallies[index].total().value},
                                {"detail", roundSoFar(state.tallies[index])}});
    return rows;
}

QJsonArray powers() {
    const std::array effects{Tr::tr("Take three cards from a pile"),
                             Tr::tr("Three cards onto a base, and 1 point"), Tr::tr("3 points"),
                             Tr::tr("Take a card from each pile")};
    QJsonArray rows;
    for (const Family suit : families)
        rows.append(QJsonObject{{"family", familyNames().write(suit)},
                                {"name", familyText(suit)},
                                {"effect", effects.at(static_cast<size_t>(suit))},
                                {"takesABase", takesABase(suit)}});
    return rows;
}

QJsonObject sheetRow(const QString& title, const QList<Tally>& tallies, const ScoredRound* scored) {
    QJsonArray cells;
    for (qsizetype index = 0; index < tallies.size(); ++index) {
        const Tally& tally = tallies[index];
        cells.append(
            QJsonObject{{"tricks", tally.tricks.value},
                        {"powers", tally.powers.value},
                        {"adjustments", tally.adjustments.value},
                        {"contract", tally.contract.value},
                        {"family", scored ? familyNames().write(scored->contracts[index]) : QString()},
                        {"total", tally.total().value}});
    }
    const bool adjusted = std::any_of(tallies.begin(), tallies.end(),
                                      [](const Tally& tally) { return bool(tally.adjustments); });
    return {{"title", title}, {"cells", cells}, {"adjusted", adjusted}, {"scored", scored != nullptr}};
}

// The family whose base a card has just reached, for the animation.
QString receiver(const Entry& entry) {
    const QJsonObject fields = entryJson(entry);
    return fields.value("suit") == "hearts" ? fields["base"].toString() : fields["family"].toString();
}

} // namespace

QJsonArray scoreSheet(const State& state) {
    QJsonArray rows;
    const auto title = [&] { return Tr::tr("Round %1").arg(rows.size() + 1); };
    for (const ScoredRound& round : state.rounds.toList())
        rows.append(sheetRow(title(), round.tallies, &round));
    const bool begun = std::any_of(state.tallies.begin(), state.tallies.end(), [](const Tally& tally) {
        return tally.tricks || tally.powers || tally.adjustments;
    });
    if (begun || !state.over)
        rows.append(sheetRow(state.rounds.size() == state.options.rounds ? Tr::tr("After the end") : title(),
                             state.tallies, nullptr));
    return rows;
}

QJsonObject viewOf(const PositionOf<Game>& position, const Names& names, bool followsPiles) {
    const State& state = position.state();
    const bool following = followsPiles && state.piles;
    return {{"round", std::min(state.rounds.size() + 1, state.options.rounds)},
            {"scoredRounds", state.rounds.size()},
            {"following", following},
            {"lostTrack", followsPiles && !state.piles},
            {"known", state.piles.has_value()},
            {"cardsLeft", state.piles ? cardsLeft(state) : 0},
            {"inPlay", deal(state).inPlay},
            {"longestTrick", longestTrick(state)},
            {"bases", bases(state.piles)},
            {"tiles", tiles(state, names)},
            {"powers", state.options.powers ? powers() : QJsonArray()},
            {"dealing", dealingNotes(state).join(u'\n')},
            {"receiver", following ? receiver(position.entry()) : QString()},
            {"giver", entryJson(position.entry())["player"].toInt()}};
}

QJsonObject previewOf(const State& state, const Names& names, const QJsonObject& draft) {
    std::optional<ByFamily> counted;
    const bool incomplete =
        draft.contains("piles") && json::Object<ByFamily>::read(draft["piles"], counted.emplace());
    const Objection objection = incomplete ? Refusal{Reason::PilesUnknown} : checkCount(state, counted);
    const std::optional<ByFamily> piles = counted ? counted : state.piles;
    const ByFamily points = familyPoints(piles.value_or(ByFamily()));

    QVariantList ranking = bases(piles).toVariantList();
    std::stable_sort(ranking.begin(), ranking.end(), [](const QVariant& left, const QVariant& right) {
        return left.toMap()["cards"].toInt() > right.toMap()["cards"].toInt();
    });
    QJsonArray players;
    for (qsizetype index = 0; index < state.scores.size(); ++index) {
        Family family{};
        const bool revealed = !familyNames().read(draft["contracts"][index], family);
        const Points before = state.scores[index];
        const Points paid{revealed ? points[family] : 0};
        players.append(QJsonObject{
            {"seat", Seat::at(index).number},
            {"name", names[Seat::at(index)]},
            {"sum", revealed ? QString("%1 + %2 = %3")
                                   .arg(wording::number(before.value), wording::number(paid.value),
                                        wording::number((before + paid).value))
                             : wording::number(before.value) + " + ?"}});
    }
    const bool miscount = objection && objection->is(Reason::Miscount);
    const int discarded = objection ? 0 : deal(state).inPlay - piles->total();
    QString verdict = discarded == 0
                          ? Tr::tr("The count is right.")
                          : Tr::tr("The count is right, with %1 discarded.").arg(cardsText(discarded));
    // Where the discards were followed, they say more than "a multiple of three".
    const int excess = state.piles ? piles->total() + state.discards - deal(state).inPlay : 0;
    if (miscount)
        verdict = refusalText(
            state.piles ? Refusal{.reason = Reason::Miscount, .amount = excess, .bound = objection->bound}
                        : *objection);
    else if (objection)
        verdict = Tr::tr("Count each pile, without its ace.");
    else if (excess != 0)
        verdict = Tr::tr("This count needs %1 discarded, and %2 were noted.")
                      .arg(cardsText(discarded))
                      .arg(state.discards);
    return {{"counted", !objection || miscount},
            {"miscount", miscount},
            {"verdict", verdict},
            {"ranking", QJsonArray::fromVariantList(ranking)},
            {"players", players}};
}

} // namespace croupier::rise
