<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>AccountSheet</name>
    <message>
        <source>Pay or receive…</source>
        <translation>Payer ou recevoir…</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Relevé</translation>
    </message>
    <message>
        <source>Tax register</source>
        <translation>Registre des impôts</translation>
    </message>
    <message>
        <source>Older lines</source>
        <translation>Lignes plus anciennes</translation>
    </message>
</context>
<context>
    <name>AttendanceSheet</name>
    <message>
        <source>Who is here?</source>
        <translation>Qui est là&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Untick whoever is absent: their game waits for them. Whoever arrives goes where they are most needed.</source>
        <translation>Décochez les absents&#xa0;: leur partie les attend. Un élève qui arrive va là où il manque du monde.</translation>
    </message>
</context>
<context>
    <name>BankPanel</name>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Relevé</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 en jeu</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>BankScene</name>
    <message>
        <source>Statements</source>
        <translation>Relevés</translation>
    </message>
</context>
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
        <source>Start the battle</source>
        <translation>Lancer la bataille</translation>
    </message>
</context>
<context>
    <name>BeggarSheet</name>
    <message>
        <source>Alms…</source>
        <translation>Aumône…</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Lancer pour moi</translation>
    </message>
    <message>
        <source>A beggar stays put, and rolls every other turn. Tap what the die shows.</source>
        <translation>Un clochard reste sur place et lance le dé une manche sur deux. Touchez la face obtenue.</translation>
    </message>
</context>
<context>
    <name>BellBanner</name>
    <message>
        <source>When is today’s bell?</source>
        <translation>À quelle heure est la sonnerie&#xa0;?</translation>
    </message>
    <message>
        <source>Every table is paused.</source>
        <translation>Toutes les tables sont en pause.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Stop for today</source>
        <translation>Arrêter pour aujourd’hui</translation>
    </message>
    <message>
        <source>End every game</source>
        <translation>Tout terminer</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Play until then</source>
        <translation>Jouer jusque-là</translation>
    </message>
    <message>
        <source>End every table’s game now?</source>
        <translation>Terminer la partie de toutes les tables&#xa0;?</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Terminer la partie maintenant&#xa0;?</translation>
    </message>
</context>
<context>
    <name>BellButton</name>
    <message>
        <source>Bell at %1</source>
        <translation>Sonnerie à %1</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chrono</translation>
    </message>
</context>
<context>
    <name>BellStepper</name>
    <message>
        <source>Five minutes earlier</source>
        <translation>Cinq minutes plus tôt</translation>
    </message>
    <message>
        <source>Five minutes later</source>
        <translation>Cinq minutes plus tard</translation>
    </message>
</context>
<context>
    <name>BgStatsExport</name>
    <message>
        <source>This BG Stats export is damaged or cut short, at line %1. Export it again.</source>
        <translation>Cet export de BG Stats est abîmé ou tronqué, à la ligne %1. Exportez-le de nouveau.</translation>
    </message>
    <message>
        <source>This BG Stats export has no list of plays.</source>
        <translation>Cet export de BG Stats n’a pas de liste de parties.</translation>
    </message>
    <message>
        <source>it has no players.</source>
        <translation>elle n’a aucun joueur.</translation>
    </message>
    <message>
        <source>it has %1 players, and a table seats %2.</source>
        <translation>elle a %1 joueurs, et une table a %2 places.</translation>
    </message>
    <message>
        <source>its date is missing, or is not written as 2026-09-21.</source>
        <translation>sa date manque, ou n’est pas écrite comme 2026-09-21.</translation>
    </message>
    <message>
        <source>Unknown player</source>
        <translation>Joueur inconnu</translation>
    </message>
    <message>
        <source>The file does not name one of its players.</source>
        <translation>Le fichier ne nomme pas l’un de ses joueurs.</translation>
    </message>
    <message>
        <source>The file does not name its game.</source>
        <translation>Le fichier ne nomme pas son jeu.</translation>
    </message>
    <message>
        <source>The file does not name its location.</source>
        <translation>Le fichier ne nomme pas son lieu.</translation>
    </message>
    <message>
        <source>Its note was cut to %1 characters.</source>
        <translation>Sa note a été coupée à %1 caractères.</translation>
    </message>
    <message>
        <source>The score %1 is not a number, and is kept as text.</source>
        <translation>Le score %1 n’est pas un nombre&#xa0;: il est gardé comme texte.</translation>
    </message>
    <message>
        <source>The rank %1 could not be read.</source>
        <translation>Le rang %1 est illisible.</translation>
    </message>
    <message>
        <source>The duration %1 could not be read.</source>
        <translation>La durée %1 est illisible.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>La partie %1</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 a été écartée&#xa0;: %2</translation>
    </message>
    <message>
        <source>Its time of day could not be read.</source>
        <translation>Son heure est illisible.</translation>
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
    <name>BinPage</name>
    <message>
        <source>The bin</source>
        <translation>La corbeille</translation>
    </message>
    <message>
        <source>Empty it</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>Tap a game to bring it back.</source>
        <translation>Touchez une partie pour la récupérer.</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>La corbeille est vide.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>The game is back among the others.</source>
        <translation>La partie est de retour parmi les autres.</translation>
    </message>
    <message>
        <source>Empty the bin for good?</source>
        <translation>Vider la corbeille pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Its games go from this device and its automatic backups, with the names of those who played nothing else. Files that you saved yourself are not touched, and other devices only move them to their bin.</source>
        <translation>Ses parties disparaissent de cet appareil et de ses sauvegardes automatiques, avec les noms de ceux qui n’ont joué à rien d’autre. Vos propres fichiers restent intacts, et les autres appareils les mettent seulement à la corbeille.</translation>
    </message>
</context>
<context>
    <name>BrokerSheet</name>
    <message>
        <source>Where do phones meet this table?</source>
        <translation>Par où les téléphones rejoignent-ils la table&#xa0;?</translation>
    </message>
    <message>
        <source>The broker’s address</source>
        <translation>L’adresse du relais</translation>
    </message>
    <message>
        <source>A browser shares a table through an MQTT broker, such as %1. Ask whoever runs your network. Every message is sealed, so the broker reads nothing of the game.</source>
        <translation>Un navigateur partage une table par un relais (un broker MQTT), comme %1. Demandez son adresse à qui gère votre réseau. Tous les messages sont chiffrés&#xa0;: le relais ne lit rien de la partie.</translation>
    </message>
</context>
<context>
    <name>BuilderSheet</name>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Commence par</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>Finit par</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Voyelles</translation>
    </message>
    <message>
        <source>Same letter</source>
        <translation>Même lettre</translation>
    </message>
    <message>
        <source>first and last</source>
        <translation>début et fin</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palindrome</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>Verbe</translation>
    </message>
    <message>
        <source>Adjective</source>
        <translation>Adjectif</translation>
    </message>
    <message>
        <source>Adverb</source>
        <translation>Adverbe</translation>
    </message>
    <message>
        <source>Feminine</source>
        <translation>Féminin</translation>
    </message>
    <message>
        <source>Masculine</source>
        <translation>Masculin</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Accents</translation>
    </message>
    <message>
        <source>count</source>
        <translation>comptés</translation>
    </message>
    <message>
        <source>are ignored</source>
        <translation>ignorés</translation>
    </message>
    <message>
        <source>Contains these letters in a row</source>
        <translation>Contient ces lettres à la suite</translation>
    </message>
    <message>
        <source>Has none of these letters</source>
        <translation>N’a aucune de ces lettres</translation>
    </message>
    <message>
        <source>Vowels, Y included</source>
        <translation>Voyelles, Y compris</translation>
    </message>
    <message>
        <source>Vowels, Y left out</source>
        <translation>Voyelles, sans le Y</translation>
    </message>
    <message>
        <source>Number of letters</source>
        <translation>Nombre de lettres</translation>
    </message>
    <message>
        <source>More criteria</source>
        <translation>Autres critères</translation>
    </message>
    <message>
        <source>Type it instead</source>
        <translation>Taper la règle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Double letter</source>
        <translation>Lettre double</translation>
    </message>
    <message>
        <source>Tap each thing that the rule asks of a word.</source>
        <translation>Touchez chaque critère que la règle impose.</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>The month before</source>
        <translation>Le mois précédent</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Le mois suivant</translation>
    </message>
</context>
<context>
    <name>CategoryCard</name>
    <message>
        <source>This row is worked out from the others.</source>
        <translation>Cette ligne se calcule à partir des autres.</translation>
    </message>
</context>
<context>
    <name>Championship</name>
    <message>
        <source>Points, game by game</source>
        <translation>Points, partie par partie</translation>
    </message>
    <message>
        <source>1 point, plus 1 for each player beaten</source>
        <translation>1 point, plus 1 par joueur battu</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>At a table of %1</source>
        <translation>À une table de %1</translation>
    </message>
    <message>
        <source>Equals and teammates share their places’ points.</source>
        <translation>Ex æquo et coéquipiers se partagent les points de leurs places.</translation>
    </message>
    <message>
        <source>Equals and teammates each get their best place’s points.</source>
        <translation>Ex æquo et coéquipiers reçoivent chacun les points de leur meilleure place.</translation>
    </message>
    <message numerus="yes">
        <source>Each player’s %n best result(s) count.</source>
        <translation>
            <numerusform>Seul %n résultat compte pour chacun, son meilleur.</numerusform>
            <numerusform>Seuls les %n meilleurs résultats de chacun comptent.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes %1 games to be ranked.</source>
        <translation>Il faut %1 parties pour être classé.</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3e</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1e</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
</context>
<context>
    <name>ChampionshipPage</name>
    <message>
        <source>Championship</source>
        <translation>Championnat</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>No game counts yet. Those that are finished between its dates will.</source>
        <translation>Aucune partie ne compte encore. Celles qui seront jouées entre ses dates compteront.</translation>
    </message>
    <message>
        <source>A page to print (PDF)</source>
        <translation>Une page à imprimer (PDF)</translation>
    </message>
    <message>
        <source>A spreadsheet (CSV)</source>
        <translation>Un tableur (CSV)</translation>
    </message>
</context>
<context>
    <name>ChampionshipRulesPage</name>
    <message>
        <source>Championship</source>
        <translation>Championnat</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>New championship</source>
        <translation>Nouveau championnat</translation>
    </message>
    <message>
        <source>Delete the championship</source>
        <translation>Supprimer le championnat</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>First day, and last</source>
        <translation>Premier et dernier jour</translation>
    </message>
    <message>
        <source>Every game counts</source>
        <translation>Tous les jeux comptent</translation>
    </message>
    <message>
        <source>Only these games count</source>
        <translation>Seuls ces jeux comptent</translation>
    </message>
    <message>
        <source>Only some games…</source>
        <translation>Certains jeux seulement…</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Ajouter un jeu</translation>
    </message>
    <message>
        <source>Points by place</source>
        <translation>Points par place</translation>
    </message>
    <message>
        <source>Points for one size of table…</source>
        <translation>Barème pour une taille de table…</translation>
    </message>
    <message>
        <source>Equals and teammates</source>
        <translation>Ex æquo et coéquipiers</translation>
    </message>
    <message>
        <source>Share the points</source>
        <translation>Se partagent</translation>
    </message>
    <message>
        <source>Get the best</source>
        <translation>Ont tous le maximum</translation>
    </message>
    <message>
        <source>Best results that count</source>
        <translation>Meilleurs résultats retenus</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Games needed to be ranked</source>
        <translation>Parties requises pour être classé</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>How many players?</source>
        <translation>Combien de joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>Delete this championship?</source>
        <translation>Supprimer ce championnat&#xa0;?</translation>
    </message>
    <message>
        <source>Only its rules go. Its games stay.</source>
        <translation>Seules ses règles disparaissent. Ses parties restent.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>CheckStep</name>
    <message>
        <source>It works</source>
        <translation>Ça marche</translation>
    </message>
    <message>
        <source>It does not</source>
        <translation>Ça ne marche pas</translation>
    </message>
