#include "app/shell/work/work.h"

#include "app/interfaces/refusals.h"
#include "db/merging.h"

namespace croupier {

Work::Work(QString databasePath, Instant now, Step first)
    : m_databasePath(std::move(databasePath)), m_now(std::move(now)) {
    then(std::move(first));
    m_waiting.push_back(std::exchange(m_added, {}).front());
}

void Work::then(Step step) {
    m_added.push_back({[this, step = std::move(step)] {
        const Verdict verdict = step(*this);
        m_verdict.done += verdict.done;
        m_verdict.failed += verdict.failed;
        m_verdict.files += verdict.files;
        m_verdict.lists += verdict.lists;
        if (verdict.undelete)
            m_verdict.undelete = verdict.undelete;
        return 1.0;
    }});
}

void Work::repeat(Loop loop) {
    constexpr double stepsToALoop = 10;
    m_added.push_back({std::move(loop), stepsToALoop});
}

GameStore& Work::store() {
    if (!m_store)
        merging::finish(m_store.emplace(m_database.emplace(m_databasePath, Database::patient), findRules));
    return *m_store;
}

bool Work::advance() {
    if (m_waiting.empty())
        return false;
    const double share = m_waiting.front().share;
    try {
        if (const double done = m_waiting.front().loop(); done < 1) {
            m_loopShare = share * done;
            return true;
        }
    } catch (const StorageError& error) {
        m_verdict.failed.append(wording::storageError(error));
        m_metDamage = error.cause() == StorageError::Cause::Damaged;
        stop();
        return false;
    }
    m_waiting.pop_front();
    m_loopShare = 0;
    double weight = 0;
    for (const Waiting& added : m_added)
        weight += added.share;
    m_finishedShare += m_added.empty() ? share : 0;
    for (; !m_added.empty(); m_added.pop_back())
        m_waiting.push_front({std::move(m_added.back().loop), share * m_added.back().share / weight});
    if (m_waiting.empty())
        stop();
    return !m_waiting.empty();
}

void Work::stop() {
    m_added.clear();
    m_waiting.clear();
    m_store.reset();
    m_database.reset();
}

} // namespace croupier
