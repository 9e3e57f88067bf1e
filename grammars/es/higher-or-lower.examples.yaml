"higher": |
  más
  más alta
  más alto
  mayor
  arriba
  alta
  sube
  para arriba
  pa arriba
  parriba güey
  hacia arriba
  por encima
  encima
  superior
  más grande
  una más grande
  grande
  va a ser más alta
  va a salir mayor
  viene una alta
  viene más grande seguro
  esta sube
  va a subir
  tiene que subir
  que suba
  subimos
  subo
  súbele
  subile
  yo voy arriba
  voy por más
  voy con mayor
  me voy por la alta
  me voy pa arriba
  me la juego a que es mayor
  me arriesgo con más alta
  apuesto a que sube
  le apuesto a la alta
  le voy a más
  tiro para arriba
  tírale alto
  digo mayor
  yo diría que más alta
  diré más
  pongamos que mayor
  ponle más
  poneme mayor
  dame más alta
  anótame arriba
  elijo alta
  me quedo con mayor
  pido más
  quiero una mayor
  creo que es más grande
  supongo que más
  me imagino que sube
  me late que más alta
  me tinca que es mayor
  me huele a alta
  algo me dice que arriba
  presiento que sube
  para mí es mayor
  obvio más alta
  obviamente mayor
  claramente arriba
  más alta de cajón
  mayor de una
  mayor fijo
  más alta a huevo
  arriba carajo
  más alta joder
  mayor po weón
  más alta boludo
  arriba parce
  pa arriba mi hermano
  mayor sin duda
  más alta cien por ciento
  seguro que es superior
  ni idea mayor
  qué sé yo más alta
  a la mierda arriba
  bueno ya más
  ay no sé alta
  más alta porfavorcito
  que sea alta por dios
  puede ser mayor
  será más alta
  mucho más alta
  un poquito más arriba
  altísima
  más más más
  arriba arriba
  al cielo
  hasta las nubes
  al alza
  ascendente
  higher
  voy higher
  high
  up
  más alta que el {rank}
  mayor que un {rank}
  arriba de {rank}
  más de {rank}
  con un {rank} pues mayor
  le gana a esa
  la supera
  más baja imposible así que sube
  no queda otra que subir
  mi respuesta es mayor
  la próxima es más alta
  (una|algo) más (grande|altita|grandecita), (venga|dale|porfa)
"lower": |
  menos
  más baja
  más bajo
  menor
  abajo
  baja
  para abajo
  pa abajo
  pabajo compa
  hacia abajo
  por debajo
  debajo
  inferior
  más chica
  más chiquita
  más pequeña
  una más chica
  chica
  pequeñita
  va a ser más baja
  va a salir menor
  viene una bajita
  ahora viene chica
  esta baja
  va a bajar
  tiene que bajar
  que baje
  bajamos
  bajo
  bájale
  bajale
  yo voy abajo
  voy por menos
  voy con menor
  me voy por la baja
  me tiro pa abajo
  me la juego por menor
  me arriesgo a que baja
  apuesto a la baja
  le voy a menos
  tiro por lo bajo
  digo menor
  yo diría más bajita
  diré menos
  digamos que abajo
  ponle menos
  poné menor
  dame más baja
  apúntame abajo
  escojo baja
  me quedo con menor
  pido menos
  quiero una menor
  creo que es más pequeña
  supongo que menos
  calculo que baja
  me late que más chica
  me tinca menor
  tiene pinta de baja
  el corazón me dice abajo
  siento que baja
  para mí que es menor
  obvio más baja
  evidentemente menor
  está claro que abajo
  más baja de calle
  menor de ley
  menor fijo tío
  más baja a fuerzas
  abajo coño
  más baja chingada madre
  menor po
  más chica che
  abajo pues mijo
  pa abajo asere
  menor segurísimo
  más baja y no se hable más
  ni idea menor
  yo qué sé más baja
  al diablo abajo
  venga va menos
  uf qué difícil baja
  más baja si eres tan amable
  que sea baja por favor diosito
  capaz que menor
  será más baja
  mucho más baja
  un pelín más abajo
  bajísima
  menos menos menos
  abajo abajo
  al suelo
  al sótano
  en picada
  descendente
  lower
  voy lower
  low
  down
  más baja que la {rank}
  menor que un {rank}
  abajo de {rank}
  menos de {rank}
  con un {rank} lógico que menor
  no le llega a esa
  más alta imposible así que baja
  solo puede bajar
  mi respuesta es menor
  la siguiente es más chica
  (una|algo) más (chica|pequeña|bajita), (venga|dale|porfa)
