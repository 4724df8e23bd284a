#include "app/launchers/cli/commands.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"

namespace croupier::cli {
namespace {

void printForPeople(const Session& session) {
    const Narrator narrator(session);
    print(wording::joined({gameNameOf(session), session.header().title}, " — "));
    print(wording::list(playerNames(session)));
    print({});
    for (const int number : narrator.lines()) {
        const LogLine line = narrator.line(number);
        QString text = line.shown.rightJustified(5) + line.time.rightJustified(line.time.isEmpty() ? 0 : 8);
        text += "  " + line.text + (line.mark.isEmpty() ? QString() : " [" + line.mark + u']');
        if (!line.before.isEmpty())
            text += " (" + Tr::tr("was: %1").arg(line.before) + u')';
        print(wording::withReason(text, line.origin()));
    }
    print({});
    for (const Fact& fact : narrator.facts())
        print(wording::labelled(fact.label, fact.value));
}

} // namespace

int replay(const Request& request) {
    const UserFile file(request.arguments.first());
    const bool json = request.options.contains("json");
    return runWork(request, tasks::readRecordFile(file, [&](const Result<Session, UserFile::Error>& session) {
                       if (!session) {
                           const UserFile::Error& error = session.error();
                           if (json)
                               print(jsonLine({{"error", QJsonObject{{"line", error.line},
                                                                     {"message", error.message}}}}));
                           return file.failure(error);
                       }
                       if (json)
                           print(jsonLine(replayJson(*session)));
                       else
                           printForPeople(*session);
                       return Verdict();
                   }));
}

} // namespace croupier::cli
