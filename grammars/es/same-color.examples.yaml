"draw": |
  saca
  sacá
  saque pues
  saco
  saca ya
  saca una
  saca dos
  sácame dos
  sacame una buena
  saca las mías
  saca por mí
  voy a sacar
  quiero sacar
  déjame sacar
  me toca saco
  ahora saco yo
  puedes sacar
  a ver saca
  dame
  dámelas
  dame dos
  dame carta
  dame mis cartas
  dame una buena porfa
  dame lo que sea
  deme dos por favor
  dame mi par
  me das cartas
  regálame una carta
  carta
  cartas
  carta por favor
  otra
  otra carta
  otras dos
  otro par
  una más pa mí
  siguiente
  la siguiente
  siguiente carta
  la que sigue
  el próximo par
  next
  robo
  roba
  robo carta
  voy a robar
  tira
  tirá
  tírame dos
  tirame las cartas
  tíralas ya
  tiro yo
  echa
  échamelas
  échame un par
  echa las cartas
  échale
  reparte
  repárteme
  repartime a mí
  reparte las mías
  voltea
  voltéalas
  dales la vuelta
  dalas vuelta
  gira las cartas
  destapa
  destápalas
  levanta dos
  muéstrame las mías
  enséñame qué me toca
  a ver qué me sale
  a ver qué me toca
  veamos qué sale
  a ver esas cartas
  qué tienes para mí
  venga
  venga esas cartas
  vengan
  que vengan
  dale
  dale con las mías
  mándalas
  mandale
  manda dos
  suéltalas
  suelta la carta
  pásame dos
  lánzalas
  aviéntamelas
  jala una
  jalo
  agarro dos
  cojo carta
  pido carta
  quiero mis cartas
  voy
  voy yo dale
  va la mía
  mi turno saca
  listo tírame
  hit me
  draw
  sorpréndeme con dos
  saca y que sea leve
  saca de una puta vez
  sácalas po weón
  hágale saque
"card": |
  {rank} de {suit}
  el {rank} de {suit}
  la {rank} de {suit}
  un {rank} de {suit}
  una {rank} de {suit}
  {rank} {suit}
  es el {rank} de {suit}
  tengo el {rank} de {suit}
  tengo un {rank} y es de {suit}
  salió el {rank} de {suit}
  me salió una {rank} de {suit}
  me ha salido el {rank} de {suit}
  saqué {rank} de {suit}
  he sacado la {rank} de {suit}
  me tocó el {rank} de {suit}
  cayó {rank} de {suit}
  me vino un {rank} de {suit}
  la primera es el {rank} de {suit}
  primero un {rank} de {suit}
  una es {rank} de {suit}
  la otra es la {rank} de {suit}
  la segunda {rank} de {suit}
  y el {rank} de {suit}
  y luego un {rank} de {suit}
  también la {rank} de {suit}
  con un {rank} de {suit}
  aquí hay un {rank} de {suit}
  de {suit} el {rank}
  {suit} un {rank}
  es de {suit} y es {rank}
  volteé el {rank} de {suit}
  agarré la {rank} de {suit}
  anota {rank} de {suit}
  uy el {rank} de {suit}
  mierda {rank} de {suit}
  un pinche {rank} de {suit}
  {rank} de {suit} po
  creo que es el {rank} de {suit}
  parece un {rank} de {suit}
  mi carta es {rank} de {suit}
  fue la {rank} de {suit}
  mira {rank} de {suit}
"nothing_alike": |
  nada
  nada de nada
  nada igual
  nada que ver
  nada en común
  no tienen nada que ver
  no se parecen
  no se parecen en nada
  no coinciden
  no coincide nada
  ninguna coincidencia
  cero coincidencias
  no pegan
  no combinan
  no hacen juego
  no hay match
  no hay pareja ni nada
  no salió nada
  no tengo nada
  distintas
  son distintas
  todo diferente
  totalmente diferentes
  diferente color y número
  de distinto color
  una roja y una negra
  una negra y otra roja
  una de cada color
  cada una por su lado
  ni color ni palo ni número
  ni una cosa igual
  disparejas
  desparejadas
  me salvé no hay nada
  zafé son diferentes
  me libro
  limpio
  ni madres nada
  nada po
  naranjas nada
  nothing
"same_color": |
  mismo color
  el mismo color
  son del mismo color
  igual color
  color igual
  color
  solo color
  solo el color
  nomás el color
  coincide el color
  coinciden en color nada más
  comparten color
  color repetido
  repetí color
  me salió el mismo color
  tengo dos del mismo color
  dos rojas
  dos negras
  las dos rojas
  las dos son negras
  ambas rojas
  ambas negras
  los dos rojos
  los dos negros
  salieron rojas las dos
  me tocaron dos negras
  roja y roja
  negra con negra
  puras rojas
  todo negro
  doble rojo
  par de negras
  dos coloradas
  mismo color distinto palo
  rojas pero de diferente pinta
  negras las dos pero otro palo
  un corazón y un diamante
  una pica y un trébol
  pegan en el color
  same color
