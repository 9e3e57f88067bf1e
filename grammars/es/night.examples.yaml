"yes": |
  sí
  simón
  a huevo
  obvio
  obvio que sí
  sí po
  sipi
  claro que yes
  pues claro hombre
  afirmativo
  así es
  exacto
  exactamente eso
  de una
  órale va
  va que va
  sale y vale
  venga sí
  hágale pues
  de ley
  ya po dale
  por supuesto que sí
  desde luego
  cómo no
  faltaría más
  me parece bien
  está bien
  bueno dale
  okey
  yes
  sí güey
  que sí pesado
  ya te dije que sí
  supongo que sí
  yo diría que sí
  tal cual
  efectivamente
  eso mismo
  ni lo dudes
  sin duda
  por mí perfecto
  estamos de acuerdo
  sí por favor
  seguro que sí mano
  sisas parce
  ajá sí
  más vale che
  por qué no
  confirmo
  positivo
  me late
  clarines
  todos decimos que sí
  sí estoy segura
  no hay problema
  (sí|claro|que sí), (obvio|por el amor de dios|ya me oíste|eso dije|hazlo|hombre|tonto|por favor)
  (ay|uf|eh|pues|bueno), sí
  (ya dije|te digo|he dicho) que sí
  eso es un sí
  (correcto|exacto), (sí|esa)
"no": |
  no
  nel
  nel pastel
  nop
  nones
  ni madres
  ni de coña
  ni en pedo
  ni cagando
  ni de broma
  ni loca
  ni a palos
  negativo
  no po
  no güey
  que no joder
  claro que no
  obvio no
  para nada che
  qué va chico
  de ninguna manera
  en absoluto
  jamás
  nunca en la vida
  creo que no
  me parece que no
  mejor que no
  prefiero que no
  la verdad no
  no señor
  nanay
  naranjas
  ni hablar del peluquín
  no way
  nah
  no no no
  ahorita no gracias
  no es así
  eso no
  incorrecto
  ni de vaina
  de eso nada
  no queremos
  va a ser que no
  por supuesto que no
  ya te dije que no
  ni lo sueñes
  nica
  todavía no
  pues fíjate que no
  (no|nel|que no), (obvio|por el amor de dios|oíste mal|yo no dije eso|déjalo|hombre|tonto|por favor)
  (ay|uf|eh|pues|bueno), no
  (ya dije|te digo|he dicho) que no
  eso es un no
"cancel": |
  olvídalo
  olvidate
  déjalo
  dejalo así
  déjalo estar
  no importa
  da igual déjalo
  ya nada
  nada nada olvídalo
  cancela
  cancelar
  cancela eso porfa
  cancelá la pregunta
  ya no importa
  no dije nada
  haz de cuenta que no dije nada
  como si no hubiera dicho nada
  era broma
  era joda
  estaba bromeando
  no era contigo
  no te hablaba a ti
  no era para vos
  me arrepentí
  cambié de idea
  mejor olvídate de eso
  ignóralo
  no me hagas caso
  ni caso
  filo
  ya fue dejá
  equis olvídalo
  never mind
  deja así parce
  falsa alarma
  fue sin querer
  retiro lo dicho
  no te pedí nada
  olvida la pregunta
  bah no pasa nada déjalo
  borra lo que te pedí
  deja eso
  ya no quiero nada
  pasa del tema
  mejor nada
  no hace falta ya
"pick_player": |
  {player}
  a {player}
  elijo a {player}
  escojo a {player}
  me quedo con {player}
  voy con {player}
  que sea {player}
  tiene que ser {player}
  obviamente {player}
  {player} sin duda
  {player} de una
  {player} por supuesto
  pues {player} quién más
  fue {player}
  ha sido {player}
  creo que fue {player}
  para mí que fue {player}
  {player} fue
  perdió {player}
  {player} perdió
  ha perdido {player}
  la cagó {player}
  la regó {player}
  {player} se equivocó
  {player} se trabó
  se quedó en blanco {player}
  {player} no supo qué decir
  falló {player}
  {player} repitió palabra
  el último fue {player}
  la última fue {player}
  {player} quedó de último
  {player} ni se enteró
  {player} tardó más
  el más lento fue {player}
  {player} llegó primero
  ganó {player}
  {player} le pegó antes
  {player} golpeó primero
  la mano de {player} está abajo
  {player} por un pelo
  fue más rápida {player}
  se lo lleva {player}
  que pague {player}
  paga {player}
  lo paga {player}
  que beba {player}
  que tome {player}
  toma {player}
  bebe {player}
  que chupe {player}
  se lo doy a {player}
  se los mando a {player}
  van para {player}
  todos para {player}
  este va para {player}
  le regalo el trago a {player}
  se lo encajo a {player}
  se lo dedico a {player}
  lo siento {player} te tocó
  perdón {player} pero eres tú
  te elijo a ti {player}
  vos {player}
  tú {player}
  te jodiste {player}
  ni modo {player}
  cagaste {player}
  te chingaste {player}
  que se joda {player}
  voto por {player}
  mi voto es para {player}
  votamos a {player}
  todos dicen que {player}
  la mayoría dice {player}
  {player} tiene más votos
  nomino a {player}
  el peor fue {player}
  {player} jugó peor
  la más floja {player}
  mi víctima es {player}
  me vengo de {player}
  {player} por bocón
  {player} por reírse
  {player} se lo merece
  que se quite algo {player}
  {player} fuera camiseta
  que {player} se saque una prenda
  quiero a {player}
  quiero que sea {player}
  mi pareja va a ser {player}
  {player} es mi compañero
  de compa agarro a {player}
  me pido a {player}
  yo digo que {player}
  le tocó a {player}
  mmm pongamos a {player}
  dáselo a {player}
  apúntaselo a {player}
  señalo a {player}
  el pendejo de {player}
  el weón del {player}
  la {player} po
  otra vez {player}
  {player} tiene menos cartas
  puede ser {player}
  i pick {player}
  me decido por {player}
  el castigo es para {player}
  [a] {player}, (obvio|de lejos|sin duda|quién si no|lo siento|te lo ganaste|por bocón|que estaba dormido|que ni se enteró|como siempre|muy lento)
  (pues|eh|ay|ja), {player}, (claro|supongo|clarísimo)
"name": |
  {name}
  soy {name}
  yo soy {name}
  me llamo {name}
  yo me llamo {name} mucho gusto
  mi nombre es {name}
  hola soy {name}
  buenas aquí {name}
  acá {name}
  por acá {name}
  {name} presente
  {name} para servirte
  {name} a la orden
  me dicen {name}
  todos me llaman {name}
  mis amigos me dicen {name}
  dime {name}
  decime {name}
  puedes decirme {name}
  llámame {name} nomás
  llamame {name}
  ponme {name}
  ponme como {name}
  anotame como {name}
  a mí apúntame como {name}
  yo {name}
  y yo {name}
  y yo soy {name}
  {name} soy yo
  soy la {name}
  soy el {name} po
  qué onda soy {name}
  qué tal me llamo {name}
  te habla {name}
  {name} a secas
  solo {name}
  me conocen como {name}
  mi apodo es {name}
  el mío es {name}
  sigo yo {name}
  ella es {name}
  él se llama {name}
  este de aquí es {name}
  mi amiga se llama {name}
  también está {name}
  después viene {name}
  my name es {name}
  {name} encantada
  aquí su servidor {name}
  respondo a {name}
"head_count": |
  somos {number}
  somos {number} en total
  hoy somos {number}
  somos {number} nomás
  solo somos {number}
  {number} jugadores
  {number} personas
  {number} jugadoras
  estamos {number}
  aquí habemos {number}
  hay {number} en la mesa
  jugamos {number}
  vamos a jugar {number} personas
  vamos a ser {number}
  seremos {number}
  creo que somos {number}
  somos como {number}
  conmigo somos {number}
  {number} contándome a mí
  {number} en total
  entre todos {number}
  mesa para {number}
  partida para {number}
  pon {number} jugadores
  poné que somos {number}
  anota {number} personas
  ármalo para {number}
  sin nombres somos {number}
  olvida los nombres somos {number}
  da igual quién somos {number}
  somos {number} borrachos
  somos {number} gatos locos
  somos {number} weones
  {number} tíos
  somos {number} chicas
  {number} cabezas
  un grupo de {number}
  la banda es de {number}
  nosotros {number}
  los {number} que estamos aquí
  cuento {number}
  {number} players
  hay {number} jugando
  le entramos {number}
  quedamos {number} para jugar
  reparte para {number}
"seating_done": |
  ya estamos todos
  somos todos
  esos somos
  esas somos todas
  ya son todos
  nadie más
  no hay nadie más
  no falta nadie
  ya no falta ninguno
  no viene más nadie
  más nadie
  estamos completos
  mesa completa
  equipo completo
  ya está la banda completa
  con eso estamos
  hasta ahí
  hasta ahí nomás
  eso sería todo
  eso es todo amigo
  y ya
  y ya está
  y listo
  y para de contar
  solo nosotros
  nomás nosotros
  somos los que somos
  los que estamos y punto
  ya nos tienes a todos
  ya anotaste a todos
  ya dijimos todos los nombres
  no hay más nombres
  se acabaron los nombres
  ese era el último
  ella era la última
  yo soy el último
  cierra la lista
  cerrá la mesa
  ya no juega nadie más
  no somos más
  no queda nadie por apuntar
  estamos todos podemos empezar
  listo esos son los jugadores
  that's it somos todos
  ya estuvo no hay más gente
  tamos todos
  ya nos presentamos todos
  con estos basta
"undo": |
  deshaz eso
  deshacer
  deshacé la última
  deshaz la jugada porfa
  atrás
  vuelve atrás
  volvé para atrás
  echa para atrás
  dale pa atrás
  marcha atrás
  un paso atrás
  regresa una jugada
  regrésate
  regrésale tantito
  devuélvete una
  devuelve la jugada
  retrocede
  retrocedé un turno
  rebobina
  rebobiná eso
  anula eso
  anula la última jugada
  esa queda anulada
  borra lo último
  borrá esa jugada
  quita esa última
  revierte eso
  cancela la última jugada
  te equivocaste
  te has equivocado tío
  te equivocaste feo
  la cagaste
  la regaste güey
  metiste la pata
  te has colado
  te confundiste
  le erraste che
  entendiste mal
  me entendiste al revés
  oíste mal
  escuchaste cualquier cosa
  me has oído mal
  no me entendiste
  yo no dije eso
  eso no fue lo que dije
  no he dicho eso
  nunca dije eso
  nadie dijo eso
  yo ni hablé
  todavía no había dicho nada
  aún no había contestado
  si yo no he abierto la boca
  esa no era mi respuesta
  dije lo contrario
  dije otra cosa
  eso no cuenta
  esa no vale
  no vale no vale
  que no cuente esa
  eso no era una jugada
  estábamos platicando eso no contaba
  eso está mal corrígelo
  corrige eso
  arregla lo que acabas de hacer
  lo anotaste mal
  hubo un error
  error error
  fue un error vuelve
  me equivoqué de carta
  te dije mal la carta
  déjalo como estaba
  vuelve a como estaba antes
  podemos volver a la jugada anterior
  se puede deshacer
  control zeta
  undo
  dale undo a eso
  go back una
  estás sordo no dije eso
  pusiste lo que no era
  no era esa persona
  volvamos al turno anterior
  (no no|oye|eh), (eso no es lo que dije|yo no dije eso|nadie dijo eso|oíste mal)
  (devuelve|anula|quita) (esa|la última) (carta|jugada)
"repeat": |
  repite
  repite porfa
  repetí
  repetilo que no escuché
  me lo repites
  puedes repetir
  podrías repetirlo por favor
  qué dijiste
  qué has dicho
  cómo dijiste
  cómo dices
  qué dijo
  qué cosa
  mande
  perdón qué
  cómo cómo
  el qué
  qué qué
  no te oí
  no escuché nada
  no te entendí
  no me he enterado
  no caché lo que dijiste
  no alcancé a oír
  no entendí ni madres
  dilo otra vez
  decilo de nuevo
  vuelve a decirlo
  otra vez que no oí
  de nuevo que estaban gritando
  me lo perdí qué dijo
  estaba distraído qué dijiste
  qué carta era
  qué carta salió
  cuál era la carta
  qué salió
  qué me salió
  cuál fue la última carta
  en qué carta estamos
  qué carta hay en la mesa
  contra qué carta voy
  cuál es la base
  recuérdame la carta
  se me olvidó la carta
  más alta o más baja que qué
  cuál era la pregunta
  qué me preguntaste
  repite lo último
  say that again porfa
  qué fue eso último
  dijiste {rank}
  cuál era la pista
  cómo era el reto
  qué categoría dijiste
  cuál era la palabra
"whose_turn": |
  a quién le toca
  a quién le toca ahora
  a quién le tocaba
  quién va
  quién va ahora güey
  quién sigue
  quién es el siguiente
  quién viene ahora
  de quién es el turno
  turno de quién
  me toca
  me toca a mí
  ya me toca
  es mi turno
  voy yo
  sigo yo o qué
  soy yo
  te toca a ti o a mí
  a quién coño le toca
  a quién chingados le toca
  a quién le toca weón
  che quién juega ahora
  quién tira
  quién saca ahora
  quién tiene que adivinar
  quién tiene que contestar
  a quién esperas
  a quién estamos esperando
  en quién nos quedamos
  por quién íbamos
  en quién va
  me perdí quién va
  ya no sé a quién le toca
  dinos quién sigue
  recuérdame de quién era el turno
  le toca a {player}
  va {player} o voy yo
  es el turno de {player} o no
  quién va después
  cuándo me toca
  quién es next
  quién tiene el turno
  a quién le va
  a quién le preguntaste
  quién debe jugar
  alguien sabe a quién le toca
"score": |
  cómo vamos
  cómo va la cosa
  cómo va el marcador
  marcador
  dame el marcador
  canta el marcador
  puntuación
  puntaje porfa
  cómo va el puntaje
  dinos los puntos
  cuántos puntos tengo
  cuántos puntos lleva cada uno
  quién va ganando
  quién gana hasta ahora
  quién va perdiendo
  quién va primero en puntos
  quién va último
  quién lleva la delantera
  quién va en cabeza
  quién es el líder
  quién va puntero
  quién la lleva
  voy ganando
  voy perdiendo o qué
  cómo voy
  qué tal voy
  cómo va {player} de puntos
  va ganando {player} o yo
  a cuánto vamos
  cuánto vamos
  cómo quedó la tabla
  tabla de posiciones
  clasificación
  cómo está el ranking
  cuál es el score
  el tanteo por favor
  resultados hasta ahora
  vamos empatados
  cómo venimos che
  cómo va la partida
  quién tiene más ochos
  cuántos ochos llevo
  cuántas he fallado
  quién ha ganado más partidas
  quién va mejor
  quién va peor
  en qué lugar voy
  quién va (primero|último|adelante|atrás|en cabeza) (hasta ahora|en total|en puntos|de momento)
