<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>BaseStack</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Reinforce</source>
        <translation>Renforcer</translation>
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
    <name>BattleSheet</name>
    <message>
        <source>Whose rules go to battle?</source>
        <translation>Quelles règles entrent en bataille&#xa0;?</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Lancer la bataille</translation>
    </message>
</context>
<context>
    <name>BidComposer</name>
    <message>
        <source>%1’s word</source>
        <translation>%1 propose</translation>
    </message>
    <message>
        <source>No bid yet</source>
        <translation>Pas encore de mise</translation>
    </message>
    <message>
        <source>Save the word</source>
        <translation>Enregistrer le mot</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>Finish %1’s word. %2 is next</source>
        <translation>Finir le mot de %1. Ensuite&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ClockButtons</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Remettre à zéro</translation>
    </message>
    <message>
        <source>+30 s</source>
        <translation>+30 s</translation>
    </message>
    <message>
        <source>Add 30 seconds</source>
        <translation>Ajouter 30 secondes</translation>
    </message>
</context>
<context>
    <name>ClockDial</name>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Tap to start</source>
        <translation>Touchez ici</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chrono</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>Option inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--data-dir, --lang and --size each take a value, and the other options take none.</source>
        <translation>--data-dir, --lang et --size attendent une valeur, et les autres options n’en prennent pas.</translation>
    </message>
    <message>
        <source>--lang takes fr or en, not “%1”.</source>
        <translation>--lang attend fr ou en, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1280x800, not “%1”.</source>
        <translation>--size attend une largeur et une hauteur, comme 1280x800, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>replay needs a file.</source>
        <translation>replay attend un fichier.</translation>
    </message>
    <message>
        <source>--json goes with replay.</source>
        <translation>--json s’emploie avec replay.</translation>
    </message>
    <message>
        <source>One file at a time: “%1” is one too many.</source>
        <translation>Un seul fichier à la fois&#xa0;: «&#xa0;%1&#xa0;» est de trop.</translation>
    </message>
    <message>
        <source>Croupier keeps the chips, scores and clocks of a tabletop game.</source>
        <translation>Croupier tient les jetons, les scores et les chronos d’un jeu de table.</translation>
    </message>
    <message>
        <source>open the app</source>
        <translation>ouvrir l’application</translation>
    </message>
    <message>
        <source>import a record, and open the app on that game</source>
        <translation>importer une partie et l’ouvrir dans l’application</translation>
    </message>
    <message>
        <source>print a record&apos;s log and standings</source>
        <translation>afficher le journal et le classement d’une partie</translation>
    </message>
    <message>
        <source>keep the database in this folder</source>
        <translation>garder la base de données dans ce dossier</translation>
    </message>
    <message>
        <source>use this language for this run</source>
        <translation>employer cette langue pour cette fois</translation>
    </message>
    <message>
        <source>open the window at this size, such as 1280x800</source>
        <translation>ouvrir la fenêtre à cette taille, par exemple 1280x800</translation>
    </message>
    <message>
        <source>print this help</source>
        <translation>afficher cette aide</translation>
    </message>
    <message>
        <source>print the version</source>
        <translation>afficher la version</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Impossible de lire ce fichier (%1).</translation>
    </message>
    <message>
        <source>See croupier --help.</source>
        <translation>Voir croupier --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Il n’y a pas d’écran où ouvrir la fenêtre.</translation>
    </message>
</context>
<context>
    <name>ContenderCard</name>
    <message>
        <source>Type the word</source>
        <translation>Saisir le mot</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Se couche</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Relance</translation>
    </message>
    <message>
        <source>Call %L1</source>
        <translation>Suit à %L1</translation>
    </message>
    <message>
        <source>All-in %L1</source>
        <translation>Tapis à %L1</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>L’emporte</translation>
    </message>
    <message>
        <source>Award the round to %1</source>
        <translation>Donner le tour à %1</translation>
    </message>
</context>
<context>
    <name>ContestScene</name>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Too close to call: battle</source>
        <translation>Trop serré&#xa0;: bataille</translation>
    </message>
</context>
<context>
    <name>CountStep</name>
    <message>
        <source>1 · Check this round’s points</source>
        <translation>1 · Vérifiez les points de la manche</translation>
    </message>
    <message>
        <source>2 · Count the piles</source>
        <translation>2 · Comptez les piles</translation>
    </message>
    <message>
        <source>Cards on the %1 base</source>
        <translation>Cartes sur la base %1</translation>
    </message>
</context>
<context>
    <name>CounterSheet</name>
    <message>
        <source>%1 counters the banco</source>
        <translation>%1 lance un contre-banco</translation>
    </message>
    <message>
        <source>Stake everything</source>
        <translation>Tout miser</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Rule (optional)</source>
        <translation>Règle (facultatif)</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Correct instead</source>
        <translation>Plutôt corriger</translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Make an adjustment instead</source>
        <translation>Faire plutôt un ajustement</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>Only the log. The scores stay as they are.</source>
        <translation>Le journal seulement. Les scores restent les mêmes.</translation>
    </message>
</context>
<context>
    <name>FaultWindow</name>
    <message>
        <source>Croupier cannot open its games</source>
        <translation>Croupier ne peut pas ouvrir ses parties</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>FloorCentre</name>
    <message>
        <source>Banco!</source>
        <translation>Banco&#xa0;!</translation>
    </message>
    <message>
        <source>A new word must not fit</source>
        <translation>Règles interdites au prochain mot</translation>
    </message>
    <message>
        <source>The pilot word opens the series. Everyone antes, and the clock starts.</source>
        <translation>Le mot-pilote ouvre la série. Chacun verse sa mise d’entrée, et le chrono démarre.</translation>
    </message>
    <message>
        <source>%1 says that only a catch-all rule is left.</source>
        <translation>Selon %1, il ne reste qu’une règle fourre-tout.</translation>
    </message>
