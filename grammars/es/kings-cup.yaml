title: Copa del Rey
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
    asks: ["qué (hace|es|significa) la jota|qué pasa con la jota|qué es [el] yo nunca"]
    values:
      never: {says: "La jota es yo nunca: digo uno, y bebe quien lo haya hecho.", hears: ["la jota es yo nunca"]}
      rule: {says: "Con la jota, quien la saca pone una regla, y la mesa la vigila.", hears: ["la jota (pone|es poner|es) [una] regla"]}
  last_king:
    about: Si el cuarto rey acaba la partida, o se juega hasta el final de la baraja.
    asks: ["cuándo (termina|acaba) (la partida|el juego)"]
    values:
      ends: {says: El cuarto rey acaba la partida., hears: ["el (cuarto|último) rey (acaba|termina) [la partida]"]}
      play_on: {says: Seguimos después del cuarto rey., hears: ["seguimos (después del|tras el) (cuarto|último) rey|hasta la última carta"]}

questions:
  ace:
    hears: ["qué (hace|es|significa|pasa con) (el as|la cascada)|cómo (es|funciona) la cascada"]
    says: El as es la cascada. Toda la mesa empieza a beber, y cada cual para al oír su nombre. Son dos segundos para quien saca, uno más por asiento, y ocho como mucho.
  two:
    hears: ["qué (hace|es|significa|pasa con) el dos"]
    says: Con el dos, quien saca elige quién bebe.
  three:
    hears: ["qué (hace|es|significa|pasa con) el tres"]
    says: Con el tres, bebe quien lo saca.
  four:
    hears: ["qué (hace|es|significa|pasa con) el (cuatro|suelo)"]
    says: El cuatro es el suelo. Bebe quien más tarde en tocarlo.
  five:
    hears: ["qué (hace|es|significa|pasa con) el (cinco|seis|brindis)"]
    says: "{five_six}"
  thumb_master:
    hears: ["qué (hace|es) el [maestro del] pulgar|cómo funciona el pulgar"]
    says: Quien tiene el pulgar lo pone en la mesa cuando quiera, hasta el próximo cinco. Bebe quien más tarde en hacer lo mismo.
  seven:
    hears: ["qué (hace|es|significa|pasa con) el (siete|cielo)"]
    says: El siete es el cielo. Bebe quien más tarde en señalar hacia arriba.
  eight:
    hears: ["qué (hace|es|significa|pasa con) (el ocho|la pareja|el compañero)"]
    says: Con el ocho eliges pareja, que toma cada sorbo que tomes tú hasta el final, pero no la cascada ni la copa. Nadie bebe dos veces por una carta.
  nine:
    hears: ["qué (hace|es|significa|pasa con) el nueve|cómo funciona la rima"]
    says: El nueve es la rima. Doy una palabra, riman por turnos, y bebe quien falle primero.
  ten:
    hears: ["qué (hace|es|significa|pasa con) el diez|cómo funcionan las categorías"]
    says: El diez son las categorías. Doy una, dicen ejemplos por turnos, y bebe quien falle primero.
  queen:
    hears: ["qué (hace|es|significa|pasa con) (la reina|la dama|el maestro de [las] preguntas)"]
    says: La reina te da las preguntas, hasta la próxima reina. Quien conteste a una pregunta tuya, bebe.
  king:
    hears: ["qué (hace|es|significa|pasa con) el rey|para qué es la copa|quién se bebe la copa"]
    says: Los tres primeros reyes echan bebida en la copa, y el cuarto se la bebe. {last_king}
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

  waterfall: {must: true, sound: drumroll, lines: ["Un as: ¡cascada! Empieza {player}.", "¡As! {player} abre la cascada.", "¡Cascada! Un as para {player}."]}
  you: {must: true, lines: ["Un dos: se regala.", "Dos: para otra persona.", "Un dos, de regalo."]}
  me: {must: true, sound: miss, lines: ["Un tres: para ti.", "Tres: te toca a ti.", "Un tres. Mala suerte."]}
  floor: {must: true, lines: ["Cuatro: ¡a tocar el suelo!", "Un cuatro. ¡Manos al suelo!"], brief: ["Cuatro: ¡suelo!", "¡Cuatro! ¡Al suelo!"]}
  thumb_master:
    must: true
    lines:
      - "Un cinco. {player} tiene el pulgar: cuando lo ponga en la mesa, bebe quien más tarde en copiarlo."
      - "Cinco. Ojo al pulgar de {player}: bebe quien más tarde en copiarlo."
    brief: ["Cinco. {player} tiene el pulgar.", "Un cinco. El pulgar es de {player}."]
  social: {must: true, lines: ["Seis: ¡brindis!", "Un seis. ¡Salud!", "Seis. ¡Arriba los vasos!"]}
  guys: {must: true, lines: ["Cinco: chicos, un sorbo.", "Un cinco. Un sorbo para los chicos."]}
  girls: {must: true, lines: ["Seis: chicas, un sorbo.", "Un seis. Un sorbo para las chicas."]}
  heaven: {must: true, lines: ["Siete: ¡a señalar el cielo!", "Un siete. ¡Dedos al cielo!"], brief: ["Siete: ¡cielo!", "¡Siete! ¡Al cielo!"]}
  mate: {must: true, lines: ["Ocho: pareja.", "Un ocho: a buscar pareja.", "Ocho, el de las parejas."]}
  rhyme: {must: true, lines: ["Nueve: rima.", "Un nueve: a rimar.", "Nueve. Hora de poesía."]}
  categories: {must: true, lines: ["Diez: categorías.", "Un diez: categorías.", "Diez. A pensar rápido."]}
  never: {must: true, lines: ["Una jota.", "Jota. A confesar.", "Una jota. Sin mentir."]}
  make_a_rule:
    must: true
    lines: ['Una jota. {player}, pon una regla. Si alguien la rompe, digan "cantinero", y quién bebe.', "Jota. {player}, pon una regla."]
    brief: ["Una jota. Regla nueva, {player}.", "Jota. {player} pone una regla."]
  question_master:
    must: true
    lines:
      - 'Una reina. Quien conteste a una pregunta de {player}, bebe. Para avisarme, digan "cantinero", y quién bebe.'
      - "Reina. {player} tiene las preguntas: quien le conteste, bebe."
    brief: ["Una reina. {player} tiene las preguntas.", "Reina. No le contesten a {player}."]
  pour: {must: true, lines: ["Rey número {kings:number}. {player}, echa un poco en la copa.", "Ya {kings:va|van} {kings:kings}. {player}, echa un poco en la copa."]}
  last_pour: {must: true, lines: ["El tercer rey. Echa un poco, {player}. ¡El próximo se la bebe!"]}
  last_king: {must: true, sound: drumroll, lines: ["¡El cuarto rey!"]}
  cup_is_empty: ["Otro rey, pero la copa ya pasó."]
  cup_is_left: ["Sin cuarto rey, nadie se bebe la copa."]

  pick: ["{player}, ¿quién bebe?", "{player}, elige quién bebe.", "¿Para quién es, {player}?", "{player}, di un nombre."]
  pick_a_mate: ["{player}, elige a alguien.", "{player}, ¿a quién eliges?", "¿Quién bebe contigo, {player}?", "¿Con quién vas, {player}?"]
  who_was_last: ["¿Quién tardó más?", "¿Quién perdió?", "¿Quién llegó tarde?", "¿Quién se quedó atrás?"]
  who_cannot_rhyme:
    lines: ["La palabra es {cue}. Empieza {player}. Díganme quién falla primero.", "Rimen con {cue}. Abre {player}. Díganme quién falla."]
    brief: ["Rimen con {cue}. Empieza {player}. ¿Quién falla?", "La palabra es {cue}. Abre {player}. ¿Quién pierde?"]
  who_runs_dry:
    lines: ["Digan {cue}. Empieza {player}. Díganme quién falla primero.", "{cue:Text}. Abre {player}. Díganme quién se queda en blanco."]
    brief: ["Digan {cue}. Empieza {player}. ¿Quién falla?", "{cue:Text}. Abre {player}. ¿Quién pierde?"]
  who_has:
    lines: ["Yo nunca {cue}. ¿A quién le ha pasado? Digan los nombres seguidos.", "Yo nunca {cue}. Díganme quiénes beben."]
    brief: ["Yo nunca {cue}. ¿A quién le ha pasado?", "Yo nunca {cue}. ¿Quién bebe?"]
    stands_alone: true
  let_off: {sound: hit, lines: ["No bebe nadie.", "Se libra la mesa.", "Sin sorbos, entonces.", "Esta sale gratis."]}
  new_mate: {must: true, lines: ["Desde ahora, {mate} bebe cuando beba {player}.", "Si bebe {player}, bebe {mate}.", "{mate} es pareja de {player}."]}
  no_mate_left: ["A {player} no le queda a quién elegir."]
  mates_too: ["Parejas también.", "Con pareja incluida.", "Las parejas acompañan.", "Y la pareja también."]
  penalty: {sound: miss, lines: ["¡Castigo!", "¡Falta!", "Las reglas son las reglas.", "Eso se paga."]}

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

