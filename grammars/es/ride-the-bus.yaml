title: El Autobús
score: Cartas en la mano
names: "[el] (autobús|bus)|ride the bus"
rules: >-
  Cuatro preguntas te dan cuatro cartas: rojo o negro, más alta o más baja, dentro o fuera, y el
  palo. Fallar es un sorbo. Luego destapamos una pirámide: si tienes ese número, lo sueltas y
  regalas sorbos. Quien se quede con más cartas sube al autobús, y necesita las cuatro seguidas.

house_rules:
  right_answer:
    about: Si acertar una de las cuatro primeras preguntas también regala un sorbo.
    asks: ["qué pasa si acierto"]
    values:
      safe: {says: Acertar solo te libra del sorbo., hears: ["acertar no regala [nada|sorbos]|sin regalar sorbos"]}
      gives: {says: "Quien acierta regala un sorbo, salvo en el autobús.", hears: ["(acertar|quien acierta) (regala|reparte) [un sorbo|sorbos]"]}
  ride:
    about: Si el viaje termina a los diez intentos, o cuando se acaba la baraja.
    asks: ["cuánto dura el viaje|cuándo (para|termina) el (viaje|autobús)|cuántos intentos (hay|tengo)"]
    values:
      ten: {says: El viaje termina a los diez intentos., hears: ["[con] diez intentos|el viaje (dura|son) diez intentos"]}
      deck: {says: El viaje dura lo que dure la baraja., hears: ["[el] viaje (dura|con) toda la baraja|hasta que se acabe la baraja"]}

questions:
  ace:
    hears: ["el as es alto o bajo|es (alto|bajo) el as", "(cuánto vale|qué hace) el as"]
    says: El as es alto.
  inside:
    hears: ["qué (es|significa) (dentro|fuera|dentro o fuera)"]
    says: Dentro es entre tus dos primeras cartas, y fuera, por encima o por debajo de las dos. Repetir número es fallo.
  same_rank:
    hears: ["qué pasa si (sale la misma|es igual|son iguales|hay empate)"]
    says: Repetir número es fallo, digas lo que digas.
  wrong:
    hears: ["qué pasa si fallo", "qué hace (el|la) {any_rank}"]
    says: Ninguna carta es especial, y fallar es un sorbo. {right_answer}
  pyramid:
    hears: ["(qué es|cómo funciona) la pirámide"]
    says: Diez cartas, en filas de uno, dos, tres y cuatro sorbos. Sueltas todas las que tengas de ese número, y regalas esos sorbos por cada una.
  bus:
    hears: ["quién [se] sube al autobús|(qué es|cómo funciona) el autobús"]
    says: Sube quien tenga más cartas, y si hay empate, la carta más alta. Necesita las cuatro preguntas seguidas, y cada fallo es un sorbo y volver a empezar. {ride}
  winning:
    hears: ["cómo se gana"]
    says: No subas al autobús. Gana quien se queda en tierra.

counts:
  tries: {1: un intento, other: "{} intentos"}
  questions: {1: una pregunta, other: "{} preguntas"}

hears:
  red: ["rojo", "roja", "(voy|voy con|es|va a ser) (rojo|roja)"]
  black: ["negro", "negra", "(voy|voy con|es|va a ser) (negro|negra)"]
  higher: ["más alta", "más|más alto|mayor|arriba|alta|sube|para arriba", "(voy|es|va a ser) (más alta|mayor)"]
  lower: ["más baja", "menos|más bajo|menor|abajo|baja|para abajo", "(voy|es|va a ser) (más baja|menor)"]
  inside: ["dentro", "adentro|por dentro|en medio|entre las dos", "(voy|es|cae) dentro"]
  outside: ["fuera", "afuera|por fuera", "(es|cae) fuera"]
  suit: ["{suit}", "(voy con|es de|de) {suit}"]
  draw: ["saca", "dame|otra|siguiente|destapa|voltea|[otra] carta|dale la vuelta"]
  card: ["{rank} de {suit}", "[es|salió|ha salido] (el|la|un|una) {rank} de {suit}"]
  rank: ["{rank}", "[es|salió|ha salido] (un|una|el|la) {rank}"]
  pick_player:
    - "{player}"
    - (a|para|elijo a|escojo a|bebe|toma|se (lo|los) doy a|[repártelos|reparte|divídelos] entre) {player}|{player} (bebe|toma)
  everyone: ["todos", "todas|(para|a|entre) todos|(repártelos|reparte) entre todos"]
  give_sips: ["{number} para {player}", "{number} [sorbo|sorbos] (para|a) {player}"]
  whats_in_hand:
    - qué cartas tengo
    - cuáles son mis cartas|qué tengo [en la mano]
    - qué [cartas] tiene {player}