</context>
<context>
    <name>Cities</name>
    <message>
        <source>Wealth</source>
        <translation>Richesse</translation>
    </message>
    <message>
        <source>Wealth is cash less debts, in Ems. Solid lines are blue citizens; dashed lines are red ones.</source>
        <translation>La richesse est l’argent moins les dettes, en Ems. Trait plein&#xa0;: citoyens bleus. Tirets&#xa0;: citoyens rouges.</translation>
    </message>
    <message>
        <source>With paper money, the dots show only each first salary and each count, less debts.</source>
        <translation>Avec des billets, les points ne montrent que le premier salaire et chaque comptage, moins les dettes.</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>City funds</source>
        <translation>Caisses</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>sold for %1</source>
        <translation>revendue %1</translation>
    </message>
    <message>
        <source>Neither city has bought a card.</source>
        <translation>Aucune ville n’a acheté de carte.</translation>
    </message>
    <message>
        <source>With paper money, income is the salary at each pass on Tax.</source>
        <translation>Avec des billets, le revenu est le salaire à chaque passage aux Impôts.</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Revenu</translation>
    </message>
    <message>
        <source>Tax paid</source>
        <translation>Impôt payé</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Due there</source>
        <translation>Dû là-bas</translation>
    </message>
    <message>
        <source>“Due there” is what the same passes on Tax would have cost at the other city’s rates.</source>
        <translation>«&#xa0;Dû là-bas&#xa0;»&#xa0;: ce que les mêmes passages aux Impôts auraient coûté aux taux de l’autre ville.</translation>
    </message>
    <message>
        <source>Tax paid against income</source>
        <translation>Impôt payé et revenu</translation>
    </message>
    <message>
        <source>At the other city’s rates</source>
        <translation>Aux taux de l’autre ville</translation>
    </message>
    <message>
        <source>Due here</source>
        <translation>Dû ici</translation>
    </message>
    <message>
        <source>Gini index of wealth</source>
        <translation>Indice de Gini de la richesse</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Inequality</source>
        <translation>Inégalités</translation>
    </message>
    <message>
        <source>To discuss</source>
        <translation>À discuter</translation>
    </message>
    <message>
        <source>Not counted, so left out: %1.</source>
        <translation>Sans comptage, donc laissés de côté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Our kit</source>
        <translation>Notre kit</translation>
    </message>
    <message>
        <source>Salary</source>
        <translation>Salaire</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impôt</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>New salary</source>
        <translation>Nouveau salaire</translation>
    </message>
    <message>
        <source>Change of city</source>
        <translation>Déménagement</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>No council</source>
        <translation>Pas de conseil</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Achat</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Revente</translation>
    </message>
    <message>
        <source>End of council</source>
        <translation>Fin du conseil</translation>
    </message>
    <message>
        <source>Passer-by</source>
        <translation>Passant</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Foyer</translation>
    </message>
    <message>
        <source>Debts repaid</source>
        <translation>Dettes payées</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Retardataire</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>What for (optional)</source>
        <translation>Motif (facultatif)</translation>
    </message>
    <message>
        <source>Can’t pay</source>
        <translation>Sans le sou</translation>
    </message>
    <message>
        <source>Called by the facilitator</source>
        <translation>Convoqué par l’animateur</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>Participation</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Laps to end the game</source>
        <translation>Tours de plateau à faire</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Seconds for a council</source>
        <translation>Secondes par conseil</translation>
    </message>
    <message>
        <source>Each city starts with</source>
        <translation>Caisse de départ des villes</translation>
    </message>
    <message>
        <source>Citizens hold paper money</source>
        <translation>Les citoyens ont des billets</translation>
    </message>
    <message>
        <source>Lower rate, %</source>
        <translation>Taux bas, en %</translation>
    </message>
    <message>
        <source>Upper rate, %</source>
        <translation>Taux haut, en %</translation>
    </message>
    <message>
        <source>Upper rate from</source>
        <translation>Taux haut à partir de</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>What it says</source>
        <translation>Texte à lire</translation>
    </message>
    <message>
        <source>Effect on the whole city, if any</source>
        <translation>Effet sur toute la ville, s’il y en a un</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Allocation</translation>
    </message>
    <message>
        <source>Unemployment benefit</source>
        <translation>Allocation chômage</translation>
    </message>
    <message>
        <source>Recycling</source>
        <translation>Recyclage</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Parc</translation>
    </message>
    <message>
        <source>The bankers, alone or in pairs</source>
        <translation>Les banquiers, seuls ou à deux</translation>
    </message>
    <message>
        <source>Their title, if not “Banker”</source>
        <translation>Leur titre, sinon «&#xa0;Banquier&#xa0;»</translation>
    </message>
    <message>
        <source>For Equaland</source>
        <translation>Pour Equaland</translation>
    </message>
    <message>
        <source>For Egoland</source>
        <translation>Pour Egoland</translation>
    </message>
    <message>
        <source>For the bank</source>
        <translation>Pour la banque</translation>
    </message>
    <message>
        <source>A Tale of Two Cities</source>
        <translation>Le conte des deux cités</translation>
    </message>
    <message>
        <source>owes %1</source>
        <translation>doit&#xa0;%1</translation>
    </message>
    <message>
        <source>left the table</source>
        <translation>a quitté la table</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>billets non comptés</translation>
    </message>
    <message numerus="yes">
        <source>%n tax payment(s)</source>
        <translation>
            <numerusform>%n passage aux Impôts</numerusform>
            <numerusform>%n passages aux Impôts</numerusform>
        </translation>
    </message>
    <message>
        <source>bankrupt</source>
        <translation>en faillite</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>Citizens walk a board in Equaland or in Egoland. They earn, pay taxes and bills, and vote on what their city buys. The richest citizen wins, but the point is the discussion afterwards.</source>
        <translation>Les citoyens parcourent un plateau, à Equaland ou à Egoland. Ils gagnent leur vie, paient impôts et factures, et votent les achats de leur ville. Le plus riche l’emporte, mais l’essentiel est la discussion qui suit.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>The highest roll starts, and turns go anticlockwise. Roll, move, read your square aloud and do what it says. If it sends you back, ignore the square where you stop.</source>
        <translation>Le plus fort au dé commence, puis on joue dans le sens inverse des aiguilles d’une montre. Lancez le dé, avancez, lisez votre case à voix haute et appliquez-la. Si elle vous fait reculer, ignorez la case d’arrivée.</translation>
    </message>
    <message>
        <source>Out of work, you earn nothing and owe no tax. If your city has social security, it pays you a benefit, which is taxed at 10%.</source>
        <translation>Sans emploi, vous ne gagnez rien et ne devez aucun impôt. Si votre ville a une sécurité sociale, elle vous verse une allocation, imposée à 10&#xa0;%.</translation>
    </message>
    <message>
        <source>Councils</source>
        <translation>Le conseil municipal</translation>
    </message>
    <message>
        <source>Beggars</source>
        <translation>Clochards</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>With paper money, bankers need only record what touches a city, and salaries if laps count. Each citizen’s notes are counted at the end.</source>
        <translation>Avec des billets, les banquiers ne notent que ce qui touche une ville, et les salaires si l’on compte les tours de plateau. À la fin, on compte les billets de chacun.</translation>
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
        <source>2. Taxes and resales are rounded down to a whole Em.</source>
        <translation>2. Impôts et reventes sont arrondis à l’Em inférieur.</translation>
    </message>
    <message>
        <source>4. Each city may hold one of each card. With several benefits, the largest is paid.</source>
        <translation>4. Chaque ville peut avoir un exemplaire de chaque carte. Entre plusieurs allocations, la plus haute est versée.</translation>
    </message>
    <message>
        <source>7. With your own board, the app does not know whose turn it is, and leaves the order of play to you.</source>
        <translation>7. Avec votre propre plateau, l’appli ne sait pas à qui c’est de jouer&#xa0;: l’ordre du jeu est votre affaire.</translation>
    </message>
    <message>
        <source>8. Any split of 2 to 20 citizens may play. Equal wealth shares the win.</source>
        <translation>8. On peut jouer de 2 à 20 citoyens, répartis comme on veut. À richesse égale, la victoire est partagée.</translation>
    </message>
    <message>
        <source>9. The published rules come without their cards. Ours, the size of the benefit and the cities’ starting funds are our own design.</source>
        <translation>9. Les règles publiées ne donnent pas leurs cartes. Les nôtres, le montant de l’allocation et la caisse de départ sont de notre invention.</translation>
    </message>
    <message>
        <source>%1 passes Start, and is not paid</source>
        <translation>%1 passe au Départ sans rien toucher</translation>
    </message>
    <message>
        <source>%1 draws a salary of %2</source>
        <translation>%1 touche un salaire de %2</translation>
    </message>
    <message>
        <source>%1 draws a benefit of %2</source>
        <translation>%1 touche une allocation de %2</translation>
    </message>
    <message>
        <source>%1 passes Tax, and pays nothing</source>
        <translation>%1 passe aux Impôts sans rien payer</translation>
    </message>
    <message>
        <source>%1 pays %2 in tax to %3</source>
        <translation>%1 paie %2 d’impôt à %3</translation>
    </message>
    <message>
        <source>%1 has to pay %2 to %3</source>
        <translation>%1 doit payer %2 à %3</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <translation>%1 paie %2 à %3</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3</source>
        <translation>%1 donne %2 à %3</translation>
    </message>
    <message>
        <source>Adjustment: %1 hands %2 to %3</source>
        <translation>Ajustement&#xa0;: %1 remet %2 à %3</translation>
    </message>
    <message>
        <source>%1 now earns %2</source>
        <translation>%1 gagne désormais %2</translation>
    </message>
    <message>
        <source>%1 is out of work</source>
        <translation>%1 perd son emploi</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1 déménage à %2</translation>
    </message>
    <message>
        <source>The facilitator calls a council in %1</source>
        <translation>L’animateur réunit le conseil d’%1</translation>
    </message>
    <message>
        <source>%1 opens its council</source>
        <translation>%1 réunit son conseil municipal</translation>
    </message>
    <message>
        <source>%1 skips its council</source>
        <translation>%1 renonce à son conseil</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2 apporte %1</translation>
    </message>
    <message>
        <source>%1 buys “%2” for %3</source>
        <translation>%1 achète «&#xa0;%2&#xa0;» pour %3</translation>
    </message>
    <message>
        <source>%1 sells “%2” for %3</source>
        <translation>%1 revend «&#xa0;%2&#xa0;» pour %3</translation>
    </message>
    <message>
        <source>%1 closes its council, and pays %2 to %3</source>
        <translation>%1 clôt son conseil et paie %2 à %3</translation>
    </message>
    <message>
        <source>%1 closes its council</source>
        <translation>%1 clôt son conseil</translation>
    </message>
    <message>
        <source>%1 rolls a %2</source>
        <translation>%1 fait %2</translation>
    </message>
    <message>
        <source>%1 passes by, and gives %2 to %3</source>
        <translation>%1 passe et donne %2 à %3</translation>
    </message>
    <message>
        <source>%1 goes to the shelter</source>
        <translation>%1 va au foyer</translation>
    </message>
    <message>
        <source>%1 repays %2, and is back in the game</source>
        <translation>%1 rembourse %2 et reprend sa route</translation>
    </message>
    <message>
        <source>%1 arrives in %2</source>
        <translation>%1 arrive à %2</translation>
    </message>
    <message>
        <source>%1 leaves the table</source>
        <translation>%1 quitte la table</translation>
    </message>
    <message>
        <source>%1 is counted at %2</source>
        <translation>Comptage&#xa0;: %1 a %2</translation>
    </message>
    <message>
        <source>The table stops the game</source>
        <translation>La table arrête la partie</translation>
    </message>
    <message>
        <source>The gift is stolen, and goes to %1</source>
        <translation>Le don est volé, et va à %1</translation>
    </message>
    <message>
        <source>%1 cannot pay %2: emergency council</source>
        <translation>%1 ne peut pas payer %2&#xa0;: conseil d’urgence</translation>
    </message>
    <message>
        <source>Fifth pass on Tax: %1 may hold a council</source>
        <translation>Cinquième passage aux Impôts&#xa0;: %1 peut réunir son conseil</translation>
    </message>
    <message>
        <source>%1 is bankrupt</source>
        <translation>%1 fait faillite</translation>
    </message>
    <message>
        <source>That was the last lap</source>
        <translation>C’était le dernier tour de plateau</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Opération</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>Citizen</source>
        <translation>Citoyen</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taux</translation>
    </message>
    <message>
        <source>%1 unpaid</source>
        <translation>%1 impayés</translation>
    </message>
    <message>
        <source>Banker</source>
        <translation>Banquier</translation>
    </message>
    <message>
        <source>Find %1 more: sell a card, or ask for gifts.</source>
        <translation>Il manque %1&#xa0;: revendez une carte ou demandez des dons.</translation>
    </message>
    <message>
        <source>It now can.</source>
        <translation>Le compte y est.</translation>
    </message>
    <message>
        <source>Tax: %1 for all</source>
        <translation>Impôt&#xa0;: %1 pour tous</translation>
    </message>
    <message>
        <source>Tax: %1, or %2 from %3</source>
        <translation>Impôt&#xa0;: %1, ou %2 dès %3</translation>
    </message>
    <message numerus="yes">
        <source>%n lap(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>out of work</source>
        <translation>sans emploi</translation>
    </message>
    <message>
        <source>The printed rules give no rate for this salary, so the lower one applies.</source>
        <translation>Les règles publiées n’ont pas de taux pour ce salaire&#xa0;: le taux bas s’applique.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Owes %1.</source>
        <translation>Doit %1.</translation>
    </message>
    <message>
        <source>Sleeps at the shelter.</source>
        <translation>Dort au foyer.</translation>
    </message>
    <message>
        <source>The next gift will be stolen.</source>
        <translation>Le prochain don sera volé.</translation>
    </message>
    <message>
        <source>Lower rate %1</source>
        <translation>Taux bas %1</translation>
    </message>
    <message>
        <source>Tax %1</source>
        <translation>Impôt %1</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>Il manque %1</translation>
    </message>
    <message>
        <source>Ours. Sells for %1</source>
        <translation>À nous. Se revend %1</translation>
    </message>
    <message>
        <source>Lap %1 of %2</source>
        <translation>Tour de plateau %1 sur %2</translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation>Tour de plateau %1</translation>
    </message>
    <message>
        <source>%1 pays %2, and keeps %3.</source>
        <translation>%1 paie %2 et garde %3.</translation>
    </message>
    <message>
        <source>Starting money</source>
        <translation>Argent de départ</translation>
    </message>
    <message>
        <source>Stolen gift</source>
        <translation>Don volé</translation>
    </message>
    <message>
        <source>Debt repaid</source>
        <translation>Dette remboursée</translation>
    </message>
    <message>
        <source>Late tax</source>
        <translation>Impôt en retard</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>%1: %2 blue, %3 red.</source>
        <translation>%1&#xa0;: %2 en bleu, %3 en rouge.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>the bank</source>
        <translation>la banque</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>no income</source>
        <translation>aucun revenu</translation>
    </message>
    <message>
        <source>The next passer-by gives %1</source>
        <translation>Le prochain passant donne %1</translation>
    </message>
    <message>
        <source>Robbed: the next gift goes to the city</source>
        <translation>Vol&#xa0;: le prochain don ira à la ville</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>Emergency council of %1</source>
        <translation>Conseil d’urgence d’%1</translation>
    </message>
    <message>
        <source>Council of %1</source>
        <translation>Conseil municipal d’%1</translation>
    </message>
    <message>
        <source>%1 may hold a council</source>
        <translation>%1 peut réunir son conseil</translation>
    </message>
    <message>
        <source>Record what happens on the board</source>
        <translation>Notez ce qui se passe sur le plateau</translation>
    </message>
    <message>
        <source>Two cards have the id “%1”.</source>
        <translation>Deux cartes ont l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The card “%1” pays a benefit, and needs its amount.</source>
        <translation>La carte «&#xa0;%1&#xa0;» verse une allocation&#xa0;: il faut en donner le montant.</translation>
    </message>
    <message>
        <source>Both cities wait until the council of %1 closes.</source>
        <translation>Les deux villes attendent la fin du conseil d’%1.</translation>
    </message>
    <message>
        <source>No council is open.</source>
        <translation>Aucun conseil n’est en cours.</translation>
    </message>
    <message>
        <source>No council is due in %1.</source>
        <translation>Ce n’est pas l’heure du conseil à %1.</translation>
    </message>
    <message>
        <source>An emergency council can sell cards and take gifts, but not buy.</source>
        <translation>Un conseil d’urgence peut revendre et recevoir des dons, pas acheter.</translation>
    </message>
    <message>
        <source>This game has no card “%1”.</source>
        <translation>Cette partie n’a pas de carte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 already has “%2”.</source>
        <translation>%1 a déjà «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 does not have “%2”.</source>
        <translation>%1 n’a pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 lives in the other city.</source>
        <translation>%1 habite l’autre ville.</translation>
    </message>
    <message>
        <source>The contributions exceed the price by %1.</source>
        <translation>Les participations dépassent le prix de %1.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>%1 is %2 short.</source>
        <translation>Il manque %2 à %1.</translation>
    </message>
    <message>
        <source>Choose two different accounts.</source>
        <translation>Choisissez deux comptes différents.</translation>
    </message>
    <message>
        <source>A gift goes from a citizen to another citizen or to a city.</source>
        <translation>Un don va d’un citoyen à un autre citoyen ou à une ville.</translation>
    </message>
    <message>
        <source>Only a sum that a citizen owes, in a game with paper money, can be marked unpaid.</source>
        <translation>Seule une somme due par un citoyen, dans une partie avec billets, peut rester impayée.</translation>
    </message>
    <message>
        <source>No passer-by owes %1 anything.</source>
        <translation>Aucun passant ne doit rien à %1.</translation>
    </message>
    <message>
        <source>%1’s city has no shelter.</source>
        <translation>Il n’y a pas de foyer là où vit %1.</translation>
    </message>
    <message>
        <source>The table is full. Start a second game for a larger group.</source>
        <translation>La table est complète. Pour un plus grand groupe, lancez une seconde partie.</translation>
    </message>
    <message>
        <source>%1 is the last citizen. End the game instead.</source>
        <translation>Il ne reste que %1. Terminez plutôt la partie.</translation>
    </message>
    <message>
        <source>Only a citizen’s or a city’s notes can be counted.</source>
        <translation>On ne compte que les billets d’un citoyen ou d’une ville.</translation>
    </message>
    <message>
        <source>Blue citizens earn %1 and red ones %2, and start with one salary. Each city starts with %3.</source>
        <translation>Les bleus gagnent %1, les rouges %2, et commencent avec un salaire. Chaque ville commence avec %3.</translation>
    </message>
    <message>
        <source>The printed rules ask for at least 4 citizens.</source>
        <translation>Les règles publiées demandent au moins 4 citoyens.</translation>
    </message>
    <message>
        <source>The printed rules ask for two cities of the same size.</source>
        <translation>Les règles publiées demandent deux villes de même taille.</translation>
    </message>
    <message>
        <source>The printed rules ask for as many red as blue citizens in each city.</source>
        <translation>Les règles publiées demandent autant de rouges que de bleus dans chaque ville.</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Citoyens</translation>
    </message>
    <message>
        <source>Gini index at the start</source>
        <translation>Indice de Gini au départ</translation>
    </message>
    <message>
        <source>Gini index now</source>
        <translation>Indice de Gini actuel</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Relevé</translation>
    </message>
    <message>
        <source>Tax register</source>
        <translation>Registre des impôts</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Payer</source>
        <translation>Payeur</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Bénéficiaire</translation>
    </message>
    <message>
        <source>Payer’s balance</source>
        <translation>Solde du payeur</translation>
    </message>
    <message>
        <source>Payee’s balance</source>
        <translation>Solde du bénéficiaire</translation>
    </message>
    <message>
        <source>Income is salaries and benefits, the first salary included. The share paid differs from the rate when citizens have drawn more salaries than they have paid taxes.</source>
        <translation>Le revenu compte les salaires, dont le premier, et les allocations. La part payée s’écarte du taux quand on a touché plus de salaires qu’on n’a payé d’impôts.</translation>
    </message>
    <message>
        <source>%1 passes Start</source>
        <translation>%1 passe au Départ</translation>
    </message>
    <message>
        <source>%1 passes Tax</source>
        <translation>%1 passe aux Impôts</translation>
    </message>
    <message>
        <source>A bill to pay to %1</source>
        <translation>Facture due à %1</translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;Em(s)</source>
        <translation>
            <numerusform>%1&#xa0;Em</numerusform>
            <numerusform>%1&#xa0;Ems</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over, with notes to count</source>
        <translation>C’est fini&#xa0;: il reste des billets à compter</translation>
    </message>
    <message>
        <source>Laps run by the leader</source>
        <translation>Tours de plateau du premier</translation>
    </message>
    <message>
        <source>%1 gives to %2…</source>
        <translation>%1 donne à %2…</translation>
    </message>
    <message>
        <source>Hold the council of %1</source>
        <translation>Réunir le conseil d’%1</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>Everybody rolls once. The highest starts, and equals roll again.</source>
        <translation>Chacun lance le dé. Le plus haut score commence&#xa0;; les ex æquo relancent.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tap what the die shows, or let the app roll.</source>
        <translation>Touchez la face obtenue, ou laissez l’appli lancer.</translation>
    </message>
    <message>
        <source>%1 rolls to see who starts</source>
        <translation>%1 lance le dé pour savoir qui commence</translation>
    </message>
    <message>
        <source>%1 repays, then rolls</source>
        <translation>%1 rembourse, puis lance le dé</translation>
    </message>
    <message>
        <source>%1 rolls, in %2</source>
        <translation>À %1 de jouer (%2)</translation>
    </message>
    <message>
        <source>%1 lands on “%2”</source>
        <translation>%1 arrive sur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>A kit is limited to 1 MiB.</source>
        <translation>Un kit est limité à 1 Mio.</translation>
    </message>
    <message>
        <source>This is not a kit: it is not one JSON object in UTF-8.</source>
        <translation>Ce n’est pas un kit&#xa0;: il faut un objet JSON, en UTF-8.</translation>
    </message>
    <message>
        <source>This is not a kit: its “format” must be “croupier-kit”.</source>
        <translation>Ce n’est pas un kit&#xa0;: son «&#xa0;format&#xa0;» doit être «&#xa0;croupier-kit&#xa0;».</translation>
    </message>
    <message>
        <source>This kit comes from a newer Croupier. Update the app.</source>
        <translation>Ce kit vient d’un Croupier plus récent. Mettez l’appli à jour.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Opening roll</source>
        <translation>Premier lancer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Even if it is Start or Tax</source>
        <translation>Même le Départ ou les Impôts</translation>
    </message>
    <message>
        <source>Guided play: the app runs the board</source>
        <translation>Jeu guidé&#xa0;: l’appli tient le plateau</translation>
    </message>
    <message>
        <source>Turns each, in guided play</source>
        <translation>Lancers par joueur, en jeu guidé</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Egoland’s squares</source>
        <translation>Cases d’Egoland</translation>
    </message>
    <message>
        <source>On landing</source>
        <translation>Quand on s’y arrête</translation>
    </message>
    <message>
        <source>Squares back</source>
        <translation>Cases à reculer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>A chance to change</source>
        <translation>Une chance de changer</translation>
    </message>
    <message>
        <source>Pay the bank</source>
        <translation>Payer la banque</translation>
    </message>
    <message>
        <source>Pay the city</source>
        <translation>Payer la ville</translation>
    </message>
    <message>
        <source>The bank pays</source>
        <translation>La banque paie</translation>
    </message>
    <message>
        <source>The city pays</source>
        <translation>La ville paie</translation>
    </message>
    <message>
        <source>Lose your job</source>
        <translation>Perdre son emploi</translation>
    </message>
    <message>
        <source>Find a job</source>
        <translation>Trouver un emploi</translation>
    </message>
    <message>
        <source>Pay rise</source>
        <translation>Augmentation</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>For the facilitator</source>
        <translation>Pour l’animateur</translation>
    </message>
    <message>
        <source>Banknotes are optional, since Croupier keeps every account. If you use them, print their pages twice, and choose paper money at set-up. With guided play, you need print nothing at all.</source>
        <translation>Les billets sont facultatifs, puisque Croupier tient tous les comptes. Pour jouer avec, imprimez leurs pages deux fois et indiquez-le à la préparation. En jeu guidé, il n’y a rien à imprimer.</translation>
    </message>
    <message>
        <source>The figures of this kit</source>
        <translation>Les chiffres de ce kit</translation>
    </message>
    <message>
        <source>Who got rich, who fell, and in which city? How much was salary, how much luck, and how much choice?</source>
        <translation>Qui s’est enrichi, qui a chuté, et dans quelle ville&#xa0;? Quelle part revient au salaire, à la chance, aux choix&#xa0;?</translation>
    </message>
    <message>
        <source>The app’s debrief gives the charts, and more questions with your game’s own figures.</source>
        <translation>Le bilan de l’appli donne les graphiques, et d’autres questions avec les chiffres de votre partie.</translation>
    </message>
    <message>
        <source>The board and the cards are Croupier’s own design: the published rules come without them. A card may cover any square, and replaces it.</source>
        <translation>Le plateau et les cartes sont une création de Croupier&#xa0;: les règles publiées ne les donnent pas. Une carte peut recouvrir n’importe quelle case, et la remplace.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Bank of the two cities</source>
        <translation>Banque des deux cités</translation>
    </message>
    <message>
        <source>Square %1 of %2, “%3”,</source>
        <translation>La case %1 d’%2, «&#xa0;%3&#xa0;»,</translation>
    </message>
    <message>
        <source>In a guided game, that follows from a roll.</source>
        <translation>En jeu guidé, cela découle d’un lancer.</translation>
    </message>
    <message>
        <source>It is not for %1 to roll now.</source>
        <translation>Ce n’est pas à %1 de jouer.</translation>
    </message>
    <message>
        <source>%1 has not just landed on a chance to change.</source>
        <translation>%1 ne vient pas d’arriver sur «&#xa0;Une chance de changer&#xa0;».</translation>
    </message>
    <message>
        <source>The board has only %1 squares.</source>
        <translation>Le plateau n’a que %1 cases.</translation>
    </message>
    <message>
        <source>“%1” already covers that square.</source>
        <translation>«&#xa0;%1&#xa0;» recouvre déjà cette case.</translation>
    </message>
    <message>
        <source>Covering “%1” stops its payments, and has to be confirmed.</source>
        <translation>Recouvrir «&#xa0;%1&#xa0;» arrête ses versements&#xa0;: il faut le confirmer.</translation>
    </message>
    <message>
        <source>Guided play keeps everyone’s cash, so it goes without paper money.</source>
        <translation>Le jeu guidé tient l’argent de chacun&#xa0;: il se joue sans billets.</translation>
    </message>
    <message>
        <source>A board needs at least %1 squares.</source>
        <translation>Il faut au moins %1 cases à un plateau.</translation>
    </message>
    <message>
        <source>The two cities need the same number of squares.</source>
        <translation>Les deux villes doivent avoir le même nombre de cases.</translation>
    </message>
    <message>
        <source>%1 is out of place: Start is the first square, and only that one.</source>
        <translation>%1 n’est pas à sa place&#xa0;: le Départ est la première case, et elle seule.</translation>
    </message>
    <message>
        <source>%1 needs a Tax square.</source>
        <translation>Il manque une case Impôts à %1.</translation>
    </message>
    <message>
        <source>%1 needs its amount, or its number of squares back.</source>
        <translation>%1 n’a pas son montant, ou son nombre de cases à reculer.</translation>
    </message>
    <message>
        <source>%1 sends a player back a whole lap or more.</source>
        <translation>%1 fait reculer d’un tour de plateau ou plus.</translation>
    </message>
    <message>
        <source>The card “%1” cannot be Start or Tax, or send a player back.</source>
        <translation>La carte «&#xa0;%1&#xa0;» ne peut être ni le Départ ni les Impôts, ni faire reculer.</translation>
    </message>
    <message>
        <source>The card “%1” needs its amount.</source>
        <translation>La carte «&#xa0;%1&#xa0;» n’a pas son montant.</translation>
    </message>
    <message>
        <source>Guided play</source>
        <translation>Le jeu guidé</translation>
    </message>
    <message>
        <source>The app can run the board for you: enter each roll, and it moves the pawn and posts what follows. Start and Tax act as you pass, and other squares when you land.</source>
        <translation>L’appli peut tenir le plateau&#xa0;: saisissez chaque lancer, elle avance le pion et fait les paiements. Le Départ et les Impôts agissent au passage, les autres cases quand on s’y arrête.</translation>
    </message>
    <message>
        <source>Crossing Start or Tax again after being sent back over it posts nothing. Whoever cannot pay stops where that happened.</source>
        <translation>Repasser au Départ ou aux Impôts après avoir reculé ne déclenche rien. Celui qui ne peut pas payer s’arrête sur place.</translation>
    </message>
    <message>
        <source>A square takes one card. A card on Start or Tax stops its payments, though laps and passes are still counted. A move that an emergency council interrupts goes on after it.</source>
        <translation>Une case ne prend qu’une carte. Sur le Départ ou les Impôts, elle arrête les versements, mais tours de plateau et passages sont toujours comptés. Un déplacement coupé par un conseil d’urgence reprend ensuite.</translation>
    </message>
    <message>
        <source>A new beggar misses a turn. The shelter is the square that its card covers, and its guests go on from there.</source>
        <translation>Un nouveau clochard saute une manche. Le foyer est la case que recouvre sa carte, et ses hôtes repartent de là.</translation>
    </message>
    <message>
        <source>The council closes, and the move goes on</source>
        <translation>Le conseil est clos, le déplacement reprend</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <translation>%1 commence</translation>
    </message>
    <message>
        <source>That was the last turn</source>
        <translation>C’était le dernier lancer</translation>
    </message>
    <message>
        <source>Draw your salary as you pass.</source>
        <translation>Touchez votre salaire au passage.</translation>
    </message>
    <message>
        <source>Pay your tax as you pass.</source>
        <translation>Payez votre impôt au passage.</translation>
    </message>
    <message>
        <source>You may move to the other city.</source>
        <translation>Vous pouvez changer de ville.</translation>
    </message>
    <message>
        <source>Pay %1 to the bank.</source>
        <translation>Payez %1 à la banque.</translation>
    </message>
    <message>
        <source>Pay %1 to your city.</source>
        <translation>Payez %1 à votre ville.</translation>
    </message>
    <message>
        <source>Receive %1 from the bank.</source>
        <translation>Recevez %1 de la banque.</translation>
    </message>
    <message>
        <source>Receive %1 from your city.</source>
        <translation>Recevez %1 de votre ville.</translation>
    </message>
    <message>
        <source>You lose your job.</source>
        <translation>Vous perdez votre emploi.</translation>
    </message>
    <message>
        <source>If you are out of work, you get your first salary back.</source>
        <translation>Sans emploi, vous retrouvez votre premier salaire.</translation>
    </message>
    <message>
        <source>If you have a job, your salary rises by %1.</source>
        <translation>Si vous avez un emploi, votre salaire augmente de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n square(s).</source>
        <translation>
            <numerusform>Reculez de %n case.</numerusform>
            <numerusform>Reculez de %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>save the board, cards, banknotes and rules of Two Cities as a PDF</source>
        <translation>enregistrer en PDF le plateau, les cartes, les billets et les règles des deux cités</translation>
    </message>
    <message>
        <source>%1 skips it</source>
        <translation>%1 s’en passe</translation>
    </message>
    <message>
        <source>no job</source>
        <translation>sans emploi</translation>
    </message>
    <message>
        <source>back %1</source>
        <translation>recul de %1</translation>
    </message>
    <message>
        <source>Still to roll: %1</source>
        <translation>Lancers attendus&#xa0;: %1</translation>
    </message>
    <message>
        <source>The die of %1: %2</source>
        <translation>Le dé de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>on “%1”</source>
        <translation>sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing happens there.</source>
        <translation>La case d’arrivée est sans effet.</translation>
    </message>
    <message>
        <source>Pay or receive…</source>
        <translation>Payer ou recevoir…</translation>
    </message>
    <message>
        <source>Count the notes…</source>
        <translation>Compter les billets…</translation>
    </message>
    <message>
        <source>New salary…</source>
        <translation>Nouveau salaire…</translation>
    </message>
    <message>
        <source>Loses their job</source>
        <translation>Perd son emploi</translation>
    </message>
    <message>
        <source>Moves to %1</source>
        <translation>Part pour %1</translation>
    </message>
    <message>
        <source>Go to the shelter</source>
        <translation>Aller au foyer</translation>
    </message>
    <message>
        <source>Who passes by?</source>
        <translation>Qui passe par là&#xa0;?</translation>
    </message>
    <message>
        <source>Alms…</source>
        <translation>Aumône…</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Lancer pour moi</translation>
    </message>
    <message>
        <source>A beggar stays put, and rolls every other turn. Tap what the die shows.</source>
        <translation>Un clochard reste sur place et lance le dé une manche sur deux. Touchez la face obtenue.</translation>
    </message>
    <message>
        <source>%1: the notes counted</source>
        <translation>%1&#xa0;: billets comptés</translation>
    </message>
    <message>
        <source>%1’s new salary</source>
        <translation>Nouveau salaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Le reste</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Revendre pour %1</translation>
    </message>
    <message>
        <source>Does anybody chip in?</source>
        <translation>Quelqu’un participe&#xa0;?</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Cover “%1”?</source>
        <translation>Recouvrir «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its payments stop for everybody in this city. Laps and passes are still counted.</source>
        <translation>Ses versements s’arrêtent pour toute la ville. Les tours de plateau et les passages restent comptés.</translation>
    </message>
    <message>
        <source>Pick another</source>
        <translation>En choisir une autre</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>La recouvrir</translation>
    </message>
    <message>
        <source>Go bankrupt</source>
        <translation>Faire faillite</translation>
    </message>
    <message>
        <source>This ends the game</source>
        <translation>La partie s’arrête là</translation>
    </message>
    <message>
        <source>Close the council</source>
        <translation>Clore le conseil</translation>
    </message>
    <message>
        <source>Pay and play on</source>
        <translation>Payer et reprendre</translation>
    </message>
    <message>
        <source>Take a gift…</source>
        <translation>Recevoir un don…</translation>
    </message>
    <message>
        <source>There is no card to buy or to sell.</source>
        <translation>Il n’y a aucune carte à acheter ni à revendre.</translation>
    </message>
    <message>
        <source>Does %1 go bankrupt?</source>
        <translation>%1 fait-elle faillite&#xa0;?</translation>
    </message>
    <message>
        <source>This ends the game for both cities.</source>
        <translation>La partie s’arrête alors pour les deux villes.</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <translation>Chercher encore</translation>
    </message>
    <message>
        <source>Which square does “%1” cover?</source>
        <translation>Sur quelle case poser «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Count…</source>
        <translation>Compter…</translation>
    </message>
    <message>
        <source>Pay…</source>
        <translation>Payer…</translation>
    </message>
    <message>
        <source>Repay</source>
        <translation>Rembourser</translation>
    </message>
    <message>
        <source>roll, alms</source>
        <translation>dé, aumône</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Lancer pour %1</translation>
    </message>
    <message>
        <source>Hold the council</source>
        <translation>Réunir le conseil</translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>Y renoncer</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 en jeu</translation>
    </message>
    <message>
        <source>Everybody waits for the council of %1</source>
        <translation>Tout le monde attend le conseil d’%1</translation>
    </message>
    <message>
        <source>Record taxes and payments</source>
        <translation>Notez les impôts et les paiements</translation>
    </message>
    <message>
        <source>Pay whoever passes Start</source>
        <translation>Payez ceux qui passent au Départ</translation>
    </message>
    <message>
        <source>From whom?</source>
        <translation>De qui&#xa0;?</translation>
    </message>
    <message>
        <source>To whom?</source>
        <translation>À qui&#xa0;?</translation>
    </message>
    <message>
        <source>From the bank</source>
        <translation>De la banque</translation>
    </message>
    <message>
        <source>To the bank</source>
        <translation>À la banque</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>D’%1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>À %1</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paie</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>Reçoit</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>A gift for %1</source>
        <translation>Un don pour %1</translation>
    </message>
    <message>
        <source>No policy yet</source>
        <translation>Aucune carte</translation>
    </message>
    <message>
        <source>Older lines</source>
        <translation>Lignes plus anciennes</translation>
    </message>
    <message>
        <source>%1’s banker</source>
        <translation>Banquier d’%1</translation>
    </message>
    <message>
        <source>Game banker</source>
        <translation>Banquier du jeu</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Lancer le dé</translation>
    </message>
    <message>
        <source>Somebody passes by…</source>
        <translation>Quelqu’un passe…</translation>
    </message>
    <message>
        <source>Statement, and more…</source>
        <translation>Relevé, et plus…</translation>
    </message>
    <message>
        <source>If you go on</source>
        <translation>Si vous continuez</translation>
    </message>
    <message>
        <source>No entry yet</source>
        <translation>Rien de noté</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>New salary: %1</source>
        <translation>Nouveau salaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Job lost</source>
        <translation>Emploi perdu</translation>
    </message>
    <message numerus="yes">
        <source>Back %n square(s)</source>
        <translation>
            <numerusform>Recul de %n case</numerusform>
            <numerusform>Recul de %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rolls a %2, and lands on “%3”</source>
        <translation>%1 fait %2 et arrive sur «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Leaves the game</source>
        <translation>Quitte la partie</translation>
    </message>
    <message>
        <source>A latecomer joins</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Call a council</source>
        <translation>Réunir le conseil</translation>
    </message>
    <message>
        <source>the tax</source>
        <translation>pour l’impôt</translation>
    </message>
    <message>
        <source>Adjust two accounts</source>
        <translation>Ajuster deux comptes</translation>
    </message>
    <message>
        <source>You keep your city’s money. It starts with %1.</source>
        <translation>Vous tenez la caisse de votre ville. Elle commence avec %1.</translation>
    </message>
    <message>
        <source>Collect the tax from each citizen who passes Tax, and write it in the register.</source>
        <translation>Percevez l’impôt de chaque citoyen qui passe par la case Impôts, et notez-le dans le registre.</translation>
    </message>
    <message>
        <source>At every fifth pass, announce that the city may hold a council. Pay the game banker for the cards that it buys.</source>
        <translation>Tous les cinq passages, annoncez que la ville peut réunir son conseil. Payez au banquier du jeu les cartes qu’elle achète.</translation>
    </message>
    <message>
        <source>Pay beggars what their die brings, and any benefit that your city has voted.</source>
        <translation>Versez aux clochards ce que leur dé rapporte, et les allocations que votre ville a votées.</translation>
    </message>
    <message>
        <source>If the city cannot pay, call an emergency council.</source>
        <translation>Si la ville ne peut pas payer, convoquez un conseil d’urgence.</translation>
    </message>
    <message>
        <source>A beggar’s die</source>
        <translation>Le dé du clochard</translation>
    </message>
    <message>
        <source>What the city spends</source>
        <translation>Les dépenses de la ville</translation>
    </message>
    <message>
        <source>Give each citizen one salary to start with: %1 for blue, %2 for red.</source>
        <translation>Pour commencer, donnez un salaire à chaque citoyen&#xa0;: %1 aux bleus, %2 aux rouges.</translation>
    </message>
    <message>
        <source>Pay a salary to each citizen who passes Start, unless they are out of work. Tick the lap below.</source>
        <translation>Versez son salaire à chaque citoyen qui passe par la case Départ, sauf s’il est au chômage. Cochez le tour de plateau ci-dessous.</translation>
    </message>
    <message>
        <source>Take the bills that go to the bank, and pay out the windfalls. The bank never runs out.</source>
        <translation>Encaissez les factures dues à la banque, et payez les gains. La banque n’est jamais à court.</translation>
    </message>
    <message>
        <source>Sell cards to the councils at the listed price, and buy them back for half.</source>
        <translation>Vendez les cartes aux conseils au prix du tarif, et rachetez-les à moitié prix.</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Tours de plateau</translation>
    </message>
    <message>
        <source>The council’s price list</source>
        <translation>Le tarif du conseil municipal</translation>
    </message>
    <message>
        <source>Is absent</source>
        <translation>N’est pas là</translation>
    </message>
    <message>
        <source>Somebody comes back</source>
        <translation>Quelqu’un revient</translation>
    </message>
    <message>
        <source>Who comes back?</source>
        <translation>Qui revient&#xa0;?</translation>
    </message>
    <message>
        <source>Is %1 right?</source>
        <translation>Est-ce bien %1&#xa0;?</translation>
    </message>
    <message>
        <source>That is far from the %1 in the books for %2. The whole table has %3 in play.</source>
        <translation>C’est loin de ce qu’indiquent les comptes pour %2&#xa0;: %1. Toute la table a %3 en jeu.</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Recompter</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>C’est exact</translation>
    </message>
    <message>
        <source>Put on another square…</source>
        <translation>Mettre sur une autre case…</translation>
    </message>
    <message>
        <source>On which square is %1?</source>
        <translation>Sur quelle case est %1&#xa0;?</translation>
    </message>
    <message>
        <source>here now</source>
        <translation>case actuelle</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Pas là</translation>
    </message>
    <message>
        <source>The bankers</source>
        <translation>Les banquiers</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Ma classe</translation>
    </message>
    <message>
        <source>“%1” is not a game of Two Cities, so it has no debrief.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une partie des deux cités, et n’a donc pas de bilan.</translation>
    </message>
    <message>
        <source>keep a class, and deal it into tables of Two Cities</source>
        <translation>garder une classe, et la répartir en tables des deux cités</translation>
    </message>
    <message>
        <source>add up games of Two Cities, and save the class’s handout as a PDF</source>
        <translation>additionner des parties des deux cités, et enregistrer la fiche élève en PDF</translation>
    </message>
    <message>
        <source>The printed rules stop at 10 citizens.</source>
        <translation>Les règles publiées s’arrêtent à 10 citoyens.</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Élève %1</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>No other class</source>
        <translation>Aucune autre classe</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n lancer</numerusform>
            <numerusform>%n lancers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in gifts</source>
        <translation>%1 de dons</translation>
    </message>
    <message>
        <source>%1 in finds</source>
        <translation>%1 de trouvailles</translation>
    </message>
    <message>
        <source>Who fell</source>
        <translation>Qui est tombé</translation>
    </message>
    <message>
        <source>%1 moved to %2.</source>
        <translation>%1 a déménagé à %2.</translation>
    </message>
    <message>
        <source>In Equaland, a blue citizen has %1 and a red one %2. In Egoland, %3 and %4. How much of the gap came from salary, from luck, and from choices?</source>
        <translation>À Equaland, un citoyen bleu a %1 et un rouge %2. À Egoland, %3 et %4. Dans cet écart, quelle part revient au salaire, à la chance, aux choix&#xa0;?</translation>
    </message>
    <message>
        <source>Who has most, and who least? How much of the gap came from salary, from luck, and from choices?</source>
        <translation>Qui a le plus, et qui a le moins&#xa0;? Dans cet écart, quelle part revient au salaire, à la chance, aux choix&#xa0;?</translation>
    </message>
    <message>
        <source>Equaland spent %1 on cards, and Egoland %2. Who decided, and who gained?</source>
        <translation>Equaland a dépensé %1 en cartes, et Egoland %2. Qui en a décidé, et qui en a profité&#xa0;?</translation>
    </message>
    <message>
        <source>If you did not know your colour in advance, which city would you pick? Why?</source>
        <translation>Sans connaître votre couleur à l’avance, quelle ville choisiriez-vous&#xa0;? Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Name three things in your own day that taxes pay for. Who would go without them, if everybody had to buy their own?</source>
        <translation>Citez trois choses de votre journée que l’impôt paie. Qui en serait privé, si chacun devait les acheter&#xa0;?</translation>
    </message>
    <message>
        <source>Here, a draw decided your salary. What decides it in real life?</source>
        <translation>Ici, un tirage au sort a fixé votre salaire. Qu’est-ce qui le fixe dans la vraie vie&#xa0;?</translation>
    </message>
    <message>
        <source>Which city is more like the place where you live? What would you vote to change there?</source>
        <translation>Quelle ville ressemble le plus à l’endroit où vous vivez&#xa0;? Que voteriez-vous pour y changer les choses&#xa0;?</translation>
    </message>
    <message>
        <source>Your name, city and colour:</source>
        <translation>Votre nom, votre ville, votre couleur&#xa0;:</translation>
    </message>
    <message>
        <source>Each bar is an average, in Ems: cash less debts.</source>
        <translation>Chaque barre est une moyenne, en Ems&#xa0;: l’argent moins les dettes.</translation>
    </message>
    <message>
        <source>Who has what</source>
        <translation>Qui a quoi</translation>
    </message>
    <message>
        <source>Who paid</source>
        <translation>Qui a payé</translation>
    </message>
    <message>
        <source>What it bought</source>
        <translation>À quoi ça a servi</translation>
    </message>
    <message>
        <source>What the cards cost, and saved</source>
        <translation>Ce que les cartes ont coûté et fait économiser</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Saved for blue</source>
        <translation>Gain des bleus</translation>
    </message>
    <message>
        <source>Saved for red</source>
        <translation>Gain des rouges</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usages</translation>
    </message>
    <message>
        <source>The citizens of %1 paid %2 of the cost themselves.</source>
        <translation>Les citoyens d’%1 ont payé %2 de leur poche.</translation>
    </message>
    <message>
        <source>Without guided play, the app sees benefits and beggars’ finds, but not the bills that a card spared.</source>
        <translation>Hors jeu guidé, l’appli voit les allocations et les trouvailles, mais pas les factures qu’une carte a évitées.</translation>
    </message>
    <message>
        <source>Savings are bills spared and money received. A job or a bed counts as a use, without a price.</source>
        <translation>On compte les factures évitées et l’argent reçu. Un emploi ou un lit compte comme un usage, sans prix.</translation>
    </message>
    <message>
        <source>A blue citizen</source>
        <translation>Un citoyen bleu</translation>
    </message>
    <message>
        <source>A red citizen</source>
        <translation>Un citoyen rouge</translation>
    </message>
    <message>
        <source>Citizen %1</source>
        <translation>Citoyen %1</translation>
    </message>
    <message>
        <source>What a citizen ended with</source>
        <translation>Ce qu’un citoyen possède à la fin</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>In %1, each of %2 citizens has about %3, or %4.</source>
        <translation>En %1, chacun des %2 citoyens fait environ %3, soit %4.</translation>
    </message>
    <message>
        <source>Absence</source>
        <translation>Absence</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Pawn moved</source>
        <translation>Pion déplacé</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Allow one class period, for ages 12 and up: 5 minutes to explain, 30 to play, 15 to discuss. Up to ten citizens and three bankers share a game; the app deals a larger class into several tables, and each needs its own copy of this kit.</source>
        <translation>Comptez une heure de cours, dès 12 ans&#xa0;: 5 minutes d’explications, 30 de jeu, 15 de discussion. Une partie accueille dix citoyens et trois banquiers&#xa0;; l’appli répartit une classe plus grande en plusieurs tables, et il faut ce matériel pour chacune.</translation>
    </message>
    <message>
        <source>Pawns: cut each one out, write a name on both sides, and fold it in the middle.</source>
        <translation>Pions&#xa0;: découpez-les, écrivez un prénom de chaque côté, et pliez-les au milieu.</translation>
    </message>
    <message>
        <source>%1 is absent.</source>
        <translation>%1 n’est pas là.</translation>
    </message>
    <message>
        <source>%1 is already at the table.</source>
        <translation>%1 est déjà à la table.</translation>
    </message>
    <message>
        <source>Only a guided game has rolls and pawns.</source>
        <translation>Il n’y a de lancers et de pions qu’en jeu guidé.</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 n’est pas là</translation>
    </message>
    <message>
        <source>%1 comes back to the table</source>
        <translation>%1 revient à la table</translation>
    </message>
    <message>
        <source>Correction: %1 is put on square %2, “%3”</source>
        <translation>Correction&#xa0;: %1 va sur la case %2, «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>pas là</translation>
    </message>
    <message>
        <source>The printed rules stop at 10 citizens: make a class of them, and they play at several tables.</source>
        <translation>Les règles publiées s’arrêtent à 10 citoyens&#xa0;: faites-en une classe, et ils joueront à plusieurs tables.</translation>
    </message>
    <message>
        <source>%1 stays in %2</source>
        <translation>%1 reste à %2</translation>
    </message>
    <message>
        <source>%1 walks on</source>
        <translation>%1 passe son chemin</translation>
    </message>
    <message>
        <source>Give to %1</source>
        <translation>Donner à %1</translation>
    </message>
    <message>
        <source>Everybody in %1 has the same colour.</source>
        <translation>À %1, tout le monde a la même couleur.</translation>
    </message>
    <message>
        <source>A bank has no banker.</source>
        <translation>Il manque un banquier.</translation>
    </message>
    <message>
        <source>Neither city bought a card. What would you have bought, and for whom?</source>
        <translation>Aucune ville n’a acheté de carte. Qu’auriez-vous acheté, et pour qui&#xa0;?</translation>
    </message>
    <message>
        <source>Each bar is a whole group’s total, in Ems.</source>
        <translation>Chaque barre est le total de tout un groupe, en Ems.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Two cities, two ways to tax. For one table, or a whole class.</source>
        <translation>Deux villes, deux façons de lever l’impôt. Pour une table ou toute une classe.</translation>
    </message>
    <message>
        <source>%1 has nothing to choose just now.</source>
        <translation>%1 n’a rien à choisir pour l’instant.</translation>
    </message>
    <message>
        <source>The choice is yours</source>
        <translation>À vous de choisir</translation>
    </message>
    <message>
        <source>The choice is %1’s</source>
        <translation>%1 doit choisir</translation>
    </message>
    <message>
        <source>Notes still to count: %1</source>
        <translation>Billets encore à compter&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 lets the chance go by</source>
        <translation>%1 laisse passer l’occasion</translation>
    </message>
    <message>
        <source>Both cities may hold a council</source>
        <translation>Les deux villes peuvent réunir leur conseil</translation>
    </message>
    <message>
        <source>Does %1 give to %2?</source>
        <translation>%1 donne quelque chose à %2&#xa0;?</translation>
    </message>
    <message>
        <source>This card covers “%1”</source>
        <translation>Cette carte recouvre «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>On this square: %1</source>
        <translation>Sur cette case&#xa0;: %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>%1: row %2, sheet %3. Trim along the dashes, and tape it to its neighbours.</source>
        <translation>%1&#xa0;: rangée %2, feuille %3. Découpez le long des tirets, puis scotchez-la à ses voisines.</translation>
    </message>
    <message>
        <source>The councils’ cards: one of each for each city.</source>
        <translation>Les cartes des conseils&#xa0;: un exemplaire de chacune par ville.</translation>
    </message>
    <message numerus="yes">
        <source>The councils’ cards, for the board on %n sheet(s): one of each for each city.</source>
        <translation>
            <numerusform>Les cartes des conseils, pour le plateau sur %n feuille&#xa0;: un exemplaire de chacune par ville.</numerusform>
            <numerusform>Les cartes des conseils, pour le plateau sur %n feuilles&#xa0;: un exemplaire de chacune par ville.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0</source>
        <translation>Images&#xa0;: OpenMoji (openmoji.org), CC BY-SA 4.0</translation>
    </message>
    <message>
        <source>10 Ems under a park bench, or 20 if the park is renovated</source>
        <translation>10&#xa0;Ems sous un banc, ou 20 si le parc est rénové</translation>
    </message>
    <message>
        <source>Empty bottles, worth 50 Ems if the city recycles</source>
        <translation>Des bouteilles vides&#xa0;: 50&#xa0;Ems si la ville les recycle</translation>
    </message>
    <message>
        <source>On “A chance to change”, you may move to the other city. You walk its board from your next turn, with the same salary, and under its taxes and policies.</source>
        <translation>Sur «&#xa0;Une chance de changer&#xa0;», vous pouvez déménager. Dès la manche suivante, vous parcourez l’autre ville&#xa0;: votre salaire vous suit, mais vous payez les impôts de cette ville et profitez de ses politiques.</translation>
    </message>
    <message>
        <source>A city short of money may sell cards back, at half price. If it still cannot pay, it is bankrupt and the game ends.</source>
        <translation>Une ville à court d’argent peut revendre des cartes à moitié prix. Si elle ne peut toujours pas payer, c’est la faillite et la partie s’arrête.</translation>
    </message>
    <message>
        <source>If you cannot pay in full, you stay on your square as a beggar. Whoever lands there may give you alms. You may go to the city’s shelter if it has one, but your debts follow you.</source>
        <translation>Si vous ne pouvez pas tout payer, vous devenez clochard et restez sur votre case. Ceux qui s’y arrêtent peuvent vous faire l’aumône. Vous pouvez aller au foyer si la ville en a un, mais vos dettes vous suivent.</translation>
    </message>
    <message>
        <source>Every other turn, try your luck with the die. What you find is not welfare, though your city’s banker hands it over. Once you have enough, repay everything on your next turn, then roll and move on.</source>
        <translation>Une manche sur deux, tentez votre chance au dé. Vos trouvailles ne sont pas une aide sociale, même si le banquier de votre ville vous les remet. Dès que vous avez assez, remboursez tout à la manche suivante, puis lancez le dé et repartez.</translation>
    </message>
    <message>
        <source>5. A city that cannot make a payment holds an emergency council, to sell cards and take gifts. Any other council may sell too.</source>
        <translation>5. Une ville qui ne peut pas payer tient un conseil d’urgence, pour revendre des cartes et recevoir des dons. Tout autre conseil peut aussi revendre.</translation>
    </message>
    <message>
        <source>6. A beggar keeps their cash and owes the whole sum. Debts count against your wealth, and what others owe you does not count for it. An unpaid tax still counts towards a council.</source>
        <translation>6. Un clochard garde son argent et doit toute la somme. Vos dettes sont déduites de votre richesse&#xa0;; ce qu’on vous doit ne s’y ajoute pas. Un impôt impayé compte quand même pour le conseil.</translation>
    </message>
    <message>
        <source>%1 under a park bench</source>
        <translation>%1 sous un banc du parc</translation>
    </message>
    <message>
        <source>Empty bottles, recycled for %1</source>
        <translation>Des bouteilles vides, recyclées pour %1</translation>
    </message>
    <message>
        <source>Empty bottles, and nowhere to recycle them</source>
        <translation>Des bouteilles vides, et nulle part où les recycler</translation>
    </message>
    <message>
        <source>%1 at the bottom of a bin</source>
        <translation>%1 au fond d’une poubelle</translation>
    </message>
    <message>
        <source>Nothing but a long sleep</source>
        <translation>Un long somme, et rien d’autre</translation>
    </message>
    <message>
        <source>Everybody rolls once, and the highest starts. Ana rolls a 6: tap that face.</source>
        <translation>Chacun lance le dé, et le plus fort commence. Ana fait 6&#xa0;: touchez cette face.</translation>
    </message>
    <message>
        <source>Ana earns 500 Ems in Equaland. She rolls a 4, which takes her past Tax to the dentist.</source>
        <translation>Ana gagne 500 Ems à Equaland. Elle fait 4, passe la case Impôts et arrive chez le dentiste.</translation>
    </message>
    <message>
        <source>She pays her city 200 Ems, and the dentist 60. Bo earns as much in Egoland, and rolls a 5.</source>
        <translation>Elle paie 200 Ems à sa ville, et 60 au dentiste. Bo gagne autant qu’elle à Egoland, et fait 5.</translation>
    </message>
    <message>
        <source>Egoland takes only 50 Ems from Bo. Cy earns 100 Ems in Equaland, and will pay 10.</source>
        <translation>Egoland ne prend que 50 Ems à Bo. Cy gagne 100 Ems à Equaland, et en paiera 10.</translation>
    </message>
    <message>
        <source>Every five tax payments, a city holds a council like this one. Equaland votes for a health centre.</source>
        <translation>Après cinq paiements d’impôt, une ville tient un conseil comme celui-ci. Equaland vote un centre de santé.</translation>
    </message>
    <message>
        <source>The card covers the dentist’s square. In Equaland, nobody pays that bill again.</source>
        <translation>La carte recouvre la case du dentiste. À Equaland, plus personne ne paiera cette facture.</translation>
    </message>
    <message>
        <source>The highest so far is %1: %2</source>
        <translation>Meilleur lancer pour l’instant, un %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 rolled highest, and starts</source>
        <translation>%1 a le meilleur lancer, et commence</translation>
    </message>
    <message>
        <source>%1 rolled last: a %2</source>
        <translation>Dernier lancer&#xa0;: %1 a fait %2</translation>
    </message>
    <message>
        <source>Print the boards and their cards in one size only: small on pages %1, or large on pages %2.</source>
        <translation>N’imprimez les plateaux et leurs cartes que dans une taille&#xa0;: la petite aux pages %1, ou la grande aux pages %2.</translation>
    </message>
    <message>
        <source>The die follows the new order from the next round.</source>
        <translation>Le dé suit le nouvel ordre à partir de la prochaine manche.</translation>
    </message>
    <message>
        <source>Deal cities and colours at random, and do not say which city you prefer. Keep councils to %1. Being poor in a game can sting: let anybody swap with a banker, and end with everybody out of role.</source>
        <translation>Tirez au sort villes et couleurs, et ne dites pas quelle ville vous préférez. Limitez les conseils à %1. Être pauvre, même pour jouer, peut blesser&#xa0;: laissez chacun échanger sa place avec un banquier, et terminez en sortant des rôles.</translation>
    </message>
    <message>
        <source>In %1, it is %2 for all.</source>
        <translation>À %1&#xa0;: %2 pour tous.</translation>
    </message>
    <message>
        <source>In %1, it is %2, or %3 for a salary of %4 or more.</source>
        <translation>À %1&#xa0;: %2, ou %3 à partir de %4.</translation>
    </message>
    <message numerus="yes">
        <source>a citizen has run %Ln lap(s)</source>
        <translation>
            <numerusform>un citoyen a bouclé %Ln tour de plateau</numerusform>
            <numerusform>un citoyen a bouclé %Ln tours de plateau</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>everybody has had %Ln turn(s)</source>
        <translation>
            <numerusform>chacun a joué %Ln fois</numerusform>
            <numerusform>chacun a joué %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>time is up</source>
        <translation>le temps est écoulé</translation>
    </message>
    <message>
        <source>a city is bankrupt</source>
        <translation>une ville fait faillite</translation>
    </message>
    <message>
        <source>The game ends when %1, or the table agrees to stop. The richest citizen wins.</source>
        <translation>La partie s’arrête dans l’un de ces cas&#xa0;: %1, ou la table en décide ainsi. Le citoyen le plus riche gagne.</translation>
    </message>
    <message>
        <source>Passing Start pays your salary. Passing Tax costs a share of it.</source>
        <translation>Passer au Départ rapporte votre salaire. Passer aux Impôts en coûte une part.</translation>
    </message>
    <message>
        <source>At every fifth pass on its Tax square, a city may hold a council. It has %1, while everybody else waits.</source>
        <translation>Tous les cinq passages sur sa case Impôts, une ville peut réunir son conseil. Il dispose de %1, et les autres attendent.</translation>
    </message>
    <message>
        <source>1. In a city with two rates, any salary below the threshold pays the lower one.</source>
        <translation>1. Dans une ville à deux taux, tout salaire sous le seuil paie le taux bas.</translation>
    </message>
    <message>
        <source>3. The rounds of the published rules are laps of the board.</source>
        <translation>3. Les tours des règles publiées sont des tours de plateau.</translation>
    </message>
    <message>
        <source>%1 paid late</source>
        <translation>%1 remboursés</translation>
    </message>
    <message>
        <source>No. in the record</source>
        <translation>Nº dans le fichier</translation>
    </message>
    <message>
        <source>the kit “%1” is kept. Choose it when you set up Two Cities.</source>
        <translation>le kit «&#xa0;%1&#xa0;» est gardé. Choisissez-le en préparant Le conte des deux cités.</translation>
    </message>
    <message>
        <source>Close both councils</source>
        <translation>Clore les deux conseils</translation>
    </message>
    <message>
        <source>Vote on tax…</source>
        <translation>Voter l’impôt…</translation>
    </message>
    <message>
        <source>%1: the rate on salaries under %2</source>
        <translation>%1&#xa0;: le taux des salaires de moins de %2</translation>
    </message>
    <message>
        <source>%1: the rate on salaries from %2</source>
        <translation>%1&#xa0;: le taux des salaires à partir de %2</translation>
    </message>
    <message>
        <source>In debt</source>
        <translation>En dette</translation>
    </message>
    <message>
        <source>Hold both councils</source>
        <translation>Réunir les deux conseils</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>%1: %2 rolls</source>
        <translation>%1&#xa0;: %2 lance le dé</translation>
    </message>
    <message>
        <source>One screen has one table and no bankers, so it goes without --pairs and --tables.</source>
        <translation>Sur un seul écran, il y a une table et aucun banquier&#xa0;: --pairs et --tables ne s’appliquent pas.</translation>
    </message>
    <message>
        <source>One screen needs at least 4 pupils, one for each household.</source>
        <translation>Sur un seul écran, il faut au moins 4 élèves, un par famille.</translation>
    </message>
    <message>
        <source>--tables takes a number from 1 to %1 for this list.</source>
        <translation>Pour cette liste, --tables attend un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>--%1 takes %2=N or %3=N, where N is a whole number from %4 to %5, and not “%6”.</source>
        <translation>--%1 attend %2=N ou %3=N, où N est un entier de %4 à %5, et non «&#xa0;%6&#xa0;».</translation>
    </message>
    <message>
        <source>--more-laps takes a number from 1 to %1.</source>
        <translation>--more-laps attend un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>“%1” was played on paper, so its passes and its bills are not known, and it cannot be replayed.</source>
        <translation>«&#xa0;%1&#xa0;» a été jouée sur papier&#xa0;: ses passages et ses factures sont inconnus, et elle ne peut pas être rejouée.</translation>
    </message>
    <message>
        <source>Only a guided game can be played on.</source>
        <translation>Seule une partie guidée peut être prolongée.</translation>
    </message>
    <message>
        <source>play games of Two Cities again, with the same dice and other rules</source>
        <translation>rejouer des parties des Deux Cités, avec les mêmes dés et d’autres règles</translation>
    </message>
    <message>
        <source>Two cities</source>
        <translation>Deux villes</translation>
    </message>
    <message>
        <source>You live in Equaland or in Egoland. You earn a salary, you pay bills, and you pay tax. The two cities tax you differently.</source>
        <translation>Vous vivez à Equaland ou à Egoland. Vous touchez un salaire, vous payez des factures et des impôts. Mais l’impôt n’est pas le même dans les deux villes.</translation>
    </message>
    <message>
        <source>Two salaries</source>
        <translation>Deux salaires</translation>
    </message>
    <message>
        <source>Blue earns %1 at each lap of the board. Red earns %2. Your colour was drawn at random, and says nothing about you.</source>
        <translation>Les bleus gagnent %1 à chaque tour de plateau, les rouges %2. Votre couleur est tirée au sort&#xa0;: elle ne dit rien de vous.</translation>
    </message>
    <message>
        <source>Tax in %1</source>
        <translation>L’impôt à %1</translation>
    </message>
    <message>
        <source>Roll the die. Passing Start pays your salary, and passing Tax costs your tax. Most squares are bills. If you cannot pay one, you are in debt, and you stop until you can.</source>
        <translation>Lancez le dé. Au Départ, vous touchez votre salaire&#xa0;; aux Impôts, vous payez. La plupart des cases sont des factures. Si vous ne pouvez pas payer, vous êtes en dette, et vous n’avancez plus avant d’avoir remboursé.</translation>
    </message>
    <message>
        <source>Your tax goes to your city. From time to time, its citizens vote by show of hands on what to buy with it. Each service replaces a square, for everybody in that city.</source>
        <translation>Votre impôt va à votre ville. De temps en temps, ses citoyens votent à main levée ce qu’elle achète. Chaque service remplace une case, pour tous ses habitants.</translation>
    </message>
    <message>
        <source>You may vote on the tax rates too.</source>
        <translation>Vous pouvez aussi voter les taux d’impôt.</translation>
    </message>
    <message>
        <source>It is only a model</source>
        <translation>Ce n’est qu’un modèle</translation>
    </message>
    <message>
        <source>Here, tax changes nobody’s effort, and cities waste nothing. Real life is less simple. As you play, watch who gains, who loses, and what the game leaves out.</source>
        <translation>Ici, l’impôt ne change l’effort de personne, et les villes ne gaspillent rien. La réalité est moins simple. En jouant, regardez qui gagne, qui perd, et ce que le jeu oublie.</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sans avis</translation>
    </message>
    <message>
        <source>Hands raised</source>
        <translation>Mains levées</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Avant la partie</translation>
    </message>
    <message>
        <source>After the game</source>
        <translation>Après la partie</translation>
    </message>
    <message>
        <source>Household %1</source>
        <translation>Famille %1</translation>
    </message>
    <message>
        <source>%1 has nobody. Move a pupil there, or roll for it yourself.</source>
        <translation>%1 n’a personne. Placez-y un élève, ou lancez son dé vous-même.</translation>
    </message>
    <message>
        <source>All tax paid</source>
        <translation>Total des impôts</translation>
    </message>
    <message>
        <source>A question has from 1 to %1 characters.</source>
        <translation>Une question compte de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>Falls into debt</source>
        <translation>Endettements</translation>
    </message>
    <message>
        <source>Time in debt</source>
        <translation>Temps passé en dette</translation>
    </message>
    <message>
        <source>Could not pay</source>
        <translation>N’a pas pu payer</translation>
    </message>
    <message>
        <source>What helped</source>
        <translation>Ce qui a aidé</translation>
    </message>
    <message>
        <source>Repaid</source>
        <translation>Remboursé</translation>
    </message>
    <message>
        <source>Nobody has fallen into debt.</source>
        <translation>Personne ne s’est endetté.</translation>
    </message>
    <message>
        <source>Salaries</source>
        <translation>Salaires</translation>
    </message>
    <message>
        <source>%1 has not played, so there is nothing to compare.</source>
        <translation>%1 n’a pas joué&#xa0;: il n’y a rien à comparer.</translation>
    </message>
    <message>
        <source>Both played with the same rates and salaries.</source>
        <translation>Les taux et les salaires étaient les mêmes.</translation>
    </message>
    <message>
        <source>They did not play under the same rules:</source>
        <translation>Les règles n’étaient pas les mêmes&#xa0;:</translation>
    </message>
    <message>
        <source>Nobody fell into debt. Who came closest, and what protected them?</source>
        <translation>Personne ne s’est endetté. Qui l’a frôlé, et qu’est-ce qui l’a protégé&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>A citizen fell into debt %n time(s). What helped, and whose job should it be to help?</source>
        <translation>
            <numerusform>Un citoyen s’est endetté. Qu’est-ce qui a aidé, et à qui revient-il d’aider&#xa0;?</numerusform>
            <numerusform>À %n reprises, un citoyen s’est endetté. Qu’est-ce qui a aidé, et à qui revient-il d’aider&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Salary makes most of the gap, and the dice a little. Compare each colour with itself across the two cities: that difference comes from tax and from the councils. “What if?” shows how much is luck.</source>
        <translation>Le salaire fait l’essentiel de l’écart, les dés un peu. Comparez chaque couleur à elle-même d’une ville à l’autre&#xa0;: cette différence vient de l’impôt et des conseils. «&#xa0;Et si&#xa0;?&#xa0;» montre la part du hasard.</translation>
    </message>
    <message>
        <source>Who paid the most tax? What would you call a fair share?</source>
        <translation>Qui a payé le plus d’impôt&#xa0;? Qu’est-ce qu’une juste part, selon vous&#xa0;?</translation>
    </message>
    <message>
        <source>Pupils tend to propose the same sum for all, the same rate for all, or a rate that rises with income. Each can be defended. Under one rate, blue already pays more Ems than red.</source>
        <translation>Les élèves proposent souvent la même somme pour tous, le même taux pour tous, ou un taux qui monte avec le revenu. Les trois se défendent. À taux unique, un bleu paie déjà plus d’Ems qu’un rouge.</translation>
    </message>
    <message>
        <source>What did each city buy? Who decided, and who gained?</source>
        <translation>Qu’a acheté chaque ville&#xa0;? Qui a décidé, et qui en a profité&#xa0;?</translation>
    </message>
    <message>
        <source>A service is worth as many Ems to red as to blue, but is a far larger part of a red salary. One that was bought late had little time to pay for itself.</source>
        <translation>Un service vaut autant d’Ems pour un rouge que pour un bleu, mais pèse bien plus dans un salaire rouge. Acheté tard, il a eu peu de temps pour se rembourser.</translation>
    </message>
    <message>
        <source>Who came close to debt? What helped, and whose job should it be to help?</source>
        <translation>Qui a frôlé l’endettement&#xa0;? Qu’est-ce qui a aidé, et à qui revient-il d’aider&#xa0;?</translation>
    </message>
    <message>
        <source>The same bill is a trifle for one salary and a fall for another. Help can come from savings, family, charity, insurance or the city. Ask what each does well and badly. Speak of roles, never of pupils’ own families.</source>
        <translation>La même facture est un détail pour un salaire, et une chute pour un autre. L’aide peut venir de l’épargne, des proches, de la charité, d’une assurance ou de la ville. Demandez les forces et les limites de chacune. Parlez des rôles, jamais des familles des élèves.</translation>
    </message>
    <message>
        <source>This is John Rawls’s veil of ignorance. Some guard against the worst case; others bet on the best, or hold that what you earn is yours, as Robert Nozick did. Neither answer is wrong.</source>
        <translation>C’est le voile d’ignorance de John Rawls. Certains se protègent du pire&#xa0;; d’autres parient sur le meilleur, ou jugent, comme Robert Nozick, que ce qu’on gagne est à soi. Aucune réponse n’est fausse.</translation>
    </message>
    <message>
        <source>Here, tax changes nobody’s effort. Would you work, study or start a business as willingly if your city took much more? Would you move away?</source>
        <translation>Ici, l’impôt ne change l’effort de personne. Auriez-vous autant envie de travailler, d’étudier ou d’entreprendre si votre ville prenait bien plus&#xa0;? Partiriez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>These are incentives, and the game has none. High rates can discourage work, or drive people and income elsewhere. Services can also help people to work. Economists disagree about the size of both effects.</source>
        <translation>Ce sont les incitations, absentes du jeu. Des taux élevés peuvent décourager le travail, ou faire partir des gens et des revenus. Les services peuvent aussi aider à travailler. Les économistes débattent de l’ampleur de ces deux effets.</translation>
    </message>
    <message>
        <source>Here, cities waste nothing. When would people spend their own money better than a council would? When worse?</source>
        <translation>Ici, les villes ne gaspillent rien. Quand chacun dépense-t-il mieux son argent qu’un conseil&#xa0;? Et quand moins bien&#xa0;?</translation>
    </message>
    <message>
        <source>People know their own needs, and a public service can be slow or badly run. But some things are cheaper, or only possible, together: a fire service, roads, sharing a risk. Ask for an example of each.</source>
        <translation>Chacun connaît ses besoins, et un service public peut être lent ou mal géré. Mais certaines choses coûtent moins, ou ne sont possibles, qu’ensemble&#xa0;: les pompiers, les routes, le partage d’un risque. Demandez un exemple de chaque.</translation>
    </message>
    <message>
        <source>Think of school, streets, lighting, buses, sports grounds and emergency care. Then ask which could be paid for in another way, and what that would change.</source>
        <translation>Pensez à l’école, aux rues, à l’éclairage, aux bus, aux stades et aux urgences. Demandez ensuite ce qui pourrait être financé autrement, et ce que cela changerait.</translation>
    </message>
    <message>
        <source>Effort, training, risk and choices count; so do family, health, birthplace and chance. The game keeps only chance, which flatters redistribution. Say so.</source>
        <translation>L’effort, la formation, le risque et les choix comptent&#xa0;; la famille, la santé, le lieu de naissance et le hasard aussi. Le jeu ne garde que le hasard, ce qui avantage la redistribution. Dites-le.</translation>
    </message>
    <message>
        <source>Most countries mix both: an income tax that rises with income, and a flat rate on purchases. Real brackets tax only the part of an income above each threshold, not the whole of it as here.</source>
        <translation>La plupart des pays mêlent les deux&#xa0;: un impôt sur le revenu progressif, et une taxe à taux fixe sur les achats. Les vraies tranches ne taxent que la part du revenu qui dépasse chaque seuil, et non sa totalité comme ici.</translation>
    </message>
    <message>
        <source>The rate is the same for all: this tax is proportional.</source>
        <translation>Le taux est le même pour tous&#xa0;: cet impôt est proportionnel.</translation>
    </message>
    <message>
        <source>The rate rises with the salary: this tax is progressive.</source>
        <translation>Le taux monte avec le salaire&#xa0;: cet impôt est progressif.</translation>
    </message>
    <message>
        <source>The rate falls as the salary rises: this tax is regressive.</source>
        <translation>Le taux baisse quand le salaire monte&#xa0;: cet impôt est régressif.</translation>
    </message>
    <message>
        <source>Red pays %1, which is %2. Blue pays %3, which is %4.</source>
        <translation>Les rouges paient %1, soit %2. Les bleus paient %3, soit %4.</translation>
    </message>
    <message>
        <source>A progressive tax takes a larger share of a larger income.</source>
        <translation>Un impôt progressif prend une part d’autant plus grande que le revenu est élevé.</translation>
    </message>
    <message>
        <source>A proportional tax takes the same share of every income.</source>
        <translation>Un impôt proportionnel prend la même part de tous les revenus.</translation>
    </message>
    <message>
        <source>Redistribution is when taxes, and what they pay for, move wealth from some people to others.</source>
        <translation>Il y a redistribution quand les impôts, et ce qu’ils financent, déplacent de la richesse des uns vers les autres.</translation>
    </message>
    <message>
        <source>In %1, red pays %2 and blue %3.</source>
        <translation>À %1, les rouges paient %2 et les bleus %3.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Les mots</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) did not play, and are left out.</source>
        <translation>
            <numerusform>%n table n’a pas joué, et n’est pas comptée.</numerusform>
            <numerusform>%n tables n’ont pas joué, et ne sont pas comptées.</numerusform>
        </translation>
    </message>
    <message>
        <source>A table that played on paper gives no income, so none is shown.</source>
        <translation>Les revenus d’une table jouée sur papier ne sont pas connus&#xa0;: aucun n’est donc affiché.</translation>
    </message>
    <message numerus="yes">
        <source>The tax of %n citizen(s) is not known, and is left out.</source>
        <translation>
            <numerusform>L’impôt de %n citoyen est inconnu, et n’est pas compté.</numerusform>
            <numerusform>L’impôt de %n citoyens est inconnu, et n’est pas compté.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %n table(s) bought is not known: only the cash was counted.</source>
        <translation>
            <numerusform>Les achats de %n table sont inconnus&#xa0;: seul l’argent a été compté.</numerusform>
            <numerusform>Les achats de %n tables sont inconnus&#xa0;: seul l’argent a été compté.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game on paper cannot be played again: the app does not know its passes and its bills.</source>
        <translation>Une partie sur papier ne peut pas être rejouée&#xa0;: l’appli n’en connaît ni les passages ni les factures.</translation>
    </message>
    <message>
        <source>Nothing has been played yet.</source>
        <translation>Rien n’a encore été joué.</translation>
    </message>
    <message>
        <source>%1: tax from %2</source>
        <translation>%1&#xa0;: impôt dès %2</translation>
    </message>
    <message>
        <source>%1: tax under %2</source>
        <translation>%1&#xa0;: impôt sous %2</translation>
    </message>
    <message>
        <source>Blue salary</source>
        <translation>Salaire bleu</translation>
    </message>
    <message>
        <source>Red salary</source>
        <translation>Salaire rouge</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>9 games in 10, with other dice</source>
        <translation>9 parties sur 10, avec d’autres dés</translation>
    </message>
    <message>
        <source>Tax, what if</source>
        <translation>Impôt, et si</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Et si&#xa0;?</translation>
    </message>
    <message>
        <source>Playing a thousand games…</source>
        <translation>Mille parties en cours…</translation>
    </message>
    <message>
        <source>In %1 games under these rules, reds did better in Equaland %2 of the time, and blues %3 of the time.</source>
        <translation>Sur %1 parties avec ces règles, Equaland est meilleure pour les rouges dans %2 des cas, et pour les bleus dans %3.</translation>
    </message>
    <message>
        <source>Everybody keeps their own dice. Each council buys what it chose if it can, and spends any extra at random.</source>
        <translation>Chacun garde ses dés. Chaque conseil refait ses achats s’il le peut, et dépense le surplus au hasard.</translation>
    </message>
    <message>
        <source>Without guided play there are no dice to keep. The same entries are made again, so a card that is lost brings no bill back.</source>
        <translation>Sans jeu guidé, il n’y a pas de dés à garder. Les mêmes saisies sont refaites&#xa0;: une carte perdue ne fait donc revenir aucune facture.</translation>
    </message>
    <message>
        <source>Simulated pupils play the last 20 laps. A city that has every card saves the rest.</source>
        <translation>Des élèves simulés jouent les 20 derniers tours de plateau. Une ville qui a toutes les cartes épargne le reste.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) played on paper, and are left out.</source>
        <translation>
            <numerusform>%n table a joué sur papier, et n’est pas comptée.</numerusform>
            <numerusform>%n tables ont joué sur papier, et ne sont pas comptées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in debt, tries their luck</source>
        <translation>%1, en dette, tente sa chance</translation>
    </message>
    <message>
        <source>The long kit</source>
        <translation>Le kit long</translation>
    </message>
    <message>
        <source>The lesson kit</source>
        <translation>Le kit d’une séance</translation>
    </message>
    <message>
        <source>of games leave reds better off in Equaland. Aim for 85% or more.</source>
        <translation>des parties laissent les rouges plus riches à Equaland. Visez 85 % ou plus.</translation>
    </message>
    <message>
        <source>of games leave blues better off in Egoland. Aim for 85% or more.</source>
        <translation>des parties laissent les bleus plus riches à Egoland. Visez 85 % ou plus.</translation>
    </message>
    <message>
        <source>of games end in a bankruptcy. Aim for under 5%.</source>
        <translation>des parties finissent en faillite. Visez moins de 5 %.</translation>
    </message>
    <message>
        <source>of citizens spend over a third of the game in debt. Aim for under 5%.</source>
        <translation>des citoyens passent plus d’un tiers de la partie en dette. Visez moins de 5 %.</translation>
    </message>
    <message>
        <source>From %1 games of eight simulated citizens, with the %2 that fit in 30 minutes. On average, Equaland raises %3 and ends with %4 unspent.</source>
        <translation>D’après %1 parties de huit citoyens simulés, en %2, soit 30 minutes. En moyenne, Equaland perçoit %3 et finit avec %4 en caisse.</translation>
    </message>
    <message>
        <source>A kit needs a board before it can be tried.</source>
        <translation>Il faut un plateau pour mettre un kit à l’essai.</translation>
    </message>
    <message>
        <source>Vote on tax</source>
        <translation>Vote de l’impôt</translation>
    </message>
    <message>
        <source>Closing sheet</source>
        <translation>Feuille de clôture</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Debts</source>
        <translation>Dettes</translation>
    </message>
    <message>
        <source>One screen</source>
        <translation>Un seul écran</translation>
    </message>
    <message>
        <source>Councils may vote on their tax rates</source>
        <translation>Les conseils peuvent voter leurs taux d’impôt</translation>
    </message>
    <message>
        <source>The square that it is for, if any</source>
        <translation>La case qu’elle remplace, s’il y en a une</translation>
    </message>
    <message>
        <source>Roll while in debt</source>
        <translation>Lancer en dette</translation>
    </message>
    <message>
        <source>At each lap you earn %1, and pay %2 in tax (%3).</source>
        <translation>À chaque tour de plateau, vous gagnez %1 et payez %2 d’impôt (%3).</translation>
    </message>
    <message>
        <source>Take turns at the die. One of you notes your cash, and one speaks in the council. Everybody votes.</source>
        <translation>Passez-vous le dé. L’un de vous note votre argent, un autre parle au conseil. Tout le monde vote.</translation>
    </message>
    <message>
        <source>End with as much as you can. Speak and vote in your city’s council.</source>
        <translation>Finissez avec le plus d’argent possible. Parlez et votez au conseil de votre ville.</translation>
    </message>
    <message>
        <source>Collect your city’s tax, keep its money, and chair its council.</source>
        <translation>Percevez l’impôt de votre ville, tenez sa caisse et présidez son conseil.</translation>
    </message>
    <message>
        <source>Pay the salaries, take the bills, and sell the cards.</source>
        <translation>Versez les salaires, encaissez les factures et vendez les cartes.</translation>
    </message>
    <message>
        <source>Seating plan</source>
        <translation>Plan de salle</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>L’écran</translation>
    </message>
    <message>
        <source>Role cards: cut them out, and hand them round.</source>
        <translation>Cartes de rôle&#xa0;: à découper et à distribuer.</translation>
    </message>
    <message>
        <source>Seat the class by the plan, and hand out the role cards.</source>
        <translation>Installez la classe selon le plan, et distribuez les cartes de rôle.</translation>
    </message>
    <message>
        <source>Play. Keep each council to %1, and have it vote by show of hands.</source>
        <translation>Jouez. Limitez chaque conseil à %1, et faites voter à main levée.</translation>
    </message>
    <message>
        <source>Vote again, and hand out the handout. End with everybody out of role: being poor in a game can sting.</source>
        <translation>Revotez, et distribuez la fiche élève. Finissez en faisant quitter à chacun son rôle&#xa0;: être pauvre dans un jeu peut blesser.</translation>
    </message>
    <message>
        <source>Notes on the questions</source>
        <translation>Pistes pour les questions</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>Tick the cards that were bought</source>
        <translation>Cochez les cartes achetées</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game is built to show one trade-off: the rich keep more where tax is low, and the poor do better where it pays for services. It proves nothing about real countries, because it assumes that:</source>
        <translation>Le jeu est conçu pour montrer un arbitrage&#xa0;: les riches gardent plus là où l’impôt est bas, et les pauvres s’en sortent mieux là où il finance des services. Il ne prouve rien sur les pays réels, car il suppose que&#xa0;:</translation>
    </message>
    <message>
        <source>tax changes nobody’s effort, and drives no income abroad;</source>
        <translation>l’impôt ne change l’effort de personne, et ne fait fuir aucun revenu&#xa0;;</translation>
    </message>
    <message>
        <source>cities waste nothing, and their services reach everybody alike;</source>
        <translation>les villes ne gaspillent rien, et leurs services profitent autant à chacun&#xa0;;</translation>
    </message>
    <message>
        <source>salaries come from a draw, and not from work or study;</source>
        <translation>les salaires viennent d’un tirage, et non du travail ou des études&#xa0;;</translation>
    </message>
    <message>
        <source>money that citizens keep earns nothing, and employs nobody.</source>
        <translation>l’argent que gardent les citoyens ne rapporte rien, et n’emploie personne.</translation>
    </message>
    <message>
        <source>This file holds the players’ rules, the boards and their cards, pawns, a sheet for each banker, the tax registers, the price list, a closing sheet and banknotes. Bring a die, and something to stick cards down with.</source>
        <translation>Ce fichier contient la règle des joueurs, les plateaux et leurs cartes, des pions, une fiche par banquier, les registres des impôts, la liste des prix, une feuille de clôture et des billets. Prévoyez un dé, et de quoi fixer les cartes.</translation>
    </message>
    <message>
        <source>Would you work as hard if your city took more? What else does this game leave out?</source>
        <translation>Travailleriez-vous autant si votre ville prenait davantage&#xa0;? Qu’est-ce que ce jeu oublie d’autre&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is in debt, and must repay first.</source>
        <translation>%1 a des dettes, et doit d’abord les rembourser.</translation>
    </message>
    <message>
        <source>%1 owes nothing.</source>
        <translation>%1 ne doit rien.</translation>
    </message>
    <message>
        <source>In this game, councils do not vote on their tax rates.</source>
        <translation>Dans cette partie, les conseils ne votent pas leurs taux d’impôt.</translation>
    </message>
    <message>
        <source>The cities begin alike, each half blue and half red. Blue citizens earn %1 and red ones %2. All set out from Start, with one salary.</source>
        <translation>Les deux villes partent à égalité, moitié bleues, moitié rouges. Les bleus gagnent %1 et les rouges %2. Tous partent de la case Départ, avec un salaire.</translation>
    </message>
    <message>
        <source>Each citizen is a household of a few pupils.</source>
        <translation>Chaque citoyen est une famille de quelques élèves.</translation>
    </message>
    <message>
        <source>Three bankers keep the accounts: one for each city, and one for the bank.</source>
        <translation>Trois banquiers tiennent les comptes&#xa0;: un par ville, et un pour la banque.</translation>
    </message>
    <message>
        <source>Households take turns in the order of their numbers, and their members take turns at the die. The app moves the pawn, and keeps the accounts.</source>
        <translation>Les familles jouent dans l’ordre de leurs numéros, et leurs membres se passent le dé. L’appli déplace le pion et tient les comptes.</translation>
    </message>
    <message>
        <source>At every tenth pass on Tax, both councils sit together. They have %1, and vote by show of hands.</source>
        <translation>Tous les dix passages aux Impôts, les deux conseils siègent en même temps. Ils ont %1, et votent à main levée.</translation>
    </message>
    <message>
        <source>Both councils sit</source>
        <translation>Les deux conseils siègent</translation>
    </message>
    <message>
        <source>Both cities skip their council</source>
        <translation>Les deux villes renoncent à leur conseil</translation>
    </message>
    <message>
        <source>%1 votes new rates</source>
        <translation>%1 vote de nouveaux taux</translation>
    </message>
    <message>
        <source>The closing sheet is entered</source>
        <translation>La feuille de clôture est saisie</translation>
    </message>
    <message>
        <source>The closing sheet is entered, and the game is carried over</source>
        <translation>La feuille de clôture est saisie, et la partie est à reprendre</translation>
    </message>
    <message>
        <source>Both councils close</source>
        <translation>Les deux conseils lèvent la séance</translation>
    </message>
    <message>
        <source>%1 cannot pay %2, and is in debt</source>
        <translation>%1 ne peut pas payer %2 et s’endette</translation>
    </message>
    <message>
        <source>Tenth pass on Tax: both councils may sit</source>
        <translation>Dixième passage aux Impôts&#xa0;: les deux conseils peuvent siéger</translation>
    </message>
    <message>
        <source>Lucky find</source>
        <translation>Trouvaille</translation>
    </message>
    <message>
        <source>Replaces “%1”.</source>
        <translation>Remplace «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>For %n table(s) that played on paper, only the debts at the end are known.</source>
        <translation>
            <numerusform>Pour %n table jouée sur papier, seules les dettes finales sont connues.</numerusform>
            <numerusform>Pour %n tables jouées sur papier, seules les dettes finales sont connues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where a citizen’s cash or tax is not known, the average leaves them out.</source>
        <translation>Quand l’argent ou l’impôt d’un citoyen est inconnu, la moyenne le laisse de côté.</translation>
    </message>
    <message>
        <source>What a citizen paid in tax</source>
        <translation>L’impôt payé par un citoyen</translation>
    </message>
    <message>
        <source>Mean rate</source>
        <translation>Taux moyen</translation>
    </message>
    <message>
        <source>Each bar is an average, in Ems. The table has each group’s total.</source>
        <translation>Chaque barre est une moyenne, en Ems. Le tableau donne le total de chaque groupe.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have not finished, and count as they stand.</source>
        <translation>
            <numerusform>%n table n’a pas fini, et compte là où elle en est.</numerusform>
            <numerusform>%n tables n’ont pas fini, et comptent là où elles en sont.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 voted to change its rates. Before the vote, %2. After it, %3.</source>
        <translation>%1 a voté de nouveaux taux. Avant le vote, %2. Après, %3.</translation>
    </message>
    <message>
        <source>A rate that you move holds for the whole game.</source>
        <translation>Un taux que vous déplacez vaut pour toute la partie.</translation>
    </message>
    <message numerus="yes">
        <source>%n citizen(s) ended in debt. What could have helped, and whose job should it be to help?</source>
        <translation>
            <numerusform>%n citoyen finit endetté. Qu’est-ce qui aurait pu l’aider, et à qui revient-il d’aider&#xa0;?</numerusform>
            <numerusform>%n citoyens finissent endettés. Qu’est-ce qui aurait pu les aider, et à qui revient-il d’aider&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Debrief: who has what, who paid, two or three questions, and one “What if?” unless the tables played on paper. Take at least one of questions 6 and 7.</source>
        <translation>Bilan&#xa0;: qui a quoi, qui a payé, deux ou trois questions, et un «&#xa0;Et si&#xa0;?&#xa0;» sauf si les tables ont joué sur papier. Gardez au moins une des questions 6 et 7.</translation>
    </message>
    <message>
        <source>Fill it in when play stops. Tax is all that a citizen has paid since the game began. Salary and square are only for going on another day: keep this sheet, hand the same cash out again, and put each pawn back.</source>
        <translation>À remplir quand le jeu s’arrête. Les impôts sont tout ce qu’un citoyen a payé depuis le début de la partie. Salaire et case ne servent qu’à reprendre un autre jour&#xa0;: gardez cette feuille, redonnez à chacun son argent et replacez les pions.</translation>
    </message>
    <message>
        <source>These are the rates at the start.</source>
        <translation>Ce sont les taux de départ.</translation>
    </message>
    <message>
        <source>The council may buy policy cards with the city’s funds, and citizens may chip in.</source>
        <translation>Le conseil peut acheter des cartes avec la caisse de la ville, et les citoyens peuvent y contribuer.</translation>
    </message>
    <message>
        <source>Each card replaces the square that it names, for whoever lands there next.</source>
        <translation>Chaque carte remplace la case qu’elle nomme, pour ceux qui s’y arrêteront.</translation>
    </message>
    <message>
        <source>Each card replaces any square that the council picks, for whoever lands there next.</source>
        <translation>Chaque carte remplace la case que choisit le conseil, pour ceux qui s’y arrêteront.</translation>
    </message>
    <message>
        <source>It may also vote new tax rates, which hold from the next pass.</source>
        <translation>Il peut aussi voter de nouveaux taux d’impôt, valables dès le passage suivant.</translation>
    </message>
    <message>
        <source>The Gini index is 0 when all have the same wealth. When one has it all, it is 0.5 among two, 0.75 among four, and nearer 1 among more. Debts beyond one’s cash count as no wealth.</source>
        <translation>L’indice de Gini vaut 0 quand tous sont aussi riches. Quand un seul possède tout, il vaut 0,5 à deux, 0,75 à quatre, et s’approche de 1 au-delà. Une richesse négative compte pour zéro.</translation>
    </message>
    <message>
        <source>Whoever was not counted at the end is left out at the start too.</source>
        <translation>Qui n’a pas été compté à la fin est aussi laissé de côté au départ.</translation>
    </message>
    <message>
        <source>Each bar is for whoever lives there. To follow the same citizens, set one city’s “What happened” beside the other’s “What if”.</source>
        <translation>Chaque barre montre ceux qui y habitent. Pour suivre les mêmes citoyens, comparez le réel d’une ville au «&#xa0;Et si&#xa0;» de l’autre.</translation>
    </message>
    <message>
        <source>Project the introduction, then take the first vote, before anybody knows their role.</source>
        <translation>Projetez l’introduction, puis faites le premier vote, avant que quiconque connaisse son rôle.</translation>
    </message>
    <message>
        <source>Each table also needs a board, cards, banknotes and the rules. Print them from the kit, where a game is set up.</source>
        <translation>Chaque table a aussi besoin d’un plateau, de cartes, de billets et des règles. Imprimez-les depuis le kit, là où l’on prépare une partie.</translation>
    </message>
    <message>
        <source>Out of work: no pay, and no tax</source>
        <translation>Sans emploi&#xa0;: ni salaire ni impôt</translation>
    </message>
    <message>
        <source>%1 pays it</source>
        <translation>C’est %1 qui paie</translation>
    </message>
    <message>
        <source>%1 will repay on their next turn</source>
        <translation>%1 remboursera à son prochain tour</translation>
    </message>
    <message>
        <source>Council: %1/%2 passes</source>
        <translation>Conseil&#xa0;: %1/%2 passages</translation>
    </message>
    <message>
        <source>%1 lives in %2.</source>
        <translation>%1 vit à %2.</translation>
    </message>
    <message>
        <source>debt of %1 deducted</source>
        <translation>dette de %1 déduite</translation>
    </message>
    <message>
        <source>%1, in debt, misses a turn</source>
        <translation>%1, en dette, saute cette manche</translation>
    </message>
    <message>
        <source>Find %1 more: ask for gifts.</source>
        <translation>Il manque %1&#xa0;: demandez des dons.</translation>
    </message>
    <message>
        <source>It is %1 short, and none of its citizens can give.</source>
        <translation>Il manque %1, et aucun de ses citoyens ne peut donner.</translation>
    </message>
    <message>
        <source>Find %1 more: sell a card.</source>
        <translation>Il manque %1&#xa0;: revendez une carte.</translation>
    </message>
    <message>
        <source>Nobody can give: it takes money, and no debt.</source>
        <translation>Personne ne peut donner&#xa0;: il faut de l’argent, et aucune dette.</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Facture</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Together, blue citizens paid %1 in tax in Equaland, and %2 in Egoland. Red ones paid %3 and %4. What would you call a fair share?</source>
        <translation>À eux tous, les bleus ont payé %1 d’impôts à Equaland et %2 à Egoland. Les rouges, %3 et %4. Qu’est-ce qu’une part juste, pour vous&#xa0;?</translation>
    </message>
    <message>
        <source>%1 could not pay a bill: its bankruptcy ended the game.</source>
        <translation>%1 n’a pas pu payer une facture&#xa0;: sa faillite a mis fin à la partie.</translation>
    </message>
    <message>
        <source>%1 could not pay a bill: its bankruptcy ended %2 of the %3 games.</source>
        <translation>%1 n’a pas pu payer une facture&#xa0;: sa faillite a mis fin à %2 des %3 parties.</translation>
    </message>
    <message>
        <source>The cities’ own money is in no bar: Equaland still holds %1, and Egoland %2.</source>
        <translation>L’argent des villes n’y figure pas&#xa0;: il reste %1 à Equaland, et %2 à Egoland.</translation>
    </message>
