# Denne filen inneholder svarene. Lukk den nå hvis du vil spille selv.
format: 1
title: Gåter for barn
language: nb
board: classic
known_words: [Sisten, Åberg]
puzzles:
  - category: Mat
    text: Gulrot
    hint: Den er lang og oransje, og kaniner elsker den.
  - category: Sang
    text: Kua mi, jeg takker deg
    hint: Vi synger til dyret som sier mø. Neste linje er «deilig melk du gir til meg».
  - category: Bok og film
    text: Kaptein Sabeltann
    hint: Denne sjørøveren kan lukte gull. Hiv o'hoi!
  - category: Hjemme
    text: Køyeseng
    hint: Her kan to sove, én oppe og én nede.
  - category: Dyr
    text: Ekorn
    hint: Det har stor, busket hale, bor i trær og samler nøtter.
  - category: Mat
    text: Leverpostei
    hint: Mykt kjøttpålegg som du smører på skiva. Det er ofte i en gul boks.
  - category: Ute
    text: Regnbue
    hint: Den har sju farger og står på himmelen når sola skinner på dråpene.
  - category: Hjemme
    text: Kjøleskap
    hint: Her står melka, så den holder seg kald.
  - category: Hjemme
    text: Ullsokker
    hint: Bestemor strikker dem, så du ikke fryser på tærne.
  - category: Lek
    text: Trampoline
    hint: Den er stor og rund og står i hagen. Du hopper høyt på den.
  - category: Dyr
    text: Rumpetroll
    hint: Det svømmer i dammen og blir til en frosk.
  - category: Mat
    text: Popkorn
    hint: Mais som smeller i gryta. Vi spiser det på kino.
  - category: Hjemme
    text: Refleks
    hint: Den henger på jakka og skinner, så bilene ser deg i mørket.
  - category: Lek
    text: Fotball
    hint: To lag sparker og prøver å score mål.
  - category: På skolen
    text: Viskelær
    hint: Du gnir det på arket når du har skrevet feil.
  - category: Ute
    text: Istapp
    hint: Den er kald, blank og spiss, og henger fra taket om vinteren.
  - category: Sang
    text: Mikkel Rev
    hint: Han satt og skrev på ei lita tavle.
  - category: På skolen
    text: Pennal
    hint: Her har du blyantene dine. Det har glidelås.
  - category: Dyr
    text: Hakkespett
    hint: Denne fuglen banker hull i trær med nebbet.
  - category: Bok og film
    text: Karius og Baktus
    hint: To små troll som bor i tennene til Jens.
  - category: Lek
    text: Sandkasse
    hint: Her graver de små med bøtte og spade i barnehagen.
  - category: Sang
    text: Bake kake søte
    hint: Vi klapper med babyen, og neste linje er «dyppe den i fløte».
  - category: På skolen
    text: Alfabetet
    hint: Alle bokstavene fra A til Å.
  - category: Mat
    text: Jordbær
    hint: De er røde og søte, med små frø utenpå. Vi spiser dem om sommeren.
  - category: Dyr
    text: Reinsdyr
    hint: Rudolf med rød nese er et slikt.
  - category: Hjemme
    text: Lørdagsgodt
    hint: Godteri som du får én gang i uka, dagen etter fredag.
  - category: Sang
    text: En elefant kom marsjerende
    hint: Et stort dyr med snabel går i takt «bortover edderkoppens fine spinn».
  - category: Bok og film
    text: Pippi Langstrømpe
    hint: Verdens sterkeste jente har røde fletter, hest og ape.
  - category: På skolen
    text: Sommerferie
    hint: Mange uker fri, fra juni til august.
  - category: Ute
    text: Nordlys
    hint: Det er grønt og danser på himmelen i mørke vinternetter.
  - category: Hjemme
    text: Tannbørste
    hint: Du pusser med den i munnen hver morgen og kveld.
  - category: Bok og film
    text: Ole Brumm
    hint: Han elsker honning og er vennen til Nasse Nøff.
  - category: På skolen
    text: Lekser
    hint: Oppgaver fra læreren som du må gjøre hjemme.
  - category: Dyr
    text: Brennmanet
    hint: Den er rød og ser ut som gelé i sjøen. Trådene svir!
  - category: Ute
    text: Maurtue
    hint: En haug av granbar og kvister i skogen, der tusenvis av små kryp bor.
  - category: Lek
    text: Såpebobler
    hint: Du blåser dem gjennom en ring. De svever, og så sprekker de.
  - category: Bok og film
    text: Askepott
    hint: Hun mister skoen sin på ballet til prinsen.
  - category: Mat
    text: Pepperkaker
    hint: Vi baker dem til jul. De er brune og kan bli til et hus.
  - category: Sang
    text: Hurra for deg
    hint: Slik begynner vi å synge når noen fyller år.
  - category: Dyr
    text: Blekksprut
    hint: Den bor i havet og har åtte armer.
  - category: Lek
    text: Akebrett
    hint: Du sitter på det og suser ned bakken i snøen.
  - category: Mat
    text: Knekkebrød
    hint: Det er flatt, hardt og sprøtt, og du har pålegg på det.
  - category: Ute
    text: Løvetann
    hint: En gul blomst i plenen. Når den blir hvit, kan du blåse frøene av.
  - category: Bok og film
    text: Albert Åberg
    hint: Denne gutten bor med pappa og har en hemmelig venn som heter Skybert.
  - category: Lek
    text: Sisten
    hint: "Én løper etter de andre, tar på noen og roper: «Du har den!»"
  - category: Sang
    text: Se min kjole
    hint: Sangen om et fint plagg. Neste linje er «den er rød som rosen».
  - category: På skolen
    text: Friminutt
    hint: Pausen mellom timene, når alle går ut og leker.
  - category: Ute
    text: Fluesopp
    hint: Den står i skogen og har rød hatt med hvite prikker. Giftig!
