# Translated by a model, and not yet checked by a native speaker.
phrase: Deyim
puzzle: Bulmaca
puzzle_number: Bulmaca {number}
puzzles: Bulmacalar
sheet: Kart
sheet_number: Kart {number}
sheets: Kartlar
edition: 'Baskı: {edition}'
front: ön yüz
back: arka yüz
one_sided_card: 'kart {number}/2: kes ve tek başına kullan'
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
  Bir harfe bakmak için sayfanın kenarında harfi, sonra bulmacanın numarasını bul. “3× 4 17
  22”, harfin üç kez geçtiğini ve 4, 17 ve 22 numaralı kutularda olduğunu gösterir. Yalnızca
  o satırı oku.
look_up_solution: >-
  Bir çözüme bakmak için bulmaca numarasının son rakamına ait sayfayı aç. Kartındaki diğer
  bulmacalar başka sayfalardadır.
look_up_marks: >-
  Kutunun altındaki siyah işaret, içinde harf olduğunu gösterir. Taralı işaret rakam ya da
  noktalama demektir: O kutuyu hemen aç. İşaretsiz kutuları asla açma.
codes: Kart kodları
codes_help: >-
  Oynamadan önce kartındaki ya da panondaki kodu bu listeyle karşılaştır. Kodlar farklıysa
  bunlar setin farklı sürümlerinden yazdırılmıştır: Yeniden yazdır.
mask: Okuma şeritleri
mask_help: Her şeridi ve yarığını kes. Sayfada aşağı kaydırarak her seferinde tek satır gör.
mask_back: Bu, okuma şeritlerinin arka yüzüdür.
called_letters: Söylenen harfler
called_help: Söylenen her harfin üstünü çiz. Sesli harfler daire içindedir; her biri {price}.
score_pad: Puan cetveli
player: Oyuncu
round: Tur
round_number: Tur {number}
total: Toplam
rules: Nasıl oynanır?
rule_goal: >-
  Numaralı kutuların arkasında bir kelime ya da söz gizli; yalnızca kategorisini biliyorsun.
  Çarkı çevir, harf söyleyerek kutuları aç ve cevabı ilk bulan sen ol.
rule_aim: >-
  İki ya da üç kişiyle oynanır. {rounds}. turun sonunda en çok parayı toplamış olan kazanır.
  Eşitlikte birincilik paylaşılır.
setting_up: Hazırlık
setup_money: >-
  Herkes sıfırdan başlar. Oyun parası şart değil: Kasa görevlisi hesabı kâğıtta tutabilir.
setup_tokens: Jeton yerine bozuk para ya da düğme kullanabilirsiniz.
setup_frame: >-
  Çerçeveyle: Bir kartı okumadan içeri sür. Etikette bulmacanın numarası ve kategorisi görünür.
  Kartta her tur için bir tane olmak üzere dört bulmaca vardır: İkincisi için kartı baş aşağı
  çevir, üçüncüsü için arka yüzünü çevir, dördüncüsü için yine baş aşağı çevir.
setup_frame_one_sided: >-
  Çerçeveyle: Bir kartı okumadan içeri sür. Etikette bulmacanın numarası ve kategorisi görünür.
  Her turda bir bulmaca oynanır: İkincisi için kartı baş aşağı çevir, üçüncü ve dördüncü için
  sonraki kartı al.
setup_boards: >-
  Çerçevesiz: Her tur için yeni bir basılı panoyu herkesin göreceği bir yere koy. Numaralı
  bir kutuyu açmak için içine harfini yaz.
rule_start: >-
  Herkes çarkı bir kez çevirir, en yüksek tutarı bulan başlar; eşit kalanlar yeniden çevirir.
  Sıra saat yönünde ilerler. Her yeni tura, önceki tura başlayanın solundaki oyuncu başlar.
  Her turdan önce kategoriyi okuyun.
a_turn: Sıra sende
rule_turn: >-
  Sıra sendeyken çarkı çevir, sesli harf al ya da bulmacayı çöz. Sıranı kaybedene kadar devam
  et.
