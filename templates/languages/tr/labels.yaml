# Translated by a model, and not yet checked by a native speaker.
phrase: Deyim
puzzle: Bulmaca
puzzles: Bulmacalar
sheet: Kart
sheets: Kartlar
front: ön yüz
back: arka yüz
no_puzzle: Burada bulmaca yok
ruler: Gerçek boyutta 100 mm
default_title: Çevir ve çöz
booklet: Kurallar, harf tabloları ve çözümler
charts: Harf tabloları
chart_key: bulmaca · kaç kez · kutular
absent: yok
solutions: Çözümler
ending_in: Sonu {digit} olan numaralar
looking_up: Kitapçık nasıl kullanılır?
look_up_letter: >-
  Harf: Sayfanın kenarında harfin sekmesini, sonra bulmacanın numarasını bul. “3× 4 17 22”, harfin
  üç kez geçtiğini ve 4, 17 ve 22 numaralı kutularda olduğunu gösterir. Gerekenden fazlasını okuma.
look_up_solution: >-
  Çözüm: Bulmaca numarasının son rakamına ait sayfayı aç. Kartındaki diğer bulmacalar başka
  sayfalardadır.
look_up_marks: >-
  Kutunun altındaki siyah işaret, içinde harf olduğunu gösterir. Taralı işaret rakam ya da noktalama
  demektir: O kutuyu hemen aç. İşaretsiz kutuları asla açma.
codes: Kart kodları
codes_help: >-
  Oynamadan önce kartın etiketindeki kodu bu listeyle karşılaştır. Farklıysa kart ile bu kitapçık
  setin farklı sürümlerindendir: İkisini de yeniden yazdır.
mask: Okuma maskeleri
mask_help: >-
  Her maskeyi ve yarığını kes. Sayfada aşağı kaydırarak her seferinde tek satır gör.
mask_back: Bu, okuma maskelerinin arka yüzüdür.
called_letters: Söylenen harfler
called_help: >-
  Söylenen her harfin üstünü çiz. Sesli harfler daire içindedir; her biri {price}.
score_pad: Puan cetveli
player: Oyuncu
round: Tur
total: Toplam
rules: Nasıl oynanır?
rule_aim: >-
  İki ya da üç kişiyle oynanır. {rounds}. turun sonunda kasasında en çok parası olan kazanır.
  Eşitlikte birincilik paylaşılır.
rule_start: >-
  Herkes çarkı bir kez çevirir, en yüksek tutarı bulan başlar; eşit kalanlar yeniden çevirir. Sıra
  sola doğru geçer, her yeni tura da bir soldaki başlar. Kategoriyi duyurun.
rule_turn: >-
  Sıra sendeyken çarkı çevir, sesli harf al ya da bulmacayı çöz. Sıranı kaybedene kadar devam et.
rule_spin: >-
  Çark bir tutarda durunca sessiz bir harf söyle. Harf bulmacada varsa kutuları açılır ve her kutu
  için o tutarı kazanırsın.
rule_vowel: >-
  Sesli harfin bedeli {price}; kaç kez geçerse geçsin bu turdaki parandan bir kez ödenir. Kazanç
  getirmez.
rule_clock: Harf söylemek için {letter}, çözümü söylemek için {solve} saniyen var.
rule_lose: >-
  Harf yoksa ya da daha önce söylendiyse, satın almadan sesli harf söylersen, çözümün yanlışsa,
  süren dolarsa, {lose_turn} ya da {bankrupt} gelirse sıranı kaybedersin. {bankrupt} bu turdaki
  paranı da götürür.
rule_token: >-
  {free_spin} gelirse, {tokens} jetondan kalan varsa birini alır ve devam edersin. Sıranı
  kaybettiğinde bir jeton verip yeniden çevirebilirsin.
rule_no_tokens: Bu oyunda jeton yok. {free_spin} gelirse yalnızca devam edersin.
rule_token_saves: Jeton, az önce {bankrupt} yüzünden kaybettiğini geri getirir.
rule_token_saves_not: "{bankrupt} yüzünden kaybettiğini geri getirmez."
rule_tokens_kept: Jetonlar sonraki turlara kalır.
rule_tokens_returned: Jetonlar her turdan sonra geri verilir.
rule_solve: >-
  Doğru çözüm turu bitirir. Çözen, o turdaki parasını kasasına koyar ve en az {minimum} alır.
  Diğerleri o turdaki paralarını kaybeder.
