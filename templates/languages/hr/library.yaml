# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Zavrtite kolo, recite slovo i riješite zagonetku. Igrajte na zaslonu ili na papiru.
play_now: Zaigrajte odmah
play_now_help: >-
  Pritisnite „Igraj” za igru protiv računala. Ili kliknite naslov kompleta da ga ispišete
  ili vodite igru. Rješenja ostaju skrivena, pa možete igrati i vi.
make_your_own: Izradite svoj komplet
new_set: Novi komplet
title_optional: Naslov (neobavezno)
rename: Preimenuj
copy: Kopiraj
share: Podijeli
delete: Izbriši
answers_are_hidden: Rješenja skrivena
rename_heading: Preimenuj komplet „{title}”
new_title: Naslov
set_deleted: Komplet „{title}” premješten je u „Izbrisane komplete”.
deleted_sets: Izbrisani kompleti
bring_back: Vrati
delete_forever: Trajno izbriši
cannot_bring_back: Komplet „{title}” više se neće moći vratiti.
save_first: Ovaj komplet ima nespremljene promjene. Otvorite ga i najprije to riješite.
combine_sets: Spoji komplete
combine_help: >-
  Označite barem dva kompleta. Novi dobiva sve njihove zagonetke i postavke onoga koji prvi
  označite. Postojeći kompleti ostaju kakvi jesu.
combine: Spoji
different_languages: Ovi su kompleti na različitim jezicima, pa se ne mogu spojiti.
fix_first: Komplet „{title}” najprije treba ispraviti. Otvorite ga da vidite što ne valja.
came_without_pictures: >-
  U ovoj datoteci nema slika kompleta. Odaberite ih ponovno ili otvorite ZIP datoteku kompleta.
share_heading: Podijeli komplet „{title}”
share_zip: Preuzmi ZIP datoteku
share_zip_help: >-
  Za nekoga tko ima Spinsheet ili za vaše drugo računalo. Sadrži zagonetke, slike, bilješke
  i ekipe. Otvara se tako da je povučete na početni zaslon.
share_game: Preuzmi igru za voditelja
share_game_help: >-
  Za prijatelja koji vodi zabavu. To je jedna datoteka koja se dvoklikom otvara u pregledniku
  i ne treba internet. Prikazuje igru s vašim ekipama, bez uređivača i rješenja.
share_solo: Preuzmi igru za jednog igrača
share_solo_help: Ista takva datoteka za učenika koji kod kuće igra protiv računala.
shared_hidden: Rješenja će ostati skrivena osobi koja otvori datoteku.
shared_visible: >-
  Tko otvori ZIP datoteku, vidjet će rješenja. Ako ta osoba želi igrati, najprije ih sakrijte.
cannot_share: Komplet se ne može podijeliti dok se ovo ne ispravi.
downloaded_alone: >-
  U kompletu je pogreška, pa je preuzet samo tekst, bez slika. Rješenja neće biti skrivena.
browser_warning: >-
  Vaši se kompleti čuvaju u ovom pregledniku. Safari ih može izbrisati nakon sedam dana bez
  posjeta, a mnoga ih školska računala brišu pri odjavi. Spremite kopiju svakog kompleta koji
  vam je važan.
no_copy: Nema kopije
only_in_browser: >-
  Zadnje su promjene samo u ovom pregledniku i izgubit će se ako se izbrišu njegovi podaci.
has_copy: Imate ažurnu kopiju ovog kompleta izvan preglednika.
save_to_file: Spremi u datoteku
saved_to_file: Svaka se promjena sprema i u datoteku {file}.
saving_to_file: Spremanje u datoteku {file}…
not_saved_to_file: Zadnje promjene još nisu u datoteci {file}.
keep_saving: Spremaj u tu datoteku
choose_other_file: Odaberi drugu datoteku
cannot_write_file: >-
  Spremanje u datoteku {file} nije uspjelo. Provjerite postoji li još ili odaberite drugu.
file_changed_elsewhere: >-
  Datoteka {file} promijenjena je drugdje, pa Spinsheet više ne sprema u nju. Da vidite tu
  verziju, otvorite je na zaslonu „Moji kompleti”.
cannot_save_copy: Komplet se ne može spremiti u datoteku dok se ovo ne ispravi.
