# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: tento seznam lze přečíst více způsoby
which_side: seznam je ve dvou jazycích a jen vy víte, ve kterém mají hráči hádat
which_worksheet: 'seznam je na více listech: {names}'
which_language: 'seznam může být v kterémkoli z těchto jazyků: {names}'
no_answers: v žádném sloupci nejsou řešení; záhlaví uvádí jen kategorie, nápovědy apod.
not_a_list: vypadá to jako souvislý text, kód nebo jiná data, ne jako seznam tajenek
odd_answers: některá řešení nevypadají jako tajenky, například „{text}“
add_options: 'spusťte příkaz znovu a přidejte volby té varianty, která je správná:'
answer_in: 'řešení: {column}'
category_in: 'kategorie: {column}'
hint_in: 'nápovědy: {column}'
column_list:
  few: sloupce {columns}
  one: sloupec {columns}
  other: sloupce {columns}
with_header: první řádek je záhlaví
without_header: první řádek je také tajenka
all_worksheets: všechny listy se stejnými sloupci
one_worksheet: list {name}
in_language: 'jazyk: {language}'
layout_rows: na každém řádku jedna tajenka
layout_side_by_side: seznamy vedle sebe
layout_category_columns: každá kategorie ve svém sloupci
layout_category_rows: každá kategorie na svém řádku
layout_cells: tajenka v každé buňce
separator_none: každý řádek vcelku
separator_lines: na každém řádku jedna tajenka
separator_tab: odděleno tabulátory
separator_semicolon: odděleno středníky
separator_bar: odděleno svislými čarami (|)
separator_comma: odděleno čárkami
separator_colon: odděleno dvojtečkou
separator_dash: odděleno pomlčkou
separator_arrow: odděleno šipkou
separator_spaces: sloupce zarovnané mezerami
separator_space: odděleno jednou mezerou
separator_brackets: druhá část v (závorce)
separator_square_brackets: první část v [závorce]
separator_question: otázka a za ní odpověď
separator_capitals: slovo VELKÝMI PÍSMENY a za ním nápověda
separator_script: rozděleno tam, kde se mění abeceda
separator_pronunciation: rozděleno u /výslovnosti/
separator_pairs: dva nebo tři řádky na tajenku
separator_labels: řádky s označením, třeba Q a A
separator_quiz: kvíz s výběrem odpovědí
separator_prefix: některé řádky začínají kategorií
separator_other: 'oddělovač: {mark}'
because_you_said: podle vaší volby
because_file_says: je to uvedeno v souboru
because_set_says: je to uvedeno v sadě
because_only_list: na žádném jiném listu seznam není
because_in_most_lines: je na většině řádků
because_no_separator: žádný oddělovač není na většině řádků
because_each_line: nic se nedělí
because_labelled_lines: označení se střídají
because_alternate_lines: řádky se střídají
because_loose_words: slova na řádku netvoří frázi
because_word_lists: řádky jsou seznamy slov
because_word_counts: za každým slovem je počet
because_known_names: jsou to obvyklé názvy sloupců
because_stands_out: liší se od řádků pod ním
because_no_header: první řádek vypadá jako ostatní
because_like_category_columns: první řádek uvádí témata
because_like_category_rows: každý řádek začíná tématem
because_like_cells: všechny buňky jsou si podobné
because_like_board: buňky jsou krátké jako řádky tabule
because_header_says: je to uvedeno v záhlaví
because_right_option: kvíz ji označuje jako správnou
because_only_words: v žádném jiném sloupci řešení být nemohou
because_other_script: druhou stranu nelze dát na tabuli
because_questions: na jedné straně jsou otázky
because_categories: na jedné straně jsou kategorie
because_topics: na jedné straně jsou témata
because_definitions: jedna strana vysvětluje druhou
because_language_says: je ve zvoleném jazyce
because_translations: strany jsou ve dvou jazycích
because_no_answers: v žádném jiném sloupci není text
because_cannot_tell: je to jen nejpravděpodobnější možnost
because_its_words: podle slov
because_none_stands_out: nic neukazuje na jiný jazyk
is_note: nadpis nebo poznámka
is_hidden: v tabulce skrytý
is_unticked: vynechali jste ho
is_error: chyba v tabulce
is_header_again: opakované záhlaví
is_number: číslo nebo datum, bez písmen k hádání
has_no_text: bez textu
repeats_line: opakuje řádek {line}
repeats_puzzle: opakuje tajenku {number}
repeats_earlier: opakuje dřívější tajenku
hidden_rows:
  few: '{count} řádky jsou v tabulce skryté nebo odfiltrované, a proto byly vynechány'
  one: '{count} řádek je v tabulce skrytý nebo odfiltrovaný, a proto byl vynechán'
  other: '{count} řádků je v tabulce skrytých nebo odfiltrovaných, a proto byly vynechány'