rule_spin: >-
  Çark bir tutarda durunca sessiz bir harf söyle. Harf bulmacada varsa sunucu kutularını açar
  ve her kutu için o tutarı kazanırsın.
rule_vowel: >-
  Sesli harfin bedeli {price}; kaç kez geçerse geçsin bu turdaki parandan bir kez ödenir.
  Kazanç getirmez.
rule_clock: Harf söylemek için {letter}, çözümü söylemek için {solve} saniyen var.
rule_lose: >-
  Olmayan ya da daha önce söylenmiş bir harf söylersen, satın almadan sesli harf söylersen,
  yanlış cevap verirsen, süren dolarsa, “{lose_turn}” ya da “{bankrupt}” gelirse sıranı kaybedersin.
  “{bankrupt}” bu turda kazandığın parayı da götürür.
rule_token: >-
  “{free_spin}” gelirse bir jeton alır (toplam {tokens} tane var) ve devam edersin. Sıranı
  kaybettiğinde bir jeton verip yeniden çevirebilirsin.
rule_no_tokens: Bu oyunda jeton yok. “{free_spin}” gelirse sıra sende kalır.
rule_token_saves: Jeton, az önce “{bankrupt}” yüzünden kaybettiğin parayı geri getirir.
rule_token_saves_not: Jeton, “{bankrupt}” yüzünden kaybettiğin parayı geri getirmez.
rule_tokens_kept: Jetonlar sonraki turlara kalır.
rule_tokens_returned: Jetonlar her turdan sonra geri verilir.
an_example: Bir örnek
example_spin: >-
  Ece çevirir, {amount} gelir ve {consonant} der. Sunucu bu bulmaca için {consonant} harfine
  bakar, iki kez geçtiğini görür ve iki kutuyu da açar. Ece’nin kazancı artık {total}.
example_vowel: >-
  Ece {price} ödeyip {vowel} harfini alır, geriye {rest} kalır. Harf bir kez geçiyor, bu yüzden
  sıra onda kalır.
example_miss: Ece yeniden çevirir ve bulmacada olmayan bir harf söyler. Sıra sonraki oyuncuya geçer.
example_pass: Ece cevabı henüz bilmediği için pas geçer. Sıra sonraki oyuncuya geçer.
the_end: Çözmek ve kazanmak
rule_check_answer: >-
  Çözmek için cevabın tamamını yüksek sesle söyle. Sunucu eksik harflere sessizce tek tek
  bakar ve söylediğin yerde olmayan ilk harfte durur. Böylece çözümü kimse görmez, yanlış
  tahminde de yalnızca sıranı kaybedersin.
rule_solve: >-
  Doğru çözüm turu bitirir. Çözen, o turda kazandığını (en az {minimum}) korur ve puan cetveline
  yazar. Diğerleri o turdaki paralarını geri verir.
rule_give_up: Herkes tıkanırsa turdan vazgeçin. Kimse bir şey kazanmaz.
rule_end: Oyun {rounds}. turdan sonra biter. Kazananı bulmak için herkesin kazancını toplayın.
rule_wheel: '{rounds}: {least} ile {most} arası bir çark.'
round_onwards: '{round}. turdan itibaren'
table_covers: Kart takmadan ya da kartı çevirmeden önce bütün kapakları kapat.
table_jobs: >-
  Bir sunucu ve bir kasa görevlisi seçin; ikisi de oyuna katılabilir. Sunucu her harfe kitapçıktan
  bakar, kutularını açar ve “Söylenen harfler” bölümünde üstünü çizer. Kasa görevlisi tur
  boyunca ödeme yapar, sonunda çözemeyenlerden parayı geri alır.
table_say_so: Jeton vermeden ve çözmeden önce haber ver.
table_host: Sunucu oynamıyorsa cevabını doğrudan “Çözümler” bölümünden kontrol edebilir.
bankrupt: İflas
lose_turn: Pas
prize: Hediye
free_spin: Ek Hak
boards: Panolar
host_cards: Sunucu kartları
kit: Oyunu kendin yap
kit_needs: >-
  Maket bıçağı, çelik cetvel, kesim altlığı, yapıştırıcı, hamur yapıştırıcı, kurşun kalem
  ve bir ataş gerekir. Bıçağı yalnızca yetişkinler kullanmalı.
