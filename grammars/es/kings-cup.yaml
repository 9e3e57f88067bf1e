title: Copa del Rey
score: Reyes
names: "[la] copa del rey|kings cup|[el] (anillo|círculo) de fuego"
rules: >-
  Pongan una copa vacía en el centro y digan saca por turnos. Cada carta tiene su regla, y yo la
  canto. Los tres primeros reyes echan bebida en la copa, y el cuarto se la bebe. Si alguien cae
  en una trampa o rompe una regla, digan cantinero, y quién bebe.

house_rules:
  five_six:
    about: Si el cinco y el seis son el pulgar y el brindis, o "chicos" y "chicas", que no entran en la cuenta.
    asks: ["qué hacen el cinco y el seis|jugamos con chicos y chicas"]
    values:
      social: {says: "El cinco es el pulgar, y con el seis bebe toda la mesa.", hears: ["el cinco es [el] pulgar|el seis es [el] brindis|sin chicos y chicas"]}
      guys_girls: {says: "Con el cinco beben los chicos, y con el seis, las chicas.", hears: ["el cinco es chicos|el seis es chicas|con chicos y chicas"]}
  jack:
    about: Si la jota es yo nunca, o quien la saca pone una regla.
    asks: ["con la jota se pone regla"]
    values:
      never: {says: "La jota es yo nunca: digo uno, y bebe quien lo haya hecho.", hears: ["la jota es yo nunca"]}
      rule: {says: "Con la jota, quien la saca pone una regla, y la mesa la vigila.", hears: ["la jota (pone|es poner|es) [una] regla"]}
  last_king:
    about: Si el cuarto rey acaba la partida, o se juega hasta el final de la baraja.
    asks: ["cuándo (termina|acaba) (la partida|el juego)"]
    values:
      ends: {says: El cuarto rey acaba la partida., hears: ["el (cuarto|último) rey (acaba|termina) [la partida]"]}
      play_on: {says: Seguimos después del cuarto rey., hears: ["seguimos (después del|tras el) (cuarto|último) rey|hasta la última carta"]}

card_phrases:
  card:
    - el {rank} es {words}
    - ([el|la] {rank} [ahora] (es|son|significa|será)|[los|las] {ranks} [ahora] son) {words} [ahora|desde ahora|esta noche|en esta casa]
    - cambia (el|la) {rank} (por|a) {words}|(el|la) {rank} pone {words}
  card_off:
    - no (hacemos|jugamos [a|con]) {words}|sin {words}|(quita|desactiva) ({words}|(el|la) {rank}|(los|las) {ranks})
    - (el|la) {rank} no hace nada|(los|las) {ranks} no hacen nada
  card_usual:
    - (vuelve|que vuelva|vuelve a poner|recupera) ({words}|(el|la) {rank})|(el|la) {rank} (vuelve a valer|como siempre)
    - todas las cartas como siempre|(vuelve|volvemos) a las (reglas|cartas) (normales|de siempre)

# The first name is the one that the host uses.
card_names:
  waterfall: la cascada|cascada|cascadas|[la] catarata
  you: regalar un sorbo|[para] (tú|ti)|regalar|regalo|eliges
  me: para quien saca|yo|para mí
  floor: el suelo|[al|el del|la del|lo del] (suelo|piso)|[tocar] el (piso|suelo)
  thumb: el pulgar|[el del|la del|lo del] pulgar|[el] maestro del pulgar
  social: el brindis|brindis|social|todos [beben]|beben todos
  heaven: el cielo|[al|el del|la del|lo del] cielo
  mate: pareja|la pareja|parejas|[el] compañero|(elige|elegir|escoge|escoger) (compañero|pareja)
  rhyme: la rima|rima|[las] rimas|rimar
  categories: categorías|las categorías|categoría
  never: yo nunca|[el] yo nunca [nunca]|nunca nunca
  questions: el maestro de las preguntas|[las] preguntas|maestro de [las] preguntas
  rule: poner una regla|[una|nueva|poner] regla|reglas|regla nueva
  dare: un reto|reto|retos
  likely: quién es más probable|[más] probable
  guys: chicos|[beben] [los] (chicos|hombres)
  girls: chicas|[beben] [las] (chicas|mujeres)
  "off": carta libre|libre|nada
  king: la copa
  usual: normal [otra vez|de nuevo]|(lo de|como) siempre|como antes

