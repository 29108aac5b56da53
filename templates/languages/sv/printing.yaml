# The editor's Print screen.
goal: Vad vill du göra?
goal_refill: Göra nya ark till spelet jag har
goal_refill_help: Nya ark till din ram, och häftet till dem.
goal_whole: Bygga hela spelet
goal_frameless: Spela utan ram
goal_worksheets: Dela ut arbetsblad
goal_worksheets_help: Gåtor att lösa med penna, och facit.
measure_first: Arken måste passa din ram, så mät den först.
printer: Kan din skrivare skriva ut dubbelsidigt?
duplex_auto: Ja, automatiskt
duplex_manual: Om jag vänder papperet
duplex_none: Nej, bara enkelsidigt
more_choices: Fler val
parts: Delar att skriva ut
players: Antal spelare
flip_long: Jag vänder papperet längs långsidan
back_right: Flytta baksidorna åt höger (mm)
back_down: Flytta baksidorna nedåt (mm)
you_need: Du behöver
paper_count:
  one: "{count} ark papper"
  other: "{count} ark papper"
card_count:
  one: "{count} ark kartong"
  other: "{count} ark kartong"
page_count:
  one: "{count} sida"
  other: "{count} sidor"
decoys_help: Arken ser röriga ut med flit. I ramen syns bara gåtans egna bokstäver.
page_number: Sida {number}
earlier_pages: Föregående sidor
later_pages: Nästa sidor
make_pdfs: Skapa pdf-filerna
pdfs_ready: Dina pdf-filer är klara.
pdfs_in: De är också sparade i {folder}
actual_size: Skriv ut i verklig storlek (100 %), aldrig ”anpassa till sida”.
step_one_sided: Skriv ut enkelsidigt.
step_two_sided_short: Skriv ut dubbelsidigt, vänt längs kortsidan.
step_two_sided_long: Skriv ut dubbelsidigt, vänt längs långsidan.
step_on_the_backs: Skriv ut på baksidan av de föregående sidorna.
step_plain_paper: Använd vanligt papper.
step_card: Använd kartong på minst 160 g/m².
step_cut_at_marks: Skär vid hörnmärkena.
step_fold_and_staple: Vik bunten på mitten och häfta den.
step_fold_in_bundles: "Vik och häfta i buntar, med så här många blad i varje: {bundles}."
step_staple_the_edge: Häfta längs vänsterkanten.
step_follow_first_page: Första sidan visar hur du sätter ihop det.
step_test_first: Skriv ut det här testet först.
step_shows_answers: Här står svaren.
