# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: tento zoznam sa dá prečítať viacerými spôsobmi
which_side: zoznam je v dvoch jazykoch a len vy viete, v ktorom majú hráči hádať
which_worksheet: 'zoznam je na viacerých hárkoch: {names}'
which_language: 'zoznam môže byť v ktoromkoľvek z týchto jazykov: {names}'
no_answers: v žiadnom stĺpci nie sú riešenia; hlavička uvádza len kategórie, pomôcky a pod.
not_a_list: vyzerá to ako súvislý text, kód alebo iné údaje, nie ako zoznam tajničiek
odd_answers: niektoré riešenia nevyzerajú ako tajničky, napríklad „{text}“
add_options: 'spustite príkaz znova a pridajte voľby toho variantu, ktorý je správny:'
answer_in: 'riešenia: {column}'
category_in: 'kategórie: {column}'
hint_in: 'pomôcky: {column}'
column_list:
  few: stĺpce {columns}
  one: stĺpec {columns}
  other: stĺpce {columns}
with_header: prvý riadok je hlavička
without_header: prvý riadok je tiež tajnička
all_worksheets: všetky hárky s rovnakými stĺpcami
one_worksheet: hárok {name}
in_language: 'jazyk: {language}'
layout_rows: v každom riadku jedna tajnička
layout_side_by_side: zoznamy vedľa seba
layout_category_columns: každá kategória vo svojom stĺpci
layout_category_rows: každá kategória vo svojom riadku
layout_cells: tajnička v každej bunke
separator_none: každý riadok vcelku
separator_lines: v každom riadku jedna tajnička
separator_tab: oddelené tabulátormi
separator_semicolon: oddelené bodkočiarkami
separator_bar: oddelené zvislými čiarami (|)
separator_comma: oddelené čiarkami
separator_colon: oddelené dvojbodkou
separator_dash: oddelené pomlčkou
separator_arrow: oddelené šípkou
separator_spaces: stĺpce zarovnané medzerami
separator_space: oddelené jednou medzerou
separator_brackets: druhá časť v (zátvorke)
separator_square_brackets: prvá časť v [zátvorke]
separator_question: otázka a za ňou odpoveď
separator_capitals: slovo VEĽKÝMI PÍSMENAMI a za ním pomôcka
separator_script: rozdelené tam, kde sa mení abeceda
separator_pronunciation: rozdelené pri /výslovnosti/
separator_pairs: dva alebo tri riadky na tajničku
separator_labels: riadky s označením, napríklad Q a A
separator_quiz: kvíz s výberom odpovedí
separator_prefix: niektoré riadky sa začínajú kategóriou
separator_other: 'oddeľovač: {mark}'
because_you_said: podľa vašej voľby
because_file_says: je to uvedené v súbore
because_set_says: je to uvedené v sade
because_only_list: na žiadnom inom hárku zoznam nie je
because_in_most_lines: je vo väčšine riadkov
because_no_separator: žiadny oddeľovač nie je vo väčšine riadkov
because_each_line: nič sa nedelí
because_labelled_lines: označenia sa striedajú
because_alternate_lines: riadky sa striedajú
because_loose_words: slová v riadku netvoria frázu
because_word_lists: riadky sú zoznamy slov
because_word_counts: za každým slovom je počet
because_known_names: sú to bežné názvy stĺpcov
because_stands_out: líši sa od riadkov pod ním
because_no_header: prvý riadok vyzerá ako ostatné
because_like_category_columns: prvý riadok uvádza témy
because_like_category_rows: každý riadok sa začína témou
because_like_cells: všetky bunky sú si podobné
because_like_board: bunky sú krátke ako riadky tabule
because_header_says: je to uvedené v hlavičke
because_right_option: kvíz ju označuje ako správnu
because_only_words: v žiadnom inom stĺpci riešenia byť nemôžu
because_other_script: druhá strana sa nedá dať na tabuľu
because_questions: na jednej strane sú otázky
because_categories: na jednej strane sú kategórie
because_topics: na jednej strane sú témy
because_definitions: jedna strana vysvetľuje druhú
because_language_says: je vo zvolenom jazyku
because_translations: strany sú v dvoch jazykoch
because_no_answers: v žiadnom inom stĺpci nie je text
because_cannot_tell: je to len najpravdepodobnejšia možnosť
because_its_words: podľa slov
because_none_stands_out: nič neukazuje na iný jazyk
is_note: nadpis alebo poznámka
is_hidden: v tabuľke skrytý
is_unticked: vynechali ste ho
is_error: chyba v tabuľke
is_header_again: zopakovaná hlavička
is_number: číslo alebo dátum, bez písmen na hádanie
has_no_text: bez textu
repeats_line: opakuje riadok {line}
repeats_puzzle: opakuje tajničku {number}
repeats_earlier: opakuje skoršiu tajničku
hidden_rows:
  few: '{count} riadky sú v tabuľke skryté alebo odfiltrované, a preto sa vynechali'
  one: '{count} riadok je v tabuľke skrytý alebo odfiltrovaný, a preto sa vynechal'
  other: '{count} riadkov je v tabuľke skrytých alebo odfiltrovaných, a preto sa vynechali'
