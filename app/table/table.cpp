#include "app/table/table.h"

#include "app/wording/language.h"
#include "app/wording/refusals.h"

namespace croupier {
namespace {

QJsonObject overlaid(QVariantMap entry, const QVariantMap& fields) {
    entry.insert(fields);
    return QJsonObject::fromVariantMap(entry);
}

} // namespace

Table::Table(StoredGame game, Use use, GameStore& store, Platform& platform, const Settings& settings)
    : m_game(std::move(game), store, platform), m_use(use), m_platform(platform), m_clocks(m_game, platform),
      m_log(m_game), m_editor(m_game), m_preferences(m_game.game()),
      m_sharing(m_game, store.database(), platform,
                [this](const QJsonObject& entry, const QString& language) {
                    return enterForSeat(entry, language);
                }) {
    connect(&m_sharing, &Sharing::failed, this, &Table::refused);
    connect(&m_clocks, &TableClocks::ticked, &m_sharing, &Sharing::followClocks);
    connect(&settings, &Settings::languageChanged, this, &Table::publish);
    connect(&m_clocks, &TableClocks::failed, this, [this](const QString& message) { conclude(message); });
    connect(&m_clocks, &TableClocks::alerted, this, [this, &settings](Alert alert) {
        if (settings.sound())
            m_platform.sound(alert);
    });
    const auto keepAwake = [this] {
        m_platform.keepAwake(m_sharing.on() || (!finished() && !m_clocks.stopped()));
    };
    connect(&m_clocks, &TableClocks::ticked, this, keepAwake);
    connect(&m_sharing, &Sharing::changed, this, keepAwake);
    connect(&m_preferences, &Form::changed, this, [this] {
        if (m_preferences.value() != m_game.preferences())
            conclude(m_game.setPreferences(m_preferences.value()));
    });
    // Phones must not go on showing what another window has changed or erased.
    connect(&m_watch, &QTimer::timeout, this, &Table::catchUp);
    connect(&m_sharing, &Sharing::changed, this, [this] {
        if (m_sharing.on() != m_watch.isActive())
            m_sharing.on() ? m_watch.start(std::chrono::milliseconds(250)) : m_watch.stop();
    });
    connect(&platform, &Platform::resumed, this, &Table::catchUp);
    if (readOnly())
        m_clocks.close();
    publish();
}

QString Table::prompt() const {
    return m_game.game().prompt(position(), {names()});
}

QVariantList Table::everybody() const {
    QVariantList rows;
    for (const QString& name : names())
        rows.append(QVariantMap{{"seat", rows.size() + 1}, {"name", name}, {"detail", QString()}});
    return rows;
}

QVariantList Table::standings() const {
    QVariantList rows;
    for (const Standing& standing : Narrator(session(), position()).standings())
        rows.append(QVariantMap{{"seat", standing.seat.number},
                                {"place", standing.place},
                                {"name", standing.name},
                                {"score", standing.score},
                                {"remark", standing.remark},
                                {"winner", standing.winner}});
    return rows;
}

bool Table::submit(const QVariantMap& entry, const QVariantMap& fields) {
    if (!enter({overlaid(entry, fields)}))
        return false;
    announceMove();
    return true;
}

// The seat hears of a refusal, in its own language. The host is not disturbed by it.
Failure Table::enterForSeat(const QJsonObject& entry, const QString& language) {
    Failure failure = [&] {
        const InLanguage speaking(language);
        return m_game.enter({entry});
    }();
    publish();
    if (failure)
        return failure;
    announceMove();
    if (finished())
        emit restful();
    return {};
}

void Table::catchUp() {
    if (readOnly() || m_closed || !m_game.catchUp())
        return;
    if (!m_game.erased()) {
        publish();
        return;
    }
    m_sharing.dismissEverybody();
    close();
    emit erased(wording::storageError({StorageError::Cause::Erased, {}}));
}

void Table::announceMove() {
    if (session().at(session().size()).action.kind == Action::Kind::Play) {
        emit played();
        emit announced(finished() ? QString() : m_game.game().news(session().position(), namesOf(session())));
    }
}

bool Table::amend(int number, const QVariantMap& fields) {
    if (!session().stands(number))
        return conclude(m_game.word({.reason = Fault::NotStanding, .amount = number}));
    const QJsonObject current = session().rules().write(session().currentMove(number));
    const QJsonObject with = overlaid(current.toVariantMap(), fields);
    return with == current || enter({{{"do", "amend"}, {"entry", number}, {"with", with}}});
}

bool Table::undo() {
    const qsizetype count = std::max<qsizetype>(1, Narrator(session()).undoStep().size());
    return enter(QList<QJsonObject>(count, {{"do", "undo"}}));
}

bool Table::redo() {
    const qsizetype count = std::max<qsizetype>(1, Narrator(session()).redoStep().size());
    return enter(QList<QJsonObject>(count, {{"do", "redo"}}));
}

bool Table::rename(int seat, const QString& name) {
    return conclude(m_game.rename(Seat{seat}, name));
}

bool Table::describe(const QString& title, const QString& note) {
    return conclude(m_game.describe(title, note));
}

bool Table::stopForToday(const QString& note) {
    return conclude(m_game.stopForToday(note));
}

QVariant Table::ask(const QVariantMap& question) const {
    const QJsonObject asked = QJsonObject::fromVariantMap(question);
    if (m_moment && *m_moment < session().size())
        return m_game.game().answer(session().prefix(*m_moment), asked).toVariant();
    return m_game.game().answer(session(), asked).toVariant();
}

QString Table::foresee(const QVariantMap& entry) const {
    const Result<Move> move = session().rules().read(QJsonObject::fromVariantMap(entry));
    const Result<PositionPtr> next =
        move ? session().position().after(*move, session().size() + 1) : move.error();
    return next ? m_game.game().news(**next, namesOf(session())) : m_game.word(next.error());
}

QVariantList Table::report() const {
    return sectionRows(m_game.game().report(session()));
}

void Table::close() {
    if (readOnly() || std::exchange(m_closed, true))
        return;
    m_sharing.close();
    m_clocks.close();
    m_platform.keepAwake(false);
    m_game.followTheDate();
    m_game.index();
    emit restful();
}

void Table::showMoment(int count) {
    m_moment = count;
    m_positionThen = session().positionAt(count);
    m_view = m_game.game().view(position(), {names()}, m_game.preferences()).toVariantMap();
    emit changed();
}

bool Table::enter(const QList<QJsonObject>& entries) {
    if (readOnly())
        return conclude(tr("This is a look back. To change the game, open its table or play on from here."));
    const bool entered = conclude(m_game.enter(entries));
    if (entered && finished())
        emit restful();
    return entered;
}

bool Table::conclude(const Failure& failure) {
    // Also after a failure, which may have brought in another window's entries.
    publish();
    if (failure)
        emit refused(*failure);
    else
        emit accepted();
    return !failure;
}

void Table::publish() {
    m_sharing.publish();
    const Narrator narrator(session());
    const QList<int> undoStep = narrator.undoStep();
    const QList<int> redoStep = narrator.redoStep();
    m_latest = undoStep.isEmpty() ? QString() : narrator.line(undoStep.first()).text;
    m_undoName = undoStep.isEmpty() ? QString() : narrator.shortName(undoStep.first());
    m_redoable = redoStep.isEmpty() ? QString() : narrator.line(redoStep.first()).text;
    m_view = m_game.game().view(position(), {names()}, m_game.preferences()).toVariantMap();
    m_preferences.reset(m_game.game().preferencesShape(), m_game.preferences());
    m_log.refresh();
    emit changed();
    // Queued at the start, so that the screen exists to flash for a clock that ran out meanwhile.
    if (std::exchange(m_published, true))
        m_clocks.refresh();
    else
        QMetaObject::invokeMethod(&m_clocks, &TableClocks::refresh, Qt::QueuedConnection);
}

} // namespace croupier
