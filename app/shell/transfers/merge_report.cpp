#include "app/shell/transfers/merge_report.h"

#include "app/ground/wording/formats.h"
#include "app/shell/transfers/tasks.h"

namespace croupier::tasks {
namespace {

QString importText(Imported::As as) {
    if (as == Imported::As::Known)
        return Tr::tr("already here");
    if (as == Imported::As::Longer)
        return Tr::tr("added to the game that was here");
    if (as == Imported::As::Divergent)
        return Tr::tr(
            "differs from the game that was here. Both versions are kept, and one counts: open the game to choose.");
    return Tr::tr("imported");
}

} // namespace

QString outcomeOf(const Imported& imported) {
    return wording::withReason(
        importText(imported.as),
        wording::joined({imported.labels.tookTheirs
                             ? Tr::tr("its newer title, date, note or names were taken")
                             : QString(),
                         imported.labels.keptOurs
                             ? Tr::tr("where its title, date, note or names differ, those here were kept")
                             : QString()}));
}

QStringList linesOf(const Changes& changes) {
    QStringList lines;
    const auto unlessNone = [&](int count, const char* text) {
        if (count > 0)
            lines.append(Tr::tr(text, nullptr, count));
    };
    unlessNone(changes.continued, QT_TRANSLATE_N_NOOP("Tasks", "%Ln game(s) continued."));
    unlessNone(changes.parted,
               QT_TRANSLATE_N_NOOP("Tasks",
                                   "%Ln game(s) now in two versions. One counts: open the game to choose."));
    unlessNone(changes.decided,
               QT_TRANSLATE_N_NOOP("Tasks", "%Ln game(s) followed a choice between versions."));
    unlessNone(changes.relabelled,
               QT_TRANSLATE_N_NOOP("Tasks", "%Ln game(s) took a newer title, date, note or name."));
    unlessNone(changes.binned, QT_TRANSLATE_N_NOOP("Tasks", "%Ln game(s) moved to the bin."));
    unlessNone(changes.unbinned, QT_TRANSLATE_N_NOOP("Tasks", "%Ln game(s) brought back."));
    for (const auto& [before, after] : changes.renamed)
        lines.append(Tr::tr("“%1” is renamed “%2”.").arg(before, after));
    unlessNone(changes.erased, QT_TRANSLATE_N_NOOP("Tasks", "%Ln person(s) erased."));
    for (const QString& name : changes.newClasses)
        lines.append(Tr::tr("The class “%1” is added.").arg(name));
    for (const QString& name : changes.deletedClasses)
        lines.append(Tr::tr("The class “%1” is deleted.").arg(name));
    unlessNone(changes.pupils,
               QT_TRANSLATE_N_NOOP("Tasks", "%Ln pupil(s) put on or taken off a class’s list."));
    unlessNone(changes.championships,
               QT_TRANSLATE_N_NOOP("Tasks", "%Ln championship(s) added, changed or deleted."));
    unlessNone(changes.kits,
               QT_TRANSLATE_N_NOOP("Tasks", "%Ln kit(s) or template(s) added, changed or deleted."));
    unlessNone(
        changes.deletedHere,
        QT_TRANSLATE_N_NOOP("Tasks", "%Ln game(s) in this file had been deleted here, and stayed so."));
    return lines;
}

} // namespace croupier::tasks
