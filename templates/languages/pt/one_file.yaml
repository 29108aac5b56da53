# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Lendo o arquivo…
python: Iniciando…
spinsheet: Quase pronto…
opening: Abrindo seu trabalho…
private: Tudo fica neste computador.
licences: Licenças
cannot_start: >-
  O Spinsheet não funciona aqui. Recarregue a página. Se não resolver, baixe o arquivo de
  novo e abra em um navegador atualizado, com o JavaScript ativado.
other_version: >-
  Há outra versão do Spinsheet aberta neste navegador. Feche as janelas dela e recarregue
  esta.
other_window: >-
  O Spinsheet já está aberto em outra aba ou janela. Use aquela, ou feche-a para continuar
  aqui.
window_closed: >-
  A janela em que o Spinsheet estava rodando foi fechada, e este navegador não salva nada.
  Recarregue esta página para começar de novo.
slow_start: >-
  Está demorando mais que o normal. Feche algumas abas e recarregue a página, ou tente outro
  navegador.
connecting: Conectando…
cannot_connect: >-
  Esta página não consegue se conectar ao Spinsheet. Confira se ele ainda está rodando e se
  você está no mesmo Wi-Fi, e recarregue a página. Se não resolver, tente outro navegador.
old_address: >-
  Este endereço expirou ou foi copiado de outro navegador. Use o endereço ou o QR code que
  o Spinsheet está mostrando agora.
type_code: Digite o código que está no telão
join: Entrar
wrong_code: Esse não é o código do telão. Tente de novo.
too_many_codes: Muitos códigos errados. Espere um minuto e tente de novo.
