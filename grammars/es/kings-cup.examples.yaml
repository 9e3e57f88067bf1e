"draw": |
  saco del círculo
  agarro una del círculo
  una del anillo
  dame una de la rueda
  saca una carta
  sacame una
  saco la mía
  dame mi carta
  cojo una
  tomo una carta
  escojo una carta
  elijo esta carta
  robo una
  jálame una
  tirame una carta
  échame una
  voltea la mía
  destápame una
  levanto una
  carta para mí
  mi carta porfa
  venga mi carta
  a ver mi suerte
  a ver qué regla me toca
  que no sea rey saca
  saca y que no me toque la copa
  dame una que no sea rey
  siguiente carta cantinero
  vamos con la próxima
  ya bebimos saca otra
  listo la que sigue
  me toca dame una
  voy yo carta
  saca por {player}
  dale carta a {player}
  {player} saca
  una cartita
  pásame una del montón
  sin miedo saca
  dame una card
"rank": |
  saqué el {rank}
  saqué {rank} gente
  me salió la {rank}
  me tocó {rank}
  agarré el {rank}
  del círculo salió un {rank}
  pillé el {rank}
  levanté una {rank}
  tengo {rank}
  la mía es un {rank}
  mi carta es la {rank}
  {player} sacó un {rank}
  a {player} le salió el {rank}
  le tocó {rank} a {player}
  {player} tiene una {rank}
  es un {rank} a beber
  {rank} cascada
  {rank} al piso
  {rank} todos toman
  {rank} manos arriba
  {rank} toca rima
  {rank} categorías
  {rank} yo nunca
  {rank} a la copa
  primer {rank}
  segundo {rank}
  el tercer {rank}
  el último {rank}
  salió el cuarto {rank}
  atención {rank}
  prepárense es un {rank}
  noo el {rank}
  bien un {rank}
  carajo me tocó la {rank}
  chin un {rank}
  (me salió|me tocó|me ha tocado|ha salido|he sacado|saqué|robé|tengo) (un|una|el|la) {rank}
"nobody": |
  nadie
  ninguno
  ninguna
  nadie perdió
  no perdió nadie
  no ha perdido ninguno
  nadie bebe
  nadie toma
  no toma nadie esta vez
  que no beba nadie
  a nadie
  para nadie
  ninguno de nosotros
  ni uno
  ni uno solo
  nadie falló
  nadie se equivocó
  nadie la cagó
  nadie cayó
  nadie fue el último
  no hubo perdedor
  sin perdedores
  no hay culpable
  todos bien
  todos lo hicimos bien
  todos a tiempo
  todos a la vez
  fue empate
  nos salvamos todos
  zafamos todos
  todos libres
  nadie lo ha hecho
  aquí nadie hizo eso
  ninguno lo hizo nunca
  somos todos inocentes
  puros santos aquí
  no vimos quién
  no se sabe déjalo sin trago
  absolutamente nadie
  nadie po
  nobody
"who_is_mate": |
  quién es mi pareja
  quién es mi compañero
  quién es mi compañera de trago
  quién es mi compa
  quién era mi socio
  quién es mi cómplice
  quién es mi mate
  cuál es mi parcero de tragos
  quién es mi buddy
  con quién voy
  con quién bebo yo
  quién bebe conmigo
  quién toma cuando yo tomo
  con quién estoy emparejada
  a quién estoy amarrado
  con quién estoy encadenado
  tengo pareja en el juego
  yo tengo compañero
  de quién soy pareja
  a quién elegí de compañero
  quién me eligió de pareja
  se me olvidó mi compañero
  recuérdame quién va conmigo
  quién es la pareja de {player}
  quién es el compañero de {player}
  quién es el mate de {player}
  con quién va {player}
  con quién toma {player}
  quién bebe con {player}
  {player} tiene compañero
  {player} con quién está ligado
  a quién escogió {player} de socio
  a quién arrastra {player}
  soy pareja de {player} o no
  cuáles son las parejas
  quién va con quién
  dime los compañeros
  cómo están las cadenas
  qué parejas hay
  quiénes beben juntos
