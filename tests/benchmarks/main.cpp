// croupier-bench [GROUP...]. See scripts/bench.
#include "tests/support/main.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/script.h"

#include "app/launchers/cli/command_line.h"

#include <QElapsedTimer>

namespace croupier::bench {
namespace {

QMap<QString, void (*)()>& groups() {
    static QMap<QString, void (*)()> all;
    return all;
}

QString shown(double value, const QString& unit) {
    return QString::number(value, 'f',
                           unit == "frames" || value >= 20 ? 0
                           : value < 10                    ? 2
                                                           : 1) +
           u' ' + unit;
}

void printRow(const QStringList& cells) {
    cli::print("| " + cells.join(" | ") + " |");
    std::fflush(stdout);
}

} // namespace

Group::Group(const char* name, void (*run)()) noexcept {
    groups().insert(name, run);
}

double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(Samples samples, double rank) {
    std::sort(samples.begin(), samples.end());
    return samples.at(qRound(rank / 100 * static_cast<double>(samples.size() - 1)));
}

void reportRatio(const QString& figure, double measured, double floor, double goal, const QString& unit) {
    const double ratio = measured / floor;
    printRow({figure, shown(measured, unit), shown(floor, unit), QString::number(ratio, 'f', 2) + "×",
              QString("≤ %1×").arg(goal), ratio <= goal ? "met" : "**missed**"});
}

void reportBound(const QString& figure, double measured, double goal, const QString& unit, double floor) {
    printRow({figure, shown(measured, unit), floor > 0 ? shown(floor, unit) : "",
              floor > 0 ? QString::number(measured / floor, 'f', 2) + "×" : "", "≤ " + shown(goal, unit),
              measured <= goal ? "met" : "**missed**"});
}

Session longGame(int entries) {
    Session session = testing::played("regle", 10, "pilot word=pilote", "chips=1000");
    for (int round = 0; session.size() < entries; ++round) {
        const int first = (round % 10) + 1;
        const int second = (first % 10) + 1;
        const QString script = QString("propose %1 stake=1 word=un%3; propose %2 stake=2 word=deux%3;"
                                       "close_proposals; call %1; award %2")
                                   .arg(first)
                                   .arg(second)
                                   .arg(round);
        for (const QJsonObject& entry : testing::entries(script).mid(0, entries - session.size()))
            session.append(entry);
    }
    return session;
}

} // namespace croupier::bench

int main(int argc, char** argv) {
    using namespace croupier;
    const QGuiApplication application(argc, argv);
    useLanguage("en");
    const QStringList wanted = argc > 1 ? QCoreApplication::arguments().mid(1) : bench::groups().keys();
    for (const QString& name : wanted) {
        if (!bench::groups().contains(name)) {
            cli::printError("The groups are: " + bench::groups().keys().join(", "));
            return cli::usageCode;
        }
    }
    for (const QString& name : wanted)
        bench::groups()[name]();
    return 0;
}
