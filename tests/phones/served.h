#pragma once

#include "tests/games/cities/games.h"
#include "tests/support/phone_client.h"
#include "tests/support/test_app.h"

#include <QTcpSocket>

namespace croupier::testing {

inline void share(TestApp& app, const Session& session = classOf(4, "minutes=45")) {
    app.open(session);
    app.tapAll({"menu", "menu-share"});
}
inline QUrl linkOf(const Sharing& sharing, const QString& role) {
    for (const RoleLink& link : sharing.links())
        if (link.role == role)
            return link.url;
    return {};
}
inline QUrl linkOf(TestApp& app, const QString& role) {
    return linkOf(*app.sharing(), role);
}
inline std::unique_ptr<QTcpSocket> connectionTo(const QUrl& link) {
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(link.host(), link.port());
    return socket;
}

} // namespace croupier::testing
