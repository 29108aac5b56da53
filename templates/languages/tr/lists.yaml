# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: bu liste birden fazla şekilde okunabiliyor
which_side: listede iki dil var ve oyuncuların hangisini tahmin edeceğini yalnızca sen biliyorsun
which_worksheet: 'birkaç çalışma sayfasında liste var: {names}'
which_language: 'liste şu dillerden herhangi birinde olabilir: {names}'
no_answers: cevap içeren sütun yok; başlıklarda yalnızca kategori, ipucu gibi şeyler var
not_a_list: bu, bulmaca listesine değil düz yazıya, koda ya da başka verilere benziyor
odd_answers: bazı cevaplar bulmacaya benzemiyor, örneğin “{text}”
add_options: 'komutu, doğru okumanın seçeneklerini ekleyerek yeniden çalıştır:'
answer_in: 'cevaplar: {column}'
category_in: 'kategoriler: {column}'
hint_in: 'ipuçları: {column}'
column_list:
  one: sütun {columns}
  other: sütunlar {columns}
with_header: ilk satır başlık
without_header: ilk satır da bir bulmaca
all_worksheets: sütunları aynı olan bütün çalışma sayfaları
one_worksheet: '{name} çalışma sayfası'
in_language: 'dil: {language}'
layout_rows: her satırda bir bulmaca
layout_side_by_side: yan yana listeler
layout_category_columns: her kategori için bir sütun
layout_category_rows: her kategori için bir satır
layout_cells: her hücrede bir bulmaca
separator_none: her satır olduğu gibi
separator_lines: her satırda bir bulmaca
separator_tab: sekmeyle ayrılmış
separator_semicolon: noktalı virgülle ayrılmış
separator_bar: dikey çizgiyle (|) ayrılmış
separator_comma: virgülle ayrılmış
separator_colon: iki noktayla ayrılmış
separator_dash: tireyle ayrılmış
separator_arrow: okla ayrılmış
separator_spaces: boşluklarla hizalanmış sütunlar
separator_space: tek boşlukla ayrılmış
separator_brackets: ikinci kısım (parantez) içinde
separator_square_brackets: ilk kısım [köşeli parantez] içinde
separator_question: önce soru, sonra cevabı
separator_capitals: BÜYÜK harfli bir kelime, sonra ipucu
separator_script: alfabenin değiştiği yerden bölünmüş
separator_pronunciation: /okunuş/ kısmından bölünmüş
separator_pairs: her bulmaca için iki ya da üç satır
separator_labels: Q ve A gibi etiketleri olan satırlar
separator_quiz: çoktan seçmeli bir test
separator_prefix: bazı satırlar kategorisiyle başlıyor
separator_other: '{mark} ile ayrılmış'
because_you_said: belirttiğin gibi
because_file_says: dosyada öyle yazıyor
because_set_says: sette öyle yazıyor
because_only_list: diğer çalışma sayfalarında liste yok
because_in_most_lines: çoğu satırda var
because_no_separator: satırların çoğunda ortak bir ayırıcı yok
because_each_line: hiçbir şey bölünmüyor
because_labelled_lines: etiketler dönüşümlü geliyor
because_alternate_lines: satırlar dönüşümlü geliyor
because_loose_words: satırdaki kelimeler bir söz oluşturmuyor
because_word_lists: satırlar kelime listeleri
because_word_counts: her kelimeden sonra bir sayı var
because_known_names: bunlar alışılmış sütun adları
because_stands_out: alttaki satırlara benzemiyor
because_no_header: ilk satır diğerlerine benziyor
because_like_category_columns: ilk satırda konu adları var
because_like_category_rows: her satır bir konuyla başlıyor
because_like_cells: bütün hücreler birbirine benziyor
because_like_board: hücreler pano satırları gibi kısa
because_header_says: başlıkta öyle yazıyor
because_right_option: testte doğru olarak işaretlenmiş
because_only_words: başka hiçbir sütun cevap olamaz
because_other_script: diğer taraf panoya konamıyor
because_questions: bir tarafta sorular var
because_categories: bir tarafta kategoriler var
because_topics: bir tarafta konu adları var
because_definitions: bir taraf diğerini açıklıyor
because_language_says: seçtiğin dilde
because_translations: iki taraf farklı dillerde
because_no_answers: diğer sütunlarda metin yok
because_cannot_tell: yalnızca en olası seçenek bu
because_its_words: kelimelerine göre
because_none_stands_out: öne çıkan başka dil yok
is_note: başlık ya da not
is_hidden: tabloda gizlenmiş
is_unticked: işaretini kaldırdın
is_error: tabloda bir hata
is_header_again: başlığın tekrarı
is_number: harf içermeyen bir sayı ya da tarih
has_no_text: metin yok
repeats_line: '{line}. satırın tekrarı'
repeats_puzzle: '{number}. bulmacanın tekrarı'
repeats_earlier: öncekilerden birinin tekrarı
hidden_rows:
  one: tabloda gizlenmiş ya da filtrelenmiş {count} satır atlandı
  other: tabloda gizlenmiş ya da filtrelenmiş {count} satır atlandı
