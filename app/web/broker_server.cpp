// A shared table's lines, through an MQTT broker. broker/exchange.js holds them.
#include "app/table/phones/server.h"
#include "app/web/page.h"

#include <QPointer>
#include <QUrl>

namespace croupier::phones {
namespace {

using namespace web;

class BrokerLine final : public Line {
public:
    BrokerLine(val call, QObject* parent) : Line(parent), m_call(std::move(call)) {
        m_call.set("onText", callback([line = QPointer(this)](const val& text) {
                       if (line)
                           line->hear(textOf(text).toUtf8());
                   }));
        m_call.set("onEnd", callback([line = QPointer(this)](const val& /*nothing*/) {
                       if (line)
                           emit line->lost();
                   }));
    }

    void send(const QByteArray& message) override { m_call.call<void>("send", message.toStdString()); }
    void hangUp() override {
        m_call.call<void>("hangUp");
        deleteLater();
    }

private:
    void hear(const QByteArray& message) {
        if (message.size() > mostMessageBytes)
            emit lost();
        else
            emit received(message);
    }

    val m_call;
};

class BrokerServer final : public QObject {
public:
    BrokerServer(const QString& address, Switchboard& tables) {
        const auto welcome = [server = QPointer(this), &tables](const val& call) {
            if (server)
                tables.welcome(new BrokerLine(call, server), textOf(call["token"]),
                               textOf(call["languages"]).split(u','));
        };
        const auto troubled = [server = QPointer(this), &tables](const val& trouble) {
            if (server)
                tables.setTrouble(textOf(trouble));
        };
        m_exchange = page("broker").call<val>("open", toJs(address), callback(welcome), callback(troubled));
        const auto follow = [this, &tables] {
            m_exchange.call<void>("follow", toJs(tables.tokens().join(u' ')),
                                  toJs(tables.revokedTokens().join(u' ')));
        };
        connect(&tables, &Switchboard::tokensChanged, this, follow);
        follow();
    }
    Q_DISABLE_COPY_MOVE(BrokerServer)
    ~BrokerServer() override { m_exchange.call<void>("close"); }

private:
    val m_exchange;
};

} // namespace

bool canServe() {
    return true;
}

Serving serve(const QString& address, int /*port*/, Switchboard& tables) {
    return {std::make_unique<BrokerServer>(address, tables)};
}

QStringList addressesFor(const QString& address) {
    return {address};
}

// A browser sends nobody what follows the "#".
QString linkFor(const QString& address, int /*port*/, const QString& token) {
    const QUrl site(textOf(val::global("location")["href"]));
    return site.resolved(QUrl("seat/")).toString(QUrl::FullyEncoded) + u'#' + token + u'@' +
           QUrl(address).toString(QUrl::FullyEncoded);
}

} // namespace croupier::phones
