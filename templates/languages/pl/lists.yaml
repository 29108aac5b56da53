# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: tę listę można odczytać na kilka sposobów
which_side: lista jest w dwóch językach i tylko ty wiesz, w którym gracze mają zgadywać
which_worksheet: 'lista jest w kilku arkuszach: {names}'
which_language: 'lista może być w każdym z tych języków: {names}'
no_answers: w żadnej kolumnie nie ma haseł; nagłówek wymienia tylko kategorie, podpowiedzi itp.
not_a_list: to wygląda na zwykły tekst, kod lub inne dane, a nie na listę haseł
odd_answers: niektóre odpowiedzi nie wyglądają na hasła, na przykład „{text}”
add_options: 'uruchom polecenie ponownie, dodając opcje właściwego wariantu:'
answer_in: 'hasła: {column}'
category_in: 'kategorie: {column}'
hint_in: 'podpowiedzi: {column}'
column_list:
  few: kolumny {columns}
  many: kolumny {columns}
  one: kolumna {columns}
  other: kolumny {columns}
with_header: pierwszy wiersz to nagłówek
without_header: pierwszy wiersz to też hasło
all_worksheets: wszystkie arkusze o tych samych kolumnach
one_worksheet: arkusz {name}
in_language: 'język: {language}'
layout_rows: jedno hasło w każdym wierszu
layout_side_by_side: listy obok siebie
layout_category_columns: każda kategoria w osobnej kolumnie
layout_category_rows: każda kategoria w osobnym wierszu
layout_cells: hasło w każdej komórce
separator_none: każdy wiersz w całości
separator_lines: jedno hasło w każdym wierszu
separator_tab: rozdzielone tabulatorami
separator_semicolon: rozdzielone średnikami
separator_bar: rozdzielone kreskami (|)
separator_comma: rozdzielone przecinkami
separator_colon: rozdzielone dwukropkiem
separator_dash: rozdzielone myślnikiem
separator_arrow: rozdzielone strzałką
separator_spaces: kolumny wyrównane spacjami
separator_space: rozdzielone pojedynczymi spacjami
separator_brackets: druga część w (nawiasie)
separator_square_brackets: pierwsza część w [nawiasie]
separator_question: pytanie, a po nim odpowiedź
separator_capitals: słowo WIELKIMI LITERAMI, a po nim podpowiedź
separator_script: podział tam, gdzie zmienia się alfabet
separator_pronunciation: podział przy /wymowie/
separator_pairs: dwa lub trzy wiersze na hasło
separator_labels: wiersze z oznaczeniami, np. Q i A
separator_quiz: test wyboru
separator_prefix: niektóre wiersze zaczynają się od kategorii
separator_other: 'separator: {mark}'
because_you_said: zgodnie z twoim wyborem
because_file_says: tak podano w pliku
because_set_says: tak podano w zestawie
because_only_list: w innych arkuszach nie ma listy
because_in_most_lines: występuje w większości wierszy
because_no_separator: żaden separator nie występuje w większości wierszy
because_each_line: nic nie jest dzielone
because_labelled_lines: oznaczenia występują na przemian
because_alternate_lines: wiersze występują na przemian
because_loose_words: słowa w wierszu nie tworzą wyrażenia
because_word_lists: wiersze są listami słów
because_word_counts: po każdym słowie jest liczba
because_known_names: to typowe nazwy kolumn
because_stands_out: różni się od wierszy poniżej
because_no_header: pierwszy wiersz jest podobny do innych
because_like_category_columns: pierwszy wiersz zawiera tematy
because_like_category_rows: każdy wiersz zaczyna się od tematu
because_like_cells: wszystkie komórki są podobne
because_like_board: komórki są krótkie jak rzędy tablicy
because_header_says: tak podano w nagłówku
because_right_option: w quizie oznaczono ją jako poprawną
because_only_words: żadna inna kolumna nie może zawierać haseł
because_other_script: drugiej strony nie da się umieścić na tablicy
because_questions: po jednej stronie są pytania
because_categories: po jednej stronie są kategorie
because_topics: po jednej stronie są tematy
because_definitions: jedna strona objaśnia drugą
because_language_says: jest w wybranym języku
because_translations: strony są w dwóch językach
because_no_answers: w innych kolumnach nie ma tekstu
because_cannot_tell: to tylko najbardziej prawdopodobny wariant
because_its_words: na podstawie słów
because_none_stands_out: nic nie wskazuje na inny język
is_note: tytuł lub notatka
is_hidden: ukryty w arkuszu
is_unticked: pominięty przez ciebie
is_error: błąd w arkuszu
is_header_again: powtórzony nagłówek
is_number: liczba lub data, bez liter do odgadnięcia
has_no_text: brak tekstu
repeats_line: powtórzenie wiersza {line}
repeats_puzzle: powtórzenie hasła {number}
repeats_earlier: powtórzenie wcześniejszego hasła
hidden_rows:
  few: pominięto {count} wiersze ukryte lub odfiltrowane w arkuszu
  many: pominięto {count} wierszy ukrytych lub odfiltrowanych w arkuszu
  one: pominięto {count} wiersz ukryty lub odfiltrowany w arkuszu
  other: pominięto {count} wierszy ukrytych lub odfiltrowanych w arkuszu
