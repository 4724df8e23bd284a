#include "db/mentions.h"

#include "core/values/word_set.h"
#include "db/identities.h"
#include "db/roster.h"
#include "db/seating.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace croupier::mentions {
namespace {

// With or without their accents.
QRegularExpression wholeWords(QStringList names) {
    for (const QString& name : QStringList(names))
        names << folded(name) << name.normalized(QString::NormalizationForm_D);
    names.removeAll(QString());
    std::ranges::stable_sort(names, std::greater(), &QString::size);
    for (QString& name : names)
        name = QRegularExpression::escape(name);
    return QRegularExpression(R"((?<![\p{L}\d])(?<!\p{L}-)()" +
                                  (names.isEmpty() ? "(?!)" : names.join(u'|')) +
                                  R"()(?![\p{L}\p{M}\d]|-\p{L}))",
                              QRegularExpression::CaseInsensitiveOption);
}

// Is given each text and its place in the game, and returns what it becomes.
using Rewrite = std::function<QString(const QString& place, const QString& text)>;

// The words that were played name nobody.
QJsonValue inEntry(const QJsonValue& value, const QString& place, const Rewrite& rewrite) {
    static const QStringList texts{"memo", "reason", "rule", "reminder"};
    static const QStringList joiners{"name", "joined_as"};
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(inEntry(item, place, rewrite));
        return items;
    }
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        if (texts.contains(key) || joiners.contains(key))
            object.insert(key,
                          rewrite(texts.contains(key) ? place : "latecomers", object.value(key).toString()));
        else
            object.insert(key, inEntry(object.value(key), place, rewrite));
    return value.isObject() ? object : value;
}

void rewriteLabels(QJsonObject& header, const Rewrite& rewrite) {
    QJsonObject edited = header.value("edited").toObject();
    // Dated, so that a copy which still has the name does not bring it back.
    const auto inLabel = [&](QJsonObject& owner, const QString& key, const QString& label) {
        const QString text = owner.value(key).toString();
        if (const QString after = rewrite(label, text); after != text) {
            owner.insert(key, after);
            edited.insert(label, edited.value(label).toInteger() + 1);
        }
    };
    inLabel(header, "title", "title");
    inLabel(header, "note", "note");
    QJsonObject options = header.value("options").toObject();
    inLabel(options, "name", "name");
    header.insert("options", options);
    QJsonObject preferences = header.value("preferences").toObject();
    for (const QString& key :
         preferences.keys().filter("banker") + preferences.keys().filter(seating::household))
        inLabel(preferences, key, "preferences");
    if (!preferences.isEmpty())
        header.insert("preferences", preferences);
    if (!edited.isEmpty())
        header.insert("edited", edited);
}

void rewriteAll(Copy& copy, const Rewrite& rewrite) {
    rewriteLabels(copy.header, rewrite);
    if (copy.header.contains("latecomers"))
        copy.header.insert("latecomers", inEntry(copy.header.value("latecomers"), {}, rewrite));
    for (qsizetype index = 0; index < copy.entries.size(); ++index)
        copy.entries[index] =
            inEntry(copy.entries[index], "entry " + QString::number(index + 1), rewrite).toObject();
    using Codec = json::Object<Clocks>;
    if (Clocks clocks; !Codec::errorReading(inEntry(Codec::write(copy.clocks), "reminder", rewrite), clocks))
        copy.clocks = clocks;
}

// One person's name, in one game.
class Finder {
public:
    Finder(const Erasure& erasure, const Header& header)
        : m_erasure(erasure), m_root(header.root()), m_names(erasure.spellings),
          m_others(erasure.longerNames) {
        const bool sameClass = header.inClass.classId == erasure.classId;
        m_theirGame = sameClass && !erasure.classId.isEmpty();
        for (const Participant& one : seating::everybodyIn(header)) {
            const bool them = one.id.isEmpty() ? sameClass && m_names.contains(one.name, Qt::CaseInsensitive)
                                               : erasure.ids.contains(one.id);
            m_theirGame = m_theirGame || them;
            (them ? m_names : m_others).append(one.name);
        }
        for (const Alias& alias : header.aliases)
            if (erasure.ids.contains(alias.id))
                m_names.append(alias.joinedAs);
        m_names.removeIf(isErasedLabel);
    }

