#pragma once

#include "app/interfaces/game_parts.h"
#include "app/shell/work/user_file.h"
#include "core/cities/game.h"

// A kit is the part of a game's options that stands for its box: board, cards, salaries, taxes and funds.
namespace croupier::cities {

const QStringList& kitKeys();
enum class Shipped { Long, Lesson };
// In the current language, with every key written out.
QJsonObject shippedKit(Shipped which = Shipped::Long);
// As the rules understand it, with every key written out; or why it cannot be played.
Result<QJsonObject> checkedKit(const QJsonObject& kit);

// A game for two with that kit, to look at its board and cards.
Result<Opening> openWith(const QJsonObject& kit);

struct NamedKit {
    QString name;
    QJsonObject kit;
};
QByteArray kitFile(const NamedKit& kit);
Result<NamedKit, UserFile::Error> readKitFile(const UserFile& source, const QString& databasePath);
OwnFile keepKitFile(const QByteArray& bytes, Database& database);

// The shipped kit's wording follows the language of the moment. Other text is returned as it is.
QString retranslated(const QString& text);
// Of its square or card of that name, in any language; empty if it has none.
QString shippedPicture(const QString& name);

} // namespace croupier::cities
