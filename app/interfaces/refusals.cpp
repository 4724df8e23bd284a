#include "app/interfaces/refusals.h"

#include "app/ground/wording/formats.h"

namespace croupier::wording {
namespace {

QString faultText(Fault fault, const Refusal& refusal, const QString& field) {
    const QString least = number(refusal.least);
    const QString bound = number(refusal.bound);
    switch (fault) {
    case Fault::NotUtf8:
        return Tr::tr("This is not UTF-8 text. Save the file again as UTF-8.");
    case Fault::NotJson:
        return Tr::
            tr("This line is damaged or cut short, near its character %1. Export the game again, or mend the line.")
                .arg(number(refusal.text.toLongLong()));
    case Fault::EmptyRecord:
        return Tr::tr("The file is empty.");
    case Fault::NotARecord:
        return Tr::tr("This is not a Croupier record: its “format” must be “croupier-game”.");
    case Fault::NewerVersion:
        return Tr::tr("This record has version %1, and this Croupier reads up to version %2. Update the app.")
            .arg(refusal.text, bound);
    case Fault::UnknownGame:
        return Tr::tr("Unknown game “%1”.").arg(refusal.text);
    case Fault::UnknownEntry:
        return Tr::tr("This game has no entry “%1”.").arg(refusal.text);
    case Fault::MissingField:
        return Tr::tr("“%1” is missing.").arg(field);
    case Fault::ExpectedWhole:
        return Tr::tr("“%1” must be a whole number.").arg(field);
    case Fault::ExpectedDecimal:
        return Tr::tr("“%1” must be a number, with two decimals at most.").arg(field);
    case Fault::ExpectedText:
        return Tr::tr("“%1” must be text.").arg(field);
    case Fault::ExpectedFlag:
        return Tr::tr("“%1” must be true or false.").arg(field);
    case Fault::ExpectedList:
        return Tr::tr("“%1” must be a list.").arg(field);
    case Fault::ExpectedObject:
        return Tr::tr("“%1” must be an object.").arg(field);
    case Fault::ExpectedChoice:
        return Tr::tr("“%1” must be one of: %2.").arg(field, refusal.text);
    case Fault::ExpectedTime:
        return Tr::tr("“%1” must be a real date and time, written like %2, not “%3”.")
            .arg(field, "2026-09-21T20:30:00Z", refusal.text);
    case Fault::OutOfRange:
        return Tr::tr("“%1” must be from %2 to %3.").arg(field, least, bound);
    case Fault::EmptyText:
        return Tr::tr("“%1” cannot be empty.").arg(field);
    case Fault::ListSize:
        return Tr::tr("“%1” must have from %2 to %3 items.").arg(field, least, bound);
    case Fault::RecordTooLarge:
        return Tr::tr("A record is limited to %1 MiB.").arg(refusal.bound / 1024 / 1024);
    case Fault::TooManyEntries:
        return Tr::tr("A game is limited to %1 entries.").arg(bound);
    case Fault::TooManyCorrections:
        return Tr::tr("A game is limited to %1 corrections of single entries.").arg(bound);
    case Fault::TooDeep:
        return Tr::tr("A line is limited to %1 levels of nesting.").arg(bound);
    case Fault::TextTooLong:
        return Tr::tr("“%1” is limited to %2 characters.").arg(field, bound);
    case Fault::PlayerCount:
        return Tr::tr("This game takes %1 to %2 players.").arg(least, bound);
    case Fault::DuplicateName:
        return Tr::tr("There is already a “%1” at this table.").arg(refusal.text);
    case Fault::SharedATable:
        return Tr::tr("This player and “%1” have sat at the same table, so they are two people.")
            .arg(refusal.text);
    case Fault::Erased:
        return Tr::tr("“%1” stands for somebody who was erased.").arg(refusal.text);
    case Fault::NoSuchSeat:
        return Tr::tr("There is no player in seat %1.").arg(refusal.text);
    case Fault::SameSeat:
        return Tr::tr("Choose two different players.");
    case Fault::GameOver:
        return Tr::tr("The game is over.");
    case Fault::NothingToUndo:
        return Tr::tr("There is nothing to undo.");
    case Fault::NothingToRedo:
        return Tr::tr("There is nothing to redo.");
    case Fault::NotStanding:
        return Tr::tr("Entry %1 is not a game entry that still stands.").arg(refusal.entry);
    case Fault::NotAGameEntry:
        return Tr::tr("An entry cannot be replaced by “%1”.").arg(refusal.text);
    case Fault::ChangedTwice:
        return Tr::tr("Entry %1 is changed twice in one correction.").arg(refusal.entry);
    case Fault::LaterEntryRefused:
        return Tr::tr("Entry %1 would no longer be allowed.").arg(refusal.entry);
    case Fault::AnswerNeeded:
        return Tr::tr("This correction raises a question. The host answers it in the table’s log.");
    }
    return {};
}

} // namespace

QString label(const GameModule* game, const QString& key) {
    if (QString own = game ? game->words.label(key) : QString(); !own.isEmpty())
        return own;
    static const QHash<QString, const char*> shared{
        {"name", QT_TRANSLATE_NOOP("Wording", "Name")},
        {"title", QT_TRANSLATE_NOOP("Wording", "Title")},
        {"note", QT_TRANSLATE_NOOP("Wording", "Note")},
        {"player", QT_TRANSLATE_NOOP("Wording", "Player")},
        {"players", QT_TRANSLATE_NOOP("Wording", "Players")},
        {"from", QT_TRANSLATE_NOOP("Wording", "From")},
        {"to", QT_TRANSLATE_NOOP("Wording", "To")},
        {"reason", QT_TRANSLATE_NOOP("Wording", "Reason")},
        {"adjust", QT_TRANSLATE_NOOP("Wording", "Adjustment")},
        {"reseat", QT_TRANSLATE_NOOP("Wording", "Change of places")},
        {"other", QT_TRANSLATE_NOOP("Wording", "With")},
        {"end", QT_TRANSLATE_NOOP("Wording", "End of game")},
        {"insert", QT_TRANSLATE_NOOP("Wording", "Missed entry")},
        {"true", QT_TRANSLATE_NOOP("Wording", "Yes")},
        {"false", QT_TRANSLATE_NOOP("Wording", "No")},
    };
    return shared.contains(key) ? Tr::tr(shared[key]) : key;
}

QString refusal(const Refusal& refusal, const GameModule* game, const Session* session,
                FieldNames fieldNames) {
    const Names names = session ? namesOf(*session) : Names();
    const auto* fault = std::any_cast<Fault>(&refusal.reason);
    if (!fault)
        return game ? game->words.refusal(refusal, names) : QString();
    const QString field =
        fieldNames == FieldNames::Keys ? refusal.field : label(game, refusal.field.section(u'.', -1));
    QStringList parts{faultText(*fault, refusal, field)};
    if (refusal.cause && game && session && session->stands(refusal.entry)) {
        const int obstacle = refusal.entry;
        parts = {Tr::tr("Entry %1 (%2) would no longer be allowed.")
                     .arg(QString::number(fieldNames == FieldNames::Keys ? obstacle
                                                                         : session->shownNumber(obstacle)),
                          game->story.sentence(session->positionAfter(obstacle), names)),
                 wording::refusal(*refusal.cause, game, session, fieldNames)};
    }
    return parts.join(u' ');
}

QString recordError(const RecordError& error) {
    return refusal(error.refusal, findModule(error.game), error.before.get(), FieldNames::Keys);
}

QString storageError(const StorageError& error) {
    using Cause = StorageError::Cause;
    switch (error.cause()) {
    case Cause::DiskFull:
        return Tr::tr("The disk is full. Free some space, then try again.");
    case Cause::ReadOnly:
        return Tr::tr("Croupier cannot write to its data folder. Check its permissions, then try again.");
    case Cause::Locked:
        return Tr::tr("Another program is using the database. Close it, then try again.");
    case Cause::Damaged:
        return Tr::tr("The database is damaged. It has been left as it is.");
    case Cause::NewerRelease:
        return Tr::tr(
            "The database comes from a newer Croupier, and has been left as it is. Update the app.");
    case Cause::ForeignFile:
        return Tr::tr("The database belongs to another program, and has been left as it is.");
    case Cause::ChangedElsewhere:
        return Tr::tr("Another window has changed this game. The table now shows those changes.");
    case Cause::Erased:
        return Tr::tr("This game has been erased, or replaced by another version, in another window.");
    case Cause::NotABackup:
        return Tr::tr("This is not a Croupier backup, or it is damaged. Nothing was restored.");
    case Cause::FileNotWritten:
        return Tr::tr("The file could not be written (%1).").arg(QString::fromUtf8(error.what()));
    case Cause::Other:
        break;
    }
    return Tr::tr("The database reported an error (%1). Try again.").arg(QString::fromUtf8(error.what()));
}

QString notSaved(const StorageError& error) {
    return Tr::tr("Not saved. %1").arg(storageError(error));
}

} // namespace croupier::wording
