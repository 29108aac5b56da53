# Este archivo contiene las respuestas. Ciérralo ahora si quieres jugar.
format: 1
title: Juegos para niños
language: es
board: classic
puzzles:
  - category: En casa
    text: Dormir la siesta
    hint: Es cerrar los ojos y descansar un rato después de comer.
  - category: En el cole
    text: Las vocales
    hint: "Son cinco: a, e, i, o, u."
  - category: Animales
    text: Pingüino
    hint: Es un ave blanca y negra que vive en el hielo y no vuela.
  - category: Comida
    text: Algodón de azúcar
    hint: Es una nube rosa y dulce en un palo. Se compra en la feria.
  - category: Naturaleza
    text: Desierto
    hint: Allí hay mucha arena, mucho calor y camellos.
  - category: En el cole
    text: Sacapuntas
    hint: Metes el lápiz, le das vueltas y sale afilado.
  - category: A jugar
    text: Columpio
    hint: Te sientas, te empujan y vas adelante y atrás por el aire.
  - category: Canción
    text: Cinco lobitos
    hint: Se canta moviendo la mano. Los tiene la loba detrás de la escoba.
  - category: Cuentos
    text: La Sirenita
    hint: Se llama Ariel y tiene cola de pez.
  - category: Animales
    text: Camaleón
    hint: Cambia de color y caza moscas con su larga lengua.
  - category: En casa
    text: Espejo
    hint: Si lo miras, ves tu propia cara.
  - category: Canción
    text: Tengo una vaca lechera
    hint: Es mía, hace mu y da leche merengada. ¡Tolón, tolón!
  - category: En casa
    text: Lavadora
    hint: La ropa sucia da vueltas dentro y sale limpia.
  - category: En el cole
    text: Plastilina
    hint: Es blanda y de colores, y con ella haces bolitas y figuras.
  - category: Naturaleza
    text: Volcán
    hint: Es una montaña que echa humo y lava.
  - category: A jugar
    text: Osito de peluche
    hint: Es un juguete blandito, un animal que come miel. Lo abrazas para dormir.
  - category: Naturaleza
    text: Margarita
    hint: "Es una flor blanca con el centro amarillo: me quiere, no me quiere."
  - category: A jugar
    text: Bicicleta
    hint: Tiene dos ruedas y dos pedales.
  - category: Canción
    text: Los pollitos dicen
    hint: "Sigue así: «pío, pío, pío, cuando tienen hambre»."
  - category: Comida
    text: Espaguetis
    hint: Son pasta larga y fina que enrollas en el tenedor.
  - category: Animales
    text: Ballena
    hint: Es el animal más grande del mar y echa un chorro de agua.
  - category: Cuentos
    text: Ricitos de Oro
    hint: Esta niña rubia entra en la casa de los tres osos.
  - category: En casa
    text: Paraguas
    hint: Lo abres cuando llueve para no mojarte.
  - category: Canción
    text: Que llueva, que llueva
    hint: "Pide agua a las nubes y sigue así: «la Virgen de la Cueva»."
  - category: Animales
    text: Cocodrilo
    hint: Es verde, vive en el río y tiene una boca enorme llena de dientes.
  - category: Canción
    text: Cucú, cantaba la rana
    hint: Canción de un animal verde que salta. Sigue con «debajo del agua».
  - category: A jugar
    text: Cosquillas
    hint: Te las hacen con los dedos y no puedes parar de reír.
  - category: Comida
    text: Palomitas de maíz
    hint: Son blancas, saltan en la olla y se comen en el cine.
  - category: Comida
    text: Sandía
    hint: Es una fruta muy grande, verde por fuera y roja por dentro.
  - category: A jugar
    text: Canicas
    hint: Son bolitas de cristal que haces rodar por el suelo.
  - category: En el cole
    text: Tijeras
    hint: Sirven para cortar papel.
  - category: Cuentos
    text: El Capitán Garfio
    hint: Este pirata con un gancho por mano persigue a Peter Pan.
  - category: Comida
    text: La merienda
    hint: Lo que comes por la tarde, al salir del cole.
  - category: Canción
    text: El patio de mi casa
    hint: "Sigue así: «es particular, cuando llueve se moja como los demás»."
  - category: En casa
    text: Almohada
    hint: En ella apoyas la cabeza para dormir.
  - category: A jugar
    text: Pompas de jabón
    hint: Soplas por un aro y salen volando. Si las tocas, explotan.
  - category: Animales
    text: Caracol
    hint: Va muy despacio, con su casa a cuestas, y saca los cuernos al sol.
  - category: Naturaleza
    text: Primavera
    hint: Llega después del invierno y lo llena todo de flores.
  - category: En el cole
    text: Mochila
    hint: La llevas a la espalda, con los libros dentro.
  - category: Cuentos
    text: La Bella Durmiente
    hint: Esta princesa se pincha un dedo y no despierta en cien años.
  - category: Cuentos
    text: Cenicienta
    hint: Pierde un zapato de cristal en el baile.
  - category: En casa
    text: Despertador
    hint: Suena por la mañana para que te levantes.
  - category: Naturaleza
    text: Telaraña
    hint: Es la red que teje un bicho de ocho patas.
  - category: Comida
    text: Zumo de naranja
    hint: Se bebe en el desayuno y sale de exprimir una fruta redonda.
  - category: Naturaleza
    text: Estrella de mar
    hint: Tiene cinco brazos y vive en el fondo del océano.
  - category: En el cole
    text: El recreo
    hint: Es el rato de salir a jugar al patio.
  - category: Cuentos
    text: Pinocho
    hint: Es de madera y le crece la nariz cuando miente.
  - category: Animales
    text: Jirafa
    hint: Tiene manchas y el cuello más largo de todos.
