"red": |
  rojo
  roja
  rojas
  es roja
  es rojo seguro
  rojito
  rojita porfa
  colorado
  colorada
  la colorada
  color rojo
  de color rojo
  una roja
  la roja
  el rojo
  al rojo
  todo al rojo
  voy al rojo
  voy con rojo
  voy por la roja
  me voy con el rojo
  vamos con roja
  le voy al rojo
  apuesto al rojo
  le apuesto a la roja
  me la juego al rojo
  me arriesgo con roja
  me quedo con rojo
  me tiro al rojo
  tiro rojo
  digo rojo
  yo digo que roja
  diría roja
  digamos rojo
  elijo rojo
  escojo la roja
  pido rojo
  quiero roja
  prefiero el rojo
  dame rojo
  dame una rojita
  ponme rojo
  ponele colorado
  anota roja
  creo que roja
  supongo que rojo
  me late rojo
  me tinca roja
  me huele a rojo
  tiene pinta de roja
  presiento que es roja
  la veo roja
  siento que viene rojo
  algo me dice rojo
  para mí es colorada
  va a ser roja
  va a salir rojo
  sale roja
  viene roja
  ahora toca rojo
  tiene que ser roja
  será roja
  puede ser rojo
  que sea roja por favor
  capaz roja
  obvio rojo
  rojo fijo
  roja de una
  rojo a huevo
  rojo carajo
  roja joder
  rojo po
  roja che
  rojo pues parce
  rojo mi pana
  ni idea rojo
  bueno va roja
  rojo otra vez
  sigo con rojo
  esta vez roja
  siempre rojo
  rojo rojo rojo
  rojo pasión
  rojo como la sangre
  roja como el vino
  rojo como mi corazón
  el color del amor
  mi respuesta es rojo
  red
  voy red
  de las rojas
"black": |
  negro
  negra
  negras
  es negra
  es negro fijo
  negrito
  negrita porfa
  oscura
  la oscura
  prieta
  color negro
  de color negro
  una negra
  la negra
  el negro
  al negro
  todo al negro
  voy al negro
  voy con negra
  voy por el negro
  me voy con la negra
  vamos con negro
  le voy al negro
  apuesto al negro
  mi apuesta es negra
  me la juego a negra
  me arriesgo con negro
  me quedo con negro
  me inclino por el negro
  tiro negra
  digo negro
  yo digo que negra
  diría negro
  pongamos negra
  elijo negro
  escojo la negra
  pido negra
  quiero negro
  prefiero el negro
  dame negro
  dame una negra
  ponme negra
  poné negro
  apunta negro
  creo que negra
  imagino que negro
  me late negra
  me tinca negro
  huele a negra
  tiene cara de negra
  intuyo que es negra
  la veo negra
  siento que viene negro
  mi instinto dice negro
  para mí es negra
  va a ser negra
  va a salir negro
  sale negra
  viene negra
  ya toca negro
  tiene que ser negra
  será negra
  podría ser negro
  que sea negra diosito
  tal vez negra
  obviamente negro
  negro seguro
  negra de una
  negro a fuerza
  negro coño
  negra hostia
  negro po weón
  negra boludo
  negro pues
  negro mi hermano
  yo qué sé negro
  venga negra
  negro de nuevo
  repito negro
  ahora negra
  siempre negro
  negro negro negro
  negro como mi alma
  negra como la noche
  negro como el café
  negro azabache
  respuesta final negro
  black
  voy black
  de las negras
