#include "core/session/record.h"

#include <QJsonDocument>

namespace croupier {
namespace {

struct Line {
    int number = 0;
    QByteArrayView text;
};

// The lines that are not blank. It stops one past the limit, so that the caller can name that line.
QList<Line> splitLines(QByteArrayView bytes) {
    if (bytes.startsWith("\xEF\xBB\xBF"))
        bytes = bytes.sliced(3);
    QList<Line> lines;
    for (int number = 1; !bytes.isEmpty() && lines.size() <= limits::entries + 1; ++number) {
        const auto length = std::find(bytes.begin(), bytes.end(), '\n') - bytes.begin();
        if (const QByteArrayView text = bytes.first(length).trimmed(); !text.isEmpty())
            lines.append({number, text});
        bytes = bytes.sliced(std::min<qsizetype>(length + 1, bytes.size()));
    }
    return lines;
}

bool nestsTooDeep(QByteArrayView text) {
    int depth = 0;
    bool inString = false;
    for (qsizetype index = 0; index < text.size() && depth <= limits::nesting; ++index) {
        const char byte = text[index];
        if (byte == '"')
            inString = !inString;
        else if (inString)
            index += byte == '\\' ? 1 : 0;
        else if (byte == '{' || byte == '[')
            ++depth;
        else if (byte == '}' || byte == ']')
            --depth;
    }
    return depth > limits::nesting;
}

Result<QJsonObject> parseLine(QByteArrayView text) {
    // The zero bytes catch UTF-16 without a byte-order mark.
    if (!text.isValidUtf8() || text.contains('\0'))
        return Refusal{Fault::NotUtf8};
    if (nestsTooDeep(text))
        return Refusal{.reason = Fault::TooDeep, .bound = limits::nesting};
    QJsonParseError error{};
    const auto document = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), text.size()), &error);
    if (!document.isObject())
        return Refusal{.reason = Fault::NotJson, .amount = std::max(1, error.offset)};
    return document.object();
}

Result<Action> parseAction(QByteArrayView text, const Rules& rules) {
    const Result<QJsonObject> json = parseLine(text);
    return json ? readAction(*json, rules) : json.error();
}

RecordError errorAt(const Line& line, const Refusal& refusal, Session& session) {
    return {line.number, refusal, session.rules().id(), std::make_shared<const Session>(std::move(session))};
}

// Reads every line before it replays any, so that a record past a limit is refused at once.
Result<Session, RecordError> replayLines(Session session, const QList<Line>& lines) {
    std::vector<Action> actions;
    Objection malformed;
    int corrections = 0;
    for (const Line& line : lines) {
        Result<Action> action = parseAction(line.text, session.rules());
        if (!action) {
            malformed = action.error();
            break;
        }
        if (action->corrects() && ++corrections > limits::corrections)
            return errorAt(line, {.reason = Fault::TooManyCorrections, .bound = limits::corrections},
                           session);
        actions.push_back(std::move(*action));
    }
    for (Action& action : actions)
        if (Objection objection = session.append(std::move(action)))
            return errorAt(lines[session.size()], *objection, session);
    if (malformed)
        return errorAt(lines[session.size()], *malformed, session);
    return session;
}

} // namespace

Result<Session, RecordError> readRecord(const QByteArray& bytes, const RulesFinder& findRules) {
    if (bytes.size() > limits::recordBytes)
        return RecordError{1, {.reason = Fault::RecordTooLarge, .bound = limits::recordBytes}};
    QList<Line> lines = splitLines(bytes);
    if (lines.isEmpty())
        return RecordError{1, {Fault::EmptyRecord}};

    const Line first = lines.takeFirst();
    const Result<QJsonObject> json = parseLine(first.text);
    Result<Header> header = json ? readHeader(*json, findRules) : json.error();
    if (!header)
        return RecordError{first.number, header.error(), json ? json->value("game").toString() : QString()};
    if (lines.size() > limits::entries)
        return RecordError{lines.last().number, {.reason = Fault::TooManyEntries, .bound = limits::entries}};
    return replayLines(Session(std::move(*header)), lines);
}

QByteArray jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray writeRecord(const Session& session) {
    QByteArray bytes = jsonLine(writeHeader(session.header())) + '\n';
    for (int number = 1; number <= session.size(); ++number)
        bytes += jsonLine(session.entryJson(number)) + '\n';
    return bytes;
}

QStringList playerNames(const Session& session) {
    return playerNames(session.header(), session.position());
}

QStringList playerNames(const Header& header, const Position& position) {
    QStringList names;
    for (const Participant& player : participants(header, position))
        names.append(player.name);
    return names;
}

QJsonObject replayReport(const Session& session) {
    const Position& position = session.position();
    QJsonObject report = position.report();
    QJsonArray players = report["players"].toArray();
    const QStringList names = playerNames(session);
    for (qsizetype index = 0; index < players.size(); ++index) {
        QJsonObject player = players[index].toObject();
        player.insert("name", names[index]);
        players[index] = player;
    }
    QJsonArray winners;
    for (const Seat seat : position.winners())
        winners.append(seat.number);
    report.insert("game", session.rules().id());
    report.insert("finished", position.finished());
    report.insert("winners", winners);
    report.insert("players", players);
    return report;
}

} // namespace croupier