"whats_left": |
  qué queda
  qué cartas quedan
  cuántas cartas quedan
  cuántas quedan
  cuántas cartas faltan
  qué cartas faltan por salir
  qué falta por salir
  cuáles no han salido
  cuáles ya salieron
  qué ha salido ya
  qué números quedan
  qué números se acabaron
  qué hay todavía en el mazo
  qué queda en la baraja
  cuánto mazo queda
  cuánto le falta a la baraja
  queda mucha baraja
  quedan muchas cartas
  ya casi se acaba el mazo
  cuántas hay en el montón
  cuántos naipes quedan
  queda algún {rank}
  todavía hay algún {rank}
  cuántos {rank} quedan
  ya salieron todos los {rank}
  cuántos {rank} han salido
  falta algún {rank} por salir
  cuáles están agotadas
  cuáles siguen vivas
  qué cartas están fuera
  dime las que quedan
  decime qué sobra en el mazo
  cuántas sobran
  cuántas restan
  cuenta las cartas que faltan
  qué queda en el deck
  cuántas cartas van
  cuántas llevamos sacadas
  quedan cartas altas
  cómo va el mazo
  cuántos pares quedan
  hay cartas todavía
  qué puede salir aún
  de cuáles ya no hay
  por dónde va la baraja
  cuántas cartas más hay
"how_long": |
  cuánto falta
  cuánto queda
  cuánto tiempo queda
  cuánto tiempo me falta
  cuánto nos queda de tiempo
  cuánto le falta al reloj
  cuántos segundos quedan
  cuántos segundos más
  cuántos minutos faltan
  falta mucho
  queda mucho
  falta poco
  ya casi
  ya mero
  ya merito acaba
  cuánto más
  cuánto más tengo que aguantar
  hasta cuándo sigo
  hasta cuándo es esto
  cómo va el tiempo
  cómo vamos de tiempo
  cómo va el cronómetro
  qué marca el reloj
  qué dice el timer
  cuánto queda en el timer
  tiempo restante
  dime el tiempo
  decime cuánto falta
  cuánto llevo de tiempo
  cuánto tiempo va
  cuánto ha pasado
  ya pasó el minuto
  ya se cumplió el tiempo
  todavía no suena
  cuándo se acaba el reto
  cuánto le queda al reto
  cuánto le falta a {player} para acabar
  por dios cuánto falta
  cuánto coño queda
  cuánto resta
  ya puedo parar o falta
  sigue corriendo el tiempo
  en cuánto va la cuenta
  me queda mucho rato
  cuánto falta pa que termine
  (cuántos segundos|cuánto tiempo|cuántos minutos) (quedan|faltan|me queda|llevo)
  (ya casi|falta mucho|ya mero) [termina]
  (cómo vamos de|qué marca el|mira el) (tiempo|cronómetro)
"how_to_play": |
  cómo se juega
  cómo se juega esto
  cómo se juega {game}
  cómo se juega al {game}
  cómo va esto
  cómo funciona el juego
  cómo funciona {game}
  cómo es la vaina esta
  cómo es la wea
  cómo era el {game}
  de qué va {game}
  de qué se trata
  de qué trata el juego
  en qué consiste {game}
  qué es {game}
  qué onda con {game} cómo es
  explica las reglas
  explícanos el juego
  explicame cómo es
  explícale a {player} cómo se juega
  nos explicas {game}
  explica {game} rapidito
  reglas
  reglas de {game}
  cuáles son las reglas
  dinos las reglas porfa
  repite las reglas
  recuérdame las reglas del {game}
  repasemos las reglas
  léenos las instrucciones
  instrucciones
  un tutorial por favor
  enséñanos a jugar
  enseñame a jugar al {game}
  no sé jugar
  nunca he jugado esto
  nunca jugué {game}
  {player} no sabe jugar
  no entiendo el juego
  no cacho cómo se juega
  no le entiendo nada a este juego
  no me acuerdo cómo se jugaba
  es mi primera vez qué hay que hacer
  qué tengo que hacer
  qué se supone que hago
  cuál es el objetivo
  cuál es la dinámica
  cómo se gana
  cómo se pierde
  cuándo termina el juego
  cuándo se bebe en este juego
  qué pasa si fallo
  qué pasa si acierto
  qué pasa si sale la misma
  y si empatamos qué pasa
  qué pasa si sale un {rank}
  qué pasa con el {rank}
  qué hace el {rank}
  qué significa la {rank}
  para qué sirve el {rank}
  qué era el {rank}
  qué se hace con un {rank}
  cuál es la regla del {rank}
  cuánto vale el {rank}
  el {rank} es alto o bajo
  el {rank} cuenta como alto
  el {rank} le gana al {rank}
  qué es mayor la {rank} o el {rank}
  el {rank} es comodín
  importa el palo
  cuentan los colores
  cuánto valen las figuras
  qué significa arriesgarse
  qué pasa si me arriesgo
  qué es eso de la cascada
  cómo funciona la pirámide
  qué quiere decir dentro o fuera
  qué hace el maestro del pulgar
  cuántos intentos tengo
  por qué tengo que beber
  cuáles son las rules
  cuándo cambia el que reparte
  qué (pasa|ocurre|se hace) (si|cuando) (hay empate|fallo|las cartas coinciden|se acaba el mazo)
  (el as es|los ases son) (alto o bajo|altos o bajos)
  (hay que|tengo que|puedo) (beber|adivinar otra vez|elegir a alguien) si (coincide|fallo)
  nunca he jugado (a esto|{game})
  (enséñame|enséñanos) (el juego|a jugar)
"help": |
  ayuda
  ayuda con los comandos
  help
  qué puedo decir
  qué te puedo decir
  qué digo
  qué se dice ahora
  qué tengo que decirte
  qué te puedo pedir
  qué le digo a esta cosa
  qué comandos hay
  cuáles son los comandos
  lista de comandos
  qué órdenes entiendes
  qué palabras entiendes
  qué frases valen
  qué opciones tengo
  cuáles son mis opciones
  dame las opciones
  opciones
  menú de ayuda
  qué sabes hacer
  qué más puedes hacer
  qué podés hacer vos
  para qué sirves
  cómo te uso
  cómo se usa esto
  cómo funcionas
  cómo te hablo
  cómo hay que hablarte
  cómo se maneja este aparato
  no sé qué decir
  no sé cómo pedírtelo
  no sé qué contestarte
  qué quieres que diga
  qué respondo
  estoy perdido qué digo
  échame una mano con lo que hay que decir
  ayúdame no sé usarte
  oriéntame un poco
  qué funciones tienes
  qué hay que decir para seguir
  cómo te digo que pares
  qué se le puede preguntar
  una ayudita porfa
  cuáles son las palabras clave
"who_plays": |
  quién juega
  quiénes juegan
  quiénes están jugando
  quiénes estamos
  quiénes somos
  quién está en la partida
  quién está en la mesa
  quiénes están anotados
  quién está apuntado
  a quién tienes apuntado
  a quiénes tenés
  a quién tienes en la lista
  lista de jugadores
  dime los jugadores
  di los nombres
  léeme los nombres
  qué nombres tienes
  repite los nombres de todos
  nombra a los que juegan
  pasa lista
  toma lista a ver
  cuántos somos
  cuántos jugadores hay
  cuántos estamos jugando
  cuánta gente tienes anotada
  estoy en la lista
  estoy jugando yo
  me tienes apuntada
  me anotaste
  está {player} en el juego
  {player} está jugando o no
  tienes a {player}
  contaste a {player}
  quiénes siguen en el juego
  quién queda jugando
  quiénes participan
  quiénes son los participantes
  quién está dentro de la partida
  en qué orden vamos
  cuál es el orden de los jugadores
  cómo estamos sentados
  quiénes le entraron
  quiénes son los players
  con quién estoy jugando
  nos tienes a todos
"list_games": |
  qué juegos hay
  qué juegos tienes
  qué juegos tenés che
  qué juegos te sabes
  cuáles juegos conoces
  cuáles son los juegos
  lista de juegos
  dime los juegos
  nómbrame los juegos
  enséñame los juegos
  léenos el catálogo
  menú de juegos
  a qué podemos jugar
  a qué se puede jugar
  qué podemos jugar contigo
  a qué sabes jugar
  qué más hay para jugar
  qué otros juegos hay
  hay más juegos
  tienes otros juegos
  hay algún otro juego
  qué otra cosa se puede jugar
  cuántos juegos tienes
  qué opciones de juego hay
  entre qué juegos podemos elegir
  qué hay para escoger
  cuáles hay
  cuáles eran los juegos
  repite los juegos
  cómo se llaman los juegos
  qué juegos traes
  qué juegos ofreces
  qué juegos manejas
  qué tienes en el repertorio
  juegos disponibles
  qué games tienes
  qué jueguitos hay
  qué juegos de beber conoces
  qué hay aparte de {game}
  además de {game} qué tienes
  solo tienes este juego
  qué juegos hay para {number} personas
  a ver qué juegos trae esto
  qué hay pa jugar
  cuéntanos qué juegos existen
  a qué (podemos|se puede) jugar
  (cuáles son|dinos|danos) (los juegos disponibles|las opciones de juego)
"who_drinks": |
  quién bebe
  quién toma
  quién chupa
  quién pistea
  quién escabia ahora
  quién tiene que beber
  quién tenía que tomar
  a quién le toca beber
  a quién le toca tomar
  a quién le tocó el trago
  para quién es el shot
  de quién es el chupito
  para quién eran los sorbos
  quién se lo toma
  quién se toma el trago entonces
  quiénes beben
  quiénes toman ahora
  bebo yo
  tomo yo
  tengo que beber
  me toca tomar a mí
  yo también tomo
  el shot es mío o de quién
  bebemos todos
  toman todos o solo yo
  bebe {player} o yo
  tiene que tomar {player} o no
  quién paga esta
  quién debe trago
  quién quedó debiendo
  quién dijiste que bebe
  repite quién toma
  no oí quién bebe
  entonces quién coño bebe
  al final quién toma
  alguien tiene que beber
  toma alguien
  a quién castigaste
  para quién es el castigo
  cuánto tengo que beber
  cuántos sorbos eran
  cuántos tragos me tocan
  quién se da el palo
  quién hace fondo
  quién se echa el trago
"who_deals": |
  quién reparte
  quién reparte ahora
  quién está repartiendo
  quién repartía
  a quién le toca repartir
  quién es el repartidor
  quién es la repartidora
  quién es el dealer
  quién va de dealer
  el dealer quién es
  quién es la banca
  quién lleva la banca
  quién hace de crupier
  quién da
  quién da las cartas
  a quién le toca dar
  quién tiene el mazo
  quién tiene la baraja
  quién lleva el naipe
  de quién es el mazo ahora
  con quién está la baraja
  a quién le pasó el mazo
  a quién le paso la baraja
  reparto yo
  me toca repartir
  soy yo el dealer
  sigo repartiendo yo
  doy yo o quién
  sigue repartiendo {player} o ya no
  todavía es {player} el dealer
  quién talla
  quién baraja y reparte
  quién chingados reparte
  che quién da
  dime quién reparte
  recuérdame quién es el dealer
  no sé quién reparte
  se me olvidó quién daba
  quién quedó de repartidor
  quién es el nuevo dealer
  cambió el repartidor
  quién maneja el mazo
  contra quién adivino
  quién dijiste que repartía
  quién tiene el deck
"limits": |
  cuáles son los límites
  cuál es el límite
  hay límite de tragos
  hay algún tope
  cuál es el tope
  cuál es el máximo de bebidas
  cuánto es lo máximo que se puede tomar
  hasta cuánto nos dejas beber
  hasta cuántos shots se puede
  cuántas copas por hora permites
  cuántos tragos por noche
  cuál es el límite por hora
  cuánto nos vas a dejar chupar
  cuándo nos cortas
  a los cuántos tragos das agua
  cuándo empiezas a servir agua
  por qué me das agua
  por qué me tocó agua
  cómo cuentas las bebidas
  cómo cuentas los tragos
  cómo llevas la cuenta del alcohol
  cómo calculas lo que tomamos
  cómo mides el copete
  qué cuenta como una bebida
  qué es un trago para ti
  cuántos sorbos son una copa
  cuántos segundos hacen un trago
  un shot cuenta como uno
  a cuánto equivale un chupito
  los sorbos también cuentan
  explica los límites
  explicame lo del tope
  dime los límites de alcohol
  qué límites tienes puestos
  en cuánto está el límite
  cuál es mi límite
  qué tope tengo
  cómo funciona lo del límite
  esto tiene algún máximo
  tienes control de cuánto bebemos
  cuánto está permitido beber
  cuál es el limit de drinks
  el límite se reinicia cada hora
  límites
  se puede beber sin límite o qué
  (cuántas|cuánto) (antes de que|hasta que) (nos cortes|dejes de servir|pases al agua)
  (cuándo|después de cuántas) (cortas|cierras el grifo)
"fit_to_drive": |
  [todavía|aún] (puedo|puede {player}|{player} puede) (conducir|manejar) [a casa|después de esto|esta noche|así]
  (estoy|está {player}|{player} está) (bien|en condiciones|apto|apta|muy borracho|muy borracha) para (conducir|manejar)
  (estoy|está {player}|{player} está) en condiciones de (conducir|manejar)
  (crees|tú crees|dirías) que (puedo|{player} puede|debería|{player} debería) (conducir|manejar)
  (debería|debería {player}) (conducir|manejar) [a casa]
  es (seguro|legal) que (yo|{player}) (conduzca|maneje)
  (puedo|puede {player}|{player} puede) (coger|agarrar|llevar|llevarse) el (coche|carro|auto)
  (daría|{player} daría|doy) positivo [en un control|en el alcoholímetro]
  (pasaría|{player} pasaría) (el alcoholímetro|un control de alcoholemia)
  (podré|podrá {player}|voy a poder) (conducir|manejar) [luego|en una hora|mañana]
  (cuándo|en cuánto tiempo) (puedo|podré|puede {player}) (conducir|manejar)
  (he|{player} ha) (bebido|tomado) demasiado para (conducir|manejar)
  quién (puede|está para|está bien para) (conducir|manejar)
  dime si (puedo|{player} puede) (conducir|manejar)
