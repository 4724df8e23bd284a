#pragma once

#include "app/gatherings/table_group.h"
#include "db/club.h"

namespace croupier {

// One of an evening's tables at a glance.
struct EveningCard {
    VIEW_TYPE(EveningCard, eveningCard);
    VIEW_FIELD(QString, gameId);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, stage);
    // As they sit, without scores, until something is entered.
    VIEW_FIELD(QList<croupier::Standing>, players);
    VIEW_FIELD(bool, unplayed);
    VIEW_FIELD(bool, finished);
    // A phone has its scorer's code open.
    VIEW_FIELD(bool, scored);
    // What calls for the organiser.
    VIEW_FIELD(QString, sign);
};

// A club's evening. It holds its latest round's tables open, and any earlier one that has no result.
class Evening : public croupier::TableGroup {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString eveningId MEMBER m_id NOTIFY given)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY played)
    Q_PROPERTY(int round READ round NOTIFY played)
    Q_PROPERTY(QList<croupier::EveningCard> cards READ cards NOTIFY changed)
    // It stands for all, since they share one network. Null if none is shared.
    Q_PROPERTY(croupier::Sharing* firstShared READ firstShared NOTIFY changed)
    // The page on which a table's result is entered.
    Q_PROPERTY(QUrl resultScreen READ resultScreen CONSTANT)
    Q_PROPERTY(bool mayShare READ mayShare CONSTANT)

public:
    using TableGroup::TableGroup;
    void componentComplete() override;

    [[nodiscard]] int round() const { return m_all.isEmpty() ? 0 : m_all.last().round; }
    [[nodiscard]] QList<EveningCard> cards() const;
    [[nodiscard]] Sharing* firstShared() const;
    static QUrl resultScreen() { return screenOf(gameWithResults(), "Past"); }
    static bool mayShare() { return Sharing::available(); }

    [[nodiscard]] Q_INVOKABLE bool has(const QString& gameId) const;
    // The finished tables of earlier rounds. The value of each is its game's id.
    [[nodiscard]] Q_INVOKABLE QList<croupier::Pick> earlierTables() const;
    [[nodiscard]] Q_INVOKABLE QList<croupier::Section> report() const;
    [[nodiscard]] Q_INVOKABLE QString fileName() const;
    Q_INVOKABLE void printTo(const croupier::UserFile& file) const;
    // All its tables go to the bin.
    Q_INVOKABLE void discard();

private:
    void holdTables() override;

    QString m_id;
    QString m_title;
    QList<club::EveningTable> m_all;
};

} // namespace croupier
