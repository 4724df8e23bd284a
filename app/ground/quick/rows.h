#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// Turns a list of views into a model, whose delegates declare `required property someView view`. They outlive
// a change of the list, along with any touch that is on them.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant source READ source WRITE setSource NOTIFY sourceChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] QVariant source() const { return m_rows; }
    void setSource(const QVariant& list);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int /*role*/) const override {
        return m_rows.value(index.row());
    }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "view"}}; }

signals:
    void sourceChanged();

private:
    void followSlide(const QVariantList& rows);

    QVariantList m_rows;
};

} // namespace croupier
