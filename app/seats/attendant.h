#pragma once

#include "app/seats/frame.h"
#include "app/seats/line.h"
#include "app/seats/requests.h"

#include <QTimer>

#include <list>

namespace croupier::seats {

// Talks to the pages of a shared table. docs/seats.md gives the messages and the limits.
class Attendant : public QObject {
    Q_OBJECT

public:
    using Enter = std::function<Failure(const QJsonObject& entry, const QString& language)>;
    static constexpr int linesPerRole = 4;
    static constexpr int linesForTheDisplay = 40;
    static constexpr int messagesPerSecond = 20;
    static constexpr int messagesAtOnce = 60;

    // `enter` commits an entry, and has `publish` called before it returns.
    Attendant(const OpenGame& game, const Platform& platform, Enter enter, SeasonSource season);

    Requests& requests() { return m_requests; }

    // By role id. A line whose token is no longer among them is hung up.
    void setTokens(const QMap<QString, QString>& tokens);
    [[nodiscard]] QStringList tokens() const { return m_tokens.values(); }
    [[nodiscard]] std::optional<Role> roleFor(const QString& token) const;
    // The token is one of this table's.
    void welcome(Line* line, const QString& token, const QString& language);
    // For a line whose token no table knows.
    static void turnAway(Line* line, const QString& language);
    // Their pages wait, and come back by themselves.
    void hangUpAll();
    [[nodiscard]] int linesOf(const Role& role) const;

    // Sends every page its view of the game as it now stands.
    void publish();
    // The display shows this in place of the table, until it is given an empty one.
    void present(const Section& section);
    // Sends the clock, if one was paused, restarted or extended since.
    void followClocks();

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
        QJsonObject asked{};
        // Counts the page's questions, so that it can tell which one a view answers.
        int question = 0;
    };
    struct Allowance {
        double messages = messagesAtOnce;
        qint64 at = 0;
    };

    void receive(Line* line, const QByteArray& text);
    // Returns the answer.
    QJsonObject enterFor(const Guest& guest, Submission submission);
    Failure request(const Guest& guest, const Submission& submission);
    void show(const Guest& guest);
    void beat();
    bool spend(const Role& role);
    void dismiss(Line* line, const QJsonObject& farewell = {});

    const OpenGame& m_game;
    const Platform& m_platform;
    Enter m_enter;
    SeasonSource m_season;
    Requests m_requests;
    QMap<QString, QString> m_tokens;
    std::list<Guest> m_guests;
    QHash<QString, Allowance> m_allowances;
    // By language.
    std::map<QString, CachedMoment> m_moments;
    Clocks m_clocksShown;
    Section m_presented;
    QTimer m_beat;
};

} // namespace croupier::seats