rule_give_up: Herkes tıkanırsa turdan vazgeçin. Kimse bir şey kazanmaz.
rule_wheel: "{rounds}: {least} ile {most} arası bir çark."
round_onwards: "{round}. turdan itibaren"
table_covers: Kart takmadan ya da kartı çevirmeden önce bütün kapakları kapat.
table_jobs: >-
  Kasa görevlisi tur boyunca ödeme yapar, sonunda çözemeyenlerden parayı toplar. Sunucu her harfe
  kitapçıktan bakar, kutularını açar ve harfin üstünü çizer. İkisi de oyuna katılabilir.
table_say_so: Jeton vermeden ve çözmeden önce haber ver.
bankrupt: İflas
lose_turn: Pas
free_spin: Ek Hak
boards: Panolar
host_cards: Sunucu kartları
kit: Oyunu kendin yap
kit_needs: >-
  Maket bıçağı, çelik cetvel, kesim altlığı, yapıştırıcı, hamur yapıştırıcı, kurşun kalem ve bir
  ataş gerekir. Bıçağı yalnızca yetişkinler kullanmalı.
frame: Çerçeve
kit_cut: >-
  Çerçeve sayfasının kenarlarını kesme. Üstteki oyuğu, beyaz etiketi ve bütün beyaz yarıkları kesip
  çıkar. Sonra her numaralı kapağın düz çizgilerini kes, ama üstündeki kesikli çizgiyi kesme.
kit_fold: >-
  Her kesikli çizgide bıçağın sırtıyla iz aç. Yarık parmağın içindir: Kapağı oradan kaldır ve
  tamamen geriye katla.
kit_stops: >-
  Arkalıktaki oyuğu kes. Çıtaları kes ve ikişer ikişer üst üste yapıştır. İki çifti koyu alanın sol
  kenarına, ikisini sağ kenarına, ikisini de alt kenarına bitişik yapıştır.
kit_glue: >-
  Yalnızca çıtalara yapıştırıcı sür ve çerçeveyi, kenarları arkalığınkilere denk gelecek şekilde
  üstüne koy. Artık üstü açık bir cebin var.
kit_load: >-
  Perdeyi kes. Kartı okumadan perdeyi üstüne koy, ikisini birlikte cebe sür, sonra perdeyi oyuktan
  tutup çek. Kartı çevirmeden önce perdeyi yeniden içeri sür.
kit_shut: >-
  Tur bitince açılan kapakları geri katla. Yandaki kesiğin üstüne bir parça hamur yapıştırıcı
  koyarak kapalı tut.
kit_wheel: >-
  Çarkı düz bir yere koy. Kalemi ataşın içinden geçirip merkeze dik ve ataşa bir fiske vur. Çizgide
  durursa yeniden çevir. Paraları ve jetonları kes.
cut: kes
fold: katla
cut_out: kesip çıkar
backing: Arkalık
stops: Çıtalar
shield: Perde
wheel: Çark
money: Paralar
tokens: Jetonlar
calibration: Kendi çerçevene uydur
measure_help: >-
  Orijinal bir kartı, bulmacalardan biri düz duracak şekilde önüne koy. Her uzunluğu milimetre
  olarak ölç ve sonraki sayfadaki şablona yaz. Kartı çerçevene sür ve nereye denk geldiklerini
  görmek için birkaç açık kutunun çevresini kalemle çiz.
measure_pitch: >-
  Kutu aralığı için ilk kutunun sol kenarından sonuncunun sol kenarına kadar ölç ve aradaki adım
  sayısına böl. Bu, tek adımı ölçmekten çok daha kesindir.
fill_in: Pano şablonun
fill_in_help: >-
  Bunu setinin yanında my-frame.yaml adlı bir dosyaya yaz ve sete “board: my-frame.yaml” satırını
  ekle. Ondalıklar için nokta kullan. Şimdiki değerler sağdadır. Sonra ölçüm sayfalarını yeniden
  oluştur ve ızgara kartını çerçevende dene.
