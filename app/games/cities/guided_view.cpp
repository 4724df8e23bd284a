#include "app/games/cities/guided_view.h"

#include "app/games/cities/kit.h"
#include "app/games/cities/pictures.h"
#include "app/ground/wording/formats.h"
#include "core/cities/board.h"

namespace croupier::cities {
namespace {

QString postingsText(const State& state, const Outcome& outcome, Seat player) {
    QStringList postings;
    for (const Posting& posting : outcome.postings) {
        const bool received = posting.to == accountOf(player);
        if (!received && posting.from != accountOf(player))
            continue;
        // A payment's memo would repeat the name of its square.
        const QString purpose = posting.purpose != Purpose::Payment ? purposeText(posting, *state.options)
                                : received                          ? Tr::tr("Received")
                                                                    : Tr::tr("Payment");
        postings.append(purpose + u' ' +
                        wording::withSign(received ? posting.amount : Ems() - posting.amount));
    }
    // Start and Tax promise money, so their posting nothing needs a word.
    return wording::joined(
        {outcome.passedWithoutIncome ? Tr::tr("Out of work: no pay, and no tax") : QString(),
         postings.join(", ")},
        ". ");
}

// What a landing did, besides moving money.
QString effectText(const Outcome& outcome) {
    if (outcome.newSalary)
        return *outcome.newSalary ? Tr::tr("New salary: %1").arg(emsText(*outcome.newSalary))
                                  : Tr::tr("Job lost");
    const bool sentBack = outcome.landed && outcome.landed->does == Does::Back;
    return sentBack ? Tr::tr("Back %n square(s)", nullptr, *outcome.landed->steps) : QString();
}

QString landedDrawing(const State& state) {
    const Square& landed = *state.turn.landed;
    const QList<Policy>& cards = state.options->policies;
    const auto card = std::ranges::find(cards, landed.name, &Policy::name);
    return drawingOf(card == cards.end() || card->picture != landed.picture ? pictureOf(landed)
                                                                            : pictureOf(*card));
}

QString landedText(const State& state, const Names& names) {
    const Turn& turn = state.turn;
    const bool chose = turn.landed->does == Does::Change && !turn.mayChange;
    return chose ? Tr::tr("%1 lives in %2.").arg(names[turn.lastMover], cityText(state[turn.lastMover].city))
                 : squareText(*turn.landed);
}

GuidedView reading(const State& state, const Names& names) {
    const auto card = [](const QString& drawing, const QString& title, const QString& text,
                         const QString& result) {
        return GuidedView{.drawing = drawing, .title = title, .text = text, .result = result};
    };
    const Turn& turn = state.turn;
    if (!turn.player) {
        QStringList waiting;
        for (const Seat seat : turn.toRoll)
            waiting.append(names[seat]);
        return card(drawingOf("flag"), Tr::tr("Who starts?"),
                    turn.bestRollers.isEmpty()
                        ? Tr::tr("Everybody rolls once. The highest starts, and equals roll again.")
                        : Tr::tr("The highest so far is %1: %2")
                              .arg(QString::number(turn.bestRoll), names.list(turn.bestRollers)),
                    Tr::tr("Still to roll: %1").arg(waiting.join(", ")));
    }
    const Thrown thrown = turn.thrown ? *turn.thrown : Thrown();
    const Outcome& outcome = thrown.outcome;
    const QString result =
        wording::joined({turn.lastMover ? postingsText(state, outcome, turn.lastMover) : QString(),
                         newsOf(state, outcome, names)},
                        ". ");
    if (turn.landed)
        return card(landedDrawing(state), names[turn.lastMover] + " · " + retranslated(turn.landed->name),
                    landedText(state, names), result);
    if (const Seat beggar = outcome.rolledAsBeggar)
        return card(findDrawing(thrown.die), Tr::tr("%1, in debt, tries their luck").arg(names[beggar]),
                    findText(state, state[beggar].city, thrown.die),
                    wording::joined(
                        {afterAFind(state, outcome, names, beggar), newsOf(state, outcome, names)}, ". "));
    if (turn.thrown && !turn.lastMover && turn.round == 1 && turn.player == turn.starter)
        return card(drawingOf("flag"), Tr::tr("%1 rolled highest, and starts").arg(names[turn.player]),
                    Tr::tr("%1 rolled last: a %2").arg(names[thrown.player], QString::number(thrown.die)),
                    {});
    return {.title = Tr::tr("Next: %1").arg(names[turn.player]),
            .text = Tr::tr("Tap what the die shows, or let the app roll."),
            .onlyAHint = true};
}

QString beggarsDie(const State& state, const Names& names) {
    const Seat next = state.turn.player;
    if (!next || !state[next].beggar() || settlesFirst(state, next))
        return {};
    QStringList faces;
    for (int die = 1; die <= 6; ++die)
        faces.append(QString::number(die) + " — " + findText(state, state[next].city, die));
    return wording::elided(Tr::tr("The die of %1: %2"), names[next]).arg(names[next], faces.join(" · "));
}

} // namespace

Seat roller(const State& state) {
    return state.turn.player ? state.turn.player : state.turn.toRoll.value(0);
}

GuidedView guidedView(const State& state, const Names& names, const Outcome& latest) {
    if (!state.options->guided)
        return {};
    const Turn& turn = state.turn;
    const Seat watched = turn.lastMover ? turn.lastMover : roller(state);
    GuidedView view = reading(state, names);
    if (turn.thrown) {
        view.die = turn.thrown->die;
        view.thrown = Tr::tr("%1 rolls a %2").arg(names[turn.thrown->player], QString::number(view.die));
    }
    view.boards = {boardPicture(state, City::A, names, latest), boardPicture(state, City::B, names, latest)};
    view.watchedCity = watched ? static_cast<int>(state[watched].city) : 0;
    view.beggarsDie = beggarsDie(state, names);
    for (int die = 1; die <= 6 && !view.beggarsDie.isEmpty(); ++die) {
        const City city = state[turn.player].city;
        const Ems find = beggarsFind(state, city, die);
        view.finds.append(
            {findText(state, city, die), find ? wording::withSign(find) : QString(), findDrawing(die)});
    }
    return view;
}

GuidedView GuidedView::about(int city, int square) const {
    const BoardPicture board = boards.value(city);
    const SquarePicture face = board.squares.value(square);
    QStringList here;
    for (const PawnPicture& pawn : board.pawns)
        if (pawn.square == square)
            here.append(pawn.name);
    GuidedView view = *this;
    view.die = 0;
    view.drawing = face.drawing;
    view.title = board.title + " · " + face.name;
    view.text = face.text;
    view.result = wording::joined(
        {face.covered.isEmpty() ? QString() : Tr::tr("This card covers “%1”").arg(face.covered),
         here.isEmpty() ? QString() : Tr::tr("On this square: %1").arg(here.join(", "))},
        ". ");
    return view;
}

QString guidedPrompt(const State& state, const Names& names) {
    if (!state.options->guided || state.council || finished(state))
        return {};
    const Seat seat = roller(state);
    if (!state.turn.player)
        return Tr::tr("%1 rolls to see who starts").arg(names[seat]);
    if (settlesFirst(state, seat))
        return Tr::tr("%1 repays, then rolls").arg(names[seat]);
    return state[seat].beggar() ? Tr::tr("%1, in debt, tries their luck").arg(names[seat])
                                : Tr::tr("%1 rolls, in %2").arg(names[seat], cityText(state[seat].city));
}

QString afterAFind(const State& state, const Outcome& outcome, const Names& names, Seat beggar) {
    QStringList said;
    for (const Posting& posting : outcome.postings)
        if (posting.purpose == Purpose::Find)
            said.append(Tr::tr("%1 pays it").arg(accountText(posting.from, names)));
    if (!said.isEmpty() && state.options->guided && !finished(state) && settlesFirst(state, beggar))
        said.append(Tr::tr("%1 will repay on their next turn").arg(names[beggar]));
    return said.join(". ");
}

QString journeyText(const State& state, const Outcome& outcome, Seat player) {
    return wording::joined({postingsText(state, outcome, player), effectText(outcome)}, ". ");
}

} // namespace croupier::cities
