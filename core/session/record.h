#pragma once

#include "core/session/session.h"

#include <QByteArrayList>

// The *.croupier.jsonl format, which docs/record-format.md describes.
namespace croupier {

struct RecordError {
    // Of the file, from 1, blank lines included.
    int line = 0;
    Refusal refusal{};
    // As the header names it, if it does.
    QString game{};
    // The game up to that line, for the names in the message. Null if the header is at fault.
    std::shared_ptr<const Session> before{};
};

// Reads a record a little at a time, so that a long one can show its progress and be given up.
class RecordReader {
public:
    RecordReader(QByteArray bytes, const RulesFinder& findRules);

    // Returns how far it has got, which is 1 once there is a result.
    double advance();
    Result<Session, RecordError> takeResult();

private:
    struct Line {
        int number = 0;
        QByteArrayView text;
    };

    void splitLines();
    void parseNext();
    void replayNext();
    void fail(qsizetype index, const Refusal& refusal);

    QByteArray m_bytes;
    QList<Line> m_lines;
    std::vector<Action> m_actions;
    qsizetype m_corrections = 0;
    Objection m_malformed;
    std::optional<Session> m_session;
    std::optional<RecordError> m_error;
};

Result<Session, RecordError> readRecord(const QByteArray& bytes, const RulesFinder& findRules);
// For the lines of a game that was checked when it was stored. Its corrections cost little, and its size has
// no limit.
Result<Session, RecordError> restoreRecord(const QByteArrayList& lines, const RulesFinder& findRules);
QByteArray writeRecord(const Session& session);

// One line of a record, without its line break.
QByteArray jsonLine(const QJsonObject& object);

// What `croupier replay --json` prints.
QJsonObject replayJson(const Session& session);

// By seat.
QStringList playerNames(const Session& session);
QStringList playerNames(const Header& header, const Position& position);

} // namespace croupier