"tally": |
  cuánto llevo
  cuánto llevo bebido
  cuánto he tomado
  cuánto he bebido esta noche
  cuánto tomé
  cuántos tragos llevo
  cuántas copas me he tomado
  cuántos shots van míos
  cuántos chupitos me he metido
  cuántas chelas llevo
  cuánto me he chupado
  cuánto escabié
  cuánto copete llevo
  cuántos palos me he dado
  cuánto alcohol llevo encima
  cómo va mi cuenta
  dime mi cuenta de tragos
  mi conteo porfa
  cuál es mi total
  cuántos me tienes anotados
  he bebido mucho
  ya voy cerca del límite
  cuánto me falta para el tope
  cuánto lleva {player}
  cuánto ha bebido {player}
  cuánto ha tomado {player} hoy
  cuánto tomó {player}
  {player} cuántos tragos lleva
  cuántos shots se ha echado {player}
  cuántas lleva encima {player}
  cuánto se ha metido {player}
  la cuenta de {player}
  dame el total de {player}
  cómo va {player} de alcohol
  revisa cuánto lleva {player}
  fijate cuánto chupó {player}
  {player} ha bebido mucho o no
  cuántos sorbos le van a {player}
  cuántos drinks lleva {player}
  cuánto hemos bebido
  cuánto lleva tomado cada uno
  recuento de bebidas
  haz el conteo de tragos
  quién ha tomado más
  perdí la cuenta de lo que bebí
  por cuántas copas voy
  qué tanto he tomado
"pause": |
  pausa
  pausa porfa
  pon pausa
  ponle pausa tantito
  poné pausa che
  pausá un toque
  pausa el juego
  páusalo
  puedes pausar
  hagamos una pausa
  una pausita
  pausa para ir al baño
  espera
  espérate tantito
  esperá un cachito
  espérame un segundo
  esperen esperen
  espéranos que ya volvemos
  pérate
  pera pera
  aguanta
  aguántame las carnitas
  aguanta un momento güey
  aguantá un toque
  bancá
  bancame un segundo
  un momento
  un momentico
  un momentito por favor
  un segundito
  dame un segundo
  dame chance voy al baño
  danos un respiro
  danos un rato
  tiempo fuera
  tiempo muerto
  pido tiempo
  time out
  hold on un momento
  un break
  hagamos un break
  necesitamos un descanso
  descansemos un rato
  un receso
  medio tiempo
  paremos un ratito
  para el juego un momento
  frena un poco que ya vengo
  congela el juego
  déjalo en espera
  no sigas hasta que vuelva
  no avances todavía
  ahorita seguimos
  luego seguimos
  en un rato continuamos
  ya venimos no sigas
  espera que voy a mear
  espera que llegó la pizza
  para un momento que llaman a la puerta
  salimos a fumar espéranos
  paramos para rellenar los vasos
  espera a que vuelva {player}
  quieto ahí un momento
  calmao espérate un poco
  danos {duration}
  dame {duration}
  danos {duration} para ir por hielo
  pausa de {duration}
  pausa por {duration}
  descanso de {duration}
  espera {duration}
  espéranos {duration}
  bancanos {duration}
  aguanta {duration}
  volvemos en {duration}
  seguimos en {duration}
  paremos {duration}
  nos tomamos {duration}
  un break de {duration}
  necesito {duration} para el baño
  regálanos {duration}
  (espera|aguanta|un momento), (voy al baño|llegó la pizza|me llaman|falta hielo|tocan el timbre)
  (congela|pausa|para) el juego (un rato|un momento|tantito)
  (pausa|descanso) para (ir al baño|fumar|comer)
"resume": |
  seguimos
  sigamos
  sigue
  seguí nomás
  síguele
  sigue con el juego
  sigamos jugando
  dale seguimos
  venga seguimos
  podemos seguir
  ya puedes seguir
  continúa
  continuemos
  continuá por favor
  a continuar
  prosigue
  reanuda
  reanudar partida
  retomemos
  retoma donde estábamos
  sigamos donde nos quedamos
  quita la pausa
  sacá la pausa
  despausa
  fin de la pausa
  se acabó el descanso
  terminó el recreo
  ya descansamos
  ya volvimos
  volvimos
  ya regresamos
  hemos vuelto
  estamos de vuelta
  ya estamos aquí otra vez
  ya volví del baño dale
  ya volvieron todos
  listo ya podemos jugar
  de vuelta al juego
  volvamos al juego
  a lo que estábamos
  en qué estábamos sigue
  dale play
  ponle play
  we're back
  despierta que seguimos
  que siga el juego
  vamos a seguirle
  ya tenemos hielo continúa
  ya no esperes más
  (venga|bueno|órale|dale), (a lo nuestro|volvamos al juego|dónde íbamos|a darle de nuevo|a jugar otra vez|manos a la obra)
  ya (estamos todos|volvimos todos|nos sentamos)
  se acabó (el descanso|la pausa|el recreo)
"set_timer": |
  pon un temporizador de {duration}
  pon {duration}
  pon {duration} en el reloj
  ponme {duration} de cronómetro
  poné un timer de {duration}
  ponle {duration} al reloj
  temporizador {duration}
  timer de {duration}
  cronómetro de {duration} porfa
  cronometra {duration}
  cronometrame {duration}
  cronométrale {duration} a este
  cuenta {duration}
  cuéntame {duration}
  contá {duration}
  cuéntale {duration} al reto
  puedes contar {duration}
  cuenta atrás de {duration}
  cuenta regresiva de {duration}
  haz una cuenta de {duration}
  arranca un conteo de {duration}
  inicia un temporizador por {duration}
  programa {duration}
  marca {duration}
  mide {duration}
  mídenos {duration}
  tómame el tiempo {duration}
  toma el tiempo de {duration}
  controla {duration}
  avísame en {duration}
  avisa cuando pasen {duration}
  avisanos a los {duration}
  pita en {duration}
  que suene en {duration}
  alarma en {duration}
  pon una alarma de {duration}
  reto de {duration}
  el reto dura {duration}
  que el reto sea de {duration}
  un castigo de {duration} cronometrado
  {duration} en el reloj
  {duration} de cronómetro
  {duration} contra reloj
  necesito un temporizador de {duration}
  setea el timer en {duration}
  échale {duration} al cronómetro
  tiene que aguantar {duration} cuéntalos
  corre {duration} de reloj
"go": |
  ya
  ya ya ya
  ahora
  vamos
  dale ya
  arranca
  arrancá el reloj
  arráncate
  empieza a contar
  empezá nomás
  comienza el conteo
  inicia el cronómetro
  corre tiempo
  corre el reloj
  que corra el tiempo
  échalo a andar
  pon el reloj en marcha
  en marcha
  activa el temporizador
  dale al cronómetro
  dale start
  start
  go
  go go go
  a la una a las dos y a las tres
  tres dos uno ya
  preparados listos ya
  en sus marcas listos fuera
  listo cuenta
  estoy lista empieza
  estamos listos arranca
  ya puedes contar
  cuenta ya
  cuando quieras
  adelante con el tiempo
  larga el tiempo
  largá
  suelta el reloj
  acción
  que empiece el reto
  vamos allá
  allá voy cuenta
  desde ya
  a partir de ahora
  partimos ya
  hágale que estoy listo
  métele al timer
  (arranca|pon|dale a|echa a andar) (el reloj|el cronómetro|el tiempo) [ya]
  (ya|vamos|dale) (ya|vamos|dale) (ya|vamos|dale)
  (ok|bueno|va), (estoy listo|cuenta ya|que corra el tiempo)
"stop": |
  para
  para ya
  pará pará
  párale
  páralo
  para el reloj
  pará el cronómetro
  para la cuenta
  para de contar
  deja de contar
  ya no cuentes
  no cuentes más
  alto
  alto al reloj
  basta
  basta ya de contar
  ya basta
  stop
  stop al timer
  detente
  detén el tiempo
  detén el temporizador porfa
  frena el reloj
  frená la cuenta
  corta
  corta el tiempo
  cortala con la cuenta
  apaga el cronómetro
  apaga la alarma
  quita el temporizador
  cancela el timer
  cancela la cuenta atrás
  mata el reloj
  suficiente para el tiempo
  ya estuvo párale
  hasta ahí el reloj
  me rindo para el reloj
  no aguanto más para
  ya terminó el reto páralo
  se rindió corta
  termina la cuenta
  acaba ya con el conteo
  que pare el tiempo
  puedes parar el reloj
  olvida el cronómetro
  ya me lo acabé deja de contar
  (ya|basta|listo), (para|corta|apaga|detén) (el reloj|el cronómetro|la cuenta|el tiempo)
"start_over": |
  desde el principio
  desde cero
  de cero otra vez
  empieza de nuevo
  empezá de vuelta
  vuelve a empezar
  vuelve a contar
  volvé a contar desde el inicio
  cuenta de nuevo
  cuenta otra vez desde arriba
  reinicia
  reinicia el reloj
  reiniciá el cronómetro
  reinicia la cuenta porfa
  reinicia el tiempo que hizo trampa
  resetea el timer
  reset al reloj
  restart
  pon el reloj a cero
  pon el tiempo otra vez
  regresa el reloj al inicio
  el tiempo de nuevo
  otra vez la cuenta
  repite la cuenta
  repite el conteo desde el uno
  va de nuez el conteo
  va de nuevo desde el comienzo
  arranca de nuevo el reloj
  recomienza
  comienza otra vez a contar
  que empiece de cero
  hay que contar de nuevo
  no estaba listo empieza otra vez
  no había empezado a tomar cuenta de nuevo
  dejó de beber reinicia
  paró antes desde el principio
  se rió vuelve a poner el tiempo
  hizo trampa de cero
  borrón y cuenta nueva con el reloj
  puedes reiniciar el temporizador
  el reto desde el inicio
  parte de nuevo el tiempo
  tira el cronómetro de cero
  todo el tiempo otra vez
  start over porfa
"give_dare": |
  danos un reto
  dame un reto
  un reto
  otro reto
  reto reto
  queremos un reto
  échanos un reto
  échate un reto bueno
  tira un reto
  tirate un desafío
  suelta un reto
  ponnos un reto
  ponle un reto a {player}
  dale un castigo a {player}
  un reto para {player}
  qué reto le ponemos
  qué le mandamos hacer
  no se nos ocurre ningún reto
  invéntate un reto
  inventá algo para que haga
  propón un reto
  sugiere un castigo
  alguna idea para el reto
  tienes algún reto
  hay retos
  elige tú el reto
  dinos un desafío
  lanza un desafío
  desafíanos
  rétame
  rétanos a algo
  danos una penitencia
  ponga una penitencia pues
  una penitencia para el que perdió
  mándale una prueba
  dinos una prueba
  piensa un castigo
  necesitamos un castigo
  dame un dare
  un challenge porfa
  algo atrevido para hacer
  un reto picante
  uno más fácil de reto
  ese reto no danos otro
  cambia el reto
  sorpréndenos con un reto
  hora del reto dinos uno
"pass": |
  paso
  yo paso
  paso de esta
  paso esta vez
  esta la paso
  paso de este trago
  paso del reto
  paso olímpicamente
  paso gracias
  mejor paso
  creo que voy a pasar
  prefiero pasar
  puedo pasar
  pass
  este no me lo tomo
  ese shot no me lo bebo
  esta vez no tomo
  este trago no
  no quiero este chupito
  me salto este trago
  perdóname este shot
  perdoname esta
  esta te la debo
  ahí te la debo
  me abstengo esta vez
  no voy a hacer eso
  no pienso hacer ese reto
  ese reto no lo hago
  ni loco hago eso
  a eso no le entro
  me niego
  me rajo de este reto
  yo arrugo con esta
  no me animo a hacerlo
  no me apetece este
  con este no puedo paso
  no me siento cómoda con ese reto
  líbrame de esta
  dejo pasar este
  {player} pasa
  pasa {player}
  {player} dice que pasa
  {player} pasa de este trago
  {player} no quiere hacer el reto
  {player} no se va a tomar este
  perdónale este a {player}
  {player} prefiere pasar esta vez
  {player} se raja del reto
  déjale pasar esta a {player}
  {player} no hace eso
  (nah|no|perdón|uf), (paso|yo paso|mejor paso) [chicos|de esta|esta vez]
