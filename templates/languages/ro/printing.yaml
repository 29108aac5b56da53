# The editor's Print screen.
goal: Ce vrei să faci?
goal_refill: Fișe noi pentru jocul meu
goal_refill_help: Fișe noi pentru rama ta, cu broșura lor.
goal_whole: Construiește tot jocul
goal_frameless: Joacă fără ramă
goal_worksheets: Împarte foi de lucru
goal_worksheets_help: Enigme de rezolvat cu creionul, cu răspunsuri.
measure_first: Fișele trebuie să se potrivească în ramă, așa că măsoar-o întâi.
printer: Imprimanta ta poate tipări față-verso?
duplex_auto: Da, singură
duplex_manual: Dacă întorc eu hârtia
duplex_none: Nu, doar pe o față
more_choices: Alte opțiuni
parts: Ce se tipărește
players: Număr de jucători
flip_long: Întorc hârtia pe latura lungă
back_right: Mută versoul la dreapta (mm)
back_down: Mută versoul în jos (mm)
you_need: Vei avea nevoie de
paper_count:
  one: "{count} coală de hârtie"
  few: "{count} coli de hârtie"
  other: "{count} de coli de hârtie"
card_count:
  one: "{count} coală de carton"
  few: "{count} coli de carton"
  other: "{count} de coli de carton"
page_count:
  one: "{count} pagină"
  few: "{count} pagini"
  other: "{count} de pagini"
decoys_help: Fișele par amestecate intenționat. În ramă se văd doar literele enigmei.
page_number: Pagina {number}
earlier_pages: Paginile anterioare
later_pages: Paginile următoare
make_pdfs: Creează PDF-urile
pdfs_ready: PDF-urile tale sunt gata.
pdfs_in: Sunt salvate și în {folder}
actual_size: Tipărește la mărime reală (100%), niciodată cu „potrivire în pagină”.
step_one_sided: Tipărește pe o singură față.
step_two_sided_short: Tipărește față-verso, cu întoarcere pe latura scurtă.
step_two_sided_long: Tipărește față-verso, cu întoarcere pe latura lungă.
step_on_the_backs: Tipărește pe spatele paginilor dinainte.
step_plain_paper: Folosește hârtie obișnuită.
step_card: Folosește carton de cel puțin 160 g/m².
step_cut_at_marks: Taie după semnele din colțuri.
step_fold_and_staple: Îndoaie teancul în două și capsează-l.
step_fold_in_bundles: "Îndoaie și capsează pe fascicule, cu atâtea coli în fiecare: {bundles}."
step_staple_the_edge: Capsează pe marginea stângă.
step_follow_first_page: Prima pagină arată cum se asamblează.
step_test_first: Tipărește întâi acest test.
step_shows_answers: Arată soluțiile.
