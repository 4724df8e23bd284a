// A libFuzzer target: any bytes are either refused at a line, or read as a game that survives a round trip.
#include "core/session/record.h"

namespace croupier {

const QList<const Rules*>& fuzzedRules();

namespace {

const Rules* findFuzzedRules(const QString& game) {
    for (const Rules* rules : fuzzedRules())
        if (rules->id() == game)
            return rules;
    return nullptr;
}

void checkAnyRecord(const QByteArray& bytes) {
    const Result<Session, RecordError> session = readRecord(bytes, findFuzzedRules);
    if (!session) {
        if (session.error().line < 1 || session.error().line > bytes.count('\n') + 1)
            qFatal("The refusal names no line of the file");
        return;
    }
    const QByteArray written = writeRecord(*session);
    const Result<Session, RecordError> again = readRecord(written, findFuzzedRules);
    if (!again)
        qFatal("What was written cannot be read");
    if (writeRecord(*again) != written || replayJson(*again) != replayJson(*session))
        qFatal("What was written is another game");
}

} // namespace
} // namespace croupier

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    croupier::checkAnyRecord(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));
    return 0;
}