</context>
<context>
    <name>CitiesClass</name>
    <message>
        <source>A Tale of Two Cities</source>
        <translation>Le conte des deux cités</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Teacher’s pack</source>
        <translation>Dossier à imprimer</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>dossier</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introduction</translation>
    </message>
    <message>
        <source>Class vote</source>
        <translation>Vote de la classe</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Enter a table played on paper</source>
        <translation>Saisir une table jouée sur papier</translation>
    </message>
    <message>
        <source>Which table?</source>
        <translation>Quelle table&#xa0;?</translation>
    </message>
</context>
<context>
    <name>CitiesDeal</name>
    <message>
        <source>Name the class</source>
        <translation>Nommer la classe</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Supprimer la classe</translation>
    </message>
    <message>
        <source>Bankers in pairs</source>
        <translation>Banquiers par deux</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>Make the tables</source>
        <translation>Créer les tables</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Pas là</translation>
    </message>
    <message>
        <source>Add a pupil to the class</source>
        <translation>Ajouter un élève à la classe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Name the table</source>
        <translation>Nommer la table</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Qui est là&#xa0;?</translation>
    </message>
    <message>
        <source>Untick whoever is absent today.</source>
        <translation>Décochez les absents du jour.</translation>
    </message>
    <message>
        <source>It is now called “%1”.</source>
        <translation>Son nom actuel&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>One screen</source>
        <translation>Un seul écran</translation>
    </message>
    <message>
        <source>One game on the projector, no phones</source>
        <translation>Une partie projetée, sans téléphone</translation>
    </message>
    <message>
        <source>Several tables</source>
        <translation>Plusieurs tables</translation>
    </message>
    <message>
        <source>With bankers, on paper or with phones</source>
        <translation>Avec des banquiers, sur papier ou téléphones</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Put %1 back on the list</source>
        <translation>Remettre %1 sur la liste</translation>
    </message>
    <message>
        <source>Make the households</source>
        <translation>Former les familles</translation>
    </message>
</context>
<context>
    <name>CitiesSetup</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Until the bell</source>
        <translation>Jusqu’à la sonnerie</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>Une durée fixe</translation>
    </message>
    <message>
        <source>Without a clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message numerus="yes">
        <source>In %n minute(s), at</source>
        <translation>
            <numerusform>Dans %n minute, à</numerusform>
            <numerusform>Dans %n minutes, à</numerusform>
        </translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Board, cards and taxes: edit or print</source>
        <translation>Plateau, cartes, impôts&#xa0;: modifier, imprimer</translation>
    </message>
    <message>
        <source>Minutes of play</source>
        <translation>Minutes de jeu</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Simuler</translation>
    </message>
    <message>
        <source>A class of simulated pupils</source>
        <translation>Avec des élèves simulés</translation>
    </message>
</context>
<context>
    <name>CitiesTable</name>
    <message>
        <source>Debrief</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Relevés</translation>
    </message>
    <message>
        <source>The bankers</source>
        <translation>Les banquiers</translation>
    </message>
    <message>
        <source>Count the other citizens</source>
        <translation>Compter les autres citoyens</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Retour au plateau</translation>
    </message>
    <message>
        <source>Closing sheet</source>
        <translation>Feuille de clôture</translation>
    </message>
</context>
<context>
    <name>CityHead</name>
    <message>
        <source>Statement</source>
        <translation>Relevé</translation>
    </message>
    <message>
        <source>%1 of %2 taxes towards a council</source>
        <translation>%1 impôts sur %2 avant le conseil</translation>
    </message>
    <message>
        <source>Next council</source>
        <translation>Prochain conseil</translation>
    </message>
    <message>
        <source>No policy yet</source>
        <translation>Aucune carte</translation>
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
    <name>ClosingPage</name>
    <message>
        <source>Closing sheet</source>
        <translation>Feuille de clôture</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>closing-sheet</source>
        <translation>feuille-de-cloture</translation>
    </message>
    <message>
        <source>What %1 bought</source>
        <translation>Les achats d’%1</translation>
    </message>
    <message>
        <source>Carry over</source>
        <translation>À reprendre un autre jour</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>With the last sheet’s figures</source>
        <translation>Avec les chiffres précédents</translation>
    </message>
    <message>
        <source>Tap the first figure, and the keypad goes through all but the debts. What you leave out stays unknown.</source>
        <translation>Touchez la première case&#xa0;: le clavier les parcourt toutes, sauf les dettes. Ce que vous omettez reste inconnu.</translation>
    </message>
