#include "app/games/cities/debrief/questions.h"

#include "db/kit_store.h"

namespace croupier::cities {
namespace {

// Each is kept as an empty kit of this kind, so that backups carry it.
constexpr auto questionKind = "cities question";

std::pair<Assessment, Assessment> blueAndRedTax(const State& state, City city) {
    return {reassess(state, {state.options->salaries.blue}, city),
            reassess(state, {state.options->salaries.red}, city)};
}

// The first four, each of which keeps its general form where a figure is not known.
void addFigures(QList<Question>& asked, const Figures& figures) {
    const auto& [blueA, redA, blueB, redB] = figures.totals.groups;
    if (std::ranges::none_of(figures.totals.groups,
                             [](const Group& group) { return group.wealths.isEmpty(); }))
        asked[0].text =
            Tr::tr(
                "In Equaland, a blue citizen has %1 and a red one %2. In Egoland, %3 and %4. How much of the gap came from salary, from luck, and from choices?")
                .arg(meanText(blueA), meanText(redA), meanText(blueB), meanText(redB));
    if (blueA.taxUnknown + redA.taxUnknown + blueB.taxUnknown + redB.taxUnknown == 0)
        asked[1].text =
            Tr::tr(
                "Together, blue citizens paid %1 in tax in Equaland, and %2 in Egoland. Red ones paid %3 and %4. What would you call a fair share?")
                .arg(taxText(blueA), taxText(blueB), taxText(redA), taxText(redB));
    std::array<Ems, 2> spent{};
    for (const CardUse& card : figures.totals.cards)
        spent.at(static_cast<size_t>(card.city)) += card.cost;
    if (figures.count(Knowledge::CashOnly) == 0)
        asked[2].text =
            figures.totals.cards.isEmpty()
                ? Tr::tr("Neither city bought a card. What would you have bought, and for whom?")
                : Tr::tr("Equaland spent %1 on cards, and Egoland %2. Who decided, and who gained?")
                      .arg(emsText(spent[0]), emsText(spent[1]));
    const int falls = blueA.falls + redA.falls + blueB.falls + redB.falls;
    int debtors = 0;
    for (const TableFigures& table : figures.tables)
        for (const Seat seat : inTheGame(table.last()))
            debtors += table.last()[seat].debt() ? 1 : 0;
    if (figures.onPaper() > 0 && debtors > 0)
        asked[3].text =
            Tr::tr("%n citizen(s) ended in debt. What could have helped, and whose job should it be to help?",
                   nullptr, debtors);
    else if (figures.onPaper() == 0)
        asked[3].text =
            falls == 0
                ? Tr::tr("Nobody fell into debt. Who came closest, and what protected them?")
                : Tr::tr(
                      "A citizen fell into debt %n time(s). What helped, and whose job should it be to help?",
                      nullptr, falls);
}

} // namespace

QList<Question> questionsFor(const Figures* figures, const QStringList& own) {
    QList<Question> asked{
        {Tr::tr(
             "Who has most, and who least? How much of the gap came from salary, from luck, and from choices?"),
         Tr::tr(
             "Salary makes most of the gap, and the dice a little. Compare each colour with itself across the two cities: that difference comes from tax and from the councils. “What if?” shows how much is luck.")},
        {Tr::tr("Who paid the most tax? What would you call a fair share?"),
         Tr::tr(
             "Pupils tend to propose the same sum for all, the same rate for all, or a rate that rises with income. Each can be defended. Under one rate, blue already pays more Ems than red.")},
        {Tr::tr("What did each city buy? Who decided, and who gained?"),
         Tr::tr(
             "A service is worth as many Ems to red as to blue, but is a far larger part of a red salary. One that was bought late had little time to pay for itself.")},
        {Tr::tr("Who came close to debt? What helped, and whose job should it be to help?"),
         Tr::tr(
             "The same bill is a trifle for one salary and a fall for another. Help can come from savings, family, charity, insurance or the city. Ask what each does well and badly. Speak of roles, never of pupils’ own families.")},
        {Tr::tr("If you did not know your colour in advance, which city would you pick? Why?"),
         Tr::tr(
             "This is John Rawls’s veil of ignorance. Some guard against the worst case; others bet on the best, or hold that what you earn is yours, as Robert Nozick did. Neither answer is wrong.")},
        {Tr::tr(
             "Here, tax changes nobody’s effort. Would you work, study or start a business as willingly if your city took much more? Would you move away?"),
         Tr::tr(
             "These are incentives, and the game has none. High rates can discourage work, or drive people and income elsewhere. Services can also help people to work. Economists disagree about the size of both effects.")},
        {Tr::tr(
             "Here, cities waste nothing. When would people spend their own money better than a council would? When worse?"),
         Tr::tr(
             "People know their own needs, and a public service can be slow or badly run. But some things are cheaper, or only possible, together: a fire service, roads, sharing a risk. Ask for an example of each.")},
        {Tr::tr(
             "Name three things in your own day that taxes pay for. Who would go without them, if everybody had to buy their own?"),
         Tr::tr(
             "Think of school, streets, lighting, buses, sports grounds and emergency care. Then ask which could be paid for in another way, and what that would change.")},
        {Tr::tr("Here, a draw decided your salary. What decides it in real life?"),
         Tr::tr(
             "Effort, training, risk and choices count; so do family, health, birthplace and chance. The game keeps only chance, which flatters redistribution. Say so.")},
        {Tr::tr("Which city is more like the place where you live? What would you vote to change there?"),
         Tr::tr(
             "Most countries mix both: an income tax that rises with income, and a flat rate on purchases. Real brackets tax only the part of an income above each threshold, not the whole of it as here.")}};
    if (figures)
        addFigures(asked, *figures);
    for (const QString& text : own)
        asked.append({text, {}});
    for (qsizetype index = 0; index < asked.size(); ++index)
        asked[index].text.prepend(QString::number(index + 1) + ". ");
    return asked;
}

QStringList ownQuestions(Database& database) {
    const QMap<QString, QJsonObject> kept = kits::all(database, questionKind);
    QStringList texts = kept.keys();
    std::ranges::stable_sort(texts, {}, [&](const QString& text) { return kept[text]["added"].toInteger(); });
    return texts;
}

void keepQuestion(Database& database, const QString& text, bool kept) {
    kept ? kits::save(database, questionKind, text, {{"added", database.clock()}})
         : kits::remove(database, questionKind, text);
}

QString taxLesson(const State& state, City city) {
    const auto [blue, red] = blueAndRedTax(state, city);
    const QString kind = blue.percent == red.percent
                             ? Tr::tr("The rate is the same for all: this tax is proportional.")
                         : (blue.percent > red.percent) == (blue.base > red.base)
                             ? Tr::tr("The rate rises with the salary: this tax is progressive.")
                             : Tr::tr("The rate falls as the salary rises: this tax is regressive.");
    return Tr::tr("Red pays %1, which is %2. Blue pays %3, which is %4.")
               .arg(assessmentText(red), emsText(red.amount()), assessmentText(blue),
                    emsText(blue.amount())) +
           u' ' + kind;
}

QStringList wordsFor(const State& state) {
    QStringList words{
        Tr::tr("A progressive tax takes a larger share of a larger income."),
        Tr::tr("A proportional tax takes the same share of every income."),
        Tr::tr(
            "Redistribution is when taxes, and what they pay for, move wealth from some people to others.")};
    for (const City city : bothCities)
        if (const auto [blue, red] = blueAndRedTax(state, city);
            blue.percent >= red.percent && blue.base > red.base)
            words[blue.percent > red.percent ? 0 : 1] +=
                u' ' + Tr::tr("In %1, red pays %2 and blue %3.")
                           .arg(cityText(city), percentText(red.percent), percentText(blue.percent));
    return words;
}

Document handoutOf(const QString& title, const Figures& figures, const QStringList& own) {
    const QList<Section> sections = debriefSections(figures);
    const QList<Question> questions = questionsFor(&figures, own);
    const auto ask = [questions](Paper& paper, qsizetype from, qsizetype to) {
        for (const Question& question : questions.mid(from, to - from)) {
            paper.need(110);
            paper.paragraph(question.text);
            paper.ruled(2);
        }
    };
    const QList<Chart> later =
        (figures.totals.cards.isEmpty() ? QList<Chart>() : sections[2].charts) + sections[3].charts.mid(0, 1);
    QStringList caveats = figures.caveats() + figures.votes();
    int unknown = 0;
    for (const Group& group : figures.totals.groups)
        unknown += std::max(group.taxUnknown, group.citizens - static_cast<int>(group.wealths.size()));
    if (unknown > 0)
        caveats.prepend(Tr::tr("Where a citizen’s cash or tax is not known, the average leaves them out."));
    // Short, so that it leaves the page its room.
    Document document{title.simplified().left(70)};
    document.parts = {[=, subtitle = document.title](Paper& paper) {
                          paper.title(Tr::tr("A Tale of Two Cities"));
                          paper.paragraph(subtitle);
                          paper.paragraph(Tr::tr("Your name, city and colour:") + u' ' + QString(50, u'_'));
                          paper.charts(sections[0].charts + sections[1].charts.first(1), 210);
                          paper.paragraph(caveats.join(u' '), Paper::bodySize - 3);
                          ask(paper, 0, 2);
                          paper.charts(later, 190);
                          ask(paper, 2, 4);
                      },
                      [=, words = wordsFor(figures.tables.first().last())](Paper& paper) {
                          paper.heading(Tr::tr("Words"), 200);
                          for (const QString& word : words)
                              paper.paragraph(word);
                          paper.heading(Tr::tr("To discuss"));
                          ask(paper, 4, questions.size());
                      }};
    return document;
}

} // namespace croupier::cities
