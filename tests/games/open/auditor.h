#pragma once

#include "core/session/record.h"

#include <cmath>

namespace croupier::open {

// The sheet that random games use, and that the auditor knows by heart.
inline constexpr auto auditedSheet =
    "scoring=categories sheet=[{'name':'Twos','formula':'x*2','most':5},"
    "{'name':'Sets','formula':'x^2'},{'name':'Bonus','formula':'r1+r2>=12?7:0'},{'name':'Rest'}]";

// Follows every side's score and the pot from a record's JSON, apart from the rules' own sums.
class Auditor {
public:
    Auditor(const QJsonObject& options, qsizetype players)
        : m_options(options), m_scoring(options["scoring"].toString()) {
        for (int index = 0; index < players; ++index)
            seat(options["teams"].isArray() ? index % 2 : index, options["start"].toDouble());
    }

    void follow(const QJsonObject& entry) {
        using Deed = void (Auditor::*)(const QJsonObject&);
        static const QHash<QString, Deed> deeds{
            {"round", &Auditor::round},       {"score", &Auditor::add},
            {"pay", &Auditor::pay},           {"join", &Auditor::join},
            {"leave", &Auditor::leave},       {"come_back", &Auditor::comeBack},
            {"tarot", &Auditor::tarot},       {"belote", &Auditor::belote},
            {"category", &Auditor::fill},     {"buy_in", &Auditor::buyIn},
            {"cash_out", &Auditor::cashOut},  {"assets", &Auditor::own},
            {"knock_out", &Auditor::knockOut}};
        m_rounds += entry["do"] == "round" ? 1 : 0;
        if (const Deed deed = deeds.value(entry["do"].toString()))
            (this->*deed)(entry);
    }

    [[nodiscard]] QString faultIn(const QJsonObject& report) const {
        QMap<QString, double> settled;
        for (const QJsonValue payment : report["settlement"].toArray()) {
            settled[payment["from"].toVariant().toString()] -= payment["amount"].toDouble();
            settled[payment["to"].toVariant().toString()] += payment["amount"].toDouble();
        }
        for (qsizetype index = 0; index < m_sideOf.size(); ++index) {
            const Books& books = m_sides[m_sideOf[index]];
            if (report["players"][index]["score"] != books.held - books.cost)
                return "a score that its entries do not explain";
            if (m_scoring == "cash" && report["finished"].toBool() &&
                settled[QString::number(index + 1)] != books.held - books.cost)
                return "a settlement that does not pay a player's net";
        }
        return report["pot"] == m_pot && m_pot >= 0 ? "" : "the pot gained or lost";
    }

private:
    struct Books {
        double held = 0;
        double cost = 0;
        double owned = 0;
        double pocketed = 0;
        bool counted = false;
        double upperRows = 0;
    };

    void seat(int side, double start) {
        m_sideOf.append(side);
        if (side == m_sides.size())
            m_sides.append({start, m_scoring == "cash" ? start : 0});
    }
    [[nodiscard]] int sideOf(const QJsonValue& seat) const { return m_sideOf.value(seat.toInt() - 1, -1); }
    Books& booksOf(const QJsonValue& seat) { return m_sides[sideOf(seat)]; }
    void credit(const QJsonValue& account, double points) {
        if (account.isDouble())
            booksOf(account).held += points;
        m_pot += account == "pot" ? points : 0;
    }

    void round(const QJsonObject& entry) {
        const QJsonArray points = entry["points"].toArray();
        const double closed = points.at(sideOf(entry["closer"])).toDouble();
        bool beaten = false;
        for (int side = 0; side < points.size(); ++side) {
            m_sides[side].held += points[side].toDouble();
            beaten = beaten || (side != sideOf(entry["closer"]) && !m_left.contains(side + 1) &&
                                points[side].toDouble() <= closed);
        }
        credit(entry["closer"], beaten && closed > 0 ? closed : 0);
    }
    void add(const QJsonObject& entry) { credit(entry["player"], entry["points"].toDouble()); }
    void pay(const QJsonObject& entry) {
        credit(entry["from"], -entry["amount"].toDouble());
        credit(entry["to"], entry["amount"].toDouble());
    }
    [[nodiscard]] double worstScore() const {
        double start = m_options["start"].toDouble();
        for (int side = 0; m_scoring == "skyjo" && side < m_sides.size(); ++side)
            start = m_left.contains(side + 1) ? start : std::max(start, m_sides[side].held);
        return start;
    }
    void join(const QJsonObject& entry) {
        seat(entry["team"].toInt(static_cast<int>(m_sides.size()) + 1) - 1,
             entry["starting_score"].toDouble(worstScore()));
    }
    void leave(const QJsonObject& entry) { m_left.insert(entry["player"].toInt(), m_rounds); }
    void comeBack(const QJsonObject& entry) {
        const int player = entry["player"].toInt();
        if (double& held = booksOf(player).held; m_scoring == "skyjo" && m_rounds > m_left[player])
            held = std::max(held, worstScore());
        m_left.remove(player);
    }

