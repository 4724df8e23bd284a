#pragma once

#include "app/ground/platform/outgoing_file.h"
#include "db/game_store.h"

#include <deque>

namespace croupier {

class Work;

// How a piece of work ended, in the user's language.
struct Verdict {
    QStringList done{};
    QStringList failed{};
    // Those that the platform has still to hand to the user.
    QList<OutgoingFile> files{};
    // For a restore that left out games which were deleted here: the work that brings them back.
    std::function<Verdict(Work&)> undelete{};
    // Lists of people or of results, which somebody has to look at before anything is kept.
    QList<NamedBytes> lists{};
};

// Long work on the stored games, in steps so short that they can share a thread with the clocks. It has a
// connection of its own, and no transaction outlasts a step.
class Work {
public:
    // Any step may throw StorageError, which ends the work.
    using Step = std::function<Verdict(Work&)>;
    // Returns how far it has got, and is called again until that is 1.
    using Loop = std::function<double()>;

    Work(QString databasePath, Instant now, Step first);

    // For a step: what comes straight after it, in the order of these calls.
    void then(Step step);
    void repeat(Loop loop);

    [[nodiscard]] const QString& databasePath() const { return m_databasePath; }
    [[nodiscard]] const Instant& now() const { return m_now; }
    // Opened when it is first wanted.
    GameStore& store();

    // Takes one step. False once there is none left, and the connection is closed.
    bool advance();
    // Drops the steps that are left, and keeps what has been done.
    void stop();
    [[nodiscard]] double fraction() const { return m_finishedShare + m_loopShare; }
    [[nodiscard]] const Verdict& verdict() const { return m_verdict; }
    [[nodiscard]] bool metDamage() const { return m_metDamage; }

private:
    struct Waiting {
        Loop loop;
        // Of the whole work. A step passes its share on to those that it adds.
        double share = 1;
    };

    QString m_databasePath;
    Instant m_now;
    std::optional<Database> m_database;
    std::optional<GameStore> m_store;
    std::deque<Waiting> m_waiting;
    std::vector<Waiting> m_added;
    double m_finishedShare = 0;
    double m_loopShare = 0;
    Verdict m_verdict;
    bool m_metDamage = false;
};

} // namespace croupier
