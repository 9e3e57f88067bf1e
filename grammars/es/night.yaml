# What is said in any game. The first phrase of an intent is the one the host suggests.
hears:
  "yes": ["sí", "claro [que sí]|dale|vale|eso es|correcto|por supuesto|de acuerdo|sí señor"]
  "no": ["no", "no gracias|qué va|para nada|ni hablar|mejor no"]
  pick_player: ["{player}", "(a|elijo a|escojo a|voto por|voto a|fue|ha sido|soy|yo|para) {player}"]
  undo: ["atrás", "deshacer|deshaz|vuelve atrás|te equivocaste|te has equivocado"]
  cancel: ["déjalo", "olvídalo|cancela|cancelar|da igual|no importa|nada [nada]|era broma"]
  repeat: ["repite", "qué|cómo|repítelo|mande|qué (dijiste|has dicho)"]
  whose_turn: ["a quién le toca", "quién (va|sigue)|de quién es el turno|me toca a mí"]
  help: ["qué puedo decir", "ayuda|qué (podemos decir|digo|hago|hacemos) [ahora]|qué opciones (hay|tengo)"]
  who_plays: ["quién juega", "quiénes (juegan|están jugando|somos)|quién está jugando"]
  how_to_join:
    - cuál es el código
    - "[cuál es|dame|danos|dime|dinos|repite] el código [del (móvil|celular|teléfono)]"
    - cómo (entro|entramos|me uno|nos unimos|juego|jugamos) (con|desde) (el|mi) (móvil|celular|teléfono)
    - cómo (me conecto|nos conectamos|conecto (el|mi) (móvil|celular|teléfono))|cuál es el enlace
  list_games:
    - qué juegos hay
    - qué [otros] juegos (tienes|sabes)|qué otros juegos hay|(más|otros) juegos|a qué podemos jugar
  who_drinks: ["quién bebe", "quién toma|a quién le toca (beber|tomar)|quién tiene que (beber|tomar)"]
  who_deals: ["quién reparte", "quién está repartiendo|quién es el (repartidor|crupier)"]
  score: ["cómo vamos", "marcador|puntuación|quién va ganando"]
  standings:
    - quién va ganando esta noche
    - quién (gana|va ganando) (esta noche|la noche|en total)|[cómo va la] clasificación general
    - quién (ha ganado|lleva) más partidas
  whats_left: ["qué queda", "qué cartas quedan|cuántas [cartas] quedan"]
  how_to_play: ["cómo se juega", "[cuáles son] las reglas|reglas", "cómo se juega [a|al] {game}"]
  limits: ["cuáles son los límites", "cómo cuentas las bebidas"]
  pause:
    - pausa
    - espera|espérate|un momento|tiempo muerto|[un] descanso
    - danos {duration}|(pausa|descanso) de {duration}|volvemos en {duration}
  resume:
    - seguimos
    - sigamos|continuamos|continúa|sigue|ya volvimos|ya estamos|reanuda|sigamos jugando
    - empieza|empezamos|adelante|a jugar|listo|listos|(estamos|están) todos (bien|a salvo)
  set_timer:
    - pon un temporizador de {duration}
    - "[pon] [un] (temporizador|cronómetro) de {duration}|(cronometra|cuenta|pon) {duration}"
    - "[un] reto de {duration}|pon un (temporizador|cronómetro)"
  lengthen_timer: ["añade {duration} al temporizador", "más tiempo"]
  shorten_timer: ["quita {duration} al temporizador", "menos tiempo"]
  duration: ["{duration}"]
  go: ["ya", "vamos|adelante|empieza|arranca"]
  stop: ["para", "alto|basta|detente|para el reloj|cancela el temporizador"]
  start_over: ["desde el principio", "de nuevo|empieza de nuevo|reinicia"]
  how_long: ["cuánto falta", "cuánto [tiempo] (queda|falta)"]
  pass: ["paso", "yo paso", "{player} (pasa|pasan)"]
  skip: ["salta a {player}", "(sáltate|saltar) a {player}|salta el turno de {player}|sáltame|salta (mi|este) turno"]
  no_alcohol:
    - sin alcohol
    - sin alcohol para mí|yo sin alcohol|[yo] no (bebo|tomo) [alcohol]|yo (conduzco|manejo)
    - sin alcohol para {player}|{player} (sin alcohol|no bebe|no toma|no beben|no toman)
    - "{player} (conduce|maneja|conducen|manejan)"
  set_limit:
    - limítame a {number} bebidas
    - limítame a {number} [bebida|copas|tragos]|mi límite (es|son) {number} [bebidas]|no me sirvas más
    - limita a {player} a {number} [bebidas|bebida|copas|tragos]
    - no le sirvas más a {player}|(corta|córtale) a {player}
  drinks_again:
    - vuelvo a beber
    - vuelvo a tomar|{player} vuelve a (beber|tomar)|sin límite para (mí|{player})
  tally:
    - cuánto llevo
    - cuánto he (bebido|tomado)|cuántas [bebidas] llevo
    - cuánto (lleva|ha bebido|ha tomado) {player}
  fit_to_drive:
    - puedo conducir
    - puedo manejar|estoy [bien] para (conducir|manejar)
    - (puede {player}|{player} puede) (conducir|manejar)
    - (está {player}|{player} está) [bien] para (conducir|manejar)
  feel_sick:
    - me siento mal
    - me encuentro mal|no me (siento|encuentro) bien|estoy (mareado|mareada)|voy a vomitar
    - "{player} se (siente|encuentra) mal"
  emergency:
    - llama a una ambulancia
    - (llama|llámale|pide) a [{any_player}] (una ambulancia|un médico)
    - (llamen|llamad) a una ambulancia|[es una] emergencia|necesitamos (una ambulancia|un médico)
    - "[{any_player}] (no [se] despierta|no respira|no reacciona|está inconsciente)"
    - "[{any_player}] se (desmayó|ha desmayado)|llama al (911|112)"
  clothes_on: ["con ropa", "con la ropa puesta|la ropa se queda [puesta]|sin prendas", "{player} con ropa"]
  under_age: ["{player} es menor de edad", "soy menor de edad"]
  of_age: ["{player} es mayor de edad", "soy mayor de edad"]
  which_pours: ["cómo estás sirviendo", "por qué le sirves menos a {player}"]
  which_clothes: ["estamos jugando con prendas"]
  go_easy: ["más suave", "con calma|más tranquilo|(tragos|bebidas) suaves|tragos ligeros"]
  full_pours: ["tragos completos", "(tragos|bebidas) normales|bebidas completas|ya no suave"]
  give_dare: ["danos un reto", "(dame|otro|dame un) reto|un reto"]
  name: ["{name}", "([yo] soy|me llamo|mi nombre es|llámame) {name}"]
  head_count: ["somos {count}", "{count} [jugadores|jugadoras|personas]|somos {number}"]
  seating_done:
    - ya estamos todos
    - ya estamos [todas]|(estamos|somos) (todos|todas)|nadie más|eso es todo|ya está|listo|empecemos
  add_player:
    - entra {name}
    - (añade|agrega|apunta) a {name}|(se une|vuelve|añade|agrega) {name}|{name} (vuelve|ha vuelto|volvió)
    - entra alguien|me apunto|(añade|agrega) un jugador
  remove_player: ["{player} se va", "(se va|se van|sale) {player}|{player} se van|quita a {player}|me voy"]
  sit_out:
    - "{player} descansa"
    - "{player} (descansan|no juega|no juegan|se queda fuera)|descansa {player}|yo descanso|esta no juego"
  rename:
    - llama a {player} {name}
    - (a {player} llámale|a {player} dile|{player} [ahora] se llama) {name}
    - cambia {player} por {name}|cambia mi nombre a {name}
  starts: ["empieza {player}", "(comienza|reparte) {player}|{player} (empieza|reparte)"]
  play_game:
    - juguemos {game}
    - "{game}|(juguemos|jugamos|vamos a jugar) [a|al] {game}"
    - (elige|escoge|decide) tú|tú (eliges|decides)|sorpréndenos|el que quieras
  again: ["otra partida", "otra [vez]|una más|revancha|[una] (nueva partida|partida nueva)"]
  real_cards: ["con baraja", "con cartas|tenemos (baraja|cartas)|cartas de verdad"]
  virtual_cards: ["sin baraja", "sin cartas|reparte tú|no tenemos (baraja|cartas)"]
  make_rule:
    - la regla es {words}
    - ((la|mi) [nueva] (regla|norma) es [que]|(nueva regla|regla nueva|nueva norma)) {words}
    - nueva regla|regla nueva|(quiero|voy a) poner una regla
  drop_rule:
    - quita la regla de {words}
    - (quita|borra|elimina|anula) la (regla|norma) [de|del|de los|de las|de la|sobre] {words}
    - (quita|borra|elimina) (la|esa|la última) regla
  list_rules:
    - qué reglas hay
    - qué reglas (tenemos|llevamos|van)|cuáles son (nuestras reglas|las reglas hasta ahora|las reglas de la casa)
  save_rules: ["recuerda nuestras reglas", "(recuerda|guarda) (nuestras|estas) reglas [para la próxima]|guarda las reglas"]
  forget_rules: ["olvida nuestras reglas", "(olvida|borra) las reglas guardadas"]
  speaks:
    - "{player} habla {language}"
    - "{player} (hablan|solo habla|habla en) {language}|(háblale|habla) a {player} en {language}|háblale en {language} a {player}"
    - "[yo] hablo {language}|a mí háblame en {language}"
  quit: ["se acabó", "terminamos|hemos terminado|adiós|buenas noches"]
  language: ["en {language}", "(in|habla|habla en) {language}"]
  louder: ["más fuerte", "sube el volumen|más volumen|habla más (alto|fuerte)"]
  quieter: ["baja el volumen", "menos volumen|más bajito|habla más bajo"]
  slower: ["más despacio", "más lento|habla más (despacio|lento)"]
  faster: ["más rápido", "más deprisa|habla más rápido"]
  strict: ["modo estricto"]
  relax: ["modo normal"]

