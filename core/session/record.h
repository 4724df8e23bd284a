#pragma once

#include "core/session/session.h"

#include <QByteArray>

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

Result<Session, RecordError> readRecord(const QByteArray& bytes, const RulesFinder& findRules);
QByteArray writeRecord(const Session& session);

// One line of a record, without its line break.
QByteArray jsonLine(const QJsonObject& object);

// What `croupier replay --json` prints.
QJsonObject replayReport(const Session& session);

// By seat.
QStringList playerNames(const Session& session);
QStringList playerNames(const Header& header, const Position& position);

} // namespace croupier