variants: bu, “{text}” içindeki ilk biçim
hint_is_note: ipucu fazla uzun olduğu ya da gösterilemediği için not olarak saklandı
hint_gives_away: ipucu cevabı içeriyor
moved: '{old}. bulmaca artık {new}. bulmaca'
code_page: 'dosya Unicode olmadığı için {encoding} olarak okundu, sonuç: “{word}”'
formatted_cell: '{cell} hücresi {text} olarak okundu, ama tabloda farklı görünüyor olabilir'
more_rows:
  one: '{count} satır daha göster'
  other: '{count} satır daha göster'
errors_skipped:
  one: '{count} bulmaca bu hâliyle panoya konamıyor ve atlanacak'
  other: '{count} bulmaca bu hâliyle panoya konamıyor ve atlanacak'
errors_kept:
  one: '{count} bulmaca bu hâliyle panoya konamıyor ve düzeltilmesi gerekecek'
  other: '{count} bulmaca bu hâliyle panoya konamıyor ve düzeltilmesi gerekecek'
board_has_grown: bu bulmacaların sığması için pano {width} kutuluk {rows} satırdan oluşacak
screen_usual_board: 'Çerçevem var: normal pano kalsın'
all_fit: artık bütün bulmacalar panoya sığıyor
screen_help: Her sütunun ne için olduğunu seç. Bulmaca olmayan satırların işaretini kaldır.
screen_help_rows: Bulmaca olmayan satırların işaretini kaldır.
screen_ignore: Yok say
screen_note: not olarak saklanır
screen_swap: Cevaplarla ipuçlarının yerini değiştir
screen_category: Hepsi için tek kategori
screen_reading: Liste nasıl okunuyor?
screen_worksheet: Çalışma sayfası
screen_separator: Ayırıcı
screen_own_separator: Ya da >> gibi bir ayırıcı yaz
screen_layout: Düzen
screen_encoding: Kodlama
screen_keep_errors: Kalsın, sonra düzeltirim
is_text: metin
is_json: JSON
is_yaml: YAML
is_workbook: bir çalışma kitabı
is_word: bir Word belgesi
is_odt: bir OpenDocument metni
is_pdf: bir PDF
is_apple: bir Numbers ya da Pages belgesi
is_xlsb: bir Excel ikili çalışma kitabı (xlsb)
is_presentation: bir sunu
is_anki_package: bir Anki paketi
is_old_word: eski bir Word belgesi (doc)
is_rich_text: bir zengin metin belgesi (rtf)
is_zip: bir ZIP dosyası
is_web_page: bir web sayfası ya da XML
is_xml: XML
is_sql: SQL kodu
is_toml: bir TOML ayar dosyası
is_code: program kodu
is_subtitles: bir film altyazısı
has_password: parolalı bir belge
on_line: 'satır {line}: {what}'
cannot_import: bu {kind}; liste olarak içe aktarılamaz
not_text: bu dosya metin, tablo ya da belge değil
empty_file: dosya boş
no_rows: listede bulmaca yok
bad_json: 'geçersiz JSON: {detail}, satırın {column}. karakterinde'
damaged_word: bu Word belgesi bozuk ({detail})
damaged_pdf: bu PDF bozuk ya da parolalı ({detail})
damaged_workbook: bu, çalışma kitabı ya da belge olarak okunamıyor ({detail})
pdf_without_text: bu PDF’de metin yok, yalnızca sayfaların resimleri var
pdf_not_here: Spinsheet’in tarayıcı sürümü PDF dosyalarını okuyamaz
quiz_without_options: bu çoktan seçmeli bir test ve hangi şıkların doğru olduğu belli değil
no_such_column: 'böyle bir sütun yok: {column}'
column_twice: bir sütun hem cevap hem de ipucu ya da kategori olamaz
no_such_worksheet: '{name} adlı bir çalışma sayfası yok'
other_language: listenin dili {language} gibi görünüyor; bu, hazır dillerden biri değil
no_language_fits: hazır dillerin hiçbiri listeye uymuyor
too_large: liste {limit} MB sınırını aşıyor
too_large_unpacked: dosya açıldığında {limit} MB sınırını aşıyor
too_many_puzzles: liste {limit} bulmaca sınırını aşıyor
too_many_cells: liste {limit} hücre sınırını aşıyor
too_many_pages: PDF {limit} sayfa sınırını aşıyor
too_much_text: hücrelerdeki metin {limit} MB sınırını aşıyor
too_long: bir metin {limit} karakter sınırını aşıyor
too_deep: liste iç içe {limit} düzey sınırını aşıyor
stray_cell: '{cell} hücresi yüzünden {worksheet} çalışma sayfası {limit} hücre sınırını aşıyor'
shorten_list: listeyi kısalt ya da birkaç dosyaya böl
delete_stray_cell: >-
  {cell} yanlışlıkla doldurulduysa satırını sil ya da listeyi yeni bir çalışma kitabına kopyala
