// One harness for every game: seeded random entries, through the open table and a real database.
#include "tests/support/fake_platform.h"
#include "tests/support/game_specimen.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"
#include "tests/support/views.h"

#include "app/interfaces/narrator.h"
#include "app/shell/transfers/exports.h"
#include "app/table/open_game.h"
#include "app/table/phones/admission.h"
#include "app/table/phones/frame.h"

#include <QTemporaryDir>

using namespace croupier;
using namespace croupier::testing;

class RandomPlayTest : public QObject {
    Q_OBJECT

    static constexpr int games = 40;
    static constexpr int entriesPerGame = 90;
    static constexpr int attemptsPerGame = 4000;
    // A tap soon after the same entry would be queried.
    static constexpr qint64 muchLater = 86'400'000;

    static QJsonValue randomValue(const Shape& shape, int seats, QRandomGenerator& random) {
        switch (shape.kind) {
        case Shape::Kind::Number:
            return std::clamp<qint64>(random.bounded(-3, 9), shape.min, shape.max);
        case Shape::Kind::Text:
            return QString("mot%1").arg(random.bounded(60));
        case Shape::Kind::Flag:
            return random.bounded(2) == 0;
        case Shape::Kind::Choice:
        case Shape::Kind::Seat: {
            const int named = static_cast<int>(shape.choices.size());
            // Now and then, a seat that the table does not have.
            const int pick = random.bounded(named + (shape.kind == Shape::Kind::Seat ? seats + 1 : 0));
            return pick < named ? shape.choices[pick] : QJsonValue(pick - named + 1);
        }
        case Shape::Kind::List: {
            QJsonArray items;
            for (int count = shape.bySeat ? seats : random.bounded(4); count > 0; --count)
                items.append(randomValue(shape.children.front(), seats, random));
            return items;
        }
        case Shape::Kind::Object:
            break;
        }
        QJsonObject object;
        for (const Shape& field : shape.children)
            if (!field.optional || random.bounded(3) != 0)
                object.insert(field.key, randomValue(field, seats, random));
        return object;
    }

    static QJsonObject randomMove(const GameSpecimen& specimen, const Session& session,
                                  QRandomGenerator& random) {
        const QMap<QString, Shape>& shapes = session.rules().entryShapes();
        for (;;) {
            const QString id = shapes.keys().at(random.bounded(static_cast<int>(shapes.size())));
            QJsonObject move =
                randomValue(shapes[id], static_cast<int>(session.position().scores().size()), random)
                    .toObject();
            move.insert("do", id);
            specimen.steer(move, session.position(), random);
            if (!move.isEmpty() && (id != "end" || random.bounded(60) == 0))
                return move;
        }
    }

    static QJsonObject randomEntry(const GameSpecimen& specimen, const Session& session,
                                   QRandomGenerator& random) {
        const int recent = session.size() - random.bounded(6);
        const int roll = random.bounded(200);
        if (roll < 40 && !session.redoable().empty())
            return entry("redo");
        if (roll < 4)
            return entry(roll < 2 ? "undo" : "redo");
        if (roll < 6)
            return {{"do", "retract"}, {"entry", recent}};
        if (roll < 20)
            return {{"do", "amend"}, {"entry", recent}, {"with", randomMove(specimen, session, random)}};
        return randomMove(specimen, session, random);
    }

    // Two changes as one: an amend of a recent entry, and a retract of the latest.
    static QJsonObject randomCorrection(const GameSpecimen& specimen, const Session& session,
                                        QRandomGenerator& random) {
        const QJsonObject amend{{"entry", session.size() - random.bounded(1, 6)},
                                {"with", randomMove(specimen, session, random)}};
        return {{"do", "correct"}, {"changes", QJsonArray{amend, QJsonObject{{"entry", session.size()}}}}};
    }

    static QList<QJsonObject> randomMissedEntry(const GameSpecimen& specimen, const Session& session,
                                                QRandomGenerator& random) {
        return {{{"do", "insert"}, {"before", session.size() - random.bounded(12)}},
                {{"do", "amend"},
                 {"entry", session.size() + 1},
                 {"with", randomMove(specimen, session, random)}}};
    }

    // Everything that can be seen of a game.
    static QJsonObject seen(const Session& session) {
        const GameModule& game = moduleOf(session);
        return {{"report", replayJson(session)},
                {"view", textOf(game.screens.view(Moment(session)))},
                {"prompt", game.story.prompt(session.position(), namesOf(session))}};
    }