variants: toto je první podoba z „{text}“
hint_is_note: nápověda je příliš dlouhá nebo ji nelze zobrazit, proto zůstane jako poznámka
hint_gives_away: nápověda obsahuje řešení
moved: tajenka {old} má teď číslo {new}
code_page: soubor není v Unicode, proto byl načten jako {encoding}, což dává „{word}“
formatted_cell: buňka {cell} byla načtena jako {text}, ale na listu může vypadat jinak
more_rows:
  few: ukázat ještě {count} řádky
  one: ukázat ještě {count} řádek
  other: ukázat ještě {count} řádků
errors_skipped:
  few: '{count} tajenky nelze v této podobě dát na tabuli, proto budou vynechány'
  one: '{count} tajenku nelze v této podobě dát na tabuli, proto bude vynechána'
  other: '{count} tajenek nelze v této podobě dát na tabuli, proto budou vynechány'
errors_kept:
  few: '{count} tajenky nelze v této podobě dát na tabuli a bude třeba je opravit'
  one: '{count} tajenku nelze v této podobě dát na tabuli a bude třeba ji opravit'
  other: '{count} tajenek nelze v této podobě dát na tabuli a bude třeba je opravit'
board_has_grown: >-
  aby se tajenky vešly, bude mít tabule {rows} × {width} políček (řádky × políčka v řádku)