kit_paper: >-
  Tek yüze, gerçek boyutta yazdır. {first}–{last}. sayfalar için en az 160 g/m² karton, diğerleri
  için normal kâğıt kullan.
kit_work: Çerçevede {flaps} kapak var ve {cuts} kesik gerekiyor. Yaklaşık {minutes} dakika ayır.
frame: Çerçeve
kit_cut: >-
  Çerçeve sayfasının kenarlarını kesme. Üstteki oyuğu, beyaz etiketi ve bütün beyaz yarıkları
  kesip çıkar. Sonra her numaralı kapağın düz çizgilerini kes, ama üstündeki kesikli çizgiyi
  kesme.
kit_fold: >-
  Her kesikli çizgide bıçağın sırtıyla iz aç. Yarık parmağın içindir: Kapağı oradan kaldır
  ve tamamen geriye katla.
kit_stops: >-
  Arkalıktaki oyuğu kes. Çıtaları kes ve ikişer ikişer üst üste yapıştır. İki çifti koyu alanın
  sol kenarına, ikisini sağ kenarına, ikisini de alt kenarına bitişik yapıştır.
kit_glue: >-
  Yalnızca çıtalara yapıştırıcı sür ve çerçeveyi, kenarları arkalığınkilere denk gelecek şekilde
  üstüne koy. Artık üstü açık bir cebin var.
kit_load: >-
  Perdeyi kes. Kartı okumadan perdeyi üstüne koy, ikisini birlikte cebe sür, sonra perdeyi
  oyuktan tutup çek. Kartı çevirmeden önce perdeyi yeniden içeri sür.
kit_shut: >-
  Tur bitince açılan kapakları geri katla. Yandaki kesiğin üstüne bir parça hamur yapıştırıcı
  koyarak kapalı tut.
kit_wheel: >-
  Çarkı düz bir yere koy. Kalemi ataşın içinden geçirip merkeze dik ve ataşa bir fiske vur.
  Çizgide durursa yeniden çevir. Paraları ve jetonları kes.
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
  Kutu aralığı için ilk kutunun sol kenarından sonuncunun sol kenarına kadar ölç ve aradaki
  adım sayısına böl. Bu, tek adımı ölçmekten çok daha kesindir.
fill_in: Pano şablonun
fill_in_help: >-
  Bunu setinin yanında my-frame.yaml adlı bir dosyaya yaz ve sete “board: my-frame.yaml” satırını
  ekle. Ondalıklar için nokta kullan. Şimdiki değerler sağdadır. Sonra ölçüm sayfalarını yeniden
  oluştur ve ızgara kartını çerçevende dene.
grid_help: 'Her hücre sol üst köşesinin yerini mm olarak verir: önce sağa, sonra aşağı.'
target: Ön-arka hizalama denemesi
target_front: Bu sayfayı ve sonrakini, tıpkı kartlar gibi aynı yaprağa yazdır. Sonra arka yüzü oku.
target_back: >-
  Bu yüzü sana bakacak şekilde, düz olarak ışığa tut. Ön yüzdeki artının iki ölçekte nereye
  düştüğünü oku: X sağa, Y aşağı. Bunları aşağıdaki kaydırma değerine ekle ve sayfaları bu
  toplamla oluştur.
refeed: Çift taraflı deneme
refeed_front: >-
  Ön yüzleri yazdır. İki yaprağı sıralarını değiştirmeden tek deste olarak yazıcıya geri koy
  ve nasıl çevirdiğini aklında tut. Sonra arka yüzleri yazdır.
