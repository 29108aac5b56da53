# Translated by a model, and not yet checked by a native speaker.
tied: 'Eşitlik: Eşit kalanlar yeniden çeviriyor.'
starts_round: '{number}. tura {player} başlıyor.'
starts_toss_up: '{number}. tur zil turu, ödül {money}.'
starts_speed_up: '{number}. tur hızlı tur. {player} herkes adına bir kez çeviriyor.'
starts_bonus: Bonus turunu {player} oynuyor, ödül {money}.
starts_race: '{number}. tur bir yarış: Her gizli harf {money} değerinde.'
spun: '{player} çevirdi: {wedge}.'
spun_labelled: '{player} çevirdi: {wedge}, {label}!'
got_token: '{player} bir jeton aldı.'
no_token_left: Hiç jeton kalmadı.
went_bankrupt: '{player}, {money} kaybetti.'
called:
  one: '{player} {letter} dedi: {count} tane var, {money}.'
  other: '{player} {letter} dedi: {count} tane var, {money}.'
called_free:
  one: '{player} {letter} dedi: {count} tane var.'
  other: '{player} {letter} dedi: {count} tane var.'
called_missing: '{player} {letter} dedi: bulmacada yok.'
bought:
  one: '{player}, {price} ödeyip {letter} aldı: {count} tane var.'
  other: '{player}, {price} ödeyip {letter} aldı: {count} tane var.'
bought_missing: '{player}, {price} ödeyip {letter} aldı: bulmacada yok.'
repeated: '{letter} daha önce söylendi, {player} sırasını kaybetti.'
repeated_and_paid: '{letter} daha önce söylendi, {player} {price} ödedi ve sırasını kaybetti.'
unbought_vowel: '{letter} sesli harf ve satın alınmadı, {player} sırasını kaybetti.'
used_token: '{player} bir jeton verdi.'
used_token_and_saved: '{player} bir jeton verip {money} geri aldı.'
kept_token: '{player} jetonunu sakladı.'
passed: '{player} pas geçti.'
timed_out: '{player} için süre doldu.'
revealed: '{window}. kutu açıldı.'
letter_appears: Bir harf açıldı.
buzzed: '{player} zile bastı!'
stake_set: Her sessiz harf {money} kazandırır, sesli harfler bedava.
picked:
  one: '{player} {letters} seçti: {count} harf açıldı.'
  other: '{player} {letters} seçti: {count} harf açıldı.'
picked_missing: '{player} {letters} seçti: hiçbiri bulmacada yok.'
wrong: '{player} tahmin etti: {guess}. Yanlış.'
wrong_spoken: '{player} cevap verdi ama yanlış.'
solved: '{player} çözdü: {answer}. {money} kasaya!'
given_up: 'Kimse çözemedi. Cevap: {answer}.'
unsolved: 'Turu kimse kazanamadı. Cevap: {answer}.'
bank_raised: '{player} sunucudan {money} aldı.'
bank_lowered: '{player}, sunucunun kararıyla {money} kaybetti.'
handed_over: Sunucunun kararıyla {player} oynuyor.
round_raised: Sunucu, {player} için bu turun skoruna {money} ekledi.
round_lowered: Sunucu, {player} için bu turun skorundan {money} düştü.
won_prize: '{player} bir hediye kazandı: {prize}!'
no_prize_left: Hiç hediye kalmadı.
all_banked: Herkes bu turda kazandığını koruyor.
guessed_right: '{player} bildi ve {money} kazandı!'
guessed_wrong: '{player} tahmin etti ama yanlış.'
race_ended:
  one: 'Cevap: {answer}. Bilen: {player}.'
  other: 'Cevap: {answer}. {count} doğru cevap geldi, ilk bilen: {player}.'
finished: Sunucu oyunu bitirdi.
took_back: 'Geri alındı: {move}'
nothing_to_undo: Geri alınacak hamle yok.
hint: 'İpucu: {hint}'
no_hint: Bu bulmacanın ipucu yok.
not_saved: >-
  Oyun {file} dosyasına kaydedilemedi. Oynamaya devam edebilirsin; Spinsheet her hamleden
  sonra yeniden deneyecek.
