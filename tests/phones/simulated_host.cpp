// The host of tests/browser/simulation: a real shared table on a real file, whose lines and time are the
// test's. It reads one command a line, and answers each with what the table then holds and has said.
#include "tests/support/main.h"
#include "tests/support/temporary_store.h"

#include "app/table/phones/sharing.h"

#include <QJsonDocument>

#include <iostream>

using namespace croupier;
using namespace croupier::testing;

namespace {

class TestLine final : public phones::Line {
public:
    TestLine(int number, QJsonArray& said, QObject* parent) : Line(parent), m_number(number), m_said(said) {}

    void send(const QByteArray& message) override {
        m_said.append(QJsonArray{m_number, QString::fromUtf8(message)});
    }
    void hangUp() override { m_said.append(QJsonArray{m_number}); }

private:
    int m_number;
    QJsonArray& m_said;
};

// All that a restart forgets.
struct Running {
    Running(const QString& path, const QString& id, const Platform& platform)
        : database(path), store(database, findRules), switchboard(platform),
          table(*store.load(id), Table::Use::Play, store, platform),
          sharing(table, switchboard, database, platform) {
        if (const Failure failure = sharing.listen(0))
            qFatal("%s", qPrintable(*failure));
        table.clocks()->resume();
    }

    [[nodiscard]] QString tokenOf(const QString& role) const {
        const QList<RoleLink> links = sharing.links();
        return QUrl(std::ranges::find(links, role, &RoleLink::role)->url).fileName();
    }

    Database database;
    GameStore store;
    phones::Switchboard switchboard;
    Table table;
    Sharing sharing;
    QHash<int, TestLine*> lines;
};

class Host {
public:
    QJsonObject obey(const QJsonObject& command) {
        if (command.contains("record"))
            m_id = m_file.import(*readRecord(command["record"].toString().toUtf8(), findRules));
        if (command.contains("record") || command.contains("restart")) {
            m_running.reset();
            m_running = std::make_unique<Running>(m_file.path, m_id, m_platform);
        }
        const int before = m_running->table.session().size();
        carry(command);
        act(command);
        return {{"said", std::exchange(m_said, {})},
                {"log", m_running->table.session().size() == before && command.contains("line") ? QJsonValue()
                                                                                                : log()},
                {"finished", m_running->table.finished()},
                {"requested", m_running->sharing.requested()}};
    }

private:
    void carry(const QJsonObject& command) {
        Running& host = *m_running;
        const int number = command["line"].toInt();
        if (command.contains("role")) {
            host.lines[number] = new TestLine(number, m_said, &host.table);
            host.switchboard.welcome(host.lines[number], host.tokenOf(command["role"].toString()), {"en"});
        } else if (command.contains("text")) {
            emit host.lines[number]->received(command["text"].toString().toUtf8());
        } else if (command.contains("lost")) {
            emit host.lines[number]->lost();
        } else if (command.contains("pass")) {
            m_platform.pass(command["pass"].toInt());
            host.switchboard.attendantFor(host.tokenOf("display"))->beat();
        }
    }

    void act(const QJsonObject& command) {
        Running& host = *m_running;
        for (const QJsonValue entry : command["firstAllowed"].toArray()) {
            if (!Session(host.table.session()).append(entry.toObject())) {
                host.table.submit(entry.toObject());
                break;
            }
        }
        if (command.contains("writable"))
            host.database.run(QString("PRAGMA query_only = %1").arg(command["writable"].toBool() ? 0 : 1));
        if (command.contains("accept")) {
            if (const Offer offer = host.sharing.request().offer; offer.live && command["accept"].toBool())
                host.table.take(offer);
            else
                host.sharing.refuseRequest();
        }
    }

    // As another connection reads it from the file.
    [[nodiscard]] QJsonValue log() const {
        const Session session = m_file.games.load(m_id)->session;
        QJsonArray lines;
        for (int number = 1; number <= session.size(); ++number)
            lines.append(QJsonObject{{"entry", session.entryJson(number)},
                                     {"undone", session.at(number).undone},
                                     {"move", session.stands(number)
                                                  ? session.rules().write(session.currentMove(number))
                                                  : QJsonValue()}});
        return lines;
    }

    Store m_file;
    FakePlatform m_platform;
    QString m_id;
    QJsonArray m_said;
    std::unique_ptr<Running> m_running;
};

} // namespace

int main(int argc, char** argv) {
    preferOffscreen();
    const QGuiApplication application(argc, argv);
    useLanguage("en");
    Host host;
    for (std::string line; std::getline(std::cin, line);) {
        const QJsonObject command = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
        std::cout << jsonLine(host.obey(command)).toStdString() << '\n' << std::flush;
    }
    return 0;
}