refeed_leaf: Yaprak {number}, {side}
refeed_top: Bu kenar iki yüzde de üsttedir
refeed_same_side: İki baskı da aynı yüzdeyse desteyi geri koyarken ters yüz et.
refeed_upside_down: Oklar zıt kenarları gösteriyorsa desteyi öbür ucu önde olacak şekilde koy.
refeed_order: İki yüzdeki numaralar farklıysa arka yüzleri ters sırayla yazdır.
refeed_done: Her şey doğruysa diğer dosyalarda da aynısını yap.
report: Cevaplı özet
report_spoils: Bu özet bütün cevapları gösterir, bu yüzden oyunculardan uzak tut.
letter_frequencies: Harf sıklıkları, yüzde
this_set: bu set
the_language: dilin geneli
categories: Kategoriler
other_categories: Diğerleri
lengths: Harf sayısı
difficulty: Zorluk
rating: Zorluk {difficulty} · {turns} el
warning_giveaway: bu bulmaca fazla kolay
warning_slog: bu bulmaca fazla zor
warning_lopsided_sheet: bu bulmaca aynı karttaki bir başkasından çok daha zor
warning_uneven_sheets: bazı kartlar diğerlerinden çok daha zor
warning_short_sheet: son kartta dörtten az bulmaca var
warning_no_word_list: bu dil için kelime listesi olmadığından yazım denetlenmedi
warning_low_contrast: temanın bazı renkleri yazıyı okumayı zorlaştırıyor
warning_not_utf8: >-
  dosya UTF-8 olarak kaydedilmemiş; ç, ğ, ş gibi harflerin doğru göründüğünü kontrol et
worksheets: Çalışma kâğıtları
name: Adı soyadı
answer_key: Cevap anahtarı
pads: Puan cetvelleri
called_help_no_buying: Söylenen her harfin üstünü çiz. Sesli harfler daire içindedir.
kit_spin: >-
  Çarkı düz bir yere koy. Kalemi ataşın içinden geçirip merkeze dik ve ataşa bir fiske vur.
  Çizgide durursa yeniden çevir.
look_up_accent: >-
  Parantez içindeki harf, yazılacak harftir: “5({letter})”, 5. kutuda {letter} olduğunu gösterir.
look_up_marks_open: >-
  Kutunun altındaki siyah işaret, içinde tahmin edilecek bir şey olduğunu gösterir. Taralı
  işaret baştan göründüğü anlamına gelir: O kutuyu hemen aç. İşaretsiz kutuları asla açma.
rule_players:
  one: Bu oyun {count} oyuncu ya da takım içindir.
  other: Bu oyun {count} oyuncu ya da takım içindir.
rule_alone: Tek başına oynuyorsun. Bakalım {rounds}. turun sonuna kadar ne kadar kazanacaksın.
rule_win: >-
  {rounds}. turun sonunda en çok parayı toplamış olan kazanır. Eşitlikte birincilik paylaşılır.
rule_win_points: >-
  {rounds}. turun sonunda en çok puanı olan kazanır. Eşitlikte birincilik paylaşılır.
rule_category: Her turun başında kategoriyi duyurun.
rule_turn_no_buying: Sıra sendeyken çarkı çevir ya da çöz. Sıranı kaybedene kadar devam et.
rule_turn_once: >-
  Sıra sendeyken çarkı çevir, sesli harf al ya da çöz. Bir harf söyledikten sonra o elde yeniden
  çeviremezsin: Sesli harf al, çöz ya da pas geç.
rule_turn_once_no_buying: >-
  Sıra sendeyken çarkı çevir ya da çöz. Her elde bir harf hakkın var: Ardından çöz ya da pas
  geç.
rule_spin_points: >-
  Çark bir sayıda durunca sessiz bir harf söyle. Harf bulmacada varsa sunucu kutularını açar
  ve her kutu için o kadar puan kazanırsın.
rule_spin_any: >-
  Çark bir tutarda durunca sesli ya da sessiz bir harf söyle. Harf bulmacada varsa kutuları
  açılır ve her kutu için o tutarı kazanırsın.
rule_spin_any_points: >-
  Çark bir sayıda durunca sesli ya da sessiz bir harf söyle. Harf bulmacada varsa kutuları
  açılır ve her kutu için o kadar puan kazanırsın.
rule_vowel_points: >-
  Sesli harfin bedeli {price}; kaç kez geçerse geçsin bu turdaki puanından bir kez düşülür.
  Kazanç getirmez.
rule_miss: >-
  Harf yoksa ya da daha önce söylendiyse, çözümün yanlışsa ya da süren dolarsa sıranı kaybedersin.