ask_opening_spin: '{player}, çevir, bakalım kim başlayacak.'
ask_turn: '{player}, sıra sende.'
ask_solve_or_pass: '{player}, çöz ya da pas geç.'
ask_consonant: '{player}, {money} için bir sessiz harf söyle.'
ask_any_letter: '{player}, {money} için bir harf söyle.'
ask_token: '{player}, jeton verip sıranı korumak ister misin?'
ask_spin: '{player}, yeniden çevir.'
ask_buzz: Bilen zile bassın, ödül {money}.
ask_race: Herkes cevap verebilir. Doğru cevap şu an {money} kazandırır.
ask_final_spin: '{player}, hızlı tur için çevir.'
ask_letter: '{player}, bir harf söyle. Sessiz harfler {money} kazandırır.'
ask_pick: '{player}, {letters} seç.'
ask_answer: '{player}, cevap nedir?'
ask_vowel: '{price} karşılığında hangi sesli harf?'
ask_solution: '{player} cevaplıyor:'
ask_ready: Zil turu! Parmaklar zilde.
ask_ready_race: Yarış! Herkes aynı anda cevap veriyor.
ask_wait_for_letter: Sıradaki harfi bekle.
ask_give_up: Turdan vazgeçilip cevap gösterilsin mi?
ask_quit: Oyun kaydedilemedi. Yine de çıkılsın mı?
spin_first: 'Harf söylemeden önce çevir: {key} tuşuna bas.'
buy_first: 'Sesli harf satın alınır: Önce {key} tuşuna bas.'
kind_toss_up: Zil turu
kind_speed_up: Hızlı tur
kind_bonus: Bonus turu
kind_race: Yarış
prizes_won:
  one: 'Hediye: {prizes}'
  other: 'Hediyeler: {prizes}'
round_of: Tur {number}/{rounds}
puzzle_number: Bulmaca {number}
prize: 'Ödül: {money}'
points:
  one: '{count} puan'
  other: '{count} puan'
consonants:
  one: '{count} sessiz harf'
  other: '{count} sessiz harf'
vowels:
  one: '{count} sesli harf'
  other: '{count} sesli harf'
and: '{first} ve {last}'
no_vowel_left: Sesli harf kalmadı.
no_consonant_left: Sessiz harf kalmadı.
nothing_left: 'Harf kalmadı: Bulmacayı çöz!'
called_so_far: 'Söylenenler: {letters}.'
called_nothing: 'Söylenenler: henüz yok.'
holdings: '{player}: bu turda {money}, kasada {bank}'
holdings_with_tokens:
  one: '{player}: bu turda {money}, kasada {bank}, {count} jeton'
  other: '{player}: bu turda {money}, kasada {bank}, {count} jeton'
has_won: '{player} kazandı: {prizes}.'
round_over: Tur bitti.
not_over: '{number}. tur henüz bitmedi.'
game_over: Oyun bitti.
winner: Kazanan {who}, toplam {money}.
winners: '{who} birinciliği paylaşıyor; her biri {money} kazandı.'
summary_solved:
  one: 'Bulmaca {number}, {answer}: {count} el, %{percent} açık, çözen: {player}'
  other: 'Bulmaca {number}, {answer}: {count} el, %{percent} açık, çözen: {player}'
summary_unsolved:
  one: 'Bulmaca {number}, {answer}: {count} el, %{percent} açık, çözülmedi'
  other: 'Bulmaca {number}, {answer}: {count} el, %{percent} açık, çözülmedi'
summary_race:
  one: 'Bulmaca {number}, {answer}: {count} doğru cevap, %{percent} açıkken {player} bildi'
  other: 'Bulmaca {number}, {answer}: {count} doğru cevap, %{percent} açıkken ilk {player} bildi'
summary_race_unsolved: 'Bulmaca {number}, {answer}: %{percent} açık, çözülemedi'
summary_difficulty: 'Zorluk: 100 üzerinden {difficulty}.'
summary_usual:
  one: 'Beklenen: {count} el, %{percent} açık.'
  other: 'Beklenen: {count} el, %{percent} açık.'