</context>
<context>
    <name>ClubShelves</name>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Past evenings</source>
        <translation>Soirées passées</translation>
    </message>
    <message>
        <source>Club evening</source>
        <translation>Soirée du club</translation>
    </message>
    <message>
        <source>Draw the tables, and gather their results.</source>
        <translation>Tirez les tables, et recueillez leurs résultats.</translation>
    </message>
    <message>
        <source>New championship</source>
        <translation>Nouveau championnat</translation>
    </message>
    <message>
        <source>Points by place, over a season.</source>
        <translation>Des points par place, sur une saison.</translation>
    </message>
    <message>
        <source>Import results</source>
        <translation>Importer des résultats</translation>
    </message>
    <message>
        <source>A spreadsheet, BG Stats or BoardGameGeek.</source>
        <translation>Un tableur, BG Stats ou BoardGameGeek.</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Every table is shared</source>
        <translation>Toutes les tables sont partagées</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Ne plus partager</translation>
    </message>
    <message>
        <source>Print the codes…</source>
        <translation>Imprimer les codes…</translation>
    </message>
    <message>
        <source>The printed codes last as long as this device keeps its address on the network. Tap a table to show its codes here.</source>
        <translation>Les codes imprimés valent tant que cet appareil garde son adresse sur le réseau. Touchez une table pour afficher ses codes ici.</translation>
    </message>
    <message>
        <source>The printed codes last as long as the broker keeps its address. Tap a table to show its codes here.</source>
        <translation>Les codes imprimés valent tant que le relais garde son adresse. Touchez une table pour afficher ses codes ici.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>Option inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1280x800, not “%1”.</source>
        <translation>--size attend une largeur et une hauteur, comme 1280x800, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Croupier keeps the chips, scores and clocks of a tabletop game.</source>
        <translation>Croupier tient les jetons, les scores et les chronos d’un jeu de table.</translation>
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
        <source>See croupier --help.</source>
        <translation>Voir croupier --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Il n’y a pas d’écran où ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 demande --%2.</translation>
    </message>
    <message>
        <source>--%1 takes %2 or %3, not “%4”.</source>
        <translation>--%1 accepte %2 ou %3, pas «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 does not go with this command.</source>
        <translation>--%1 ne va pas avec cette commande.</translation>
    </message>
    <message>
        <source>%1 needs the id of a game.</source>
        <translation>%1 demande l’identifiant d’une partie.</translation>
    </message>
    <message>
        <source>%1 needs a file.</source>
        <translation>%1 demande un fichier.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>An option that should take a value has none, or the other way round.</source>
        <translation>Une option qui attend une valeur n’en a pas, ou l’inverse.</translation>
    </message>
    <message>
        <source>print the stored games, newest first</source>
        <translation>afficher les parties enregistrées, la plus récente en tête</translation>
    </message>
    <message>
        <source>save a game as a record, a spreadsheet or a report</source>
        <translation>enregistrer une partie en fichier de partie, en tableur ou en rapport</translation>
    </message>
    <message>
        <source>save every game, kit and setting to one file</source>
        <translation>sauvegarder parties, kits et réglages dans un seul fichier</translation>
    </message>
    <message>
        <source>check a backup, and merge it with what is here</source>
        <translation>vérifier une sauvegarde et la fusionner avec ce qui est là</translation>
    </message>
    <message>
        <source>working, %1% done</source>
        <translation>en cours, %1&#xa0;% faits</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>en cours…</translation>
    </message>
    <message>
        <source>No game has the id “%1”. See croupier list.</source>
        <translation>Aucune partie n’a l’identifiant «&#xa0;%1&#xa0;». Voir croupier list.</translation>
    </message>
    <message>
        <source>Several ids start with “%1”.</source>
        <translation>Plusieurs identifiants commencent par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>This game has no ledger.</source>
        <translation>Cette partie n’a pas de livre de comptes.</translation>
    </message>
    <message>
        <source>Run croupier without a command, on the same data folder: it offers to set the file aside and to restore a backup.</source>
        <translation>Lancez croupier sans commande, sur le même dossier de données&#xa0;: il proposera de mettre le fichier de côté et de restaurer une sauvegarde.</translation>
    </message>
    <message>
        <source>The table is shared, unencrypted, until you press Ctrl+C.</source>
        <translation>La table est partagée, sans chiffrement, jusqu’à ce que vous tapiez Ctrl+C.</translation>
    </message>
    <message>
        <source>--listen takes an IP address, such as 127.0.0.1, not “%1”.</source>
        <translation>--listen attend une adresse IP, comme 127.0.0.1, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535, not “%1”.</source>
        <translation>--port attend un nombre de 0 à 65535, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The output could not be written (%1).</source>
        <translation>La sortie n’a pas pu être écrite (%1).</translation>
    </message>
    <message>
        <source>open the app: at home, at a stored game, or at a record, which it imports</source>
        <translation>ouvrir l’appli&#xa0;: à l’accueil, sur une partie enregistrée, ou sur un fichier de partie, qui est importé</translation>
    </message>
    <message>
        <source>Give either a file or --game, not both.</source>
        <translation>Indiquez un fichier ou --game, pas les deux.</translation>
    </message>
    <message>
        <source>print the names in a class list</source>
        <translation>afficher les noms d’une liste de classe</translation>
    </message>
    <message>
        <source>--columns takes one of these for each column, with commas between: %1.</source>
        <translation>--columns attend un de ces mots par colonne, séparés par des virgules&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In “%1”, nothing says which is the first name. Add a header, or say it with --columns %2 or --columns %3.</source>
        <translation>Dans «&#xa0;%1&#xa0;», rien n’indique quel est le prénom. Ajoutez un en-tête, ou précisez-le par --columns %2 ou --columns %3.</translation>
    </message>
    <message>
        <source>%1 needs a person’s name.</source>
        <translation>%1 demande le nom d’une personne.</translation>
    </message>
    <message>
        <source>%1 needs the new name too.</source>
        <translation>%1 demande aussi le nouveau nom.</translation>
    </message>
    <message>
        <source>Nobody is called “%1”. See croupier season.</source>
        <translation>Personne ne s’appelle «&#xa0;%1&#xa0;». Voir croupier season.</translation>
    </message>
    <message>
        <source>Several classes have a “%1”. Say which with --class: %2.</source>
        <translation>Plusieurs classes ont «&#xa0;%1&#xa0;». Précisez laquelle avec --class&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1. %2: %3 won of %4</source>
        <translation>%1. %2&#xa0;: %3 sur %4</translation>
    </message>
    <message>
        <source>No finished game matches.</source>
        <translation>Aucune partie terminée ne correspond.</translation>
    </message>
    <message>
        <source>“%1” is now “%2”, in every game.</source>
        <translation>«&#xa0;%1&#xa0;» devient «&#xa0;%2&#xa0;» dans toutes les parties.</translation>
    </message>
    <message>
        <source>Left as it is in %1, which is not one of their games: %2</source>
        <translation>Laissé tel quel dans %1, qui n’est pas une de ses parties&#xa0;: %2</translation>
    </message>
    <message>
        <source>That person is erased already.</source>
        <translation>Cette personne est déjà effacée.</translation>
    </message>
    <message>
        <source>The name is erased. Their games are under “%1”.</source>
        <translation>Le nom est effacé. Ses parties sont au nom de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>move a game to the bin</source>
        <translation>mettre une partie à la corbeille</translation>
    </message>
    <message>
        <source>print the table of all time</source>
        <translation>afficher le classement depuis le début</translation>
    </message>
    <message>
        <source>rename a person, or merge them into the one who has that name</source>
        <translation>renommer une personne, ou la fusionner avec celle qui porte ce nom</translation>
    </message>
    <message>
        <source>erase a person, and keep their games</source>
        <translation>effacer une personne, en gardant ses parties</translation>
    </message>
    <message>
        <source>To bring them back, run croupier restore with --undelete.</source>
        <translation>Pour les récupérer, lancez croupier restore avec --undelete.</translation>
    </message>
    <message>
        <source>The game is in the bin.</source>
        <translation>La partie est à la corbeille.</translation>
    </message>
    <message>
        <source>This is neither a record nor a list of names.</source>
        <translation>Ce n’est ni un fichier de partie ni une liste de noms.</translation>
    </message>
    <message>
        <source>This list does not say which is the first name. Add a header, or run croupier deal with --columns.</source>
        <translation>Cette liste ne dit pas où est le prénom. Ajoutez un en-tête, ou lancez croupier deal avec --columns.</translation>
    </message>
    <message>
        <source>already here, as the class “%1”</source>
        <translation>déjà là&#xa0;: c’est la classe «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>kept as the class “%1”, with %2</source>
        <translation>gardée comme classe «&#xa0;%1&#xa0;», avec %2</translation>
    </message>
    <message>
        <source>Several of its sheets hold names. Run croupier deal with --sheet.</source>
        <translation>Plusieurs de ses feuilles contiennent des noms. Lancez croupier deal avec --sheet.</translation>
    </message>
    <message>
        <source>Say which sheet to read with --sheet. Those that hold names are: %1.</source>
        <translation>Indiquez la feuille à lire avec --sheet. Celles qui contiennent des noms&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is probably not a person, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’est sans doute pas une personne, et n’est pas gardé.</translation>
    </message>
    <message>
        <source>%1 needs the text of a rule.</source>
        <translation>%1 attend le texte d’une règle.</translation>
    </message>
    <message>
        <source>add records, backups, kits, templates, other apps’ plays, sheets of results or class lists</source>
        <translation>ajouter des parties, des sauvegardes, des kits, des modèles, les exports d’autres applications, des feuilles de résultats ou des listes de classe</translation>
    </message>
    <message>
        <source>share a stored game without a window, and print each role’s link</source>
        <translation>partager une partie enregistrée sans fenêtre, et afficher le lien de chaque rôle</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Compare with which game?</source>
        <translation>Comparer à quelle partie&#xa0;?</translation>
    </message>
    <message>
        <source>There is no other game of this kind yet.</source>
        <translation>Il n’y a pas encore d’autre partie de ce jeu.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
</context>
<context>
    <name>CompareSheet</name>
    <message>
        <source>What the dictionary says</source>
        <translation>Ce qu’en dit le dictionnaire</translation>
    </message>
    <message>
        <source>Hide the examples</source>
        <translation>Cacher les exemples</translation>
    </message>
    <message>
        <source>Show examples</source>
        <translation>Montrer des exemples</translation>
    </message>
    <message>
        <source>They would spoil a battle</source>
        <translation>Ils gâcheraient une bataille</translation>
    </message>
    <message>
        <source>Counts leave out conjugated verbs and regular plurals, and no list by meaning is complete. The croupier decides.</source>
        <translation>Les comptes ignorent les verbes conjugués et les pluriels réguliers, et aucune liste par le sens n’est complète. Le croupier décide.</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>ContenderCard</name>
    <message>
        <source>Type the word</source>
        <translation>Saisir le mot</translation>
    </message>
    <message>
        <source>Award the round to %1</source>
        <translation>Donner le tour à %1</translation>
    </message>
    <message>
        <source>unknown word</source>
        <translation>mot inconnu</translation>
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
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Compare in the dictionary</source>
        <translation>Comparer dans le dictionnaire</translation>
    </message>
</context>
<context>
    <name>CouncilScene</name>
    <message>
        <source>Statement</source>
        <translation>Relevé</translation>
    </message>
    <message>
        <source>Take a gift…</source>
        <translation>Recevoir un don…</translation>
    </message>
    <message>
        <source>There is no card to buy or to sell.</source>
        <translation>Il n’y a aucune carte à acheter ni à revendre.</translation>
    </message>
</context>
<context>
    <name>CountScene</name>
    <message>
        <source>Tap each citizen, and enter the notes in their hand. Only those who are counted can win.</source>
        <translation>Touchez chaque citoyen et saisissez ses billets. Sans comptage, on ne peut pas gagner.</translation>
    </message>
    <message>
        <source>to be counted</source>
        <translation>à compter</translation>
    </message>
    <message>
        <source>See the result without them</source>
        <translation>Voir le résultat sans eux</translation>
    </message>
    <message>
        <source>Enter a whole closing sheet</source>
        <translation>Saisir toute la feuille de clôture</translation>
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
    <name>CriteriaPad</name>
    <message>
        <source>Exactly</source>
        <translation>Exactement</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>DayField</name>
    <message>
        <source>The day before</source>
        <translation>La veille</translation>
    </message>
    <message>
        <source>today</source>
        <translation>aujourd’hui</translation>
    </message>
    <message>
        <source>That day is still to come.</source>
        <translation>Ce jour est encore à venir.</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Le lendemain</translation>
    </message>
</context>
<context>
    <name>DealPad</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>DebriefPage</name>
    <message>
        <source>Debrief · also on the display</source>
        <translation>Bilan · aussi sur l’écran partagé</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Masquer les noms</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Fiche élève</translation>
    </message>
    <message>
        <source>handout</source>
        <translation>fiche-eleve</translation>
    </message>
    <message>
        <source>Over which tables?</source>
        <translation>Pour quelles tables&#xa0;?</translation>
    </message>
    <message>
        <source>Against which class?</source>
        <translation>Avec quelle classe&#xa0;?</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Et si&#xa0;?</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>Your own questions</source>
        <translation>Vos questions</translation>
    </message>
    <message>
        <source>Vote again</source>
        <translation>Revoter</translation>
    </message>
</context>
<context>
    <name>DeleteClassSheet</name>
    <message>
        <source>Delete this class?</source>
        <translation>Supprimer cette classe&#xa0;?</translation>
    </message>
    <message>
        <source>Its games go to the bin. Emptying the bin erases them, and its pupils’ names.</source>
        <translation>Ses parties vont à la corbeille. Vider la corbeille les efface, ainsi que les noms des élèves.</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Supprimer la classe</translation>
    </message>
