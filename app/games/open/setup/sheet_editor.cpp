#include "app/games/open/setup/sheet_editor.h"

#include "app/games/open/setup/row_form.h"

#include <QRegularExpression>

namespace croupier::open {
namespace {

// `order` has the old number of each row, in its new place. A row that is gone counts for 0.
void renumber(QList<Category>& sheet, const QList<int>& order) {
    static const QRegularExpression reference(R"(\b([rx])(\d+)\b)");
    static const QRegularExpression summedNothing(R"((?<=^|\+)#\+(?=r)|\+#(?=>=))");
    for (Category& row : sheet) {
        QString formula;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : reference.globalMatch(row.formula)) {
            const qsizetype place = order.indexOf(match.captured(2).toInt());
            formula += row.formula.mid(done, match.capturedStart() - done) +
                       (place < 0 ? "#" : match.captured(1) + QString::number(place + 1));
            done = match.capturedEnd();
        }
        row.formula = QString(formula + row.formula.mid(done)).remove(summedNothing).replace(u'#', u'0');
    }
}

QList<int> numbersOf(const QList<Category>& sheet) {
    QList<int> numbers(sheet.size());
    std::iota(numbers.begin(), numbers.end(), 1);
    return numbers;
}

QString nameOfRow(const QList<Category>& sheet, qsizetype row) {
    return sheet[row].name.trimmed().isEmpty() ? Tr::tr("Row %1").arg(row + 1) : sheet[row].name;
}

} // namespace

SheetEditor::SheetEditor(QObject* parent) : QObject(parent), m_form(*findModule(Game::id), isRelevant) {
    connect(&m_form, &Form::changed, this, [this] {
        if (m_opened < 0)
            return;
        m_sheet[m_opened] = rowOf(m_form.value());
        publish();
    });
}

QList<Pick> SheetEditor::rows() const {
    QList<Pick> picks;
    for (int row = 0; row < m_sheet.size(); ++row)
        picks.append({row, nameOfRow(m_sheet, row), worthText(m_sheet, row)});
    return picks;
}

QString SheetEditor::help() const {
    if (m_opened < 0 || m_form.value()["kind"] != "formula")
        return {};
    QStringList names;
    for (int row = 0; row < m_opened; ++row)
        names.append(wording::labelled(QString("r%1").arg(row + 1), nameOfRow(m_sheet, row)));
    return wording::joined(
        {Tr::tr(
             "x is what is typed in this row. r1 is what the first row is worth, and x1 what was typed there. For example: %1")
             .arg("x*(x+1)/2 · 7*min(x1,x2) · r1>=10?5:0"),
         names.join(" · ")},
        "\n");
}

QString SheetEditor::problem() const {
    for (int row = 0; row < m_sheet.size(); ++row)
        if (!hasSoundFormula(m_sheet, row))
            return refusalText({.reason = Reason::BadFormula, .text = nameOfRow(m_sheet, row)}, {});
    return {};
}

void SheetEditor::load() {
    m_sheet = optionsOf(m_newGame).sheet;
    m_opened = -1;
    emit changed();
}

void SheetEditor::open(int row) {
    const bool added = row == m_sheet.size();
    if (added)
        m_sheet.append(Category());
    m_opened = row;
    m_form.reset(rowShape(m_sheet, row), formOf(m_sheet[row]));
    if (added)
        emit m_form.focusWanted("name");
}

void SheetEditor::removeAll() {
    m_sheet.clear();
    m_opened = -1;
    publish();
}

void SheetEditor::remove() {
    QList<int> order = numbersOf(m_sheet);
    order.removeAt(m_opened);
    m_sheet.removeAt(std::exchange(m_opened, -1));
    renumber(m_sheet, order);
    publish();
}

void SheetEditor::move(int by) {
    const auto to = static_cast<int>(std::clamp<qsizetype>(m_opened + by, 0, m_sheet.size() - 1));
    QList<int> order = numbersOf(m_sheet);
    order.move(m_opened, to);
    m_sheet.move(m_opened, to);
    renumber(m_sheet, order);
    open(to);
}

void SheetEditor::publish() {
    Options options{.sheet = m_sheet};
    for (qsizetype row = 0; row < m_sheet.size(); ++row)
        options.sheet[row].name = nameOfRow(m_sheet, row);
    m_newGame->setOwnOptions({{"sheet", json::Object<Options>::write(options).value("sheet").toArray()}});
    emit changed();
}

} // namespace croupier::open
