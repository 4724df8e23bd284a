#include "core/words/rule_words.h"

#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::words {
namespace {

// They are matched without accents. The longest wins, then the first. SOME is a few words of any kind.
constexpr auto synonyms = std::to_array<std::pair<const char*, const char*>>({
    {R"(comm?enc\w*|debut(e|ent|ant|er)|demarr\w+|start(s|ing)?( off)?|begin(s|ning)?)", "#start"},
    {R"((se |s' )?(termin(e|ent|ant|ee?s?|er)|achev\w+)|fini(t|ssent|ssant|r|s)?|end(s|ing|ed)?|finish\w*)",
     "#end"},
    {R"(((la|le|the|a) )?terminaisons?( est| is)?( en)?)", "#end with"},
    {R"((au|en) (debut|commencement|tete)( du mot| de mot)?|a l' initiale|at the (start|beginning|front))",
     "#atstart"},
    {R"((a la|en) fin( du mot| de mot)?|(at|on) the end)", "#atend"},
    {R"(aux deux (bouts|extremites)|a chaque (bout|extremite)|at (both ends|each end|either end))",
     "#atstart and #atend"},
    {R"(at the (start|beginning) and( at)?( the)? end|au debut et( a)?( la)? fin)", "#atstart and #atend"},
    {R"((pile |en plein )?(au )?milieu|au centre|(right )?in the (very |exact )?middle)", "#atmiddle"},
    {R"(lettre (du milieu|centrale)|middle letter)", "#o0 #letter"},
    {R"((du|de chaque|dans le) mot|(of|in) (the|each) word|dedans|a l' interieur|quelque part|somewhere|anywhere)"
     R"(|in(side)? (it|them)|(en|au) (tout|total)|in (all(?! of)|total)|de long|a l' oral|a l' ecrit|ecrites?|in (the|their|its) spelling|when written|tout (le|du) long|throughout|all the way( through)?)"
     R"(|quand on (le |les )?(prononce|dit|ecrit)|dans chaque mot|in (each|every) word|out loud|when (you say it|spoken)|(in|of|for) (all|each|any) of them|dans l' orthographe|a l' oreille|when said|aloud|pour tous|strict(e|ly|ement)?|perfect(ly)?|parfaite(ment)?|(sets?|pairs?) of(?= double))",
     ""},
    {R"(conten\w+|contien\w+|contain(s|ing)?|includ\w+|comport\w+|compt(e|ent|ant)|possed\w+|portent|presentent|shar(e|ing)|partag\w+|featur(e|es|ing)|ont|ayant|avoir|(il )?y( ')? a|y' a|ya)"
     R"(|there( is| are|' s)|theres|ha(ve|s|ving)( got)?|got|(compose|forme|constitue)e?s?|made( up)?|s' ecri\w+|ecrits?)"
     R"(|spelled|spelt|written|faits?|font|faut|needs?)",
     "#have"},
    {R"((se )?(trouve|rencontre)(nt|r|s)?|voi[tr]|utilis\w+|range|find|found|seen?)"
     R"(|belong(s|ing)?|keep|kept|use[sd]?|using)",
     "#found"},
    {R"((l' )?on (y |l' )?entend( le son)?)", "#have #sound"},
    {R"((you|we) (can )?hear)", "#have #sound"},
    {R"(sons?|sounds?|phoneme|sonorite)", "#sound"},
    {R"(lett?res?|letters?|caracteres?|characters?)", "#letter"},
    {R"(voyell?es?|vowels?( letters?)?)", "#vowel"},
    {R"(conson+es?|consonants?)", "#consonant"},
    {R"(syll?abes?|syllables?|beats?|pieds)", "#syllable"},
    {R"(monosyllab\w+)", "#exactly 1 #syllable"},
    {R"((di|dis|bi|bis)syllab\w+)", "2 #syllable"},
    {R"(tris?syllab\w+)", "3 #syllable"},
    {R"(accents?|(lettres? |voyelles? )?accentuee?s?|accented( letters?)?)", "#accent"},
    {R"((e (avec )?(un )?)?accents? aigus?|acute accents?|e acute)", "#any_é"},
    {R"(accents? graves?|grave accents?)", "#any_àèù"},
    {R"(e accent grave)", "#any_è"},
    {R"((accents? )?circonflexes?|circumflex( accents?)?)", "#any_âêîôû"},
    {R"((c )?(cedilles?|cedillas?))", "#any_ç"},
    {R"(tremas?)", "#any_ëïü"},
    {R"(traits? d' union|tirets?|hyphens?|hyphenated)", "#hyphen"},
    {R"(les accents comptent|accents count)", "{is:accents}"},
    {R"(doubles?|(re)?doublee?s?|doubled)", "#double"},
    {R"((qui )?(se suiv(ent|ant)|se touchent)|a la suite|de suite|d' affilee|cote a cote|consecuti\w+|successi\w+|collees?)"
     R"(|l' une (apres|a cote de) l' autre|in a row|together|(next to|beside) (each other|one another)|side by side|back to back|adjacent)",
     "#row"},
    {R"(memes?|same|identiques?|identical|pareil(le)?s?|alike|match(es|ing)?)", "#same"},
    {R"(differente?s?|distincte?s?|uniques?)", "#different"},
    {R"((qui |that |which )?((se |est |is |are )?(repet(e|ent|ee?s?)|repeat(s|ed|ing)?)|revien(t|nent))|en double|duplicated?|recurring)",
     "#repeated"},
    {R"(repetitions?( de lettres?)?|doublons?|repeats|duplicates)", "#letter #repeated"},
    {R"(isogramm?e?s?|heterogramm?e?s?)", "#not #letter #repeated"},
    {R"((qui |that |which )?(apparai(t|ssent)|figure|presente?|appear(s|ing)?|occurs?))", "#found"},
    {R"(fois|times)", "#times"},
    {R"(twice)", "2 #times"},
    {R"(once)", "1 #times"},
    {R"(plusieurs|several|multiple)", "#atleast 2"},
    {R"(au moins|at least|(au |a )?minimum( of)?|min|mini|(ou|et) plus|(or|and) (more|longer|up|over))",
     "#atleast"},
    {R"(au plus|at most|up to|(au |a )?maximum( of)?|max|maxi|ou moins|or (fewer|less|shorter)|jusqu' a)",
     "#atmost"},
    {R"(plus d[e']|plus longs? que|more( than)?|longer than|over)", "#over"},
    {R"(moins d[e']|plus courts? que|(fewer|less)( than)?|shorter than|under)", "#under"},
    {R"(exactement|exactly|precisely|pile)", "#exactly"},
    {R"(seulement|uniquement|only|just|juste|seule?s?|single|rien que|toujours|always)", "#only"},
    {R"(autant d[e']|as many|(an? )?equal (numbers?|amounts?) of|(le )?meme nombre d[e']|(the )?same (number|amount) of)",
     "#asmany"},
    {R"((un |an? )?(nombre pair d[e']|even (number|amount) of))", "#even"},
    {R"((un |an? )?(nombre impair d[e']|odd (number|amount) of))", "#odd"},
    {R"((une? |an? )?(nombre de lettres( est)? pair|longueur paire|even length))", "#even #letter"},
    {R"((une? |an? )?(nombre de lettres( est)? impair|longueur impaire|odd length))", "#odd #letter"},
    {R"(meme (longueur|taille)|same length)", "#asmany #letter"},
    {R"(premiere?s?|1(ere?|re|st)|first)", "#o1"},
    {R"(initiale?)", "#o1 #letter"},
    {R"(deuxieme|seconde?|2(e|eme|nd|nde))", "#o2"},
    {R"(troisieme|third|3(e|eme|rd))", "#o3"},
    {R"(quatrieme|fourth|4(e|eme|th))", "#o4"},
    {R"(cinquieme|fifth|5(e|eme|th))", "#o5"},
    {R"(sixieme|sixth|6(e|eme|th))", "#o6"},
    {R"(derniere?s?|last|finale?)", "#o-1"},
    {R"(avant derniere?|(second|2nd|next) (to |from )?last|penultimate|last but one)", "#o-2"},
    {R"(positions?|place|spot|rang)", "#position"},
    {R"(sans|without|no|not|non|aucune?|ni|nor|neither|never|jamais|lack(s|ing)?|(does|are|is|must|can) ?n(' t|ot|t))"
     R"(|do not|don' t|dont(?= (start|begin|end|have|contain|use|rhyme) )|tout sauf( les)?|sauf( les)?|all but|except)",
     "#not"},
    {R"(rim(e|ent|ant|er|es)|rhym(e|es|ing))", "#rhyme"},
    {R"(anagramm?e?s?|(les |the )?(memes lettres|same letters)( dans (le desordre|un (autre )?ordre( different)?)| in (a different|another|any) order| rearranged)?)",
     "#anagram"},
    {R"(les uns (des|avec les|que les) autres|l' un de l' autre|entre (eux|elles)|ensemble|((of|with|as) )?(each other|one another))"
     R"(|(du|avec le|que le) (mot )?pilote|(of|with|as) the (pilot|first)( word)?)",
     "#mutual"},
    {R"(palindrom\w+|(se li(t|sent)|(se )?lire|reads?|spelled|spelt) SOME(dans les deux sens|(the same|pareil) SOME(backwards?|both ways|envers)))"
     R"(( (and|et|qu'|comme|as) SOME(forwards?|endroit))?)",
     "{is:palindrome}"},
    {R"((les |the )?(lettres|letters) SOME(ordre alphabetique|alphabetical order))", "{alphabetical}"},
    {R"(altern\w+|en alternance|une fois sur deux|tour a tour|take turns)", "#alternate"},
    {R"((autre|another|other|smaller|shorter|hidden|petit) (mot|word)s?( cache| plus (court|petit))?( (hidden|hiding|inside|within))*)"
     R"(|mot (cache|plus court|dans (le|un) mot)|word (hidden|(with)?in(side)?)( (with)?in(side)?)?( (a|the) word| them| it)?)",
     "#inner"},
    {R"((se )?cach(e|ent|ant)|cachee?s?|hid(e|es|ing|den)|renferm\w+)", "#hide"},
    {R"(STILL SOME(OFF) SOME(premiere lettre|first letter)( off| away)?|(OFF) SOME(premiere lettre|first letter) SOME(STILL))",
     "{fact:b}"},
    {R"(STILL SOME(OFF) SOME(derniere lettre|last letter)( off| away)?|(OFF) SOME(derniere lettre|last letter) SOME(STILL))",
     "{fact:c}"},
    {R"(STILL SOME(envers|backwards?|reversed|in reverse)|SOME(a l' envers|backwards?|reversed) SOME(STILL))",
     "{fact:r}"},
    {R"((homophones?(?= of| d)|homophone|homonyme?)( (of another word|d' un autre mot|SOME(autrement|differemment|differently)))?|(sounds?|se prononcent?) (like|the same as|comme) (another|a different|un autre) (word|mot)( SOME(differently|differemment|autrement))?)",
     "{fact:o}"},
    {R"((e muet|(silent|magic|mute) e)( final)?)", "#silent_e"},
    {R"((lettre|consonne)s? muettes?|silent letters?|lettre (qui ne se prononce|qu' on n' entend|qu' on ne prononce) pas)",
     "#silent_l"},
    {R"((la |the )?(derniere lettre|lettre finale|(last|final) letter) (SILENT)|silent (last|final) letter)"
     R"(|on (n' entend|ne prononce) pas la derniere lettre)",
     "{fact:s}"},
    {R"((la |the )?(premiere lettre|first letter) (SILENT)|silent first letter|commen\w+ par un h muet|(un |le )?h (est )?muet au debut)",
     "{fact:z}"},
    {R"((au |in the )?(pluriels?|plurals?)( nouns)?|noms au pluriel)", "{form:plural}"},
    {R"((au |in the )?(singuliers?|singular))", "#not {form:plural}"},
    {R"((verbe?s? )?(au |in the )?(participes? passes?|past (tense|participles?))( verbs?)?)", "{form:past}"},
    {R"((deux|2) memes (premieres )?lettres|memes? (deux|2) (premieres )?lettres|same (first )?(two|2) letters)",
     "#same_two"},
    {R"((a |un )?(noun|nom) (and|et) (a |un )?verbe?|(a |un )?verbe? (and|et) (a |un )?(noun|nom)|(a la fois|both) (des )?(noms|nouns) (et|and) (des )?verbe?s)",
     "{is:noun} {fact:v}"},
    {R"(vi(t|vent|vre)|lives?|(vivant|living)(?= (dans|en|sur|a|in|on|at) ))", "#live #found"},
    {R"(you' (d|ll))", "you"},
    {R"((qui )?se prononcen?t?( comme)?|prononcee?( comme)?|((that|which) )?((is )?pronounced( like| as)?|sounds like))",
     "#said"},
    {R"((voyelle|son) nasale?|nasal vowel)", "#sound nasale"},
    {R"((the )?(stress|emphasis)( is| falls)? on|stressed on)", "#stress"},
    {R"((une lettre de |dans )?la premiere moitie de l' alphabet|(a letter )?(in|from) the first half of the alphabet)",
     "#any_abcdefghijklm"},
    {R"((une lettre de |dans )?la (deuxieme|seconde|2e|2eme) moitie de l' alphabet|(a letter )?(in|from) the second half of the alphabet)",
     "#any_nopqrstuvwxyz"},
    {R"(muette?s?|muet|silent)", "#silent"},
    {R"((leur |le |au )?pluriels? (est |se fait |finit |se termine )?(en|par|avec|prend) (un )?[xX]|(font|fait|forment) (leur|son) pluriel en [xX])",
     "{fact:x}"},
    {R"(SOME(top row of) SOME(qwerty|keyboard)( keyboard)?)", "{lacks:a s d f g h j k l z x c v b n m}"},
    {R"((un|des) contenants?)", "@kcontainer"},
    {R"(marine?s?)", "in @psea"},
    {R"(behead\w* SOME(STILL))", "{fact:b}"},
    {R"((they|it|you|we)' ve)", "#have"},
    {R"(dans chacune?|quelle que soit l' orthographe|peu importe l' orthographe|whatever the spelling|however (it' s|they' re) spel(t|led))"
     R"(|when you clap( it| them)?( out)?|quand on tape dans (les|ses) mains)",
     ""},
    {R"((the )?same (backwards? (as|and) forwards?|forwards? (as|and) backwards?|both ways)|pareil (dans les deux sens|a l' endroit et a l' envers))",
     "{is:palindrome}"},
    {R"((two|2) words (stuck|joined|put|glued) together|deux mots colles)", "@kcompound"},
    {R"(invariables?( au pluriel)?)", "@kinvariable"},
    {R"(lettre (a|qui vaut|valant) (10|dix) points( au scrabble)?)", "#any_kwxyz"},
    {R"((l' initiale|la premiere lettre) (revient|se repete|est repetee)( plus loin)?|(the )?first letter (comes back|appears again|repeats|is repeated)( later)?)",
     "{first_again}"},
    {R"(pouss(e|ent)|grow(s|ing)?)", "#grow #found"},
    {R"((open(s|ing)?|kicks? off) with|s' ouvr(e|ent) (par|sur))", "#start with"},
    {R"((clos(e|es|ing)) with)", "#end with"},
    {R"(dont le nom|whose names?|with a name that)", "that"},
    {R"((ont|avec|ha(ve|s)|with) (des )?homophones)", "{fact:o}"},
    {R"(groupe|group)", "#group"},
    {R"(noms?( communs?)?|substantifs?|(common )?nouns?)", "{is:noun}"},
    {R"(verbe?s?( a l' infinitif)?|infinitifs?)", "{is:verb}"},
    {R"(adjecti(f|ve)s?( qualificatifs?)?|describing words?)", "{is:adjective}"},
    {R"(adverbe?s?)", "{is:adverb}"},
    {R"((au |de genre )?feminine?s?)", "{is:f}"},
    {R"((au |de genre )?masculine?s?)", "{is:m}"},
    {R"((sortes?|types?|especes?|varietes?|kinds?|sorts?|names?|species) (d[e']|of|for))", "#kindof"},
    {R"((en|(a|ont) un) (rapport|lien) (avec|a)|(a|ont) (rapport|trait) (a|aux?|avec)|(liee?s?|relatifs?|associee?s?) (a|aux?)|(champ lexical|vocabulaire|theme))"
     R"(|(fait|font) penser (a|aux?)|evoqu\w+|(something |has |have )?to do with|(related|relating|linked|connected)( to| with)?|associated with|about)",
     "#about"},
    {R"(aussi|egalement|a la fois|also|both|too)", "#also"},
    {R"(choses?|trucs?|quelque chose|things?|stuff|something|anything|everything)", "#thing"},
    {R"(mots?|termes?|words?)", "#word"},
    {R"((c|it|they|that)' (est|s|re)|ce sont|il s' agit d[e']|sont|est|are|etre|be|being|theyre|its|design\w+|nomm\w+|means?|names?|naming)",
     "is"},
    {R"(tous|toutes?|tout|all|(every|each)( one| single one)?|chacune?|chaque|any|doi(t|vent)|must|ha(ve|s) to(?! do)|si|if|peu(t|vent)|can|could|might|would|souvent|often|usually)",
     ""},
    {R"(ou (?=il|on|l'|la|le|les|se|chaque|toutes?|aucune?)|where|in which|dont|whose|dans (lequel|lesquels))",
     "that"},
});

using Synonym = std::pair<QRegularExpression, QString>;

const QList<Synonym>& allSynonyms() {
    static const QList<Synonym> all = [] {
        QList<std::pair<QString, QString>> rows(synonyms.begin(), synonyms.end());
        const QStringList french =
            QString("zero - deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze")
                .split(u' ');
        const QStringList english =
            QString(
                "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen")
                .split(u' ');
        for (qsizetype value = 0; value < french.size(); ++value)
            rows.append({french[value] + u'|' + english[value], QString::number(value)});
        QList<Synonym> compiled;
        for (auto [pattern, term] : rows) {
            pattern
                .replace(
                    "STILL",
                    R"((?:(?:rest|donn|form|devien|f[ao]|obtien|still|stay|remain|make|become|leave|get|spell)\w* SOME(?:mot|word)s?))")
                .replace(
                    "SILENT",
                    R"((?:est |is )?(?:muette|silent)|(?:ne )?(?:se prononce|s' entend) pas|(?:is not|isn' t) (?:pronounced|heard))")
                .replace(
                    "OFF",
                    R"(ote|ot(?:ez|ant)|enlev\w+|retir\w+|supprim\w+|sans|remov\w+|drop\w*|take|without|chop|lose)")
                .replace("SOME", R"((?:[a-z']+ ){0,4}?)");
            // At the end, a pattern may already have taken the space, to look past it.
            compiled.append({QRegularExpression("(?:" + pattern + ")(?: |(?<= ))"), term});
        }
        return compiled;
    }();
    return all;
}

void capitalise(QString& text, const QRegularExpression& cited) {
    for (auto found = cited.match(text); found.hasMatch();
         found = cited.match(text, found.capturedStart() + 1))
        text.replace(found.capturedStart(), found.capturedLength(),
                     u' ' + found.captured(1).toUpper() + u' ');
}

// Letters that are quoted or hang on a hyphen come out in capitals, as people also mark them.
QStringList wordsOf(const QString& typed) {
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression quoted(
        R"((?:[«“"/\[]\s*-?|(?<![\p{L}\d])['‘-])(\p{L}+)(?:-?\s*[»”"/\]]|['’](?!\p{L}))?)", unicode);
    static const QRegularExpression pluralLetter(R"((?<=\s)(?|(\p{Lu})s|(\p{L})'s)\b)", unicode);
    static const QRegularExpression listed(R"((?|(?<=\s)(a)(?=,)|(?<=sans | ni |pas de )(a)(?= |$)))");
    static const QRegularExpression aside(R"(\((\p{L}+)\)\W*$)", unicode);
    static const QRegularExpression model(
        R"((?:(?<=avec |with |comme dans |as in |like in |le mot |the word |anagramme de |anagrammes de |anagram of |anagrams of ))"
        R"((\p{L}+)(?=\W*$)))",
        unicode);
    static const QRegularExpression citing(R"(rim|rhym|comme dans|as in|like in|le mot|the word|anagram)");
    static const QRegularExpression punctuation("[-–.,;:()!?…/]");
    QString text = typed.normalized(QString::NormalizationForm_C)
                       .replace(u'’', u'\'')
                       .replace("+ de", "plus de")
                       .simplified();
    text = text == text.toUpper() ? text.toLower() : text;
    if (text.startsWith("A "))
        text[0] = u'a';
    for (const QRegularExpression* cited : {&pluralLetter, &quoted, &listed, &aside})
        capitalise(text, *cited);
    if (text.contains(citing))
        capitalise(text, model);
    QStringList words = text.replace("'", "' ").replace(punctuation, " ").split(u' ', Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word == word.toUpper() && !word.endsWith(u'\'') ? word : word.toLower();
    return words;
}

} // namespace

