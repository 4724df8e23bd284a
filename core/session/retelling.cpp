#include "core/session/retelling.h"

namespace croupier {
namespace {

QJsonValue renumbered(const QJsonValue& value, const Shape& shape, const std::function<int(int)>& seatFor) {
    if (shape.kind == Shape::Kind::Seat && value.isDouble())
        return seatFor(value.toInt());
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(renumbered(item, shape.children.front(), seatFor));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (const Shape& field : shape.children)
        if (object.contains(field.key))
            object.insert(field.key, renumbered(object.value(field.key), field, seatFor));
    return object;
}

// Latecomers are numbered as they arrive, so one more or fewer changes the seats of those who came after.
Result<Move> withSamePeople(const Rules& rules, const Move& move, const Position& was, const Position& now) {
    const QList<Latecomer> before = was.latecomers();
    const QList<Latecomer> after = now.latecomers();
    if (before == after)
        return move;
    const auto founders = static_cast<int>(was.scores().size() - before.size());
    Objection objection;
    const auto seatFor = [&](int seat) {
        if (seat <= founders)
            return seat;
        const auto found =
            std::ranges::find(after, before.value(seat - founders - 1).entry, &Latecomer::entry);
        if (found == after.end())
            objection = Refusal{.reason = Fault::NoSuchSeat, .text = QString::number(seat)};
        return founders + 1 + static_cast<int>(found - after.begin());
    };
    const QJsonObject entry = rules.write(move);
    const QJsonValue moved = renumbered(entry, rules.entryShapes().value(entry["do"].toString()), seatFor);
    return objection ? Result<Move>(*objection) : rules.read(moved.toObject());
}

class Reteller {
public:
    Reteller(const Session& session, const Hindsight& hindsight, const Edit& wanted, QList<int> answers)
        : m_session(session), m_hindsight(hindsight), m_wanted(wanted), m_answers(std::move(answers)) {}

    Retelling tell(const Edit& counterpart = {}) && {
        for (const int number : m_session.standingMoves()) {
            const bool given = number == m_wanted.entry || number == counterpart.entry;
            if (given && !m_now)
                m_now = &m_session.positionBeforeMove(number);
            if (given)
                m_told.objection = make(number == m_wanted.entry ? m_wanted : counterpart);
            if (m_now && !m_told.objection && (!given || m_wanted.before))
                m_told.objection = pass(number);
            if (m_told.objection)
                break;
        }
        return std::move(m_told);
    }

private:
    [[nodiscard]] Result<PositionPtr> after(const Edit& edit) const {
        if (!edit.move.has_value())
            return PositionPtr();
        return m_now->after(edit.move, edit.before ? m_session.size() + m_inserted + 1 : edit.entry);
    }

    [[nodiscard]] bool changesNothing(const Edit& edit) const {
        const Rules& rules = m_session.rules();
        return !edit.before && edit.move.has_value() &&
               rules.write(edit.move) == rules.write(m_session.currentMove(edit.entry));
    }

    Objection make(const Edit& edit) {
        const Result<PositionPtr> next = after(edit);
        if (!next)
            return next.error();
        if (*next)
            m_now = (m_held = *next).get();
        if (&edit == &m_wanted || !changesNothing(edit)) {
            m_inserted += edit.before ? 1 : 0;
            m_edits.append(edit);
            m_told.edits.append({edit, *next});
        }
        return {};
    }

    // What the table entered while it thought that the game went on.
    Upshot pastTheEnd(const Passage& passage) {
        if (passage.allows(passage.move))
            return {{passage.kept(), passage.takenBack()}, Topic::WhichWay};
        ++m_told.pastTheEnd;
        return {{passage.takenBack()}};
    }

