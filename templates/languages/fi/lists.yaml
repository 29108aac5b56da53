# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: listan voi lukea usealla tavalla
which_side: listassa on kaksi kieltä, ja vain sinä tiedät, kumpaa pelaajien pitää arvata
which_worksheet: 'lista löytyy useasta laskentataulukosta: {names}'
which_language: 'listan kieli voi olla mikä tahansa näistä: {names}'
no_answers: missään sarakkeessa ei ole ratkaisuja; otsikoissa on vain aiheita, vihjeitä ja vastaavia
not_a_list: tämä näyttää leipätekstiltä, koodilta tai muulta datalta eikä tehtävälistalta
odd_answers: jotkin ratkaisut eivät näytä tehtäviltä, esimerkiksi ”{text}”
add_options: 'suorita komento uudelleen ja lisää oikean lukutavan valitsimet:'
answer_in: 'ratkaisut: {column}'
category_in: 'aiheet: {column}'
hint_in: 'vihjeet: {column}'
column_list:
  one: sarake {columns}
  other: sarakkeet {columns}
with_header: ensimmäinen rivi on otsikkorivi
without_header: ensimmäinenkin rivi on tehtävä
all_worksheets: kaikki taulukot, joissa on samat sarakkeet
one_worksheet: taulukko {name}
in_language: kielenä {language}
layout_rows: tehtävä joka rivillä
layout_side_by_side: listat rinnakkain
layout_category_columns: joka aiheella oma sarake
layout_category_rows: joka aiheella oma rivi
layout_cells: tehtävä joka solussa
separator_none: jokainen rivi sellaisenaan
separator_lines: tehtävä joka rivillä
separator_tab: erottimena sarkain
separator_semicolon: erottimena puolipiste
separator_bar: erottimena pystyviiva (|)
separator_comma: erottimena pilkku
separator_colon: erottimena kaksoispiste
separator_dash: erottimena viiva
separator_arrow: erottimena nuoli
separator_spaces: sarakkeet tasattu välilyönneillä
separator_space: erottimena yksi välilyönti
separator_brackets: loppuosa (sulkeissa)
separator_square_brackets: alkuosa [hakasulkeissa]
separator_question: kysymys ja sen vastaus
separator_capitals: sana ISOILLA KIRJAIMILLA ja sen vihje
separator_script: jako kirjaimiston vaihtuessa
separator_pronunciation: jako /ääntämisohjeen/ kohdalta
separator_pairs: kaksi tai kolme riviä tehtävää kohden
separator_labels: riveillä on tunnukset, kuten Q ja A
separator_quiz: monivalintavisa
separator_prefix: osa riveistä alkaa aiheella
separator_other: erottimena {mark}
because_you_said: valintasi mukaan
because_file_says: tiedoston mukaan
because_set_says: kokoelman mukaan
because_only_list: muissa taulukoissa ei ole listaa
because_in_most_lines: se on useimmilla riveillä
because_no_separator: mikään erotin ei ole useimmilla riveillä
because_each_line: mitään ei jaeta osiin
because_labelled_lines: tunnukset vuorottelevat
because_alternate_lines: rivit vuorottelevat
because_loose_words: rivin sanat eivät muodosta ilmausta
because_word_lists: rivit ovat sanalistoja
because_word_counts: joka sanan perässä on lukumäärä
because_known_names: nämä ovat tavallisia sarakkeiden nimiä
because_stands_out: se poikkeaa alemmista riveistä
because_no_header: ensimmäinen rivi on samanlainen kuin muut
because_like_category_columns: ensimmäisellä rivillä on aiheita
because_like_category_rows: joka rivi alkaa aiheella
because_like_cells: kaikki solut ovat samanlaisia
because_like_board: solut ovat lyhyitä kuin taulun rivit
because_header_says: otsikon mukaan
because_right_option: se on merkitty visassa oikeaksi
because_only_words: mikään muu sarake ei sovi ratkaisuiksi
because_other_script: toinen puoli ei käy taululle
because_questions: toisella puolella on kysymyksiä
because_categories: toisella puolella on aiheita
because_topics: toisella puolella on aihepiirejä
because_definitions: toinen puoli selittää toista
because_language_says: se on valitsemallasi kielellä
because_translations: puolet ovat eri kielillä
because_no_answers: muissa sarakkeissa ei ole tekstiä
because_cannot_tell: se on vain todennäköisin
because_its_words: sanojen perusteella
because_none_stands_out: mikään muu kieli ei erotu
is_note: otsikko tai huomautus
is_hidden: piilotettu laskentataulukossa
is_unticked: jätit sen pois
is_error: virhe laskentataulukossa
is_header_again: toistuva otsikkorivi
is_number: luku tai päivämäärä, ei arvattavia kirjaimia
has_no_text: ei tekstiä
repeats_line: sama kuin rivi {line}
repeats_puzzle: sama kuin tehtävä {number}
repeats_earlier: sama kuin jokin aiempi
hidden_rows:
  one: '{count} rivi on piilotettu tai suodatettu pois taulukosta, joten se ohitettiin'
  other: '{count} riviä on piilotettu tai suodatettu pois taulukosta, joten ne ohitettiin'
