#include "app/ground/terminal/command.h"

#include "app/ground/wording/formats.h"

#include <QStandardPaths>

#include <cstdio>

namespace croupier::cli {
namespace {

void writeLine(std::FILE* stream, QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    const QByteArray bytes = wording::unmarked(text).toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

} // namespace

QString Request::dataFolder() const {
    const QString given = options["data-dir"];
    return given.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : given;
}

void print(const QString& line) {
    writeLine(stdout, line);
}

void printError(const QString& line) {
    writeLine(stderr, "croupier: " + line);
}

} // namespace croupier::cli
