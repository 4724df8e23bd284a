#pragma once

#include <QCoreApplication>
#include <QHash>

#include <functional>

namespace croupier::cli {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

inline constexpr int failureCode = 1;
inline constexpr int usageCode = 2;

struct Request;

struct Command {
    // What it needs of Qt, beyond files and the database.
    enum class Needs { Nothing, Painting, Display };

    // Empty for the window.
    QString name{};
    // What follows the name: "ID --format jsonl|csv|pdf [--json]". The parser reads it too: words in capitals
    // are arguments, "…" repeats one, brackets make a part optional, and "|" lists an option's values.
    // An option that takes PAIRS may be given again, and its values are joined by commas.
    QString usage{};
    QString summary{};
    // Returns the exit code.
    std::function<int(const Request&)> run;
    Needs needs = Needs::Nothing;
};

struct Request {
    Command command;
    QStringList arguments{};
    // Those that were given; a flag's value is empty.
    QHash<QString, QString> options{};

    [[nodiscard]] QString dataFolder() const;
};

// Each writes UTF-8 and a line break. Users' text cannot move the cursor, or forge a line.
void print(const QString& line);
void printError(const QString& line);

} // namespace croupier::cli
