#include "tests/support/script.h"

#include "app/interfaces/refusals.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

namespace croupier::testing {
namespace {

[[noreturn]] void fail(const QString& message) {
    qWarning().noquote() << message;
    throw std::runtime_error(message.toStdString());
}

QString compact(const QJsonValue& value) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .mid(1)
        .chopped(1)
        .remove(u'"');
}

} // namespace

QJsonObject fields(const QString& text) {
    QJsonObject object;
    for (const QString& pair : QProcess::splitCommand(text)) {
        const QString value = pair.section(u'=', pair.contains(u'=') ? 1 : 0);
        const QJsonArray parsed =
            QJsonDocument::fromJson(QString('[' + value + ']').replace(u'\'', u'"').toUtf8()).array();
        object.insert(pair.contains(u'=') ? pair.section(u'=', 0, 0) : "player",
                      parsed.size() == 1 ? parsed[0] : value);
    }
    return object;
}

QJsonObject entry(const QString& text) {
    const qsizetype with = text.contains("amend ") ? text.indexOf(" with ") : -1;
    QJsonObject object = fields("do=" + text.left(with).trimmed());
    if (with >= 0)
        object.insert("with", entry(text.mid(with + 6)));
    return object;
}

QList<QJsonObject> entries(const QString& script) {
    QList<QJsonObject> all;
    for (const QString& text : script.split(u';'))
        if (!text.trimmed().isEmpty())
            all.append(entry(text));
    return all;
}

QStringList people(int count) {
    return QString(
               "Ana Bo Chloé Dédé Élise Farid Gaspard Hana Inès Jules Kenza Léo Maya Nino Océane Pablo Quentin Rose Sami Théo")
        .split(u' ')
        .mid(0, count);
}

QJsonArray asPlayers(const QStringList& names) {
    QJsonArray players;
    for (const QString& name : names)
        players.append(QJsonObject{{"name", name}});
    return players;
}

Session newSession(const QString& game, const QJsonArray& players, const QString& options) {
    return newSession(game, players, fields(options));
}

Session newSession(const QString& game, const QJsonArray& players, const QJsonObject& options) {
    const Result<Header> header = newHeader(*findRules(game), players, options);
    if (!header)
        fail(wording::refusal(header.error(), findModule(game), nullptr));
    return Session(*header);
}

void play(Session& session, const QString& script) {
    for (const QJsonObject& one : entries(script))
        if (const Objection objection = session.append(one))
            fail(jsonLine(one) + ": " + wording::refusal(*objection, &moduleOf(session), &session));
}

Session played(const QString& game, int players, const QString& script, const QString& options) {
    Session session = newSession(game, asPlayers(people(players)), options);
    play(session, script);
    return session;
}

QString reported(const Session& session, const QString& key) {
    QJsonValue value = replayJson(session);
    for (const QString& step : key.split(u'.'))
        value = value[step];
    return compact(value);
}

QString reportedByPlayer(const Session& session, const QString& key) {
    QJsonArray values;
    for (const QJsonValue player : replayJson(session).value("players").toArray())
        values.append(player[key]);
    return compact(values);
}

QString firstDifference(const QJsonValue& expected, const QJsonValue& actual, const QString& path) {
    QStringList differences;
    if (expected.isObject()) {
        for (const QString& key : expected.toObject().keys())
            differences.append(firstDifference(expected[key], actual[key], path + u'.' + key));
    } else if (expected.isArray() && actual.isArray() &&
               expected.toArray().size() == actual.toArray().size()) {
        for (qsizetype index = 0; index < expected.toArray().size(); ++index)
            differences.append(
                firstDifference(expected[index], actual[index], path + u'.' + QString::number(index)));
    } else if (expected != actual) {
        return path + " is " + compact(actual) + ", not " + compact(expected);
    }
    differences.removeAll(QString());
    return differences.value(0);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail("Cannot read " + path);
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        fail("Cannot write " + path);
}

} // namespace croupier::testing
