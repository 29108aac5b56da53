# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
my_sets: Setlerim
puzzles: Bulmacalar
settings: Ayarlar
print: Yazdır
play: Oyna
undo: Geri al
redo: Yinele
menu_language: Menü dili
saved: Kaydedildi
saving: Kaydediliyor…
not_saved: Kaydedilmedi
editing: Düzenleniyor…
kept_in_browser: Tarayıcıda saklandı
download_set: Seti indir
cancel: İptal
close: Kapat
remove: Kaldır
working: Çalışıyor…
not_done: Üzgünüz, bu işlem yapılamadı.
failure: Bir şeyler ters gitti. Lütfen yeniden dene.
not_playable: >-
  Oynamak için sette en az bir bulmaca olmalı ve hata bulunmamalı. Kırmızıyla işaretli yerleri
  düzelt.
play_unsaved: Set kaydedilmeden oyun başlayamaz.
ready_to_play: Set kaydedildi, oynamaya hazır.
undid_puzzle: '{number}. bulmacadaki değişiklik geri alındı.'
undid_puzzles: Bulmacalardaki değişiklik geri alındı.
undid_setting: “{name}” ayarındaki değişiklik geri alındı.
undid_file: Dosyadaki değişiklik geri alındı.
redid_puzzle: '{number}. bulmacadaki değişiklik yeniden yapıldı.'
redid_puzzles: Bulmacalardaki değişiklik yeniden yapıldı.
redid_setting: “{name}” ayarındaki değişiklik yeniden yapıldı.
redid_file: Dosyadaki değişiklik yeniden yapıldı.
puzzle_count:
  one: '{count} bulmaca'
  other: '{count} bulmaca'
faulty_count:
  one: '{count} bulmaca düzeltilmeli.'
  other: '{count} bulmaca düzeltilmeli.'
lost: >-
  Spinsheet durdu. Bu sayfayı açık bırak ve Spinsheet’i yeniden başlat. Şimdi yazdıkların
  o zaman kaydedilecek.
taking_over: >-
  Spinsheet’in çalıştığı sekme kapandı, artık bu sekmede çalışacak. Şimdi yazdıkların birazdan
  kaydedilecek.
kept_nowhere: Bu tarayıcı çalışmanı saklayamıyor. Sayfayı kapatmadan önce seti indir.
cannot_save: Set şu anda kaydedilemiyor. Spinsheet denemeyi sürdürüyor.
cannot_open: Bu set açılamıyor.
conflict: >-
  Sen çalışırken dosya başka bir yerde değiştirildi. Hangi sürümü istersin? “Geri al” diğerini
  geri getirir.
both_changed: >-
  Bunu sen burada değiştirdin, ama dosyada da değiştirilmiş. Hangi sürüm kalsın? Diğer bütün
  değişiklikler her durumda korunur.
deleted: (silindi)
old_copy: >-
  Başka bir program bu setin eski bir kopyasını kaydetti. Burada yaptığın bazı değişiklikler
  o kopyada yok.
put_back: Değişikliklerimi geri getir
keep_mine: Benimki kalsın
take_theirs: Dosyadaki sürümü kullan
file_gone: Dosya taşınmış ya da silinmiş.
save_again: Yeniden kaydet
last_good_kept: Bu setin bulmacaları kayıp ya da okunamıyor. Spinsheet çalışan son sürümü sakladı.
restore: O sürümü geri yükle
printed_warning: >-
  Bu setin PDF’lerini zaten oluşturdun. Bu değişiklikten sonra {sheet}. kart ve sonrakiler
  yeniden yazdırılmalı.
change_anyway: Yine de değiştir
welcome: Kendi çevir ve çöz oyununu yap
from_list: Bir listeden
from_list_help: >-
  Her satıra bir tane gelecek şekilde kelime ya da söz yapıştır. Kategori ve ipucu da ekleyebilirsin.
your_list: Bulmaca listen
list_example: 'Hayvan: Kutup ayısı

  Yer: Deniz kenarı

  Yemek: Mercimek çorbası'
