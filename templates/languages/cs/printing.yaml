# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Co chcete udělat?
goal_tonight: Zahrát si ještě dnes
goal_tonight_help: Pár stránek na obyčejném papíře, bez stříhání. Stačí tužka a kancelářská sponka.
goal_refill: Vyrobit nové karty do mé hry
goal_refill_help: Nové karty do vašeho rámečku a sešit k nim.
goal_whole: Vyrobit celou hru
goal_whole_help: Rámeček s otevíracími klapkami, karty s tajenkami, kolo štěstí a sešit.
goal_frameless: Hrát bez rámečku
goal_frameless_help: >-
  Ke každé tajence stránka na vyplňování, kolo štěstí, tabulky skóre a sešit pro moderátora.
goal_worksheets: Rozdat pracovní listy
goal_worksheets_help: Tajenky k luštění tužkou a jejich řešení.
with_a_frame: Hrát s rámečkem
frame_work: 'Asi {minutes} min práce s řezákem. Klapek: {flaps}, řezů: {cuts}.'
measure_first: Karty musí do rámečku pasovat, proto ho nejdřív změřte.
homework_kind: Jaký druh?
kind_worksheets: 'Pracovní listy: doplňování písmen'
kind_codebreakers: 'Šifry: každé číslo je písmeno'
word_bank: Přidat seznam řešení na výběr
with_money: Přidat papírové peníze
which_puzzles: Které tajenky?
puzzles_game: Jedna hra
puzzles_range: Jen některé
puzzles_all: Všechny
puzzles_changed: Jen změněné
game_number: Hra {number}/{total}
previous_game: Předchozí hra
next_game: Další hra
from_puzzle: Od tajenky
to_puzzle: Po tajenku
in_fours: Tajenky se tisknou po čtyřech.
changed_notice: 'Od tisku se změnilo: {puzzles}'
print_changed: Vytisknout změněné
lookup_replaces_booklet: U těchto tajenek používejte místo sešitu novou vyhledávací stránku.
nothing_chosen: Vyberte, co se má vytisknout.
printer: Umí vaše tiskárna tisknout oboustranně?
duplex_auto: Ano, automaticky
duplex_manual: Ano, když papír obrátím
duplex_none: Ne, jen jednostranně
more_choices: Další možnosti
parts: Co vytisknout
players: Počet hráčů
flip_long: Papír obracím přes dlouhou hranu
back_right: Posunout ruby doprava (mm)
back_down: Posunout ruby dolů (mm)
you_need: Budete potřebovat
paper_count:
  one: '{count} list papíru'
  few: '{count} listy papíru'
  other: '{count} listů papíru'
card_count:
  one: '{count} list kartonu'
  few: '{count} listy kartonu'
  other: '{count} listů kartonu'
page_count:
  one: '{count} stránka'
  few: '{count} stránky'
  other: '{count} stránek'
decoys_help: Karty vypadají zpřeházeně schválně. V rámečku jsou vidět jen písmena tajenky.
page_number: Stránka {number}
earlier_pages: Předchozí stránky
later_pages: Další stránky
make_pdfs: Vytvořit PDF
making_pdfs: Vytváření PDF…
pdfs_ready: Vaše PDF jsou hotová.
keys_for_you: 'Řešení si nechte pro sebe:'
pdfs_in: Jsou také uložena v {folder}
stale_pdfs: 'Tato starší PDF ve stejné složce už sadě neodpovídají, proto je netiskněte: {names}'
actual_size: Tiskněte ve skutečné velikosti (100 %). Nevolte „přizpůsobit stránce“.
step_one_sided: Tiskněte jednostranně.
step_two_sided_short: Tiskněte oboustranně, s otočením podél krátké hrany.
step_two_sided_long: Tiskněte oboustranně, s otočením podél dlouhé hrany.
step_on_the_backs: Tiskněte na rub právě vytištěných stránek.
step_plain_paper: Použijte obyčejný papír.
step_card: Použijte karton alespoň 160 g/m².
step_card_for_pages: >-
  Stránky {first}–{last} tiskněte na karton alespoň 160 g/m², ostatní na obyčejný papír.
step_one_card_a_page: >-
  Z každé karty vzniknou dvě, každá se dvěma tajenkami. Kde pravidla říkají obrátit kartu
  na rub, vezměte druhou z dvojice.
step_cut_at_marks: Ořízněte podle značek v rozích.
step_fold_and_staple: Stoh neprohlížejte, přeložte ho napůl a sešijte.
step_fold_in_bundles: 'Přeložte a sešijte po svazcích s tímto počtem listů: {bundles}.'
step_staple_the_edge: Sešijte podél levého okraje.
step_follow_first_page: Návod k sestavení je na první stránce.
step_test_first: Nejdřív vytiskněte tuto zkoušku.
step_shows_answers: V tomto souboru jsou vidět řešení.
puzzle_count:
  few: '{count} tajenky'
  one: '{count} tajenka'
  other: '{count} tajenek'