"same_suit": |
  mismo palo
  el mismo palo
  son del mismo palo
  igual palo
  palo igual
  palo
  palo repetido
  repetí palo
  coincide el palo
  comparten palo
  misma pinta
  son de la misma pinta
  pinta repetida
  misma figura de palo
  mismo símbolo
  tienen el mismo dibujito
  misma familia
  mismo color mismo palo
  color y palo iguales
  hasta el palo coincide
  me salieron del mismo palo
  tengo dos de un palo
  dos de {suit}
  dos {suit}
  las dos de {suit}
  las dos son {suit}
  ambas de {suit}
  puros {suit}
  doble {suit}
  {suit} y {suit} iguales
  {suit} las dos
  salieron dos de {suit}
  me tocó todo {suit}
  par de {suit}
  el nombre del juego
  nombre del juego a gritar
  todos toman mismo palo
  mismo palo carajo
  same suit
"same_number": |
  pareja de {rank}
  par de {rank}
  un par de {rank}
  una pareja de {rank}
  parejita de {rank}
  dos {rank}
  son dos {rank}
  tengo dos {rank}
  tengo par de {rank}
  saqué dos {rank}
  me salieron dos {rank}
  me han salido dos {rank}
  me tocó pareja de {rank}
  cayeron dos {rank}
  doble {rank}
  {rank} doble
  {rank} repetido
  se repitió el {rank}
  el {rank} dos veces
  las dos son {rank}
  ambas {rank}
  los dos {rank}
  {rank} las dos
  mismo número {rank}
  mismo número son {rank}
  igual número el {rank}
  mismo valor {rank}
  coinciden en el {rank}
  {rank} y otro {rank}
  un {rank} rojo y uno negro
  dos {rank} de distinto color
  par de {rank} uno de cada color
  pareja de {rank} colores diferentes
  dos {rank} pero no del mismo color
  hice par con {rank}
  no mames par de {rank}
  joder dos {rank}
  un pair de {rank}
"twins": |
  {rank} rojos
  {rank} negros
  {rank} rojas
  {rank} negras
  dos {rank} rojos
  dos {rank} negros
  las dos {rank} rojas
  los dos {rank} negros
  par de {rank} rojos
  pareja de {rank} negras
  un par rojo de {rank}
  pareja negra de {rank}
  {rank} del mismo color
  dos {rank} del mismo color
  par de {rank} y mismo color
  pareja de {rank} de igual color
  mismo número y color {rank}
  {rank} mismo número mismo color
  número y color iguales son {rank}
  gemelas de {rank}
  {rank} gemelos
  son gemelas dos {rank}
  mellizos de {rank}
  me salieron los {rank} rojos
  saqué las {rank} negras
  tengo dos {rank} y los dos rojos
  dos {rank} ambos negros
  ambas son {rank} y rojas
  doble {rank} rojo
  doble {rank} negro
  {rank} colorados los dos
  dos {rank} y encima del mismo color
  dos {rank} idénticos en color
  me tocaron {rank} negros qué mal
  {rank} rojo y otro {rank} rojo
  twins de {rank}
"set_rule same_suit=shout": |
  con mismo palo gritamos todos
  mismo palo todos beben ocho
  que el mismo palo sea con grito
  solo el grito para el mismo palo
  juguemos con la regla del grito
  si coincide el palo bebe toda la mesa
  queremos gritar el nombre del juego
  pon lo de gritar
  deja el grito y quita los cinco segundos
  misma pinta gritan y toman todos
  el palo repetido que sea para todos
  activa el grito
"set_rule same_suit=five": |
  mismo palo son cinco segundos
  con mismo palo bebe solo el que saca
  sin grito
  quita lo de gritar
  nada de gritos solo cinco segundos
  que el mismo palo valga cinco
  si coincide el palo toma uno solo
  no queremos beber todos con el mismo palo
  cambia el grito por cinco segundos
  misma pinta cinco para el que sacó
  pon la regla de los cinco segundos
  el palo repetido que sea individual
"set_rule same_suit=both": |
  grito y cinco segundos
  con mismo palo las dos cosas
  aplica las dos reglas del palo
  gritamos todos y el que saca bebe cinco más
  mismo palo con ambos castigos
  que sea el grito más los cinco
  ocho para todos y cinco extra al que sacó
  queremos las dos para la misma pinta
  junta el grito con los cinco segundos
  palo repetido castigo doble
  primero el grito y luego cinco más
  ambas reglas para el mismo palo
"set_rule faces=ten": |
  las figuras valen diez
  figuras a diez
  jota reina y rey valen diez
  que todas las figuras cuenten diez
  los monos valen diez
  las letras cuentan como diez
  las caras son diez
  las figuras como en el blackjack
  pon las figuras en diez
  todas las figuras valen lo mismo
  diez segundos por figura
  que el rey valga diez nomás