</context>
<context>
    <name>DescribeSheet</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Title, date and note</source>
        <translation>Titre, date et note</translation>
    </message>
    <message>
        <source>Game, date and note</source>
        <translation>Jeu, date et note</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Also the %n other game(s) called “%1”</source>
        <translation>
            <numerusform>Aussi %n autre partie de «&#xa0;%1&#xa0;»</numerusform>
            <numerusform>Aussi les %n autres parties de «&#xa0;%1&#xa0;»</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DesktopChooser</name>
    <message>
        <source>Any file (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>DeviceCheckPage</name>
    <message>
        <source>Check this device</source>
        <translation>Vérifier cet appareil</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Type a name with an accent, then close the keyboard. The field should stay in sight, and no blank band remain.</source>
        <translation>Tapez un nom avec un accent, puis fermez le clavier. Le champ doit rester visible, et aucune bande vide ne doit subsister.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sonnerie</translation>
    </message>
    <message>
        <source>Turn the volume up, and silent mode off.</source>
        <translation>Montez le volume et désactivez le mode silencieux.</translation>
    </message>
    <message>
        <source>Ring the bell</source>
        <translation>Faire sonner</translation>
    </message>
    <message>
        <source>Saving a file</source>
        <translation>Enregistrer un fichier</translation>
    </message>
    <message>
        <source>Save a backup, then look for it among your files.</source>
        <translation>Faites une sauvegarde, puis cherchez-la parmi vos fichiers.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Sleeping and waking</source>
        <translation>Veille et réveil</translation>
    </message>
    <message>
        <source>Lock the device, count to ten and unlock it. This page should be back, and the bell should still ring.</source>
        <translation>Verrouillez l’appareil, comptez jusqu’à dix et déverrouillez-le. Cette page doit revenir, et la sonnerie marcher encore.</translation>
    </message>
    <message>
        <source>Staying awake</source>
        <translation>Rester allumé</translation>
    </message>
    <message>
        <source>This browser has not promised to keep the screen on. If it dims on this page, turn Auto-Lock off while you play.</source>
        <translation>Ce navigateur n’a pas promis de garder l’écran allumé. S’il s’assombrit sur cette page, désactivez le verrouillage automatique pour jouer.</translation>
    </message>
    <message>
        <source>The screen should not dim while this page is open, even if you leave it alone.</source>
        <translation>L’écran ne doit pas s’assombrir tant que cette page est ouverte, même si vous n’y touchez pas.</translation>
    </message>
    <message>
        <source>Storage and network</source>
        <translation>Stockage et réseau</translation>
    </message>
    <message>
        <source>Trying them…</source>
        <translation>Essai en cours…</translation>
    </message>
    <message>
        <source>Entries cannot be saved (%1).</source>
        <translation>Les actions ne peuvent pas être enregistrées (%1).</translation>
    </message>
    <message>
        <source>Entries are saved, but this browser may erase them. See the home screen.</source>
        <translation>Les actions sont enregistrées, mais ce navigateur peut les effacer. Voyez l’écran d’accueil.</translation>
    </message>
    <message>
        <source>Entries are saved, and the browser has promised to keep them.</source>
        <translation>Les actions sont enregistrées, et le navigateur a promis de les garder.</translation>
    </message>
    <message>
        <source>A message went to the broker and came back: phones can join.</source>
        <translation>Un message a fait l’aller-retour par le relais&#xa0;: les téléphones peuvent se connecter.</translation>
    </message>
    <message>
        <source>Try them again</source>
        <translation>Refaire l’essai</translation>
    </message>
    <message>
        <source>For a bug report</source>
        <translation>Pour signaler un problème</translation>
    </message>
    <message>
        <source>Copy these lines</source>
        <translation>Copier ces lignes</translation>
    </message>
    <message>
        <source>Copied. They hold no name and no game.</source>
        <translation>Lignes copiées. Elles ne contiennent ni nom ni partie.</translation>
    </message>
</context>
<context>
    <name>DrawPage</name>
    <message>
        <source>Club evening</source>
        <translation>Soirée du club</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1 à %2 joueurs</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Ajouter un jeu</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Qui est là&#xa0;?</translation>
    </message>
    <message>
        <source>Find or add a name</source>
        <translation>Chercher ou ajouter un nom</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n présent</numerusform>
            <numerusform>%n présents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>Start the round</source>
        <translation>Lancer la ronde</translation>
    </message>
</context>
<context>
    <name>DrawnTables</name>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Nouveau tirage</translation>
    </message>
    <message>
        <source>By standing</source>
        <translation>Au classement</translation>
    </message>
    <message>
        <source>To move somebody, tap their name.</source>
        <translation>Pour déplacer quelqu’un, touchez son nom.</translation>
    </message>
    <message>
        <source>Tap a table, or somebody to change places with.</source>
        <translation>Touchez une table, ou quelqu’un avec qui échanger.</translation>
    </message>
    <message>
        <source>Without a table</source>
        <translation>Sans table</translation>
    </message>
    <message>
        <source>To a new table</source>
        <translation>À une nouvelle table</translation>
    </message>
    <message>
        <source>Sits this one out</source>
        <translation>Passe cette ronde</translation>
    </message>
</context>
<context>
    <name>EndSheet</name>
    <message>
        <source>End the game now?</source>
        <translation>Terminer la partie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>The result will be worked out from how things stand. To go on another day, choose “Stop for today” instead.</source>
        <translation>Le résultat sera calculé en l’état. Pour continuer un autre jour, choisissez plutôt «&#xa0;Arrêter pour aujourd’hui&#xa0;».</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Nothing has been played, so nobody wins and nothing counts in the season.</source>
        <translation>Rien n’a été joué&#xa0;: personne ne gagne, et rien ne compte dans la saison.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing has been played at %n table(s), where nobody wins.</source>
        <translation>
            <numerusform>Rien n’a été joué à %n table&#xa0;: personne n’y gagne.</numerusform>
            <numerusform>Rien n’a été joué à %n tables&#xa0;: personne n’y gagne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard the game(s)</source>
        <translation>
            <numerusform>Supprimer la partie</numerusform>
            <numerusform>Supprimer les parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End, and discard %n table(s)</source>
        <translation>
            <numerusform>Terminer, et supprimer %n table</numerusform>
            <numerusform>Terminer, et supprimer %n tables</numerusform>
        </translation>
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
    <message>
        <source>Correct entry %1 first</source>
        <translation>Corriger d’abord l’action %1</translation>
    </message>
    <message numerus="yes">
        <source>Change these %n entries</source>
        <translation>
            <numerusform>Modifier cette action</numerusform>
            <numerusform>Modifier ces %n actions</numerusform>
        </translation>
    </message>
    <message>
        <source>It can be put right like this</source>
        <translation>On peut rectifier ainsi</translation>
    </message>
    <message>
        <source>What was missed?</source>
        <translation>Qu’a-t-on oublié&#xa0;?</translation>
    </message>
    <message>
        <source>What was it really?</source>
        <translation>Qu’était-ce vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>It was something else…</source>
        <translation>C’était autre chose…</translation>
    </message>
    <message>
        <source>Add a missed entry before it…</source>
        <translation>Ajouter un oubli avant…</translation>
    </message>
</context>
<context>
    <name>EraseSheet</name>
    <message>
        <source>Their games stay, under a neutral label. The name goes from this device, and from any that restores its backup. Files that you exported keep it. This cannot be undone.</source>
        <translation>Ses parties restent, sous un nom neutre. Son nom disparaît de cet appareil, et de tous ceux où vous restaurerez une sauvegarde faite ici. Les fichiers déjà exportés le gardent. C’est définitif.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Replace the name in these texts</source>
        <translation>Remplacer le nom dans ces textes</translation>
    </message>
</context>
<context>
    <name>EveningPage</name>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronde suivante</translation>
    </message>
    <message>
        <source>An earlier round’s table</source>
        <translation>Une table d’une ronde passée</translation>
    </message>
    <message>
        <source>End every game</source>
        <translation>Tout terminer</translation>
    </message>
    <message>
        <source>Delete the evening</source>
        <translation>Supprimer la soirée</translation>
    </message>
    <message>
        <source>End every game now?</source>
        <translation>Terminer toutes les parties&#xa0;?</translation>
    </message>
    <message>
        <source>The scores as they stand are the results.</source>
        <translation>Les scores actuels font les résultats.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was entered at %n table(s): to the bin.</source>
        <translation>
            <numerusform>Rien n’a été saisi à %n table, qui va à la corbeille.</numerusform>
            <numerusform>Rien n’a été saisi à %n tables, qui vont à la corbeille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>End them</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Delete this evening?</source>
        <translation>Supprimer cette soirée&#xa0;?</translation>
    </message>
    <message>
        <source>All its games go to the bin, and count nowhere.</source>
        <translation>Toutes ses parties vont à la corbeille, et ne comptent plus nulle part.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>EveningReport</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>From first to last</source>
        <translation>Du premier au dernier</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Pas de résultat</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Gagnés</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>new</source>
        <translation>entre</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>gagne %1</translation>
    </message>
    <message>
        <source>down %1</source>
        <translation>perd %1</translation>
    </message>
    <message>
        <source>Evening of %1</source>
        <translation>Soirée du %1</translation>
    </message>
    <message>
        <source>This evening</source>
        <translation>Cette soirée</translation>
    </message>
    <message>
        <source>Best of the evening</source>
        <translation>En tête de la soirée</translation>
    </message>
</context>
<context>
    <name>EveningSummaryPage</name>
    <message>
        <source>Save as a page (PDF)</source>
        <translation>Enregistrer la page (PDF)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>EveningTableDelegate</name>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Keep score</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Take this game with you</source>
        <translation>Exporter cette partie</translation>
    </message>
    <message>
        <source>Log the play in BG Stats</source>
        <translation>Noter la partie dans BG Stats</translation>
    </message>
    <message>
        <source>Scan this with the phone that has BG Stats. The link holds the players’ names and scores.</source>
        <translation>Scannez ce code avec le téléphone qui a BG Stats. Le lien contient les noms et les scores.</translation>
    </message>
    <message>
        <source>Share: %1</source>
        <translation>Partager&#xa0;: %1</translation>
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
    <message>
        <source>No usable automatic backup was found. Croupier can start afresh with every game that can still be read.</source>
        <translation>Aucune sauvegarde automatique utilisable n’a été trouvée. Croupier peut repartir à neuf avec toutes les parties encore lisibles.</translation>
    </message>
    <message>
        <source>Croupier can go back to its last good backup, and add every game that can still be read.</source>
        <translation>Croupier peut revenir à sa dernière sauvegarde intacte, et y ajouter toutes les parties encore lisibles.</translation>
    </message>
    <message>
        <source>The damaged file will be kept, in a folder of its own inside %1</source>
        <translation>Le fichier endommagé sera conservé, dans un dossier à part sous %1</translation>
    </message>
    <message>
        <source>Keep what can be read</source>
        <translation>Garder ce qui est lisible</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurer la sauvegarde</translation>
    </message>
</context>
<context>
    <name>Flash</name>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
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
        <translation>Interdit aux nouveaux mots</translation>
    </message>
    <message>
        <source>The pilot word opens the series. Everyone antes, and the clock starts.</source>
        <translation>Le mot-pilote ouvre la série. Chacun verse sa mise d’entrée, et le chrono démarre.</translation>
    </message>
    <message>
        <source>%1 says that only a catch-all rule is left.</source>
        <translation>Selon %1, il ne reste qu’une règle fourre-tout.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln jeton</numerusform>
            <numerusform>%Ln jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>What did we miss?</source>
        <translation>Pouvait-on faire mieux&#xa0;?</translation>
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
        <source>They stake all their chips.</source>
        <translation>Ce joueur misera tous ses jetons.</translation>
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
    <name>FoldedOptions</name>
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
    <name>ForbiddenRules</name>
    <message>
        <source>Checked by the dictionary</source>
        <translation>Vérifiée par le dictionnaire</translation>
    </message>
    <message>
        <source>Yours to judge</source>
        <translation>À vous d’en juger</translation>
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
    <name>GameChooser</name>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Another game…</source>
        <translation>Un autre jeu…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>GatheringPage</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Tout en pause</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Qui est là&#xa0;?</translation>
    </message>
    <message>
        <source>Share all</source>
        <translation>Tout partager</translation>
    </message>
    <message>
        <source>Stop for today</source>
        <translation>Arrêter pour aujourd’hui</translation>
    </message>
    <message>
        <source>End every game</source>
        <translation>Tout terminer</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Nommer la classe</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Importer une table</translation>
    </message>
    <message>
        <source>Deal new tables</source>
        <translation>Refaire les tables</translation>
    </message>
    <message>
        <source>Keep the results without the names</source>
        <translation>Garder les résultats sans les noms</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Supprimer la classe</translation>
    </message>
    <message>
        <source>Erase every pupil’s name?</source>
        <translation>Effacer le nom de tous les élèves&#xa0;?</translation>
    </message>
    <message>
        <source>The class’s games, votes and debriefs are kept, under labels such as “Anonymous 1”. This cannot be undone.</source>
        <translation>Les parties, les votes et les bilans de la classe sont gardés, avec des étiquettes comme «&#xa0;Anonyme 1&#xa0;». C’est irréversible.</translation>
    </message>
    <message>
        <source>Erase the names</source>
        <translation>Effacer les noms</translation>
    </message>
    <message>
        <source>Game records (*.jsonl)</source>
        <translation>Fichiers de partie (*.jsonl)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>It is now called “%1”.</source>
        <translation>Son nom actuel&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Partage</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Search titles, names, notes, words</source>
        <translation>Chercher un titre, un nom, un mot</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>The bin</source>
        <translation>La corbeille</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>No game yet. To bring yours from another device, import its backup or their records.</source>
        <translation>Pas encore de partie. Pour reprendre celles d’un autre appareil, importez sa sauvegarde ou leurs fichiers.</translation>
    </message>
    <message>
        <source>Records, backups, kits, templates, play logs and lists (*.jsonl *.croupier-backup *.json *.csv *.tsv *.txt)</source>
        <translation>Parties, sauvegardes, kits, modèles, exports et listes (*.jsonl *.croupier-backup *.json *.csv *.tsv *.txt)</translation>
    </message>
</context>
<context>
    <name>HolderTile</name>
    <message>
        <source>chosen</source>
        <translation>choisi</translation>
    </message>
</context>
<context>
    <name>HomeShelves</name>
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
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Enter a result</source>
        <translation>Noter un résultat</translation>
    </message>
    <message>
        <source>Already played? Note who won, for the season.</source>
        <translation>Déjà joué&#xa0;? Notez qui a gagné, pour la saison.</translation>
    </message>
</context>
<context>
    <name>IntroductionPage</name>
    <message>
        <source>A Tale of Two Cities</source>
        <translation>Le conte des deux cités</translation>
    </message>
    <message>
        <source>Introduction, %1 of %2</source>
        <translation>Introduction, %1 sur %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Class vote</source>
        <translation>Vote de la classe</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>JobsBar</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The game is in the bin</source>
        <translation>La partie est dans la corbeille</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Bring the deleted games back</source>
        <translation>Récupérer les parties supprimées</translation>
    </message>
</context>
<context>
    <name>JointCouncilScene</name>
    <message>
        <source>Each city talks, then votes by show of hands. Tap the cards that win.</source>
        <translation>Chaque ville débat, puis vote à main levée. Touchez les cartes choisies.</translation>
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
    <message>
        <source>Not a number. Erase, then type it again.</source>
        <translation>Ce n’est pas un nombre. Effacez, puis recommencez.</translation>
    </message>
</context>
<context>
    <name>KeypadDisplay</name>
    <message>
        <source>Amount: %1</source>
        <translation>Montant&#xa0;: %1</translation>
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
    <name>Kit</name>
    <message>
        <source>Start + Salary</source>
        <translation>Départ + Salaire</translation>
    </message>
    <message>
        <source>Payday!</source>
        <translation>Jour de paie&#xa0;!</translation>
    </message>
    <message>
        <source>Groceries</source>
        <translation>Courses</translation>
    </message>
    <message>
        <source>The fridge echoes when you open it.</source>
        <translation>Le frigo résonne quand on l’ouvre.</translation>
    </message>
    <message>
        <source>Car boot sale</source>
        <translation>Vide-grenier</translation>
    </message>
    <message>
        <source>Somebody really wanted your old roller skates.</source>
        <translation>Quelqu’un voulait vraiment vos vieux rollers.</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impôts</translation>
    </message>
    <message>
        <source>Your share of running the city.</source>
        <translation>Votre part pour faire tourner la ville.</translation>
    </message>
    <message>
        <source>Dentist</source>
        <translation>Dentiste</translation>
    </message>
    <message>
        <source>That toffee won.</source>
        <translation>Le caramel a gagné.</translation>
    </message>
    <message>
        <source>Day off</source>
        <translation>Jour de repos</translation>
    </message>
    <message>
        <source>Sun, a bench, and nothing to pay.</source>
        <translation>Du soleil, un banc, et rien à payer.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Panne</translation>
    </message>
    <message>
        <source>The car makes a brand-new noise.</source>
        <translation>La voiture fait un bruit tout neuf.</translation>
    </message>
    <message>
        <source>A chance to change</source>
        <translation>Une chance de changer</translation>
    </message>
    <message>
        <source>Is the grass greener over there?</source>
        <translation>L’herbe est-elle plus verte en face&#xa0;?</translation>
    </message>
    <message>
        <source>Parking ticket</source>
        <translation>Amende</translation>
    </message>
    <message>
        <source>You were only gone five minutes.</source>
        <translation>Vous n’en aviez que pour cinq minutes.</translation>
    </message>
    <message>
        <source>Layoffs</source>
        <translation>Plan social</translation>
    </message>
    <message>
        <source>Your firm is closing its office here.</source>
        <translation>Votre entreprise ferme ses bureaux.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Loyer</translation>
    </message>
    <message>
        <source>The landlord has not forgotten you.</source>
        <translation>Le propriétaire ne vous a pas oublié.</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Travaux</translation>
    </message>
    <message>
        <source>The street is dug up again.</source>
        <translation>La rue est encore éventrée.</translation>
    </message>
    <message>
        <source>Now hiring</source>
        <translation>On recrute</translation>
    </message>
    <message>
        <source>Your interview goes well.</source>
        <translation>Votre entretien se passe bien.</translation>
    </message>
    <message>
        <source>School trip</source>
        <translation>Sortie scolaire</translation>
    </message>
    <message>
        <source>A whole day among the dinosaurs.</source>
        <translation>Toute une journée chez les dinosaures.</translation>
    </message>
    <message>
        <source>Tombola</source>
        <translation>Tombola</translation>
    </message>
    <message>
        <source>Number 42! That is you!</source>
        <translation>Le numéro 42&#xa0;! C’est vous&#xa0;!</translation>
    </message>
    <message>
        <source>Heating</source>
        <translation>Chauffage</translation>
    </message>
    <message>
        <source>Winter came early this year.</source>
        <translation>L’hiver est en avance cette année.</translation>
    </message>
    <message>
        <source>Job fair</source>
        <translation>Forum de l’emploi</translation>
    </message>
    <message>
        <source>You shake the right hand.</source>
        <translation>Vous serrez la bonne main.</translation>
    </message>
    <message>
        <source>Kitchen fire</source>
        <translation>Feu de cuisine</translation>
    </message>
    <message>
        <source>Nobody is hurt, except the pancakes.</source>
        <translation>Pas de blessé, à part les crêpes.</translation>
    </message>
    <message>
        <source>Missed bus</source>
        <translation>Bus raté</translation>
    </message>
    <message>
        <source>You wave. The driver waves back.</source>
        <translation>Vous faites signe. Le chauffeur aussi.</translation>
    </message>
    <message>
        <source>Babysitter</source>
        <translation>Garde d’enfants</translation>
    </message>
    <message>
        <source>You have to work late.</source>
        <translation>Vous finissez tard ce soir.</translation>
    </message>
    <message>
        <source>Social security</source>
        <translation>Sécurité sociale</translation>
    </message>
    <message>
        <source>Out of work? The city pays you a benefit each time you pass Start.</source>
        <translation>Sans emploi&#xa0;? La ville vous verse une allocation à chaque passage au Départ.</translation>
    </message>
    <message>
        <source>Night shelter</source>
        <translation>Foyer d’accueil</translation>
    </message>
    <message>
        <source>A bed for any beggar who wants one. Debts still have to be paid.</source>
        <translation>Un lit pour tout clochard qui le souhaite. Les dettes restent dues.</translation>
    </message>
    <message>
        <source>Recycling centre</source>
        <translation>Centre de recyclage</translation>
    </message>
    <message>
        <source>A beggar who rolls a 5 earns 50 Ems here.</source>
        <translation>Un clochard qui fait 5 y gagne 50&#xa0;Ems.</translation>
    </message>
    <message>
        <source>Renovated park</source>
        <translation>Parc rénové</translation>
    </message>
    <message>
        <source>A beggar who rolls a 2 finds 20 Ems, not 10.</source>
        <translation>Un clochard qui fait 2 y trouve 20&#xa0;Ems au lieu de 10.</translation>
    </message>
    <message>
        <source>Health centre</source>
        <translation>Centre de santé</translation>
    </message>
    <message>
        <source>The doctor and the dentist see you for free.</source>
        <translation>Médecin et dentiste vous reçoivent gratuitement.</translation>
    </message>
    <message>
        <source>Free school</source>
        <translation>École gratuite</translation>
    </message>
    <message>
        <source>Books and trips are on the city.</source>
        <translation>La ville offre livres et sorties.</translation>
    </message>
    <message>
        <source>Free buses</source>
        <translation>Bus gratuits</translation>
    </message>
    <message>
        <source>Leave the car at home, and ride for free.</source>
        <translation>Laissez la voiture au garage&#xa0;: le bus est gratuit.</translation>
    </message>
    <message>
        <source>Council housing</source>
        <translation>Logements sociaux</translation>
    </message>
    <message>
        <source>A fair rent, which stays in town.</source>
        <translation>Un loyer modéré, qui reste dans la ville.</translation>
    </message>
    <message>
        <source>Job centre</source>
        <translation>Maison de l’emploi</translation>
    </message>
    <message>
        <source>They know who is hiring.</source>
        <translation>Ils savent qui recrute.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Médiathèque</translation>
    </message>
    <message>
        <source>You borrow instead of buying.</source>
        <translation>Vous empruntez au lieu d’acheter.</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Crèche municipale</translation>
    </message>
    <message>
        <source>The children are happy, and you can work.</source>
        <translation>Les enfants sont ravis, et vous pouvez travailler.</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Caserne de pompiers</translation>
    </message>
    <message>
        <source>They come before any damage is done.</source>
        <translation>Ils arrivent avant les dégâts.</translation>
    </message>
    <message>
        <source>Solar roofs</source>
        <translation>Toits solaires</translation>
    </message>
    <message>
        <source>Your roof heats you, and you sell what is left.</source>
        <translation>Votre toit vous chauffe, et vous revendez le surplus.</translation>
    </message>
    <message>
        <source>Covered market</source>
        <translation>Marché couvert</translation>
    </message>
    <message>
        <source>Cheap, fresh, and from just down the road.</source>
        <translation>Frais, pas cher, et produit à deux pas.</translation>
    </message>
    <message>
        <source>Evening classes</source>
        <translation>Cours du soir</translation>
    </message>
    <message>
        <source>A new diploma to frame.</source>
        <translation>Un nouveau diplôme à encadrer.</translation>
    </message>
    <message>
        <source>Community kitchen</source>
        <translation>Cantine solidaire</translation>
    </message>
    <message>
        <source>A good meal, and a hamper to take home.</source>
        <translation>Un bon repas, et un panier à emporter.</translation>
    </message>
    <message>
        <source>Street festival</source>
        <translation>Fête de quartier</translation>
    </message>
    <message>
        <source>Your cake stall is a hit.</source>
        <translation>Votre stand de gâteaux fait un tabac.</translation>
    </message>
    <message>
        <source>Lunch is on the city.</source>
        <translation>La ville offre le déjeuner.</translation>
    </message>
    <message>
        <source>Free care, and sick pay.</source>
        <translation>Soins gratuits, congé payé.</translation>
    </message>
    <message>
        <source>You sell the car.</source>
        <translation>Vous vendez la voiture.</translation>
    </message>
    <message>
        <source>Help with the rent.</source>
        <translation>Une aide au logement.</translation>
    </message>
    <message>
        <source>A grant for your studies.</source>
        <translation>Une bourse d’études.</translation>
    </message>
    <message>
        <source>You sell your spare power.</source>
        <translation>Vous vendez du courant.</translation>
    </message>
    <message>
        <source>You can work full time.</source>
        <translation>Un travail à plein temps.</translation>
    </message>
    <message>
        <source>Your insurance costs less.</source>
        <translation>L’assurance coûte moins.</translation>
    </message>
</context>
<context>
    <name>KitFigures</name>
    <message>
        <source>In a lesson on one screen</source>
        <translation>Dans une séance sur un seul écran</translation>
    </message>
</context>
<context>
    <name>KitPage</name>
    <message>
        <source>Kit</source>
        <translation>Kit</translation>
    </message>
    <message>
        <source>This kit is our own design. Changing anything makes a copy, which is kept for next time.</source>
        <translation>Ce kit est de notre invention. Toute modification en crée une copie, gardée pour la prochaine fois.</translation>
    </message>
    <message>
        <source>Changes are kept for next time. Games that have begun keep the kit that they began with.</source>
        <translation>Les modifications sont gardées pour la prochaine fois. Elles ne touchent pas les parties déjà commencées.</translation>
    </message>
    <message>
        <source>Salaries and taxes</source>
        <translation>Salaires et impôts</translation>
    </message>
    <message>
        <source>Save a copy as…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Delete this kit</source>
        <translation>Supprimer ce kit</translation>
    </message>
    <message>
        <source>Policy cards</source>
        <translation>Les cartes du conseil</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Ajouter une carte</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Share as a file</source>
        <translation>Partager en fichier</translation>
    </message>
    <message>
        <source>Open a kit file</source>
        <translation>Ouvrir un fichier de kit</translation>
    </message>
    <message>
        <source>Equaland’s squares</source>
        <translation>Les cases d’Equaland</translation>
    </message>
    <message>
        <source>The squares of both cities</source>
        <translation>Les cases des deux villes</translation>
    </message>
    <message>
        <source>Add a square</source>
        <translation>Ajouter une case</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Case %1</translation>
    </message>
    <message>
        <source>Egoland has its own squares</source>
        <translation>Egoland a ses propres cases</translation>
    </message>
    <message>
        <source>One square earlier</source>
        <translation>Une case plus tôt</translation>
    </message>
    <message>
        <source>One square later</source>
        <translation>Une case plus loin</translation>
    </message>
    <message>
        <source>On which paper?</source>
        <translation>Sur quel papier&#xa0;?</translation>
    </message>
    <message>
        <source>Kits (*.json)</source>
        <translation>Kits (*.json)</translation>
    </message>
    <message>
        <source>Give Egoland the squares of Equaland?</source>
        <translation>Donner à Egoland les cases d’Equaland&#xa0;?</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
    <message>
        <source>Remove it from the kit?</source>
        <translation>Retirer du kit&#xa0;?</translation>
    </message>
    <message>
        <source>One PDF, in colours that also read in grey: boards, cards, banknotes, the rules and a page for you.</source>
        <translation>Un seul PDF, en couleurs et lisible en gris&#xa0;: plateaux, cartes, billets, règles et une page pour vous.</translation>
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
    <name>LedgerScene</name>
    <message>
        <source>council due</source>
        <translation>conseil à tenir</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Blinds and their minutes</source>
        <translation>Les blindes et leur durée</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Minutes for every level</source>
        <translation>Minutes pour tous les niveaux</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Delete level %1</source>
        <translation>Supprimer le niveau %1</translation>
    </message>
</context>
<context>
    <name>LicencesPage</name>
    <message>
        <source>Third parties’ licences</source>
        <translation>Licences des tiers</translation>
    </message>
</context>
<context>
    <name>LinkSheet</name>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Open it here</source>
        <translation>L’ouvrir ici</translation>
    </message>
    <message>
        <source>No QR code can be made for this link. Copy it, or open it here.</source>
        <translation>Pas de code QR possible pour ce lien. Copiez-le, ou ouvrez-le ici.</translation>
    </message>
</context>
<context>
    <name>ListSheet</name>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n nom</numerusform>
            <numerusform>%n noms</numerusform>
        </translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>Les installer</translation>
    </message>
    <message>
        <source>Room for %1</source>
        <translation>Places libres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Make a class</source>
        <translation>Créer une classe</translation>
    </message>
    <message>
        <source>Other columns</source>
        <translation>Autres colonnes</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Full names</source>
        <translation>Noms complets</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Only the ticked names are kept, as they are written here. The rest of the list is not.</source>
        <translation>Seuls les noms cochés sont gardés, tels qu’ils sont écrits ici. Le reste de la liste ne l’est pas.</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>A list is limited to %1 names. Export one class at a time.</source>
        <translation>Une liste est limitée à %1 noms. Exportez une classe à la fois.</translation>
    </message>
    <message>
        <source>A list is limited to 1 MiB. Export one class at a time, or copy its columns of names and paste them.</source>
        <translation>Une liste est limitée à 1 Mio. Exportez une classe à la fois, ou copiez ses colonnes de noms et collez-les.</translation>
    </message>
    <message>
        <source>No name was found. Put one on each line, or say which columns hold them.</source>
        <translation>Aucun nom n’a été trouvé. Mettez-en un par ligne, ou indiquez quelles colonnes les contiennent.</translation>
    </message>
    <message>
        <source>“%1…” is too long for a name. Put one name on each line.</source>
        <translation>«&#xa0;%1…&#xa0;» est trop long pour un nom. Mettez un nom par ligne.</translation>
    </message>
    <message>
        <source>A quotation mark (&quot;) opens a name, and none closes it. Remove it, then try again.</source>
        <translation>Un guillemet (&quot;) ouvre un nom, et aucun ne le ferme. Retirez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>This is not a list in plain text. Save it as CSV in UTF-8, or copy the names and paste them.</source>
        <translation>Ceci n’est pas une liste en texte brut. Enregistrez-la en CSV UTF-8, ou copiez les noms et collez-les.</translation>
    </message>
    <message>
        <source>This is not an .xlsx or .ods workbook that can be read. Save it as CSV, or copy its columns of names and paste them.</source>
        <translation>Ce n’est pas un classeur .xlsx ou .ods lisible. Enregistrez-le en CSV, ou copiez ses colonnes de noms et collez-les.</translation>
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
    <name>LookUpSheet</name>
    <message>
        <source>Look a word up</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
</context>
<context>
    <name>MessageSheet</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Something could not be done</source>
        <translation>Tout n’a pas pu être fait</translation>
    </message>
</context>
<context>
    <name>NameCheck</name>
    <message>
        <source>Is this %1?</source>
        <translation>Est-ce %1&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, it is %1</source>
        <translation>Oui, c’est %1</translation>
    </message>
    <message>
        <source>No, %1 is somebody else</source>
        <translation>Non, %1 est quelqu’un d’autre</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Croupier must be opened at an address that starts with https://.</source>
        <translation>Croupier doit être ouvert par une adresse qui commence par «&#xa0;https&#xa0;».</translation>
    </message>
    <message>
        <source>Croupier could not be downloaded. The first time, it needs a connection.</source>
        <translation>Croupier n’a pas pu être téléchargé. La première fois, il lui faut une connexion.</translation>
    </message>
    <message>
        <source>Croupier is open in another tab or window. Every game will follow you here.</source>
        <translation>Croupier est ouvert dans un autre onglet ou une autre fenêtre. Toutes les parties vous suivront ici.</translation>
    </message>
    <message>
        <source>Croupier has stopped (%1). Everything that it showed is saved.</source>
        <translation>Croupier s’est arrêté (%1). Tout ce qu’il a affiché est enregistré.</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>L’utiliser ici</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Turn on the screen reader</source>
        <translation>Activer le lecteur d’écran</translation>
    </message>
    <message>
        <source>Croupier needs what this browser lacks: %1. Update it, or try Chrome, Safari or Firefox.</source>
        <translation>Croupier a besoin de ce qui manque à ce navigateur&#xa0;: %1. Mettez-le à jour, ou essayez Chrome, Safari ou Firefox.</translation>
    </message>
    <message>
        <source>This browser does not let Croupier read or keep its games (%1). Allow this site’s data, and free some space.</source>
        <translation>Ce navigateur ne laisse pas Croupier lire ou garder ses parties (%1). Autorisez les données de ce site, et libérez de la place.</translation>
    </message>
    <message>
        <source>The browser has cut Croupier off from its games, as it may after sleep (%1). Your last tap was not saved; everything before it was.</source>
        <translation>Le navigateur a coupé Croupier de ses parties, ce qui arrive après une veille (%1). Votre dernier geste n’a pas été enregistré&#xa0;; tout ce qui précède l’est.</translation>
    </message>
    <message>
        <source>The device has taken the screen away from Croupier, and has not given it back. Everything that it showed is saved.</source>
        <translation>L’appareil a retiré l’affichage à Croupier et ne le lui a pas rendu. Tout ce qui était affiché est enregistré.</translation>
    </message>
    <message>
        <source>“%1” is ready. It is not saved yet.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» est prêt. Il n’est pas encore enregistré.</translation>
    </message>
    <message>
        <source>The file was not saved: this device refused it (%1).</source>
        <translation>Le fichier n’a pas été enregistré&#xa0;: cet appareil l’a refusé (%1).</translation>
    </message>
    <message>
        <source>Save or send…</source>
        <translation>Enregistrer ou envoyer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>OfflineNote</name>
    <message>
        <source>Ready to work offline</source>
        <translation>Prêt à fonctionner hors ligne</translation>
    </message>
    <message>
        <source>Getting ready to work offline… Stay connected.</source>
        <translation>Préparation du mode hors ligne… Restez connecté.</translation>
    </message>
    <message>
        <source>Not ready to work offline: some files did not arrive whole, or found no room. Trying again…</source>
        <translation>Pas prêt à fonctionner hors ligne&#xa0;: des fichiers sont arrivés incomplets, ou la place manque. Nouvel essai…</translation>
    </message>
    <message>
        <source>Not ready to work offline: this browser forbids it, as a private window or a school’s settings may.</source>
        <translation>Pas prêt à fonctionner hors ligne&#xa0;: ce navigateur l’interdit (fenêtre privée ou réglages de l’établissement).</translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message>
        <source>Open table</source>
        <translation>Table libre</translation>
    </message>
    <message>
        <source>A score sheet, a bank and clocks, for any other game.</source>
        <translation>Une feuille de marque, une banque et des chronos, pour tout autre jeu.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est finie</translation>
    </message>
    <message>
        <source>Tap who pays</source>
        <translation>Touchez qui paie</translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation>%1 donne</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>équipe %1</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a quitté la table</translation>
    </message>
    <message>
        <source>A number is limited to %1.</source>
        <translation>Un nombre est limité à %1.</translation>
    </message>
    <message>
        <source>Add round</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Keep this round?</source>
        <translation>Garder cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>La modifier</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Points outside a round</source>
        <translation>Points hors manche</translation>
    </message>
    <message>
        <source>Seat a latecomer</source>
        <translation>Accueillir un retardataire</translation>
    </message>
    <message>
        <source>A player leaves</source>
        <translation>Quelqu’un s’en va</translation>
    </message>
    <message>
        <source>Who leaves?</source>
        <translation>Qui s’en va&#xa0;?</translation>
    </message>
    <message>
        <source>Change the dealer</source>
        <translation>Changer de donneur</translation>
    </message>
    <message>
        <source>Who deals this round?</source>
        <translation>Qui donne cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>%1 left to share</source>
        <translation>Reste %1 à répartir</translation>
    </message>
    <message>
        <source>tap who is paid</source>
        <translation>touchez qui reçoit</translation>
    </message>
    <message>
        <source>how much?</source>
        <translation>combien&#xa0;?</translation>
    </message>
    <message>
        <source>deals</source>
        <translation>donne</translation>
    </message>
    <message>
        <source>The last level</source>
        <translation>Dernier niveau</translation>
    </message>
    <message>
        <source>Then %1</source>
        <translation>Puis %1</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Points after each round</source>
        <translation>Points après chaque manche</translation>
    </message>
    <message>
        <source>Totals after each entry</source>
        <translation>Totaux après chaque action</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>won</source>
        <translation>a gagné</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Opération</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>This table serves any game. It keeps scores, payments and clocks, and leaves the rules to you.</source>
        <translation>Cette table sert à tous les jeux. Elle tient les scores, les paiements et les chronos, et vous laisse les règles.</translation>
    </message>
    <message>
        <source>Pick a template, or change the options and save your own. A side is a team, or a player where there are no teams.</source>
        <translation>Choisissez un modèle, ou changez les options et enregistrez le vôtre. Un camp est une équipe, ou un joueur s’il n’y a pas d’équipes.</translation>
    </message>
    <message>
        <source>The score sheet</source>
        <translation>La feuille de marque</translation>
    </message>
    <message>
        <source>The bank</source>
        <translation>La banque</translation>
    </message>
    <message>
        <source>Tap who pays, type the amount or tap a recent one, then tap who is paid.</source>
        <translation>Touchez qui paie, tapez le montant ou touchez-en un récent, puis touchez qui reçoit.</translation>
    </message>
    <message>
        <source>The bank never runs out. A side may go below zero, but the pot may not.</source>
        <translation>La banque est inépuisable. Un camp peut passer sous zéro, mais pas le pot.</translation>
    </message>
    <message>
        <source>The clocks</source>
        <translation>Les chronos</translation>
    </message>
    <message>
        <source>A tap on the name passes the turn clock to the next player. The clock of levels moves on by itself, and rings when it does.</source>
        <translation>Touchez le nom pour passer le chrono au joueur suivant. Celui des niveaux avance seule, et sonne à chaque changement.</translation>
    </message>
    <message>
        <source>Ana and Bo share 162 points a round. Ana made 90: type it in her cell.</source>
        <translation>Ana et Bo se partagent 162 points par manche. Ana en a fait 90&#xa0;: tapez-les dans sa case.</translation>
    </message>
    <message>
        <source>Bo’s cell fills itself with the other 72. Tap Next, then add the round.</source>
        <translation>La case de Bo reçoit les 72 autres. Touchez Suivant, puis Marquer.</translation>
    </message>
    <message>
        <source>The totals and the places follow, and Bo deals. Two more rounds go the same way.</source>
        <translation>Les totaux et les places suivent, et Bo donne. Deux autres manches se notent de même.</translation>
    </message>
    <message>
        <source>Bo leads, 256 to 230. Was that 100 a slip? Tap it, and type the right number.</source>
        <translation>Bo mène, 256 à 230. Ce 100 était une erreur&#xa0;? Touchez-le, et tapez le bon nombre.</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Payer</translation>
    </message>
    <message>
        <source>To whom?</source>
        <translation>À qui&#xa0;?</translation>
    </message>
    <message>
        <source>Plain sheet</source>
        <translation>Feuille simple</translation>
    </message>
    <message>
        <source>Belote</source>
        <translation>Belote</translation>
    </message>
    <message>
        <source>Tarot</source>
        <translation>Tarot</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Property game</source>
        <translation>Jeu immobilier</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>Poker</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>jetons</translation>
    </message>
    <message>
        <source>A template is limited to 1 MiB.</source>
        <translation>Un modèle est limité à 1 Mio.</translation>
    </message>
    <message>
        <source>This is not a template: it is not one JSON object in UTF-8.</source>
        <translation>Ce n’est pas un modèle&#xa0;: ce n’est pas un objet JSON en UTF-8.</translation>
    </message>
    <message>
        <source>This is not a template: its “format” must be “croupier-template”.</source>
        <translation>Ce n’est pas un modèle&#xa0;: son «&#xa0;format&#xa0;» doit être «&#xa0;croupier-template&#xa0;».</translation>
    </message>
    <message>
        <source>This template comes from a newer Croupier. Update the app.</source>
        <translation>Ce modèle vient d’un Croupier plus récent. Mettez l’application à jour.</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Our template</source>
        <translation>Notre modèle</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>%1 from the usual sum</source>
        <translation>%1 par rapport au total habituel</translation>
    </message>
    <message>
        <source>%1 joins team %2</source>
        <translation>%1 rejoint l’équipe %2</translation>
    </message>
    <message>
        <source>%1 joins the table</source>
        <translation>%1 rejoint la table</translation>
    </message>
    <message>
        <source>%1 leaves the table</source>
        <translation>%1 quitte la table</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nº&#xa0;%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Le plus haut score gagne.</translation>
    </message>
    <message>
        <source>The lowest score wins.</source>
        <translation>Le plus bas score gagne.</translation>
    </message>
    <message>
        <source>Each side starts with %1.</source>
        <translation>Chaque camp commence avec %1.</translation>
    </message>
    <message>
        <source>A round adds up to %1.</source>
        <translation>Le total d’une manche est %1.</translation>
    </message>
    <message>
        <source>The game ends when a side reaches %1.</source>
        <translation>La partie finit quand un camp atteint %1.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %Ln round(s).</source>
        <translation>
            <numerusform>La partie finit après %Ln manche.</numerusform>
            <numerusform>La partie finit après %Ln manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn lasts %1.</source>
        <translation>Un tour dure %1.</translation>
    </message>
    <message>
        <source>A level lasts %1.</source>
        <translation>Un niveau dure %1.</translation>
    </message>
    <message>
        <source>Seat %1 must be in exactly one team.</source>
        <translation>La place %1 doit être dans une équipe, et une seule.</translation>
    </message>
    <message>
        <source>There is no team %1.</source>
        <translation>Il n’y a pas d’équipe %1.</translation>
    </message>
    <message>
        <source>The table has seats for %1.</source>
        <translation>La table a %1 places.</translation>
    </message>
    <message>
        <source>A round needs one number for each side: %1 in all.</source>
        <translation>Une manche demande un nombre par camp&#xa0;: %1 en tout.</translation>
    </message>
    <message>
        <source>A result needs one line for each player: %1 in all.</source>
        <translation>Un résultat demande une ligne par joueur&#xa0;: %1 en tout.</translation>
    </message>
    <message>
        <source>This round should add up to %1, and is %2 over.</source>
        <translation>Cette manche devrait faire %1&#xa0;: il y a %2 de trop.</translation>
    </message>
    <message>
        <source>This round should add up to %1, and is %2 short.</source>
        <translation>Cette manche devrait faire %1&#xa0;: il manque %2.</translation>
    </message>
    <message>
        <source>%1 has left, so that side’s points must be 0.</source>
        <translation>%1 a quitté la table&#xa0;: ce camp doit marquer 0.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>The payer and the payee are the same.</source>
        <translation>Le payeur et le bénéficiaire sont les mêmes.</translation>
    </message>
    <message>
        <source>The pot holds only %1.</source>
        <translation>Le pot ne contient que %1.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Allow another sum</source>
        <translation>Accepter un autre total</translation>
    </message>
    <message>
        <source>What for</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>Pot</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Retardataire</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Donneur</translation>
    </message>
    <message>
        <source>The winner has</source>
        <translation>Le vainqueur a</translation>
    </message>
    <message>
        <source>The highest score</source>
        <translation>Le plus haut score</translation>
    </message>
    <message>
        <source>The lowest score</source>
        <translation>Le plus bas score</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Each side starts with</source>
        <translation>Chaque camp commence avec</translation>
    </message>
    <message>
        <source>Play up to</source>
        <translation>Jouer jusqu’à</translation>
    </message>
    <message>
        <source>Number of rounds</source>
        <translation>Nombre de manches</translation>
    </message>
    <message>
        <source>A round adds up to</source>
        <translation>Total d’une manche</translation>
    </message>
    <message>
        <source>Unit, such as € or chips</source>
        <translation>Unité, comme € ou jetons</translation>
    </message>
    <message>
        <source>Seconds for a turn</source>
        <translation>Secondes par tour</translation>
    </message>
    <message>
        <source>Seconds for a level</source>
        <translation>Secondes par niveau</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>With no winner marked, the best score wins</source>
        <translation>Sans vainqueur coché, le meilleur score gagne</translation>
    </message>
    <message>
        <source>%1 over the usual sum</source>
        <translation>%1 de plus que le total habituel</translation>
    </message>
    <message>
        <source>Scores, part %1</source>
        <translation>Scores, suite (%1)</translation>
    </message>
    <message>
        <source>No. in the record</source>
        <translation>Nº dans le fichier</translation>
    </message>
    <message>
        <source>the template “%1” is kept. Choose it when you set up an open table.</source>
        <translation>le modèle «&#xa0;%1&#xa0;» est gardé. Choisissez-le en préparant une table libre.</translation>
    </message>
    <message>
        <source>Who pays</source>
        <translation>Qui paie</translation>
    </message>
    <message>
        <source>To whom</source>
        <translation>À qui</translation>
    </message>
    <message>
        <source>Empty this cell</source>
        <translation>Vider cette case</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Tap who took.</source>
        <translation>Touchez le preneur.</translation>
    </message>
    <message>
        <source>Tap the contract.</source>
        <translation>Touchez le contrat.</translation>
    </message>
    <message>
        <source>Tap the partner, or the taker if they play alone.</source>
        <translation>Touchez le partenaire, ou «&#xa0;Seul&#xa0;».</translation>
    </message>
    <message>
        <source>Tap how many bouts the attack has.</source>
        <translation>Touchez le nombre de bouts de l’attaque.</translation>
    </message>
    <message>
        <source>A count goes up to 91.</source>
        <translation>Le compte va jusqu’à 91.</translation>
    </message>
    <message>
        <source>A count goes up to 162, without the belote. For a capot, tap its side.</source>
        <translation>Le compte va jusqu’à 162, sans la belote. Pour un capot, touchez son camp.</translation>
    </message>
    <message>
        <source>The attack needs %1. Type the count.</source>
        <translation>Il faut %1 à l’attaque. Tapez le compte.</translation>
    </message>
    <message>
        <source>Type the count, without the belote.</source>
        <translation>Tapez le compte, sans la belote.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 held over</source>
        <translation>%1 en attente</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Seul</translation>
    </message>
    <message>
        <source>Announced by %1</source>
        <translation>Annonces&#xa0;: %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>The attack’s count</source>
        <translation>Points de l’attaque</translation>
    </message>
    <message>
        <source>The takers’ count</source>
        <translation>Points des preneurs</translation>
    </message>
    <message>
        <source>The defence’s count</source>
        <translation>Points de la défense</translation>
    </message>
    <message>
        <source>Add the deal</source>
        <translation>Ajouter la donne</translation>
    </message>
    <message>
        <source>Pay %2 to %1?</source>
        <translation>Payer %2 à %1&#xa0;?</translation>
    </message>
    <message>
        <source>You hold %1, so you would owe %2.</source>
        <translation>Vous avez %1&#xa0;: vous devriez donc %2.</translation>
    </message>
    <message>
        <source>Pay anyway</source>
        <translation>Payer quand même</translation>
    </message>
    <message>
        <source>Tap a player first.</source>
        <translation>Touchez d’abord un joueur.</translation>
    </message>
    <message>
        <source>An amount cannot be negative.</source>
        <translation>Un montant ne peut pas être négatif.</translation>
    </message>
    <message>
        <source>Type the amount first, or 0 for nothing.</source>
        <translation>Tapez d’abord le montant, ou 0 s’il n’y a rien.</translation>
    </message>
    <message>
        <source>how many chips?</source>
        <translation>combien de jetons&#xa0;?</translation>
    </message>
    <message>
        <source>The last count</source>
        <translation>Le décompte final</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>buy in, or cash out?</source>
        <translation>une cave, ou son tapis final&#xa0;?</translation>
    </message>
    <message>
        <source>Tap who buys in or cashes out</source>
        <translation>Touchez qui se recave ou se retire</translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation>Tapis final</translation>
    </message>
    <message>
        <source>Buy in</source>
        <translation>Cave</translation>
    </message>
    <message>
        <source>knocked out, or a rebuy?</source>
        <translation>élimination, ou recave&#xa0;?</translation>
    </message>
    <message>
        <source>Tap who is knocked out or rebuys</source>
        <translation>Touchez qui est éliminé ou se recave</translation>
    </message>
    <message>
        <source>Knock out</source>
        <translation>Éliminer</translation>
    </message>
    <message>
        <source>Rebuy</source>
        <translation>Recave</translation>
    </message>
    <message>
        <source>Who closed the round?</source>
        <translation>Qui a fermé la manche&#xa0;?</translation>
    </message>
    <message>
        <source>doubled to %1</source>
        <translation>doublé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Share %1 among the others</source>
        <translation>Répartir %1 entre les autres</translation>
    </message>
    <message>
        <source>%1 closed: type the cards, undoubled</source>
        <translation>%1 a fermé&#xa0;: tapez les cartes, sans doubler</translation>
    </message>
    <message>
        <source>That leaves %1</source>
        <translation>Il reste %1</translation>
    </message>
    <message>
        <source>Type the round’s points</source>
        <translation>Tapez les points de la manche</translation>
    </message>
    <message>
        <source>Tap a cell to fill it</source>
        <translation>Touchez une case pour la remplir</translation>
    </message>
    <message>
        <source>The game is under way</source>
        <translation>La partie est en cours</translation>
    </message>
    <message numerus="yes">
        <source>%n rebuy(s)</source>
        <translation>
            <numerusform>%n recave</numerusform>
            <numerusform>%n recaves</numerusform>
        </translation>
    </message>
    <message>
        <source>Held over</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Play on…</source>
        <translation>Prolonger…</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>Changer l’objectif</translation>
    </message>
    <message>
        <source>Who takes over what is left?</source>
        <translation>Qui reprend ce qui reste&#xa0;?</translation>
    </message>
    <message>
        <source>Bankruptcy</source>
        <translation>Faillite</translation>
    </message>
    <message>
        <source>Who goes bankrupt?</source>
        <translation>Qui fait faillite&#xa0;?</translation>
    </message>
    <message>
        <source>Not counted yet: %1.</source>
        <translation>Pas encore de décompte pour %1.</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Terminer la partie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Recompter</translation>
    </message>
    <message>
        <source>End it anyway</source>
        <translation>Terminer quand même</translation>
    </message>
    <message>
        <source>One more round</source>
        <translation>Une manche de plus</translation>
    </message>
    <message>
        <source>A player comes back</source>
        <translation>Un joueur revient</translation>
    </message>
    <message>
        <source>Who comes back?</source>
        <translation>Qui revient&#xa0;?</translation>
    </message>
    <message>
        <source>Type a number or a sum, with two decimals at most.</source>
        <translation>Tapez un nombre ou un calcul, avec deux décimales au plus.</translation>
    </message>
    <message>
        <source>Who took</source>
        <translation>Les prises</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Prises</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Réussies</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Contrats</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Caves</translation>
    </message>
    <message>
        <source>Rebuys</source>
        <translation>Recaves</translation>
    </message>
    <message>
        <source>Won or lost</source>
        <translation>Gain ou perte</translation>
    </message>
    <message>
        <source>Who pays whom</source>
        <translation>Qui paie qui</translation>
    </message>
    <message>
        <source>what is typed</source>
        <translation>ce qui est tapé</translation>
    </message>
    <message>
        <source>%1, or nothing</source>
        <translation>%1, ou rien</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 par unité</translation>
    </message>
    <message>
        <source>one point for every %1</source>
        <translation>un point par tranche de %1</translation>
    </message>
    <message>
        <source>the square of what is typed</source>
        <translation>le carré de ce qui est tapé</translation>
    </message>
    <message>
        <source>%1 once the rows from %2 to %3 reach %4</source>
        <translation>%1 dès que les lignes de %2 à %3 atteignent %4</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>x is what is typed in this row. r1 is what the first row is worth, and x1 what was typed there. For example: %1</source>
        <translation>x est ce qui est tapé dans cette ligne. r1 est la valeur de la première ligne, et x1 ce qui y a été tapé. Par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Bonus from 63</source>
        <translation>Bonus dès 63</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Petite suite</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Grande suite</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Yams</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Score track</source>
        <translation>Piste de score</translation>
    </message>
    <message>
        <source>Cards and buildings</source>
        <translation>Cartes et bâtiments</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Coins, 1 for 3</source>
        <translation>Pièces, 1 pour 3</translation>
    </message>
    <message>
        <source>Largest set, squared</source>
        <translation>Meilleure série, au carré</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Pénalités</translation>
    </message>
    <message>
        <source>Poker tournament</source>
        <translation>Tournoi de poker</translation>
    </message>
    <message>
        <source>Poker cash game</source>
        <translation>Poker en cash game</translation>
    </message>
    <message>
        <source>Five dice</source>
        <translation>Yams</translation>
    </message>
    <message>
        <source>Board game’s final count</source>
        <translation>Décompte d’un jeu de plateau</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>Fléchettes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>A score is the final stack, less what was bought.</source>
        <translation>Le score est le tapis final, moins les caves.</translation>
    </message>
    <message>
        <source>The last side left wins.</source>
        <translation>Le dernier camp en lice gagne.</translation>
    </message>
    <message>
        <source>in for %1</source>
        <translation>cave de %1</translation>
    </message>
    <message>
        <source>bankrupt</source>
        <translation>en faillite</translation>
    </message>
    <message>
        <source>knocked out</source>
        <translation>hors jeu</translation>
    </message>
    <message>
        <source>still in</source>
        <translation>en lice</translation>
    </message>
    <message>
        <source>Everybody first buys in for %1.</source>
        <translation>Chacun prend d’abord une cave de %1.</translation>
    </message>
    <message>
        <source>What is typed is taken off.</source>
        <translation>Ce qui est tapé est retranché.</translation>
    </message>
    <message>
        <source>A seat or a rebuy costs %1. The second gets %2% of it all, the third %3%, and the winner the rest.</source>
        <translation>Une place ou une recave coûte %1. Le deuxième reçoit %2 % du total, le troisième %3 %, et le vainqueur le reste.</translation>
    </message>
    <message>
        <source>Somebody deals each round</source>
        <translation>Il y a un donneur à chaque manche</translation>
    </message>
    <message>
        <source>Who closed</source>
        <translation>Qui a fermé</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Nouvel objectif</translation>
    </message>
    <message>
        <source>Extra round</source>
        <translation>Manche de plus</translation>
    </message>
    <message>
        <source>Taker</source>
        <translation>Preneur</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>Petite</source>
        <translation>Petite</translation>
    </message>
    <message>
        <source>Garde</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Garde sans</source>
        <translation>Garde sans</translation>
    </message>
    <message>
        <source>Garde contre</source>
        <translation>Garde contre</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>Bouts</translation>
    </message>
    <message>
        <source>Petit au bout</source>
        <translation>Petit au bout</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Takers</source>
        <translation>Preneurs</translation>
    </message>
    <message>
        <source>Handfuls</source>
        <translation>Poignées</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Slam</source>
        <translation>Chelem</translation>
    </message>
    <message>
        <source>Announced</source>
        <translation>Annoncé</translation>
    </message>
    <message>
        <source>Unannounced</source>
        <translation>Non annoncé</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Ne joue pas</translation>
    </message>
    <message>
        <source>Deal of tarot</source>
        <translation>Donne de tarot</translation>
    </message>
    <message>
        <source>Capot</source>
        <translation>Capot</translation>
    </message>
    <message>
        <source>Announcements</source>
        <translation>Annonces</translation>
    </message>
    <message>
        <source>Round each deal to tens</source>
        <translation>Arrondir chaque donne à la dizaine</translation>
    </message>
    <message>
        <source>The takers go down on a tie</source>
        <translation>À égalité, les preneurs sont dedans</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Buy-in</source>
        <translation>Cave</translation>
    </message>
    <message>
        <source>Final stack</source>
        <translation>Tapis final</translation>
    </message>
    <message>
        <source>What is owned</source>
        <translation>Valeur des biens</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Élimination</translation>
    </message>
    <message>
        <source>Price of a seat or a rebuy</source>
        <translation>Prix d’une place ou d’une recave</translation>
    </message>
    <message>
        <source>Second prize, in %</source>
        <translation>Deuxième prix, en %</translation>
    </message>
    <message>
        <source>Third prize, in %</source>
        <translation>Troisième prix, en %</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>It is worth</source>
        <translation>Elle vaut</translation>
    </message>
    <message>
        <source>What is typed</source>
        <translation>Ce qui est tapé</translation>
    </message>
    <message>
        <source>So much each</source>
        <translation>Tant par unité</translation>
    </message>
    <message>
        <source>One for every few</source>
        <translation>Un point par tranche</translation>
    </message>
    <message>
        <source>Its square</source>
        <translation>Son carré</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Tout ou rien</translation>
    </message>
    <message>
        <source>A bonus past a threshold</source>
        <translation>Un bonus passé un seuil</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>One point for every</source>
        <translation>Un point par tranche de</translation>
    </message>
    <message>
        <source>The most that can be typed</source>
        <translation>Le plus qu’on puisse taper</translation>
    </message>
    <message>
        <source>Adding up from</source>
        <translation>En additionnant depuis</translation>
    </message>
    <message>
        <source>Down to</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Deal of belote</source>
        <translation>Donne de belote</translation>
    </message>
    <message>
        <source>The amount must be more than 0.</source>
        <translation>Le montant doit dépasser 0.</translation>
    </message>
    <message>
        <source>This table has no bank.</source>
        <translation>Cette table n’a pas de banque.</translation>
    </message>
    <message>
        <source>%1 is still at the table.</source>
        <translation>%1 est toujours à la table.</translation>
    </message>
    <message>
        <source>This table is not scored that way.</source>
        <translation>Cette table ne compte pas les points ainsi.</translation>
    </message>
    <message>
        <source>Tarot takes at least %1 players, and no teams.</source>
        <translation>Le tarot se joue à %1 au moins, et sans équipes.</translation>
    </message>
    <message>
        <source>Belote takes two teams, with everybody in one of them.</source>
        <translation>La belote se joue à deux équipes, et chacun est dans l’une d’elles.</translation>
    </message>
    <message>
        <source>A deal has 3 to 5 players, not %1. Say who sits it out.</source>
        <translation>Une donne se joue à 3, 4 ou 5, pas à %1. Dites qui ne la joue pas.</translation>
    </message>
    <message>
        <source>%1 sits this deal out.</source>
        <translation>%1 ne joue pas cette donne.</translation>
    </message>
    <message>
        <source>The taker has a partner only with five in play.</source>
        <translation>Le preneur n’a de partenaire qu’à cinq.</translation>
    </message>
    <message>
        <source>Tarot is counted in whole points and halves.</source>
        <translation>Le tarot se compte en points et en demi-points.</translation>
    </message>
    <message>
        <source>The sheet needs a row to fill in.</source>
        <translation>Il faut à la feuille une ligne à remplir.</translation>
    </message>
    <message>
        <source>The formula of “%1” cannot be read. It may use x, the rows above it (r1, r2…), and a full stop for decimals.</source>
        <translation>La formule de «&#xa0;%1&#xa0;» est illisible. Elle peut employer x, les lignes du dessus (r1, r2…), et un point pour les décimales.</translation>
    </message>
    <message>
        <source>The sheet’s last row is number %1.</source>
        <translation>La dernière ligne de la feuille porte le numéro %1.</translation>
    </message>
    <message>
        <source>“%1” is worked out from other rows.</source>
        <translation>«&#xa0;%1&#xa0;» se calcule à partir d’autres lignes.</translation>
    </message>
    <message>
        <source>%1 has already filled “%2”.</source>
        <translation>%1 a déjà rempli «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from 0 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» attend un nombre entier de 0 à %2.</translation>
    </message>
    <message>
        <source>The stacks add up to %1 more than was bought.</source>
        <translation>Le total des tapis dépasse celui des caves de %1.</translation>
    </message>
    <message>
        <source>The stacks add up to %1 less than was bought.</source>
        <translation>Il manque %1 au total des tapis pour égaler celui des caves.</translation>
    </message>
    <message>
        <source>There is no tie to settle.</source>
        <translation>Il n’y a pas d’ex æquo à départager.</translation>
    </message>
    <message>
        <source>Somebody has already reached %1.</source>
        <translation>Quelqu’un a déjà atteint %1.</translation>
    </message>
    <message>
        <source>Tap the taker, the contract and the attack’s bouts, then type either side’s count. With five in play, tap the partner too.</source>
        <translation>Touchez le preneur, le contrat et les bouts de l’attaque, puis tapez le compte de l’un des camps. À cinq, touchez aussi le partenaire.</translation>
    </message>
    <message>
        <source>The attack needs 56, 51, 41 or 36 points with 0, 1, 2 or 3 bouts. A half goes to the side that wins.</source>
        <translation>Il faut à l’attaque 56, 51, 41 ou 36 points avec 0, 1, 2 ou 3 bouts. Le demi-point va au camp qui gagne.</translation>
    </message>
    <message>
        <source>Each defender pays 25 plus the margin, times 1, 2, 4 or 6, or receives it if the attack fell. A partner gets one such share.</source>
        <translation>Chaque défenseur paie 25 plus l’écart, fois 1, 2, 4 ou 6, ou reçoit autant si l’attaque chute. Le partenaire touche une de ces parts.</translation>
    </message>
    <message>
        <source>The petit au bout is worth 10, times the contract. Handfuls of 20, 30 or 40 go to the side that wins. A slam brings 400 if it was announced and 200 if not; a failed one, or the defence’s, costs 200.</source>
        <translation>Le petit au bout vaut 10, fois le contrat. Les poignées de 20, 30 ou 40 vont au camp qui gagne. Un chelem rapporte 400 s’il est annoncé, et 200 sinon&#xa0;; manqué, ou infligé par la défense, il coûte 200.</translation>
    </message>
    <message>
        <source>Tap the taker, then type either side’s count out of 162, without the belote. A capot is 252 to 0.</source>
        <translation>Touchez le preneur, puis tapez le compte de l’un des camps sur 162, sans la belote. Un capot fait 252 à 0.</translation>
    </message>
    <message>
        <source>The belote’s 20 count towards the contract, and always stay with their holder. Takers who have less than the defence go down: all the rest is the defence’s.</source>
        <translation>Les 20 de la belote comptent pour le contrat, et restent toujours à qui la détient. Les preneurs qui font moins que la défense sont dedans&#xa0;: tout le reste va à la défense.</translation>
    </message>
    <message>
        <source>At this table, the takers also go down on a tie.</source>
        <translation>À cette table, les preneurs sont aussi dedans à égalité.</translation>
    </message>
    <message>
        <source>On a tie, the takers’ points are held over for whoever wins the next deal.</source>
        <translation>En cas de litige, les points des preneurs attendent le vainqueur de la donne suivante.</translation>
    </message>
    <message>
        <source>Each deal is rounded to tens.</source>
        <translation>Chaque donne est arrondie à la dizaine.</translation>
    </message>
    <message>
        <source>Nothing is rounded.</source>
        <translation>Rien n’est arrondi.</translation>
    </message>
    <message>
        <source>Type what each player’s cards add up to, then say who closed the round. Their points are doubled if they are positive and not strictly the lowest.</source>
        <translation>Tapez le total des cartes de chacun, puis dites qui a fermé la manche. Ses points sont doublés s’ils sont positifs sans être strictement les plus bas.</translation>
    </message>
    <message>
        <source>Tap any cell to fill it or to correct it. The game ends when the sheet is full.</source>
        <translation>Touchez une case pour la remplir ou la corriger. La partie finit quand la feuille est pleine.</translation>
    </message>
    <message>
        <source>Tap a player, type an amount, then tap Buy in or Cash out. At the end, the table checks that the stacks add up, and says who pays whom.</source>
        <translation>Touchez un joueur, tapez un montant, puis touchez Cave ou Tapis final. À la fin, la table vérifie le total des tapis, et dit qui paie qui.</translation>
    </message>
    <message>
        <source>Places are given from the last upwards, and a rebuy takes a knock-out back. A bankrupt’s creditor takes over what they hold or owe.</source>
        <translation>Les places sont données en partant de la dernière, et une recave annule une élimination. Après une faillite, le créancier reprend l’avoir ou la dette.</translation>
    </message>
    <message>
        <source>To stop sooner, end the game from the menu: a last count ranks those who are left.</source>
        <translation>Pour s’arrêter plus tôt, terminez la partie depuis le menu&#xa0;: un décompte final classe ceux qui restent.</translation>
    </message>
    <message>
        <source>Type each side’s points down the column, with Next after each. An empty cell is 0. A cell takes a negative number, decimals, or a sum such as 87+3×4.</source>
        <translation>Tapez les points de chaque camp de haut en bas, avec Suivant après chacun. Une case vide vaut 0. Une case accepte un nombre négatif, des décimales, ou un calcul comme 87+3×4.</translation>
    </message>
    <message>
        <source>Where a round has a set sum, the last cell fills itself. Type over it if there was a bonus. What is left can also be shared among the empty cells.</source>
        <translation>Quand une manche a un total fixe, la dernière case se remplit seule. Tapez par-dessus s’il y a eu un bonus. Le reste peut aussi être réparti entre les cases vides.</translation>
    </message>
    <message>
        <source>Tap any cell of an earlier round to correct it. A tie at the target is a shared win, unless you play one more round.</source>
        <translation>Touchez une case d’une manche passée pour la corriger. Une égalité à l’objectif est une victoire partagée, sauf si vous jouez une manche de plus.</translation>
    </message>
    <message>
        <source>The scoring</source>
        <translation>Le compte des points</translation>
    </message>
    <message>
        <source>%1 closed, and is doubled</source>
        <translation>%1 a fermé, points doublés</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>%1 a fermé</translation>
    </message>
    <message>
        <source>starting with %1</source>
        <translation>avec %1 au départ</translation>
    </message>
    <message>
        <source>%1 is back at the table</source>
        <translation>%1 revient à la table</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>%1 handful</source>
        <translation>%1 poignée</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sans %1</translation>
    </message>
    <message>
        <source>%1’s %2, %3</source>
        <translation>%1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>%1 takes, %2: %3 to %4</source>
        <translation>%1 prend, %2&#xa0;: %3 à %4</translation>
    </message>
    <message>
        <source>capot</source>
        <translation>capot</translation>
    </message>
    <message>
        <source>belote for %1</source>
        <translation>belote pour %1</translation>
    </message>
    <message>
        <source>with the %1 that were held over</source>
        <translation>avec les %1 en attente</translation>
    </message>
    <message>
        <source>%1 buys in for %2</source>
        <translation>%1 prend une cave de %2</translation>
    </message>
    <message>
        <source>%1 rebuys</source>
        <translation>%1 se recave</translation>
    </message>
    <message>
        <source>%1 cashes out %2</source>
        <translation>%1 se retire avec %2</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>What %1 owns is worth %2</source>
        <translation>%1 possède pour %2 de biens</translation>
    </message>
    <message>
        <source>%1 goes bankrupt</source>
        <translation>%1 fait faillite</translation>
    </message>
    <message>
        <source>%1 is knocked out</source>
        <translation>%1 sort du tournoi</translation>
    </message>
    <message>
        <source>%1 takes over</source>
        <translation>reprise par %1</translation>
    </message>
    <message>
        <source>The target is now %1</source>
        <translation>L’objectif passe à %1</translation>
    </message>
    <message>
        <source>One more round settles the tie</source>
        <translation>Une manche de plus départage les ex æquo</translation>
    </message>
    <message>
        <source>just made</source>
        <translation>juste faite</translation>
    </message>
    <message>
        <source>made by %1</source>
        <translation>faite de %1</translation>
    </message>
    <message>
        <source>down by %1</source>
        <translation>chutée de %1</translation>
    </message>
    <message>
        <source>made</source>
        <translation>contrat fait</translation>
    </message>
    <message>
        <source>down</source>
        <translation>dedans</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>litige</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Compte des points</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Catégories</translation>
    </message>
    <message>
        <source>Cash game</source>
        <translation>Cash game</translation>
    </message>
    <message>
        <source>It counts down</source>
        <translation>Le score descend</translation>
    </message>
    <message>
        <source>(miscounted)</source>
        <translation>(erreur de compte)</translation>
    </message>
    <message>
        <source>properties’ worth, without cash?</source>
        <translation>valeur des biens, hors argent&#xa0;?</translation>
    </message>
    <message>
        <source>Is it a bust?</source>
        <translation>Est-ce un dépassement&#xa0;?</translation>
    </message>
    <message>
        <source>%1 would go down to %2. At darts, a turn that goes too far scores 0.</source>
        <translation>%1 descendrait à %2. Aux fléchettes, une volée qui va trop loin vaut 0.</translation>
    </message>
    <message>
        <source>prize of %1</source>
        <translation>lot de %1</translation>
    </message>
    <message>
        <source>What is left on the table should be %1. If you end now, they keep what they bought.</source>
        <translation>Il devrait rester %1 sur la table. Si vous terminez maintenant, les tapis non comptés valent leur cave.</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Commence avec</translation>
    </message>
    <message>
        <source>raised to the worst score, %1</source>
        <translation>au niveau du plus mauvais score, %1</translation>
    </message>
    <message>
        <source>the takers announce %1</source>
        <translation>les preneurs annoncent %1</translation>
    </message>
    <message>
        <source>the defence announces %1</source>
        <translation>la défense annonce %1</translation>
    </message>
    <message>
        <source>This list of plays from BoardGameGeek is damaged or cut short, at line %1. Save it again.</source>
        <translation>Cette liste de parties de BoardGameGeek est abîmée ou tronquée, à la ligne %1. Enregistrez-la de nouveau.</translation>
    </message>
    <message>
        <source>A sheet of results is limited to %1 MiB.</source>
        <translation>Une feuille de résultats est limitée à %1 Mio.</translation>
    </message>
    <message>
        <source>This is not a sheet in plain text. Save it as CSV in UTF-8, or as .xlsx.</source>
        <translation>Ce n’est pas une feuille en texte brut. Enregistrez-la en CSV UTF-8, ou en .xlsx.</translation>
    </message>
    <message>
        <source>A quotation mark in this sheet is never closed. Save it again as CSV.</source>
        <translation>Un guillemet de cette feuille n’est jamais refermé. Enregistrez-la de nouveau en CSV.</translation>
    </message>
    <message>
        <source>A sheet of results is limited to %1 rows.</source>
        <translation>Une feuille de résultats est limitée à %1 lignes.</translation>
    </message>
    <message>
        <source>This file holds no rows that can be read. Save it as CSV, or as .xlsx.</source>
        <translation>Ce fichier ne contient aucune ligne lisible. Enregistrez-le en CSV, ou en .xlsx.</translation>
    </message>
    <message>
        <source>%1 is in it twice, or is too long a name.</source>
        <translation>%1 y figure deux fois, ou ce nom est trop long.</translation>
    </message>
    <message>
        <source>it has no winner, place or score.</source>
        <translation>elle n’a ni gagnant, ni place, ni score.</translation>
    </message>
    <message>
        <source>it has %1 players, and a table seats %2. Add a column that numbers the tables.</source>
        <translation>elle compte %1 joueurs, et une table en accueille %2. Ajoutez une colonne qui numérote les tables.</translation>
    </message>
    <message>
        <source>its date cannot be read. Write it as 2026-10-02.</source>
        <translation>sa date est illisible. Écrivez-la ainsi&#xa0;: 2026-10-02.</translation>
    </message>
    <message>
        <source>“%1” is left out: %2</source>
        <translation>«&#xa0;%1&#xa0;» est laissée de côté&#xa0;: %2</translation>
    </message>
    <message>
        <source>Which game was played? This sheet does not say. Add --game NAME.</source>
        <translation>À quel jeu a-t-on joué&#xa0;? Cette feuille ne le dit pas. Ajoutez --game NOM.</translation>
    </message>
    <message>
        <source>This sheet does not say when each game was played. Add a column of dates, or import it in the app.</source>
        <translation>Cette feuille ne dit pas quand chaque partie a été jouée. Ajoutez une colonne de dates, ou importez-la dans l’application.</translation>
    </message>
    <message>
        <source>Does %1 begin with the day or the month? Add --dates dmy or --dates mdy.</source>
        <translation>%1 commence-t-il par le jour ou par le mois&#xa0;? Ajoutez --dates dmy ou --dates mdy.</translation>
    </message>
    <message>
        <source>Score…</source>
        <translation>Score…</translation>
    </message>
    <message>
        <source>Tap the players in the order in which they finished, or give every score. For a tie, tap one again.</source>
        <translation>Touchez les joueurs dans l’ordre d’arrivée, ou donnez tous les scores. Pour un ex æquo, touchez-le une seconde fois.</translation>
    </message>
    <message>
        <source>Send the result</source>
        <translation>Envoyer le résultat</translation>
    </message>
    <message>
        <source>Score the round</source>
        <translation>Marquer la manche</translation>
    </message>
    <message>
        <source>Score the deal</source>
        <translation>Marquer la donne</translation>
    </message>
    <message>
        <source>Whose cell is it?</source>
        <translation>La case de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Joueur suivant</translation>
    </message>
    <message>
        <source>Who pays?</source>
        <translation>Qui paie&#xa0;?</translation>
    </message>
</context>
<context>
    <name>OpenImport</name>
    <message>
        <source>Import results</source>
        <translation>Importer des résultats</translation>
    </message>
    <message>
        <source>Which game was played?</source>
        <translation>À quel jeu a-t-on joué&#xa0;?</translation>
    </message>
    <message>
        <source>When was it played?</source>
        <translation>Quand a-t-on joué&#xa0;?</translation>
    </message>
    <message>
        <source>Which day is %1?</source>
        <translation>Quel jour est %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its columns. Tap one to read it another way.</source>
        <translation>Ses colonnes. Touchez-en une pour la lire autrement.</translation>
    </message>
    <message>
        <source>Which score wins? Tap a game to change it.</source>
        <translation>Quel score gagne&#xa0;? Touchez un jeu pour le changer.</translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation>Le plus bas gagne</translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation>Le plus haut gagne</translation>
    </message>
    <message>
        <source>New names. Tap one that means somebody else.</source>
        <translation>Nouveaux noms. Touchez celui qui désigne quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>est %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>Qui est %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>OpenPast</name>
    <message>
        <source>Result saved.</source>
        <translation>Résultat enregistré.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>Enter a result</source>
        <translation>Noter un résultat</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Who played?</source>
        <translation>Qui a joué&#xa0;?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>The players will be listed here.</source>
        <translation>Les joueurs s’afficheront ici.</translation>
    </message>
    <message>
        <source>Tap the winners, or give scores and they follow.</source>
        <translation>Touchez les vainqueurs, ou donnez les scores pour les désigner.</translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation>Le plus haut gagne</translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation>Le plus bas gagne</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>and enter another</source>
        <translation>et en noter un autre</translation>
    </message>
    <message>
        <source>Did nobody win?</source>
        <translation>Personne n’a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>No winner is tapped and no score is given, so this would count as a loss for everybody.</source>
        <translation>Sans vainqueur ni score, cette partie compterait comme une défaite pour tout le monde.</translation>
    </message>
    <message>
        <source>Say who won</source>
        <translation>Dire qui a gagné</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Aucun vainqueur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Correct the result</source>
        <translation>Corriger le résultat</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>Dans cet ordre</translation>
    </message>
    <message>
        <source>In teams</source>
        <translation>Par équipes</translation>
    </message>
    <message>
        <source>To change the order, tap the first, then the second, and so on.</source>
        <translation>Pour changer l’ordre, touchez le premier, puis le deuxième, et ainsi de suite.</translation>
    </message>
</context>
<context>
    <name>OpenResult</name>
    <message>
        <source>Correct the result</source>
        <translation>Corriger le résultat</translation>
    </message>
</context>
<context>
    <name>OpenSetup</name>
    <message>
        <source>Template</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Save or share</source>
        <translation>Garder ou partager</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Save these options</source>
        <translation>Enregistrer ces options</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>Partager dans un fichier…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Delete this template</source>
        <translation>Supprimer ce modèle</translation>
    </message>
    <message>
        <source>The template’s name</source>
        <translation>Nom du modèle</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>The games that were played with it keep their options.</source>
        <translation>Les parties jouées avec lui gardent leurs options.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Templates (*.json)</source>
        <translation>Modèles (*.json)</translation>
    </message>
    <message>
        <source>Blinds, or timed levels</source>
        <translation>Blindes, ou niveaux minutés</translation>
    </message>
    <message>
        <source>The sheet’s rows</source>
        <translation>Les lignes de la feuille</translation>
    </message>
</context>
<context>
    <name>OpenTable</name>
    <message>
        <source>The clocks</source>
        <translation>Les chronos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Show the clocks large</source>
        <translation>Agrandir les chronos</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Correcting round %1</source>
        <translation>Correction de la manche %1</translation>
    </message>
    <message>
        <source>Enter a deal</source>
        <translation>Saisir une donne</translation>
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
    <name>PastLine</name>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nº&#xa0;%1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Team of %1</source>
        <translation>Équipe de %1</translation>
    </message>
</context>
<context>
    <name>PastScoreSheet</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>Pas un nombre</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>PaySheet</name>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Can’t pay</source>
        <translation>Sans le sou</translation>
    </message>
    <message>
        <source>What for (optional)</source>
        <translation>Motif (facultatif)</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>A later entry depends on this one. Ask the host to correct it.</source>
        <translation>Une action plus récente dépend de celle-ci. Demandez à l’hôte de la corriger.</translation>
    </message>
    <message>
        <source>An entry needs an id of at most %1 characters.</source>
        <translation>Une action doit porter un identifiant de %1 caractères au plus.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Nothing to take back</source>
        <translation>Rien à annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Offline. Trying to reach the table…</source>
        <translation>Hors ligne. On cherche à joindre la table…</translation>
    </message>
    <message>
        <source>Offline. Your entry is not confirmed yet, and will be sent again.</source>
        <translation>Hors ligne. Votre action n’est pas encore confirmée, et sera renvoyée.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>This build of Croupier cannot share a table.</source>
        <translation>Cette version de Croupier ne peut pas partager une table.</translation>
    </message>
    <message>
        <source>The table cannot be shared on %1, port %2: another program is using that port.</source>
        <translation>La table ne peut pas être partagée sur %1, port %2&#xa0;: un autre programme utilise ce port.</translation>
    </message>
    <message>
        <source>The table cannot be shared on %1, port %2: this device has no such address, or does not allow it.</source>
        <translation>La table ne peut pas être partagée sur %1, port %2&#xa0;: cet appareil n’a pas cette adresse, ou ne le permet pas.</translation>
    </message>
    <message>
        <source>Bell at %1</source>
        <translation>Sonnerie à %1</translation>
    </message>
    <message>
        <source>The host has corrected this entry. Ask the host to change it.</source>
        <translation>L’hôte a corrigé cette action. Demandez-lui de la modifier.</translation>
    </message>
    <message>
        <source>The game has ended since. Ask the host to correct it.</source>
        <translation>La partie s’est terminée depuis. Demandez la correction à l’hôte.</translation>
    </message>
    <message>
        <source>Tap an entry to correct it or to take it back.</source>
        <translation>Touchez une action pour la corriger ou la retirer.</translation>
    </message>
    <message>
        <source>Older lines</source>
        <translation>Lignes plus anciennes</translation>
    </message>
    <message>
        <source>Ask the host</source>
        <translation>Demander à l’hôte</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Correct instead</source>
        <translation>Plutôt corriger</translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>L’hôte</translation>
    </message>
    <message>
        <source>It is the same one</source>
        <translation>C’est la même</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>La noter aussi</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>En attente de la réponse de l’hôte…</translation>
    </message>
    <message>
        <source>The host has turned down your correction.</source>
        <translation>L’hôte a refusé votre correction.</translation>
    </message>
    <message>
        <source>My entries</source>
        <translation>Mes actions</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Action %1</translation>
    </message>
    <message>
        <source>%1 asks to correct: %2</source>
        <translation>%1 demande de corriger&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 asks to take back: %2</source>
        <translation>%1 demande de retirer&#xa0;: %2</translation>
    </message>
    <message>
        <source>Browsers refuse a broker without encryption. Its address must begin with %1.</source>
        <translation>Les navigateurs refusent un relais non chiffré. Son adresse doit commencer par %1.</translation>
    </message>
    <message>
        <source>That is not the WebSocket address of a broker. One looks like %1.</source>
        <translation>Ce n’est pas l’adresse WebSocket d’un relais. Elle ressemble à %1.</translation>
    </message>
    <message>
        <source>To share a table from a browser, give the address of a broker in Settings.</source>
        <translation>Pour partager une table depuis un navigateur, indiquez l’adresse d’un relais dans les Réglages.</translation>
    </message>
    <message>
        <source>The game has moved on since your screen showed this.</source>
        <translation>La partie a avancé depuis cet écran.</translation>
    </message>
    <message>
        <source>It would now be: %1</source>
        <translation>Ce serait maintenant&#xa0;: %1</translation>
    </message>
    <message>
        <source>That entry has been taken back already.</source>
        <translation>Cette action a déjà été retirée.</translation>
    </message>
    <message>
        <source>That entry now reads: %1</source>
        <translation>Cette action est devenue&#xa0;: %1</translation>
    </message>
    <message>
        <source>That entry has been changed in another way since you asked.</source>
        <translation>Cette action a été modifiée autrement depuis votre demande.</translation>
    </message>
    <message>
        <source>Nobody is at the host to answer.</source>
        <translation>Il n’y a personne chez l’hôte pour répondre.</translation>
    </message>
    <message>
        <source>The host has yet to answer your other requests.</source>
        <translation>L’hôte n’a pas encore répondu à vos autres demandes.</translation>
    </message>
    <message>
        <source>Not confirmed by the host</source>
        <translation>Sans confirmation de l’hôte</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Is it this one, which is already entered?</source>
        <translation>Est-ce la même action que celle-ci, déjà notée&#xa0;?</translation>
    </message>
    <message>
        <source>Accepted by the host</source>
        <translation>Accepté par l’hôte</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Open the entry</source>
        <translation>Voir l’action</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>It was made for the game before this one.</source>
        <translation>Cette action a été saisie pour la partie précédente.</translation>
    </message>
    <message>
        <source>Third parties’ licences</source>
        <translation>Licences des tiers</translation>
    </message>
    <message>
        <source>This device has no network, so no phone can join. Check its Wi-Fi.</source>
        <translation>Cet appareil n’a pas de réseau&#xa0;: aucun téléphone ne peut se connecter. Vérifiez son Wi-Fi.</translation>
    </message>
    <message>
        <source>The broker at %1 refuses the connection: it is full, or wants a password. Check its address in Settings.</source>
        <translation>Le relais %1 refuse la connexion&#xa0;: il est plein, ou demande un mot de passe. Vérifiez son adresse dans les Réglages.</translation>
    </message>
    <message>
        <source>The broker at %1 does not answer, though the site does. This network may block WebSockets: try another, or check the address in Settings.</source>
        <translation>Le relais %1 ne répond pas, alors que le site répond. Ce réseau bloque peut-être les WebSockets&#xa0;: essayez-en un autre, ou vérifiez l’adresse dans les Réglages.</translation>
    </message>
    <message>
        <source>What for (optional)</source>
        <translation>Motif (facultatif)</translation>
    </message>
    <message>
        <source>Or somebody else</source>
        <translation>Ou quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Can’t pay</source>
        <translation>Sans le sou</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Your role cannot do that. Ask the host.</source>
        <translation>Votre rôle ne le permet pas. Demandez à l’hôte.</translation>
    </message>
    <message>
        <source>This link no longer works: it was revoked, or another game is being shared. Ask the host for a new code.</source>
        <translation>Ce lien ne fonctionne plus&#xa0;: il a été révoqué, ou une autre partie est partagée. Demandez un nouveau code à l’hôte.</translation>
    </message>
    <message>
        <source>This link is open in too many other places.</source>
        <translation>Ce lien est ouvert à trop d’autres endroits.</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>L’utiliser ici</translation>
    </message>
    <message>
        <source>Roles on this device</source>
        <translation>Rôles sur cet appareil</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Another entry</source>
        <translation>Autre saisie</translation>
    </message>
    <message>
        <source>Just send the result</source>
        <translation>Envoyer juste le résultat</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Terminer la partie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>The scores as they stand are the result.</source>
        <translation>Les scores actuels font le résultat.</translation>
    </message>
    <message>
        <source>Another entry…</source>
        <translation>Autre saisie…</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Le résultat</translation>
    </message>
    <message>
        <source>This table’s score is being kept, so it takes no bare result.</source>
        <translation>Le score de cette table est déjà tenu&#xa0;: elle n’accepte pas un simple résultat.</translation>
    </message>
    <message>
        <source>The broker at %1 refuses a subscription, so some phones cannot join. It must allow one for each role, under croupier/.</source>
        <translation>Le relais %1 refuse un abonnement&#xa0;: certains téléphones ne peuvent pas se connecter. Il doit en permettre un par rôle, sous croupier/.</translation>
    </message>
</context>
<context>
    <name>PickSheet</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
</context>
<context>
    <name>PicturePicker</name>
    <message>
        <source>Change the picture</source>
        <translation>Changer d’image</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Mairie</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Panneau indicateur</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Facture</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Briefcase</source>
        <translation>Mallette</translation>
    </message>
    <message>
        <source>Cardboard box</source>
        <translation>Carton</translation>
    </message>
    <message>
        <source>Rising graph</source>
        <translation>Courbe en hausse</translation>
    </message>
    <message>
        <source>U-turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Shopping trolley</source>
        <translation>Chariot</translation>
    </message>
    <message>
        <source>Roller skate</source>
        <translation>Patin à roulettes</translation>
    </message>
    <message>
        <source>Tooth</source>
        <translation>Dent</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Police officer</source>
        <translation>Agent de police</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrière</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaure</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Bonhomme de neige</translation>
    </message>
    <message>
        <source>Handshake</source>
        <translation>Poignée de main</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Bus stop</source>
        <translation>Arrêt de bus</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <translation>Ours en peluche</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Parapluie</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Recycling</source>
        <translation>Recyclage</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hôpital</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Maisons</translation>
    </message>
    <message>
        <source>Offices</source>
        <translation>Bureaux</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Livres</translation>
    </message>
    <message>
        <source>Baby’s bottle</source>
        <translation>Biberon</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <translation>Camion de pompiers</translation>
    </message>
    <message>
        <source>Solar panel</source>
        <translation>Panneau solaire</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Carotte</translation>
    </message>
    <message>
        <source>Graduate’s cap</source>
        <translation>Toque de diplômé</translation>
    </message>
    <message>
        <source>Soup</source>
        <translation>Soupe</translation>
    </message>
    <message>
        <source>Big top</source>
        <translation>Chapiteau</translation>
    </message>
    <message>
        <source>Dustbin</source>
        <translation>Poubelle</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Bouteille</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Sommeil</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Voleur</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Cadeau</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trophée</translation>
    </message>
    <message>
        <source>Ballot box</source>
        <translation>Urne</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Vélo</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Théâtre</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Usine</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Tramway</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Médicament</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Orage</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Gâteau</translation>
    </message>
    <message>
        <source>Light bulb</source>
        <translation>Ampoule</translation>
    </message>
</context>
<context>
    <name>PlaceSheet</name>
    <message>
        <source>Take off the list</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Their place</source>
        <translation>Sa place</translation>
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
    <name>PlayableSheet</name>
    <message>
        <source>Not this round</source>
        <translation>Retirer ce jeu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Fewest at a table</source>
        <translation>Minimum par table</translation>
    </message>
    <message>
        <source>Most at a table</source>
        <translation>Maximum par table</translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation>Le plus haut gagne</translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation>Le plus bas gagne</translation>
    </message>
</context>
<context>
    <name>PlayerPage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Since their first game</source>
        <translation>Depuis sa première partie</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Erase this person</source>
        <translation>Effacer cette personne</translation>
    </message>
    <message>
        <source>Erase “%1”?</source>
        <translation>Effacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Rename in every game</source>
        <translation>Renommer dans toutes les parties</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Who is “%1” really?</source>
        <translation>Qui est «&#xa0;%1&#xa0;», en fait&#xa0;?</translation>
    </message>
    <message>
        <source>Are these the same person?</source>
        <translation>Est-ce la même personne&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” becomes “%2” in every game. This cannot be undone.</source>
        <translation>«&#xa0;%1&#xa0;» devient «&#xa0;%2&#xa0;» dans toutes les parties. C’est définitif.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Those who shared a table with them are not listed.</source>
        <translation>Les personnes qui ont joué à sa table ne sont pas proposées.</translation>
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
        <source>Old rule!</source>
        <translation>Règle passée&#xa0;!</translation>
    </message>
    <message>
        <source>unknown word</source>
        <translation>mot inconnu</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln partie finie</numerusform>
            <numerusform>%Ln parties finies</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank by: %1</source>
        <translation>Classer par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>No game is finished yet. Play one, enter a result, or import a BG Stats export.</source>
        <translation>Aucune partie n’est encore finie. Jouez-en une, notez un résultat, ou importez un export de BG Stats.</translation>
    </message>
    <message>
        <source>No finished game matches.</source>
        <translation>Aucune partie finie ne correspond.</translation>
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
        <source>I did not see</source>
        <translation>Je n’ai pas vu</translation>
    </message>
    <message>
        <source>The piles will be counted at the end</source>
        <translation>Les piles seront comptées à la fin</translation>
    </message>
</context>
<context>
    <name>PurchaseSheet</name>
    <message>
        <source>Does anybody chip in?</source>
        <translation>Quelqu’un participe&#xa0;?</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Le reste</translation>
    </message>
</context>
<context>
    <name>QuestionsSheet</name>
    <message>
        <source>Your own questions</source>
        <translation>Vos questions</translation>
    </message>
    <message>
        <source>A question for your classes</source>
        <translation>Une question pour vos classes</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>RaiseSheet</name>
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
    <name>ReachNote</name>
    <message>
        <source>Only this device can open these links. For phones, publish the site.</source>
        <translation>Seul cet appareil peut ouvrir ces liens. Pour des téléphones, publiez le site.</translation>
    </message>
    <message>
        <source>Only this device can open these links. For phones, join a Wi-Fi network or start a hotspot.</source>
        <translation>Seul cet appareil peut ouvrir ces liens. Pour des téléphones, rejoignez un réseau Wi-Fi ou lancez un point d’accès.</translation>
    </message>
    <message>
        <source>This device may lock its screen, and phones then lose the table. Turn Auto-Lock off while you play.</source>
        <translation>Cet appareil peut se verrouiller, et les téléphones perdent alors la table. Désactivez le verrouillage automatique pour jouer.</translation>
    </message>
</context>
<context>
    <name>ReadingButton</name>
    <message>
        <source>Stop checking this rule</source>
        <translation>Ne plus vérifier cette règle</translation>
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
        <source>Proposals</source>
        <translation>Propositions</translation>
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
        <source>It is rejected if it offers an alternative (“either … or”), names one of the words that it should explain, or fits a rival word proposed earlier in the round.</source>
        <translation>On la rejette si elle offre une alternative («&#xa0;soit… soit&#xa0;»), si elle nomme l’un des mots à expliquer, ou si elle convient à un mot concurrent avancé plus tôt dans le tour.</translation>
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
        <source>Banco and the end</source>
        <translation>Banco et fin de partie</translation>
    </message>
    <message>
        <source>Sooner or later only a catch-all rule, such as “words”, can hold the series together. Whoever sees it calls “banco!” and stakes everything. If nobody objects, they take the pot and the game ends.</source>
        <translation>Tôt ou tard, seule une règle fourre-tout, comme «&#xa0;des mots&#xa0;», peut encore lier la série. Qui le voit lance «&#xa0;banco&#xa0;!&#xa0;» et fait tapis. Si personne ne s’y oppose, le pot lui revient et la partie s’arrête.</translation>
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
        <translation>1. Un joueur dépassé peut proposer à nouveau, avec un autre mot. L’ancien reste un mot concurrent.</translation>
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
        <translation>4. Le vainqueur qui a fait tapis pour moins que les autres remporte quand même tout le pot. Une option limite son gain aux mises d’entrée et à ce qu’il a couvert de chaque mise. Un banco prend toujours tout.</translation>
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
        <translation>Règle rejetée&#xa0;: %1</translation>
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
        <translation>Mise battue</translation>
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
    <message>
        <source>Round %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Chips and series</source>
        <translation>Jetons et série</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Gagné par</translation>
    </message>
    <message>
        <source>Chips after each round</source>
        <translation>Jetons après chaque tour</translation>
    </message>
    <message>
        <source>Waiting for the pilot word</source>
        <translation>On attend le mot-pilote</translation>
    </message>
    <message>
        <source>Who has a word? Bid out loud</source>
        <translation>Qui a un mot&#xa0;? Annoncez-le à voix haute</translation>
    </message>
    <message>
        <source>%1 calls banco. Who counters?</source>
        <translation>%1 dit banco. Qui le contre&#xa0;?</translation>
    </message>
    <message>
        <source>On trial</source>
        <translation>À l’épreuve</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Type the word of your bid</source>
        <translation>Tapez le mot de votre enchère</translation>
    </message>
    <message>
        <source>Your word, as the table has it</source>
        <translation>Votre mot, tel qu’il est noté</translation>
    </message>
    <message>
        <source>Your rule: keep it ready for the showdown</source>
        <translation>Votre règle&#xa0;: préparez-la pour l’abattage</translation>
    </message>
    <message>
        <source>Your rule, as the croupier has it</source>
        <translation>Votre règle, telle qu’elle est notée</translation>
    </message>
    <message>
        <source>All-in %1</source>
        <translation>Tapis à %1</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Relancer à %1</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>Vos jetons</translation>
    </message>
    <message>
        <source>Your stake</source>
        <translation>Votre mise</translation>
    </message>
    <message>
        <source>Fold, call or raise?</source>
        <translation>Se coucher, suivre ou relancer&#xa0;?</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>to oneself</comment>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>Raise</source>
        <comment>to oneself</comment>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Misses %1.</source>
        <translation>Ne couvre pas %1.</translation>
    </message>
    <message numerus="yes">
        <source>Covers the rival word(s) %1.</source>
        <translation>
            <numerusform>Couvre le mot concurrent %1.</numerusform>
            <numerusform>Couvre les mots concurrents %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” fits an earlier winning rule: %2.</source>
        <translation>«&#xa0;%1&#xa0;» vérifie une règle déjà gagnante&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary, and may fit an earlier winning rule: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dictionnaire, et vérifie peut-être une règle déjà gagnante&#xa0;: %2.</translation>
    </message>
    <message>
        <source>As narrow as another.</source>
        <translation>Aussi étroite qu’une autre.</translation>
    </message>
    <message>
        <source>The narrowest.</source>
        <translation>La plus étroite.</translation>
    </message>
    <message>
        <source>Covers the series. The player’s word is not typed yet.</source>
        <translation>Couvre la série. Le mot du joueur n’est pas encore tapé.</translation>
    </message>
    <message>
        <source>Covers the series and %1.</source>
        <translation>Couvre la série et %1.</translation>
    </message>
    <message>
        <source>The same words as for %1: one rule, and %2 spoke first.</source>
        <translation>Les mêmes mots que pour %1&#xa0;: c’est une seule règle, et %2 a parlé d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>Lies inside the rule(s) of %1.</source>
        <translation>
            <numerusform>Est incluse dans la règle énoncée par %1.</numerusform>
            <numerusform>Est incluse dans les règles énoncées par %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same words as for %1.</source>
        <translation>Les mêmes mots que pour %1.</translation>
    </message>
    <message>
        <source>“%1” does not fit the rule.</source>
        <translation>«&#xa0;%1&#xa0;» ne vérifie pas la règle.</translation>
    </message>
    <message>
        <source>“%1” fits the rule.</source>
        <translation>«&#xa0;%1&#xa0;» vérifie la règle.</translation>
    </message>
    <message>
        <source>“%1” fits the rule, but is not in the dictionary.</source>
        <translation>«&#xa0;%1&#xa0;» vérifie la règle, mais n’est pas dans le dictionnaire.</translation>
    </message>
    <message>
        <source>words</source>
        <translation>mots</translation>
    </message>
    <message>
        <source>nouns</source>
        <translation>noms</translation>
    </message>
    <message>
        <source>feminine nouns</source>
        <translation>noms féminins</translation>
    </message>
    <message>
        <source>masculine nouns</source>
        <translation>noms masculins</translation>
    </message>
    <message>
        <source>adjectives</source>
        <translation>adjectifs</translation>
    </message>
    <message>
        <source>feminine adjectives</source>
        <translation>adjectifs féminins</translation>
    </message>
    <message>
        <source>masculine adjectives</source>
        <translation>adjectifs masculins</translation>
    </message>
    <message>
        <source>verbs</source>
        <translation>verbes</translation>
    </message>
    <message>
        <source>adverbs</source>
        <translation>adverbes</translation>
    </message>
    <message>
        <source>feminine %1</source>
        <translation>%1 féminins</translation>
    </message>
    <message>
        <source>masculine %1</source>
        <translation>%1 masculins</translation>
    </message>
    <message numerus="yes">
        <source>of %n letter(s)</source>
        <translation>
            <numerusform>de %n lettre</numerusform>
            <numerusform>de %n lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %1 to %n letter(s)</source>
        <translation>
            <numerusform>de %1 à %n lettre</numerusform>
            <numerusform>de %1 à %n lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of at least %n letter(s)</source>
        <translation>
            <numerusform>d’au moins %n lettre</numerusform>
            <numerusform>d’au moins %n lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of at most %n letter(s)</source>
        <translation>
            <numerusform>d’au plus %n lettre</numerusform>
            <numerusform>d’au plus %n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>lack the letter %1</source>
        <translation>n’ont pas de %1</translation>
    </message>
    <message>
        <source>have no %1 or %2</source>
        <translation>n’ont ni %1 ni %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between letters that a word lacks</comment>
        <translation> ni </translation>
    </message>
    <message>
        <source>start with %1</source>
        <translation>commencent par %1</translation>
    </message>
    <message>
        <source>end in %1</source>
        <translation>finissent par %1</translation>
    </message>
    <message>
        <source>contain %1</source>
        <translation>contiennent %1</translation>
    </message>
    <message>
        <source>have no vowel</source>
        <translation>n’ont aucune voyelle</translation>
    </message>
    <message numerus="yes">
        <source>have %n vowel(s)</source>
        <translation>
            <numerusform>ont %n voyelle</numerusform>
            <numerusform>ont %n voyelles</numerusform>
        </translation>
    </message>
    <message>
        <source>have a doubled letter</source>
        <translation>ont une lettre doublée</translation>
    </message>
    <message>
        <source>have the same first and last letter</source>
        <translation>ont la même lettre au début et à la fin</translation>
    </message>
    <message>
        <source>are palindromes</source>
        <translation>sont des palindromes</translation>
    </message>
    <message>
        <source>%1 that %2</source>
        <translation>%1 qui %2</translation>
    </message>
    <message>
        <source>accents count</source>
        <translation>les accents comptent</translation>
    </message>
    <message>
        <source>--%1 takes from 1 to %2 letters, not “%3”.</source>
        <translation>--%1 attend de 1 à %2 lettres, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>English words have no gender: --gender goes with --lang fr.</source>
        <translation>Les mots anglais n’ont pas de genre&#xa0;: --gender va avec --lang fr.</translation>
    </message>
    <message>
        <source>--length takes a number from 1 to %1, not “%2”.</source>
        <translation>--length attend un nombre de 1 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This build of Croupier has no dictionary for that language.</source>
        <translation>Cette version de Croupier n’a pas de dictionnaire pour cette langue.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Say your rule, and send it</source>
        <translation>Dites votre règle, et envoyez-la</translation>
    </message>
    <message>
        <source>Your rule: send it when it is your turn</source>
        <translation>Votre règle&#xa0;: envoyez-la à votre tour</translation>
    </message>
    <message>
        <source>Call at %1</source>
        <translation>Suivre à %1</translation>
    </message>
    <message>
        <source>The stake has gone up. The least raise is now to %1.</source>
        <translation>La mise a monté. Il faut maintenant relancer à %1 au moins.</translation>
    </message>
    <message>
        <source>The language of the words</source>
        <translation>La langue des mots</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>Sans dictionnaire</translation>
    </message>
    <message>
        <source>print the dictionary’s words that fit, one a line</source>
        <translation>afficher les mots du dictionnaire qui conviennent, un par ligne</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Critères</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Fewest letters</source>
        <translation>Minimum de lettres</translation>
    </message>
    <message>
        <source>Most letters</source>
        <translation>Maximum de lettres</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Commence par</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>Finit par</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Voyelles</translation>
    </message>
    <message>
        <source>A doubled letter</source>
        <translation>Une lettre doublée</translation>
    </message>
    <message>
        <source>Same first and last letter</source>
        <translation>Même lettre au début et à la fin</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palindrome</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Accents count</source>
        <translation>Les accents comptent</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>Verbe</translation>
    </message>
    <message>
        <source>Adjective</source>
        <translation>Adjectif</translation>
    </message>
    <message>
        <source>Adverb</source>
        <translation>Adverbe</translation>
    </message>
    <message>
        <source>Feminine</source>
        <translation>Féminin</translation>
    </message>
    <message>
        <source>Masculine</source>
        <translation>Masculin</translation>
    </message>
    <message>
        <source>Part of speech</source>
        <translation>Nature du mot</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary, and was judged on its letters.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dictionnaire, et a été jugé sur ses lettres.</translation>
    </message>
    <message>
        <source>Not in the dictionary: %1.</source>
        <translation>Hors du dictionnaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Must cover: %1</source>
        <translation>Doit couvrir&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” does not fit so far.</source>
        <translation>«&#xa0;%1&#xa0;» ne convient pas pour l’instant.</translation>
    </message>
    <message>
        <source>Only nouns and adjectives have a gender.</source>
        <translation>Seuls les noms et les adjectifs ont un genre.</translation>
    </message>
    <message>
        <source>%1 raises</source>
        <translation>%1 relance</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Suit à %1</translation>
    </message>
    <message>
        <source>Bid %1?</source>
        <translation>Miser %1&#xa0;?</translation>
    </message>
    <message>
        <source>Counter?</source>
        <translation>Contrer&#xa0;?</translation>
    </message>
    <message>
        <source>%1 counters the banco</source>
        <translation>%1 lance un contre-banco</translation>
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
        <source>Whose rules go to battle?</source>
        <translation>Quelles règles entrent en bataille&#xa0;?</translation>
    </message>
    <message>
        <source>%1 takes the pot</source>
        <translation>%1 prend le pot</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>The rule fails</source>
        <translation>La règle est rejetée</translation>
    </message>
    <message>
        <source>Back to the banco</source>
        <translation>Retour au banco</translation>
    </message>
    <message>
        <source>The rule holds</source>
        <translation>La règle tient</translation>
    </message>
    <message>
        <source>Close proposals</source>
        <translation>Clore les propositions</translation>
    </message>
    <message>
        <source>Strike a word</source>
        <translation>Rayer un mot</translation>
    </message>
    <message>
        <source>Which word is not allowed?</source>
        <translation>Quel mot est refusé&#xa0;?</translation>
    </message>
    <message>
        <source>Banco!</source>
        <translation>Banco&#xa0;!</translation>
    </message>
    <message>
        <source>Who calls banco?</source>
        <translation>Qui dit banco&#xa0;?</translation>
    </message>
    <message>
        <source>This ends the game</source>
        <translation>La partie s’arrête là</translation>
    </message>
    <message>
        <source>A player leaves</source>
        <translation>Un joueur s’en va</translation>
    </message>
    <message>
        <source>Who is leaving?</source>
        <translation>Qui s’en va&#xa0;?</translation>
    </message>
    <message>
        <source>Void this round</source>
        <translation>Déclarer le tour nul</translation>
    </message>
    <message>
        <source>Adjust chips</source>
        <translation>Ajuster les jetons</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule noted</source>
        <translation>Aucune règle notée</translation>
    </message>
    <message>
        <source>Not counted: it may be the narrowest, and is yours to judge.</source>
        <translation>Non comptée&#xa0;: elle peut être la plus étroite, à vous d’en juger.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary</source>
        <translation>«&#xa0;%1&#xa0;» est dans le dictionnaire</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vowel(s)</source>
        <translation>
            <numerusform>%n voyelle</numerusform>
            <numerusform>%n voyelles</numerusform>
        </translation>
    </message>
    <message>
        <source>noun</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>feminine noun</source>
        <translation>nom féminin</translation>
    </message>
    <message>
        <source>masculine noun</source>
        <translation>nom masculin</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjectif</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbe</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>adverbe</translation>
    </message>
    <message>
        <source>carrot</source>
        <comment>the example&apos;s pilot: a vegetable or a fruit</comment>
        <translation>banane</translation>
    </message>
    <message>
        <source>turnip</source>
        <comment>of the pilot&apos;s kind</comment>
        <translation>pomme</translation>
    </message>
    <message>
        <source>parrot</source>
        <comment>it rhymes with the pilot</comment>
        <translation>cabane</translation>
    </message>
    <message>
        <source>vegetables</source>
        <comment>the pilot&apos;s kind</comment>
        <translation>des fruits</translation>
    </message>
    <message>
        <source>six letters, ending in -rrot</source>
        <translation>six lettres, en -ane</translation>
    </message>
    <message>
        <source>The croupier types the pilot word, “%1”. Everyone antes one chip.</source>
        <translation>Le croupier écrit le mot-pilote, «&#xa0;%1&#xa0;». Chacun mise un jeton.</translation>
    </message>
    <message>
        <source>Ana proposes “%1”, with a rule in mind. Tap her name to stake her chip.</source>
        <translation>Ana propose «&#xa0;%1&#xa0;», avec une règle en tête. Touchez son nom pour miser son jeton.</translation>
    </message>
    <message>
        <source>“J’ai mieux !”, says Bo, who proposes “%1” for two chips.</source>
        <translation>«&#xa0;J’ai mieux&#xa0;!&#xa0;», lance Bo, qui propose «&#xa0;%1&#xa0;» pour deux jetons.</translation>
    </message>
    <message>
        <source>Nobody has a better word, so the croupier closes the proposals.</source>
        <translation>Personne n’a mieux&#xa0;: le croupier clôt les propositions.</translation>
    </message>
    <message>
        <source>Ana may fold, call or raise. She calls.</source>
        <translation>Ana peut se coucher, suivre ou relancer. Elle suit.</translation>
    </message>
    <message>
        <source>Bo spoke last, so he gives his rule first: “%1”.</source>
        <translation>Bo a parlé le dernier, il donne donc sa règle le premier&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Ana’s rule is “%1”.</source>
        <translation>La règle d’Ana&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Both rules hold, but far fewer words fit Bo’s. The narrowest wins.</source>
        <translation>Les deux règles tiennent, mais celle de Bo couvre bien moins de mots. La plus étroite l’emporte.</translation>
    </message>
    <message>
        <source>Bo takes the seven chips, and his word joins the series. From now on, no new word may fit his rule.</source>
        <translation>Bo ramasse les sept jetons, et son mot entre dans la série. Désormais, aucun nouveau mot ne doit vérifier sa règle.</translation>
    </message>
    <message>
        <source>What is wrong with %1’s rule?</source>
        <translation>Que reproche-t-on à la règle de %1&#xa0;?</translation>
    </message>
    <message>
        <source>A latecomer joins</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Check it as:</source>
        <translation>Vérifier comme&#xa0;:</translation>
    </message>
    <message>
        <source>%1 wins the battle</source>
        <translation>%1 gagne la bataille</translation>
    </message>
    <message>
        <source>Yours to judge.</source>
        <translation>À vous d’en juger.</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Ramasse %1</translation>
    </message>
    <message>
        <source>A new word must not fit any rule that won an earlier round, so the rules widen as the game goes on.</source>
        <translation>Un nouveau mot doit échapper à toutes les règles qui ont déjà gagné&#xa0;: elles s’élargissent donc au fil de la partie.</translation>
    </message>
    <message>
        <source>To object, call “counter-banco!”, stake everything, and give a word and a rule. If the rule holds, the challenger takes the pot, the word joins the series and play goes on.</source>
        <translation>Pour s’y opposer, on lance «&#xa0;contre-banco&#xa0;!&#xa0;», on fait tapis, et on donne un mot et une règle. Si elle tient, on prend le pot, le mot entre dans la série et le jeu continue.</translation>
    </message>
    <message>
        <source>10. The croupier strikes out a word that fits an earlier winning rule, and its stake goes back.</source>
        <translation>10. Le croupier raye un mot qui vérifie une règle déjà gagnante, et sa mise est rendue.</translation>
    </message>
    <message>
        <source>11. When a counter-banco fails, its chips stay in the pot, and someone else may counter.</source>
        <translation>11. Quand un contre-banco échoue, ses jetons restent au pot, et quelqu’un d’autre peut contrer.</translation>
    </message>
    <message>
        <source>12. A latecomer joins between rounds, with the chips that the croupier chooses.</source>
        <translation>12. On peut rejoindre la partie entre deux tours, avec les jetons que fixe le croupier.</translation>
    </message>
    <message>
        <source>%1 joins the table with %2</source>
        <translation>%1 rejoint la table avec %2</translation>
    </message>
    <message>
        <source>The only rule left holds</source>
        <translation>La seule règle restante tient</translation>
    </message>
    <message>
        <source>Wait for the end of this round: chips are staked.</source>
        <translation>Attendez la fin de ce tour&#xa0;: des jetons sont misés.</translation>
    </message>
    <message>
        <source>This game has had its %1 players.</source>
        <translation>Cette partie a déjà eu ses %1 joueurs.</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Motif du rejet</translation>
    </message>
    <message>
        <source>It misses a word</source>
        <translation>Un mot lui échappe</translation>
    </message>
    <message>
        <source>It is two rules in one</source>
        <translation>Elle est composite</translation>
    </message>
    <message>
        <source>It cites a word</source>
        <translation>Elle cite un mot</translation>
    </message>
    <message>
        <source>It cannot be checked</source>
        <translation>Elle est invérifiable</translation>
    </message>
    <message>
        <source>It covers a rival word</source>
        <translation>Elle couvre un mot concurrent</translation>
    </message>
    <message>
        <source>The word fits an old rule</source>
        <translation>Le mot suit une ancienne règle</translation>
    </message>
    <message>
        <source>A short all-in takes</source>
        <translation>Gain d’un tapis inférieur à la mise</translation>
    </message>
    <message>
        <source>Another reason</source>
        <translation>Une autre raison</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>gagné par %1</translation>
    </message>
    <message>
        <source>The contenders give their rules, last speaker first. A rule has to fit the series and the player’s word, and be quick for everyone to check, with notions that they all share.</source>
        <translation>Les joueurs en lice donnent leur règle, en commençant par le dernier à avoir parlé. Une règle doit convenir à la série et au mot du joueur, et chacun doit pouvoir la vérifier vite, avec des notions connues de tous.</translation>
    </message>
    <message>
        <source>7. The published rules count two rules that cover the same words as one. We give it to whoever proposed their word first.</source>
        <translation>7. La règle du jeu compte pour une seule deux règles qui couvrent les mêmes mots. Nous l’attribuons au premier à avoir proposé son mot.</translation>
    </message>
    <message>
        <source>Does “%1” win all the same?</source>
        <translation>«&#xa0;%1&#xa0;» gagne quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Does “%1” stay all the same?</source>
        <translation>«&#xa0;%1&#xa0;» reste quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>It wins</source>
        <translation>Il gagne</translation>
    </message>
    <message>
        <source>It stays</source>
        <translation>Il reste</translation>
    </message>
    <message>
        <source>Strike the word</source>
        <translation>Rayer le mot</translation>
    </message>
    <message>
        <source>Reject the word</source>
        <translation>Rejeter le mot</translation>
    </message>
    <message>
        <source>Everyone gets %1 and antes %2, once, when the croupier announces the first word, the pilot.</source>
        <translation>Chacun reçoit %1 et en verse %2, une seule fois, quand le croupier donne le premier mot&#xa0;: le pilote.</translation>
    </message>
    <message>
        <source>Everyone gets %1, and there is no ante. The croupier announces the first word, the pilot.</source>
        <translation>Chacun reçoit %1, sans mise d’entrée. Le croupier donne le premier mot&#xa0;: le pilote.</translation>
    </message>
    <message>
        <source>People judge words and rules; the app keeps chips, order and time.</source>
        <translation>Aux joueurs de juger les mots et les règles&#xa0;; l’application suit les jetons, l’ordre de parole et le temps.</translation>
    </message>
    <message>
        <source>Anyone may propose a word by staking a chip or more. To beat it, shout “J’ai mieux !”, give another word and stake more. The table has %1.</source>
        <translation>Pour avancer un mot, on mise au moins un jeton. Pour faire mieux, on lance «&#xa0;J’ai mieux&#xa0;!&#xa0;», on donne un autre mot et on mise davantage. La table a %1.</translation>
    </message>
    <message>
        <source>When nobody can tell which rule is narrower, they go on trial in turn, first speaker first. The opponents get %1 to name a word that fits. The first rule to leave them speechless wins the round.</source>
        <translation>Quand personne ne sait dire quelle règle est la plus étroite, on les met à l’épreuve une à une, dans l’ordre de parole. En %1, les adversaires doivent citer un mot qui convient. La première règle qui les laisse muets gagne le tour.</translation>
    </message>
    <message>
        <source>4. At this table, a short all-in wins only the antes and what it matched of each stake. A banco always takes everything.</source>
        <translation>4. À cette table, le vainqueur qui a fait tapis pour moins que les autres ne gagne que les mises d’entrée et ce qu’il a couvert de chaque mise. Un banco prend toujours tout.</translation>
    </message>
    <message>
        <source>To some, “%1” fits an earlier winning rule: %2.</source>
        <translation>Pour certains, «&#xa0;%1&#xa0;» vérifie une ancienne règle gagnante&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not in our list: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans notre liste&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The narrowest of the checked rules.</source>
        <translation>La plus étroite des règles vérifiées.</translation>
    </message>
    <message numerus="yes">
        <source>%n consonant(s)</source>
        <translation>
            <numerusform>%n consonne</numerusform>
            <numerusform>%n consonnes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n syllable(s)</source>
        <translation>
            <numerusform>%n syllabe</numerusform>
            <numerusform>%n syllabes</numerusform>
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
            <numerusform>%n trait d’union</numerusform>
            <numerusform>%n traits d’union</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different letter(s)</source>
        <translation>
            <numerusform>%n lettre différente</numerusform>
            <numerusform>%n lettres différentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different vowel(s)</source>
        <translation>
            <numerusform>%n voyelle différente</numerusform>
            <numerusform>%n voyelles différentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeated letter(s)</source>
        <translation>
            <numerusform>%n lettre répétée</numerusform>
            <numerusform>%n lettres répétées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubled letter(s)</source>
        <translation>
            <numerusform>%n lettre double</numerusform>
            <numerusform>%n lettres doubles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubled vowel(s)</source>
        <translation>
            <numerusform>%n voyelle double</numerusform>
            <numerusform>%n voyelles doubles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubled consonant(s)</source>
        <translation>
            <numerusform>%n consonne double</numerusform>
            <numerusform>%n consonnes doubles</numerusform>
        </translation>
    </message>
    <message>
        <source>have no %1</source>
        <translation>sont sans %1</translation>
    </message>
    <message>
        <source>have at least %1</source>
        <translation>ont au moins %1</translation>
    </message>
    <message>
        <source>have %1</source>
        <translation>ont %1</translation>
    </message>
    <message>
        <source>have at most %1</source>
        <translation>ont au plus %1</translation>
    </message>
    <message>
        <source>have %1 to %2</source>
        <translation>ont de %1 à %2</translation>
    </message>
    <message>
        <source>a vowel</source>
        <translation>une voyelle</translation>
    </message>
    <message>
        <source>a consonant</source>
        <translation>une consonne</translation>
    </message>
    <message>
        <source>have %1 in position %2</source>
        <translation>ont %1 en position %2</translation>
    </message>
    <message>
        <source>have %1 as their next to last letter</source>
        <translation>ont %1 pour avant-dernière lettre</translation>
    </message>
    <message>
        <source>have %1 in the middle</source>
        <translation>ont %1 au milieu</translation>
    </message>
    <message>
        <source>a vowel sound</source>
        <translation>un son de voyelle</translation>
    </message>
    <message>
        <source>the sound “%1”</source>
        <translation>le son «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>are verbs of the first group</source>
        <translation>sont des verbes du premier groupe</translation>
    </message>
    <message>
        <source>are verbs of the second group</source>
        <translation>sont des verbes du deuxième groupe</translation>
    </message>
    <message>
        <source>are verbs of the third group</source>
        <translation>sont des verbes du troisième groupe</translation>
    </message>
    <message>
        <source>are verbs too</source>
        <translation>sont aussi des verbes</translation>
    </message>
    <message>
        <source>have a silent letter</source>
        <translation>ont une lettre muette</translation>
    </message>
    <message>
        <source>start with a silent letter</source>
        <translation>commencent par une lettre muette</translation>
    </message>
    <message>
        <source>contain another word</source>
        <translation>contiennent un autre mot</translation>
    </message>
    <message>
        <source>are still a word without their first letter</source>
        <translation>restent un mot sans leur première lettre</translation>
    </message>
    <message>
        <source>are still a word without their last letter</source>
        <translation>restent un mot sans leur dernière lettre</translation>
    </message>
    <message>
        <source>make another word backwards</source>
        <translation>forment un autre mot à l’envers</translation>
    </message>
    <message>
        <source>have an anagram</source>
        <translation>ont une anagramme</translation>
    </message>
    <message>
        <source>have a homophone</source>
        <translation>ont un homophone</translation>
    </message>
    <message>
        <source>end in a silent E</source>
        <translation>finissent par un E muet</translation>
    </message>
    <message>
        <source>end in a silent letter</source>
        <translation>finissent par une lettre muette</translation>
    </message>
    <message>
        <source>%1 (without a final mute E)</source>
        <translation>%1 (sans le E muet final)</translation>
    </message>
    <message>
        <source>have an odd number of %1</source>
        <translation>ont un nombre impair de %1</translation>
    </message>
    <message>
        <source>have an even number of %1</source>
        <translation>ont un nombre pair de %1</translation>
    </message>
    <message>
        <source>have %1 in a row</source>
        <translation>ont %1 à la suite</translation>
    </message>
    <message>
        <source>have more vowels than consonants</source>
        <translation>ont plus de voyelles que de consonnes</translation>
    </message>
    <message>
        <source>have more consonants than vowels</source>
        <translation>ont plus de consonnes que de voyelles</translation>
    </message>
    <message>
        <source>have as many vowels as consonants</source>
        <translation>ont autant de voyelles que de consonnes</translation>
    </message>
    <message>
        <source>alternate vowels and consonants</source>
        <translation>alternent voyelles et consonnes</translation>
    </message>
    <message>
        <source>have their letters in alphabetical order</source>
        <translation>ont leurs lettres dans l’ordre alphabétique</translation>
    </message>
    <message>
        <source>are anagrams of %1</source>
        <translation>sont des anagrammes de %1</translation>
    </message>
    <message>
        <source>rhyme with “%1”</source>
        <translation>riment avec «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>are plurals</source>
        <translation>sont au pluriel</translation>
    </message>
    <message>
        <source>are past participles</source>
        <translation>sont des participes passés</translation>
    </message>
    <message>
        <source>%1, or %2 for some speakers</source>
        <translation>%1, ou %2 pour certains</translation>
    </message>
    <message>
        <source>You added it to: %1.</source>
        <translation>Vous l’avez ajouté à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In our lists: %1.</source>
        <translation>Dans nos listes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary, which has no names or conjugated verbs.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dictionnaire, qui n’a ni noms propres ni verbes conjugués.</translation>
    </message>
    <message>
        <source>Close spellings: %1.</source>
        <translation>Orthographes voisines&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The app finds no word that could extend the series.</source>
        <translation>L’application ne trouve aucun mot pour prolonger la série.</translation>
    </message>
    <message>
        <source>A word could still extend the series.</source>
        <translation>Un mot peut encore prolonger la série.</translation>
    </message>
    <message>
        <source>“%1” could still extend the series: %2.</source>
        <translation>«&#xa0;%1&#xa0;» peut encore prolonger la série&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It may fit a winning rule that the app cannot fully check.</source>
        <translation>Il vérifie peut-être une règle gagnante que l’application ne sait pas contrôler entièrement.</translation>
    </message>
    <message>
        <source>are also %1</source>
        <translation>sont aussi des %1</translation>
    </message>
    <message>
        <source>all but %2</source>
        <translation>tout sauf les %2</translation>
    </message>
    <message>
        <source>%1, except %2</source>
        <translation>%1, sauf les %2</translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln word(s)</source>
        <translation>
            <numerusform>au moins %Ln mot</numerusform>
            <numerusform>au moins %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in the dictionary, so yours to judge: %1.</source>
        <translation>Hors dictionnaire, donc à vous d’en juger&#xa0;: %1.</translation>
    </message>
    <message>
        <source>People would disagree over %1.</source>
        <translation>Les avis diffèrent pour %1.</translation>
    </message>
    <message>
        <source>Not in our list, so yours to judge: %1.</source>
        <translation>Pas dans notre liste, donc à vous d’en juger&#xa0;: %1.</translation>
    </message>
    <message>
        <source>say what the app makes of a typed rule, and whether each word fits it</source>
        <translation>dire ce que l’application comprend d’une règle, et si chaque mot la vérifie</translation>
    </message>
    <message>
        <source>Checked as:</source>
        <translation>Vérifiée comme&#xa0;:</translation>
    </message>
    <message>
        <source>What did we miss?</source>
        <translation>Pouvait-on faire mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Winning rule</source>
        <translation>Règle gagnante</translation>
    </message>
    <message>
        <source>Narrowest that the app finds</source>
        <translation>La plus étroite que trouve l’application</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>are stressed on syllable %1</source>
        <translation>sont accentués sur la syllabe %1</translation>
    </message>
    <message>
        <source>are stressed on their last syllable</source>
        <translation>sont accentués sur la dernière syllabe</translation>
    </message>
    <message>
        <source>hide one of the %1</source>
        <translation>cachent un mot de la liste «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>are anagrams of one another</source>
        <translation>sont des anagrammes les uns des autres</translation>
    </message>
    <message>
        <source>rhyme with one another</source>
        <translation>riment entre eux</translation>
    </message>
    <message>
        <source>take an X in the plural</source>
        <translation>font leur pluriel en X</translation>
    </message>
    <message>
        <source>have a silent %1</source>
        <translation>ont un %1 muet</translation>
    </message>
    <message>
        <source>Yours to judge</source>
        <translation>À vous d’en juger</translation>
    </message>
    <message>
        <source>have their first letter again</source>
        <translation>répètent leur première lettre</translation>
    </message>
    <message>
        <source>“%1” can be the plural of “%2”</source>
        <translation>«&#xa0;%1&#xa0;» peut être le pluriel de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The table’s own: %1</source>
        <translation>Celle de la table&#xa0;: %1</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>taille inconnue</translation>
    </message>
</context>
<context>
    <name>RegleTable</name>
    <message>
        <source>They keep their chips, but can no longer win.</source>
        <translation>Ses jetons lui restent, mais la victoire lui échappe.</translation>
    </message>
    <message>
        <source>Look a word up</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>A new word must not fit</source>
        <translation>Interdit aux nouveaux mots</translation>
    </message>
    <message>
        <source>What did we miss?</source>
        <translation>Pouvait-on faire mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Save the series as a picture</source>
        <translation>Enregistrer la série en image</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
</context>
<context>
    <name>RehearsalPage</name>
    <message>
        <source>Simulated pupils. Nothing is kept.</source>
        <translation>Élèves simulés. Rien n’est gardé.</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Jusqu’à la fin</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>L’ajouter</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
</context>
<context>
    <name>RequestBar</name>
    <message>
        <source>Turn down</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Open the entry</source>
        <translation>Voir l’action</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n demande</numerusform>
            <numerusform>%n demandes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReseatSheet</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>This is the order around the table. Tap two players to swap their places.</source>
        <translation>Voici l’ordre autour de la table. Touchez deux joueurs pour échanger leurs places.</translation>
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
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La classe</translation>
    </message>
    <message>
        <source>The evening</source>
        <translation>La soirée</translation>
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
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Show corrections</source>
        <translation>Montrer les corrections</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Reprendre d’ici, dans une copie</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Comparer à…</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Open the table, to correct it</source>
        <translation>Ouvrir la table pour corriger</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>In two versions: compare and choose</source>
        <translation>Deux versions&#xa0;: comparer et choisir</translation>
    </message>
    <message>
        <source>Its other versions</source>
        <translation>Ses autres versions</translation>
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
        <translation>%1 entame. Touchez le gagnant du pli</translation>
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
        <translation>Les as marquent les quatre bases. Chacun tire une carte cachée&#xa0;: sa couleur est son contrat. Les autres cartes sont distribuées, et font la pioche de chaque joueur. Chacun en prend quatre en main.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>À votre tour</translation>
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
        <translation>Trèfle&#xa0;: défaussez-les et prenez en main la carte du dessus de chaque pile.</translation>
    </message>
    <message>
        <source>Spades: discard them, and take the top three cards of one pile into your hand.</source>
        <translation>Pique&#xa0;: défaussez-les et prenez en main les trois cartes du dessus d’une pile.</translation>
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
        <source>Our rulings</source>
        <translation>Nos arbitrages</translation>
    </message>
    <message>
        <source>The published rules leave these points open. The answers are Croupier’s own.</source>
        <translation>Les règles publiées laissent ces points ouverts. Les réponses sont celles de Croupier.</translation>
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
        <translation>Le compte est faux&#xa0;: %1, sur %2 distribuées.</translation>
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
        <source>Piles and score</source>
        <translation>Les piles et le score</translation>
    </message>
    <message>
        <source>The score only</source>
        <translation>Le score seul</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Cette manche</translation>
    </message>
    <message>
        <source>This count needs %1 discarded, and %2 were noted.</source>
        <translation>Ce compte suppose %1 en défausse, pour %2 notées.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Plis</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Points after each round</source>
        <translation>Points après chaque manche</translation>
    </message>
    <message>
        <source>Adjustments are counted with the tricks.</source>
        <translation>Les ajustements sont comptés avec les plis.</translation>
    </message>
    <message>
        <source>Family power</source>
        <translation>Puissance des familles</translation>
    </message>
    <message>
        <source>Cards at the end of each round</source>
        <translation>Cartes à la fin de chaque manche</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Cartes restantes</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Votre score</translation>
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
        <source>A king</source>
        <translation>Un roi</translation>
    </message>
    <message>
        <source>Move a whole pile onto another</source>
        <translation>Déplacer une pile sur une autre</translation>
    </message>
    <message>
        <source>Adjust points</source>
        <translation>Ajuster les points</translation>
    </message>
    <message>
        <source>Add it up</source>
        <translation>Faire le total</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>Ajustements</translation>
    </message>
    <message>
        <source>Ana has a point, and Hearts three cards. Later, Bo lays a card face down on Spades: tap that base.</source>
        <translation>Ana a un point, et Cœur trois cartes. Plus tard, Bo pose une carte face cachée sur Pique&#xa0;: touchez cette base.</translation>
    </message>
    <message>
        <source>Play goes on like this, and the piles show which family leads.</source>
        <translation>Le jeu continue ainsi, et les piles montrent quelle famille domine.</translation>
    </message>
    <message>
        <source>named the winner of the tie</source>
        <translation>l’emporte au départage</translation>
    </message>
    <message>
        <source>Change the dealer</source>
        <translation>Changer qui donne</translation>
    </message>
    <message>
        <source>Who deals this round?</source>
        <translation>Qui donne à cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>Change who opens</source>
        <translation>Changer qui entame</translation>
    </message>
    <message>
        <source>Who opens this round?</source>
        <translation>Qui entame cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>One more round</source>
        <translation>Une manche de plus</translation>
    </message>
    <message>
        <source>Name the winner</source>
        <translation>Désigner qui gagne</translation>
    </message>
    <message>
        <source>Who wins the tie?</source>
        <translation>Qui l’emporte&#xa0;?</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Entame</translation>
    </message>
    <message>
        <source>Do one of three things. Play a card to the trick: any card to open it, a higher one of any suit after that. Or draw one card from your deck, if you hold fewer than four. Or reinforce a base with one card, face down.</source>
        <translation>Trois actions au choix. Jouer sur le pli&#xa0;: n’importe quelle carte pour l’ouvrir, ensuite une plus haute, de n’importe quelle couleur. Piocher une seule carte, si vous en tenez moins de quatre. Ou renforcer une base d’une carte, face cachée.</translation>
    </message>
    <message>
        <source>When nobody beats your card, you win the trick and one point. Its cards go face up, in the order in which they were played, onto the base of your card’s suit. You then act again.</source>
        <translation>Si personne ne monte sur votre carte, le pli et un point sont à vous. Le pli va sur la base de la famille de la carte gagnante, à découvert et dans l’ordre où elles sont tombées. Puis vous rejouez.</translation>
    </message>
    <message>
        <source>Once every card is played, count the piles, aces aside. From the largest to the smallest, the families are worth 4, 3, 2 and 1 points. Tied families share their places’ points: second and third get 2 each. Contracts are turned over, and each player scores their family’s worth.</source>
        <translation>Quand tout est joué, comptez les piles, sans les as. De la plus haute à la plus basse, les familles valent 4, 3, 2 et 1 points. À égalité, elles se partagent les points de leurs rangs&#xa0;: 2 chacune pour la deuxième et la troisième. On retourne les contrats, et chacun marque ce que vaut sa famille.</translation>
    </message>
    <message>
        <source>1. Shared points are always rounded down, as in the author’s example. Two tied get 3, 2 or 1 each; three tied get 3 or 2; four tied get 2.</source>
        <translation>1. Les points partagés sont toujours arrondis vers le bas, comme dans l’exemple de l’auteur. À deux, les familles ont 3, 2 ou 1 point chacune&#xa0;; à trois, 3 ou 2&#xa0;; à quatre, 2.</translation>
    </message>
    <message>
        <source>6. The king is the highest card. A trick is won once all the others have had a turn without beating it. A player without cards is skipped. Each round, the deal and the first card pass one place on.</source>
        <translation>6. Le roi est la carte la plus haute. Un pli est gagné quand tous les autres ont eu leur tour sans monter. On saute un joueur sans cartes. À chaque manche, la donne et l’entame avancent d’une place.</translation>
    </message>
    <message>
        <source>7. Players with equal points share the win, unless the table plays one more round or names a winner.</source>
        <translation>7. À points égaux, la victoire est partagée, sauf si la table joue une manche de plus ou désigne qui gagne.</translation>
    </message>
    <message>
        <source>8. For 36 cards, take out the 2s, 3s, 4s and 5s. With three players, the two cards left over are set aside.</source>
        <translation>8. Pour jouer à 36 cartes, retirez les 2, les 3, les 4 et les 5. À trois joueurs, les deux cartes en trop sont écartées.</translation>
    </message>
    <message>
        <source>%1 deals, and %2 opens</source>
        <translation>%1 donne, et %2 entame</translation>
    </message>
    <message>
        <source>%1 opens</source>
        <translation>%1 entame</translation>
    </message>
    <message>
        <source>One more round will settle the tie</source>
        <translation>Une manche de plus pour départager les ex æquo</translation>
    </message>
    <message>
        <source>The table names %1 the winner of the tie</source>
        <translation>La table départage les ex æquo en faveur de %1</translation>
    </message>
    <message>
        <source>There is no tie to settle.</source>
        <translation>Il n’y a pas d’ex æquo à départager.</translation>
    </message>
    <message>
        <source>The winner must be one of those who are tied.</source>
        <translation>Il faut choisir parmi les ex æquo.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Entame</translation>
    </message>
    <message>
        <source>Extra round</source>
        <translation>Manche de plus</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Départage</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Ce que l’on compte</translation>
    </message>
    <message>
        <source>The count is %1 short, and no power that discards was noted.</source>
        <translation>Il manque %1, et aucun pouvoir avec défausse n’a été noté.</translation>
    </message>
    <message>
        <source>With %1, two, three or four players get %2, %3 or %4 each.</source>
        <translation>Avec %1, deux, trois ou quatre joueurs en reçoivent %2, %3 ou %4 chacun.</translation>
    </message>
    <message>
        <source>Powers (not at this table)</source>
        <translation>Pouvoirs (pas à cette table)</translation>
    </message>
    <message numerus="yes">
        <source>Then shuffle and deal again, with new contracts. After %Ln round(s), the most points win.</source>
        <translation>
            <numerusform>On bat les cartes et on redonne, avec de nouveaux contrats. Après %Ln manche, le meilleur total gagne.</numerusform>
            <numerusform>On bat les cartes et on redonne, avec de nouveaux contrats. Après %Ln manches, le meilleur total gagne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each ace marks a family’s base. Ana holds four cards. Her fifth lies face down: it is her secret contract, with Hearts.</source>
        <translation>Chaque as marque la base d’une famille. Ana a quatre cartes en main. Une autre reste cachée&#xa0;: c’est son contrat secret, avec Cœur.</translation>
    </message>
    <message>
        <source>Once every card is played, the largest pile is worth 4 points, then 3, 2 and 1. Ana turns her contract over: Hearts pay her 4.</source>
        <translation>Une fois tout joué, la plus haute pile vaut 4 points, les autres 3, 2 et 1. Ana retourne son contrat&#xa0;: Cœur lui rapporte 4 points.</translation>
    </message>
    <message>
        <source>The app keeps the count. For that trick, tap Ana, Hearts and 3.</source>
        <translation>L’application tient les comptes. Pour ce pli, touchez Ana, Cœur et 3.</translation>
    </message>
    <message>
        <source>Every card is played. Bo leads by five tricks to three, but the contracts are still hidden.</source>
        <translation>Toutes les cartes sont jouées. Bo mène cinq plis à trois, mais les contrats sont encore cachés.</translation>
    </message>
    <message>
        <source>Ana worked for Hearts, the largest pile: 4 points. Bo worked for Diamonds, the smallest: 1 point. Ana now leads, 7 to 6.</source>
        <translation>Ana servait Cœur, la plus haute pile&#xa0;: 4 points. Bo servait Carreau, la plus basse&#xa0;: 1 point. Ana passe en tête, 7 à 6.</translation>
    </message>
    <message>
        <source>Ana has opened a trick with her 7, and Bo has beaten it. She now does one of three things: play a higher card of any suit, draw back towards four cards, or lay one face down on a base.</source>
        <translation>Ana a ouvert un pli avec son 7, et Bo a monté. Elle a trois choix&#xa0;: monter, dans n’importe quelle couleur&#xa0;; piocher, jusqu’à quatre cartes&#xa0;; ou glisser une carte cachée sur une base.</translation>
    </message>
    <message>
        <source>She plays the queen of Hearts. Only a king would beat it, and Bo has none. Ana scores 1, and all three cards go onto the base of Hearts.</source>
        <translation>Elle joue la dame de cœur. Seul un roi la battrait, et Bo n’en a pas. Ana marque 1 point, et les trois cartes vont sur la base de Cœur.</translation>
    </message>
    <message>
        <source>Each player’s contract</source>
        <translation>Le contrat de chacun</translation>
    </message>
    <message>
        <source>Tap a trick, or a base to add a card</source>
        <translation>Touchez un pli, ou une base pour ajouter une carte</translation>
    </message>
    <message>
        <source>Tap each trick</source>
        <translation>Touchez chaque pli</translation>
    </message>
    <message>
        <source>Score the round</source>
        <translation>Marquer la manche</translation>
    </message>
</context>
<context>
    <name>RisePicture</name>
    <message>
        <source>A</source>
        <comment>ace</comment>
        <translation>A</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
    <message>
        <source>3. Reinforce</source>
        <translation>3. Renforcer</translation>
    </message>
    <message>
        <source>The bases</source>
        <translation>Les bases</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>1. Play higher</source>
        <translation>1. Monter</translation>
    </message>
    <message>
        <source>Hearts gain 3 cards</source>
        <translation>Cœur gagne 3 cartes</translation>
    </message>
    <message>
        <source>Ana’s hand</source>
        <translation>La main d’Ana</translation>
    </message>
    <message>
        <source>2. Draw</source>
        <translation>2. Piocher</translation>
    </message>
    <message>
        <source>Her deck</source>
        <translation>Sa pioche</translation>
    </message>
    <message>
        <source>Her contract: 4 points</source>
        <translation>Son contrat&#xa0;: 4 points</translation>
    </message>
    <message>
        <source>Her contract</source>
        <translation>Son contrat</translation>
    </message>
</context>
<context>
    <name>RiseTable</name>
    <message>
        <source>End of round %1</source>
        <translation>Fin de la manche %1</translation>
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
    <name>RosterSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Chercher un nom</translation>
    </message>
</context>
<context>
    <name>RoundsSheet</name>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Laisser ainsi</translation>
    </message>
</context>
<context>
    <name>RowsSheet</name>
    <message>
        <source>The sheet’s rows</source>
        <translation>Les lignes de la feuille</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Une autre ligne</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Start from an empty sheet</source>
        <translation>Partir d’une feuille vide</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>RuleRow</name>
    <message>
        <source>Type the rule</source>
        <translation>Taper la règle</translation>
    </message>
    <message>
        <source>Note the rule (optional)</source>
        <translation>Noter la règle (facultatif)</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Composer</translation>
    </message>
</context>
<context>
    <name>RuleSheets</name>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Composer</translation>
    </message>
    <message>
        <source>Understood as: %1</source>
        <translation>Comprise comme&#xa0;: %1</translation>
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
    <name>ScaleSheet</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>By players beaten</source>
        <translation>Par joueur battu</translation>
    </message>
    <message>
        <source>By place</source>
        <translation>Par place</translation>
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
    <name>ScorerSheet</name>
    <message>
        <source>Whoever scans this keeps this table’s score on their phone, or just sends its result.</source>
        <translation>Qui scanne ce code tient le score de cette table sur son téléphone, ou en envoie juste le résultat.</translation>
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
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message>
        <source>L S W</source>
        <comment>lost, shared, won</comment>
        <translation>D P V</translation>
    </message>
    <message>
        <source>Form is the last five games, the latest last: W won, S shared the win, L did not win.</source>
        <translation>La forme donne les cinq dernières parties, la plus récente à la fin&#xa0;: V victoire, P victoire partagée, D défaite.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Of which shared</source>
        <translation>Dont partagées</translation>
    </message>
    <message>
        <source>Win rate (%)</source>
        <translation>Taux de victoire (%)</translation>
    </message>
    <message>
        <source>Average place</source>
        <translation>Place moyenne</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln partie finie</numerusform>
            <numerusform>%Ln parties finies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more player(s).</source>
        <translation>
            <numerusform>Et %Ln autre joueur.</numerusform>
            <numerusform>Et %Ln autres joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>By luck</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Wins, game by game</source>
        <translation>Victoires, partie après partie</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Devant</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>À égalité</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Derrière</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
</context>
<context>
    <name>SeasonSheets</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Between two days…</source>
        <translation>Entre deux dates…</translation>
    </message>
    <message>
        <source>From one day to another</source>
        <translation>D’une date à l’autre</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>One page to print (PDF)</source>
        <translation>Une page à imprimer (PDF)</translation>
    </message>
    <message>
        <source>A spreadsheet (CSV)</source>
        <translation>Un tableur (CSV)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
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
    <message>
        <source>Deal again</source>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>Add the players in the order in which they sit, or paste a list.</source>
        <translation>Ajoutez les joueurs dans l’ordre où ils sont assis, ou collez une liste.</translation>
    </message>
</context>
<context>
    <name>SeriesSheets</name>
    <message>
        <source>The series</source>
        <translation>La série</translation>
    </message>
    <message>
        <source>What did we miss?</source>
        <translation>Pouvait-on faire mieux&#xa0;?</translation>
    </message>
    <message>
        <source>The narrowest rules that the app finds for the whole series:</source>
        <translation>Les règles les plus étroites que l’application trouve pour toute la série&#xa0;:</translation>
    </message>
</context>
<context>
    <name>SeriesStrip</name>
    <message>
        <source>Forbidden rules</source>
        <translation>Règles déjà gagnantes</translation>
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
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Croupier works offline. Every entry is saved as it is made, in this browser’s data for this site. Clearing that data erases the games.</source>
        <translation>Croupier fonctionne hors ligne. Chaque action est enregistrée aussitôt, dans les données de ce site sur ce navigateur. Effacer ces données efface les parties.</translation>
    </message>
    <message>
        <source>The broker’s address</source>
        <translation>L’adresse du relais</translation>
    </message>
    <message>
        <source>None yet. Sharing a table needs one.</source>
        <translation>Aucune. Il en faut une pour partager une table.</translation>
    </message>
    <message>
        <source>Check this device</source>
        <translation>Vérifier cet appareil</translation>
    </message>
    <message>
        <source>It takes two minutes</source>
        <translation>Cela prend deux minutes</translation>
    </message>
    <message>
        <source>Third parties’ licences</source>
        <translation>Licences des tiers</translation>
    </message>
</context>
<context>
    <name>SetupOptions</name>
    <message>
        <source>For this table</source>
        <translation>Pour cette table</translation>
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
    <message>
        <source>Everybody, from A to Z</source>
        <translation>Tout le monde, de A à Z</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Ajouter %n joueur</numerusform>
            <numerusform>Ajouter %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a player, or paste a list</source>
        <translation>Ajouter un joueur, coller une liste</translation>
    </message>
    <message>
        <source>A list from a file…</source>
        <translation>Ouvrir une liste…</translation>
    </message>
    <message>
        <source>Make a class of them</source>
        <translation>En faire une classe</translation>
    </message>
    <message>
        <source>Lists (*.xlsx *.ods *.csv *.tsv *.txt)</source>
        <translation>Listes (*.xlsx *.ods *.csv *.tsv *.txt)</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Stop sharing</source>
        <translation>Ne plus partager</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Le lien est copié.</translation>
    </message>
    <message>
        <source>Open it here</source>
        <translation>L’ouvrir ici</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>If phones cannot connect, try another address</source>
        <translation>Si les téléphones ne se connectent pas, essayez une autre adresse</translation>
    </message>
    <message>
        <source>Nobody is connected. A phone must reach both this site and the broker: try it on the Wi-Fi, then on mobile data.</source>
        <translation>Personne n’est connecté. Un téléphone doit pouvoir joindre ce site et le relais&#xa0;: essayez en Wi-Fi, puis avec les données mobiles.</translation>
    </message>
    <message>
        <source>Nobody is connected. On the phones, turn mobile data off and join this device’s Wi-Fi. If that network keeps devices apart, use a hotspot. A firewall here may also be in the way.</source>
        <translation>Personne n’est connecté. Sur les téléphones, coupez les données mobiles et rejoignez le Wi-Fi de cet appareil. Si ce réseau isole les appareils, lancez un point d’accès. Un pare-feu peut aussi bloquer cet appareil.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Partage</translation>
    </message>
    <message>
        <source>Revoke this code?</source>
        <translation>Révoquer ce code&#xa0;?</translation>
    </message>
    <message>
        <source>%1: whoever has this role is sent away, and it gets a new code.</source>
        <translation>%1&#xa0;: qui tient ce rôle est déconnecté, et le rôle reçoit un nouveau code.</translation>
    </message>
    <message>
        <source>Tap a role, and have its code scanned. Whoever has a code has that role. Keep Croupier in front on this device.</source>
        <translation>Touchez un rôle, et faites scanner son code. Qui a un code tient ce rôle. Gardez Croupier au premier plan sur cet appareil.</translation>
    </message>
    <message>
        <source>Tap a role, and have its code scanned from the same Wi-Fi. Whoever has a code has that role. Traffic is not encrypted.</source>
        <translation>Touchez un rôle, et faites scanner son code depuis le même Wi-Fi. Qui a un code tient ce rôle. Les échanges ne sont pas chiffrés.</translation>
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
    <name>SheetChooser</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Go up from %1</source>
        <translation>Remonter depuis %1</translation>
    </message>
    <message>
        <source>A file of that name is already there.</source>
        <translation>Un fichier porte déjà ce nom.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Il n’y a pas de dossier %1.</translation>
    </message>
</context>
<context>
    <name>SheetScene</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de marque</translation>
    </message>
</context>
<context>
    <name>SteppedClock</name>
    <message>
        <source>Tap to start</source>
        <translation>Touchez pour lancer</translation>
    </message>
    <message>
        <source>Show the clocks large</source>
        <translation>Agrandir les chronos</translation>
    </message>
    <message>
        <source>Go to which level?</source>
        <translation>Aller à quel niveau&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less</source>
        <translation>%1&#xa0;: moins</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1&#xa0;: plus</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>Stop for today</source>
        <translation>Arrêter pour aujourd’hui</translation>
    </message>
    <message>
        <source>A reminder for next time (optional)</source>
        <translation>Un pense-bête pour la reprise (facultatif)</translation>
    </message>
    <message>
        <source>All clocks pause, and the game waits on the home screen. The reminder is for you alone, and goes when you play on.</source>
        <translation>Tous les chronos s’arrêtent, et la partie attend sur l’écran d’accueil. Le pense-bête n’est que pour vous, et disparaît à la reprise.</translation>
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
    <name>StorageNotice</name>
    <message>
        <source>Install Croupier to keep them, or back them up.</source>
        <translation>Installez Croupier pour les garder, ou sauvegardez-les.</translation>
    </message>
    <message>
        <source>To keep them, tap Share, then Add to Home Screen. That app starts empty: back up here, and restore there.</source>
        <translation>Pour les garder, touchez Partager, puis Sur l’écran d’accueil. Cette appli sera vide&#xa0;: sauvegardez ici, et restaurez là-bas.</translation>
    </message>
    <message>
        <source>A private window always does. Install Croupier from the browser’s menu, or back them up.</source>
        <translation>Une fenêtre privée le fait toujours. Installez Croupier par le menu du navigateur, ou sauvegardez-les.</translation>
    </message>
    <message>
        <source>Back them up from time to time.</source>
        <translation>Sauvegardez-les de temps en temps.</translation>
    </message>
    <message>
        <source>This browser may erase your games.</source>
        <translation>Ce navigateur peut effacer vos parties.</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installer</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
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
    <name>SumPad</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>Pas un nombre</translation>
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
        <source>Review and export</source>
        <translation>Revoir et exporter</translation>
    </message>
    <message>
        <source>Share this table</source>
        <translation>Partager cette table</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Partage</translation>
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
    <message>
        <source>No broker</source>
        <translation>Relais injoignable</translation>
    </message>
    <message numerus="yes">
        <source>%n connected</source>
        <translation>
            <numerusform>%n connecté</numerusform>
            <numerusform>%n connectés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message>
        <source>Importing</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauration</translation>
    </message>
    <message>
        <source>already here</source>
        <translation>déjà là</translation>
    </message>
    <message>
        <source>added to the game that was here</source>
        <translation>complète la partie qui était là</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>partie importée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored</source>
        <translation>
            <numerusform>%Ln partie restaurée</numerusform>
            <numerusform>%Ln parties restaurées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already here</source>
        <translation>
            <numerusform>%Ln partie déjà là</numerusform>
            <numerusform>%Ln parties déjà là</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) in the backup could not be read.</source>
        <translation>
            <numerusform>%Ln partie de la sauvegarde est illisible.</numerusform>
            <numerusform>%Ln parties de la sauvegarde sont illisibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Written out in full, this record would pass the limit of %1 MiB.</source>
        <translation>Une fois écrit en entier, ce fichier de partie dépasserait la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>There is no Croupier database in %1, so nothing was backed up.</source>
        <translation>Il n’y a pas de base Croupier dans %1&#xa0;: rien n’a été sauvegardé.</translation>
    </message>
    <message>
        <source>No game was ever stored in %1. An empty backup does not replace a file.</source>
        <translation>Aucune partie n’a jamais été enregistrée dans %1. Une sauvegarde vide ne remplace pas un fichier.</translation>
    </message>
    <message>
        <source>its newer title, date, note or names were taken</source>
        <translation>son titre, sa date, sa note ou ses noms, plus récents, ont été repris</translation>
    </message>
    <message>
        <source>where its title, date, note or names differ, those here were kept</source>
        <translation>là où son titre, sa date, sa note ou ses noms diffèrent, ceux d’ici ont été gardés</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported</source>
        <translation>
            <numerusform>%Ln partie importée</numerusform>
            <numerusform>%Ln parties importées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out</source>
        <translation>
            <numerusform>%Ln partie écartée</numerusform>
            <numerusform>%Ln parties écartées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) marked as ignored went to the bin.</source>
        <translation>
            <numerusform>%Ln partie marquée comme ignorée est allée à la corbeille.</numerusform>
            <numerusform>%Ln parties marquées comme ignorées sont allées à la corbeille.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a PDF, which is only for reading. To move a game, export it as a record.</source>
        <translation>C’est un PDF, qui ne sert qu’à lire. Pour transférer une partie, exportez-la pour un autre Croupier.</translation>
    </message>
    <message>
        <source>This is a picture, a sound or a film.</source>
        <translation>C’est une image, un son ou une vidéo.</translation>
    </message>
    <message>
        <source>This is an archive. Unpack it first.</source>
        <translation>C’est une archive. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>This is another program’s database.</source>
        <translation>C’est la base de données d’un autre programme.</translation>
    </message>
    <message>
        <source>This is a web page, or another program’s XML.</source>
        <translation>C’est une page web, ou le XML d’un autre programme.</translation>
    </message>
    <message>
        <source>This is another program’s data.</source>
        <translation>Ce sont les données d’un autre programme.</translation>
    </message>
    <message>
        <source>This is a sheet that Croupier exported, which is only for reading. To move games, export a record or make a backup.</source>
        <translation>C’est un tableau exporté par Croupier, qui ne sert qu’à lire. Pour transférer des parties, exportez-les pour un autre Croupier ou faites une sauvegarde.</translation>
    </message>
    <message>
        <source>This is no kind of file that Croupier knows.</source>
        <translation>Croupier ne connaît pas ce type de fichier.</translation>
    </message>
    <message>
        <source>The game of %1 with %2 differs in the file. The one here still counts: open it to choose.</source>
        <translation>La partie du %1 avec %2 est différente dans le fichier. Celle d’ici compte toujours&#xa0;: ouvrez-la pour choisir.</translation>
    </message>
    <message>
        <source>The game of %1 with %2 was already kept by Croupier, and counts once. If these are two games, open it and say so.</source>
        <translation>La partie du %1 avec %2 était déjà dans Croupier, et ne compte qu’une fois. S’il s’agit de deux parties, ouvrez-la pour le dire.</translation>
    </message>
    <message>
        <source>This file comes from a newer Croupier. Update the app.</source>
        <translation>Ce fichier vient d’un Croupier plus récent. Mettez l’application à jour.</translation>
    </message>
    <message>
        <source>This is a backup, not the record of one game: run croupier restore.</source>
        <translation>C’est une sauvegarde, pas le fichier d’une partie. Lancez croupier restore.</translation>
    </message>
    <message>
        <source>This is another app’s export, not the record of one game: run croupier import.</source>
        <translation>C’est l’export d’une autre application, pas le fichier d’une partie. Lancez croupier import.</translation>
    </message>
    <message>
        <source>Lists of names are looked at one by one. Import the others again.</source>
        <translation>Les listes de noms se vérifient une par une. Importez les autres ensuite.</translation>
    </message>
    <message>
        <source>differs from the game that was here. Both versions are kept, and one counts: open the game to choose.</source>
        <translation>diffère de la partie qui était ici. Les deux versions sont gardées, et une seule compte&#xa0;: ouvrez la partie pour choisir.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) continued.</source>
        <translation>
            <numerusform>%Ln partie complétée.</numerusform>
            <numerusform>%Ln parties complétées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) now in two versions. One counts: open the game to choose.</source>
        <translation>
            <numerusform>%Ln partie a maintenant deux versions. Une seule compte&#xa0;: ouvrez la partie pour choisir.</numerusform>
            <numerusform>%Ln parties ont maintenant deux versions. Une seule compte&#xa0;: ouvrez chaque partie pour choisir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) followed a choice between versions.</source>
        <translation>
            <numerusform>%Ln partie a suivi un choix entre ses versions.</numerusform>
            <numerusform>%Ln parties ont suivi un choix entre leurs versions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) took a newer title, date, note or name.</source>
        <translation>
            <numerusform>%Ln partie a reçu un titre, une date, une note ou un nom plus récent.</numerusform>
            <numerusform>%Ln parties ont reçu un titre, une date, une note ou un nom plus récent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) moved to the bin.</source>
        <translation>
            <numerusform>%Ln partie mise à la corbeille.</numerusform>
            <numerusform>%Ln parties mises à la corbeille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln partie récupérée.</numerusform>
            <numerusform>%Ln parties récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is renamed “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» devient «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) erased.</source>
        <translation>
            <numerusform>%Ln personne effacée.</numerusform>
            <numerusform>%Ln personnes effacées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class “%1” is added.</source>
        <translation>La classe «&#xa0;%1&#xa0;» est ajoutée.</translation>
    </message>
    <message>
        <source>The class “%1” is deleted.</source>
        <translation>La classe «&#xa0;%1&#xa0;» est supprimée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s) put on or taken off a class’s list.</source>
        <translation>
            <numerusform>%Ln élève ajouté ou retiré dans une liste de classe.</numerusform>
            <numerusform>%Ln élèves ajoutés ou retirés dans une liste de classe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln kit(s) or template(s) added, changed or deleted.</source>
        <translation>
            <numerusform>%Ln kit ou modèle ajouté, modifié ou supprimé.</numerusform>
            <numerusform>%Ln kits ou modèles ajoutés, modifiés ou supprimés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) in this file had been deleted here, and stayed so.</source>
        <translation>
            <numerusform>%Ln partie de ce fichier avait été supprimée ici&#xa0;: elle reste supprimée.</numerusform>
            <numerusform>%Ln parties de ce fichier avaient été supprimées ici&#xa0;: elles restent supprimées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln nouveau joueur</numerusform>
            <numerusform>%Ln nouveaux joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. In the version that counts, the win goes to %2.</source>
        <translation>%1. Dans la version qui compte, la victoire revient à %2.</translation>
    </message>
    <message>
        <source>In two versions:</source>
        <translation>En deux versions&#xa0;:</translation>
    </message>
    <message>
        <source>This is a document, an archive or an older workbook. Save a workbook as .xlsx or CSV, or unpack an archive.</source>
        <translation>C’est un document, une archive ou un ancien classeur. Enregistrez un classeur en .xlsx ou en CSV, ou décompressez une archive.</translation>
    </message>
    <message>
        <source>Croupier imports its own records, backups, kits and templates, plays from BG Stats or BoardGameGeek, a sheet of results and a list of names.</source>
        <translation>Croupier importe ses propres parties, sauvegardes, kits et modèles, les parties de BG Stats ou de BoardGameGeek, une feuille de résultats et une liste de noms.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln championship(s) added, changed or deleted.</source>
        <translation>
            <numerusform>%Ln championnat ajouté, modifié ou supprimé.</numerusform>
            <numerusform>%Ln championnats ajoutés, modifiés ou supprimés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) updated</source>
        <translation>
            <numerusform>%Ln partie mise à jour</numerusform>
            <numerusform>%Ln parties mises à jour</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is counted apart from “%2”. If they are one person, merge them in All games › Players.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont comptés à part. Si c’est la même personne, fusionnez-les dans Toutes les parties › Joueurs.</translation>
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
    <name>Timeline</name>
    <message>
        <source>Previous entry</source>
        <translation>Action précédente</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Fil de la partie</translation>
    </message>
    <message>
        <source>Next entry</source>
        <translation>Action suivante</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the game back</source>
        <translation>Faire défiler la partie</translation>
    </message>
