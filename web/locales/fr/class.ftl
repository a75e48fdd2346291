# Written by a language model, and not checked by a native speaker. Whatever is missing here is shown in English.

class-name-needed = Écris ton nom, pour que ton professeur sache à qui est ce résultat.
class-name-too-long = Le nom dépasse { $max } caractères.
class-words-to-guess = Tu as { $n } { $n ->
        [one] mot
       *[other] mots
    } à deviner.
class-your-name = Ton nom
class-continue-as = Continuer en tant que { $name }
class-name-has-game = { $name } a une partie en cours ici. { $progress }.
class-name-has-result = { $name } a déjà joué cette série ici. C’est le premier résultat qui compte.
class-see-the-result = Voir le résultat
class-add-surname = Si ce n’est pas toi, ajoute ton nom de famille.
class-send-all = Envoyer tous les résultats ({ $n })
class-file-instructions = Résultats des élèves. Dans Bukva, ouvrez « For a class » et choisissez « Open a file of results ».
class-save-all = Enregistrer tous les résultats dans un fichier ({ $n })
class-too-many-for-link = Ils ne tiennent pas dans un seul message. Envoie le fichier à ton professeur.
class-finished = terminé
class-result-removed = Supprimé : { $name }.
class-send = Envoyer
class-open = Ouvrir
class-remove = Supprimer
class-n-of = { $n } sur { $all }
class-you-guessed = Tu en as trouvé { $n } sur { $all }
class-result-link = Le lien pour ton professeur
class-result-qr = Code QR du lien pour ton professeur
class-more-on-retry = Et { $n } de plus en réessayant. Renvoie le résultat si tu l’as déjà envoyé.
class-teacher-sees-when-sent = Ton professeur ne le verra que si tu l’envoies.
class-send-result = Envoyer le résultat
class-retry-missed = Réessayer les mots manqués ({ $n })
class-link-and-qr = Le résultat en lien ou en code QR
class-open-teachers-link = Pour jouer, ouvre le lien ou le code QR donné par ton professeur.
class-next-pupil = Élève suivant
class-earlier-on-device = Résultats et parties sur cet appareil ({ $n })
class-retry-word-of = Nouvel essai : mot { $n } sur { $all }
class-untitled = Série sans titre
class-guessed = trouvé
class-guessed-on-retry = trouvé en réessayant
class-missed = manqué
class-print = Imprimer
class-word-bank = Banque de mots
class-qr-code = Code QR
class-answers-page = Page de corrigé
class-name = Nom
class-date = Date
class-write-a-letter-in-each-box = Trouve les mots et écris une lettre dans chaque case.
class-pupils-qr = Code QR du lien pour les élèves
class-scan-to-play = Scanne pour jouer
class-answers-to = Corrigé : { $title }
class-n-letters = { $n } { $n ->
        [one] lettre
       *[other] lettres
    }
class-too-long-for-qr = Ce lien est trop long pour un code QR, mais il fonctionne comme lien. Il faudrait moins de mots ou des définitions plus courtes.
class-download-qr = Télécharger le code QR
common-start = Commencer
common-start-again = Recommencer
common-space = espace
common-review = Analyse
common-loading = Chargement…
common-loading-list-tail = Chargement du reste de la liste…
common-working-done = Calcul en cours… { $done }
common-progress = Progression
common-cancel = Annuler
common-cancelled = Annulé.
common-try-again = Réessayer
common-browser-refused-copy = Le navigateur a refusé de copier.
common-copied = Copié
common-copy-the-link = Copier le lien
common-bring-back = Rétablir
common-close = Fermer
common-show-more-left = Afficher plus (encore { $n })
common-link-damaged = Ce lien a été coupé ou modifié en route. Demande qu’on te le renvoie.
common-link-over-limit = Ce lien contient plus que ce que Bukva accepte. { $cause }
common-out-of-range = « { $field } » doit être entre { $min } et { $max }, mais vaut { $actual }.
shell-link-made-later-version = Ce lien vient d’une version plus récente de Bukva. Recharge la page.
lists-clue = Définition
hangman-hangman = Le pendu
hangman-word = Mot
hangman-in-the-word = { $letter }, dans le mot
hangman-a-miss = { $letter }, pas dans le mot
hangman-letters = Lettres
hangman-blank = case vide
hangman-letter-n = Lettre { $n }
hangman-letter-n-letter = Lettre { $n } : { $letter }
hangman-the-word = Le mot
hangman-miss = {" "}(erreur)
hangman-picture = Dessin
hangman-gallows = Potence
hangman-gallows-summary = Chaque erreur complète le dessin.
hangman-balloons = Ballons
hangman-balloons-summary = À chaque erreur, un ballon s’envole.
hangman-flower = Fleur
hangman-flower-summary = À chaque erreur, un pétale tombe.
hangman-no-lives-left = Plus de vies
hangman-lives-left = Encore { $n } { $n ->
        [one] vie
       *[other] vies
    }
