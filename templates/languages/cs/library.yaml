# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Zatočte kolem, řekněte písmeno a vyřešte tajenku. Hrajte na obrazovce nebo na papíře.
play_now: Zahrajte si hned
play_now_help: >-
  Stiskněte „Hrát“ a utkejte se s počítačem. Nebo klikněte na název sady, chcete-li ji vytisknout
  či hru moderovat. Řešení zůstanou skrytá, takže můžete hrát i vy.
make_your_own: Vytvořte si vlastní
new_set: Nová sada
title_optional: Název (nepovinný)
rename: Přejmenovat
copy: Kopírovat
share: Sdílet
delete: Smazat
answers_are_hidden: Řešení skryta
rename_heading: Přejmenovat sadu „{title}“
new_title: Název
set_deleted: Sada „{title}“ byla přesunuta mezi „Smazané sady“.
deleted_sets: Smazané sady
bring_back: Obnovit
delete_forever: Smazat navždy
cannot_bring_back: Sadu „{title}“ už nepůjde obnovit.
save_first: Tato sada má neuložené změny. Otevřete ji a nejdřív je vyřešte.
combine_sets: Spojit sady
combine_help: >-
  Zaškrtněte aspoň dvě sady. Nová sada dostane všechny jejich tajenky a nastavení té, kterou
  zaškrtnete první. Dosavadní sady se nezmění.
combine: Spojit
different_languages: Tyto sady jsou v různých jazycích, proto je nelze spojit.
fix_first: Sadu „{title}“ je třeba nejdřív opravit. Otevřete ji a uvidíte, co je špatně.
came_without_pictures: >-
  Tento soubor neobsahuje obrázky sady. Vyberte je znovu, nebo otevřete soubor ZIP se sadou.
share_heading: Sdílet sadu „{title}“
share_zip: Stáhnout soubor ZIP
share_zip_help: >-
  Pro někoho, kdo má Spinsheet, nebo pro váš druhý počítač. Obsahuje tajenky, obrázky, poznámky
  a týmy. Otevřete ho přetažením na úvodní obrazovku.
share_game: Stáhnout hru k moderování
share_game_help: >-
  Pro kamaráda, který vede večírek. Je to jediný soubor, který se dvojklikem otevře v prohlížeči
  a nepotřebuje internet. Ukáže hru s vašimi týmy, bez editoru a bez řešení.
share_solo: Stáhnout hru pro jednoho
share_solo_help: Stejný soubor pro žáka, který doma hraje proti počítači.
shared_hidden: Tomu, kdo soubor otevře, zůstanou řešení skrytá.
shared_visible: Kdo soubor ZIP otevře, uvidí řešení. Pokud chce hrát, nejdřív je skryjte.
cannot_share: Sadu půjde sdílet, až tuto chybu opravíte.
downloaded_alone: V sadě je chyba, proto se stáhl jen text, bez obrázků. Řešení nebudou skrytá.
browser_warning: >-
  Vaše sady jsou uložené v tomto prohlížeči. Safari je může smazat po sedmi dnech bez návštěvy
  a mnoho školních počítačů je maže při odhlášení. Od každé důležité sady si uložte kopii.
no_copy: Bez kopie
only_in_browser: Poslední změny jsou jen v tomto prohlížeči a po vymazání jeho dat o ně přijdete.
has_copy: Máte aktuální kopii této sady mimo prohlížeč.
save_to_file: Uložit do souboru
saved_to_file: Každá změna se ukládá i do souboru {file}.
saving_to_file: Ukládání do souboru {file}…
not_saved_to_file: Poslední změny zatím nejsou v souboru {file}.
keep_saving: Ukládat do tohoto souboru
choose_other_file: Vybrat jiný soubor
cannot_write_file: >-
  Do souboru {file} se nepodařilo ukládat. Ověřte, že stále existuje, nebo vyberte jiný.
file_changed_elsewhere: >-
  Soubor {file} byl změněn jinde, proto do něj Spinsheet přestal ukládat. Chcete-li tu verzi
  vidět, otevřete ho na obrazovce „Moje sady“.
cannot_save_copy: Sadu půjde uložit do souboru, až tuto chybu opravíte.