    // The meaning of the six shared entries, worked out the slow and obvious way.
    static QJsonObject reportOfStandingEntries(const Session& session) {
        QList<int> done;
        QList<int> undone;
        for (int number = 1; number <= session.size(); ++number) {
            const QJsonValue id = session.entryJson(number)["do"];
            if (id == "undo") {
                undone.append(done.takeLast());
            } else if (id == "redo") {
                done.append(undone.takeLast());
            } else {
                done.append(number);
                undone.clear();
            }
        }
        QMap<int, QJsonObject> standing;
        QList<int> order;
        for (const int number : std::as_const(done)) {
            const QJsonObject one = session.entryJson(number);
            order.insert(one["do"] == "insert" ? order.indexOf(one["before"].toInt()) : order.size(), number);
            if (one["do"] == "insert")
                continue;
            for (const QJsonValue change : one["changes"].toArray({one})) {
                if (change["entry"].isUndefined() || change["with"].isObject())
                    standing.insert(change["entry"].toInt(number), change["with"].toObject(one));
                else
                    standing.remove(change["entry"].toInt());
            }
        }
        Session plain(session.header());
        for (const int number : std::as_const(order))
            if (standing.contains(number))
                plain.append(standing[number]);
        return plain.position().json();
    }

    static void checkAcceptedEntry(const GameSpecimen& specimen, const Session& session,
                                   const GameStore& store) {
        QCOMPARE(specimen.audit(session), "");
        QCOMPARE(session.position().json(), reportOfStandingEntries(session));
        const QJsonObject now = seen(session);
        if (!session.undoable().empty()) {
            Session copy = session;
            play(copy, "undo; redo");
            QCOMPARE(seen(copy), now);
        }
        const Session stored = store.load(session.header().id)->session;
        QCOMPARE(writeRecord(stored), writeRecord(session));
        QCOMPARE(seen(stored), now);
    }

    static void checkTheTable(const Session& session) {
        const GameModule& game = moduleOf(session);
        const Names names = namesOf(session);
        const Moment moment(session);
        QString told = textOf(game.screens.view(moment)) + game.story.prompt(session.position(), names) +
                       game.story.news(session.position(), names);
        // What the host is offered as live, the rules take; of what is not, they say why.
        for (const Offer& offer : offersIn(game.screens.offers({moment, Role::host()}))) {
            told += offer.text + offer.caption + offer.whyNot;
            const Result<Move> move = game.rules.read(offer.entry);
            if (offer.shown && offer.complete())
                QVERIFY2(offer.live == (move && session.position().after(*move, session.size() + 1)) &&
                             offer.live == offer.whyNot.isEmpty(),
                         jsonLine(offer.entry));
        }
        QVERIFY2(!told.contains(QRegularExpression("%[0-9nL]")), qPrintable(told));
    }

    static QList<QJsonObject> partsOf(const QJsonValue& part, const QString& kind) {
        QList<QJsonObject> found;
        if (part["is"] == kind)
            found.append(part.toObject());
        for (const QJsonValue inner : part["parts"].toArray())
            found += partsOf(inner, kind);
        return found;
    }

    // With what was typed, an entry may break a rule, but is never beyond the role that was offered it.
    static void checkTypedEntry(const GameSpecimen& specimen, const phones::Phone& phone,
                                const QJsonObject& asked, const QJsonObject& button, QSet<QString>& reached) {
        const QString key = button["takes"][0].toString();
        if (!asked.contains(key))
            return;
        QJsonObject typed = button["entry"].toObject();
        typed.insert(key, asked[key]);
        Session session = *phone.moment.session;
        if (Session(session).append(typed))
            return;
        const auto admitted = phones::admit(phone.role, session, {"x", session.size(), typed, muchLater});
        QVERIFY2(admitted && !session.append(*admitted), jsonLine(typed));
        QCOMPARE(session.entryJson(session.size()).value(key), typed.value(key));
        QCOMPARE(specimen.audit(session), "");
        reached.insert(phone.role.id() + ": " + typed.value("do").toString());
    }

    // One phone wanders through its sheets, and types amounts. Whatever it is offered, it would be allowed.
    static void checkAPhone(const GameSpecimen& specimen, const Session& session, QRandomGenerator& random,
                            QSet<QString>& reached) {
        const QList<Role> roles = phones::rolesOf(session);
        const phones::CachedMoment moment(session);
        phones::Phone phone{moment, roles.at(random.bounded(static_cast<int>(roles.size())))};
        reached.insert(phone.role.id());
        QJsonObject asked;
        for (int step = 0; step < (phones::keepsBooks(phone.role, session) ? 6 : 3); ++step) {
            phone.asked = phones::Ask::read(asked);
            const QJsonObject view = phones::viewFor(phone);
            const QJsonValue front = view[view["sheet"].toObject().isEmpty() ? "body" : "sheet"];
            QList<QJsonObject> buttons = partsOf(front, "button");
            for (const QJsonObject& button : std::as_const(buttons))
                if (button.contains("takes"))
                    checkTypedEntry(specimen, phone, asked, button, reached);
                else if (button.contains("entry"))
                    QVERIFY2(phones::admit(phone.role, session,
                                           {"x", session.size(), button["entry"].toObject(), muchLater}),
                             jsonLine(button));
            const QString key = partsOf(front, "keypad")
                                    .value(0)
                                    .value("key")
                                    .toString()
                                    .replace("{typing}", QString::number(asked.value("typing").toInt()));
            if (!key.isEmpty() && !asked.contains(key)) {
                asked.insert(key, random.bounded(2, 600));
                continue;
            }
            buttons.removeIf([](const QJsonObject& button) {
                return !button.contains("opens") && !button.contains("sets");
            });
            if (buttons.isEmpty())
                return;
            const QJsonObject tapped = buttons.at(random.bounded(static_cast<int>(buttons.size())));
            asked = tapped["opens"].toObject(asked);
            for (const QString& set : tapped["sets"].toObject().keys())
                asked.insert(set, tapped["sets"][set]);
        }
    }