rule_unbought: Satın almadan sesli harf söylemek de sırayı kaybettirir.
rule_lose_turn: “{lose_turn}” gelirse sıra sonraki oyuncuya geçer.
rule_bankrupt: “{bankrupt}” gelirse sıranı ve bu turda kazandığın her şeyi kaybedersin.
rule_solve_points: >-
  Doğru çözüm turu bitirir. Çözen, o turdaki puanlarını korur ve en az {minimum} alır. Diğerleri
  kendi puanlarını kaybeder.
rule_labels: 'Üzerinde yazı olan dilim, tutarı kadar sayılır: {wedges}.'
rule_digits: Rakamlar da gizlidir. Onları sessiz harf gibi söyle.
rule_open: Baştan açık olan harfler söylenmiş sayılır.
before_and_after: Önce ve sonra
rule_before_and_after: “{category}” kategorisinde bir sözün sonu, başka bir sözün başıdır.
before_and_after_example: Örneğin DEMLİ ÇAY ile ÇAY BARDAĞI birleşince DEMLİ ÇAY BARDAĞI olur.
table_jobs_points: >-
  Bir sunucu ve puanları tutacak birini seçin; ikisi de oyuna katılabilir. Sunucu her harfe
  kitapçıktan bakar, kutularını açar ve “Söylenen harfler” bölümünde üstünü çizer.
table_say: Çözmeden önce haber ver.
rule_schedule: 'Bu turları sırayla, her birini sıradaki bulmacayla oynayın:'
rule_start_toss_up: >-
  Son zil turunu kazanan, sonraki çark turuna başlar. Yoksa geçen sefer başlayanın solundaki
  oyuncu başlar. İlk seferde herkes çevirir ve en yüksek tutarı bulan başlar. Sıra saat yönünde
  ilerler.
wheel_round: Çark turu
toss_up: Zil turu
rule_toss_up: >-
  Kimse çark çevirmez, harf söylemez. Sunucu saniyede bir kutu açar ve biri masaya vurur vurmaz
  durur.
rule_toss_up_answer: >-
  O oyuncunun tek cevap için {solve} saniyesi vardır. Doğru cevap turun ödülünü kazanır. Yanlış
  cevap veren bu turdan elenir ve sunucu devam eder. Herkes elenir ya da tıkanırsa kimse kazanmaz.
table_toss_up: >-
  Sunucu kutuları, harf göstermeyen “{orders}” listesinden okur. Çerçeve yoksa oyuna katılmayan
  bir sunucu harfleri sunucu kartına bakarak yazar.
toss_up_orders: Zil turunun kutuları
toss_up_help: Bulmacanın numarasını bul ve kutularını bu sırayla tek tek aç.
hints: İpuçları
speed_up: Hızlı tur
rule_speed_up: >-
  Başlayan oyuncu, çark bir tutarda durana kadar çevirir; diğer dilimler sayılmaz. Buna bu
  tur için belirtilen ek tutarı ekle. Artık her sessiz harf, kutu başına bu toplamı kazandırır
  ve kimse yeniden çevirmez.
rule_speed_up_turn: >-
  Başlayan oyuncudan itibaren herkes bir harf söyler. Sesli harf bedavadır, kazanç da getirmez.
  Harfin yeniyse ve bulmacada varsa tek cevap için {letter} saniyen olur. Harf söylemek yerine
  cevap da verebilirsin. Doğru çözüm gelmezse sıra geçer.
rule_speed_up_tokens: Jeton kullanılmaz.
race: Yarış
rule_goal_race: >-
  Gizli bir kelime ya da söz var; yalnızca kategorisini biliyorsun. Harfler tek tek açılır
  ve herkes aynı anda tahmin eder. Ne kadar erken bilirsen o kadar çok kazanırsın.
table_jobs_race: Oyuna katılmayacak bir sunucu seçin. Her oyuncuya ya da takıma kâğıt kalem verin.
rule_race: >-
  Kimse çark çevirmez, harf söylemez. Sunucu kutuları tek tek açar ve her birinden sonra biraz
  bekler.
