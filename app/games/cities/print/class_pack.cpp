#include "app/games/cities/print/class_pack.h"

#include "app/games/cities/board/pawns.h"
#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/debrief/questions.h"
#include "app/games/cities/kit.h"
#include "app/games/cities/pictures.h"
#include "app/games/cities/print/cutouts.h"
#include "app/games/cities/print/facilitator.h"
#include "app/gatherings/attendance.h"
#include "app/ground/wording/formats.h"

namespace croupier::cities {
namespace {

// A citizen, a household or a bank, and whoever takes that part.
struct Casting {
    QString table;
    QString title;
    QStringList people;
    QString text;
    // Nobody, for a bank.
    Seat seat{};
    City city{};
    Colour colour{};
};

QList<Casting> rolesAt(const Session& game) {
    const State& state = stateOf(game.position());
    const QString table = state.options->oneScreen ? QString() : tableName(game.header());
    QList<Casting> roles;
    for (const Seat seat : inTheGame(state)) {
        const Assessment tax = assess(state, seat);
        const QString text =
            Tr::tr("At each lap you earn %1, and pay %2 in tax (%3).")
                .arg(emsText(state[seat].salary), emsText(tax.amount()), percentText(tax.percent));
        roles.append(
            {table, namesOf(game)[seat], holdersOf(game.header(), householdKey(seat)),
             text + u'\n' +
                 (state.options->oneScreen
                      ? Tr::tr(
                            "Take turns at the die. One of you notes your cash, and one speaks in the council. Everybody votes.")
                      : Tr::tr("End with as much as you can. Speak and vote in your city’s council.")),
             seat, state[seat].city, state[seat].colour});
    }
    const QStringList titles{Tr::tr("%1’s banker").arg(cityText(City::A)),
                             Tr::tr("%1’s banker").arg(cityText(City::B)), Tr::tr("Game banker")};
    for (qsizetype bank = 0; bank < titles.size(); ++bank)
        if (const QStringList people = holdersOf(game.header(), bankersKeys()[bank]); !people.isEmpty())
            roles.append({table, titles[bank], people,
                          bank < 2 ? Tr::tr("Collect your city’s tax, keep its money, and chair its council.")
                                   : Tr::tr("Pay the salaries, take the bills, and sell the cards.")});
    return roles;
}

void paintRole(QPainter& painter, const QRectF& box, const Casting& role, bool withText) {
    const QRectF inside = shrunk(box, 12);
    const QRectF head(
        inside.topLeft(),
        QSizeF(inside.width(), std::min(56.0, inside.height() * (role.people.isEmpty() ? 1 : 0.55))));
    const QRectF emblem(head.topLeft(), QSizeF(head.height(), head.height()));
    if (role.seat)
        paintPawn(painter, emblem, role.seat.number, role.colour == Colour::Blue);
    else
        paintDrawing(painter, emblem, drawingOf("coin"));
    painter.setPen(Qt::black);
    const QRectF words = head.adjusted(emblem.width() + 10, 0, 0, 0);
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    paintFitted(painter, band(words, 0, 0.6), role.title, 24, true, left);
    paintFitted(painter, band(words, 0.6, 1),
                wording::joined({withText ? role.table : QString(),
                                 role.seat ? groupText(role.city, role.colour) : QString()},
                                " · "),
                14, false, left);
    const QRectF rest = inside.adjusted(0, head.height() + 4, 0, 0);
    paintFitted(painter, band(rest, 0, withText ? 0.3 : 1), role.people.join(", "), 18, true, left);
    if (withText)
        paintFitted(painter, band(rest, 0.3, 1), role.text, 15, false, Qt::AlignLeft | Qt::AlignTop);
}

// Each city has its own side of the room, or of the table. The bankers sit at its foot.
void printSeatingPlan(Paper& paper, const Session& game) {
    const QRectF page = paper.blankPage(QPageLayout::Portrait);
    QPainter& painter = paper.painter();
    const bool oneScreen = stateOf(game.position()).options->oneScreen;
    printCaption(painter, page, {});
    painter.setPen(Qt::black);
    paintFitted(
        painter, band(page, 0, 0.05),
        wording::joined({Tr::tr("Seating plan"), oneScreen ? QString() : tableName(game.header())}, " · "),
        32, true, Qt::AlignLeft);
    if (oneScreen) {
        const QRectF screen = strip(band(page, 0.06, 0.09), 0.2, 0.8);
        fillRounded(painter, screen, 6, 0xdcdcdc);
        painter.setPen(Qt::black);
        paintFitted(painter, screen, Tr::tr("The screen"), 16, true);
    }
    std::array<QList<Casting>, 3> sides;
    for (const Casting& role : rolesAt(game))
        sides.at(role.seat ? static_cast<size_t>(role.city) : 2).append(role);
    const auto rows = static_cast<qreal>(std::max({sides[0].size(), sides[1].size(), qsizetype(4)}));
    const QRectF room = band(page, 0.11, sides[2].isEmpty() ? 1 : 0.85);
    for (size_t side = 0; side < sides.size(); ++side) {
        for (qreal place = 0; const Casting& role : sides.at(side)) {
            const auto half = static_cast<qreal>(side) / 2;
            const QRectF box =
                shrunk(side < 2 ? band(strip(room, half, half + 0.5), place / rows, (place + 1) / rows)
                                : strip(band(page, 0.86, 1), place / 3, (place + 1) / 3),
                       6);
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(Qt::darkGray, 1));
            painter.drawRoundedRect(box, 10, 10);
            paintRole(painter, box, role, false);
            ++place;
        }
    }
}

void printRoleCards(Paper& paper, const QList<Casting>& roles) {
    const QRectF page = paper.blankPage(QPageLayout::Portrait);
    printCaption(paper.painter(), page, Tr::tr("Role cards: cut them out, and hand them round."));
    for (int index = 0; index < roles.size(); ++index) {
        const int row = index / 2;
        const QRectF card =
            band(strip(page, index % 2 * 0.5, (index % 2 * 0.5) + 0.5), row * 0.25, (row + 1) * 0.25);
        printCutLine(paper.painter(), card);
        paintRole(paper.painter(), card, roles[index], true);
    }
}

void printPlan(Paper& paper, const QString& className, const State& opening) {
    paper.title(Tr::tr("A Tale of Two Cities"));
    paper.heading(wording::joined({Tr::tr("For the facilitator"), className.left(70)}, " · "));
    const Grid plan{
        {Tr::tr("Minutes"), Tr::tr("What")},
        {{"5",
          Tr::tr("Project the introduction, then take the first vote, before anybody knows their role.")},
         {"3", Tr::tr("Seat the class by the plan, and hand out the role cards.")},
         {QString::number(opening.options->minutes.value_or(30)),
          Tr::tr("Play. Keep each council to %1, and have it vote by show of hands.")
              .arg(wording::timeAllowed(opening.options->councilSeconds))},
         {"12",
          Tr::tr(
              "Debrief: who has what, who paid, two or three questions, and one “What if?” unless the tables played on paper. Take at least one of questions 6 and 7.")},
         {"5",
          Tr::tr(
              "Vote again, and hand out the handout. End with everybody out of role: being poor in a game can sting.")}},
        {1, 8}};
    paper.rows(plan, 0, plan.rows.size());
    if (!opening.options->guided)
        paper.paragraph(Tr::tr(
            "Each table also needs a board, cards, banknotes and the rules. Print them from the kit, where a game is set up."));
    printFigures(paper, opening);
    printAssumptions(paper);
    paper.heading(Tr::tr("Words"));
    for (const QString& word : wordsFor(opening))
        paper.paragraph(word);
}

void printNotes(Paper& paper, const QStringList& own) {
    paper.newPage();
    paper.title(Tr::tr("Notes on the questions"));
    Grid grid{{Tr::tr("To discuss"), Tr::tr("Notes")}, {}, {2, 3}};
    for (const Question& question : questionsFor(nullptr, own))
        grid.rows.append({question.text, question.note + u'\n'});
    paper.rows(grid, 0, grid.rows.size());
}

// `citizens` has each one's name, city and the figures to carry over. `state` is null for a blank sheet.
void printSheet(Paper& paper, const QString& title, const Options& options,
                const QList<QStringList>& citizens, const QStringList& funds, const State* state) {
    paper.newPage();
    paper.title(wording::joined({labelFor("closing_sheet"), title.left(40)}, " · "));
    paper.paragraph(Tr::tr(
        "Fill it in when play stops. Tax is all that a citizen has paid since the game began. Salary and square are only for going on another day: keep this sheet, hand the same cash out again, and put each pawn back."));
    Grid people{{Tr::tr("Citizen"), Tr::tr("City"), labelFor("cash"), Tr::tr("All tax paid"),
                 labelFor("debt"), labelFor("salary"), labelFor("square")},
                {},
                {5, 3, 3, 3, 3, 3, 3}};
    for (QStringList row : citizens) {
        row.resize(people.header.size());
        row[1] += "\n ";
        people.rows.append(row);
    }
    paper.rows(people, 0, people.rows.size());
    Grid towns{{Tr::tr("Tick the cards that were bought"), cityText(City::A), cityText(City::B)},
               {{labelFor("funds") + "\n ", funds.value(0), funds.value(1)}},
               {4, 3, 3}};
    for (const Policy& card : options.policies) {
        towns.rows.append({retranslated(card.name)});
        for (const City city : bothCities)
            towns.rows.last().append(state && (*state)[city].policies.contains(card.id) ? "[ × ]" : "[    ]");
    }
    paper.rows(towns, 0, towns.rows.size());
}

} // namespace