grid_help: "Her hücre sol üst köşesinin yerini mm olarak verir: önce sağa, sonra aşağı."
target: Ön-arka hizalama işareti
target_front: Bu yaprağı tıpkı kartlar gibi çift taraflı yazdır. Sonra arka yüzü oku.
target_back: >-
  Bu yüzü sana bakacak şekilde, düz olarak ışığa tut. Ön yüzdeki artının iki ölçekte nereye
  düştüğünü oku: X sağa, Y aşağı. Bunları aşağıdaki kaydırma değerine ekle ve sayfaları bu toplamla
  oluştur.
refeed: Çift taraflı deneme
refeed_front: >-
  Ön yüzleri yazdır. İki yaprağı sıralarını değiştirmeden tek deste olarak yazıcıya geri koy ve
  nasıl çevirdiğini aklında tut. Sonra arka yüzleri yazdır.
refeed_leaf: Yaprak {number}, {side}
refeed_top: Bu kenar iki yüzde de üsttedir
refeed_same_side: İki baskı da aynı yüzdeyse desteyi geri koyarken ters yüz et.
refeed_upside_down: Oklar zıt kenarları gösteriyorsa desteyi öbür ucu önde olacak şekilde koy.
refeed_order: İki yüzdeki numaralar farklıysa arka yüzleri ters sırayla yazdır.
refeed_done: Her şey doğruysa diğer dosyalarda da aynısını yap.
report: Yazar provası
report_spoils: >-
  Bu rapor her şeyi ele verir. Bütün çözümleri gösterir, bu yüzden oyunculardan uzak tut.
letter_frequencies: Harf sıklıkları, yüzde
this_set: bu set
the_language: dilin geneli
categories: Kategoriler
other_categories: Diğerleri
lengths: Harf sayısı
difficulty: Zorluk
rating: Zorluk {difficulty} · {turns} el
worksheets: Çalışma kâğıtları
name: Adı soyadı
answer_key: Cevap anahtarı
pads: Puan cetvelleri
called_help_no_buying: Söylenen her harfin üstünü çiz. Sesli harfler daire içindedir.
kit_spin: >-
  Çarkı düz bir yere koy. Kalemi ataşın içinden geçirip merkeze dik ve ataşa bir fiske vur. Çizgide
  durursa yeniden çevir.
look_up_accent: >-
  Parantez içindeki harf, yazılacak harftir: “5({letter})”, 5. kutuda {letter} olduğunu gösterir.
look_up_marks_open: >-
  Kutunun altındaki siyah işaret, içinde tahmin edilecek bir şey olduğunu gösterir. Taralı işaret
  baştan göründüğü anlamına gelir: O kutuyu hemen aç. İşaretsiz kutuları asla açma.
rule_players:
  one: Bu oyun {count} oyuncu ya da takım içindir.
  other: Bu oyun {count} oyuncu ya da takım içindir.
rule_alone: >-
  Tek başına oynuyorsun. Bakalım {rounds}. turun sonuna kadar ne kadar kazanacaksın.
rule_win: >-
  {rounds}. turun sonunda kasasında en çok parası olan kazanır. Eşitlikte birincilik paylaşılır.
rule_win_points: >-
  {rounds}. turun sonunda en çok puanı olan kazanır. Eşitlikte birincilik paylaşılır.
rule_category: Her turun başında kategoriyi duyurun.
rule_turn_no_buying: Sıra sendeyken çarkı çevir ya da çöz. Sıranı kaybedene kadar devam et.
rule_turn_once: >-
  Sıra sendeyken çarkı çevir, sesli harf al ya da çöz. Bir harf söyledikten sonra o elde yeniden
  çeviremezsin: Sesli harf al, çöz ya da pas geç.
rule_turn_once_no_buying: >-
  Sıra sendeyken çarkı çevir ya da çöz. Her elde bir harf hakkın var: Ardından çöz ya da pas geç.
rule_spin_points: >-
  Çark bir sayıda durunca sessiz bir harf söyle. Harf bulmacada varsa kutuları açılır ve her kutu
  için o kadar puan kazanırsın.
rule_spin_any: >-
  Çark bir tutarda durunca sesli ya da sessiz bir harf söyle. Harf bulmacada varsa kutuları açılır
  ve her kutu için o tutarı kazanırsın.