rule_race_answer: >-
  Cevabı bulduğunu düşünüyorsan yaz ve yalnızca sunucuya göster; o da “Çözümler” bölümünden
  kontrol eder. Yanlışsa yeniden denemek için sıradaki harfi bekle.
rule_race_score: >-
  Doğru cevap, hâlâ gizli olan her harf için {amount} kazandırır; en az {amount} alırsın.
rule_race_scores: >-
  Doğru cevap, hâlâ gizli olan her harf için yarışın tutarını kazandırır; bu tutarı en az
  bir kez alırsın.
rule_race_end: Herkes bilince ya da kalanlar vazgeçince yarış biter.
quick_race: >-
  Çark çevrilmez. Şeritteki harflere soldan sağa bakın ve kutuları tek tek doldurun. Cevabı
  bulan, boş kalan kutu sayısıyla birlikte gizlice yazar.
window_orders: Kutuların açılma sırası
rule_prize: >-
  “{prize}” gelirse, kaldıysa sıradaki hediyeyi kazanırsın ve hediye senin olur. Sıra sende
  kalır.
rule_prizes: 'Hediyeler skora sayılmaz. Şu sırayla kazanılır: {prizes}.'
rule_no_prizes: “{prize}” gelirse sıra sende kalır.
rule_solve_all_bank: >-
  Doğru çözüm turu bitirir. Herkes o turda kazandığını korur, çözen ayrıca {minimum} alır.
rule_give_up_all_bank: Herkes tıkanırsa turdan vazgeçin. Herkes o turda kazandığını korur.
quick_solved_all_bank: >-
  Herkes turdaki skorunu korur, çözen ayrıca {minimum} alır. Yeni tura, bu tura başlayanın
  solundaki oyuncu başlar.
quick_solved_alone_all_bank: Bulmacayı çözersen turdaki skorunu korur ve ayrıca {minimum} alırsın.
quick_no_lives_all_bank: >-
  Canların biterse turdaki skorun sende kalır. Cevabı görmek için diğer harflere bak.
rule_start_first: >-
  Puan cetvelindeki ilk oyuncu ya da takım başlar ve sıra saat yönünde ilerler. Her yeni tura,
  önceki tura başlayanın solundaki başlar. Her turdan önce kategoriyi okuyun.
rule_start_first_toss_up: >-
  Son zil turunu kazanan, sonraki çark turuna başlar. Yoksa geçen sefer başlayanın solundaki
  oyuncu, ilk seferde ise listenin başındaki başlar. Sıra saat yönünde ilerler.
quick_start_first: Listedeki ilk kişi başlar. Sıra saat yönünde ilerler.
rule_win_repeat: Son bulmacadan sonra skoru en yüksek olan kazanır. Eşitlikte birincilik paylaşılır.
rule_end_repeat: >-
  Her bulmaca için bir tur oynayın ya da vakit dolunca durun. Sonra skorları toplayın.
rule_schedule_repeat: >-
  Bu turları sırayla, her birini sıradaki bulmacayla oynayın, sonra baştan başlayın:
bonus_round: Bonus turu
rule_bonus: >-
  Toplamı en yüksek olan oyuncu tek başına oynar. Eşitlikte puan cetvelinde önce gelen oynar.
rule_bonus_open: 'Sunucu önce şu harfleri açar: {letters}.'
rule_bonus_pick: >-
  Oyuncu tek seferde başka harfler söyler, sunucu onları da açar. Sessiz harf: {consonants}.
  Sesli harf: {vowels}.
rule_bonus_answer: >-
  Oyuncu {solve} saniye içinde istediği kadar cevap verebilir. Doğru cevap turun ödülünü kazanır.
table_bonus: Süre başlamadan önce başka bir oyuncu, cevapları değerlendirmek için çözüme bakar.
lookup: Harf arama sayfası
lookup_title: Bir harfe nasıl bakılır?
lookup_step_strip: >-
  Örnek: {letter} dedin. Harfi bulmacanın şeridinde bul ve üstünü çiz. Anahtarı {number}.