"set_rule faces=rank": |
  las figuras valen once doce y trece
  cada figura con su valor
  jota once reina doce rey trece
  que las figuras cuenten su número
  los monos valen lo que son
  las letras de once a trece
  figuras por rango
  que las figuras no valgan diez
  pon el valor real de las figuras
  que el rey valga trece
  las caras van en orden después del diez
  cada figura vale distinto
"set_rule pairs=26": |
  veintiséis pares
  juguemos los veintiséis pares
  con 26 pares
  saca todos los pares
  que salgan todas las parejas del mazo
  no dejes pares sin sacar
  vuelve a veintiséis
  hasta el último par
  pon veintiséis parejas
  los 26 aunque no sea parejo
  no importa que unos saquen más veces
  todos los pares porfa
"set_rule pairs=24": |
  veinticuatro pares
  juguemos solo veinticuatro pares
  con 24 pares
  que todos saquen las mismas veces
  mismos turnos para todos
  deja dos pares fuera
  bájalo a veinticuatro
  que sea parejo en turnos
  pon veinticuatro parejas
  24 para que sea justo
  igual cantidad de pares cada uno
  quita los dos últimos pares
"set_rule ties=break": |
  con desempate
  los empates se desempatan
  si hay empate se juega desempate
  nada de empates
  que haya un solo ganador
  empate va a muerte súbita
  activa el desempate
  los empatados sacan cinco pares más
  no se comparte el puesto
  hay que romper los empates
  si empatamos definimos
  queremos alargue si hay empate
"set_rule ties=share": |
  sin desempate
  los empates se comparten
  si hay empate ganan los dos
  que valga el empate
  se comparte el puesto
  quita el desempate
  empate se queda en empate
  puede haber varios ganadores
  no queremos desempatar
  nada de muerte súbita
  si empatamos lo dejamos así
  victoria compartida si hay empate
"how_to_play color": |
  (qué pasa|cuánto bebo|qué toca) con (el mismo color|dos rojas|dos negras)
"how_to_play same_suit": |
  (qué pasa|qué hacemos|qué se grita) con (el mismo palo|dos de {suit}|palos iguales)
"how_to_play card": |
  qué (bebo|pasa) con (una pareja|un par|el mismo número)
"banter": |
  saca las chelas del congelador
  saca una foto
  saqué dinero del cajero
  me saca de quicio
  sácate esa idea de la cabeza
  de dónde sacaste eso
  sácala a bailar
  sacó buenas notas
  me traje el saco de mi papá
  no saques todavía
  no me des cartas aún
  no tires todavía que no miro
  yo no dije saca
  ni se te ocurra sacar
  dame un abrazo
  dame tu número
  dame un cigarro
  dame de tus papas
  dame la mano
  tira eso a la basura
  tiraste mi vaso
  me robaron la bici
  esto es un robo
  te robo un trago
  échale sal
  dale la vuelta a la tortilla
  destapa otra botella
  voltea a ver a ese
  la siguiente canción es mía
  me bajo en la siguiente
  otra cosa que te quería decir
  venga ya hombre
  traemos el mismo color de uñas
  vinieron vestidas del mismo color
  de qué color pintaste el cuarto
  ese color te favorece
  soy daltónico
  me da palo salir
  de tal palo tal astilla
  pegó en el palo
  el palo de la escoba
  qué buena pinta tiene eso
  son del mismo barrio
  tenemos el mismo número de zapato
  cambié de número
  hacen linda pareja
  mi pareja no vino
  un par de días nada más
  me tomé un par de cervezas antes
  necesito un par de calcetines
  mis primas son gemelas
  {player} tiene un gemelo
  me duelen los gemelos
  no se parece en nada a su papá
  no comí nada hoy
  no es nada grave
  nada como estar en casa
  mi perro nada muy bien
  gracias por nada
  son muy diferentes ellos dos
  nunca coincidimos en horario
  qué coincidencia verte
  hice match con un dentista
  tengo los ojos rojos
  llevo dos medias negras distintas
  siempre me sale el mismo color
  ojalá no sea mismo palo
  si sale mismo palo me muero
  que no sean dos {rank}
  antes me salió par de {rank}
  casi era pareja
  por poco son iguales
  a {player} nunca le sale nada
  {player} siempre saca parejas
  el {rank} de {suit} está doblado
  a esta baraja le falta el {rank} de {suit}
  me quiero tatuar un {rank} de {suit}
  mi favorita es la {rank} de {suit}
  nunca distingo los {suit}
  {rank} otra vez no por favor
  catorce segundos es una locura
  ya estoy ronco de gritar
  grita más fuerte {player}
  quién barajó esto
  barajaste pésimo
  qué mano tan mala
  estoy salado hoy
  me salvé de milagro la otra vez
  tengo la mufa
  vas a ver la que te toca
  cruzo los dedos
  sóplale para la suerte
  mira mi montón
  empatamos el domingo en la liga
  me duele el corazón de verlo
  le regaló un anillo de diamantes
  encontré un trébol de cuatro hojas
  esta salsa sí pica
  qué palo me dieron con la luz
  saca pecho campeón
