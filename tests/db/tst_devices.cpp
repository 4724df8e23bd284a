// Three devices live their lives and swap backups at random. CROUPIER_HISTORIES says how many times.
#include "tests/support/suite.h"

#include "app/gatherings/club/evening_report.h"
#include "app/ground/reports/csv.h"
#include "app/table/season/championship_report.h"
#include "tests/support/temporary_store.h"

#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/kit.h"
#include "app/games/open/past/result_correction.h"
#include "app/ground/wording/language.h"
#include "app/shell/transfers/importing.h"
#include "core/cities/dealing.h"
#include "db/kit_store.h"
#include "db/merging.h"
#include "db/roster.h"

#include <QRandomGenerator>

#include <deque>

using namespace croupier;
using namespace croupier::testing;

namespace {

struct Tablet : Store {
    QString language;
};

// A person has one number for life, and each of their names ends with it. Only a merge joins two numbers.
class Club {
public:
    explicit Club(int seed) : m_random(seed) {
        constexpr qint64 year = 365LL * 86'400'000;
        for (const qint64 error : {0LL, -3 * year, year}) {
            Tablet& tablet = tablets.emplace_back();
            tablet.language = tablets.size() == 2 ? "fr" : "en";
            tablet.now.wall += error;
            tablet.database.clock = [&tablet] { return tablet.now.wall; };
        }
    }

    void step() {
        using Deed = void (Club::*)(Tablet&);
        static const QList<Deed> deeds{&Club::playAGame,       &Club::playAGame,
                                       &Club::playOn,          &Club::playOn,
                                       &Club::correct,         &Club::describe,
                                       &Club::rename,          &Club::merge,
                                       &Club::erase,           &Club::bin,
                                       &Club::emptyBin,        &Club::dealAClass,
                                       &Club::editAClass,      &Club::importALog,
                                       &Club::choose,          &Club::editAKit,
                                       &Club::takeARecord,     &Club::correctAResult,
                                       &Club::restore,         &Club::restore,
                                       &Club::restore,         &Club::restore,
                                       &Club::restoreAnOldOne, &Club::drawARound,
                                       &Club::sendAResult,     &Club::editAChampionship};
        Tablet& tablet = any(tablets);
        tablet.now.wall += 60'000;
        useLanguage(tablet.language);
        (this->*any(deeds))(tablet);
    }

    std::deque<Tablet> tablets;
    // The names of those who were erased, and the first id of every game.
    QStringList erased;
    QSet<QString> roots;
    int setApart = 0;

private:
    template <class Items>
    auto any(Items& items) -> decltype(items[0]) {
        return items[m_random.bounded(static_cast<int>(items.size()))];
    }
    // A shorter ending would turn up by chance among a file's checksums.
    static QString nameOf(int number, int spelling) {
        return QString("Nom%1x%2zeta").arg(spelling).arg(number);
    }
    // Each is first typed on one device, and is known to the others only from its files.
    QString newcomer() { return nameOf(++m_people, 0); }
    QStringList somePeople(Tablet& tablet, int count) {
        QStringList names = roster::names(tablet.database);
        std::shuffle(names.begin(), names.end(), m_random);
        names = names.mid(0, count - m_random.bounded(2));
        while (names.size() < count)
            names.append(newcomer());
        return names;
    }
    GameSummary someGame(Tablet& tablet, const GameFilter& filter = {}) {
        const QList<GameSummary> games = catalogue::find(tablet.database, filter, -1);
        return games.isEmpty() ? GameSummary() : any(games);
    }
    players::Person somebody(Tablet& tablet) {
        QList<players::Person> all = players::all(tablet.database);
        all.removeIf(
            [](const players::Person& person) { return person.erased || !person.name.startsWith("Nom"); });
        return all.isEmpty() ? players::Person() : any(all);
    }