"inside": |
  dentro
  adentro
  entre
  en medio
  en el medio
  al medio
  por el medio
  medio
  entremedio
  entre medias
  entre las dos
  entre ambas
  entre esas dos
  entre mis cartas
  en medio de las dos
  justo en medio
  en la mitad
  al centro
  por dentro
  pa dentro
  para adentro
  adentrito
  interior
  intermedia
  una intermedia
  dentro del rango
  en el rango
  en el hueco
  cae dentro
  cae en medio
  va a caer entre las dos
  queda adentro
  va a quedar en el medio
  está dentro
  es adentro
  va dentro
  entra
  esa entra
  sí cabe
  cabe en medio
  va a estar entre ellas
  sale entre medio
  viene por dentro
  tiene que caer adentro
  que caiga dentro porfa
  digo dentro
  yo digo adentro
  diría que entre
  digamos en medio
  voy dentro
  voy con adentro
  voy por el medio
  me voy por dentro
  me quedo adentro
  me quedo con entre
  me la juego a dentro
  me arriesgo al medio
  apuesto a que cae entre
  le voy a adentro
  elijo dentro
  escojo en medio
  pido adentro
  dame dentro
  ponle adentro
  ponele entre
  creo que dentro
  supongo que en medio
  me late adentro
  me tinca al medio
  para mí cae adentro
  siento que va entre las dos
  obvio dentro
  adentro fijo
  dentro de una
  adentro a huevo
  dentro joder
  adentro po
  adentro che
  en medio güey
  ni idea dentro
  bueno va adentro
  será dentro
  quizá entre
  dentro dentro
  hay mucho hueco así que dentro
  con estas cartas adentro
  entre el {rank} y el {rank}
  dentro del {rank} y la {rank}
  sándwich
  inside
  in between
  voy inside
"outside": |
  fuera
  afuera
  por fuera
  por afuera
  pa fuera
  para afuera
  afuerita
  exterior
  externa
  fuera de las dos
  fuera de esas
  fuera de mis cartas
  fuera del rango
  fuera del hueco
  a los lados
  por los lados
  por un costado
  a los extremos
  en los extremos
  por las orillas
  por las puntas
  cae fuera
  cae por afuera
  va a caer fuera
  queda afuera
  va a quedar por fuera
  está fuera
  es afuera
  va fuera
  se sale
  se va a salir
  se sale del rango
  no entra
  no cabe en medio
  no cae entre las dos
  en medio ni de broma
  sale por fuera
  viene afuera
  tiene que ser fuera
  que caiga afuera porfa
  digo fuera
  yo digo afuera
  diría que por fuera
  digamos afuera
  voy fuera
  voy con afuera
  voy por los lados
  me voy por fuera
  me quedo con afuera
  me tiro afuera
  me la juego a fuera
  me arriesgo por fuera
  apuesto a que cae afuera
  le voy a fuera
  elijo fuera
  escojo afuera
  pido fuera
  dame afuera
  ponle fuera
  ponele afuera
  creo que fuera
  supongo que afuera
  me late por fuera
  me tinca afuera
  para mí cae afuera
  presiento que fuera
  obvio fuera
  claramente afuera
  fuera fijo
  afuera de una
  fuera a huevo
  fuera coño
  afuera po
  afuera boludo
  por fuera parce
  fuera tío
  ni idea fuera
  venga va fuera
  será afuera
  a lo mejor fuera
  fuera fuera
  bien afuera
  están pegadas así que fuera
  no hay hueco afuera
  con estas solo puede ser fuera
  fuera del {rank} y el {rank}
  outside
  out
  voy outside
  queda por los bordes
  lejos del medio
