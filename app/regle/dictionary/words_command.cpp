#include "app/regle/dictionary/lexicons.h"

#include "app/regle/wording.h"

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

QString wordsSummary() {
    return Tr::tr("print the dictionary’s words that fit, one a line");
}

int printWords(const cli::Request& request) {
    const Result<words::Criteria, QString> criteria = criteriaAsked(request);
    if (!criteria) {
        cli::printError(criteria.error());
        return cli::usageCode;
    }
    const words::Lexicon* lexicon = lexiconFor(request.options["lang"]);
    if (!lexicon) {
        cli::printError(Tr::tr("This build of Croupier has no dictionary for that language."));
        return cli::failureCode;
    }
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

cli::Command wordsCommand() {
    return {
        "words",
        "--lang fr|en [--length N] [--starts S] [--ends S] [--contains S] [--class noun|verb|adjective|adverb] [--gender f|m]",
        wordsSummary(), printWords};
}

} // namespace croupier::regle
