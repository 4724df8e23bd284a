#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// Turns a list of maps, all with the same keys, into a model with a role for each key. Delegates can then
// have typed required properties, and outlive a change of the list along with any touch that is on them.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList source READ source WRITE setSource NOTIFY sourceChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] QVariantList source() const { return m_rows; }
    void setSource(const QVariantList& rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void sourceChanged();

private:
    void followSlide(const QVariantList& rows);

    QVariantList m_rows;
    QStringList m_keys;
};

} // namespace croupier
