# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: listan kan läsas på flera sätt
which_side: listan har två språk, och bara du vet vilket spelarna ska gissa på
which_worksheet: 'flera kalkylblad har en lista: {names}'
which_language: 'listan kan vara på något av de här språken: {names}'
no_answers: ingen kolumn innehåller svar; rubrikraden nämner bara kategorier, ledtrådar och liknande
not_a_list: det här verkar vara löpande text, kod eller annat, och ingen lista med gåtor
odd_answers: vissa svar ser inte ut som gåtor, till exempel ”{text}”
add_options: 'kör kommandot igen och lägg till flaggorna för rätt tolkning:'
answer_in: svar i {column}
category_in: kategorier i {column}
hint_in: ledtrådar i {column}
column_list:
  one: kolumn {columns}
  other: kolumnerna {columns}
with_header: första raden är en rubrikrad
without_header: första raden är också en gåta
all_worksheets: alla kalkylblad med samma kolumner
one_worksheet: kalkylbladet {name}
in_language: på {language}
layout_rows: en gåta per rad
layout_side_by_side: listor sida vid sida
layout_category_columns: en kolumn per kategori
layout_category_rows: en rad per kategori
layout_cells: en gåta per cell
separator_none: varje rad som den är
separator_lines: en gåta per rad
separator_tab: avgränsat med tabbar
separator_semicolon: avgränsat med semikolon
separator_bar: avgränsat med lodstreck (|)
separator_comma: avgränsat med kommatecken
separator_colon: avgränsat med kolon
separator_dash: avgränsat med ett streck
separator_arrow: avgränsat med en pil
separator_spaces: kolumner uppställda med mellanslag
separator_space: avgränsat med enkla mellanslag
separator_brackets: en andra del inom (parentes)
separator_square_brackets: en första del inom [hakparentes]
separator_question: en fråga och sedan svaret
separator_capitals: ett ord med VERSALER och sedan ledtråden
separator_script: delat där alfabetet byts
separator_pronunciation: delat vid /uttalet/
separator_pairs: två eller tre rader per gåta
separator_labels: rader med etiketter, som F och S
separator_quiz: ett flervalsquiz
separator_prefix: vissa rader börjar med sin kategori
separator_other: avgränsat med {mark}
because_you_said: som du angav
because_file_says: det står i filen
because_set_says: det står i samlingen
because_only_list: inget annat kalkylblad har en lista
because_in_most_lines: det finns på de flesta rader
because_no_separator: ingen avgränsare finns på de flesta rader
because_each_line: inget delas
because_labelled_lines: etiketterna kommer växelvis
because_alternate_lines: raderna kommer växelvis
because_loose_words: orden på en rad bildar inget uttryck
because_word_lists: raderna är ordlistor
because_word_counts: efter varje ord står ett antal
because_known_names: det är vanliga kolumnnamn
because_stands_out: den skiljer sig från raderna under
because_no_header: första raden liknar de andra
because_like_category_columns: första raden anger ämnen
because_like_category_rows: varje rad börjar med ett ämne
because_like_cells: alla celler liknar varandra
because_like_board: cellerna är korta, som raderna på en tavla
because_header_says: det står i rubrikraden
because_right_option: quizet markerar det som rätt
because_only_words: ingen annan kolumn kan vara svaren
because_other_script: den andra sidan kan inte stå på tavlan
because_questions: ena sidan ställer frågor
because_categories: ena sidan har kategorier
because_topics: ena sidan anger ämnen
because_definitions: ena sidan förklarar den andra
because_language_says: det är språket du valde
because_translations: sidorna är på två språk
because_no_answers: ingen annan kolumn har text
because_cannot_tell: det är bara det troligaste
because_its_words: av orden att döma
because_none_stands_out: inget annat språk passar tydligt bättre
is_note: en rubrik eller anteckning
is_hidden: dold i kalkylarket
is_unticked: du valde bort den
is_error: ett fel i kalkylarket
is_header_again: rubrikraden igen
is_number: ett tal eller datum, utan bokstäver att gissa på
has_no_text: ingen text
repeats_line: upprepar rad {line}
repeats_puzzle: upprepar gåta {number}
repeats_earlier: upprepar en tidigare
hidden_rows:
  one: '{count} rad är dold eller bortfiltrerad i kalkylarket och hoppades över'
  other: '{count} rader är dolda eller bortfiltrerade i kalkylarket och hoppades över'
variants: det här är den första formen av ”{text}”
hint_is_note: ledtråden är för lång eller kan inte visas, så den sparas som anteckning
hint_gives_away: ledtråden innehåller svaret
moved: gåta {old} är nu gåta {new}
code_page: filen är inte Unicode, så den lästes som {encoding}, vilket ger ”{word}”
formatted_cell: cell {cell} lästes som {text}, men kan se annorlunda ut i kalkylbladet
more_rows:
  one: visa {count} rad till
  other: visa {count} rader till
errors_skipped:
  one: '{count} gåta kan inte stå på tavlan som den är och utelämnas'
  other: '{count} gåtor kan inte stå på tavlan som de är och utelämnas'
errors_kept:
  one: '{count} gåta kan inte stå på tavlan som den är och behöver rättas'
  other: '{count} gåtor kan inte stå på tavlan som de är och behöver rättas'
