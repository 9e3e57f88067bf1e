title: Mismo Color
names: mismo color|mismo color mismo palo
rules: >-
  Di saca y te doy dos cartas. Mismo color, tres segundos. Mismo palo, toda la mesa grita y bebe
  ocho. Mismo número, bebes ese número. Gana quien junte menos pares parecidos. Al final, quien
  gana y quien pierde beben las cartas sueltas de su rival.

house_rules:
  same_suit: "Todos gritan y beben 8 segundos, o quien saca bebe 5, o las dos cosas."
  faces: "Si jota, reina y rey valen 10, o bien 11, 12 y 13."
  pairs: "Con 24, tres o cuatro personas sacan las mismas veces."
  ties: "Si un empate se desempata o se comparte el puesto."

counts:
  pairs: {1: un par, 21: veintiún pares, other: "{} pares"}

hears:
  draw: ["saca", "dame|otra|saco|robo|siguiente|dame dos"]
  card: ["{rank} de {suit}", "(el|la|un|una) {rank} de {suit}"]
  nothing_alike: ["nada", "nada igual|no se parecen"]
  same_color: ["mismo color", "(dos|las dos) (rojas|negras)"]
  same_suit: ["mismo palo", "mismo color mismo palo|misma pinta"]
  same_number: ["pareja de {ranks}", "(par de|un par de|dos) {ranks}"]
  twins: ["{ranks} del mismo color", "[dos] {ranks} (rojos|rojas|negros|negras)"]

says:
  opening: ["Mismo Color, Mismo Palo."]
  who_starts: ["Empieza la carta más alta."]
  high_card: ["{player} saca {card:a}."]
  draw:
    lines: ['{player}, di "saca".', "{player}, te toca sacar.", "Sacas tú, {player}.", "Saca {player}."]
    brief: ["¿{player}?", "{player}, te toca.", "Va {player}.", "Ahora {player}."]
  which_pair: ["{player}, saca dos. ¿Cuáles son?", "{player}, ¿qué par tienes?", "¿Tus dos cartas, {player}?", "{player}, ¿qué sacaste?"]
  second_card: ["{card:Full}, ¿y la otra?"]
  seen_already: ["{card:Full}: esa ya salió. ¿De verdad?"]
  pair: ["{one:Full}, {other:full}."]
  nothing_alike: {sound: hit, lines: ["Nada.", "Te libras.", "No se parecen.", "Te salvas."]}
  same_color: {sound: miss, lines: ["Mismo color.", "Color repetido.", "Un solo color.", "Coincide el color."]}
  same_suit: {sound: miss, lines: ["Mismo palo.", "Palo repetido.", "Un solo palo.", "Coincide el palo."]}
  same_number: {sound: miss, lines: ["¡Mismo número!", "¡Pareja!"]}
  twins: {sound: miss, lines: ["¡Mismo número y mismo color!", "¡Gemelas!"]}
  shout:
    must: true
    sound: miss
    lines:
      - "¡Mismo palo! A gritar: ¡el nombre del juego!"
      - "¡Mismo palo! A coro: ¡el nombre del juego!"
      - "Que se oiga: ¡el nombre del juego!"
      - "¡Mismo palo! ¡El nombre del juego!"
  perfect_hand: {must: true, lines: ["¡Mano perfecta para {player}!"]}
  tie_to_win: {must: true, lines: ["{players} empatan en cabeza. Se baraja de nuevo: cinco pares por persona."]}
  tie_to_lose: {must: true, lines: ["{players} empatan en la cola. Se baraja de nuevo: cinco pares por persona."]}
  result: {must: true, lines: ["{winners:Gana|Ganan} {winners} y {losers:pierde|pierden} {losers}."]}
  all_level: ["Empate total: gana toda la mesa."]
  pairs_left: ["{pairs:Queda|Quedan} {pairs:pairs}."]
  score: ["Pares parecidos: {scores}."]
