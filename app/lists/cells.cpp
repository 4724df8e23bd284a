#include "app/lists/cells.h"

#include <csv.h>
#include <iconv.h>
#include <uchardet.h>

#include <memory>

namespace croupier::lists {
namespace {

QByteArray encodingOf(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    // It is sure of UTF-8 only after six accents, and a list may have just one.
    const QByteArray sample = bytes.repeated(6);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    // It tells code pages apart by their prose, which names are not. Croupier reads only one.
    return name.isEmpty() ? "UTF-8" : name.startsWith("UTF") ? name : "WINDOWS-1252";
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
    QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
    // Joiners are part of how some scripts are written.
    cell.removeIf([](QChar mark) { return mark == u'\ufeff' || mark == u'\u200b' || mark == u'\u00ad'; });
    static_cast<Cells*>(cells)->last().append(cell.simplified().normalized(QString::NormalizationForm_C));
}

void endRow(int /*terminator*/, void* cells) {
    Cells& rows = *static_cast<Cells*>(cells);
    while (rows.last().endsWith(QString()))
        rows.last().removeLast();
    if (!rows.last().isEmpty())
        rows.emplace_back();
}

} // namespace

std::optional<QString> decoded(QByteArray bytes) {
    QByteArray utf8(3 * bytes.size(), 0);
    char* from = bytes.data();
    char* to = utf8.data();
    size_t unread = bytes.size();
    size_t room = utf8.size();
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(
        iconv_open("UTF-8", encodingOf(bytes).constData()), iconv_close);
    iconv(converter.get(), &from, &unread, &to, &room);
    utf8.chop(static_cast<qsizetype>(room));
    return unread > 0 || utf8.contains('\0') ? std::nullopt : std::optional(QString::fromUtf8(utf8));
}

std::optional<Cells> cellsOf(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    Cells rows(1);
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, separatorOf(QString(text).replace(u'\r', u'\n')));
    csv_parse(&parser, bytes.constData(), bytes.size(), endCell, endRow, &rows);
    // Only now: a typed name may hold a stray quotation mark.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, endCell, endRow, &rows) == 0;
    csv_free(&parser);
    rows.removeLast();
    return closed ? std::optional(rows) : std::nullopt;
}

} // namespace croupier::lists
