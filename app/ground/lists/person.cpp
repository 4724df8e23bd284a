#include "app/ground/lists/person.h"

#include "core/values/word_set.h"

#include <QRegularExpression>
#include <QSet>

namespace croupier::lists {
namespace {

const QRegularExpression& bullet() {
    static const QRegularExpression pattern(R"(^(#?\d+ ?[.)°:/–—-]+ ?|\d+ |[-–—•*+·◦▪●○‣☐>\x{f0b7}]+ ?))");
    return pattern;
}

// "MARTIN", "d’ARC" and "McLEOD", but not an initial.
bool isShouted(const QString& word) {
    static const QRegularExpression pattern(R"(^(?=.*\p{Lu}\P{L}?\p{Lu}).*\p{Lu}\P{L}*$)");
    return word.contains(pattern) && !word.endsWith(u'.');
}

bool isParticle(const QString& word) {
    return word.front().isLower();
}

QString withSomeSurname(const Person& person, const QStringList& othersSurnames) {
    const auto shared = [&](qsizetype letters) {
        const QString start = folded(person.last.left(letters));
        return std::ranges::any_of(othersSurnames,
                                   [&](const QString& other) { return other.startsWith(start); });
    };
    if (othersSurnames.isEmpty())
        return person.first;
    // A full stop in place of the last letter would make another name: "Martine." for Martinez.
    for (qsizetype letters = 1; letters + 1 < person.last.size(); ++letters)
        if (person.last[letters - 1].isLetter() && !shared(letters)) {
            QString start = person.last.left(letters);
            for (qsizetype index = 1; index < letters; ++index)
                start[index] = start[index - 1].isLetter() ? start[index].toLower() : start[index];
            return person.first + u' ' + start + u'.';
        }
    return person.full();
}

} // namespace

QString nameIn(const QString& cell) {
    static const QRegularExpression bracketed(R"([(<\[][^(<\[)>\]]*[)>\]])");
    static const QRegularExpression details(R"((:| [^ @]*@| \d+[^\d ]| \d{4}).*|[,;]+$|(?<=\p{L}{3})\.$)");
    static const QRegularExpression dash(" [-–—] ");
    QString name =
        QString(cell).remove(bullet()).replace(bracketed, " ").simplified().remove(details).trimmed();
    // After a surname alone, a dash leads to the rest of the name.
    if (const QString before = name.section(dash, 0, 0); !inCapitals(before))
        name = before;
    const bool isAName =
        !name.contains(u'@') && !name.isEmpty() && !name.front().isDigit() &&
        std::ranges::any_of(name, [](QChar each) { return each.isLetter() || each.isSurrogate(); });
    return isAName ? name.replace(dash, " ") : QString();
}

bool isBulleted(const QString& cell) {
    return cell.contains(bullet());
}

bool inCapitals(const QString& text) {
    return isShouted(text) &&
           std::ranges::all_of(text.split(u' ', Qt::SkipEmptyParts), [](const QString& word) {
               return isShouted(word) || isParticle(word) || word.size() == 1;
           });
}

bool showsItsSurname(const QString& name) {
    const QStringList words = name.split(u' ', Qt::SkipEmptyParts);
    return name.contains(u',') ||
           (std::ranges::any_of(words, isShouted) && !std::ranges::all_of(words, isShouted));
}

Person split(const QString& name, bool surnameFirst) {
    if (name.contains(u','))
        return {name.section(u',', 1, 1).trimmed(), name.section(u',', 0, 0).trimmed()};
    const QStringList words = name.split(u' ', Qt::SkipEmptyParts);
    // What follows in "Léa 2" or "Zoé 🎲" is no surname.
    if (words.size() < 2 ||
        std::ranges::none_of(words.mid(1).join(QString()), [](QChar each) { return each.isLetter(); }))
        return {name};
    qsizetype cut = surnameFirst ? words.size() - 1 : 1;
    if (showsItsSurname(name)) {
        qsizetype from = std::ranges::find_if(words, isShouted) - words.begin();
        const qsizetype to = words.rend() - std::find_if(words.rbegin(), words.rend(), isShouted);
        const bool nothingFollows = to == words.size();
        while (from > (nothingFollows ? 1 : 0) && isParticle(words[from - 1]))
            --from;
        surnameFirst = from == 0 && !nothingFollows;
        cut = surnameFirst ? to : std::max<qsizetype>(1, from);
    }
    const QString head = words.first(cut).join(u' ');
    const QString tail = words.mid(cut).join(u' ');
    return surnameFirst ? Person{tail, head} : Person{head, tail};
}

QStringList shownNames(const QList<Person>& people, bool inFull) {
    QHash<QString, QStringList> surnames;
    for (const Person& person : people)
        surnames[folded(person.first)].append(folded(person.last));
    QStringList shown;
    QSet<QString> taken;
    for (const Person& person : people) {
        QStringList others = surnames[folded(person.first)];
        others.removeOne(folded(person.last));
        const QString wanted =
            inFull || person.first.isEmpty() ? person.full() : withSomeSurname(person, others);
        QString name = wanted;
        for (int number = 2; taken.contains(nameKey(name)); ++number)
            name = wanted + u' ' + QString::number(number);
        taken.insert(nameKey(name));
        shown.append(name);
    }
    return shown;
}

} // namespace croupier::lists
