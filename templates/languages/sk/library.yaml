# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: >-
  Zatočte kolesom, povedzte písmeno a vyriešte tajničku. Hrajte na obrazovke alebo na papieri.
play_now: Zahrajte si hneď
play_now_help: >-
  Stlačte „Hrať“ a zmerajte si sily s počítačom. Alebo kliknite na názov sady, ak ju chcete
  vytlačiť či hru moderovať. Riešenia zostanú skryté, takže môžete hrať aj vy.
make_your_own: Vytvorte si vlastnú
new_set: Nová sada
title_optional: Názov (nepovinný)
rename: Premenovať
copy: Kopírovať
share: Zdieľať
delete: Odstrániť
answers_are_hidden: Riešenia skryté
rename_heading: Premenovať sadu „{title}“
new_title: Názov
set_deleted: Sada „{title}“ bola presunutá medzi „Odstránené sady“.
deleted_sets: Odstránené sady
bring_back: Obnoviť
delete_forever: Odstrániť natrvalo
cannot_bring_back: Sadu „{title}“ už nebude možné obnoviť.
save_first: Táto sada má neuložené zmeny. Otvorte ju a najprv ich vyriešte.
combine_sets: Spojiť sady
combine_help: >-
  Označte aspoň dve sady. Nová sada dostane všetky ich tajničky a nastavenia tej, ktorú označíte
  prvú. Doterajšie sady sa nezmenia.
combine: Spojiť
different_languages: Tieto sady sú v rôznych jazykoch, preto sa nedajú spojiť.
fix_first: Sadu „{title}“ treba najprv opraviť. Otvorte ju a uvidíte, čo je zle.
came_without_pictures: >-
  Tento súbor neobsahuje obrázky sady. Vyberte ich znova alebo otvorte súbor ZIP so sadou.
share_heading: Zdieľať sadu „{title}“
share_zip: Stiahnuť súbor ZIP
share_zip_help: >-
  Pre niekoho, kto má Spinsheet, alebo pre váš druhý počítač. Obsahuje tajničky, obrázky,
  poznámky a tímy. Otvoríte ho presunutím na úvodnú obrazovku.
share_game: Stiahnuť hru na moderovanie
share_game_help: >-
  Pre kamaráta, ktorý vedie večierok. Je to jediný súbor, ktorý sa dvojklikom otvorí v prehliadači
  a nepotrebuje internet. Ukáže hru s vašimi tímami, bez editora a bez riešení.
share_solo: Stiahnuť hru pre jedného
share_solo_help: Rovnaký súbor pre žiaka, ktorý doma hrá proti počítaču.
shared_hidden: Tomu, kto súbor otvorí, zostanú riešenia skryté.
shared_visible: Kto súbor ZIP otvorí, uvidí riešenia. Ak chce hrať, najprv ich skryte.
cannot_share: Sada sa bude dať zdieľať, až keď túto chybu opravíte.
downloaded_alone: V sade je chyba, preto sa stiahol len text, bez obrázkov. Riešenia nebudú skryté.
browser_warning: >-
  Vaše sady sú uložené v tomto prehliadači. Safari ich môže vymazať po siedmich dňoch bez
  návštevy a mnohé školské počítače ich mažú pri odhlásení. Z každej dôležitej sady si uložte
  kópiu.
no_copy: Bez kópie
only_in_browser: Posledné zmeny sú len v tomto prehliadači a po vymazaní jeho údajov o ne prídete.
has_copy: Máte aktuálnu kópiu tejto sady mimo prehliadača.
save_to_file: Uložiť do súboru
saved_to_file: Každá zmena sa ukladá aj do súboru {file}.
saving_to_file: Ukladá sa do súboru {file}…
not_saved_to_file: Posledné zmeny zatiaľ nie sú v súbore {file}.
keep_saving: Ukladať do tohto súboru
choose_other_file: Vybrať iný súbor
cannot_write_file: >-
  Do súboru {file} sa nepodarilo ukladať. Overte, či ešte existuje, alebo vyberte iný.
file_changed_elsewhere: >-
  Súbor {file} sa zmenil inde, preto doň Spinsheet prestal ukladať. Ak chcete tú verziu vidieť,
  otvorte ho na obrazovke „Moje sady“.
cannot_save_copy: Sada sa bude dať uložiť do súboru, až keď túto chybu opravíte.