# A card's rule is explained by the question of the same name, and the table's own words by `own`.
questions:
  card:
    hears: ["qué (hace|es|significa|pasa con) (el|la) {rank}"]
    says: Cada carta tiene su regla, y yo la canto.
  waterfall:
    hears: ["qué (hace|es|significa|pasa con) la cascada|cómo (es|funciona) la cascada"]
    says: Toda la mesa empieza a beber, y cada cual para al oír su nombre. Son dos segundos para quien saca, uno más por asiento, y ocho como mucho.
  you: {hears: [], says: Quien saca elige quién bebe.}
  me: {hears: [], says: Bebe quien saca.}
  floor: {hears: ["qué (hace|es|significa|pasa con) el suelo"], says: Bebe quien más tarde en tocar el suelo.}
  thumb:
    hears: ["qué (hace|es) el [maestro del] pulgar|cómo funciona el pulgar"]
    says: Quien tiene el pulgar lo pone en la mesa cuando quiera, hasta que cambie de dueño. Bebe quien más tarde en hacer lo mismo.
  social: {hears: ["qué (hace|es|significa|pasa con) el brindis"], says: Bebe toda la mesa.}
  heaven: {hears: ["qué (hace|es|significa|pasa con) el cielo"], says: Bebe quien más tarde en señalar hacia arriba.}
  mate:
    hears: ["qué (hace|es|significa|pasa con) (la pareja|el compañero)"]
    says: Eliges pareja, que toma cada sorbo que tomes tú hasta el final, pero no la cascada ni la copa. Nadie bebe dos veces por una carta.
  rhyme:
    hears: ["cómo funciona la rima"]
    says: Doy una palabra, riman por turnos, y bebe quien falle primero.
  categories:
    hears: ["cómo funcionan las categorías"]
    says: Doy una categoría, dicen ejemplos por turnos, y bebe quien falle primero.
  never:
    hears: ["qué es [el] yo nunca"]
    says: Digo uno, y bebe quien lo haya hecho.
  questions:
    hears: ["qué (hace|es|significa|pasa con) el maestro de [las] preguntas"]
    says: Bebe quien conteste a una pregunta suya, hasta que haya otro maestro.
  rule:
    hears: ["cómo funciona lo de poner una regla"]
    says: Quien saca inventa una regla, y bebe quien la rompa.
  dare: {hears: [], says: "Le pongo un reto a quien saca, y lo cronometro."}
  likely: {hears: [], says: "Pregunto quién es más probable que haga algo. Todos señalan, y bebe quien reciba más votos."}
  guys: {hears: [], says: Los chicos toman un sorbo.}
  girls: {hears: [], says: Las chicas toman un sorbo.}
  "off": {hears: [], says: "Digo la carta, y seguimos."}
  own: {hears: [], says: "La juegan a su manera, y yo pregunto quién perdió."}
  king:
    hears: ["para qué es la copa|quién se bebe la copa"]
    says: Los tres primeros reyes echan bebida en la copa, y el cuarto se la bebe.
  winning:
    hears: ["cómo se gana"]
    says: Aquí no gana nadie. Basta con no sacar el cuarto rey.

counts:
  kings: {0: ningún rey, 1: un rey, 2: dos reyes, 3: tres reyes, other: "{} reyes"}

