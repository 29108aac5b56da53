# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Ce vrei să faci?
goal_tonight: Joacă diseară
goal_tonight_help: >-
  Câteva pagini pe hârtie obișnuită, fără nimic de decupat. Mai trebuie un creion și o agrafă.
goal_refill: Fă fișe noi pentru jocul pe care îl ai
goal_refill_help: Fișe cu enigme pentru rama ta și broșura lor.
goal_whole: Construiește tot jocul
goal_whole_help: O ramă cu clapete, fișe cu enigme, o roată și o broșură.
goal_frameless: Joacă fără ramă
goal_frameless_help: >-
  O pagină de completat pentru fiecare enigmă, o roată, foi de scor și o broșură pentru prezentator.
goal_worksheets: Împarte foi de lucru
goal_worksheets_help: Enigme de rezolvat cu creionul și, separat, răspunsurile.
with_a_frame: Joacă folosind o ramă
frame_work: 'Cam {minutes} min cu cutterul. Clapete: {flaps}; tăieturi: {cuts}.'
measure_first: Fișele trebuie să se potrivească în ramă, așa că măsoar-o întâi.
homework_kind: De care?
kind_worksheets: 'Foi de lucru: se completează literele'
kind_codebreakers: 'Criptograme: fiecare număr e o literă'
word_bank: Adaugă o listă cu soluțiile din care se alege
with_money: Include bani de jucărie
which_puzzles: Ce enigme?
puzzles_game: Pentru un joc
puzzles_range: O parte
puzzles_all: Toate
puzzles_changed: Doar ce s-a modificat
game_number: Jocul {number} din {total}
previous_game: Jocul anterior
next_game: Jocul următor
from_puzzle: De la enigma
to_puzzle: Până la enigma
in_fours: Enigmele se tipăresc în grupuri de patru.
changed_notice: 'Modificate după tipărire: {puzzles}'
print_changed: Tipărește ce s-a modificat
lookup_replaces_booklet: Pentru aceste enigme, folosește noua pagină de căutare în locul broșurii.
nothing_chosen: Alege ceva de tipărit.
printer: Imprimanta ta poate tipări față-verso?
duplex_auto: Da, automat
duplex_manual: Da, dacă întorc eu hârtia
duplex_none: Nu, doar pe o față
more_choices: Alte opțiuni
parts: Ce se tipărește
players: Număr de jucători
flip_long: Întorc hârtia pe latura lungă
back_right: Mută versoul la dreapta (mm)
back_down: Mută versoul în jos (mm)
you_need: Vei avea nevoie de
paper_count:
  one: '{count} coală de hârtie'
  few: '{count} coli de hârtie'
  other: '{count} de coli de hârtie'
card_count:
  one: '{count} coală de carton'
  few: '{count} coli de carton'
  other: '{count} de coli de carton'
page_count:
  one: '{count} pagină'
  few: '{count} pagini'
  other: '{count} de pagini'
decoys_help: Fișele par amestecate intenționat. În ramă se văd doar literele enigmei.
page_number: Pagina {number}
earlier_pages: Paginile anterioare
later_pages: Paginile următoare
make_pdfs: Creează PDF-urile
making_pdfs: Se creează PDF-urile…
pdfs_ready: PDF-urile tale sunt gata.
keys_for_you: 'Păstrează răspunsurile pentru tine:'
pdfs_in: Sunt salvate și în {folder}
stale_pdfs: >-
  Aceste PDF-uri mai vechi din același dosar nu mai corespund setului, așa că nu le tipări:
  {names}
actual_size: Tipărește la mărime reală (100%), niciodată cu „potrivire în pagină”.
step_one_sided: Tipărește pe o singură față.
step_two_sided_short: Tipărește față-verso, cu întoarcere pe latura scurtă.
step_two_sided_long: Tipărește față-verso, cu întoarcere pe latura lungă.
step_on_the_backs: Tipărește pe spatele paginilor pe care tocmai le-ai tipărit.
step_plain_paper: Folosește hârtie obișnuită.
step_card: Folosește carton de cel puțin 160 g/m².
step_card_for_pages: >-
  Folosește carton de cel puțin 160 g/m² pentru paginile {first}–{last} și hârtie obișnuită
  pentru restul.
step_one_card_a_page: >-
  Fiecare fișă devine două cartonașe cu câte două enigme. Unde regulile spun să întorci fișa
  pe verso, ia al doilea cartonaș.
step_cut_at_marks: Taie după semnele din colțuri.
step_fold_and_staple: Îndoaie teancul în două fără să-l răsfoiești și capsează-l.
step_fold_in_bundles: 'Îndoaie și capsează pe fascicule, cu atâtea coli în fiecare: {bundles}.'
step_staple_the_edge: Capsează pe marginea stângă.
step_follow_first_page: Prima pagină arată cum se asamblează.
step_test_first: Tipărește întâi acest test.
step_shows_answers: Acest fișier arată soluțiile.
puzzle_count:
  few: '{count} enigme'
  one: '{count} enigmă'
  other: '{count} de enigme'