</context>
<context>
    <name>FloorScene</name>
    <message>
        <source>Pilot word</source>
        <translation>Mot-pilote</translation>
    </message>
    <message>
        <source>Open the series</source>
        <translation>Ouvrir la série</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>Strike a word</source>
        <translation>Rayer un mot</translation>
    </message>
    <message>
        <source>Banco!</source>
        <translation>Banco&#xa0;!</translation>
    </message>
    <message>
        <source>Close proposals</source>
        <translation>Clore les propositions</translation>
    </message>
    <message>
        <source>The banco stands</source>
        <translation>Le banco tient</translation>
    </message>
    <message>
        <source>This ends the game</source>
        <translation>La partie s’arrête là</translation>
    </message>
    <message>
        <source>Who calls banco?</source>
        <translation>Qui dit banco&#xa0;?</translation>
    </message>
    <message>
        <source>They stake all their chips.</source>
        <translation>Ce joueur misera tous ses jetons.</translation>
    </message>
    <message>
        <source>Which word is not allowed?</source>
        <translation>Quel mot est refusé&#xa0;?</translation>
    </message>
    <message>
        <source>Its stake goes back.</source>
        <translation>Sa mise est rendue.</translation>
    </message>
    <message>
        <source>Its stake goes back. Earlier winning rules: %1</source>
        <translation>Sa mise est rendue. Règles déjà gagnantes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>%1: none</source>
        <translation>%1&#xa0;: sans valeur</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>You run the table. It keeps the count.</source>
        <translation>Vous menez la partie. Il tient les comptes.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>Finished games will be kept here, with their whole log.</source>
        <translation>Les parties terminées seront gardées ici, avec tout leur journal.</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>Parties plus anciennes</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Whole numbers only. Erase, then type it again.</source>
        <translation>Nombres entiers seulement. Effacez, puis recommencez.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>KeypadSheet</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>LatestBar</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>No entry yet</source>
        <translation>Rien de noté</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LogList</name>
    <message>
        <source>was: %1</source>
        <translation>avant&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LogPage</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>No entry yet</source>
        <translation>Rien de noté</translation>
    </message>
    <message>
        <source>Tap a line to correct it or take it back.</source>
        <translation>Touchez une ligne pour la corriger ou la retirer.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>PlayScene</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n carte restante</numerusform>
            <numerusform>%n cartes restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap to reinforce</source>
        <translation>Touchez pour renforcer</translation>
    </message>
    <message>
        <source>Tap a base to reinforce it</source>
        <translation>Touchez une base pour la renforcer</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>End of round</source>
        <translation>Fin de manche</translation>
    </message>
    <message>
        <source>The piles are not followed this round. Count them at the end.</source>
        <translation>Les piles ne sont pas suivies&#xa0;: comptez-les en fin de manche.</translation>
    </message>
</context>
<context>
    <name>PlayerTile</name>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln jeton</numerusform>
            <numerusform>%Ln jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the word</source>
        <translation>Saisir le mot</translation>
    </message>
    <message>
        <source>Bid %L1?</source>
        <translation>Miser %L1&#xa0;?</translation>
    </message>
    <message>
        <source>Counter?</source>
        <translation>Contrer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Pot</name>
    <message>
        <source>Pot</source>
        <translation>Pot</translation>
    </message>
</context>
<context>
    <name>PowerSheet</name>
    <message>
        <source>%1 uses a power</source>
        <translation>%1 utilise un pouvoir</translation>
    </message>
    <message>
        <source>A king</source>
        <translation>Un roi</translation>
    </message>
    <message>
        <source>Move a whole pile onto another</source>
        <translation>Déplacer une pile sur une autre</translation>
    </message>
    <message>
        <source>Onto which base?</source>
        <translation>Sur quelle base&#xa0;?</translation>
    </message>
    <message>
        <source>From which base?</source>
        <translation>De quelle base&#xa0;?</translation>
    </message>
    <message>
        <source>I did not see</source>
        <translation>Je n’ai pas vu</translation>
    </message>
    <message>
        <source>The piles will be counted at the end</source>
        <translation>Les piles seront comptées à la fin</translation>
    </message>
</context>
<context>
    <name>RaiseSheet</name>
    <message>
        <source>%1 raises</source>
        <translation>%1 relance</translation>
    </message>
    <message>
        <source>Raise to %L1</source>
        <translation>Relancer à %L1</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>All-in</source>
        <translation>Tapis</translation>
    </message>
