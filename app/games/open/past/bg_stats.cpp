#include "app/games/open/past/bg_stats.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "core/open/game.h"
#include "core/open/typed_sum.h"
#include "core/session/labels.h"
#include "core/values/word_set.h"

#include <QJsonDocument>
#include <QUuid>

namespace croupier::open {
namespace {

// lupdate loses the context of a function whose return type is qualified.
using ForeignGame = ForeignFile::Game;

constexpr qsizetype dateLength = 10;

// Programs that write these files differ on what is text and what is a number.
QString asWritten(const QJsonValue& value) {
    return value.toVariant().toString().trimmed();
}

QHash<QString, QJsonObject> byId(const QJsonValue& list) {
    QHash<QString, QJsonObject> all;
    for (const QJsonValue item : list.toArray())
        all.insert(asWritten(item["id"]), item.toObject());
    all.remove({});
    return all;
}

// Its `metaData` is JSON within a string.
bool isRobot(const QJsonObject& player) {
    return QJsonDocument::fromJson(player["metaData"].toString().toUtf8())["isNpc"].toVariant().toBool();
}

// "Ana", then "Ana (2)".
QString claimName(const QString& name, QHash<QString, int>& taken) {
    QString claimed = name;
    while (taken.contains(nameKey(claimed)))
        claimed = QString("%1 (%2)").arg(name, QString::number(++taken[nameKey(name)]));
    taken.insert(nameKey(claimed), 1);
    return claimed;
}

// In this device's zone, unless it names one. Invalid if it cannot be read.
QDateTime startOf(const QJsonObject& play) {
    const QString text = asWritten(play["playDate"]);
    const QDate day = text.isEmpty() ? QDate::fromString(asWritten(play["playDateYmd"]), "yyyyMMdd")
                                     : QDate::fromString(text.left(dateLength), Qt::ISODate);
    // A record could not hold the very first and last years in every zone.
    if (day.year() <= 1 || day.year() >= 9999)
        return {};
    const QDateTime exact = QDateTime::fromString(text, Qt::ISODate);
    // It may have no time, or one that this zone skipped when its clocks went forward.
    return QDateTime::fromSecsSinceEpoch((exact.isValid() ? exact : day.startOfDay()).toSecsSinceEpoch())
        .toUTC();
}

// Those without a seat order come last, as the file lists them.
QList<QJsonObject> inSeatOrder(const QJsonArray& scores) {
    QList<QJsonObject> seats;
    for (const QJsonValue score : scores)
        seats.append(score.toObject());
    const auto order = [](const QJsonObject& seat) {
        const int given = asWritten(seat["seatOrder"]).toInt();
        return std::pair(given <= 0, given);
    };
    std::stable_sort(seats.begin(), seats.end(), [&](const QJsonObject& left, const QJsonObject& right) {
        return order(left) < order(right);
    });
    return seats;
}

// Null if nobody has a team. Somebody without one plays alone, unless all play against the game.
QJsonValue teamsAmong(const QList<QJsonObject>& seats, bool usesTeams, bool cooperative) {
    QStringList names;
    QJsonArray teams;
    for (qsizetype index = 0; index < seats.size(); ++index) {
        QString name = usesTeams ? asWritten(seats[index]["team"]) : QString();
        // A traitor's result is not the others'.
        if (name.isEmpty() && cooperative)
            name = seats[index]["winner"].toVariant().toBool() ? "won" : "lost";
        if (name.isEmpty() || !names.contains(name)) {
            names.append(name);
            teams.append(QJsonArray());
        }
        const qsizetype team = names.lastIndexOf(name);
        teams[team] = teams[team].toArray() << Seat::at(index).number;
    }
    return names.join(QString()).isEmpty() ? QJsonValue() : QJsonValue(teams);
}

class BgStatsExport {
    Q_DECLARE_TR_FUNCTIONS(BgStatsExport)

public:
    explicit BgStatsExport(const QJsonObject& file)
        : m_games(byId(file["games"])), m_locations(byId(file["locations"])) {
        meet(byId(file["players"]));
        for (const QJsonValue play : file["plays"].toArray())
            m_plays.append({m_plays.size() + 1, play.toObject(), asWritten(play["playDate"])});
        // So that the roster offers first those who played last.
        std::stable_sort(m_plays.begin(), m_plays.end(),
                         [](const Play& left, const Play& right) { return left.date < right.date; });
    }

    static QString damagedAt(qsizetype line) {
        return tr("This BG Stats export is damaged or cut short, at line %1. Export it again.").arg(line);
    }
    static QString withoutPlays() { return tr("This BG Stats export has no list of plays."); }

    [[nodiscard]] qsizetype count() const { return m_plays.size(); }

