# Translated by a model, and not yet checked by a native speaker.
set_up: Oyunu kur
teams: Takımlar
team: Takım {number}
add_team: Takım ekle
add_bot: Bilgisayar oyuncusu ekle
bot_easy: Kolay
bot_normal: Normal
bot_hard: Zor
remove: "Kaldır: {name}"
bad_name: Her takıma en çok 40 karakterlik ayrı bir ad ver.
rounds: Turlar
add_round: Tur ekle
rules: Kurallar
rules_own: Setteki gibi
rules_classic: Klasik
rules_deluxe: Lüks
rules_tv: Televizyon
rules_classroom: Sınıf
no_such_puzzle: "Bu setteki bulmacalar: {first}–{last}."
played: daha önce oynandı
clock: Zamana karşı oyna
unfinished: "Yarım kalmış bir oyun var: {who}, tur {number}/{rounds}."
carry_on: Devam et
no_set: Bulmacalar okunamıyor. Nedenini görmek için düzenleyicide aç.
one_screen: Tek ekran
one_screen_help: Pano ve birkaç düğme. Cevap hiç gösterilmez.
two_windows: İki pencere
two_windows_help: Panoyu projeksiyona sürükle, bu masayı yalnızca sen gör.
window_blocked: >-
  Tarayıcı panonun penceresini engelledi. Burada açılır pencerelere izin ver ve yeniden dene.
desk: Sunucu masası
booklet: Harflere bak
booklet_help: Karton çerçeve için, kitapçık yerine.
phones: Telefonlar
phones_help: Takımlar kendi telefonlarından zile basar, çevirir ve harf söyler.
phones_need_install: Telefonlarla oynamak için Spinsheet bu bilgisayarda kurulu olmalıdır.
phones_failed: >-
  Bu bilgisayar telefonların erişebileceği bir ağda değil. Oyun telefonsuz da oynanır.
no_phone_yet: >-
  Henüz hiçbir telefon bağlanamadı. Telefonlar bu bilgisayarla aynı Wi-Fi ağında olmalı; güvenlik
  duvarı ya da okul ağı onları engelleyebilir. Bir telefonun erişim noktasını dene ya da telefonsuz
  oyna.
scan_to_join: Katılmak için tara
let_phones_join: Telefonlar katılsın
phones_off: Telefonsuz oyna
desk_on_phone: Oyunu telefonumdan yönet
keep_code_secret: Bu kod cevapları gösterir. Hiçbir oyuncu görmesin.
your_name: Adın
choose_team: Takımını seç.
change_team: Takım değiştir
cannot_join: Katılmak için sunucudan kodu göstermesini iste.
starts_soon: Oyun birazdan başlıyor.
guest: Telefon {number}
spinning: "{player} çeviriyor…"
paused: Duraklatıldı
took_back: Son hamle geri alındı.
pause: Duraklat
right: Doğru
wrong: Yanlış
type_answer: Cevabı yaz
show_answer: Cevabı bana göster
hide_answer: Cevabı gizle
real_wheel: Gerçek çark
real_wheel_help: Çarkın nerede durdu?
corrections: Skor ve sıra
amount: Tutar
give_turn: Sırayı ver
next_round: Sonraki tur
next_puzzle: Sonraki bulmaca
results: Sonuçlar
next_game: Sonraki oyun
new_game: Yeni oyun
more: Diğer
close: Kapat
sound: Ses
click_for_sound: Ses için tıkla
full_screen: Tam ekran
connection_lost: Bağlantı koptu. Yeniden deneniyor…
not_kept: Bu tarayıcı oyunu saklayamıyor. Bu sayfayı açık bırak.
