#pragma once

#include "app/games/open/setup/templates.h"

namespace croupier::open {

// The rows of the category sheet that is being set up. One at a time is open in a form.
class SheetEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::NewGame* newGame MEMBER m_newGame NOTIFY changed)
    // The detail of each says what it is worth.
    Q_PROPERTY(QList<croupier::Pick> rows READ rows NOTIFY changed)
    Q_PROPERTY(bool full READ full NOTIFY changed)
    // -1 for none.
    Q_PROPERTY(int opened MEMBER m_opened NOTIFY changed)
    Q_PROPERTY(croupier::Form* form READ form CONSTANT)
    // How a formula is written, while one is; and what is wrong with the sheet, if anything.
    Q_PROPERTY(QString help READ help NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    explicit SheetEditor(QObject* parent = nullptr);

    [[nodiscard]] QList<Pick> rows() const;
    [[nodiscard]] bool full() const { return m_sheet.size() == maxCategories; }
    Form* form() { return &m_form; }
    [[nodiscard]] QString help() const;
    [[nodiscard]] QString problem() const;

    Q_INVOKABLE void load();
    // One past the last adds a row.
    Q_INVOKABLE void open(int row);
    Q_INVOKABLE void removeAll();
    // These two are for the open row. The other rows' formulas follow.
    Q_INVOKABLE void remove();
    Q_INVOKABLE void move(int by);

signals:
    void changed();

private:
    void publish();

    NewGame* m_newGame = nullptr;
    QList<Category> m_sheet;
    int m_opened = -1;
    Form m_form;
};

} // namespace croupier::open
