#pragma once

#include "app/forms/form.h"
#include "app/table/open_game.h"

namespace croupier {

// Corrects, takes back or composes one entry of any game, and shows first what that would change.
class EntryEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table provides it")
    Q_PROPERTY(croupier::Form* form READ form CONSTANT)
    // 0 for a new entry.
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed)
    Q_PROPERTY(bool retracting READ retracting WRITE setRetracting NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString sentence MEMBER m_sentence NOTIFY changed)
    // Rows of label, before and after.
    Q_PROPERTY(QVariantList changes MEMBER m_changes NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed)
    // The later entry that stands in the way of a sound correction; else 0.
    Q_PROPERTY(int obstacle MEMBER m_obstacle NOTIFY changed)
    Q_PROPERTY(int shownObstacle READ shownObstacle NOTIFY changed)
    // How many entries would have to change together for a refused correction to be allowed; else 0.
    // `changes` and `entry` are then those of the whole set.
    Q_PROPERTY(int together READ together NOTIFY changed)
    // To be submitted to the table.
    Q_PROPERTY(QVariantMap entry READ entry NOTIFY changed)

public:
    explicit EntryEditor(const OpenGame& game);

    Form* form() { return &m_form; }
    [[nodiscard]] bool retracting() const { return m_retracting; }
    void setRetracting(bool retracting);
    [[nodiscard]] QVariantMap entry() const;
    [[nodiscard]] int shownObstacle() const { return m_game.session().shownNumber(m_obstacle); }
    [[nodiscard]] int together() const { return static_cast<int>(m_together.changes.size()); }

    // `field`, if given, takes the keyboard at once.
    Q_INVOKABLE void correct(int number, const QString& field = {});
    // `draft` holds "do", and any fields that are already known.
    Q_INVOKABLE void compose(const QVariantMap& draft);
    // Leaves an obstructed correction for an adjustment, filled in if the game can tell which.
    Q_INVOKABLE void adjustInstead();

signals:
    void changed();
    void opened();

private:
    void open(int number, const QJsonObject& entry);
    [[nodiscard]] QJsonObject pending() const;
    void preview();
    void listChanges(const Session& trial);

    const OpenGame& m_game;
    Form m_form;
    QJsonObject m_original;
    int m_number = 0;
    bool m_retracting = false;
    bool m_ready = false;
    int m_obstacle = 0;
    Action m_together{Action::Kind::Correct};
    QString m_title;
    QString m_sentence;
    QString m_problem;
    QVariantList m_changes;
};

} // namespace croupier
