"""Lists as different people keep them, each with the puzzles that its owner means (model-labelled).

A puzzle is written `Category: TEXT = hint`. One without a category gets the language's default.
"""

from typing import NamedTuple

from tests.importing.documents import docx, paragraph, table, xlsx


class Kept(NamedTuple):
    name: str
    content: str | bytes
    language: str
    puzzles: str
    # What the owner must add, if the list is refused without it.
    flags: tuple = ()


FIRST = [
    Kept(
        "quizlet-biology.txt",
        "nucleus\tcontrols the activities of the cell\nmembrane\tlets substances in and out\n"
        "chloroplast\twhere photosynthesis happens\nvacuole\tstores water and sap\n"
        "cell wall\tgives a plant cell its shape\n",
        "en",
        "NUCLEUS = controls the activities of the cell | MEMBRANE = lets substances in and out"
        " | CHLOROPLAST = where photosynthesis happens | VACUOLE = stores water and sap"
        " | CELL WALL = gives a plant cell its shape",
    ),
    Kept(
        "quizlet-one-line.txt",
        "brave,not afraid of danger;gentle,kind and soft in manner;eager,wanting very much to do "
        "something;humble,not proud of yourself;loyal,always true to a friend;",
        "en",
        "BRAVE = not afraid of danger | GENTLE = kind and soft in manner"
        " | EAGER = wanting very much to do something | HUMBLE = not proud of yourself"
        " | LOYAL = always true to a friend",
    ),
    Kept(
        "week-12.txt",
        "Vocabulary Week 12\n\n1. ancient - very old\n2. fragile - easily broken\n"
        "3. enormous - very big, like a whale\n4. well-known - famous\n5. timid - shy and quiet\n",
        "en",
        "ANCIENT = very old | FRAGILE = easily broken | ENORMOUS = very big, like a whale"
        " | WELL-KNOWN = famous | TIMID = shy and quiet",
    ),
    Kept(
        "glossary.txt",
        "Evaporation: Water turns into a gas.\nCondensation: Vapour cools and forms drops.\n"
        "Runoff: Water that flows over the land.\nAquifer: Rock that holds water underground.\n",
        "en",
        "EVAPORATION = Water turns into a gas. | CONDENSATION = Vapour cools and forms drops."
        " | RUNOFF = Water that flows over the land."
        " | AQUIFER = Rock that holds water underground.",
    ),
    Kept(
        "pub-quiz.txt",
        "Q: What is the capital of Australia?\nA: Canberra\n\nQ: Who painted the Mona Lisa?\n"
        "A: Leonardo da Vinci\n\nQ: Which metal is liquid at room temperature?\nA: Mercury\n\n"
        "Q: What do pandas eat?\nA: Bamboo\n",
        "en",
        "CANBERRA = What is the capital of Australia? | LEONARDO DA VINCI = Who painted the Mona "
        "Lisa? | MERCURY = Which metal is liquid at room temperature?"
        " | BAMBOO = What do pandas eat?",
    ),
    Kept(
        "riddles.txt",
        "What has keys but opens no door?\nA piano\nWhat gets wetter as it dries?\nA towel\n"
        "What has a neck but no head?\nA bottle\nWhat has hands but cannot clap?\nA clock\n",
        "en",
        "A PIANO = What has keys but opens no door? | A TOWEL = What gets wetter as it dries?"
        " | A BOTTLE = What has a neck but no head? | A CLOCK = What has hands but cannot clap?",
    ),
    Kept(
        "cards.txt",
        "harvest\nthe time when crops are gathered\n\nplough\na tool that turns the soil\n\n"
        "orchard\na field of fruit trees\n\nbarn\na building for hay and animals\n",
        "en",
        "HARVEST = the time when crops are gathered | PLOUGH = a tool that turns the soil"
        " | ORCHARD = a field of fruit trees | BARN = a building for hay and animals",
    ),
    Kept(
        "anki-deck.txt",
        "#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n"
        "Basic\tMusic\tInstrument with 88 keys\tPiano\t\n"
        "Basic\tMusic\tPerson who leads an <b>orchestra</b>\tConductor\tpeople\n"
        "Basic\tMusic\tA song for two&nbsp;singers\tDuet\t\n"
        "Basic\tMusic\tThe speed of a piece of music\tTempo\ttheory\n",
        "en",
        "Music: PIANO = Instrument with 88 keys | Music: CONDUCTOR = Person who leads an orchestra"
        " | Music: DUET = A song for two singers | Music: TEMPO = The speed of a piece of music",
    ),
    Kept(
        "Lernwörter.csv",
        "Nr.;Wort;Erklärung\r\n1;Igel;Tier mit Stacheln\r\n2;Kürbis;großes Gemüse im Herbst\r\n"
        "3;Drachen;fliegt an einer Schnur\r\n4;Nebel;Wolke am Boden\r\n".encode("cp1252"),
        "de",
        "IGEL = Tier mit Stacheln | KÜRBIS = großes Gemüse im Herbst"
        " | DRACHEN = fliegt an einer Schnur | NEBEL = Wolke am Boden",
    ),
    Kept(
        "Nomen.xlsx",
        xlsx(
            ["Artikel", "Nomen", "Thema"],
            ["der", "Löffel", "Küche"],
            ["die", "Gabel", "Küche"],
            ["das", "Kissen", "Schlafzimmer"],
            ["der", "Wecker", "Schlafzimmer"],
        ),
        "de",
        "Küche: LÖFFEL | Küche: GABEL | Schlafzimmer: KISSEN | Schlafzimmer: WECKER",
    ),
    Kept(
        "ukas-ord.docx",
        docx(
            paragraph("Ukas ord, 4. trinn", "Title"),
            table(
                ["Ord", "Forklaring"],
                ["fjære", "når sjøen står lavt"],
                ["brygge", "her legger båten til"],
                ["måke", "en hvit fugl ved havet"],
                ["tang", "planter som vokser i sjøen"],
            ),
        ),
        "nb",
        "FJÆRE = når sjøen står lavt | BRYGGE = her legger båten til"
        " | MÅKE = en hvit fugl ved havet | TANG = planter som vokser i sjøen",
    ),
    Kept(
        "baby-shower.docx",
        docx(
            paragraph("Emma's baby shower", "Title"),
            paragraph("In the nursery", "Heading1"),
            paragraph("Rocking chair", listed=True),
            paragraph("Teddy bear", listed=True),
            paragraph("Night light", listed=True),
            paragraph("Lullabies", "Heading1"),
            paragraph("Hush little baby", listed=True),
            paragraph("Golden slumbers", listed=True),
        ),
        "en",
        "In the nursery: ROCKING CHAIR | In the nursery: TEDDY BEAR | In the nursery: NIGHT LIGHT"
        " | Lullabies: HUSH LITTLE BABY | Lullabies: GOLDEN SLUMBERS",
    ),
    Kept(
        "mots.docx",
        docx(
            paragraph("boulanger\u00a0: il fait le pain"),
            paragraph("facteur\u00a0: il apporte les lettres"),
            paragraph("pompier\u00a0: il éteint le feu"),
            paragraph("infirmière\u00a0: elle soigne les malades"),
        ),
        "fr",
        "BOULANGER = il fait le pain | FACTEUR = il apporte les lettres"
        " | POMPIER = il éteint le feu | INFIRMIÈRE = elle soigne les malades",
    ),
    Kept(
        "wedding.xlsx",
        xlsx(
            ["Tom & Priya: reception game"],
            [],
            ["Round", "Category", "Answer", "Clue", "Used?"],
            [1, "Place", "Lake District", "Where he proposed", "yes"],
            [2, "Food", "Lemon drizzle", "The top tier", None],
            [3, "Song", "At last", "The first dance", None],
            [4, "Place", "Night bus", "Where they met", "no"],
        ),
        "en",
        "Place: LAKE DISTRICT = Where he proposed | Food: LEMON DRIZZLE = The top tier"
        " | Song: AT LAST = The first dance | Place: NIGHT BUS = Where they met",
    ),
    Kept(
        "trivia.csv",
        "Topic,Question,Answer\nSpace,Which planet has rings?,Saturn\n"
        'Space,"What is the Sun, really?",A star\nBody,What pumps your blood?,The heart\n'
        "Body,What is the largest organ?,The skin\n",
        "en",
        "Space: SATURN = Which planet has rings? | Space: A STAR = What is the Sun, really?"
        " | Body: THE HEART = What pumps your blood? | Body: THE SKIN = What is the largest organ?",
    ),
    Kept(
        "hangman.json",
        '[\n  // easy ones first\n  {"word": "guitar", "hint": "It has six strings"},\n'
        '  {"word": "oxygen", "hint": "We breathe it"},\n'
        '  {"word": "pyramid", "hint": "A tomb in Egypt"}, /* check this */\n'
        '  {"word": "rainbow", "hint": "Seven colours in the sky"},\n]\n',
        "en",
        "GUITAR = It has six strings | OXYGEN = We breathe it | PYRAMID = A tomb in Egypt"
        " | RAINBOW = Seven colours in the sky",
    ),
    Kept(
        "dictionary.json",
        '{"compiler": "turns source into machine code", "variable": "a named place for a value",'
        ' "loop": "repeats a block of steps", "array": "a row of values with one name"}',
        "en",
        "COMPILER = turns source into machine code | VARIABLE = a named place for a value"
        " | LOOP = repeats a block of steps | ARRAY = a row of values with one name",
    ),
    Kept(
        "frases.json",
        '{"paneles": [{"id": 1, "categoria": "Refrán", "frase": "Más vale tarde", "pista": '
        '"Sobre el tiempo"}, {"id": 2, "categoria": "Comida", "frase": "Tortilla de patatas", '
        '"pista": "Lleva huevo"}, {"id": 3, "categoria": "Lugar", "frase": "La plaza mayor", '
        '"pista": "En el centro"}]}',
        "es",
        "Refrán: MÁS VALE TARDE = Sobre el tiempo | Comida: TORTILLA DE PATATAS = Lleva huevo"
        " | Lugar: LA PLAZA MAYOR = En el centro",
    ),
    Kept(
        "party.md",
        "# Christmas party\n\nIdeas so far:\n\n| Puzzle | Category |\n|:--|--:|\n"
        "| **Mince pies** | Food |\n| Mulled wine | Food |\n| `Silent night` | Song |\n"
        "| [Home Alone](notes.md) | Film |\n",
        "en",
        "Food: MINCE PIES | Food: MULLED WINE | Song: SILENT NIGHT | Film: HOME ALONE",
    ),
    Kept(
        "phone-note.txt",
        "Films:\n• The Lion King\n• Back to the Future\n• Finding Nemo\n\nThings Dad says:\n"
        "• Shut the door\n• Ask your mother\n• Well, well, well\n",
        "en",
        "Films: THE LION KING | Films: BACK TO THE FUTURE | Films: FINDING NEMO"
        " | Things Dad says: SHUT THE DOOR | Things Dad says: ASK YOUR MOTHER"
        " | Things Dad says: WELL, WELL, WELL",
    ),
    Kept(
        "spellings.txt",
        "because, friend, people, school, through, enough, beautiful, different\n",
        "en",
        "BECAUSE | FRIEND | PEOPLE | SCHOOL | THROUGH | ENOUGH | BEAUTIFUL | DIFFERENT",
    ),
    Kept(
        "поле-чудес.txt",
        "Какая птица не умеет летать? — Пингвин\r\nЧто носит улитка на спине? — Домик\r\n"
        "Самое глубокое озеро? — Байкал\r\nКто плетёт паутину? — Паук\r\n".encode("cp1251"),
        "ru",
        "ПИНГВИН = Какая птица не умеет летать? | ДОМИК = Что носит улитка на спине?"
        " | БАЙКАЛ = Самое глубокое озеро? | ПАУК = Кто плетёт паутину?",
    ),
    Kept(
        "hasla.csv",
        "Hasło;Kategoria;Podpowiedź\r\nŻółta łódź;Rzecz;Pływa po wodzie\r\n"
        "Stare miasto;Miejsce;Pełne turystów\r\nPierogi z mięsem;Jedzenie;Na obiad\r\n"
        "Górskie jezioro;Miejsce;Zimna woda\r\n".encode("cp1250"),
        "pl",
        "Rzecz: ŻÓŁTA ŁÓDŹ = Pływa po wodzie | Miejsce: STARE MIASTO = Pełne turystów"
        " | Jedzenie: PIEROGI Z MIĘSEM = Na obiad | Miejsce: GÓRSKIE JEZIORO = Zimna woda",
    ),
    Kept(
        "woordjes.txt",
        "de molen = draait in de wind\nde dijk = houdt het water tegen\n"
        "de fiets = heeft twee wielen\nhet strand = zand bij de zee\n",
        "nl",
        "DE MOLEN = draait in de wind | DE DIJK = houdt het water tegen"
        " | DE FIETS = heeft twee wielen | HET STRAND = zand bij de zee",
    ),
    Kept(
        "spanish-class.csv",
        "Spanish,English\nla manzana,the apple\nel queso,the cheese\nla leche,the milk\n"
        "el pollo,the chicken\nlas uvas,the grapes\n",
        "es",
        "LA MANZANA = the apple | EL QUESO = the cheese | LA LECHE = the milk"
        " | EL POLLO = the chicken | LAS UVAS = the grapes",
        ("--text-column", "1", "--hint-column", "2"),
    ),
    Kept(
        "ordlista.txt",
        "Djur: älg, räv, igelkott, ekorre\nMat: köttbullar, kanelbulle, knäckebröd\n"
        "Väder: åska, snöstorm, solsken\n".encode("utf-16"),
        "sv",
        "Djur: ÄLG | Djur: RÄV | Djur: IGELKOTT | Djur: EKORRE | Mat: KÖTTBULLAR | Mat: KANELBULLE"
        " | Mat: KNÄCKEBRÖD | Väder: ÅSKA | Väder: SNÖSTORM | Väder: SOLSKEN",
    ),
    Kept(
        "crossword.txt",
        "LIGHTHOUSE (a tower that warns ships)\nANCHOR (keeps a boat in one place)\n"
        "HARBOUR (where ships shelter)\nCOMPASS (it always points north)\n",
        "en",
        "LIGHTHOUSE = a tower that warns ships | ANCHOR = keeps a boat in one place"
        " | HARBOUR = where ships shelter | COMPASS = it always points north",
    ),
    Kept(
        "palavras.txt",
        "FRUTA#abacaxi\nFRUTA#maracujá\nANIMAL#tamanduá\nANIMAL#onça pintada\nPROFISSÃO#bombeiro\n"
        "PROFISSÃO#professora\n",
        "pt",
        "FRUTA: ABACAXI | FRUTA: MARACUJÁ | ANIMAL: TAMANDUÁ | ANIMAL: ONÇA PINTADA"
        " | PROFISSÃO: BOMBEIRO | PROFISSÃO: PROFESSORA",
    ),
    Kept(
        "sorular.xlsx",
        xlsx(
            ["Soru", "Cevap"],
            ["Türkiye'nin başkenti neresidir?", "Ankara"],
            ["Bal yapan böcek hangisidir?", "Arı"],
            ["Kışın gökten ne yağar?", "Kar"],
            ["En kalabalık şehrimiz hangisidir?", "İstanbul"],
        ),
        "tr",
        "ANKARA = Türkiye'nin başkenti neresidir? | ARI = Bal yapan böcek hangisidir?"
        " | KAR = Kışın gökten ne yağar? | İSTANBUL = En kalabalık şehrimiz hangisidir?",
    ),
    Kept(
        "quoted.txt",
        '"Break the ice",\n"Under the weather",\n"Once in a blue moon",\n"Spill the beans",\n'
        '"Easy come, easy go"\n',
        "en",
        "BREAK THE ICE | UNDER THE WEATHER | ONCE IN A BLUE MOON | SPILL THE BEANS"
        " | EASY COME, EASY GO",
    ),
    Kept(
        "quiz-night.txt",
        "1. Which bird cannot fly? Ostrich\n2. What is frozen water called? Ice\n"
        "3. Where is the Eiffel Tower? Paris\n4. Who wrote Matilda? Roald Dahl\n",
        "en",
        "OSTRICH = Which bird cannot fly? | ICE = What is frozen water called?"
        " | PARIS = Where is the Eiffel Tower? | ROALD DAHL = Who wrote Matilda?",
    ),
    Kept(
        "guests.txt",
        "Aoife Byrne\nKwame Mensah\nYuki Tanaka\nPriya Nair\nOlu Adeyemi\n",
        "en",
        "AOIFE BYRNE | KWAME MENSAH | YUKI TANAKA | PRIYA NAIR | OLU ADEYEMI",
    ),
]