    void playAGame(Tablet& tablet) {
        const QStringList names = somePeople(tablet, 4);
        StoredGame game{newSession("open", asPlayers(names.first(3)), "name=Azul")};
        game.session.header().id = QString("game-%1").arg(++m_made);
        tablet.games.create(game, tablet.now);
        roots.insert(game.session.header().id);
        tablet.playOn(game.session.header().id,
                      QString("score 1 points=5 memo=\"from %1\"").arg(names[1]) +
                          (m_random.bounded(2) == 0 ? "; join name=" + names[3] : ""));
    }
    void playOn(Tablet& tablet) {
        const GameSummary game = someGame(tablet, {.finished = false});
        if (game.id.isEmpty())
            return;
        const int seat = m_random.bounded(1, 3);
        const QString move =
            game.game == "open"
                ? QString("score %1 points=%2").arg(seat).arg(m_random.bounded(1, 4))
                : QString("pay from=bank to=%1 amount=%2").arg(seat).arg(m_random.bounded(1, 4));
        tablet.playOn(game.id, QString("%1 memo=\"for %2\"").arg(move, game.players[seat - 1]) +
                                   (m_random.bounded(2) == 0 ? "; end" : ""));
    }
    void correct(Tablet& tablet) {
        if (const GameSummary game = someGame(tablet); game.id.startsWith("game-"))
            tablet.playOn(game.id,
                          QString("amend entry=1 with score %1 points=20").arg(m_random.bounded(1, 4)));
    }
    void correctAResult(Tablet& tablet) {
        const GameSummary game = someGame(tablet, {.subjects = {"Skyjo"}});
        if (game.id.isEmpty())
            return;
        Session wanted = newSession("open", asPlayers(game.players.first(2)),
                                    m_random.bounded(2) == 0 ? "name=Skyjo" : "name=Skyjo wins=lowest");
        play(wanted,
             QString("result by_score=true players=[{'score':'2'},{'score':'%1'}]").arg(m_random.bounded(4)));
        wanted.header().started = game.started;
        setApart +=
            static_cast<int>(open::correctResult(tablet.games, game.id, wanted, tablet.now) != game.id);
    }
    void describe(Tablet& tablet) {
        const GameSummary game = someGame(tablet);
        if (game.id.isEmpty())
            return;
        tablet.edit(game.id, [&](Header& header) {
            const int what = m_random.bounded(4);
            if (what < 2)
                (what == 0 ? header.title : header.note) = "Chez " + game.players.last();
            else if (what == 2 && game.id.startsWith("game-"))
                setSubject(header, "Jeu de " + game.players.first());
            else
                header.started = header.started.addDays(1);
        });
    }
    void rename(Tablet& tablet) {
        if (const players::Person person = somebody(tablet); !person.id.isEmpty())
            players::rename(tablet.games, person.id,
                            nameOf(person.name.section(u'x', 1).chopped(4).toInt(), m_random.bounded(3)));
    }
    void merge(Tablet& tablet) {
        const players::Person one = somebody(tablet);
        if (const players::Person other = somebody(tablet); !one.id.isEmpty() && one.classId == other.classId)
            players::rename(tablet.games, one.id, other.name);
    }
    void erase(Tablet& tablet) {
        const players::Person person = somebody(tablet);
        if (person.id.isEmpty())
            return;
        erased.append(person.name.mid(person.name.indexOf(u'x')));
        players::erase(tablet.games, person.id, tablet.language == "fr" ? "Anonyme %1" : "Anonymous %1");
    }
    void bin(Tablet& tablet) {
        const bool back = m_random.bounded(3) == 0;
        if (const GameSummary game = someGame(tablet, {.binned = back}); !game.id.isEmpty())
            catalogue::setBinned(tablet.database, game.id, !back);
    }
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is one of the deeds
    void emptyBin(Tablet& tablet) {
        catalogue::emptyBin(tablet.database, QDateTime::fromMSecsSinceEpoch(tablet.now.wall));
    }
    void dealAClass(Tablet& tablet) {
        using enum cities::Post;
        if (classes::all(tablet.database).size() < 2)
            classes::create(tablet.database, "cities", "4B",
                            {newcomer(), newcomer(), newcomer(), newcomer()});
        const QList<classes::SchoolClass> all = classes::all(tablet.database);
        const QStringList ways{cities::way::oneScreen, cities::way::tables};
        Plan plan{findModule("cities"), any(ways), any(all), {}, {"One"}};
        const QList<Participant> pupils = classes::pupils(tablet.database, plan.schoolClass.id);
        if (pupils.size() < 3)
            return;
        for (int index = 0; index < 3; ++index)
            plan.guests.append(
                Guest{pupils[index], Place{0, std::array{BlueInA, RedInB, GameBanker}.at(index)}});
        roots.insert(storeTables(tablet.games, *plan.headers(cities::shippedKit()), tablet.now).first());
    }
    void editAClass(Tablet& tablet) {
        const QList<classes::SchoolClass> all = classes::all(tablet.database);
        if (all.isEmpty())
            return;
        const QString id = any(all).id;
        const int what = m_random.bounded(4);
        if (what == 0)
            classes::rename(tablet.database, id, QString("3%1").arg(++m_made));
        else if (what == 1)
            classes::enlist(tablet.database, id, newcomer());
        else if (what == 2)
            classes::unlist(tablet.database, classes::pupils(tablet.database, id).value(0).id);
        else
            classes::remove(tablet.database, id);
    }
    // Each export has other durations, and one of its players has no name.
    void importALog(Tablet& tablet) {
        QStringList plays;
        for (int play = m_random.bounded(3); play >= 0; --play) {
            plays.append(
                QString(R"({"uuid": "U-%1", "gameRefId": 1, "playDate": "2024-03-01", "durationMin": %2,
                "playerScores": [{"playerRefId": %3, "score": "7", "winner": true, "role": "Blue"}, {"playerRefId": 9}]})")
                    .arg(play)
                    .arg(m_random.bounded(90))
                    .arg(1 + (play % 2)));
            roots.insert(facts::idFrom(QString("BG Stats u-%1").arg(play)));
        }
        const QString file =
            QString(
                R"({"players": [{"id": 1, "uuid": "P-1", "name": "%1"}, {"id": 2, "uuid": "P-2", "name": "%2"}],
            "games": [{"id": 1, "name": "Skyjo"}], "plays": [%3]})")
                .arg(nameOf(9001, 0), nameOf(9002, 0), plays.join(u','));
        Work work(tablet.path, tablet.now,
                  tasks::importFiles({UserFile(NamedBytes{"export.json", file.toUtf8()})}));
        while (work.advance()) {
        }
    }
    void choose(Tablet& tablet) {
        const GameSummary game = someGame(tablet, {.disputed = true});
        if (game.id.isEmpty())
            return;
        const QStringList ids = versions::of(tablet.database, game.id);
        const bool apart = m_random.bounded(4) == 0;
        setApart += static_cast<int>(apart);
        (apart ? versions::setApart : versions::keep)(tablet.games, apart ? ids.last() : any(ids));
    }
    void editAKit(Tablet& tablet) {
        if (m_random.bounded(3) == 0)
            kits::remove(tablet.database, "cities", "Ours");
        else
            kits::save(tablet.database, "cities", "Ours", {{"city_funds", ++m_made}});
    }
    void drawARound(Tablet& tablet) {
        const QStringList names = somePeople(tablet, 4);
        const QList<club::EveningSummary> evenings = club::evenings(tablet.database);
        const QString evening = club::addRound(
            tablet.games, evenings.isEmpty() || m_random.bounded(2) == 0 ? QString() : any(evenings).id,
            {newSession("open", asPlayers(names.first(2)), "name=Go").header(),
             newSession("open", asPlayers(names.last(2)), "name=Go").header()},
            tablet.now);
        for (const club::EveningTable& table : club::tablesOf(tablet.database, evening))
            roots.insert(tablet.games.load(table.gameId)->session.header().root());
    }
    void sendAResult(Tablet& tablet) {
        const GameSummary game = someGame(tablet, {.subjects = {"Go"}, .finished = false});
        if (game.id.isEmpty())
            return;
        const Header table = tablet.games.load(game.id)->session.header();
        StoredGame result{Session(table)};
        result.session.header().copyOf.clear();
        play(result.session,
             QString("result by_score=true players=[{'score':'1'},{'score':'%1'}]").arg(m_random.bounded(3)));
        club::storeResultFor(tablet.games, table, result, tablet.now);
        roots.insert(result.session.header().id);
    }
    void editAChampionship(Tablet& tablet) {
        QList<season::Championship> all = club::championships(tablet.database);
        season::Championship one =
            any(all << season::Championship{.name = "Cup", .period = "2000-01-01/2100-01-01"});
        one.best = m_random.bounded(4);
        one.games = m_random.bounded(2) == 0 ? QStringList{"=Go"} : QStringList();
        if (!one.id.isEmpty() && m_random.bounded(4) == 0)
            club::removeChampionship(tablet.database, one.id);
        else
            club::save(tablet.database, one);
    }
    void takeARecord(Tablet& tablet) {
        Tablet& from = any(tablets);
        const GameSummary game = someGame(from);
        if (game.id.isEmpty())
            return;
        catalogue::setBinned(tablet.database, tablet.import(from.games.load(game.id)->session), false);
        merging::finish(tablet.games);
    }
    void restore(Tablet& tablet) {
        tablet.restore(m_backups.emplace_back(backups::snapshot(any(tablets).database)));
    }
    void restoreAnOldOne(Tablet& tablet) {
        if (!m_backups.isEmpty())
            tablet.restore(any(m_backups), m_random.bounded(4) == 0);
    }

    QRandomGenerator m_random;
    QByteArrayList m_backups;
    int m_people = 0;
    int m_made = 0;
};

