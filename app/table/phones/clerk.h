#pragma once

#include "app/table/phones/requests.h"
#include "app/table/phones/submission.h"

#include <QCache>

namespace croupier::phones {

// Decides the fate of what pages send, and words the answer. docs/phone-messages.md gives its fields.
class Clerk {
public:
    using Enter = std::function<Failure(const QJsonObject& entry, const QString& language)>;

    Clerk(const OpenGame& game, Database& database, const Platform& platform, Enter enter)
        : m_game(game), m_database(database), m_platform(platform), m_enter(std::move(enter)),
          m_requests(game, database) {}

    Requests& requests() { return m_requests; }

    // Tells a page which game it is at, without giving the game's id away.
    [[nodiscard]] QString tableId() const;
    // What a page's message holds.
    [[nodiscard]] Submission read(const QJsonObject& message) const;
    // It may be asked any number of times, and enters or queues it at most once.
    QJsonObject answer(const Role& role, const Submission& submission, const QString& language);
    // Whether a later answer will follow this one.
    static bool isProvisional(const QJsonObject& answer) { return answer["fate"] == "asked"; }

private:
    [[nodiscard]] QJsonObject answerForAnotherGame(const Submission& submission,
                                                   const QString& language) const;
    QJsonObject enter(const Role& role, const Submission& submission, const QString& language);
    QJsonObject request(const Role& role, const Submission& submission, const QString& language);
    [[nodiscard]] QJsonObject fateOf(const Role& role, const Submission& submission, const char* fate) const;
    [[nodiscard]] QJsonObject refusalOf(const Role& role, const Submission& submission,
                                        const Rebuff& rebuff) const;

    const OpenGame& m_game;
    Database& m_database;
    const Platform& m_platform;
    Enter m_enter;
    Requests m_requests;
    // A copy of a refused attempt may still be on its way, on a line that its page has given up.
    QCache<QString, QJsonObject> m_refusals{1000};
};

} // namespace croupier::phones