lookup_step_table: >-
  Tabloda {number} sayısını bul. {other} satırındaki gibi bir çizgi, harfin bulmacada olmadığını
  gösterir.
lookup_step_board: >-
  {number} satırında {first} ve {second} var, yani {letter} iki kez geçiyor. Harfi {first}
  ve {second} numaralı kutulara yaz.
lookup_frame: Çerçeveyle oynuyorsan bu numaralı kutuları aç.
lookup_accent: >-
  Parantezdeki işaret harfin üstüne konur: “5(´)”, 5. kutudaki harfin üstünde ´ olduğunu gösterir.
lookup_check_title: Cevap nasıl kontrol edilir?
lookup_check: >-
  Cevabını yüksek sesle söyle, sonra sessizce kendin kontrol et. Eksik harflere kutu sırasıyla
  bak; bu bedavadır, üstlerini de çizme. Tam olarak gereken kutularda çıkmayan ilk harfte
  dur: Cevabın yanlıştır ve sıra geçer. Hepsi tutarsa bulmaca çözülmüştür.
lookup_toss_up: >-
  Zil turunda şeritteki harflere soldan sağa bak ve kutuları tek tek doldur. Çerçeveyle oynuyorsan
  işaretli kutuları istediğin sırayla aç.
hints_upside_down: İpuçları (sayfayı baş aşağı çevir)
quick: Pratik oyun
quick_aim: Amaç
quick_goal: >-
  Her bulmaca gizli bir kelime ya da sözdür; her numaralı kutuda bir harf vardır. İpucunuz
  kategoridir. Sırayla harf tahmin edin; cevabı ilk bulan olmaya çalışın.
quick_goal_alone: >-
  Her bulmaca gizli bir kelime ya da sözdür; her numaralı kutuda bir harf vardır. İpucun kategoridir.
  Harf tahmin et ve canların bitmeden cevabı bul.
quick_pages: Bu sayfayı, bulmacaları ve anahtar tablosunu önünüze koyun. Hiçbirinde cevap görünmez.
quick_spinner: >-
  Kalemi ataşın içinden geçirip çarkın merkezine dik ve ataşa bir fiske vur. Çizgide durursa
  yeniden çevir.
quick_rings: İlk çark turunda dış halkayı, sonra her seferinde bir içtekini oku.
quick_first_wheel: Her turda bu çarkı kullanın.
quick_names: Adlarınızı sayfanın altındaki skor tablosuna yazın.
quick_order: Her turda sıradaki bulmaca oynanır.
quick_start: >-
  Herkes bir kez çevirir, en yüksek tutarı bulan başlar; eşitlikte yeniden çevirin. Sıra saat
  yönünde ilerler.
quick_start_toss_up: >-
  Zil turunu kazanan, sonraki çark turuna başlar. Henüz başlayan ya da kazanan yoksa en yükseği
  çeviren başlar. Sıra saat yönünde ilerler.
quick_choose: 'Birini seç ya da pas geç:'
quick_choose_alone: 'Birini seç:'
quick_spin: >-
  Çevir ve sessiz bir harf söyle. Tablodan bakıp yerine yaz. Doldurduğu her kutu için çarktaki
  tutarı bu turdaki skoruna ekle.
quick_spin_any: >-
  Çevir ve istediğin harfi söyle. Tablodan bakıp yerine yaz. Doldurduğu her kutu için çarktaki
  sayıyı bu turdaki skoruna ekle.
quick_vowel: >-
  Bu turda {price} topladıysan sesli harf (daire içindekiler) al. Skorundan {price} düş ve
  harfe bak. Sesliler kazanç getirmez.
quick_solve: 'Çöz: Cevabın tamamını söyle ve tablo sayfasında anlatıldığı gibi kontrol et.'
quick_go_on: Harfin bulmacada varsa yeniden seç.
quick_once: >-
  Harfin varsa sesli harf alabilir, çözebilir ya da pas geçebilirsin; yeniden çeviremezsin.