# Phrases that give an intent its second value.
details:
  repeat: {card: ["qué carta era", "qué carta (salió|fue)|cuál (era|fue) la [última] carta"]}
  drop_rule: {all: ["quita todas las reglas", "(borra|elimina) todas las reglas"]}
  move_seat:
    after: ["pon a {player} después de {other}", "((pon|sienta|mueve) a {player}|{player} (va|se sienta)) (después de|detrás de|al lado de|junto a) {other}"]
    before: ["pon a {player} antes de {other}", "((pon|sienta|mueve) a {player}|{player} (va|se sienta)) (antes de|antes que|delante de) {other}"]
    swap: ["intercambia a {player} y {other}", "(intercambia|cambia) [de sitio|de lugar] a {player} (y|e|con) [a] {other}|{player} (y|e) {other} [se] cambian de (sitio|lugar|asiento)"]
  add_player: {back: ["vuelvo a jugar", "ya volví|he vuelto"]}

house_rules:
  length:
    about: Si se juega con toda la baraja o se termina tras 26 cartas.
    asks: ["cuánto dura la partida", "es con media baraja"]
    values:
      full: {says: La baraja entera., hears: ["[con la] baraja (entera|completa)|partida larga"]}
      half: {says: Media baraja., hears: ["[con] media baraja|medio mazo|[una] partida corta"]}
  spice:
    about: Si las pruebas y los retos son para colegas, o para amigos de confianza. Vale en todos los juegos.
    asks: ["qué tan picante es|cómo de picante es"]
    values:
      mild:
        says: Pruebas suaves.
        hears:
          - baja el tono
          - (bájale|bájale el tono|baja un poco el tono|bajemos el tono)|(menos|nada|sin|demasiado) picante
          - (pruebas|preguntas|retos) (suaves|más suaves)|más (inocente|inocentes)
      cheeky:
        says: Pruebas picantes también.
        hears: ["más picante", "sube el tono|ponlo [más] picante|algo más picante|(pruebas|preguntas|retos) [más] picantes"]

