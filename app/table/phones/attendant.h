#pragma once

#include "app/table/phones/clerk.h"
#include "app/table/phones/frame.h"
#include "app/table/phones/line.h"

#include <QTimer>

#include <list>

namespace croupier::phones {

// Talks to the pages of a shared table. docs/phone-messages.md gives the messages.
class Attendant : public QObject {
    Q_OBJECT

public:
    static constexpr int linesPerRole = 4;
    static constexpr int linesForTheDisplay = 40;
    static constexpr int messagesPerSecond = 20;
    static constexpr int messagesAtOnce = 60;

    // `enter` commits an entry, and has `publish` called before it returns.
    Attendant(const OpenGame& game, Database& database, const Platform& platform, Clerk::Enter enter,
              SeasonSource season);

    Requests& requests() { return m_clerk.requests(); }

    // By role id. A line whose token is no longer among them is hung up.
    void setTokens(const QMap<QString, QString>& tokens);
    // Their roles, by token.
    void setRevoked(const QMap<QString, QString>& revoked) { m_revoked = revoked; }
    [[nodiscard]] QStringList tokens() const { return m_tokens.values(); }
    [[nodiscard]] QStringList revokedTokens() const { return m_revoked.keys(); }
    // For the host, if it is one that this table has revoked.
    void noteAttempt(const QString& token);
    [[nodiscard]] bool triedWithOldCode(const Role& role) const {
        return m_triedWithOldCode.contains(role.id());
    }
    [[nodiscard]] std::optional<Role> roleFor(const QString& token) const;
    // The token is one of this table's.
    void welcome(Line* line, const QString& token, const QString& language);
    // For a line whose token no table knows.
    static void turnAway(Line* line, const QString& language);
    // Their pages wait, and come back by themselves.
    void hangUpAll(const QJsonObject& farewell = {});
    [[nodiscard]] int linesOf(const Role& role) const;

    // Sends every page its view of the game as it now stands, and the answers to its requests.
    void publish();
    // The display shows this in place of the table, until it is given an empty one.
    void present(const Section& section);
    // Sends the clock, if one was paused, restarted or extended since.
    void followClocks();
    // Sends the clock in any case: a page that hears nothing for a while knows that it is offline.
    void beat();

signals:
    void tokensChanged();
    void presenceChanged();
    void requested();

private:
    struct Guest {
        Line* line = nullptr;
        Role role;
        QString token;
        QString language;
        Ask asked{};
        // Counts the page's questions, so that it can tell which one a view answers.
        int question = 0;
        // Its requests that the host has yet to answer, by id.
        QMap<QString, Submission> requests{};
        // The last that it was sent, and how many it was.
        QJsonObject view{};
        int views = 0;
    };
    struct Allowance {
        double messages = messagesAtOnce;
        qint64 at = 0;
    };

    void receive(Line* line, const QByteArray& text);
    void answer(Guest& guest, const Submission& submission);
    void tellAnswers(Guest& guest);
    void show(Guest& guest);
    bool spend(const Role& role);
    void dismiss(Line* line, const QJsonObject& farewell = {});

    const OpenGame& m_game;
    const Platform& m_platform;
    SeasonSource m_season;
    Clerk m_clerk;
    QMap<QString, QString> m_tokens;
    QMap<QString, QString> m_revoked;
    QSet<QString> m_triedWithOldCode;
    std::list<Guest> m_guests;
    QHash<QString, Allowance> m_allowances;
    // By language.
    std::map<QString, CachedMoment> m_moments;
    Clocks m_clocksShown;
    Section m_presented;
    QTimer m_beat;
};

} // namespace croupier::phones
