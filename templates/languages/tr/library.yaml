# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Çarkı çevir, harf söyle, bulmacayı çöz. Ekranda ya da kâğıt üzerinde oyna.
play_now: Hemen oyna
play_now_help: >-
  Bilgisayara karşı oynamak için “Oyna” düğmesine bas. Yazdırmak ya da oyun sunmak için setin
  adına tıkla. Cevaplar gizli kalır, böylece sen de oynayabilirsin.
make_your_own: Kendi setini yap
new_set: Yeni set
title_optional: Başlık (isteğe bağlı)
rename: Adlandır
copy: Kopyala
share: Paylaş
delete: Sil
answers_are_hidden: Cevaplar gizli
rename_heading: “{title}” setinin adını değiştir
new_title: Başlık
set_deleted: “{title}”, “Silinen setler” bölümüne taşındı.
deleted_sets: Silinen setler
bring_back: Geri getir
delete_forever: Kalıcı olarak sil
cannot_bring_back: “{title}” bir daha geri getirilemez.
save_first: Bu sette kaydedilmemiş değişiklikler var. Önce seti açıp onlarla ilgilen.
combine_sets: Setleri birleştir
combine_help: >-
  İki ya da daha çok set işaretle. Yeni set hepsinin bulmacalarını ve ilk işaretlediğinin
  ayarlarını alır. Diğer setlerin olduğu gibi kalır.
combine: Birleştir
different_languages: Bu setlerin dilleri farklı olduğu için birleştirilemezler.
fix_first: Önce “{title}” düzeltilmeli. Sorunu görmek için seti aç.
came_without_pictures: >-
  Bu dosyada setin resimleri yok. Resimleri yeniden seç ya da setin ZIP dosyasını aç.
share_heading: “{title}” setini paylaş
share_zip: ZIP dosyası indir
share_zip_help: >-
  Spinsheet kullanan biri ya da diğer bilgisayarın için. İçinde bulmacalar, resimler, notlar
  ve takımlar var. Açmak için dosyayı ilk ekrana bırak.
share_game: Sunmak için oyun indir
share_game_help: >-
  Partiyi yönetecek bir arkadaş için. Çift tıklayınca tarayıcıda açılan, internet gerektirmeyen
  tek bir dosyadır. Oyunu senin takımlarınla açar; düzenleyiciyi ve cevapları göstermez.
share_solo: Tek kişilik oyun indir
share_solo_help: Evde bilgisayara karşı oynayacak bir öğrenci için aynı türden bir dosya.
shared_hidden: Dosyayı açan kişi için cevaplar gizli kalacak.
shared_visible: ZIP dosyasını açan kişi cevapları görecek. Oynamak istiyorsa önce cevapları gizle.
cannot_share: Bu düzeltilmeden set paylaşılamaz.
downloaded_alone: >-
  Sette bir hata olduğu için resimler olmadan yalnızca metni indirildi. Cevapları gizli olmayacak.
browser_warning: >-
  Setlerin bu tarayıcıda saklanıyor. Yedi gün girmezsen Safari onları silebilir; birçok okul
  bilgisayarı da oturumu kapatınca siler. Önem verdiğin her setin bir kopyasını sakla.
no_copy: Kopyası yok
only_in_browser: >-
  Son değişikliklerin yalnızca bu tarayıcıda duruyor ve tarayıcı verileri silinirse kaybolur.
has_copy: Bu setin tarayıcı dışında güncel bir kopyası var.
save_to_file: Dosyaya kaydet
saved_to_file: Her değişiklik {file} dosyasına da kaydediliyor.
saving_to_file: '{file} dosyasına kaydediliyor…'
not_saved_to_file: Son değişikliklerin henüz {file} dosyasında değil.
keep_saving: O dosyaya kaydet
choose_other_file: Başka dosya seç
cannot_write_file: >-
  Spinsheet {file} dosyasına kaydedemedi. Dosyanın yerinde olduğunu kontrol et ya da başka
  bir dosya seç.
file_changed_elsewhere: >-
  {file} başka bir yerde değiştirildiği için Spinsheet artık ona kaydetmiyor. O sürümü görmek
  için dosyayı “Setlerim” sayfasından aç.
cannot_save_copy: Bu düzeltilmeden set, dosyasına kaydedilemez.