hangman-play-next-word = Mot suivant
hangman-play-result = Résultat
hangman-play-word-of = Mot { $n } sur { $all }
hangman-play-misses-hints = { $misses } { $misses ->
        [one] erreur
       *[other] erreurs
    }, { $hints } { $hints ->
        [one] indice
       *[other] indices
    }
hangman-play-clue-from-start = Dès le début
hangman-play-clue-on-request = À la demande
hangman-play-clue-after-game = Après la partie
hangman-play-clue = Définition
hangman-play-no-clue = Ce mot n’a pas de définition.
hangman-play-show-the-clue = Voir la définition
hangman-play-named-like-country = Une ville qui porte le nom de son pays
hangman-play-country = Pays : { $country }
hangman-play-hint-n = Indice ({ $n })
hangman-play-guess-letter = Proposer { $letter }
hangman-play-evil-host-word-may = Meneur tricheur : le mot peut changer
hangman-play-won-without-miss = Gagné, sans aucune erreur !
hangman-play-you-won-with-misses = Gagné, avec { $n } { $n ->
        [one] erreur
       *[other] erreurs
    } !
hangman-play-you-lost = Perdu. Le mot était « { $word } ».
hangman-play-tap-letter-or-type = Touche une lettre ou tape-la.
hangman-play-hint-word = Un indice : le mot contient { $letter }.
hangman-play-no-it-is-not = Non, ce n’est pas { $word }.
hangman-play-yes-the-word-has = Oui, le mot contient { $letter }.
hangman-play-there-is-no = Il n’y a pas de { $letter }.
hangman-play-the-whole-word = Le mot entier
hangman-play-guess = Proposer
common-sound = Son et vibration

## Hangman: teams

teams-title = Équipes
teams-players = Joueurs
teams-words = Mots
teams-wheel = Roue
teams-on = Oui
teams-off = Non
teams-word-count = Mots par manche
teams-team-n = Équipe { $n }
teams-computer-n = Ordinateur { $n }
teams-name-n = Nom du joueur { $n }
teams-seat-n = Qui est le joueur { $n }
teams-remove-n = Retirer le joueur { $n }
teams-add-player = Ajouter un joueur
teams-seat-human = Personne
teams-seat-easy = Ordinateur facile
teams-seat-solver = Ordinateur fort
teams-from-list = D’une liste
teams-from-set = Liste de classe
teams-from-host = Saisis par l’animateur
teams-timer = Minuteur
teams-n-seconds = { $n } s
teams-clues = Indices
teams-projector = Projecteur
teams-leave-projector = Quitter le projecteur
teams-start = Commencer
teams-rules = Une bonne lettre rapporte des points et garde la main. Sinon, la main passe. Qui propose un mauvais mot attend le suivant.
teams-round-closed = La manche est fermée.
teams-new-round = Nouvelle manche
teams-word-n-of = Mot { $n } sur { $count }
teams-see-result = Voir le résultat
teams-next-word = Mot suivant
teams-open-cell = Ouvrir la case
teams-open-cell-n = Ouvrir la case { $n }
teams-spin = Tourner
teams-clue = Indice
teams-skip = Passer
teams-reveal = Révéler
teams-undo = Annuler
teams-spinning = La roue tourne…
teams-loading = L’ordinateur charge son dictionnaire…
teams-key-space = Espace
teams-turn-of = À vous, { $name }
teams-word-won = Bravo, { $name } !
teams-word-not-won = Personne n’a trouvé
teams-spin-to-start = Tournez la roue ou proposez le mot.
teams-name-a-letter = Proposez une lettre ou le mot entier.
teams-spun-points = { $n } points par case. Quelle lettre ?
teams-spun-zero = Zéro ! { $name } perd la main.
teams-spun-bankrupt = Banqueroute ! { $name } perd tous ses points.
teams-spun-double = ×2 ! Une bonne lettre double votre score.
teams-spun-plus = Plus ! Choisissez une case : ← →
teams-bankrupt-letter = B
teams-passed = { $name } perd la main.
teams-revealed = Le mot est révélé.
teams-opened = La lettre { $guess } est ouverte.
teams-hit = { $guess }, c’est juste : +{ $n }.
teams-miss = Pas de { $guess }.
teams-wrong-word = Ce n’est pas { $guess }. { $name } attend le mot suivant.
teams-out = hors jeu
teams-scores = Scores
teams-round-won = { $name } gagne !
teams-round-drawn = Égalité : { $name }
teams-whole-word = Le mot entier
teams-name-it = Proposer
teams-secret-word = Le mot secret
teams-show-word = Afficher la saisie
teams-invalid-word = Le mot doit contenir une lettre. Le mot et l’indice ont chacun { $max } caractères au plus.
