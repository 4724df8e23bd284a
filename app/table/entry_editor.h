#pragma once

#include "app/forms/form.h"
#include "app/table/open_game.h"
#include "app/table/preview.h"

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
    Q_PROPERTY(QList<croupier::Difference> changes READ changes NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed)
    // The later entry that stands in the way of a sound correction; else 0.
    Q_PROPERTY(int obstacle MEMBER m_obstacle NOTIFY changed)
    Q_PROPERTY(int shownObstacle READ shownObstacle NOTIFY changed)
    // How many entries would have to change together for a refused correction to be allowed; else 0.
    // `changes` and `offer` are then those of the whole set.
    Q_PROPERTY(int together READ together NOTIFY changed)
    // For the table to take.
    Q_PROPERTY(croupier::Offer offer READ offer NOTIFY changed)
    Q_PROPERTY(bool mayAdjust READ mayAdjust NOTIFY changed)

public:
    explicit EntryEditor(const OpenGame& game);

    Form* form() { return &m_form; }
    [[nodiscard]] bool retracting() const { return m_retracting; }
    void setRetracting(bool retracting);
    [[nodiscard]] Offer offer() const;
    [[nodiscard]] bool mayAdjust() const {
        return m_game.game().corrections.mayAdjust(m_game.session().position());
    }
    [[nodiscard]] int shownObstacle() const { return m_game.session().shownNumber(m_obstacle); }
    [[nodiscard]] int together() const { return static_cast<int>(m_preview.together.size()); }
    [[nodiscard]] QList<Difference> changes() const { return m_preview.differences; }

    // `field`, if given, takes the keyboard at once.
    Q_INVOKABLE void correct(int number, const QString& field = {});
    // Opens a form for all the fields of the offer's entry.
    Q_INVOKABLE void compose(const croupier::Offer& offer);
    // Leaves an obstructed correction for an adjustment, filled in if the game can tell which.
    Q_INVOKABLE void adjustInstead();

signals:
    void changed();
    void opened();

private:
    void open(int number, const QJsonObject& entry);
    [[nodiscard]] QJsonObject pending() const;
    void preview();

    const OpenGame& m_game;
    Form m_form;
    QJsonObject m_original;
    int m_number = 0;
    bool m_retracting = false;
    bool m_ready = false;
    int m_obstacle = 0;
    Preview m_preview;
    QString m_title;
    QString m_sentence;
    QString m_problem;
};

} // namespace croupier