read_list: Listeyi oku
choose_file: Dosya seç
drop_help: Ya da Excel, Word veya düz metin gibi bir dosyayı buraya bırak.
from_ready: Hazır bir set
starter: Küçük bir örnek
from_nothing: Sıfırdan
from_nothing_help: Bulmacalarını tek tek yaz.
start_empty: Boş bir set başlat
puzzle_language: Bulmacaların dili
needs_fixing: Düzeltilmeli
copy_set: 'Kopyala: {title}'
copy_of: '{title} (kopya)'
licences: Lisanslar
open_file: Kayıtlı bir set aç
check_list: Doğru görünüyor mu?
no_list: Bunun içinde bulmaca listesi bulunamadı.
which_reading: Liste birden fazla şekilde okunabiliyor. Doğru olanı seç.
column: Sütun {number}
has_header: İlk satırda sütun adları var
language_in_doubt: Dil anlaşılamadı. Lütfen kendin seç.
left_out: Atlanan satırlar
make_set: Seti oluştur
add_to_set: Sete ekle
added_count:
  one: '{count} bulmaca eklendi.'
  other: '{count} bulmaca eklendi.'
category: Kategori
answer: Cevap
hint: İpucu
difficulty: Zorluk
difficulty_of: Zorluk {number}/100
sheet_number: Kart {number}
puzzle_number: Bulmaca {number}
printed: Yazdırıldı
changed_since_printing: Yazdırıldıktan sonra değişti
type_here: Bir bulmaca yaz
move_row: Taşımak için sürükle
insert_row: Altına bulmaca ekle
puzzle_deleted: '{number}. bulmaca silindi.'
add_picture: Resim ekle
change_picture: Resmi değiştir
remove_picture: Resmi kaldır
pictures_help: >-
  Bir resmi bulmacanın üstüne bırak. Birkaç resim bırakırsan her biri dosya adıyla eşleşen
  bulmacaya gider.
adding_pictures: 'Resim ekleniyor: {number}/{total}…'
pictures_added: 'Eklenen resim: {number}/{total}.'
pictures_unmatched: >-
  Şunlarla eşleşen bulmaca yok: {names}. Her dosyaya cevabının adını ver ya da dosyayı bulmacasının
  üstüne bırak.
pictures_hidden: Bu bulmacalara resim eklemek için önce cevapları göster.
add_list: Liste ekle
arrange: Kartları dengele
arrange_help: >-
  Bulmacaları, her kartta farklı kategoriler olacak ve kartlar aşağı yukarı aynı zorlukta
  olacak şekilde sıralar.
arrange_rest: Yalnızca henüz yazdırılmamış kartlar
already_arranged: Kartlar zaten olabildiğince dengeli.
hide_answers: Cevapları gizle
answers_hidden: Cevaplar gizli.
hidden_cannot_change: Bu bulmacayı değiştirmek için önce cevapları göster.
show_answers: Cevapları göster
hidden_problem: bu bulmaca düzeltilmeli; nedenini görmek için cevapları göster
find: Bul
not_found: Hiçbir şey bulunamadı.
show_next: Sonraki hataya git
split_all: Uzun kelimeleri böl
no_split: Bölmek yetmiyor. Bulmacaları kısalt ya da daha büyük bir pano kullan.
fit_board: Uygun bir pano kullan
fit_board_help: Panoyu değiştirirsen kartlar elindeki çerçeveye uymaz.
no_board: Bütün bulmacaların sığacağı bir pano yok. En uzunlarını kısalt.
too_long: Pano için fazla uzun
settings_faulty: Bir ayar düzeltilmeli.
fill_sheet:
  one: Son kartı doldurmak için {count} bulmaca daha ekle.
  other: Son kartı doldurmak için {count} bulmaca daha ekle.
key_next: Sonraki bulmaca
key_move: Bulmacayı taşı
key_break: Panoda yeni satır
look: Görünüm
title: Başlık
credit: Hazırlayan
edition: Baskı
edition_help: Örneğin 2 ya da Bahar.
picture: Resim
choose_picture: Resim seç
no_picture: Bu resim okunamadı.
cover: Kapak
theme: Tema
theme_bright: Renkli
theme_ink_saver: Az mürekkep
theme_large_print: Büyük yazı
theme_party: Parti
theme_wedding: Düğün
theme_christmas: Noel
keep_case: Küçük harfleri yazıldığı gibi göster
call_digits: Rakamlar gizlensin ve sessiz harf gibi söylensin
first_number: İlk bulmacanın numarası
first_number_help: Oyunundaki son bulmaca 96 ise devam etmek için 97 yaz.
paper: Kâğıt
board: Pano
board_classic: Kutu oyunundaki gibi
board_growing: Gerektikçe büyür
board_tv: Televizyondaki gibi
own: Özel
own_number: Özel ({number})
measured_for: '{title} için ölçüldü'
in_file: Bu ayarlar {name} dosyasında. Değiştirmek için o dosyayı düzenle.
board_rows: Her satırdaki kutu sayısı
type_rows: >-
  En az 1, en çok {rows} sayı yaz; her biri 1 ile {squares} arasında olsun. Örneğin: 12 14
  14 12.
