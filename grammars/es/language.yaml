# What Spanish is like, whatever the game. docs/extending.md explains each key.
# The host's lines avoid "vosotros" and any adjective that would guess a player's gender.
name: Spanish
voices: [es-419, es]
piper:
  path: es/es_MX/ald/medium/es_MX-ald-medium
vosk:
  name: vosk-model-small-es-0.42
  sha256: 09b239888f633ef2f0b4e09736e3d9936acfd810bc65d53fad45261762c6511f

hails: cantinero|[oye] (cantinero|camarero|barkeep)
fillers: eh|em|mmm|ah|pues|bueno|a ver|este|hola|vale|venga|yo digo|digo|creo que|yo creo que|quizás
tails: por favor|porfa|creo|[muchas] gracias|cantinero
corrections: "[no|que] [yo] (dije|he dicho|dijo|ha dicho|quise decir|quiero decir|quería decir)|mejor dicho|perdón (dije|digo|quise decir)"
corrections_before_a_comma: digo|o sea
introduction: soy
hints: in English|entra Sam
retorts: no|no no|que no|perdón
denials: no [es|para|a]
joiners: y|e|luego
me: yo|mí
alone: qué|cómo|ya|para|alto|paso|otra|dale|espera|más|menos|nada|listo|lista|vamos|claro|no|uno

spellings:
  uno: ["1"]
  dos: ["2"]
  tres: ["3"]
  cinco: ["5"]
  seis: ["6"]
  siete: ["7"]
  ocho: ["8"]
  nueve: ["9"]
  diez: ["10"]
  once: ["11"]
  doce: ["12"]
  trece: ["13"]
  sí: [c]
  cuatro: ["4", quatro]
  cuánto: [quanto]
  cuáles: [quáles]
  stacks: [stax, stack, estax, estacks, estacs]
  spit: [espit, speed]
# Applied in order. Whisper spells by ear, and so do people who type.
same_sound: {ch: "ç", h: "", v: b, z: s, c: s, qu: k, q: k, ll: i, y: i}

decoys: >-
  el la de que en un ser se haber por con su como estar tener le lo todo pero hacer o poder decir
  ir otro ese si me ver porque dar cuando muy sin vez mucho saber sobre mi alguno mismo yo también
  hasta año querer entre así primero desde grande eso ni nos llegar pasar tiempo ella día bien poco
  ajá oye mira anda hombre verdad genial perdón casa cosa mesa agua cero rojo negro mes
  ley buey peina nota gota noche cuadro cuarto dios dientes nuevo nieve siente mejor peor

things: >-
  hielo sal limón azúcar cerveza vino vodka ron ginebra whisky tequila jugo zumo refresco bebida
  bebidas trago tragos copa copas shot chupito sorbo vaso botella carta cartas baraja regla reglas
  punto puntos música canción comida pizza otra todos alguien nadie algo nada una más a al del es
  aquí minuto minutos segundo segundos luego ahora alcohol frío calor aire hambre sueño risa

nicknames: [Panda, Koala, Cobra, Puma, Bingo, Salsa, Disco, Cebra, Tomate, Taco, Pirata, Dominó]

lists:
  rank:
    A: as|uno
    "2": dos
    "3": tres
    "4": cuatro
    "5": cinco
    "6": seis
    "7": siete
    "8": ocho
    "9": nueve
    "10": diez
    J: jota|once|sota
    Q: reina|dama|doce
    K: rey|trece
  ranks:
    {A: ases, "2": doses, "3": treses, "4": cuatros, "5": cincos, "6": seises, "7": sietes,
     "8": ochos, "9": nueves, "10": dieces, J: jotas, Q: reinas|damas, K: reyes}
  suit: {C: tréboles|trébol|bastos, D: diamantes|diamante|oros, H: corazones|corazón|copas, S: picas|espadas}
  language:
    en: inglés|english
    es: español|castellano|spanish
  count: {"2": dos, "3": tres, "4": cuatro, "5": cinco, "6": seis, "7": siete, "8": ocho}
  # The usual ones, for a recogniser to listen for. Any other is read by rule.
  number: {"2": dos, "1": una, "3": tres, "4": cuatro, "5": cinco}
  duration:
    "120": dos minutos
    "30": treinta segundos|medio minuto
    "60": un minuto
    "90": minuto y medio|un minuto y medio
    "180": tres minutos
    "300": cinco minutos
    "600": diez minutos
