"ready": |
  listo
  lista
  listos
  listas las dos
  estamos listos
  ya estoy lista
  listo el pollo
  listos los dos
  todo listo
  más que listo
  nací listo
  preparado
  preparada
  estamos preparados
  ya
  ya estamos
  ya está todo puesto
  ya quedó
  ya acomodamos las cartas
  ya hicimos los montones
  montones armados
  shots servidos dale
  cuando quieras
  cuando digas
  cuenta
  haz la cuenta
  danos la salida
  dale que estamos
  dale nomás
  arranquemos
  vamos allá
  empecemos
  a darle
  que empiece
  en posición
  al tiro estamos
  puestos
  estoy puesto
  ready
  estamos ready
  podemos empezar
  venga cuenta tres
"stuck": |
  no puedo
  no podemos
  no puedo jugar
  no puedo tirar
  no puedo poner nada
  ninguno puede
  nadie puede mover
  no tengo
  no tengo nada
  no tengo jugada
  no tengo qué poner
  no hay jugadas
  no hay movimientos
  no me entra ninguna
  no me sirve ninguna
  no va ninguna
  no cabe nada
  atascado
  estamos atascados
  me atasqué
  atasco
  atorado
  nos atoramos
  estoy trabada
  nos trabamos los dos
  trancado
  se trancó
  se cerró el juego
  bloqueado
  estamos bloqueadas
  estancados
  quedamos pegados
  estoy clavado
  sin opciones
  me quedé sin jugada
  yo tampoco puedo
  esto no avanza
  hay que voltear otra
  necesitamos cartas nuevas
  otro spit
  stuck
  estoy stuck
  hasta ahí no puedo más
"out": |
  terminé
  ya terminé
  he terminado
  terminé primero
  acabé
  ya acabé güey
  he acabado
  se me acabaron
  se me acabaron las cartas
  me quedé sin cartas
  sin cartas
  no me quedan cartas
  no me queda ninguna
  ya no tengo cartas
  cero cartas
  las tiré todas
  las puse todas
  ya las jugué todas
  solté la última
  puse la última
  esa fue mi última
  vacié mis montones
  vacío
  manos vacías
  limpié todo
  estoy limpio
  me descarté entero
  fuera
  estoy fuera
  salí
  ya salí
  me fui sin cartas
  gané
  gané la ronda
  listo terminé
  hecho acabé
  finito
  i'm out
  done
  {player} terminó
  acabó {player}
  {player} se quedó sin cartas
"tie": |
  empate
  fue empate
  empatamos
  empatados
  quedamos empatadas
  empate técnico
  es un empate clarísimo
  yo diría empate
  tablas
  iguales
  quedamos iguales
  llegamos igual
  al mismo tiempo
  los dos al mismo tiempo
  a la vez
  las dos a la vez
  golpeamos a la vez
  le pegamos juntos
  llegaron juntos
  los dos
  ambos
  a la par
  parejos
  estuvo parejo
  simultáneo
  justo al mismo instante
  ninguno llegó antes
  nadie fue primero
  no ganó ninguno
  ni uno ni otro
  no se sabe quién fue primero
  imposible decir quién
  demasiado cerca para saber
  foto finish
  mano con mano
  chocamos las manos
  cayeron los dos vasos juntos
  fue tie
"rank": |
  pongo el {rank}
  pongo un {rank}
  tiro la {rank}
  tiro {rank}
  juego el {rank}
  juego mi {rank}
  echo el {rank}
  bajo el {rank}
  suelto la {rank}
  meto un {rank}
  va el {rank}
  ahí va la {rank}
  ahí te va un {rank}
  luego el {rank}
  después {rank}
  ahora la {rank}
  y el {rank}
  y encima el {rank}
  sigo con {rank}
  empiezo con el {rank}
  primero el {rank}
  por último {rank}
  cierro con la {rank}
  también el {rank}
  mando el {rank}
  pon mi {rank}
  poné el {rank}
  entra el {rank}
  coloco la {rank}
  {rank} al centro
  {rank} encima
  {rank} ahí
  {rank} rápido
  toma {rank}
  uso el {rank}
"set_rule wrap=yes": |
  el rey y el as son vecinos
  se puede poner as sobre rey
  del rey se pasa al as
  que la escalera dé la vuelta
  vale rey sobre as
  que sea circular
  conecta el as con el rey
  después del rey sigue el as
  permite dar la vuelta
  as y rey van pegados
  el {rank} conecta con el {rank}
  activa lo de dar la vuelta
