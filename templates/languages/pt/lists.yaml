# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: esta lista pode ser lida de mais de um jeito
which_side: esta lista tem dois idiomas, e só você sabe qual deles os jogadores devem adivinhar
which_worksheet: 'várias planilhas têm uma lista: {names}'
which_language: 'a lista pode estar em qualquer um destes idiomas: {names}'
no_answers: nenhuma coluna tem soluções; o cabeçalho só cita categorias, dicas e afins
not_a_list: isto parece texto corrido, código ou outros dados, e não uma lista de enigmas
odd_answers: algumas soluções não parecem enigmas, como “{text}”
add_options: 'execute o comando de novo, acrescentando as opções da leitura certa:'
answer_in: 'soluções: {column}'
category_in: 'categorias: {column}'
hint_in: 'dicas: {column}'
column_list:
  one: coluna {columns}
  other: colunas {columns}
with_header: a primeira linha é um cabeçalho
without_header: a primeira linha também é um enigma
all_worksheets: todas as planilhas com as mesmas colunas
one_worksheet: a planilha {name}
in_language: em {language}
layout_rows: um enigma em cada linha
layout_side_by_side: listas lado a lado
layout_category_columns: uma coluna por categoria
layout_category_rows: uma linha por categoria
layout_cells: um enigma em cada célula
separator_none: cada linha como está
separator_lines: um enigma em cada linha
separator_tab: separado por tabulações
separator_semicolon: separado por ponto e vírgula
separator_bar: separado por barras (|)
separator_comma: separado por vírgulas
separator_colon: separado por dois-pontos
separator_dash: separado por um traço
separator_arrow: separado por uma seta
separator_spaces: colunas alinhadas com espaços
separator_space: separado por espaços simples
separator_brackets: uma segunda parte entre (parênteses)
separator_square_brackets: uma primeira parte entre [colchetes]
separator_question: uma pergunta e depois a resposta
separator_capitals: uma palavra em MAIÚSCULAS e depois a dica
separator_script: dividido onde o alfabeto muda
separator_pronunciation: dividido na /pronúncia/
separator_pairs: duas ou três linhas por enigma
separator_labels: linhas com rótulos, como P e R
separator_quiz: um questionário de múltipla escolha
separator_prefix: algumas linhas começam com a categoria
separator_other: separado por {mark}
because_you_said: como você indicou
because_file_says: o arquivo indica isso
because_set_says: a coleção indica isso
because_only_list: nenhuma outra planilha tem uma lista
because_in_most_lines: aparece na maioria das linhas
because_no_separator: nenhum separador aparece na maioria das linhas
because_each_line: nada é dividido
because_labelled_lines: os rótulos se alternam
because_alternate_lines: as linhas se alternam
because_loose_words: as palavras de cada linha não formam uma frase
because_word_lists: as linhas são listas de palavras
because_word_counts: cada palavra vem seguida de um número
because_known_names: são nomes comuns de colunas
because_stands_out: é diferente das linhas de baixo
because_no_header: a primeira linha é como as outras
because_like_category_columns: a primeira linha traz temas
because_like_category_rows: cada linha começa com um tema
because_like_cells: todas as células são parecidas
because_like_board: as células são curtas, como as linhas de um painel
because_header_says: o cabeçalho indica isso
because_right_option: está marcada como certa no questionário
because_only_words: nenhuma outra coluna pode ser a das soluções
because_other_script: o outro lado não pode ir para o painel
because_questions: um lado faz perguntas
because_categories: um lado tem categorias
because_topics: um lado traz temas
because_definitions: um lado explica o outro
because_language_says: está no idioma que você escolheu
because_translations: cada lado está em um idioma
because_no_answers: nenhuma outra coluna tem texto
because_cannot_tell: é apenas o mais provável
because_its_words: pelas palavras
because_none_stands_out: nenhum outro idioma se destaca
is_note: um título ou uma nota
is_hidden: oculta na planilha
is_unticked: você deixou de fora
is_error: um erro na planilha
is_header_again: o cabeçalho, repetido
is_number: um número ou uma data, sem letras para pedir
has_no_text: sem texto
repeats_line: repete a linha {line}
repeats_puzzle: repete o enigma {number}
repeats_earlier: repete um anterior
hidden_rows:
  one: '{count} linha oculta ou filtrada na planilha foi ignorada'
  other: '{count} linhas ocultas ou filtradas na planilha foram ignoradas'
variants: esta é a primeira forma de “{text}”
hint_is_note: a dica é longa demais ou não pode ser exibida, por isso ficou como nota
hint_gives_away: a dica contém a solução
moved: o enigma {old} agora é o enigma {new}
code_page: o arquivo não é Unicode, por isso foi lido como {encoding}, o que dá “{word}”
formatted_cell: a célula {cell} foi lida como {text}, mas a planilha pode exibi-la de outra forma
more_rows:
  one: mostrar mais {count} linha
  other: mostrar mais {count} linhas
errors_skipped:
  one: '{count} enigma não pode ir para o painel como está e ficará de fora'
  other: '{count} enigmas não podem ir para o painel como estão e ficarão de fora'
errors_kept:
  one: '{count} enigma não pode ir para o painel como está e precisará de correção'
  other: '{count} enigmas não podem ir para o painel como estão e precisarão de correção'
