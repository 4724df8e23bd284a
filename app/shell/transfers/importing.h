#pragma once

#include "app/interfaces/game_parts.h"
#include "app/shell/transfers/tasks.h"

// Work that brings files in.
namespace croupier::tasks {

// Checks a record against the rules, then passes the result on.
Work::Step readRecordFile(const UserFile& file,
                          const std::function<Verdict(Result<Session, UserFile::Error>&)>& use);
// Why a record that was read may not be stored.
std::optional<UserFile::Error> errorStoring(const Result<Session, UserFile::Error>& session);

// Any file that Croupier knows. Each stands alone: a bad one imports nothing, and does not stop the others.
Work::Step importFiles(const QList<UserFile>& files);
// Those that have been read from that file.
Work::Step importPlays(const UserFile& file, const ForeignFile& plays);
// With `undelete`, its games that were deleted here come back.
Work::Step restore(const UserFile& file, bool undelete = false);

} // namespace croupier::tasks