variants: toto je prvá podoba z „{text}“
hint_is_note: pomôcka je pridlhá alebo sa nedá zobraziť, preto zostane ako poznámka
hint_gives_away: pomôcka obsahuje riešenie
moved: tajnička {old} má teraz číslo {new}
code_page: súbor nie je v Unicode, preto sa načítal ako {encoding}, čo dáva „{word}“
formatted_cell: bunka {cell} sa načítala ako {text}, ale na hárku môže vyzerať inak
more_rows:
  few: ukázať ešte {count} riadky
  one: ukázať ešte {count} riadok
  other: ukázať ešte {count} riadkov
errors_skipped:
  few: '{count} tajničky sa nedajú v tejto podobe dať na tabuľu, preto sa vynechajú'
  one: '{count} tajnička sa nedá v tejto podobe dať na tabuľu, preto sa vynechá'
  other: '{count} tajničiek sa nedá v tejto podobe dať na tabuľu, preto sa vynechajú'
errors_kept:
  few: '{count} tajničky sa nedajú v tejto podobe dať na tabuľu a bude ich treba opraviť'
  one: '{count} tajnička sa nedá v tejto podobe dať na tabuľu a bude ju treba opraviť'
  other: '{count} tajničiek sa nedá v tejto podobe dať na tabuľu a bude ich treba opraviť'
board_has_grown: >-
  aby sa tajničky zmestili, tabuľa bude mať {rows} × {width} políčok (riadky × políčka v riadku)
screen_usual_board: 'Mám rámik: ponechať bežnú tabuľu'
all_fit: teraz sa na tabuľu zmestia všetky tajničky
screen_help: >-
  Zvoľte, čo ktorý stĺpec obsahuje. Pri riadkoch, ktoré nie sú tajničky, zrušte označenie.
