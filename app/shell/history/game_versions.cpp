#include "app/shell/history/game_versions.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "db/versions.h"

namespace croupier {
namespace {

QString setupDifferences(const Session& own, const Session& other) {
    if (&own.rules() != &other.rules())
        return moduleOf(own).words.name();
    const QJsonObject options = own.header().opening.setup["options"].toObject();
    QStringList differences;
    for (const QString& key : options.keys())
        if (options[key] != other.header().opening.setup["options"][key]) {
            const QString label = wording::label(&moduleOf(own), key);
            const QString value = wording::label(&moduleOf(own), options[key].toVariant().toString());
            differences.append(value.isEmpty() ? label : wording::labelled(label, value));
        }
    return differences.join(" · ");
}

QString entriesAfter(const Session& session, qsizetype shared) {
    constexpr qsizetype mostLines = 6;
    const Narrator narrator(session);
    QList<int> own = narrator.lines();
    own.removeIf([&](int number) { return number <= shared; });
    QStringList lines;
    for (const int number : own.mid(0, mostLines))
        lines.append(wording::withReason(narrator.line(number).text, narrator.line(number).mark));
    if (own.size() > mostLines)
        lines.append(GameVersions::tr("And %Ln more.", nullptr, static_cast<int>(own.size() - mostLines)));
    return lines.join(u'\n');
}

} // namespace

GameVersions::GameVersions(QObject* parent) : QObject(parent) {
    connect(this, &GameVersions::given, this, [this] {
        if (!m_shell || m_gameId.isEmpty())
            return;
        m_shell->guarded([this] {
            Database& database = m_shell->store().database();
            m_count = static_cast<int>(versions::of(database, m_gameId).size());
            m_disputed = m_count > 1 && catalogue::find(database, {.onlyId = m_gameId}, 1).value(0).disputed;
        });
        emit changed();
    });
}

QList<VersionCard> GameVersions::cards() const {
    QList<VersionCard> all;
    m_shell->guarded([&] {
        GameStore& store = m_shell->store();
        const QStringList ids = versions::of(store.database(), m_gameId);
        for (const QString& id : ids) {
            const QString rivalId = id == m_gameId ? ids.last() : m_gameId;
            const Result<StoredGame, RecordError> game = store.load(id);
            const Result<StoredGame, RecordError> rival = store.load(rivalId);
            if (!game)
                continue;
            const Session& session = game->session;
            const Narrator narrator(session);
            QStringList standings;
            for (const Standing& each : narrator.standings())
                standings.append(each.score.isEmpty() ? wording::isolated(each.name)
                                                      : wording::labelled(each.name, each.score));
            all.append({id, id == m_gameId,
                        session.position().finished()
                            ? narrator.verdict()
                            : wording::joined({wording::Tr::tr("In progress"),
                                               moduleOf(session).story.stage(session.position())},
                                              " · "),
                        rival ? setupDifferences(session, rival->session) : QString(), standings.join(u'\n'),
                        entriesAfter(session, versions::sharedEntries(store, id, rivalId))});
        }
    });
    return all;
}

bool GameVersions::keep(const QString& versionId) {
    return decide(versions::keep, versionId);
}

bool GameVersions::setApart(const QString& versionId) {
    return decide(versions::setApart, versionId);
}

bool GameVersions::decide(void (*decision)(GameStore&, const QString&), const QString& versionId) {
    bool done = false;
    m_shell->guarded([&] {
        decision(m_shell->store(), versionId);
        done = true;
    });
    return done;
}

} // namespace croupier
