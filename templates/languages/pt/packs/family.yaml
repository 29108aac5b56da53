# Aqui estão as respostas. Se quiser jogar, não leia mais.
format: 1
title: Noite em família
language: pt
board: classic
puzzles:
  - Provérbio: Querer é poder
  - Histórias: Branca de Neve
  - Brincadeira: Bolas de sabão
  - Comida: Pão de queijo
  - Brincadeira: Dança das cadeiras
  - Festa: Noite de São João
  - Natureza: Cavalo-marinho
  - Histórias: A Cigarra e a Formiga
  - Lugar: Pão de Açúcar
  - Histórias: Era uma vez
  - Comida: Sardinha assada
  - Festa: Feliz Ano Novo
  - Brincadeira: Caça ao tesouro
  - Histórias: A Bela Adormecida
  - Expressão: Falar pelos cotovelos
  - Provérbio: A união faz a força
  - Brincadeira: Castelo de areia
  - Lugar: Cabo Verde
  - Festa: Parabéns a você
  - Natureza: Joaninha
  - Provérbio: Cão que ladra não morde
  - Lugar: Torre de Belém
  - Natureza: Lua cheia
  - Comida: Arroz com feijão
  - Expressão: Dormir como uma pedra
  - Natureza: Pôr do sol
  - Comida: Feijoada
  - Histórias: Os Três Porquinhos
  - Festa: Árvore de Natal
  - Brincadeira: Pedra, papel, tesoura
  - Provérbio: Quem procura acha
  - Histórias: O Patinho Feio
  - Natureza: Estrela cadente
  - Comida: Caldo verde
  - Expressão: Lágrimas de crocodilo
  - Provérbio: Filho de peixe sabe nadar
  - Natureza: Arco-íris
  - Festa: Baile de máscaras
  - Lugar: Cataratas do Iguaçu
  - Expressão: Com a pulga atrás da orelha
  - Lugar: Rio de Janeiro
  - Comida: Pastel de nata
  - Provérbio: Devagar se vai ao longe
  - Expressão: Num piscar de olhos
  - Festa: Ovos de Páscoa
  - Lugar: Ilha da Madeira
  - Expressão: Engolir sapos
  - Brincadeira: Cabra-cega
