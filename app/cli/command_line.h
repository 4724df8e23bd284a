#pragma once

#include "core/values/refusal.h"

#include <QCoreApplication>
#include <QSize>

namespace croupier::cli {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

inline constexpr int failureCode = 1;
inline constexpr int usageCode = 2;

struct Request {
    enum class Command { Window, Replay, Help, Version };

    Command command = Command::Window;
    QString file{};
    QString dataFolder{};
    // Empty unless the command line sets it.
    QString language{};
    QSize size{};
    bool json = false;
};

// Also sets the language, so that its own error is in it.
Result<Request, QString> parse(const QStringList& arguments);
QString helpText();

// Both write UTF-8 and a line break.
void print(const QString& text);
void printError(const QString& text);

// The whole program.
int run(int argc, char** argv);

} // namespace croupier::cli