    [[nodiscard]] ForeignGame game(qsizetype index) const {
        const Play& play = m_plays[index];
        QStringList remarks;
        Result<Session, QString> session = sessionOf(play.json, remarks);
        const QString which =
            wording::withReason(tr("Play %1").arg(play.number),
                                wording::joined({asWritten(gameOf(play.json)["name"]).left(limits::idLength),
                                                 play.date.left(16).trimmed()}));
        if (!session)
            return {.problem = tr("%1 was left out: %2").arg(which, session.error())};
        remarks.removeDuplicates();
        return {std::move(*session),
                remarks.isEmpty() ? QString() : wording::labelled(which, remarks.join(u' ')),
                play.json["ignored"].toVariant().toBool()};
    }

private:
    struct Play {
        qsizetype number = 0;
        QJsonObject json;
        QString date;
    };

    // Namesakes are numbered in the order in which they were created, which a later export keeps.
    void meet(const QHash<QString, QJsonObject>& players) {
        QStringList ids = players.keys();
        std::sort(ids.begin(), ids.end(), [](const QString& left, const QString& right) {
            return std::pair(left.size(), left) < std::pair(right.size(), right);
        });
        QHash<QString, int> taken;
        for (const QString& id : std::as_const(ids))
            if (const QString name = asWritten(players[id]["name"]); isRobot(players[id]))
                m_robots.insert(id, name);
            else if (!name.isEmpty())
                m_people.insert(id, {claimName(name, taken), asWritten(players[id]["uuid"]).toLower()});
    }

    [[nodiscard]] QJsonObject gameOf(const QJsonObject& play) const {
        return m_games.value(asWritten(play["gameRefId"]));
    }

    [[nodiscard]] Result<Session, QString> sessionOf(const QJsonObject& play, QStringList& remarks) const {
        QList<QJsonObject> seats = inSeatOrder(play["playerScores"].toArray());
        seats.removeIf(
            [&](const QJsonObject& seat) { return m_robots.contains(asWritten(seat["playerRefId"])); });
        const QDateTime started = startOf(play);
        if (seats.isEmpty())
            return tr("it has no players.");
        if (seats.size() > maxPlayers)
            return tr("it has %1 players, and a table seats %2.").arg(seats.size()).arg(maxPlayers);
        if (!started.isValid())
            return tr("its date is missing, or is not written as 2026-09-21.");

        const QJsonArray players = playersIn(seats, remarks);
        Result<Header> header = newHeader(rules(), players, optionsOf(play, seats, remarks));
        if (!header)
            return wording::refusal(header.error(), findModule(Game::id), nullptr);
        const QString uuid = asWritten(play["uuid"]).toLower();
        header->id =
            QUuid::createUuidV5(QUuid(), "BG Stats " + (uuid.isEmpty() ? jsonLine(play) : uuid.toUtf8()))
                .toString(QUuid::WithoutBraces);
        // Its zone is a guess, so a device in another still knows the game.
        labels::guessStart(*header, started.toMSecsSinceEpoch());
        if (const QString written = asWritten(play["playDate"]);
            written.size() > dateLength && !QDateTime::fromString(written, Qt::ISODate).isValid())
            remarks.append(tr("Its time of day could not be read."));
        header->note = noteOf(play, seats, header->players, remarks);
        Session session(std::move(*header));
        if (const Objection objection = session.append(entryOf(play, seats, remarks)))
            return wording::refusal(*objection, findModule(Game::id), &session);
        return session;
    }

    [[nodiscard]] QJsonArray playersIn(const QList<QJsonObject>& seats, QStringList& remarks) const {
        QJsonArray players;
        QHash<QString, int> taken;
        for (const QJsonObject& seat : seats) {
            const Participant person = m_people.value(asWritten(seat["playerRefId"]));
            // The one anonymous player stands for every guest, and may take several seats.
            QString name = asWritten(seat["anonymousName"]);
            if (name.isEmpty())
                name = person.name;
            if (name.isEmpty()) {
                name = tr("Unknown player");
                remarks.append(tr("The file does not name one of its players."));
            }
            name = claimName(name, taken);
            players.append(QJsonObject{{"name", name}, {"id", name == person.name ? person.id : QString()}});
        }
        return players;
    }

    [[nodiscard]] QJsonObject optionsOf(const QJsonObject& play, const QList<QJsonObject>& seats,
                                        QStringList& remarks) const {
        const QJsonObject game = gameOf(play);
        const QString name = asWritten(game["name"]);
        if (name.isEmpty())
            remarks.append(tr("The file does not name its game."));
        // A play may depart from its game: 1 is for the highest score, and 2 for the lowest.
        const int scoring = play["scoringSetting"].toInt();
        const bool gameIsLowest = QStringList{"false", "0"}.contains(asWritten(game["highestWins"]));
        const bool lowest = scoring == 2 || (scoring != 1 && gameIsLowest);
        // Inferred from real exports: BG Stats does not publish these numbers.
        const bool cooperative =
            game["cooperative"].toVariant().toBool() || QList{4, 5, 6, 12, 14}.contains(scoring);
        return {{"name", name},
                {"wins", lowest ? "lowest" : "highest"},
                {"teams", teamsAmong(seats, play["usesTeams"] != false, cooperative)}};
    }

