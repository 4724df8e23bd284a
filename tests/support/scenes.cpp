#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

#include "db/import.h"

namespace croupier {
namespace {

using testing::TestApp;

const GameSpecimen& specimenOf(const QString& game) {
    return **std::ranges::find(gameSpecimens(), game, &GameSpecimen::game);
}

void fillHome(TestApp& app) {
    for (const GameSpecimen* specimen : gameSpecimens()) {
        app.store(specimen->sample(true));
        app.pass(20 * 3'600'000LL);
    }
    app.store(specimenOf("cities").sample(false));
    app.shell().refreshLists();
}

void partWays(TestApp& app) {
    for (const char* ending :
         {"round points=[12,30,8]; end", "round points=[31,3,8]; round points=[9,0,2]; end"}) {
        Session game = testing::played("open", 3, QString("round points=[5,7,9];") + ending, "name=Azul");
        game.header().id = "parted";
        importGame(app.shell().store(), arriving(game, app.platform().now()), app.platform().now());
    }
    app.tapAll({"history", "game-0"});
}

QList<Scene> sharedScenes() {
    const GameSpecimen& specimen = *gameSpecimens().first();
    const auto atTable = [&specimen](const QStringList& taps) {
        return [&specimen, taps](TestApp& app) {
            app.open(specimen.sample(false));
            app.tapAll(taps);
        };
    };
    const auto past = [](const QStringList& taps) {
        return [taps](TestApp& app) {
            fillHome(app);
            app.tapAll(QStringList{"history"} + taps);
        };
    };
    QList<Scene> scenes{
        {"home-empty", [](TestApp&) {}},
        {"home", fillHome},
        {"history", past({})},
        {"history-filter", past({"filter-player"})},
        {"history-menu", past({"menu"})},
        {"players", past({"players"})},
        {"players-days", past({"players", "filter-period", "pick-days"})},
        {"players-export", past({"players", "export"})},
        {"calendar", atTable({"menu", "menu-describe", "day"})},
        {"player", past({"players", "player-Ana"})},
        {"erase-person",
         [](TestApp& app) {
             app.store(testing::played(
                 "open", 2, "score 1 points=1 memo=\"Chloé brought the cake, and Bo the cards\"; end"));
             app.store(testing::played("open", 3, "score 1 points=1 memo=\"for Chloé\"; end"));
             app.tapAll({"history", "players", "player-Chloé", "erase-player"});
         }},
        {"same-person",
         [](TestApp& app) {
             app.store(testing::played("rise", 3, ""));
             app.tapAll({"result-open", "name"});
             app.enter("Chloe");
         }},
        {"review-disputed", [](TestApp& app) { partWays(app); }},
        {"versions",
         [](TestApp& app) {
             partWays(app);
             app.tap("versions");
         }},
        {"rename-game",
         [](TestApp& app) {
             for (int game = 0; game < 2; ++game)
                 app.store(testing::played("open", 2, "score 1 points=1; end", "name=Azull"));
             app.tapAll({"history", "game-0", "menu", "menu-describe", "game-name"});
             app.press(Qt::Key_Backspace);
         }},
        {"bin", past({"game-0", "menu", "menu-delete", "menu", "menu-bin", "empty-bin"})},
        {"export", past({"game-1", "export"})},
        {"file-sheet", past({"game-1", "export", "export-0"})},
        {"storage-notice",
         [](TestApp& app) {
             app.platform().kept = Platform::Keeping::AtRisk;
             app.platform().installs = Platform::Installing::ByShareMenu;
             app.restart();
         }},
        {"roster",
         [&specimen](TestApp& app) {
             for (const QString& name : testing::people(20))
                 app.store(testing::newSession("rise", testing::asPlayers({name, name + " B."})));
             app.tapAll({"new-" + specimen.game, "whole-roster"});
         }},
        {"bg-stats", past({"game-1", "export", "bg-stats"})},
        {"settings", [](TestApp& app) { app.tap("settings"); }},
        {"licences",
         [](TestApp& app) {
             app.tapAll({"settings", "licences", "licence-1"});
         }},
        {"device-check",
         [](TestApp& app) {
             app.platform().kept = Platform::Keeping::AtRisk;
             emit app.platform().keepingChanged();
             app.tapAll({"settings", "check-device", "keyboard-works"});
         }},
        {"setup-empty", [&specimen](TestApp& app) { app.tap("new-" + specimen.game); }},
        {"end-game", atTable({"menu", "menu-end"})},
        {"rename", atTable({"menu", "menu-rename"})},
        {"stopped",
         [atTable](TestApp& app) {
             atTable({"menu", "menu-stop"})(app);
             app.enter(app.inLanguage("On reprend jeudi, chez Hana.", "We go on on Thursday, at Hana’s."));
             app.tap("resume-0");
         }},
    };
    if (Sharing::available())
        scenes += {{"sharing",
                    [](TestApp& app) {
                        app.open(specimenOf("cities").sample(false));
                        app.tapAll({"menu", "menu-share", "seat-player_6"});
                    }},
                   {"shared-table", atTable({"menu", "menu-share", "back"})}};
    return scenes;
}

void drawAnEvening(TestApp& app) {
    app.tapAll({"new-evening", "add-game", "pick-4", "add-game", "another-game"});
    app.enter("Les Aventuriers du Rail : Europe");
    app.tap("name");
    app.enter((testing::people(13) << longName).join(", "));
}

void playAnEvening(TestApp& app) {
    app.tapAll({"new-championship", "scale-0", "by-place", "scale-done", "start", "back"});
    drawAnEvening(app);
    app.tapAll({"start", "result-0", "in-order", "save-result", "result-1", "in-order", "save-result"});
}

void importASheet(TestApp& app) {
    app.store(testing::played("open", 3, "round points=[1,2,3]; end"));
    const QByteArray sheet = QByteArray("Date;Joueur;Score;Lieu\n02/09/2026;Chloe;40;Club\n;") + longName +
                             ";20;\n;Bo;1;\n03/09/2026;Bo;;\n;Zoé;;\n";
    app.shell().importResults(UserFile(NamedBytes{"Résultats 2026.csv", sheet}));
    app.settle();
}

QList<Scene> clubScenes() {
    const auto after = [](void (*start)(TestApp&), const QStringList& taps) {
        return [start, taps](TestApp& app) {
            start(app);
            app.tapAll(taps);
        };
    };
    QList<Scene> scenes{{"club-draw", after(drawAnEvening, {"drawn-Ana"})},
                        {"club-game", after(drawAnEvening, {"game-1"})},
                        {"club-evening", playAnEvening},
                        {"club-result", after(playAnEvening, {"result-2"})},
                        {"club-summary", after(playAnEvening, {"summary", "tab-championship-0"})},
                        {"club-home", after(playAnEvening, {"back"})},
                        {"club-championship", after(playAnEvening, {"back", "championship-0"})},
                        {"club-awards", after(playAnEvening, {"back", "championship-0", "contender-0"})},
                        {"club-rules", [](TestApp& app) { app.tap("new-championship"); }},
                        {"club-scale",
                         [](TestApp& app) {
                             app.tapAll({"new-championship", "scale-0", "by-place"});
                         }},
                        {"club-import", importASheet}};
    if (Sharing::available())
        scenes.append({"club-code", after(drawAnEvening, {"start", "code-0"})});
    return scenes;
}

QList<Scene> scenesOf(const GameSpecimen& specimen) {
    const auto after = [&specimen](bool finished, const QStringList& taps) {
        return [&specimen, finished, taps](TestApp& app) {
            app.open(specimen.sample(finished));
            app.tapAll(taps);
        };
    };
    QList<Scene> scenes{
        {"setup", after(false, {"back", "new-" + specimen.game})},
        {"setup-removed", after(false, {"back", "new-" + specimen.game, "unseat-1", "unseat-0"})},
        {"setup-options", after(false, {"back", "new-" + specimen.game, "options"})},
        {"menu", after(false, {"menu"})},
        {"rules", after(false, {"rules"})},
        {"rules-example",
         after(false, {"back", "new-" + specimen.game, "rules", "example-next", "example-next"})},
        {"log", after(false, {"log"})},
        {"result", after(true, {})},
        {"review", after(true, {"menu", "menu-review", "timeline"})},
        {"review-log", after(true, {"menu", "menu-review", "log"})},
        {"charts", after(true, {"show-report"})},
    };
    scenes += specimen.scenes;
    for (Scene& scene : scenes)
        scene.name.prepend(specimen.game + u'-');
    return scenes;
}

} // namespace

QList<Scene> allScenes() {
    QList<Scene> scenes = sharedScenes();
    for (const GameSpecimen* specimen : gameSpecimens())
        scenes += scenesOf(*specimen);
    return scenes + clubScenes();
}

} // namespace croupier
