#include "app/seats/pages.h"

#include <QFile>
#include <QRegularExpression>

namespace croupier::seats {
namespace {

constexpr QLatin1String seatPrefix("/seat/");

Served embedded(const QString& resource, const QByteArray& type) {
    QFile file(resource);
    return file.open(QIODevice::ReadOnly) ? Served{true, type, file.readAll()} : Served{false, "text/plain"};
}

} // namespace

QString pathFor(const QString& token) {
    return seatPrefix + token;
}

QString tokenIn(const QString& path) {
    return path.startsWith(seatPrefix) ? path.mid(seatPrefix.size()) : QString();
}

Served pageAt(const QString& path, const QByteArray& host, bool tokenKnown) {
    static const QRegularExpression script(R"(^/page/[a-z_]+\.(js|css)$)");
    static const QRegularExpression drawn(R"(^/assets/[a-z]+/[a-z0-9]+\.svg$)");
    Served served{false, "text/plain"};
    if (script.match(path).hasMatch()) {
        served = embedded(":/data/seats" + path, path.endsWith("js") ? "text/javascript" : "text/css");
    } else if (drawn.match(path).hasMatch()) {
        served = embedded(u':' + path, "image/svg+xml");
    } else if (path == "/" || path.startsWith(seatPrefix)) {
        // Without a seat, the page only says so.
        served = embedded(":/data/seats/page/index.html", "text/html; charset=utf-8");
        served.found = tokenKnown;
    }
    // Older Safaris do not count a WebSocket as 'self'.
    served.headers = {
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
         "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self' ws://" +
             host},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cache-Control", path.endsWith(".svg") ? "max-age=86400" : "no-store"},
        {"Connection", "close"}};
    return served;
}

} // namespace croupier::seats
