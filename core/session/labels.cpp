#include "core/session/labels.h"

#include "core/session/record.h"
#include "core/values/word_set.h"

namespace croupier::labels {
namespace {

struct Label {
    QString text;
    // Into another copy's header.
    std::function<void(Header&)> copy;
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
        {"preferences", {preferences, [&](Header& into) { into.preferences = header.preferences; }}}};
    for (qsizetype index = 0; index < header.players.size(); ++index)
        all.insert(playerKey(index), {header.players[index].name, [&header, index](Header& into) {
                                          into.players[index] = header.players[index];
                                      }});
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

bool hasNamesakes(const Header& header) {
    QStringList names;
    for (const Participant& player : header.players)
        names.append(comparable(player.name));
    return names.removeDuplicates() > 0;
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

bool sameTable(const Header& one, const Header& other) {
    const bool twoKnownStarts = knowsItsStart(one) && knowsItsStart(other) && !eitherIsRedated(one, other);
    const qsizetype seats = one.players.size();
    if (seats != other.players.size() ||
        (twoKnownStarts && one.started.toSecsSinceEpoch() != other.started.toSecsSinceEpoch()))
        return false;
    qsizetype respelt = 0;
    for (qsizetype seat = 0; seat < seats; ++seat) {
        const Participant& ours = one.players[seat];
        const Participant& theirs = other.players[seat];
        if (samePerson(ours, theirs) || dateOf(one, playerKey(seat)) > 0 ||
            dateOf(other, playerKey(seat)) > 0)
            continue;
        // Nothing says that this name was corrected, so it has to look as if it was.
        const bool moved = std::any_of(other.players.begin(), other.players.end(),
                                       [&](const Participant& each) { return samePerson(ours, each); });
        const bool sameInitial = folded(ours.name).left(1) == folded(theirs.name).left(1);
        if (moved || !(sameInitial || (twoKnownStarts && (ours.id.isEmpty() || theirs.id.isEmpty()))))
            return false;
        ++respelt;
    }
    return 2 * respelt <= seats;
}

Merged merge(Header& ours, const Header& theirs, bool theirsWentFurther) {
    const Header before = ours;
    const QMap<QString, Label> own = labelsOf(before);
    const QMap<QString, Label> offered = labelsOf(theirs);
    Merged merged;
    for (auto label = offered.begin(); label != offered.end(); ++label) {
        const QString text = own[label.key()].text;
        const qint64 ourDate = dateOf(before, label.key());
        const qint64 theirDate = dateOf(theirs, label.key());
        const bool undated = ourDate == 0 && theirDate == 0;
        const bool theirsWins = undated ? !label->text.isEmpty() && (theirsWentFurther || text.isEmpty())
                                        : std::pair(theirDate, label->text) > std::pair(ourDate, text);
        if (theirsWins && !undated)
            ours.edited.insert(label.key(), theirDate);
        if (label->text == text)
            continue;
        if (theirsWins)
            label->copy(ours);
        merged.tookTheirs = merged.tookTheirs || theirsWins;
        merged.keptOurs = merged.keptOurs || (!theirsWins && !label->text.isEmpty());
    }
    if (eitherIsRedated(ours, theirs))
        mergeDate(ours, theirs, merged);
    else
        mergeStart(ours, theirs);
    // Each side may have given one name to a different seat.
    if (hasNamesakes(ours)) {
        ours.players = before.players;
        merged.keptOurs = true;
    }
    return merged;
}

} // namespace croupier::labels
