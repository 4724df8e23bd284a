#include "app/launchers/cli/command_line.h"

#include "app/ground/wording/language.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace croupier::cli {
namespace {

QString langOption() {
    return "--lang " + languages().join(u'|');
}

QString everywhere() {
    return " [--data-dir DIR] [" + langOption() + "] [--help] [--version]";
}

// One argument or option of a usage line.
struct Term {
    QString option{};
    QString value{};
    bool optional = false;
};

QList<Term> termsOf(const QString& usage) {
    static const QRegularExpression pattern(R"((\[?)(?:--([a-z-]+)(?: ([^-\[\s\]]+))?|([A-Z_]+…?))\]?)");
    QList<Term> terms;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(usage))
        terms.append(
            {match.captured(2), match.captured(3) + match.captured(4), !match.captured(1).isEmpty()});
    return terms;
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
    row(langOption(), Tr::tr("use this language for this run"));
    row("-h, --help", Tr::tr("print this help"));
    row("-v, --version", Tr::tr("print the version"));
    return 0;
}

int printVersion(const Request& /*request*/) {
    print("croupier " + QCoreApplication::applicationVersion());
    return 0;
}

std::optional<QString> checkOptions(const Request& request, const QList<Term>& terms) {
    QStringList strays = request.options.keys();
    for (const Term& term : terms) {
        const bool given = strays.removeOne(term.option);
        if (!term.option.isEmpty() && !given && !term.optional)
            return Tr::tr("%1 needs --%2.").arg(request.command.name, term.option);
        const QString value = request.options.value(term.option);
        if (QStringList choices = term.value.split(u'|');
            given && choices.size() > 1 && !choices.contains(value)) {
            const QString last = choices.takeLast();
            return Tr::tr("--%1 takes %2 or %3, not “%4”.").arg(term.option, choices.join(", "), last, value);
        }
    }
    if (!strays.isEmpty())
        return Tr::tr("--%1 does not go with this command.").arg(strays.first());
    return {};
}

std::optional<QString> checkArguments(const Request& request, QList<Term> terms) {
    terms.removeIf([](const Term& term) { return !term.option.isEmpty(); });
    const Term missing = terms.value(request.arguments.size(), {.optional = true});
    if (!missing.optional)
        return (missing.value.startsWith("ID") ? Tr::tr("%1 needs the id of a game.")
                : missing.value == "NAME"      ? Tr::tr("%1 needs a person’s name.")
                : missing.value == "TEXT"      ? Tr::tr("%1 needs the text of a rule.")
                : missing.value == "NEW_NAME"  ? Tr::tr("%1 needs the new name too.")
                                               : Tr::tr("%1 needs a file."))
            .arg(request.command.name);
    if (request.arguments.size() > terms.size() && !request.command.usage.contains(u'…'))
        return Tr::tr("“%1” is one argument too many.").arg(request.arguments[terms.size()]);
    return {};
}

// With what each takes.
QHash<QString, QString> everyOption() {
    QHash<QString, QString> known;
    for (const Command& command : commands())
        for (const Term& term : termsOf(command.usage + everywhere()))
            if (!term.option.isEmpty())
                known.insert(term.option, term.value);
    return known;
}

// Catalogues need an application, and a command line is first read before there is one.
void answerIn(const QString& language) {
    if (QCoreApplication::instance())
        useLanguage(languages().contains(language) ? language : systemLanguage());
}

} // namespace

Result<Request, QString> parse(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("h"), QCommandLineOption("v")});
    const QHash<QString, QString> known = everyOption();
    for (auto option = known.begin(); option != known.end(); ++option)
        parser.addOption({option.key(), {}, option.value()});
    const bool understood = parser.parse(arguments);
    answerIn(parser.value("lang"));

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
        request.options.insert(name, known[name] == "PAIRS"  ? parser.values(name).join(u',')
                                     : known[name].isEmpty() ? QString()
                                                             : parser.value(name));
    const QList<Term> terms = termsOf(request.command.usage + everywhere());
    for (const std::optional<QString>& problem :
         {checkArguments(request, terms), checkOptions(request, terms)})
        if (problem)
            return *problem;
    return request;
}

} // namespace croupier::cli
