// What the class is asked, aloud and on paper.
#include "app/cities/debrief/sections.h"

namespace croupier::cities {

QStringList questionsFor(const Totals& totals) {
    const auto& [blueA, redA, blueB, redB] = totals.groups;
    std::array<Ems, 2> spent{};
    for (const CardUse& card : totals.cards)
        spent.at(static_cast<size_t>(card.city)) += card.cost;
    const bool allKnown =
        std::ranges::none_of(totals.groups, [](const Group& group) { return group.wealths.isEmpty(); });
    const int falls = blueA.falls + redA.falls + blueB.falls + redB.falls;
    QStringList asked{
        allKnown
            ? Tr::tr(
                  "In Equaland, a blue citizen has %1 and a red one %2. In Egoland, %3 and %4. How much of the gap came from salary, from luck, and from choices?")
                  .arg(meanText(blueA), meanText(redA), meanText(blueB), meanText(redB))
            : Tr::tr(
                  "Who has most, and who least? How much of the gap came from salary, from luck, and from choices?"),
        Tr::tr(
            "Blue citizens paid %1 in tax in Equaland, and %2 in Egoland. Red ones paid %3 and %4. What would you call a fair share?")
            .arg(emsText(blueA.paid), emsText(blueB.paid), emsText(redA.paid), emsText(redB.paid)),
        totals.cards.isEmpty()
            ? Tr::tr("Neither city bought a card. What would you have bought, and for whom?")
            : Tr::tr("Equaland spent %1 on cards, and Egoland %2. Who decided, and who gained?")
                  .arg(emsText(spent[0]), emsText(spent[1])),
        falls == 0
            ? Tr::tr("Nobody became a beggar. Who came closest, and what protected them?")
            : Tr::tr("A citizen became a beggar %n time(s). What helped, and whose job should it be to help?",
                     nullptr, falls),
        Tr::tr("If you did not know your colour in advance, which city would you pick? Why?"),
        Tr::tr(
            "Name three things in your own day that taxes pay for. Who would go without them, if everybody had to buy their own?"),
        Tr::tr("Here, a draw decided your salary. What decides it in real life?"),
        Tr::tr("Which city is more like the place where you live? What would you vote to change there?")};
    for (qsizetype index = 0; index < asked.size(); ++index)
        asked[index].prepend(QString::number(index + 1) + ". ");
    return asked;
}

Document handoutOf(const QString& title, const Figures& figures) {
    const QList<Section> sections = debriefSections(figures);
    const QStringList questions = questionsFor(figures.totals);
    const auto ask = [questions](Paper& paper, int question, int lines) {
        paper.paragraph(questions[question]);
        paper.ruled(lines);
    };
    const QList<Chart> bought = figures.totals.cards.isEmpty() ? QList<Chart>() : sections[2].charts;
    // Short, so that it leaves the page its room.
    Document document{title.simplified().left(70)};
    document.parts = {[=, subtitle = document.title](Paper& paper) {
                          paper.title(Tr::tr("A Tale of Two Cities"));
                          paper.paragraph(subtitle);
                          paper.paragraph(Tr::tr("Your name, city and colour:") + u' ' + QString(50, u'_') +
                                          u'\n');
                          paper.charts(sections[0].charts, 230);
                          ask(paper, 0, 4);
                          paper.charts(sections[1].charts.first(1), 240);
                          ask(paper, 1, 4);
                      },
                      [=](Paper& paper) {
                          paper.newPage();
                          paper.charts(bought + sections[3].charts, 200);
                          for (int question = 2; question < questions.size(); ++question)
                              ask(paper, question, 3);
                      }};
    return document;
}

} // namespace croupier::cities
