#include "app/games/cities/pictures.h"

#include "app/games/cities/kit.h"

#include <QFile>

namespace croupier::cities {
namespace {

// Each is a file of qml/pictures. Kits hold these names, so none may change.
const QList<std::pair<QString, const char*>>& pictureLabels() {
    static const QList<std::pair<QString, const char*>> labels{
        {"flag", QT_TRANSLATE_NOOP("Pictures", "Flag")},
        {"townhall", QT_TRANSLATE_NOOP("Pictures", "Town hall")},
        {"signpost", QT_TRANSLATE_NOOP("Pictures", "Signpost")},
        {"bill", QT_TRANSLATE_NOOP("Pictures", "Bill")},
        {"coin", QT_TRANSLATE_NOOP("Pictures", "Coin")},
        {"briefcase", QT_TRANSLATE_NOOP("Pictures", "Briefcase")},
        {"box", QT_TRANSLATE_NOOP("Pictures", "Cardboard box")},
        {"graph", QT_TRANSLATE_NOOP("Pictures", "Rising graph")},
        {"uturn", QT_TRANSLATE_NOOP("Pictures", "U-turn")},
        {"sun", QT_TRANSLATE_NOOP("Pictures", "Sun")},
        {"trolley", QT_TRANSLATE_NOOP("Pictures", "Shopping trolley")},
        {"skate", QT_TRANSLATE_NOOP("Pictures", "Roller skate")},
        {"tooth", QT_TRANSLATE_NOOP("Pictures", "Tooth")},
        {"car", QT_TRANSLATE_NOOP("Pictures", "Car")},
        {"police", QT_TRANSLATE_NOOP("Pictures", "Police officer")},
        {"key", QT_TRANSLATE_NOOP("Pictures", "Key")},
        {"roadworks", QT_TRANSLATE_NOOP("Pictures", "Barrier")},
        {"dinosaur", QT_TRANSLATE_NOOP("Pictures", "Dinosaur")},
        {"ticket", QT_TRANSLATE_NOOP("Pictures", "Ticket")},
        {"snowman", QT_TRANSLATE_NOOP("Pictures", "Snowman")},
        {"handshake", QT_TRANSLATE_NOOP("Pictures", "Handshake")},
        {"fire", QT_TRANSLATE_NOOP("Pictures", "Fire")},
        {"busstop", QT_TRANSLATE_NOOP("Pictures", "Bus stop")},
        {"teddy", QT_TRANSLATE_NOOP("Pictures", "Teddy bear")},
        {"umbrella", QT_TRANSLATE_NOOP("Pictures", "Umbrella")},
        {"bed", QT_TRANSLATE_NOOP("Pictures", "Bed")},
        {"recycling", QT_TRANSLATE_NOOP("Pictures", "Recycling")},
        {"tree", QT_TRANSLATE_NOOP("Pictures", "Tree")},
        {"hospital", QT_TRANSLATE_NOOP("Pictures", "Hospital")},
        {"school", QT_TRANSLATE_NOOP("Pictures", "School")},
        {"bus", QT_TRANSLATE_NOOP("Pictures", "Bus")},
        {"houses", QT_TRANSLATE_NOOP("Pictures", "Houses")},
        {"office", QT_TRANSLATE_NOOP("Pictures", "Offices")},
        {"books", QT_TRANSLATE_NOOP("Pictures", "Books")},
        {"baby", QT_TRANSLATE_NOOP("Pictures", "Baby’s bottle")},
        {"fireengine", QT_TRANSLATE_NOOP("Pictures", "Fire engine")},
        {"solar", QT_TRANSLATE_NOOP("Pictures", "Solar panel")},
        {"carrot", QT_TRANSLATE_NOOP("Pictures", "Carrot")},
        {"diploma", QT_TRANSLATE_NOOP("Pictures", "Graduate’s cap")},
        {"soup", QT_TRANSLATE_NOOP("Pictures", "Soup")},
        {"tent", QT_TRANSLATE_NOOP("Pictures", "Big top")},
        {"bin", QT_TRANSLATE_NOOP("Pictures", "Dustbin")},
        {"bottle", QT_TRANSLATE_NOOP("Pictures", "Bottle")},
        {"sleep", QT_TRANSLATE_NOOP("Pictures", "Sleep")},
        {"thief", QT_TRANSLATE_NOOP("Pictures", "Thief")},
        {"gift", QT_TRANSLATE_NOOP("Pictures", "Present")},
        {"die", QT_TRANSLATE_NOOP("Pictures", "Die")},
        {"trophy", QT_TRANSLATE_NOOP("Pictures", "Trophy")},
        {"vote", QT_TRANSLATE_NOOP("Pictures", "Ballot box")},
        {"bicycle", QT_TRANSLATE_NOOP("Pictures", "Bicycle")},
        {"ball", QT_TRANSLATE_NOOP("Pictures", "Ball")},
        {"dog", QT_TRANSLATE_NOOP("Pictures", "Dog")},
        {"phone", QT_TRANSLATE_NOOP("Pictures", "Phone")},
        {"theatre", QT_TRANSLATE_NOOP("Pictures", "Theatre")},
        {"factory", QT_TRANSLATE_NOOP("Pictures", "Factory")},
        {"tram", QT_TRANSLATE_NOOP("Pictures", "Tram")},
        {"pill", QT_TRANSLATE_NOOP("Pictures", "Medicine")},
        {"storm", QT_TRANSLATE_NOOP("Pictures", "Storm")},
        {"cake", QT_TRANSLATE_NOOP("Pictures", "Cake")},
        {"bulb", QT_TRANSLATE_NOOP("Pictures", "Light bulb")},
    };
    return labels;
}

QString usualPicture(Does does) {
    static const QMap<Does, QString> pictures{
        {Does::Start, "flag"},       {Does::Tax, "townhall"}, {Does::Change, "signpost"},
        {Does::Bill, "bill"},        {Does::Fee, "bill"},     {Does::Windfall, "coin"},
        {Does::Grant, "gift"},       {Does::LoseJob, "box"},  {Does::Raise, "graph"},
        {Does::NewJob, "briefcase"}, {Does::Back, "uturn"},   {Does::Nothing, "sun"}};
    return pictures[does];
}

QString pictureOr(const Square& square, const QString& usual) {
    if (std::ranges::count(pictureLabels(), square.picture, &std::pair<QString, const char*>::first) > 0)
        return square.picture;
    const QString shipped = shippedPicture(square.name);
    return shipped.isEmpty() ? usual : shipped;
}

} // namespace

QString pictureOf(const Square& square) {
    return pictureOr(square, usualPicture(square.does));
}

QString pictureOf(const Policy& card) {
    static const QMap<Effect, QString> pictures{{Effect::Welfare, "umbrella"},
                                                {Effect::Shelter, "bed"},
                                                {Effect::Recycling, "recycling"},
                                                {Effect::Park, "tree"}};
    return pictureOr(card.instruction(), card.effect                  ? pictures[*card.effect]
                                         : card.does == Does::Nothing ? QString("vote")
                                                                      : usualPicture(card.does));
}

QString drawingOf(const QString& picture) {
    return "pictures/" + picture;
}

QString findDrawing(int die) {
    static const QStringList drawings{drawingOf("thief"), "cities/bench",      drawingOf("sleep"),
                                      drawingOf("gift"),  drawingOf("bottle"), drawingOf("bin")};
    return drawings.value(die - 1);
}

QList<Pick> pictureChoices(const QString& chosen) {
    QList<Pick> choices;
    for (const auto& [name, label] : pictureLabels())
        choices.append({.name = QCoreApplication::translate("Pictures", label),
                        .detail = drawingOf(name),
                        .value = name,
                        .selected = name == chosen});
    return choices;
}

} // namespace croupier::cities