    [[nodiscard]] QString noteOf(const QJsonObject& play, const QList<QJsonObject>& seats,
                                 const QList<Participant>& players, QStringList& remarks) const {
        const QString location = asWritten(play["locationRefId"]);
        if (location.toInt() > 0 && !m_locations.contains(location))
            remarks.append(tr("The file does not name its location."));
        QStringList parts{asWritten(m_locations.value(location).value("name")), asWritten(play["comments"]),
                          asWritten(play["board"])};
        for (const QJsonValue expansion : play["expansionPlays"].toArray())
            parts.append(asWritten(gameOf(expansion.toObject())["name"]));
        for (qsizetype index = 0; index < seats.size(); ++index)
            if (const QString role = asWritten(seats[index]["role"]); !role.isEmpty())
                parts.append(QString("%1 (%2)").arg(players[index].name, role));
        for (const QJsonValue seat : play["playerScores"].toArray())
            if (const QString id = asWritten(seat["playerRefId"]); m_robots.contains(id))
                parts.append(wording::joined({m_robots[id], asWritten(seat["score"])}, " "));
        parts.removeAll(QString());
        const std::u32string note = parts.join(" · ").toStdU32String();
        if (note.size() > limits::textLength)
            remarks.append(tr("Its note was cut to %1 characters.").arg(limits::textLength));
        return QString::fromStdU32String(note.substr(0, limits::textLength)).trimmed();
    }

    static QJsonObject entryOf(const QJsonObject& play, const QList<QJsonObject>& seats,
                               QStringList& remarks) {
        const auto count = [&remarks](const QJsonValue& json, int most, const QString& complaint) {
            const QString text = asWritten(json);
            const double value = text.isEmpty() ? 0 : valueOf(text).value_or(-1);
            if (value >= 0 && value <= most)
                return qRound(value);
            remarks.append(complaint.arg(wording::quoted(text.left(limits::idLength))));
            return 0;
        };
        PastResult result;
        for (const QJsonObject& seat : seats) {
            const QString score = asWritten(seat["score"]);
            if (!score.isEmpty() && !valueOf(score))
                remarks.append(tr("The score %1 is not a number, and is kept as text.")
                                   .arg(wording::quoted(score.left(limits::idLength))));
            const int rank = count(seat["rank"], 1000, tr("The rank %1 could not be read."));
            result.players.append(
                {score, rank > 0 ? std::optional(rank) : std::nullopt, seat["winner"].toVariant().toBool()});
        }
        const qint64 minutes =
            count(play["durationMin"], 1'000'000, tr("The duration %1 could not be read."));
        QJsonObject entry = rules().write(GameMove(result));
        entry.insert("at", minutes * 60'000);
        return entry;
    }

    QHash<QString, QJsonObject> m_games;
    QHash<QString, QJsonObject> m_locations;
    QHash<QString, Participant> m_people;
    // They take no seat, since they are nobody.
    QHash<QString, QString> m_robots;
    QList<Play> m_plays;
};

} // namespace

std::optional<ForeignFile> readBgStats(const QByteArray& bytes) {
    // By its keys, so that one which is damaged is told so. A record always names its format.
    const QByteArrayList keys{R"("plays")", R"("gameRefId")", R"("bggId")", R"("isAnonymous")"};
    if (std::none_of(keys.begin(), keys.end(), [&](const QByteArray& key) { return bytes.contains(key); }) ||
        bytes.contains(R"("croupier-game")"))
        return {};
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    // At the very end, it is a cut through a character.
    if (error.error == QJsonParseError::IllegalUTF8String && error.offset < bytes.size() - 4)
        return ForeignFile{wording::refusal(Refusal{Fault::NotUtf8}, nullptr, nullptr)};
    if (document.isNull())
        return ForeignFile{BgStatsExport::damagedAt(bytes.left(error.offset).count('\n') + 1)};
    if (!document["plays"].isArray())
        return ForeignFile{BgStatsExport::withoutPlays()};
    return playsOf(document.object());
}

ForeignFile playsOf(const QJsonObject& log) {
    const auto file = std::make_shared<const BgStatsExport>(log);
    return {.count = file->count(), .game = [file](qsizetype index) { return file->game(index); }};
}

} // namespace croupier::open