    [[nodiscard]] bool theirGame() const { return m_theirGame; }
    [[nodiscard]] QString placeOf(const QString& part) const { return m_root + u'\n' + part; }
    [[nodiscard]] bool concerned() const {
        return !m_names.isEmpty() &&
               (m_theirGame ||
                std::any_of(m_erasure.ticks.keyBegin(), m_erasure.ticks.keyEnd(),
                            [&](const QString& place) { return place.startsWith(placeOf({})); }));
    }

    QString replacedIn(const QString& text) {
        if (text.isEmpty())
            return text;
        if (!m_pattern)
            m_pattern = wholeWords(m_others + m_names);
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : m_pattern->globalMatch(text)) {
            if (!isTheirs(match.captured()))
                continue;
            result += text.mid(done, match.capturedStart() - done) + m_erasure.label;
            done = match.capturedEnd();
        }
        return done == 0 ? text : (result + text.mid(done)).left(limits::textLength).trimmed();
    }
    QString operator()(const QString& part, const QString& text) {
        return m_erasure.ticks.value(placeOf(part), m_theirGame) ? replacedIn(text) : text;
    }

private:
    // "Léa" and "Lea" may both sit here, so the exact spelling decides first.
    [[nodiscard]] bool isTheirs(const QString& found) const {
        for (const auto key : {nameKey, folded})
            for (const QStringList* names : {&m_others, &m_names})
                if (std::ranges::any_of(*names, [&](const QString& name) { return key(name) == key(found); }))
                    return names == &m_names;
        return false;
    }

    const Erasure& m_erasure;
    QString m_root;
    QStringList m_names;
    QStringList m_others;
    bool m_theirGame = false;
    std::optional<QRegularExpression> m_pattern;
};

// That of a game whose rules this build lacks, or whose set-up is damaged, still says who was there.
Header peopleIn(const QJsonObject& json, const RulesFinder& findRules) {
    if (Result<Header> header = readHeader(json, findRules))
        return std::move(*header);
    Header header{.id = json["id"].toString()};
    for (const QJsonValue player : json["players"].toArray())
        header.players.append({player["name"].toString(), player["id"].toString()});
    return header;
}

void relabelSeats(QJsonObject& header, const Erasure& erasure) {
    QJsonArray players = header.value("players").toArray();
    int seats = 0;
    for (QJsonValueRef player : players)
        if (QJsonObject fields = player.toObject(); erasure.ids.contains(fields.value("id").toString())) {
            const QString name = fields.value("name").toString();
            if (++seats == 1 || !isErasedLabel(name) || name == erasure.label)
                fields.insert("name",
                              seats == 1 ? erasure.label : QString("%1 (%2)").arg(erasure.label).arg(seats));
            player = fields;
        }
    header.insert("players", players);
    QJsonObject bankers = header.value("bankers").toObject();
    for (const QString& name : bankers.keys())
        if (erasure.ids.contains(bankers.value(name).toString()))
            bankers.insert(erasure.label, bankers.take(name));
    if (!bankers.isEmpty())
        header.insert("bankers", bankers);
}

Erasure erasureOf(Database& database, const roster::Member& member, const QStringList& spellings) {
    Erasure erasure{roster::idsOf(database, member), spellings, member.name, member.classId};
    const QRegularExpression pattern = wholeWords(spellings);
    for (const Row& row : spellings.isEmpty()
                              ? QList<Row>()
                              : database.run("SELECT name FROM players WHERE class = ?", {member.classId}))
        if (const QRegularExpressionMatch match = pattern.match(row[0].toString());
            match.hasMatch() && match.capturedLength() < row[0].toString().size())
            erasure.longerNames.append(row[0].toString());
    return erasure;
}

// Neither is part of a record, and both are soon made again.
void dropWhatIsBegun(Database& database, const Erasure& erasure) {
    const QRegularExpression pattern = wholeWords(erasure.spellings);
    for (const Row& draft : database.run("SELECT texts, game, name FROM drafts"))
        if (draft[0].toString().contains(pattern))
            database.run("DELETE FROM drafts WHERE game = ? AND name = ?", draft.mid(1));
    Finder finder(erasure, {});
    for (const Row& request : database.run("SELECT entry, key FROM requests WHERE entry != ''")) {
        const QJsonValue entry =
            inEntry(QJsonDocument::fromJson(request[0].toByteArray()).object(), {},
                    [&](const QString& /*place*/, const QString& text) { return finder.replacedIn(text); });
        database.run("UPDATE requests SET entry = ? WHERE key = ?",
                     {QString::fromUtf8(jsonLine(entry.toObject())), request[1]});
    }
}