    void tarot(const QJsonObject& entry) {
        static const QHash<QString, int> worth{{"petite", 1},       {"garde", 2},   {"garde_sans", 4},
                                               {"garde_contre", 6}, {"single", 20}, {"double", 30},
                                               {"triple", 40}};
        static const QHash<QString, int> slams{
            {"announced", 400}, {"unannounced", 200}, {"failed", -200}, {"defence", -200}};
        const int needed = QList{56, 51, 41, 36}.at(entry["bouts"].toInt());
        const double points = entry["points"].toDouble();
        const int times = worth[entry["contract"].toString()];
        double share =
            (25 + (points >= needed ? std::ceil(points) - needed : needed - std::floor(points))) * times;
        for (const QJsonValue handful : entry["handfuls"].toArray())
            share += worth[handful.toString()];
        share = (points >= needed ? share : -share) + slams[entry["slam"].toString()] +
                (10 * times * (int(entry["petit"] == "attack") - int(entry["petit"] == "defence")));
        for (int player = 1; player <= m_sideOf.size(); ++player)
            if (!m_left.contains(player) && !entry["out"].toArray().contains(player)) {
                credit(player, entry["partner"] == player ? share : -share);
                credit(entry["taker"], entry["partner"] == player ? -share : share);
            }
    }
    void belote(const QJsonObject& entry) {
        const int takers = sideOf(entry["taker"]);
        const int all = entry.contains("capot") ? 252 : 162;
        QList<int> own{entry["announcements"][0].toInt(), entry["announcements"][1].toInt()};
        const int cards = all == 162 ? entry["points"].toInt() : 252 * int(entry["capot"] == "takers");
        own[takers] += cards;
        own[1 - takers] += all - cards;
        const int holder = sideOf(entry["belote"]);
        const int lead =
            own[takers] - own[1 - takers] + (20 * (int(holder == takers) - int(holder == 1 - takers)));
        credit(entry["belote"], 20);
        if (lead == 0)
            m_heldOver += std::exchange(own[takers], 0);
        else if (lead < 0)
            own[1 - takers] += std::exchange(own[takers], 0) + std::exchange(m_heldOver, 0);
        else
            own[takers] += std::exchange(m_heldOver, 0);
        for (const int side : {0, 1})
            m_sides[side].held += own[side];
    }
    void fill(const QJsonObject& entry) {
        Books& books = booksOf(entry["player"]);
        const double typed = entry["value"].toDouble();
        const double points = QList{2 * typed, typed * typed, 0.0, typed}.at(entry["row"].toInt() - 1);
        const double before = books.upperRows;
        books.upperRows += entry["row"].toInt() <= 2 ? points : 0;
        books.held += points + (before < 12 && books.upperRows >= 12 ? 7 : 0);
    }

    void buyIn(const QJsonObject& entry) {
        Books& books = booksOf(entry["player"]);
        if (m_scoring == "cash") {
            books.pocketed = std::exchange(books.counted, false) ? books.held : books.pocketed;
            books.cost += entry["amount"].toDouble();
        }
        books.held += entry["amount"].toDouble();
    }
    void cashOut(const QJsonObject& entry) {
        Books& books = booksOf(entry["player"]);
        books.held = books.pocketed + books.owned + entry["amount"].toDouble();
        books.counted = true;
    }
    void own(const QJsonObject& entry) {
        Books& books = booksOf(entry["player"]);
        books.held += entry["amount"].toDouble() - std::exchange(books.owned, entry["amount"].toDouble());
    }
    void knockOut(const QJsonObject& entry) {
        Books& books = booksOf(entry["player"]);
        const double cash = std::exchange(books.held, 0) - std::exchange(books.owned, 0);
        credit(entry["to"], entry["to"] == "pot" ? std::max(0.0, cash) : cash);
    }

    const QJsonObject m_options;
    QString m_scoring;
    QList<int> m_sideOf;
    QList<Books> m_sides;
    // After how many rounds each left.
    QHash<int, int> m_left;
    int m_rounds = 0;
    double m_pot = 0;
    int m_heldOver = 0;
};

} // namespace croupier::open