"who_is_master": |
  quién es el maestro
  quién es la maestra
  quién es el maestro de las preguntas
  quién es el amo de las preguntas
  quién es la reina de las preguntas
  quién es el preguntón
  quién tiene las preguntas
  quién hace las preguntas ahora
  a quién no hay que contestarle
  a quién no le puedo responder
  quién es question master
  quién es el master
  quién es el thumb master
  quién es el maestro del pulgar
  quién es el amo del pulgar
  quién tiene el pulgar
  quién lleva el dedo
  quién es el del dedo gordo
  de quién es el pulgar ahora
  a quién hay que mirarle el pulgar
  quién manda con el dedo
  quién tiene el poder
  quién sacó la última reina
  quién sacó el último cinco
  quiénes son los maestros
  hay maestro de preguntas
  hay alguien con el pulgar
  sigo siendo el maestro
  soy yo la de las preguntas
  todavía tengo el pulgar
  {player} sigue de maestro
  es {player} el del pulgar
  {player} todavía es la preguntona
  recuérdame quién es el maestro
  se me olvidó quién era el master
  dinos quién quedó de maestro
  quién coño tiene el pulgar
  cambió el maestro
"how_many_kings": |
  cuántos reyes van
  cuántos reyes quedan
  cuántos reyes faltan
  cuántos reyes han salido
  cuántos reyes salieron ya
  cuántos reyes llevamos
  cuántos reyes hay afuera
  cuántos reyes hay en el mazo
  cuántos reyes sacamos
  por qué rey vamos
  en qué rey vamos
  qué número de rey es este
  ese fue el tercer rey
  van dos o tres reyes
  ya salieron tres reyes
  ya salió algún rey
  queda algún rey
  falta un solo rey
  el próximo rey es el último
  el siguiente rey se toma la copa
  cuánto falta para la copa
  cuánto falta para el cuarto rey
  cuántos han echado a la copa
  cuántas veces llenamos la copa
  cómo vamos de reyes
  cómo va la cuenta de reyes
  cuenta de reyes
  conteo de reyes porfa
  dime los reyes que van
  perdí la cuenta de los reyes
  y los reyes cuántos
  cuántas kas van
  cuántos kings quedan
  cuántos pinches reyes faltan
"penalty": |
  {player} bebe
  {player} toma
  bebe {player} por hablar
  {player} tiene que beber
  {player} debe un trago
  un sorbo para {player}
  trago para {player}
  castigo para {player}
  castiga a {player}
  penaliza a {player}
  multa para {player}
  falta de {player}
  sanción a {player}
  apúntale un trago a {player}
  anotale uno a {player}
  súmale un sorbo a {player}
  cóbrale a {player}
  haz beber a {player}
  {player} rompió la regla
  {player} se saltó la norma
  {player} no cumplió la regla
  {player} dijo la palabra prohibida
  {player} dijo una grosería que tome
  {player} dijo un nombre bebe
  {player} señaló con el dedo
  {player} bebió con la derecha
  {player} contestó la pregunta
  {player} me respondió toma
  {player} le contestó al maestro
  {player} cayó con la pregunta
  cayó {player}
  picó {player}
  {player} no puso el pulgar
  {player} fue el último con el pulgar
  {player} perdió con el dedo
  pillé a {player} que beba
  caché a {player} rompiendo la regla
  {player} chupa por tramposo
  {player} toma por usar el celular
  que beba {player} por contestar
  penalty para {player}
"everyone": |
  todos lo hemos hecho
  todas lo hemos hecho
  todos nosotros
  toda la mesa bebe
  bebemos todos
  tomamos todos
  a todos nos ha pasado
  nos pasó a todas
  todo el mundo lo ha hecho
  somos todos culpables
  aquí no se salva nadie
  todos sin excepción
  la mesa entera
  todos toman
  caímos todos
  todos sí
  pues todos
  los {number} lo hicimos
  todos los de aquí
  trago para todos
  absolutamente todos
  todo el grupo
"pick_player": |
  {player} es mi pareja
  quiero a {player} de compañero
  {player} va conmigo
  me llevo a {player}
  mi compañera es {player}
  el dos es para {player}
  {player} tocó el suelo al final
  {player} fue el último en señalar
  la última fue {player}
  {player} no supo rimar
  {player} repitió palabra
  {player} se quedó en blanco
  falló {player}
  {player} dudó
  {player} lo ha hecho
  {player} sí lo hizo
  solo {player}
  solo {player} y {player}
  nada más {player} y {player}
  {player} y {player} lo han hecho
  a {player} y a {player}
  beben {player} y {player}
  a {player} le pasó