QString termsOf(const QString& typed, const Categories& categories) {
    static const QRegularExpression unreadable(R"([^\p{L}\d' ])");
    const QStringList words = wordsOf(typed);
    if (words.join(u' ').contains(unreadable))
        return {};
    QStringList plain;
    for (const QString& word : words)
        plain.append(word == word.toLower() ? folded(word) : word);
    QString terms = " ";
    for (qsizetype index = 0; index < words.size();) {
        const QString rest = plain.sliced(index).join(u' ') + u' ';
        QString term = words[index] == "à" || words[index] == "ça" ? plain[index] : words[index];
        qsizetype taken = 0;
        for (const auto& [pattern, meaning] : allSynonyms()) {
            const auto found = pattern.match(rest, 0, QRegularExpression::NormalMatch,
                                             QRegularExpression::AnchorAtOffsetMatchOption);
            if (const qsizetype count = found.capturedView().count(u' '); count > taken)
                std::tie(term, taken) = std::pair(meaning, count);
        }
        if (const auto [category, count] = categories.namedBy(plain.sliced(index)); count > taken)
            std::tie(term, taken) = std::pair(u'@' + QString(category->sort) + category->id, count);
        terms += term.isEmpty() ? term : term + u' ';
        index += std::max<qsizetype>(1, taken);
    }
    return terms;
}

} // namespace croupier::words
