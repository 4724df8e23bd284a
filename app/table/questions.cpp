#include "app/table/questions.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "core/session/retelling.h"

namespace croupier {
namespace {

QString questionText(const Session& session, const Question& question) {
    using wording::Tr;
    const QString entry = QString::number(session.shownNumber(question.entry));
    const QString logged = Narrator(session).line(question.entry).text;
    const QString name = namesOf(session)[question.seat];
    switch (question.topic) {
    case Topic::SameSlip:
        return Tr::tr("Was another entry mixed up with this one?");
    case Topic::WhichWay:
        return Tr::tr("Entry %1 says: %2. What really happened?").arg(entry, logged);
    case Topic::Decision:
        return Tr::tr("A decision is now owed before entry %1. What happened?").arg(entry);
    case Topic::Die:
        return Tr::tr("%1 is owed a roll before entry %2. What does the die show?").arg(name, entry);
    case Topic::Choice:
        return Tr::tr("%1 now has a choice before entry %2. What do they do?").arg(name, entry);
    case Topic::None:
        break;
    }
    return {};
}

QString answerText(const Session& session, const Question& question, const Told& answer) {
    using wording::Tr;
    const Edit& edit = answer.edit;
    if (!answer.position) {
        if (question.topic == Topic::SameSlip)
            return Tr::tr("No, only this one");
        if (question.topic == Topic::Choice)
            return Tr::tr("Nothing");
        return edit.before ? Tr::tr("Nothing before that entry") : Tr::tr("It did not happen");
    }
    // What each face would bring is not said, so that nobody picks the best.
    if (question.topic == Topic::Die && edit.before)
        return QString::number(session.rules().write(edit.move)["die"].toInt());
    QString sentence =
        moduleOf(session).story.sentence(*answer.position, {playerNames(session.header(), *answer.position)});
    if (question.topic == Topic::Die)
        return Tr::tr("It was tapped twice. Each later die goes to the player before: %1").arg(sentence);
    if (question.topic == Topic::SameSlip)
        return wording::labelled(Tr::tr("Entry %1").arg(session.shownNumber(edit.entry)), sentence);
    return sentence;
}

} // namespace

Query queryFor(const Session& session, const Question& question, int key) {
    Query query{.key = key, .text = questionText(session, question), .answered = question.chosen >= 0};
    bool offersSums = false;
    for (const Told& answer : question.answers) {
        QJsonObject value{{"entry", answer.edit.entry}, {"before", answer.edit.before}};
        if (answer.position)
            value.insert("with", session.rules().write(answer.edit.move));
        offersSums = offersSums || (answer.edit.before && value.value("with").toObject().contains("amount"));
        const auto index = static_cast<int>(query.answers.size());
        query.answers.append({.key = index,
                              .name = answerText(session, question, answer),
                              .value = value,
                              .selected = index == question.chosen});
    }
    if (offersSums)
        query.text += u' ' + wording::Tr::tr("For another sum, pick one and correct it afterwards.");
    return query;
}

} // namespace croupier