</context>
<context>
    <name>Regle</name>
    <message>
        <source>Bid on a word. The narrowest rule takes the pot.</source>
        <translation>Misez sur un mot. La règle la plus étroite rafle le pot.</translation>
    </message>
    <message>
        <source>left with %1</source>
        <translation>a quitté la table avec %1</translation>
    </message>
    <message>
        <source>out of the game</source>
        <translation>hors jeu</translation>
    </message>
    <message>
        <source>%1 staked</source>
        <translation>mise de %1</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>Pot</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>%1 each, with an ante of %2. Rounds last %3.</source>
        <translation>%1 par personne, mise d’entrée de %2. Un tour dure %3.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>Two to ten players grow a series of words. Each round, they bid chips for the right to add the next one. Behind every word stands a rule: a definition that fits the whole series. The narrowest rule takes the pot.</source>
        <translation>De deux à dix joueurs font grandir une série de mots. À chaque tour, ils misent des jetons pour avoir le droit d’y ajouter le suivant. Derrière chaque mot se cache une règle&#xa0;: une définition qui convient à toute la série. La plus étroite rafle le pot.</translation>
    </message>
    <message>
        <source>Everyone gets 20 chips and antes one, once, when the croupier announces the first word, the pilot. People judge words and rules; the app keeps chips, order and time.</source>
        <translation>Chacun reçoit 20 jetons et en verse un, une seule fois, quand le croupier donne le premier mot&#xa0;: le pilote. Aux joueurs de juger les mots et les règles&#xa0;; l’application suit les jetons, l’ordre de parole et le temps.</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Propositions</translation>
    </message>
    <message>
        <source>Anyone may propose a word by staking a chip or more. To beat it, shout “J’ai mieux !”, give another word and stake more. The table has three minutes.</source>
        <translation>Pour avancer un mot, on mise au moins un jeton. Pour faire mieux, on lance «&#xa0;J’ai mieux&#xa0;!&#xa0;», on donne un autre mot et on mise davantage. La table a trois minutes.</translation>
    </message>
    <message>
        <source>A new word must not fit any rule that won an earlier round, so the rules widen as the game goes on. The croupier strikes out a word that does, and its stake goes back.</source>
        <translation>Un nouveau mot doit échapper à toutes les règles qui ont déjà gagné&#xa0;: elles s’élargissent donc au fil de la partie. Sinon, le croupier le raye et sa mise est rendue.</translation>
    </message>
    <message>
        <source>Betting</source>
        <translation>Enchères</translation>
    </message>
    <message>
        <source>Once proposals close, each contender below the highest stake folds, calls or raises. A folded stake stays in the pot. A contender who is left alone wins the round without showing a rule.</source>
        <translation>Une fois les propositions closes, qui n’a pas la plus forte mise se couche, suit ou relance. La mise d’un joueur couché reste au pot. Le dernier en lice gagne le tour sans dévoiler sa règle.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Abattage</translation>
    </message>
    <message>
        <source>The contenders give their rules, last speaker first. A rule has to fit the series and the player’s word, and be quick for everyone to check.</source>
        <translation>Les joueurs en lice dévoilent leur règle, dans l’ordre inverse des prises de parole. Elle doit convenir à la série et au mot du joueur, et chacun doit pouvoir la contrôler en un instant.</translation>
    </message>
    <message>
        <source>It is rejected if it offers an alternative (“either … or”), names one of the words that it should explain, or fits a rival word proposed earlier in the round.</source>
        <translation>On la rejette si elle offre une alternative («&#xa0;soit… soit&#xa0;»), si elle nomme l’un des mots à expliquer, ou si elle convient à un mot rival avancé plus tôt dans le tour.</translation>
    </message>
    <message>
        <source>The rule that covers the fewest words wins. Its owner takes the pot, and their word joins the series. Anybody left without a chip is out.</source>
        <translation>La règle qui couvre le moins de mots l’emporte. Son auteur prend le pot, et son mot entre dans la série. Qui se retrouve sans jeton quitte le jeu.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>When nobody can tell which rule is narrower, they go on trial in turn, first speaker first. The opponents get ten seconds to name a word that fits. The first rule to leave them speechless wins the round.</source>
        <translation>Quand personne ne sait dire quelle règle est la plus étroite, on les met à l’épreuve une à une, dans l’ordre de parole. En dix secondes, les adversaires doivent citer un mot qui convient. La première règle qui les laisse muets gagne le tour.</translation>
    </message>
    <message>
        <source>Banco and the end</source>
        <translation>Banco et fin de partie</translation>
    </message>
    <message>
        <source>Sooner or later only a catch-all rule, such as “words”, can hold the series together. Whoever sees it calls “banco!” and stakes everything. If nobody objects, they take the pot and the game ends.</source>
        <translation>Tôt ou tard, seule une règle fourre-tout, comme «&#xa0;des mots&#xa0;», peut encore lier la série. Qui le voit lance «&#xa0;banco&#xa0;!&#xa0;» et fait tapis. Si personne ne s’y oppose, le pot lui revient et la partie s’arrête.</translation>
    </message>
    <message>
        <source>To object, call “counter-banco!”, stake everything, and give a word and a rule. If the rule holds, the challenger takes the pot, the word joins the series and play goes on. If not, their chips stay in the pot and someone else may try.</source>
        <translation>Pour s’y opposer, on lance «&#xa0;contre-banco&#xa0;!&#xa0;», on fait tapis, et on donne un mot et une règle. Si elle tient, on prend le pot, le mot entre dans la série et le jeu continue. Sinon, les jetons restent au pot et quelqu’un d’autre peut essayer.</translation>
    </message>
    <message>
        <source>Whoever has the most chips at the end wins.</source>
        <translation>À la fin, la plus grosse pile de jetons l’emporte.</translation>
    </message>
    <message>
        <source>Our rulings</source>
        <translation>Nos arbitrages</translation>
    </message>
    <message>
        <source>The published rules leave these points open. The answers are Croupier’s own.</source>
        <translation>Les règles publiées laissent ces points ouverts. Les réponses sont celles de Croupier.</translation>
    </message>
    <message>
        <source>1. An outbid player may propose again, with a new word. The old one remains a rival word.</source>
        <translation>1. Un joueur dépassé peut proposer à nouveau, avec un autre mot. L’ancien reste un mot rival.</translation>
    </message>
    <message>
        <source>2. A word cannot be in the series twice, or be proposed twice in a round. Capitals make no difference; accents do.</source>
        <translation>2. Un mot ne peut ni figurer deux fois dans la série, ni être proposé deux fois dans un tour. Les majuscules ne comptent pas&#xa0;; les accents, si.</translation>
    </message>
    <message>
        <source>3. Going all-in is always enough to propose or to call, so the richest player cannot buy every round.</source>
        <translation>3. Faire tapis suffit toujours pour proposer ou pour suivre&#xa0;: le plus riche ne peut pas acheter tous les tours.</translation>
    </message>
    <message>
        <source>4. A short all-in wins the whole pot. An option limits it to the antes and what it matched of each stake. A banco always takes everything.</source>
        <translation>4. Un tapis trop court gagne tout le pot. Une option le limite aux mises d’entrée et à ce qu’il a couvert de chaque mise. Un banco prend toujours tout.</translation>
    </message>
    <message>
        <source>5. The speaking order follows each contender’s latest proposal. The screen says whose turn it is, but takes decisions and rules in any order.</source>
        <translation>5. L’ordre de parole suit la dernière proposition de chacun. L’écran dit à qui c’est le tour, mais accepte les décisions et les règles dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>6. A clock rings, but never refuses an entry or decides a round. The battle clock starts at the croupier’s tap.</source>
        <translation>6. Un chrono sonne, mais ne refuse rien et ne décide d’aucun tour. Celui de la bataille démarre quand le croupier le touche.</translation>
    </message>
    <message>
        <source>7. Two rules that cover the same words are one rule, and it belongs to whoever proposed their word first.</source>
        <translation>7. Deux règles qui couvrent les mêmes mots comptent pour une seule, qui revient au premier à avoir proposé son mot.</translation>
    </message>
    <message>
        <source>8. Players with equal chips share the win.</source>
        <translation>8. À égalité de jetons, la victoire est partagée.</translation>
    </message>
    <message>
        <source>9. If every rule is rejected, the round is void: stakes go back and no word is added.</source>
        <translation>9. Si toutes les règles sont rejetées, le tour est nul&#xa0;: les mises sont rendues et aucun mot n’est ajouté.</translation>
    </message>
    <message>
        <source>The pilot word is “%1”</source>
        <translation>Le mot-pilote est «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 bids %2</source>
        <translation>%1 mise %2</translation>
    </message>
    <message>
        <source>%1 bids %2 on “%3”</source>
        <translation>%1 mise %2 sur «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>%1’s word “%2” is struck out</source>
        <translation>%1 voit son mot «&#xa0;%2&#xa0;» rayé</translation>
    </message>
    <message>
        <source>%1 leaves the table</source>
        <translation>%1 quitte la table</translation>
    </message>
    <message>
        <source>Adjustment: %1 gives %2 to %3</source>
        <translation>Ajustement&#xa0;: %1 donne %2 à %3</translation>
    </message>
    <message>
        <source>Proposals are closed</source>
        <translation>Les propositions sont closes</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 se couche</translation>
    </message>
    <message>
        <source>%1 calls at %2</source>
        <translation>%1 suit à %2</translation>
    </message>
    <message>
        <source>%1 calls all-in, at %2</source>
        <translation>%1 suit et fait tapis, à %2</translation>
    </message>
    <message>
        <source>%1 raises to %2</source>
        <translation>%1 relance à %2</translation>
    </message>
    <message>
        <source>%1 states the rule “%2”</source>
        <translation>%1 énonce la règle «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1’s rule is rejected</source>
        <translation>%1 voit sa règle rejetée</translation>
    </message>
    <message>
        <source>The narrowest rule wins</source>
        <translation>La règle la plus étroite l’emporte</translation>
    </message>
    <message>
        <source>Battle between %1</source>
        <translation>Bataille entre %1</translation>
    </message>
    <message>
        <source>A word is found for %1’s rule</source>
        <translation>Mot trouvé pour la règle de %1</translation>
    </message>
    <message>
        <source>“%1” is found for %2’s rule</source>
        <translation>Mot trouvé pour la règle de %2&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No word is found</source>
        <translation>Aucun mot trouvé</translation>
    </message>
    <message>
        <source>%1 calls banco with %2</source>
        <translation>%1 dit banco avec %2</translation>
    </message>
    <message>
        <source>%1 calls counter-banco with %2 on “%3”</source>
        <translation>%1 dit contre-banco avec %2 sur «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>The counter-banco holds</source>
        <translation>Le contre-banco tient</translation>
    </message>
    <message>
        <source>%1’s counter-banco fails</source>
        <translation>%1 rate son contre-banco</translation>
    </message>
    <message>
        <source>The banco stands</source>
        <translation>Le banco tient</translation>
    </message>
    <message>
        <source>The table stops the game</source>
        <translation>La table arrête la partie</translation>
    </message>
    <message>
        <source>The round is void: stakes go back</source>
        <translation>Le tour est nul&#xa0;: les mises sont rendues</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 ramasse %2</translation>
    </message>
    <message>
        <source>%1 takes %2 with “%3”</source>
        <translation>%1 ramasse %2 avec «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is out of chips</source>
        <translation>%1 n’a plus de jetons</translation>
    </message>
    <message>
        <source>%1 are out of chips</source>
        <translation>%1 n’ont plus de jetons</translation>
    </message>
    <message>
        <source>pilot</source>
        <translation>pilote</translation>
    </message>
    <message>
        <source>The word must not fit: %1</source>
        <translation>Le mot ne doit pas vérifier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Already given: %1</source>
        <translation>Déjà donnés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Must not cover: %1</source>
        <translation>Ne doit pas couvrir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>A quitté la table</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Se couche</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Règle rejetée</translation>
    </message>
    <message>
        <source>Counter failed</source>
        <translation>Contre raté</translation>
    </message>
    <message>
        <source>Banco</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Counter-banco</source>
        <translation>Contre-banco</translation>
    </message>
    <message>
        <source>All-in</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>En tête</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>Doit parler</translation>
    </message>
    <message>
        <source>Outbid</source>
        <translation>Derrière</translation>
    </message>
    <message>
        <source>Spoke first</source>
        <translation>A parlé en premier</translation>
    </message>
    <message>
        <source>Spoke last</source>
        <translation>A parlé en dernier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln jeton</numerusform>
            <numerusform>%Ln jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>before the pilot word</source>
        <translation>avant le mot-pilote</translation>
    </message>
    <message>
        <source>proposals</source>
        <translation>propositions</translation>
    </message>
    <message>
        <source>betting</source>
        <translation>enchères</translation>
    </message>
    <message>
        <source>showdown</source>
        <translation>abattage</translation>
    </message>
    <message>
        <source>battle</source>
        <translation>bataille</translation>
    </message>
    <message>
        <source>banco</source>
        <translation>banco</translation>
    </message>
    <message>
        <source>counter-banco</source>
        <translation>contre-banco</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>The ante must be less than each player’s %1.</source>
        <translation>La mise d’entrée doit rester sous la dotation de chacun (%1).</translation>
    </message>
    <message>
        <source>“%1” has no place in this phase (%2).</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place dans cette phase (%2).</translation>
    </message>
    <message>
        <source>%1 has no chips left, and is out of the game.</source>
        <translation>%1 n’a plus de jetons et ne joue plus.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>“%1” is already in the series.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans la série.</translation>
    </message>
    <message>
        <source>%1 has already proposed “%2” this round.</source>
        <translation>%1 a déjà proposé «&#xa0;%2&#xa0;» dans ce tour.</translation>
    </message>
    <message>
        <source>%1 already holds the highest stake.</source>
        <translation>%1 a déjà la plus forte mise.</translation>
    </message>
    <message>
        <source>%1 is all-in, and has no chip to add.</source>
        <translation>%1 a fait tapis et n’a plus rien à ajouter.</translation>
    </message>
    <message>
        <source>%1 must stake at least %2.</source>
        <translation>%1 doit miser au moins %2.</translation>
    </message>
    <message>
        <source>%1 can stake at most %2.</source>
        <translation>%1 peut miser au plus %2.</translation>
    </message>
    <message>
        <source>%1 has no word in play this round.</source>
        <translation>%1 n’a pas de mot en jeu dans ce tour.</translation>
    </message>
    <message>
        <source>%1 has a word in play, and cannot leave before the round ends.</source>
        <translation>%1 a un mot en jeu et ne peut pas partir avant la fin du tour.</translation>
    </message>
    <message>
        <source>Nobody has proposed a word yet.</source>
        <translation>Personne n’a encore proposé de mot.</translation>
    </message>
    <message>
        <source>%1 has nothing to decide.</source>
        <translation>%1 n’a rien à décider.</translation>
    </message>
    <message>
        <source>Chips can be adjusted only while nothing is staked.</source>
        <translation>On ne peut ajuster les jetons que lorsque rien n’est misé.</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Choisissez deux joueurs différents.</translation>
    </message>
    <message>
        <source>%1 has %2, and must keep at least one.</source>
        <translation>%1 a %2 et doit en garder au moins un.</translation>
    </message>
    <message>
        <source>A battle needs two or more different contenders.</source>
        <translation>Une bataille demande au moins deux joueurs en lice, tous différents.</translation>
    </message>
    <message>
        <source>%1 called this banco, and cannot counter it.</source>
        <translation>%1 a dit ce banco et ne peut pas le contrer.</translation>
    </message>
    <message>
        <source>%1 has already countered this banco.</source>
        <translation>%1 a déjà contré ce banco.</translation>
    </message>
    <message>
        <source>“%1” makes this a composite rule.</source>
        <translation>«&#xa0;%1&#xa0;» en fait une règle composite.</translation>
    </message>
    <message>
        <source>“%1” may join two rules in one.</source>
        <translation>«&#xa0;%1&#xa0;» réunit peut-être deux règles en une.</translation>
    </message>
    <message>
        <source>The rule cites “%1”.</source>
        <translation>La règle cite «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” was already given for this rule.</source>
        <translation>«&#xa0;%1&#xa0;» a déjà été donné pour cette règle.</translation>
    </message>
    <message>
        <source>Announce the pilot word</source>
        <translation>Annoncez le mot-pilote</translation>
    </message>
    <message>
        <source>Tap whoever proposes a word</source>
        <translation>Touchez le joueur qui propose un mot</translation>
    </message>
    <message>
        <source>%1: fold, call or raise?</source>
        <translation>%1 se couche, suit ou relance&#xa0;?</translation>
    </message>
    <message>
        <source>Does %1’s rule hold?</source>
        <translation>%1&#xa0;: sa règle tient-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Which rule is the narrowest?</source>
        <translation>Quelle règle est la plus étroite&#xa0;?</translation>
    </message>
    <message>
        <source>%1 states a rule; the narrowest wins</source>
        <translation>%1 énonce sa règle&#xa0;; la plus étroite gagne</translation>
    </message>
    <message>
        <source>Tap whoever counters the banco</source>
        <translation>Touchez le joueur qui contre le banco</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>Pilot word</source>
        <translation>Mot-pilote</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Proposition</translation>
    </message>
    <message>
        <source>Struck word</source>
        <translation>Mot rayé</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Clôture</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Se couche</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Mise suivie</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Relance</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Rejection</source>
        <translation>Rejet</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Word found</source>
        <translation>Mot trouvé</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Aucun mot</translation>
    </message>
    <message>
        <source>Counter holds</source>
        <translation>Contre validé</translation>
    </message>
    <message>
        <source>Counter fails</source>
        <translation>Contre raté</translation>
    </message>
    <message>
        <source>Banco stands</source>
        <translation>Banco validé</translation>
    </message>
    <message>
        <source>Void round</source>
        <translation>Tour nul</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Ante</source>
        <translation>Mise d’entrée</translation>
    </message>
    <message>
        <source>Seconds for a round</source>
        <translation>Secondes par tour</translation>
    </message>
    <message>
        <source>Seconds in a battle</source>
        <translation>Secondes en bataille</translation>
    </message>
    <message>
        <source>A short all-in wins</source>
        <translation>Un tapis trop court gagne</translation>
    </message>
    <message>
        <source>The whole pot</source>
        <translation>Tout le pot</translation>
    </message>
    <message>
        <source>What it matched</source>
        <translation>Ce qu’il a couvert</translation>
    </message>
    <message>
        <source>Anyone better? Tap their name</source>
        <translation>«&#xa0;J’ai mieux&#xa0;!&#xa0;» Touchez son nom</translation>
    </message>
    <message>
        <source>Who has a word that fits %1’s rule?</source>
        <translation>Qui a un mot pour la règle de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Bid details</source>
        <translation>Détail de la mise</translation>
    </message>
</context>
<context>
    <name>RegleTable</name>
    <message>
        <source>Round %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>A player leaves</source>
        <translation>Un joueur s’en va</translation>
    </message>
    <message>
        <source>Adjust chips</source>
        <translation>Ajuster les jetons</translation>
    </message>
    <message>
        <source>Void this round</source>
        <translation>Déclarer le tour nul</translation>
    </message>
    <message>
        <source>Who is leaving?</source>
        <translation>Qui s’en va&#xa0;?</translation>
    </message>
    <message>
        <source>They keep their chips, but can no longer win.</source>
        <translation>Ses jetons lui restent, mais la victoire lui échappe.</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>RevealStep</name>
    <message>
        <source>3 · Ranking</source>
        <translation>3 · Classement</translation>
    </message>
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
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>4 · Contracts, added to the totals</source>
        <translation>4 · Les contrats s’ajoutent aux totaux</translation>
    </message>
</context>
<context>
    <name>Rise</name>
    <message>
        <source>Win tricks, and raise your secret family to power.</source>
        <translation>Faites des plis, et portez votre famille secrète au pouvoir.</translation>
    </message>
    <message>
        <source>Family points, round %1</source>
        <translation>Points des familles, manche %1</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>to be counted</source>
        <translation>à compter</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>%1 opens. Tap who wins the trick</source>
        <translation>%1 ouvre. Qui gagne le pli&#xa0;?</translation>
    </message>
    <message>
        <source>All cards are played: score the round</source>
        <translation>Tout est joué&#xa0;: comptez la manche</translation>
    </message>
    <message>
        <source>Tap who wins the trick</source>
        <translation>Touchez le joueur qui gagne le pli</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>Spades, Hearts, Diamonds and Clubs are four families who fight for power. Each round, every player secretly works for one of them. You score for the tricks you win, and for how high your family ends. Rise was designed by Vincent.</source>
        <translation>Pique, Cœur, Carreau et Trèfle sont quatre familles en lutte pour le pouvoir. À chaque manche, vous servez l’une d’elles en secret. Vos plis vous rapportent des points, et le rang de votre famille aussi. Rise est une création de Vincent.</translation>
    </message>
    <message>
        <source>The aces mark the four bases. Each player draws a hidden card, whose suit is their contract. The other cards are dealt into personal decks, and everyone takes four in hand.</source>
        <translation>Les as marquent les quatre bases. Chacun tire une carte cachée&#xa0;: sa couleur est son contrat. Le reste forme une pioche par joueur, dont chacun prend quatre cartes en main.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>À votre tour</translation>
    </message>
    <message>
        <source>Do one of three things. Play a card to the trick: any card to open it, a higher one of any suit after that. Or draw from your deck, up to a hand of four. Or reinforce a base with one card, face down.</source>
        <translation>Trois actions au choix. Jouer sur le pli&#xa0;: n’importe quelle carte pour l’ouvrir, ensuite une plus haute, de toute couleur. Piocher, jusqu’à quatre cartes en main. Ou renforcer une base d’une carte, face cachée.</translation>
    </message>
    <message>
        <source>When nobody beats your card, you win the trick and one point. All its cards go to the base of your card’s suit, and you act again.</source>
        <translation>Si personne ne monte sur votre carte, le pli et un point sont à vous. Tout le pli va sur la base de la couleur de cette carte, et vous rejouez.</translation>
    </message>
    <message>
        <source>Powers (optional)</source>
        <translation>Pouvoirs (en option)</translation>
    </message>
    <message>
        <source>You may spend your turn on three cards of one suit from your hand.</source>
        <translation>Vous pouvez consacrer votre tour à dépenser trois cartes de même couleur.</translation>
    </message>
    <message>
        <source>Diamonds: discard them, and score 3 points.</source>
        <translation>Carreau&#xa0;: défaussez-les et marquez 3 points.</translation>
    </message>
    <message>
        <source>Hearts: lay them on a base of your choice, and score 1 point.</source>
        <translation>Cœur&#xa0;: posez-les sur la base de votre choix et marquez 1 point.</translation>
    </message>
    <message>
        <source>Clubs: discard them, and take the top card of every pile into your hand.</source>
        <translation>Trèfle&#xa0;: défaussez-les et prenez en main la première carte de chaque pile.</translation>
    </message>
    <message>
        <source>Spades: discard them, and take the top three cards of one pile into your hand.</source>
        <translation>Pique&#xa0;: défaussez-les et prenez en main les trois premières cartes d’une pile.</translation>
    </message>
    <message>
        <source>With the king among the three, you may instead discard them and move one whole pile onto another.</source>
        <translation>Si le roi est du lot, vous pouvez plutôt les défausser pour déplacer toute une pile sur une autre.</translation>
    </message>
    <message>
        <source>The end of a round</source>
        <translation>La fin d’une manche</translation>
    </message>
    <message>
        <source>Once every card is played, count the piles, aces aside. From the largest to the smallest, the families are worth 4, 3, 2 and 1 points. Contracts are turned over, and each player scores their family’s worth.</source>
        <translation>Quand tout est joué, comptez les piles, sans les as. De la plus haute à la plus basse, les familles valent 4, 3, 2 et 1 points. On retourne les contrats, et chacun marque ce que vaut sa famille.</translation>
    </message>
    <message>
        <source>Our rulings</source>
        <translation>Nos arbitrages</translation>
    </message>
    <message>
        <source>The published rules leave these points open. The answers are Croupier’s own.</source>
        <translation>Les règles publiées laissent ces points ouverts. Les réponses sont celles de Croupier.</translation>
    </message>
    <message>
        <source>1. Tied families share their places’ points, rounded down. Two tied get 3, 2 or 1 each; three tied get 3 or 2; four tied get 2.</source>
        <translation>1. Des familles à égalité se partagent les points de leurs rangs, arrondis vers le bas. À deux, elles ont 3, 2 ou 1 point chacune&#xa0;; à trois, 3 ou 2&#xa0;; à quatre, 2.</translation>
    </message>
    <message>
        <source>2. An empty base still ranks, and an ace never leaves its base.</source>
        <translation>2. Une base vide est classée elle aussi, et un as ne quitte jamais sa base.</translation>
    </message>
    <message>
        <source>3. Two players may work for the same family. Both score it in full.</source>
        <translation>3. Deux joueurs peuvent servir la même famille. Chacun en marque tous les points.</translation>
    </message>
    <message>
        <source>4. A king of hearts that moves a pile gives up the whole power: the cards are discarded, and score nothing.</source>
        <translation>4. Un roi de cœur qui déplace une pile renonce à tout le pouvoir&#xa0;: les cartes sont défaussées et ne rapportent rien.</translation>
    </message>
    <message>
        <source>5. The limit of four cards is for drawing only. Clubs and Spades may take a hand past it.</source>
        <translation>5. La limite de quatre cartes ne vaut que pour piocher. Trèfle et Pique peuvent la faire dépasser.</translation>
    </message>
    <message>
        <source>6. The king is the highest card. A trick is won once all the others have had a turn without beating it. A player without cards is skipped. Each round, the next seat opens.</source>
        <translation>6. Le roi est la carte la plus haute. Un pli est gagné quand tous les autres ont eu leur tour sans monter. On saute un joueur sans cartes. À chaque manche, le joueur suivant ouvre.</translation>
    </message>
    <message>
        <source>7. Players with equal points share the win.</source>
        <translation>7. À points égaux, la victoire est partagée.</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n pli</numerusform>
            <numerusform>%n plis</numerusform>
        </translation>
    </message>
    <message>
        <source>powers %1</source>
        <translation>pouvoirs %1</translation>
    </message>
    <message>
        <source>adjusted %1</source>
        <translation>ajusté %1</translation>
    </message>
    <message>
        <source>Take three cards from a pile</source>
        <translation>Prendre trois cartes d’une pile</translation>
    </message>
    <message>
        <source>Three cards onto a base, and 1 point</source>
        <translation>Trois cartes sur une base, et 1 point</translation>
    </message>
    <message>
        <source>3 points</source>
        <translation>3 points</translation>
    </message>
    <message>
        <source>Take a card from each pile</source>
        <translation>Prendre une carte de chaque pile</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>After the end</source>
        <translation>Après la fin</translation>
    </message>
    <message>
        <source>The count is right.</source>
        <translation>Le compte est bon.</translation>
    </message>
    <message>
        <source>The count is right, with %1 discarded.</source>
        <translation>Le compte est bon, avec %1 en défausse.</translation>
    </message>
    <message>
        <source>Count each pile, without its ace.</source>
        <translation>Comptez chaque pile, sans son as.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) too many</source>
        <translation>
            <numerusform>%n carte en trop</numerusform>
            <numerusform>%n cartes en trop</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) short</source>
        <translation>
            <numerusform>%n carte manquante</numerusform>
            <numerusform>%n cartes manquantes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins a trick</source>
        <translation>%1 gagne un pli</translation>
    </message>
    <message>
        <source>%1 wins a trick: %2 for %3</source>
        <translation>%1 gagne un pli&#xa0;: %2 pour %3</translation>
    </message>
    <message>
        <source>One card reinforces %1</source>
        <translation>Une carte renforce %1</translation>
    </message>
    <message>
        <source>three cards join %1</source>
        <translation>trois cartes rejoignent %1</translation>
    </message>
    <message>
        <source>%1 taken from %2</source>
        <translation>prend %1 sur la base %2</translation>
    </message>
    <message>
        <source>cards taken from %1</source>
        <translation>prend des cartes sur la base %1</translation>
    </message>
    <message>
        <source>a card taken from each pile</source>
        <translation>prend une carte sur chaque pile</translation>
    </message>
    <message>
        <source>%1 uses the power of %2</source>
        <translation>%1 utilise le pouvoir de %2</translation>
    </message>
    <message>
        <source>%1’s king moves the pile of %2 onto %3</source>
        <translation>Le roi de %1 déplace la pile %2 sur %3</translation>
    </message>
    <message>
        <source>Round %1 scored</source>
        <translation>Manche %1 comptée</translation>
    </message>
    <message>
        <source>Round %1 scored anyway, %2</source>
        <translation>Manche %1 comptée malgré %2</translation>
    </message>
    <message>
        <source>Adjustment: %1 for %2</source>
        <translation>Ajustement&#xa0;: %1 pour %2</translation>
    </message>
    <message>
        <source>The table stops the game</source>
        <translation>La table arrête la partie</translation>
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
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer cards were left, so the piles will have to be counted</source>
        <translation>Il restait moins de cartes&#xa0;: il faudra compter les piles</translation>
    </message>
    <message>
        <source>This game is played without powers.</source>
        <translation>Cette partie se joue sans pouvoirs.</translation>
    </message>
    <message>
        <source>With this deck, a trick has at most %1 cards.</source>
        <translation>Avec ce jeu, un pli compte au plus %1 cartes.</translation>
    </message>
    <message>
        <source>A king moves a pile onto another base.</source>
        <translation>Un roi déplace une pile sur une autre base.</translation>
    </message>
    <message>
        <source>There must be %1 contracts, one for each player.</source>
        <translation>Il faut %1 contrats, un par joueur.</translation>
    </message>
    <message>
        <source>The piles were not followed this round: count all four.</source>
        <translation>Les piles n’ont pas été suivies dans cette manche&#xa0;: comptez les quatre.</translation>
    </message>
    <message>
        <source>The count is %1: %2 were dealt.</source>
        <translation>Il y a %1, sur %2 distribuées.</translation>
    </message>
    <message>
        <source>An adjustment adds or removes 1 to 99 points.</source>
        <translation>Un ajustement ajoute ou retire de 1 à 99 points.</translation>
    </message>
    <message>
        <source>Take out the four aces, and lay them in a row: they are the bases.</source>
        <translation>Sortez les quatre as et alignez-les&#xa0;: ce sont les bases.</translation>
    </message>
    <message>
        <source>Each player draws one card, face down: their secret contract.</source>
        <translation>Chacun tire une carte, face cachée&#xa0;: son contrat secret.</translation>
    </message>
    <message>
        <source>Deal %1 to each player.</source>
        <translation>Donnez %1 à chacun.</translation>
    </message>
    <message>
        <source>Set the last %1 aside.</source>
        <translation>Écartez le reste (%1).</translation>
    </message>
    <message>
        <source>Everyone takes four of their cards in hand.</source>
        <translation>Chacun prend quatre de ses cartes en main.</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Pique</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Carreau</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Trèfle</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Pli</translation>
    </message>
    <message>
        <source>Reinforcement</source>
        <translation>Renfort</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Pouvoir</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Suit</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Cartes comptées</translation>
    </message>
    <message>
        <source>Score it even if the count is off</source>
        <translation>Valider même si le compte est faux</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 cartes</translation>
    </message>
    <message>
        <source>36 cards</source>
        <translation>36 cartes</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>The app keeps</source>
        <translation>L’appli suit</translation>
    </message>
    <message>
        <source>Piles and score</source>
        <translation>Les piles et le score</translation>
    </message>
    <message>
        <source>The score only</source>
        <translation>Le score seul</translation>
    </message>
    <message>
        <source>Then shuffle and deal again, with new contracts. After the last round, usually the fifth, the most points win.</source>
        <translation>On bat les cartes et on redonne, avec de nouveaux contrats. Après la dernière manche, la cinquième en général, le meilleur total gagne.</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Cette manche</translation>
    </message>
    <message>
        <source>This count needs %1 discarded, and %2 were noted.</source>
        <translation>Ce compte suppose %1 en défausse, pour %2 notées.</translation>
    </message>
