# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Čo chcete urobiť?
goal_tonight: Zahrať si ešte dnes
goal_tonight_help: >-
  Pár strán na obyčajnom papieri, bez strihania. Stačí ceruzka a kancelárska spinka.
goal_refill: Vyrobiť nové karty do mojej hry
goal_refill_help: Nové karty do vášho rámika a zošit k nim.
goal_whole: Vyrobiť celú hru
goal_whole_help: Rámik s otváracími klapkami, karty s tajničkami, koleso a zošit.
goal_frameless: Hrať bez rámika
goal_frameless_help: >-
  Ku každej tajničke strana na vypĺňanie, koleso, tabuľky skóre a zošit pre moderátora.
goal_worksheets: Rozdať pracovné listy
goal_worksheets_help: Tajničky na lúštenie ceruzkou a ich riešenia.
with_a_frame: Hrať s rámikom
frame_work: 'Asi {minutes} min práce s odlamovacím nožom. Klapiek: {flaps}, rezov: {cuts}.'
measure_first: Karty musia do rámika pasovať, preto ho najprv odmerajte.
homework_kind: Aký druh?
kind_worksheets: 'Pracovné listy: dopĺňanie písmen'
kind_codebreakers: 'Šifry: každé číslo je písmeno'
word_bank: Pridať zoznam riešení na výber
with_money: Pridať papierové peniaze
which_puzzles: Ktoré tajničky?
puzzles_game: Jedna hra
puzzles_range: Len niektoré
puzzles_all: Všetky
puzzles_changed: Len zmenené
game_number: Hra {number}/{total}
previous_game: Predchádzajúca hra
next_game: Ďalšia hra
from_puzzle: Od tajničky
to_puzzle: Po tajničku
in_fours: Tajničky sa tlačia po štyroch.
changed_notice: 'Od tlače sa zmenilo: {puzzles}'
print_changed: Vytlačiť zmenené
lookup_replaces_booklet: Pri týchto tajničkách používajte namiesto zošita novú vyhľadávaciu stranu.
nothing_chosen: Vyberte, čo sa má vytlačiť.
printer: Vie vaša tlačiareň tlačiť obojstranne?
duplex_auto: Áno, automaticky
duplex_manual: Áno, keď papier obrátim
duplex_none: Nie, len jednostranne
more_choices: Ďalšie možnosti
parts: Čo vytlačiť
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
making_pdfs: Vytvárajú sa PDF…
pdfs_ready: Vaše PDF sú hotové.
keys_for_you: 'Riešenia si nechajte pre seba:'
pdfs_in: Sú uložené aj v {folder}
stale_pdfs: >-
  Tieto staršie PDF v tom istom priečinku už sade nezodpovedajú, preto ich netlačte: {names}
actual_size: Tlačte v skutočnej veľkosti (100 %). Nevoľte „prispôsobiť strane“.
step_one_sided: Tlačte jednostranne.
step_two_sided_short: Tlačte obojstranne, s otočením pozdĺž krátkej hrany.
step_two_sided_long: Tlačte obojstranne, s otočením pozdĺž dlhej hrany.
step_on_the_backs: Tlačte na rub práve vytlačených strán.
step_plain_paper: Použite obyčajný papier.
step_card: Použite kartón aspoň 160 g/m².
step_card_for_pages: >-
  Strany {first}–{last} tlačte na kartón aspoň 160 g/m², ostatné na obyčajný papier.
step_one_card_a_page: >-
  Z každej karty vzniknú dve, každá s dvoma tajničkami. Kde pravidlá kážu obrátiť kartu na
  rub, vezmite druhú z dvojice.
step_cut_at_marks: Orežte podľa značiek v rohoch.
step_fold_and_staple: Kôpku si neprezerajte, preložte ju napoly a zošite.
step_fold_in_bundles: 'Preložte a zošite po zväzkoch s týmto počtom hárkov: {bundles}.'
step_staple_the_edge: Zošite pozdĺž ľavého okraja.
step_follow_first_page: Návod na zostavenie je na prvej strane.
step_test_first: Najprv vytlačte túto skúšku.
step_shows_answers: V tomto súbore vidno riešenia.
puzzle_count:
  few: '{count} tajničky'
  one: '{count} tajnička'
  other: '{count} tajničiek'