units: {"1": segundo|segundos|segundito|segunditos|seg|segs, "60": minuto|minutos|minutito|minutitos|min|mins, "3600": hora|horas|horita}
roughly: {"1": otro|otra, "2": un par de, "3": unos|unas}
fractions: {"0.5": medio|media, "0.25": "[un] cuarto [de]", "0.75": "tres cuartos [de]"}
more_numbers: {"100": ciento}
decimal_point: coma|punto
seat: (jugador|jugadora|número) {seat}

screen:
  {say: Di, heard: Oído, players: personas, house_rules: Reglas de la casa,
   default: por defecto, a_card: una carta, private: (no sale en pantalla),
   private_question: (una pregunta que no sale en pantalla),
   emergency: Emergencia, your_name: tu nombre, cards: Cartas}
all_of: {word: y, other: e, before: "h?[ií](?![aeo])"}  # Ana e Inés
any_of: {word: o, other: u, before: "h?[oó]"}  # siete u ocho
full_card: "{rank} de {suit}"
signs: {".": "punto,", ":": "dos puntos,"}
name_suffixes: {jr: Júnior, sr: Sénior}
forms:
  a:
    {A: un as, "2": un dos, "3": un tres, "4": un cuatro, "5": un cinco, "6": un seis,
     "7": un siete, "8": un ocho, "9": un nueve, "10": un diez, J: una jota, Q: una reina,
     K: un rey}
  the:
    {A: el as, "2": el dos, "3": el tres, "4": el cuatro, "5": el cinco, "6": el seis,
     "7": el siete, "8": el ocho, "9": el nueve, "10": el diez, J: la jota, Q: la reina,
     K: el rey}
counts:
  sips: {1: un sorbo, other: "{} sorbos"}
  shots: {1: un shot, other: "{} shots"}
  glass: {1: el vaso entero, other: "{} vasos"}
  seconds: {1: un segundo, 30: treinta segundos, other: "{} segundos"}
  minutes: {1: un minuto, 2: dos minutos, 3: tres minutos, other: "{} minutos"}
  cards: {1: una carta, other: "{} cartas"}
  drinks: {1: una bebida, other: "{} bebidas"}
  roughly: {0: menos de una bebida, 1: cerca de una bebida, other: "cerca de {} bebidas"}
  games: {1: una partida, other: "{} partidas"}
  wins: {1: una victoria, other: "{} victorias"}

# The words in a pack, and the frame that the host puts round a text that lacks one.
prompts:
  player: jugador|jugadora
  any_language: cualquiera|todos|ambos
  columns: {text: texto, kind: tipo, spice: picante|tono, language: idioma|lengua, sips: sorbos|tragos, seconds: segundos}
  spices: {mild: suave, cheeky: picante|atrevido|atrevida|pícaro|pícara|sí}
  kinds:
    likely: {names: "[más] probable", openings: "[quién] [es] [el|la] más probable [que]", frame: "Quién es más probable que {text}"}
    never: {names: nunca|jamás, openings: yo nunca|nunca he|nunca nunca, frame: "Yo nunca {text}"}
    truth: {names: verdad|verdades, frame: "{player}: {text}"}
    dare: {names: reto|retos|desafío, frame: "{player}: {text}"}
    duel: {names: duelo|duelos, frame: "{player} contra {player2}. {text}"}
    category: {names: categoría|categorías, frame: "Digan {text}"}
    rhyme: {names: rima|rimas, frame: "Rimen con {text}"}
    rule: {names: regla|reglas|norma, frame: "Regla nueva. {text}"}
    drink: {names: beber|bebe|bebida|trago|tomar}
    prompt: {names: mensaje|frase|prueba|consigna|anuncio|leer}
  drinking: '\b(bebe|beben|beba|beban|bebed|sorbos?|chupitos?|tragos?|fondo blanco)\b'
