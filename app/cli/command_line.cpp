#include "app/cli/command_line.h"

#include "app/wording/formats.h"
#include "app/wording/language.h"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <QStandardPaths>

#include <cstdio>

namespace croupier::cli {
namespace {

constexpr auto everywhere = " [--data-dir DIR] [--lang fr|en] [--help] [--version]";

// One argument or option of a usage line.
struct Part {
    QString option{};
    QString value{};
    bool optional = false;
};

QList<Part> partsOf(const QString& usage) {
    static const QRegularExpression pattern(R"((\[?)(?:--([a-z-]+)(?: ([^-\[\s\]]+))?|([A-Z]+…?))\]?)");
    QList<Part> parts;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(usage))
        parts.append(
            {match.captured(2), match.captured(3) + match.captured(4), !match.captured(1).isEmpty()});
    return parts;
}

void writeLine(std::FILE* stream, QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    const QByteArray bytes = wording::unmarked(text).toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

int printHelp(const Request& /*request*/) {
    print(Tr::tr("Croupier keeps the chips, scores and clocks of a tabletop game."));
    const auto row = [](const QString& usage, const QString& meaning) {
        print("  " + usage.simplified());
        print("      " + meaning);
    };
    print({});
    for (const Command& command : commands())
        row("croupier " + command.name + u' ' + command.usage, command.summary);
    print({});
    row("--data-dir DIR", Tr::tr("keep the database in this folder"));
    row("--lang fr|en", Tr::tr("use this language for this run"));
    row("-h, --help", Tr::tr("print this help"));
    row("-v, --version", Tr::tr("print the version"));
    return 0;
}

int printVersion(const Request& /*request*/) {
    print("croupier " + QCoreApplication::applicationVersion());
    return 0;
}

std::optional<QString> checkOptions(const Request& request, const QList<Part>& parts) {
    QStringList strays = request.options.keys();
    for (const Part& part : parts) {
        const bool given = strays.removeOne(part.option);
        if (!part.option.isEmpty() && !given && !part.optional)
            return Tr::tr("%1 needs --%2.").arg(request.command.name, part.option);
        const QString value = request.options.value(part.option);
        if (QStringList choices = part.value.split(u'|');
            given && choices.size() > 1 && !choices.contains(value)) {
            const QString last = choices.takeLast();
            return Tr::tr("--%1 takes %2 or %3, not “%4”.").arg(part.option, choices.join(", "), last, value);
        }
    }
    if (!strays.isEmpty())
        return Tr::tr("--%1 does not go with this command.").arg(strays.first());
    return {};
}

std::optional<QString> checkArguments(const Request& request, QList<Part> parts) {
    parts.removeIf([](const Part& part) { return !part.option.isEmpty(); });
    const Part missing = parts.value(request.arguments.size(), {.optional = true});
    if (!missing.optional)
        return (missing.value == "ID" ? Tr::tr("%1 needs the id of a game.") : Tr::tr("%1 needs a file."))
            .arg(request.command.name);
    if (request.arguments.size() > parts.size() && !request.command.usage.contains(u'…'))
        return Tr::tr("“%1” is one argument too many.").arg(request.arguments[parts.size()]);
    return {};
}

} // namespace

QString Request::dataFolder() const {
    const QString given = options["data-dir"];
    return given.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : given;
}

Result<Request, QString> parse(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("h"), QCommandLineOption("v")});
    QHash<QString, QString> known;
    for (const Command& command : commands())
        for (const Part& part : partsOf(command.usage + everywhere))
            if (!part.option.isEmpty())
                known.insert(part.option, part.value);
    for (auto option = known.begin(); option != known.end(); ++option)
        parser.addOption({option.key(), {}, option.value()});
    const bool understood = parser.parse(arguments);
    useLanguage(languages().contains(parser.value("lang")) ? parser.value("lang") : systemLanguage());

    if (!parser.unknownOptionNames().isEmpty())
        return Tr::tr("Unknown option “%1”.").arg(parser.unknownOptionNames().first());
    if (!understood)
        return Tr::tr("An option that should take a value has none, or the other way round.");
    if (parser.isSet("h") || parser.isSet("help"))
        return Request{{.run = printHelp}};
    if (parser.isSet("v") || parser.isSet("version"))
        return Request{{.run = printVersion}};

    // Made again, now in the right language.
    const QList<Command> all = commands();
    Request request{all.first(), parser.positionalArguments()};
    for (const Command& command : all.mid(1))
        if (command.name == request.arguments.value(0))
            request.command = command;
    request.arguments.remove(0, request.command.name.isEmpty() ? 0 : 1);
    for (const QString& name : parser.optionNames())
        request.options.insert(name, known[name].isEmpty() ? QString() : parser.value(name));
    const QList<Part> parts = partsOf(request.command.usage + everywhere);
    for (const std::optional<QString>& problem :
         {checkArguments(request, parts), checkOptions(request, parts)})
        if (problem)
            return *problem;
    return request;
}

void print(const QString& line) {
    writeLine(stdout, line);
}

void printError(const QString& line) {
    writeLine(stderr, "croupier: " + line);
}

} // namespace croupier::cli
