#include "app/shell/transfers/exports.h"

#include "app/ground/reports/csv.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/interfaces/narrator.h"
#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::exports {
namespace {

using wording::Tr;

Grid logGrid(const Session& session) {
    const Narrator narrator(session);
    Grid grid{{Tr::tr("Entry"), Tr::tr("Seconds"), Tr::tr("Round"), Tr::tr("Kind"), Tr::tr("What happened"),
               Tr::tr("Mark"), Tr::tr("Before"), Tr::tr("Seat"), Tr::tr("No. in the record")},
              {},
              {-1, -1, 1, 1, 1, 1, 1, 1, -1}};
    for (const int number : narrator.lines()) {
        const LogLine line = narrator.line(number);
        const std::optional<qint64>& at = session.at(number).action.at;
        grid.rows.append({session.shownNumber(number) > 0 ? line.shown : QString(),
                          at ? QString::number(*at / 1000) : QString(), line.stage,
                          narrator.shortName(number), line.text, line.mark, line.before, line.role,
                          QString::number(number)});
    }
    return grid;
}

Section logSection(const Session& session) {
    const Narrator narrator(session);
    Section section{"log", Tr::tr("Log")};
    section.grid = {{Tr::tr("Entry"), Tr::tr("Round"), Tr::tr("What happened")}, {}, {2, 4, 18}};
    for (const int number : narrator.lines()) {
        if (session.shownNumber(number) == 0)
            continue;
        const LogLine line = narrator.line(number);
        section.grid.rows.append(
            {line.shown, line.stage,
             wording::withReason(line.text, wording::joined({line.mark, line.origin()}, ", "))});
    }
    return section;
}

Section resultSection(const Session& session) {
    const Narrator narrator(session);
    Section section{"result", session.position().finished() ? narrator.verdict()
                                                            : Tr::tr("Not finished: the standings so far")};
    section.grid = {{Tr::tr("Place"), Tr::tr("Player"), QString(), Tr::tr("Score")}, {}, {2, 8, 8, -4}};
    for (const Standing& standing : narrator.standings())
        section.grid.rows.append({standing.place == 0 ? QString("–") : QString::number(standing.place),
                                  standing.name, standing.remark, standing.score});
    return section;
}

} // namespace

Document reportOf(const Session& session) {
    const GameModule& game = moduleOf(session);
    const Header& header = session.header();
    const QString subtitle =
        wording::joined({header.title.isEmpty() ? QString() : gameNameOf(session),
                         currentLocale().toString(header.started.toLocalTime(), "d MMMM yyyy")},
                        " · ");
    Document document{titleOf(session)};
    document.parts.append([title = document.title, subtitle, note = header.note](Paper& paper) {
        paper.title(title);
        paper.paragraph(subtitle);
        paper.paragraph(note);
    });
    document.add(resultSection(session));
    for (const Section& section : game.reports.report(session) + game.reports.statements(session))
        document.add(section);
    document.add(logSection(session));
    return document;
}

QByteArray bytesOf(const Session& session, Format format) {
    switch (format) {
    case Format::Record:
        break;
    case Format::LogCsv:
        return csvOf(logGrid(session));
    case Format::LedgerCsv:
        return csvOf(moduleOf(session).reports.ledger(session));
    case Format::Pdf:
        return Printing(reportOf(session)).pdf();
    }
    return writeRecord(session);
}

QString suffixOf(Format format) {
    return QStringList{"croupier.jsonl", "csv", "csv", "pdf"}.at(static_cast<int>(format));
}

QString safeName(const QString& words, const QString& suffix) {
    static const QRegularExpression unsafe("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption);
    return folded(words).split(unsafe, Qt::SkipEmptyParts).join(u'-') + u'.' + suffix;
}

QString fileName(const Session& session, Format format) {
    const QString part = QStringList{{}, Tr::tr("Log"), Tr::tr("Ledger"), {}}.at(static_cast<int>(format));
    const QString words = session.header().started.toLocalTime().toString("yyyy MM dd HHmm ") +
                          titleOf(session).left(50) + u' ' + part;
    return safeName(words, suffixOf(format));
}

QString bgStatsLink(const Session& session, qint64 playedMilliseconds) {
    const Ranking ranking = session.position().ranking();
    QJsonArray players;
    for (const Participant& player : participants(session.header(), session.position().latecomers())) {
        const Seat seat = Seat::at(players.size());
        // Short ids keep a table of twenty within a QR code. Its Android app fails without the two flags.
        QJsonObject fields{{"name", player.name},
                           {"sourcePlayerId", player.id.left(8)},
                           {"winner", session.position().winners().contains(seat)},
                           {"startPlayer", false}};
        if (const std::optional<double> score = ranking.seats[seat.index()].score)
            fields.insert("score", *score);
        if (const int place = ranking.place(seat); place > 0)
            fields.insert("rank", place);
        players.append(fields);
    }
    // BG Stats takes the date for the end of the play, and counts the duration back from it.
    const QDateTime ended = session.header().started.toUTC().addMSecs(playedMilliseconds);
    const QString subject = nameKey(subjectOf(session.header()));
    const QJsonObject play{
        {"sourceName", "Croupier"},
        {"sourcePlayId", session.header().id},
        {"playDate", ended.toString("yyyy-MM-dd HH:mm:ss")},
        {"durationMin", (playedMilliseconds + 30'000) / 60'000},
        {"game", QJsonObject{{"name", gameNameOf(session)},
                             {"sourceGameId", subject.isEmpty() ? session.rules().id()
                                                                : session.rules().id() + u':' + subject},
                             {"highestWins", !ranking.lowestWins},
                             {"noPoints", false}}},
        {"players", players}};
    return "https://app.bgstatsapp.com/createPlay.html?data=" + jsonLine(play).toPercentEncoding(":,");
}

} // namespace croupier::exports
