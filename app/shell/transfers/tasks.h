#pragma once

#include "app/shell/transfers/exports.h"
#include "app/shell/work/user_file.h"

// The first steps of work on stored games and files, the same from the terminal and from the screens.
namespace croupier::tasks {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tasks)
};

Work::Step save(const QByteArray& bytes, const UserFile& file);
Work::Step exportGame(Session session, exports::Format format, const UserFile& file);
Work::Step print(const Document& document, const UserFile& file);
Work::Step backUp(const UserFile& file);

} // namespace croupier::tasks