</context>
<context>
    <name>TrialCard</name>
    <message>
        <source>Compare in the dictionary</source>
        <translation>Comparer dans le dictionnaire</translation>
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
    <name>TurnPanel</name>
    <message>
        <source>Accounts</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Lancer pour moi</translation>
    </message>
    <message>
        <source>Time for the councils</source>
        <translation>C’est l’heure des conseils</translation>
    </message>
</context>
<context>
    <name>UnreadableSheet</name>
    <message>
        <source>This game cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Mettre à la corbeille</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>This is Croupier’s own database. Choose another file.</source>
        <translation>C’est la base de données de Croupier. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>The browser cannot read this file, or it is larger than 256 MiB.</source>
        <translation>Le navigateur ne peut pas lire ce fichier, ou il dépasse 256 Mio.</translation>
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
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>VersionsPage</name>
    <message>
        <source>Which version counts?</source>
        <translation>Quelle version compte&#xa0;?</translation>
    </message>
    <message>
        <source>Copies of this game were changed in different ways. All are kept, and only one counts.</source>
        <translation>Des copies de cette partie ont été modifiées différemment. Toutes sont gardées, et une seule compte.</translation>
    </message>
    <message>
        <source>Counts now</source>
        <translation>Compte actuellement</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Ne compte pas</translation>
    </message>
    <message>
        <source>Only in this version</source>
        <translation>Seulement dans cette version</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Garder celle-ci</translation>
    </message>
    <message>
        <source>That version counts. The other is kept, in the game’s menu.</source>
        <translation>Cette version compte. L’autre reste dans le menu de la partie.</translation>
    </message>
    <message>
        <source>This is another game</source>
        <translation>C’est une autre partie</translation>
    </message>
    <message>
        <source>These are two games</source>
        <translation>Ce sont deux parties</translation>
    </message>
    <message>
        <source>Count both?</source>
        <translation>Compter les deux&#xa0;?</translation>
    </message>
    <message>
        <source>Each becomes a game of its own, and counts in the season.</source>
        <translation>Chacune devient une partie à part entière, et compte dans la saison.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>Compter les deux</translation>
    </message>
    <message>
        <source>They are two games now.</source>
        <translation>Ce sont maintenant deux parties.</translation>
    </message>