"suit": |
  {suit}
  de {suit}
  es de {suit}
  es {suit}
  son {suit}
  un {suit}
  una de {suit}
  los {suit}
  las {suit}
  el palo es {suit}
  palo de {suit}
  la pinta es {suit}
  mi palo es {suit}
  va a ser {suit}
  va a ser de {suit}
  va a salir {suit}
  sale {suit}
  viene de {suit}
  toca {suit}
  ya toca que salga {suit}
  tiene que ser {suit}
  será de {suit}
  puede ser {suit}
  que sea {suit}
  que salga {suit} por favor
  digo {suit}
  yo digo que {suit}
  diría {suit}
  digamos {suit}
  voy con {suit}
  voy por {suit}
  voy a {suit}
  vamos con {suit}
  me voy por {suit}
  le voy a {suit}
  apuesto a {suit}
  apuesto todo a {suit}
  me la juego con {suit}
  me la rifo con {suit}
  me arriesgo a {suit}
  me quedo con {suit}
  me tiro a {suit}
  me inclino por {suit}
  tiro {suit}
  pruebo con {suit}
  probemos {suit}
  elijo {suit}
  escojo {suit}
  pido {suit}
  quiero {suit}
  prefiero {suit}
  dame {suit}
  dame una de {suit}
  ponme {suit}
  ponele {suit}
  anótame {suit}
  canto {suit}
  creo que es {suit}
  supongo que {suit}
  me imagino {suit}
  me late {suit}
  me tinca {suit}
  me huele a {suit}
  tiene cara de {suit}
  presiento {suit}
  veo {suit}
  algo me dice {suit}
  para mí {suit}
  qué tal {suit}
  a que es de {suit}
  tal vez {suit}
  capaz {suit}
  obvio {suit}
  {suit} fijo
  {suit} seguro
  {suit} de una
  {suit} a huevo
  {suit} carajo
  {suit} po
  {suit} che
  {suit} porfa
  {suit} y que sea lo que dios quiera
  ni idea {suit}
  al azar {suit}
  ya qué {suit}
  otra vez {suit}
  esta vez {suit}
  sigo con {suit}
  siempre {suit}
  no han salido así que {suit}
  {suit} respuesta final
  i guess {suit}
"higher": |
  más alta que la primera
  mayor que mi carta
  más alta que la mía
  más grande que la que tengo
  por encima de la mía
  arriba de mi {rank}
  mayor que mi {rank}
  supera a la primera
  le gana a mi carta
  la segunda es más alta
  la segunda va a ser mayor
  la que viene sube
  tengo un {rank} así que más alta
  con esta tan baja digo mayor
  con mi {rank} voy arriba
  esta vez mayor
  ahora sí más alta
  otra vez arriba
  de nuevo mayor
  sigo con más alta
  insisto mayor
  sube chofer
  pa arriba el bus
  más alta y me bajo de este bus
  mayor por favor que quiero salir
  una más grande que esa
  tiene que superarla
  va por arriba de la primera
  me juego por una más alta
  mi segunda será mayor
  alta alta
  mayorcita
  más altita
  high card
  tiro a que sube
"lower": |
  más baja que la primera
  menor que mi carta
  más baja que la mía
  más chica que la que tengo
  por debajo de la mía
  abajo de mi {rank}
  menor que mi {rank}
  no llega a la primera
  pierde con mi carta
  la segunda es más baja
  la segunda va a ser menor
  la que viene baja
  tengo una {rank} así que más baja
  con esta tan alta digo menor
  con mi {rank} voy abajo
  esta vez menor
  ahora sí más baja
  otra vez abajo
  de nuevo menor
  sigo con más baja
  insisto menor
  baja chofer
  pa abajo el bus
  más baja y me libro
  menor por favor que ya no aguanto
  una más pequeña que esa
  tiene que quedar debajo
  va por abajo de la primera
  me juego por una más chica
  mi segunda será menor
  baja baja
  menorcita
  más bajita
  low card
  tiro a que baja
"draw": |
  voltea la siguiente
  voltea otra
  voltéala
  dale la vuelta
  dala vuelta
  dale vuelta a la próxima
  da vuelta otra
  gira la siguiente
  gírala
  gira una de la pirámide
  destapa otra
  destapá la que sigue
  destapa la de arriba
  levanta la siguiente
  levanta otra carta
  descubre la próxima
  revela la carta
  muestra la que sigue
  enséñanos otra
  abre la siguiente
  abre otra
  siguiente de la pirámide
  otra de la pirámide
  sigue con la pirámide
  avanza la pirámide
  empieza la pirámide
  siguiente fila
  vamos con la otra fila
  la próxima carta
  la de la punta
  vamos con la última
  a ver la siguiente
  a ver qué hay debajo
  nadie la tiene voltea otra
  ya tomamos la que sigue
  flip
  flipea la otra
  tira la próxima
