#include "app/table/phones/pages.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace croupier::phones {
namespace {

constexpr QLatin1String seatPrefix("/seat/");

Served embedded(const QString& resource, const QByteArray& type) {
    QFile file(resource);
    return file.open(QIODevice::ReadOnly) ? Served{true, type, file.readAll()} : Served{false, "text/plain"};
}

// Named after what it holds, so that a browser can keep it for good.
const QString& scriptFolder() {
    static const QString folder = [] {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const QFileInfo& file : QDir(":/data/phones/page").entryInfoList())
            hash.addData(embedded(file.filePath(), {}).body);
        return "/page/" + QString(hash.result().toHex().left(12));
    }();
    return folder;
}

// Of the one script that is in the page itself.
QByteArray scriptDigest(const QByteArray& page) {
    const QByteArray script = QString(page).section("<script>", 1).section("</script>", 0, 0).toUtf8();
    return QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64();
}

} // namespace

QString pathFor(const QString& token) {
    return seatPrefix + token;
}

QString tokenIn(const QString& path) {
    return path.startsWith(seatPrefix) ? path.mid(seatPrefix.size()) : QString();
}

Served pageAt(const QString& path, const QByteArray& host, bool tokenKnown) {
    static const QRegularExpression script(R"(^/page(/[0-9a-f]{12})?/[a-z_]+\.(js|css)$)");
    static const QRegularExpression drawn(R"(^/assets/[a-z]+/[a-z0-9]+\.svg$)");
    Served served{false, "text/plain"};
    if (script.match(path).hasMatch()) {
        served = embedded(":/data/phones/page/" + path.section(u'/', -1),
                          path.endsWith("js") ? "text/javascript" : "text/css");
    } else if (drawn.match(path).hasMatch()) {
        served = embedded(u':' + path, "image/svg+xml");
    } else if (path == "/assets/licences.txt") {
        served = embedded(":/notice/licences.txt", "text/plain; charset=utf-8");
    } else if (path == "/" || path.startsWith(seatPrefix)) {
        // Without a seat, the page only says so.
        served = embedded(":/data/phones/page/index.html", "text/html; charset=utf-8");
        served.body.replace("@page@", scriptFolder().toUtf8());
        served.found = tokenKnown;
    }
    const bool lasts = served.found && (path.startsWith(scriptFolder()) || path.endsWith(".svg"));
    // Older Safaris do not count a WebSocket as 'self'.
    served.headers = {
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self' 'sha256-" + scriptDigest(served.body) +
             "'; style-src 'self'; img-src 'self' data:; "
             "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self' ws://" +
             host},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cache-Control", lasts ? "max-age=86400" : "no-store"},
        {"Connection", "close"}};
    return served;
}

} // namespace croupier::phones
