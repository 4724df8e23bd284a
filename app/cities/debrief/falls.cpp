// Who fell, what helped, and who changed city.
#include "app/cities/debrief/sections.h"

#include "app/cities/kit.h"
#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

QString lengthText(TimeUnit unit, double length) {
    const int whole = std::max(1, qRound(length));
    return unit == TimeUnit::Turns ? Tr::tr("%n turn(s)", "a length of time", whole)
                                   : Tr::tr("%n minute(s)", nullptr, whole);
}

QString whereabouts(const Spell& spell, TimeUnit unit) {
    if (unit == TimeUnit::Entries)
        return wording::joined({Tr::tr("%n turn(s) as a beggar.", nullptr, spell.rolls),
                                spell.sheltered ? Tr::tr("Slept at the shelter.") : QString()},
                               " ");
    QString street = Tr::tr("%1 in the street.").arg(lengthText(unit, spell.inTheStreet));
    const QString shelter = Tr::tr("%1 at the shelter.").arg(lengthText(unit, spell.inTheShelter));
    if (!spell.sheltered)
        return street;
    return qRound(spell.inTheStreet) == 0 ? shelter : street + u' ' + shelter;
}

QString storyOf(const Spell& spell, const TableFigures& table) {
    QStringList help;
    if (spell.gifts)
        help.append(Tr::tr("%1 in gifts").arg(emsText(spell.gifts)));
    if (spell.finds)
        help.append(Tr::tr("%1 in finds").arg(emsText(spell.finds)));
    const Posting& cause = spell.cause;
    const QString bill =
        cause.detail.isEmpty() ? purposeText(cause, *table.last().options) : retranslated(cause.detail);
    return wording::joined(
        {Tr::tr("%1 could not pay %2 in %3: %4.")
             .arg(table.described(spell.player), emsText(cause.amount), cityText(spell.city), bill),
         whereabouts(spell, table.unit),
         help.isEmpty() ? QString() : Tr::tr("What helped: %1.").arg(wording::list(help)),
         spell.recovered ? Tr::tr("Then repaid everything.") : Tr::tr("Still in debt.")},
        " ");
}

} // namespace

Section fallsSection(const Figures& figures) {
    Section section{"lives", Tr::tr("Who fell")};
    Chart chart{.kind = Chart::Kind::Bars,
                .title = Tr::tr("Times that a citizen became a beggar"),
                .series = {{colourText(Colour::Blue), {}, Series::blue},
                           {colourText(Colour::Red), {}, Series::red, Series::Stroke::Dashed}},
                .categories = {cityText(City::A), cityText(City::B)}};
    for (const Group& group : figures.totals.groups)
        chart.series[static_cast<int>(group.colour)].points.append(
            QPoint(static_cast<int>(group.city), group.falls));
    section.charts = {chart};
    QStringList moves;
    for (const TableFigures& table : figures.tables) {
        for (const Spell& spell : table.spells)
            section.paragraphs.append(storyOf(spell, table));
        for (const Removal& removal : table.removals)
            moves.append(
                Tr::tr("%1 moved to %2.").arg(table.described(removal.player), cityText(removal.to)));
    }
    if (section.paragraphs.isEmpty())
        section.paragraphs.append(Tr::tr("Nobody has been a beggar."));
    section.paragraphs.append(moves.isEmpty() ? Tr::tr("Nobody has changed city.") : moves.join(u' '));
    return section;
}

} // namespace croupier::cities
