#include "app/table/phones/clerk.h"

#include "app/ground/parts/texts.h"
#include "app/ground/wording/language.h"
#include "app/interfaces/refusals.h"
#include "app/table/phones/admission.h"
#include "app/table/phones/naming.h"

#include <QCryptographicHash>

namespace croupier::phones {

Submission Clerk::read(const QJsonObject& message) const {
    const auto count = [&](const char* key) {
        return message.contains(key) ? std::optional(message[key].toInt()) : std::nullopt;
    };
    const qint64 played = m_game.clocks().played(m_platform.now());
    return {.id = message["id"].toString(),
            .seen = message["seen"].toInt(-1),
            .entry = message["entry"].toObject(),
            .begun = std::max<qint64>(0, std::min(message["begun"].toInteger(played), played)),
            .attempt = message["attempt"].toInt(),
            .agreed = count("agreed"),
            .compared = count("compared"),
            .forAnotherGame = message.contains("table") && message["table"] != tableId()};
}

QString Clerk::tableId() const {
    return QCryptographicHash::hash(m_game.session().header().id.toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

QJsonObject Clerk::answerForAnotherGame(const Submission& submission, const QString& language) const {
    const InLanguage speaking(language);
    QString reason = Tr::tr("It was made for the game before this one.");
    try {
        if (shares::hasEntry(m_database, submission.id))
            return {{"answers", submission.id}};
    } catch (const StorageError& error) {
        reason = wording::storageError(error);
    }
    return {{"answers", submission.id}, {"fate", "refused"}, {"refused", reason}};
}

QJsonObject Clerk::answer(const Role& role, const Submission& submission, const QString& language) {
    if (submission.forAnotherGame)
        return answerForAnotherGame(submission, language);
    if (alreadyEntered(role, m_game.session(), submission.id))
        return {{"answers", submission.id}};
    const QString attempt = role.id() + u' ' + submission.attemptId();
    if (const QJsonObject* refusal = m_refusals.object(attempt))
        return *refusal;
    QJsonObject answer =
        submission.isRequest() ? request(role, submission, language) : enter(role, submission, language);
    if (answer.contains("refused"))
        m_refusals.insert(attempt, new QJsonObject(answer));
    return answer;
}

QJsonObject Clerk::enter(const Role& role, const Submission& submission, const QString& language) {
    const Result<QJsonObject, Rebuff> admitted = [&] {
        const InLanguage speaking(language);
        return admit(role, m_game.session(), submission);
    }();
    // The host's own screens are redrawn meanwhile, in its own language.
    const Failure failure = admitted ? m_enter(*admitted, language) : Failure();
    // Another window of the host may have stored it.
    if ((admitted && !failure) || alreadyEntered(role, m_game.session(), submission.id))
        return {{"answers", submission.id}};
    const InLanguage speaking(language);
    return refusalOf(role, submission, admitted ? Rebuff{failure.value_or(QString())} : admitted.error());
}

QJsonObject Clerk::request(const Role& role, const Submission& submission, const QString& language) {
    const InLanguage speaking(language);
    const auto refuse = [&](const Rebuff& rebuff) { return refusalOf(role, submission, rebuff); };
    try {
        if (const std::optional<shares::Answer> answer = m_requests.answerTo(role, submission.attemptId())) {
            if (*answer == shares::Answer::TurnedDown)
                return refuse({Tr::tr("The host has turned down your correction.")});
            if (*answer == shares::Answer::Overtaken)
                return refuse({Tr::tr("That entry has been changed in another way since you asked.")});
            return fateOf(role, submission, *answer == shares::Answer::Accepted ? "accepted" : "asked");
        }
        const Result<Action, Rebuff> correction = admitRequest(role, m_game.session(), submission);
        if (!correction)
            return refuse(correction.error());
        if (!m_platform.attended())
            return refuse({Tr::tr("Nobody is at the host to answer.")});
        if (!m_requests.add(role, submission.attemptId(), *correction))
            return refuse({Tr::tr("The host has yet to answer your other requests.")});
        return fateOf(role, submission, "asked");
    } catch (const StorageError& error) {
        return refuse({wording::notSaved(error)});
    }
}

QJsonObject Clerk::fateOf(const Role& role, const Submission& submission, const char* fate) const {
    return {{"answers", submission.id},
            {"fate", fate},
            {"named", nameOfEntry(role, m_game.session(), submission.entry, submission.shown())}};
}

QJsonObject Clerk::refusalOf(const Role& role, const Submission& submission, const Rebuff& rebuff) const {
    QJsonObject answer = fateOf(role, submission, rebuff.echo ? "echo" : "refused");
    answer.insert("refused", rebuff.reason);
    if (rebuff.retry)
        answer.insert("retry", *rebuff.retry);
    if (rebuff.opens.sheet)
        answer.insert("opens", rebuff.opens.json());
    return answer;
}

} // namespace croupier::phones