rule_spin_any_points: >-
  Çark bir sayıda durunca sesli ya da sessiz bir harf söyle. Harf bulmacada varsa kutuları açılır ve
  her kutu için o kadar puan kazanırsın.
rule_vowel_points: >-
  Sesli harfin bedeli {price}; kaç kez geçerse geçsin bu turdaki puanından bir kez düşülür. Kazanç
  getirmez.
rule_miss: >-
  Harf yoksa ya da daha önce söylendiyse, çözümün yanlışsa ya da süren dolarsa sıranı kaybedersin.
rule_unbought: Satın almadan sesli harf söylemek de sırayı kaybettirir.
rule_lose_turn: "{lose_turn} gelirse sıran biter."
rule_bankrupt: "{bankrupt} gelirse sıran biter ve bu turda kazandığın her şey gider."
rule_solve_points: >-
  Doğru çözüm turu bitirir. Çözen, o turdaki puanlarını korur ve en az {minimum} alır. Diğerleri
  kendi puanlarını kaybeder.
rule_labels: "Üzerinde yazı olan dilim, tutarı kadar sayılır: {wedges}."
rule_digits: Rakamlar da gizlidir. Onları sessiz harf gibi söyle.
rule_open: Baştan açık olan harfler söylenmiş sayılır.
table_jobs_points: >-
  Bir kişi puanları tutar. Sunucu her harfe kitapçıktan bakar, kutularını açar ve harfin üstünü
  çizer. İkisi de oyuna katılabilir.
table_say: Çözmeden önce haber ver.
rule_schedule: "Bu turları sırayla, her birini sıradaki bulmacayla oynayın:"
rule_start_toss_up: >-
  Son zil turunu kazanan, sonraki çark turuna başlar. Yoksa başlama hakkı sola geçer; ilk seferde
  herkes çevirir ve en yüksek tutarı bulan başlar. Sıra sola doğru geçer.
wheel_round: Çark turu
toss_up: Zil turu
rule_toss_up: >-
  Kimse çark çevirmez, harf söylemez. Sunucu saniyede bir kutu açar ve biri masaya vurur vurmaz
  durur.
rule_toss_up_answer: >-
  O oyuncunun tek cevap için {solve} saniyesi vardır. Doğru cevap turun ödülünü kazanır. Yanlış
  cevap veren bu turdan elenir ve sunucu devam eder. Herkes elenir ya da tıkanırsa kimse kazanmaz.
table_toss_up: >-
  Sunucu kutuları, harf göstermeyen “{orders}” listesinden okur. Çerçeve yoksa oyuna katılmayan bir
  sunucu harfleri sunucu kartına bakarak yazar.
toss_up_orders: Zil turunun kutuları
toss_up_help: Bulmacanın numarasını bul ve kutularını bu sırayla tek tek aç.
hints: İpuçları
speed_up: Hızlı tur
rule_speed_up: >-
  Başlayan oyuncu, çark bir tutarda durana kadar çevirir; diğer dilimler sayılmaz. Buna bu tur için
  belirtilen ek tutarı ekle. Artık her sessiz harf, kutu başına bu toplamı kazandırır ve kimse
  yeniden çevirmez.
rule_speed_up_turn: >-
  Başlayan oyuncudan itibaren herkes bir harf söyler. Sesli harf bedavadır, kazanç da getirmez.
  Harfin yeniyse ve bulmacada varsa tek cevap için {letter} saniyen olur. Harf söylemek yerine cevap
  da verebilirsin. Doğru çözüm gelmezse sıra geçer.
rule_speed_up_tokens: Jeton kullanılmaz.
bonus_round: Bonus turu
rule_bonus: >-
  Toplamı en yüksek olan oyuncu tek başına oynar. Eşitlikte puan cetvelinde önce gelen oynar.
rule_bonus_open: "Sunucu önce şu harfleri açar: {letters}."
rule_bonus_pick: >-
  Oyuncu tek seferde başka harfler söyler, sunucu onları da açar. Sessiz harf: {consonants}. Sesli
  harf: {vowels}.
rule_bonus_answer: >-
  Oyuncu {solve} saniye içinde istediği kadar cevap verebilir. Doğru cevap turun ödülünü kazanır.
table_bonus: >-
  Süre başlamadan önce başka bir oyuncu, cevapları değerlendirmek için çözüme bakar.
