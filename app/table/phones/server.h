#pragma once

#include "app/table/phones/switchboard.h"

// The network's side of a shared table: server.cpp listens, web/broker_server.cpp goes to a broker, and
// no_server.cpp is for a build that can do neither.
namespace croupier::phones {

bool canServe();

struct Serving {
    // Serves the pages and their lines until it is destroyed. Null if the address or the port cannot be had.
    std::unique_ptr<QObject> server{};
    int port = 0;
    bool portTaken = false;
};
// Port 0 is any that is free.
Serving serve(const QString& address, int port, Switchboard& tables);

// Those by which a server on that address may be reached, likeliest first.
QStringList addressesFor(const QString& address);
QString linkFor(const QString& address, int port, const QString& token);

inline bool isThisDevice(const QString& host) {
    return host == "localhost" || host == "::1" || host.startsWith("127.");
}

} // namespace croupier::phones
