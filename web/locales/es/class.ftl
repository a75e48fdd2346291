# Written by a language model, and not checked by a native speaker. Whatever is missing here is shown in English.

class-name-needed = Escribe tu nombre para que tu profe sepa de quién es el resultado.
class-name-too-long = El nombre tiene más de { $max } caracteres.
class-words-to-guess = Tienes { $n } { $n ->
        [one] palabra
       *[other] palabras
    } por adivinar.
class-your-name = Tu nombre
class-continue-as = Continuar como { $name }
class-name-has-game = { $name } tiene aquí una partida sin terminar. { $progress }.
class-name-has-result = { $name } ya ha jugado aquí con estas palabras. Cuenta el primer resultado.
class-see-the-result = Ver el resultado
class-add-surname = Si no eres tú, añade tu apellido.
class-send-all = Enviar todos los resultados ({ $n })
class-file-instructions = Resultados de la clase. En Bukva, abra «For a class» y pulse «Open a file of results».
class-save-all = Guardar todos los resultados en un archivo ({ $n })
class-too-many-for-link = No caben en un mensaje. Envía el archivo a tu profe.
class-finished = terminado
class-result-removed = Eliminado: { $name }.
class-send = Enviar
class-open = Abrir
class-remove = Eliminar
class-n-of = { $n } de { $all }
class-you-guessed = Has acertado { $n } de { $all }
class-result-link = El enlace para tu profe
class-result-qr = Código QR del enlace para tu profe
class-more-on-retry = Y { $n } más al repetir. Si ya habías enviado el resultado, envíalo otra vez.
class-teacher-sees-when-sent = Tu profe solo lo verá cuando lo envíes.
class-send-result = Enviar el resultado
class-retry-missed = Repetir las palabras falladas ({ $n })
class-link-and-qr = El resultado como enlace o código QR
class-open-teachers-link = Para jugar, abre el enlace o el código QR que te ha dado tu profe.
class-next-pupil = Siguiente estudiante
class-earlier-on-device = Resultados y partidas en este dispositivo ({ $n })
class-retry-word-of = Otro intento: palabra { $n } de { $all }
class-untitled = Lista sin título
class-guessed = acertada
class-guessed-on-retry = acertada al repetir
class-missed = fallada
class-print = Imprimir
class-word-bank = Banco de palabras
class-qr-code = Código QR
class-answers-page = Hoja de soluciones
class-name = Nombre
class-date = Fecha
class-write-a-letter-in-each-box = Encuentra las palabras y escribe una letra en cada casilla.
class-pupils-qr = Código QR del enlace para la clase
class-scan-to-play = Escanea para jugar
class-answers-to = Soluciones: { $title }
class-n-letters = { $n } { $n ->
        [one] letra
       *[other] letras
    }
class-too-long-for-qr = Este enlace es demasiado largo para un código QR, pero funciona como enlace. Cabría con menos palabras o definiciones más cortas.
class-download-qr = Descargar el código QR
common-start = Empezar
common-start-again = Empezar de nuevo
common-space = espacio
common-review = Análisis
common-loading = Cargando…
common-loading-list-tail = Cargando el resto de la lista…
common-working-done = Calculando… { $done }
common-progress = Progreso
common-cancel = Cancelar
common-cancelled = Cancelado.
common-try-again = Reintentar
common-browser-refused-copy = El navegador no ha permitido copiar.
common-copied = Copiado
common-copy-the-link = Copiar el enlace
common-bring-back = Deshacer
common-close = Cerrar
common-show-more-left = Mostrar más ({ $n ->
        [one] queda
       *[other] quedan
    } { $n })
common-link-damaged = Este enlace se ha cortado o cambiado por el camino. Pide que te lo envíen otra vez.
common-link-over-limit = Este enlace contiene más de lo que admite Bukva. { $cause }
common-out-of-range = «{ $field }» debe estar entre { $min } y { $max }, pero es { $actual }.
shell-link-made-later-version = Este enlace es de una versión más reciente de Bukva. Recarga la página.
lists-clue = Definición
hangman-hangman = El ahorcado
hangman-word = Palabra
hangman-in-the-word = { $letter }, está en la palabra
hangman-a-miss = { $letter }, no está en la palabra
hangman-letters = Letras
hangman-blank = hueco
hangman-letter-n = Letra { $n }
hangman-letter-n-letter = Letra { $n }: { $letter }
hangman-the-word = La palabra
hangman-miss = {" "}(fallo)
hangman-picture = Dibujo
hangman-gallows = Horca
hangman-gallows-summary = Cada fallo añade un trazo al dibujo.
hangman-balloons = Globos
hangman-balloons-summary = Con cada fallo se escapa un globo.
hangman-flower = Flor
hangman-flower-summary = Con cada fallo cae un pétalo.
hangman-no-lives-left = No quedan vidas
hangman-lives-left = { $n ->
        [one] Queda
       *[other] Quedan
    } { $n } { $n ->
        [one] vida
       *[other] vidas
    }
