#pragma once

#include "app/games/open/past/sheet_plays.h"

namespace croupier::open {

// Each game's name as a season's filter knows it, looked up once.
class GameValues {
public:
    QString of(const QString& name);

private:
    QHash<QString, QString> m_known;
};

// Marks the plays that are stored already: as they are, or but for a player or a result.
void findThoseHere(QList<SheetPlay>& plays, Database& database);

} // namespace croupier::open
