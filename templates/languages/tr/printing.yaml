# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Ne yapmak istiyorsun?
goal_tonight: Bu akşam oyna
goal_tonight_help: Normal kâğıda birkaç sayfa; kesilecek bir şey yok. Bir kalem ve bir ataş yeter.
goal_refill: Oyunuma yeni kartlar ekle
goal_refill_help: Çerçeven için yeni kartlar ve kitapçıkları.
goal_whole: Bütün oyunu yap
goal_whole_help: Açılır kapaklı bir çerçeve, bulmaca kartları, çark ve kitapçık.
goal_frameless: Çerçevesiz oyna
goal_frameless_help: >-
  Her bulmaca için üzerine yazılacak bir sayfa, çark, puan cetvelleri ve sunucu için kitapçık.
goal_worksheets: Çalışma kâğıdı dağıt
goal_worksheets_help: Kalemle çözülecek bulmacalar ve cevap anahtarı.
with_a_frame: Çerçeveyle oyna
frame_work: 'Maket bıçağıyla yaklaşık {minutes} dakika: {flaps} kapak, {cuts} kesik.'
measure_first: Kartlar çerçevene uymalı, bu yüzden önce onu ölç.
homework_kind: Hangi tür?
kind_worksheets: 'Çalışma kâğıtları: harfleri doldur'
kind_codebreakers: 'Şifreli bulmacalar: her sayı bir harf'
word_bank: Cevapları seçenek olarak listele
with_money: Oyun parası da olsun
which_puzzles: Hangi bulmacalar?
puzzles_game: Bir oyunluk
puzzles_range: Bir kısmı
puzzles_all: Hepsi
puzzles_changed: Yalnızca değişenler
game_number: Oyun {number}/{total}
previous_game: Önceki oyun
next_game: Sonraki oyun
from_puzzle: İlk bulmaca
to_puzzle: Son bulmaca
in_fours: Bulmacalar dörder dörder yazdırılır.
changed_notice: 'Yazdırdıktan sonra değişenler: {puzzles}'
print_changed: Değişenleri yazdır
lookup_replaces_booklet: Bu bulmacalar için kitapçık yerine yeni harf arama sayfasını kullan.
nothing_chosen: Yazdırılacak bir şey seç.
printer: Yazıcın çift taraflı yazdırabiliyor mu?
duplex_auto: Evet, otomatik
duplex_manual: Kâğıdı ben çevirirsem
duplex_none: Hayır, yalnızca tek yüze
more_choices: Diğer seçenekler
parts: Yazdırılacak parçalar
players: Oyuncu sayısı
flip_long: Kâğıdı uzun kenarından çeviriyorum
back_right: Arka yüzleri sağa kaydır (mm)
back_down: Arka yüzleri aşağı kaydır (mm)
you_need: Gerekenler
paper_count:
  one: '{count} yaprak kâğıt'
  other: '{count} yaprak kâğıt'
card_count:
  one: '{count} yaprak karton'
  other: '{count} yaprak karton'
page_count:
  one: '{count} sayfa'
  other: '{count} sayfa'
decoys_help: Kartlar bilerek karışık görünür. Çerçevede yalnızca bulmacanın kendi harfleri görünür.
page_number: Sayfa {number}
earlier_pages: Önceki sayfalar
later_pages: Sonraki sayfalar
make_pdfs: PDF’leri oluştur
making_pdfs: PDF’ler oluşturuluyor…
pdfs_ready: PDF’lerin hazır.
keys_for_you: 'Cevap anahtarı sende kalsın:'
pdfs_in: 'Şuraya da kaydedildi: {folder}'
stale_pdfs: 'Aynı klasördeki şu eski PDF’ler artık sete uymuyor, onları yazdırma: {names}'
actual_size: Gerçek boyutta (%100) yazdır, asla “sayfaya sığdır” seçme.
step_one_sided: Tek yüze yazdır.
step_two_sided_short: Kısa kenardan çevirerek çift taraflı yazdır.
step_two_sided_long: Uzun kenardan çevirerek çift taraflı yazdır.
step_on_the_backs: Az önce yazdırdığın sayfaların arkasına yazdır.
step_plain_paper: Normal kâğıt kullan.
step_card: En az 160 g/m² karton kullan.
step_card_for_pages: >-
  {first}–{last}. sayfalar için en az 160 g/m² karton, diğerleri için normal kâğıt kullan.
step_one_card_a_page: >-
  Her kart, ikişer bulmacalı iki ayrı kart olarak çıkar. Kurallar arka yüzü çevir dediğinde
  ikinci kartı al.
step_cut_at_marks: Köşe işaretlerinden kes.
step_fold_and_staple: Desteyi içine bakmadan ikiye katla ve zımbala.
step_fold_in_bundles: 'Şu kadar yapraklı desteler hâlinde katla ve zımbala: {bundles}.'
step_staple_the_edge: Sol kenarından zımbala.
step_follow_first_page: Nasıl birleştirileceği ilk sayfada yazıyor.
step_test_first: Önce bu denemeyi yazdır.
step_shows_answers: Bu dosya cevapları gösterir.
puzzle_count:
  one: '{count} bulmaca'
  other: '{count} bulmaca'
