title: Stacks
score: Cartas falladas
names: stacks|adivina la carta
rules: >-
  Adivina la carta de quien reparte. Si aciertas, bebe quien reparte. Al primer fallo, tienes una
  pista. Al segundo, bebes la diferencia o te arriesgas: otro intento, por el triple. Tres
  aciertos seguidos pasan la baraja. Gana quien reparte al final.

house_rules:
  ace:
    about: Si el as vale 1 o 14.
    asks: ["el as es alto o bajo|es (alto|bajo) el as", "(cuánto vale|qué hace) el as"]
    values:
      high: {says: El as es alto., hears: ["[el] as [es|va] alto|[los] ases [son] altos"]}
      low: {says: El as es bajo., hears: ["[el] as [es|va] bajo|[los] ases [son] bajos|el as vale uno"]}
  guesser:
    about: Si adivinan por turnos o siempre quien está a la izquierda de quien reparte.
    asks: ["quién adivina"]
    values:
      rotate: {says: Se adivina por turnos., hears: ["(adivinamos|se adivina) por turnos|adivinan todos"]}
      left: {says: Adivina quien está a la izquierda de quien reparte., hears: ["[solo] adivina (el|la) de la izquierda"]}
  streak:
    about: Si para pasar la baraja cuenta cualquier acierto o solo a la primera.
    asks: ["cuándo pasa la baraja"]
    values:
      any: {says: Tres aciertos seguidos pasan la baraja., hears: ["cuenta cualquier acierto|cualquier acierto cuenta"]}
      first: {says: "Tres aciertos seguidos, a la primera, pasan la baraja.", hears: ["solo (cuenta|cuentan) a la primera"]}

questions:
  chance:
    hears: ["qué pasa si me (arriesgo|la juego)|qué es arriesgarse"]
    says: Arriesgarse es otra pista y otro intento. Si fallas, bebes el triple de la diferencia.
  card:
    hears: ["(qué hace|cuánto vale) (el|la) {any_rank}"]
    says: Cada carta vale su número. La jota, once; la reina, doce; el rey, trece. {ace}
  winning:
    hears: ["cómo se gana"]
    says: Gana quien reparte cuando se acaba la baraja.

hears:
  rank: ["{rank}", "[es|era|será] (un|una|el|la) {rank}"]
  take_chance: ["me arriesgo", "me la juego|dale|sí|claro|arriesgo|sí me arriesgo"]
  decline_chance: ["me planto", "no|mejor (bebo|tomo)|bebo|tomo|no me arriesgo|no me la juego"]
  higher: ["más alta", "[es] (más alta|mayor)|más|más alto|arriba"]
  lower: ["más baja", "[es] (más baja|menor)|menos|más bajo|abajo"]
  got_it: ["acertaste", "has acertado|acertó|esa es|correcto|sí"]
  missed: ["fallaste", "no|has fallado|falló|no es"]

shows:
  dealer: "Reparte {player}"
  higher_than: "Más alta que {card}"
  lower_than: "Más baja que {card}"
  guessed: "Dijo {card}"
  hits_in_a_row: "Aciertos seguidos: {hits} de {needed}"

says:
  opening: ["Stacks."]
  who_starts: ['Reparte quien sea mayor: digan "empieza {player}" para cambiar.']
  deals: ["Reparte {player}."]
  guess:
    lines:
      - "{player}, adivina la carta."
      - "{player}, di una carta."
      - "Carta nueva. ¿{player}?"
      - "{player}, ¿cuál es?"
    brief:
      - "¿{player}?"
      - "Ahora {player}."
      - "Va {player}."
      - "Te toca, {player}."
      - "Sigue {player}."
      - "Dime, {player}."
  guess_again:
    lines:
      - "¿{player}?"
      - "Otra, {player}."
      - "Otro intento, {player}."
      - "{player}, prueba otra."
    brief: [""]  # the hint is cue enough
  guess_a_new_card: ["Con la otra carta debajo de la baraja, {player}, adivina la nueva."]
  not_it: ["No.", "No es esa.", "Tampoco.", "Pues no."]
  chance:
    lines:
      - "{player}, ¿te arriesgas?"
      - "¿Te la juegas, {player}?"
      - "{player}, ¿te la juegas?"
      - "¿Una más por el triple, {player}?"
    brief: ["¿Te arriesgas?", "¿Te la juegas?", "¿Arriesgas?", "¿Una más?"]
  first_time: {must: true, sound: hit, lines: ["¡{card:A}, a la primera!", "¡{card:A}, de una!", "¡Directo: {card:a}!", "{card:A}. ¡Qué puntería!"]}
  hit:
    must: true
    sound: hit
    lines:
      - "¡Acertaste!"
      - "¡Esa es!"
      - "¡Sí, {card:a}!"
      - "¡Acierto!"
      - "¡Exacto!"
      - "¡Era {card:a}!"
      - "¡Ahí está!"
      - "¡En el blanco!"
  miss:
    must: true
    sound: miss
    lines: ["Era {card:a}.", "{card:A}.", "La carta era {card:a}.", "Es {card:a}."]
    brief: ["{card:A}.", "Era {card:a}.", "Ay, {card:a}.", "No: {card:a}."]
  one_off: {must: true, sound: miss, lines: ["{card:A}. ¡Por una!", "Casi: {card:a}.", "{card:A}. ¡La de al lado!", "Por poco: {card:a}."]}
  deck_passes: {must: true, lines: ["¡Tres seguidas! Ahora reparte {player}."]}
  ruled_out: ["No puede ser {card:a}. ¿De verdad?"]
  no_such_card: ["Así no queda ninguna carta posible. ¿De verdad?"]
  first_answer:
    lines:
      - "{player}: ¿más alta, más baja o acertó?"
      - "{player}, ¿más alta o más baja?"
      - "¿Qué dices, {player}?"
      - "¿Y bien, {player}?"
    brief: ["¿{player}?", "¿Y bien?", "Dinos, {player}."]
  later_answer:
    lines:
      - "{player}, ¿acertó o falló?"
      - "¿Es esa, {player}?"
      - "{player}, ¿sí o no?"
      - "¿Acertó, {player}?"
    brief: ["¿{player}?", "¿Es esa?", "¿Acertó?"]
  second_hint: ["{player}, ¿más alta o más baja?"]
  reveal: ["{player}, ¿cuál era?", "Muéstrala, {player}.", "{player}, di la carta.", "¿Qué carta era, {player}?"]
  last_dealer: {must: true, lines: ["Se acabó la baraja. ¡Gana {player}, que reparte al final!"]}
  vote: ["¿Fue {player} quien peor jugó? Digan sí, u otro nombre."]
  name_another: ["Entonces digan quién."]
  show_of_hands: ["A mano alzada: ¿{players:or}? ¿Quién tiene más votos?"]
  weakest: {must: true, lines: ["Pierde {player}."]}
  score: ["Cartas falladas: {scores}."]