shows:
  cards_left: "{cards:Queda|Quedan} {cards}"
  ranks_gone: "Agotadas: {ranks}"
  card_rule: "{card}: {title}"
  made_rule: "Regla: {rule}"

# What a yes would do. The line `shall_i` joins these into one question.
actions:
  take_as: 'lo tomo como {move:quoted}'
  seat: "apunto a {names}"
  change_phones: "paso el asiento de {name} a otro teléfono"
  seat_so_many: "apunto a {number:number} personas"
  remove: "saco a {players} de la mesa"
  sit_out: "dejo descansar a {players}"
  rename: "le cambio el nombre a {player} por {name}"
  start_with: "hago que empiece {player}"
  skip: "salto a {player}"
  seat_after: "siento a {player} después de {other}"
  seat_before: "siento a {player} antes de {other}"
  swap_seats: "cambio de sitio a {player} con {other}"
  undo: deshago lo último
  give_up_the_game: dejamos esta partida
  play: "jugamos a {game:game}"
  use_real_cards: pasamos a su baraja
  use_virtual_cards: pasamos a mi baraja
  set_rule: "jugamos con esta regla: {rule}"
  set_card: "jugamos a que {card:the} es {title}"
  make_rule: "pongo la regla {words:quoted}"
  drop_rule: "quito la regla {words:quoted}"
  drop_the_last_rule: quito la última regla
  drop_all_rules: quito todas las reglas inventadas
  save_rules: guardo sus reglas de la casa para la próxima
  forget_rules: olvido las reglas de la casa que tengo guardadas
  quit: terminamos por hoy
  pause: hacemos un descanso
  pause_for: "hacemos una pausa de {seconds:time}"
  set_timer: "pongo un temporizador de {seconds:time}"
  lengthen_timer: "añado {seconds:time} al temporizador"
  shorten_timer: "le quito {seconds:time} al temporizador"
  stop_the_clock: paro el reloj
  give_a_dare: les doy un reto
  no_alcohol: "dejo a {players} sin alcohol"
  no_alcohol_for_you: te dejo sin alcohol
  limit: "limito a {players} a {drinks:drinks}"
  raise_limit: "subo el límite de {players} a {drinks:drinks}"
  water_only: "le sirvo solo agua a {players} desde ahora"
  clothes_on: dejo a toda la mesa con la ropa puesta
  clothes_on_for: "dejo a {players} con la ropa puesta"
  under_age: "cuento a {players} como {players:menor|menores} de edad, sin alcohol y con ropa"
  under_age_for_you: te cuento como menor de edad, sin alcohol y con ropa
  of_age: "cuento a {player} como mayor de edad"
  serve_again: "vuelvo a servirle alcohol a {player}"
  go_easy: sirvo todo más suave
  full_pours: vuelvo a los tragos completos
  speak: "hablo en {language:language}"
  speak_to: "hablo en {language:language} con {players}"
  strict: 'hago caso solo cuando digan "cantinero" primero'
  relax: vuelvo a hacer caso sin mi nombre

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
    brief:
      - "{players}: {serving}."
      - "{serving:Text}, {players}."
      - "{players}, {serving}."
      - "{serving:Text} para {players}."
  drink_glass: {must: true, lines: ["{players} se {players:termina|terminan} su propio vaso."]}
  drink_in_turn: {must: true, lines: ["Beban hasta oír su nombre, {seconds:seconds} como mucho."]}
  start_drinking: {must: true, lines: ["¡Ya!"]}
  drink_the_cup: {must: true, lines: ["{player}, la copa es tuya. Salud."]}
  cup_spared: {must: true, lines: ["La copa se perdona."]}
  water:
    must: true
    lines: ["{players}, esta vez con agua: {serving}.", "Agua para {players}: {serving}."]
  strip: {must: true, lines: ["{player} se quita una prenda.", "{player}: fuera una prenda."]}
  dare: {must: true, lines: ["{by} {by:reta|retan} a {on} durante {seconds:time}."]}
  game_over: ["Fin de la partida.", "Se acabó la partida.", "Y hasta aquí la partida."]
  hint_higher:
    lines: ["Más alta.", "Es más alta.", "Más arriba.", "Es mayor."]
    brief: ["Más alta.", "Sube.", "Más arriba.", "Mayor."]
  hint_lower:
    lines: ["Más baja.", "Es más baja.", "Más abajo.", "Es menor."]
    brief: ["Más baja.", "Baja.", "Más abajo.", "Menor."]
  say_go: ['Digan "ya" y empiezo a contar.']
  time_it: ['Digan "ya" y lo cronometro.']
  nobody_drinks: ["Ahora mismo, nadie."]

  # Prompts
  cue: ["{cue}"]
  point_on_three: {pause: 1, lines: ["Señalen a la de tres. Una... dos... ¡y tres!"]}
  who_got_most: ["¿A quién señalan más?", "¿Quién salió?", "¿Quién se lleva los votos?", "¿A quién apuntan los dedos?"]
  who_has:
    lines: ["¿A quién le ha pasado? Digan los nombres seguidos.", "Díganme quiénes beben."]
    brief: ["¿A quién le ha pasado?", "¿Quién bebe?"]
    stands_alone: true
  who_fails:
    lines: ["Empieza {starter}. Díganme quién falla primero.", "Abre {starter}. Díganme quién falla."]
    brief: ["Empieza {starter}. ¿Quién falla?", "Abre {starter}. ¿Quién pierde?"]
    stands_alone: true
  dare_time: {must: true, lines: ["{seconds:Time}."]}
  rule_in_a_cue: ["{cue:quoted}"]
  no_own_prompts: ["Ninguna de sus pruebas sirve aquí, así que uso las mías."]
  no_dare: ["No tengo ningún reto para esta mesa."]
  toned_down: ["Quito lo que era picante."]
  stays_mild: ["En esta mesa las pruebas siguen siendo suaves."]
  let_off: {sound: hit, lines: ["No bebe nadie.", "Se libra la mesa.", "Sin sorbos, entonces.", "Esta sale gratis."]}
  another_cue: ["Va otra.", "Prueben con esta."]
  penalty: {sound: miss, lines: ["¡Castigo!", "¡Falta!", "Las reglas son las reglas.", "Eso se paga."]}

  # What the host notices
  hot_run: ["¡{run:Number} al hilo, {player}!", "¡Y van {run:number}!", "{player} está en racha: van {run:number}."]
  cold_run: ["{run:Number} fallos seguidos.", "No es tu noche, {player}.", "Mala racha, {player}."]
  luck_turns: ["¡Ahora sí, {player}!", "¡Por fin, {player}!", "Cambia la suerte."]
  long_shot: ["¡Una entre {one_in:number}!", "¡Era una entre {one_in:number}!", "¡Qué suerte, {player}!"]
  bad_beat: ["Y era una entre {one_in:number}.", "¿Quién lo iba a decir?", "Qué injusticia, {player}."]
  comeback: ["¡{player} remonta {behind:number} de desventaja!", "¡Qué remontada, {player}!", "¡{player} ya está arriba!"]
  overtakes: ["{player} adelanta a {rival}.", "{player} se pone en cabeza.", "Ojo, {rival}: manda {player}."]
  upper_hand: ["{player} le tomó la medida a {rival}.", "¡Otra de {player} a {rival}!", "{rival}, {player} ya te conoce."]
  payback: ["¡Revancha, {rival}!", "{player} devuelve una.", "¡{player} se desquita!"]
  all_square: ["{players}: ¡{each:number} a {each:number}!", "{players} van a la par.", "Esto es personal: {each:number} a {each:number}."]
  best_run: ["La mejor racha: {players}, con {run:number} al hilo."]
  best_comeback: ["La mejor remontada: {players}, con {behind:number} de desventaja."]
  best_rivalry: ["Y {players} tienen una cuenta pendiente."]
  best_odds: ["El golpe de suerte: {players}, con una entre {one_in:number}."]

  # The timer
  go: {beat: true, lines: ["¡Ya!"]}
  count: {beat: true, lines: ["{seconds:Number}."]}
  counted_out: {beat: true, lines: ["¡{players}!"]}
  time_left: {beat: true, lines: ["{seconds:Time}."]}
  time: {must: true, sound: time, lines: ["¡Tiempo!"]}
  drunk: {sound: time, lines: ["Tiempo.", "Ya está.", "Basta.", "Abajo el vaso."]}
  how_long: ["{seconds:Time} para el final."]
  counting: ["El reloj está corriendo."]
  from_the_top: ["Desde el principio."]
  stopped: ["Reloj parado."]
  timer_again: ["{players}, el reloj empieza de nuevo: {seconds:time}."]
  timer_set: ["{seconds:Time}. ¡Ya!"]
  for_how_long: ["¿De cuánto tiempo pongo el temporizador?"]
  time_out_of_range: ["Puedo contar de {least:time} a {most:time}."]

  # Hearing and mishearing
  heard: ["{move:Text}..."]
  did_you_say: ["¿Has dicho {moves}?"]
  did_you_ask: ["¿Has preguntado {moves:quoted}?"]
  shall_i: ["¿{actions:Text}?"]
  left_undone: {must: true, lines: ["Nadie dijo que sí, así que no {actions}. Eso no cambia."]}
  nothing_changed: {must: true, lines: ["Nadie me dio un nombre, así que eso no cambia."]}
  pardon: ["¿Cómo, {player}?"]
  say_again: ["Perdón, ¿otra vez?"]
  which_is_it: {cancels: true, lines: ["{player}, ¿en qué quedamos?"]}
  which_one: ["¿A cuál te refieres?"]
  not_caught: ["No te entendí."]
  ask_again_then: ["No puedo dejarlo programado, así que no cambia nada. Pídemelo en ese momento."]
  taken_back: ["De acuerdo, no cambia nada."]
  rest_not_done: ["Lo demás no lo he hecho. Dímelo otra vez en un momento."]
  part_missed: ["No entendí {words:quoted}, así que aún no hago nada."]
  not_now: ["Ahora no."]
  listening: ["Te escucho."]
  sorry: {must: true, cancels: true, lines: ["Perdón, eso no cuenta.", "Error mío, eso no cuenta."]}
  heard_that: ["Eso es lo que oí: {move}."]
  ask_table: ["Lo oí muy claro. Que decida la mesa: ¿dijo {move}?"]
  stands: ["Entonces se queda así."]
  undone: {must: true, cancels: true, lines: ["Jugada anulada.", "Volvemos atrás."]}
  nothing_to_undo: ["No hay nada que deshacer."]
  loud_in_here: ["Hay mucho ruido."]
  strict: ['Modo estricto. Digan "cantinero" antes de todo, o "cantinero, modo normal".']
  relax: ["Modo normal. Basta con decirlo."]
  fifth_card: ["Ya salieron cuatro {card:ranks}. ¿De verdad es {card:a}?"]

  # Seats
  welcome: ["Solo para adultos. Siempre vale decir paso."]
  who_is_playing: ["¿Quién juega? De uno en uno."]
  seated: ["{player}."]
  on_a_phone: {must: true, lines: ["{player} ya tiene teléfono."]}
  join_at:
    lines: ["En este wifi, abre {address:spelt} en el navegador. El código es {code:spelt}, y dura dos minutos."]
  no_network: ["No tengo red, así que no puede entrar ningún teléfono."]
  next_name: ["¿Quién más?"]
  anyone_else: {lines: ['Otro, o digan "listo".'], brief: ["¿Quién más?"], stands_alone: true}
  your_name: ["¿Cómo se llama?"]
  name_again: ['Perdón. Di "soy", y tu nombre.']
  name_first: ["Dime primero tu nombre."]
  my_fault: ["Culpa mía."]
  name_clash: ["Con {name} me voy a confundir."]
  nickname: ["¿Puedo llamarte {name}?"]
  nicknamed: ["En el sentido del reloj, son {players}."]
  seat_number: ['Para elegir a {player}, digan "{phrase}".']
  seated_already: ["{player} ya tiene sitio."]
  table_full: ["La mesa está llena."]
  dealt_in: ["Entra {player}."]
  seated_next_game: ["{player} entra en la próxima partida."]
  left: ["Adiós, {players}."]
  unseated: ["Entonces, sin {players}."]
  seats_now: ["El orden es ahora {players}."]
  new_seats_next_round: ["Primero juegan los que faltan en esta vuelta."]
  sitting_out: ["{players} {players:descansa|descansan}."]
  renamed: ["{old} ahora es {player}."]
  name_taken: ["Ya tenemos a {name}."]
  need_two: ["Primero hacen falta dos personas."]
  at_the_table: ["{players:Juega|Juegan} {players}."]
  nobody_seated: ["Todavía nadie."]
  abandoned: ["Falta gente para seguir con este juego."]
  offer_table: ["¿Juegan otra vez {names}?"]
  offer_resume: ["¿Seguimos la partida de {names}?"]
  carrying_on: ["Seguimos donde lo dejamos."]

  # Games
  which_game: {lines: ['¿{games:game or}? O "más juegos".'], brief: ["¿{games:game or}?"], stands_alone: true}
  another_game: ['¿Seguimos? Digan "otra partida", un juego, o "se acabó".']
  too_few: ["Para {game:game} hacen falta {fewest:number} o más."]
  who_plays: ["{game:game} es para {most:number} como mucho. ¿Quién juega?"]
  who_else_plays: ["¿Quién más?"]
  who_sits_out: ['{game:game} es para {most:number}, así que {too_many:sobra|sobran} {too_many:number}. ¿Quién descansa? O digan "elige tú".']
  benched: ["{players} {players:descansa|descansan} esta partida."]
  games: ["Tengo {games:game}."]
  more_games: ["También tengo {games:game}."]
  will_start: ["Empezará {player}."]
  real_cards: ["Con su baraja. Díganme qué sale."]
  virtual_cards: ["Con mi baraja."]
  how_to_play: ["{rules}"]
  rule: ["{answer}"]
  rule_of_a_game: ["En {game:game}: {answer}"]
  rule_set: ["{rule}"]
  from_the_next_game: ["Vale desde la próxima partida."]
  no_such_rule: ["{game:game} no tiene esa regla."]
  out_of_range: ["Tiene que ser un número del {least:number} al {most:number}."]
  last_cards: ["{cards:Era|Eran} {cards:a}."]
  no_card_yet: ["Todavía no he visto ninguna carta."]
  dealer: ["Reparte {player}."]
  i_deal: ["En este reparto yo."]
  no_dealer: ["En este juego nadie reparte."]
  skipped: ["Salto a {player}."]
  will_skip: ["Saltaré el próximo turno de {player}."]
  no_turn_to_skip: ["No hay turno que saltar."]
  no_game: ["Todavía no hay partida."]
  cards_left: ["{cards:Queda|Quedan} {cards:cards}."]
  ranks_gone: ["Se acabaron: {ranks:ranks}."]
  no_rank_gone: ["Todavía hay de todo."]
  pick_another: ["Elige a otra persona."]
  no_such_choice: ["Esa no es una de las opciones."]
  up_next: ["Luego le toca a {player}."]
  points: ["{player} {points}"]
  games_tonight: ["{games:Games} esta noche."]
  standings: ["Van así: {places}."]
  place: ["{players} con {wins:wins}{players:| por cabeza}"]
  leads: ["En cabeza, {leader}."]
  leads_on_shares: ["En cabeza, {leader}, por haber compartido menos victorias."]
  leads_on_calls: ["En cabeza, {leader}, por tener más aciertos."]
  level: ["En cabeza, a la par, {leaders}."]
  level_on_shares: ["En cabeza, {leaders}, por haber compartido menos victorias."]
  level_on_calls: ["En cabeza, {leaders}, por tener más aciertos."]
  nobody_leads: ["Nadie va en cabeza."]
  no_wins_yet: ["Todavía nadie ha ganado una partida."]
  goodbye: ["Gracias por jugar. Tomen agua y vuelvan bien a casa."]
  sober_goodbye:
    must: true
    lines: ["Lo dejamos aquí. Quédense con esa persona y, si nadie ha llamado a emergencias, llamen ya."]
  asleep: ['Digan "cantinero" cuando quieran jugar.']

  # The table's own rules
  card_is: ["{card:The} es {title}."]
  card_stays: ["Pero {card:the} sigue siendo {title}."]
  no_card_has_it: ["En esta mesa ninguna carta hace eso."]
  card_is_fixed: ["{card:The} siempre es {title}, así que no cambia nada."]
  card_explained: ["{card:The} es {title}. {answer}"]
  what_rule: ["¿Cuál es la regla?"]
  what_is_your_rule: ["¿Cuál es la regla, {player}?"]
  is_the_rule: ["¿La regla es {words:quoted}?"]
  rule_made: {must: true, lines: ["La regla es {words:quoted}."]}
  call_it_theirs: ["La llamaré la regla de {maker}."]
  rule_in_words: ["{words:quoted}"]
  somebodys_rule: ["la regla de {maker}"]
  made_rules: ["{rules:Regla|Reglas} hasta ahora: {rules}."]
  no_made_rules: ["Nadie ha puesto una regla."]
  usual_cards: ["Cada carta tiene su regla de siempre."]
  rules_dropped: ["Quito {rules}."]
  no_rule_fits: ["No conozco esa regla, así que no cambia nada. Tenemos {rules}."]
  several_rules_fit: ["Puede ser {rules:or}, así que no cambia nada."]
  too_long: ["Es demasiado largo, así que no cambia nada. Caben {most} caracteres."]
  too_many_rules: ["Ya no me caben más reglas. Quiten una primero."]
  rules_kept: ["Recordaré sus reglas de la casa la próxima vez."]
  rules_forgotten: ["Olvidadas. Las de esta noche siguen igual."]
  rules_not_kept: ["No pude guardarlo, así que solo vale por esta noche."]
  made_rules_end: ["Guardo las reglas de la casa y las cartas. Una regla inventada se acaba con su partida."]
  no_rules_to_keep: ["Están jugando con las reglas de siempre, así que no hay nada que guardar."]

  # Care
  clothes: ["¿Jugamos a {game:game} con prendas? Basta un no."]
  clothes_on: {must: true, lines: ["La ropa se queda puesta."]}
  clothes_on_for: {must: true, lines: ["{players}, con la ropa puesta."]}
  own_glass: {must: true, lines: ["Sin alcohol para {players}. Cuando toque beber, {players:bebe lo tuyo|beban lo suyo}."]}
  not_seated: ["{players} no {players:está|están} en la mesa, pero lo recordaré."]
  will_ask: ["Lo preguntaré antes de servir nada."]
  asked_twice: ['Lo oí dos veces. Si fue la misma persona, digan "déjalo".']
  clothes_in_play: ['Jugamos con prendas, salvo que digas "con ropa".']
  not_until_answered: ["No sirvo nada hasta saberlo."]
  was_it_them: ["¿{players:Fue|Fueron} {players} {players:quien dijo|quienes dijeron} {move:quoted}?"]
  kept_word: {must: true, lines: ["{players}, sigue en pie lo que {players:pediste|pidieron} antes."]}
  kept_tally: ["Guardo la cuenta anterior de {players}."]
  own_limit: {must: true, lines: ["{players}: {drinks:drinks} como mucho esta noche, y luego agua."]}
  who_said: ["¿Quién dijo {move:quoted}?"]
  limit_out_of_range: ["El tope de la casa es de {most:drinks}. Solo se puede bajar."]
  water_only: {must: true, lines: ["{players}, desde ahora, agua."]}
  drinking_again: ["{player} vuelve a beber."]
  tally: ["Según mi cuenta, {player} lleva {drinks:roughly}."]
  tally_no_alcohol: ["{player} va sin alcohol, así que no le cuento nada."]
  tally_before_that: ["Antes de eso, conté {drinks:roughly}."]
  near_a_limit: {must: true, lines: ["{players} {players:está|están} cerca del límite, así que sirvo menos."]}
  cannot_judge_driving:
    must: true
    lines: ["No puedo saber si alguien está para conducir. Después de beber, no conduzcan."]
  under_age: {must: true, lines: ["{players} {players:es menor|son menores} de edad: sin alcohol, y con la ropa puesta."]}
  of_age: ["{player} es mayor de edad."]
  pours_are_light: ["Sirvo suave para toda la mesa."]
  pours_are_full: ["Sirvo tragos completos, salvo a quien esté cerca del límite."]
  as_the_rules_have_it: ["A {player} le sirvo lo que dicen las reglas."]
  clothes_are_in: ["Jugamos con prendas."]
  clothes_are_out: ["No jugamos con prendas."]
  have_water: {must: true, lines: ["Toma agua, y podemos hacer un descanso."]}
  need_help: {must: true, cancels: true, lines: ["¿Alguien necesita ayuda?"]}
  emergency:
    must: true
    cancels: true
    lines:
      - >-
        Llamen ya a emergencias. Yo no puedo llamar. Si está consciente, siéntenla. Si está
        inconsciente y respira con normalidad, pónganla de lado. Si no respira, o solo boquea o
        jadea, empiecen la RCP: les guiarán por teléfono. Abríguenla y quédense con ella. No la hagan
        vomitar. Nada de café, ni ducha fría, ni dejarla dormir.
  stopped_for_help: ['El juego está detenido. Cuando no haya peligro, digan "cantinero, seguimos".']
  safe_since: {must: true, lines: ["Antes alguien necesitó ayuda. ¿Ya está todo el mundo a salvo?"]}
  everyone_safe: ["¿Ya no hay peligro, y seguimos jugando?"]
  offer_light: ['Para beber menos: "más suave".']
  going_easy: ["Más suave: sorbos en vez de shots, y cuentas más cortas."]
  full_pours: ["Volvemos a los tragos completos."]
  go_easy_tip: ['Por cierto, con "más suave" se bebe menos.']
  limits:
    - >-
      Cuento como una bebida un shot, un vaso, {sips_a_drink} sorbos o {seconds_a_drink} segundos.
      A partir de {drinks_an_hour} en una hora o {drinks_a_night} en la noche, sirvo agua.
      Es un tope, no una cantidad segura.
  who: ["¿De quién se trata?"]
  who_is_me: ['¿Quién es "yo"?']
  okay: ["De acuerdo."]

  # Manners
  repeat: ["{last}"]
  reminder: ["Sin prisa.", "Cuando quieran.", "Aquí sigo."]
  help: ["Pueden decir {moves:quoted or}."]
  paused: ['En pausa. Digan "seguimos".']
  paused_for: ['En pausa durante {seconds:time}, o digan "seguimos".']
  break_over: {sound: time, lines: ["Se acabó el descanso."]}
  resumed: ["Seguimos."]
  language: ["Seguimos en español."]
  speaks: ["Español para {players}."]
  louder: ["Más fuerte."]
  quieter: ["Más bajito."]
  slower: ["Más despacio."]
  faster: ["Más rápido."]
  no_further: ["Hasta ahí llego."]

  # Said by the host itself when something breaks
  testing: ["Probando: uno, dos, tres."]
  device_back: ["Ya vuelvo a oír."]
  not_saving: ["No puedo guardar la partida, pero podemos seguir."]
