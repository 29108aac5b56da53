# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: cevap yanıt çözüm
text: metin cümle ifade
word: bulmaca kelime sözcük terim kelimeler
category: kategori
topic: konu tür
clue: ipucu
definition: soru tanım anlam anlamı açıklama çeviri
other: sıra tarih örnek
sides: türkçe ingilizce almanca
wrappers: kelimeler
titles: listesi kelimeler kelimeleri hafta ünite
categories: deyim atasözü
topics: hayvan hayvanlar ülke şehir şehirler meyve yemek meslek spor müzik doğa eşya bitki
articles: bir
explaining: olan kullanılan yapan veya kişi şey çok
errors: "#YOK #AD? #DEĞER! #BAŞV!"
# Capitals whose small letter is not the usual one, each with that letter.
small: Iı İi
one_word: Kelime