// All that its screens can show, apart from the bin.
QStringList shownBy(Tablet& tablet) {
    QStringList lines{tablet.season()};
    for (const GameSummary& game : catalogue::find(tablet.database, {}, -1)) {
        const Session session = tablet.games.load(game.id)->session;
        lines << QStringList{game.id,
                             game.started.toString(),
                             game.title,
                             game.note,
                             game.subject,
                             game.players.join(u'+'),
                             game.winners.join(u'+'),
                             game.disputed ? "disputed" : "",
                             jsonLine(session.header().preferences),
                             jsonLine(replayJson(session))}
                     .join(u'|')
              << writeRecord(session).split('\n').mid(1).join();
    }
    for (const players::Person& person : players::all(tablet.database))
        lines.append(person.name + " of " + person.className);
    for (const classes::SchoolClass& each : classes::all(tablet.database)) {
        lines.append(each.name + classes::dealOf(tablet.database, each.id).tables.join(u' '));
        for (const Participant& pupil : classes::pupils(tablet.database, each.id))
            lines.last() += pupil.name;
    }
    for (const QJsonObject& kit : kits::all(tablet.database, "cities"))
        lines.append(jsonLine(kit));
    for (const season::Championship& each : club::championships(tablet.database))
        lines << each.id + season::scopeOf(each) + season::rulesOf(each)
              << csvOf(season::gridOf(season::standingsIn(tablet.database, each), true));
    for (const club::EveningSummary& evening : club::evenings(tablet.database))
        for (const Section& section : club::reportOf(tablet.database, evening.id))
            lines.append(evening.id + csvOf(section.grid));
    return lines;
}

} // namespace