</context>
<context>
    <name>VotePage</name>
    <message>
        <source>A Tale of Two Cities</source>
        <translation>Le conte des deux cités</translation>
    </message>
    <message>
        <source>Class vote</source>
        <translation>Vote de la classe</translation>
    </message>
    <message>
        <source>After the game</source>
        <translation>Après la partie</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Avant la partie</translation>
    </message>
    <message>
        <source>You do not know whether you will be rich or poor. Which city would you live in?</source>
        <translation>Vous ignorez si vous serez riche ou pauvre. Dans quelle ville voulez-vous vivre&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>WhatIfPage</name>
    <message>
        <source>What if?</source>
        <translation>Et si&#xa0;?</translation>
    </message>
    <message>
        <source>As it was played</source>
        <translation>Comme dans la partie</translation>
    </message>
    <message>
        <source>Everybody changes city</source>
        <translation>Tout le monde change de ville</translation>
    </message>
    <message>
        <source>Play on for 20 laps</source>
        <translation>20 tours de plateau de plus</translation>
    </message>
</context>
<context>
    <name>WordHelp</name>
    <message>
        <source>Draw a pilot word</source>
        <translation>Tirer un mot-pilote</translation>
    </message>
    <message>
        <source>What did we miss?</source>
        <translation>Pouvait-on faire mieux&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1 à %2 joueurs</translation>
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
    <message>
        <source>Entry</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Mention</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Not finished: the standings so far</source>
        <translation>Partie inachevée&#xa0;: classement provisoire</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>This player and “%1” have sat at the same table, so they are two people.</source>
        <translation>Ce joueur et «&#xa0;%1&#xa0;» ont partagé une table&#xa0;: ce sont deux personnes.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>This is not a Croupier backup, or it is damaged. Nothing was restored.</source>
        <translation>Ce n’est pas une sauvegarde de Croupier, ou elle est abîmée. Rien n’a été restauré.</translation>
    </message>
    <message>
        <source>The file could not be written (%1).</source>
        <translation>Le fichier n’a pas pu être écrit (%1).</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>to put entry %1 right</source>
        <translation>pour rectifier l’action %1</translation>
    </message>
    <message>
        <source>A game is limited to %1 corrections of single entries.</source>
        <translation>Une partie est limitée à %1 corrections, en comptant chaque action modifiée.</translation>
    </message>
    <message>
        <source>Entry %1 is changed twice in one correction.</source>
        <translation>L’action %1 est modifiée deux fois dans une même correction.</translation>
    </message>
    <message>
        <source>“%1” must be a real date and time, written like %2, not “%3”.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une date et une heure qui existent, écrites comme %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>English</source>
        <comment>Not a translation: the name of your own language</comment>
        <translation>Français</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Pas encore de tables</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Prête à commencer</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>Choisissez deux joueurs différents.</translation>
    </message>
    <message>
        <source>Change of places</source>
        <translation>Échange de places</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Changer de place</translation>
    </message>
    <message>
        <source>%1 and %2 swap places</source>
        <translation>%1 et %2 échangent leurs places</translation>
    </message>
    <message>
        <source>No winner named</source>
        <translation>Aucun vainqueur désigné</translation>
    </message>
    <message>
        <source>%1 win together</source>
        <translation>%1 l’emportent ensemble</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis toujours</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Année %1</translation>
    </message>
    <message>
        <source>Season %1</source>
        <translation>Saison %1</translation>
    </message>
    <message>
        <source>No. in the record</source>
        <translation>Nº dans le fichier</translation>
    </message>
    <message>
        <source>added later</source>
        <translation>ajouté après coup</translation>
    </message>
    <message>
        <source>Entry %1 added: %2</source>
        <translation>Action %1 ajoutée&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more change(s)</source>
        <translation>
            <numerusform>et %n autre changement</numerusform>
            <numerusform>et %n autres changements</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was played</source>
        <translation>Rien n’a été joué</translation>
    </message>
    <message>
        <source>This correction raises a question. The host answers it in the table’s log.</source>
        <translation>Cette correction soulève une question. L’hôte y répond dans le journal de la table.</translation>
    </message>
    <message>
        <source>Missed entry</source>
        <translation>Action oubliée</translation>
    </message>
    <message>
        <source>Ended before any play</source>
        <translation>Terminée sans avoir été jouée</translation>
    </message>
    <message>
        <source>Missed before entry %1</source>
        <translation>Oubli avant l’action %1</translation>
    </message>
    <message>
        <source>Not at this point of the game</source>
        <translation>Pas à ce moment de la partie</translation>
    </message>
    <message>
        <source>It would not put this right</source>
        <translation>Il ne réparerait pas cette erreur</translation>
    </message>
    <message>
        <source>Added before entry %1</source>
        <translation>Ajout avant l’action %1</translation>
    </message>
    <message numerus="yes">
        <source>The game now ends sooner. The %n entries after its end are taken back.</source>
        <translation>
            <numerusform>La partie finit maintenant plus tôt. L’action qui suit sa fin est retirée.</numerusform>
            <numerusform>La partie finit maintenant plus tôt. Les %n actions qui suivent sa fin sont retirées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Was another entry mixed up with this one?</source>
        <translation>Une autre action a-t-elle été confondue avec celle-ci&#xa0;?</translation>
    </message>
    <message>
        <source>Entry %1 says: %2. What really happened?</source>
        <translation>L’action %1 dit&#xa0;: %2. Que s’est-il vraiment passé&#xa0;?</translation>
    </message>
    <message>
        <source>A decision is now owed before entry %1. What happened?</source>
        <translation>Il manque maintenant une décision avant l’action %1. Que s’est-il passé&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is owed a roll before entry %2. What does the die show?</source>
        <translation>%1 doit encore lancer le dé avant l’action %2. Quelle face sort&#xa0;?</translation>
    </message>
    <message>
        <source>%1 now has a choice before entry %2. What do they do?</source>
        <translation>%1 a maintenant un choix à faire avant l’action %2. Lequel&#xa0;?</translation>
    </message>
    <message>
        <source>No, only this one</source>
        <translation>Non, seulement celle-ci</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Nothing before that entry</source>
        <translation>Rien avant cette action</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Cela n’a pas eu lieu</translation>
    </message>
    <message>
        <source>It was tapped twice. Each later die goes to the player before: %1</source>
        <translation>Il a été saisi deux fois. Chaque dé suivant revient au joueur d’avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>For another sum, pick one and correct it afterwards.</source>
        <translation>Pour une autre somme, choisissez-en une, puis corrigez-la.</translation>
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
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>missed</source>
        <translation>oubliée</translation>
    </message>
    <message>
        <source>In two versions</source>
        <translation>En deux versions</translation>
    </message>
    <message>
        <source>This line is damaged or cut short, near its character %1. Export the game again, or mend the line.</source>
        <translation>Cette ligne est abîmée ou coupée, vers son caractère %1. Exportez de nouveau la partie, ou réparez la ligne.</translation>
    </message>
    <message>
        <source>“%1” stands for somebody who was erased.</source>
        <translation>«&#xa0;%1&#xa0;» désigne une personne effacée.</translation>
    </message>
    <message>
        <source>This game has been erased, or replaced by another version, in another window.</source>
        <translation>Cette partie a été effacée, ou remplacée par une autre version, dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>A table is in two versions. Choose one in All games.</source>
        <translation>Une table a deux versions. Choisissez dans Toutes les parties.</translation>
    </message>
    <message>
        <source>That is several people, and a seat has one.</source>
        <translation>Cela fait plusieurs personnes, pour une seule place.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>“%1” must be a number, with two decimals at most.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre, avec deux décimales au plus.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Opération</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
