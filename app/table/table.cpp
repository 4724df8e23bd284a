#include "app/table/table.h"

#include "app/ground/wording/language.h"
#include "app/interfaces/refusals.h"

namespace croupier {

Table::Table(StoredGame game, Use use, GameStore& store, const Platform& platform)
    : m_game(std::move(game), store, platform), m_use(use), m_moment(session()), m_clocks(m_game, platform),
      m_log(m_game, !inPlay()), m_drafts(inPlay() ? &store.database() : nullptr, m_game.key()),
      m_editor(m_game, m_drafts), m_preferences(m_game.game()) {
    connect(&m_clocks, &TableClocks::failed, this, [this](const QString& message) { conclude(message); });
    connect(&m_preferences, &Form::changed, this, [this] {
        if (m_preferences.value() != m_game.preferences())
            conclude(m_game.setPreferences(m_preferences.value()));
    });
    connect(&platform, &Platform::resumed, this, &Table::catchUp);
    if (!inPlay())
        m_clocks.close();
    publish();
}

QList<Pick> Table::everybody() const {
    QList<Pick> picks;
    for (const QString& name : names())
        picks.append({Seat::at(picks.size()).number, name});
    return picks;
}

int Table::namesakes() {
    try {
        return static_cast<int>(m_game.namesakes().size());
    } catch (const StorageError& error) {
        emit refused(wording::storageError(error));
        return 0;
    }
}

QList<QString> Table::knownPeople() {
    try {
        return m_game.knownPeople();
    } catch (const StorageError& error) {
        emit refused(wording::storageError(error));
        return {};
    }
}

int Table::soleWinner() const {
    const QList<Seat> winners = position().winners();
    return winners.size() == 1 ? winners.first().number : 0;
}

bool Table::take(const Offer& offer) {
    if (!offer.complete() || offer.consent != Consent()) {
        emit asked(offer);
        return false;
    }
    const int amended = offer.entry["do"] == "amend" ? offer.entry["entry"].toInt() : 0;
    const bool changesNothing =
        session().stands(amended) &&
        offer.entry["with"] == session().rules().write(session().currentMove(amended));
    if (changesNothing || !inPlay() || !session().stands(amended))
        return changesNothing || submit(offer.entry);
    const Failure failure = m_game.enter({offer.entry});
    if (failure && m_editor.takeOver(amended, offer.entry["with"].toObject()))
        return false;
    return concludeEntry(failure);
}

bool Table::seatLatecomers(const QList<QString>& newcomers) {
    QJsonArray placed;
    for (const QJsonValue player : session().position().json().value("players").toArray()) {
        QJsonObject named = player.toObject();
        named.insert("name", "?");
        placed.append(named);
    }
    QList<QJsonObject> entries;
    for (const QString& name : newcomers) {
        QJsonObject entry = m_editor.form()->value();
        entry.insert("name", name);
        const QJsonObject place = entries.isEmpty() ? QJsonObject() : m_game.game().setup.place(placed);
        for (const QString& key : place.keys())
            entry.insert(key, place[key]);
        entries.append(entry);
        placed.append(entry);
    }
    if (!enter(entries))
        return false;
    announceMove();
    return true;
}

bool Table::saveEdit() {
    const QList<QJsonObject> entries = m_editor.confirmed();
    return entries.size() == 1 ? take({.entry = entries.first()}) : !entries.isEmpty() && enter(entries);
}

bool Table::submit(const QJsonObject& entry) {
    if (!enter({entry}))
        return false;
    announceMove();
    return true;
}

Failure Table::enterForPhone(const QJsonObject& entry, const QString& language) {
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
    if (!inPlay() || m_closed || !m_game.catchUp())
        return;
    if (!m_game.erased()) {
        publish();
        return;
    }
    close();
    emit erased(wording::storageError({StorageError::Cause::Erased, {}}));
}

void Table::announceMove() {
    if (session().at(session().size()).action.kind == Action::Kind::Play) {
        emit played();
        emit announced(finished() ? QString()
                                  : m_game.game().story.news(session().position(), namesOf(session())));
    }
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

bool Table::describe(const QString& title, const QString& note, const QString& day) {
    return conclude(m_game.describe(title, note, QDate::fromString(day, Qt::ISODate)));
}

bool Table::stopForToday(const QString& reminder) {
    return conclude(m_game.stopForToday(reminder));
}

void Table::close() {
    if (!inPlay() || std::exchange(m_closed, true))
        return;
    m_clocks.close();
    m_game.followTheDate();
    m_game.index();
    emit restful();
}

void Table::showMoment(int count) {
    look(count);
    emit changed();
}

void Table::look(int count) {
    m_moment = Moment(session(), count);
    m_moment.taught = m_game.taught();
    m_view = m_game.game().screens.view(m_moment);
    m_offers = m_game.game().screens.offers({m_moment, Role::host()});
}

bool Table::enter(const QList<QJsonObject>& entries) {
    if (!inPlay())
        return conclude(tr("This is a look back. To change the game, open its table or play on from here."));
    return concludeEntry(m_game.enter(entries));
}

bool Table::concludeEntry(const Failure& failure) {
    const bool entered = conclude(failure);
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
    emit aboutToChange();
    const Narrator narrator(session());
    const QList<int> undoStep = narrator.undoStep();
    const QList<int> redoStep = narrator.redoStep();
    m_latest = undoStep.isEmpty() ? QString() : narrator.line(undoStep.first()).text;
    m_undoName = undoStep.isEmpty() ? QString() : narrator.shortName(undoStep.first());
    m_redoable = redoStep.isEmpty() ? QString() : narrator.line(redoStep.first()).text;
    look(inPlay() ? session().size() : std::min(m_moment.count, session().size()));
    m_preferences.reset(m_game.game().setup.preferencesShape(), m_game.preferences());
    m_log.refresh();
    emit changed();
    // Queued at the start, so that the screen exists to flash for a clock that ran out meanwhile.
    if (std::exchange(m_published, true))
        m_clocks.refresh();
    else
        QMetaObject::invokeMethod(&m_clocks, &TableClocks::refresh, Qt::QueuedConnection);
}

} // namespace croupier