quick_once_no_buying: Harfin varsa çözebilir ya da pas geçebilirsin; yeniden çeviremezsin.
quick_miss: Harf yoksa, daha önce söylendiyse ya da cevabın yanlışsa sıran biter.
quick_miss_alone: Harf yoksa, daha önce söylendiyse ya da cevabın yanlışsa bir canını sil.
quick_lose_turn: “{lose_turn}” gelirse de sıran biter.
quick_lose_turn_alone: “{lose_turn}” gelirse de bir can gider.
quick_bankrupt: “{bankrupt}” gelirse sıran biter ve bu turdaki skorun sıfırlanır.
quick_bankrupt_alone: “{bankrupt}” gelirse bir can gider ve bu turdaki skorun sıfırlanır.
quick_token: >-
  “{free_spin}”: Adının yanına bir yıldız çiz ve yeniden seç. Sıran biteceği zaman bir yıldızı
  silip yeniden çevirebilirsin.
quick_token_alone: >-
  “{free_spin}”: Bir yıldız çiz ve yeniden seç. Can yerine bir yıldızı silip yeniden çevirebilirsin.
quick_token_saves: Yıldız, “{bankrupt}” gelince skorunu da kurtarır.
quick_token_saves_not: Yıldız, “{bankrupt}” ile kaybettiğini geri getirmez.
quick_tokens_returned: Yıldızlar yalnızca tur sonuna kadar geçerlidir.
quick_example: >-
  Ece çevirir, {amount} gelir ve {consonant} der. Tabloda iki kutu çıkar, yani {total} kazanır.
quick_example_alone: Ece yeniden çevirir, bulmacada olmayan bir harf söyler ve bir canını siler.
quick_toss_up: >-
  Çark çevrilmez. Şeritteki harflere soldan sağa bakın ve kutuları tek tek doldurun. Cevap
  vermek isteyen masaya vurur. Bilen ödülü kazanır, bilemeyen turdan elenir.
quick_speed_up: >-
  Başlayan, bir tutar gelene kadar çevirir ve skor tablosundaki ek tutarı ekler. Sırayla birer
  harf söyleyin. Sessizler kutu başına bu toplamı kazandırır, sesliler bedavadır. Harf varsa
  bir cevap hakkın olur.
quick_bonus: Önde olan tek başına oynar.
quick_bonus_open: 'Önce şu harfleri yaz: {letters}.'
quick_bonus_pick: 'Sonra yazılacak başka harfler söyle (sessiz: {consonants}, sesli: {vowels}).'
quick_bonus_answer: >-
  {solve} saniyede istediğin kadar cevap ver, sonra kontrol et. Doğru cevap ödülü kazandırır.
quick_solved: >-
  Çözen, turdaki skorunu korur; skoru {minimum} etmiyorsa {minimum} yazar. Diğerleri skorlarını
  siler. Yeni tura, bu tura başlayanın solundaki oyuncu başlar.
quick_solved_alone: Bulmacayı çözersen turdaki skorunu korursun; {minimum} etmiyorsa {minimum} yaz.
quick_no_lives: >-
  Canların biterse o turdan bir şey kazanmazsın. Cevabı görmek için diğer harflere bak.
quick_end: '{rounds}. turdan sonra skorları toplayın. Toplamı en yüksek olan kazanır.'
quick_end_alone: '{rounds}. turdan sonra skorlarını topla. Sonraki oyunda bunu geçebilir misin?'
quick_game: Oyun
quick_lives: Canlar
quick_table: Anahtar tablosu
quick_table_help: >-
  Her bulmacanın altında bir harf şeridi, her harfin de bir sayısı vardır: Bu onun anahtarıdır.
  Tabloda bütün bulmacaların anahtarları karışıktır, bu yüzden diğer satırları görmen sorun
  olmaz.
word_bank: Bu cevaplardan seç
codebreakers: Şifreli bulmacalar
code_help: >-
  Bu sayfada aynı sayı hep aynı harfi gösterir. {puzzle}. bulmacadan başla. Bulduğun her harfi
  tabloya ve o sayının olduğu bütün kutulara yaz.
code_accents: Şapka gibi işaretler harfin sayısını değiştirmez.
code_digits: Bazı sayılar rakamları gösterir.
code_of_page: 'Sayfa {page}: {code}'
