#pragma once

#include "app/exports/exports.h"
#include "app/work/user_file.h"

// The first steps of work on stored games and files, the same from the terminal and from the screens.
namespace croupier::tasks {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tasks)
};

// Checks a record against the rules, then passes the result on.
Work::Step readRecordFile(const UserFile& file,
                          const std::function<Verdict(Result<Session, UserFile::Error>&)>& use);
// Why a record that was read may not be stored.
std::optional<UserFile::Error> errorStoring(const Result<Session, UserFile::Error>& session);
// Records, and the files of other programs that a game can read. Each file stands alone: a bad one imports
// nothing, and does not stop the others.
Work::Step importFiles(const QList<UserFile>& files);
Work::Step save(const QByteArray& bytes, const UserFile& file);
Work::Step exportGame(Session session, exports::Format format, const UserFile& file);
Work::Step print(const Document& document, const UserFile& file);
Work::Step backUp(const UserFile& file);
Work::Step restore(const UserFile& file);

} // namespace croupier::tasks
