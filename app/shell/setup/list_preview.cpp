#include "app/shell/setup/list_preview.h"

namespace croupier {

using lists::Holds;

Result<lists::NameList, QString> readListFile(const UserFile& file, const QString& databasePath) {
    const Result<QByteArray, UserFile::Error> bytes = file.read(lists::mostBytes, databasePath);
    const Result<lists::NameList, QString> list = bytes ? lists::readBytes(*bytes) : bytes.error().message;
    return list ? list : file.failure({0, list.error()}).failed.first();
}

void ListPreview::show(const lists::NameList& list) {
    m_list = list;
    m_sheets = list.sheets;
    startAfresh();
    emit opened();
}

void ListPreview::startAfresh() {
    m_unwanted.clear();
    for (int index = 0; const lists::Person& person : m_list.people()) {
        if (person.doubtful)
            m_unwanted.insert(index);
        ++index;
    }
    publish();
}

QList<Pick> ListPreview::sheets() const {
    QList<Pick> all;
    for (const lists::NameList& list : m_sheets)
        all.append({.key = static_cast<int>(all.size()),
                    .name = list.sheet,
                    .selected = list.sheet == m_list.sheet});
    return all;
}

void ListPreview::turnTo(int sheet) {
    m_list = m_sheets.at(sheet);
    startAfresh();
}

QStringList ListPreview::wanted() const {
    QStringList names;
    for (const Pick& person : m_people)
        if (person.selected)
            names.append(person.name);
    return names;
}

// One without a heading is known by its number, since its cells may not be for the room to see.
QList<Pick> ListPreview::columns() const {
    QList<Pick> all;
    for (const Holds holds : m_list.columns.holds) {
        const auto index = static_cast<int>(all.size());
        const QString heading = m_list.headings.value(index).left(40);
        all.append({.key = index,
                    .name = heading.isEmpty() ? tr("Column %1").arg(index + 1) : heading,
                    .detail = readings().at(static_cast<int>(holds)).name,
                    .selected = holds != Holds::Nothing});
    }
    return all;
}

// In the order of Holds.
QList<Pick> ListPreview::readings() {
    QList<Pick> all;
    for (const QString& name : {tr("Left out"), tr("First name"), tr("Surname"), tr("Usage name"),
                                tr("First name, surname"), tr("Surname, first name")})
        all.append({static_cast<int>(all.size()), name});
    return all;
}

void ListPreview::setFullNames(bool full) {
    m_fullNames = full;
    publish();
}

QString ListPreview::warning() const {
    const QString problem = m_list.problem();
    return problem.isEmpty() && m_list.columns.guessed
               ? tr("The list does not say which is the first name. Check it, and tap a column to change it.")
               : problem;
}

void ListPreview::readAs(int column, int reading) {
    QList<Holds>& holds = m_list.columns.holds;
    const auto wanted = static_cast<Holds>(reading);
    const auto isWhole = [](Holds each) { return each >= Holds::FirstLast; };
    // Two columns change places. A whole name needs no other column.
    for (Holds& other : holds)
        if (wanted != Holds::Nothing && (other == wanted || isWhole(wanted) || isWhole(other)))
            other = other == wanted && !isWhole(wanted) && !isWhole(holds[column]) ? holds[column]
                                                                                   : Holds::Nothing;
    holds[column] = wanted;
    m_list.columns.guessed = false;
    startAfresh();
}

void ListPreview::toggle(int person) {
    if (!m_unwanted.remove(person))
        m_unwanted.insert(person);
    publish();
}

void ListPreview::toggleAll() {
    const bool anyWanted = count() > 0;
    m_unwanted.clear();
    for (int person = 0; anyWanted && person < m_people.size(); ++person)
        m_unwanted.insert(person);
    publish();
}

void ListPreview::publish() {
    m_people.clear();
    const QList<lists::Person> people = m_list.problem().isEmpty() ? m_list.people() : QList<lists::Person>();
    for (const QString& name : shownNames(people, m_fullNames)) {
        const auto index = static_cast<int>(m_people.size());
        const bool doubtful = people[index].doubtful;
        m_people.append({.key = index,
                         .name = doubtful ? people[index].full() : name,
                         .detail = doubtful ? tr("Probably not a person") : QString(),
                         .selected = !m_unwanted.contains(index)});
    }
    emit changed();
}

} // namespace croupier
