#include "app/shell/transfers/file_kinds.h"

#include "app/ground/lists/name_list.h"
#include "app/ground/wording/language.h"
#include "app/shell/transfers/tasks.h"
#include "db/files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace croupier::tasks {
namespace {

QString whatWouldWork() {
    return Tr::tr(
        "Croupier imports its own records, backups, kits and templates, plays from BG Stats or BoardGameGeek, a sheet of results and a list of names.");
}

// The web app's Qt has no database of media types.
QString seemsToBe(const QByteArray& bytes) {
    const auto startsWithAny = [&](const QByteArrayList& marks) {
        return std::ranges::any_of(marks, [&](const QByteArray& mark) { return bytes.startsWith(mark); });
    };
    if (bytes.startsWith("%PDF"))
        return Tr::tr("This is a PDF, which is only for reading. To move a game, export it as a record.");
    if (startsWithAny({"\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF"}) || bytes.mid(4, 4) == "ftyp")
        return Tr::tr("This is a picture, a sound or a film.");
    if (startsWithAny({"PK\x03\x04", "\xd0\xcf\x11\xe0"}))
        return Tr::tr(
            "This is a document, an archive or an older workbook. Save a workbook as .xlsx or CSV, or unpack an archive.");
    if (startsWithAny({"\x1f\x8b", "7z\xbc", "Rar!"}))
        return Tr::tr("This is an archive. Unpack it first.");
    if (bytes.startsWith("SQLite format"))
        return Tr::tr("This is another program’s database.");
    if (bytes.left(100).replace("\xEF\xBB\xBF", "").trimmed().startsWith('<'))
        return Tr::tr("This is a web page, or another program’s XML.");
    return {};
}

// A log, a ledger, a season or a championship, by a heading that only they have.
bool isOurOwnSheet(const QString& headings) {
    return std::ranges::any_of(languages(), [&](const QString& language) {
        const InLanguage speaking(language);
        return headings.contains(QCoreApplication::translate("Wording", "No. in the record")) ||
               headings.contains(QCoreApplication::translate("Season", "Of which shared")) ||
               headings.contains(QCoreApplication::translate("Championship", "Points, game by game"));
    });
}

} // namespace

FileKind kindOf(const QString& name, const QByteArray& bytes) {
    static const QRegularExpression format(R"re("format"\s*:\s*"(croupier-[a-z]+)")re");
    static const QRegularExpression listName(R"(\.(csv|tsv|txt)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression workbookName(R"(\.(xlsx|ods)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    if (files::looksLikeOurs(bytes))
        return {FileKind::Backup};
    if (bytes.startsWith("PK\x03\x04") && name.contains(workbookName))
        return {FileKind::List};
    if (const QString kind = seemsToBe(bytes); !kind.isEmpty())
        return {FileKind::Other, kind + u' ' + whatWouldWork()};
    // Without its zero bytes, so that a file in UTF-16 is told that this is its fault.
    const QString start = QString::fromUtf8(bytes.left(2 * lists::mostBytes).replace('\0', ""));
    if (const QString id = format.match(start).captured(1); !id.isEmpty())
        return {id == "croupier-game" ? FileKind::Record : FileKind::OwnJson, id};
    if (start.trimmed().isEmpty() || name.endsWith(".jsonl") || bytes.size() > limits::recordBytes)
        return {FileKind::Record};
    if (start.trimmed().startsWith(u'{') || start.trimmed().startsWith(u'['))
        return {FileKind::Other, Tr::tr("This is another program’s data.") + u' ' + whatWouldWork()};
    if (isOurOwnSheet(start.section(u'\n', 0, 0)))
        return {
            FileKind::Other,
            Tr::tr(
                "This is a sheet that Croupier exported, which is only for reading. To move games, export a record or make a backup.")};
    if (name.contains(listName))
        return {FileKind::List};
    return {FileKind::Other, Tr::tr("This is no kind of file that Croupier knows.") + u' ' + whatWouldWork()};
}

} // namespace croupier::tasks
