"rank": |
  será un {rank}
  es un {rank} verdad
  es la {rank} o no
  no será un {rank}
  a que es un {rank}
  de casualidad es {rank}
  puede ser el {rank}
  podría ser una {rank}
  tienes un {rank}
  tenés el {rank}
  yo digo {rank}
  digo que es la {rank}
  diría que un {rank}
  creo que es un {rank}
  yo creo que {rank}
  me late el {rank}
  me tinca un {rank}
  me huele a {rank}
  tiene cara de {rank}
  tiene pinta de {rank}
  presiento un {rank}
  algo me dice que es {rank}
  para mí es un {rank}
  apuesto por el {rank}
  le voy al {rank}
  voy con el {rank}
  me voy por la {rank}
  vamos con {rank}
  me la juego con el {rank}
  me arriesgo con un {rank}
  me quedo con el {rank}
  tiro un {rank}
  pruebo con {rank}
  probemos el {rank}
  intento con la {rank}
  qué tal un {rank}
  y un {rank}
  entonces {rank}
  pues entonces el {rank}
  tiene que ser {rank}
  solo puede ser la {rank}
  seguro es un {rank}
  fijo que es {rank}
  {rank} a huevo
  {rank} de una
  {rank} supongo
  {rank} tal vez
  capaz un {rank}
  a lo mejor {rank}
  igual es un {rank}
  de pronto un {rank}
  ni idea {rank}
  al azar {rank}
  ponle {rank}
  ponele un {rank}
  elijo el {rank}
  adivino {rank}
  mi respuesta es {rank}
  {rank} respuesta final
  último intento {rank}
  era el {rank}
  era una {rank} tonto
  pues era {rank}
  la carta era un {rank}
  tenía un {rank}
  lo que tenía era la {rank}
  les muestro es un {rank}
  al final era {rank}
"take_chance": |
  me arriesgo
  me la juego
  me la juego toda
  me la rifo
  me la rifo chingue su madre
  me aviento
  me lanzo
  me tiro
  me tiro a la piscina
  me mando
  me mando de una
  me animo
  me atrevo
  me mojo
  arriesgo
  arriesguemos
  voy a arriesgar
  hay que arriesgarse
  quiero arriesgarme
  sí me arriesgo
  claro que me la juego
  obvio que arriesgo
  cómo no me voy a arriesgar
  asumo el riesgo
  corro el riesgo
  acepto el riesgo
  tomo el riesgo
  tomo la chance
  tomo la oportunidad
  aprovecho la oportunidad
  dame la chance
  dame otra oportunidad
  dame otro intento
  quiero otro intento
  un intento más
  una más
  otra más va
  voy por la tercera
  la tercera es la vencida
  vamos por el tercer intento
  lo intento de nuevo
  pruebo otra vez
  déjame adivinar otra vez
  quiero seguir adivinando
  sigo
  yo sigo hasta el final
  sigo jugando
  no me planto
  no me rindo
  yo no me rajo
  ni loco me achico
  no arrugo
  no soy gallina dale
  no pienso beber todavía otra
  voy
  voy con todo
  vamos con todo
  voy a por ello
  a por todas
  todo o nada
  triple o nada
  va por el triple
  que sea el triple
  acepto el triple
  triplico
  apuesto
  subo la apuesta
  all in
  le entro
  le entro cómo no
  le doy
  dale
  dale que va
  dale nomás
  venga va
  órale pues
  hágale
  de una
  échale
  métele
  sí
  sí a huevo
  ya po vamos
  pa lante
  el que no arriesga no gana
  quién dijo miedo
  de perdidos al río
  solo se vive una vez
  sin miedo al éxito
  que sea lo que dios quiera
  a la mierda lo intento
  no tengo nada que perder
  me siento con suerte
  pruebo suerte
  tiento a la suerte
  dame la otra pista
  venga esa pista
  let's go me la juego
  take the chance
  yolo
"decline_chance": |
  me planto
  me planto aquí
  aquí me planto gracias
  me quedo
  me quedo así
  ahí me quedo
  así lo dejo
  lo dejo ahí
  hasta ahí llego
  ahí muere
  me rajo
  me rajo güey
  me rindo
  me doy
  me doy por vencida
  me achico
  arrugo
  me echo para atrás
  me bajo
  me retiro de esta
  tiro la toalla
  me cago mejor no
  me da miedo bebo
  soy gallina tomo
  soy cobarde y qué
  no me arriesgo
  no me la juego
  no me la rifo
  no me animo
  no me atrevo
  no me mojo
  no arriesgo nada
  no quiero arriesgar
  prefiero no arriesgarme
  para qué arriesgar
  ni loco me la juego
  ni en pedo me arriesgo
  ni de coña arriesgo
  mucho riesgo
  demasiado riesgo para mí
  sin riesgo
  no vale la pena
  no me conviene
  no tiento a la suerte
  voy a lo seguro
  a la segura
  juego seguro
  más vale pájaro en mano
  mejor bebo
  mejor tomo
  mejor me lo tomo
  prefiero beber
  prefiero tomar ya
  bebo
  tomo
  yo bebo y listo
  tomo nomás
  chupo y ya
  me tomo la diferencia
  bebo la diferencia
  me tomo mis segundos
  dame los segundos
  dame el trago
  sírveme y ya
  venga el trago
  a beber se ha dicho
  acepto el castigo
  acepto mi derrota
  pago
  pago lo que debo
  pago ahora
  cóbrame ya
  dime cuánto bebo
  que sea lo que ya debo
  el triple no
  por el triple ni hablar
  no quiero el triple
  triple es demasiado
  no quiero otro intento
  no más intentos
  ya no adivino
  con dos tuve
  no sigo
  paso del riesgo
  paso de jugármela
  no gracias
  nel
  nah así está bien
  mejor no
  esta vez no
  ni madres
  ni cagando
  no chance
  sin chance
  rechazo la oferta
  muestra la carta y bebo
