#pragma once

#include "app/interfaces/narrator.h"
#include "app/table/open_game.h"

#include <QAbstractListModel>

namespace croupier {

// The whole log, latest line first. A line is put into words only when it is shown.
class LogModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table provides it")

public:
    // A missed entry is listed at its place in the game; or, for a timeline, where it was put in.
    LogModel(const OpenGame& game, bool forATimeline) : m_game(game), m_forATimeline(forATimeline) {}

    void refresh();
    // Without them, only the entries that stand have a line, unmarked.
    [[nodiscard]] bool showsCorrections() const { return m_showsCorrections; }
    void setShowsCorrections(bool shown);
    [[nodiscard]] const QList<int>& numbers() const { return m_numbers; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int /*role*/) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "view"}}; }

private:
    const OpenGame& m_game;
    bool m_forATimeline;
    // Oldest first.
    QList<int> m_numbers;
    int m_seen = 0;
    // An insert has been seen, so lines may come and go anywhere.
    bool m_reordered = false;
    bool m_showsCorrections = true;
};

} // namespace croupier