one_on_each_line: her satıra bir bulmaca yaz
give_a_list: bir metin dosyası, tablo, Word belgesi ya da PDF seç
check_json: eksik ya da fazla bir virgül, tırnak veya parantez ara
save_again: dosyayı aç, varsa parolasını kaldır ve yeniden kaydet
save_as_xlsx: bir tablo programında aç ve listeyi xlsx ya da CSV olarak kaydet
save_as_docx: dosyayı aç ve docx ya da düz metin olarak kaydet
export_to_office: Excel ya da Word biçiminde dışa aktar
export_from_anki: Anki’den düz metin notlar olarak dışa aktar
unpack_it: arşivi aç ve içindeki listeyi içe aktar
copy_as_lines: bulmacaları bir metin dosyasına, her satıra bir tane olacak şekilde yaz ya da kopyala
copy_or_insist: >-
  bulmacaları bir metin dosyasına, her satıra bir tane olacak şekilde kopyala; her satır gerçekten
  bir bulmacaysa --separator none ekle
paste_the_text: PDF’yi aç, listeyi kopyala ve buraya yapıştır
write_answers_out: doğru cevapları bir sütuna yaz ve onu içe aktar
name_a_column:
  one: listede tek sütun var; satırları bölmek için --separator ekle ya da {flag} seçeneğini kaldır
  other: '{flag} için bir sütun adı ya da 1 ile {count} arasında bir sayı ver'
name_two_columns: iki farklı sütun belirt
name_a_worksheet: 'şunlardan birini seç: {names}'
make_a_language: >-
  `spinsheet template language en > mine.yaml` komutunu çalıştır, dilin harflerini o dosyaya
  yaz ve --language mine.yaml ekle
borrow_a_language: >-
  {language} harfleriyle oynamak için --language {code} ekle; ya da `spinsheet template language
  {code} > mine.yaml` komutunu çalıştır, dilin kendi harflerini o dosyaya yaz ve --language
  mine.yaml ekle
