# Written by a language model, and not checked by a native speaker. Whatever is missing here is shown in English.

class-name-needed = Schreib deinen Namen, damit deine Lehrkraft weiß, wessen Ergebnis es ist.
class-name-too-long = Der Name ist länger als { $most } Zeichen.
class-words-to-guess = Du hast { $n } { $n ->
        [one] Wort
       *[other] Wörter
    } zu erraten.
class-your-name = Dein Name
class-continue-as = Weiter als { $name }
class-name-has-game = { $name } hat hier ein angefangenes Spiel. { $progress }.
class-name-has-result = { $name } hat diese Wörter hier schon gespielt. Es zählt das erste Ergebnis.
class-see-the-result = Ergebnis ansehen
class-add-surname = Wenn du das nicht bist, schreib deinen Nachnamen dazu.
class-send-all = Alle Ergebnisse senden ({ $n })
class-file-instructions = Ergebnisse der Klasse. Öffnen Sie in Bukva „For a class“ und wählen Sie „Open a file of results“.
class-save-all = Alle Ergebnisse als Datei speichern ({ $n })
class-too-many-for-link = Sie passen nicht in eine Nachricht. Schick die Datei an deine Lehrkraft.
class-finished = fertig
class-result-removed = Entfernt: { $name }.
class-send = Senden
class-open = Öffnen
class-remove = Entfernen
class-n-of = { $n } von { $all }
class-you-guessed = Du hast { $n } von { $all } erraten
class-result-link = Der Link für deine Lehrkraft
class-result-qr = QR-Code des Links für deine Lehrkraft
class-more-on-retry = Und { $n } mehr beim Wiederholen. Sende das Ergebnis noch einmal, falls du es schon gesendet hast.
class-teacher-sees-when-sent = Deine Lehrkraft sieht das erst, wenn du es sendest.
class-send-result = Ergebnis senden
class-retry-missed = Nicht erratene Wörter wiederholen ({ $n })
class-link-and-qr = Das Ergebnis als Link oder QR-Code
class-open-teachers-link = Öffne zum Spielen den Link oder den QR-Code von deiner Lehrkraft.
class-next-pupil = Nächste Person
class-earlier-on-device = Ergebnisse und Spiele auf diesem Gerät ({ $n })
class-retry-word-of = Neuer Versuch: Wort { $n } von { $all }
class-untitled = Wörter ohne Titel
class-guessed = erraten
class-guessed-on-retry = beim Wiederholen erraten
class-missed = nicht erraten
class-print = Drucken
class-word-bank = Wortspeicher
class-qr-code = QR-Code
class-answers-page = Lösungsblatt
class-name = Name
class-date = Datum
class-write-a-letter-in-each-box = Finde die Wörter und schreib in jedes Kästchen einen Buchstaben.
class-pupils-qr = QR-Code des Links für die Klasse
class-scan-to-play = Scannen und spielen
class-answers-to = Lösungen: { $title }
class-n-letters = { $n } { $n ->
        [one] Buchstabe
       *[other] Buchstaben
    }
class-too-long-for-qr = Dieser Link ist zu lang für einen QR-Code, funktioniert aber als Link. Weniger Wörter oder kürzere Hinweise würden passen.
class-download-qr = QR-Code herunterladen
common-start = Los
common-start-again = Neu anfangen
common-space = Leerzeichen
common-review = Auswertung
common-loading = Wird geladen…
common-loading-list-tail = Der Rest der Liste wird geladen…
common-working-done = Wird berechnet… { $done }
common-progress = Fortschritt
common-cancel = Abbrechen
common-cancelled = Abgebrochen.
common-try-again = Erneut versuchen
common-browser-refused-copy = Der Browser hat das Kopieren nicht erlaubt.
common-copied = Kopiert
common-copy-the-link = Link kopieren
common-bring-back = Rückgängig
common-close = Schließen
common-show-more-left = Mehr anzeigen (noch { $n })
common-link-damaged = Dieser Link wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken.
common-link-over-limit = Dieser Link enthält mehr, als Bukva annimmt. { $cause }
common-out-of-range = „{ $field }“ muss zwischen { $min } und { $max } liegen, ist aber { $actual }.
shell-link-made-later-version = Dieser Link stammt aus einer neueren Version von Bukva. Lade die Seite neu.
lists-clue = Hinweis
hangman-hangman = Galgenmännchen
hangman-word = Wort
hangman-in-the-word = { $letter }, im Wort
hangman-a-miss = { $letter }, nicht im Wort
hangman-letters = Buchstaben
hangman-blank = leer
hangman-letter-n = Buchstabe { $n }
hangman-letter-n-letter = Buchstabe { $n }: { $letter }
hangman-the-word = Das Wort
hangman-miss = {" "}(Fehler)
hangman-picture = Bild
hangman-gallows = Galgen
hangman-gallows-summary = Mit jedem Fehler wächst die Zeichnung.
hangman-balloons = Luftballons
hangman-balloons-summary = Bei jedem Fehler fliegt ein Ballon davon.
hangman-flower = Blume
hangman-flower-summary = Bei jedem Fehler fällt ein Blütenblatt.
hangman-no-lives-left = Keine Leben mehr
hangman-lives-left = Noch { $n } Leben
hangman-play-next-word = Nächstes Wort
hangman-play-result = Ergebnis
hangman-play-word-of = Wort { $n } von { $all }
hangman-play-misses-hints = { $misses } Fehler, { $hints } { $hints ->
        [one] Tipp
       *[other] Tipps
    }
hangman-play-clue-from-start = Von Anfang an
hangman-play-clue-on-request = Auf Wunsch
hangman-play-clue-after-game = Nach dem Spiel
hangman-play-clue = Hinweis
hangman-play-no-clue = Zu diesem Wort gibt es keinen Hinweis.
hangman-play-show-the-clue = Hinweis zeigen
hangman-play-named-like-country = Eine Stadt, die wie ihr Land heißt
hangman-play-country = Land: { $country }
hangman-play-hint-n = Tipp ({ $n })
hangman-play-guess-letter = { $letter } raten
hangman-play-evil-host-word-may = Fieser Spielleiter: Das Wort kann sich ändern
hangman-play-won-without-miss = Gewonnen, ohne einen Fehler!
hangman-play-you-won-with-misses = Gewonnen, mit { $n } { $n ->
        [one] Fehler
       *[other] Fehlern
    }!
hangman-play-you-lost = Verloren. Das Wort war „{ $word }“.
hangman-play-tap-letter-or-type = Wähle einen Buchstaben oder tippe ihn ein.
hangman-play-hint-word = Ein Tipp: Das Wort enthält { $letter }.
hangman-play-no-it-is-not = Nein, es ist nicht { $word }.
hangman-play-yes-the-word-has = Ja, das Wort enthält { $letter }.
hangman-play-there-is-no = Es gibt kein { $letter }.
hangman-play-the-whole-word = Das ganze Wort
hangman-play-guess = Raten
common-sound = Ton und Vibration
