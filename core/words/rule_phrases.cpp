#include "core/words/rule_phrases.h"

#include <QRegularExpression>

namespace croupier::words {
namespace {

// Each uses only those after it, and none captures.
constexpr auto shorthands = std::to_array<std::pair<const char*, const char*>>({
    {"ONE", R"((?:#vowel|#consonant|#any_\pL+|SINGLE))"},
    {"ITEM", R"((?:#vowel|#consonant|#any_\pL+|LETTERS))"},
    {"INTRO", R"((?:ART )?(?:(?<!\d )#letter (?=\pL))?)"},
    {"LETTERS",
     R"((?:\p{Lu}+|SINGLE(?= FOLLOWER)|(?!SMALL |them |elles? |lui |ca )\p{Ll}{1,6}(?= FOLLOWER)|(?!it |lui |ca )\p{Ll}{1,3}(?= (?:$|et |and ))))"},
    {"SINGLE", R"((?:[^\PLa]|a(?= (?![{\d=!<>+-])FOLLOWER)))"},
    {"FOLLOWER",
     R"((?:$|[{\d=!<>+-]|#(?:start|end|have|not|at|found|repeated|row|o)|(?:et|and|ou|or|en|in|as|at|dans|qui|that|de|avec|with|mais|but|comme|pour|for|is|\pL) ))"},
    {"SMALL", R"((?:ART|de|du|des|en|in|et|and|ou|or|is|it|par|of|avec|with))"},
    {"ART", R"((?:une?|an?|l[ea']|les|the|leur|their|sa))"},
    {"BY", R"((?:par|with|in|en|by|on|avec|sur))"},
    {"AND", R"((?:et|and))"},
    {"THAN", R"((?:que|qu'|than|as|et|and|to))"},
    {"OF", R"((?:de |d' |du |des |of ))"},
    {"HAS", R"((?:#have|avec|with|#found))"},
    {"NTH", R"(#o(-?\d))"},
    {"AMOUNT", R"((?:[=!<>+-]\d+|\d+~\d+))"},
    {"BASIC", R"(#(?:letter|vowel|consonant|syllable))"},
    {"MARK", R"(#(?:accent|any_\pL+|hyphen|repeat|pair\w*))"},
});

// In this order. A phrase is made of whole terms.
constexpr auto phrases = std::to_array<std::pair<const char*, const char*>>({
    {R"((?:(?<=^ )|(?<=#thing |#word ))but)", "#not"},
    // French wraps its negation round the verb, and speech drops the first half.
    {R"((?:ne|n') (?:y )?(\S+) (?:que|qu'))", R"(\1 #only)"},
    {R"((?:ne|n') (?:y )?(\S+) (?=#not ))", R"(\1 )"},
    {R"((?:(?:ne|n') (?:y )?)?(#\w+|is|a|\{\S+) pas)", R"(#not \1)"},
    {R"(#not #letter (?:ne|n') (?:is )?)", "#not #letter "},
    {R"((?:ne|n') pas|pas)", "#not"},
    {R"((#start|#end) #not (?=BY ))", R"(#not \1 )"},
    {R"(#kindof (?:ART )?(?=@k)|\{is:noun\} OF(?=@k))", ""},

    {R"(#end BY (?=#end ))", ""},
    {R"((#start AND) (?:ca|qui|that|it) (?=#end ))", R"(\1 )"},
    {R"(#sound (?=(?:ART )?(?:\pL+ ){1,2}#sound))", ""},

    // Meaning.
    {R"((@k\w+ .*)#(?:live|grow))", R"(\1)"},
    {R"(#live)", "{category:living}"},
    {R"(#grow)", "{category:plant}"},
    {R"((?:#hide|(?<=#word |#word qui |#word that )#have) (?:ART #hide |ART |#hide )?@k(\w+)|#have ART (?:#hide @k(\w+)|@k(\w+) #hide)|ART @k(\w+) (?:is |se )?#hide)",
     R"({hides:\1\2\3\4})"},
    {R"(#hide)", "#have"},
    {R"((?:(?:que|qu') )?(?:l' )?(?:on |you |we )?(?:ART |it |them |ca |en )?(?:#found|#have) (?:it |them |1 |ca )?(?:dans|en|a|aux?|sur|sous|in|inside|at|on|around) (?:ART |your )?@p(\w+))",
     R"({category:\1})"},
    {R"((?:dans|aux?|sur|in|inside|at|on|from|a l[a']|en|#about(?: OF)?) ?(?:ART |your )?@p(\w+))",
     R"({category:\1})"},
    {R"((#thing|#word|@k\w+|#about) OF(?:ART )?@[pt](\w+))", R"(\1 {category:\2})"},
    {R"(@[pt](\w+) (?:#about )?(#thing|#word|@k\w+)|@[pt](\w+) #about)", R"(\2 {category:\1\3})"},
    {R"((?:#about (?:ART )?)?@t(\w+)|#about \{category:(\w+)\})", R"({category:\1\2})"},
    {R"((?<!that |which |qui |it |they )@q(\w+) (@k\w+))", R"(\2 {category:\1})"},
    {R"(@q(\w+))", R"({category:\1})"},

    // Amounts.
    {R"((?:entre|between|de|from) (\d+) (?:et|a|and|to) (\d+)|(\d+) (?:a|to) (\d+))", R"(\1\3~\2\4)"},
    {R"((?:une?|an?) #only|(?:#only|#exactly) (?:une?|an?)(?: #only)?)", "!1"},
    {R"((?:#only|#exactly) (\d+)|(\d+) #only)", R"(!\1\2)"},
    {R"((#atleast|#atmost|#over|#under) une?)", R"(\1 1)"},
    {R"(#atleast (\d+)|(\d+) #atleast)", R"(>\1\2)"},
    {R"(#atmost (\d+)|(\d+) #atmost)", R"(<\1\2)"},
    {R"(#over (\d+))", R"(+\1)"},
    {R"(#under (\d+))", R"(-\1)"},
    {R"((?:en |in |at )?#position (\d)|(?<=#letter )(\d)(?= is ))", R"(#o\1\2)"},
    {R"((\d+))", R"(=\1)"},

    // What all the words share with the pilot.
    {R"((?:#start BY )?(?:ART )?(?:#same #o1 =(\d)|#same =(\d) #o1|=(\d) #same #o1) #letter|#start BY ART #same =(\d) #letter)",
     R"({same:\1\2\3\4})"},
    {R"((?:#end BY )?(?:ART )?(?:#same #o-1 =(\d)|#same =(\d) #o-1|=(\d) #same #o-1) #letter|#end BY ART #same =(\d) #letter)",
     R"({same:-\1\2\3\4})"},
    {R"(#start AND #end BY (?:ART )?#same #letter|(?:ART )?#same (?:#o1 (?:#letter )?AND (?:ART )?#o-1 #letter|#letter #atstart (?:AND|qu') #atend))"
     R"(|(?:ART )?#o1 (?:#letter )?(?:AND (?:ART )?#o-1 (?:#letter )?(?:is )?(?:ART )?#same|(?:is )?(?:ART )?(?:#same (?:THAN|a) |is )(?:ART )?#o-1(?: #letter)?))",
     "{is:same_ends}"},
    {R"(#end BY (?:ART )?#same #sound|(?:ART )?#same (?:#rhyme|#o-1 #sound|#sound (?:#o-1|#atend)|#end #sound))",
     "#rhyme"},
    {R"(#start BY (?:ART )?#same #sound|(?:ART )?#same (?:#o1 #sound|#sound #atstart|#start #sound))",
     "{same:#sound}"},
    {R"(#end BY (?:ART )?#same_two)", "{same:-2}"},
    {R"(#start BY (?:ART )?#same_two)", "{same:2}"},
    {R"(#start BY (?:ART )?#same #letter|(?:ART )?#same (?:#o1|#start) #letter)", "{same:1}"},
    {R"(#end BY (?:ART )?#same #letter|(?:ART )?#same (?:#o-1|#end) #letter)", "{same:-1}"},
    {R"((?:#asmany) (?:#vowel THAN OF?#consonant|#consonant THAN OF?#vowel))", "{balanced}"},
    {R"((?:#over #vowel THAN OF?#consonant|#under #consonant THAN OF?#vowel))", "{more_vowels}"},
    {R"((?:#over #consonant THAN OF?#vowel|#under #vowel THAN OF?#consonant))", "{more_consonants}"},
    {R"((?:ART )?#asmany (BASIC))", R"({same:\1})"},
    {R"((?:#have|a|avec|with) (?:une?|an|>1|=1) #anagram|#anagram OF(?:ART )?#inner)", "{fact:g}"},
    {R"(#anagram OF(?:ART #word )?(\p{Lu}+|\p{Ll}{3,}))", R"({anagram:\1})"},
    {R"((?:ART )?#anagram)", "{anagram:}"},

    // Sound. It is first gathered into one term, with the word that shows it.
    {R"((?:ART )?#same (?:#vowel #sound|#sound OF?#vowel))", "{same:#vowel_sound}"},
    {R"(#stress (?:ART )?NTH #syllable)", R"({stress:\1})"},
    {R"((?:ART )?(?:#letter )?(\pL{1,2}) #said (?:ART )?(\pL{1,2}))", R"({has:\1} $\2:)"},
    {R"((?:ART )?(?:\{category:(soft)\}|(hard|soft)) ([cgCG])(?: #sound)?|ART ([cgCG]) is (?:\{category:(soft)\}|(hard)))",
     R"({has:\3\4} $\1\2\5\6_\3\4:)"},
    {R"((?:ART )?(?:#vowel #sound|#sound OF?#vowel))", "$:"},
    {R"((?:ART )?(long|short) (\pL{1,2})(?: #vowel)?(?: #sound)?)", R"($\1_\2:)"},
    {R"((?:ART )?(?:#sound (?:ART )?)?#sound (#o-1 )?(?:OF|en |is )?(?!like |comme )(\pL{1,7}))",
     R"(\1$\2:)"},
    {R"((?:ART )?(\pL{1,5}) #sound)", R"($\1:)"},
    {R"(\$(\w*): (?:comme dans|as in|like in|like|de) (\pL{2,}))", R"($\1:\2)"},
    {R"(#rhyme (?:en (\pL+)|(?:avec|with) (\p{Lu}|\pL(?= $))))", R"({sound:-1:\1\2:})"},
    {R"(#rhyme (?:avec|with) (?:ART #word )?(?!ART )(\pL{2,}))", R"({rhyme:\1})"},
    {R"(#rhyme BY \$(\S*))", R"({sound:-1:\1})"},
    {R"(#rhyme)", "{rhyme:}"},
    {R"((?:#start|#end AND #start) BY \$(\S*)|\$(\S*) #atstart|#o1 \$(\S*))", R"({sound:1:\1\2\3})"},
    {R"(#end BY \$(\S*)|\$(\S*) (?:#atend|#o-1)|#o-1 \$(\S*))", R"({sound:-1:\1\2\3})"},
    {R"(\$(\S*))", R"({sound:0:\1})"},
    {R"((?:#end BY|(?:ART )?#o-1 #letter is) (?:ART )?#silent_l|(?:ART )?#silent_l (?:#atend|#o-1))",
     "{fact:s}"},
    {R"(#start BY (?:ART )?#silent_l|(?:ART )?#silent_l #atstart)", "{fact:z}"},
    {R"((?:#end BY )?(?:ART )?#silent_(\w)(?: #atend)?)", R"({fact:\1})"},
    {R"(#end BY (?:ART )?(?:#silent (\pL)|(\pL) #silent))", R"({at:-1:\1\2:1} {fact:s})"},
    {R"((?:ART )?(?:#silent (\pL)|(\pL) (?:is )?#silent))", R"({silent:\1\2})"},

    // Grammar, and words within words.
    {R"((?:\{is:verb\} )?(?:OF|au |in )?(?:ART )?(?:#o([123]) #group|#group =([123]))(?: \{is:verb\})?)",
     R"({fact:\1\2})"},
    {R"(#inner (\p{Lu}+)|(?<=#have |avec |with )ART (?:#word|#syllable|#group(?: de #letter)?|suite) (\pL+))",
     R"({has:\1\2})"},
    {R"((?:ART )?#inner|(?<=#have )(?:un|a) #word)", "{fact:h}"},
    {R"((?:ART )?#alternate (?:entre |between )?OF?(?:ART )?#(?:vowel|consonant) (?:AND )?OF?(?:ART )?#(?:vowel|consonant))"
     R"(|(?:ART )?#(?:vowel|consonant) (?:AND )?(?:ART )?#(?:vowel|consonant) (?:qui |that |s' |is )*#alternate)"
     R"(|(?:#consonant #vowel ){2,}(?:#consonant |#vowel )*)",
     "{alternates} "},

    // Doubles and repeats become things to count.
    {R"((?:=2 #letter #same|=2 (?:#times )?(?:ART )?#same #letter|(?:ART )?#same #letter =2 #times) #row|#double #letter|#letter (?:is )?#double)",
     "#pair"},
    {R"(#double #(vowel|consonant)|#(vowel|consonant) #double|=2 #(vowel|consonant) #same #row)",
     R"(#pair_\1\2\3)"},
    {R"(#start BY (?:ART )?#double (\pL))", R"({at:1:\1\1:1})"},
    {R"(#end BY (?:ART )?(?:#double|=2) (\pL))", R"({at:-1:\1\1:1})"},
    {R"((?:ART )?#double (\pL)|(?:ART )?(\pL) #double|=2 (\pL) #row)", R"({has:\1\1\2\2\3\3})"},
    {R"(#letter (?:is )?#repeated|#repeated #letter|[=>]2 (?:#times )?(?:ART )?#same #letter|=2 #letter #same)"
     R"(|(?:#same )?#letter (?:is )?(?:#found |#repeated )?(?:[=>]2|\+1) #times)",
     "#repeat"},
    {R"((?:ART )?#repeat (?:[=>]2) #times)", "#repeat"},
    {R"((AMOUNT) (?:#different #(letter|vowel)|#(letter|vowel) #different))",
     R"({count:\1:#different_\2\3})"},
    {R"((?:ART )?(?:#letter (?:is )?#different|#different #letter|#letter (?:is )?(?:#found )?(?:#only )?(?:[=!]1|une) #times))",
     "#not #repeat"},
    {R"((?:#only |!1 )(?:ART )?#same #vowel|!1 (?:#kindof #vowel|#vowel #repeated)|(?:ART )?#vowel is (?:ART )?#same)",
     "{count:!1:#different_vowel}"},
    {R"((?:ART )?(?:#only|!1) #vowel (?:is |#found is )?INTRO(SINGLE)|INTRO(SINGLE) (?:is|as|pour|comme) (?:ART )?(?:#only|!1) #vowel)"
     R"(|#only (?:des |ART #vowel )(\pL)(?: (?:comme|as|pour) #vowel)?)",
     R"({only:\1\2\3})"},

    // Places.
    {R"((?:ART )?(?:=\d #o(-?1)|#o(-?1) =\d) #letter is (LETTERS))", R"({at:\1\2:\3:1})"},
    {R"((?:#start AND #end|#start BY AND #end) BY INTRO(ITEM)|INTRO(ITEM) #atstart AND #atend)",
     R"({at:1:\1\2:1}{at:-1:\1\2:1})"},
    {R"(#start BY [=>](\d) (#vowel|#consonant)(?: #row)?|[=>](\d) (#vowel|#consonant) (?:#row )?#atstart)",
     R"({at:1:\2\4:\1\3})"},
    {R"(#end BY [=>](\d) (#vowel|#consonant)(?: #row)?|[=>](\d) (#vowel|#consonant) (?:#row )?#atend)",
     R"({at:-1:\2\4:\1\3})"},
    {R"(#start BY INTRO(ITEM)|INTRO(ITEM) #atstart)", R"({at:1:\1\2:1})"},
    {R"(#end BY INTRO(ITEM)|INTRO(ITEM) #atend)", R"({at:-1:\1\2:1})"},
    {R"(INTRO(ITEM) #atmiddle)", R"({at:0:\1:1})"},
    {R"((?:ART )?(?:NTH #letter|#letter NTH) #not is INTRO(ONE))", R"(#not {at:\1\2:\3:1})"},
    {R"((?:ART )?(?:NTH #letter|#letter NTH) is #not INTRO(ONE))", R"(#not {at:\1\2:\3:1})"},
    {R"(INTRO(ONE) (?:en|as|in|at|pour|comme|for|a|is) (?:ART |is )?NTH(?: #letter| #position)?)",
     R"({at:\2:\1:1})"},
    {R"((?:ART )?(?:NTH #letter|#letter NTH) (?:is )?INTRO(ONE))", R"({at:\1\2:\3:1})"},
    {R"((?:ART )?(#vowel|#consonant|\p{Lu}) NTH(?: #letter| #position)?)", R"({at:\2:\1:1})"},

    // Counts.
    {R"(#not (?:HAS )?OF?(?:ART )?[=>](\d) (#vowel|#consonant) #row)", R"(#not {run:\1:\2})"},
    {R"([=>](\d) (?:(#vowel|#consonant) #row|#row (#vowel|#consonant)))", R"({run:\1:\2\3})"},
    {R"((?:ART )?(#vowel|#consonant) #row)", R"({run:2:\1})"},
    {R"(#(even|odd) (BASIC))", R"({\1:\2})"},
    {R"((AMOUNT) (?:#times (?:ART )?(?:#letter )?|OF(?:ART )?#letter )?(SINGLE)(?= (?!#letter))|(AMOUNT) #letter (\p{Lu}))",
     R"({count:\1\3:\2\4})"},
    {R"(INTRO(\pL) (?:#found |#repeated )?(AMOUNT) #times)", R"({count:\2:\1})"},
    {R"(#not (?:HAS )?OF?(?:ART )?(?:#letter )?(SINGLE(?: (?:(?:#not|AND|ou|or) )?OF?(?:ART )?(?:#letter )?SINGLE)*)(?= FOLLOWER))",
     R"({lacks:\1})"},
    {R"((AMOUNT) (BASIC|MARK)(?: long)?)", R"({count:\1:\2})"},
    {R"(une? (#vowel|#consonant|#syllable|#letter(?! \pL )))", R"({count:=1:\1})"},
    {R"((?:ART )?(MARK)|(?:an?|des|de|#not\K) (#vowel|#consonant))", R"( {count:>1:\1\2})"},
    {R"(\{count:=(\d+:\S+) #atleast)", R"({count:>\1)"},
    {R"(\{count:=(\d+:\S+) #atmost)", R"({count:<\1)"},
    {R"(\{count:=(\d+:\S+) (?:#exactly|#only))", R"({count:!\1)"},

    {R"((\{only:\S+) #found|(\{lacks:[^}]*\}) #only)", R"(\1\2)"},
    {R"((?:ART )?#o-1 en (#vowel|#consonant))", R"({at:-1:\1:1})"},

    {R"((\{at:-1:#consonant:1\}) #said)", R"(\1 #not {fact:s})"},

    // Letters that are merely there come last, since they could be anything.
    {R"((?:HAS|a) (?:OF)?(?:ART )?#letter (LETTERS) #row)", R"({has:\1})"},
    {R"((?:HAS|(?<=ca |il |qui )a) (?:#also )?OF?INTRO(LETTERS))", R"({has:?\1})"},
    {R"((?<!#not )(\{has:\S+) (?:AND )?(?:ART )?(?:#letter )?(\p{Lu}+|SINGLE)(?= FOLLOWER))",
     R"(\1 {has:\2})"},
    {R"((\{has:\S+ \{has:\S+) (?:AND )?(?:ART )?(\p{Lu}+|SINGLE)(?= FOLLOWER))", R"(\1 {has:\2})"},
    {R"((?<!#not )(\{count:\S+ (?:AND|that)) (?:un|an?) (SINGLE))", R"(\1 {has:\2})"},
    {R"((?<!is )en (LETTERS)|in (\p{Lu}+))", R"({at:-1:?\1\2:1})"},
});

} // namespace

QString clausesOf(QString terms) {
    static const QList<QRegularExpression> patterns = [] {
        QList<QRegularExpression> compiled;
        for (const auto& phrase : phrases) {
            QString pattern = phrase.first;
            for (const auto& [name, meaning] : shorthands)
                pattern.replace(name, meaning);
            compiled.append(QRegularExpression("(?<= )(?:" + pattern + ")(?:(?= )|(?<= ))",
                                               QRegularExpression::UseUnicodePropertiesOption));
        }
        return compiled;
    }();
    for (qsizetype index = 0; index < patterns.size(); ++index)
        terms = u' ' + terms.replace(patterns[index], phrases.at(index).second).simplified() + u' ';
    return terms;
}

} // namespace croupier::words