screen_help_rows: Pri riadkoch, ktoré nie sú tajničky, zrušte označenie.
screen_ignore: Ignorovať
screen_note: zostane ako poznámka
screen_swap: Vymeniť riešenia a pomôcky
screen_category: Jedna kategória pre všetky
screen_reading: Ako sa zoznam číta
screen_worksheet: Hárok
screen_separator: Oddeľovač
screen_own_separator: Alebo napíšte oddeľovač, napríklad >>
screen_layout: Usporiadanie
screen_encoding: Kódovanie
screen_keep_errors: Ponechať a opraviť neskôr
is_text: text
is_json: JSON
is_yaml: YAML
is_workbook: tabuľkový zošit
is_word: dokument Wordu
is_odt: textový dokument OpenDocument
is_pdf: súbor PDF
is_apple: dokument Numbers alebo Pages
is_xlsb: binárny zošit Excelu (xlsb)
is_presentation: prezentácia
is_anki_package: balík Anki
is_old_word: starý dokument Wordu (doc)
is_rich_text: formátovaný text (rtf)
is_zip: súbor ZIP
is_web_page: webová stránka alebo XML
is_xml: XML
is_sql: kód SQL
is_toml: TOML, teda nastavenia programu
is_code: programový kód
is_subtitles: súbor s filmovými titulkami
has_password: dokument chránený heslom
on_line: 'riadok {line}: {what}'
cannot_import: toto je {kind} a ako zoznam sa to importovať nedá
not_text: tento súbor nie je text, tabuľka ani dokument
empty_file: súbor je prázdny
no_rows: v zozname nie sú žiadne tajničky
bad_json: 'toto nie je platný JSON: {detail}, {column}. znak v riadku'
damaged_word: tento dokument Wordu je poškodený ({detail})
damaged_pdf: toto PDF je poškodené alebo chránené heslom ({detail})
damaged_workbook: toto sa nedá načítať ako zošit ani ako dokument ({detail})
pdf_without_text: toto PDF obsahuje len obrázky strán, žiadny text
pdf_not_here: Spinsheet vo verzii pre prehliadač nevie čítať súbory PDF
quiz_without_options: toto je kvíz s výberom odpovedí a nie je jasné, ktoré sú správne
no_such_column: stĺpec {column} neexistuje
column_twice: jeden stĺpec nemôže byť zároveň riešením a jeho pomôckou či kategóriou
no_such_worksheet: hárok {name} neexistuje
other_language: jazyk zoznamu je zrejme {language} a ten medzi vstavanými nie je
no_language_fits: zoznamu nezodpovedá žiadny zo vstavaných jazykov
too_large: zoznam prekračuje limit {limit} MB
too_large_unpacked: po rozbalení súbor prekračuje limit {limit} MB
too_many_puzzles: zoznam prekračuje limit {limit} tajničiek
too_many_cells: zoznam prekračuje limit {limit} buniek
too_many_pages: PDF prekračuje limit {limit} strán
too_much_text: text v bunkách prekračuje limit {limit} MB
too_long: jeden z textov prekračuje limit {limit} znakov
too_deep: zoznam má viac úrovní vnorenia než povolených {limit}
stray_cell: pre bunku {cell} prekračuje hárok {worksheet} limit {limit} buniek
shorten_list: skráťte zoznam alebo ho rozdeľte do viacerých súborov
delete_stray_cell: >-
  ak je bunka {cell} vyplnená omylom, odstráňte jej riadok; alebo zoznam skopírujte do nového
  zošita
one_on_each_line: dajte každú tajničku do samostatného riadka
give_a_list: vyberte textový súbor, tabuľku, dokument Wordu alebo PDF
check_json: hľadajte chýbajúcu či nadbytočnú čiarku, úvodzovku alebo zátvorku
save_again: otvorte súbor, odstráňte prípadné heslo a znova ho uložte
save_as_xlsx: otvorte súbor v tabuľkovom programe a uložte zoznam ako xlsx alebo CSV
save_as_docx: otvorte súbor a uložte ho ako docx alebo obyčajný text
export_to_office: exportujte ho do Excelu alebo Wordu
export_from_anki: exportujte z Anki poznámky ako obyčajný text
unpack_it: rozbaľte ho a importujte zoznam, ktorý je vnútri
copy_as_lines: napíšte alebo skopírujte tajničky do textového súboru, každú do samostatného riadka
copy_or_insist: >-
  skopírujte tajničky do textového súboru, každú do samostatného riadka; alebo pridajte --separator
  none, ak je každý riadok naozaj tajnička
paste_the_text: otvorte PDF, skopírujte zoznam a vložte ho sem
write_answers_out: vypíšte správne odpovede do jedného stĺpca a ten importujte
name_a_column:
  few: za {flag} uveďte názov stĺpca alebo číslo od 1 do {count}
  one: zoznam má len jeden stĺpec; rozdeľte riadky voľbou --separator alebo vynechajte {flag}
  other: za {flag} uveďte názov stĺpca alebo číslo od 1 do {count}
name_two_columns: uveďte dva rôzne stĺpce
name_a_worksheet: 'vyberte jeden z týchto: {names}'
make_a_language: >-
  spustite `spinsheet template language en > mine.yaml`, zapíšte do toho súboru písmená jazyka
  a pridajte --language mine.yaml
borrow_a_language: >-
  pridajte --language {code} a hrajte s písmenami iného jazyka ({language}); alebo spustite
  `spinsheet template language {code} > mine.yaml`, zapíšte do toho súboru správne písmená
  a pridajte --language mine.yaml
