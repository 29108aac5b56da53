# Translated by a model, and not yet checked by a native speaker.
my_sets: Setlerim
puzzles: Bulmacalar
settings: Ayarlar
print: Yazdır
play: Oyna
undo: Geri al
redo: Yinele
menu_language: Menülerin dili
saved: Kaydedildi
saving: Kaydediliyor…
not_saved: Kaydedilmedi
kept_in_browser: Tarayıcıda saklandı
download_set: Seti indir
cancel: İptal
close: Kapat
remove: Kaldır
working: Çalışıyor…
not_done: Bu yapılamadı.
failure: Bir şeyler ters gitti. Lütfen yeniden dene.
not_playable: >-
  Set, içinde bulmaca olduğunda ve hiçbiri düzeltme gerektirmediğinde oynanabilir.
puzzle_count:
  one: "{count} bulmaca"
  other: "{count} bulmaca"
faulty_count:
  one: "{count} bulmaca düzeltilmeli."
  other: "{count} bulmaca düzeltilmeli."
lost: >-
  Spinsheet durdu. Yeniden başlat ve bu sayfayı açık bırak. Yazdıkların o zamana kadar saklanır.
kept_nowhere: Bu tarayıcı çalışmanı saklayamıyor. Sayfayı kapatmadan önce seti indir.
cannot_save: Set şu anda kaydedilemiyor. Spinsheet denemeyi sürdürüyor.
cannot_open: Bu set açılamıyor.
conflict: >-
  Sen çalışırken dosya başka bir yerde değiştirildi. Hangi sürümü istersin? “Geri al” diğerini geri
  getirir.
keep_mine: Benimki kalsın
take_theirs: Dosyadakini al
file_gone: Dosya taşınmış ya da silinmiş.
save_again: Yeniden kaydet
printed_warning: >-
  Bu setin PDF’lerini zaten oluşturdun. Bu değişiklikten sonra {sheet}. kart ve sonrakiler yeniden
  yazdırılmalı.
change_anyway: Yine de değiştir
welcome: Kendi çevir ve çöz oyununu yap
from_list: Bir listeden
from_list_help: Her satırda bir kelime ya da söz. Yanlarında kategori ya da ipucu olabilir.
your_list: Bulmaca listen
list_example: "Hayvan: Kutup ayısı\nYer: Deniz kenarı\nYemek: Mercimek çorbası"
read_list: Listeyi oku
choose_file: Dosya seç
drop_help: Ya da Excel, Word veya düz metin gibi bir dosyayı buraya bırak.
from_ready: Hazır bir set
from_ready_help: Cevaplar gizli kalır, böylece sen de oynayabilirsin.
starter: Küçük bir örnek
from_nothing: Sıfırdan
from_nothing_help: Bulmacalarını tek tek yaz.
start_empty: Boş bir set başlat
puzzle_language: Bulmacaların dili
needs_fixing: Düzeltilmeli
copy_set: "Kopyala: {title}"
copy_of: "{title} (kopya)"
licences: Lisanslar
open_file: Set dosyası aç
check_list: Doğru görünüyor mu?
no_list: Bunun içinde bulmaca listesi bulunamadı.
which_reading: Liste birden fazla şekilde okunabiliyor. Doğru olanı seç.
columns: Sütunlar
column: Sütun {number}
not_used: Kullanılmıyor
has_header: İlk satırda sütun adları var
language_in_doubt: Dil anlaşılamadı. Lütfen kendin seç.
left_out: Atlanan satırlar
more_count:
  one: Ve {count} bulmaca daha.
  other: Ve {count} bulmaca daha.
make_set: Seti oluştur
add_to_set: Sete ekle
added_count:
  one: "{count} bulmaca eklendi."
  other: "{count} bulmaca eklendi."
category: Kategori
answer: Cevap
hint: İpucu
difficulty: Zorluk
difficulty_of: Zorluk {number}/100
sheet_number: Kart {number}
puzzle_number: Bulmaca {number}
printed: Yazdırıldı
type_here: Bir bulmaca yaz
move_row: Taşı
insert_row: Altına bulmaca ekle
add_list: Liste ekle
arrange: Kartları dengele
arrange_help: >-
  Bulmacaları, her kartta farklı kategoriler olacak ve kartlar aşağı yukarı aynı zorlukta olacak
  şekilde sıralar.
arrange_rest: Yalnızca henüz yazdırılmamış kartlar
already_arranged: Kartlar zaten olabildiğince dengeli.
hide_answers: Cevapları gizle
answers_hidden: Cevaplar gizli.
show_answers: Cevapları göster
hidden_problem: bu bulmaca düzeltilmeli; nedenini görmek için cevapları göster
find: Bul
not_found: Hiçbir şey bulunamadı.
show_next: Sonrakini göster
split_all: Uzun kelimeleri böl
no_split: Bölmek yetmiyor. Bulmacaları kısalt ya da daha büyük bir pano kullan.
fit_board: Uygun bir pano kullan
fit_board_help: Başka bir pano, elindeki çerçeveye uymaz.
no_board: Hiçbir panoya hepsi sığmıyor. En uzun bulmacaları kısalt.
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
board_tv: Televizyondaki gibi
own: Özel
in_file: Bu, {name} dosyasında duruyor. Oradan değiştir.
board_rows: Her satırdaki kutu sayısı
own_frame: Oyunundaki çerçeveyi ölç
own_frame_help: >-
  Oyunun kendi kartlarından birini önüne koy ve milimetre olarak ölç. Harfler çizimdekilerle
  aynıdır.
to_scale: Kartın, ölçekli
frame_faulty: >-
  Bu ölçüler henüz birbirine uymuyor. Kartın her yüzünde, biri baş aşağı olmak üzere iki bulmaca
  vardır. Ölçekli çizimde hiçbir şey üst üste binmemeli ve kartın dışına taşmamalıdır.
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
rules_classroom: Sınıf
rules_classroom_help: Puanlı, çok takımlı ve iflassız.
rounds: Turlar
round_number: Tur {number}
add_round: Tur ekle
wheel: Çark
wheel_number: Çark {number}
wedge_number: Dilim {number}
add_wedge: Dilim ekle
amount: Tutar
wedge_label: Yazı
prices: Fiyatlar ve süre
vowel_price: Sesli harfin bedeli
minimum_win: Bir turda en düşük kazanç
currency: Para birimi (örneğin 100 TL)
tokens: Ek Hak jetonları
seconds_letter: Harf için saniye
seconds_solve: Çözüm için saniye
call_vowels: Sesli harfler sessizler gibi söylenir
one_letter: Her elde yalnızca bir harf
token_saves_money: Jeton, İflas ile kaybedileni geri getirir
tokens_carry_over: Jetonlar sonraki turlara kalır
edit_text: Metin olarak düzenle
broken: Dosyada bir hata var. Burada düzeltirsen bulmacaların geri gelir.
file_text: Dosyanın metni
line_number: Satır {number}
no_faults: Dosyada hata yok.
no_puzzles: Henüz bulmaca yok.
pdfs_not_saved: PDF’ler klasöre kaydedilemedi ama onları indirebilirsin.
download: İndir