hangman-play-next-word = Siguiente palabra
hangman-play-result = Resultado
hangman-play-word-of = Palabra { $n } de { $all }
hangman-play-misses-hints = { $misses } { $misses ->
        [one] fallo
       *[other] fallos
    }, { $hints } { $hints ->
        [one] pista
       *[other] pistas
    }
hangman-play-clue-from-start = Desde el principio
hangman-play-clue-on-request = Cuando la pida
hangman-play-clue-after-game = Después de la partida
hangman-play-clue = Definición
hangman-play-no-clue = Esta palabra no tiene definición.
hangman-play-show-the-clue = Ver la definición
hangman-play-named-like-country = Una ciudad que se llama como su país
hangman-play-country = País: { $country }
hangman-play-hint-n = Pista ({ $n })
hangman-play-guess-letter = Probar la { $letter }
hangman-play-evil-host-word-may = Rival tramposo: la palabra puede cambiar
hangman-play-won-without-miss = ¡Has ganado sin ningún fallo!
hangman-play-you-won-with-misses = ¡Has ganado con { $n } { $n ->
        [one] fallo
       *[other] fallos
    }!
hangman-play-you-lost = Has perdido. La palabra era «{ $word }».
hangman-play-tap-letter-or-type = Toca una letra o escríbela.
hangman-play-hint-word = Una pista: la palabra tiene la { $letter }.
hangman-play-no-it-is-not = No, no es { $word }.
hangman-play-yes-the-word-has = Sí, la palabra tiene la { $letter }.
hangman-play-there-is-no = No hay ninguna { $letter }.
hangman-play-the-whole-word = La palabra entera
hangman-play-guess = Probar
common-sound = Sonido y vibración

## Hangman: teams

teams-title = Equipos
teams-players = Jugadores
teams-words = Palabras
teams-wheel = Ruleta
teams-on = Sí
teams-off = No
teams-word-count = Palabras por ronda
teams-team-n = Equipo { $n }
teams-computer-n = Ordenador { $n }
teams-name-n = Nombre del jugador { $n }
teams-seat-n = Quién es el jugador { $n }
teams-remove-n = Quitar al jugador { $n }
teams-add-player = Añadir un jugador
teams-seat-human = Persona
teams-seat-easy = Ordenador fácil
teams-seat-solver = Ordenador fuerte
teams-from-list = De una lista
teams-from-set = Lista de clase
teams-from-host = Las escribe alguien
teams-timer = Temporizador
teams-n-seconds = { $n } s
teams-clues = Pistas
teams-projector = Proyector
teams-leave-projector = Salir del proyector
teams-start = Empezar
teams-rules = Un acierto suma puntos y conserva el turno; un fallo lo cede. Quien dice una palabra equivocada espera a la siguiente.
teams-round-closed = La ronda se ha cerrado.
teams-new-round = Nueva ronda
teams-word-n-of = Palabra { $n } de { $count }
teams-see-result = Ver el resultado
teams-next-word = Siguiente palabra
teams-open-cell = Abrir la casilla
teams-open-cell-n = Abrir la casilla { $n }
teams-spin = Girar
teams-clue = Pista
teams-skip = Pasar
teams-reveal = Revelar
teams-undo = Deshacer
teams-spinning = La ruleta gira…
teams-loading = El ordenador carga su diccionario…
teams-key-space = Espacio
teams-turn-of = Turno de { $name }
teams-word-won = ¡Acierta { $name }!
teams-word-not-won = Nadie la ha acertado
teams-spin-to-start = Girad la ruleta o decid la palabra.
teams-name-a-letter = Decid una letra o la palabra entera.
teams-spun-points = { $n } puntos por casilla. ¿Qué letra?
teams-spun-zero = ¡Cero! { $name } pierde el turno.
teams-spun-bankrupt = ¡Bancarrota! { $name } pierde sus puntos.
teams-spun-double = ¡×2! Un acierto duplica los puntos.
teams-spun-plus = ¡Más! Elegid una casilla: ← →
teams-bankrupt-letter = B
teams-passed = { $name } pierde el turno.
teams-revealed = Se ha revelado la palabra.
teams-opened = Se abre la { $guess }.
teams-hit = { $guess } es un acierto: +{ $n }.
teams-miss = No hay { $guess }.
teams-wrong-word = No es { $guess }. { $name } queda fuera.
teams-out = fuera
teams-scores = Puntuación
teams-round-won = ¡Gana { $name }!
teams-round-drawn = Empate: { $name }
teams-whole-word = La palabra entera
teams-name-it = Resolver
teams-secret-word = La palabra secreta
teams-show-word = Mostrar lo que escribo
teams-invalid-word = La palabra necesita una letra. La palabra y la pista admiten hasta { $max } caracteres.
