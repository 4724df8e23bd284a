#pragma once

#include "app/shell/work/user_file.h"
#include "app/table/phones/sharing.h"

namespace croupier {

class Gathering;

// Shares all of a gathering's tables, and prints the sheet of their codes.
class Codes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A gathering provides it")
    Q_PROPERTY(bool available READ available CONSTANT)
    // Those that are shared. The detail of each says how many of its seats are taken.
    Q_PROPERTY(QList<croupier::Pick> tables READ tables NOTIFY changed)
    // It stands for all, since they share one network. Null if none is shared.
    Q_PROPERTY(croupier::Sharing* first READ first NOTIFY changed)

public:
    explicit Codes(Gathering& gathering) : m_gathering(gathering) {}

    static bool available() { return Sharing::available(); }
    [[nodiscard]] QList<Pick> tables() const;
    [[nodiscard]] Sharing* first() const;

    [[nodiscard]] Q_INVOKABLE croupier::Sharing* sharingAt(int index) const;
    Q_INVOKABLE bool share();
    Q_INVOKABLE void stop() const;
    Q_INVOKABLE void printTo(const croupier::UserFile& file) const;

signals:
    void changed();

private:
    Gathering& m_gathering;
};

} // namespace croupier
