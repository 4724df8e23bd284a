#include "app/games/open/past/club_sheet.h"

#include "app/games/open/wording.h"
#include "app/ground/lists/dates.h"
#include "app/ground/lists/workbook.h"
#include "app/ground/wording/formats.h"
#include "core/open/typed_sum.h"
#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::open {
namespace {

constexpr qint64 mostSheetBytes = 8 << 20;
constexpr int mostSheetRows = 50'000;

QRegularExpression wholly(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

// "Player 2" and "Score (P2)" are a player and a score. A column that must not be taken for a player's own is
// ignored, and any other has no meaning.
std::optional<Column> meaningOf(const QString& heading) {
    using enum Column;
    static const QList<std::pair<QRegularExpression, Column>> meanings{
        {wholly(
             R"((\d+ ?(st|nd|rd|th|e|er|ere|re|eme|me|nde?)|first|second|seconde|third|fourth|fifth|premier|)"
             R"(deuxieme|troisieme|quatrieme|cinquieme|runner up)( place)?|(winner|gagnante?|vainqueur)( ?s)?)"),
         Finisher},
        {wholly("(.* )?date( .*)?|day|jour|when|quand|played( on)?|soiree|evening|night|seance|session"),
         Date},
        {wholly("(board ?)?game( name| played| title)?|(nom du )?jeux?|titre|title|partie"), Game},
        {wholly(
             "(n o? ?(de )?)?(table|round|manche|ronde|tour|match|play|game|partie|id|no?)( (id|no?|number))?"),
         Table},
        {wholly("(other )?(players|losers)|(autres )?(joueurs|joueuses|participants|perdants)"), Players},
        {wholly(
             R"((player|joueur|joueuse|participant|member|membre|[jp])( ?\d+| [a-h]| name)?|name|nom( du joueur)?|)"
             R"(prenom|first name|pseudo|qui|who|(team|equipe|pair|paire|side|camp)( ?\d+| [a-h])|nous|eux|us|them)"),
         Player},
        {wholly("surname|last name|nom de famille"), Surname},
        {wholly(R"((place|placing|position|pos|rank|ranking|rang|classement|finish)( ?[jp]?\d+| finale?)?)"),
         Place},
        {wholly(
             R"(([jp]\d+ |(player|joueur|team|equipe) (\d+|[a-h]) )?(final )?(score|points?|pts|total|winnings|gains?|vp|pv))"
             R"(( ?[jp]?\d+| (player|joueur|team|equipe) (\d+|[a-h])| ([a-h]|final|nous|eux|us|them))?)"),
         Score},
        {wholly("won|wins?|victoire|gagne|result|resultat|w l"), Won},
        {wholly("team|equipe|side|camp"), Team},
        {wholly(
             "(.* )?(duree|duration|minutes|min|time|temps|heure|nb|nombre|number|count|notes?|year|annee|week|"
             "semaine|moyenne|average)( .*)?"),
         Ignored}};
    static const QRegularExpression marks(R"([^\p{L}\d]+)");
    const QString words = folded(heading).replace(marks, " ").trimmed();
    for (const auto& [pattern, column] : meanings)
        if (words.contains(pattern))
            return column;
    return heading == "#" ? std::optional(Table) : std::nullopt;
}

QStringList cellsIn(const ClubSheet& sheet, qsizetype column) {
    constexpr qsizetype enough = 500;
    QStringList cells;
    for (const QStringList& row : sheet.rows.mid(0, enough))
        if (const QString cell = row.value(column); !cell.isEmpty() && cell != sheet.headings[column])
            cells.append(cell);
    return cells;
}

template <class Test>
bool mostly(const QStringList& cells, Test test) {
    return 2 * std::ranges::count_if(cells, test) > cells.size();
}

bool isAFigure(const QString& cell) {
    return valueOf(bareNumber(cell)).has_value();
}

bool isADate(const QString& cell) {
    return dateIn(cell, lists::DateOrder::DayFirst).isValid() ||
           dateIn(cell, lists::DateOrder::MonthFirst).isValid();
}

bool isAFlag(const QString& cell) {
    static const QRegularExpression no = wholly("0|no?n?|false|faux|l|d|lost|loss|perdu|defaite|-");
    return saysYes(cell) || folded(cell).contains(no);
}

// The cells may show that a heading means something else.
std::optional<Column> columnFor(const QString& heading, const QStringList& cells) {
    using enum Column;
    const std::optional<Column> meaning = meaningOf(heading);
    const bool figures = mostly(cells, isAFigure);
    if (cells.isEmpty())
        return Ignored;
    if (!meaning)
        return !figures && mostly(cells, isADate) ? std::optional(Date) : std::nullopt;
    if (meaning == Date && !folded(heading).contains("date") && !mostly(cells, isADate))
        return Table;
    if (meaning == Game && figures)
        return Table;
    if ((meaning == Finisher || meaning == Won) && mostly(cells, isAFlag))
        return Won;
    if (meaning == Won)
        return figures ? Score : Ignored;
    // In English, "Place" may be where they met.
    if (meaning == Place && !mostly(cells, [](const QString& cell) {
            return cell.left(2).contains(QRegularExpression(R"(\d)"));
        }))
        return Ignored;
    return (meaning == Players || meaning == Player) && figures ? Ignored : meaning;
}

// Where each has a column, places are told from scores by starting at 1 and never passing the count.
void findOwnColumns(ClubSheet& sheet, const QList<qsizetype>& unknown) {
    QList<qsizetype> own = unknown;
    own.removeIf([&](qsizetype column) {
        return sheet.headings[column].isEmpty() || std::ranges::none_of(cellsIn(sheet, column), isAFigure);
    });
    if (own.size() < 2 || sheet.columns.contains(Column::Player) || sheet.columns.contains(Column::Players))
        return;
    const auto ranks = std::ranges::count_if(sheet.rows, [&](const QStringList& row) {
        QList<double> figures;
        for (const qsizetype column : own)
            if (const std::optional<double> figure = valueOf(row.value(column)))
                figures.append(*figure);
        return !figures.isEmpty() && std::ranges::min(figures) == 1 &&
               std::ranges::max(figures) <= static_cast<double>(figures.size());
    });
    std::ranges::replace(sheet.columns, Column::Score, Column::Ignored);
    for (const qsizetype column : own)
        sheet.columns[column] = 2 * ranks > sheet.rows.size() ? Column::OwnPlace : Column::OwnScore;
}

// A second score in a player's row is most likely the club's own points, and "Nom" beside "Prénom" a surname.
void settleTwins(ClubSheet& sheet) {
    QStringList words;
    for (const QString& heading : std::as_const(sheet.headings))
        words.append(folded(heading));
    if (words.contains("prenom") && words.contains("nom"))
        sheet.columns[words.indexOf("nom")] = Column::Surname;
    const qsizetype score =
        words.contains("score") ? words.indexOf("score") : sheet.columns.indexOf(Column::Score);
    for (qsizetype index = 0; index < words.size(); ++index) {
        const Column column = sheet.columns[index];
        if ((column == Column::Score && index != score && sheet.hasARowForEachPlayer()) ||
            ((column == Column::Date || column == Column::Game) && sheet.columns.indexOf(column) != index))
            sheet.columns[index] = Column::Ignored;
    }
}

ClubSheet sheetFrom(const QString& name, const lists::Cells& cells) {
    // A title may come before the headings.
    constexpr qsizetype latestHeader = 10;
    const auto known = [](const QStringList& row) {
        return std::ranges::count_if(row, [](const QString& cell) { return meaningOf(cell).has_value(); });
    };
    const lists::Cells top = cells.mid(0, latestHeader);
    const auto header = std::ranges::max_element(top, {}, known);
    const bool headed = known(*header) > 0 && std::ranges::none_of(*header, isADate);
    ClubSheet sheet{
        name, headed ? *header : QStringList(), {}, cells.mid(headed ? header - top.begin() + 1 : 0)};
    sheet.headings.resize(std::ranges::max(cells, {}, &QStringList::size).size());
    QList<qsizetype> unknown;
    for (qsizetype index = 0; index < sheet.headings.size(); ++index) {
        const std::optional<Column> column = columnFor(sheet.headings[index], cellsIn(sheet, index));
        sheet.columns.append(column.value_or(Column::Ignored));
        if (!column)
            unknown.append(index);
    }
    findOwnColumns(sheet, unknown);
    settleTwins(sheet);
    return sheet;
}

// lupdate loses the context of a function whose return type is qualified.
using Worksheets = Result<QList<lists::Worksheet>, QString>;

Worksheets worksheetsIn(const QByteArray& bytes) {
    if (bytes.size() > mostSheetBytes)
        return Tr::tr("A sheet of results is limited to %1 MiB.").arg(mostSheetBytes >> 20);
    if (bytes.startsWith("PK\x03\x04"))
        return lists::worksheetsOf(bytes, mostSheetRows + 1);
    const std::optional<QString> text = lists::decoded(bytes);
    if (!text)
        return Tr::tr("This is not a sheet in plain text. Save it as CSV in UTF-8, or as .xlsx.");
    const std::optional<lists::Cells> cells = lists::cellsOf(*text);
    if (!cells)
        return Tr::tr("A quotation mark in this sheet is never closed. Save it again as CSV.");
    return QList<lists::Worksheet>{{{}, *cells}};
}

} // namespace

bool saysYes(const QString& cell) {
    static const QRegularExpression yes =
        wholly("1|x|y|yes|o|oui|true|vrai|w|v|g|won|win|winner|gagne|gagnante?|victoire|[✓✔*]");
    return folded(cell).contains(yes);
}

QString bareNumber(QString cell) {
    return cell.removeIf(
        [](QChar mark) { return mark.isSpace() || mark.category() == QChar::Symbol_Currency; });
}

bool ClubSheet::holdsResults() const {
    using enum Column;
    const auto has = [this](const QList<Column>& wanted) {
        return std::ranges::any_of(wanted, [this](Column column) { return columns.contains(column); });
    };
    // A class's list may have dates of birth, and marks.
    const bool dated =
        columns.contains(Date) && meaningOf(headings[columns.indexOf(Date)]) == Date &&
        !folded(headings.join(u' ')).contains(QRegularExpression("naiss|birth|inscri|entree|sortie"));
    return (dated || has({Game})) && (has({Finisher, OwnScore, OwnPlace}) ||
                                      (has({Player, Players, Team}) && has({Place, Score, Won})));
}

bool ClubSheet::hasARowForEachPlayer() const {
    return columns.count(Column::Player) == 1 && !columns.contains(Column::Players) &&
           !columns.contains(Column::OwnScore) && !columns.contains(Column::OwnPlace) &&
           columns.count(Column::Finisher) <= 1;
}

Result<QList<ClubSheet>, QString> readClubSheets(const QByteArray& bytes) {
    const Worksheets worksheets = worksheetsIn(bytes);
    if (!worksheets)
        return worksheets.error();
    QList<ClubSheet> sheets;
    for (const lists::Worksheet& worksheet : *worksheets) {
        if (worksheet.cells.size() > mostSheetRows)
            return Tr::tr("A sheet of results is limited to %1 rows.").arg(wording::number(mostSheetRows));
        if (!worksheet.cells.isEmpty())
            sheets.append(sheetFrom(worksheet.name, worksheet.cells));
    }
    if (sheets.isEmpty())
        return Tr::tr("This file holds no rows that can be read. Save it as CSV, or as .xlsx.");
    return sheets;
}

} // namespace croupier::open
