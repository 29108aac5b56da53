# The editor's Print screen.
goal: Ne yapmak istiyorsun?
goal_refill: Oyunuma yeni kartlar ekle
goal_refill_help: Çerçeven için yeni kartlar ve kitapçıkları.
goal_whole: Bütün oyunu yap
goal_frameless: Çerçevesiz oyna
goal_worksheets: Çalışma kâğıdı dağıt
goal_worksheets_help: Kalemle çözülecek bulmacalar ve cevap anahtarı.
measure_first: Kartlar çerçevene uymalı, bu yüzden önce onu ölç.
printer: Yazıcın çift taraflı yazdırabiliyor mu?
duplex_auto: Evet, kendiliğinden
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
  one: "{count} yaprak kâğıt"
  other: "{count} yaprak kâğıt"
card_count:
  one: "{count} yaprak karton"
  other: "{count} yaprak karton"
page_count:
  one: "{count} sayfa"
  other: "{count} sayfa"
decoys_help: >-
  Kartlar bilerek karışık görünür. Çerçevede yalnızca bulmacanın kendi harfleri görünür.
page_number: Sayfa {number}
earlier_pages: Önceki sayfalar
later_pages: Sonraki sayfalar
make_pdfs: PDF’leri oluştur
pdfs_ready: PDF’lerin hazır.
pdfs_in: "Şuraya da kaydedildi: {folder}"
actual_size: Gerçek boyutta (%100) yazdır, asla “sayfaya sığdır” seçme.
step_one_sided: Tek yüze yazdır.
step_two_sided_short: Kısa kenardan çevirerek çift taraflı yazdır.
step_two_sided_long: Uzun kenardan çevirerek çift taraflı yazdır.
step_on_the_backs: Önceki sayfaların arkasına yazdır.
step_plain_paper: Normal kâğıt kullan.
step_card: En az 160 g/m² karton kullan.
step_cut_at_marks: Köşe işaretlerinden kes.
step_fold_and_staple: Desteyi ikiye katla ve zımbala.
step_fold_in_bundles: "Şu kadar yapraklı desteler hâlinde katla ve zımbala: {bundles}."
step_staple_the_edge: Sol kenarından zımbala.
step_follow_first_page: Nasıl birleştirileceği ilk sayfada yazıyor.
step_test_first: Önce bu denemeyi yazdır.
step_shows_answers: Cevapları gösterir.