variants: tämä on tekstin ”{text}” ensimmäinen muoto
hint_is_note: vihje on liian pitkä tai sitä ei voi näyttää, joten se säilytetään muistiinpanona
hint_gives_away: vihje sisältää ratkaisun
moved: tehtävä {old} on nyt tehtävä {new}
code_page: >-
  tiedosto ei ole Unicodea, joten se luettiin merkistöllä {encoding}, jolloin tulos on ”{word}”
formatted_cell: solu {cell} luettiin muodossa {text}, mutta taulukossa se voi näkyä toisin
more_rows:
  one: näytä vielä {count} rivi
  other: näytä vielä {count} riviä
errors_skipped:
  one: '{count} tehtävä ei käy taululle sellaisenaan, ja se jätetään pois'
  other: '{count} tehtävää ei käy taululle sellaisenaan, ja ne jätetään pois'
errors_kept:
  one: '{count} tehtävä ei käy taululle sellaisenaan, ja se on korjattava'
  other: '{count} tehtävää ei käy taululle sellaisenaan, ja ne on korjattava'
board_has_grown: jotta tehtävät mahtuvat, tauluun tulee {rows} riviä, kullekin {width} ruutua
screen_usual_board: 'Minulla on kehys: pidä tavallinen taulu'
all_fit: nyt kaikki tehtävät mahtuvat taululle
screen_help: >-
  Valitse, mitä kussakin sarakkeessa on. Poista valinta riveiltä, jotka eivät ole tehtäviä.