hears:
  draw: ["saca", "dame|otra|saco|robo|siguiente|(dame|saca) [una] carta|otra carta"]
  rank: ["{rank}", "[es|salió|ha salido|saqué|saco] (un|una|el|la) {rank}", "[el|la] {rank} de {any_suit}"]
  pick_player:
    - "{player}"
    - (a|elijo a|escojo a|fue|ha sido|perdió|ha perdido|bebe|beben|toma) {player}
    - "{player} (bebe|toma|perdió|es mi pareja)"
  nobody: ["nadie", "ninguno|ninguna|nadie (bebe|toma|perdió)|no (bebe|perdió) nadie|fue empate"]
  everyone: ["todos", "todas|toda la mesa|todo el mundo|(beben|bebemos) (todos|todas)"]
  swap_cue:
    - otra distinta
    - "[danos|dame] (otra|otro) [categoría|palabra|diferente]|cámbiala|cámbialo|cambia de (categoría|palabra)"
  who_is_mate:
    - quién es mi pareja
    - quién es mi (compañero|compañera)|cuáles son las parejas|quién bebe conmigo
    - quién es (la pareja|el compañero|la compañera) de {player}
  who_is_master:
    - quién tiene las preguntas
    - quién tiene el pulgar|quién es (el maestro|la maestra) [del pulgar|de [las] preguntas]
  how_many_kings: ["cuántos reyes van", "cuántos reyes [quedan|faltan|han salido|salieron]"]
  penalty: ["bebe {player}", "{player} (bebe|beben|toma|rompió la regla)|(beben|toma|castigo para|un sorbo para) {player}"]

shows:
  kings: "Reyes: {kings} de {all}"
  question_master: "Preguntas: {player}"
  thumb_master: "Pulgar: {player}"
  mates: "{mates} {mates:bebe|beben} con {player}"

# In place of the night's own lines.
overrides:
  drunk: {sound: time, lines: ["Y basta.", "Abajo los vasos.", "Se acabó la cascada."]}
  hot_run: ["{player} lleva {run:number} sin perder.", "A {player} nadie le gana."]
  upper_hand: ["{player} la tiene tomada con {rival}."]

