#include "core/session/labels.h"

#include "core/session/record.h"
#include "core/values/word_set.h"

namespace croupier::labels {
namespace {

struct Label {
    QString text;
    // Into another copy's header.
    std::function<void(Header&)> copy;
    // False for a name that comes without an id.
    bool identified = true;
};

QString playerKey(qsizetype index) {
    return "player " + QString::number(index + 1);
}

// By their key in the header's "edited".
QMap<QString, Label> labelsOf(const Header& header) {
    const QString preferences =
        header.preferences.isEmpty() ? QString() : QString(jsonLine(header.preferences));
    QMap<QString, Label> all{
        {"title", {header.title, [&](Header& into) { into.title = header.title; }}},
        {"note", {header.note, [&](Header& into) { into.note = header.note; }}},
        {"name", {subjectOf(header), [&](Header& into) { setSubject(into, subjectOf(header)); }}},
        {"preferences", {preferences, [&](Header& into) {
                             into.preferences = header.preferences;
                             into.bankers = header.bankers;
                         }}}};
    for (qsizetype index = 0; index < header.players.size(); ++index)
        all.insert(playerKey(index),
                   {header.players[index].name,
                    [&header, index](Header& into) { into.players[index] = header.players[index]; },
                    !header.players[index].id.isEmpty()});
    for (const Alias& alias : header.aliases)
        all.insert("latecomer " + QString::number(alias.entry),
                   {alias.name, [&alias](Header& into) {
                        into.aliases.removeIf([&](const Alias& each) { return each.entry == alias.entry; });
                        into.aliases.append(alias);
                    }});
    return all;
}

qint64 dateOf(const Header& header, const QString& key) {
    return std::clamp<qint64>(header.edited[key].toInteger(), 0, limits::wholeNumber - 1);
}

bool samePerson(const Participant& one, const Participant& other) {
    return (!one.id.isEmpty() && one.id == other.id) ||
           folded(one.name).simplified() == folded(other.name).simplified();
}

bool knowsItsStart(const Header& header) {
    return header.started.isValid() && !header.edited.contains("started");
}

bool eitherIsRedated(const Header& one, const Header& other) {
    return dateOf(one, "date") > 0 || dateOf(other, "date") > 0;
}

// A start that was set by hand beats any other, and settles as the other labels do.
void mergeDate(Header& ours, const Header& theirs, Merged& merged) {
    if (!theirs.started.isValid())
        return;
    const bool differs = ours.started != theirs.started;
    if (std::pair(dateOf(theirs, "date"), theirs.started) <= std::pair(dateOf(ours, "date"), ours.started)) {
        merged.keptOurs = merged.keptOurs || differs;
        return;
    }
    merged.tookTheirs = merged.tookTheirs || differs;
    ours.started = theirs.started;
    ours.edited.insert("date", dateOf(theirs, "date"));
    ours.edited.remove("started");
}

// A known start beats a guess, and the earlier of two guesses is the nearer.
void mergeStart(Header& ours, const Header& theirs) {
    if (knowsItsStart(ours) || !theirs.started.isValid() ||
        (!knowsItsStart(theirs) && ours.started <= theirs.started))
        return;
    ours.started = theirs.started;
    ours.edited.insert("started", theirs.edited["started"]);
}

Merged mergeEach(Header& ours, const Header& theirs, qsizetype theirLead,
                 const std::function<bool(const QString& key)>& passes) {
    const Header before = ours;
    const QMap<QString, Label> own = labelsOf(before);
    const QMap<QString, Label> offered = labelsOf(theirs);
    Merged merged;
    for (auto label = offered.begin(); label != offered.end(); ++label) {
        if (!passes(label.key()))
            continue;
        const auto weigh = [&](const Header& header, const Label& one, qsizetype lead) {
            const qint64 date = dateOf(header, label.key());
            return std::tuple(date, !one.text.isEmpty(), date == 0 ? lead : 0, one.identified, one.text);
        };
        const Label kept = own[label.key()];
        const bool theirsWins = weigh(theirs, *label, theirLead) > weigh(before, kept, 0);
        if (theirsWins && dateOf(theirs, label.key()) > 0)
            ours.edited.insert(label.key(), dateOf(theirs, label.key()));
        if (label->text == kept.text)
            continue;
        if (theirsWins)
            label->copy(ours);
        merged.tookTheirs = merged.tookTheirs || theirsWins;
        merged.keptOurs = merged.keptOurs || (!theirsWins && !label->text.isEmpty());
    }
    if (eitherIsRedated(ours, theirs))
        mergeDate(ours, theirs, merged);
    return merged;
}

} // namespace

void date(Header& header, const Header& before, qint64 now) {
    const QMap<QString, Label> earlier = labelsOf(before);
    const QMap<QString, Label> later = labelsOf(header);
    for (auto label = later.begin(); label != later.end(); ++label)
        if (label->text != earlier[label.key()].text)
            // After the change that it replaces, even if that device's date was ahead.
            header.edited.insert(label.key(), std::max(now, dateOf(before, label.key()) + 1));
    if (header.started != before.started) {
        header.edited.insert("date", std::max(now, dateOf(before, "date") + 1));
        header.edited.remove("started");
    }
}

void guessStart(Header& header, qint64 now) {
    header.started = QDateTime::fromSecsSinceEpoch(now / 1000).toUTC();
    header.edited.insert("started", now);
}

bool twoTables(const Header& one, const Header& other) {
    if (knowsItsStart(one) && knowsItsStart(other) && !eitherIsRedated(one, other))
        if (one.started.toSecsSinceEpoch() != other.started.toSecsSinceEpoch())
            return true;
    for (qsizetype seat = 0; seat < one.players.size(); ++seat)
        if (dateOf(one, playerKey(seat)) > 0 || dateOf(other, playerKey(seat)) > 0 ||
            std::ranges::any_of(other.players,
                                [&](const Participant& each) { return samePerson(one.players[seat], each); }))
            return false;
    return true;
}

Merged merge(Header& ours, const Header& theirs, qsizetype theirLead) {
    const Merged merged = mergeEach(ours, theirs, theirLead, [](const QString& /*key*/) { return true; });
    if (!eitherIsRedated(ours, theirs))
        mergeStart(ours, theirs);
    return merged;
}

void mergeChanges(Header& ours, const Header& theirs, bool sameSeats) {
    mergeEach(ours, theirs, 0, [&](const QString& key) {
        return dateOf(theirs, key) > 0 && !key.startsWith("latecomer") &&
               (sameSeats || !key.startsWith("player"));
    });
}

} // namespace croupier::labels
