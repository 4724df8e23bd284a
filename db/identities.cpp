#include "db/identities.h"

#include "core/values/word_set.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace croupier {
namespace {

// Joins ids that share a key.
class Kin {
public:
    void join(const QString& id, const QString& key) {
        const QString one = headOf(id);
        const QString other = headOf(m_firstWith.insert(key, m_firstWith.value(key, id)).value());
        if (one != other)
            m_parents.insert(std::max(one, other), std::min(one, other));
    }
    [[nodiscard]] QString headOf(QString id) const {
        while (m_parents.contains(id))
            id = m_parents[id];
        return id;
    }

private:
    QHash<QString, QString> m_parents;
    QHash<QString, QString> m_firstWith;
};

// Of two spellings that nobody chose between, "Ana" is preferred to "ana".
auto weightOf(const facts::Fact& fact) {
    return std::tuple(fact.topic == facts::topic::erased, fact.stamp, !fact.value.left(1).isLower(),
                      fact.value, fact.detail);
}

QMap<QString, Identity> grouped(const QList<facts::Fact>& claims, const Kin& kin) {
    QMap<QString, Identity> byHead;
    for (const facts::Fact& fact : claims) {
        Identity& identity = byHead[kin.headOf(fact.subject)];
        if (identity.ids.isEmpty() || weightOf(fact) > weightOf(identity.latest))
            identity.latest = fact;
        identity.ids.append(fact.subject);
        if (fact.topic == facts::topic::name)
            identity.spellings.append(fact.value);
    }
    return byHead;
}

} // namespace

QString claimTo(const QString& name, const QString& classId, int era) {
    return nameKey(name) + u'\n' + classId + u'\n' + QString::number(era);
}

QString personKey(const QString& name, const QString& classId) {
    return classId.isEmpty() ? nameKey(name) : nameKey(name) + u'\n' + classId;
}

bool isErasedLabel(const QString& name) {
    static const QRegularExpression label(QRegularExpression::anchoredPattern(erasedLabel));
    return name.contains(label);
}

QList<Identity> identitiesIn(const QList<facts::Fact>& known) {
    QList<facts::Fact> names;
    QList<facts::Fact> erasures;
    QSet<QString> listed;
    Kin kin;
    for (const facts::Fact& fact : known) {
        if (fact.topic == facts::topic::listed && fact.value == "1")
            listed.insert(fact.subject);
        if (fact.topic != facts::topic::name && fact.topic != facts::topic::erased)
            continue;
        (fact.topic == facts::topic::name ? names : erasures).append(fact);
        kin.join(fact.subject, fact.topic + fact.detail);
    }
    QSet<QString> taken;
    for (const Identity& each : grouped(names, kin)) {
        const QString key = personKey(each.latest.value, each.classId());
        kin.join(each.ids.first(), u'=' + key);
        taken.insert(key);
    }
    QList<Identity> all = grouped(names + erasures, kin).values();
    for (Identity& each : all) {
        each.ids.sort();
        each.ids.removeDuplicates();
        each.spellings.removeDuplicates();
        each.listed = !each.erased() &&
                      std::ranges::any_of(each.ids, [&](const QString& id) { return listed.contains(id); });
        each.name = each.latest.value;
        for (int number = 2; each.erased() && taken.contains(personKey(each.name, each.classId())); ++number)
            each.name = QString("%1 (%2)").arg(each.latest.value, QString::number(number));
        taken.insert(personKey(each.name, each.classId()));
    }
    return all;
}

} // namespace croupier
