title: Más o Menos
score: Ochos
names: más o menos|mayor o menor|más alta o más baja
rules: >-
  Di si la próxima carta será más alta o más baja. Si fallas, un sorbo. Si sale un ocho, te lo
  quedas y los demás toman un shot. Si sale la misma, eliges quién se quita una prenda. Quien
  junte más ochos pone un reto.

house_rules:
  ace:
    about: Si el as gana al rey o va por debajo del dos.
    asks: ["el as es alto o bajo|es (alto|bajo) el as", "(cuánto vale|qué hace) el as"]
    values:
      high: {says: El as es alto., hears: ["[el] as [es|va] alto|[los] ases [son] altos"]}
      low: {says: El as es bajo., hears: ["[el] as [es|va] bajo|[los] ases [son] bajos|el as vale uno"]}
  match:
    about: Si la pareja es con la carta base o con la última que salió.
    asks: ["qué cuenta como pareja"]
    values:
      base: {says: La pareja es con la carta base., hears: ["[la] pareja [es] con la [carta] base"]}
      last: {says: La pareja es con la última carta., hears: ["[la] pareja [es] con la última [carta]"]}
  extra_sip:
    about: Si fallar cuesta un sorbo también con un ocho o una pareja.
    asks: ["hay sorbo extra"]
    values:
      "no": {says: Un ocho o una pareja te libran del sorbo., hears: ["sin sorbo extra"]}
      "yes": {says: Fallar siempre cuesta un sorbo., hears: ["[con] sorbo extra"]}

questions:
  eight:
    hears: ["qué hace (el|un) ocho|qué pasa (con el|si sale un) ocho"]
    says: El ocho es salvaje. Te lo quedas, los demás toman un shot y la base no cambia. {extra_sip}
  matching:
    hears: ["qué pasa (con una pareja|si sale la misma|si son iguales)"]
    says: Con una pareja eliges quién se quita una prenda, o toma tres sorbos si jugamos con ropa. {match}
  card:
    hears: ["qué hace (el|la) {any_rank}", "qué pasa si fallo"]
    says: Solo el ocho es especial. Con otra carta, fallar es un sorbo.
  winning:
    hears: ["cómo se gana"]
    says: Gana quien junte más ochos, y pone un reto.

counts:
  eights: {1: un ocho, 2: dos ochos, 3: tres ochos, 4: los cuatro ochos, other: "{} ochos"}

hears:
  higher: ["más alta", "más|más alto|mayor|arriba|alta|sube|para arriba", "(voy|es|va a ser) (más alta|mayor)"]
  lower: ["más baja", "menos|más bajo|menor|abajo|baja|para abajo", "(voy|es|va a ser) (más baja|menor)"]
  rank: ["{rank}", "[es|salió|ha salido] (un|una|el|la) {rank}", "[el|la] {rank} de {any_suit}"]

shows:
  base: "Contra {card:the}"

says:
  opening: ["Más o Menos."]
  who_starts: ["Puede empezar quien sea más joven."]
  base: ["{player} saca {card:a}."]
  call:
    lines:
      - "{player}, ¿más alta o más baja que {card:a}?"
      - "{player}, con {card:the}: ¿más o menos?"
      - "{player}, ¿mayor o menor que {card:the}?"
      - "Con {card:the}, {player}: ¿más alta o más baja?"
    brief:
      - "¿{player}?"
      - "Va {player}."
      - "Ahora {player}."
      - "Sigue {player}."
      - "Te toca, {player}."
  call_on_old_base:
    - "¿{player}, con {card:the}?"
    - "Sigue {card:the}. ¿{player}?"
    - "Vuelve {card:the}, {player}."
    - "Se queda {card:the}. ¿{player}?"
  right: {sound: hit, lines: ["{card:A}. Bien.", "{card:A}. Te salvas.", "{card:A}. Acierto.", "{card:A}. ¡Sí!"]}
  wrong: {sound: miss, lines: ["{card:A}. Fallo.", "{card:A}. Pues no.", "{card:A}. Mala suerte.", "{card:A}. Ay."]}
  just_right: {sound: hit, lines: ["{card:A}. ¡Justo!", "{card:A}. Por los pelos.", "{card:A}. Bien, por poco.", "{card:A}. Qué susto."]}
  just_wrong: {sound: miss, lines: ["{card:A}. Casi.", "{card:A}. Fallo por una.", "{card:A}. Qué rabia.", "{card:A}. Qué cruel."]}
  eight:
    must: true
    lines: ["¡Un ocho! {player} se lo queda.", "¡Ocho! Es de {player}.", "¡Ocho salvaje para {player}!", "¡Un ocho para {player}!"]
  last_eight: {must: true, sound: drumroll, lines: ["¡El último ocho! Se lo lleva {player}."]}
  match: {must: true, sound: hit, lines: ["{card:A}. ¡Iguales!", "{card:A} otra vez. ¡Pareja!", "¡Se repite {card:the}!", "{card:A}. ¡La misma!"]}
  pick: ["{player}, elige quién paga.", "{player}, ¿quién lo paga?"]
  which_base: ["{player}, saca una carta. ¿Cuál es?"]
  which_card: ["¿Y la carta?", "¿Cuál es?", "Dale la vuelta.", "¿Qué salió?"]
  most_eights: {must: true, lines: ["{players:Gana|Ganan} {players} con {eights:eights}."]}
  all_tied: ["Empate a ochos, así que no hay reto."]
  score: ["Ochos: {scores}."]