board_has_grown: para estes enigmas caberem, o painel terá {rows} linhas de {width} casas
screen_usual_board: 'Tenho uma moldura: manter o painel padrão'
all_fit: agora todos os enigmas cabem no painel
screen_help: Escolha para que serve cada coluna. Desmarque as linhas que não são enigmas.
screen_help_rows: Desmarque as linhas que não são enigmas.
screen_ignore: Ignorar
screen_note: fica como nota
screen_swap: Inverter soluções e dicas
screen_category: Uma categoria para todos
screen_reading: Como a lista é lida
screen_worksheet: Planilha
screen_separator: Separador
screen_own_separator: Ou digite um separador, como >>
screen_layout: Disposição
screen_encoding: Codificação
screen_keep_errors: Manter, para corrigir depois
is_text: texto
is_json: JSON
is_yaml: YAML
is_workbook: uma planilha
is_word: um documento do Word
is_odt: um texto OpenDocument
is_pdf: um PDF
is_apple: um documento do Numbers ou do Pages
is_xlsb: uma pasta de trabalho binária do Excel (xlsb)
is_presentation: uma apresentação
is_anki_package: um pacote do Anki
is_old_word: um documento antigo do Word (doc)
is_rich_text: um documento de texto formatado (rtf)
is_zip: um arquivo ZIP
is_web_page: uma página da web ou XML
is_xml: XML
is_sql: código SQL
is_toml: TOML, as configurações de um programa
is_code: código de programação
is_subtitles: um arquivo de legendas
has_password: um documento com senha
on_line: 'linha {line}: {what}'
cannot_import: isto é {kind}, e não dá para importar como lista
not_text: este arquivo não é texto, planilha nem documento
empty_file: o arquivo está vazio
no_rows: a lista não tem enigmas
bad_json: 'este JSON não é válido: {detail}, no caractere {column} da linha'
damaged_word: este documento do Word está danificado ({detail})
damaged_pdf: este PDF está danificado ou tem senha ({detail})
damaged_workbook: não é possível ler isto como planilha nem como documento ({detail})
pdf_without_text: este PDF só tem imagens das páginas, sem texto
pdf_not_here: a versão do Spinsheet para navegador não lê arquivos PDF
quiz_without_options: >-
  este é um questionário de múltipla escolha, e não está claro quais alternativas são as certas
no_such_column: não existe a coluna {column}
column_twice: uma coluna não pode ser ao mesmo tempo a solução e a dica ou a categoria
no_such_worksheet: não existe a planilha {name}
other_language: a lista parece estar em {language}, que não é um dos idiomas incluídos
no_language_fits: nenhum dos idiomas incluídos combina com a lista
too_large: a lista passa do limite de {limit} MB
too_large_unpacked: descompactado, o arquivo passa do limite de {limit} MB
too_many_puzzles: a lista passa do limite de {limit} enigmas
too_many_cells: a lista passa do limite de {limit} células
too_many_pages: o PDF passa do limite de {limit} páginas
too_much_text: o texto das células passa do limite de {limit} MB
too_long: um texto passa do limite de {limit} caracteres
too_deep: a lista passa do limite de {limit} níveis de aninhamento
stray_cell: por causa da célula {cell}, a planilha {worksheet} passa do limite de {limit} células
shorten_list: encurte a lista ou divida-a em vários arquivos
delete_stray_cell: >-
  se {cell} foi preenchida por engano, exclua essa linha; ou copie a lista para uma planilha
  nova
one_on_each_line: coloque um enigma em cada linha
give_a_list: escolha um arquivo de texto, uma planilha, um documento do Word ou um PDF
check_json: veja se faltam ou sobram vírgulas, aspas ou colchetes
save_again: abra o arquivo, remova a senha, se houver, e salve de novo
save_as_xlsx: abra o arquivo em um programa de planilhas e salve a lista como xlsx ou CSV
save_as_docx: abra o arquivo e salve como docx ou texto simples
export_to_office: exporte para Excel ou Word
export_from_anki: exporte do Anki como “Notas em texto puro”
unpack_it: descompacte o arquivo e importe a lista que está dentro
copy_as_lines: digite ou copie os enigmas em um arquivo de texto, um por linha
copy_or_insist: >-
  copie os enigmas para um arquivo de texto, um por linha; ou acrescente --separator none,
  se cada linha for mesmo um enigma
paste_the_text: abra o PDF, copie a lista e cole aqui
write_answers_out: escreva cada resposta certa por extenso em uma coluna e importe essa coluna
name_a_column:
  one: a lista só tem uma coluna; acrescente --separator para dividir as linhas, ou tire {flag}
  other: informe em {flag} o nome de uma coluna ou um número de 1 a {count}
name_two_columns: indique duas colunas diferentes
name_a_worksheet: 'escolha uma destas: {names}'
make_a_language: >-
  execute `spinsheet template language en > mine.yaml`, coloque as letras do idioma nesse
  arquivo e acrescente --language mine.yaml
borrow_a_language: >-
  acrescente --language {code} para jogar com as letras do {language}; ou execute `spinsheet
  template language {code} > mine.yaml`, coloque as letras do seu idioma nesse arquivo e acrescente
  --language mine.yaml
