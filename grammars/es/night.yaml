# What is said in any game. The first phrase of an intent is the one the host suggests.
hears:
  "yes": ["sí", "claro [que sí]|dale|vale|eso es|correcto|por supuesto|de acuerdo|sí señor"]
  "no": ["no", "no gracias|qué va|para nada|ni hablar|mejor no"]
  pick_player: ["{player}", "(a|elijo a|escojo a|voto por|voto a|fue|ha sido) {player}"]
  undo: ["atrás", "deshacer|deshaz|vuelve atrás|te equivocaste|te has equivocado"]
  repeat: ["repite", "qué|cómo|repítelo|mande|qué (dijiste|has dicho)"]
  whose_turn: ["a quién le toca", "quién (va|sigue)|de quién es el turno|me toca a mí"]
  score: ["cómo vamos", "marcador|puntuación|quién va ganando"]
  whats_left: ["qué queda", "qué cartas quedan|cuántas [cartas] quedan"]
  how_to_play: ["cómo se juega", "[cuáles son] las reglas|reglas", "cómo se juega [a|al] {game}"]
  limits: ["cuáles son los límites", "cómo cuentas las bebidas"]
  pause: ["pausa", "espera|espérate|un momento|tiempo muerto"]
  resume: ["seguimos", "sigamos|continuamos|continúa|sigue|ya volvimos|ya estamos"]
  go: ["ya", "vamos|adelante|empieza|arranca"]
  stop: ["para", "alto|basta|detente|para el reloj"]
  start_over: ["desde el principio", "de nuevo|empieza de nuevo|reinicia"]
  how_long: ["cuánto falta", "cuánto [tiempo] (queda|falta)"]
  pass: ["paso", "yo paso", "{player} pasa"]
  no_alcohol:
    - sin alcohol
    - sin alcohol para mí|yo sin alcohol|[yo] no (bebo|tomo) [alcohol]|yo (conduzco|manejo)
    - sin alcohol para {player}|{player} (sin alcohol|no bebe|no toma)
  clothes_on: ["con ropa", "con la ropa puesta|la ropa se queda [puesta]|sin prendas", "{player} con ropa"]
  go_easy: ["más suave", "con calma|más tranquilo"]
  give_dare: ["danos un reto", "(dame|otro|dame un) reto|un reto"]
  name: ["{name}", "([yo] soy|me llamo|mi nombre es|llámame) {name}"]
  head_count: ["somos {count}", "{count} [jugadores|jugadoras|personas]"]
  seating_done:
    - ya estamos todos
    - ya estamos [todas]|(estamos|somos) (todos|todas)|nadie más|eso es todo|ya está|listo|empecemos
  add_player: ["entra {name}", "(añade|agrega|apunta) a {name}|se une {name}", "entra alguien|me apunto"]
  remove_player: ["{player} se va", "se va {player}|sale {player}|quita a {player}"]
  starts: ["empieza {player}", "(comienza|reparte) {player}|{player} (empieza|reparte)"]
  play_game: ["juguemos {game}", "{game}|(juguemos|jugamos|vamos a jugar) [a|al] {game}"]
  again: ["otra partida", "otra [vez]|una más|revancha"]
  real_cards: ["con baraja", "con cartas|tenemos (baraja|cartas)|cartas de verdad"]
  virtual_cards: ["sin baraja", "sin cartas|reparte tú|no tenemos (baraja|cartas)"]
  quit: ["se acabó", "terminamos|hemos terminado|adiós|buenas noches"]
  language: ["en {language}", "(in|habla|habla en) {language}"]
  louder: ["más fuerte", "sube el volumen|más volumen|habla más (alto|fuerte)"]
  quieter: ["baja el volumen", "menos volumen|más bajito|habla más bajo"]
  slower: ["más despacio", "más lento|habla más (despacio|lento)"]
  faster: ["más rápido", "más deprisa|habla más rápido"]
  strict: ["modo estricto"]
  relax: ["modo normal"]

