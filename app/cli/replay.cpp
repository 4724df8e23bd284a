#include "app/cli/replay.h"

#include "app/wording/formats.h"
#include "app/wording/narrator.h"
#include "app/wording/refusals.h"

#include <QFileInfo>

namespace croupier::cli {
namespace {

// A name must not be able to move the cursor, or to forge a line of the log.
QString printable(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return text;
}

void printForPeople(const Session& session) {
    const Narrator narrator(session);
    const GameModule& game = moduleOf(session);
    const QString& title = session.header().title;
    print(printable(title.isEmpty() ? game.name() : game.name() + " — " + title));
    print(printable(wording::list(playerNames(session))) + u'\n');
    for (int number = 1; number <= session.size(); ++number) {
        if (!narrator.hasLine(number))
            continue;
        const LogLine line = narrator.line(number);
        QString text =
            QString::number(number).rightJustified(5) + line.time.rightJustified(line.time.isEmpty() ? 0 : 8);
        text += "  " + line.text + (line.mark.isEmpty() ? QString() : " [" + line.mark + u']');
        if (!line.before.isEmpty())
            text += " (" + Tr::tr("was: %1").arg(line.before) + u')';
        print(printable(text));
    }
    print({});
    for (const Fact& fact : narrator.facts())
        print(printable(wording::labelled(fact.label, fact.value)));
}

} // namespace

QString FileError::describe(const QString& path) const {
    return printable(line == 0 ? wording::labelled(path, message)
                               : Tr::tr("%1, line %2: %3").arg(path, QString::number(line), message));
}

Result<Session, FileError> readRecordFile(const QString& path) {
    QFile file(path);
    if (!file.exists())
        return FileError{0, Tr::tr("There is no such file.")};
    if (QFileInfo(path).isDir())
        return FileError{0, Tr::tr("This is a folder, not a file.")};
    if (!file.open(QIODevice::ReadOnly))
        return FileError{0, Tr::tr("The file cannot be read (%1).").arg(file.errorString())};
    // In pieces, because a pipe has no size and may never end.
    QByteArray bytes;
    while (bytes.size() <= limits::recordBytes) {
        const QByteArray piece = file.read(1 << 20);
        if (piece.isEmpty())
            break;
        bytes += piece;
    }
    Result<Session, RecordError> session = readRecord(bytes, findRules);
    if (!session)
        return FileError{session.error().line, wording::recordError(session.error())};
    return std::move(*session);
}

int replay(const Request& request) {
    const Result<Session, FileError> session = readRecordFile(request.file);
    if (!session) {
        const FileError& error = session.error();
        printError(error.describe(request.file));
        if (request.json)
            print(jsonLine({{"error", QJsonObject{{"line", error.line}, {"message", error.message}}}}));
        return failureCode;
    }
    if (request.json)
        print(jsonLine(replayReport(*session)));
    else
        printForPeople(*session);
    return 0;
}

} // namespace croupier::cli
