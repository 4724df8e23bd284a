#include "app/shell/history/review.h"

#include "app/ground/wording/formats.h"
#include "app/shell/history/comparison.h"

#include <QUuid>

namespace croupier {

void Review::attach(Table* table) {
    m_table = table;
    if (!table)
        return;
    connect(table, &Table::accepted, this, &Review::changed);
    emit changed();
    setStep(steps());
}

void Review::setStep(int step) {
    m_step = std::clamp(step, 0, steps());
    m_table->showMoment(moment());
    emit moved();
}

// A line's moment takes in the amends that completed it, but not an undo of it.
int Review::moment() const {
    const Session& session = m_table->session();
    if (m_step == steps())
        return session.size();
    const Narrator narrator(session);
    int count = line();
    while (count > 0 && count < session.size() && session.at(count + 1).action.corrects() &&
           !narrator.hasLine(count + 1))
        ++count;
    return count;
}

QString Review::sentence() const {
    if (line() == 0)
        return tr("Before the first entry");
    const Session& session = m_table->session();
    const LogLine told = Narrator(session).line(line());
    int next = moment() + 1;
    while (next <= session.size() && !session.at(next).action.corrects())
        ++next;
    if (next <= session.size()) {
        // The table shows the entry as it was then, so the sentence must too.
        const QString then = Narrator(session.prefix(moment())).line(line()).text;
        if (then != told.text && !told.struckOut)
            return wording::withReason(then, tr("corrected later"));
    }
    return wording::withReason(told.text, showsCorrections() ? told.mark : QString());
}

void Review::setShowsCorrections(bool shown) {
    const int before = m_step == steps() ? m_table->session().size() : line();
    m_table->log()->setShowsCorrections(shown);
    goTo(before);
}

void Review::goTo(int line) {
    const QList<int> numbers = lines();
    setStep(static_cast<int>(std::upper_bound(numbers.begin(), numbers.end(), line) - numbers.begin()));
}

void Review::playOn() {
    Session copy = m_table->session().prefix(moment());
    copy.header().title = tr("%1 (copy)").arg(titleOf(copy).left(limits::textLength / 2));
    copy.header().id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    copy.header().started = m_shell->platform()->localTime();
    copy.header().edited = {};
    copy.header().copyOf.clear();
    copy.header().inClass = {};
    m_shell->openRecord(copy);
}

QList<Pick> Review::formats() const {
    using exports::Format;
    QList<Pick> rows;
    const auto add = [&](Format format, const QString& name) {
        rows.append({static_cast<int>(format), name, u'.' + exports::suffixOf(format),
                     exports::fileName(m_table->session(), format)});
    };
    if (!m_table)
        return rows;
    add(Format::Pdf, tr("A report to print"));
    add(Format::LogCsv, tr("The log, for a spreadsheet"));
    if (moduleOf(m_table->session()).reports.hasLedger())
        add(Format::LedgerCsv, tr("The ledger, for a spreadsheet"));
    add(Format::Record, tr("The record, for another Croupier"));
    return rows;
}

void Review::exportTo(int format, const UserFile& file) {
    m_shell->jobs()->start(tr("Saving"),
                           tasks::exportGame(m_table->session(), static_cast<exports::Format>(format), file));
}

void Review::share(int format) {
    const QString name = exports::fileName(m_table->session(), static_cast<exports::Format>(format));
    exportTo(format, {name, OutgoingFile::Way::ShareSheet});
}

bool Review::comparable() const {
    return m_table &&
           !moduleOf(m_table->session()).reports.keyFigures(m_table->session().prefix(0)).isEmpty();
}

QString Review::bgStatsLink() const {
    if (!m_table || !m_table->session().position().finished())
        return {};
    return exports::bgStatsLink(m_table->session(), m_table->timePlayed(m_shell->platform()->now()));
}

QList<Section> Review::compareWith(const QString& id) const {
    const std::optional<StoredGame> other = m_shell->load(id);
    return other ? comparison(m_table->session(), other->session) : QList<Section>();
}

} // namespace croupier
