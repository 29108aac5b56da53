# What `spinsheet init` writes for each language: a title, then the puzzles' lines.
en: [My game, "Phrase: Better late than never", "Place: The Great Wall of China",
     "Food & Drink: Strawberry / milkshake", "Thing: Birthday present"]
nb: [Mitt spill, "Uttrykk: Bedre sent enn aldri", "Sted: På toppen av fjellet",
     "Mat og drikke: Vafler med / syltetøy", "Dyr: Isbjørn og blåhval"]
da: [Mit spil, "Udtryk: Bedre sent end aldrig", "Sted: En tur i skoven",
     "Mad: Rødgrød med fløde", "Dyr: Isbjørn og blåhval"]
sv: [Mitt spel, "Uttryck: Bättre sent än aldrig", "Plats: En stuga vid sjön",
     "Mat: Köttbullar med lingon", "Djur: Älg och räv"]
fi: [Oma peli, "Sanonta: Oma maa mansikka", "Paikka: Mökki järven rannalla",
     "Ruoka: Ruisleipä ja juusto", "Eläin: Karhu ja kettu"]
de: [Mein Spiel, "Redewendung: Übung macht den Meister", "Ort: Hoch in den Bergen",
     "Essen: Brezel mit Käse", "Tier: Der große Eisbär"]
nl: [Mijn spel, "Uitdrukking: Beter laat dan nooit", "Plaats: Een dagje aan zee",
     "Eten: Appeltaart met slagroom", "Dier: Kleine ijsbeer"]
fr: [Mon jeu, "Expression: Mieux vaut tard que jamais", "Lieu: Au bord de la mer",
     "Cuisine: Crêpe au chocolat", "Animal: Éléphant d'Afrique"]
es: [Mi juego, "Frase: Más vale tarde que nunca", "Lugar: En lo alto de la montaña",
     "Comida: Tortilla de patatas", "Animal: Tiburón blanco"]
it: [Il mio gioco, "Frase: Meglio tardi che mai", "Luogo: Una città sul mare",
     "Cibo: Gelato al cioccolato", "Animale: Orso polare"]
pt: [O meu jogo, "Frase: Antes tarde do que nunca", "Lugar: Uma casa na praia",
     "Comida: Pão com manteiga", "Animal: Tubarão branco"]
pl: [Moja gra, "Powiedzenie: Lepiej późno niż wcale", "Miejsce: Łąka pełna kwiatów",
     "Jedzenie: Pierogi z mięsem", "Zwierzę: Żółw i źrebię"]
hu: [Az én játékom, "Kifejezés: Jobb későn mint soha", "Hely: A Balaton partján",
     "Étel: Túrós palacsinta", "Állat: Őz és szarvas"]
tr: [Benim oyunum, "Deyim: Damlaya damlaya göl olur", "Yer: İstanbul Boğazı",
     "Yemek: Fıstıklı baklava", "Hayvan: Küçük bir sincap"]
ru: [Моя игра, "Фраза: Тише едешь, дальше будешь", "Место: Красная площадь",
     "Еда: Блины с мёдом", "Животное: Белый медведь"]