void printClosingSheet(Paper& paper, const Session& game) {
    const State& state = stateOf(game.position());
    const bool carried = knowledgeOf(foliosOf(game)) == Knowledge::ClosingSheet;
    const auto was = [&](bool known, Ems amount) {
        return carried && known ? Tr::tr("was %1").arg(wording::number(amount.value)) : QString();
    };
    QList<QStringList> citizens;
    for (const Seat seat : inTheGame(state))
        citizens.append({wording::withReason(namesOf(game)[seat], colourText(state[seat].colour).toLower()),
                         cityText(state[seat].city), was(cashKnown(state, seat), state.cash(seat)),
                         was(!state[seat].taxUnknown, state[seat].taxPaid),
                         was(state[seat].beggar(), state[seat].debt())});
    QStringList funds;
    for (const City city : bothCities)
        funds.append(was(!state[city].fundsUnknown, state.funds(city)));
    printSheet(paper, tableName(game.header()), *state.options, citizens, funds, &state);
}

void printBlankClosingSheet(Paper& paper, const Options& options) {
    printSheet(paper, {}, options, QList<QStringList>(10), {}, nullptr);
}

Document classPack(const QString& className, const QList<Session>& games, const QStringList& ownQuestions) {
    constexpr qsizetype cardsToAPage = 8;
    const State opening = stateOf(*games.first().header().opening.position);
    Document pack{className.simplified().left(70)};
    pack.parts = {[=](Paper& paper) { printPlan(paper, className, opening); },
                  [=](Paper& paper) { printNotes(paper, ownQuestions); }};
    QList<Casting> roles;
    for (const Session& game : games) {
        pack.parts.append([game](Paper& paper) { printSeatingPlan(paper, game); });
        roles += rolesAt(game);
    }
    for (qsizetype first = 0; first < roles.size(); first += cardsToAPage)
        pack.parts.append(
            [cards = roles.mid(first, cardsToAPage)](Paper& paper) { printRoleCards(paper, cards); });
    for (const Session& game : games)
        if (!stateOf(game.position()).options->guided)
            pack.parts.append([game](Paper& paper) { printClosingSheet(paper, game); });
    return pack;
}

} // namespace croupier::cities
