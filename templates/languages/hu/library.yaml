# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Pörgess, mondj egy betűt, és fejtsd meg a rejtvényt! Játssz képernyőn vagy papíron.
play_now: Játssz most
play_now_help: >-
  A Játék gombbal a gép ellen játszhatsz. Nyomtatáshoz vagy játékvezetéshez kattints a gyűjtemény
  nevére. A megfejtések rejtve maradnak, így te is játszhatsz.
make_your_own: Készíts sajátot
new_set: Új gyűjtemény
title_optional: Cím (nem kötelező)
rename: Átnevezés
copy: Másolás
share: Megosztás
delete: Törlés
answers_are_hidden: Rejtett megfejtések
rename_heading: „{title}” átnevezése
new_title: Cím
set_deleted: „{title}” a Törölt gyűjtemények közé került.
deleted_sets: Törölt gyűjtemények
bring_back: Visszaállítás
delete_forever: Végleges törlés
cannot_bring_back: „{title}” ezután nem állítható vissza.
save_first: Ebben a gyűjteményben nem mentett módosítások vannak. Előbb nyisd meg, és dönts róluk.
combine_sets: Gyűjtemények egyesítése
combine_help: >-
  Jelölj be legalább két gyűjteményt. Az új gyűjtemény megkapja az összes rejtvényüket és
  az elsőként bejelölt beállításait. A többi gyűjteményed nem változik.
combine: Egyesítés
different_languages: Ezek a gyűjtemények különböző nyelvűek, ezért nem egyesíthetők.
fix_first: „{title}” előbb javításra szorul. Nyisd meg, hogy lásd, mi a baj.
came_without_pictures: >-
  Ebben a fájlban nincsenek benne a gyűjtemény képei. Válaszd ki őket újra, vagy nyisd meg
  a gyűjtemény ZIP-fájlját.
share_heading: „{title}” megosztása
share_zip: ZIP-fájl letöltése
share_zip_help: >-
  Annak, akinek megvan a Spinsheet, vagy a másik gépedre. Benne vannak a rejtvények, a képek,
  a jegyzetek és a csapatok. A megnyitásához húzd a kezdőképernyőre.
share_game: Levezethető játék letöltése
share_game_help: >-
  Egy barátodnak, aki a bulit vezeti. Egyetlen fájl, amely dupla kattintásra megnyílik a böngészőben,
  internet nélkül. A játékot mutatja a csapataiddal, szerkesztő és megfejtések nélkül.
share_solo: Egyszemélyes játék letöltése
share_solo_help: Ugyanilyen fájl egy diáknak, aki otthon a gép ellen játszik.
shared_hidden: Aki megnyitja, annak a megfejtések rejtve maradnak.
shared_visible: >-
  Aki megnyitja a ZIP-fájlt, látja a megfejtéseket. Ha játszani szeretne, előbb rejtsd el
  őket.
cannot_share: A gyűjtemény csak ennek javítása után osztható meg.
downloaded_alone: >-
  A gyűjteményben hiba van, ezért csak a szövege töltődött le, képek nélkül. A megfejtések
  nem lesznek elrejtve.
browser_warning: >-
  A gyűjteményeidet ez a böngésző tárolja. A Safari törölheti őket, ha hét napig nem jársz
  itt, sok iskolai gép pedig kijelentkezéskor törli. A fontos gyűjteményekről tarts másolatot.
no_copy: Nincs másolat
only_in_browser: >-
  A legutóbbi módosításaid csak ebben a böngészőben vannak meg, és az adatai törlésekor elvesznek.
has_copy: Erről a gyűjteményről van friss másolatod a böngészőn kívül.
save_to_file: Mentés fájlba
saved_to_file: 'Minden módosítás ide is mentődik: {file}.'
saving_to_file: 'Mentés ide: {file}…'
not_saved_to_file: 'A legutóbbi módosításaid még nincsenek ebben a fájlban: {file}.'
keep_saving: Mentés abba a fájlba
choose_other_file: Másik fájl választása
cannot_write_file: >-
  A Spinsheet nem tudott ide menteni: {file}. Ellenőrizd, hogy megvan-e még, vagy válassz
  másik fájlt.
file_changed_elsewhere: >-
  {file} máshol megváltozott, ezért a Spinsheet már nem ment bele. Azt a változatot a Gyűjtemények
  oldalról nyithatod meg.
cannot_save_copy: A gyűjtemény csak ennek javítása után menthető a fájljába.
