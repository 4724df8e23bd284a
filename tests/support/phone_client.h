#pragma once

#include "core/session/record.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTest>
#include <QWebSocket>

namespace croupier::testing {

// As page/patch.js does it.
inline QJsonValue patched(const QJsonValue& before, const QJsonValue& patch) {
    if (patch.isArray())
        return patch[0];
    QJsonObject fields = before.toObject();
    QJsonArray items;
    for (int index = 0; before.isArray() && index < patch["length"][0].toInteger(before.toArray().size());
         ++index)
        if (const QJsonValue inner = patch[QString::number(index)]; inner.isDouble())
            items.append(before[inner.toInt()]);
        else
            items.append(patched(before[index], inner));
    for (const QString& key : before.isObject() ? patch.toObject().keys() : QStringList())
        fields.insert(key, patched(before[key], patch[key]));
    return before.isArray() ? items : before.isObject() ? fields : before;
}

// A page's line without the page. Only in a build that can share a table.
class PhoneClient {
public:
    explicit PhoneClient(QUrl link, const QString& language = "en", const QString& origin = {})
        : socket(origin.isEmpty() ? "http://" + link.authority() : origin) {
        QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
            const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
            for (auto field = message.begin(); field != message.end(); ++field)
                heard.insert(field.key(), *field);
            if (message.contains("patch"))
                heard.insert("view", patched(heard.value("view"), message["patch"]));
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