"card": |
  en la pirámide salió el {rank} de {suit}
  volteamos un {rank} de {suit}
  dimos vuelta la {rank} de {suit}
  destapé el {rank} de {suit}
  giré un {rank} de {suit}
  la de la pirámide es {rank} de {suit}
  la de arriba es el {rank} de {suit}
  la siguiente es un {rank} de {suit}
  en esta fila {rank} de {suit}
  debajo había un {rank} de {suit}
  le salió el {rank} de {suit}
  le tocó una {rank} de {suit}
  le di el {rank} de {suit}
  le repartí un {rank} de {suit}
  me dieron la {rank} de {suit}
  recibí un {rank} de {suit}
  {player} sacó el {rank} de {suit}
  a {player} le tocó {rank} de {suit}
  para {player} un {rank} de {suit}
  era el {rank} de {suit}
  pues era {rank} de {suit}
  resultó {rank} de {suit}
  es roja {rank} de {suit}
  salió negra el {rank} de {suit}
  acerté {rank} de {suit}
  fallé era la {rank} de {suit}
  la tercera es {rank} de {suit}
  la cuarta un {rank} de {suit}
  la última es la {rank} de {suit}
  y sale el {rank} de {suit}
  vino {rank} de {suit}
  toma ya {rank} de {suit}
  ay no la {rank} de {suit}
  apareció el {rank} de {suit}
  quedó un {rank} de {suit}
"rank": |
  salió un {rank} en la pirámide
  volteamos un {rank}
  me tocó un {rank}
  la de arriba es un {rank}
  la siguiente es un {rank}
  destapé un {rank}
  fallé era un {rank}
  a {player} le tocó un {rank}
"pick_player": |
  mis sorbos para {player}
  todos para {player}
  se los regalo a {player}
  que se los tome {player}
  que beba {player}
  dáselos a {player}
  van para {player}
  un regalito para {player}
  le tocan a {player}
  salud {player} son tuyos
"repeat": |
  dentro o fuera de qué
  entre qué y qué
  más alta que qué
  cuántos sorbos dijiste
"whats_in_hand": |
  cuáles eran mis cartas
  cuál es mi primera carta
  qué dos cartas tengo
  recuérdame mi mano
  dime mis cartas
  qué cartas me quedan
  qué llevo en la mano
  se me olvidaron mis cartas
  qué me repartiste
  léeme mi mano
  qué lleva {player} en la mano
  qué cartas le quedan a {player}
  dinos las cartas de {player}
  cuál es la mano de {player}
  qué le tocó a {player}
  qué cartas tiene cada uno
  lee las manos
"set_rule right_answer=gives": |
  si aciertas regalas un trago
  que el que acierte reparta un sorbo
  jugamos a dar un sorbo al acertar
  los aciertos reparten tragos
  quien adivina manda a beber
  activa regalar sorbos por acierto
  si le atinas das un trago
  que acertar sirva para repartir
  con acierto se regala uno
"set_rule right_answer=safe": |
  si aciertas no pasa nada
  que los aciertos no repartan
  sin dar tragos por acertar
  quita lo de regalar al acertar
  acertar solo te salva
  ya no se reparte por adivinar
  el que acierta solo se libra
  desactiva regalar sorbos por acierto
  nada de mandar a beber en las preguntas
"set_rule ride=deck": |
  que el viaje dure hasta acabar las cartas
  sin límite de intentos
  en el autobús se juega todo el mazo
  no pares el autobús a los diez
  intentos ilimitados en el bus
  te quedas en el autobús hasta que se termine el mazo
  quita el tope de diez intentos
  que viaje con la baraja entera
"set_rule ride=ten": |
  máximo diez intentos
  limita el viaje a diez intentos
  que el autobús pare a los diez fallos
  solo diez oportunidades en el bus
  vuelve a poner el tope de diez
  que se baje después de diez intentos
  el viaje que sea de diez vueltas
  no viajemos toda la baraja