screen_usual_board: 'Mám rámeček: ponechat obvyklou tabuli'
all_fit: teď se na tabuli vejdou všechny tajenky
screen_help: Zvolte, co který sloupec obsahuje. U řádků, které nejsou tajenky, zrušte zaškrtnutí.
screen_help_rows: U řádků, které nejsou tajenky, zrušte zaškrtnutí.
screen_ignore: Ignorovat
screen_note: zůstane jako poznámka
screen_swap: Prohodit řešení a nápovědy
screen_category: Jedna kategorie pro všechny
screen_reading: Jak se seznam čte
screen_worksheet: List
screen_separator: Oddělovač
screen_own_separator: Nebo napište oddělovač, třeba >>
screen_layout: Uspořádání
screen_encoding: Kódování
screen_keep_errors: Ponechat a opravit později
is_text: text
is_json: JSON
is_yaml: YAML
is_workbook: tabulkový sešit
is_word: dokument Wordu
is_odt: textový dokument OpenDocument
is_pdf: soubor PDF
is_apple: dokument Numbers nebo Pages
is_xlsb: binární sešit Excelu (xlsb)
is_presentation: prezentace
is_anki_package: balíček Anki
is_old_word: starý dokument Wordu (doc)
is_rich_text: formátovaný text (rtf)
is_zip: soubor ZIP
is_web_page: webová stránka nebo XML
is_xml: XML
is_sql: kód SQL
is_toml: TOML, tedy nastavení programu
is_code: programový kód
is_subtitles: soubor s filmovými titulky
has_password: dokument chráněný heslem
on_line: 'řádek {line}: {what}'
cannot_import: toto je {kind} a jako seznam to importovat nelze
not_text: tento soubor není text, tabulka ani dokument
empty_file: soubor je prázdný
no_rows: v seznamu nejsou žádné tajenky
bad_json: 'toto není platný JSON: {detail}, {column}. znak na řádku'
damaged_word: tento dokument Wordu je poškozený ({detail})
damaged_pdf: toto PDF je poškozené nebo chráněné heslem ({detail})
damaged_workbook: toto nelze načíst jako sešit ani jako dokument ({detail})
pdf_without_text: toto PDF obsahuje jen obrázky stránek, žádný text
pdf_not_here: Spinsheet ve verzi pro prohlížeč neumí číst soubory PDF
quiz_without_options: toto je kvíz s výběrem odpovědí a není jasné, které jsou správné
no_such_column: sloupec {column} neexistuje
column_twice: jeden sloupec nemůže být zároveň řešením a jeho nápovědou či kategorií
no_such_worksheet: list {name} neexistuje
other_language: jazyk seznamu je zřejmě {language} a ten mezi vestavěnými není
no_language_fits: seznamu neodpovídá žádný z vestavěných jazyků
too_large: seznam překračuje limit {limit} MB
too_large_unpacked: po rozbalení soubor překračuje limit {limit} MB
too_many_puzzles: seznam překračuje limit {limit} tajenek
too_many_cells: seznam překračuje limit {limit} buněk
too_many_pages: PDF překračuje limit {limit} stránek
too_much_text: text v buňkách překračuje limit {limit} MB
too_long: jeden z textů překračuje limit {limit} znaků
too_deep: seznam má víc úrovní vnoření než povolených {limit}
stray_cell: kvůli buňce {cell} překračuje list {worksheet} limit {limit} buněk
shorten_list: zkraťte seznam, nebo ho rozdělte do více souborů
delete_stray_cell: >-
  pokud je buňka {cell} vyplněná omylem, smažte její řádek; nebo seznam zkopírujte do nového
  sešitu
one_on_each_line: dejte každou tajenku na samostatný řádek
give_a_list: vyberte textový soubor, tabulku, dokument Wordu nebo PDF
check_json: hledejte chybějící či přebývající čárku, uvozovku nebo závorku
save_again: otevřete soubor, odeberte případné heslo a znovu ho uložte
save_as_xlsx: otevřete soubor v tabulkovém programu a uložte seznam jako xlsx nebo CSV
save_as_docx: otevřete soubor a uložte ho jako docx nebo prostý text
export_to_office: exportujte ho do Excelu nebo Wordu
export_from_anki: exportujte z Anki poznámky jako prostý text
unpack_it: rozbalte ho a importujte seznam, který je uvnitř
copy_as_lines: napište nebo zkopírujte tajenky do textového souboru, každou na samostatný řádek
copy_or_insist: >-
  zkopírujte tajenky do textového souboru, každou na samostatný řádek; nebo přidejte --separator
  none, je-li každý řádek opravdu tajenka
paste_the_text: otevřete PDF, zkopírujte seznam a vložte ho sem
write_answers_out: vypište správné odpovědi do jednoho sloupce a ten importujte
name_a_column:
  few: za {flag} uveďte název sloupce nebo číslo od 1 do {count}
  one: seznam má jen jeden sloupec; rozdělte řádky volbou --separator, nebo vynechte {flag}
  other: za {flag} uveďte název sloupce nebo číslo od 1 do {count}
name_two_columns: uveďte dva různé sloupce
name_a_worksheet: 'vyberte jeden z těchto: {names}'
make_a_language: >-
  spusťte `spinsheet template language en > mine.yaml`, zapište do toho souboru písmena jazyka
  a přidejte --language mine.yaml
borrow_a_language: >-
  přidejte --language {code} a hrajte s písmeny jiného jazyka ({language}); nebo spusťte `spinsheet
  template language {code} > mine.yaml`, zapište do toho souboru správná písmena a přidejte
  --language mine.yaml
