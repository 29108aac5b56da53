# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: respuesta solución
text: frase frases texto
word: palabra panel enigma acertijo término
category: categoría
topic: tema tipo rubro categorias
clue: pista
definition: pregunta definición significado explicación descripción traducción adivinanza
note: nota comentario
other: número fecha artículo ejemplo autor año nivel dificultad
sides: anverso reverso español inglés francés alemán
board_row: línea fila
wrappers: palabras paneles frases
titles: lista palabras vocabulario glosario semana unidad lección
categories: frase lugar cosa persona comida refrán
topics: >-
  animales lugares país países ciudad ciudades fruta frutas colores ropa profesión deporte
  deportes película películas cine canción cocina naturaleza refranes objeto viajes personaje
articles: el la los las un una
explaining: que algo alguien muy donde sirve persona cuando
errors: "#N/D #¿NOMBRE? #¡VALOR! #¡REF! #¡DIV/0!"
# The game's own lists give each puzzle a clue as its category, so that none need repeat.
categories_are_clues: true
names: título nombre película libro país ciudad refrán
one_word: Palabra
