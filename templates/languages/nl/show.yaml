# Translated by a model, and not yet checked by a native speaker.
set_up: Spel instellen
teams: Teams
team: Team {number}
add_team: Team toevoegen
add_bot: Computerspeler toevoegen
bot_easy: Makkelijk
bot_normal: Normaal
bot_hard: Moeilijk
remove: "{name} verwijderen"
bad_name: Geef elk team een eigen naam van hoogstens 40 tekens.
rounds: Rondes
add_round: Ronde toevoegen
rules: Regels
rules_own: Zoals in de set
rules_classic: Klassiek
rules_deluxe: Deluxe
rules_tv: Televisie
rules_classroom: In de klas
no_such_puzzle: Deze set heeft de puzzels {first} tot en met {last}.
played: al gespeeld
clock: Tegen de klok spelen
unfinished: "Er is nog een spel bezig: {who}, ronde {number} van {rounds}."
carry_on: Verder spelen
no_set: De puzzels zijn niet te lezen. Open ze in de editor om te zien waarom.
one_screen: Eén scherm
one_screen_help: Het bord met een paar knoppen. De oplossing is nooit te zien.
two_windows: Twee vensters
two_windows_help: Sleep het bord naar de beamer en houd dit paneel voor jezelf.
window_blocked: >-
  De browser heeft het venster van het bord geblokkeerd. Sta hier pop-ups toe en probeer het
  opnieuw.
desk: Spelleiderspaneel
booklet: Letters opzoeken
booklet_help: Voor een kartonnen frame, in plaats van het boekje.
phones: Telefoons
phones_help: Teams drukken, draaien en raden op hun eigen telefoon.
phones_need_install: Om telefoons te gebruiken, moet Spinsheet op deze computer geïnstalleerd zijn.
phones_failed: >-
  Deze computer zit niet op een netwerk dat telefoons kunnen bereiken. Het spel werkt ook zonder.
no_phone_yet: >-
  Er is nog geen telefoon verbonden. Telefoons moeten op dezelfde wifi zitten als deze computer, en
  een firewall of schoolnetwerk kan ze blokkeren. Probeer de hotspot van een telefoon, of speel
  zonder telefoons.
scan_to_join: Scan om mee te doen
let_phones_join: Telefoons toelaten
phones_off: Zonder telefoons spelen
desk_on_phone: Bedien het spel vanaf mijn telefoon
keep_code_secret: Deze code geeft de oplossingen. Laat hem aan geen enkele speler zien.
your_name: Je naam
choose_team: Kies je team.
change_team: Ander team
cannot_join: Wil je meedoen, vraag de spelleider dan om de code.
starts_soon: Het spel begint zo.
guest: Telefoon {number}
spinning: "{player} draait…"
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
