# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Spel instellen
teams: Teams
team: Team {number}
add_team: Team toevoegen
add_bot: Computerspeler toevoegen
bot_easy: Makkelijk
bot_normal: Normaal
bot_hard: Moeilijk
remove: '{name} verwijderen'
bad_name: Geef elk team een eigen naam van hoogstens 40 tekens.
rounds: Rondes
add_round: Ronde toevoegen
rules: Regels
rules_own: Zoals in de set
rules_classic: Klassiek
rules_deluxe: Deluxe
rules_tv: Televisie
rules_classroom: In de klas
rules_lesson: Les
rules_race: Race
no_such_puzzle: Kies een puzzel van {first} tot en met {last}, of het vel waarop die staat.
played: al gespeeld
clock: Met tijdslimiet spelen
unfinished: 'Er is nog een spel bezig: {who}, ronde {number} van {rounds}.'
carry_on: Verder spelen
no_set: Er is iets mis met de puzzels. Open ze in de editor om te zien wat je moet verbeteren.
one_screen: Eén scherm
one_screen_help: Iedereen ziet het bord en een paar knoppen. De oplossing blijft verborgen.
two_windows: Twee vensters
two_windows_help: Sleep het bord naar de beamer en houd de spelbediening op je eigen scherm.
window_blocked: >-
  De browser heeft het venster van het bord geblokkeerd. Sta hier pop-ups toe en probeer het
  opnieuw.
desk: Spelbediening
booklet: Letters opzoeken
booklet_help: Gebruik dit in plaats van het boekje als je met een kartonnen frame speelt.
phones: Telefoons
phones_help: Teams drukken, draaien en raden op hun eigen telefoon.
phones_need_install: Om telefoons te gebruiken, moet Spinsheet op deze computer geïnstalleerd zijn.
phones_failed: >-
  Deze computer zit niet op een netwerk dat telefoons kunnen bereiken. Het spel werkt ook
  zonder.
no_phone_yet: >-
  Er is nog geen telefoon verbonden. Telefoons moeten op dezelfde wifi zitten als deze computer,
  en een firewall of schoolnetwerk kan ze blokkeren. Probeer de hotspot van een telefoon,
  of speel zonder telefoons.
scan_to_join: Scan om mee te doen
let_phones_join: Telefoons toelaten
phones_off: Zonder telefoons spelen
desk_on_phone: Bedien het spel vanaf mijn telefoon
keep_code_secret: Deze code geeft de oplossingen. Laat hem aan geen enkele speler zien.
your_name: Je naam
choose_team: Kies je team.
change_team: Ander team
cannot_join: Wil je meedoen, vraag de spelleider dan om de QR-code.
starts_soon: Het spel begint zo.
guest: Telefoon {number}
spinning: '{player} draait…'
paused: Gepauzeerd
took_back: De laatste zet is teruggenomen.
pause: Pauze
right: Goed
wrong: Fout
type_answer: Typ de oplossing
show_answer: Toon mij de oplossing
hide_answer: Verberg de oplossing
real_wheel: Echt rad
real_wheel_help: Waar stopte je rad?
corrections: Score en beurt
amount: Bedrag
give_turn: Geef de beurt
next_round: Volgende ronde
next_puzzle: Volgende puzzel
results: Uitslag
next_game: Volgend spel
new_game: Nieuw spel
more: Meer
close: Sluiten
sound: Geluid
click_for_sound: Klik voor geluid
full_screen: Volledig scherm
connection_lost: De verbinding is weg. Nieuwe poging…
not_kept: Deze browser kan het spel niet bewaren. Laat deze pagina open.
saved_elsewhere: >-
  Een ander programma heeft het bestand van dit spel gebruikt, dus het spel wordt nu opgeslagen
  in {file}.
rules_given: De regels die je opgaf
rules_together: Samen
ask_kind: Wat voor spel?
kind_wheel_help: De teams draaien om de beurt, noemen letters en lossen op.
kind_tv_help: Buzzers, het rad en een bonusronde, zoals op tv.
kind_lesson_help: Alle puzzels worden gespeeld en elk team houdt zijn punten.
kind_race_help: Iedereen antwoordt tegelijk, op een apparaat of wisbordje.
kind_together_help: Geen teams, beurten of scores. Zoek gewoon de letters.
ask_players: Wie spelen er mee?
own_names: Ieder voor zich
own_names_help: >-
  Druk op Telefoons, dan doet iedereen onder eigen naam mee. Je kunt de namen ook hier typen.