says:
  # Drinks and dares
  drink:
    must: true
    lines:
      - "{players}: {serving}."
      - "{players}, {serving}."
      - "{serving:Text} para {players}."
      - "{players} {players:toma|toman} {serving}."
  drink_timed:
    must: true
    lines:
      - "{players} {players:bebe|beben} {serving}."
      - "{players}: {serving}."
      - "{serving:Text} para {players}."
      - "A beber, {players}: {serving}."
  drink_glass: {must: true, lines: ["{players} se {players:termina|terminan} {serving}."]}
  water:
    must: true
    lines: ["{players}, esta vez con agua: {serving}.", "Agua para {players}: {serving}."]
  strip: {must: true, lines: ["{player} se quita una prenda.", "{player}: fuera una prenda."]}
  dare: {must: true, lines: ["{by} {by:reta|retan} a {on} durante {seconds:time}."]}
  game_over: ["Fin de la partida.", "Se acabó la partida.", "Y hasta aquí la partida."]
  hint_higher: ["Más alta.", "Es más alta.", "Más arriba.", "Es mayor."]
  hint_lower: ["Más baja.", "Es más baja.", "Más abajo.", "Es menor."]
  say_go: ['Digan "ya" y empiezo a contar.']
  dare_card: ["{dare}"]
  time_it: ['Digan "ya" y lo cronometro.']

  # The timer
  go: {beat: true, lines: ["¡Ya!"]}
  count: {beat: true, lines: ["{seconds:Number}."]}
  time_left: {beat: true, lines: ["{seconds:Time}."]}
  time: {must: true, sound: time, lines: ["¡Tiempo!"]}
  drunk: {sound: time, lines: ["Tiempo.", "Ya está.", "Basta.", "Abajo el vaso."]}
  how_long: ["{seconds:Time} para el final."]
  counting: ["El reloj está corriendo."]
  from_the_top: ["Desde el principio."]
  stopped: ["Reloj parado."]
  timer_again: ["{players}, el reloj empieza de nuevo: {seconds:time}."]

  # Hearing and mishearing
  heard: ["{move:Text}..."]
  did_you_say: ["¿{move:Text}?"]
  say_again: ["Perdón, ¿otra vez?"]
  which_is_it: {cancels: true, lines: ["{player}, ¿en qué quedamos?"]}
  which_one: ["¿Cuál?"]
  not_caught: ["No te entendí."]
  not_now: ["Ahora no."]
  listening: ["Te escucho."]
  sorry: {must: true, cancels: true, lines: ["Perdón, eso no cuenta.", "Error mío, eso no cuenta."]}
  heard_that: ["Eso es lo que oí: {move}."]
  ask_table: ["Lo oí muy claro. Que decida la mesa: ¿dijo {move}?"]
  stands: ["Entonces se queda así."]
  undone: {must: true, cancels: true, lines: ["Jugada anulada.", "Volvemos atrás."]}
  nothing_to_undo: ["No hay nada que deshacer."]
  offer_strict: ['Hay mucho ruido. ¿Hago caso solo cuando digan "cantinero" primero?']
  strict: ['Modo estricto. Digan "cantinero" antes de todo, o "cantinero, modo normal".']
  relax: ["Modo normal. Basta con decirlo."]
  fifth_card: ["Ya salieron cuatro {card:ranks}. ¿{card:A}, de verdad?"]

  # Seats
  welcome: ["Solo para adultos, y cualquiera puede decir paso."]
  who_is_playing: ["¿Quién juega? Un nombre cada vez."]
  seated: ["{player}."]
  next_name: ["¿Quién más?"]
  anyone_else: {lines: ['Otro nombre, o "ya estamos todos".'], brief: ["¿Quién más?"], stands_alone: true}
  is_that: ["¿{player}?"]
  your_name: ["¿Cómo se llama?"]
  name_again: ['Perdón. Di "soy", y tu nombre.']
  name_first: ["Dime primero tu nombre."]
  my_fault: ["Culpa mía."]
  name_clash: ["Con {player} me voy a confundir."]
  nickname: ["¿Puedo llamarte {player}?"]
  nicknamed: ["En el sentido del reloj, son {players}."]
  seat_number: ['Para elegir a {player}, digan "{phrase}".']
  seated_already: ["{player} ya tiene sitio."]
  table_full: ["La mesa está llena."]
  dealt_in: ["Entra {player}."]
  seated_next_game: ["{player} entra en la próxima partida."]
  really_leave: ["¿Se va {player}?"]
  left: ["Adiós, {player}."]
  abandoned: ["Falta gente para seguir con este juego."]
  offer_table: ["¿Juegan otra vez {players}?"]
  offer_resume: ["¿Seguimos la partida de {players}?"]
  carrying_on: ["Seguimos donde lo dejamos."]

  # Games
  which_game: ["¿A qué jugamos: {games:game or}?"]
  another_game: ['¿Seguimos? Digan "otra partida", un juego, o "se acabó".']
  too_few: ["Para {game:game} hacen falta {fewest:number} o más."]
  who_plays: ["Ese es para {most:number} como mucho. ¿Quién juega?"]
  who_else_plays: ["¿Quién más?"]
  will_start: ["Empezará {player}."]
  really_abandon: ["¿Dejamos esta partida?"]
  real_cards: ["Con su baraja. Díganme qué sale."]
  virtual_cards: ["Con mi baraja."]
  how_to_play: ["{rules}"]
  no_game: ["Todavía no hay partida."]
  cards_left: ["{cards:Queda|Quedan} {cards:cards}."]
  ranks_gone: ["Se acabaron: {ranks:ranks}."]
  no_rank_gone: ["Todavía hay de todo."]
  pick_another: ["Elige a otra persona."]
  up_next: ["Luego le toca a {player}."]
  really_quit: ["¿Terminamos por hoy?"]
  recap: ["{games:Games} esta noche. En cabeza: {players}, con {wins:wins}."]
  goodbye: ["Gracias por jugar. Tomen agua y vuelvan bien a casa."]
  asleep: ['Digan "cantinero" cuando quieran jugar.']

  # Care
  clothes: ["¿Jugamos con prendas? Basta con un no."]
  clothes_on: ["La ropa se queda puesta."]
  own_glass: ["Vale lo que tengas en el vaso."]
  going_easy: ["Más suave: sorbos en vez de shots, y cuentas más cortas."]
  go_easy_tip: ['Por cierto, con "más suave" se bebe menos.']
  limits:
    - >-
      Cuento como una bebida un shot, un vaso, {sips_a_drink} sorbos o {seconds_a_drink} segundos.
      A partir de {drinks_an_hour} en una hora o {drinks_a_night} en la noche, sirvo agua.
      Es un tope, no una cantidad segura.
  who: ["¿Quién?"]
  okay: ["De acuerdo."]

  # Manners
  repeat: ["{last}"]
  reminder: ["Sin prisa.", "Cuando quieran.", "Aquí sigo."]
  paused: ['En pausa. Digan "seguimos".']
  resumed: ["Seguimos."]
  language: ["Seguimos en español."]
  louder: ["Más fuerte."]
  quieter: ["Más bajito."]
  slower: ["Más despacio."]
  faster: ["Más rápido."]
  no_further: ["Hasta ahí llego."]

  # Said by the host itself when something breaks
  testing: ["Probando: uno, dos, tres."]
  device_back: ["Ya vuelvo a oír."]
  not_saving: ["No puedo guardar la partida, pero podemos seguir."]