"no_alcohol": |
  sin alcohol
  sin alcohol para mí
  yo voy sin alcohol
  nada de alcohol para mí
  cero alcohol hoy
  yo no bebo
  yo no tomo
  no tomo alcohol
  hoy no bebo
  esta noche no tomo nada
  yo no chupo
  hoy no pisteo
  no escabio hoy
  yo no le hago al alcohol
  no tomo copete
  no estoy bebiendo
  no voy a tomar en toda la noche
  no puedo beber
  no debo tomar
  tengo prohibido el alcohol
  el médico me prohibió tomar
  hoy me toca manejar
  yo manejo
  tengo que conducir
  vine en coche
  traigo carro
  ando en auto así que no tomo
  he venido en moto
  estoy guiando esta noche
  soy el conductor designado
  soy la conductora elegida
  yo llevo a todos a casa
  me toca llevar el coche
  voy de chofer
  soy el designated driver
  después agarro carretera
  estoy embarazada
  estoy esperando bebé
  estoy encinta no puedo
  puede que esté embarazada
  estoy dando pecho
  estoy lactando
  estoy con antibióticos
  estoy tomando medicamentos
  ando medicado
  con mis pastillas no puedo mezclar
  estoy en tratamiento
  tengo mal el hígado
  soy alérgica al alcohol
  soy abstemio
  soy abstemia
  dejé de beber
  dejé el trago hace un año
  llevo meses sobrio
  estoy sobria y quiero seguir así
  estoy en recuperación
  ando jurado
  estoy en ley seca
  mi religión no me deja beber
  mañana madrugo así que nada de trago
  estoy de guardia no puedo tomar
  yo solo agua
  pura agua para mí
  yo juego con refresco
  lo mío es jugo
  voy con gaseosa toda la noche
  estoy a cocacola
  mi cerveza es sin alcohol
  yo con cero cero
  me paso al agua
  a partir de ahora solo agua
  ya no tomo más
  ya bebí suficiente
  no quiero más alcohol
  ya tuve bastante por hoy sigo con agua
  juego pero sin beber
  puedo jugar sin tomar
  no me des alcohol
  a mí no me pongas shots
  no drinks para mí
  soy menor de edad
  {player} no bebe
  {player} no toma
  {player} hoy no chupa
  {player} no puede tomar alcohol
  {player} va sin alcohol
  nada de alcohol para {player}
  no le des alcohol a {player}
  {player} maneja
  conduce {player}
  {player} trae el coche
  {player} nos lleva a casa
  a {player} le toca manejar
  {player} es el conductor designado
  {player} está embarazada
  {player} espera un bebé
  {player} está con antibióticos
  {player} toma medicación
  {player} anda con remedios
  {player} es abstemio
  {player} dejó el alcohol
  {player} está sobria este mes
  {player} solo toma agua
  para {player} puro refresco
  {player} juega con zumo
  ponle agua a {player} toda la noche
  {player} no está tomando hoy
  {player} juega pero no bebe
  acuérdate que {player} no toma
  {player} se pasa al agua
  {player} es menor no puede beber
  mi novia no toma
  aquí hay uno que no bebe
  (yo|{player}) hoy (nada de|cero|sin) (alcohol|trago|cerveza)
  no (debo|puedo|voy a|pienso|quiero) (beber|tomar|probar alcohol) [hoy]
  {player} no (debe|puede|va a|quiere) (beber|tomar)
  (solo|pura|nomás|puro) (agua|refresco|jugo|té) para (mí|{player})
  (déjame|deja a {player}) fuera (del alcohol|de los tragos)
  no (me|le) (sirvas|pongas|des) (alcohol|chupitos|nada con alcohol)
  a {player} no le (sirvas|pongas|des) (alcohol|nada con alcohol)
  (dejé|he dejado) (de beber|el alcohol|de tomar|el trago)
  (me cambio|sigo|voy|estoy) (al agua|con refresco|a base de agua)
  mañana (trabajo|madrugo|tengo examen) así que no (bebo|tomo)
  (estoy|{player} está) (con medicación|embarazada|en rehabilitación|con antibióticos|de guardia)
  ya no (bebo|tomo|quiero beber) más [por hoy]
  (tengo|necesito) que (estar sobrio|manejar luego|conducir después)
  no más (alcohol|tragos|chupitos|cerveza) para mí
  (lo mío|el mío|la mía) (sin alcohol|virgen|con agua)
  el alcohol (va contra mi religión|me sienta mal|no es lo mío)
  (traje|vine en|ando en|llevo) (el coche|carro|auto|moto)
  sin alcohol para {player} (y|ni) {player}
  {player} y {player} (no beben|no toman|conducen|manejan)
  juego pero (sin beber|sin alcohol|con agua)
  (perdón|por cierto|aviso|ojo), (yo no bebo|me toca manejar|hoy no tomo)
"set_limit": |
  mi límite es {number}
  mi tope son {number} tragos
  ponme un límite de {number}
  poneme un tope de {number}
  máximo {number} para mí
  máximo {number} copas esta noche
  yo {number} como mucho
  no más de {number} tragos para mí
  no me dejes pasar de {number}
  no me des más de {number} shots
  córtame a los {number}
  párame cuando lleve {number}
  frename en {number}
  solo quiero tomar {number}
  hoy solo {number} cervezas y ya
  yo hasta {number} nomás
  baja mi límite a {number}
  limítame a {number} bebidas
  después de {number} dame agua
  con {number} tragos tengo
  aguanto {number} y no más
  mi max es {number} drinks
  quiero ponerme un tope
  limita a {player} a {number}
  ponle un tope de {number} a {player}
  {player} máximo {number} tragos
  {player} solo puede tomar {number}
  el límite de {player} es {number}
  a {player} no más de {number}
  que {player} no pase de {number} copas
  corta a {player} a los {number}
  para {player} {number} y se acabó
  bájale el límite a {player} a {number}
  corta a {player}
  córtale el trago a {player}
  cortale el chorro a {player}
  ciérrale el grifo a {player}
  ciérrale la barra a {player}
  no le sirvas más a {player}
  ya no le des más a {player}
  ni una más para {player}
  ni una gota más a {player}
  {player} ya tuvo suficiente
  {player} ya tomó demasiado córtalo
  se acabó el alcohol para {player}
  que {player} no beba más
  quítale el trago a {player}
  hay que frenar a {player}
  {player} ya llegó a su tope
  basta de copete para {player}
  suspéndele el guaro a {player}
  córtame ya
  ya no me sirvas
  ciérrame la barra
  (no más|nada más|ya basta) para {player}
  {player} ya (bebió|tomó|ha bebido) (suficiente|demasiado|bastante)
  (párame|limítame|frena a {player}|limita a {player}) (en|a) {number} [tragos]
  no (me dejes|dejes a {player}) (pasar de|tomar más de) {number}
"drinks_again": |
  ya puedo beber
  ya puedo tomar otra vez
  vuelvo a beber
  vuelvo al alcohol
  al final sí bebo
  siempre sí voy a tomar
  ahora sí tomo
  cambié de idea sí quiero alcohol
  ya no manejo
  al final no conduzco
  me voy en uber así que puedo tomar
  dejo el coche aquí dame alcohol
  me quedo a dormir así que bebo
  ya conseguí quien me lleve sírveme
  quítame lo de sin alcohol
  sacame el límite
  quita mi tope
  borra mi límite
  ya no quiero límite
  cancela lo del agua
  basta de agua quiero trago
  ya me cansé del refresco dame alcohol
  dejo el agua y vuelvo a la cerveza
  ponme alcohol de nuevo
  sírveme normal otra vez
  cuéntame otra vez con los que beben
  me reincorporo al chupe
  con alcohol para mí
  yo sí tomo entendiste mal
  yo nunca dije que no bebía
  ábreme la barra de nuevo
  {player} vuelve a beber
  {player} ya puede tomar
  {player} sí bebe
  {player} al final sí toma
  {player} ya no maneja
  {player} ya no tiene que conducir
  {player} quiere alcohol otra vez
  quítale el límite a {player}
  sacale el tope a {player}
  levántale el veto a {player}
  devuélvele el trago a {player}
  vuelve a servirle a {player}
  deja que {player} beba de nuevo
  {player} ya no está con agua
  {player} regresa a la chela
  {player} se va en taxi puede beber
  (ya no|al final no|hoy no) (conduzco|manejo|llevo el coche)
  {player} (ya no|al final no) (conduce|maneja)
  {player} sí (bebe|toma|va a beber) [hoy]
  (yo sí|al final sí) (bebo|tomo|voy a beber)
"feel_sick": |
  me siento mal
  me encuentro fatal
  no me siento bien
  no me encuentro muy bien
  me siento de la chingada
  me siento como el orto
  estoy mareado
  estoy muy mareada
  me mareé
  me está dando un mareo
  todo me da vueltas
  se me mueve el piso
  me dio el helicóptero
  me dio la pálida
  me está dando un amarillo
  tengo náuseas
  tengo ganas de vomitar
  voy a vomitar
  creo que voy a potar
  voy a guacarear
  quiero devolver
  voy a lanzar
  estoy por buitrear
  acabo de vomitar
  tengo el estómago revuelto
  me duele la panza
  me duele mucho la guata
  me duele la cabeza horrible
  me cayó mal el trago
  me ha sentado mal el chupito
  se me subió feo y estoy mal
  necesito aire me siento raro
  tengo arcadas
  estoy descompuesta
  me estoy poniendo malo
  me siento sick
  {player} se siente mal
  {player} no se encuentra bien
  {player} está mareada
  {player} se mareó
  {player} va a vomitar
  {player} está vomitando en el baño
  {player} acaba de potar
  {player} tiene náuseas
  {player} tiene mala cara
  {player} está pálido y con asco
  a {player} le cayó mal
  a {player} le da vueltas todo
  a {player} le dio la pálida
  traigan un balde para {player}
  {player} está malita pero despierta
  creo que {player} no está bien
  alguien se siente mal
  mi amiga quiere vomitar
  (voy a|{player} va a|estoy por|creo que voy a) (vomitar|devolver|guacarear)
  (no me siento|{player} no se siente|no me encuentro|{player} no se ve) (bien|nada bien)
  (todo|la cabeza|el cuarto) me da vueltas
  (traigan|necesito) (un balde|una bolsa|un cubo), (rápido|estoy fatal)
  (de verdad|en serio|uf) (me siento|estoy|me encuentro) (muy mal|fatal|mareadísimo)
"emergency": |
  emergencia
  es una emergencia
  tenemos una emergencia médica
  esto es una urgencia de verdad
  llama a una ambulancia
  llamen a una ambulancia
  llamá a la ambulancia ya
  pidan una ambulancia
  necesitamos una ambulancia
  ambulancia rápido
  que venga una ambulancia
  llama al nueve once
  marquen al 911
  llamad al 112
  llama al uno uno dos
  llamen al 123
  llama a emergencias
  hay que llamar a urgencias
  llamen a los paramédicos
  llamen al samu
  hablen a la cruz roja
  necesitamos un médico ya
  busquen un doctor rápido
  hay que llevarlo al hospital
  socorro no reacciona
  auxilio se desmayó
  ayuda no despierta
  no respira
  no está respirando
  dejó de respirar
  casi no respira
  respira muy raro
  respira muy lento
  no puedo respirar
  no tiene pulso
  no le encuentro el pulso
  no le late el corazón
  está inconsciente
  hay alguien inconsciente
  alguien se desmayó
  se ha desmayado una chica
  perdió el conocimiento
  no vuelve en sí
  no se despierta
  no lo podemos despertar
  la sacudo y no reacciona
  le hablo y no responde
  no abre los ojos
  está tirado y no se mueve
  se cayó y no se levanta
  se está poniendo azul
  tiene los labios morados
  está helado y no contesta
  está convulsionando
  le está dando un ataque
  echa espuma por la boca
  tiene los ojos en blanco y tiembla
  se está ahogando con el vómito
  vomita dormido
  vomita sangre
  creo que es un coma etílico
  parece intoxicación alcohólica
  creo que es una sobredosis
  se golpeó la cabeza y no responde
  no es broma se nos muere
  alguien sabe hacer rcp
  qué hacemos no reacciona
  mi amigo no despierta
  mi novia se desplomó
  {player} se desmayó
  se ha desmayado {player}
  {player} se desvaneció
  {player} se desplomó
  {player} está inconsciente
  {player} perdió la conciencia
  {player} quedó sin sentido
  {player} no respira
  {player} no está respirando bien
  {player} apenas respira
  a {player} le cuesta respirar
  a {player} le falta el aire
  {player} hace un ruido raro al respirar
  {player} no despierta
  {player} no se quiere despertar ni con agua
  no puedo despertar a {player}
  no hay forma de que {player} despierte
  {player} no reacciona
  {player} no responde
  {player} no se mueve
  {player} está en el suelo y no contesta
  {player} cayó redondo y no reacciona
  {player} se quedó tiesa no responde
  {player} está convulsionando
  {player} tiene convulsiones
  a {player} le dio un ataque epiléptico
  a {player} le dio un patatús y no vuelve
  a {player} le está dando un infarto
  {player} se está poniendo morado
  {player} está fría y azul
  {player} se atraganta
  {player} se ahoga
  {player} se abrió la cabeza
  {player} está sangrando mucho
  {player} no tiene pulso
  {player} está passed out
  {player} está noqueado no despierta
  una ambulancia para {player}
  algo grave le pasa a {player}
  para el juego {player} no reacciona
  en serio {player} no da señales de vida
  (ayuda|rápido|dios mío|chicos|en serio), [{player}] (no respira|se desplomó|no despierta|se está ahogando|no se mueve)
  [{player}] (se cayó|se resbaló|se fue al suelo) y (no se levanta|se golpeó la cabeza|está sangrando|no contesta)
  [{player}] tiene (los labios morados|la piel helada|los ojos en blanco|la respiración muy lenta|la cara gris)
  (que alguien llame|llamen|llamad|marca|marquen|pidan) (al 911|al 112|a un médico|a emergencias|una ambulancia|ayuda)
  no le (encuentro|siento|noto) el pulso
  [{player}] (está convulsionando|tiene un ataque|tiembla entero|echa espuma por la boca|apenas respira|está inconsciente)
  creo que [{player}] (tiene una sobredosis|se está muriendo|dejó de respirar|necesita un hospital|tiene un coma etílico)
  algo (grave|muy malo|serio) le pasa [a {player}]
  (esto es|es|tenemos) una (emergencia|urgencia) (de verdad|médica|real)
  [{player}] se (ahoga con|atraganta con) su vómito
  (necesitamos|traigan|busquen) (ayuda|un médico) (ya|ahora mismo|rápido)
  (paren|para todo|detén el juego), (alguien|{player}) (está herido|se desmayó|necesita ayuda)
  [a {player}] le (cuesta respirar|falta el aire)
  (lo|la) (sacudo|muevo) y (nada|no reacciona)
  alguien sabe (rcp|primeros auxilios)
"clothes_on": |
  con ropa
  con la ropa puesta
  la ropa se queda
  la ropa no se toca
  sin quitarse la ropa
  sin prendas
  nada de prendas
  no jugamos de prendas
  nada de desnudarse
  nada de encuerarse
  aquí nadie se encuera
  nadie se quita nada
  nadie se pone en bolas
  sin despelotarse
  nada de empelotarse
  sin striptease
  cero strip
  quita lo de la ropa
  sacá la regla de las prendas
  desactiva lo de desnudarse
  todos vestidos
  juguemos vestidos por favor
  versión decente sin desnudos
  están mis papás nada de quitarse ropa
  yo no me quito nada
  no me voy a quitar la ropa
  no pienso desnudarme
  no me saco nada
  ni loca me saco la polera
  la camiseta no me la quito
  mis pantalones se quedan donde están
  yo me quedo vestida
  no me desvisto
  no quiero enseñar nada
  no me siento cómodo quitándome ropa
  a mí no me pidas prendas
  prefiero beber que quitarme ropa
  yo no me pongo en pelotas
  podemos dejar la ropa fuera del juego
  {player} con ropa
  {player} no se quita nada
  {player} no se desnuda
  {player} se queda vestido
  {player} no quiere sacarse la ropa
  a {player} no le pidas prendas
  que {player} no se encuere
  sin prendas para {player}
  mi (camisa|blusa|ropa) (se queda|no se mueve) (puesta|donde está|de aquí)
