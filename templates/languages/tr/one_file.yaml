# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Dosya okunuyor…
python: Başlatılıyor…
spinsheet: Az kaldı…
opening: Çalışmanız açılıyor…
private: Her şey bu bilgisayarda kalır.
licences: Lisanslar
cannot_start: >-
  Spinsheet burada çalışamıyor. Sayfayı yenile. İşe yaramazsa dosyayı yeniden indir ve JavaScript’in
  açık olduğu güncel bir tarayıcıda aç.
other_version: >-
  Bu tarayıcıda Spinsheet'in başka bir sürümü açık. Onun pencerelerini kapatıp bu sayfayı
  yenileyin.
other_window: >-
  Spinsheet başka bir sekmede ya da pencerede zaten açık. Onu kullan ya da burada devam etmek
  için onu kapat.
window_closed: >-
  Spinsheet’in çalıştığı pencere kapandı ve bu tarayıcı hiçbir şey kaydetmiyor. Yeniden başlamak
  için sayfayı yenile.
slow_start: >-
  Bu, gerekenden uzun sürüyor. Birkaç sekmeyi kapatıp sayfayı yenile ya da başka bir tarayıcı
  dene.
connecting: Bağlanıyor…
cannot_connect: >-
  Bu sayfa Spinsheet’e ulaşamıyor. Spinsheet’in hâlâ çalıştığını ve aynı Wi-Fi ağında olduğunu
  kontrol edip sayfayı yenile. İşe yaramazsa başka bir tarayıcı dene.
old_address: >-
  Bu adres eski ya da başka bir tarayıcıdan kopyalanmış. Spinsheet’in şu an gösterdiği adresi
  ya da QR kodunu kullan.
type_code: Büyük ekrandaki kodu yaz
join: Katıl
wrong_code: Büyük ekrandaki kod bu değil. Yeniden dene.
too_many_codes: Çok fazla yanlış kod girildi. Bir dakika bekleyip yeniden dene.
