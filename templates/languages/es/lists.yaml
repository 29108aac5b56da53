# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: esta lista se puede leer de varias formas
which_side: esta lista está en dos idiomas, y solo tú sabes cuál deben adivinar los jugadores
which_worksheet: 'hay varias hojas con una lista: {names}'
which_language: 'la lista podría estar en cualquiera de estos idiomas: {names}'
no_answers: >-
  ninguna columna contiene soluciones; el encabezado solo nombra categorías, pistas y similares
not_a_list: esto parece texto corrido, código u otros datos, no una lista de paneles
odd_answers: algunas soluciones no parecen paneles, como «{text}»
add_options: 'vuelve a ejecutar el comando y añade las opciones de la lectura correcta:'
answer_in: soluciones en {column}
category_in: categorías en {column}
hint_in: pistas en {column}
column_list:
  one: la columna {columns}
  other: las columnas {columns}
with_header: la primera fila es un encabezado
without_header: la primera fila también es un panel
all_worksheets: todas las hojas con las mismas columnas
one_worksheet: la hoja {name}
in_language: en {language}
layout_rows: un panel en cada fila
layout_side_by_side: listas una al lado de otra
layout_category_columns: una columna por categoría
layout_category_rows: una fila por categoría
layout_cells: un panel en cada celda
separator_none: cada línea tal cual
separator_lines: un panel en cada línea
separator_tab: separado por tabuladores
separator_semicolon: separado por punto y coma
separator_bar: separado por barras (|)
separator_comma: separado por comas
separator_colon: separado por dos puntos
separator_dash: separado por un guion
separator_arrow: separado por una flecha
separator_spaces: columnas alineadas con espacios
separator_space: separado por espacios simples
separator_brackets: una segunda parte entre (paréntesis)
separator_square_brackets: una primera parte entre [corchetes]
separator_question: una pregunta y su respuesta
separator_capitals: una palabra en MAYÚSCULAS y su pista
separator_script: dividido donde cambia el alfabeto
separator_pronunciation: dividido por la /pronunciación/
separator_pairs: dos o tres líneas por panel
separator_labels: líneas con etiquetas, como P y R
separator_quiz: un test de opción múltiple
separator_prefix: algunas líneas empiezan por su categoría
separator_other: separado por {mark}
because_you_said: como has indicado
because_file_says: lo indica el archivo
because_set_says: lo indica la colección
because_only_list: ninguna otra hoja tiene una lista
because_in_most_lines: está en la mayoría de las líneas
because_no_separator: ningún separador está en la mayoría de las líneas
because_each_line: no se divide nada
because_labelled_lines: las etiquetas se alternan
because_alternate_lines: las líneas se alternan
because_loose_words: las palabras de cada línea no forman una frase
because_word_lists: las líneas son listas de palabras
because_word_counts: cada palabra va seguida de un número
because_known_names: son nombres habituales de columnas
because_stands_out: no se parece a las filas de debajo
because_no_header: la primera fila es como las demás
because_like_category_columns: la primera fila nombra temas
because_like_category_rows: cada fila empieza por un tema
because_like_cells: todas las celdas se parecen
because_like_board: las celdas son cortas, como las filas de un tablero
because_header_says: lo indica el encabezado
because_right_option: el test la marca como correcta
because_only_words: ninguna otra columna puede ser la de las soluciones
because_other_script: el otro lado no puede ir en el tablero
because_questions: un lado hace preguntas
because_categories: un lado tiene categorías
because_topics: un lado nombra temas
because_definitions: un lado explica el otro
because_language_says: está en el idioma que elegiste
because_translations: cada lado está en un idioma
because_no_answers: ninguna otra columna tiene texto
because_cannot_tell: solo es lo más probable
because_its_words: por sus palabras
because_none_stands_out: no destaca ningún otro idioma
is_note: un título o una nota
is_hidden: oculta en la hoja de cálculo
is_unticked: la has descartado
is_error: un error en la hoja de cálculo
is_header_again: el encabezado, repetido
is_number: un número o una fecha, sin letras que pedir
has_no_text: sin texto
repeats_line: repite la línea {line}
repeats_puzzle: repite el panel {number}
repeats_earlier: repite uno anterior
hidden_rows:
  one: se ha omitido {count} fila oculta o filtrada en la hoja de cálculo
  other: se han omitido {count} filas ocultas o filtradas en la hoja de cálculo
variants: es la primera forma de «{text}»
hint_is_note: la pista es demasiado larga o no se puede mostrar, así que se guarda como nota
hint_gives_away: la pista contiene la solución
moved: el panel {old} es ahora el panel {new}
code_page: el archivo no es Unicode, así que se ha leído como {encoding}, lo que da «{word}»
formatted_cell: >-
  la celda {cell} se ha leído como {text}, pero puede que la hoja la muestre de otra forma
more_rows:
  one: mostrar {count} fila más
  other: mostrar {count} filas más
errors_skipped:
  one: '{count} panel no puede ir en el tablero tal como está, y se omitirá'
  other: '{count} paneles no pueden ir en el tablero tal como están, y se omitirán'
errors_kept:
  one: '{count} panel no puede ir en el tablero tal como está, y habrá que corregirlo'
  other: '{count} paneles no pueden ir en el tablero tal como están, y habrá que corregirlos'