"higher": |
  es más alta
  la mía es mayor
  mi carta es más grande
  no es más arriba
  nop más alta
  súbele más
  sube un poco
  te quedaste corto
  te has quedado corta
  te faltó
  le falta
  muy bajo sube
  tiraste muy abajo
  dijiste muy poco
  apunta más alto
  prueba más arriba
  busca una mayor
  tenés que subir
  vas bajo es más
  frío es mayor
  casi pero más alta
  cerca un poco más
  es más que eso
  está por encima
  más arriba mijo
  dile que es mayor
  la pista es más alta
  todavía más alta
  sigue subiendo
  bastante más grande
  ni cerca mucho más arriba
  tengo una más alta
  es mayor que {rank}
  más alta que eso
  se quedó corto
"lower": |
  es más baja
  la mía es menor
  mi carta es más chica
  no es más abajo
  nop más baja
  bájale más
  baja un poco
  te pasaste
  te has pasado tres pueblos
  se pasó
  te fuiste muy arriba
  muy alto baja
  tiraste demasiado alto
  apunta más bajo
  prueba más abajo
  busca una menor
  tenés que bajar
  vas alto es menos
  frío es menor
  casi pero más baja
  cerca un poco menos
  es menos que eso
  está por debajo
  más abajito
  dile que es menor
  la pista es más baja
  todavía más baja
  sigue bajando
  bastante más pequeña
  ni cerca mucho más abajo
  tengo una más chica
  es menor que {rank}
  no tanto menos
  te sobró
  te volaste
"got_it": |
  acertaste
  has acertado
  acertó
  le atinaste
  le atinó el cabrón
  le achuntaste
  le achuntó
  le pegaste
  la pegó
  le diste
  diste en el clavo
  la clavaste
  lo has clavado
  adivinaste
  adivinó
  la adivinó a la primera
  esa es
  esa misma
  es esa sí
  justo esa
  sí era esa
  exacto
  correcto
  bingo
  tal cual
  sí
  sí maldita sea
  me cachaste
  me pillaste
  me agarraste
  la sacó
  la embocaste
  cómo supiste
  eres bruja es esa
  mierda acertó
  me toca beber acertaste
  ganaste esa es
  en el blanco
  premio
  you got it
  {player} acertó
  le atinó {player}
"missed": |
  fallaste
  has fallado
  falló
  fallo
  no es
  no es esa
  no era esa
  esa no es
  no
  nop
  nel
  tampoco
  tampoco es
  incorrecto
  error
  mal
  erraste
  le erraste feo
  la pifiaste
  no le atinaste
  no le atinó
  no le achuntaste
  no le pegó
  no acertaste
  no adivinó
  ni cerca
  ni de lejos
  casi pero no
  frío frío
  agua
  te equivocaste de carta
  perdiste
  la cagaste no es
  qué va no es esa
  lo siento no
  sigue participando
  buen intento pero no
  otra vez mal
  wrong
  {player} falló
  no le dio {player}
"set_rule ace=low": |
  el as vale uno
  as igual a uno
  que el as sea el uno
  los ases van abajo
  el as es la menor de todas
  as bajo porfa
  contemos el as como la más chica
  el as debajo del dos
  ponele que el as es uno
  los ases valen lo mínimo
  el {rank} vale uno
  el {rank} va abajo de todo
"set_rule ace=high": |
  el as vale catorce
  as igual a catorce
  que el as sea el catorce
  los ases van arriba
  el as es la mayor de todas
  as alto porfa
  contemos el as como la más grande
  el as después del rey
  ponele que el as mata al rey
  los ases valen lo máximo
  el {rank} vale catorce
  el {rank} va arriba de todo
"set_rule guesser=rotate": |
  que adivinen por turnos
  adivinamos todos por turno
  que vaya rotando el que adivina
  rota al adivinador
  cada carta adivina uno distinto
  que el turno dé la vuelta
  nos turnamos para adivinar
  que no adivine siempre el mismo
  se adivina en ronda
  ve cambiando de adivino
  que todos tengan que adivinar
  adivinanza rotativa
