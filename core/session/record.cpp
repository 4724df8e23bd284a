#include "core/session/record.h"

#include <QJsonDocument>

namespace croupier {
namespace {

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
        return Refusal{.reason = Fault::NotJson, .text = QString::number(std::max(1, error.offset))};
    return document.object();
}

Result<Action> parseAction(QByteArrayView text, const Rules& rules) {
    const Result<QJsonObject> json = parseLine(text);
    return json ? readAction(*json, rules) : json.error();
}

} // namespace

RecordReader::RecordReader(QByteArray bytes, const RulesFinder& findRules) : m_bytes(std::move(bytes)) {
    if (m_bytes.size() > limits::recordBytes) {
        m_error = {1, {.reason = Fault::RecordTooLarge, .bound = limits::recordBytes}};
        return;
    }
    splitLines();
    if (m_lines.isEmpty()) {
        m_error = {1, {Fault::EmptyRecord}};
        return;
    }
    const Line first = m_lines.takeFirst();
    const Result<QJsonObject> json = parseLine(first.text);
    Result<Header> header = json ? readHeader(*json, findRules) : json.error();
    if (!header)
        m_error = {first.number, header.error(), json ? json->value("game").toString() : QString()};
    else if (m_lines.size() > limits::entries)
        m_error = {m_lines.last().number, {.reason = Fault::TooManyEntries, .bound = limits::entries}};
    else
        m_session.emplace(std::move(*header));
}

// Those that are not blank. It stops one past the limit, so that this line can be named.
void RecordReader::splitLines() {
    QByteArrayView rest = m_bytes;
    if (rest.startsWith("\xEF\xBB\xBF"))
        rest = rest.sliced(3);
    for (int number = 1; !rest.isEmpty() && m_lines.size() <= limits::entries + 1; ++number) {
        const auto length = std::find(rest.begin(), rest.end(), '\n') - rest.begin();
        if (const QByteArrayView text = rest.first(length).trimmed(); !text.isEmpty())
            m_lines.append({number, text});
        rest = rest.sliced(std::min<qsizetype>(length + 1, rest.size()));
    }
}

// Every line is read before any is replayed, so that a record past a limit is refused at once.
double RecordReader::advance() {
    constexpr double shareOfParsing = 0.1;
    if (!m_error && !m_malformed && std::ssize(m_actions) < m_lines.size())
        parseNext();
    else if (!m_error)
        replayNext();
    if (m_error || m_session->size() == m_lines.size())
        return 1;
    return (shareOfParsing * static_cast<double>(m_actions.size()) +
            (1 - shareOfParsing) * m_session->size()) /
           static_cast<double>(m_lines.size());
}

void RecordReader::parseNext() {
    Result<Action> action = parseAction(m_lines[std::ssize(m_actions)].text, m_session->rules());
    if (!action)
        m_malformed = action.error();
    else if ((m_corrections += action->changes.size()) > limits::corrections)
        fail(std::ssize(m_actions), {.reason = Fault::TooManyCorrections, .bound = limits::corrections});
    else
        m_actions.push_back(std::move(*action));
}

void RecordReader::replayNext() {
    const int done = m_session->size();
    if (const Objection objection =
            done < std::ssize(m_actions) ? m_session->append(std::move(m_actions[done])) : m_malformed)
        fail(done, *objection);
}

void RecordReader::fail(qsizetype index, const Refusal& refusal) {
    m_error = {m_lines[index].number, refusal, m_session->rules().id(),
               std::make_shared<const Session>(std::move(*m_session))};
}

Result<Session, RecordError> RecordReader::takeResult() {
    if (m_error)
        return *m_error;
    return std::move(*m_session);
}

Result<Session, RecordError> readRecord(const QByteArray& bytes, const RulesFinder& findRules) {
    RecordReader reader(bytes, findRules);
    while (reader.advance() < 1) {
    }
    return reader.takeResult();
}

Result<Session, RecordError> restoreRecord(const QByteArrayList& lines, const RulesFinder& findRules) {
    const auto parsed = [&](qsizetype index) { return QJsonDocument::fromJson(lines.value(index)).object(); };
    if (Result<Header> header = readHeader(parsed(0), findRules)) {
        Session session(std::move(*header));
        for (qsizetype index = 1; index < lines.size(); ++index)
            if (Result<Action> action = readAction(parsed(index), session.rules());
                !action || session.restore(std::move(*action)))
                break;
        if (session.size() == lines.size() - 1 && session.checkRestored())
            return session;
    }
    // Only a full check can say which line is at fault.
    return readRecord(lines.join('\n'), findRules);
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
    for (const Participant& player : participants(header, position.latecomers()))
        names.append(player.name);
    return names;
}

QJsonObject replayJson(const Session& session) {
    const Position& position = session.position();
    QJsonObject summary = position.json();
    QJsonArray players = summary["players"].toArray();
    const QStringList names = playerNames(session);
    for (qsizetype index = 0; index < players.size(); ++index) {
        QJsonObject player = players[index].toObject();
        player.insert("name", names[index]);
        players[index] = player;
    }
    QJsonArray winners;
    for (const Seat seat : position.winners())
        winners.append(seat.number);
    summary.insert("game", session.rules().id());
    summary.insert("finished", position.finished());
    summary.insert("winners", winners);
    summary.insert("players", players);
    return summary;
}

} // namespace croupier