"how_to_play inside": |
  qué quiere decir dentro o fuera
  qué cuenta como dentro
  explica lo de adentro y afuera
  qué (significa|quiere decir|es eso de) (dentro o fuera|dentro|fuera)
"how_to_play same_rank": |
  y si sale igual que la mía
  el empate cuenta
  qué pasa si se repite mi carta
"how_to_play pyramid": |
  cómo va lo de la pirámide
  cuántos sorbos vale esta fila
  cuánto valen las filas
  cómo (funciona|va|es) la pirámide
"how_to_play bus": |
  a quién le toca el autobús
  cómo me bajo del autobús
  cómo se decide quién viaja
  (quién se sube al|cómo me bajo del) autobús
"how_to_play ride": |
  cuántas oportunidades tengo en el bus
  cuánto tiempo sigo en el autobús
"banter": |
  me pasé un semáforo en rojo
  te pusiste rojo
  mi coche es rojo
  le sacaron roja al defensa
  estoy en números rojos
  pásame la salsa roja
  el vaso rojo es el mío
  qué lindo ese vestido rojo
  eso es una red flag
  la roja juega el martes
  se puso colorada de la pena
  siempre visto de negro
  tengo un gato negro
  me gusta el café negro
  tiene un humor muy negro
  soy la oveja negra
  me pagan en negro
  compré la tele en el viernes negro
  mi chaqueta es la negra
  una cerveza negra para mí
  está muy oscuro aquí
  tenía que haber dicho rojo
  debí decir negro
  iba a decir roja
  siempre sale negra cuando digo roja
  van tres rojas seguidas
  {player} siempre pide negro
  no digas rojo
  rojo o negro qué nervios
  no sé si roja o negra
  tú qué color dirías
  hace frío afuera
  vamos afuera a fumar
  dejé el paraguas fuera
  el perro está afuera
  si yo fuera tú no iba
  ojalá fuera viernes
  estaba fuera de lugar
  vive fuera del país
  fuera de broma te quiero
  vamos adentro que llueve
  está dentro de la nevera
  dentro de un mes me mudo
  me muero por dentro
  entre tú y yo no me cae bien
  entre semana no salgo
  lo pagamos entre todos
  siéntate en medio
  dame medio limón
  vivo en el centro
  estoy medio borracho
  dile que entre
  hubiera dicho adentro
  por qué dije afuera
  dentro o fuera qué difícil
  casi cae en medio
  me rompió el corazón
  hola corazón
  los diamantes son carísimos
  me pica la nariz
  de niño coleccionaba espadas
  tengo puros {suit} en la mano
  nunca salen {suit}
  debí pedir {suit}
  {suit} no
  odio los {suit}
  cuáles son los {suit} los de la hojita
  {player} dijo {suit} y perdió
  adivinar el palo es imposible
  perdí el autobús esta mañana
  vine en bus
  el camión tardó una hora
  la micro no pasaba nunca
  el bondi iba lleno
  el chofer manejaba como loco
  me bajo en la próxima parada
  no quiero subirme al autobús
  {player} va directo al autobús
  nunca me voy a bajar de aquí
  buen viaje {player}
  bájenme de este bus
  fuimos a las pirámides de teotihuacán
  eso es una estafa piramidal
  se está cayendo la pirámide
  no la voltees todavía
  no destapes nada aún
  ojalá haya un {rank} en la pirámide
  me sobra un {rank}
  con un {rank} y un {rank} estoy frito
  ese {rank} no me sirve de nada
  necesito que salga un {rank}
  el {rank} de {suit} me tiene harto
  me quedan un montón de cartas
  estuve a una de salvarme
  vuelta a empezar qué desgracia
  me las vas a pagar {player}
  por qué siempre me los das a mí
  el edificio más alto de la ciudad
  mi hermano menor maneja un bus
  el vino tinto me da sueño
