#pragma once

#include "app/forms/form.h"
#include "db/game_store.h"

namespace croupier {

// A game being set up: who sits where, and with which options.
class NewGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    Q_PROPERTY(QString game READ game CONSTANT)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(QStringList seated MEMBER m_seated NOTIFY changed)
    Q_PROPERTY(int maxSeats READ maxSeats CONSTANT)
    Q_PROPERTY(croupier::Form* featured READ featured CONSTANT)
    Q_PROPERTY(croupier::Form* options READ options CONSTANT)
    Q_PROPERTY(croupier::Form* preferences READ preferences CONSTANT)
    // The folded options that differ from the printed rules.
    Q_PROPERTY(QString departures READ departures NOTIFY changed)
    Q_PROPERTY(QStringList notes READ notes NOTIFY changed)
    // Why the game cannot start yet; empty when it can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    NewGame(const GameModule& game, QStringList roster);

    // Takes the players of an earlier game; and its options and preferences, if it is of this kind.
    void startFrom(const StoredGame& earlier);
    [[nodiscard]] Result<StoredGame> build() const;

    [[nodiscard]] QString game() const { return m_game.rules().id(); }
    [[nodiscard]] QString gameName() const { return m_game.name(); }
    [[nodiscard]] int maxSeats() const { return m_game.rules().seats().max; }
    Form* featured() { return &m_featured; }
    Form* options() { return &m_options; }
    Form* preferences() { return &m_preferences; }
    [[nodiscard]] QString departures() const;
    [[nodiscard]] QStringList notes() const;
    [[nodiscard]] QString problem() const;

    // The roster's names that are not seated and that contain what is being typed.
    [[nodiscard]] Q_INVOKABLE QStringList suggestions(const QString& typed) const;
    // Takes one name, or a pasted list with a name a line. All are seated, or none.
    Q_INVOKABLE bool seat(const QString& text);
    Q_INVOKABLE bool rename(int index, const QString& name);
    Q_INVOKABLE void unseat(int index);
    Q_INVOKABLE void unseatAll();
    Q_INVOKABLE void move(int from, int to);
    Q_INVOKABLE void restoreDefaults();

signals:
    void changed();
    void accepted();
    void refused(const QString& message);

private:
    void setOptions(const QJsonObject& options);
    bool conclude(const Objection& objection, const QStringList& seated);

    const GameModule& m_game;
    QStringList m_roster;
    QStringList m_seated;
    Form m_featured;
    Form m_options;
    Form m_preferences;
};

} // namespace croupier