"go_easy": |
  más suave
  suave suave
  suavecito con los tragos
  vamos más suave
  con calma
  llévatela leve
  más leve porfa
  bájale a los tragos
  bájale dos rayitas al alcohol
  bajá un cambio con el escabio
  afloja un poco
  aflojale con los shots
  no te pases con los tragos
  no seas tan duro
  ten piedad
  apiádate de nosotros
  nos vas a matar sirve menos
  nos estás emborrachando muy rápido
  es demasiado alcohol
  son muchos shots
  menos alcohol para todos
  menos cantidad
  sirve menos
  sirve poquito
  tragos más chicos
  tragos más pequeños por favor
  tragos cortitos
  sorbos en vez de shots
  cambia los chupitos por sorbos
  solo sorbitos
  medias raciones
  modo suave
  modo light
  modo tranqui
  ponlo en fácil
  versión ligera
  hazlo más light
  queremos beber menos
  queremos tomar más tranquilo
  reduce los castigos
  acorta los segundos de beber
  baja la intensidad
  baja la dosis
  más piola con el copete
  despacio con el guaro
  mañana trabajamos no cargues tanto
  take it easy con los drinks
  cógelo suave con el ron
  (sé bueno|ve suave|con calma) con (nosotros|los tragos), (mañana madrugamos|es entre semana|no aguantamos nada)
"full_pours": |
  tragos completos
  tragos enteros otra vez
  tragos normales
  vuelve a los tragos normales
  volvamos a los shots
  shots de verdad
  chupitos enteros
  queremos shots no sorbos
  basta de sorbitos
  ya no más traguitos de bebé
  quita el modo suave
  sacá el modo light
  se acabó lo suave
  ya no vayas suave
  deja de ser tan blando
  no te contengas
  sin piedad
  no tengas compasión
  dale con todo a los tragos
  a full con los tragos
  a tope de nuevo con las copas
  sirve completo
  sirve como antes
  sirve bien
  sírvenos como dios manda
  sirve como para adultos
  cantidades normales
  medida completa
  dosis completa
  ración entera para todos
  tamaño normal
  tragos más grandes
  tragos más cargados
  súbele a los tragos
  sube la intensidad
  sube la dosis otra vez
  esto está muy flojo sirve más
  está muy light ponlo normal
  ya nos recuperamos tragos enteros
  aguantamos más sirve normal
  castigos completos
  los segundos completos otra vez
  modo hardcore
  full shots
  vuelve a las cantidades originales
  nada de medias tintas sirve entero
  (no hace falta|no tienes que|deja de|ya puedes dejar de) (ir suave|servir poco|contenerte)
"add_player": |
  entra {name}
  agrega a {name}
  agregá a {name} al juego
  añade a {name} porfa
  apunta a {name}
  anota a {name} también
  mete a {name}
  sumá a {name}
  incluye a {name}
  pon a {name} en la lista
  se une {name}
  se suma {name}
  se apunta {name}
  {name} se prende
  {name} le entra
  {name} quiere jugar
  {name} también juega
  {name} se nos une
  llegó {name} y va a jugar
  acaba de llegar {name} métela
  hazle sitio a {name}
  dale cartas a {name}
  cuenta también a {name}
  puede jugar {name}
  hay lugar para {name}
  tenemos uno nuevo se llama {name}
  nueva jugadora {name}
  mi primo {name} quiere entrar
  soy {name} y quiero jugar
  méteme soy {name}
  me apunto
  yo también juego
  puedo entrar
  me sumo
  quiero jugar yo también
  agrega un jugador
  llegó alguien más para jugar
  somos uno más
  hay otra que quiere jugar
  cabe uno más
  entra alguien nuevo
  {player} volvió
  {player} ya regresó
  {player} vuelve al juego
  {player} está de vuelta
  mete otra vez a {player}
  vuelve a contar a {player}
  {player} se reincorpora
  {player} ya descansó y entra
  regresa a {player} a la partida
  {player} ya puede jugar de nuevo
  ya volví méteme otra vez
  haz add a {name}
  {name} (quiere|va a) (entrar|unirse|jugar)
  puede (jugar|entrar) {name} [también]
  (acaba de llegar|llegó|vino) {name}, (métela|agrégalo|también juega)
  {player} (volvió|ya regresó), (métela|ponlo otra vez|juega de nuevo)
"remove_player": |
  {player} se va
  se va {player}
  {player} ya se fue
  {player} se ha ido a casa
  {player} se marcha
  {player} se pira
  {player} se larga
  {player} se las toma
  {player} se retira
  {player} se abre del juego
  {player} se tiene que ir
  {player} se fue a dormir
  {player} se fue pa la casa
  {player} ya no juega
  {player} no juega más
  {player} abandona
  {player} deja el juego
  {player} no vuelve
  {player} se despide
  llegó el uber de {player} sácalo
  quita a {player}
  saca a {player} del juego
  sacá a {player} de la lista
  borra a {player}
  elimina a {player}
  echa a {player} de la partida
  tacha a {player}
  da de baja a {player}
  ya no cuentes a {player}
  seguimos sin {player}
  {player} queda fuera para siempre
  perdimos a {player} se fue
  puedes quitar a {player}
  dale remove a {player}
  me voy
  yo ya me voy sigan ustedes
  me tengo que ir sácame
  me retiro del juego
  me piro bórrame
  quítame de la lista
  sácame de la partida
  yo ya no juego más
  me salgo
  sigan sin mí me voy a casa
  hasta aquí llego yo ustedes sigan
  se va uno
  somos uno menos
  quita un jugador
  (me voy|{player} se va) (a casa|a dormir|ya del todo)
  {player} (tiene|tuvo) que (irse|marcharse|coger el tren)
"sit_out": |
  {player} descansa un rato
  {player} se sienta un rato fuera
  {player} se toma un descanso
  {player} se toma un break
  {player} sale un momento
  {player} ahorita vuelve sigan sin él
  {player} fue al baño seguimos sin ella
  {player} salió a fumar
  {player} está en una llamada juega luego
  {player} fue por hielo y vuelve
  {player} no juega por ahora
  {player} se queda mirando un rato
  {player} solo mira esta partida
  {player} va a la banca
  manda a {player} al banquillo
  deja a {player} fuera un rato
  saca a {player} un ratito
  pon a {player} en pausa
  pausa a {player} nada más
  no cuentes a {player} hasta que vuelva
  salta a {player} hasta que regrese
  guárdale el sitio a {player}
  {player} se pierde unas rondas
  {player} entra más tarde
  {player} necesita un respiro
  dejá descansar a {player}
  {player} está ausente un momento
  me salgo un rato
  yo descanso unas rondas
  me siento esta partida afuera
  me quedo mirando por ahora
  esta partida solo miro
  sigan sin mí un ratito
  jueguen ustedes ahorita vuelvo
  voy al baño sigan sin mí
  salgo a fumar no me esperen
  déjame fuera un momento
  ponme en la banca
  guárdame el lugar ya vengo
  sáltame hasta que vuelva
  yo me tomo un descanso ustedes sigan
  no juego por un rato
  luego me reincorporo
  me bajo un par de rondas
  sácame temporalmente
  vuelvo en un toque sigan
  (me tomo|{player} se toma) (un respiro|un descanso del juego|unas rondas libres)
  (jueguen|sigan|seguid) sin (mí|{player}) (por ahora|un rato)
"skip": |
  salta a {player}
  sáltate a {player}
  saltá a {player}
  salteá a {player} esta vez
  saltéate a {player}
  bríncate a {player}
  brinca a {player} esta vuelta
  vuélate a {player}
  omite a {player}
  skip a {player}
  skipea a {player}
  salta el turno de {player}
  pasa el turno de {player}
  sáltale el turno a {player}
  {player} pierde el turno
  {player} no tira esta vez
  {player} se salta este turno
  a {player} sáltalo
  a {player} brincala por ahora
  {player} no está pasa al siguiente
  {player} no contesta que siga otro
  {player} está en el celular sáltatela
  {player} tarda mucho siguiente jugador
  no esperes a {player} que vaya el que sigue
  esta vuelta sin {player}
  podemos saltar a {player}
  que vaya el de después de {player}
  ignora a {player} solo este turno
  sáltame
  salteame esta
  bríncame esta vez
  sáltate mi turno
  cedo mi turno
  que vaya otro en mi lugar esta vez
  salta este turno
  salta turno
  sáltalo
  sáltatela
  saltealo
  skip
  pasa al siguiente jugador
  que juegue el que sigue
  no está ve con el siguiente
  siguiente persona
  dale el turno a otro
  corre el turno
  (salta|sáltate|brinca|pasa de) a {player}, (que fue a fumar|está al teléfono|no está|ahora vuelve)
"rename": |
  a {player} llámalo {name}
  a {player} dile {name}
  a {player} decile {name}
  a {player} ponle {name}
  llama {name} a {player}
  llama a {player} {name}
  dile {name} a {player}
  ponle {name} a {player}
  cambia {player} por {name}
  cambiá {player} a {name}
  cambia el nombre de {player} a {name}
  cámbiale el nombre a {player} ponle {name}
  renombra a {player} como {name}
  bautiza a {player} como {name}
  rebautizá a {player} {name}
  {player} ahora es {name}
  {player} ahora se llama {name}
  {player} se llama {name} en realidad
  {player} pasa a llamarse {name}
  {player} quiere que le digan {name}
  {player} prefiere que la llames {name}
  {player} va a ser {name} esta noche
  desde ahora {player} es {name}
  de aquí en adelante a {player} le dices {name}
  el apodo de {player} es {name}
  el nuevo nombre de {player} es {name}
  ponle de apodo {name} a {player}
  a {player} le decimos {name}
  a {player} todos lo conocen como {name}
  en vez de {player} di {name}
  en lugar de {player} pon {name}
  donde dice {player} pon {name}
  no le digas {player} dile {name}
  no se llama {player} se llama {name}
  no soy {player} soy {name}
  no me llames {player} llámame {name}
  mi nombre no es {player} es {name}
  soy {player} pero dime {name}
  me anotaste como {player} y soy {name}
  pusiste {player} pero es {name}
  corrige {player} es {name}
  puedes llamar a {player} {name}
  que {player} sea {name}
  anota a {player} como {name}
  reemplaza el nombre {player} con {name}
  deja de decirme {player} me llamo {name}
"starts": |
  empieza {player}
  {player} empieza
  que empiece {player}
  comienza {player}
  que comience {player} porfa
  arranca {player}
  que arranque {player} che
  parte {player}
  que parta {player} po
  abre {player}
  {player} abre la partida
  inicia {player}
  {player} va primero
  {player} va de primera
  primero {player}
  el primero es {player}
  primer turno para {player}
  dale el primer turno a {player}
  empezamos por {player}
  empieza con {player}
  arrancá por {player}
  deja que {player} empiece
  {player} quiere empezar
  puede empezar {player}
  le toca empezar a {player}
  {player} es mano
  la mano es {player}
  {player} saca primero
  {player} tira primero
  {player} rompe el hielo
  {player} es la más joven así que empieza
  {player} es el mayor reparte él
  {player} cumple años que vaya primero
  reparte {player}
  {player} reparte
  que reparta {player}
  da {player}
  que dé las cartas {player}
  {player} es el dealer
  pon a {player} de dealer
  {player} hace de banca
  dale el mazo a {player}
  la baraja la lleva {player}
  {player} va a repartir
  de repartidor {player}
  {player} goes first
  que (empiece|arranque|abra|salga primero) {player}
  {player} (abre|va de primero|es mano|sale)
"play_game": |
  juguemos {game}
  juguemos al {game}
  vamos a jugar {game}
  jugamos a {game}
  {game}
  {game} porfa
  pon {game}
  ponte un {game}
  poné el {game}
  ponnos el de {game}
  queremos jugar {game}
  quiero {game}
  echemos un {game}
  echamos una de {game}
  nos aventamos un {game}
  armate un {game}
  sale un {game}
  pinta un {game}
  hagamos {game}
  démosle al {game}
  vamos con {game}
  ahora toca {game}
  cambiemos a {game}
  cambia al {game}
  pasemos a {game}
  mejor {game}
  qué tal un {game}
  y si jugamos {game}
  podemos jugar {game}
  se me antoja {game}
  me apetece un {game}
  tengo ganas de {game}
  me tinca {game}
  probemos {game}
  empieza {game}
  arranca una partida de {game}
  una ronda de {game}
  votamos por {game}
  elegimos {game}
  let's play {game}
  hora de {game}
  elige tú el juego
  escoge un juego
  elegí vos
  el que tú quieras
  cualquier juego
  pon cualquiera
  sorpréndenos
  uno al azar
  juguemos algo
  vamos a jugar
  queremos jugar a otra cosa
  otro juego
  cambiemos de juego
  pon un juego distinto
  este aburre pon otro
  decide tú a qué jugamos
  (me apetece|tengo ganas de|queremos|qué tal|se me antoja|toca|pon|echemos) [un] {game}
  (el|ese|el juego) (de|del) {game}
  (cambia|pasemos|vamos|cambiemos) a {game}
  {game}, (porfa|venga|obvio|chicos)
"again": |
  otra partida
  otra vez
  otra más
  una más
  una más y ya
  otra ronda
  otra mano
  otra otra otra
  revancha
  quiero la revancha
  exijo revancha
  dame el desquite
  la vencida
  va la buena
  al mejor de tres
  juguemos otra
  juguemos de nuevo
  jugamos de vuelta
  volvamos a jugar
  vamos con otra igual
  echemos otra
  echamos la última
  nos echamos otra no
  sale otra
  dale otra del mismo
  el mismo juego
  el mismo de nuevo
  lo mismo otra vez
  ese mismo
  repetimos
  repitamos el juego
  repite la partida
  queremos repetir
  de nuevo ese que estuvo bueno
  estuvo buenísimo otra
  baraja y vamos de nuevo
  mezcla y reparte otra vez
  nueva partida de lo mismo
  segunda ronda
  round dos
  rematch
  one more
  podemos jugarlo otra vez
  seguimos con el mismo
  hagámosle otra vez
  otra partidita
  la última y nos vamos
"real_cards": |
  con baraja
  con cartas de verdad
  cartas reales
  cartas físicas
  tenemos baraja
  tenemos cartas
  tenemos naipes
  tenemos nuestro propio mazo
  traje mis cartas
  yo tengo un mazo
  aquí hay baraja
  encontré las cartas usemos estas
  {player} trajo baraja
  usamos las nuestras
  usemos mi baraja
  vamos a usar naipes de verdad
  jugamos con nuestras cartas
  queremos jugar con el mazo real
  con el naipe de nosotros
  con las cartas de la mesa
  con las de papel
  prefiero cartas de verdad
  mejor con baraja física
  repartimos nosotros
  nosotros barajamos
  nosotros sacamos las cartas
  las cartas las ponemos nosotros
  de las cartas nos encargamos
  no repartas tú tenemos mazo
  no hace falta que repartas
  no necesitamos tus cartas
  guarda tu baraja
  nada de cartas virtuales
  no me fío de tu mazo usamos el nuestro
  te vamos diciendo lo que sale
  nosotros te cantamos las cartas
  tú solo arbitra
  vos llevá la cuenta que cartas tenemos
  cambia a cartas reales
  modo baraja real
  podemos usar nuestro mazo
  se puede con cartas propias
  tenemos un deck
  real cards
  ya conseguimos baraja