board_has_grown: för att gåtorna ska få plats får tavlan {rows} rader med {width} rutor
screen_usual_board: 'Jag har en ram: behåll den vanliga tavlan'
all_fit: nu får alla gåtor plats på tavlan
screen_help: Välj vad varje kolumn innehåller. Avmarkera rader som inte är gåtor.
screen_help_rows: Avmarkera rader som inte är gåtor.
screen_ignore: Hoppa över
screen_note: sparas som anteckning
screen_swap: Byt plats på svar och ledtrådar
screen_category: En kategori för alla
screen_reading: Så läses listan
screen_worksheet: Kalkylblad
screen_separator: Avgränsare
screen_own_separator: Eller skriv en avgränsare, till exempel >>
screen_layout: Upplägg
screen_encoding: Teckenkodning
screen_keep_errors: Behåll och rätta senare
is_text: text
is_json: JSON
is_yaml: YAML
is_workbook: en arbetsbok
is_word: ett Word-dokument
is_odt: en OpenDocument-text
is_pdf: en pdf-fil
is_apple: ett Numbers- eller Pages-dokument
is_xlsb: en binär Excel-arbetsbok (xlsb)
is_presentation: en presentation
is_anki_package: ett Anki-paket
is_old_word: ett gammalt Word-dokument (doc)
is_rich_text: ett RTF-dokument (rtf)
is_zip: en zip-fil
is_web_page: en webbsida eller XML
is_xml: XML
is_sql: SQL-kod
is_toml: en TOML-fil med programinställningar
is_code: programkod
is_subtitles: undertexter till en film
has_password: ett dokument med lösenord
on_line: 'rad {line}: {what}'
cannot_import: det här är {kind} och kan inte importeras som en lista
not_text: filen är varken text, kalkylark eller dokument
empty_file: filen är tom
no_rows: listan har inga gåtor
bad_json: 'det här är inte giltig JSON: {detail}, vid tecken {column} på raden'
damaged_word: Word-dokumentet är skadat ({detail})
damaged_pdf: pdf-filen är skadad eller har lösenord ({detail})
damaged_workbook: det här går inte att läsa som arbetsbok eller dokument ({detail})
pdf_without_text: pdf-filen har bara bilder av sidorna och ingen text
pdf_not_here: webbläsarversionen av Spinsheet kan inte läsa pdf-filer
quiz_without_options: det här är ett flervalsquiz, och det framgår inte vilka alternativ som är rätt
no_such_column: det finns ingen kolumn {column}
column_twice: en kolumn kan inte vara både svar och ledtråd eller kategori
no_such_worksheet: det finns inget kalkylblad {name}
other_language: listan verkar vara på {language}, som inte är ett inbyggt språk
no_language_fits: inget av de inbyggda språken passar listan
too_large: listan är större än gränsen på {limit} MB
too_large_unpacked: uppackad är filen större än gränsen på {limit} MB
too_many_puzzles: listan överskrider gränsen på {limit} gåtor
too_many_cells: listan överskrider gränsen på {limit} celler
too_many_pages: pdf-filen överskrider gränsen på {limit} sidor
too_much_text: cellerna har mer text än gränsen på {limit} MB
too_long: en text överskrider gränsen på {limit} tecken
too_deep: listan har fler nivåer än gränsen på {limit}
stray_cell: cellen {cell} gör att kalkylbladet {worksheet} överskrider gränsen på {limit} celler
shorten_list: korta listan eller dela upp den i flera filer
delete_stray_cell: >-
  om {cell} fylldes i av misstag, ta bort den raden; eller kopiera listan till en ny arbetsbok
one_on_each_line: skriv en gåta på varje rad
give_a_list: välj en textfil, ett kalkylark, ett Word-dokument eller en pdf-fil
check_json: leta efter kommatecken, citattecken eller parenteser som saknas eller är för många
save_again: öppna filen, ta bort eventuellt lösenord och spara den igen
save_as_xlsx: öppna filen i ett kalkylprogram och spara listan som xlsx eller CSV
save_as_docx: öppna filen och spara den som docx eller ren text
export_to_office: exportera filen till Excel eller Word
export_from_anki: exportera noterna från Anki som ren text
unpack_it: packa upp filen och importera listan i den
copy_as_lines: skriv eller kopiera gåtorna till en textfil, en per rad
copy_or_insist: >-
  kopiera gåtorna till en textfil, en per rad; eller lägg till --separator none om varje rad
  verkligen är en gåta
paste_the_text: öppna pdf-filen, kopiera listan och klistra in den här
write_answers_out: skriv ut varje rätt svar i en kolumn och importera den
name_a_column:
  one: listan har bara en kolumn; lägg till --separator för att dela raderna, eller utelämna {flag}
  other: ge {flag} ett kolumnnamn eller ett tal från 1 till {count}
name_two_columns: ange två olika kolumner
name_a_worksheet: 'välj ett av dessa: {names}'
make_a_language: >-
  kör `spinsheet template language en > mine.yaml`, skriv in språkets bokstäver i den filen
  och lägg till --language mine.yaml
borrow_a_language: >-
  lägg till --language {code} för att spela med bokstäverna i {language}; eller kör `spinsheet
  template language {code} > mine.yaml`, skriv in språkets egna bokstäver i den filen och
  lägg till --language mine.yaml
