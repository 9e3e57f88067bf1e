title: Spit
score: Golpes
names: spit|rápido
rules: >-
  Vacía tus cinco montones sobre el centro, siempre con una más o una menos. Cuando alguien
  termina, los dos toman un shot y golpean el montón más pequeño. Si bajas a quince cartas, el
  siguiente golpe decide la partida. Sin baraja, gritas tu palabra y cantas tus cartas.

house_rules:
  wrap:
    about: Si el rey y el as son vecinos.
    asks: ["va el as sobre el rey|va el rey sobre el as|el as es alto o bajo"]
    values:
      "yes": {says: El rey y el as son vecinos., hears: ["el as va sobre el rey|[el] rey y [el] as son vecinos"]}
      "no": {says: El as es bajo y no va sobre el rey., hears: ["el as no va sobre el rey|[el] rey y [el] as no son vecinos"]}
  rounds:
    about: Termina tras estas rondas. Gana quien tenga menos cartas.
    asks: ["cuántas rondas [jugamos|son]"]
    values:
      all: {says: Jugamos hasta que alguien gane., hears: ["[jugamos] hasta el final|sin límite de rondas"]}
      other: {says: "{value:Rounds}, y gana quien tenga menos cartas.", hears: ["[jugamos|a|solo] {number} (rondas|ronda)"]}

questions:
  slam:
    hears: ["qué es el golpe|cómo funciona el golpe"]
    says: Cuando alguien termina, los dos toman un shot y golpean. Quien llega antes se lleva el montón pequeño.
  winning:
    hears: ["cómo se gana"]
    says: Baja a quince cartas y gana el siguiente golpe. {rounds}

counts:
  rounds: {1: una ronda, other: "{} rondas"}

lists:
  buzzer: {tiger: tigre, mango: mango}

hears:
  ready: ["listo", "lista|listos|listas|ya|estamos listos|estamos listas"]
  stuck: ["no puedo", "no podemos|no tengo|no puedo jugar|atasco"]
  out: ["terminé", "acabé|he terminado|ya terminé|ya acabé"]
  tie: ["fue empate", "[ha sido|fue un] empate|a la vez|al mismo tiempo|los dos"]
  buzz: ["{buzzer}"]
  rank: ["{rank}"]

shows:
  row: '{player}, "{buzzer:buzzer}": {cards}'
  middle: Centro
  deciding: El próximo golpe gana

# In place of the night's own lines.
overrides:
  hot_run: ["¡{run:Number} al hilo!", "¡Qué racha!", "¡Qué manos, {player}!"]
  cold_run: ["¡Más rápido, {player}!", "Ánimo, {player}."]

says:
  opening: ["Spit."]
  who_starts: ["Siéntense frente a frente."]
  set_up_piles:
    - >-
      Veintiséis cartas por persona, sin mirar. Hagan montones de una a cinco, con la de arriba
      a la vista. El resto en una mano, se juega con la otra, y el vaso cerca.
  set_up_again: ["Barajen y hagan los montones.", "Ronda nueva, montones nuevos.", "A preparar otra ronda.", "A barajar otra vez."]
  say_ready: ['Digan "listo".', "¿Todo listo?", 'Digan "listo" cuando estén.', 'Avisen con un "listo".']
  three_two_one: ["¡Tres, dos, uno, spit!"]
  playing: ['Avisen con "no puedo" o "terminé".', "¡A jugar!", "¡Rápido!", "¡Esas manos!"]
  shot_and_slam: {must: true, lines: ["¡A beber y a golpear!", "¡Cartas abajo, y a golpear!"]}
  who_slammed: ["¿Quién llegó primero?", "¿Quién golpeó primero?", "¿Qué vaso cayó antes?", "¿Quién ganó el golpe?"]
  smaller_pile: {sound: hit, lines: ["{player} se lleva el montón pequeño.", "El pequeño, para {player}.", "{player} gana el golpe.", "{player} llegó antes."]}
  down_to_fifteen: ["¿Alguien tiene quince cartas o menos?", "¿Alguien bajó a quince?"]
  one_pile: {must: true, lines: ["Un solo montón en el centro. ¡Este golpe decide la partida!"]}
  who_has_fewest: ["Era la última ronda. ¿Quién tiene menos cartas?"]
  wins: {must: true, sound: hit, lines: ["¡{players:Gana|Ganan} {players}!"]}
  not_counting: ["Las cartas las tienen ustedes; yo no las cuento."]
  buzzers: {must: true, lines: ['{tiger}, tu palabra es "tigre". {mango}, la tuya es "mango".']}
  spit: ["¡Spit!", "¡Volteo!", "¡Cartas nuevas!", "¡Otro spit!"]
  race:
    lines:
      - "Pueden jugar los dos. ¡Su palabra!"
      - "¡Griten su palabra!"
      - "¡Carrera!"
      - "¡A ver quién grita antes!"
    brief: ["¡Griten!", "¡Carrera!", "¡Su palabra!"]
    stands_alone: true
  run:
    lines:
      - "{player}, tienes {row:rank}. ¿Sobre {middle:a or}?"
      - "{player}: {row:rank}. ¿Sobre {middle:a or}?"
      - "{player} tiene {row:rank}. ¿Sobre {middle:a or}?"
      - "Las tuyas, {player}: {row:rank}. ¿Sobre {middle:a or}?"
    brief: ["{player}: {row:rank}. ¿Sobre {middle:rank or}?"]
    stands_alone: true
  played: ["{card:Rank}."]
  does_not_go: {sound: miss, lines: ["{card:A} no entra.", "{card:A}, no.", "No cabe {card:a}.", "¿{card:A}? No."]}
  too_slow: ["Demasiado tarde.", "Se acabó el tiempo."]
  is_out: {must: true, sound: hit, lines: ["¡{player} terminó!"]}
  wait_for_it:
    lines:
      - "Su palabra cuando diga \"golpe\". Atención..."
      - "A la voz de \"golpe\". Atención..."
    brief: ["Atención...", "Esperen...", "Todavía no..."]
    stands_alone: true
  slam: ["¡Golpe!"]
  slam_again: ["No lo oí. Otra vez."]
  tie: {cancels: true, lines: ["¡Empate! Otro golpe."]}
  three_two_one_slam: ["¡Tres, dos, uno, golpe!"]
  false_start: {must: true, sound: miss, lines: ["¡Salida en falso, {player}!"]}
  dead_round: ["Ninguna carta puede entrar, así que reparto de nuevo."]
  card_counts: ["Cartas: {counts}."]
  rows_left: ["Por jugar: {counts}."]
  score: ["Golpes: {scores}."]
