title: Mismo Color
score: Pares parecidos
names: mismo color|mismo color mismo palo
rules: >-
  Di saca y te doy dos cartas. Mismo color, tres segundos. Mismo palo, toda la mesa grita y bebe
  ocho. Mismo número, bebes ese número, pero los sietes son catorce y los ases quince. Mismo
  número y color, el número y tres más. Gana quien junte menos pares parecidos. Al final, quien
  gana y quien pierde beben las cartas sueltas de su rival.

house_rules:
  same_suit:
    about: Todos gritan y beben 8 segundos, o quien saca bebe 5, o las dos cosas.
    asks: ["qué pasa con [el] mismo palo"]
    values:
      shout: {says: "Con el mismo palo, toda la mesa grita y bebe ocho segundos.", hears: ["[con] mismo palo (gritan|beben) todos"]}
      five: {says: "Con el mismo palo, quien saca bebe cinco segundos.", hears: ["mismo palo [son] cinco segundos"]}
      both: {says: "Con el mismo palo, toda la mesa bebe ocho segundos, y quien saca, cinco más.", hears: ["mismo palo las dos cosas"]}
  faces:
    about: Si jota, reina y rey valen 10, o bien 11, 12 y 13.
    asks: ["cuánto valen las figuras|cuánto vale (la jota|la reina|el rey)"]
    values:
      ten: {says: Las figuras valen diez., hears: ["[las] figuras valen diez"]}
      rank: {says: "Las figuras valen once, doce y trece.", hears: ["[las] figuras valen su número"]}
  pairs:
    about: Con 24, tres o cuatro personas sacan las mismas veces.
    asks: ["cuántos pares (jugamos|son)"]
    values:
      "26": {says: Veintiséis pares por baraja., hears: ["[con] (veintiséis|26) pares|todos los pares"]}
      "24": {says: Veinticuatro pares por baraja., hears: ["[con] (veinticuatro|24) pares|los mismos turnos"]}
  ties:
    about: Si un empate se desempata o se comparte el puesto.
    asks: ["qué pasa si (empatamos|hay empate)"]
    values:
      break: {says: Los empates se desempatan., hears: ["con desempate|hay que desempatar"]}
      share: {says: Un empate comparte el puesto., hears: ["sin desempate|los empates se comparten"]}

questions:
  color:
    hears: ["qué pasa con [el] mismo color"]
    says: El mismo color son tres segundos.
  card:
    hears: ["qué pasa con (una pareja|[el] mismo número)", "qué hace (el|la) {any_rank}"]
    says: Una pareja es su número en segundos, pero los sietes son catorce y los ases, quince. Del mismo color, el número y tres más. {faces}
  ace:
    hears: ["el as es alto o bajo|es (alto|bajo) el as|cuánto vale el as"]
    says: Ni alto ni bajo. Dos ases son quince segundos, o catorce si son del mismo color.
  winning:
    hears: ["cómo se gana"]
    says: Gana quien junte menos pares parecidos. {ties}

counts:
  pairs: {1: un par, other: "{} pares"}

hears:
  draw: ["saca", "dame|otra|saco|robo|siguiente|dame dos"]
  card: ["{rank} de {suit}", "(el|la|un|una) {rank} de {suit}"]
  nothing_alike: ["nada", "nada igual|no se parecen"]
  same_color: ["mismo color", "(dos|las dos) (rojas|negras)"]
  same_suit: ["mismo palo", "mismo color mismo palo|misma pinta"]
  same_number: ["pareja de {ranks}", "(par de|un par de|dos) {ranks}"]
  twins: ["{ranks} del mismo color", "[dos] {ranks} (rojos|rojas|negros|negras)"]

shows:
  pairs_left: "{pairs:Queda|Quedan} {pairs:pairs}"
  tie_break: "Desempate, {player}: {pairs}"

# In place of the night's own lines.
overrides:
  hot_run: ["¡{run:Number} pares limpios seguidos!", "{player} se libra de todas."]
  cold_run: ["{run:Number} parecidos seguidos.", "Mala racha, {player}."]
  last_cards: ["{cards:Full}."]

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
