title: Stacks
names: stacks|adivina la carta
rules: >-
  Adivina la carta de quien reparte. Si aciertas, bebe quien reparte. Al primer fallo, tienes una
  pista. Al segundo, bebes la diferencia o te arriesgas: otro intento, por el triple. Tres
  aciertos seguidos pasan la baraja. Gana quien reparte al final.

house_rules:
  ace: "Si el as vale 1 o 14."
  guesser: "Si adivinan por turnos o siempre quien está a la izquierda de quien reparte."
  streak: "Si para pasar la baraja cuenta cualquier acierto o solo a la primera."

hears:
  rank: ["{rank}", "[es|era|será] (un|una|el|la) {rank}"]
  take_chance: ["me arriesgo", "me la juego|dale|sí|claro|arriesgo|sí me arriesgo"]
  decline_chance: ["me planto", "no|mejor (bebo|tomo)|bebo|tomo|no me arriesgo|no me la juego"]
  higher: ["más alta", "[es] (más alta|mayor)|más|más alto|arriba"]
  lower: ["más baja", "[es] (más baja|menor)|menos|más bajo|abajo"]
  got_it: ["acertaste", "has acertado|acertó|esa es|correcto|sí"]
  missed: ["fallaste", "no|has fallado|falló|no es"]

says:
  opening: ["Stacks."]
  who_starts: ['Reparte quien sea mayor: digan "empieza {player}" para cambiar.']
  deals: ["Reparte {player}."]
  guess: ["{player}, adivina la carta.", "{player}, di una carta.", "Carta nueva. ¿{player}?", "{player}, ¿cuál es?"]
  guess_again: ["¿{player}?", "Otra, {player}.", "Otro intento, {player}.", "{player}, prueba otra."]
  not_it: ["No.", "No es esa.", "Tampoco.", "Pues no."]
  chance:
    - "{player}, ¿te arriesgas?"
    - "¿Te la juegas, {player}?"
    - "{player}, ¿te la juegas?"
    - "¿Una más por el triple, {player}?"
  first_time: {must: true, sound: hit, lines: ["¡{card:A}, a la primera!", "¡{card:A}, de una!", "¡Directo: {card:a}!", "{card:A}. ¡Qué puntería!"]}
  hit: {must: true, sound: hit, lines: ["¡Acertaste!", "¡Esa es!", "¡Sí, {card:a}!", "¡Acierto!"]}
  miss: {must: true, sound: miss, lines: ["Era {card:a}.", "{card:A}.", "La carta era {card:a}.", "Es {card:a}."]}
  one_off: {must: true, sound: miss, lines: ["{card:A}. ¡Por una!", "Casi: {card:a}.", "{card:A}. ¡La de al lado!", "Por poco: {card:a}."]}
  deck_passes: {must: true, lines: ["¡Tres seguidas! Ahora reparte {player}."]}
  ruled_out: ["No puede ser {card:a}. ¿De verdad?"]
  no_such_card: ["Así no queda ninguna carta posible. ¿De verdad?"]
  first_answer: ["{player}: ¿más alta, más baja o acertó?", "{player}, ¿más alta o más baja?", "¿Qué dices, {player}?", "¿Y bien, {player}?"]
  later_answer: ["{player}, ¿acertó o falló?", "¿Es esa, {player}?", "{player}, ¿sí o no?", "¿Acertó, {player}?"]
  second_hint: ["{player}, ¿más alta o más baja?"]
  reveal: ["{player}, ¿cuál era?", "Muéstrala, {player}.", "{player}, di la carta.", "¿Qué carta era, {player}?"]
  last_dealer: {must: true, lines: ["Se acabó la baraja. ¡Gana {player}, que reparte al final!"]}
  vote: ["¿Fue {player} quien peor jugó? Digan sí, u otro nombre."]
  name_another: ["Entonces digan quién."]
  show_of_hands: ["A mano alzada: ¿{players:or}? ¿Quién tiene más votos?"]
  weakest: {must: true, lines: ["A {player} le toca un vaso por cabeza."]}
  score: ["Cartas falladas: {scores}."]
