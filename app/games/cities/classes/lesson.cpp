#include "app/games/cities/classes/lesson.h"

#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/debrief/questions.h"
#include "app/games/cities/print/class_pack.h"
#include "app/shell/transfers/tasks.h"

namespace croupier::cities {

void Lesson::attach(Gathering* gathering) {
    m_gathering = gathering;
    if (gathering)
        connect(gathering, &Gathering::played, this, &Lesson::changed);
    emit changed();
}

QList<Session> Lesson::games() const {
    QList<Session> all;
    for (const Table* table : tables())
        all.append(table->session());
    return all;
}

bool Lesson::oneScreen() const {
    return !tables().isEmpty() && stateOf(tables().first()->session().position()).options->oneScreen;
}

QList<Pick> Lesson::paperTables() const {
    QList<Pick> all;
    for (int index = 0; index < tables().size(); ++index)
        if (const Session& game = tables()[index]->session(); !stateOf(game.position()).options->guided)
            all.append({index, tableName(game.header())});
    return all;
}

QList<Lecture> Lesson::introduction() const {
    return introductionTo(stateOf(*tables().first()->session().header().opening.position));
}

QStringList Lesson::hands(bool after) const {
    return tables().isEmpty() ? QStringList()
                              : holdersOf(tables().first()->session().header(), voteKeys()[after ? 1 : 0]);
}

QList<Answer> Lesson::answers() const {
    QList<Answer> all;
    for (const QString& text : {cityText(City::A), cityText(City::B), Tr::tr("Undecided")})
        all.append({text, hands(false).value(all.size(), "-1").toInt(),
                    hands(true).value(all.size(), "-1").toInt()});
    return all;
}

Chart Lesson::votes() const {
    Chart chart{.kind = Chart::Kind::Bars,
                .title = Tr::tr("Hands raised"),
                .series = {{Tr::tr("Before the game"), {}, Series::green, Series::Stroke::Dotted},
                           {Tr::tr("After the game"), {}, Series::green}}};
    for (const Answer& answer : answers()) {
        const auto index = static_cast<int>(chart.categories.size());
        chart.categories.append(answer.text);
        if (answer.before >= 0)
            chart.series[0].points.append(QPoint(index, answer.before));
        if (answer.after >= 0)
            chart.series[1].points.append(QPoint(index, answer.after));
    }
    return chart;
}

void Lesson::count(bool after, int answer, int hands) {
    QStringList counts;
    for (const Answer& each : answers())
        counts.append(QString::number(counts.size() == answer ? hands : after ? each.after : each.before));
    tables().first()->preferences()->set(voteKeys()[after ? 1 : 0], counts.join(", "));
}

void Lesson::printPack(const UserFile& file) const {
    Shell& shell = m_gathering->shell();
    shell.guarded([&] {
        shell.jobs()->start(Tr::tr("Saving"), tasks::print(classPack(m_gathering->className(), games(),
                                                                     ownQuestions(shell.store().database())),
                                                           file));
    });
}

Debriefing* Lesson::debrief() const {
    QList<QPointer<Sharing>> displays;
    for (Table* table : tables())
        displays.append(OpenTables::sharingOf(table));
    return new Debriefing(m_gathering->shell(), m_gathering->className(), games(),
                          static_cast<int>(tables().indexOf(m_gathering->own())) + 1, displays);
}

} // namespace croupier::cities