screen_help_rows: Poista valinta riveiltä, jotka eivät ole tehtäviä.
screen_ignore: Ohita
screen_note: säilytetään muistiinpanona
screen_swap: Vaihda ratkaisut ja vihjeet keskenään
screen_category: Sama aihe kaikille
screen_reading: Listan lukutapa
screen_worksheet: Laskentataulukko
screen_separator: Erotin
screen_own_separator: Tai kirjoita erotin, kuten >>
screen_layout: Asettelu
screen_encoding: Merkistö
screen_keep_errors: Säilytä ja korjaa myöhemmin
is_text: tekstiä
is_json: JSON
is_yaml: YAML
is_workbook: työkirja
is_word: Word-asiakirja
is_odt: OpenDocument-teksti
is_pdf: PDF
is_apple: Numbers- tai Pages-dokumentti
is_xlsb: Excelin binaarityökirja (xlsb)
is_presentation: esitys
is_anki_package: Anki-paketti
is_old_word: vanha Word-asiakirja (doc)
is_rich_text: RTF-asiakirja (rtf)
is_zip: ZIP-tiedosto
is_web_page: verkkosivu tai XML
is_xml: XML
is_sql: SQL-koodia
is_toml: TOML eli ohjelman asetustiedosto
is_code: ohjelmakoodia
is_subtitles: elokuvan tekstitys
has_password: salasanalla suojattu asiakirja
on_line: 'rivi {line}: {what}'
cannot_import: tämä on {kind}, eikä sitä voi tuoda listana
not_text: tiedosto ei ole tekstiä, laskentataulukko eikä asiakirja
empty_file: tiedosto on tyhjä
no_rows: listassa ei ole tehtäviä
bad_json: 'tämä ei ole kelvollista JSONia: {detail}, rivin merkissä {column}'
damaged_word: Word-asiakirja on vioittunut ({detail})
damaged_pdf: PDF on vioittunut tai suojattu salasanalla ({detail})
damaged_workbook: tätä ei voi lukea työkirjana eikä asiakirjana ({detail})
pdf_without_text: PDF:ssä on vain sivujen kuvat, ei tekstiä
pdf_not_here: Spinsheetin selainversio ei osaa lukea PDF-tiedostoja
quiz_without_options: tämä on monivalintavisa, eikä ole selvää, mitkä vaihtoehdot ovat oikein
no_such_column: saraketta {column} ei ole
column_twice: sama sarake ei voi olla sekä ratkaisu että sen vihje tai aihe
no_such_worksheet: taulukkoa {name} ei ole
other_language: listan kieli näyttää olevan {language}, joka ei kuulu valmiisiin kieliin
no_language_fits: mikään valmiista kielistä ei sovi listaan
too_large: lista ylittää kokorajan {limit} Mt
too_large_unpacked: purettuna tiedosto ylittää kokorajan {limit} Mt
too_many_puzzles: listassa saa olla enintään {limit} tehtävää
too_many_cells: listassa saa olla enintään {limit} solua
too_many_pages: PDF:ssä saa olla enintään {limit} sivua
too_much_text: soluissa saa olla tekstiä enintään {limit} Mt
too_long: jokin teksti ylittää {limit} merkin rajan
too_deep: listassa saa olla enintään {limit} sisäkkäistä tasoa
stray_cell: solun {cell} takia taulukko {worksheet} ylittää {limit} solun rajan
shorten_list: lyhennä listaa tai jaa se useaan tiedostoon
delete_stray_cell: >-
  jos {cell} on täytetty vahingossa, poista sen rivi; tai kopioi lista uuteen työkirjaan
one_on_each_line: kirjoita kukin tehtävä omalle rivilleen
give_a_list: valitse tekstitiedosto, laskentataulukko, Word-asiakirja tai PDF
check_json: etsi puuttuva tai ylimääräinen pilkku, lainausmerkki tai sulje
save_again: avaa se, poista mahdollinen salasana ja tallenna uudelleen
save_as_xlsx: avaa se taulukkolaskentaohjelmassa ja tallenna lista xlsx- tai CSV-muodossa
save_as_docx: avaa se ja tallenna docx-muodossa tai pelkkänä tekstinä
export_to_office: vie se Excel- tai Word-muotoon
export_from_anki: vie se Ankista tekstimuodossa (Notes in Plain Text)
unpack_it: pura se ja tuo sen sisältämä lista
copy_as_lines: kirjoita tai kopioi tehtävät tekstitiedostoon, kukin omalle rivilleen
copy_or_insist: >-
  kopioi tehtävät tekstitiedostoon, kukin omalle rivilleen; tai lisää --separator none, jos
  joka rivi todella on tehtävä
paste_the_text: avaa PDF, kopioi lista ja liitä se tähän
write_answers_out: kirjoita oikeat vastaukset omaan sarakkeeseen ja tuo se
name_a_column:
  one: listassa on vain yksi sarake; jaa rivit lisäämällä --separator tai jätä {flag} pois
  other: anna valitsimelle {flag} sarakkeen nimi tai luku väliltä 1–{count}
name_two_columns: anna kaksi eri saraketta
name_a_worksheet: 'valitse jokin näistä: {names}'
make_a_language: >-
  suorita `spinsheet template language en > mine.yaml`, kirjoita tiedostoon kielen kirjaimet
  ja lisää --language mine.yaml
borrow_a_language: >-
  lisää --language {code}, niin pelaat kielen {language} kirjaimilla; tai suorita `spinsheet
  template language {code} > mine.yaml`, kirjoita tiedostoon kielen omat kirjaimet ja lisää
  --language mine.yaml
