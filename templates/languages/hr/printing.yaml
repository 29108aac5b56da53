# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Što želite učiniti?
goal_tonight: Zaigrati već večeras
goal_tonight_help: >-
  Nekoliko stranica na običnom papiru, bez rezanja. Trebate samo olovku i spajalicu.
goal_refill: Izraditi nove karte za svoju igru
goal_refill_help: Nove karte za vaš okvir i knjižica uz njih.
goal_whole: Izraditi cijelu igru
goal_whole_help: Okvir s preklopima za otvaranje, karte sa zagonetkama, kolo i knjižica.
goal_frameless: Igrati bez okvira
goal_frameless_help: >-
  Stranica za popunjavanje za svaku zagonetku, kolo, tablice rezultata i knjižica za voditelja.
goal_worksheets: Podijeliti radne listiće
goal_worksheets_help: Zagonetke za rješavanje olovkom i njihova rješenja.
with_a_frame: Igra s okvirom
frame_work: 'Oko {minutes} min rada skalpelom. Preklopa: {flaps}, rezova: {cuts}.'
measure_first: Karte moraju odgovarati okviru, zato ga najprije izmjerite.
homework_kind: Koja vrsta?
kind_worksheets: 'Radni listići: upisivanje slova'
kind_codebreakers: 'Šifre: svaki je broj slovo'
word_bank: Dodaj popis ponuđenih rješenja
with_money: Dodaj novac za igru
which_puzzles: Koje zagonetke?
puzzles_game: Jedna igra
puzzles_range: Samo neke
puzzles_all: Sve
puzzles_changed: Samo promijenjene
game_number: Igra {number} od {total}
previous_game: Prethodna igra
next_game: Sljedeća igra
from_puzzle: Od zagonetke
to_puzzle: Do zagonetke
in_fours: Zagonetke se ispisuju po četiri.
changed_notice: 'Promijenjeno nakon ispisa: {puzzles}'
print_changed: Ispiši promijenjeno
lookup_replaces_booklet: Za ove zagonetke umjesto knjižice koristite novu stranicu za provjeru.
nothing_chosen: Odaberite što želite ispisati.
printer: Može li vaš pisač ispisivati obostrano?
duplex_auto: Da, automatski
duplex_manual: Da, ako okrenem papir
duplex_none: Ne, samo jednostrano
more_choices: Više mogućnosti
parts: Što ispisati
players: Broj igrača
flip_long: Papir okrećem preko duljeg ruba
back_right: Pomakni naličja udesno (mm)
back_down: Pomakni naličja dolje (mm)
you_need: Trebat će vam
paper_count:
  one: '{count} list papira'
  few: '{count} lista papira'
  other: '{count} listova papira'
card_count:
  one: '{count} list kartona'
  few: '{count} lista kartona'
  other: '{count} listova kartona'
page_count:
  one: '{count} stranica'
  few: '{count} stranice'
  other: '{count} stranica'
decoys_help: Karte namjerno izgledaju zbrkano. U okviru se vide samo slova zagonetke.
page_number: Stranica {number}
earlier_pages: Prethodne stranice
later_pages: Sljedeće stranice
make_pdfs: Izradi PDF-ove
making_pdfs: Izrada PDF-ova…
pdfs_ready: Vaši su PDF-ovi spremni.
keys_for_you: 'Rješenja zadržite za sebe:'
pdfs_in: Spremljeni su i u {folder}
stale_pdfs: >-
  Ovi stariji PDF-ovi u istoj mapi više ne odgovaraju kompletu, zato ih ne ispisujte: {names}
actual_size: Ispisujte u stvarnoj veličini (100 %). Nemojte odabrati „prilagodi stranici”.
step_one_sided: Ispišite jednostrano.
step_two_sided_short: Ispišite obostrano, s okretanjem po kraćem rubu.
step_two_sided_long: Ispišite obostrano, s okretanjem po duljem rubu.
step_on_the_backs: Ispišite na naličje upravo ispisanih stranica.
step_plain_paper: Uzmite običan papir.
step_card: Uzmite karton od najmanje 160 g/m².
step_card_for_pages: >-
  Stranice {first}–{last} ispišite na karton od najmanje 160 g/m², a ostale na običan papir.
step_one_card_a_page: >-
  Od svake karte nastaju dvije, s po dvije zagonetke. Kad pravila kažu da kartu okrenete na
  naličje, uzmite drugu iz para.
step_cut_at_marks: Odrežite po oznakama u kutovima.
step_fold_and_staple: Presavijte snop napola ne listajući ga i spojite ga klamericom.
step_fold_in_bundles: 'Presavijte i spojite u sveščiće s ovoliko listova: {bundles}.'
step_staple_the_edge: Spojite klamericom uz lijevi rub.
step_follow_first_page: Na prvoj stranici piše kako sve sastaviti.
step_test_first: Najprije ispišite ovu probu.
step_shows_answers: U ovoj se datoteci vide rješenja.
puzzle_count:
  few: '{count} zagonetke'
  one: '{count} zagonetka'
  other: '{count} zagonetki'