    // The entry as it is, if the rules allow none of the upshot's edits.
    Result<Edit> choose(const Passage& passage, const Upshot& upshot) {
        Question question{upshot.topic, passage.entry, upshot.seat};
        for (const Edit& edit : upshot.edits)
            if (const Result<PositionPtr> next = after(edit))
                question.answers.append({edit, *next});
        if (question.answers.isEmpty())
            return passage.kept();
        const Edit first = question.answers.first().edit;
        if (upshot.topic == Topic::None || (question.answers.size() == 1 && !first.move.has_value()))
            return first;
        const int given = m_answers.value(m_told.questions.size(), -1);
        question.chosen = given >= 0 && given < question.answers.size() ? given : upshot.presumed ? 0 : -1;
        m_told.questions.append(question);
        if (question.chosen < 0)
            return Refusal{.reason = Fault::AnswerNeeded, .entry = passage.entry};
        return question.answers[question.chosen].edit;
    }

    Objection pass(int number) {
        const auto obstacle = [number](const Refusal& cause) {
            return Refusal{.reason = Fault::LaterEntryRefused,
                           .entry = number,
                           .cause = std::make_shared<const Refusal>(cause)};
        };
        const Position& was = m_session.positionBeforeMove(number);
        const Result<Move> move =
            withSamePeople(m_session.rules(), m_session.currentMove(number), was, *m_now);
        if (!move)
            return obstacle(move.error());
        for (QList<Topic> declined;;) {
            const Passage passage{m_session, m_edits, m_wanted, number, *move, was, *m_now, declined};
            const Upshot upshot =
                m_now->finished() && !was.finished() ? pastTheEnd(passage) : m_hindsight.review(passage);
            const Result<Edit> edit = choose(passage, upshot);
            if (!edit)
                return edit.error();
            if (edit->before && !edit->move.has_value()) {
                declined.append(upshot.topic);
                continue;
            }
            if (const Objection objection = make(*edit))
                return obstacle(*objection);
            if (!edit->before)
                return {};
            declined.clear();
        }
    }

    const Session& m_session;
    const Hindsight& m_hindsight;
    const Edit& m_wanted;
    QList<int> m_answers;
    Retelling m_told;
    QList<Edit> m_edits;
    int m_inserted = 0;
    const Position* m_now = nullptr;
    PositionPtr m_held;
};

bool getsThrough(const Retelling& told) {
    return !told.objection || told.objection->is(Fault::AnswerNeeded);
}

} // namespace

Retelling retell(const Session& session, const Hindsight& hindsight, const Edit& wanted,
                 const QList<int>& answers) {
    const auto with = [&](const Edit& counterpart, const QList<int>& given) {
        return Reteller(session, hindsight, wanted, given).tell(counterpart);
    };
    const bool amends = !wanted.before && wanted.move.has_value();
    Question question{Topic::SameSlip, wanted.entry};
    for (const Edit& other : amends ? hindsight.counterparts(session, wanted) : QList<Edit>())
        if (const Retelling trial = with(other, {}); getsThrough(trial))
            for (const Told& each : trial.edits)
                if (each.edit.entry == other.entry && !each.edit.before)
                    question.answers.append(each);
    if (question.answers.isEmpty())
        return with({}, answers);
    if (getsThrough(with({}, {}))) {
        question.answers.prepend(Told());
        question.chosen = 0;
    }
    if (question.answers.size() == 1)
        return with(question.answers.first().edit, answers);
    if (const int given = answers.value(0, -1); given >= 0 && given < question.answers.size())
        question.chosen = given;
    Retelling told = question.chosen < 0 ? Retelling{.objection = Refusal{Fault::AnswerNeeded}}
                                         : with(question.answers[question.chosen].edit, answers.mid(1));
    told.questions.prepend(question);
    return told;
}

QList<Action> actionsFor(const Session& session, const QList<Told>& edits) {
    QList<Action> actions;
    Action correction{Action::Kind::Correct};
    for (const auto& [edit, position] : edits) {
        if (edit.before)
            actions.append({.kind = Action::Kind::Insert, .before = edit.entry});
        correction.changes.append(
            {edit.before ? session.size() + static_cast<int>(actions.size()) : edit.entry, edit.move});
    }
    if (edits.size() == 1 && actions.isEmpty())
        correction.kind = edits.first().edit.move.has_value() ? Action::Kind::Amend : Action::Kind::Retract;
    return actions << correction;
}

} // namespace croupier
