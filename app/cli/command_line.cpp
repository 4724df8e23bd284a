#include "app/cli/command_line.h"

#include "app/wording/language.h"

#include <QCommandLineParser>
#include <QRegularExpression>

#include <cstdio>

namespace croupier::cli {
namespace {

std::optional<QSize> parseSize(const QString& text) {
    static const QRegularExpression pattern("^([1-9][0-9]{2,3})[x×]([1-9][0-9]{2,3})$");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return {};
    return QSize(match.captured(1).toInt(), match.captured(2).toInt());
}

void writeLine(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

} // namespace

Result<Request, QString> parse(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}),
                       QCommandLineOption(QStringList{"v", "version"}), QCommandLineOption("json"),
                       QCommandLineOption("data-dir", {}, "DIR"), QCommandLineOption("lang", {}, "LANG"),
                       QCommandLineOption("size", {}, "WxH")});
    const bool understood = parser.parse(arguments);
    Request request{.dataFolder = parser.value("data-dir"),
                    .language = parser.value("lang"),
                    .json = parser.isSet("json")};
    const bool knownLanguage = languages().contains(request.language);
    useLanguage(knownLanguage ? request.language : systemLanguage());

    if (!parser.unknownOptionNames().isEmpty())
        return Tr::tr("Unknown option “%1”.").arg(parser.unknownOptionNames().first());
    if (!understood)
        return Tr::tr("--data-dir, --lang and --size each take a value, and the other options take none.");
    if (parser.isSet("lang") && !knownLanguage)
        return Tr::tr("--lang takes fr or en, not “%1”.").arg(request.language);
    if (parser.isSet("size")) {
        const std::optional<QSize> size = parseSize(parser.value("size"));
        if (!size)
            return Tr::tr("--size takes a width and a height, such as 1280x800, not “%1”.")
                .arg(parser.value("size"));
        request.size = *size;
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        request.command = parser.isSet("help") ? Request::Command::Help : Request::Command::Version;
        return request;
    }

    QStringList words = parser.positionalArguments();
    if (words.value(0) == "replay") {
        request.command = Request::Command::Replay;
        words.removeFirst();
        if (words.isEmpty())
            return Tr::tr("replay needs a file.");
    } else if (request.json) {
        return Tr::tr("--json goes with replay.");
    }
    if (words.size() > 1)
        return Tr::tr("One file at a time: “%1” is one too many.").arg(words[1]);
    request.file = words.value(0);
    return request;
}

QString helpText() {
    const auto row = [](const QString& usage, const QString& meaning) {
        return "  " + usage.leftJustified(32) + meaning;
    };
    return QStringList{
        Tr::tr("Croupier keeps the chips, scores and clocks of a tabletop game."),
        "",
        row("croupier", Tr::tr("open the app")),
        row("croupier FILE", Tr::tr("import a record, and open the app on that game")),
        row("croupier replay FILE [--json]", Tr::tr("print a record's log and standings")),
        "",
        row("--data-dir DIR", Tr::tr("keep the database in this folder")),
        row("--lang fr|en", Tr::tr("use this language for this run")),
        row("--size WxH", Tr::tr("open the window at this size, such as 1280x800")),
        row("-h, --help", Tr::tr("print this help")),
        row("-v, --version", Tr::tr("print the version")),
    }
        .join(u'\n');
}

void print(const QString& text) {
    writeLine(stdout, text);
}

void printError(const QString& text) {
    writeLine(stderr, "croupier: " + text);
}

} // namespace croupier::cli