type_whole_number: Yalnızca rakam kullanarak {least} ile {most} arasında bir tam sayı yaz.
type_length: '{least} ile {most} mm arasında bir uzunluk yaz.'
type_first_number: >-
  Her kartta dört bulmaca var, bu yüzden 1, 5, 9 gibi bir sayı yaz. En yakınları {lower} ve
  {higher}.
type_currency: 100 tutarının nasıl yazıldığını göster, örneğin 100 TL ya da $100.
own_frame: Oyunundaki çerçeveyi ölç
own_frame_help: >-
  Oyunun kendi kartlarından birini önüne koy ve milimetre olarak ölç. A–N harfleri çizimde
  gösteriliyor.
to_scale: Kartın, ölçekli
clash_too_wide: 'Kutular kartın yanından taşıyor. Yeniden ölç: {letters}.'
clash_too_tall: 'Kutular kartın altından taşıyor. Yeniden ölç: {letters}.'
clash_label_outside: 'Kategori etiketi karttan taşıyor. Yeniden ölç: {letters}.'
clash_windows: 'Kutular üst üste biniyor. Yeniden ölç: {letters}.'
clash_label: 'Kategori etiketi kutuların üstüne biniyor. Yeniden ölç: {letters}.'
clash_turned: >-
  Kartın her yüzünde baş aşağı duran ikinci bir bulmaca var ve ikisi üst üste biniyor. Yeniden
  ölç: {letters}.
clash_small_window: 'Kutu, bir harf için fazla küçük. Yeniden ölç: {letters}.'
clash_small_label: 'Kategori etiketi yazı sığmayacak kadar küçük. Yeniden ölç: {letters}.'
clash_paper: Kart kâğıda sığmıyor. Yeniden ölç ({letters}) ya da daha büyük kâğıt seç.
keep_measuring: "Ölçmeye devam et. Ölçülecekler: {letters}."
frame_card: Kart
frame_first_window: İlk kutuya kadar
frame_pitch: Kutudan kutuya
frame_window: Bir kutu
frame_mark: Kutunun altındaki işaret
frame_label: Kategori etiketi
width: Genişlik
height: Yükseklik
left: Soldan
top: Üstten
across: Yatay
down: Dikey
gap: Boşluk
rules: Kurallar
rules_classic: Klasik
rules_classic_help: Kutu oyunundaki gibi dört tur.
rules_deluxe: Lüks
rules_deluxe_help: Her turda daha yüksek ödüller.
rules_tv: Televizyon
rules_tv_help: Zil turları ve bir bonus turu.
rules_lesson: Ders
rules_lesson_help: Bütün bulmacalar oynanır ve her takım puanını korur.
rules_race: Yarış
rules_race_help: Harfler tek tek açılır ve herkes aynı anda cevap verir.
rules_classroom: Sınıf
rules_classroom_help: Para yerine puan, çok sayıda takım; “İflas” yok.
rounds: Turlar
round_number: Tur {number}
add_round: Tur ekle
wheel: Çark
wheel_number: Çark {number}
wedge_number: Dilim {number}
add_wedge: Dilim ekle
amount: Tutar
wedge_label: Yazı
per_hidden_letter: (her gizli harf için)
prizes: Hediyeler
prizes_help: >-
  Kazanılacakları sırayla, her satıra bir tane. Hediye dilimleri çarka kendiliğinden eklenir.
prices: Fiyatlar ve süre
vowel_price: Sesli harfin bedeli
minimum_win: Bir turda en düşük kazanç
currency: Para birimi (örneğin 100 TL)
tokens: “Ek Hak” jetonu sayısı
seconds_letter: Harf söyleme süresi (saniye)
seconds_solve: Çözme süresi (saniye)
call_vowels: Sesli harfler bedavadır ve sessizler gibi söylenir
one_letter: Her elde yalnızca bir harf
all_bank: Kim çözerse çözsün, herkes turda kazandığını korur
opening_spin: Kimin başlayacağını çark belirler
repeat: Bütün bulmacalar oynanana kadar turlar tekrarlanır
token_saves_money: Jeton, “İflas” ile kaybedilen parayı geri getirir
tokens_carry_over: Jetonlar sonraki turlara kalır
edit_text: Metin olarak düzenle
broken: Dosyada bir hata var. Burada düzeltirsen bulmacaların geri gelir.
file_text: Dosyanın metni
line_number: Satır {number}
no_faults: Dosyada hata yok.
in_english: Ayrıntılar (İngilizce)
error_cannot_read: >-
  Bir dosya eksik ya da açılamıyor. Adını ve setle aynı klasörde olup olmadığını kontrol et.
