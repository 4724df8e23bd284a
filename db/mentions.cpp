#include "db/mentions.h"

#include "core/values/word_set.h"
#include "db/drafts.h"
#include "db/roster.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace croupier::mentions {
namespace {

QJsonObject objectIn(const QVariant& column) {
    return QJsonDocument::fromJson(column.toByteArray()).object();
}

QRegularExpression wholeWords(QStringList names) {
    std::ranges::stable_sort(names, std::greater(), &QString::size);
    for (QString& name : names)
        name = QRegularExpression::escape(name);
    return QRegularExpression(R"((?<![\p{L}\d-])()" + names.join(u'|') + R"()(?![\p{L}\d]|-\p{L}))",
                              QRegularExpression::CaseInsensitiveOption);
}

class Rewriter {
public:
    Rewriter(const QStringList& names, QStringList others, QString with)
        : m_others(std::move(others)), m_with(std::move(with)) {
        m_others = m_others.filter(wholeWords(names));
        m_pattern = wholeWords(m_others + names);
    }

    // A game's options, its ids and the words that were played name nobody.
    [[nodiscard]] QJsonValue in(const QJsonValue& value, bool isText = false) const {
        static const QStringList texts{"name", "joined_as", "title", "note",    "preferences",
                                       "memo", "reason",    "rule",  "reminder"};
        if (value.isString())
            return isText ? rewritten(value.toString()) : value;
        if (value.isArray()) {
            QJsonArray items;
            for (const QJsonValue item : value.toArray())
                items.append(in(item, isText));
            return items;
        }
        QJsonObject object = value.toObject();
        for (const QString& key : object.keys())
            if (key != "options" && key != "class")
                object.insert(key, in(object.value(key), isText || texts.contains(key)));
        return value.isObject() ? object : value;
    }

private:
    [[nodiscard]] QString rewritten(const QString& text) const {
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : m_pattern.globalMatch(text)) {
            if (m_others.contains(match.captured(), Qt::CaseInsensitive))
                continue;
            result += text.mid(done, match.capturedStart() - done) + m_with;
            done = match.capturedEnd();
        }
        return done == 0 ? text : (result + text.mid(done)).left(limits::textLength);
    }

    QStringList m_others;
    QString m_with;
    QRegularExpression m_pattern;
};

// Their games may know them by an earlier spelling, or by the name with which they joined.
QStringList namesOf(Database& database, const QString& id) {
    QStringList names{database.value("SELECT name FROM players WHERE id = ?", {id}).toString()};
    for (const Row& row :
         database.run("SELECT header FROM games JOIN seats ON game = key WHERE player = ?", {id})) {
        const QJsonObject header = objectIn(row[0]);
        for (const char* list : {"players", "latecomers"})
            for (const QJsonValue player : header[list].toArray())
                if (player["id"] == id)
                    names << player["name"].toString() << player["joined_as"].toString();
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

// Dated, so that an older copy of the game does not bring the name back.
QJsonObject rewrittenHeader(const QJsonObject& header, const Rewriter& rewriter, Reach reach, qint64 now) {
    QJsonObject after = rewriter.in(header).toObject();
    QJsonObject edited = header["edited"].toObject();
    const auto date = [&](const QString& label) {
        edited.insert(label, std::max(now, edited.value(label).toInteger() + 1));
    };
    for (const char* seats : {"players", "latecomers"})
        if (reach == Reach::Labels)
            after.insert(seats, header[seats]);
    for (const char* label : {"title", "note", "preferences"})
        if (after.value(label) != header[label])
            date(label);
    for (qsizetype index = 0; index < header["players"].toArray().size(); ++index)
        if (after.value("players")[index] != header["players"][index])
            date("player " + QString::number(index + 1));
    if (after != header)
        after.insert("edited", edited);
    return after;
}

// Whether any of these rows changed. Each is some JSON, then the values that `update` needs to find it.
bool rewrite(Database& database, const QList<Row>& rows, const char* update,
             const std::function<QJsonObject(const QJsonObject&)>& change) {
    bool changed = false;
    for (Row row : rows) {
        const QJsonObject before = objectIn(row[0]);
        if (const QJsonObject after = change(before); after != before) {
            row[0] = QString::fromUtf8(jsonLine(after));
            database.run(update, row);
            changed = true;
        }
    }
    return changed;
}

} // namespace

void replace(GameStore& store, const QString& personId, const QString& with, Reach reach,
             const Instant& now) {
    Database& database = store.database();
    const QStringList names = namesOf(database, personId);
    if (names.isEmpty())
        return;
    const QString classId = roster::classOf(database, personId);
    QStringList others;
    for (const Row& row :
         database.run("SELECT name FROM players WHERE class = ? AND id != ?", {classId, personId}))
        others.append(row[0].toString());
    const Rewriter rewriter(names, others, with);
    const auto inJson = [&](const QJsonObject& json) { return rewriter.in(json).toObject(); };
    for (const Row& game : database.run(
             "SELECT key, id FROM games "
             "WHERE key IN (SELECT game FROM seats JOIN players ON players.id = player WHERE class = ?)",
             {classId})) {
        const Row key{game[0]};
        bool changed = rewrite(database, database.run("SELECT header, key FROM games WHERE key = ?", key),
                               "UPDATE games SET header = ? WHERE key = ?", [&](const QJsonObject& header) {
                                   return rewrittenHeader(header, rewriter, reach, now.wall);
                               });
        if (reach == Reach::Everywhere) {
            rewrite(database, database.run("SELECT clocks, game FROM progress WHERE game = ?", key),
                    "UPDATE progress SET clocks = ? WHERE game = ?", inJson);
            rewrite(database, database.run("SELECT entry, key FROM requests WHERE game = ?", key),
                    "UPDATE requests SET entry = ? WHERE key = ?", inJson);
            for (const Row& draft : database.run("SELECT name, texts FROM drafts WHERE game = ?", key))
                if (rewriter.in(draft[1].toString(), true) != draft[1].toString())
                    drafts::save(database, game[0].toLongLong(), draft[0].toString(), {});
            changed |=
                rewrite(database, database.run("SELECT entry, game, number FROM entries WHERE game = ?", key),
                        "UPDATE entries SET entry = ? WHERE game = ? AND number = ?", inJson);
        }
        if (!changed)
            continue;
        // Even for a game that can no longer be read.
        database.run("UPDATE catalogue SET labels = '', folded_labels = '', words = '' WHERE game = ?", key);
        if (const Result<StoredGame, RecordError> stored = store.load(game[1].toString())) {
            store.relabel(stored->key, stored->session.position().latecomers(), [](Header& /*rewritten*/) {});
            store.index(*stored);
        }
    }
}

} // namespace croupier::mentions