"rank": |
  {rank}
  un {rank}
  una {rank}
  el {rank}
  la {rank}
  es un {rank}
  es una {rank}
  es el {rank}
  salió un {rank}
  salió {rank}
  ha salido la {rank}
  me salió un {rank}
  me ha salido el {rank}
  le salió una {rank}
  nos salió {rank}
  acaba de salir un {rank}
  saqué un {rank}
  he sacado una {rank}
  sacó el {rank}
  tocó {rank}
  me tocó un {rank}
  me ha tocado la {rank}
  le tocó el {rank}
  cayó un {rank}
  cayó {rank} güey
  vino un {rank}
  me vino la {rank}
  llegó el {rank}
  apareció un {rank}
  tengo un {rank}
  tenemos una {rank}
  hay un {rank}
  aquí hay un {rank}
  acá tengo el {rank}
  fue un {rank}
  era un {rank}
  resultó ser {rank}
  la carta es un {rank}
  la carta es {rank}
  la nueva es una {rank}
  la primera es un {rank}
  la base es {rank}
  de base un {rank}
  empezamos con un {rank}
  arrancamos con la {rank}
  en la mesa hay un {rank}
  volteé un {rank}
  di vuelta un {rank}
  le di la vuelta y es {rank}
  destapé una {rank}
  levanté el {rank}
  agarré un {rank}
  pillé una {rank}
  robé un {rank}
  cogí el {rank}
  jalé un {rank}
  veo un {rank}
  dice {rank}
  pone {rank}
  marca {rank}
  parece un {rank}
  esto es un {rank}
  esta es la {rank}
  mira un {rank}
  toma ya un {rank}
  anda una {rank}
  uy un {rank}
  ay no un {rank}
  mierda un {rank}
  joder el {rank}
  puta un {rank}
  no mames un {rank}
  coño salió {rank}
  un pinche {rank}
  un puto {rank}
  un maldito {rank}
  un miserable {rank}
  un hermoso {rank}
  otro {rank}
  otra {rank}
  {rank} de nuevo
  {rank} po
  {rank} che
  {rank} señores
  y es un {rank}
  y sale {rank}
  tachán un {rank}
  anota un {rank}
  apunta {rank}
  ponle que salió {rank}
  te canto un {rank}
  {rank} de {suit}
  el {rank} de {suit}
  salió la {rank} de {suit}
  es un {rank} de {suit}
  un {rank} rojo
  una {rank} negra
  it's un {rank}
"set_rule ace=high": |
  el as es alto
  ases altos
  que el as valga más que el rey
  el as es la más alta
  pon el as arriba
  jugamos con as alto
  el as le gana a todo
  aquí el as manda
  el as va por encima del rey
  cuenta el as como catorce
  cambia el as a alto
  los ases son los mayores
  que el {rank} sea alto
  el {rank} cuenta como la carta más alta
"set_rule ace=low": |
  el as es bajo
  ases bajos
  que el as valga uno
  el as es la más baja
  pon el as abajo
  jugamos con as bajo
  el as pierde con todo
  el as va antes del dos
  en esta casa el as es lo mínimo
  cuenta el as como uno
  cambia el as a bajo
  los ases son los más chicos
  que el {rank} sea bajo
  el {rank} cuenta como la carta más baja
"set_rule match=base": |
  la pareja es con la base
  que el empate sea contra la base
  compara con la carta base
  solo cuenta igualar la base
  la coincidencia va con la base
  para la pareja ignora los ochos
  el ocho no rompe la pareja
  pareja contra la base no contra la última
  iguales solo con la de referencia
  el match es con la base
  cambia la pareja a la carta base
  que se empareje con la base
"set_rule match=last": |
  la pareja es con la última carta
  que el empate sea contra la última
  compara con la última que salió
  solo cuenta igualar la anterior
  la coincidencia va con la recién sacada
  dos ochos seguidos cuentan como pareja
  pareja solo si salen seguidas
  pareja contra la última no contra la base
  iguales con la carta de justo antes
  el match es con la última
  cambia la pareja a la última sacada
  que se empareje con la anterior