"set_rule wrap=no": |
  el rey y el as no son vecinos
  no se puede poner as sobre rey
  del rey no se pasa al as
  que la escalera no dé la vuelta
  no vale rey sobre as
  que no sea circular
  separa el as del rey
  en el rey se corta
  sin dar la vuelta
  as y rey no pegan
  el {rank} no conecta con el {rank}
  quita lo de dar la vuelta
"set_rule rounds=other": |
  {number} rondas
  solo {number} rondas
  juguemos {number} rondas
  a {number} rondas
  que sean {number} manos
  máximo {number} rondas
  termina después de {number} rondas
  pon límite de {number} rondas
  hagamos {number} vueltas nomás
  paramos a las {number} rondas
  con {number} rounds basta
  que dure {number} rondas
  cortalo en {number} manos
  partida de {number} rondas porfa
"set_rule rounds=all": |
  todas las rondas
  sin límite de rondas
  jugamos hasta el final
  hasta que alguien gane
  las rondas que hagan falta
  quita el tope de rondas
  rondas ilimitadas
  que dure lo que tenga que durar
  no cortes por rondas
  hasta que uno se quede sin nada
  a muerte sin contar rondas
  todas las manos que sean
"how_to_play slam": |
  (qué montón golpeo|cuándo se da el manotazo|cómo es lo del manotazo)
  qué pasa cuando (alguien termina|me quedo sin cartas)
"banter": |
  no estoy listo
  todavía no estoy lista
  aún no estamos
  me falta armar un montón
  estás listo tú
  {player} estás lista o qué
  te crees muy listo
  mi sobrina es muy lista
  la cena está lista
  haz la lista del súper
  pásame tu lista de canciones
  preparé sangría
  no estoy preparado para ser papá
  nunca está lista a tiempo
  no puedo ir el sábado
  no puedo creerlo
  no puedo con este calor
  no puedo con tu cara
  no podemos faltar a la boda
  no tengo efectivo
  no tengo sueño
  no tengo ni idea de cocinar
  había un atasco en la m treinta
  qué trancón tan berraco
  se atascó la impresora
  se me atoró una papa
  se trabó el video
  me tiene bloqueado en instagram
  estoy estancado en el trabajo
  no estoy atascado estoy pensando
  sí puedo espérense
  todavía tengo jugada
  no he terminado
  aún no acabo
  casi termino
  me faltaba una para acabar
  ya terminaste tú
  terminé la carrera el año pasado
  terminé con mi novio
  acabé agotada ayer
  acabo de llegar
  se me acabaron los datos
  se me acabó la cerveza
  salí tarde de la oficina
  estuve fuera el finde
  gané un sorteo una vez
  mi vaso está vacío
  el atleti empató otra vez
  el empate no nos sirve para clasificar
  nacimos el mismo día
  no hablen todos a la vez
  los dos son unos tramposos
  todos los hombres son iguales
  no fue empate ni de broma
  ay mi mano
  me pegaste en el dedo
  me arañaste
  quítate el anillo
  vas a romper la mesa
  cuidado con los vasos
  qué manos tan lentas
  eres rapidísima
  qué reflejos
  con una sola mano tramposo
  no espíes
  esa no va ahí
  esa carta es mía
  se cayó una al piso
  estás doblando las cartas
  baraja bien
  me tiemblan las manos
  estoy sudando
  me va a dar un infarto con este juego
  qué estrés de juego
  te voy a destrozar
  prepárate para perder
  vamos {player} más rápido
  {player} es una máquina
  {player} tiene manos de mantequilla
  le apuesto a que gana ella
  necesitaba un {rank}
  me faltó un {rank}
  no vi el {rank}
  tenía el {rank} y no lo puse
  me tapaste el {rank}
  si tuviera un {rank}
  el {rank} no
  dónde quedó mi {rank}
  por culpa de ese {rank}
  entreno a las {rank}
  esta ronda la pago yo
  llevamos {number} rondas de cerveza
  tengo un montón de trabajo
  me di un golpe en la rodilla
  quieres mango con chile
  qué pasó tigre
  el tigre juega mañana
  no escupas al hablar
  terminamos tardísimo aquella noche
  listo para las vacaciones estoy
