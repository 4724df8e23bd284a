#pragma once

#include "app/games/cities/wording.h"
#include "app/shell/transfers/jobs.h"
#include "app/table/table.h"

namespace croupier::cities {

// A figure of a closing sheet. Its key orders it among the others.
struct ClosingFigure {
    VIEW_TYPE(ClosingFigure, closingFigure);
    VIEW_FIELD(int, key);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, label);
    VIEW_FIELD(QString, question);
    // Empty while it is not known.
    VIEW_FIELD(QString, digits);
};

struct ClosingLine {
    VIEW_TYPE(ClosingLine, closingLine);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(bool, blue);
    VIEW_FIELD(QString, city);
    VIEW_FIELD(QList<croupier::cities::ClosingFigure>, figures);
};

struct ClosingTown {
    VIEW_TYPE(ClosingTown, closingTown);
    VIEW_FIELD(QString, letter);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(croupier::cities::ClosingFigure, funds);
    // Those that it bought are selected. The value of each is its id.
    VIEW_FIELD(QList<croupier::Pick>, cards);
};

// A closing sheet as it is typed in. It is kept among its table's drafts until it is entered.
class ClosingForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Table* table READ table WRITE attach NOTIFY changed)
    Q_PROPERTY(QList<croupier::cities::ClosingLine> lines READ lines NOTIFY changed)
    Q_PROPERTY(QList<croupier::cities::ClosingTown> towns READ towns NOTIFY changed)
    // Nothing is typed, so the figures of the sheet before will stand.
    Q_PROPERTY(bool repeatsTheLast READ repeatsTheLast NOTIFY changed)
    Q_PROPERTY(int mostEms READ mostEms CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] Table* table() const { return m_table; }
    void attach(Table* table);
    [[nodiscard]] QList<ClosingLine> lines() const;
    [[nodiscard]] QList<ClosingTown> towns() const;
    [[nodiscard]] bool repeatsTheLast() const;
    static int mostEms() { return someEms.max; }

    // Its name is empty past the last one.
    [[nodiscard]] Q_INVOKABLE croupier::cities::ClosingFigure figure(int key) const;
    // Debts are rare, so it passes over them.
    [[nodiscard]] Q_INVOKABLE int after(int key) const;
    Q_INVOKABLE void fill(int key, const QString& digits);
    Q_INVOKABLE void changeCity(int line);
    Q_INVOKABLE void toggleCard(int town, const QString& id);
    // The table's `refused` says why not.
    Q_INVOKABLE bool enter(bool last);
    Q_INVOKABLE void printTo(const croupier::UserFile& file, croupier::Jobs* jobs) const;

signals:
    void changed();

private:
    void keep();

    QPointer<Table> m_table;
    ClosingSheet m_sheet;
};

} // namespace croupier::cities