</context>
<context>
    <name>RiseTable</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>End of round %1</source>
        <translation>Fin de la manche %1</translation>
    </message>
    <message>
        <source>Adjust points</source>
        <translation>Ajuster les points</translation>
    </message>
    <message>
        <source>How to deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
</context>
<context>
    <name>RuleButton</name>
    <message>
        <source>Note the rule (optional)</source>
        <translation>Noter la règle (facultatif)</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Now in play</source>
        <translation>En ce moment</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Tricks</source>
        <translation>Plis</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>Ajustements</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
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
    <message>
        <source>Wins the trick</source>
        <translation>Gagne le pli</translation>
    </message>
    <message>
        <source>%1 uses a power</source>
        <translation>%1 utilise un pouvoir</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Pouvoir</translation>
    </message>
</context>
<context>
    <name>ScoringScene</name>
    <message>
        <source>Count again</source>
        <translation>Recompter</translation>
    </message>
    <message>
        <source>Count the piles</source>
        <translation>Compter les piles</translation>
    </message>
    <message>
        <source>Accept this count</source>
        <translation>Accepter ce compte</translation>
    </message>
    <message>
        <source>Rank and reveal</source>
        <translation>Classer et révéler</translation>
    </message>
    <message>
        <source>Add it up</source>
        <translation>Faire le total</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Around the table</source>
        <translation>Autour de la table</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Add the players in the order in which they sit.</source>
        <translation>Ajoutez les joueurs dans l’ordre où ils sont assis.</translation>
    </message>
    <message>
        <source>Move %1 up one seat</source>
        <translation>Avancer %1 d’une place</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Correct a name</source>
        <translation>Corriger un nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>SeriesStrip</name>
    <message>
        <source>Must fit none