class DevicesTest : public QObject {
    Q_OBJECT

private slots:
    void theyEndWithOneHistory_data() {
        QTest::addColumn<int>("seed");
        const int wanted = qEnvironmentVariableIntValue("CROUPIER_HISTORIES");
        for (int seed = 1; seed <= (wanted > 0 ? wanted : 12); ++seed)
            QTest::addRow("%d", seed) << seed;
        QTest::newRow("two erased pupils of one table turn out to be one") << 17;
    }
    void theyEndWithOneHistory() {
        QFETCH(const int, seed);
        Club club(seed);
        for (int step = 0; step < 100; ++step)
            club.step();
        // The first hears of everything, then tells the others itself: a device that has deleted a pupil's
        // class and games keeps no name of theirs to pass on.
        for (const auto& [into, from] : {std::pair{1, 0}, {2, 1}, {0, 2}, {1, 0}, {2, 0}})
            club.tablets[into].restore(club.tablets[from]);
        const QStringList shown = shownBy(club.tablets.front());
        for (Tablet& tablet : club.tablets) {
            const QStringList own = shownBy(tablet);
            const qsizetype line = std::ranges::mismatch(own, shown).in1 - own.begin();
            QCOMPARE(own.value(line).split(u'|'), shown.value(line).split(u'|'));
            QCOMPARE(own.size(), shown.size());
            for (const QString& name : std::as_const(club.erased))
                QVERIFY2(!tablet.holds(name), qPrintable(name));
        }
        // Every game is there once, unless somebody deleted it or said that it was two.
        Tablet& first = club.tablets.front();
        qsizetype deleted = 0;
        for (const QString& root : std::as_const(club.roots)) {
            const bool binned = facts::valueOf(first.database, facts::topic::bin, root) == "1";
            deleted += binned ? 1 : 0;
            QVERIFY(club.setApart > 0 ||
                    catalogue::find(first.database, {.onlyId = root}, 1).size() == (binned ? 0 : 1));
        }
        QVERIFY(first.count() <= club.roots.size() - deleted + club.setApart);
        // Nothing is left to merge.
        first.restore(club.tablets.back());
        QCOMPARE(shownBy(first), shown);
    }
};

CROUPIER_SUITE(DevicesTest)
#include "tst_devices.moc"
