#pragma once

namespace croupier {

class Database;

int schemaVersion();

// Refuses, without touching it, another program's database or one from a newer release.
void checkCompatible(Database& database);
void migrate(Database& database);

} // namespace croupier