board_has_grown: para que quepan estos paneles, el tablero tendrá {rows} filas de {width} casillas
screen_usual_board: 'Tengo un marco: mantener el tablero habitual'
all_fit: ahora todos los paneles caben en el tablero
screen_help: Elige para qué es cada columna. Desmarca las filas que no sean paneles.
screen_help_rows: Desmarca las filas que no sean paneles.
screen_ignore: Ignorar
screen_note: se guarda como nota
screen_swap: Intercambiar soluciones y pistas
screen_category: Una categoría para todos
screen_reading: Cómo se lee la lista
screen_worksheet: Hoja
screen_separator: Separador
screen_own_separator: O escribe un separador, como >>
screen_layout: Disposición
screen_encoding: Codificación
screen_keep_errors: Conservar y corregir después
is_text: texto
is_json: JSON
is_yaml: YAML
is_workbook: una hoja de cálculo
is_word: un documento de Word
is_odt: un texto de OpenDocument
is_pdf: un PDF
is_apple: un documento de Numbers o Pages
is_xlsb: un libro binario de Excel (xlsb)
is_presentation: una presentación
is_anki_package: un paquete de Anki
is_old_word: un documento antiguo de Word (doc)
is_rich_text: un documento de texto enriquecido (rtf)
is_zip: un archivo ZIP
is_web_page: una página web o XML
is_xml: XML
is_sql: código SQL
is_toml: TOML, los ajustes de un programa
is_code: código de programación
is_subtitles: un archivo de subtítulos
has_password: un documento con contraseña
on_line: 'línea {line}: {what}'
cannot_import: esto es {kind}, y no se puede importar como lista
not_text: este archivo no es texto, ni una hoja de cálculo, ni un documento
empty_file: el archivo está vacío
no_rows: la lista no tiene paneles
bad_json: 'no es un JSON válido: {detail}, en el carácter {column} de la línea'
damaged_word: este documento de Word está dañado ({detail})
damaged_pdf: este PDF está dañado o tiene contraseña ({detail})
damaged_workbook: no se puede leer como hoja de cálculo ni como documento ({detail})
pdf_without_text: este PDF solo tiene imágenes de sus páginas, sin texto
pdf_not_here: la versión de Spinsheet para navegador no puede leer archivos PDF
quiz_without_options: es un test de opción múltiple, y no está claro qué opciones son las correctas
no_such_column: no existe la columna {column}
column_twice: una columna no puede ser a la vez la solución y su pista o categoría
no_such_worksheet: no existe la hoja {name}
other_language: la lista parece estar en {language}, que no es uno de los idiomas incluidos
no_language_fits: ninguno de los idiomas incluidos encaja con la lista
too_large: la lista supera el límite de {limit} MB
too_large_unpacked: una vez descomprimido, el archivo supera el límite de {limit} MB
too_many_puzzles: la lista supera el límite de {limit} paneles
too_many_cells: la lista supera el límite de {limit} celdas
too_many_pages: el PDF supera el límite de {limit} páginas
too_much_text: el texto de las celdas supera el límite de {limit} MB
too_long: un texto supera el límite de {limit} caracteres
too_deep: la lista supera el límite de {limit} niveles de anidación
stray_cell: por la celda {cell}, la hoja {worksheet} supera el límite de {limit} celdas
shorten_list: acórtala o repártela en varios archivos
delete_stray_cell: si {cell} se rellenó por error, borra su fila; o copia la lista a un libro nuevo
one_on_each_line: pon un panel en cada línea o fila
give_a_list: elige un archivo de texto, una hoja de cálculo, un documento de Word o un PDF
check_json: mira si falta o sobra alguna coma, comilla o corchete
save_again: ábrelo, quita la contraseña si la tiene y guárdalo de nuevo
save_as_xlsx: ábrelo en un programa de hojas de cálculo y guarda la lista como xlsx o CSV
save_as_docx: ábrelo y guárdalo como docx o texto sin formato
export_to_office: expórtalo a Excel o Word
export_from_anki: expórtalo desde Anki como «Notas en texto plano»
unpack_it: descomprímelo e importa la lista que contiene
copy_as_lines: escribe o copia los paneles en un archivo de texto, uno por línea
copy_or_insist: >-
  copia los paneles en un archivo de texto, uno por línea; o añade --separator none, si de
  verdad cada línea es un panel
paste_the_text: abre el PDF, copia la lista y pégala aquí
write_answers_out: escribe cada respuesta correcta completa en una columna e impórtala
name_a_column:
  one: la lista solo tiene una columna; añade --separator para dividir sus líneas, o quita {flag}
  other: indica en {flag} el nombre de una columna o un número del 1 al {count}
name_two_columns: indica dos columnas distintas
name_a_worksheet: 'elige una de estas: {names}'
make_a_language: >-
  ejecuta `spinsheet template language en > mine.yaml`, pon las letras del idioma en ese archivo
  y añade --language mine.yaml
borrow_a_language: >-
  añade --language {code} para jugar con las letras del {language}; o ejecuta `spinsheet template
  language {code} > mine.yaml`, pon las letras de tu idioma en ese archivo y añade --language
  mine.yaml
