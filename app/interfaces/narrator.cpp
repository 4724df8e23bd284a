#include "app/interfaces/narrator.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "core/session/unplayed.h"

namespace croupier {

using wording::Tr;

QString LogLine::origin() const {
    return role.isEmpty() ? role : wording::labelled(Tr::tr("By"), role);
}

bool Narrator::isCompletion(int number) const {
    const Logged& entry = m_session.at(number);
    return entry.action.kind == Action::Kind::Amend && entry.revisions.first().previousVersion != 0 &&
           m_game.corrections.completes(entry);
}

bool Narrator::isInsert(int number) const {
    return m_session.at(number).action.kind == Action::Kind::Insert;
}

bool Narrator::fills(int correction, int insert) const {
    const Logged& entry = m_session.at(correction);
    const qsizetype index = entry.action.changeFor(insert);
    return index < entry.revisions.size() && entry.revisions[index].previousVersion == 0;
}

QString Narrator::roleOf(int number) const {
    const QString& id = m_session.at(number).action.role;
    return id.isEmpty() ? id : phones::nameOf(Role::fromId(id), m_session);
}

bool Narrator::hasLine(int number) const {
    const Action& action = m_session.at(number).action;
    if (isInsert(number))
        return m_session.shownNumber(number) != 0;
    return action.kind == Action::Kind::Play || (action.corrects() && !isCompletion(number));
}

QList<int> Narrator::lines() const {
    QList<int> numbers;
    for (int number = 1; number <= m_session.size(); ++number) {
        if (!hasLine(number))
            continue;
        const auto follows = [&](int other) {
            return m_session.shownNumber(other) > m_session.shownNumber(number);
        };
        numbers.insert(isInsert(number) ? std::find_if(numbers.cbegin(), numbers.cend(), follows)
                                        : numbers.cend(),
                       number);
    }
    return numbers;
}

QString Narrator::stageOf(int number) const {
    const bool placed = m_session.stands(number) || (isInsert(number) && hasLine(number));
    return m_game.story.stage(placed ? m_session.positionBeforeMove(number)
                                     : m_session.roughlyAt(number - 1));
}

// From its latest version back to its first.
void Narrator::tellVersions(int number, LogLine& line) const {
    for (int version = m_session.at(number).version; version != number;) {
        const Logged& correction = m_session.at(version);
        const Revision& revision = correction.revisions[correction.action.changeFor(number)];
        if (revision.previousVersion == 0)
            break;
        if (!isCompletion(version)) {
            line.mark = Tr::tr("corrected");
            line.before = sentence(*revision.replaced);
        } else if (line.role.isEmpty()) {
            line.role = roleOf(version);
        }
        version = revision.previousVersion;
    }
}

LogLine Narrator::moveLine(int number) const {
    const Logged& entry = m_session.at(number);
    LogLine line;
    if (m_session.stands(number)) {
        line.text = sentence(m_session.positionAfter(number));
        line.correctable = number;
        line.mark = isInsert(number) ? Tr::tr("added later") : QString();
        tellVersions(number, line);
    } else if (isInsert(number) && !hasLine(number)) {
        line.text = shortName(number);
    } else if (entry.undone) {
        int last = number;
        while (last < m_session.size() && m_session.at(last + 1).action.target() == number &&
               isCompletion(last + 1))
            ++last;
        line.text = sentence(last == number ? *entry.tip : *m_session.at(last).revisions.first().replacement);
    } else {
        line.text = sentence(*entry.whenRetracted);
        line.mark = Tr::tr("taken back");
        line.struckOut = true;
    }
    return line;
}

LogLine Narrator::correctionLine(int number) const {
    const Logged& entry = m_session.at(number);
    if (isCompletion(number))
        return {.text = sentence(*entry.revisions.first().replacement)};
    // Each entry that it changed is marked on its own line anyway.
    constexpr qsizetype mostTold = 8;
    LogLine line;
    for (qsizetype index = 0; index < std::min(entry.revisions.size(), mostTold); ++index) {
        const Revision& revision = entry.revisions[index];
        const int target = entry.action.changes[index].target;
        const int cited = m_session.shownNumber(target);
        QString text = sentence(revision.replacement ? *revision.replacement : *revision.replaced);
        if (cited == 0)
            text = wording::labelled(Tr::tr("Correction"), text);
        else if (revision.previousVersion == 0)
            text = Tr::tr("Entry %1 added: %2").arg(QString::number(cited), text);
        else
            text =
                (revision.replacement ? Tr::tr("Entry %1 corrected: %2") : Tr::tr("Entry %1 taken back: %2"))
                    .arg(QString::number(cited), text);
        line.text = wording::joined({line.text, text}, " · ");
        if (!revision.replacement)
            continue;
        if (revision.previousVersion != 0)
            line.before = wording::joined({line.before, sentence(*revision.replaced)}, " · ");
        if (line.correctable == 0 && m_session.stands(target))
            line.correctable = target;
    }
    if (const auto untold = static_cast<int>(entry.revisions.size() - mostTold); untold > 0)
        line.text += " · " + Tr::tr("and %n more change(s)", nullptr, untold);
    return line;
}

LogLine Narrator::line(int number) const {
    const Logged& entry = m_session.at(number);
    LogLine line = entry.action.corrects() ? correctionLine(number) : moveLine(number);
    if (entry.undone) {
        line.mark = Tr::tr("undone");
        line.struckOut = true;
        line.correctable = 0;
    }
    line.number = number;
    const int shown = m_session.shownNumber(number);
    line.shown = shown == 0 ? QString("–") : QString::number(shown);
    if (line.role.isEmpty())
        line.role = roleOf(number);
    line.stage = stageOf(number);
    if (entry.action.at && !isInsert(number))
        line.time = wording::countdown(*entry.action.at / 1000 * 1000);
    return line;
}

QString Narrator::shortName(int number) const {
    if (isCompletion(number))
        return m_game.words.label("completion");
    if (m_session.at(number).action.corrects())
        return Tr::tr("Correction");
    const QJsonObject entry = isInsert(number) && m_session.stands(number)
                                  ? m_session.rules().write(m_session.currentMove(number))
                                  : m_session.entryJson(number);
    return entryName(m_game, entry["do"].toString());
}

QString entryName(const GameModule& game, const QString& id) {
    // A game can tell an entry from a field of the same name with "do:".
    const QString own = game.words.label("do:" + id);
    return own.isEmpty() ? wording::label(&game, id) : own;
}

QList<int> Narrator::undoStep() const {
    const std::vector<int>& done = m_session.undoable();
    if (done.empty())
        return {};
    const int target = m_session.at(done.back()).action.target();
    QList<int> step;
    for (auto number = done.rbegin(); number != done.rend(); ++number) {
        step.prepend(*number);
        if (*number == target)
            return step;
        if (!isCompletion(*number) || m_session.at(*number).action.target() != target)
            break;
    }
    step = {done.back()};
    for (auto number = done.rbegin() + 1; number != done.rend() && fills(done.back(), *number); ++number)
        step.append(*number);
    return step;
}

QList<int> Narrator::redoStep() const {
    QList<int> step;
    const std::vector<int>& undone = m_session.redoable();
    const auto past =
        std::find_if(undone.rbegin(), undone.rend(), [this](int number) { return !isInsert(number); });
    if (past != undone.rbegin() && past != undone.rend() && fills(*past, undone.back()))
        return QList{*past} + QList<int>(undone.rbegin(), past);
    for (auto number = undone.rbegin(); number != undone.rend(); ++number) {
        if (!step.isEmpty() &&
            !(isCompletion(*number) && m_session.at(*number).action.target() == step.first()))
            break;
        step.append(*number);
    }
    return step;
}

QList<Standing> Narrator::standings() const {
    const Ranking ranking = m_position.ranking();
    const QList<Score> scores = m_position.scores();
    const bool ranked = !endedUnplayed();
    const QList<Seat> winners = ranked ? m_position.winners() : QList<Seat>();
    QList<Standing> standings;
    for (qsizetype index = 0; index < scores.size(); ++index) {
        const Seat seat = Seat::at(index);
        const Score& score = scores[index];
        const QString own = m_game.story.ownScore(m_position, seat);
        standings.append({seat.number, ranked ? ranking.place(seat) : 0, m_names[seat],
                          score && own.isEmpty() ? m_game.words.score(*score) : own,
                          m_game.story.remark(m_position, seat), winners.contains(seat)});
    }
    std::stable_sort(standings.begin(), standings.end(), [](const Standing& left, const Standing& right) {
        if (left.winner != right.winner)
            return left.winner;
        return left.place != 0 && (right.place == 0 || left.place < right.place);
    });
    return standings;
}

QString verdictFor(const QStringList& winners, bool shared) {
    if (winners.isEmpty())
        return Tr::tr("No winner named");
    const QString several = shared ? Tr::tr("%1 share the win") : Tr::tr("%1 win together");
    return (winners.size() == 1 ? Tr::tr("%1 wins") : several).arg(wording::list(winners));
}

bool Narrator::endedUnplayed() const {
    return m_position.finished() && !wasPlayed(m_session);
}

QString Narrator::verdict() const {
    if (endedUnplayed())
        return Tr::tr("Nothing was played");
    QStringList winners;
    for (const Seat seat : m_position.winners())
        winners.append(m_names[seat]);
    return m_position.finished() ? verdictFor(winners, m_position.ranking().shared()) : QString();
}

QList<Fact> Narrator::facts() const {
    QList<Fact> facts;
    for (const Standing& standing : standings()) {
        facts.append({standing.name, wording::joined({standing.score, standing.remark}, ", ")});
    }
    facts += m_game.story.facts(m_position);
    if (m_position.finished())
        facts.append({Tr::tr("Result"), verdict()});
    return facts;
}

} // namespace croupier
