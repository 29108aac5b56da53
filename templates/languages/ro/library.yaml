# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Învârte roata, cere o literă și rezolvă enigma. Joacă pe ecran sau pe hârtie.
play_now: Joacă acum
play_now_help: >-
  Apasă „Joacă” ca să înfrunți calculatorul. Sau apasă pe numele unui set, ca să-l tipărești
  ori să prezinți un joc. Soluțiile rămân ascunse, ca să poți juca și tu.
make_your_own: Creează-ți setul
new_set: Set nou
title_optional: Titlu (opțional)
rename: Redenumește
copy: Copiază
share: Trimite
delete: Șterge
answers_are_hidden: Soluții ascunse
rename_heading: Redenumește „{title}”
new_title: Titlu
set_deleted: Setul „{title}” a fost mutat la „Seturi șterse”.
deleted_sets: Seturi șterse
bring_back: Recuperează
delete_forever: Șterge definitiv
cannot_bring_back: Nu vei mai putea recupera „{title}”.
save_first: Acest set are modificări nesalvate. Deschide-l și ocupă-te întâi de ele.
combine_sets: Combină seturi
combine_help: >-
  Bifează cel puțin două seturi. Setul nou primește toate enigmele lor și setările primului
  bifat. Celelalte seturi rămân neschimbate.
combine: Combină
different_languages: Aceste seturi sunt în limbi diferite, așa că nu pot fi combinate.
fix_first: Setul „{title}” trebuie întâi corectat. Deschide-l ca să vezi ce nu e bine.
came_without_pictures: >-
  Acest fișier nu conține imaginile setului. Alege-le din nou sau deschide fișierul ZIP al
  setului.
share_heading: Trimite „{title}”
share_zip: Descarcă un fișier ZIP
share_zip_help: >-
  Pentru cineva care are Spinsheet sau pentru celălalt calculator al tău. Conține enigmele,
  imaginile, notițele și echipele. Ca să-l deschizi, trage-l pe primul ecran.
share_game: Descarcă un joc de prezentat
share_game_help: >-
  Pentru un prieten care conduce petrecerea. E un singur fișier, care se deschide în browser
  cu dublu clic, fără internet. Arată jocul cu echipele tale, fără editor și fără soluții.
share_solo: Descarcă un joc pentru un jucător
share_solo_help: Același fel de fișier, pentru un elev care joacă acasă contra calculatorului.
shared_hidden: Soluțiile vor rămâne ascunse pentru cine îl deschide.
shared_visible: >-
  Cine deschide fișierul ZIP va vedea soluțiile. Dacă vrea să joace, ascunde-le mai întâi.
cannot_share: Setul nu poate fi trimis până nu corectezi asta.
downloaded_alone: >-
  Setul are o eroare, așa că s-a descărcat doar textul, fără imagini. Soluțiile nu vor fi
  ascunse.
browser_warning: >-
  Seturile tale sunt păstrate în acest browser. Safari le poate șterge după șapte zile fără
  vizite, iar multe calculatoare de școală le șterg la deconectare. Păstrează o copie a fiecărui
  set la care ții.
no_copy: Fără copie
only_in_browser: Ultimele modificări sunt doar în acest browser și se pierd dacă i se șterg datele.
has_copy: Ai o copie la zi a acestui set în afara browserului.
save_to_file: Salvează într-un fișier
saved_to_file: Fiecare modificare se salvează și în {file}.
saving_to_file: Se salvează în {file}…
not_saved_to_file: Ultimele modificări nu sunt încă în {file}.
keep_saving: Salvează în acel fișier
choose_other_file: Alege alt fișier
cannot_write_file: >-
  Spinsheet nu a putut salva în {file}. Verifică dacă mai există sau alege alt fișier.
file_changed_elsewhere: >-
  {file} a fost modificat în altă parte, așa că Spinsheet nu mai salvează în el. Ca să vezi
  acea versiune, deschide-o din „Seturile mele”.
cannot_save_copy: Setul nu poate fi salvat în fișierul lui până nu corectezi asta.
