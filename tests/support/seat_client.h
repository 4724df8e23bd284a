#pragma once

#include "core/session/record.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTest>
#include <QWebSocket>

namespace croupier::testing {

// A page's line without the page. Only in a build that can share a table.
class SeatClient {
public:
    explicit SeatClient(QUrl link, const QString& language = "en", const QString& origin = {})
        : socket(origin.isEmpty() ? "http://" + link.authority() : origin) {
        QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
            const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
            for (auto field = message.begin(); field != message.end(); ++field)
                heard.insert(field.key(), *field);
        });
        link.setScheme("ws");
        link.setQuery("lang=" + language);
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(link);
    }

    [[nodiscard]] bool gone() const { return socket.state() == QAbstractSocket::UnconnectedState; }
    [[nodiscard]] bool seated() const {
        return QTest::qWaitFor([this] { return heard.contains("view") || gone(); }, patience) && !gone();
    }
    [[nodiscard]] bool goes() const {
        return QTest::qWaitFor([this] { return gone(); }, patience);
    }
    [[nodiscard]] QString view() const { return jsonLine(heard["view"].toObject()); }
    void send(const QJsonObject& message) { socket.sendTextMessage(jsonLine(message)); }

    // The refusal; empty if it was entered.
    QString enter(const QJsonObject& entry) {
        const QString id = QUuid::createUuid().toString();
        heard.remove("refused");
        send({{"id", id}, {"seen", heard.value("seen")}, {"entry", entry}});
        const bool answered = QTest::qWaitFor([&] { return heard.value("answers") == id; }, patience);
        return answered ? heard.value("refused").toString() : "no answer";
    }

    static constexpr int patience = 20'000;
    // The latest value of each field of the host's messages.
    QJsonObject heard;
    QWebSocket socket;
};

} // namespace croupier::testing
