#pragma once

#include <QList>
#include <QString>

// The embedded files that a browser can fetch. None of them holds anything of a game.
namespace croupier::phones {

struct Served {
    bool found = false;
    QByteArray type{};
    QByteArray body{};
    QList<std::pair<QByteArray, QByteArray>> headers{};
};

// A seat's page and its line are both at this path.
QString pathFor(const QString& token);
// Empty for any other path.
QString tokenIn(const QString& path);
Served pageAt(const QString& path, const QByteArray& host, bool tokenKnown);

} // namespace croupier::phones