"repeat": |
  cuál era la categoría
  con qué hay que rimar
  cuál era la palabra
  yo nunca qué
  repite la categoría
  qué palabra dijiste
"set_rule five_six=guys_girls": |
  el cinco chicos y el seis chicas
  que el cinco sea para los chicos
  que con el seis beban las chicas
  juguemos con chicos y chicas
  pon la regla de hombres y mujeres
  cinco hombres seis mujeres
  cambia el pulgar por chicos
  en mi casa el seis es mujeres
  usa lo de chicos y chicas
  con el cinco toman los hombres
"set_rule five_six=social": |
  que el cinco sea el pulgar
  vuelve a poner el pulgar
  queremos maestro del pulgar en el cinco
  que con el seis beban todos
  el seis que sea brindis
  quita lo de chicos y chicas
  nada de hombres y mujeres
  volvamos al pulgar y el brindis
  cambia el seis a todos toman
  no separemos chicos de chicas
"set_rule jack=rule": |
  que la jota sea poner una regla
  con la jota se inventa una regla
  cambia la jota a reglas
  jugamos la jota como regla nueva
  quien saque jota pone una norma
  cambia el yo nunca por poner reglas
  sin yo nunca mejor reglas
  la sota crea una regla
  usa la jota para hacer reglas
  las jotas ponen regla
"set_rule jack=never": |
  que la jota sea yo nunca
  vuelve a poner el yo nunca
  cambia la jota a yo nunca
  jugamos la jota como yo nunca nunca
  ya no pongamos reglas con la jota
  cambia las reglas por el yo nunca
  la sota es yo nunca
  usa la jota para el yo nunca
  las jotas vuelven a ser yo nunca
  quita lo de inventar reglas
"set_rule last_king=play_on": |
  sigamos después del cuarto rey
  que no se acabe con el último rey
  juguemos hasta que se acaben las cartas
  no pares en el cuarto rey
  seguimos aunque salga la copa
  que el último rey no termine el juego
  terminemos el mazo aunque salgan los cuatro reyes
  continuamos tras la copa
  hay que sacar todas las cartas
  no cortes con el cuarto rey
"set_rule last_king=ends": |
  paramos en el cuarto rey
  que se acabe con el último rey
  el juego termina con la copa
  cuatro reyes y se termina
  que el cuarto rey cierre la partida
  acabamos cuando alguien se tome la copa
  no sigamos después del último rey
  corta en el cuarto rey
  fin del juego con el último rey
  que la copa sea el final
"how_to_play ace": |
  qué es la cascada
  cómo va lo de la cascada
  cuándo dejo de beber en la cascada
  qué se hace con el as
  (cómo funciona|qué es|explica) la cascada
  qué (pasa|se hace|toca) con (el|un) as
"how_to_play thumb_master": |
  qué hace el del pulgar
  cómo va lo del dedo
  explica el maestro del pulgar
"how_to_play queen": |
  qué hace el maestro de las preguntas
  cómo va lo de las preguntas
  qué pasa si sale una reina
  qué (pasa|se hace|toca) con (la|una) reina
  (recuérdame|no sé) qué (era la reina|hace el maestro de preguntas)
"how_to_play eight": |
  qué hace el compañero
  cómo funcionan las parejas
  mi pareja también se toma la copa
  qué pasa si sale un ocho
  qué (pasa|se hace|toca) con (el|un) ocho
  (recuérdame|no sé) qué (era|hace) el (ocho|compañero)
"how_to_play seven": |
  qué es lo del cielo
  qué se hace con el siete
  qué (pasa|se hace|toca) con (el|un) siete
  (recuérdame|no sé) qué (era|hace) el siete
"how_to_play ten": |
  cómo va lo de las categorías
  qué se hace con el diez
  qué (pasa|se hace|toca) con (el|un) diez
  (recuérdame|no sé) (qué era el diez|cómo van las categorías)
"how_to_play king": |
  qué pasa con el último rey
  qué echo en la copa
  quién se tiene que tomar la copa
  para qué sirve el vaso del centro
  qué (pasa|se hace|toca) con (el|el último) rey
  qué (va|echo) en la copa