SECOND = [
    Kept(
        "idioms.txt",
        "Break the ice - to start a conversation\nHit the sack - go to bed\n"
        "Under the weather - feeling ill\nA piece of cake - something very easy\n"
        "Spill the beans - tell a secret\n",
        "en",
        "BREAK THE ICE = to start a conversation | HIT THE SACK = go to bed"
        " | UNDER THE WEATHER = feeling ill | A PIECE OF CAKE = something very easy"
        " | SPILL THE BEANS = tell a secret",
    ),
    Kept(
        "phrasal.csv",
        "give up,stop trying\nlook after,take care of\nrun into,meet by chance\n"
        "put off,delay until later\ncarry on,continue doing something\n",
        "en",
        "GIVE UP = stop trying | LOOK AFTER = take care of | RUN INTO = meet by chance"
        " | PUT OFF = delay until later | CARRY ON = continue doing something",
        ("--text-column", "1", "--hint-column", "2"),
    ),
    Kept(
        "word-classes.txt",
        "abundant (adj.) - more than enough\nbarter (v.) - to trade without money\n"
        "canopy (n.) - the top of a forest\ndwindle (v.) - to become smaller\n",
        "en",
        "ABUNDANT = more than enough | BARTER = to trade without money"
        " | CANOPY = the top of a forest | DWINDLE = to become smaller",
    ),
    Kept(
        "pasted-from-word.txt",
        "1.\tMagma – melted rock under the ground\n2.\tCrater – the hole at the top\n"
        "3.\tAsh – fine grey dust\n4.\tLava – melted rock that has come out\n".encode("cp1252"),
        "en",
        "MAGMA = melted rock under the ground | CRATER = the hole at the top"
        " | ASH = fine grey dust | LAVA = melted rock that has come out",
    ),
    Kept(
        "science.txt",
        "Food chain\tThe order in which living things eat each other\n"
        "Natural selection\tThe best suited survive and breed\n"
        "Carbon cycle\tHow carbon moves through nature\nHabitat\tWhere an animal lives\n",
        "en",
        "FOOD CHAIN = The order in which living things eat each other"
        " | NATURAL SELECTION = The best suited survive and breed"
        " | CARBON CYCLE = How carbon moves through nature | HABITAT = Where an animal lives",
    ),
    Kept(
        "history.txt",
        "Julius Caesar: Roman general killed in the senate\n"
        "Joan of Arc: Led the French at Orleans\n"
        "Marie Curie: Won two Nobel prizes\nNeil Armstrong: First man on the moon\n",
        "en",
        "JULIUS CAESAR = Roman general killed in the senate"
        " | JOAN OF ARC = Led the French at Orleans"
        " | MARIE CURIE = Won two Nobel prizes | NEIL ARMSTRONG = First man on the moon",
        ("--text-column", "1", "--hint-column", "2"),
    ),
    Kept(
        "gaps.csv",
        "The cat sat on the ____.;mat\nWe ____ to school by bus.;travel\n"
        "Please close the ____.;window\n",
        "en",
        "MAT = The cat sat on the ____. | TRAVEL = We ____ to school by bus."
        " | WINDOW = Please close the ____.",
    ),
    Kept(
        "answers-below.txt",
        "Christmas Quiz\n\n1. What do we hang by the fire?\nAnswer: Stockings\n\n"
        "2. Who has a red nose?\nAnswer: Rudolph\n\n3. Name the plant we kiss under.\n"
        "Answer: Mistletoe\n\n4. What tops the tree?\nAnswer: An angel\n",
        "en",
        "STOCKINGS = What do we hang by the fire? | RUDOLPH = Who has a red nose?"
        " | MISTLETOE = Name the plant we kiss under. | AN ANGEL = What tops the tree?",
    ),
    Kept(
        "three-lines.txt",
        "Animal\nGiraffe\nIt has a long neck\n\nFood\nPancake\nFlat and round\n\n"
        "Animal\nPenguin\nA bird that swims\n",
        "en",
        "Animal: GIRAFFE = It has a long neck | Food: PANCAKE = Flat and round"
        " | Animal: PENGUIN = A bird that swims",
    ),
    Kept(
        "forca.txt",
        "girafa;animal;tem pescoço comprido\nbanana;fruta;é amarela e doce\n"
        "cavalo;animal;tem crina e galopa\nmorango;fruta;vermelho e pequeno\n",
        "pt",
        "animal: GIRAFA = tem pescoço comprido | fruta: BANANA = é amarela e doce"
        " | animal: CAVALO = tem crina e galopa | fruta: MORANGO = vermelho e pequeno",
    ),
    Kept(
        "Vokabeln.txt",
        "the kitchen - die Küche\nthe garden - der Garten\nthe stairs - die Treppe\n"
        "the roof - das Dach\nthe cellar - der Keller\n",
        "en",
        "THE KITCHEN = die Küche | THE GARDEN = der Garten | THE STAIRS = die Treppe"
        " | THE ROOF = das Dach | THE CELLAR = der Keller",
        ("--text-column", "1", "--hint-column", "2"),
    ),
    Kept(
        "Mac-Excel.csv",
        "Kategorie;Begriff\rEssen;Käsebrötchen\rOrt;Große Straße\rTier;Möwe\rDing;Schlüssel".encode(
            "mac-roman"
        ),
        "de",
        "Essen: KÄSEBRÖTCHEN | Ort: GROSSE STRASSE | Tier: MÖWE | Ding: SCHLÜSSEL",
    ),
    Kept(
        "SLOVA.TXT",
        "БАРАБАН\r\nКОЛОКОЛ\r\nСАМОВАР\r\nМЕДВЕДЬ\r\nДЕРЕВНЯ\r\n\x1a".encode("cp866"),
        "ru",
        "БАРАБАН | КОЛОКОЛ | САМОВАР | МЕДВЕДЬ | ДЕРЕВНЯ",
    ),
    Kept(
        "units.xlsx",
        xlsx(
            ["Weather"],
            ["drizzle", "light rain"],
            ["gale", "a very strong wind"],
            ["frost", "ice on the grass"],
            [],
            ["Clothes"],
            ["scarf", "keeps your neck warm"],
            ["apron", "worn when you cook"],
        ),
        "en",
        "Weather: DRIZZLE = light rain | Weather: GALE = a very strong wind"
        " | Weather: FROST = ice on the grass | Clothes: SCARF = keeps your neck warm"
        " | Clothes: APRON = worn when you cook",
    ),
    Kept(
        "topics.xlsx",
        xlsx(
            ["Fruit", "Vehicles", "Jobs"],
            ["Mango", "Tractor", "Plumber"],
            ["Cherry", "Fire engine", "Nurse"],
            ["Peach", None, None],
        ),
        "en",
        "Fruit: MANGO | Fruit: CHERRY | Fruit: PEACH | Vehicles: TRACTOR | Vehicles: FIRE ENGINE"
        " | Jobs: PLUMBER | Jobs: NURSE",
    ),
    Kept(
        "spelling-grid.docx",
        docx(
            paragraph("Year 3 spellings", bold=True),
            table(
                ["accident", "believe", "calendar"],
                ["decide", "early", "famous"],
                ["guard", "heart", "island"],
            ),
        ),
        "en",
        "ACCIDENT | BELIEVE | CALENDAR | DECIDE | EARLY | FAMOUS | GUARD | HEART | ISLAND",
        ("--text-column", "all", "--no-header"),
    ),
    Kept(
        "Hochzeit.docx",
        docx(
            paragraph("Die Braut", bold=True),
            paragraph("Immer zu spät"),
            paragraph("Kaffee mit Milch"),
            paragraph(""),
            paragraph("Der Bräutigam", bold=True),
            paragraph("Fußball am Samstag"),
            paragraph("Sein altes Auto"),
        ),
        "de",
        "Die Braut: IMMER ZU SPÄT | Die Braut: KAFFEE MIT MILCH"
        " | Der Bräutigam: FUSSBALL AM SAMSTAG | Der Bräutigam: SEIN ALTES AUTO",
    ),
    Kept(
        "glossary.md",
        "## Sailing words\n\n- **Keel**: the spine of a boat\n- **Mast**: it holds the sail up\n"
        "- **Stern**: the back of a boat\n- **Rudder**: used for steering\n",
        "en",
        "KEEL = the spine of a boat | MAST = it holds the sail up | STERN = the back of a boat"
        " | RUDDER = used for steering",
    ),
    Kept(
        "trivia.json",
        '{"response_code": 0, "results": [{"type": "multiple", "difficulty": "easy", "category": '
        '"Geography", "question": "Which river runs through &quot;Cairo&quot;?", "correct_answer": '
        '"The Nile", "incorrect_answers": ["Congo", "Niger"]}, {"type": "multiple", "difficulty": '
        '"hard", "category": "Art", "question": "Who painted water lilies?", "correct_answer": '
        '"Claude Monet", "incorrect_answers": ["Degas", "Manet"]}]}',
        "en",
        'Geography: THE NILE = Which river runs through "Cairo"?'
        " | Art: CLAUDE MONET = Who painted water lilies?",
    ),
    Kept(
        "short-keys.json",
        "[{q: 'Largest ocean', a: 'Pacific'}, {q: 'Tallest animal on land', a: 'Giraffe'},\n"
        " {q: 'Planet we live on', a: 'Earth'}, {q: 'A baby cat', a: 'Kitten'}]",
        "en",
        "PACIFIC = Largest ocean | GIRAFFE = Tallest animal on land | EARTH = Planet we live on"
        " | KITTEN = A baby cat",
    ),
    Kept(
        "words.yml",
        "animals:\n  otter: swims on its back\n  mole: digs tunnels in the lawn\n"
        "plants:\n  cactus: grows in the desert\n  ivy: climbs up walls\n",
        "en",
        "animals: OTTER = swims on its back | animals: MOLE = digs tunnels in the lawn"
        " | plants: CACTUS = grows in the desert | plants: IVY = climbs up walls",
    ),
    Kept(
        "phrases.properties",
        "# Puzzles for the wheel\npuzzle.1=Home sweet home\npuzzle.2=Time flies\n"
        "puzzle.3=Safe and sound\n",
        "en",
        "HOME SWEET HOME | TIME FLIES | SAFE AND SOUND",
    ),
    Kept(
        "form-answers.csv",
        "Timestamp,Your name,Suggest a phrase for the game\n"
        "2026/05/01 10:02:11,Ann,Dancing in the kitchen\n"
        "2026/05/01 11:40:53,Raj,Sunday roast at home\n"
        "2026/05/02 08:15:09,Lee,Lost in the airport\n",
        "en",
        "Ann: DANCING IN THE KITCHEN | Raj: SUNDAY ROAST AT HOME | Lee: LOST IN THE AIRPORT",
    ),
    Kept(
        "films.txt",
        "Star Wars: A New Hope\nThe Sound of Music\nMission: Impossible\nSpider-Man: No Way Home\n"
        "Jurassic Park\nMamma Mia!\n",
        "en",
        "STAR WARS: A NEW HOPE | THE SOUND OF MUSIC | MISSION: IMPOSSIBLE"
        " | SPIDER-MAN: NO WAY HOME | JURASSIC PARK | MAMMA MIA!",
    ),
    Kept(
        "under-headings.txt",
        "Kitchen:\nspoon, kettle, oven, fridge\n\nBathroom:\ntowel, soap, mirror\n",
        "en",
        "Kitchen: SPOON | Kitchen: KETTLE | Kitchen: OVEN | Kitchen: FRIDGE | Bathroom: TOWEL"
        " | Bathroom: SOAP | Bathroom: MIRROR",
    ),
    Kept(
        "sanat.csv",
        "sana;selitys;esimerkkilause\nsauna;kuuma huone;Menemme saunaan illalla.\n"
        "järvi;iso vesialue;Järvi on jäässä.\nmetsä;paljon puita;Kävelen metsässä.\n",
        "fi",
        "SAUNA = kuuma huone | JÄRVI = iso vesialue | METSÄ = paljon puita",
    ),
    Kept(
        "adivinanzas.txt",
        "¿Qué fruta es amarilla y larga? (plátano)\n¿Qué animal da leche? (vaca)\n"
        "¿Qué brilla de noche? (la luna)\n¿Dónde viven los peces? (en el mar)\n",
        "es",
        "PLÁTANO = ¿Qué fruta es amarilla y larga? | VACA = ¿Qué animal da leche?"
        " | LA LUNA = ¿Qué brilla de noche? | EN EL MAR = ¿Dónde viven los peces?",
    ),
    Kept(
        "some-explained.txt",
        "castle\nmoat - water round a castle\nknight\ndrawbridge - a bridge that can be raised\n"
        "dungeon - a prison under the ground\ntower\nsiege - when an army waits outside\n",
        "en",
        "CASTLE | MOAT = water round a castle | KNIGHT | DRAWBRIDGE = a bridge that can be raised"
        " | DUNGEON = a prison under the ground | TOWER | SIEGE = when an army waits outside",
    ),
    Kept(
        "frequencies.txt",
        "house 1520\nwater 1311\ngarden 702\nwindow 655\nbridge 230\n",
        "en",
        "HOUSE | WATER | GARDEN | WINDOW | BRIDGE",
    ),
    Kept(
        "crossword-clues.txt",
        "OTTER River animal that eats fish\nBADGER It has a striped face\n"
        "RED DEER Britain's largest land mammal\nHEDGEHOG Small and prickly\n",
        "en",
        "OTTER = River animal that eats fish | BADGER = It has a striped face"
        " | RED DEER = Britain's largest land mammal | HEDGEHOG = Small and prickly",
    ),
    Kept(
        "all-checked.csv",
        "cheese,food made from milk,Checked\nbridge,a road over a river,Checked\n"
        "kitchen,a room for cooking,Checked\nkey,a thing that opens a lock,Checked\n",
        "en",
        "CHEESE = food made from milk | BRIDGE = a road over a river"
        " | KITCHEN = a room for cooking | KEY = a thing that opens a lock",
    ),
    Kept(
        "some-checked.csv",
        "window,checked\ncheese,\nbridge,checked\nkitchen,checked\nhorse,\n",
        "en",
        "WINDOW | CHEESE | BRIDGE | KITCHEN | HORSE",
    ),
    Kept(
        "saved-translations.csv",
        "English,Japanese,window,窓\nEnglish,Japanese,bridge,橋\n"
        "English,Japanese,kitchen,台所\nEnglish,Japanese,horse,馬\n",
        "en",
        "WINDOW = 窓 | BRIDGE = 橋 | KITCHEN = 台所 | HORSE = 馬",
    ),
    Kept(
        "with-pictures.csv",
        "drawing,shows\nimg/window.png,window\n"
        "img/cheese.png,cheese\nimg/bridge.png,bridge\nimg/key.png,key\n",
        "en",
        "WINDOW | CHEESE | BRIDGE | KEY",
    ),
    Kept(
        "in-brackets.txt",
        "[Spill the beans] => [To tell a secret]\n[Hit the sack] => [To go to bed]\n"
        "[Piece of cake] => [Something very easy]\n",
        "en",
        "SPILL THE BEANS = To tell a secret | HIT THE SACK = To go to bed"
        " | PIECE OF CAKE = Something very easy",
    ),
    Kept(
        "dated.md",
        "# Favourites\n\nUpdated in March\n\n1) Jaws\n2) The Lion King\n3) Frozen\n"
        "4) Toy Story\n5) Home Alone\n",
        "en",
        "JAWS | THE LION KING | FROZEN | TOY STORY | HOME ALONE",
    ),
    Kept(
        "films-with-years.txt",
        "Jaws (1975)\nThe Lion King (1994)\nToy Story (1995)\nHome Alone (1990)\n",
        "en",
        "JAWS | THE LION KING | TOY STORY | HOME ALONE",
    ),
]
