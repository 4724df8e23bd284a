#pragma once

#include "app/table/draft.h"
#include "app/table/form.h"
#include "app/table/open_game.h"
#include "app/table/preview.h"

namespace croupier {

// Corrects, takes back, puts in or composes one entry of any game, and shows first what that would change.
class EntryEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table provides it")
    Q_PROPERTY(croupier::Form* form READ form CONSTANT)
    // 0 for a new entry.
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed)
    Q_PROPERTY(bool retracting READ retracting WRITE setRetracting NOTIFY changed)
    // The form is for an entry that was missed just before that one.
    Q_PROPERTY(bool inserting MEMBER m_inserting NOTIFY changed)
    // While the kind of the entry is being picked: those that it could be.
    Q_PROPERTY(QList<croupier::Pick> kinds MEMBER m_kinds NOTIFY changed)
    // What is typed as the name of somebody who joins now. Empty for any other entry.
    Q_PROPERTY(QString newcomer READ newcomer NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString sentence MEMBER m_sentence NOTIFY changed)
    Q_PROPERTY(QList<croupier::Difference> changes READ changes NOTIFY changed)
    // Where several entries change, `changes` has only those, and this has what comes of them.
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    // Latest first, so that one which waits for its answer leads.
    Q_PROPERTY(QList<croupier::Query> questions READ questions NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed)
    // The later entry that stands in the way of a sound correction; else 0.
    Q_PROPERTY(int obstacle MEMBER m_obstacle NOTIFY changed)
    Q_PROPERTY(int shownObstacle READ shownObstacle NOTIFY changed)
    // How many entries change, if others have to with this one; else 0.
    Q_PROPERTY(int together READ together NOTIFY changed)
    // Why an adjustment is no way round the obstacle; empty if it is one.
    Q_PROPERTY(QString whyNotAdjust READ whyNotAdjust NOTIFY changed)

public:
    EntryEditor(const OpenGame& game, Drafts& drafts);

    Form* form() { return &m_form; }
    [[nodiscard]] bool retracting() const { return m_retracting; }
    void setRetracting(bool retracting);
    [[nodiscard]] QString newcomer() const {
        return m_number == 0 && m_form.value()["do"] == "join" ? m_form.value()["name"].toString()
                                                               : QString();
    }
    [[nodiscard]] QString whyNotAdjust() const;
    [[nodiscard]] QString note() const { return m_preview.note; }
    [[nodiscard]] QList<Query> questions() const {
        return {m_preview.questions.rbegin(), m_preview.questions.rend()};
    }
    [[nodiscard]] int shownObstacle() const { return m_game.session().shownNumber(m_obstacle); }
    [[nodiscard]] int together() const { return static_cast<int>(m_preview.together.size()); }
    [[nodiscard]] QList<Difference> changes() const {
        return m_preview.differences.mid(0, together() > 0 ? together() : -1);
    }
    [[nodiscard]] QString outcome() const;

    // What to enter. Empty if the game has moved on and that is no longer what was shown, which is then
    // renewed.
    QList<QJsonObject> confirmed();

    // Opens an amend that was refused, if it can be made together with other changes.
    bool takeOver(int number, const QJsonObject& with);
    // `field`, if given, takes the keyboard at once.
    Q_INVOKABLE void correct(int number, const QString& field = {});
    // These two offer the kinds of entry: for one that was missed before the open one, or to replace it.
    Q_INVOKABLE void insertBefore();
    Q_INVOKABLE void offerKinds();
    Q_INVOKABLE void pickKind(const croupier::Pick& kind);
    Q_INVOKABLE void answer(int question, int answer);
    // Opens a form for all the fields of the offer's entry.
    Q_INVOKABLE void compose(const croupier::Offer& offer);
    // Leaves an obstructed correction for an adjustment, filled in if the game can tell which.
    Q_INVOKABLE void adjustInstead();
    // For when a name changes under the open sheet.
    Q_INVOKABLE void reword();

signals:
    void changed();
    void opened();

private:
    void open(int number, const QJsonObject& entry);
    void fillForm(QJsonObject draft);
    [[nodiscard]] QJsonObject pending() const;
    [[nodiscard]] std::optional<QJsonObject> adjustment() const;
    void preview();
    [[nodiscard]] QString subject() const;
    void keepWhatIsTyped();

    const OpenGame& m_game;
    Drafts& m_drafts;
    Form m_form;
    QJsonObject m_original;
    int m_number = 0;
    bool m_retracting = false;
    bool m_inserting = false;
    QList<Pick> m_kinds;
    QList<int> m_answers;
    bool m_ready = false;
    int m_obstacle = 0;
    Preview m_preview;
    QString m_title;
    QString m_sentence;
    QString m_problem;
};

} // namespace croupier