</context>
<context>
    <name>WorkedRoundCard</name>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>An example from another table</source>
        <translation>Un exemple, à une autre table</translation>
    </message>
</context>
<context>
    <name>croupier::Attendance</name>
    <message>
        <source>Absent</source>
        <translation>Pas là</translation>
    </message>
</context>
<context>
    <name>croupier::ClubShelf</name>
    <message>
        <source>No game counts yet</source>
        <translation>Aucune partie ne compte encore</translation>
    </message>
    <message numerus="yes">
        <source>%n still playing</source>
        <translation>
            <numerusform>%n encore en jeu</numerusform>
            <numerusform>%n encore en jeu</numerusform>
        </translation>
    </message>
    <message>
        <source>Every result is in</source>
        <translation>Tous les résultats sont là</translation>
    </message>
    <message>
        <source>Nobody is ranked yet</source>
        <translation>Personne n’est encore classé</translation>
    </message>
    <message>
        <source>Phones wait until you resume</source>
        <translation>Les téléphones attendent la reprise</translation>
    </message>
</context>
<context>
    <name>croupier::Codes</name>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message numerus="yes">
        <source>%n connected</source>
        <translation>
            <numerusform>%n connecté</numerusform>
            <numerusform>%n connectés</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever has a code has that role. Cut them out, and hand each to its owner.</source>
        <translation>Qui a un code tient ce rôle. Découpez-les, et remettez chacun à son destinataire.</translation>
    </message>
</context>
<context>
    <name>croupier::Dealer</name>
    <message numerus="yes">
        <source>%n absent</source>
        <translation>
            <numerusform>%n absent</numerusform>
            <numerusform>%n absents</numerusform>
        </translation>
    </message>
    <message>
        <source>This class already has a “%1”. Add the start of their surname.</source>
        <translation>Il y a déjà «&#xa0;%1&#xa0;» dans cette classe. Ajoutez le début de son nom.</translation>
    </message>
</context>
<context>
    <name>croupier::Evening</name>
    <message>
        <source>Of round %1</source>
        <translation>De la ronde %1</translation>
    </message>
    <message>
        <source>A phone asks for a correction</source>
        <translation>Un téléphone demande une correction</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
</context>
<context>
    <name>croupier::EveningDraw</name>
    <message numerus="yes">
        <source>No result yet at %n table(s).</source>
        <translation>
            <numerusform>Pas encore de résultat à %n table.</numerusform>
            <numerusform>Pas encore de résultat à %n tables.</numerusform>
        </translation>
    </message>
    <message>
        <source>It suits %1 players.</source>
        <translation>Ce jeu se joue à %1.</translation>
    </message>
    <message>
        <source>It suits %1 to %2 players.</source>
        <translation>Ce jeu se joue de %1 à %2.</translation>
    </message>
    <message>
        <source>Tick who is here.</source>
        <translation>Cochez les présents.</translation>
    </message>
    <message>
        <source>Choose at least one game.</source>
        <translation>Choisissez au moins un jeu.</translation>
    </message>
    <message>
        <source>Too few are here for these games. Tick somebody else, or tap a game and let it take fewer.</source>
        <translation>Trop peu de présents pour ces jeux. Cochez quelqu’un d’autre, ou touchez un jeu pour baisser son minimum.</translation>
    </message>
    <message>
        <source>That makes %1 tables, and a round has %2 at most. Tap a game, and let it take more players.</source>
        <translation>Cela fait %1 tables, et une ronde en compte au plus %2. Touchez un jeu, et permettez-lui plus de joueurs.</translation>
    </message>
    <message>
        <source>That makes %1 people, and an evening has %2 at most.</source>
        <translation>Cela fait %1 personnes, et une soirée en compte au plus %2.</translation>
    </message>
    <message>
        <source>A round has %1 different games at most.</source>
        <translation>Une ronde compte au plus %1 jeux différents.</translation>
    </message>
</context>
<context>
    <name>croupier::GameVersions</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>croupier::Gathering</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Quiet for %1</source>
        <translation>Rien depuis %1</translation>
    </message>
    <message>
        <source>A phone asks for a correction</source>
        <translation>Un téléphone demande une correction</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>Effacement</translation>
    </message>
    <message>
        <source>Anonymous %1</source>
        <translation>Anonyme %1</translation>
    </message>
    <message>
        <source>The class’s names are erased, in the automatic backups too. Its results are kept.</source>
        <translation>Les noms de la classe sont effacés, y compris des sauvegardes automatiques. Ses résultats sont gardés.</translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation>%1, bis</translation>
    </message>
</context>
<context>
    <name>croupier::History</name>
    <message>
        <source>Anybody</source>
        <translation>N’importe qui</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Toutes les dates</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>Les 7 derniers jours</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Tous les états</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>croupier::ListPreview</name>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Usage name</source>
        <translation>Nom d’usage</translation>
    </message>
    <message>
        <source>First name, surname</source>
        <translation>Prénom puis nom</translation>
    </message>
    <message>
        <source>Surname, first name</source>
        <translation>Nom puis prénom</translation>
    </message>
    <message>
        <source>The list does not say which is the first name. Check it, and tap a column to change it.</source>
        <translation>La liste n’indique pas quel est le prénom. Vérifiez, et touchez une colonne pour la changer.</translation>
    </message>
    <message>
        <source>Probably not a person</source>
        <translation>Sans doute pas une personne</translation>
    </message>
</context>
<context>
    <name>croupier::NewGame</name>
    <message>
        <source>My class</source>
        <translation>Ma classe</translation>
    </message>
</context>
<context>
    <name>croupier::OpenChampionship</name>
    <message>
        <source>Championship %1</source>
        <translation>Championnat %1</translation>
    </message>
    <message>
        <source>At any other table</source>
        <translation>À toute autre table</translation>
    </message>
    <message>
        <source>At any table</source>
        <translation>À toute table</translation>
    </message>
    <message>
        <source>At a table of %1</source>
        <translation>À une table de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more to be ranked</source>
        <translation>
            <numerusform>encore %Ln pour être classé</numerusform>
            <numerusform>encore %Ln pour être classé</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoire</numerusform>
            <numerusform>%Ln victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Joint %1 of %2</source>
        <translation>%1 ex æquo sur %2</translation>
    </message>
    <message>
        <source>not among the best</source>
        <translation>hors des meilleurs</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>croupier::People</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>D’affilée</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Renaming</source>
        <translation>Changement de nom</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>Effacement</translation>
    </message>
    <message>
        <source>Anonymous %1</source>
        <translation>Anonyme %1</translation>
    </message>
    <message>
        <source>Not one of their games</source>
        <translation>Pas une de ses parties</translation>
    </message>
    <message>
        <source>The name is erased, in the automatic backups too. Their games are under “%1”.</source>
        <translation>Le nom est effacé, y compris des sauvegardes automatiques. Ses parties sont au nom de «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>croupier::ResultDraft</name>
    <message>
        <source>Say which game was played.</source>
        <translation>Dites à quel jeu vous avez joué.</translation>
    </message>
    <message>
        <source>Say who played.</source>
        <translation>Dites qui a joué.</translation>
    </message>
    <message>
        <source>A phone has entered this table’s score meanwhile. Go back to see it.</source>
        <translation>Un téléphone a saisi le score de cette table entre-temps. Revenez en arrière pour le voir.</translation>
    </message>
</context>
<context>
    <name>croupier::Review</name>
    <message>
        <source>Before the first entry</source>
        <translation>Avant la première action</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>A report to print</source>
        <translation>Un rapport à imprimer</translation>
    </message>
    <message>
        <source>The log, for a spreadsheet</source>
        <translation>Le journal, pour un tableur</translation>
    </message>
    <message>
        <source>The ledger, for a spreadsheet</source>
        <translation>Les comptes, pour un tableur</translation>
    </message>
    <message>
        <source>The record, for another Croupier</source>
        <translation>La partie, pour un autre Croupier</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>corrected later</source>
        <translation>corrigée plus tard</translation>
    </message>
</context>
<context>
    <name>croupier::Season</name>
    <message numerus="yes">
        <source>%Ln shared win(s)</source>
        <translation>
            <numerusform>%Ln victoire partagée</numerusform>
            <numerusform>%Ln victoires partagées</numerusform>
        </translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taux</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Average place</source>
        <translation>Place moyenne</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>solo or co-op: %1 won of %2</source>
        <translation>solo ou coop&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>too few games</source>
        <translation>trop peu de parties</translation>
    </message>
</context>
<context>
    <name>croupier::Sharing</name>
    <message numerus="yes">
        <source>%n connected</source>
        <translation>
            <numerusform>%n connecté</numerusform>
            <numerusform>%n connectés</numerusform>
        </translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Non connecté</translation>
    </message>
    <message>
        <source>A phone has the revoked code</source>
        <translation>Un téléphone a le code révoqué</translation>
    </message>
    <message>
        <source>Runs the whole table</source>
        <translation>Tient toute la table</translation>
    </message>
</context>
<context>
    <name>croupier::SheetImport</name>
    <message>
        <source>Not used</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>The date</source>
        <translation>La date</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>The table or the round</source>
        <translation>La table ou la ronde</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un joueur</translation>
    </message>
    <message>
        <source>Their surname</source>
        <translation>Son nom de famille</translation>
    </message>
    <message>
        <source>A list of players</source>
        <translation>Une liste de joueurs</translation>
    </message>
    <message>
        <source>The winner, then the next</source>
        <translation>Le gagnant, puis le suivant</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Une place</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Un score</translation>
    </message>
    <message>
        <source>Whether they won</source>
        <translation>Gagné ou non</translation>
    </message>
    <message>
        <source>A team</source>
        <translation>Une équipe</translation>
    </message>
    <message>
        <source>This player’s score</source>
        <translation>Le score de ce joueur</translation>
    </message>
    <message>
        <source>This player’s place</source>
        <translation>La place de ce joueur</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>From first to last</source>
        <translation>Du premier au dernier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new game(s)</source>
        <translation>
            <numerusform>%Ln nouvelle partie</numerusform>
            <numerusform>%Ln nouvelles parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln already here</source>
        <translation>
            <numerusform>%Ln déjà là</numerusform>
            <numerusform>%Ln déjà là</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out</source>
        <translation>
            <numerusform>%Ln laissée de côté</numerusform>
            <numerusform>%Ln laissées de côté</numerusform>
        </translation>
    </message>
    <message>
        <source>No game can be read yet. Tap the columns, and say which hold the players and how they did.</source>
        <translation>Aucune partie n’est lisible. Touchez les colonnes, et dites où sont les joueurs et leurs résultats.</translation>
    </message>
    <message>
        <source>Say which game was played.</source>
        <translation>Dites à quel jeu vous avez joué.</translation>
    </message>
    <message>
        <source>Say which day %1 is.</source>
        <translation>Dites quel jour est %1.</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Quelqu’un de nouveau</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importation</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln modifiée</numerusform>
            <numerusform>%Ln modifiées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (modifiée)</translation>
    </message>
    <message>
        <source>%1 (already here)</source>
        <translation>%1 (déjà là)</translation>
    </message>
</context>
<context>
    <name>croupier::Shell</name>
    <message>
        <source>Emptying the bin</source>
        <translation>Effacement</translation>
    </message>
    <message>
        <source>The bin is empty, and its games are erased.</source>
        <translation>La corbeille est vide, et ses parties sont effacées.</translation>
    </message>
</context>
<context>
    <name>croupier::Table</name>
    <message>
        <source>This is a look back. To change the game, open its table or play on from here.</source>
        <translation>Ceci est une relecture. Pour changer la partie, ouvrez sa table ou rejouez à partir d’ici.</translation>
    </message>
</context>
</TS>
