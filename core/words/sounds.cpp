#include "core/words/sounds.h"

#include <QRegularExpression>

namespace croupier::words {
namespace {

constexpr QStringView vowelSounds = u"aeɛiouyɔøœəãẽõũæɑɪʊʌɚïåö";

// The ways to spell a sound, then the sounds meant. Those after a slash are heard so by some speakers only.
constexpr QStringView frenchSpellings =
    u"a,à,â=a;an,en,am,em=ã;on,om=õ;in,ain,ein,im=ẽ/ũ;un=ũ/ẽ;o,ô,au,eau=o ɔ;ou=u/w;u=y/ɥ;i,y=i/j;é,er,ez=e/ɛ;"
    u"è,ê,ai,ei=ɛ/e;eu,œu=ø œ/ə;e=ə/ø œ e ɛ;oi,oua,wa=wa;oin=wẽ;ien=jẽ;nasale=ã ẽ õ ũ;ui=ɥi;ch=ʃ;j,ge=ʒ;k,c,q,qu=k;s,ss,ç=s;f,ph=f;"
    u"g,gu=g;gn=ɲ/nj;ill,ye=j;ille=ij/j;r=ʁ;x=ks gz;b=b;d=d;l=l;m=m;n=n/ɲ;p=p;t=t;v=v;z=z";
constexpr QStringView englishSpellings =
    u"sh=ʃ;ch=ʧ;th=θ ð;k,ck,hard c=k;s,ss,soft c=s;j,soft g=ʤ;g,hard g=g;f,ph=f;ng=ŋ;r=r ɚ;x=ks gz;y=j/i ï;zh=ʒ;b=b;d=d;"
    u"h=h;l=l;m=m;n=n/ŋ;p=p;t=t;v=v;w=w;z=z;ee,long e=i;e=i/ɛ;ay,ai,long a=e;a=e/æ ɑ;eye,igh,long i=ï;i=ï/ɪ i;"
    u"oh,oa,long o=o;o=o/ɑ ɔ;oo,long oo=u/ʊ;long u=ju/u;short a=æ;short e=ɛ;short i=ɪ;short o=ɑ/ɔ;short u,uh=ʌ/ə;"
    u"ow=å/o;ou=å;oy,oi=ö;er,ur,ir=ɚ;ar=ɑr/ɑ;or=ɔr/ɔ;aw=ɔ/ɑ;ah=ɑ;air=ɛr;shun=ʃən";

bool isVowelSound(QChar sound) {
    return vowelSounds.contains(sound);
}

// Two sounds that some accents merge.
bool near(QChar one, QChar other) {
    if (one == other)
        return true;
    return std::ranges::any_of(
        std::array<QStringView, 5>{u"eɛ", u"oɔɑ", u"øœə", u"ẽũ", u"əɪʌ"},
        [&](QStringView merged) { return merged.contains(one) && merged.contains(other); });
}

Fit rhymeFit(const Clause& clause, QStringView way) {
    if (clause.sounds.contains(way.right(way.front().digitValue())))
        return Fit::Yes;
    // "Paume" and "pomme", or "happy" and "tree".
    return std::ranges::any_of(clause.doubtful,
                               [&](QStringView last) {
                                   return way.size() > last.size() &&
                                          std::equal(last.rbegin(), last.rend(), way.rbegin(), near);
                               })
               ? Fit::Disputed
               : Fit::No;
}

Fit wayFit(const Clause& clause, QStringView way) {
    if (clause.kind == Clause::Kind::Rhyme)
        return rhymeFit(clause, way);
    const QStringView sounds = way.sliced(1);
    if (clause.kind == Clause::Kind::Stress) {
        const auto before = std::ranges::count_if(way.chopped(way.front().digitValue()), isVowelSound);
        return fitIf(before + 1 ==
                     (clause.place > 0 ? clause.place : std::ranges::count_if(sounds, isVowelSound)));
    }
    const auto heard = [&](const QString& sound) {
        if (clause.place == 0)
            return sounds.contains(sound);
        return clause.place > 0 ? sounds.startsWith(sound) : sounds.endsWith(sound);
    };
    if (std::ranges::any_of(clause.sounds, heard))
        return Fit::Yes;
    return std::ranges::any_of(clause.doubtful, heard) ? Fit::Disputed : Fit::No;
}

QString meantBy(const QString& letters, Language language) {
    for (const QStringView row :
         (language == Language::French ? frenchSpellings : englishSpellings).tokenize(u';'))
        if (const QList<QStringView> sides = row.split(u'='); sides[0].split(u',').contains(letters))
            return sides[1].toString();
    return {};
}

// "Cha" is "ch" and "a". In English, only consonants add up so.
QString composed(const QString& letters, Language language) {
    static const QRegularExpression frenchTraps(
        "[aeiou][nms][aeiounmé]|[cg][eéèiy]|e(?![nmu]|au)|ill|ti[oe]");
    static const QRegularExpression englishTraps("[aeiouy]");
    if (letters.contains(language == Language::French ? frenchTraps : englishTraps))
        return {};
    QString sounds;
    for (qsizetype start = 0, size = 3; start < letters.size(); --size) {
        if (size == 0)
            return {};
        if (const QString meant = meantBy(letters.mid(start, size), language); !meant.isEmpty()) {
            sounds += meant.section(u'/', 0, 0).section(u' ', 0, 0);
            start += std::exchange(size, 4);
        }
    }
    // "Sss" is one sound.
    sounds.truncate(std::unique(sounds.begin(), sounds.end()) - sounds.begin());
    return sounds;
}

} // namespace

Sounds::Sounds(const Lexicon& lexicon, const QByteArray& lines)
    : m_lexicon(lexicon), m_lines(QString::fromUtf8(lines)) {
    m_lines.squeeze();
    m_starts.reserve(lexicon.size() + 1);
    for (qsizetype end = m_lines.indexOf(u'\n'); end >= 0; end = m_lines.indexOf(u'\n', end + 1))
        m_starts.push_back(end + 1);
}

QStringView Sounds::lineOf(quint32 place) const {
    return place + 1 < m_starts.size()
               ? QStringView(m_lines).sliced(m_starts[place], m_starts[place + 1] - m_starts[place] - 1)
               : QStringView();
}

std::optional<Syllables> Sounds::syllables(quint32 place) const {
    const QStringView line = lineOf(place);
    return line.isEmpty() ? std::optional<Syllables>()
                          : Syllables{line[0].digitValue(), line[1].digitValue(), line[2].digitValue()};
}

QString Sounds::inIpa(QString sounds) const {
    const QString written =
        m_lexicon.language() == Language::French ? "ãɑ̃ ẽɛ̃ õɔ̃ ũœ̃" : "eeɪ ïaɪ ooʊ åaʊ öɔɪ ʧtʃ ʤdʒ";
    for (const QString& spelling : written.split(u' '))
        sounds.replace(spelling.front(), spelling.sliced(1));
    return sounds;
}

QStringList Sounds::inIpa(quint32 place) const {
    QStringList all;
    for (const QStringView way : ways(place))
        all.append(inIpa(way.sliced(1).toString()));
    return all;
}

Fit Sounds::silenceFit(QChar letter, quint32 place, QStringView way) const {
    const QStringView letters = m_lexicon.letters(place, Accents::Fold);
    qsizetype written = 0;
    bool inAPair = false;
    for (qsizetype index = 0; index < letters.size(); ++index) {
        if (letters[index] != letter || (index > 0 && letters[index - 1] == letter))
            continue;
        ++written;
        // It may help to spell another sound.
        for (const QStringView pair :
             QStringView(u"ch sh th ph ng gn ge gi ti tu si ll aw ew ow").tokenize(u' '))
            inAPair =
                inAPair || letters.mid(index).startsWith(pair) || letters.first(index + 1).endsWith(pair);
    }
    if (written <= way.count(letter) + (letter == u's' ? way.count(u'z') : 0))
        return Fit::No;
    return !inAPair && m_lexicon.hasFact(place, u'l') ? Fit::Yes : Fit::NotInList;
}

Fit Sounds::fit(const Clause& clause, quint32 place) const {
    std::optional<Fit> agreed;
    for (const QStringView way : ways(place)) {
        const Fit fit = clause.kind == Clause::Kind::Silent ? silenceFit(clause.text.front(), place, way)
                                                            : wayFit(clause, way);
        agreed = agreed.value_or(fit) == fit ? fit : Fit::Disputed;
    }
    // A model that is said in two ways rhymes for sure only with a word that is said in both.
    const auto isShared = [&](const QString& rhyme) {
        return std::ranges::any_of(ways(place).toContainer(),
                                   [&](QStringView way) { return way.endsWith(rhyme); });
    };
    if (agreed == Fit::Yes && clause.kind == Clause::Kind::Rhyme &&
        !std::ranges::all_of(clause.sounds, isShared))
        return Fit::Disputed;
    return agreed.value_or(Fit::Unknown);
}

// The sounds that most familiar words with this ending end in, as far as its letters can account for them.
QString Sounds::usualEnding(const QString& letters) const {
    static const QRegularExpression syllable("[aeiouy]+");
    static const QRegularExpression muteEnd("(?<=[aeiouy])([^aeiouy]+)es?$");
    const QString plain = lettersOf(letters, Accents::Fold);
    const QString spoken = lettersOf(QString(letters).replace(muteEnd, "\\1"), Accents::Fold);
    qsizetype vowelsLeft = spoken.split(syllable).size() - 1;
    QList<QStringView> heard;
    for (const quint32 place : m_lexicon.select({.ends = letters, .accentsCount = letters != plain}))
        if (heard.size() < 100 && syllables(place))
            heard.append(lineOf(place).sliced(5).split(u' ').first());
    QString ending;
    for (const QStringView sample : std::as_const(heard)) {
        while (sample.endsWith(ending) && sample.size() > ending.size()) {
            const QStringView longer = sample.right(ending.size() + 1);
            const bool vowel = isVowelSound(longer.front());
            const bool unwritten =
                vowelsLeft == 0 && (vowel || (isVowel(plain.front(), m_lexicon.language()) &&
                                              !QStringView(u"jwɥ").contains(longer.front())));
            const auto sharing =
                std::ranges::count_if(heard, [&](QStringView each) { return each.endsWith(longer); });
            if (unwritten || 5 * sharing < 3 * heard.size())
                break;
            vowelsLeft -= vowel ? 1 : 0;
            ending = longer.toString();
        }
    }
    return vowelsLeft == 0 && spoken.contains(syllable) ? ending : QString();
}

std::optional<Clause> Sounds::spelled(const QString& letters, int place) const {
    QString meant = letters.isEmpty() ? vowelSounds.toString().split("", Qt::SkipEmptyParts).join(u' ')
                                      : meantBy(letters, m_lexicon.language());
    if (meant.isEmpty() && place >= 0)
        meant = composed(letters, m_lexicon.language());
    if (meant.isEmpty())
        meant = usualEnding(letters);
    if (meant.isEmpty())
        meant = composed(letters, m_lexicon.language());
    if (meant.isEmpty())
        return {};
    Clause clause{.kind = Clause::Kind::Sound,
                  .text = letters,
                  .place = place,
                  .sounds = meant.section(u'/', 0, 0).split(u' '),
                  .doubtful = meant.section(u'/', 1).split(u' ', Qt::SkipEmptyParts)};
    // "Fille" does not end like "nid".
    if (place < 0)
        clause.doubtful.removeAll("j");
    for (const QString& pair : QString("eɛ ɛe oɔ ɔo øœ œø ʌə əʌ").split(u' '))
        if (meant.size() > 1 && meant.contains(pair[0]) && !meant.contains(u' ') && !meant.contains(u'/'))
            clause.doubtful.append(QString(meant).replace(pair[0], pair[1]));
    return clause;
}

std::optional<Clause> Sounds::soundOf(quint32 place, bool opening) const {
    Clause clause{.kind = Clause::Kind::Sound, .place = opening ? 1 : 0};
    for (const QStringView way : ways(place))
        clause.sounds.append(way[opening ? 1 : way.size() - way.front().digitValue()]);
    if (clause.sounds.isEmpty())
        return {};
    clause.text = inIpa(clause.sounds.first());
    for (const QChar sound : vowelSounds)
        if (near(sound, clause.sounds.first().front()))
            clause.doubtful.append(sound);
    return clause;
}

std::optional<Clause> Sounds::rhymeOf(const QString& word) const {
    Selection places = m_lexicon.placesOf(word, Accents::Count);
    places = places.empty() ? m_lexicon.placesOf(word, Accents::Fold) : places;
    if (places.empty() || !syllables(places.front()))
        return {};
    Clause clause{.kind = Clause::Kind::Rhyme, .text = m_lexicon.word(places.front())};
    for (const QStringView way : ways(places.front())) {
        clause.sounds.append(way.right(way.front().digitValue()).toString());
        const auto last = std::find_if(way.rbegin(), way.rend(), isVowelSound);
        clause.doubtful.append(way.right(last - way.rbegin() + 1).toString());
    }
    return clause;
}

} // namespace croupier::words
