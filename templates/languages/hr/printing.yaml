# The editor's Print screen.
goal: Što želite učiniti?
goal_refill: Nove karte za moju igru
goal_refill_help: Nove karte za vaš okvir i knjižica uz njih.
goal_whole: Izraditi cijelu igru
goal_frameless: Igrati bez okvira
goal_worksheets: Podijeliti radne listiće
goal_worksheets_help: Zagonetke za rješavanje olovkom i njihova rješenja.
measure_first: Karte moraju odgovarati okviru, zato ga najprije izmjerite.
printer: Može li vaš pisač ispisivati obostrano?
duplex_auto: Da, sam
duplex_manual: Ako okrenem papir
duplex_none: Ne, samo jednostrano
more_choices: Više mogućnosti
parts: Dijelovi za ispis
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
pdfs_ready: Vaši su PDF-ovi spremni.
pdfs_in: Spremljeni su i u {folder}
actual_size: Ispisujte u stvarnoj veličini (100 %), nikad „prilagodi stranici”.
step_one_sided: Ispišite jednostrano.
step_two_sided_short: Ispišite obostrano, s okretanjem po kraćem rubu.
step_two_sided_long: Ispišite obostrano, s okretanjem po duljem rubu.
step_on_the_backs: Ispišite na naličje prethodnih stranica.
step_plain_paper: Uzmite običan papir.
step_card: Uzmite karton od najmanje 160 g/m².
step_cut_at_marks: Odrežite po oznakama u kutovima.
step_fold_and_staple: Presavijte snop napola i spojite ga klamericom.
step_fold_in_bundles: 'Presavijte i spojite u sveščiće s ovoliko listova: {bundles}.'
step_staple_the_edge: Spojite klamericom uz lijevi rub.
step_follow_first_page: Na prvoj stranici piše kako sve sastaviti.
step_test_first: Najprije ispišite ovu probu.
step_shows_answers: Ovdje se vide rješenja.
