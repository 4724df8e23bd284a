#pragma once

#include "app/ground/lists/name_list.h"
#include "app/ground/quick/pick.h"
#include "app/shell/work/user_file.h"

#include <QSet>

namespace croupier {

// Its error names the file.
Result<lists::NameList, QString> readListFile(const UserFile& file, const QString& databasePath);

// A list that was pasted or picked, shown before its names are used. Nothing of it is stored.
class ListPreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A set-up provides it")
    // The detail of each says what it is read as. One that is read is selected.
    Q_PROPERTY(QList<croupier::Pick> columns READ columns NOTIFY changed)
    Q_PROPERTY(QList<croupier::Pick> readings READ readings NOTIFY changed)
    // Those of a workbook in which several hold names. The one that is shown is selected.
    Q_PROPERTY(QList<croupier::Pick> sheets READ sheets NOTIFY changed)
    // As they will be shown. One that is wanted is selected.
    Q_PROPERTY(QList<croupier::Pick> people MEMBER m_people NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool fullNames READ fullNames WRITE setFullNames NOTIFY changed)
    Q_PROPERTY(QString warning READ warning NOTIFY changed)

public:
    void show(const lists::NameList& list);
    [[nodiscard]] QStringList wanted() const;

    [[nodiscard]] QList<Pick> columns() const;
    static QList<Pick> readings();
    [[nodiscard]] QList<Pick> sheets() const;
    [[nodiscard]] int count() const { return static_cast<int>(wanted().size()); }
    [[nodiscard]] bool fullNames() const { return m_fullNames; }
    void setFullNames(bool full);
    [[nodiscard]] QString warning() const;

    Q_INVOKABLE void turnTo(int sheet);
    Q_INVOKABLE void readAs(int column, int reading);
    Q_INVOKABLE void toggle(int person);
    Q_INVOKABLE void toggleAll();

signals:
    void opened();
    void changed();

private:
    // Everybody is wanted, except the doubtful.
    void startAfresh();
    void publish();

    std::vector<lists::NameList> m_sheets;
    lists::NameList m_list;
    QList<Pick> m_people;
    QSet<int> m_unwanted;
    bool m_fullNames = false;
};

} // namespace croupier
