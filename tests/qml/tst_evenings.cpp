// A seeded finger plays each game, opens and abandons sheets, types, undoes, corrects and turns the device.
// After each step the screen passes the layout audit, and equals that of the same game after a restart.
#include "tests/support/game_specimen.h"
#include "tests/support/layout_audit.h"
#include "tests/support/screen_state.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

namespace evenings {

struct Step {
    QString name{};
    std::function<void(TestApp&)> take{};
    // As it left them.
    QStringList screen{};
    Instant time{};
    QString focused{};
    // A copy of the database, if it left the table in front with no sheet open.
    QString stored{};
};

QQuickItem* focusedField(const TestApp& app) {
    QQuickItem* focused = app.window()->activeFocusItem();
    return focused && focused->inherits("QQuickTextInput") ? focused : nullptr;
}

bool atTheTable(const TestApp& app) {
    return app.front()->objectName() == "table";
}

// By their descriptions. Some lead away from the game, may discard it, or are left to chance.
QMap<QString, QQuickItem*> liveControls(const TestApp& app) {
    static const QRegularExpression avoided(
        "^(save-picture|menu-picture|menu-(review|settings|share|debrief)|rules|debrief|show-report|"
        "play-again|go-home|back|app-rolls|draw-pilot|alternative)$");
    QMap<QString, QQuickItem*> found;
    forEachVisible(app.front(), [&](QQuickItem* item) {
        const bool control = item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput");
        if (control && item->isEnabled() && !item->objectName().contains(avoided) &&
            !scrolledOutOfItsList(item))
            found.insert(describe(item), item);
    });
    return found;
}

// Chooses the steps.
class Finger {
public:
    explicit Finger(quint32 seed) : m_random(seed) {}

    template <class List>
    auto oneOf(const List& list) {
        return list.at(m_random.bounded(static_cast<int>(list.size())));
    }

