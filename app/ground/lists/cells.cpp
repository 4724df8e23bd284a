#include "app/ground/lists/cells.h"

#include <csv.h>
#include <iconv.h>
#include <magic.h>

#include <memory>

namespace croupier::lists {
namespace {

// libmagic goes by which bytes each encoding allows. Libraries that go by prose misread some lists of names.
QByteArray encodingOf(const QByteArray& bytes) {
    const std::unique_ptr<magic_set, void (*)(magic_t)> magic(magic_open(MAGIC_MIME_ENCODING), magic_close);
    const size_t all = bytes.size();
    magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &all);
    // It needs no database for this.
    magic_load(magic.get(), "/dev/null");
    // iconv has another name for that one.
    return QByteArray(magic_buffer(magic.get(), bytes.constData(), all))
        .replace("unknown-8bit", "windows-1252");
}

// A tab or a semicolon wins even where there are more commas, which names and notes hold too.
char separatorOf(const QString& text) {
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    const auto linesWith = [&](char mark) {
        return std::ranges::count_if(
            lines, [=](QStringView line) { return line.trimmed().contains(QLatin1Char(mark)); });
    };
    char chosen = ',';
    for (const char mark : {'|', ';', '\t'})
        if (2 * linesWith(mark) > linesWith(chosen))
            chosen = mark;
    return chosen;
}

void endCell(void* bytes, size_t size, void* cells) {
    addCell(*static_cast<Cells*>(cells),
            QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)));
}

void endLine(int /*terminator*/, void* cells) {
    endRow(*static_cast<Cells*>(cells));
}

} // namespace

void addCell(Cells& rows, QString cell) {
    // Joiners are part of how some scripts are written.
    cell.removeIf([](QChar mark) { return mark == u'\ufeff' || mark == u'\u200b' || mark == u'\u00ad'; });
    rows.last().append(cell.simplified().normalized(QString::NormalizationForm_C));
}

void endRow(Cells& rows) {
    while (rows.last().endsWith(QString()))
        rows.last().removeLast();
    if (!rows.last().isEmpty() || !rows.value(rows.size() - 2).isEmpty())
        rows.emplace_back();
}

std::optional<QString> decoded(QByteArray bytes) {
    QByteArray utf8(3 * bytes.size(), 0);
    char* from = bytes.data();
    char* to = utf8.data();
    size_t unread = bytes.size();
    size_t room = utf8.size();
    iconv_t converter = iconv_open("UTF-8", encodingOf(bytes).constData());
    if (reinterpret_cast<intptr_t>(converter) == -1)
        return {};
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    utf8.chop(static_cast<qsizetype>(room));
    return unread > 0 || utf8.contains('\0') ? std::nullopt : std::optional(QString::fromUtf8(utf8));
}

std::optional<Cells> cellsOf(const QString& text) {
    const QString lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n');
    const QByteArray bytes = lines.toUtf8();
    Cells rows(1);
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separatorOf(lines));
    csv_parse(&parser, bytes.constData(), bytes.size(), endCell, endLine, &rows);
    // Only now: a typed name may hold a stray quotation mark.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, endCell, endLine, &rows) == 0;
    csv_free(&parser);
    rows.removeLast();
    return closed ? std::optional(rows) : std::nullopt;
}

} // namespace croupier::lists
