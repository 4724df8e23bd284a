// Croupier's own design. The published rules come without a board or cards.
#include "app/games/cities/kit.h"

#include "app/ground/wording/language.h"

namespace croupier::cities {
namespace {

Options longKit() {
    Options kit{.cityFunds = {200}};
    // clang-format off
    kit.track = {
        {QT_TRANSLATE_NOOP("Kit", "Start + Salary"), "flag",
         QT_TRANSLATE_NOOP("Kit", "Payday!"), Does::Start},
        {QT_TRANSLATE_NOOP("Kit", "Groceries"), "trolley",
         QT_TRANSLATE_NOOP("Kit", "The fridge echoes when you open it."), Does::Bill, Ems{40}},
        {QT_TRANSLATE_NOOP("Kit", "Car boot sale"), "skate",
         QT_TRANSLATE_NOOP("Kit", "Somebody really wanted your old roller skates."), Does::Windfall, Ems{40}},
        {QT_TRANSLATE_NOOP("Kit", "Tax"), "townhall",
         QT_TRANSLATE_NOOP("Kit", "Your share of running the city."), Does::Tax},
        {QT_TRANSLATE_NOOP("Kit", "Dentist"), "tooth",
         QT_TRANSLATE_NOOP("Kit", "That toffee won."), Does::Bill, Ems{60}},
        {QT_TRANSLATE_NOOP("Kit", "Day off"), "sun",
         QT_TRANSLATE_NOOP("Kit", "Sun, a bench, and nothing to pay."), Does::Nothing},
        {QT_TRANSLATE_NOOP("Kit", "Breakdown"), "car",
         QT_TRANSLATE_NOOP("Kit", "The car makes a brand-new noise."), Does::Bill, Ems{50}},
        {QT_TRANSLATE_NOOP("Kit", "A chance to change"), "signpost",
         QT_TRANSLATE_NOOP("Kit", "Is the grass greener over there?"), Does::Change},
        {QT_TRANSLATE_NOOP("Kit", "Parking ticket"), "police",
         QT_TRANSLATE_NOOP("Kit", "You were only gone five minutes."), Does::Fee, Ems{30}},
        {QT_TRANSLATE_NOOP("Kit", "Layoffs"), "box",
         QT_TRANSLATE_NOOP("Kit", "Your firm is closing its office here."), Does::LoseJob},
        {QT_TRANSLATE_NOOP("Kit", "Rent"), "key",
         QT_TRANSLATE_NOOP("Kit", "The landlord has not forgotten you."), Does::Bill, Ems{90}},
        {QT_TRANSLATE_NOOP("Kit", "Roadworks"), "roadworks",
         QT_TRANSLATE_NOOP("Kit", "The street is dug up again."), Does::Back, {}, 3},
        {QT_TRANSLATE_NOOP("Kit", "Now hiring"), "briefcase",
         QT_TRANSLATE_NOOP("Kit", "Your interview goes well."), Does::NewJob},
        {QT_TRANSLATE_NOOP("Kit", "School trip"), "dinosaur",
         QT_TRANSLATE_NOOP("Kit", "A whole day among the dinosaurs."), Does::Bill, Ems{40}},
        {QT_TRANSLATE_NOOP("Kit", "Tombola"), "ticket",
         QT_TRANSLATE_NOOP("Kit", "Number 42! That is you!"), Does::Windfall, Ems{80}},
        {QT_TRANSLATE_NOOP("Kit", "Heating"), "snowman",
         QT_TRANSLATE_NOOP("Kit", "Winter came early this year."), Does::Bill, Ems{30}},
        {QT_TRANSLATE_NOOP("Kit", "Job fair"), "handshake",
         QT_TRANSLATE_NOOP("Kit", "You shake the right hand."), Does::NewJob},
        {QT_TRANSLATE_NOOP("Kit", "Kitchen fire"), "fire",
         QT_TRANSLATE_NOOP("Kit", "Nobody is hurt, except the pancakes."), Does::Bill, Ems{80}},
        {QT_TRANSLATE_NOOP("Kit", "Missed bus"), "busstop",
         QT_TRANSLATE_NOOP("Kit", "You wave. The driver waves back."), Does::Back, {}, 2},
        {QT_TRANSLATE_NOOP("Kit", "Babysitter"), "teddy",
         QT_TRANSLATE_NOOP("Kit", "You have to work late."), Does::Bill, Ems{40}},
    };
    kit.policies = {
        {"welfare", QT_TRANSLATE_NOOP("Kit", "Social security"), "umbrella", {300}, Effect::Welfare, Ems{50},
         QT_TRANSLATE_NOOP("Kit", "Out of work? The city pays you a benefit each time you pass Start.")},
        {"shelter", QT_TRANSLATE_NOOP("Kit", "Night shelter"), "bed", {120}, Effect::Shelter, {},
         QT_TRANSLATE_NOOP("Kit", "A bed for any beggar who wants one. Debts still have to be paid.")},
        {"recycling", QT_TRANSLATE_NOOP("Kit", "Recycling centre"), "recycling", {100}, Effect::Recycling, {},
         QT_TRANSLATE_NOOP("Kit", "A beggar who rolls a 5 earns 50 Ems here.")},
        {"park", QT_TRANSLATE_NOOP("Kit", "Renovated park"), "tree", {80}, Effect::Park, {},
         QT_TRANSLATE_NOOP("Kit", "A beggar who rolls a 2 finds 20 Ems, not 10.")},
        {"clinic", QT_TRANSLATE_NOOP("Kit", "Health centre"), "hospital", {200}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "The doctor and the dentist see you for free.")},
        {"school", QT_TRANSLATE_NOOP("Kit", "Free school"), "school", {130}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "Books and trips are on the city.")},
        {"buses", QT_TRANSLATE_NOOP("Kit", "Free buses"), "bus", {150}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "Leave the car at home, and ride for free.")},
        {"housing", QT_TRANSLATE_NOOP("Kit", "Council housing"), "houses", {220}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "A fair rent, which stays in town."), Does::Fee, Ems{30}},
        {"jobs", QT_TRANSLATE_NOOP("Kit", "Job centre"), "office", {140}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "They know who is hiring."), Does::NewJob},
        {"library", QT_TRANSLATE_NOOP("Kit", "Library"), "books", {160}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "You borrow instead of buying."), Does::Windfall, Ems{20}},
        {"nursery", QT_TRANSLATE_NOOP("Kit", "Nursery"), "baby", {180}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "The children are happy, and you can work."), Does::Windfall, Ems{30}},
        {"fire", QT_TRANSLATE_NOOP("Kit", "Fire station"), "fireengine", {190}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "They come before any damage is done.")},
        {"solar", QT_TRANSLATE_NOOP("Kit", "Solar roofs"), "solar", {240}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "Your roof heats you, and you sell what is left."), Does::Windfall, Ems{50}},
        {"market", QT_TRANSLATE_NOOP("Kit", "Covered market"), "carrot", {100}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "Cheap, fresh, and from just down the road."), Does::Fee, Ems{20}},
        {"training", QT_TRANSLATE_NOOP("Kit", "Evening classes"), "diploma", {260}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "A new diploma to frame."), Does::Raise, Ems{50}},
        {"canteen", QT_TRANSLATE_NOOP("Kit", "Community kitchen"), "soup", {80}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "A good meal, and a hamper to take home."), Does::Grant, Ems{20}},
        {"festival", QT_TRANSLATE_NOOP("Kit", "Street festival"), "tent", {120}, {}, {},
         QT_TRANSLATE_NOOP("Kit", "Your cake stall is a hit."), Does::Windfall, Ems{10}},
    };
    // clang-format on
    return kit;
}

