#include "app/games/regle/dictionary/lexicons.h"

#include "app/games/regle/dictionary/rule_text.h"
#include "app/games/regle/wording.h"
#include "app/shell/shell.h"
#include "app/shell/terminal_work.h"
#include "core/session/record.h"
#include "core/words/rule_reader.h"
#include "db/facts.h"

#include <QFile>

namespace croupier::regle {
namespace {

Result<words::Criteria, QString> criteriaAsked(const cli::Request& request) {
    QJsonObject fields;
    for (const char* key : {"starts", "ends", "contains", "class", "gender"}) {
        if (!request.options.contains(key))
            continue;
        const QString value = request.options[key];
        const auto allowed = [&](QChar each) {
            return each.isLetter() || each.isMark() || (key == QLatin1String("contains") && each == u',');
        };
        if (words::lettersOf(value, words::Accents::Count).isEmpty() || value.size() > words::mostLetters ||
            !std::all_of(value.begin(), value.end(), allowed))
            return Tr::tr("--%1 takes from 1 to %2 letters, not “%3”.")
                .arg(key, QString::number(words::mostLetters), value.left(60));
        fields.insert(key, value);
    }
    if (request.options.contains("length"))
        fields.insert("length", request.options["length"].toInt());
    if (fields.contains("gender") && request.options["lang"] != "fr")
        return Tr::tr("English words have no gender: --gender goes with --lang fr.");
    if (fields.contains("gender") && request.options["class"].endsWith("verb"))
        return Tr::tr("Only nouns and adjectives have a gender.");
    words::Criteria criteria;
    if (json::Object<words::Criteria>::errorReading(fields, criteria))
        return Tr::tr("--length takes a number from 1 to %1, not “%2”.")
            .arg(words::mostLetters)
            .arg(request.options["length"]);
    return criteria;
}

bool lacksDictionary(const cli::Request& request) {
    const bool lacking = !hasLexicon(request.options["lang"]);
    if (lacking)
        cli::printError(Tr::tr("This build of Croupier has no dictionary for that language."));
    return lacking;
}

QString ruleSummary() {
    return Tr::tr("say what the app makes of a typed rule, and whether each word fits it");
}

// A data folder is not made for this.
QStringList lessonsFor(const cli::Request& request) {
    QStringList lessons;
    if (QFile::exists(Shell::databasePath(request.dataFolder())))
        cli::runWork(request, [&](Work& work) {
            lessons = facts::taught(work.store().database(), "regle");
            return Verdict();
        });
    return lessons;
}

int printVerdicts(const cli::Request& request) {
    if (lacksDictionary(request))
        return cli::failureCode;
    const words::Referee referee = refereeFor(request.options["lang"], lessonsFor(request));
    const words::RulePtr rule =
        words::readRule(request.arguments.first(), referee.dictionary(), request.arguments.value(1));
    const words::Extent extent = rule ? referee.extentOf(*rule) : words::Extent();
    const QString reading = rule ? sentenceOf(*rule, referee.dictionary()) : QString();
    QStringList lines{rule ? reading + " · " + sizeText(extent.size, extent.open)
                           : Tr::tr("Yours to judge.")};
    QJsonObject fits;
    for (const QString& word : request.arguments.sliced(1)) {
        const words::Fit fit = rule ? referee.judge(*rule, word) : words::Fit::Unknown;
        fits.insert(word, fit == words::Fit::Yes || fit == words::Fit::No ? QJsonValue(fit == words::Fit::Yes)
                                                                          : QJsonValue());
        if (rule)
            lines.append(fitText(fit, {word}));
    }
    if (request.options.contains("json"))
        lines = {jsonLine({{"understood", rule != nullptr},
                           {"reading", rule ? QJsonValue(reading) : QJsonValue()},
                           {"count", rule ? QJsonValue(static_cast<qint64>(extent.size)) : QJsonValue()},
                           {"at_least", extent.open},
                           {"fits", fits}})};
    for (const QString& line : std::as_const(lines))
        cli::print(line);
    return 0;
}

QString wordsSummary() {
    return Tr::tr("print the dictionary’s words that fit, one a line");
}

int printWords(const cli::Request& request) {
    const Result<words::Criteria, QString> criteria = criteriaAsked(request);
    if (!criteria) {
        cli::printError(criteria.error());
        return cli::usageCode;
    }
    if (lacksDictionary(request))
        return cli::failureCode;
    const words::Lexicon* lexicon = &dictionaryFor(request.options["lang"])->lexicon();
    std::vector<std::pair<QString, QString>> sorted;
    for (const quint32 place : lexicon->select(*criteria))
        sorted.emplace_back(words::lettersOf(lexicon->word(place), words::Accents::Fold),
                            lexicon->word(place));
    std::sort(sorted.begin(), sorted.end());
    for (const auto& [letters, word] : sorted)
        cli::print(word);
    return 0;
}

} // namespace

cli::Command ruleCommand() {
    return {"rule", "TEXT [WORD…] --lang fr|en [--json]", ruleSummary(), printVerdicts};
}

cli::Command wordsCommand() {
    return {
        "words",
        "--lang fr|en [--length N] [--starts S] [--ends S] [--contains S] [--class noun|verb|adjective|adverb] [--gender f|m]",
        wordsSummary(), printWords};
}

} // namespace croupier::regle