says:
  opening: ["Copa del Rey. Pongan una copa vacía en el centro."]
  who_starts: ['Para cambiar el orden, digan "empieza {player}".']
  draw:
    lines: ['{player}, di "saca".', "{player}, te toca sacar.", "Sacas tú, {player}.", "Tu carta, {player}."]
    brief: ["¿{player}?", "{player}, te toca.", "Va {player}.", "Ahora {player}."]
    stands_alone: true
  which_card:
    lines: ["{player}, saca una carta. ¿Cuál es?", "{player}, ¿qué sacaste?", "¿Tu carta, {player}?", "{player}, ¿qué te salió?"]
    brief: ["¿{player}?", "{player}, te toca.", "Va {player}.", "¿Tu carta, {player}?"]
    stands_alone: true

  waterfall:
    must: true
    sound: drumroll
    pause: 1.5
    lines: ["{card:A}: ¡cascada! Empieza {player}. Vasos arriba.", "¡{card:Rank}! {player} abre la cascada. Vasos arriba.", "¡Cascada! {card:A} para {player}. ¿Listos?"]
  you: {must: true, lines: ["{card:A}: se regala.", "{card:Rank}: para otra persona.", "{card:A}, de regalo."]}
  me: {must: true, sound: miss, lines: ["{card:A}: para ti.", "{card:Rank}: te toca a ti.", "{card:A}. Mala suerte."]}
  floor:
    must: true
    pause: 1.5
    lines: ["{card:Rank}: ¡a tocar el suelo!", "{card:A}. ¡Manos al suelo!"]
    brief: ["{card:Rank}: ¡suelo!", "¡{card:Rank}! ¡Al suelo!"]
  thumb_master:
    must: true
    lines:
      - "{card:A}. {player} tiene el pulgar: cuando lo ponga en la mesa, bebe quien más tarde en copiarlo."
      - "{card:Rank}. Ojo al pulgar de {player}: bebe quien más tarde en copiarlo."
    brief: ["{card:Rank}. {player} tiene el pulgar.", "{card:A}. El pulgar es de {player}."]
  social: {must: true, lines: ["{card:Rank}: ¡brindis!", "{card:A}. ¡Salud!", "{card:Rank}. ¡Arriba los vasos!"]}
  guys: {must: true, pause: 1, lines: ["{card:Rank}: chicos, un sorbo.", "{card:A}. Un sorbo para los chicos."]}
  girls: {must: true, pause: 1, lines: ["{card:Rank}: chicas, un sorbo.", "{card:A}. Un sorbo para las chicas."]}
  heaven:
    must: true
    pause: 1.5
    lines: ["{card:Rank}: ¡a señalar el cielo!", "{card:A}. ¡Dedos al cielo!"]
    brief: ["{card:Rank}: ¡cielo!", "¡{card:Rank}! ¡Al cielo!"]
  mate: {must: true, lines: ["{card:Rank}: pareja.", "{card:A}: a buscar pareja.", "{card:Rank}, la carta de las parejas."]}
  rhyme: {must: true, lines: ["{card:Rank}: rima.", "{card:A}: a rimar.", "{card:Rank}. Hora de poesía."]}
  categories: {must: true, lines: ["{card:Rank}: categorías.", "{card:A}: categorías.", "{card:Rank}. A pensar rápido."]}
  never: {must: true, lines: ["{card:A}.", "{card:Rank}. A confesar.", "{card:A}. Sin mentir."]}
  dare: {must: true, lines: ["{card:A}: reto.", "{card:Rank}. ¡Toca un reto!"]}
  likely: {must: true, lines: ["{card:A}. Preparen el dedo.", "{card:Rank}: a señalar."]}
  make_a_rule:
    must: true
    lines: ['{card:A}. {player}, pon una regla. Si alguien la rompe, digan "cantinero", y quién bebe.', "{card:Rank}. {player}, pon una regla."]
    brief: ["{card:A}. Regla nueva.", "{card:Rank}. {player} pone una regla."]
  question_master:
    must: true
    lines:
      - '{card:A}. Quien conteste a una pregunta de {player}, bebe. Para avisarme, digan "cantinero", y quién bebe.'
      - "{card:Rank}. {player} tiene las preguntas: quien le conteste, bebe."
    brief: ["{card:A}. {player} tiene las preguntas.", "{card:Rank}. No le contesten a {player}."]
  "off": {must: true, lines: ["{card:A}.", "Solo {card:a}."]}
  own_words: {must: true, pause: 1.5, lines: ["{card:Rank}: ¡{words}!", "{card:A}. ¡{words:Text}!"]}
  pour: {must: true, pause: 1.5, lines: ["Rey número {kings:number}. {player}, echa un poco en la copa.", "Ya {kings:va|van} {kings:kings}. {player}, echa un poco en la copa."]}
  last_pour: {must: true, pause: 1.5, lines: ["El tercer rey. Echa un poco, {player}. ¡El próximo se la bebe!"]}
  last_king: {must: true, sound: drumroll, lines: ["¡El cuarto rey!"]}
  cup_is_empty: ["Otro rey, pero la copa ya pasó."]
  cup_is_left: ["Sin cuarto rey, nadie se bebe la copa."]

  pick: ["{player}, ¿quién bebe?", "{player}, elige quién bebe.", "¿Para quién es, {player}?", "{player}, di un nombre."]
  pick_a_mate: ["{player}, elige a alguien.", "{player}, ¿a quién eliges?", "¿Quién bebe contigo, {player}?", "¿Con quién vas, {player}?"]
  who_was_last: ["¿Quién tardó más?", "¿Quién perdió?", "¿Quién llegó tarde?", "¿Quién se quedó atrás?"]
  who_lost: ["¿Quién perdió?", "Díganme quién perdió.", "¿Quién bebe por esta?"]
  new_mate: {must: true, lines: ["Desde ahora, {mate} bebe cuando beba {player}.", "Si bebe {player}, bebe {mate}.", "{mate} es pareja de {player}."]}
  mate_already: ["{mate} ya es pareja de {player}."]
  no_mate_left: ["A {player} no le queda a quién elegir."]
  mates_too: ["Parejas también.", "Con pareja incluida.", "Las parejas acompañan.", "Y la pareja también."]

  mates: ["{mates} {mates:bebe|beben} cuando bebe {player}."]
  no_mate: ["{player} no tiene pareja en esta partida."]
  no_mates: ["No hay parejas."]
  is_thumb_master: ["{player} tiene el pulgar."]
  is_question_master: ["{player} tiene las preguntas."]
  no_thumb_master: ["Nadie tiene el pulgar."]
  no_question_master: ["Nadie tiene las preguntas."]
  kings_out: ["{kings:Kings} hasta ahora, y {left:falta|faltan} {left:number}."]
  all_kings_out: ["Ya salieron los cuatro reyes."]
  score: ["Aquí no gana nadie. Reyes: {scores}."]
