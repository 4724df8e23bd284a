#include "app/games/open/past/bgg_plays.h"

#include "app/games/open/wording.h"
#include "core/open/typed_sum.h"
#include "core/values/word_set.h"

#include <QXmlStreamReader>

namespace croupier::open {
namespace {

// The file says neither which score wins nor whether all played together, but the winners may show it.
int scoringSettingOf(const QJsonArray& seats) {
    constexpr int lowestWins = 2;
    constexpr int cooperative = 4;
    QList<double> winners;
    QList<double> losers;
    qsizetype unscoredWinners = 0;
    for (const QJsonValue seat : seats)
        if (const std::optional<double> score = valueOf(seat["score"].toString()))
            (seat["winner"].toBool() ? winners : losers).append(*score);
        else if (seat["winner"].toBool())
            ++unscoredWinners;
    if (unscoredWinners == seats.size())
        return cooperative;
    return !winners.isEmpty() && !losers.isEmpty() && std::ranges::max(winners) < std::ranges::min(losers)
               ? lowestWins
               : 0;
}

// Gathers the plays in the shape of a BG Stats export.
class Log {
public:
    void take(QXmlStreamReader& xml) {
        const auto said = [&xml](const char* key) {
            return xml.attributes().value(key).toString().trimmed();
        };
        if (xml.name() == u"play") {
            m_play = {{"uuid", said("id").isEmpty() ? QString() : "bgg-" + said("id")},
                      {"playDate", said("date")},
                      {"durationMin", said("length")},
                      {"locationRefId", idOf("locations", said("location"))},
                      {"ignored", said("incomplete") == "1" || said("nowinstats") == "1"}};
        } else if (xml.name() == u"item") {
            m_play.insert("gameRefId", idOf("games", said("name")));
        } else if (xml.name() == u"comments") {
            m_play.insert("comments", xml.readElementText(QXmlStreamReader::IncludeChildElements));
        } else if (xml.name() == u"player") {
            m_seats.append(QJsonObject{
                {"playerRefId", idOf("players", said(said("name").isEmpty() ? "username" : "name"))},
                {"score", said("score")},
                {"winner", said("win") == "1"},
                {"seatOrder", said("startposition")},
                {"role", said("color")}});
        }
    }
    void endPlay() {
        m_play.insert("scoringSetting", scoringSettingOf(m_seats));
        m_play.insert("playerScores", std::exchange(m_seats, {}));
        m_lists["plays"].append(std::exchange(m_play, {}));
    }
    [[nodiscard]] QJsonObject json() const {
        QJsonObject all;
        for (auto list = m_lists.begin(); list != m_lists.end(); ++list)
            all.insert(list.key(), *list);
        return all;
    }

private:
    QString idOf(const QString& list, const QString& name) {
        QString id = nameKey(name);
        if (!m_listed.contains(list + id))
            m_lists[list].append(QJsonObject{{"id", id}, {"name", name}});
        m_listed.insert(list + id);
        return id;
    }

    QMap<QString, QJsonArray> m_lists;
    QSet<QString> m_listed;
    QJsonObject m_play;
    QJsonArray m_seats;
};

} // namespace

std::optional<ForeignFile> readBggPlays(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    if (!xml.readNextStartElement() || xml.name() != u"plays")
        return {};
    Log log;
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement)
            log.take(xml);
        else if (xml.isEndElement() && xml.name() == u"play")
            log.endPlay();
    if (xml.hasError())
        return ForeignFile{
            Tr::tr(
                "This list of plays from BoardGameGeek is damaged or cut short, at line %1. Save it again.")
                .arg(xml.lineNumber())};
    return playsOf(log.json());
}

} // namespace croupier::open