variants: to pierwsza z form w „{text}”
hint_is_note: podpowiedź jest za długa lub nie da się jej pokazać, więc zostaje jako notatka
hint_gives_away: podpowiedź zawiera rozwiązanie
moved: hasło {old} ma teraz numer {new}
code_page: plik nie jest w Unicode, więc odczytano go jako {encoding}, co daje „{word}”
formatted_cell: komórkę {cell} odczytano jako {text}, ale w arkuszu może wyglądać inaczej
more_rows:
  few: pokaż jeszcze {count} wiersze
  many: pokaż jeszcze {count} wierszy
  one: pokaż jeszcze {count} wiersz
  other: pokaż jeszcze {count} wierszy
errors_skipped:
  few: '{count} hasła nie nadają się w tej postaci na tablicę i zostaną pominięte'
  many: '{count} haseł nie nadaje się w tej postaci na tablicę i zostanie pominiętych'
  one: '{count} hasło nie nadaje się w tej postaci na tablicę i zostanie pominięte'
  other: '{count} haseł nie nadaje się w tej postaci na tablicę i zostanie pominiętych'
errors_kept:
  few: '{count} hasła nie nadają się w tej postaci na tablicę i trzeba je będzie poprawić'
  many: '{count} haseł nie nadaje się w tej postaci na tablicę i trzeba je będzie poprawić'
  one: '{count} hasło nie nadaje się w tej postaci na tablicę i trzeba je będzie poprawić'
  other: '{count} haseł nie nadaje się w tej postaci na tablicę i trzeba je będzie poprawić'
board_has_grown: >-
  aby hasła się zmieściły, tablica będzie mieć {rows} × {width} pól (rzędy × pola w rzędzie)