error_cannot_write: >-
  Dosyaya yazılamıyor. Dosyayı diğer programlarda kapat; salt okunur olmadığından ve diskin
  dolmadığından emin ol.
error_cannot_edit: >-
  Bu değişiklik burada başka bir şeyi etkilemeden yapılamıyor. Ayarlar’daki “Metin olarak
  düzenle” bölümünden yap.
error_empty_file: Dosya boş. Bulmacalara dön ve birkaç tane ekle.
error_not_text: Bu bir metin dosyası değil. Setin, adı .yaml ile biten kendi dosyasını seç.
error_bad_encoding: >-
  Dosyadaki bazı harfler okunamıyor. Dosyayı bir metin düzenleyicide açıp UTF-8 olarak kaydet.
error_not_utf8: >-
  Dosyanın kodlaması eski. Yanlış görünen harf varsa dosyayı bir metin düzenleyicide açıp
  UTF-8 olarak kaydet.
error_over_limit: Bu, Spinsheet için fazla büyük ya da uzun. Kısalt ya da ikiye böl.
error_yaml_syntax: >-
  Bu satır okunamıyor. Bunu ve üstündeki satırı kontrol et: Her bulmacayı “- Kategori: cevap”
  biçiminde yaz, bütün parantez ve tırnakları kapat.
error_bad_indentation: >-
  Bu satır sekme ya da alışılmadık bir boşlukla başlıyor. Girinti için yalnızca boşluk tuşunu
  kullan.
error_needs_quotes: >-
  Bu metinde # ya da : gibi özel anlamı olan bir karakter var. Metnin tamamını iki " işaretinin
  arasına al.
error_swallowed_lines: >-
  Alttaki satırlar bu metnin devamı olarak okunuyor. Tırnakları kapat ve bütün bulmacalara
  aynı girintiyi ver.
error_newer_format: >-
  Bu set Spinsheet’in daha yeni bir sürümüyle yapılmış. Açmak için Spinsheet’i güncelle.
error_unknown_key: >-
  Spinsheet iki noktadan önceki kelimeyi tanımıyor. Yazımını ve girintisini kontrol et ya
  da satırı sil.
error_repeated_key: >-
  Bu iki kez yazılmış. Birini sil. Burada yeni bir bulmaca başlıyorsa önüne tire koy.
error_missing_key: Burada gerekli bir şey eksik. Sette “puzzles:”, panoda ise “rows:” satırı olmalı.
error_bad_value: Bu değer burada kullanılamaz. Değiştir ya da varsayılanı kullanmak için sil.
error_bad_number: >-
  Bu sayı okunamıyor. Yalnızca rakamla yaz, ondalıklar için nokta kullan: 1000 ya da 22.5.
error_unknown_template: Bu adda bir pano, dil, kural ya da tema yok. Ayarlar’dan birini seç.
error_unprintable_character: >-
  Burada görünmeyen ya da yazdırılamayan bir karakter var. Onu sil ya da metni yeniden yaz.
error_not_in_language: >-
  Burada setin dilindeki harflerden olmayan bir karakter var. Onu sil ya da dili değiştir.
error_text_too_long: Bu metin fazla uzun. Kısalt.
error_bad_frame: >-
  Çerçevenin ölçüleri birbirine uymuyor. Yeniden ölçülmesi gerekenler Ayarlar’da işaretli.
error_card_too_large: Kart kâğıda sığmıyor. Daha büyük kâğıt seç ya da kartı yeniden ölç.
error_bad_language: >-
  Bu dilin harf listeleri birbirini tutmuyor. Her harfi bir kez yaz ve sesli harfleri yalnızca
  bunların arasından seç.
error_unplayable_rules: >-
  Bu kurallarla oyun bitirilemez. En az bir tur ve üzerinde farklı tutarlar olan bir çark
  gerekir.
error_low_contrast: >-
  Bu temanın renkleriyle bazı yazılar zor okunuyor. Renklerden birini koyulaştır ya da diğerini
  aç.
error_other: Burada düzeltilmesi gereken bir şey var.
no_puzzles: Henüz bulmaca yok.
pdfs_not_saved: PDF’ler klasöre kaydedilemedi ama onları indirebilirsin.
download: İndir