"how_to_play nine": |
  qué carta es la rima
  cómo va lo de rimar
  qué se hace con el nueve
  qué (pasa|se hace|toca) con (el|un) nueve
  (recuérdame|no sé) (qué era el nueve|cómo va la rima)
"how_to_play jack": |
  cómo se juega al yo nunca
  qué se hace con la jota
  qué (pasa|se hace|toca) con (la|una) jota
  (recuérdame|no sé) (qué era la jota|cómo va el yo nunca)
"how_to_play two": |
  qué (pasa|se hace|toca) con (el|un) dos
  (recuérdame|no sé) qué (era|hace) el dos
"how_to_play three": |
  qué (pasa|se hace|toca) con (el|un) tres
  (recuérdame|no sé) qué (era|hace) el tres
"how_to_play four": |
  qué (pasa|se hace|toca) con (el|un) cuatro
  (recuérdame|no sé) qué (era|hace) el cuatro
"how_to_play five": |
  qué (pasa|se hace|toca) con el (cinco|seis)
  (recuérdame|no sé) qué (era|hace) el (cinco|seis)
"banter": |
  el rey de españa estuvo en mi ciudad
  qué te trajeron los reyes
  sigo siendo el rey cantaba mi abuelo
  eres la reina del drama
  mi reina qué linda estás
  la copa del mundo fue lo mejor
  se rompió una copa
  vamos por una copa mañana
  esa copa se ve asquerosa
  quién le echó leche a la copa
  yo no me tomo eso ni loco jaja
  pobre al que le toque la copa
  huele horrible esa mezcla
  no le eches tanto
  que no me salga el {rank}
  presiento que viene un {rank}
  siempre saco el {rank}
  el {rank} es el más divertido
  en mi casa el {rank} era otra cosa
  la otra vez me tocó el último {rank}
  {rank} no por favor
  {player} quería un {rank}
  no saques esa
  no rompas el círculo
  todavía no saques
  fuimos a una cascada en chiapas
  la cascada casi me ahoga jaja
  no pares de beber {player}
  el piso está pegajoso
  me pegué con la mesa al agacharme
  me corté el pulgar cocinando
  tienes dedos de pianista
  mira el cielo qué bonito
  mi maestro de historia era igual
  gracias maestro
  mi mamá es maestra
  estoy haciendo un máster
  te puedo hacer una pregunta
  qué pregunta más tonta
  no le contestes
  no te pienso responder
  qué hora tienes
  de qué color es mi camisa
  me estás preguntando en serio
  mi compañero de piso ronca
  mi compañera de trabajo renunció
  quién es tu pareja ahora la rubia
  con quién vas a la boda
  con quién vive {player}
  cebate un mate
  mi socio me estafó
  nadie me quiere
  nadie es perfecto
  nadie trajo postre
  no conozco a nadie ahí
  ninguno de mis ex me habla
  ninguna me queda bien
  yo nunca he ido a europa
  yo nunca nunca me he colado en una fiesta
  yo nunca he besado a un desconocido
  nunca me han arrestado
  en serio hiciste eso
  cuenta esa historia
  quién no ha hecho eso
  yo sí lo hice y qué
  marcas de coches
  toyota
  ford
  argentina
  manzana
  jirafa
  corona
  canción
  camión
  melón
  gato pato zapato
  botella estrella
  amor dolor
  eso no rima
  qué rima con naranja
  esa ya la dijeron
  eso no es una fruta
  se me fue la palabra
  prohibido decir nombres
  nueva regla hablar con acento
  hay que beber con la izquierda
  qué regla tan tonta
  me pusieron una multa ayer
  eso no fue penal
  {player} bebe muy despacio
  {player} toma mate todo el día
  {player} no tiene que beber
  {player} no rompió nada
  {player} me contestó feo ayer
  {player} rompió con su novia
  {player} se cree el rey
  el bebé de {player} ya camina
  beben los chicos
  salud chicas
  a rey muerto rey puesto
  todos están muy callados
  a todos nos gusta la pizza
  fuimos todos al mismo colegio
  los chicos llegan más tarde
  el viernes es noche de chicas
  todo el mundo habla de eso