"virtual_cards": |
  sin baraja
  sin cartas
  no tenemos cartas
  no tenemos baraja
  no hay naipes
  no hay mazo acá
  nadie trajo cartas
  se me olvidó la baraja
  no encuentro las cartas
  perdimos el mazo
  se mojaron las cartas reparte tú
  a la baraja le faltan cartas usa la tuya
  reparte tú
  repartí vos
  reparta usted
  mejor reparte tú las cartas
  tú das las cartas
  da vos
  baraja tú
  tú saca las cartas por nosotros
  pon tú las cartas
  encárgate tú del mazo
  hazte cargo de las cartas
  usa tu baraja
  usá tu mazo
  con tus cartas
  jugamos con las tuyas
  cartas virtuales
  baraja virtual
  mazo digital
  con cartas imaginarias
  cambia a virtual
  modo sin cartas
  que reparta la máquina
  que las saque la compu
  que el cantinero reparta
  sé tú el dealer
  tú haces de crupier
  puedes repartir tú
  nos da flojera barajar hazlo tú
  ya no queremos usar las nuestras
  guardamos la baraja sigue tú con la tuya
  se puede jugar sin naipes
  olvida las cartas reales
  no tenemos deck
"set_rule length=half": |
  media baraja
  con medio mazo
  solo la mitad de las cartas
  usa la mitad del mazo
  partida corta
  hagamos una cortita
  versión corta porfa
  que dure la mitad
  juguemos con veintiséis cartas
  acorta la partida
  medio naipe nomás
  una rapidita con media baraja
  que no sea tan largo el juego
  no uses todo el mazo
  half deck
"set_rule length=full": |
  baraja completa
  con el mazo entero
  usa todas las cartas
  partida larga
  partida completa
  las cincuenta y dos
  versión larga
  toda la baraja porfa
  nada de media baraja
  el naipe completo po
  que dure lo normal
  no acortes el juego
  vuelve al mazo completo
  queremos la partida entera
  full deck
"quit": |
  se acabó
  se acabó por hoy
  se acabó la fiesta
  terminamos
  hemos terminado por esta noche
  ya terminamos de jugar
  termina la noche
  termina el juego
  fin del juego
  lo dejamos
  lo dejamos aquí
  dejémoslo por hoy
  hasta aquí llegamos
  hasta acá por hoy
  ya estuvo por hoy
  ahí muere
  ya fue nos vamos todos
  basta por hoy
  suficiente por esta noche
  no jugamos más
  ya no queremos jugar
  nadie quiere seguir jugando
  nos vamos a dormir
  todos a la cama
  nos vamos al antro apágate
  nos piramos
  calabaza calabaza cada quien a su casa
  apaga y vámonos
  apágate
  apagá todo
  desconéctate
  cierra el bar
  cierra el programa
  cerramos el chiringuito
  cortemos acá
  salir
  salir del juego
  adiós
  chao cantinero
  buenas noches
  hasta mañana
  hasta la próxima gracias
  bye bye
  gracias por todo ya puedes descansar
  vete a dormir
  game over nos vamos
  damos por terminada la noche
  chao pescao
"language": |
  en {language}
  habla en {language}
  hablá en {language}
  háblanos en {language} porfa
  puedes hablar {language}
  hablas {language}
  sabes {language}
  cambia a {language}
  cámbialo al {language}
  cambia el idioma a {language}
  idioma {language}
  ponlo en {language}
  ponete en {language}
  pásate al {language}
  vuelve al {language}
  regresa a {language}
  mejor en {language}
  todo en {language}
  sigamos en {language}
  juguemos en {language}
  dilo en {language}
  de ahora en adelante en {language}
  prefiero {language}
  lo queremos en {language}
  se puede en {language}
  {language} por favor
  modo {language}
  switch a {language}
  mi amigo solo habla {language} cámbialo
  {player} solo entiende {language}
  no entiende nada háblale en {language}
  tradúcelo al {language}
  usa el {language}
"louder": |
  más fuerte
  habla más fuerte
  habla más alto
  hablá más fuerte che
  hable más duro
  habla más recio
  sube el volumen
  súbele
  subile un poco al volumen
  súbele todo
  más volumen
  volumen al máximo
  volumen arriba
  no se te oye
  no se escucha nada
  casi no te oigo
  te escucho muy bajito
  estás muy bajo
  alza la voz
  levanta la voz
  grita más
  deja de susurrar
  con la música no se te oye súbete
  puedes subir el sonido
  aumenta el volumen
  louder porfa
  (no|casi no|apenas) (te oigo|se te oye|te escuchamos)
  hablas (muy|demasiado) (bajo|bajito|quedito)
  (sube|súbele|aumenta|alza) (el volumen|la voz|tu volumen)
"quieter": |
  baja el volumen
  bájale
  bájale tantito al volumen
  bajá la voz
  más bajito
  habla más bajo
  habla más quedito
  hable más pasito
  menos volumen
  volumen abajo
  no grites
  deja de gritar
  no hables tan fuerte
  estás muy alto
  suenas demasiado fuerte
  me vas a dejar sordo
  vas a despertar a los vecinos
  shh que el bebé duerme
  menos ruido cantinero
  reduce el sonido
  puedes hablar más suave
  susurra
  no tan duro que aturdes
  qué escándalo baja eso
  disminuye el volumen
  en voz baja porfa
  hablas (muy|demasiado) (alto|fuerte|duro)
  (baja|bájale|reduce) (el volumen|la voz|tu volumen)
  (deja de gritar|no grites tanto|no hace falta gritar)
"slower": |
  más despacio
  más lento
  habla más despacio
  hablá más lento che
  despacito por favor
  no hables tan rápido
  no tan deprisa
  vas muy rápido
  hablas rapidísimo
  no corras tanto
  baja la velocidad
  bájale a la velocidad
  habla con más calma
  más pausado
  habla más tranquilo que no te sigo
  no te sigo el ritmo
  pareces metralleta
  vocaliza y ve lento
  desacelera
  frena un poco al hablar
  puedes ir más lento
  lento que estamos borrachos
  slow down
  dilo todo más despacito
  menos rápido
  qué prisa tienes habla lento
  (hablas|estás hablando|vas) (muy|demasiado|súper) (rápido|deprisa|acelerado)
  (habla|dilo|ve) más (despacio|lento|pausado)
  no tan (rápido|deprisa)
  no te (seguimos|sigo) el ritmo
"faster": |
  más rápido
  más deprisa
  habla más rápido
  hablá más ligero
  rapidito
  apúrate
  apurate un poco
  date prisa
  acelera
  acelérale
  métele velocidad
  métele pata
  sube la velocidad
  vas muy lento
  hablas lentísimo
  qué lento eres
  no tan despacio
  me duermo habla más ágil
  agiliza
  más ritmo
  espabila
  dale caña al hablar
  puedes ir más rápido
  speed up
  pareces tortuga
  ándale más veloz
  (hablas|estás hablando|vas) (muy|demasiado|súper) (lento|despacio)
  (habla|dilo|ve) más (rápido|deprisa|ligero|ágil)
  (apúrate|date prisa|acelera|métele) [un poco]
  no tan (lento|despacio)
"strict": |
  modo estricto
  ponte estricto
  activa el modo estricto
  pon el modo fiesta ruidosa
  solo escucha cuando te llamemos
  solo responde a tu nombre
  haz caso solo si decimos cantinero
  contesta solo cuando te nombren
  ignóranos si no decimos tu nombre
  no hagas nada hasta oír tu nombre
  espera a que te digamos cantinero
  deja de meterte en la conversación
  no te metas si no te llamamos
  deja de escuchar todo lo que decimos
  no nos hagas caso cuando platicamos
  no respondas a todo
  habla solo cuando te hablen
  dejá de saltar con cualquier cosa
  hay mucho ruido atiende solo por tu nombre
  que haga falta decir cantinero
  exige la palabra clave
  solo con tu nombre primero
  no seas metiche espera a que te llamen
  ignora nuestra charla
  strict mode
  no des bola salvo que te nombremos
"relax": |
  modo normal
  vuelve al modo normal
  quita el modo estricto
  sacá el modo estricto
  desactiva lo estricto
  ya no seas estricto
  basta de modo estricto
  modo relajado
  relájate y escucha todo
  escucha normal
  escucha todo otra vez
  vuelve a escucharnos siempre
  ya no hace falta decir tu nombre
  no quiero decir cantinero cada vez
  me cansé de llamarte por tu nombre
  responde sin que te llamemos
  haznos caso sin el nombre
  sin palabra clave
  contesta aunque no digamos cantinero
  ya no hay ruido escucha como antes
  atiende a todo
  ya puedes oírnos normal
  deja de esperar tu nombre
  danos bola sin nombrarte
  normal mode
  oído abierto de nuevo
"call": |
  (tiene que|debe|va a|ha de) ser {call}
  (yo digo|creo|apuesto a|presiento|me late|me tinca|supongo) que {call}
  (me quedo|voy|me la juego|vamos) con {call}
  (me voy|voy|apuesto|me inclino) por {call}
  (venga|dale|ándale|ni modo|ya fue|a la mierda), {call}
  {call} (obvio|seguro|fijo|güey|tío|che|sin duda|pues)
  {call}, (confía en mí|vamos|por dios|por qué no|gracias|estoy seguro|última palabra)
  (elijo|escojo|pido|quiero|diré) {call}
  (mi instinto|el corazón|algo) me dice {call}
  (ponme|anótame|apúntame|márcame) {call}
  {call} {call}
  (sí|ya|ok|mmm bueno), {call}
  (ay dios|uf|ay no|madre mía), {call}
  no sé, {call}
  (seguro|fijo|obvio|capaz) que {call}
  (va a salir|sale|viene|saldrá) {call}
  voy a (decir|tirar por|ir con) {call}
  mi (respuesta|apuesta|elección) es {call}
  (ella|él|{player}) dice {call}
  {call}, (lo presiento|no me falles|y no cambio|como siempre|está cantado)
  (fácil|qué difícil|ni idea), {call}
  será {call}
  esta vez {call}
  otra vez {call}
  (todo|mi vida|mi sueldo) a {call}
  que (sea|salga) {call}
  para mí {call}
  pues nada, {call}
  (por qué no|qué tal|y si digo) {call}
"how_to_play summary": |
  (explica|explícanos|enséñanos|recuérdame|repasa|dinos) (las reglas|el juego|cómo va|cómo se juega|{game}) [otra vez]
  cómo (funciona|va|es) (esto|este juego|{game})
  no (sé|entiendo|me acuerdo) (cómo se juega|las reglas|este juego)
  qué (tengo|hay|tenemos) que hacer
  de qué (va|se trata) (esto|el juego)
  (soy nuevo|{player} es nuevo) en esto
  instrucciones por favor
"how_to_play winning": |
  cómo (gano|se gana|gana uno) [esto|el juego]
  qué decide (el ganador|quién gana)
  qué se lleva el ganador
  (cuándo|cómo) (termina|se acaba) (esto|el juego)
"how_to_play length": |
  cuánto dura (una|esta) partida
  (jugamos|es) con la baraja (entera|completa) o no
"how_to_play ace": |
  el as (es|va|cuenta como) (alto o bajo|arriba o abajo|uno o catorce)
  el as le gana al (rey|dos) o no
  cuánto (vale|cuenta) (el|un) as
  dónde va el as
  cómo (van|jugamos) los ases
"how_to_play card": |
  qué (hace|significa|vale) (el rey|la reina|la jota|un siete|el dos|un diez|el cinco)
  cuánto vale (un rey|una reina|la jota|el seis)
  qué pasa (con|si sale) (un rey|un tres|el nueve|un cuatro)
"repeat card": |
  (qué|cuál) carta (era|fue|salió|hay|me tocó)
  (recuérdame|repite|dime) la [última] carta
  no (vi|oí|escuché) la carta
  en qué carta (estamos|vamos)
"add_player back": |
  ya (volví|regresé|estoy de vuelta) (a la mesa|al juego)
  (méteme|cuéntame|ponme) (otra vez|de nuevo)
  ya (descansé|quiero volver a jugar)
