# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Oyunu kur
teams: Takımlar
team: Takım {number}
add_team: Takım ekle
add_bot: Bilgisayar oyuncusu ekle
bot_easy: Kolay
bot_normal: Normal
bot_hard: Zor
remove: 'Kaldır: {name}'
bad_name: Her takıma en çok 40 karakterlik ayrı bir ad ver.
rounds: Turlar
add_round: Tur ekle
rules: Kurallar
rules_own: Setteki gibi
rules_classic: Klasik
rules_deluxe: Lüks
rules_tv: Televizyon
rules_classroom: Sınıf
rules_lesson: Ders
rules_race: Yarış
no_such_puzzle: '{first} ile {last} arasında bir bulmaca ya da onun kartını seç.'
played: daha önce oynandı
clock: Zamana karşı oyna
unfinished: 'Yarım kalmış bir oyun var: {who}, tur {number}/{rounds}.'
carry_on: Devam et
no_set: Bulmacalarda bir sorun var. Neyin düzeltileceğini görmek için düzenleyicide aç.
one_screen: Tek ekran
one_screen_help: Pano ve birkaç düğme. Cevap hiç gösterilmez.
two_windows: İki pencere
two_windows_help: Panoyu projeksiyona sürükle, sunucu paneli kendi ekranında kalsın.
window_blocked: >-
  Tarayıcı panonun penceresini engelledi. Burada açılır pencerelere izin ver ve yeniden dene.
desk: Sunucu paneli
booklet: Harflere bak
booklet_help: Karton çerçeve için, kitapçık yerine.
phones: Telefonlar
phones_help: Takımlar kendi telefonlarından zile basar, çevirir ve harf söyler.
phones_need_install: Telefonlarla oynamak için Spinsheet bu bilgisayarda kurulu olmalıdır.
phones_failed: Bu bilgisayar telefonların erişebileceği bir ağda değil. Oyun telefonsuz da oynanır.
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
cannot_join: Katılmak için sunucudan QR kodunu göstermesini iste.
starts_soon: Oyun birazdan başlıyor.
guest: Telefon {number}
spinning: '{player} çeviriyor…'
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
not_kept: Bu tarayıcı oyunu kaydedemiyor. Bu sayfayı açık bırak, yoksa oyun kaybolur.
saved_elsewhere: >-
  Oyunun dosyasını başka bir program kullandığı için oyun artık {file} dosyasına kaydediliyor.
rules_given: Belirttiğin kurallar
rules_together: Hep birlikte
ask_kind: Nasıl bir oyun?
kind_wheel_help: Takımlar sırayla çevirir, harf söyler ve çözer.
kind_tv_help: Televizyondaki gibi ziller, çark ve bonus turu.
kind_lesson_help: Bütün bulmacalar oynanır ve her takım puanını korur.
kind_race_help: Herkes aynı anda, cihazdan ya da küçük yazı tahtasıyla cevap verir.
kind_together_help: Takım, sıra ya da skor yok. Yalnızca harfleri bulun.
ask_players: Kimler oynuyor?
own_names: Herkes tek başına
own_names_help: >-
  “Telefonlar” düğmesine bas, herkes kendi adıyla katılsın. Adları buraya da yazabilirsin.
everyone_together: Herkes birlikte oynuyor.
player_number: Oyuncu {number}
add_player: Oyuncu ekle
no_players: Önce en az bir oyuncu ekle.
new_group: Grubu şu adla hatırla
new_group_help: Örneğin 5-B
ask_puzzles: Hangi bulmacalar?
puzzles_unplayed: Oynanmamış olanlar
puzzles_all: Hepsi
puzzles_some: Ben seçeyim
puzzles_in_game: 'Bu oyundaki bulmacalar: {number}/{total}.'
some_played: 'Daha önce oynanan: {number}.'
all_played: Bütün bulmacalar oynandığı için yeniden kullanılacak.
start_over: Baştan başla
shuffle: Karıştır
list_answers: Cevapları göster
clear_puzzles: Seçimi temizle
no_puzzles: Önce en az bir bulmaca seç.
prizes: Hediyeler
prizes_help: İsteğe bağlı. Her satıra bir hediye yaz; bunlar çarkta kazanılabilir.
details: Kurallar, turlar ve süre
bonus_not_first: Bonus turu önde olan takım içindir, bu yüzden ilk tur olamaz.
ask_where: Hangi ekranları kullanacaksın?
game_is_running: >-
  Bu oyun hâlâ sürüyor. Oyunu bitir ya da “Diğer” menüsünden “Yeni oyun”u seç, sonra yeniden
  “Oyna”ya bas.
or_type_address: Ya da bu adrese git ve kodu yaz
join: Katıl
or_choose_name: Ya da adını seç.
type_your_name: Önce adını yaz.
name_taken: Bu adı başkası kullanıyor. Soyadının ilk harfini ekle.
game_is_full: Bu oyunda başka oyuncuya yer kalmadı.
change_name: Adı değiştir
undone: 'Geri alındı: {what}'
solves_it: '{player} çözdü.'
not_now: Bu şu anda yapılamaz.
answer_is_empty: Önce cevabı yaz.
accept_answer: Son cevabı kabul et
open_window: '{window}. kutuyu aç.'
this_round: Bu tur
bad_amount: 100 gibi bir tam sayı yaz.
finish: Bitir
finish_game: Oyunu bitir
finish_help: Oyun şimdi bitirilip sıralama gösterilsin mi?
wins_a_prize: '{player} bir hediye kazandı!'
open_letter: Bir harf aç
end_race: Turu bitir
show_to_all: Cevabı göster
send_answer: Gönder
who_buzzed: İlk kim bastı?
who_is_right: Kim doğru bildi?
got_it: 'Doğru cevap: {number}/{total}'
you_are_right: Doğru! {money} kazandın.
you_are_wrong: Olmadı. Sıradaki harften sonra yeniden dene.
choose_a_letter: Bir harf seç.
letter_found:
  one: Evet! {count} tane {letter} var.
  other: Evet! {count} tane {letter} var.
letter_missing: Bu bulmacada {letter} yok.
well_done: Hepinize aferin!
play_again: Yeniden oyna
play_with_others: Başkalarıyla oyna
playing_alone: >-
  Başka bir pencerede biri tek başına oynuyor. Oyun sunmak için düzenleyicide “Oyna”ya bas.
best_score: 'Rekorun: {money}'
new_best_score: 'Yeni rekor: {money}!'
nobody_scored: Bu sefer kimse bir şey kazanamadı.
many_winners: Beraberlik! {number} birinci var, her biri {money} topladı!
full_results: Bütün sonuçlar
standings: Sıralama
how_puzzles_went: Bulmacalar nasıl geçti?
solved_by: Harfler %{percent} açıkken {who} çözdü
some_of_all: '{number}/{total}'
nobody_solved: Çözülemedi
was_hard: Zor
save_results: Sonuçları kaydet (CSV)
save_hard_set: Zor bulmacalardan set yap
hard_title: '{title}: zor olanlar'
hard_set_saved: Zor bulmacalar yeni bir set olarak {file} dosyasına kaydedildi.
play_hard_set: Zor bulmacaları oyna
set_not_saved: >-
  Yeni set oluşturulamadı. O bulmacaların hâlâ bu sette olduğunu ve setin klasörüne yazılabildiğini
  kontrol et.
earlier_games: Önceki oyunlar
game_is_gone: O oyunun dosyası taşınmış ya da silinmiş.
column_place: Sıra
column_name: Ad
column_score: Skor
