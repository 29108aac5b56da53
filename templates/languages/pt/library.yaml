# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Gire a roleta, peça uma letra e resolva o enigma. Jogue na tela ou no papel.
play_now: Jogue agora
play_now_help: >-
  Clique em “Jogar” para enfrentar o computador, ou no nome de uma coleção para imprimi-la
  ou apresentar um jogo. As soluções ficam ocultas, então você também pode jogar.
make_your_own: Crie sua coleção
new_set: Nova coleção
title_optional: Título (opcional)
rename: Renomear
copy: Copiar
share: Compartilhar
delete: Excluir
answers_are_hidden: Soluções ocultas
rename_heading: Renomear “{title}”
new_title: Título
set_deleted: A coleção “{title}” foi movida para “Coleções excluídas”.
deleted_sets: Coleções excluídas
bring_back: Restaurar
delete_forever: Excluir para sempre
cannot_bring_back: Não será possível restaurar “{title}”.
save_first: >-
  Esta coleção tem alterações não salvas. Primeiro abra a coleção e decida o que fazer com
  elas.
combine_sets: Juntar coleções
combine_help: >-
  Marque duas ou mais coleções. A nova terá todos os enigmas delas e as configurações da primeira
  que você marcar. Suas outras coleções ficam como estão.
combine: Juntar
different_languages: Não é possível juntar estas coleções, porque estão em idiomas diferentes.
fix_first: Primeiro é preciso corrigir “{title}”. Abra a coleção para ver o que está errado.
came_without_pictures: >-
  Este arquivo não contém as imagens da coleção. Escolha as imagens de novo ou abra o arquivo
  ZIP da coleção.
share_heading: Compartilhar “{title}”
share_zip: Baixar um arquivo ZIP
share_zip_help: >-
  Para alguém que tem o Spinsheet, ou para seu outro computador. Contém os enigmas, as imagens,
  as notas e as equipes. Para abrir, arraste o arquivo para a tela inicial.
share_game: Baixar um jogo para apresentar
share_game_help: >-
  Para quem vai comandar a festa. É um único arquivo, que abre no navegador com dois cliques
  e não precisa de internet. Ele mostra o jogo com as suas equipes, sem o editor nem as soluções.
share_solo: Baixar um jogo para uma pessoa
share_solo_help: O mesmo tipo de arquivo, para um aluno jogar em casa contra o computador.
shared_hidden: As soluções continuarão ocultas para quem abrir o arquivo.
shared_visible: >-
  Quem abrir o arquivo ZIP vai ver as soluções. Se a pessoa quiser jogar, oculte as soluções
  antes.
cannot_share: É preciso corrigir isto para compartilhar a coleção.
downloaded_alone: >-
  A coleção tem um erro, então só o texto foi baixado, sem as imagens. As soluções não ficarão
  ocultas.
browser_warning: >-
  Suas coleções ficam salvas neste navegador. O Safari pode apagá-las depois de sete dias
  sem acesso, e muitos computadores de escola fazem isso quando você encerra a sessão. Guarde
  uma cópia das que você não quer perder.
no_copy: Sem cópia
only_in_browser: >-
  Suas últimas alterações estão só neste navegador e serão perdidas se os dados dele forem
  apagados.
has_copy: Você tem uma cópia atualizada desta coleção fora do navegador.
save_to_file: Salvar em um arquivo
saved_to_file: Cada alteração também é salva em {file}.
saving_to_file: Salvando em {file}…
not_saved_to_file: Suas últimas alterações ainda não estão em {file}.
keep_saving: Salvar nesse arquivo
choose_other_file: Escolher outro arquivo
cannot_write_file: >-
  O Spinsheet não conseguiu salvar em {file}. Confira se o arquivo ainda existe ou escolha
  outro.
file_changed_elsewhere: >-
  O arquivo {file} foi alterado em outro lugar, então o Spinsheet parou de salvar nele. Para
  ver essa versão, abra o arquivo em “Minhas coleções”.
cannot_save_copy: É preciso corrigir isto para salvar a coleção no arquivo dela.