"banter": |
  mi hermano mayor llega mañana
  mi hermana menor se casa en junio
  la renta está cada vez más alta
  mi sueldo es más bajo que el tuyo
  los vecinos de arriba tienen perro
  dejé la bici abajo
  más o menos ahí la llevo
  menos mal que viniste
  te echo de menos
  ponle más limón
  quieres más papas
  cada día te quiero más
  es lo de menos
  al menos no llovió
  más vale tarde que nunca
  me muero de risa
  me muero de hambre
  me estoy muriendo de sueño
  me muero de vergüenza
  ay me muero qué lindo
  casi me da un infarto con ese precio
  me va a dar algo de la risa
  me dio un ataque de risa
  no puedo respirar de la risa
  me meo de la risa
  estoy muerto del trabajo
  mi celular se murió
  se me murió la planta
  el wifi no responde
  mi ex no responde los mensajes
  la tele no reacciona al control
  mi compu no despierta desde ayer
  casi me desmayo cuando vi la cuenta
  si lo veo en persona me desmayo
  este chile me está matando
  estos zapatos me matan
  mi mamá me va a matar
  {player} me mata con sus chistes
  {player} está muerto de risa
  {player} se muere por ella
  {player} se ahoga en un vaso de agua
  {player} no respira cuando habla de fútbol
  a {player} casi le da un ataque de celos
  emergencia se acabó el hielo
  tenemos una crisis de guacamole
  esto es una emergencia de moda
  mi tío maneja una ambulancia
  mi prima trabaja en urgencias
  la salida de emergencia estaba cerrada
  llamen a los bomberos que estoy que ardo
  que alguien llame a la policía de la moda
  ese gol fue de infarto
  está de muerte esta tortilla
  me quedé helado con la noticia
  mañana voy a estar muerta
  aquí no se puede ni respirar del calor
  ese tipo me da náuseas
  me enferma la política
  me marea tanto papeleo
  qué asco de lunes
  me siento mal por ella
  me sentí fatal por no llamarte
  el año pasado vomité en un taxi
  en el barco me mareé horrible
  la semana pasada estuve enfermo
  estoy bien no me pasa nada
  no estoy mareada eh
  {player} está bien solo se ríe
  nadie se desmayó tranquilos
  no llamen a nadie era un chiste
  no voy a vomitar tranqui
  ya me siento mejor
  mi rey ven acá
  sí mi reina
  hola reina cómo estás
  eres un as
  {player} es el rey de la pista
  te ves como una reina
  no entiendo ni jota de química
  vive como un rey
  tiene un as bajo la manga
  choca esos cinco
  dame cinco hermano
  eres un diez
  saqué un {rank} en el examen
  vivo en el piso {rank}
  llego como a las {rank}
  mi sobrino cumple {rank} años
  son las {rank} y media
  tengo {number} gatos
  compré {number} botellas
  éramos {number} en el coche
  en mi familia somos {number} hermanos
  me debes {number} pesos
  pide {number} pizzas
  faltan {number} días para las vacaciones
  dormí {number} horas
  calzo del {number}
  llevo {number} años en esa empresa
  cuesta como {number} euros
  el bus {number} pasa por aquí
  ganamos {number} a cero
  la pizza llega en {duration}
  el uber está a {duration}
  vivo a {duration} de aquí
  esperé {duration} en la fila
  mételo {duration} al micro
  la canción dura {duration}
  me bañé en {duration}
  hace {duration} dijiste lo mismo
  llegó {duration} tarde
  aguanté {duration} en la plancha
  solo hablamos {duration}
  {player} pásame el hielo
  {player} me pasas una servilleta
  {player} dónde compraste esa camisa
  {player} cómo está tu mamá
  {player} te suena el teléfono
  {player} cállate
  {player} no seas así
  {player} ven a ver esto
  {player} cuéntales lo del sábado
  {player} estás loco
  {player} te quiero mucho
  {player} deja el celular
  {player} quieres otra cerveza
  {player} abre la ventana
  {player} qué hora es
  {player} siéntate aquí
  {player} tienes fuego
  {player} sos un desastre
  {player} me debes plata
  {player} baja los pies de la mesa
  {player} sube la foto al grupo
  oye {player} y tu novia
  ay {player} por dios
  jajaja {player} qué cara
  feliz cumpleaños {player}
  gracias {player}
  salud {player}
  qué guapa viniste {player}
  no manches {player}
  ayer vi a {player} en el súper
  fui al cine con {player}
  esa chaqueta es de {player}
  la casa de {player} es enorme
  le dije a {player} que trajera vasos
  conozco a {player} desde el colegio
  el perro de {player} es un amor
  a {player} le gusta el reguetón
  a {player} lo ascendieron
  {player} y yo estudiamos juntos
  {player} cocina riquísimo
  {player} pasó el examen
  {player} pasa todo el día en el gimnasio
  {player} empieza a trabajar el lunes
  {player} empezó yoga
  {player} se va a cancún en julio
  {player} se va a casar
  {player} se va a enojar
  {player} se fue de erasmus el año pasado
  {player} sale con mi prima
  {player} entra a la universidad en marzo
  {player} reparte pizzas los domingos
  {player} maneja horrible
  {player} conduce un programa de radio
  {player} toma clases de salsa
  {player} toma fotos increíbles
  {player} bebe como un cosaco
  {player} no toma nada en serio
  {player} no para de hablar
  {player} volvió con su ex
  {player} perdió las llaves otra vez
  {player} ganó una beca
  {player} salta en paracaídas
  {player} es más alto que yo
  {player} es la menor de sus hermanas
  {player} siempre llega tarde
  {player} siempre hace trampa
  {player} tiene una suerte increíble
  {player} ya anda bien alegre
  {player} está rojo como un tomate
  {player} canta fatal
  {player} se llama igual que mi tío
  {player} duerme como un tronco los domingos
  dónde está el abrigo de {player}
  qué le pasa a {player} con el pelo
  quién invitó a {player}
  viste lo que subió {player}
  pobre {player}
  vamos {player} tú puedes
  bien ahí {player}
  grande {player}
  qué pasó con tu trabajo
  paso por ti a las ocho
  mañana paso a verte
  pásame la sal
  pasa pasa estás en tu casa
  qué bien lo paso con ustedes
  eso me pasa por confiada
  se me pasó la hora
  no pasa nada hombre
  paso a paso se llega
  me enseñas ese paso de baile
  te pasaste güey
  el tiempo pasa volando
  esto es para ti
  para qué quieres eso
  para mí que va a llover
  no para de llover
  el metro no para en esa estación
  vamos para la playa el sábado
  basta con un poco de sal
  qué alto está tu hijo
  alto asado hicimos ayer
  ya te dije que no tengo plata
  ya llegó la comida
  ya ves cómo es
  ya sé ya sé
  ya ni me acuerdo
  ya veremos
  vamos a ver qué dice el jefe
  vamos al concierto o no
  dale mis saludos a tu hermana
  dale de comer al gato
  dale like a mi foto
  el coche no arranca
  la peli empieza a las diez
  adelante de mí había un señor
  espera a que te cuente lo que hizo
  espero que no llueva
  la sala de espera estaba llena
  mi cuñada espera gemelos
  en ese momento entró mi papá
  fue un momento mágico
  no aguanto a mi jefe
  este sofá aguanta todo
  necesito vacaciones
  en el descanso del partido nos fuimos
  ellos se dieron una pausa en la relación
  pausa la serie que no la he visto
  no lo pauses
  no pares el juego
  no pongas pausa
  no hace falta pausa
  no pares el reloj
  no reinicies nada
  no deshagas nada
  no vuelvas atrás así está bien
  no lo repitas ya oí
  no saltes a nadie
  no saltes a {player}
  no saques a {player}
  no quites a {player} que sigue aquí
  {player} no se va
  {player} no se va a ningún lado
  no agregues a nadie
  no cambies de juego
  no cambies el idioma
  no subas el volumen
  no le bajes así está bien
  no te apagues
  no hemos terminado
  esto no se acaba todavía
  yo no me voy ni loco
  no quiero ningún reto
  no pongas el cronómetro
  no expliques las reglas ya sabemos
  no me digas el marcador
  no quiero saber cuánto llevo
  yo no he dicho paso
  nadie pidió pausa
  yo nunca paso
  no cortes a {player}
  no toques nada
  sigue lloviendo afuera
  sigo sin entender a mi ex
  seguimos siendo amigos
  la sigo en instagram
  sigue derecho y dobla a la izquierda
  volvimos de madrid el martes
  la serie continúa en enero
  otra vez se tapó el baño
  otra vez con lo mismo tú
  tráeme otra servilleta
  esa es otra historia
  una más de tus excusas
  de nuevo me dejó en visto
  desde el principio me cayó mal
  tuve que empezar de cero en otra ciudad
  reinicia el router
  mi celular se reinicia solo
  el baño está atrás
  siéntate atrás conmigo
  años atrás vivía en lima
  no hay vuelta atrás con ese tatuaje
  me equivoqué de carrera
  te equivocaste de novio amiga
  fue un error cortarme el pelo
  el banco me anuló la tarjeta
  cancelaron el vuelo
  cancela el uber
  voy a cancelar netflix
  olvidé el cargador
  nunca olvido una cara
  mi hijo repite curso
  el ajo me repite
  voy a repetir postre
  la historia se repite
  qué dijo tu mamá
  qué te dijo el médico
  qué dijiste en la entrevista
  cómo dices que se llama tu perro
  cómo va tu tesis
  cómo va el partido del madrid
  quién va ganando las elecciones
  quién ganó el clásico
  quién juega mañana en la champions
  a qué hora juega boca
  quién va por hielo
  quién va a la boda
  a quién le toca lavar los platos
  me toca trabajar el domingo
  tengo turno de noche
  saqué turno con el dentista
  quién toca la guitarra
  quién quiere pizza
  quién se tomó mi cerveza
  quién trajo este vino
  de quién es este vaso
  quién dejó la puerta abierta
  quién pidió sin cebolla
  quién paga el taxi
  quién canta esta canción
  quién es ese de la foto
  quién bebe café a esta hora
  qué queda en la nevera
  queda pizza
  quedan chelas en la hielera
  cuántas cervezas quedan
  dónde queda tu casa
  te queda bien ese color
  quedamos el viernes
  cuánto falta para navidad
  cuánto te falta para graduarte
  cuánto te costó
  cuánto te debo
  cuánto llevan de novios
  cuánto llevas viviendo aquí
  cuánto tiempo sin verte
  falta hielo
  qué tiempo hace mañana
  no tengo tiempo ni para comer
  se me paró el reloj
  qué lindo tu reloj
  no sonó mi alarma
  cuéntame el chisme
  cuenta cuenta qué pasó
  pide la cuenta
  me hackearon la cuenta
  no me di cuenta
  cómo se hace el ceviche
  cómo se llega al metro
  cómo funciona tu cafetera
  explícame por qué lo dejaste
  en mi casa las reglas las pone mi abuela
  me vino la regla
  nunca entendí el fuera de juego
  ayúdame a mover la mesa
  me ayudas con los platos
  gracias por la ayuda de ayer
  no sé qué decirle a mi jefe
  qué le digo a mi ex
  qué juegos tienes en la play
  mi hijo se la pasa jugando
  juego al pádel los jueves
  juega en segunda división
  hace juego con tus zapatos
  de chico jugaba {game} con mis primos
  mi abuela era buenísima en {game}
  la última vez con {game} acabé fatal
  odio {game} desde aquella fiesta
  {game} me trae recuerdos
  en mi pueblo a {game} le dicen distinto
  mi tarjeta llegó al límite
  el límite de velocidad es ochenta
  mi paciencia tiene un límite
  el bar estaba a tope
  eres lo máximo
  córtame un limón
  corta el pastel
  me corté el pelo
  {player} cortó con el novio
  se cortó la luz
  ese trabajo es todo un reto
  mi mamá me retó por llegar tarde
  hice el reto de tiktok
  de niño vivía castigado
  qué suave está tu suéter
  este ron es bien suave
  la cerveza light no sabe a nada
  este trago está fuerte
  qué fuerte lo de tu vecina
  está más fuerte desde que va al gym
  súbele a la música
  bájale a la tele
  sube el aire que hace calor
  baja la persiana
  bájate esa app
  se me subió el gato a la cama
  el internet va lentísimo
  en metro llegas más rápido
  maneja más despacio la próxima
  pon despacito
  come más lento que te ahogas
  mi padre era muy estricto
  estoy a dieta estricta
  pon el modo avión
  relájate amiga
  es normal a tu edad
  estoy estudiando {language}
  mi {language} es malísimo
  la vi en {language} con subtítulos
  el profe de {language} era guapo
  cómo se dice resaca en {language}
  su novio habla {language} con acento
  tengo que lavar ropa
  compré ropa en rebajas
  me quito la chaqueta que hace calor
  quítate los zapatos al entrar
  la ropa sigue tendida
  me manché la camisa
  saqué el carnet de conducir
  no sé manejar el estrés
  mi coche está en el taller
  mi jefa está embarazada de siete meses
  mi abuelo toma mil pastillas
  el agua de aquí sabe rara
  pásame el agua para la planta
  limpia eso con alcohol
  yo no tomo café
  no bebo leche desde niño
  no tomo el metro de noche
  en la uni bebía muchísimo
  qué estás tomando
  qué le pusiste a esto
  sírveme un poco de vino
  toma tu celular
  tomemos una foto
  me tomas el pelo
  se acabó el papel
  se acabó la salsa
  se acabaron las vacaciones
  terminamos hace dos meses él y yo
  terminé la serie anoche
  ni adiós me dijo
  dale las buenas noches a tu hija
  apaga la luz de la cocina
  apaga el horno
  cierra la puerta
  me voy a comprar una moto
  me voy a servir otro
  nos vamos de viaje en agosto
  agrega más hielo
  agrégame al grupo de whatsapp
  añade esa canción a la lista
  apunta mi número
  me apunté al gimnasio
  entra frío por la ventana
  saca la basura
  saca al perro
  quita esa canción
  salta esta canción
  sáltate la intro
  me salté el desayuno
  llámame mañana
  llama a tu madre
  cómo se llama ese actor
  soy un desastre
  soy de monterrey
  soy vegetariana
  soy libra
  yo soy así
  soy tu fan
  me llamó mi jefe
  me dicen que va a nevar
  somos amigos desde chicos
  somos lo peor
  estamos todos locos
  todos mienten
  nadie me avisó
  nadie más lo sabe
  mi perro se llama {name}
  ayer conocí a un tal {name}
  mi jefa {name} es insoportable
  te acuerdas de {name}
  {name} no pudo venir
  {name} me escribió anoche
  el ex de {name} se mudó
  le escribí una carta
  pide la carta de postres
  me leyeron las cartas
  estas cartas están pegajosas
  qué bonita baraja
  la realidad virtual me marea
  el repartidor no encuentra la casa
  reparte las papas
  elige una canción
  escoge tú la peli
  voté por correo
  sí fui pero no me gustó
  sí pero ella no sabía
  y yo le dije que sí
  le dije que no y se enojó
  si quieres te llevo
  no sé qué ponerme mañana
  no me digas
  no te creo
  no puede ser
  no mames
  no jodas en serio
  no tengo batería
  no hay señal aquí
  claro como tú no pagas
  vale la pena verla
  cuánto vale ese celular
  eso no se hace
  bueno y entonces qué pasó
  y luego qué te dijo
  o sea imagínate
  total que al final no fuimos
  es que no te lo vas a creer
  te lo juro
  en fin
  qué sé yo
  ni idea
  a ver a ver
  mmm
  este
  pues nada aquí andamos
  jajaja
  ja ja ja qué bueno
  uy
  ay dios mío
  hostia
  la puta madre
  qué quilombo
  qué chimba de noche
  qué bacán
  qué padre está tu depa
  qué vaina más buena
  diablo loco
  wepa
  cachai o no
  qué heavy
  qué guay
  qué oso
  qué boludo
  oh my god qué cute
  literal bro
  salud
  salud por los novios
  arriba abajo al centro y pa dentro
  fondo fondo fondo
  chin chin
  que vivan los novios
  un brindis por nosotros
  los quiero un montón
  estoy pedísimo y feliz
  esta es mi canción
  temazo
  quién puso esto
  vamos a bailar
  pon algo de bad bunny
  dónde está el baño
  cuál es la clave del wifi
  alguien tiene cargador
  han visto mis llaves
  tocaron el timbre
  cuidado con el vaso
  se cayó la cerveza
  trae un trapo
  huele a quemado la pizza
  tengo un hambre bárbara
  pedimos tacos
  están buenísimas las empanadas
  hace un frío del carajo
  mañana tengo examen
  el lunes tengo junta
  mi suegra viene a comer
  el casero no arregla nada
  había un taco horrible en la autopista
  perdí el colectivo
  la guagua venía llena
  tengo que parquear mejor la troca
  te llamo pa atrás luego
  mándame el audio
  sonrían para la foto
  salí con los ojos cerrados
  borra esa foto
  el gato se subió a la mesa
  esta cosa habla sola
  qué voz más graciosa tiene
  dónde compraste ese aparato
  mi alexa nunca me entiende
  el camarero de ayer era un borde
  mi tío fue cantinero
  esta máquina me odia
  el juego está arreglado
  qué mala suerte tengo
  siempre pierdo yo
  qué divertido es esto
  voy a ganar ya verán
  otra vez me toca beber qué horror
  te toca pagar la próxima
  ganar no es lo importante
  hiciste trampa te vi
  gracias por ver el video
  suscríbete al canal
  música
  aplausos
  y entonces el tipo me dice
  porque la verdad es que
  lo que pasa es que ella
  de todas formas
  con el de la esquina
  la semana que viene
  un poquito nada más
  por eso te digo
  depende del día
  igual que mi papá
  hola qué tal cómo están
  permiso voy pasando
  perdón te pisé
  buen provecho
  de nada
  a mi jefe le encanta pausar las reuniones
  se me congeló la pantalla en plena llamada
  devuélveme el encendedor
  tengo que devolver unos zapatos
  regreso a la oficina en septiembre
  retrocedió y le dio al poste
  mi abuelo no oye nada sin el aparato
  no entendí el final de la peli
  nunca escuchas lo que te digo {player}
  yo no dije que fuera feo
  ella dice que nunca dijo eso
  me da igual el sabor
  déjalo que llore
  deja la botella ahí
  no importa la marca
  los puntos del súper caducan
  me dieron cinco puntos en la ceja
  préstame un marcador
  los resultados del análisis salieron bien
  la tabla de quesos está buenísima
  cuántos invitados van a la boda
  cuántos años tiene tu gato
  quiénes van al viaje
  quién está en la cocina
  quién maneja las redes de tu empresa
  quién da la clase mañana
  qué opciones hay de postre
  mándame el menú
  qué sabes de {player} y su primo
  qué puedo llevar a la cena
  cómo te fue en el dentista
  cómo se gana tanta plata vendiendo eso
  qué pasa si no voy a trabajar
  qué significa tu tatuaje
  qué hace tu hermano ahora
  para qué sirve ese botón
  de qué va la serie
  mi equipo pide revancha el domingo
  la última vez acabamos en la playa
  partida de nacimiento me pidieron
  se me hizo larga la semana
  la falda es muy corta
  me comí media pizza
  tengo la agenda completa
  ponte el suéter
  pon la mesa
  pon los vasos en el fregadero
  cambia de tema porfa
  cambié de compañía de celular
  avísame cuando llegues
  mide casi dos metros
  estoy muerta de frío
  me morí con ese meme
  ese hombre me quita el aliento
  me va a explotar la cabeza con tanto chisme
  auxilio qué guapo
  socorro mi ex me escribió
  necesito un médico guapo que me mantenga
  mi planta no da señales de vida
  {player} quedó en shock con el precio
  {player} se puso morado de tanto comer
  {player} está perdido sin su celular
  {player} nunca responde en el grupo
  {player} me tiene mareada con su boda
  {player} descansa los martes
  {player} llegó de colombia ayer
  {player} quiere un perro
  {player} se quitó la barba
  a {player} le dicen de todo en el trabajo
  ya sabes cómo es {player}
  no es {call}
  no (digas|elijas|pidas) {call}
  yo (no|nunca) (dije|diría) {call}
  (debí decir|casi digo|iba a decir|tenía que haber dicho) {call}
  por qué (dijiste|elegiste|dirías) {call}
  siempre (dices|eliges|pides) {call}
  (él|ella|{player}) siempre dice {call}
  (la otra vez|ayer|antes) (era|salió) {call}
  sabía que (era|iba a ser) {call}
  si digo {call} pierdo
  decir {call} es (una locura|mala idea|de valientes)
  no puedo creer que (fuera|dijeras) {call}
  quién (dijo|gritó) {call}
  deja de (decir|gritar) {call}
  cómo se escribe {call}
  (aún no digo|no estoy seguro de|no pienso decir) {call}
  imagínate que fuera {call}
  odio cuando sale {call}
  mi (hermana|papá|jefe|ex) (dijo|prefiere) {call}
  la (película|canción|novela) se llama {call} o algo así
  y (entonces|luego|después) (me dijo|se fue|volvió|nos fuimos|le conté)
  (y|pero|así que) yo (en plan|como que|pensando)
  (sabes|entiendes) lo que te digo
  eso es lo que (dije|pensé|me contaron|dice ella)
  (estuvo|fue|era) (muy|súper|bastante|medio) (bueno|raro|malo|bonito|caro|largo)
  creo que (deberíamos|podríamos) (pedir algo|ir mañana|probar ese sitio|preguntarles)
  (estaban|estábamos) (hablando|pensando|discutiendo) de eso
  (de|en|por|para|con|desde) (el otro|el mismo|el primer|el último|todo el) (lado|día|tema|lugar|camino)
  (hay|había|hubo) (mucha gente|varias cosas|pocos motivos|problemas)
  depende de (lo que|quién|cómo|la hora)
  (por eso|es por lo que|así es como) (te digo|pasó|lo hacen)
  (ha|había|habría) (sido|ido|hecho|estado)
  me (pones|das|traes|pasas) (un café|un té|una servilleta|un tenedor)
  quiero (un café|una pizza|un bocadillo) (grande|pequeño|doble) con (leche|azúcar|queso)
  con (un poco|mucho|algo) de (leche|azúcar|hielo|limón)
  (el gobierno|la empresa|el ayuntamiento|la universidad) (dijo|anunció|decidió|tiene)
  (en|desde|hacia) (mil novecientos|dos mil) (noventa|doce|veinte)
  (unos|casi|más de|menos de) {number} (kilómetros|años|por ciento|mil|millones|euros)
  (ah|oh) (de verdad|ya veo|mira tú|qué bien|en serio)
  (gracias|muchas gracias) (por venir|por todo|de verdad)
  (nos vemos|hablamos|te escribo) (luego|pronto|el lunes)
  (hola|buenas|ey) (qué tal|cómo estás|qué onda|cuánto tiempo)
  (buena|qué buena|bien) (jugada|suerte|hecho|idea)
  (me encanta|odio|me gusta|extraño) (esto|eso|esta parte|tu casa)
  qué (noche|desastre|lindo|grosero|raro|pena)
  (dónde|cuándo|por qué) (fuiste|lo compraste|se mudaron|se conocieron)
  (has visto|probaste|supiste de|leíste) (eso|el nuevo|lo último)
  (alguien|tú) (quiere|tiene|necesita) (algo|fuego|chicle|más comida)
  (es|era|está) (bueno|lejos|verdad|en serio|tuyo)
  no (sé|me importa|me acuerdo|creo|pasa nada)
  (déjame|tengo que) (pensar|ver|mirar el móvil|contarte algo)
  (mira|escucha|fíjate en) (esto|eso|su cara)
  (estás|eres) (de broma|loco|lo peor|un suertudo|un tramposo)
  (asdf|qwerty|bla bla|la la la|mmm mmm|lorem ipsum)
  (plátano|mesa|morado|elefante|ventana|patata|jirafa|paraguas)
  (uno|dos|algunos|la mayoría) de (ellos|esos|los casos|las cosas)
  (así como|tanto como|a pesar de|sin embargo|por lo tanto)
  (o sea|es que|bueno) (no sé|tipo|como que|ya sabes)
  (sí|no) pero (la cosa es que|eso es distinto|nunca llamó|no es lo mismo)
  (sí|no) (fui|lo vi|lo hicimos|estuve) (el año pasado|una vez|el viernes)
  si (quieres|puedes|hace frío|viene) (te llevo|me avisas|cierro|lo vemos)
  (marque|ingrese|presione|introduzca) (su número|la clave|la tecla|su contraseña)
  (su llamada|el mensaje|el archivo) (ha sido|fue|será) (guardado|enviado|borrado)
  (mi tío|ella|{player}) (se desmayó|se desplomó|estuvo en el hospital) (el año pasado|una vez en una boda|hace años|en esa película)
  casi (me muero|me desmayo|me ahogo|me da algo) cuando (vi|oí|leí) (eso|el precio|la noticia)
  no puedo respirar (de la risa|con estos pantalones)
  (esta canción|este calor|el picante|el trabajo) me está matando
  (estoy muerto|me muero|me mata) (de risa|de sueño|mi madre|de hambre)
  (mi portátil|el wifi|mi celular|la impresora) (no despierta|no responde|se murió|no reacciona)
  (nunca|hoy no) me (despierto|desperté) (los lunes|temprano|para el trabajo)
  mi (hermana|amiga|madre) (es médica|trabaja en urgencias|es enfermera)
  (me dejó sin aliento|te ahogas en un vaso de agua|me dio un ataque de risa)
  (estuve fatal|tuve resaca|estuve vomitando) (la semana pasada|el domingo|después de esa fiesta)
  (mi hermana|su prima|mi jefa) está (embarazada|a dieta|de parto)
  (manejé|iba conduciendo) (al trabajo|a casa|por tu calle) (ayer|esta mañana)
  (no bebí|no tomaba) (la semana pasada|en la universidad|en la boda)
  (puedes|alguien puede) (regar las plantas|traerme agua|abrir la ventana)
  (esta cerveza|este vino|este trago) está (caliente|buenísimo|asqueroso|fuerte)
  (quién se tomó mi cerveza|qué lleva este trago|a qué huele|qué hay de cenar)
  (sube|baja|apaga|prende) (la música|la calefacción|la tele|el horno|la luz)
  quién (juega|toca|va ganando) (en el festival|las elecciones|el domingo|de portero)
  cómo (va|quedó) (el partido|el madrid|tu tesis)
  cuánto (dura el vuelo|llevas viviendo aquí|tardaste|falta para la pizza)
  (a quién le toca cocinar|de quién es este abrigo|de quién fue la idea)
  (dejé|dejó|empecé|me salté) (de fumar|el trabajo|el gimnasio|el desayuno)
  (agrégame a instagram|añade sal|quítate los zapatos)
  {player} (es|está|llegó) (muy gracioso|tarde otra vez|cansadísimo|guapa hoy|un mentiroso)
  {player}, (qué tal el trabajo|dónde aparcaste|cuéntales la historia|eso es nuevo|eres lo más)
  {player} (y|conoce a|le contó a|quiere a) {player}
  {name} (me escribió|llamó|manda saludos|cambió de trabajo|no puede venir|vive en el centro)
  (vi|conocí|conozco|invité) a {name}
  (tardé|tarda|duró) {duration} (en llegar|en el horno|en bus)
  (el taxi|mi casa) está a {duration}
  mi {language} es (malísimo|básico)
  ella (enseña|estudia|aprende) {language}
  (jugábamos|jugamos) {game} (en la uni|la otra vez|todo el verano)
  (soy malísimo en|odio|siempre pierdo en) {game}
  (vas|van) a (caer|perder|arrepentirte)
  (siéntate|cálmate|relájate) {player}
  (ayúdame a|déjame) (cargar esto|mover la mesa|lavar|buscar mis llaves)
  (cuidado con|ojo con) (la lámpara|tu codo|la alfombra|mi vaso)
  (salud|por nosotros|feliz cumpleaños) (chicos|a todos|{player})
  {player} (aprobó|reprobó|pasó) (el examen|la entrevista|el curso)
  (él|ella|{player}) me debe {number} (pesos|euros|dólares|cervezas)
  lo (compré|conseguí) (en línea|de oferta|en navidad)
  mi (tarjeta|carta de renuncia|carta astral) (caducó|se perdió|es un desastre)
  esto (está|es) (bonito|acogedor|divertido|horrible|buenísimo)
  (tengo hambre|estoy cansado|me congelo|me aburro|estoy llenísimo)
  (los dos|esos|estas) (hermanos|camisas|canciones) son (iguales|muy distintos|idénticos)
  (mudarse|ser padre|ese trabajo|la caminata) (es|fue) (un desafío|un gran reto|un riesgo|un castigo)
  (él|ella|mi primo) (tuvo que|quiere|decidió) (empezar de nuevo|volver atrás|seguir|dejarlo) (en españa|tras el divorcio|en el trabajo|con su ex)
  quién (escribió|hizo|trajo|pidió) (esto|eso|estas)
  {player} tiene (mal genio|mala suerte|mal gusto|buena mano)
  (no creo|dudo) que (sea|salga) {call}
  (mi hermano|su novia|mi casa|esa torre) es (más alto|más alta|mayor|menor|más chica|más bajito) que (el mío|tú|ella|la otra)
  (es|eres|se cree) (el rey|la reina|un as) (del karaoke|de la fiesta|de la cocina|del chisme)
  (mi|gracias mi|sí mi|ay mi|dime mi|claro mi) (rey|reina)
  (sí|eso|vamos|qué|ole|guapa) reina
  (choca esos|dame esos|vengan esos|chócala dame) cinco
  (eres|es|qué) (un as|un rey|una reina|un diez) [tío|güey]
  (de diez|diez de diez|me quedó de diez|está de diez)
  (ni jota|cada dos por tres|a las cuatro vientos|tres pies al gato|de tres en tres|hecho un ocho)
  (son|ya son|a|casi|pasadas) las {number} [y media|ya]
  (dame|trae|pide|quedan) {number} (cervezas|tacos|vasos|pizzas)
  (rey|reina) (del mundo|de la casa|de la pista|de españa|por un día)
  (el rey león|los reyes magos|rosca de reyes|dama de honor)
  (mi|tu|su|el) (hermano|hijo|primo) (mayor|menor)
  (mi|tu|la) (hermana|hija) (mayor|menor)
  (menos mal|al menos|más vale|es lo de menos|de más|a más no poder|ni más ni menos)
  (más|menos) (hielo|pizza|luz|ruido|sal) [porfa]
  (arriba|abajo) (ese ánimo|las manos|el gobierno|en la cocina)
  (mi|la|el) (renta|factura|techo|sueldo|fiebre) (es|está) (mucho|bastante|aún) más (alta|baja)
  (planta baja|alta cocina|plaza mayor|mayor de edad|voz baja|golpe bajo)
  está bien {player} o qué
