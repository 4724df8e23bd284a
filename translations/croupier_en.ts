<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en">
<context>
    <name>BaseStack</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Championship</name>
    <message numerus="yes">
        <source>Each player’s %n best result(s) count.</source>
        <translation>
            <numerusform>Only each player’s %n best result counts.</numerusform>
            <numerusform>Only each player’s %n best results count.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cities</name>
    <message numerus="yes">
        <source>%n tax payment(s)</source>
        <translation>
            <numerusform>%n tax payment</numerusform>
            <numerusform>%n tax payments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lap(s)</source>
        <translation>
            <numerusform>%n lap</numerusform>
            <numerusform>%n laps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;Em(s)</source>
        <translation>
            <numerusform>%1&#xa0;Em</numerusform>
            <numerusform>%1&#xa0;Ems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back %n square(s).</source>
        <translation>
            <numerusform>Go back %n square.</numerusform>
            <numerusform>Go back %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Back %n square(s)</source>
        <translation>
            <numerusform>Back %n square</numerusform>
            <numerusform>Back %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The councils’ cards, for the board on %n sheet(s): one of each for each city.</source>
        <translation>
            <numerusform>The councils’ cards, for the board on %n sheet: one of each for each city.</numerusform>
            <numerusform>The councils’ cards, for the board on %n sheets: one of each for each city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a citizen has run %Ln lap(s)</source>
        <translation>
            <numerusform>a citizen has run %Ln lap</numerusform>
            <numerusform>a citizen has run %Ln laps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>everybody has had %Ln turn(s)</source>
        <translation>
            <numerusform>everybody has had %Ln turn</numerusform>
            <numerusform>everybody has had %Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A citizen fell into debt %n time(s). What helped, and whose job should it be to help?</source>
        <translation>
            <numerusform>A citizen fell into debt. What helped, and whose job should it be to help?</numerusform>
            <numerusform>A citizen fell into debt %n times. What helped, and whose job should it be to help?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) did not play, and are left out.</source>
        <translation>
            <numerusform>%n table did not play, and is left out.</numerusform>
            <numerusform>%n tables did not play, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tax of %n citizen(s) is not known, and is left out.</source>
        <translation>
            <numerusform>The tax of %n citizen is not known, and is left out.</numerusform>
            <numerusform>The tax of %n citizens is not known, and is left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %n table(s) bought is not known: only the cash was counted.</source>
        <translation>
            <numerusform>What %n table bought is not known: only the cash was counted.</numerusform>
            <numerusform>What %n tables bought is not known: only the cash was counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) played on paper, and are left out.</source>
        <translation>
            <numerusform>%n table played on paper, and is left out.</numerusform>
            <numerusform>%n tables played on paper, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n table(s) that played on paper, only the debts at the end are known.</source>
        <translation>
            <numerusform>For %n table that played on paper, only the debts at the end are known.</numerusform>
            <numerusform>For %n tables that played on paper, only the debts at the end are known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have not finished, and count as they stand.</source>
        <translation>
            <numerusform>%n table has not finished, and counts as it stands.</numerusform>
            <numerusform>%n tables have not finished, and count as they stand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n citizen(s) ended in debt. What could have helped, and whose job should it be to help?</source>
        <translation>
            <numerusform>%n citizen ended in debt. What could have helped, and whose job should it be to help?</numerusform>
            <numerusform>%n citizens ended in debt. What could have helped, and whose job should it be to help?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CitiesSetup</name>
    <message numerus="yes">
        <source>In %n minute(s), at</source>
        <translation>
            <numerusform>In %n minute, at</numerusform>
            <numerusform>In %n minutes, at</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DescribeSheet</name>
    <message numerus="yes">
        <source>Also the %n other game(s) called “%1”</source>
        <translation>
            <numerusform>Also the %n other game called “%1”</numerusform>
            <numerusform>Also the %n other games called “%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawPage</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n here</numerusform>
            <numerusform>%n here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndSheet</name>
    <message numerus="yes">
        <source>Nothing has been played at %n table(s), where nobody wins.</source>
        <translation>
            <numerusform>Nothing has been played at %n table, where nobody wins.</numerusform>
            <numerusform>Nothing has been played at %n tables, where nobody wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard the game(s)</source>
        <translation>
            <numerusform>Discard the game</numerusform>
            <numerusform>Discard the games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End, and discard %n table(s)</source>
        <translation>
            <numerusform>End, and discard %n table</numerusform>
            <numerusform>End, and discard %n tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message numerus="yes">
        <source>Change these %n entries</source>
        <translation>
            <numerusform>Change this entry</numerusform>
            <numerusform>Change these %n entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EveningPage</name>
    <message numerus="yes">
        <source>Nothing was entered at %n table(s): to the bin.</source>
        <translation>
            <numerusform>Nothing was entered at %n table, which goes to the bin.</numerusform>
            <numerusform>Nothing was entered at %n tables, which go to the bin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FloorCentre</name>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln chip</numerusform>
            <numerusform>%Ln chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListSheet</name>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n name</numerusform>
            <numerusform>%n names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message numerus="yes">
        <source>The game ends after %Ln round(s).</source>
        <translation>
            <numerusform>The game ends after %Ln round.</numerusform>
            <numerusform>The game ends after %Ln rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rebuy(s)</source>
        <translation>
            <numerusform>%n rebuy</numerusform>
            <numerusform>%n rebuys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayScene</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerTile</name>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln chip</numerusform>
            <numerusform>%Ln chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln finished game</numerusform>
            <numerusform>%Ln finished games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Regle</name>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln chip</numerusform>
            <numerusform>%Ln chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers the rival word(s) %1.</source>
        <translation>
            <numerusform>Covers the rival word %1.</numerusform>
            <numerusform>Covers the rival words %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lies inside the rule(s) of %1.</source>
        <translation>
            <numerusform>Lies inside the rule of %1.</numerusform>
            <numerusform>Lies inside the rules of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n letter(s)</source>
        <translation>
            <numerusform>of %n letter</numerusform>
            <numerusform>of %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %1 to %n letter(s)</source>
        <translation>
            <numerusform>of %1 to %n letter</numerusform>
            <numerusform>of %1 to %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of at least %n letter(s)</source>
        <translation>
            <numerusform>of at least %n letter</numerusform>
            <numerusform>of at least %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of at most %n letter(s)</source>
        <translation>
            <numerusform>of at most %n letter</numerusform>
            <numerusform>of at most %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>have %n vowel(s)</source>
        <translation>
            <numerusform>have %n vowel</numerusform>
            <numerusform>have %n vowels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vowel(s)</source>
        <translation>
            <numerusform>%n vowel</numerusform>
            <numerusform>%n vowels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n consonant(s)</source>
        <translation>
            <numerusform>%n consonant</numerusform>
            <numerusform>%n consonants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n syllable(s)</source>
        <translation>
            <numerusform>%n syllable</numerusform>
            <numerusform>%n syllables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accent(s)</source>
        <translation>
            <numerusform>%n accent</numerusform>
            <numerusform>%n accents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hyphen(s)</source>
        <translation>
            <numerusform>%n hyphen</numerusform>
            <numerusform>%n hyphens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different letter(s)</source>
        <translation>
            <numerusform>%n different letter</numerusform>
            <numerusform>%n different letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different vowel(s)</source>
        <translation>
            <numerusform>%n different vowel</numerusform>
            <numerusform>%n different vowels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeated letter(s)</source>
        <translation>
            <numerusform>%n repeated letter</numerusform>
            <numerusform>%n repeated letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubled letter(s)</source>
        <translation>
            <numerusform>%n doubled letter</numerusform>
            <numerusform>%n doubled letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubled vowel(s)</source>
        <translation>
            <numerusform>%n doubled vowel</numerusform>
            <numerusform>%n doubled vowels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubled consonant(s)</source>
        <translation>
            <numerusform>%n doubled consonant</numerusform>
            <numerusform>%n doubled consonants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln word(s)</source>
        <translation>
            <numerusform>at least %Ln word</numerusform>
            <numerusform>at least %Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestBar</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n request</numerusform>
            <numerusform>%n requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RevealStep</name>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rise</name>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) too many</source>
        <translation>
            <numerusform>%n card too many</numerusform>
            <numerusform>%n cards too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) short</source>
        <translation>
            <numerusform>%n card short</numerusform>
            <numerusform>%n cards short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then shuffle and deal again, with new contracts. After %Ln round(s), the most points win.</source>
        <translation>
            <numerusform>Then shuffle and deal again, with new contracts. After %Ln round, the most points win.</numerusform>
            <numerusform>Then shuffle and deal again, with new contracts. After %Ln rounds, the most points win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RisePicture</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RosterSheet</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreTile</name>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln finished game</numerusform>
            <numerusform>%Ln finished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more player(s).</source>
        <translation>
            <numerusform>And %Ln more player.</numerusform>
            <numerusform>And %Ln more players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Add %n player</numerusform>
            <numerusform>Add %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message numerus="yes">
        <source>%n connected</source>
        <translation>
            <numerusform>%n connected</numerusform>
            <numerusform>%n connected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message numerus="yes">
        <source>%Ln game(s) restored</source>
        <translation>
            <numerusform>%Ln game restored</numerusform>
            <numerusform>%Ln games restored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already here</source>
        <translation>
            <numerusform>%Ln game already here</numerusform>
            <numerusform>%Ln games already here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) in the backup could not be read.</source>
        <translation>
            <numerusform>%Ln game in the backup could not be read.</numerusform>
            <numerusform>%Ln games in the backup could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported</source>
        <translation>
            <numerusform>%Ln game imported</numerusform>
            <numerusform>%Ln games imported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out</source>
        <translation>
            <numerusform>%Ln game left out</numerusform>
            <numerusform>%Ln games left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) marked as ignored went to the bin.</source>
        <translation>
            <numerusform>%Ln game marked as ignored went to the bin.</numerusform>
            <numerusform>%Ln games marked as ignored went to the bin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) continued.</source>
        <translation>
            <numerusform>%Ln game continued.</numerusform>
            <numerusform>%Ln games continued.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) now in two versions. One counts: open the game to choose.</source>
        <translation>
            <numerusform>%Ln game now in two versions. One counts: open the game to choose.</numerusform>
            <numerusform>%Ln games now in two versions. One counts: open each game to choose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) followed a choice between versions.</source>
        <translation>
            <numerusform>%Ln game followed a choice between its versions.</numerusform>
            <numerusform>%Ln games followed a choice between their versions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) took a newer title, date, note or name.</source>
        <translation>
            <numerusform>%Ln game took a newer title, date, note or name.</numerusform>
            <numerusform>%Ln games took a newer title, date, note or name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) moved to the bin.</source>
        <translation>
            <numerusform>%Ln game moved to the bin.</numerusform>
            <numerusform>%Ln games moved to the bin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln game brought back.</numerusform>
            <numerusform>%Ln games brought back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) erased.</source>
        <translation>
            <numerusform>%Ln person erased.</numerusform>
            <numerusform>%Ln people erased.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s) put on or taken off a class’s list.</source>
        <translation>
            <numerusform>%Ln pupil put on or taken off a class’s list.</numerusform>
            <numerusform>%Ln pupils put on or taken off a class’s list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln kit(s) or template(s) added, changed or deleted.</source>
        <translation>
            <numerusform>%Ln kit or template added, changed or deleted.</numerusform>
            <numerusform>%Ln kits or templates added, changed or deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) in this file had been deleted here, and stayed so.</source>
        <translation>
            <numerusform>%Ln game in this file had been deleted here, and stayed so.</numerusform>
            <numerusform>%Ln games in this file had been deleted here, and stayed so.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln new player</numerusform>
            <numerusform>%Ln new players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln championship(s) added, changed or deleted.</source>
        <translation>
            <numerusform>%Ln championship added, changed or deleted.</numerusform>
            <numerusform>%Ln championships added, changed or deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) updated</source>
        <translation>
            <numerusform>%Ln game updated</numerusform>
            <numerusform>%Ln games updated</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more change(s)</source>
        <translation>
            <numerusform>and %n more change</numerusform>
            <numerusform>and %n more changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game now ends sooner. The %n entries after its end are taken back.</source>
        <translation>
            <numerusform>The game now ends sooner. The entry after its end is taken back.</numerusform>
            <numerusform>The game now ends sooner. The %n entries after its end are taken back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::ClubShelf</name>
    <message numerus="yes">
        <source>%n still playing</source>
        <translation>
            <numerusform>%n still playing</numerusform>
            <numerusform>%n still playing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::Codes</name>
    <message numerus="yes">
        <source>%n connected</source>
        <translation>
            <numerusform>%n connected</numerusform>
            <numerusform>%n connected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::Dealer</name>
    <message numerus="yes">
        <source>%n absent</source>
        <translation>
            <numerusform>%n absent</numerusform>
            <numerusform>%n absent</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::EveningDraw</name>
    <message numerus="yes">
        <source>No result yet at %n table(s).</source>
        <translation>
            <numerusform>No result yet at %n table.</numerusform>
            <numerusform>No result yet at %n tables.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::GameVersions</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::OpenChampionship</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more to be ranked</source>
        <translation>
            <numerusform>%Ln more to be ranked</numerusform>
            <numerusform>%Ln more to be ranked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::Season</name>
    <message numerus="yes">
        <source>%Ln shared win(s)</source>
        <translation>
            <numerusform>%Ln shared win</numerusform>
            <numerusform>%Ln shared wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::Sharing</name>
    <message numerus="yes">
        <source>%n connected</source>
        <translation>
            <numerusform>%n connected</numerusform>
            <numerusform>%n connected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::SheetImport</name>
    <message numerus="yes">
        <source>%Ln new game(s)</source>
        <translation>
            <numerusform>%Ln new game</numerusform>
            <numerusform>%Ln new games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln already here</source>
        <translation>
            <numerusform>%Ln already here</numerusform>
            <numerusform>%Ln already here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out</source>
        <translation>
            <numerusform>%Ln left out</numerusform>
            <numerusform>%Ln left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln changed</numerusform>
            <numerusform>%Ln changed</numerusform>
        </translation>
    </message>
</context>
</TS>