"set_rule guesser=left": |
  siempre adivina el de la izquierda
  que adivine solo el de la izquierda del dealer
  el adivinador fijo
  que no rote el que adivina
  adivina siempre el mismo
  solo adivina quien está al lado del que reparte
  deja fijo al de la izquierda
  sin turnos adivina el de la izquierda
  el vecino del repartidor adivina todas
  uno contra uno con el de la izquierda
  el turno se queda a la izquierda de la banca
  nada de rotar
"set_rule streak=any": |
  cualquier acierto cuenta
  que cuenten todos los aciertos
  para la racha vale cualquier intento
  vale acertar a la segunda o tercera
  el mazo pasa con tres aciertos como sean
  da igual en qué intento acierte
  no hace falta acertar a la primera
  todos los aciertos suman para pasar la baraja
  la racha con cualquier acierto
  que el segundo intento también cuente
  racha fácil vale todo
  cuenta aunque sea con pista
"set_rule streak=first": |
  solo cuentan los aciertos a la primera
  la racha solo con el primer intento
  para pasar el mazo hay que acertar de una
  tres a la primera para cambiar de dealer
  el segundo intento no cuenta para la racha
  que solo valga el primer tiro
  con pista no suma
  racha difícil solo a la primera
  únicamente aciertos directos
  la baraja pasa solo con aciertos de entrada
  nada de contar segundos intentos
  que cuente nomás la primera adivinada
"how_to_play chance": |
  qué (es|significa) (arriesgarse|jugársela)
  qué pasa si (me arriesgo|me la juego|voy al tercer intento)
  cómo funciona (el|lo del) triple
"how_to_play streak": |
  cuándo (pasa la baraja|cambia el repartidor)
  cómo me libro del mazo
"banter": |
  iba a decir {rank}
  casi digo {rank}
  sabía que era un {rank} y no lo dije
  tenía que haber dicho {rank}
  por qué dije {rank}
  siempre digo {rank} y nunca es
  {player} siempre pide el {rank}
  todo el mundo empieza con el {rank}
  no digas {rank}
  {rank} seguro que no
  el {rank} ya salió mil veces
  cómo vas a decir {rank} boludo
  hace rato era un {rank}
  quién dijo {rank}
  estaba pensando en el {rank} te lo juro
  maldigo al que inventó el {rank}
  nunca adivino el {rank}
  me faltó decir {rank}
  mi camiseta era la número {rank}
  el capítulo {rank} es el mejor
  me levanto a las {rank}
  nací un {rank} de mayo
  estamos en el depa {rank}
  es talla {rank}
  te doy un {rank} por el esfuerzo
  ponlo en el canal {rank}
  tengo {rank} llamadas perdidas
  la mesa {rank} del restaurante
  gracias mi rey
  reina pásame eso
  viste el rey león
  la dama de honor se cayó
  no debí arriesgarme
  para qué me arriesgué
  me hubiera plantado
  la próxima me la juego
  antes me arriesgué y me fue fatal
  {player} nunca se arriesga
  {player} siempre se raja
  tú te arriesgarías
  tú qué harías
  no sé si arriesgarme o no
  arriésgate cobarde
  no seas gallina {player}
  invertir en cripto es mucho riesgo
  me la jugué con ese trabajo
  es un deporte de riesgo
  me dejó plantado en el cine
  riega la planta
  me quedo en casa de mi tía
  me quedo dormido en todos lados
  me tiro en el sofá todo el domingo
  no me dieron chance en la entrevista
  le di otra oportunidad a mi ex
  es la oportunidad de tu vida
  ahora cuesta el triple
  metió un triple al final
  no veo la diferencia
  se llevan diez años de diferencia
  la pista de baile estaba vacía
  dame una pista de mi regalo
  adivina quién me escribió
  adivina cuánto pagué
  no soy adivino
  acertaste con el regalo
  nunca le atino a la talla
  me falló el freno de la bici
  falló el penal
  nunca me falles amiga
  te pasaste con la sal
  me quedé corto de plata
  no es lo correcto
  esa es mi prima
  esa no es tu copa
  mi abuela juega al bingo
  no mires la carta
  se te ve la carta
  pon cara de póker
  te está mintiendo
  le veo en los ojos que miente
  déjame concentrarme
  estoy leyendo tu mente
  a ver qué puede ser
  no tengo ni la más remota idea
  ser dealer es lo peor
  {player} lleva años repartiendo
  pobre del que reparte
  quince segundos es una barbaridad
  bebe bebe bebe
  traga más rápido {player}
  por una no lo puedo creer
  qué suerte tiene el desgraciado
  así cualquiera
  está contando cartas
  mi nota fue más alta que la tuya
  la fiebre ya está más baja
  mi primo el mayor es abogado
  el de abajo se va a quejar
  prefiero la cerveza al vino
  qué tramposo el dealer
