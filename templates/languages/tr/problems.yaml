# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: bu bulmacanın kategorisi yok
no_text: bu bulmacanın metni yok
category_too_long: kategori en küçük yazıyla bile etikete sığmıyor
unprintable: '{character} yazdırılamıyor'
too_large: '{character} bu çerçevenin kutuları için fazla büyük'
not_a_letter: '{character} seçili dilde bir harf değil'
no_letters: '{text} hiç harf içermiyor, tahmin edilecek bir şey yok'
all_open: bu harfler bulmacanın tamamını açıyor, bulunacak bir şey kalmıyor
word_too_long:
  one: '{word} için {count} kutu gerekiyor; en geniş satırda {room} kutu var'
  other: '{word} için {count} kutu gerekiyor; en geniş satırda {room} kutu var'
left_over:
  one: 'panoya sığmıyor: {rest} ({count} kutu) dışarıda kalıyor'
  other: 'panoya sığmıyor: {rest} ({count} kutu) dışarıda kalıyor'
too_many_rows:
  one: '{count} satır var; panoda ise {room}'
  other: '{count} satır var; panoda ise {room}'
row_too_long:
  one: '{row}. satır için {count} kutu gerekiyor; {room} kutu var'
  other: '{row}. satır için {count} kutu gerekiyor; {room} kutu var'
repeated: '{number}. bulmacayla aynı'
similar: '{number}. bulmacayla neredeyse aynı: {text}'
repeated_elsewhere: '{name} setindeki {number}. bulmacayla aynı'
similar_elsewhere: '{name} setindeki {number}. bulmacayla neredeyse aynı'
like_hidden_set: cevapları gizli bir sette buna benzer bir bulmaca var
digits_show:
  one: yalnızca harfler gizlendiği için {count} rakam baştan görünüyor
  other: yalnızca harfler gizlendiği için {count} rakam baştan görünüyor
category_gives_away: kategori {word} kelimesini ele veriyor
hint_gives_away: ipucu cevabı içeriyor
typo: '{word} yanlış yazılmış olabilir: {meant}'
no_word_list: bu dil için kelime listesi olmadığından yazım denetlenmedi
short_sheet:
  one: son kartta 4 yerine yalnızca {count} bulmaca var
  other: son kartta 4 yerine yalnızca {count} bulmaca var
picture_missing: resim bulunamadı
picture_unreadable: resim dosyası açılamıyor
picture_too_large: resim {megabytes} MB sınırını aşıyor
picture_too_many_pixels: resimde {megapixels} milyondan fazla piksel var
picture_heic: resim, Spinsheet’in okuyamadığı HEIC ya da AVIF biçiminde
picture_other_format: resim JPEG ya da PNG değil
picture_damaged: resim bozuk
picture_unconverted: tarayıcı sürümü bu resmi bu hâliyle kullanamıyor
fill_in: doldur
shorten: kısalt
shorten_or_unbreak: kısalt ya da yeni satır başlatan bir / işaretini kaldır
shorten_by:
  one: 'kısalt: bölünse bile {count} kutu uzun geliyor'
  other: 'kısalt: bölünse bile {count} kutu uzun geliyor'
shorter_word: daha kısa bir kelime seç
split_word: 'daha kısa bir kelime seç ya da böl: {split}'
remove_row: bir satır çıkar
remove_character: kaldır ya da yerine kelime yaz
other_letter: başka bir harf yaz
only_letters: yalnızca harf yaz
fewer_open: daha az harf aç
hide_digits: sayıyı yazıyla yaz ya da rakamlar sessiz harf gibi söylensin
replace_one: ikisinden birini değiştir
replace_if_same_players: iki seti de aynı kişiler oynayacaksa değiştir
wider_category: daha genel bir kategori seç
other_words: başka kelimelerle söyle
correct: düzelt ya da doğruysa kabul et
read_through: bulmacaları kendin gözden geçir
add_puzzles:
  one: kartı doldurmak için {count} tane daha ekle
  other: kartı doldurmak için {count} tane daha ekle
put_picture_back: dosyayı sette belirtilen yere koy, başka bir resim seç ya da resmi kaldır
smaller_picture: daha küçük bir kopyasını kaydet; {pixels} piksel genişlik yeter
export_heic: >-
  Fotoğraflar ya da Önizleme’de açıp JPEG olarak dışa aktar; iPhone’da ekran görüntüsü de
  olur
save_as_jpeg: bir fotoğraf programında açıp JPEG olarak kaydet
copy_picture_again: yeniden kopyala ya da bir fotoğraf programında açıp JPEG olarak kaydet
choose_picture_again: resmi düzenleyicide yeniden seç, kendiliğinden dönüştürülür
do_split: 'Böl: {split}'
do_board: Uygun bir pano kullan
do_spelling: '{meant} olarak değiştir'
do_accept: 'Kabul et: {word}'
do_digits: Rakamları gizle
do_language: 'Dili değiştir: {language}'
