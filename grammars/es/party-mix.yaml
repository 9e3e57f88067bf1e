title: La Previa
score: Veces en el foco
names: "[la] previa|party mix"
rules: >-
  No hay cartas. Digan siguiente, y yo leo una prueba y la dirijo: una pregunta, un reto, un duelo o
  una regla. Cualquiera puede pasar, y con otra distinta la cambio. Si alguien rompe una regla, digan
  cantinero, y quién bebe.

house_rules:
  prompts:
    about: Si se juega con las pruebas de Barkeep además de con las de la mesa.
    asks: ["de quién son las pruebas"]
    values:
      all: {says: "Mis pruebas, y también las suyas.", hears: ["[usa] todas las pruebas|usa también tus pruebas"]}
      own: {says: Solo sus propias pruebas., hears: ["[usa] solo (nuestras pruebas|las nuestras|nuestras preguntas)"]}
  length:
    about: Si la partida tiene 40 pruebas, o 20.
    asks: ["cuánto dura la partida"]
    values:
      full: {says: Cuarenta pruebas., hears: ["[una] partida (larga|entera)|cuarenta pruebas"]}
      half: {says: Veinte pruebas., hears: ["[una] partida corta|media partida|veinte pruebas"]}

questions:
  winning:
    hears: ["cómo se gana"]
    says: Aquí no gana nadie.

counts:
  prompts: {0: ninguna prueba, 1: una prueba, other: "{} pruebas"}

hears:
  draw: ["siguiente", "saca|la siguiente|siguiente (prueba|pregunta)|dame|listo|hecho|seguimos"]
  pick_player:
    - "{player}"
    - (a|fue|ha sido|perdió|ha perdido|bebe|beben|toma) {player}
    - "{player} (bebe|toma|perdió)"
  nobody: ["nadie", "ninguno|ninguna|nadie (bebe|toma|perdió)|no (bebe|perdió) nadie|fue empate"]
  everyone: ["todos", "todas|los dos|las dos|ambos|toda la mesa|todo el mundo|(beben|bebemos) (todos|todas)"]
  swap_cue:
    - otra distinta
    - "[danos|dame] (otra|otro) [prueba|pregunta|categoría|palabra|diferente]|cámbiala|cámbialo"
  penalty: ["bebe {player}", "{player} (bebe|beben|toma|rompió la regla)|(beben|toma|castigo para|un sorbo para) {player}"]

shows:
  progress: "Prueba {number} de {all}"

says:
  opening: ['La Previa. Para cambiar una prueba, digan "otra distinta".']
  who_starts: ['Para cambiar el orden, digan "empieza {player}".']
  next:
    lines: ['Digan "siguiente", y leo una prueba.', 'Digan "siguiente" cuando quieran.', 'Para seguir, digan "siguiente".', 'Espero su "siguiente".']
    brief: ["¿Siguiente?", "¿Vamos con más?", "Ustedes dirán.", "¿Continuamos?"]
    stands_alone: true
  answer_or_pass:
    lines: ['Contesta o pasa, {player}. Luego digan "siguiente".']
    brief: ["¿Y bien, {player}?", "Tienes la palabra, {player}.", "Te escuchamos, {player}."]
    stands_alone: true
  who_lost: ["Díganme quién pierde.", "¡Ya! ¿Quién perdió?", "¿Quién pierde esta?"]
  rule_stands:
    lines: ['Vale hasta que yo la quite. Si alguien la rompe, digan "cantinero", y quién bebe.', "Vale hasta que yo la quite."]
    brief: ["Hasta que yo la quite.", "Que no se les olvide."]
    stands_alone: true
  rule_lifted: {must: true, pause: 0.6, lines: ["Se acaba esta regla: {cue}", "Ya pueden olvidar esta regla: {cue}"]}
  rules_lifted: {must: true, lines: ["Se acaban todas las reglas."]}
  prompts_left: ["Por jugar: {prompts:prompts}."]
  no_prompts: ["No tengo pruebas para esta mesa."]
  score: ["Aquí no gana nadie. Veces en el foco: {scores}."]