    // Every role, and a typed payment by each official of a game that has payments.
    static QSet<QString> toReach(const Session& session) {
        QSet<QString> goals;
        for (const Role& role : phones::rolesOf(session)) {
            goals.insert(role.id());
            if (role.official() && session.rules().entryShapes().contains("pay"))
                goals.insert(role.id() + ": pay");
        }
        return goals;
    }

    static void checkSentences(const Session& session) {
        const Narrator narrator(session);
        for (int number = 1; number <= session.size(); ++number) {
            if (!narrator.hasLine(number))
                continue;
            const QString text = narrator.line(number).text;
            QVERIFY2(!text.isEmpty() && !text.contains(QRegularExpression("%[0-9nL]")), qPrintable(text));
            QVERIFY2(narrator.shortName(number).front().isUpper(), qPrintable(narrator.shortName(number)));
        }
    }

    static void checkExportThenImport(const Session& session) {
        using exports::Format;
        Store elsewhere;
        const QString id =
            elsewhere.import(*readRecord(exports::bytesOf(session, Format::Record), findRules));
        const Session imported = elsewhere.games.load(id)->session;
        QCOMPARE(replayJson(imported), replayJson(session));
        QCOMPARE(exports::bytesOf(imported, Format::LogCsv), exports::bytesOf(session, Format::LogCsv));
        QVERIFY(exports::bytesOf(imported, Format::Pdf).startsWith("%PDF"));
    }

private slots:
    void holdsItsPromises_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < gameSpecimens().size(); ++index)
            QTest::newRow(qPrintable(gameSpecimens()[index]->game)) << index;
    }
    void holdsItsPromises() {
        QFETCH(const int, index);
        const GameSpecimen& specimen = *gameSpecimens()[index];
        const QTemporaryDir folder;
        Database database(folder.filePath("games.sqlite"));
        GameStore store(database, findRules);
        FakePlatform platform;
        QStringList neverPlayed = findRules(specimen.game)->entryShapes().keys() +
                                  QStringList{"undo", "redo", "retract", "amend", "correct", "insert"};
        QSet<QString> goals;
        QSet<QString> reached;
        for (int seed = 1; seed <= games; ++seed) {
            QRandomGenerator random(seed);
            QRandomGenerator wandering(seed);
            StoredGame created{specimen.randomStart(random)};
            store.create(created, platform.now());
            OpenGame game(created, store, platform);
            const Session& session = game.session();
            goals += toReach(session);
            QJsonObject before = replayJson(session);
            for (int attempt = 0; attempt < attemptsPerGame && session.size() < entriesPerGame; ++attempt) {
                const QJsonObject next = randomEntry(specimen, session, random);
                const int size = session.size();
                platform.pass(700);
                if (const Failure failure = game.enter({next})) {
                    QVERIFY(!failure->isEmpty());
                    QCOMPARE(session.size(), size);
                    QCOMPARE(replayJson(session), before);
                    // A finished game refuses nearly everything, and soon has nothing more to show.
                    attempt += session.position().finished() ? 40 : 0;
                    continue;
                }
                neverPlayed.removeAll(next["do"].toString());
                before = replayJson(session);
                checkAcceptedEntry(specimen, session, store);
                checkTheTable(session);
                checkAPhone(specimen, session, wandering, reached);
                QVERIFY2(!QTest::currentTestFailed(),
                         writeRecord(session).right(1500).prepend("seed " + QByteArray::number(seed) + '\n'));
            }
            for (int attempt = 0; attempt < 50; ++attempt) {
                if (game.enter({randomCorrection(specimen, session, random)}))
                    continue;
                neverPlayed.removeAll("correct");
                checkAcceptedEntry(specimen, session, store);
            }
            for (int attempt = 0; attempt < 15; ++attempt) {
                if (game.enter(randomMissedEntry(specimen, session, random)))
                    continue;
                neverPlayed.removeAll("insert");
                checkAcceptedEntry(specimen, session, store);
            }
            checkSentences(session);
            checkExportThenImport(session);
        }
        QCOMPARE(neverPlayed.join(u' '), "");
        QCOMPARE((goals - reached).values().join(", "), "");
    }
};

CROUPIER_SUITE(RandomPlayTest)
#include "tst_random_play.moc"