everyone_together: Iedereen speelt samen.
player_number: Speler {number}
add_player: Speler toevoegen
no_players: Voeg eerst minstens één speler toe.
new_group: Deze groep onthouden als
new_group_help: Bijvoorbeeld 5B
ask_puzzles: Welke puzzels?
puzzles_unplayed: Nog niet gespeeld
puzzles_all: Alle
puzzles_some: Zelf kiezen
puzzles_in_game: 'Puzzels in dit spel: {number} van {total}.'
some_played: 'Al gespeeld: {number}.'
all_played: Ze zijn allemaal al gespeeld, dus ze komen opnieuw aan bod.
start_over: Opnieuw beginnen
shuffle: Door elkaar
list_answers: Oplossingen tonen
clear_puzzles: Selectie wissen
no_puzzles: Kies eerst minstens één puzzel.
prizes: Prijzen
prizes_help: Niet verplicht. Typ één prijs per regel; ze zijn dan op het rad te winnen.
details: Regels, rondes en tijdslimiet
bonus_not_first: >-
  Een bonusronde is voor het team dat voorstaat, en kan dus niet de eerste ronde zijn.
ask_where: Welke schermen gebruik je?
game_is_running: >-
  Dit spel is nog bezig. Speel het uit of kies Nieuw spel onder Meer, en druk dan weer op
  Spelen.
or_type_address: Of ga naar dit adres en typ de code
join: Meedoen
or_choose_name: Of kies je naam.
type_your_name: Typ eerst je naam.
name_taken: Die naam is al in gebruik. Voeg de eerste letter van je achternaam toe.
game_is_full: Er is in dit spel geen plaats meer voor nog een speler.
change_name: Naam wijzigen
undone: 'Teruggenomen: {what}'
solves_it: '{player} lost het op.'
not_now: Dat kan nu niet.
answer_is_empty: Typ eerst de oplossing.
accept_answer: Laatste antwoord goedkeuren
open_window: Open vakje {window}.
this_round: Deze ronde
bad_amount: Typ een heel getal, zoals 100.
finish: Beëindigen
finish_game: Spel beëindigen
finish_help: Het spel nu beëindigen en de stand tonen?
wins_a_prize: '{player} wint een prijs!'
open_letter: Toon een letter
end_race: Ronde beëindigen
show_to_all: Toon de oplossing
send_answer: Versturen
who_buzzed: Wie was het eerst?
who_is_right: Wie heeft het goed?
got_it: 'Goede antwoorden: {number} van {total}'
you_are_right: Goed! Je krijgt {money}.
you_are_wrong: Helaas. Probeer het opnieuw na de volgende letter.
choose_a_letter: Kies een letter.
letter_found:
  one: Ja! De {letter} zit er één keer in.
  other: Ja! De {letter} zit er {count} keer in.
letter_missing: Hier zit geen {letter} in.
well_done: Goed gedaan, allemaal!
play_again: Nog een keer
play_with_others: Met anderen spelen
playing_alone: >-
  In een ander venster speelt iemand alleen. Wil je een spel leiden, druk dan in de editor
  op Spelen.
best_score: 'Je record: {money}'
new_best_score: 'Een nieuw record: {money}!'
nobody_scored: Niemand heeft deze keer gescoord.
many_winners: '{number} winnaars, met elk {money}!'
full_results: Hele uitslag
standings: Stand
how_puzzles_went: Zo gingen de puzzels
solved_by: Opgelost door {who}, met {percent}% van de letters zichtbaar
some_of_all: '{number} van {total}'
nobody_solved: Niet opgelost
was_hard: Moeilijk
save_results: Uitslag opslaan (CSV)
save_hard_set: Set maken van de moeilijke puzzels
hard_title: '{title}: de moeilijke'
hard_set_saved: De moeilijke puzzels zijn als nieuwe set opgeslagen in {file}.
play_hard_set: De moeilijke puzzels spelen
set_not_saved: >-
  De nieuwe set kon niet worden gemaakt. Controleer of deze set die puzzels nog heeft, en
  of je in de map mag opslaan.
earlier_games: Eerdere spellen
game_is_gone: Het bestand van dat spel is verplaatst of verwijderd.
column_place: Plaats
column_name: Naam
column_score: Score