    Step next(TestApp& app) {
        if (const QQuickItem* field = focusedField(app); field && chance(55))
            return typing(*field);
        if (chance(7))
            return turning();
        if (chance(3))
            return renaming(app);
        // The longer it has been away from the table, the more it wants to go back.
        m_away = atTheTable(app) ? 0 : m_away + 1;
        if (chance(2 + (m_away * m_away)) || liveControls(app).isEmpty())
            return {"Back", [](TestApp& each) { each.press(Qt::Key_Back); }};
        if (chance(2))
            return {"a minute", [](TestApp& each) { each.pass(61'000); }};
        if (atTheTable(app) && chance(5))
            return chance(70) ? setting("textPercent", oneOf(QStringList{"100", "130"}))
                              : setting("language", oneOf(languages()));
        return tapping(app);
    }

    // Each is given once, and is found in no other text.
    QString newName(const QString& start) { return start.left(25) + QString(" §%1§").arg(++m_names); }

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }

    Step typing(const QQuickItem& field) {
        const QString word =
            field.objectName() == "form-name"
                ? newName("Zoé")
                : oneOf(QStringList{"chat", "loup", "to", "mate", "sal", "ade", "rue", "pin"});
        const bool entered = chance(65);
        return {"type " + word + (entered ? "⏎" : ""),
                [=](TestApp& app) { entered ? app.enter(word) : app.type(word); }};
    }

    Step turning() {
        const QSize size = oneOf(screenSizes());
        return {QString("turn to %1×%2").arg(size.width()).arg(size.height()),
                [size](TestApp& app) { app.resize(size); }};
    }

    static Step setting(const QString& name, const QString& value) {
        return {name + u' ' + value, [=](TestApp& app) { app.shell().settings()->choose(name, value); }};
    }

    // As another window would, whatever sheet is open.
    Step renaming(TestApp& app) {
        const Pick player = oneOf(app.table().everybody());
        const QString name = newName(player.name.section(" §", 0, 0));
        const QString mark = QRegularExpression("§\\d+§").match(player.name).captured();
        return {"rename " + player.name, [=](TestApp& each) {
                    each.table().rename(player.key, name);
                    each.settle();
                    if (const QStringList stale = each.allText().split(u'\n').filter(mark);
                        !mark.isEmpty() && !stale.isEmpty())
                        throw std::runtime_error("The old name stays: " + stale.first().toStdString());
                }};
    }

    // A keypad's twelve keys weigh as much as one button.
    Step tapping(const TestApp& app) {
        QMap<QString, QStringList> kinds;
        const QMap<QString, QQuickItem*> controls = liveControls(app);
        for (auto control = controls.begin(); control != controls.end(); ++control)
            kinds[control.value()->objectName().remove(QRegularExpression(R"(-?\d+|:.*)"))].append(
                control.key());
        // The bars around the table would take half of all taps.
        for (const char* bar :
             {"log", "menu", "undo", "look-up", "clock-toggle", "clock-restart", "clock-extend"})
            if (kinds.size() > 1 && chance(60))
                kinds.remove(bar);
        const QString chosen = oneOf(oneOf(kinds.values()));
        return {"tap " + controls[chosen]->objectName(),
                [chosen](TestApp& each) { each.tap(liveControls(each).value(chosen)); }};
    }

    QRandomGenerator m_random;
    int m_names = 0;
    int m_away = 0;
};

class Evening {
public:
    Evening(const GameSpecimen& specimen, quint32 seed)
        : m_finger(seed), m_app({.size = m_finger.oneOf(screenSizes()), .language = "fr"}) {
        begin(specimen, seed);
    }

    void play(int steps) {
        for (int count = 0; count < steps; ++count)
            record(m_finger.next(m_app));
    }

    // Restarts wherever the table was in front, and takes the steps again from there.
    void compareWithRestarts() {
        for (m_at = 0; m_at < m_steps.size(); ++m_at) {
            const Step& step = m_steps[m_at];
            if (m_at > 0) {
                take(step);
                expect(differences(step.screen, screenState(m_app)),
                       "As played (<), and since a restart (>)");
            } else {
                m_app.resize(m_firstSize);
            }
            if (step.stored.isEmpty())
                continue;
            m_app.platform().time = step.time;
            m_app.showKeyboard(false);
            m_app.restartFrom(step.stored);
            m_app.shell().open(m_gameId);
            take({.take = [&](TestApp& app) {
                if (!step.focused.isEmpty())
                    app.item(step.focused)->forceActiveFocus();
            }});
            expect(differences(step.screen, screenState(m_app)), "As played (<), and after a restart (>)");
        }
    }

    [[nodiscard]] QString path() const {
        QStringList names;
        for (const Step& step : m_steps.mid(0, m_at + 1))
            names.append(step.name);
        return names.mid(std::max<qsizetype>(0, names.size() - 12)).join(", ") +
               QString(" (%1×%2 at %3%)")
                   .arg(m_app.window()->width())
                   .arg(m_app.window()->height())
                   .arg(m_percent);
    }

private:
    // Every other evening starts from nothing; the rest, from one of the game's scenes.
    void begin(const GameSpecimen& specimen, quint32 seed) {
        const Scene scene = m_finger.oneOf(specimen.scenes);
        if (seed % 2 == 0)
            scene.reach(m_app);
        for (int sheets = 0; sheets < 3 && m_app.shows("table") && !atTheTable(m_app); ++sheets)
            m_app.press(Qt::Key_Back);
        if (QRandomGenerator random(seed); !atTheTable(m_app))
            m_app.open(specimen.randomStart(random));
        m_gameId = m_app.table().gameId();
        m_firstSize = m_app.window()->size();
        for (const Pick& player : m_app.table().everybody())
            m_app.table().rename(player.key, m_finger.newName(player.name));
        record({seed % 2 == 0 ? scene.name : "a new game", [](TestApp& /*as it is*/) {}});
    }

    void take(const Step& step) {
        step.take(m_app);
        m_app.settle();
        if (m_app.window()->findChild<QQuickItem*>("table") == nullptr)
            m_app.shell().open(m_gameId);
        m_app.settle();
        m_app.showKeyboard(focusedField(m_app) != nullptr);
        m_percent = m_app.shell().settings()->property("textPercent").toInt();
    }

    void record(Step next) {
        m_at = m_steps.size();
        Step& step = m_steps.emplace_back(std::move(next));
        take(step);
        step.screen = screenState(m_app);
        step.time = m_app.platform().time;
        QStringList faults = layoutFaults(m_app);
        if (const QQuickItem* field = focusedField(m_app)) {
            step.focused = field->objectName();
            if (!field->isVisible())
                faults.append(step.focused + " is hidden, and has the keyboard");
        }
        expect(faults.mid(0, 4), "The layout is at fault");
        if (atTheTable(m_app)) {
            step.stored = m_copies.filePath(QString::number(m_at));
            m_app.shell().store().database().run("VACUUM INTO ?", {step.stored});
        }
    }

    void expect(const QStringList& faults, const QString& heading) const {
        if (faults.isEmpty())
            return;
        if (const QString folder = qEnvironmentVariable("CROUPIER_SCREENSHOTS"); !folder.isEmpty())
            m_app.window()->grabWindow().save(folder + u'/' + QTest::currentDataTag() + ".png");
        throw std::runtime_error((heading + ":\n" + faults.join(u'\n')).toStdString());
    }

    Finger m_finger;
    TestApp m_app;
    QTemporaryDir m_copies;
    QString m_gameId;
    QSize m_firstSize;
    int m_percent = 100;
    QList<Step> m_steps;
    qsizetype m_at = 0;
};

} // namespace evenings

class EveningsTest : public QObject {
    Q_OBJECT

private slots:
    // The cards are made narrow and then widened, which rewords each stake while its row is being laid out.
    void theFirstStakesKeepTheirBadges() {
        TestApp app({.language = "fr"});
        app.open(
            played("regle", 4, "pilot word=chat; propose 1 stake=1 word=loup; propose 2 stake=2 word=ours"));
        app.tap("close-proposals");
        QCOMPARE(layoutFaults(app).join(u'\n'), "");
    }
    void aScreenDependsOnTheGameAlone_data() {
        QTest::addColumn<int>("game");
        QTest::addColumn<int>("seed");
        // For a longer search than the usual run's.
        const int seeds = std::max(4, qEnvironmentVariableIntValue("CROUPIER_EVENINGS"));
        for (int seed = 1; seed <= seeds; ++seed)
            for (int game = 0; game < gameSpecimens().size(); ++game)
                QTest::addRow("%s-%d", qPrintable(gameSpecimens()[game]->game), seed) << game << seed;
        // Each of these once met a fault.
        for (const auto& [game, seed] : {std::pair(3, 8), {0, 12}, {2, 15}, {2, 26}, {0, 27}})
            if (seed > seeds)
                QTest::addRow("%s-%d", qPrintable(gameSpecimens()[game]->game), seed) << game << seed;
    }
    void aScreenDependsOnTheGameAlone() {
        QFETCH(const int, game);
        QFETCH(const int, seed);
        std::optional<evenings::Evening> evening;
        try {
            evening.emplace(*gameSpecimens()[game], seed);
            evening->play(50);
            evening->compareWithRestarts();
        } catch (const std::exception& error) {
            qInfo().noquote() << error.what();
            QFAIL(qPrintable(evening ? "After " + evening->path() : "At the start"));
        }
    }
};

CROUPIER_SUITE(EveningsTest)
#include "tst_evenings.moc"