// So that no other game is read in full.
QList<qint64> gamesThatMayHold(Database& database, const QList<Erasure>& erasures) {
    QStringList spellings;
    QSet<qint64> seated;
    for (const Erasure& erasure : erasures) {
        for (const QString& name : erasure.spellings)
            spellings.append(folded(name));
        for (const Row& row :
             database.run("SELECT game FROM seats JOIN person_ids ON person = player WHERE alias = ?",
                          {erasure.ids.value(0)}))
            seated.insert(row[0].toLongLong());
    }
    QList<qint64> keys;
    for (
        const Row& row : database.run(
            "SELECT key, header || clocks || coalesce((SELECT group_concat(entry) FROM entries WHERE game = key AND "
            "(instr(entry, '\"memo\"') OR instr(entry, '\"reason\"') OR instr(entry, '\"rule\"') OR "
            "instr(entry, '\"name\"'))), '') FROM games JOIN progress ON game = key ORDER BY key DESC")) {
        const QString texts = folded(row[1].toString().remove(u'\\'));
        if (seated.contains(row[0].toLongLong()) ||
            std::ranges::any_of(spellings, [&](const QString& name) { return texts.contains(name); }))
            keys.append(row[0].toLongLong());
    }
    return keys;
}

} // namespace

QList<Mention> of(GameStore& store, const QString& personId) {
    Database& database = store.database();
    const std::optional<roster::Member> member = roster::find(database, personId);
    if (!member)
        return {};
    QStringList spellings;
    for (const QString& id : roster::idsOf(database, *member))
        for (const facts::Fact& name : facts::about(database, facts::topic::name, id))
            spellings.append(name.value);
    spellings.removeDuplicates();
    Erasure erasure = erasureOf(database, *member, spellings);
    erasure.label.clear();
    QList<Mention> found;
    QSet<QString> places;
    for (const qint64 key : gamesThatMayHold(database, {erasure})) {
        Copy copy = store.copyAt(key);
        Finder finder(erasure, peopleIn(copy.header, store.rulesFinder()));
        const QString gameId =
            database.value("SELECT iif(version_of = '', id, version_of) FROM games WHERE key = ?", {key})
                .toString();
        rewriteAll(copy, [&](const QString& part, const QString& text) {
            const bool isASeat = finder.theirGame() && (part == "latecomers" || part == "preferences");
            if (!isASeat && finder.replacedIn(text) != text && !places.contains(finder.placeOf(part))) {
                places.insert(finder.placeOf(part));
                found.append({gameId, finder.placeOf(part), text, finder.theirGame(), finder.theirGame()});
            }
            return text;
        });
    }
    std::stable_partition(found.begin(), found.end(), std::mem_fn(&Mention::theirGame));
    return found;
}

QList<Erasure> erasures(Database& database, const QHash<QString, QStringList>& spellings) {
    QList<Erasure> all;
    for (const Row& row : database.run("SELECT id FROM players WHERE erased ORDER BY name")) {
        const roster::Member member = roster::find(database, row[0].toString()).value_or(roster::Member());
        QStringList names;
        for (const QString& id : roster::idsOf(database, member))
            names += spellings.value(id);
        names.removeDuplicates();
        Erasure& erasure = all.emplace_back(erasureOf(database, member, names));
        for (const QString& id : std::as_const(erasure.ids))
            for (const facts::Fact& tick : facts::about(database, facts::topic::text, id))
                erasure.ticks.insert(tick.detail, tick.value == "1");
    }
    return all;
}

bool scrub(Copy& copy, const QList<Erasure>& erasures, const RulesFinder& findRules) {
    if (erasures.isEmpty())
        return false;
    const Copy before = copy;
    const Header header = peopleIn(copy.header, findRules);
    for (const Erasure& erasure : erasures)
        if (Finder finder(erasure, header); finder.concerned()) {
            rewriteAll(copy, std::ref(finder));
            relabelSeats(copy.header, erasure);
        }
    return copy != before;
}

bool scrubStored(GameStore& store, QList<Erasure> erasures) {
    Database& database = store.database();
    erasures.removeIf([](const Erasure& erasure) { return erasure.spellings.isEmpty(); });
    for (const Erasure& erasure : std::as_const(erasures))
        dropWhatIsBegun(database, erasure);
    bool changed = false;
    for (const qint64 key : erasures.isEmpty() ? QList<qint64>() : gamesThatMayHold(database, erasures))
        if (Copy copy = store.copyAt(key); scrub(copy, erasures, store.rulesFinder())) {
            store.overwrite(key, copy);
            changed = true;
        }
    return changed;
}

} // namespace croupier::mentions