screen_usual_board: 'Mam ramkę: zostaw zwykłą tablicę'
all_fit: wszystkie hasła mieszczą się już na tablicy
screen_help: Wybierz, co zawiera każda kolumna. Odznacz wiersze, które nie są hasłami.
screen_help_rows: Odznacz wiersze, które nie są hasłami.
screen_ignore: Pomiń
screen_note: zostaje jako notatka
screen_swap: Zamień hasła z podpowiedziami
screen_category: Jedna kategoria dla wszystkich
screen_reading: Sposób odczytu listy
screen_worksheet: Arkusz
screen_separator: Separator
screen_own_separator: Albo wpisz separator, np. >>
screen_layout: Układ
screen_encoding: Kodowanie
screen_keep_errors: Zachowaj, poprawię później
is_text: tekst
is_json: JSON
is_yaml: YAML
is_workbook: skoroszyt
is_word: dokument Worda
is_odt: dokument tekstowy OpenDocument
is_pdf: plik PDF
is_apple: dokument Numbers lub Pages
is_xlsb: skoroszyt binarny Excela (xlsb)
is_presentation: prezentacja
is_anki_package: pakiet Anki
is_old_word: stary dokument Worda (doc)
is_rich_text: tekst sformatowany (rtf)
is_zip: plik ZIP
is_web_page: strona internetowa lub XML
is_xml: XML
is_sql: kod SQL
is_toml: TOML, czyli ustawienia programu
is_code: kod programu
is_subtitles: plik z napisami do filmu
has_password: dokument chroniony hasłem
on_line: 'wiersz {line}: {what}'
cannot_import: to jest {kind}; nie da się tego zaimportować jako listy
not_text: ten plik nie jest tekstem, arkuszem ani dokumentem
empty_file: plik jest pusty
no_rows: na liście nie ma haseł
bad_json: 'to nie jest poprawny JSON: {detail}, znak {column} w wierszu'
damaged_word: ten dokument Worda jest uszkodzony ({detail})
damaged_pdf: ten plik PDF jest uszkodzony lub chroniony hasłem ({detail})
damaged_workbook: nie można tego odczytać jako skoroszytu ani dokumentu ({detail})
pdf_without_text: ten plik PDF zawiera tylko obrazy stron, bez tekstu
pdf_not_here: Spinsheet w wersji przeglądarkowej nie odczytuje plików PDF
quiz_without_options: to test wyboru i nie wiadomo, które odpowiedzi są poprawne
no_such_column: nie ma kolumny {column}
column_twice: jedna kolumna nie może być jednocześnie hasłem i jego podpowiedzią lub kategorią
no_such_worksheet: nie ma arkusza {name}
other_language: język listy to chyba {language}, a nie ma go wśród wbudowanych
no_language_fits: żaden z wbudowanych języków nie pasuje do listy
too_large: lista przekracza limit {limit} MB
too_large_unpacked: po rozpakowaniu plik przekracza limit {limit} MB
too_many_puzzles: lista przekracza limit {limit} haseł
too_many_cells: lista przekracza limit {limit} komórek
too_many_pages: plik PDF przekracza limit {limit} stron
too_much_text: tekst w komórkach przekracza limit {limit} MB
too_long: jeden z tekstów przekracza limit {limit} znaków
too_deep: lista ma więcej poziomów zagnieżdżenia niż dozwolone {limit}
stray_cell: przez komórkę {cell} arkusz {worksheet} przekracza limit {limit} komórek
shorten_list: skróć listę albo podziel ją na kilka plików
delete_stray_cell: >-
  jeśli komórkę {cell} wypełniono przez pomyłkę, usuń jej wiersz; albo skopiuj listę do nowego
  skoroszytu
one_on_each_line: umieść każde hasło w osobnym wierszu
give_a_list: wybierz plik tekstowy, arkusz, dokument Worda lub PDF
check_json: poszukaj brakującego lub zbędnego przecinka, cudzysłowu albo nawiasu
save_again: otwórz plik, wyłącz ochronę hasłem i zapisz go ponownie
save_as_xlsx: otwórz plik w arkuszu kalkulacyjnym i zapisz listę jako xlsx lub CSV
save_as_docx: otwórz plik i zapisz go jako docx lub zwykły tekst
export_to_office: wyeksportuj plik do Excela lub Worda
export_from_anki: wyeksportuj z Anki notatki jako zwykły tekst
unpack_it: rozpakuj plik i zaimportuj zawartą w nim listę
copy_as_lines: wpisz lub skopiuj hasła do pliku tekstowego, po jednym w wierszu
copy_or_insist: >-
  skopiuj hasła do pliku tekstowego, po jednym w wierszu; albo dodaj --separator none, jeśli
  każdy wiersz naprawdę jest hasłem
paste_the_text: otwórz PDF, skopiuj listę i wklej ją tutaj
write_answers_out: wypisz poprawne odpowiedzi w osobnej kolumnie i ją zaimportuj
name_a_column:
  few: po {flag} podaj nazwę kolumny lub numer od 1 do {count}
  many: po {flag} podaj nazwę kolumny lub numer od 1 do {count}
  one: lista ma tylko jedną kolumnę; dodaj --separator, by podzielić wiersze, albo pomiń {flag}
  other: po {flag} podaj nazwę kolumny lub numer od 1 do {count}
name_two_columns: podaj dwie różne kolumny
name_a_worksheet: 'wybierz jeden z tych: {names}'
make_a_language: >-
  uruchom `spinsheet template language en > mine.yaml`, wpisz w tym pliku litery języka i
  dodaj --language mine.yaml
borrow_a_language: >-
  dodaj --language {code}, by grać literami innego języka ({language}); albo uruchom `spinsheet
  template language {code} > mine.yaml`, wpisz w tym pliku właściwe litery i dodaj --language
  mine.yaml