# The host offers these in a shuffled order, and none twice in a night. The categories and the
# nevers are in the English file's order, so that a change of language brings none back.
cues:
  rhyme:
    [gato, canción, amor, cerveza, camino, botella, ventana, sombrero, helado, pelota, luna, verdad,
     cielo, queso, fiesta, cabeza, zapato, tomate, cocina, espejo, abuela, dinero, maleta, sonrisa,
     bandera, guitarra, castillo, vaso, piña, playa, mesa, rana, fuego, viento, oveja, naranja,
     tortilla, cuchara, escoba, verano, camisa, pescado, jardín, papel, hospital, mujer, reloj,
     nariz, café, bailar, dormir, diente, elefante, locura, pereza, galleta, mochila, paloma,
     tesoro, bigote, barriga, montaña, cometa, vecino]
  category:
    [marcas de coches, ingredientes de pizza, razas de perro, capitales del mundo, cócteles, frutas,
     verduras, quesos, superhéroes, películas de animación, películas de terror, series de comedia,
     juegos de mesa, videojuegos, deportes olímpicos, equipos de fútbol, instrumentos musicales,
     grupos de rock, cantantes de pop, bailes, países de África, países de Asia, países de Europa,
     países de América, ríos, islas, idiomas, aves, animales marinos, animales de granja, insectos,
     árboles, flores, hierbas y especias, postres, sabores de helado, cosas para desayunar,
     refrescos, salsas, cosas de la cocina, cosas del baño, herramientas,
     cosas que se llevan a la playa, cosas que hay en una boda, cosas con ruedas, cosas que vuelan,
     cosas redondas, cosas amarillas, tipos de calzado, marcas de ropa, partes del cuerpo,
     oficios con uniforme, materias del colegio, aplicaciones del teléfono, elementos químicos,
     cosas del espacio, criaturas mitológicas, villanos de ficción, cuentos infantiles,
     artistas de la pintura, monumentos famosos, muebles, excusas para llegar tarde,
     cosas que se pierden]
  never:
    - he perdido un vuelo
    - he cantado en un karaoke
    - me he roto un hueso
    - me he dormido en el cine
    - he mandado un mensaje a quien no era
    - he fingido una enfermedad para no ir a trabajar
    - he cerrado la puerta con las llaves dentro
    - he ido a una cita a ciegas
    - me he hecho un tatuaje
    - me he cortado el pelo por mi cuenta
    - he regalado algo que me habían regalado
    - he llorado con una película de dibujos
    - he devuelto un saludo que no era para mí
    - he olvidado el nombre de alguien al presentarlo
    - he comido algo que se cayó al suelo
    - he visto una serie entera en un fin de semana
    - he fingido haber leído un libro
    - he dormido en un aeropuerto
    - he montado a caballo
    - he salido en la tele
    - he conocido a alguien famoso
    - he ganado un trofeo
    - he dejado caer el teléfono al agua
    - he chocado con una puerta de cristal
    - me he subido al tren equivocado
    - he quemado una cena sin remedio
    - he dejado morir un cactus
    - he buscado mi nombre en internet
    - he buscado a mi ex en las redes
    - me he ido de una fiesta sin despedirme
    - me he colado en una fiesta
    - he bailado encima de una mesa
    - he seguido de fiesta hasta el amanecer
    - he nadado en el mar de noche
    - he dormido en una tienda de campaña con tormenta
    - he viajado sin compañía
    - he mentido sobre mi edad
    - he hecho trampa en un juego de mesa
    - he copiado en un examen
    - he fallado el examen de conducir
    - he dicho que iba de camino desde la cama
    - he llevado una prenda al revés todo el día
    - he hecho una videollamada en pijama
    - he hablado creyendo que tenía el micrófono apagado
    - me he reído en el peor momento posible
    - he arruinado una sorpresa
    - he olvidado el cumpleaños de alguien muy cercano
    - he escrito una carta de amor
    - he dado un beso en la primera cita
    - me he enamorado de un dibujo animado
    - he dado un número falso a propósito
    - me he comido una pizza entera
    - he comido un insecto
    - he desayunado pastel
    - le he echado la culpa a una mascota
    - he pagado un gimnasio sin pisarlo
    - he comprado ropa que no llegué a estrenar
    - me he teñido el pelo de un color chillón
    - he tocado en un grupo
    - he hablado en sueños
    - he pasado un rato sin poder salir de un ascensor
    - he buscado el teléfono teniéndolo en la mano
    - he fingido saberme una canción
    - he ensayado una discusión en la ducha