"set_rule extra_sip=yes": |
  con sorbo extra
  activa el sorbo extra
  que fallar siempre cueste un sorbo
  si fallas bebes aunque salga ocho
  el ocho no te salva del sorbo
  con pareja también se toma el sorbo
  súmale el trago por fallar
  pon el traguito adicional
  se bebe igual si hay ocho o pareja
  queremos el sorbo de más
  el sorbo va aparte del shot
  que se acumule el sorbo
"set_rule extra_sip=no": |
  sin sorbo extra
  quita el sorbo extra
  con ocho no se bebe el sorbo
  el ocho te salva del sorbo
  si hay pareja no hay sorbo
  nada de trago adicional
  desactiva el sorbito de más
  no cobres doble con el ocho
  que no se acumule el sorbo
  la pareja reemplaza al sorbo
  perdona el fallo si sale ocho
  no queremos castigo doble
"how_to_play eight": |
  qué (pasa|se hace|ocurre) (con|si sale|cuando sale|si saco) (un|el) ocho
  (por qué son|qué tienen de) especiales los ochos
  cuál es la regla del ocho
  por qué toman todos un chupito
  para qué sirven los ochos
"how_to_play matching": |
  qué (pasa|se hace) (si|cuando) (sale igual|las cartas coinciden|se repite el número|hay empate)
  quién se quita una prenda
  cómo es lo de la ropa
"how_to_play card": |
  qué (pasa|bebo) si (fallo|me equivoco|pierdo)
"banter": |
  siempre me sale un {rank}
  tenía que haber dicho menos
  debí decir más alta
  hubiera dicho mayor
  por qué no dije abajo
  si decía menor ganaba
  casi digo más baja
  iba a decir arriba y me arrepentí
  la otra vez dije mayor y perdí
  siempre que digo más sale menos
  {player} siempre dice más alta
  {player} nunca pide menor
  cómo vas a decir mayor con eso
  a quién se le ocurre decir menos
  tú qué dirías
  tú dirías más o menos
  no sé si más alta o más baja
  mayor o menor qué dilema
  arriba o abajo mmm
  déjame pensarlo
  no me soplen
  no me presionen
  todavía no me decido
  no le digas qué pedir
  {rank} no
  que no salga un {rank}
  ojalá salga un {rank}
  con un {rank} es imposible saber
  el {rank} es la peor carta
  odio el {rank}
  ese {rank} me arruinó
  antes me tocó un {rank} también
  si sale un {rank} me mato
  nunca me toca el {rank}
  perdí con un {rank} lo puedes creer
  a {player} le persigue el {rank}
  el {rank} es mi número de la suerte
  nos vemos a las {rank}
  me pusieron un {rank} en mate
  mi hija tiene {rank} años
  mi prima es más alta que tú
  soy la más baja de mi familia
  él es mayor que ella
  soy el menor de cuatro
  mi abuela ya está muy mayor
  no tengo la menor idea
  la mayor parte del tiempo duermo
  fuimos a la plaza mayor
  esa canción está en la menor
  la música está muy alta
  tengo la presión baja
  me dieron el alta ayer
  está de baja por maternidad
  viajamos en temporada baja
  vivo en la planta baja
  toco el bajo en una banda
  los abrigos están arriba
  te espero abajo
  está debajo del sofá
  déjalo encima de la mesa
  arriba ese ánimo
  manos arriba todo el mundo
  arriba méxico
  se vino abajo el plan
  todo sube menos el sueldo
  el dólar va a subir
  a ver si baja la gasolina
  sube que te abro
  ahorita bajo a abrirle
  baja de ahí gato
  necesito una talla más grande
  mi cuarto es más chico
  esa chica me suena
  échale más tequila
  ponle menos azúcar
  hay más en la cocina
  cada vez entiendo menos
  son las diez menos cuarto
  ni más ni menos
  es más te invito
  qué más da
  qué más pues parce
  nada más vine un rato
  menos mal
  por lo menos acerté una
  más te vale
  gano menos que antes
  habla menos y bebe
  uf por poco
  lo sabía
  no puede ser otra vez
  qué racha llevo
  esta baraja me tiene manía
  las probabilidades estaban conmigo
  salud por el {rank}
  mi tele es más grande que esa
  el volcán más alto de méxico
  habló en voz baja toda la cena
  con razón pediste menor
  dos veces seguidas el {rank} qué fuerte
