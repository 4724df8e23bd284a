#pragma once

#include "app/seats/switchboard.h"

// The network's side of a shared table. A build without the option CROUPIER_SEATS has none.
namespace croupier::seats {

bool canServe();

struct Serving {
    // Serves the pages and their lines until it is destroyed. Null if the address or the port cannot be had.
    std::unique_ptr<QObject> server{};
    int port = 0;
    bool portTaken = false;
};
// Port 0 is any that is free.
Serving serve(const QString& address, int port, const Switchboard& tables);

// Those by which a server on that address may be reached, likeliest first.
QStringList addressesFor(const QString& address);
bool isLoopback(const QString& address);

} // namespace croupier::seats
