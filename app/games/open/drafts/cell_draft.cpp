#include "app/games/open/open_offers.h"

#include "app/games/open/setup/row_form.h"
#include "core/open/typed_sum.h"

namespace croupier::open {
namespace {

constexpr int mostButtons = 8;

// Across the row, then down the sheet, and round to its top.
void findNextCell(CellDraft& draft, const State& state, int side, int row) {
    const auto sides = static_cast<int>(state.sides.size());
    const auto cells = static_cast<int>(sides * state.options.sheet.size());
    for (int step = 1; step < cells && draft.nextRow < 0; ++step) {
        const int place = ((row * sides) + side + step) % cells;
        if (state.plays(place % sides) && isTyped(state.options.sheet[place / sides]) &&
            state.sides[place % sides].cells[place / sides].entry == 0) {
            draft.nextSide = place % sides;
            draft.nextRow = place / sides;
        }
    }
}

} // namespace

CellDraft OpenOffers::cell(int side, int row, const QString& typed) const {
    const State& state = stateOf(*viewpoint.moment.position);
    const QList<Category>& sheet = state.options.sheet;
    const Side own = state.sides.value(side);
    if (row < 0 || row >= own.cells.size())
        return {};
    const int entry = own.cells[row].entry;
    const auto worthOf = [&](Points value) {
        QList<Cell> cells = own.cells;
        cells[row] = {1, value};
        workOut(sheet, cells);
        return wording::number(cells[row].points.value_or(Points()));
    };
    const auto offerOf = [&](const Offer& button, Points value) {
        const GameMove fill = Fill{own.seats.first(), row + 1, value};
        return entry == 0 ? viewpoint.offer(button, fill) : viewpoint.amendment(button, entry, fill);
    };
    CellDraft draft{.title = wording::joined({sideText(own, viewpoint.moment.names), sheet[row].name}, " · "),
                    .hint = sheet[row].formula.isEmpty() ? QString() : worthText(sheet, row),
                    .nextSide = -1,
                    .nextRow = -1};
    const int most = sheet[row].most.value_or(mostButtons);
    for (int count = 0; most < mostButtons && count <= most; ++count) {
        const Points value = Points::whole(count);
        const bool counts = most > 1 && worthOf(value) != wording::number(value);
        draft.quick.append(offerOf(
            {QString("value-%1").arg(count), worthOf(value), counts ? QString("×%1").arg(count) : QString()},
            value));
    }
    // Where every row has a limit, a cell is a turn of dice. Other sheets are counted for everybody at once.
    if (entry == 0 &&
        std::ranges::any_of(sheet, [](const Category& one) { return isTyped(one) && !one.most; }))
        findNextCell(draft, state, side, row);
    if (entry != 0)
        draft.emptying = {.name = "empty-cell",
                          .text = Tr::tr("Empty this cell"),
                          .shown = true,
                          .live = true,
                          .entry = {{"do", "retract"}, {"entry", entry}}};
    const Result<Points> value = typed.isEmpty() ? own.cells[row].typed : pointsTyped(typed);
    const Offer button{"pad-next", draft.nextRow < 0 ? Tr::tr("OK") : Tr::tr("Next")};
    draft.offer =
        value ? offerOf(button, *value) : Offer{.text = button.text, .whyNot = whyUnreadable(value.error())};
    draft.figure = typed.isEmpty() && entry != 0 ? wording::number(own.cells[row].typed) : typed;
    if (value && !draft.figure.isEmpty() && draft.figure != worthOf(*value))
        draft.figure += " → " + worthOf(*value);
    return draft;
}

} // namespace croupier::open