shows:
  hand: "{player}"
  pyramid_row: "{sips:Sips}"
  bus: "{player} en el autobús: intento {tries}"

# In place of the night's own lines.
overrides:
  hot_run: ["¡{player} no falla!", "{player} está en racha."]
  cold_run: ["Vienen curvas, {player}.", "Aguanta, {player}."]
  upper_hand: ["{player} la tiene tomada con {rival}."]
  last_cards: ["{cards:Full}."]

says:
  opening: ["El Autobús. Cuatro preguntas por persona, y fallar es un sorbo."]
  who_starts: ['Para cambiar el orden, digan "empieza {player}".']
  red_or_black:
    lines:
      - "{player}, ¿rojo o negro?"
      - "¿Rojo o negro, {player}?"
      - "Va {player}: ¿rojo o negro?"
      - "Tú dirás, {player}: ¿rojo o negro?"
    brief: ["{player}, ¿rojo o negro?", "¿Color, {player}?", "¿Rojo o negro, {player}?"]
  higher_or_lower:
    lines:
      - "{player}, ¿más alta o más baja que {card:a}?"
      - "{player}, con {card:the}: ¿más alta o más baja?"
      - "¿Mayor o menor que tu {card:rank}, {player}?"
      - "{player}, tienes {card:a}. ¿Mayor o menor?"
    brief: ["{player}, con {card:the}: ¿más o menos?", "{player}, {card:rank}: ¿mayor o menor?"]
  inside_or_outside:
    - "{player}, con {low:rank} y {high:rank}: ¿dentro o fuera?"
    - "{player}, {low:rank} y {high:rank}: ¿dentro o fuera?"
    - "¿Dentro o fuera de {low:rank} y {high:rank}, {player}?"
    - "{player}, tienes {low:rank} y {high:rank}. ¿Dentro o fuera?"
  which_suit: ["{player}, ¿qué palo?", "{player}, di el palo.", "¿De qué palo, {player}?", "Elige palo, {player}."]
  which_card: ["¿Y la carta?", "¿Cuál es?", "Dale la vuelta.", "¿Qué salió?"]
  which_card_and_suit: ["¿Y la carta, con su palo?", "¿Qué carta, y de qué palo?", "Dale la vuelta. ¿Número y palo?", "¿Qué salió? Con el palo."]
  seen_already: ["{card:Full}: esa ya salió. ¿De verdad?"]
  right: {sound: hit, lines: ["{card:Full}. Bien.", "{card:Full}. ¡Sí!", "{card:Full}. Acierto.", "{card:Full}. Te salvas."]}
  wrong: {sound: miss, lines: ["{card:Full}. Fallo.", "{card:Full}. Pues no.", "{card:Full}. Mala suerte.", "{card:Full}. Ay."]}
  same_rank: {sound: miss, lines: ["Se repite {card:the}, y eso es fallo.", "{card:A} otra vez. El empate pierde."]}
  dealt: ["Para {player}: {card:full}."]
  give:
    lines:
      - "{player}, ¿a quién le das {sips:sips}?"
      - "{player}, regala {sips:sips}. ¿A quién?"
      - "{sips:Sips}, {player}: ¿para quién?"
      - "¿Quién toma {sips:sips}, {player}?"
    brief:
      - "{sips:Sips}, {player}. ¿A quién?"
      - "{player}, ¿para quién {sips:va|van} {sips:sips}?"
  give_one_each:
    lines: ["{givers}, cada cual regala un sorbo. Digan a quién, en ese orden."]
    brief: ["{givers}: un sorbo cada cual. ¿Para quiénes?"]
  too_few_sips: ["{player} solo tiene {sips:sips} para regalar."]

  pyramid: {must: true, lines: ["Ahora, la pirámide. Si tienes la carta, regalas sorbos."]}
  lay_the_pyramid: {must: true, lines: ["Ahora, la pirámide. Pongan diez cartas boca abajo, en filas de cuatro, tres, dos y una."]}
  turn_one:
    lines: ['Por {sips:sips}, digan "saca".', 'La siguiente, por {sips:sips}: digan "saca".']
    brief: ["Pidan otra, por {sips:sips}.", "La próxima vale {sips:sips}. Pidan carta.", "Por {sips:sips}: pidan carta.", "{sips:Sips} en juego. Pidan otra."]
    stands_alone: true
  name_one: ["Destapen una, por {sips:sips}. ¿Cuál es?", "¿La siguiente, por {sips:sips}?", "Por {sips:sips}: ¿cuál es?", "{sips:Sips} en juego. ¿Qué carta?"]
  nobody_holds: ["{cards:A}: nadie.", "Nadie tiene {cards:a or}.", "{cards:Pasa|Pasan} de largo {cards:a}.", "{cards:A}, sin dueño."]
  held:
    must: true
    sound: hit
    lines:
      - "¡{card:A}! {players} {players:suelta|sueltan} carta."
      - "{card:A}, para {players}."
      - "¡{card:A}! Es de {players}."
      - "{card:A}. {players:Descarta|Descartan} {players}."

  rides: {must: true, sound: drumroll, lines: ["Con {cards:cards}, ¡{player} sube al autobús!"]}
  rides_on_high_card: {must: true, sound: drumroll, lines: ["Empate a cartas, y manda {card:the}. ¡{player} sube al autobús!"]}
  rides_by_seat: {must: true, sound: drumroll, lines: ["Empate total, así que decide el asiento. ¡{player} sube al autobús!"]}
  all_aboard: ["Baraja nueva. Con cuatro aciertos seguidos, te bajas."]
  shuffle: {must: true, lines: ["Junten todas las cartas y barajen. Con cuatro aciertos seguidos, te bajas."]}
  start_again: ["Intento {tries:number}.", "Vuelta a empezar.", "Otra vuelta.", "Vamos con el intento {tries:number}."]
  few_tries_left: ["Solo quedan {tries:number} intentos.", "Ya se ve la última parada: quedan {tries:number}."]
  last_try: {sound: drumroll, lines: ["¡Último intento!"]}
  halfway: ["Medio camino.", "Van dos.", "Ya son dos.", "Esto promete."]
  one_to_go: {sound: drumroll, lines: ["¡Una más y te bajas!", "¡Esta, por la libertad!", "¡Se abren las puertas!"]}
  so_close: ["¡Por un pelo!", "¡En la última!", "Con un pie en la calle."]
  made_it: {must: true, lines: ["¡Cuatro seguidas! {player} se baja en {tries:tries}."]}
  end_of_the_line: {must: true, lines: ["Última parada. Ya puedes bajar, {player}."]}
  gets_off: {must: true, lines: ["{player} se baja del autobús."]}
  the_rest_win: {must: true, lines: ["{players:Gana|Ganan} {players}."]}

  hand: ["{player} tiene {cards:a}."]
  empty_hand: ["{player} no tiene cartas."]
  questions_left: ["{questions:Falta|Faltan} {questions:questions} para la pirámide."]
  pyramid_left: ["{cards:Queda|Quedan} {cards:cards} en la pirámide."]
  tries_left: ["{tries:Queda|Quedan} {tries:tries}."]
  score: ["Cartas en la mano: {scores}."]