of these rules</source>
        <translation>Hors de toutes
ces règles</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapis vert</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Chronos</translation>
    </message>
    <message>
        <source>Ring and flash</source>
        <translation>Sonnerie et flash</translation>
    </message>
    <message>
        <source>Flash only</source>
        <translation>Flash seul</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Croupier works offline. Every entry is saved as it is made, in this folder:</source>
        <translation>Croupier fonctionne hors ligne. Chaque action est enregistrée aussitôt, dans ce dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Typeface licence</source>
        <translation>Licence de la police</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>SetupOptions</name>
    <message>
        <source>For this table</source>
        <translation>Pour cette table</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>The usual rules</source>
        <translation>Les règles habituelles</translation>
    </message>
    <message>
        <source>Back to the usual rules</source>
        <translation>Revenir aux règles habituelles</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: one less</source>
        <translation>%1&#xa0;: un de moins</translation>
    </message>
    <message>
        <source>%1: one more</source>
        <translation>%1&#xa0;: un de plus</translation>
    </message>
</context>
<context>
    <name>StoppedBanner</name>
    <message>
        <source>The clocks are stopped.</source>
        <translation>Les chronos sont arrêtés.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>StoredGameDelegate</name>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Correct a name</source>
        <translation>Corriger un nom</translation>
    </message>
    <message>
        <source>Stop for today</source>
        <translation>Arrêter pour aujourd’hui</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Whose name?</source>
        <translation>Quel nom&#xa0;?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>A note for next time (optional)</source>
        <translation>Un mot pour la reprise (facultatif)</translation>
    </message>
    <message>
        <source>All clocks pause, and the game waits on the home screen.</source>
        <translation>Tous les chronos s’arrêtent, et la partie attend sur l’écran d’accueil.</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Terminer la partie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The result will be worked out from the scores as they stand. To go on another day, choose “Stop for today” instead.</source>
        <translation>Le résultat sera établi sur les scores actuels. Pour reprendre un autre jour, choisissez plutôt «&#xa0;Arrêter pour aujourd’hui&#xa0;».</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>TileFace</name>
    <message>
        <source>stake %L1</source>
        <translation>mise %L1</translation>
    </message>