// A short lap of bills, and a card for each that brings back about its price within a lesson. So tax moves
// wealth without losing it. docs/guided.md has its figures.
Options lessonKit() {
    const Options source = longKit();
    Options kit{.cityFunds = {100}};
    kit.track = {source.track[0], source.track[3]};
    const auto add = [&](const char* bill, qint64 cost, const char* card, qint64 price, qint64 gain,
                         const char* text) {
        Square& square =
            kit.track.emplace_back(*std::ranges::find(source.track, QString(bill), &Square::name));
        square.amount = {cost};
        const Policy& model = *std::ranges::find(source.policies, QString(card), &Policy::id);
        kit.policies.append({model.id,
                             model.name,
                             model.picture,
                             {price},
                             {},
                             {},
                             text,
                             Does::Windfall,
                             Ems{gain},
                             square.name});
    };
    // clang-format off
    add("Groceries", 30, "canteen", 160, 30, QT_TRANSLATE_NOOP("Kit", "Lunch is on the city."));
    add("Dentist", 30, "clinic", 200, 50, QT_TRANSLATE_NOOP("Kit", "Free care, and sick pay."));
    add("Breakdown", 20, "buses", 140, 40, QT_TRANSLATE_NOOP("Kit", "You sell the car."));
    add("Rent", 40, "housing", 240, 60, QT_TRANSLATE_NOOP("Kit", "Help with the rent."));
    add("School trip", 30, "school", 200, 50, QT_TRANSLATE_NOOP("Kit", "A grant for your studies."));
    add("Heating", 30, "solar", 240, 70, QT_TRANSLATE_NOOP("Kit", "You sell your spare power."));
    add("Babysitter", 20, "nursery", 160, 40, QT_TRANSLATE_NOOP("Kit", "You can work full time."));
    add("Kitchen fire", 20, "fire", 140, 40, QT_TRANSLATE_NOOP("Kit", "Your insurance costs less."));
    // clang-format on
    return kit;
}

void forEachText(Options& kit, const std::function<void(QString&)>& visit) {
    for (Square& square : kit.track) {
        visit(square.name);
        visit(square.text);
    }
    for (Policy& policy : kit.policies) {
        visit(policy.name);
        visit(policy.text);
        if (!policy.replaces.isEmpty())
            visit(policy.replaces);
    }
}

QString translated(const QString& english) {
    return QCoreApplication::translate("Kit", english.toUtf8().constData());
}

// Empty for a text that is not the shipped kit's, in any language.
QString englishOf(const QString& text) {
    static const QHash<QString, QString> sources = [] {
        QHash<QString, QString> all;
        for (const QString& language : languages()) {
            const InLanguage speaking(language);
            for (Options kit : {longKit(), lessonKit()})
                forEachText(kit, [&](const QString& english) { all.insert(translated(english), english); });
        }
        return all;
    }();
    return sources.value(text);
}

} // namespace

QJsonObject shippedKit(Shipped which) {
    Options kit = which == Shipped::Long ? longKit() : lessonKit();
    forEachText(kit, [](QString& text) { text = translated(text); });
    return *checkedKit(json::Object<Options>::write(kit));
}

QString shippedPicture(const QString& name) {
    static const Options kit = longKit();
    const QString english = englishOf(name);
    for (const Square& square : kit.track)
        if (square.name == english)
            return square.picture;
    const auto card = std::ranges::find(kit.policies, english, &Policy::name);
    return card == kit.policies.end() ? QString() : card->picture;
}

QString retranslated(const QString& text) {
    const QString english = englishOf(text);
    return english.isEmpty() ? text : translated(english);
}

} // namespace croupier::cities
