# The editor's Print screen.
goal: Co chcete udělat?
goal_refill: Nové hádanky do mé deskové hry
goal_refill_help: Nové karty do vašeho rámečku a sešit k nim.
goal_whole: Vyrobit celou hru
goal_frameless: Hrát bez rámečku
goal_worksheets: Rozdat pracovní listy
goal_worksheets_help: Tajenky k luštění tužkou a jejich řešení.
measure_first: Karty musí do rámečku pasovat, proto ho nejdřív změřte.
printer: Umí vaše tiskárna tisknout oboustranně?
duplex_auto: Ano, sama
duplex_manual: Když papír obrátím
duplex_none: Ne, jen jednostranně
more_choices: Další možnosti
parts: Části k tisku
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
pdfs_ready: Vaše PDF jsou hotová.
pdfs_in: Jsou také uložena v {folder}
actual_size: Tiskněte ve skutečné velikosti (100 %), nikdy „přizpůsobit stránce“.
step_one_sided: Tiskněte jednostranně.
step_two_sided_short: Tiskněte oboustranně, s otočením podél krátké hrany.
step_two_sided_long: Tiskněte oboustranně, s otočením podél dlouhé hrany.
step_on_the_backs: Tiskněte na rub předchozích stránek.
step_plain_paper: Použijte obyčejný papír.
step_card: Použijte karton alespoň 160 g/m².
step_cut_at_marks: Ořízněte podle značek v rozích.
step_fold_and_staple: Přeložte stoh napůl a sešijte ho.
step_fold_in_bundles: 'Přeložte a sešijte po svazcích s tímto počtem listů: {bundles}.'
step_staple_the_edge: Sešijte podél levého okraje.
step_follow_first_page: Návod k sestavení je na první stránce.
step_test_first: Nejdřív vytiskněte tuto zkoušku.
step_shows_answers: Jsou tu vidět řešení.