</context>
<context>
    <name>TrialCard</name>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
</context>
<context>
    <name>TrialScene</name>
    <message>
        <source>On trial</source>
        <translation>À l’épreuve</translation>
    </message>
    <message>
        <source>Counter-banco</source>
        <translation>Contre-banco</translation>
    </message>
    <message>
        <source>The word found (optional)</source>
        <translation>Le mot trouvé (facultatif)</translation>
    </message>
    <message>
        <source>Word found</source>
        <translation>Mot trouvé</translation>
    </message>
    <message>
        <source>The rule fails</source>
        <translation>La règle tombe</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Back to the banco</source>
        <translation>Retour au banco</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Aucun mot</translation>
    </message>
    <message>
        <source>The rule holds</source>
        <translation>La règle tient</translation>
    </message>
    <message>
        <source>%1 takes the pot</source>
        <translation>%1 prend le pot</translation>
    </message>
</context>
<context>
    <name>TrickSheet</name>
    <message>
        <source>%1 wins the trick</source>
        <translation>%1 gagne le pli</translation>
    </message>
    <message>
        <source>Just the point</source>
        <translation>Juste le point</translation>
    </message>
    <message>
        <source>The piles will be counted at the end</source>
        <translation>Les piles seront comptées à la fin</translation>
    </message>
    <message>
        <source>Suit of the winning card</source>
        <translation>Couleur de la carte gagnante</translation>
    </message>
    <message>
        <source>Cards in the trick</source>
        <translation>Cartes dans le pli</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1 à %2 joueurs</translation>
    </message>
    <message>
        <source>This game cannot be opened. %1</source>
        <translation>Impossible d’ouvrir cette partie. %1</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Action %1</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Rien n’a été enregistré. %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <translation>%1 h %2</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Hier, %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>retiré</translation>
    </message>
    <message>
        <source>Entry %1 taken back: %2</source>
        <translation>Action %1 retirée&#xa0;: %2</translation>
    </message>
    <message>
        <source>Entry %1 corrected: %2</source>
        <translation>Action %1 corrigée&#xa0;: %2</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Pas encore de vainqueur</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 l’emporte</translation>
    </message>
    <message>
        <source>%1 share the win</source>
        <translation>%1 se partagent la victoire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file again as UTF-8.</source>
        <translation>Ce n’est pas du texte UTF-8. Réenregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>This line is not a JSON object (see byte %1).</source>
        <translation>Cette ligne n’est pas un objet JSON (voir l’octet %1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a Croupier record: its “format” must be “croupier-game”.</source>
        <translation>Ce n’est pas une partie de Croupier&#xa0;: son «&#xa0;format&#xa0;» doit être «&#xa0;croupier-game&#xa0;».</translation>
    </message>
    <message>
        <source>This record has version %1, and this Croupier reads up to version %2. Update the app.</source>
        <translation>Ce fichier est en version %1, et ce Croupier lit jusqu’à la version %2. Mettez l’application à jour.</translation>
    </message>
    <message>
        <source>Unknown game “%1”.</source>
        <translation>Jeu inconnu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This game has no entry “%1”.</source>
        <translation>Ce jeu n’a pas d’action «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>«&#xa0;%1&#xa0;» doit être du texte.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un objet.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>“%1” cannot be empty.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être vide.</translation>
    </message>
    <message>
        <source>“%1” must have from %2 to %3 items.</source>
        <translation>«&#xa0;%1&#xa0;» doit compter de %2 à %3 éléments.</translation>
    </message>
    <message>
        <source>A record is limited to %1 MiB.</source>
        <translation>Un fichier de partie est limité à %1 Mio.</translation>
    </message>
    <message>
        <source>A game is limited to %1 entries.</source>
        <translation>Une partie est limitée à %1 actions.</translation>
    </message>
    <message>
        <source>A game is limited to %1 corrections (retracts and amends).</source>
        <translation>Une partie est limitée à %1 corrections (retraits et modifications).</translation>
    </message>
    <message>
        <source>A line is limited to %1 levels of nesting.</source>
        <translation>Une ligne est limitée à %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>“%1” is limited to %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» est limité à %2 caractères.</translation>
    </message>
    <message>
        <source>This game takes %1 to %2 players.</source>
        <translation>Ce jeu accueille de %1 à %2 joueurs.</translation>
    </message>
    <message>
        <source>There is already a “%1” at this table.</source>
        <translation>Il y a déjà «&#xa0;%1&#xa0;» à cette table.</translation>
    </message>
    <message>
        <source>There is no player in seat %1.</source>
        <translation>Il n’y a pas de joueur à la place %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Entry %1 is not a game entry that still stands.</source>
        <translation>L’action %1 n’est pas une action de jeu encore en vigueur.</translation>
    </message>
    <message>
        <source>An entry cannot be replaced by “%1”.</source>
        <translation>Une action ne peut pas être remplacée par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Entry %1 would no longer be allowed.</source>
        <translation>L’action %1 ne serait plus permise.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>End of game</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Entry %1 (%2) would no longer be allowed.</source>
        <translation>L’action %1 (%2) ne serait plus permise.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, then try again.</source>
        <translation>Le disque est plein. Libérez de la place, puis réessayez.</translation>
    </message>
    <message>
        <source>Croupier cannot write to its data folder. Check its permissions, then try again.</source>
        <translation>Croupier ne peut pas écrire dans son dossier de données. Vérifiez ses permissions, puis réessayez.</translation>
    </message>
    <message>
        <source>Another program is using the database. Close it, then try again.</source>
        <translation>Un autre programme utilise la base de données. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>The database is damaged. It has been left as it is.</source>
        <translation>La base de données est endommagée. Elle a été laissée en l’état.</translation>
    </message>
    <message>
        <source>The database comes from a newer Croupier, and has been left as it is. Update the app.</source>
        <translation>La base de données vient d’un Croupier plus récent et a été laissée en l’état. Mettez l’application à jour.</translation>
    </message>
    <message>
        <source>The database belongs to another program, and has been left as it is.</source>
        <translation>La base de données appartient à un autre programme et a été laissée en l’état.</translation>
    </message>
    <message>
        <source>Another window has changed this game. The table now shows those changes.</source>
        <translation>Une autre fenêtre a modifié cette partie. La table affiche maintenant ces changements.</translation>
    </message>
    <message>
        <source>The database reported an error (%1). Try again.</source>
        <translation>La base de données a signalé une erreur (%1). Réessayez.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
</context>
</TS>
