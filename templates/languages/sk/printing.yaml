# The editor's Print screen.
goal: Čo chcete urobiť?
goal_refill: Nové hádanky do mojej stolovej hry
goal_refill_help: Nové karty do vášho rámika a zošit k nim.
goal_whole: Vyrobiť celú hru
goal_frameless: Hrať bez rámika
goal_worksheets: Rozdať pracovné listy
goal_worksheets_help: Tajničky na lúštenie ceruzkou a ich riešenia.
measure_first: Karty musia do rámika pasovať, preto ho najprv odmerajte.
printer: Vie vaša tlačiareň tlačiť obojstranne?
duplex_auto: Áno, sama
duplex_manual: Keď papier obrátim
duplex_none: Nie, len jednostranne
more_choices: Ďalšie možnosti
parts: Časti na tlač
players: Počet hráčov
flip_long: Papier obraciam cez dlhú hranu
back_right: Posunúť ruby doprava (mm)
back_down: Posunúť ruby nadol (mm)
you_need: Budete potrebovať
paper_count:
  one: '{count} hárok papiera'
  few: '{count} hárky papiera'
  other: '{count} hárkov papiera'
card_count:
  one: '{count} hárok kartónu'
  few: '{count} hárky kartónu'
  other: '{count} hárkov kartónu'
page_count:
  one: '{count} strana'
  few: '{count} strany'
  other: '{count} strán'
decoys_help: Karty vyzerajú poprehadzovane naschvál. V rámiku vidno len písmená tajničky.
page_number: Strana {number}
earlier_pages: Predchádzajúce strany
later_pages: Ďalšie strany
make_pdfs: Vytvoriť PDF
pdfs_ready: Vaše PDF sú hotové.
pdfs_in: Sú uložené aj v {folder}
actual_size: Tlačte v skutočnej veľkosti (100 %), nikdy „prispôsobiť strane“.
step_one_sided: Tlačte jednostranne.
step_two_sided_short: Tlačte obojstranne, s otočením pozdĺž krátkej hrany.
step_two_sided_long: Tlačte obojstranne, s otočením pozdĺž dlhej hrany.
step_on_the_backs: Tlačte na rub predchádzajúcich strán.
step_plain_paper: Použite obyčajný papier.
step_card: Použite kartón aspoň 160 g/m².
step_cut_at_marks: Orežte podľa značiek v rohoch.
step_fold_and_staple: Preložte kôpku napoly a zošite ju.
step_fold_in_bundles: 'Preložte a zošite po zväzkoch s týmto počtom hárkov: {bundles}.'
step_staple_the_edge: Zošite pozdĺž ľavého okraja.
step_follow_first_page: Návod na zostavenie je na prvej strane.
step_test_first: Najprv vytlačte túto skúšku.
step_shows_answers: Vidno tu riešenia.