to_play_next_sheet: 'Sonraki kartı oynamak için: {command}'
to_carry_on: 'Devam etmek için: {command}'
unfinished_game: 'Bitmemiş bir oyun var. Devam etmek için çıkıp şunu çalıştırın: {command}'
seed: 'Aynı çevirmeleri tekrarlamak için: --seed {seed}.'
refused_no_move: 'bu bir hamle değil; hamleler: {moves}'
refused_no_wedge: 'çarkın nerede durduğunu yaz, örneğin: spin 300 ya da spin bankrupt'
refused_no_letter: 'bu, şu harflerden biri değil: {letters}'
refused_no_solution: solve kelimesinden sonra cevabın tamamını yaz
refused_no_guess: cevabın tamamını yaz
refused_no_number: 'bu hamle için bir sayı gerekir, örneğin: {example}'
refused_stands_alone: '{move} komutundan sonra bir şey yazma'
refused_game_over: oyun bitti
refused_not_now: 'şimdi {move} olmaz; hamleler: {moves}'
refused_not_on_wheel: '{wedge} bu turun çarkında yok'
refused_no_money: sesli harfin bedeli {price}, {player} ise bu turda {money} topladı
refused_not_a_vowel: 'yalnızca sesli harfler satın alınır: {vowels}'
refused_no_buying: 'bu oyunda sesli harf satın alınmaz: çevir ve birini söyle'
refused_one_letter: 'bu oyunda her elde tek harf var: çöz ya da pas geç'
refused_not_hidden: '{window}. kutuda gizli harf yok'
refused_no_seat: oyuncu numaraları 1 ile {seats} arasındadır
refused_locked_out: '{player} bu turda zaten cevap verdi'
refused_wrong_pick: hepsi farklı ve henüz söylenmemiş {letters} seç
refused_below_zero: kasa sıfırın altına inemez, {player} için kasada {money} var
refused_round_below_zero: skor sıfırın altına inemez, {player} bu turda {money} topladı
refused_already_right: '{player} doğru cevabı zaten verdi'
refused_wait_for_letter: '{player} yeniden tahmin etmek için sıradaki harfi beklemeli'
refused_wheel_decides: 'yalnızca spin yaz: nerede duracağına çark karar verir'
refused_host_only: '{move} komutunu yalnızca sunucu verebilir'
refused_not_yours: bu hamleyi yapamazsın
refused_wait: oyun devam edene kadar bekle
refused_too_late: oyun ilerledi bile
letters_left: Kalan
letters_called: Söylenen
column_round: Tur
column_bank: Kasa
column_tokens: Jeton
key_space: Boşluk
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Harf
key_yes: E
to_spin: çevir
to_buy: sesli al
to_buy_it: satın al
to_call: söyle
to_solve: çöz
to_say_it: cevapla
to_token: jetonu kullan
to_pass: pas
to_give_up: vazgeç
to_buzz: zile bas
to_guess: tahmin et
to_pick: seç
to_hint: ipucu
to_hurry: hızlandır
to_start: başla
to_go_on: devam
to_back: geri
to_undo: geri al
to_quit: çık
plain_welcome: Her satıra bir hamle ya da help yaz.
plain_heading: 'Tur {number}/{rounds}, bulmaca {puzzle}: {category}'
plain_type: 'Yaz: {moves}.'
plain_toss_up: 'Enter sıradaki harfi açar. Zile basmak için yaz: {buzzers}.'
plain_last_chance: 'Enter turu bitirir. Zile basmak için yaz: {buzzers}.'
plain_race: Enter sıradaki harfi açar.
plain_race_ends: Enter yarışı bitirir.
plain_race_guess: 'Tahmin etmek için numaranı yaz: {players}.'
plain_race_secret: Diğerleri bakmazken cevabını yaz ve Enter’a bas.
plain_seconds:
  one: '{count} saniyen var.'
  other: '{count} saniyen var.'
plain_refused: 'Olmadı: {reason}. Bir şey kaybetmedin.'
word_for_call: HARF
word_for_buy: SESLİ
word_for_solve: CEVAP
word_for_buzz: NUMARA
word_for_guess: NUMARA CEVAP
word_for_pick: HARFLER
help_spin: çarkı çevir
help_call: çevirdikten sonra ya da hızlı turda bir harf söyle
help_buy: bu turdaki paranla sesli harf al
help_solve: çözümü söyle; büyük-küçük harf ve noktalama önemsizdir
help_token: sıranı kaybettiğinde bir jeton ver
help_buzz: zil turunda cevap hakkı iste; oyuncu numarası da yeter
help_guess: yarışta cevap ver; cevap ekranda görünmesin istersen yalnızca numaranı yaz
help_close: yarışı bitir ve cevabı gör
help_pick: bonus turunda harflerini seç
help_pass: sıranı devret ya da jetonunu sakla
help_give_up: turu bitir ve cevabı gör; kimse kazanmaz
help_hint: bulmacanın ipucunu göster
help_undo: son hamleyi geri al
help_quit: oyundan çık
host_heading: 'Bulmaca {number}: {category}   (kart {sheet}, {code})'
host_help: Harf ya da tahmin yaz; veya right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Baştan açık: {windows}.'
host_found:
  one: '{letter}: {count} kez, kutu: {windows}.'
  other: '{letter}: {count} kez, kutular: {windows}.'
host_missing: '{letter}: yok.'
host_repeated: '{letter} daha önce söylendi.'
host_no_letter: 'Bu, şu harflerden biri değil: {letters}.'
host_took_back: 'Geri alındı: {move}.'
host_right: Doğru! {answer}
host_wrong: Yanlış.
host_it_was: 'Cevap: {answer}'
host_go_on: Devam etmek için Enter’a bas.
host_last_puzzle: Bu son bulmacaydı.
