# Bu dosyada cevaplar var. Oynamak istiyorsanız şimdi kapatın.
format: 1
title: Aile gecesi
language: tr
board: classic
known_words: [Pireyi]
puzzles:
  - Yer: Pamukkale
  - Oyun: Yağ satarım, bal satarım
  - Günlük söz: Afiyet olsun
  - Doğa: Kangal köpeği
  - Atasözü: Vakit nakittir
  - Günlük söz: Kolay gelsin
  - Yer: Topkapı Sarayı
  - Sofra: Fırın sütlaç
  - Deyim: Kulak misafiri olmak
  - Atasözü: İşleyen demir ışıldar
  - Sofra: Mercimek çorbası
  - Doğa: Uğur böceği
  - Deyim: Etekleri zil çalmak
  - Masal: Pamuk Prenses
  - Oyun: Mendil kapmaca
  - Sofra: Kuru fasulye ve pilav
  - Deyim: Çantada keklik
  - Sofra: Karnıyarık
  - Masal: Bir varmış, bir yokmuş
  - Doğa: Gökkuşağı
  - Sofra: Yaprak sarması
  - Oyun: Kulaktan kulağa
  - Atasözü: Birlikten kuvvet doğar
  - Günlük söz: Hoş geldiniz
  - Sofra: Çay ve simit
  - Oyun: Körebe
  - Yer: Nemrut Dağı
  - Doğa: Kutup Yıldızı
  - Günlük söz: Ellerine sağlık
  - Yer: Kapadokya
  - Atasözü: Ağaç yaşken eğilir
  - Doğa: Zeytin ağacı
  - Oyun: İp atlamak
  - Masal: Nasreddin Hoca
  - Deyim: Pireyi deve yapmak
  - Doğa: Dört yapraklı yonca
  - Yer: Galata Kulesi
  - Atasözü: Dost kara günde belli olur
  - Deyim: Ağzı kulaklarına varmak
  - Masal: Gökten üç elma düştü
  - Atasözü: Ne ekersen onu biçersin
  - Günlük söz: İyi ki doğdun
  - Masal: Kırmızı Başlıklı Kız
  - Deyim: Göz kulak olmak
  - Masal: Keloğlan
  - Günlük söz: Güle güle kullan
  - Oyun: Saklambaç
  - Yer: Van Gölü
