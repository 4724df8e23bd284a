#pragma once

#include <QObject>

namespace croupier::phones {

// An open connection to one page. It deletes itself once it is lost or hung up.
class Line : public QObject {
    Q_OBJECT

public:
    static constexpr int mostMessageBytes = 8 * 1024;

    using QObject::QObject;
    virtual void send(const QByteArray& message) = 0;
    // After what was sent has gone out.
    virtual void hangUp() = 0;

signals:
    void received(const QByteArray& message);
    void lost();
};

} // namespace croupier::phones
